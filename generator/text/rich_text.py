"""Text as an author typed it, and its renderings as plain text, HTML and Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from html import escape

from generator.text import marks
from generator.text.cleaning import cleaned, tidied, with_sentences_apart
from generator.text.maths import delimited, mathml, spelt_out
from generator.text.patterns import regex
from generator.text.scanner import scanned
from generator.text.urls import is_name_of

_CLAUSE_END = regex(r"[.!?;] (?=[A-Z(])|[\x17。\n]")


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
        if text != typed and cleaned(text) != text:  # One repair uncovered another.
            return cls(marked, exported(marked, _marked))
        if marked == text:
            return cls(text, text)
        return cls(marked, exported(marked, lambda plain: marked if plain == text else _marked(plain)))

    @classmethod
    def from_latex(cls, field: str) -> "RichText":
        """Read the inside of a BibTeX field."""
        marked = _marked(field, latex=True)
        if marked == field and "~" not in field:
            return cls(marked, marked)
        if r"{\textbackslash}" in field or r"{\textless}" in field:  # Zotero escapes the markup that was typed into it.
            return cls.parse(readable(marked))
        return cls(marked, exported(marked, _marked))

    @classmethod
    def literal(cls, text: str) -> "RichText":
        """Text in which nothing is markup."""
        text = cleaned(text)
        return cls(text, exported(text, _marked))

    def __reduce__(self) -> tuple[type["RichText"], tuple[str, str]]:
        return RichText, (self.source, self.plain)  # Several times faster than a dataclass's own pickling.

    def __bool__(self) -> bool:
        return bool(self.plain)

    def with_sentences_apart(self) -> "RichText":
        """For running text, in which a lost line break may have glued two sentences together."""
        marked = with_sentences_apart(self.source)
        return self if marked == self.source else RichText(marked, exported(marked, _marked))

    def readable(self) -> str:
        """Without dollars or TeX, for places that can hold no markup."""
        return self.source if self.source == self.plain else readable(self.source)

    def html(self, links: bool = True) -> str:
        return as_html(self.source, links)

    def markdown(self, links: bool = True) -> str:
        return as_markdown(self.source, links)

    def links(self) -> list[tuple[str, str]]:
        """Each link's URL, with its label and the words that lead up to it."""
        found = []
        for link in marks.LINKED.finditer(self.source) if marks.LINK in self.source else ():
            lead = _CLAUSE_END.split(self.source[max(0, link.start() - 120) : link.start()])[-1]
            found.append((link[1], lead if "/" in link[2] else f"{lead} {link[2]}"))
        return found


def _marked(typed: str, latex: bool = False) -> str:
    return _scanned(cleaned(typed), latex)


def _scanned(text: str, latex: bool = False) -> str:
    marked = scanned(text, latex)
    return text if marked == text else tidied(marked)


# Tried in turn on text that would be taken for markup when read again, such as a literal *word*.
_ESCAPE_LEVELS = (
    regex(r"\$"),
    regex(r"[$*{}\\`<~]|(?<![^\W_])_|&(?=[\w#])|-(?=-)|'(?=')|\](?= ?\()"),
    regex(r"[!-/:-@\[-`{-~]"),
)


def exported(marked: str, parse: Callable[[str], str]) -> str:
    """The text with maths between dollars, and only as many escapes as `parse` needs to give it back."""
    content = _content(marked)
    plain = written(content, str)
    for specials in _ESCAPE_LEVELS:
        if (reread := parse(plain)) == marked or _content(reread) == content:
            break
        plain = written(content, partial(specials.sub, _escape))
    return plain


def readable(marked: str) -> str:
    text = marks.unstyled(marks.without_links(marked))
    return marks.FORMULA.sub(lambda formula: spelt_out(formula[2]), text) if marks.MATHS_END in text else text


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
    """Only the marks of formulae stay. A link's URL follows its label."""
    text = marks.unstyled(marked)
    if marks.LINK in text:
        text = marks.LINKED.sub(_label_and_url, text)
    return text if text == marked else tidied(text)


