"""Each page's lines, with their places and their type, as PDFium finds them."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.lists import MARKER
from srl_plugins.formats.raw_text import plain_letters

# PDFium puts one of these for a hyphen at a line's end, and no line break after it.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_CLEANED = dict.fromkeys(range(32)) | {2: "-", 0xFFFE: "-"}
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi|cmbx|sfbx")
_FIXED = re.compile(r"(?i)mono(?!type)|courier|consol|menlo|monaco|cmtt|sftt|nimbusmon|typewriter")
# Digits at a word's end, which may be a footnote's mark.
_MARK = re.compile(r"""(?:[^\W\d_]{3}|[^\W\d][.,;:?!]|[”’")]|\d{4}[.,])(\d{1,3}|[*†‡]+)[.,;:]?$""")
# A wider gap, in ems, parts a table's cells, unless all the gaps of a justified line are so wide.
_CELL_GAP = 0.9
# A page with a large picture and no more characters than this has only a stamp or a number.
_FEW_CHARACTERS = 40


class Line(NamedTuple):
    """A line, or its part in one cell or column. `y` is its baseline, from the page's top."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    # The width of its first word.
    first_word: float
    bold: bool
    fixed_width: bool
    # Whether a bullet is drawn before it, as browsers do.
    bulleted: bool = False


class Page(NamedTuple):
    number: int
    height: float
    lines: list[Line]
    is_picture: bool


class _Word(NamedTuple):
    text: str
    # The index of its first character.
    at: int
    left: float
    right: float
    middle: float
    height: float


def read_pages(path: Path) -> Iterator[Page]:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF is locked with a password. Save a copy with none") from None
        raise
    with closing(document):
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as text:
                read = _PageReader(pypdfium2.raw, page, text.raw, index + 1).page()
            yield read


class _PageReader:
    def __init__(self, pdfium: Any, page: Any, text: Any, number: int) -> None:
        self.pdfium, self.source, self.text, self.number = pdfium, page, text, number
        self.box = pdfium.FS_RECTF()
        self.characters = self._characters()
        # Most of the text reads from left to right, once the page is given so many quarter turns.
        samples = range(0, len(self.characters), len(self.characters) // 25 + 1)
        turns = Counter(self._turns(at) for at in samples if self.characters[at].isalpha())
        self.turns = turns.most_common(1)[0][0] if turns else 0
        _, self.top, _, self.bottom = self._upright(*page.get_bbox())

    def page(self) -> Page:
        lines = [self._line(cell) for row in self._rows() for cell in _cells(row)]
        lines = [line for line in lines if line.text and 0 <= line.y <= self.bottom - self.top]
        few = sum(len(line.text) for line in lines) <= _FEW_CHARACTERS
        return Page(
            self.number,
            self.bottom - self.top,
            self._with_bullets(lines),
            few and self._has_large_picture(),
        )

    def _characters(self) -> str:
        """One for each of PDFium's indices."""
        count = self.pdfium.FPDFText_CountChars(self.text)
        if count <= 0:
            return ""
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        if self.pdfium.FPDFText_GetText(self.text, 0, count, buffer) == count + 1:
            return "".join(map(chr, buffer[:count]))
        codes = (self.pdfium.FPDFText_GetUnicode(self.text, at) for at in range(count))
        return "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)

    def _matrix(self, at: int) -> Any:
        matrix = self.pdfium.FS_MATRIX()
        self.pdfium.FPDFText_GetMatrix(self.text, at, matrix)
        return matrix

    def _turns(self, at: int) -> float:
        matrix = self._matrix(at)
        return round(math.atan2(matrix.b, matrix.a) / math.pi * 2, 1) % 4

    def _upright(self, left: float, low: float, right: float, high: float) -> tuple[float, ...]:
        """A box's left, top, right and bottom as the text is read, with y going down."""
        if self.turns == 1:
            return low, left, high, right
        if self.turns == 2:
            return -right, low, -left, high
        if self.turns == 3:
            return -high, -right, -low, -left
        return left, -high, right, -low

    def _place(self, at: int) -> tuple[float, ...]:
        box = self.box
        self.pdfium.FPDFText_GetLooseCharBox(self.text, at, box)
        return self._upright(box.left, box.bottom, box.right, box.top)

    def _size(self, at: int) -> float:
        matrix = self._matrix(at)
        size = self.pdfium.FPDFText_GetFontSize(self.text, at) * math.hypot(matrix.c, matrix.d)
        return abs(size) or 1.0

    def _font(self, at: int) -> str:
        name = ctypes.create_string_buffer(128)
        self.pdfium.FPDFText_GetFontInfo(self.text, at, name, len(name), None)
        return name.value.decode("latin-1")

    def _rows(self) -> Iterator[list[_Word]]:
        """Runs of words on one baseline, without those at a slant, such as a watermark's."""
        row: list[_Word] = []
        for found in _WORD.finditer(self.characters):
            start, end = found.span()
            left, top, _, bottom = self._place(start)
            right = self._place(end - 1)[2]
            word = _Word(
                self._unmarked(found), start, left, right, (top + bottom) / 2, bottom - top
            )
            if row and (
                abs(word.middle - row[-1].middle) > 0.6 * max(word.height, row[-1].height)
                or word.left < row[-1].left - word.height
            ):
                yield from [row] if self._turns(row[0].at) == self.turns else []
                row = []
            row.append(word)
        yield from [row] if row and self._turns(row[0].at) == self.turns else []

    def _unmarked(self, word: re.Match[str]) -> str:
        text = word[0]
        mark = None if text.isalpha() else _MARK.search(text[-12:])
        if mark:
            start, end = (len(text) - len(text[-12:]) + at for at in mark.span(1))
            if self._size(word.start() + start) < 0.85 * self._size(word.start()):
                return text[:start] + text[end:]
        return text

    def _line(self, words: list[_Word]) -> Line:
        # A marker, a footnote's number or a dropped capital has a type of its own.
        body = words[1:] if len(words) > 1 and not words[0].text[:2].isalpha() else words
        samples = [body[0].at, body[len(body) // 2].at, body[-1].at]
        size, typical = sorted((self._size(at), at) for at in samples)[1]
        fonts = [self._font(at) for at in samples]
        # A footnote's mark that stands alone is smaller than the rest.
        usual = sorted(word.height for word in words)[len(words) // 2]
        kept = [
            word.text for word in words if not (word.text.isdigit() and word.height < 0.8 * usual)
        ]
        text = " ".join(kept).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        x, y = ctypes.c_double(), ctypes.c_double()
        self.pdfium.FPDFText_GetCharOrigin(self.text, typical, x, y)
        ending = "\xad" if text.endswith("\xad") else ""
        return Line(
            plain_letters(text.translate(_CLEANED)).strip() + ending,
            self.number,
            words[0].left,
            words[-1].right,
            self._upright(x.value, y.value, x.value, y.value)[1] - self.top,
            size,
            words[0].right - words[0].left,
            all(map(_BOLD.search, fonts)),
            all(map(_FIXED.search, fonts)),
        )

    def _boxes(self, kind: int) -> Iterator[tuple[float, ...]]:
        """Of the page's drawings or pictures."""
        pdfium, page, bounds = self.pdfium, self.source.raw, [ctypes.c_float() for _ in range(4)]
        for index in range(pdfium.FPDFPage_CountObjects(page)):
            drawn = pdfium.FPDFPage_GetObject(page, index)
            if pdfium.FPDFPageObj_GetType(drawn) == kind:
                pdfium.FPDFPageObj_GetBounds(drawn, *bounds)
                yield self._upright(*(bound.value for bound in bounds))

    def _has_large_picture(self) -> bool:
        kinds = self.pdfium.FPDF_PAGEOBJ_IMAGE, self.pdfium.FPDF_PAGEOBJ_FORM
        heights = (box[3] - box[1] for kind in kinds for box in self._boxes(kind))
        return sum(heights) > 0.7 * (self.bottom - self.top)

    def _with_bullets(self, lines: list[Line]) -> list[Line]:
        if len({round(line.left) for line in lines}) < 2:
            return lines
        dots = [
            (right, (top + bottom) / 2 - self.top)
            for left, top, right, bottom in self._boxes(self.pdfium.FPDF_PAGEOBJ_PATH)
            if 1.5 < right - left < 8 and abs((right - left) - (bottom - top)) < 1
        ][:500]
        return [
            line._replace(bulleted=True)
            if any(
                0 < line.left - x < 1.5 * line.size and 0 < line.y - y < line.size / 2
                for x, y in dots
            )
            else line
            for line in lines
        ]


def _cells(row: list[_Word]) -> Iterator[list[_Word]]:
    gaps = [later.left - word.right for word, later in pairwise(row)]
    height = min(row[0].height, row[-1].height)
    narrowest = min(gaps, default=0)
    justified = len(gaps) > 1 and narrowest > 0.8 * max(gaps) and not row[-1].text[0].isdigit()
    start = 0
    for at, gap in enumerate(gaps, 1):
        wide = gap > _CELL_GAP * height and (
            gap > 2.5 * narrowest or gap > 3 * height or not justified
        )
        if wide and not (at - start == 1 and MARKER.fullmatch(row[start].text)):
            yield row[start:at]
            start = at
    yield row[start:]
