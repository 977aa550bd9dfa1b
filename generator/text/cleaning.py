"""Characters and white space, put right before and after a parse."""

import re
import unicodedata

from generator.text.marks import PARAGRAPH

_INVISIBLE = "\xad\u200b\u2060\ufeff\ufffe\uffff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_REPLACEMENTS = {
    **{chr(code): "" for code in (*range(32), 127) if chr(code) != "\n"},
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys("\t\r\v\f", " "),
    # Windows-1252 that was once read as Latin-1.
    **{chr(code): bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)},
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"},
    "\x85": " ",
    "\u2029": PARAGRAPH,
}
_UNWANTED = re.compile(f"[{''.join(_REPLACEMENTS)}\ud800-\udfff]")
# What remains of \textbf or \footnote after a program has read its backslash as an escape.
_EATEN_BACKSLASH = re.compile(r"\t(?=ext(?:bf|it|tt|sc)?\{|imes\b|ilde\{)|\f(?=ootnote\{|rac\{)|\x08(?=egin\{|f )")
_ESCAPE_LETTERS = {"\t": r"\t", "\f": r"\f", "\b": r"\b"}
_PDF_HYPHEN = re.compile(r"\(cid:173\)\s*")
_BROKEN_URL = re.compile(
    r"https?(?::\s{1,4}//\s?|://\s{1,4})(?=[\w-]++\.\w)|https?://github\.\s{1,4}com/"
    r"|https?://github\.com/(?:[\w-]+/)?\s{1,4}(?=[a-z0-9]*+[A-Z/_-][\w/-]*+[.\"]*+\s*+$)"
)
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n\s*+")


def cleaned(typed: str) -> str:
    """Typed text without control characters, lone surrogates or the commonest damage from copying out of a PDF."""
    if not typed.isprintable():
        typed = _EATEN_BACKSLASH.sub(lambda control: _ESCAPE_LETTERS[control[0]], typed)
    typed = printable(typed)
    if "(cid:" in typed:
        typed = _PDF_HYPHEN.sub("", typed)
    if "http" in typed:
        typed = _BROKEN_URL.sub(lambda url: "".join(url[0].split()), typed)
    return tidied(typed)


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _UNWANTED.sub(lambda unwanted: _REPLACEMENTS.get(unwanted[0], "\ufffd"), text)


def tidied(text: str) -> str:
    """Composed accents, single spaces, and one blank line between paragraphs."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    if text.isprintable() and "  " not in text:
        return text.strip()
    return PARAGRAPH.join(" ".join(paragraph.split()) for paragraph in _BLANK_LINE.split(text.strip()))
