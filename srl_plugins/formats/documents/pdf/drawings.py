"""The boxes of what is drawn on a page besides its text, such as rules and frames."""

import ctypes
from collections.abc import Iterator
from typing import Any

# Its left, bottom, right and top, on the page.
Box = tuple[float, ...]
# A page with more has a chart, and its pieces tell nothing about the text.
_MOST_PATHS, _MOST_SEGMENTS = 4000, 4000
# Forms, which are drawings that a page places whole, are looked into so deeply.
_DEEPEST = 10
# A single line, or a shape that is smaller than so many points, has no pieces that matter.
_SEGMENTS_OF_A_LINE, _SMALL = 2, 8


def paths(pdfium: Any, page: Any) -> Iterator[Box]:
    """Yields each line and shape, also where it is within a form or is a piece of a longer path."""
    from pypdfium2 import PdfMatrix

    count, segments = 0, 0
    for path, matrix in _paths_in(pdfium, _objects(pdfium, page), PdfMatrix(), 0):
        if (count := count + 1) > _MOST_PATHS:
            return
        left, bottom, right, top = box = _bounds(pdfium, path)
        length = pdfium.FPDFPath_CountSegments(path)
        is_whole = length <= _SEGMENTS_OF_A_LINE or max(right - left, top - bottom) < _SMALL
        if is_whole or (segments := segments + length) > _MOST_SEGMENTS:
            yield matrix.on_rect(*box)
        else:
            placed = _matrix(pdfium, path).multiply(matrix)
            yield from (placed.on_rect(*piece) for piece in _pieces(pdfium, path, length))


def pictures(pdfium: Any, page: Any) -> Iterator[Box]:
    """A form counts as one, since it may hold a scan or the outlines of letters."""
    for drawn in _objects(pdfium, page):
        kind = pdfium.FPDFPageObj_GetType(drawn)
        if kind in (pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_FORM):
            yield _bounds(pdfium, drawn)


def _objects(pdfium: Any, page: Any) -> Iterator[Any]:
    return (pdfium.FPDFPage_GetObject(page, at) for at in range(pdfium.FPDFPage_CountObjects(page)))


def _paths_in(
    pdfium: Any, objects: Iterator[Any], matrix: Any, depth: int
) -> Iterator[tuple[Any, Any]]:
    """Yields each path, with the matrix that takes its form's places to the page's."""
    for drawn in objects:
        kind = pdfium.FPDFPageObj_GetType(drawn)
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            yield drawn, matrix
        elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _DEEPEST:
            indices = range(pdfium.FPDFFormObj_CountObjects(drawn))
            inner = (pdfium.FPDFFormObj_GetObject(drawn, at) for at in indices)
            yield from _paths_in(pdfium, inner, _matrix(pdfium, drawn).multiply(matrix), depth + 1)


def _pieces(pdfium: Any, path: Any, length: int) -> Iterator[Box]:
    """Yields the box of each stretch that is drawn without lifting the pen."""
    pieces: list[list[tuple[float, float]]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for at in range(length):
        segment = pdfium.FPDFPath_GetPathSegment(path, at)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if not pieces or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            pieces.append([])
        pieces[-1].append((x.value, y.value))
    for xs, ys in (zip(*points, strict=True) for points in pieces):
        yield min(xs), min(ys), max(xs), max(ys)


def _bounds(pdfium: Any, drawn: Any) -> Box:
    bounds = [ctypes.c_float() for _ in range(4)]
    pdfium.FPDFPageObj_GetBounds(drawn, *bounds)
    return tuple(bound.value for bound in bounds)


def _matrix(pdfium: Any, drawn: Any) -> Any:
    from pypdfium2 import PdfMatrix

    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(drawn, matrix)
    return PdfMatrix.from_raw(matrix)