def _label_and_url(link: re.Match[str]) -> str:
    url, label = link.groups()
    return label if is_name_of(label, url) else f"{label} ({url})"


def _escape(special: re.Match[str]) -> str:
    return f"\\{special[0]}" if special[0] in "$*_" else f"&#{ord(special[0])};"


_TAGS = {
    **{style.start: f"<{style.tag}>" for style in marks.STYLES},
    **{style.end: f"</{style.tag}>" for style in marks.STYLES},
    marks.LINK_END: "</a>",
    marks.PARAGRAPH: " <br><br>",  # The space keeps the words apart for whatever strips the tags.
}
# Here and below, every branch starts with a literal, which lets the regex engine skip ordinary text quickly.
_PIECE = regex(f"(\x12[^\x14]*\x14|\x13[^\x14]*\x14|\x15[^\x16]*\x16|{'|'.join(_TAGS)})")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "|": "&#124;", "`": "&#96;"}
# An underscore inside a word is harmless.
_SPECIAL = regex(r"\\|`|\*|\[|\]|\{|\}|<|>|\||&(?! )|_(?:(?<![A-Za-z0-9]_)|(?![A-Za-z0-9]))")
_SPECIAL_IN_HTML = regex(r"[\\`*_\[\]{}|]")
_BLOCK_START = regex(r"[-+#=~!?:/]|\d+[.)](?= |$)")
# Markdown's own spelling, wherever it cannot be misread. It is easier to read and quicker to convert.
_SIMPLE_STYLE = regex(r"<(?<![^ (]<)(em|strong|code)>([^\W_][^<\\&_]*+)(?<=[^\W_])</\1>(?![^ .,;:)])")
_SIMPLE_LINK = regex(r'<(?<![^ (]<)a href="([\w:/.#?=%~+-]+)">([^<\\`*]+)</a>')
_DELIMITERS = {"em": "*", "strong": "**", "code": "`"}


def as_html(marked: str, links: bool) -> str:
    return _rendered(marked, links, _html_text, str)


def as_markdown(marked: str, links: bool) -> str:
    """One line that is safe as a paragraph, a heading, a list item or a table cell."""
    text = _rendered(marked, links, _markdown_text, _shielded)
    if "</" in text:
        text = _SIMPLE_STYLE.sub(lambda style: _DELIMITERS[style[1]] + style[2] + _DELIMITERS[style[1]], text)
        text = _SIMPLE_LINK.sub(lambda link: f"<{link[1]}>" if link[1] == link[2] else f"[{link[2]}]({link[1]})", text)
    if text.startswith("<math"):  # At the start of a line it would be taken for a block.
        text = "<span>" + text.replace("</math>", "</math></span>", 1)
    elif start := _BLOCK_START.match(text):
        text = f"{start[0][:-1]}&#{ord(start[0][-1])};{text[start.end() :]}"
    return text[:-1] + "&#35;" if text.endswith("#") else text  # A heading would lose it.


def _rendered(marked: str, links: bool, text: Callable[[str], str], markup: Callable[[str], str]) -> str:
    if marks.is_one_run(marked):
        return text(marked)
    pieces = _PIECE.split(marked if links else marks.without_links(marked))
    pieces[::2] = map(text, pieces[::2])
    pieces[1::2] = [_TAGS.get(piece) or markup(_element(piece)) for piece in pieces[1::2]]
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
    """Tools that rewrite pages by pattern would take a typed href="…" for a real one."""
    return text.replace('="', "=&quot;") if '"' in text else text


def _shielded(markup: str) -> str:
    """Python-Markdown reads the text between inline tags, so that must hold nothing it would act on."""
    return _SPECIAL_IN_HTML.sub(lambda special: f"&#{ord(special[0])};", markup)
