"""Parses a saved web page: what a visitor reads, without the site's menus."""

import re
import unicodedata
from html.parser import HTMLParser

from generator.readers.formats.markup.blocks import TextBlock, TreeBuilder, without_front_matter

_UNSEEN = {"title", "script", "style", "template", "noscript", "svg", "nav", "aside", "footer", "select", "button"}
_MENU = re.compile(r"(?i)(?:^|\s)(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?)(?:\s|$)")
_HIDDEN = re.compile(r"(?i)display:\s*none")
_WITHOUT_END = {"br", "hr", "img", "input", "meta", "link"}
# Pages often say what an element holds, as in class="paper-title".
_FIELD_CLASS = re.compile(
    r"(?i)(?:^|\s)(?:(?:paper|pub|publication|article|talk)[_-]?)?(title|authors?|abstract|venue)(?:\s|$)"
)
_TEMPLATE_CODE = re.compile(r"\{%[^%]{0,300}%\}|\{\{[^{}]{0,300}\}\}")  # In the source of a Jekyll page.


def parse_web_page(text: str) -> TextBlock:
    reader = _PageReader()
    # A last tag brings out the last text. Closing the parser would too, but is slow on tags that never end.
    reader.feed(unicodedata.normalize("NFC", without_front_matter(text)) + "<p>")
    return reader.tree.finish()


class _Element:
    """An element whose end is awaited. Others of its name may be nested in it."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._depth = 1

    def ends_with(self, name: str, closes: bool) -> bool:
        if name == self._name:
            self._depth += -1 if closes else 1
        return not self._depth


class _PageReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()
        self._unseen: _Element | None = None
        self._labelled: _Element | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tag(tag, False, {name: value or "" for name, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, True, {})

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            blank_start = data[: len(data) - len(data.lstrip())]
            self.tree.writer.number = self.getpos()[0] + blank_start.count("\n")
            self.tree.text(re.sub(r"\s+", " ", _TEMPLATE_CODE.sub("", data)))

    def _tag(self, name: str, closes: bool, attributes: dict[str, str]) -> None:
        if self._unseen:
            if self._unseen.ends_with(name, closes):
                self._unseen = None
            return
        may_hold_text = not closes and name not in _WITHOUT_END
        field = _FIELD_CLASS.search(attributes.get("class", ""))
        if may_hold_text and not field and _is_unseen(name, attributes):
            self._unseen = _Element(name)
            return
        self.tree.writer.number = self.getpos()[0]
        if may_hold_text and field and not self._labelled and not re.fullmatch(r"h\d", name):
            self._set_label(field[1])
            self._labelled = _Element(name)
            self.tree.tag(name, closes, attributes)
            return
        self.tree.tag(name, closes, attributes)
        if self._labelled and self._labelled.ends_with(name, closes):
            self._set_label("")
            self._labelled = None

    def _set_label(self, label: str) -> None:
        self.tree.writer.end_line()
        self.tree.writer.label = label


def _is_unseen(name: str, attributes: dict[str, str]) -> bool:
    is_menu = name in ("div", "ul") and _MENU.search(f"{attributes.get('class', '')} {attributes.get('id', '')}")
    return bool(name in _UNSEEN or is_menu or "hidden" in attributes or _HIDDEN.search(attributes.get("style", "")))
