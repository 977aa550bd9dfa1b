"""Text as an author typed it, and its renderings as plain text, HTML and Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from html import escape

from generator.text import marks
from generator.text.cleaning import cleaned, tidied, with_sentences_apart
from generator.text.maths import delimited, mathml, spelt_out
from generator.text.scanner import scanned
from generator.text.urls import is_name_of

_LONGEST_LEAD = 120  # Characters before a link that may say what it is.
_CLAUSE_END = re.compile(r"[.!?;] (?=[A-Z(])|[\x17。\n]")

# Tried in turn on text that would be taken for markup when read again, such as a literal *word*.
_ESCAPE_LEVELS = (
    re.compile(r"\$"),
    re.compile(r"[$*{}\\`<~]|(?<![^\W_])_|&(?=[\w#])|-(?=-)|'(?=')|\](?= ?\()"),
    re.compile(r"[!-/:-@\[-`{-~]"),
)

_TAGS = {
    **{style.start: f"<{style.tag}>" for style in marks.STYLES},
    **{style.end: f"</{style.tag}>" for style in marks.STYLES},
    marks.LINK_END: "</a>",
    marks.PARAGRAPH: " <br><br>",  # The space keeps the words apart for whatever strips the tags.
}
# Here and below, every branch starts with a literal, which lets the regex engine skip ordinary text quickly.
_PIECE = re.compile(f"(\x12[^\x14]*\x14|\x13[^\x14]*\x14|\x15[^\x16]*\x16|{'|'.join(_TAGS)})")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "|": "&#124;", "`": "&#96;"}
# An underscore inside a word is harmless.
_SPECIAL = re.compile(r"\\|`|\*|\[|\]|\{|\}|<|>|\||&(?! )|_(?:(?<![A-Za-z0-9]_)|(?![A-Za-z0-9]))")
_SPECIAL_IN_HTML = re.compile(r"[\\`*_\[\]{}|]")
_BLOCK_START = re.compile(r"[-+#=~!?:/]|\d+[.)](?= |$)")
# Markdown's own spelling, wherever it cannot be misread. It is easier to read and quicker to convert.
_SIMPLE_STYLE = re.compile(r"<(?<![^ (]<)(em|strong|code)>([^\W_][^<\\&_]*+)(?<=[^\W_])</\1>(?![^ .,;:)])")
_SIMPLE_LINK = re.compile(r'<(?<![^ (]<)a href="([\w:/.#?=%~+-]+)">([^<\\`*]+)</a>')
_DELIMITERS = {"em": "*", "strong": "**", "code": "`"}


@dataclass(frozen=True, slots=True)
class RichText:
    """Two strings, from which a cache can rebuild it without parsing."""

    source: str = ""  # Marked text (see marks.py): for rendering and hashing, never for showing.
    plain: str = ""  # With maths as $...$. It parses back to the same plain text.

    @classmethod
    def parse(cls, typed: str) -> "RichText":
        """Read a mix of Markdown, LaTeX and HTML entities, as found in forms and spreadsheets."""
        text = cleaned(typed)
        marked = _scanned(text)
        if text != typed and cleaned(text) != text:  # Cleaning it again would change it, so it may not read back.
            return cls(marked, _exported(marked, _marked))
        if marked == text:
            return cls(text, text)
        # The plain text is often the typed text, which need not be parsed a second time.
        return cls(marked, _exported(marked, lambda plain: marked if plain == text else _marked(plain)))

    @classmethod
    def from_latex(cls, field: str) -> "RichText":
        """Read the inside of a BibTeX field."""
        marked = _marked(field, latex=True)
        if marked == field and "~" not in field:
            return cls(marked, marked)
        if r"{\textbackslash}" in field or r"{\textless}" in field:  # Zotero escapes the markup that was typed into it.
            return cls.parse(_readable(marked))
        return cls(marked, _exported(marked, _marked))

    @classmethod
    def literal(cls, text: str) -> "RichText":
        """Text in which nothing is markup."""
        text = cleaned(text)
        return cls(text, _exported(text, _marked))

    def __reduce__(self) -> tuple[type["RichText"], tuple[str, str]]:
        return RichText, (self.source, self.plain)  # Several times faster than a dataclass's own pickling.

    def __bool__(self) -> bool:
        return bool(self.plain)

    def with_sentences_apart(self) -> "RichText":
        """Put a space between sentences that a lost line break has glued together."""
        marked = with_sentences_apart(self.source)
        if marked == self.source:
            return self
        return RichText(marked, _exported(marked, _marked))

    def readable(self) -> str:
        """The text without dollars or TeX, for places that can hold no markup."""
        return self.source if self.source == self.plain else _readable(self.source)

    def html(self, links: bool = True) -> str:
        return _rendered(self.source, links, _html_text, str)

    def markdown(self, links: bool = True) -> str:
        """One line that Python-Markdown turns into the HTML, as a paragraph, a heading, a list item or a cell."""
        return _as_markdown(self.source, links)

    def links(self) -> list[tuple[str, str]]:
        """Each link's URL, with its label and the words that lead up to it."""
        found = []
        for link in marks.LINKED.finditer(self.source):
            url, label = link.groups()
            before = self.source[max(0, link.start() - _LONGEST_LEAD) : link.start()]
            lead = _CLAUSE_END.split(before)[-1]
            found.append((url, lead if "/" in label else f"{lead} {label}"))
        return found


