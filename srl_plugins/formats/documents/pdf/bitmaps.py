"""Reads TeX's bitmap fonts. They have no name and no map to Unicode, so a file has only codes."""

import ctypes
import re
from typing import Any

# The encoding T1, where it differs from Latin-1. The ligatures before 0x10 are the older OT1's.
_LETTERS = dict(enumerate("ﬀﬁﬂﬃﬄ“”„«»–—", 0x0B)) | dict(enumerate("ıȷﬀﬁﬂﬃﬄ", 0x19))
_LETTERS |= dict(enumerate("ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§", 0x80))
_LETTERS |= dict(enumerate("ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ¡¿£", 0xA0))
_LETTERS |= {0xD7: "Œ", 0xF7: "œ", 0xFF: "ß"}
# The encoding TS1, of a font that has only symbols.
_SYMBOLS = {0x84: "†", 0x85: "‡", 0x87: "‰", 0x88: "•", 0x97: "™", 0xBF: "€", 0xD6: "×"}
_CODE = re.compile(rf"(?!\r\n)[{re.escape(''.join(map(chr, _LETTERS | _SYMBOLS)))}]")
# A letter in the same font is looked for within so many characters.
_NEAR = 8


def decoded(characters: str, pdfium: Any, text: Any) -> str:
    """Returns as many characters. `text` is PDFium's page of them."""

    def run_of(at: int) -> int | None:
        return ctypes.cast(pdfium.FPDFText_GetTextObject(text, at), ctypes.c_void_p).value

    def shown(code: re.Match[str]) -> str:
        at = code.start()
        is_unmapped = pdfium.FPDFText_HasUnicodeMapError(text, at) == 1
        # The size of a name counts the NUL that ends it.
        if not is_unmapped or pdfium.FPDFText_GetFontInfo(text, at, None, 0, None) > 1:
            return code[0]
        near = range(max(0, at - _NEAR), min(len(characters), at + _NEAR + 1))
        letters = (other for other in near if "a" <= characters[other].lower() <= "z")
        has_letters = run_of(at) in map(run_of, letters)
        return (_LETTERS if has_letters or code[0] < " " else _SYMBOLS).get(ord(code[0]), code[0])

    return _CODE.sub(shown, characters)
