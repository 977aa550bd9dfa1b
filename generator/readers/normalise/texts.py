"""Titles, abstracts, keywords and the short text fields, without the markup that publishers leave in them."""

import html
import re
from functools import lru_cache
from typing import Any

from generator.model.fields import NO_TEXT
from generator.readers.entry import Fields
from generator.readers.normalise.values import (
    as_list,
    demangled,
    filled,
    is_blank,
    is_true,
    one_line,
    text_of,
    without_zero_decimal,
)
from generator.readers.publication.private_text import without_private
from generator.text import RichText
from generator.text.cleaning import with_real_line_breaks

_SHORT_FIELD = 500  # No venue, keyword or page range is longer.
_COULD_BE_TITLES = ("Null", "None", "Unknown", "NaN")
_ALL_BOLD = re.compile(r"\*\*([^*]+)\*\*|<(?:b|strong)>([^<]+)</(?:b|strong)>")
_ABSTRACT_LABEL = re.compile(r"(?:Abstract|ABSTRACT)(?: ?[:.—]\s*| *\n\s*)|摘要[:：]\s*")
_MAJOR_TOPIC_MARK = re.compile(r"(?:^|(?<=/))\*(?=[A-Za-z]{2})")  # As in MeSH's "*Owls/*physiology".
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code).isalnum()}
_DASH = re.compile(r" ?[-‐‑–—−]+ ?")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")

# Markup of publishers and site builders, beyond what `RichText` reads.
_JATS = re.compile(r"</?(?:jats|mml):[^<>]{1,300}>")
_TEX_IN_TAGS = re.compile(r"(?is)<(tex-math|tex)\b[^<>]{0,200}>(.{0,3000}?)</\1>")
_TEX_DOCUMENT = re.compile(r"(?s).*\\begin\{document\}|\\end\{document\}.*|<!\[CDATA\[|\]\]>")
_WRAPPERS = re.compile(
    r"(?i)</?(?:(?:inline-|disp-)?formula|alternatives|(?:inline-)?graphic|named-content|styled-content|xref|uri|email"
    r"|roman|sans-serif|font|AbstractText|(?:ce|jats):[\w-]+)(?: [^<>]{0,400})?/?>"
)
_COPYRIGHT = re.compile(r"(?s)(?:<|&lt;)CopyrightInformation\b.{0,2000}?(?:/CopyrightInformation(?:>|&gt;)|\Z)")
_MATHML_BESIDE_TEX = re.compile(r"(?s)(?<=\$)\s*<(mml:math|math)\b.{0,20000}?</\1>")
_ESCAPED_TAG = re.compile(r"&lt;(/?(?:p|i|b|em|strong|su[bp]|italic|bold|inf|br ?/?|jats:\w+))&gt;")
_TAG = re.compile(r"(?i)</?(?:a|b|i|u|em|strong|span|font|small|su[bp]|scp?|italic|bold|p|br)(?: [^<>]{0,400})?/?>")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]{1,300})\]\([^()\s]{1,500}\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\W_])([^*_;]{1,400})(?<!\s)\1(?![\w*])")
_IN_A_VENUE = re.compile(r"In:? ([*_<].*?)\.?")  # As the Academic theme for Hugo suggests: "In *ICML*."


def title_of(fields: Fields) -> RichText:
    title = _as_typed(fields.get("title"))
    if is_blank(title) and title not in _COULD_BE_TITLES:
        return NO_TEXT
    if is_true(fields.get("title_derived")) and filled(fields.get("abstract")):
        return NO_TEXT
    title = _without_publisher_tags(title)
    bold = _ALL_BOLD.fullmatch(title)
    if bold:
        title = bold[1] or bold[2]
    if "\\n" in title:
        title = with_real_line_breaks(without_private(title, stand_in=True))
    if "subtitle" in fields:
        title = _with_subtitle(title, one_line(filled(fields["subtitle"])))
    if not title.isprintable():
        title = one_line(title)
    return _rich(title, "latex" in fields)


def _with_subtitle(title: str, subtitle: str) -> str:
    if subtitle.lower() in title.lower() or len(subtitle) >= _SHORT_FIELD:
        return title
    if title.endswith((":", "?", "!", ".")):
        return f"{title} {subtitle}"
    return f"{title}: {subtitle}"


def abstract_of(fields: Fields) -> RichText:
    value = fields.get("abstract")
    text = "\n\n".join(map(filled, value)).strip() if isinstance(value, list) else _as_typed(value)
    if is_blank(text):
        return NO_TEXT
    text = _without_publisher_tags(text)
    label = _ABSTRACT_LABEL.match(text)
    if label:
        text = text[label.end() :]
    return _rich(text, "latex" in fields).with_sentences_apart()


