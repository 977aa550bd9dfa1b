"""Titles, abstracts, keywords and the short text fields."""

import html
import re
from functools import lru_cache
from typing import Any

from generator.model.fields import NO_TEXT
from generator.readers.entry import Fields
from generator.readers.normalise.values import as_list, demangled, filled, is_blank, is_true, one_line, text_of
from generator.readers.publication.private_text import without_private
from generator.text import RichText
from generator.text.cleaning import with_real_line_breaks
from generator.text.patterns import regex

_SHORT_FIELD = 500  # No venue, keyword or page range is longer.
_COULD_BE_TITLES = ("Null", "None", "Unknown", "NaN")
_ALL_BOLD = regex(r"\*\*([^*]+)\*\*|<(?:b|strong)>([^<]+)</(?:b|strong)>")
_ABSTRACT_LABEL = regex(r"(?:Abstract|ABSTRACT)(?: ?[:.—]\s*| *\n\s*)|摘要[:：]\s*")
_MAJOR_TOPIC_MARK = regex(r"(?:^|(?<=/))\*(?=[A-Za-z]{2})")  # As in MeSH's "*Owls/*physiology".
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code).isalnum()}
_COLOUR_CODE = regex(r"\x1b\[[\d;]{0,20}m")
_JATS = regex(r"</?(?:jats|mml):[^<>]{1,300}>")
_TEX_IN_TAGS = regex(r"(?is)<(tex-math|tex)\b[^<>]{0,200}>(.{0,3000}?)</\1>")
_TEX_DOCUMENT = regex(r"(?s).*\\begin\{document\}|\\end\{document\}.*|<!\[CDATA\[|\]\]>")
_WRAPPERS = regex(
    r"(?i)</?(?:(?:inline-|disp-)?formula|alternatives|(?:inline-)?graphic|named-content|styled-content|xref|uri|email"
    r"|roman|sans-serif|font|AbstractText|(?:ce|jats):[\w-]+)(?: [^<>]{0,400})?/?>"
)
_MATHML_BESIDE_TEX = regex(r"(?s)(?<=\$)\s*<(mml:math|math)\b.{0,20000}?</\1>")
_ESCAPED_TAG = regex(r"&lt;(/?(?:p|i|b|em|strong|su[bp]|italic|bold|inf|br ?/?|jats:\w+))&gt;")
_TAG = regex(r"(?i)</?(?:a|b|i|u|em|strong|span|font|small|su[bp]|scp?|italic|bold|p|br)(?: [^<>]{0,400})?/?>")
_MARKDOWN_LINK = regex(r"\[([^\[\]]{1,300})\]\([^()\s]{1,500}\)")
_EMPHASIS = regex(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\W_])([^*_;]{1,400})(?<!\s)\1(?![\w*])")
_IN_A_VENUE = regex(r"In:? ([*_<].*?)\.?")  # As the Academic theme for Hugo suggests: "In *ICML*."


def title_of(fields: Fields) -> RichText:
    title = _as_typed(fields.get("title"))
    if is_blank(title) and title not in _COULD_BE_TITLES:
        return NO_TEXT
    if is_true(fields.get("title_derived")) and filled(fields.get("abstract")):
        return NO_TEXT
    title = without_publisher_tags(title)
    if bold := _ALL_BOLD.fullmatch(title):
        title = bold[1] or bold[2]
    if "\\n" in title:
        title = with_real_line_breaks(without_private(title, stand_in=True))
    subtitle = one_line(filled(fields["subtitle"])) if "subtitle" in fields else ""
    if subtitle and subtitle.lower() not in title.lower() and len(subtitle) < _SHORT_FIELD:
        title += f" {subtitle}" if title.endswith((":", "?", "!", ".")) else f": {subtitle}"
    return _rich(title if title.isprintable() else one_line(title), "latex" in fields)


def abstract_of(fields: Fields) -> RichText:
    value = fields.get("abstract")
    text = "\n\n".join(map(filled, value)).strip() if isinstance(value, list) else _as_typed(value)
    if is_blank(text):
        return NO_TEXT
    text = without_publisher_tags(text)
    label = _ABSTRACT_LABEL.match(text)
    return _rich(text[label.end() :] if label else text, "latex" in fields).with_sentences_apart()


def rich_text(value: Any, is_latex: bool) -> RichText:
    text = _as_typed(value)
    return NO_TEXT if is_blank(text) else _rich(text, is_latex)


def plain_text(value: Any, is_latex: bool) -> str:
    """One line, however long. It is the curator's own label, so what looks like a tag stays."""
    return _decoded(filled(value), is_latex)


