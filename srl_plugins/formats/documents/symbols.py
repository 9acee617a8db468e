"""What the characters of the fonts Symbol and Wingdings show. Files store only their codes."""

# From the codes 0x20 and 0xA1.
_SYMBOL_LOW = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
)
_SYMBOL_HIGH = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"
_SYMBOL = dict(enumerate(_SYMBOL_LOW, 0x20)) | dict(enumerate(_SYMBOL_HIGH, 0xA1))
_SYMBOL |= {0xF1: "〉", 0xF2: "∫"}
_WINGDINGS = dict(zip(b"JKLlnoqx\xa7\xa8\xd8", "☺😐☹●■☐☐☒▪☐➢", strict=True))
_WINGDINGS |= dict(zip(b"\xdf\xe0\xe1\xe2\xe7\xe8\xfb\xfc\xfd\xfe", "←→↑↓←→✗✓☒☑", strict=True))
_FONTS = {"symbol": _SYMBOL, "symbolmt": _SYMBOL, "wingdings": _WINGDINGS}
# Such a font's codes are also stored from here on, in the range for private use.
_PRIVATE = 0xF000


def shown(text: str, font: str | None, private_only: bool = False) -> str:
    """With `private_only`, the text's other characters are already what they show."""
    table = _FONTS.get((font or "").lower())
    if table is None:
        return text
    return "".join(
        table.get(ord(character) - _PRIVATE)
        or (character if private_only else table.get(ord(character), character))
        for character in text
    )
