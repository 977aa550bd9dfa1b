"""Rendering a page where no template is overridden, so that we know what the templates read."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import jinja2
from jinja2.runtime import Context

# These blocks are the same on all pages that share a folder and a place in the header.
_SHARED_BLOCKS = ("styles", "header", "footer", "scripts")
_Block = Callable[[Context], Iterator[str]]


@dataclass(slots=True)
class _Page:
    """What our templates use of MkDocs' Page, which takes a third as long to make as to render."""

    url: str
    canonical_url: str | None
    meta: dict[str, Any]
    content: str


class PlainPages:
    def __init__(self, variables: Mapping[str, Any], site_url: str | None, in_header: Collection[str]) -> None:
        """`variables` are MkDocs' for the templates. `in_header` are the addresses in the navigation."""
        self._variables, self._site_url, self._in_header = dict(variables), site_url, in_header
        self._blocks: dict[tuple[str, str | None], dict[str, _Block]] = {}

    def render(self, template: jinja2.Template, address: str, meta: dict[str, Any], content: str) -> str:
        url, base_url = quote(address), "/".join([".."] * address.count("/")) or "."
        page = _Page(url, self._site_url and self._site_url + url, meta, content)
        context = template.new_context(self._variables | {"page": page, "base_url": base_url})
        place = base_url, meta.get("section") or (url if url in self._in_header else None)
        if place not in self._blocks:
            self._blocks[place] = {name: _rendered_once(name) for name in _SHARED_BLOCKS}
        context.blocks |= {name: [block] for name, block in self._blocks[place].items()}
        return "".join(template.root_render_func(context))


def _rendered_once(name: str) -> _Block:
    """A block that overrides the templates' own, and repeats what that first gave."""
    kept: list[str] = []

    def block(context: Context) -> Iterator[str]:
        if not kept:
            kept.append("".join(context.blocks[name][1](context)))
        return iter(kept)

    return block