def short_text(fields: Fields, name: str) -> str:
    """A field such as a publisher or a volume, as one line of plain text."""
    if name not in fields:
        return ""
    return _short_text(_as_typed(fields[name])[:_SHORT_FIELD], "latex" in fields)


def keywords_of(fields: Fields) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for name in ("keywords", "more_keywords"):
        for typed in _split_keywords(fields[name], "latex" in fields) if name in fields else ():
            word = typed.strip(" ,")
            if "*" in word:
                word = _MAJOR_TOPIC_MARK.sub("", word)
            if not is_blank(word) and len(word) < _SHORT_FIELD:
                spellings.setdefault(word.lower(), word)
    return tuple(spellings.values())


def pages_of(fields: Fields) -> str:
    if fields.keys().isdisjoint(("pages", "first_page", "last_page")):
        return ""
    ends = dict.fromkeys(filter(None, (short_text(fields, "first_page"), short_text(fields, "last_page"))))
    pages = short_text(fields, "pages") or "-".join(ends)
    return pages and re.sub(r" ?[-‐‑–—−]+ ?", "-", pages)


def _as_typed(value: Any) -> str:
    """A string is left for RichText to clean, which can tell a damaged TeX command from a stray control character."""
    if type(value) is not str:
        return text_of(value)
    return demangled(_COLOUR_CODE.sub("", value) if "\x1b" in value else value).strip()


def _rich(text: str, is_latex: bool) -> RichText:
    text = with_real_line_breaks(without_private(text, stand_in=True))
    rich = RichText.from_latex(text) if is_latex else RichText.parse(text)
    # Markup may have hidden an address from the first pass.
    if rich.plain != text and (plain := without_private(rich.plain, stand_in=True)) != rich.plain:
        return RichText.parse(plain)
    return rich


@lru_cache(maxsize=4096)
def _short_text(text: str, is_latex: bool) -> str:
    plain = _plain(filled(text).translate(_FULL_WIDTH), is_latex).strip(" ,;")
    return re.sub(r"^(\d+)\.0$", r"\1", plain)  # pandas writes 12.0 in a column that has empty cells.


def _plain(text: str, is_latex: bool) -> str:
    return _decoded(without_styles(text), is_latex)


def _decoded(text: str, is_latex: bool) -> str:
    if is_latex and re.search(r"[\\{}~]|--", text):
        text = RichText.from_latex(text).readable()
    elif "&" in text:
        text = re.sub(r"&#?\w{1,10};", lambda entity: text_of(html.unescape(entity[0])) or " ", text)
    public = without_private(text)
    return one_line(text if public == text else re.sub(r"\(\)|<>", "", public))


def _split_keywords(value: Any, is_latex: bool) -> list[str]:
    """Commas separate keywords only where nothing else does."""
    if (items := as_list(value)) is not None:
        return _plain(";".join(map(filled, items)), is_latex).replace("；", ";").split(";")
    text = without_private(filled(value))
    text = _plain(text if re.search("[;,|]", text) else text.replace("\n", ";"), is_latex)
    parts = re.split(r"[;；|]| · ", text)
    return parts if len(parts) > 1 else re.split(r"[,，、](?![^()]{0,80}\))", text)


def without_publisher_tags(text: str) -> str:
    """For a title or an abstract. Tags that set a style are left for `RichText`."""
    if "&lt;" in text and "&lt;/" in text:
        text = _ESCAPED_TAG.sub(r"<\1>", text)
    if "<" not in text:
        return text
    if "<jats:" in text:
        text = re.sub(r"(?i)<jats:title>(abstract|summary)</jats:title>", "", text)
        text = re.sub(r"[:.]?</jats:title>\s*", ": ", text).replace("</jats:p>", "\n\n")
        text = re.sub(r"<(/?)jats:(?=tex-math)", r"<\1", text)
    if _TEX_IN_TAGS.search(text):
        text = _MATHML_BESIDE_TEX.sub("", _TEX_IN_TAGS.sub(_formula, text))
    return _WRAPPERS.sub("", _JATS.sub("", text) if "<jats:" in text else text).strip()


def without_styles(text: str) -> str:
    """For a field that is plain text, such as a venue."""
    if not re.search(r"[*_<]|\]\(", text):
        return text
    text = found[1] if (found := _IN_A_VENUE.fullmatch(text)) else text
    return _EMPHASIS.sub(r"\2", _MARKDOWN_LINK.sub(r"\1", _TAG.sub("", text)))


def _formula(found: re.Match[str]) -> str:
    tex = html.unescape(_TEX_DOCUMENT.sub("", found[2])).strip()
    tex = tex[2:-2] if tex.startswith(("\\(", "\\[")) else tex
    return f"${' '.join(tex.strip('$').split())}$" if tex.strip("$ ") else ""