def _marked(typed: str, latex: bool = False) -> str:
    return _scanned(cleaned(typed), latex)


def _scanned(text: str, latex: bool = False) -> str:
    marked = scanned(text, latex)
    return text if marked == text else tidied(marked)


def _exported(marked: str, parse: Callable[[str], str]) -> str:
    """The text with maths between dollars, and only as many escapes as `parse` needs to give it back."""
    content = _content(marked)
    plain = written(content, str)
    for specials in _ESCAPE_LEVELS:
        reread = parse(plain)
        if reread == marked or _content(reread) == content:
            break
        plain = written(content, partial(specials.sub, _escape))
    return plain


def _readable(marked: str) -> str:
    text = marks.unstyled(marks.without_links(marked))
    if marks.MATHS_END not in text:
        return text
    return marks.FORMULA.sub(lambda formula: spelt_out(formula[2]), text)


def written(marked: str, escape: Callable[[str], str]) -> str:
    """The text between formulae escaped, and the formulae put between delimiters."""
    if marks.MATHS_END not in marked:
        return escape(marked)
    parts = marks.FORMULA.split(marked)
    texts = [escape(text) for text in parts[::3]]
    pieces = [texts[0]]
    for kind, tex, text in zip(parts[1::3], parts[2::3], texts[1:], strict=True):
        pieces += (delimited(tex, kind == marks.DISPLAY_MATHS, text[:1]), text)
    return "".join(pieces)


def _content(marked: str) -> str:
    """The text with no marks but those of formulae. A link's URL follows its label."""
    text = marks.unstyled(marked)
    if marks.LINK in text:
        text = marks.LINKED.sub(_label_and_url, text)
    return text if text == marked else tidied(text)


def _label_and_url(link: re.Match[str]) -> str:
    url, label = link.groups()
    return label if is_name_of(label, url) else f"{label} ({url})"


def _escape(special: re.Match[str]) -> str:
    return f"\\{special[0]}" if special[0] in "$*_" else _entity(special[0])


def _as_markdown(marked: str, links: bool) -> str:
    text = _rendered(marked, links, _markdown_text, _shielded)
    if "</" in text:
        text = _SIMPLE_STYLE.sub(_markdown_style, text)
        text = _SIMPLE_LINK.sub(_markdown_link, text)
    if text.startswith("<math"):  # At the start of a line it would be taken for a block.
        text = "<span>" + text.replace("</math>", "</math></span>", 1)
    start = _BLOCK_START.match(text)
    if start:
        marker = start.end() - 1
        text = text[:marker] + _entity(text[marker]) + text[marker + 1 :]
    if text.endswith("#"):  # A heading would lose it.
        text = text[:-1] + _entity("#")
    return text


def _markdown_style(style: re.Match[str]) -> str:
    tag, text = style.groups()
    return _DELIMITERS[tag] + text + _DELIMITERS[tag]


def _markdown_link(link: re.Match[str]) -> str:
    url, label = link.groups()
    return f"<{url}>" if url == label else f"[{label}]({url})"


def _rendered(marked: str, links: bool, escape_text: Callable[[str], str], escape_markup: Callable[[str], str]) -> str:
    """Marked text with HTML for its marks. The two functions treat the text, and the HTML of formulae and links."""
    if marks.is_one_run(marked):
        return escape_text(marked)
    pieces = _PIECE.split(marked if links else marks.without_links(marked))
    pieces[::2] = map(escape_text, pieces[::2])
    pieces[1::2] = [_TAGS.get(piece) or escape_markup(_element(piece)) for piece in pieces[1::2]]
    return "".join(pieces)


def _element(piece: str) -> str:
    kind, inside = piece[0], piece[1:-1]
    if kind == marks.LINK:
        return f'<a href="{escape(inside)}">'
    return mathml(inside, kind == marks.DISPLAY_MATHS) or f"<code>{_html_text(inside)}</code>"


def _html_text(text: str) -> str:
    return _unlike_an_attribute(escape(text, quote=False))


def _markdown_text(text: str) -> str:
    if marks.holds_any(text, "\\`*[]{}<>|&_"):
        text = _SPECIAL.sub(lambda special: _ENTITIES.get(special[0]) or f"\\{special[0]}", text)
    return _unlike_an_attribute(text)


def _unlike_an_attribute(text: str) -> str:
    """Escape the quote in a typed href="…", which tools that rewrite pages by pattern would take for a real one."""
    return text.replace('="', "=&quot;") if '"' in text else text


def _shielded(markup: str) -> str:
    """Escape what Python-Markdown would act on, since it reads the text between inline tags."""
    return _SPECIAL_IN_HTML.sub(lambda special: _entity(special[0]), markup)


def _entity(character: str) -> str:
    return f"&#{ord(character)};"
