"""Each page's lines, with their places and their type, as PDFium finds them."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents import symbols
from srl_plugins.formats.documents.inline import Height, Inline
from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.documents.pdf import accents, bitmaps, drawings, spacing
from srl_plugins.formats.documents.pdf.cells import Cells
from srl_plugins.formats.documents.pdf.lines import Line, Page, Word
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.formats.raw_text import plain_letters

# PDFium puts one of these for a hyphen at a line's end, and no line break after it.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_CLEANED = dict.fromkeys(range(32)) | {2: "-", 0xFFFE: "-"}
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi|cmbx|sfbx")
_FIXED = re.compile(r"(?i)mono(?!type)|courier|consol|menlo|monaco|cmtt|sftt|nimbusmon|typewriter")
# A word with one of these may have a part that is raised.
_MAY_BE_RAISED = re.compile(r"[\d*†‡§]")
# A page with a large picture and no more characters than this has only a stamp or a number.
_FEW_CHARACTERS = 80
# A slanted text of no more words than this is a watermark.
_WATERMARK_WORDS = 4
_STRUCK = "struck out"


def read_pages(path: Path) -> Iterator[Page]:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF is locked with a password. Save a copy with none") from None
        raise
    with closing(document):
        if document.get_formtype():
            document.init_forms()
        for index in range(len(document)):
            struck = _draw_annotations(pypdfium2.raw, document, index)
            with closing(document[index]) as page:
                # With the page turned, PDFium would give its lines from the last to the first.
                page.set_rotation(0)
                with closing(page.get_textpage()) as text:
                    read = _PageReader(pypdfium2.raw, page, text.raw, index + 1, struck).page()
            yield read


def _draw_annotations(pdfium: Any, document: Any, index: int) -> list[tuple[float, ...]]:
    """Makes a form's answers, and any text that was typed on the page, part of it. Returns the
    boxes that were struck out, each as its left, bottom, right and top.
    """
    struck, has_text = [], False
    with closing(document[index]) as page:
        for at in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
            annotation, corners = pdfium.FPDFPage_GetAnnot(page.raw, at), pdfium.FS_QUADPOINTSF()
            kind = pdfium.FPDFAnnot_GetSubtype(annotation)
            has_text |= kind in (pdfium.FPDF_ANNOT_WIDGET, pdfium.FPDF_ANNOT_FREETEXT)
            if kind == pdfium.FPDF_ANNOT_STRIKEOUT:
                for quad in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                    pdfium.FPDFAnnot_GetAttachmentPoints(annotation, quad, corners)
                    xs, ys = ([getattr(corners, f"{axis}{n}") for n in "1234"] for axis in "xy")
                    struck.append((min(xs), min(ys), max(xs), max(ys)))
            pdfium.FPDFPage_CloseAnnot(annotation)
        if has_text:
            pdfium.FPDFPage_Flatten(page.raw, pdfium.FLAT_NORMALDISPLAY)
    return list(struck)


class _PageReader:
    def __init__(
        self, pdfium: Any, page: Any, text: Any, number: int, struck: list[tuple[float, ...]]
    ) -> None:
        self.pdfium, self.source, self.text, self.number = pdfium, page, text, number
        self.box = pdfium.FS_RECTF()
        self.characters = bitmaps.decoded(self._characters(), pdfium, text)
        # Most of the text reads from left to right, once the page is given so many quarter turns.
        samples = range(0, len(self.characters), len(self.characters) // 25 + 1)
        turns = Counter(self._turns(at) for at in samples if self.characters[at].isalpha())
        self.turns = turns.most_common(1)[0][0] if turns else 0
        _, self.top, _, self.bottom = self._upright(*page.get_bbox())
        self.characters = accents.composed(self.characters, self._place)
        self.characters = spacing.closed_up(self.characters, self._place, self._is_added)
        self.paths = [self._upright(*box) for box in drawings.paths(pdfium, page.raw)]
        thin = [box for box in self.paths if box[3] - box[1] < 2.5 < box[2] - box[0]][:2000]
        # Each line that may strike words out: its height, its left and its right.
        boxes = [*thin, *(self._upright(*box) for box in struck)]
        self.strokes = [((top + bottom) / 2, left, right) for left, top, right, bottom in boxes]
        self.turned: list[list[str]] = []
        self.left_out: list[LeftOut] = []

    def page(self) -> Page:
        lines, height = [], self.bottom - self.top
        for line in map(self._line, Cells(list(self._rows()), self.paths)):
            if line.text and 0 <= line.y <= height:
                lines.append(line)
            elif line.text:
                self.left_out.append(LeftOut(line.text, "off the page", self.number))
        turned = []
        for words in self.turned:
            text = _cleaned(" ".join(words))
            if len(words) > _WATERMARK_WORDS or has_stop(text):
                turned.append(text)
            elif text:
                self.left_out.append(LeftOut(text, "watermark or turned label", self.number))
        texts = [*turned, *(line.text for line in lines)]
        is_bare = sum(map(len, texts)) <= _FEW_CHARACTERS
        # A scan may have a stamp or a number, but a sentence shows that the page has text of its
        # own.
        share = 0.7 if any(map(has_stop, texts)) else 0.2 if texts else 0.0
        is_picture = is_bare and self._has_picture(share)
        return Page(
            self.number, height, self._with_bullets(lines), is_picture, turned, self.left_out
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

    def _is_added(self, at: int) -> bool:
        """Whether PDFium put a space or a line's end there, and the file has none."""
        return bool(self.pdfium.FPDFText_IsGenerated(self.text, at))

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

    def _rows(self) -> Iterator[list[Word]]:
        """Runs of words on one baseline. Words that run in another direction go to `turned`."""
        row: list[Word] = []
        direction = self.turns
        for found in _WORD.finditer(self.characters):
            start, end = found.span()
            left, top, _, bottom = self._place(start)
            right, middle = self._place(end - 1)[2], (top + bottom) / 2
            is_spaced = not self._is_added(start - 1)
            word = Word(found[0], start, left, right, middle, bottom - top, is_spaced)
            if row and (
                abs(word.middle - row[-1].middle) > 0.6 * max(word.height, row[-1].height)
                or word.left < row[-1].left - word.height
                or (
                    word.right < word.left + 0.1 * len(word.text) * word.height
                    and self._turns(start) != self.turns
                )
            ):
                yield row
                row = []
            # A scanned page's own text may be a little askew.
            if row or abs(((turns := self._turns(start)) - self.turns + 2) % 4 - 2) < 0.15:
                row.append(word)
                direction = self.turns
            else:
                self.turned += [] if turns == direction else [[]]
                self.turned[-1].append(word.text)
                direction = turns
        yield from [row] if row else []

    def _baseline(self, at: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        self.pdfium.FPDFText_GetCharOrigin(self.text, at, x, y)
        return self._upright(x.value, y.value, x.value, y.value)[1]

    def _text(self, words: list[Word], size: float, baseline: float) -> str:
        """Without what is struck out, and with what is raised or lowered as text can show it."""
        strokes = [
            (left, right)
            for y, left, right in self.strokes
            if 0.15 * size < baseline - y < 0.55 * size
        ]
        inline = Inline()
        for before, word in zip([None, *words], words, strict=False):
            is_struck = any(left < word.right and word.left < right for left, right in strokes)
            is_plain = word.text.isalpha() or not _MAY_BE_RAISED.search(word.text)
            # PDFium may put a space before what is raised.
            if before and (is_plain or word.left - before.right > 0.12 * size):
                inline.add(" ")
            if not word.text.isascii() and max(word.text) > "\uf000":
                word = word._replace(
                    text=symbols.shown(word.text, self._font(word.at).rpartition("+")[2], True)
                )
            if is_plain and not is_struck:
                inline.add(word.text)
                continue
            for at, character in enumerate(word.text, word.at):
                kind: Height | str = Height.LEVEL
                if (
                    self._size(at) < 0.85 * size
                    and abs(lift := baseline - self._baseline(at)) > 0.1 * size
                ):
                    kind = (
                        Height.LOWERED
                        if lift < 0
                        else Height.RAISED
                        if before or at > word.at
                        else "footnote mark"
                    )
                if is_struck:
                    left, _, right, _ = self._place(at)
                    kind = _STRUCK if any(a < (left + right) / 2 < b for a, b in strokes) else kind
                inline.add(character, kind)
        text, left_out = inline.take(self.number)
        self.left_out += left_out
        return " ".join(text.split()) if left_out else text

    def _line(self, words: list[Word]) -> Line:
        # A marker, a footnote's number or a dropped capital has a type of its own.
        body = words[1:] if len(words) > 1 and not words[0].text[:2].isalpha() else words
        samples = [body[0].at, body[len(body) // 2].at, body[-1].at]
        size, typical = sorted((self._size(at), at) for at in samples)[1]
        fonts = [self._font(at) for at in samples]
        baseline = self._baseline(typical)
        text = self._text(words, size, baseline)
        return Line(
            _cleaned(text) + ("\xad" if text.endswith("\xad") else ""),
            self.number,
            words[0].left,
            words[-1].right,
            baseline - self.top,
            size,
            words[0].right - words[0].left,
            words[min(1, len(words) - 1)].left,
            all(map(_BOLD.search, fonts)),
            all(map(_FIXED.search, fonts)),
        )

    def _has_picture(self, share: float) -> bool:
        boxes = (self._upright(*box) for box in drawings.pictures(self.pdfium, self.source.raw))
        heights = (bottom - top for _, top, _, bottom in boxes)
        return sum(heights) > share * (self.bottom - self.top)

    def _with_bullets(self, lines: list[Line]) -> list[Line]:
        if len({round(line.left) for line in lines}) < 2:
            return lines
        dots = [
            (right, (top + bottom) / 2 - self.top)
            for left, top, right, bottom in self.paths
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


def _cleaned(text: str) -> str:
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return plain_letters(whole.translate(_CLEANED)).strip()
