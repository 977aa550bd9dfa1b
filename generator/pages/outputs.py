"""A file to generate, described cheaply so that an unchanged one is never made."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.pages.front_matter import dump
from generator.pages.locale import Locale
from generator.runtime import digest


class SiteIdentity(NamedTuple):
    name: str
    url: str  # Ends in "/"; empty when the owner has not said where the site lives.
    locale: Locale


class MarkdownPage(NamedTuple):
    template: str  # In templates/pages/.
    front_matter: bytes  # Already written out: that is cheaper than sending the values to a worker.
    context: dict[str, Any]

    @classmethod
    def of(cls, template: str, values: dict[str, Any], context: dict[str, Any]) -> "MarkdownPage":
        return cls(template, dump(values), context)


class Output(NamedTuple):
    path: str  # Inside site_src/.
    key: bytes  # Changes whenever the content would.
    make: Callable[[], bytes | MarkdownPage]


def ready(path: str, content: bytes | MarkdownPage) -> Output:
    """An output that is cheap enough to make on every build."""
    return Output(path, digest(content if isinstance(content, bytes) else tuple(content)), lambda: content)


def markdown_path(address: str) -> str:
    return address.removesuffix(".html") + ".md"