def rich_text(value: Any, is_latex: bool) -> RichText:
    text = _as_typed(value)
    return NO_TEXT if is_blank(text) else _rich(text, is_latex)


def plain_text(value: Any, is_latex: bool) -> str:
    """Read one line, however long. It is the curator's own label, so what looks like a tag stays."""
    return _decoded(filled(value), is_latex)


def short_text(fields: Fields, name: str) -> str:
    """Read a field such as a publisher or a volume, as one line of plain text."""
    if name not in fields:
        return ""
    return _short_text(_as_typed(fields[name])[:_SHORT_FIELD], "latex" in fields)


def keywords_of(fields: Fields) -> tuple[str, ...]:
    typed = []
    for name in ("keywords", "more_keywords"):
        if name in fields:
            typed += _split_keywords(fields[name], "latex" in fields)
    spellings: dict[str, str] = {}
    for word in typed:
        word = word.strip(" ,")
        if "*" in word:
            word = _MAJOR_TOPIC_MARK.sub("", word)
        if not is_blank(word) and len(word) < _SHORT_FIELD:
            spellings.setdefault(word.lower(), word)
    return tuple(spellings.values())


def pages_of(fields: Fields) -> str:
    if fields.keys().isdisjoint(("pages", "first_page", "last_page")):
        return ""
    pages = short_text(fields, "pages")
    if not pages:
        first, last = short_text(fields, "first_page"), short_text(fields, "last_page")
        pages = f"{first}-{last}" if first and last and first != last else first or last
    return _DASH.sub("-", pages)


def _as_typed(value: Any) -> str:
    """Give a value's text with its control characters. `RichText` can tell which are damaged TeX commands."""
    if type(value) is not str:
        return text_of(value)
    if "\x1b" in value:
        value = _COLOUR_CODE.sub("", value)
    return demangled(value).strip()


def _rich(text: str, is_latex: bool) -> RichText:
    text = with_real_line_breaks(without_private(text, stand_in=True))
    rich = RichText.from_latex(text) if is_latex else RichText.parse(text)
    if rich.plain == text:
        return rich
    public = without_private(rich.plain, stand_in=True)  # Markup may have hidden an address from the first pass.
    return rich if public == rich.plain else RichText.parse(public)


@lru_cache(maxsize=4096)
def _short_text(text: str, is_latex: bool) -> str:
    plain = _plain(filled(text).translate(_FULL_WIDTH), is_latex)
    return without_zero_decimal(plain.strip(" ,;"))


def _plain(text: str, is_latex: bool) -> str:
    return _decoded(_without_styles(text), is_latex)


def _decoded(text: str, is_latex: bool) -> str:
    if is_latex and re.search(r"[\\{}~]|--", text):
        text = RichText.from_latex(text).readable()
    elif "&" in text:
        text = re.sub(r"&#?\w{1,10};", lambda entity: text_of(html.unescape(entity[0])) or " ", text)
    public = without_private(text)
    if public != text:
        public = re.sub(r"\(\)|<>", "", public)  # The brackets that an address stood in.
    return one_line(public)


def _split_keywords(value: Any, is_latex: bool) -> list[str]:
    """Split a list of keywords. Line breaks and commas separate them only where nothing else does."""
    items = as_list(value)
    if items is not None:
        return _plain(";".join(map(filled, items)), is_latex).replace("；", ";").split(";")
    text = without_private(filled(value))
    if not re.search("[;,|]", text):
        text = text.replace("\n", ";")
    text = _plain(text, is_latex)
    parts = re.split(r"[;；|]| · ", text)
    if len(parts) > 1:
        return parts
    return re.split(r"[,，、](?![^()]{0,80}\))", text)


def _without_publisher_tags(text: str) -> str:
    """Remove the tags from a title or an abstract, except those that set a style, which `RichText` reads."""
    if "CopyrightInformation" in text:
        text = _COPYRIGHT.sub("", text).strip()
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
    if "<jats:" in text:
        text = _JATS.sub("", text)
    return _WRAPPERS.sub("", text).strip()


def _without_styles(text: str) -> str:
    """Remove the HTML and Markdown from a field that is plain text, such as a venue."""
    if not re.search(r"[*_<]|\]\(", text):
        return text
    in_a_venue = _IN_A_VENUE.fullmatch(text)
    if in_a_venue:
        text = in_a_venue[1]
    text = _TAG.sub("", text)
    text = _MARKDOWN_LINK.sub(r"\1", text)
    return _EMPHASIS.sub(r"\2", text)


def _formula(found: re.Match[str]) -> str:
    tex = html.unescape(_TEX_DOCUMENT.sub("", found[2])).strip()
    if tex.startswith(("\\(", "\\[")):
        tex = tex[2:-2]
    if not tex.strip("$ "):
        return ""
    return f"${one_line(tex.strip('$'))}$"
