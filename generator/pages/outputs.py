"""A file to generate, described cheaply so that an unchanged one is never made."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from generator.pages.front_matter import as_markup, dump
from generator.pages.locale import Locale
from generator.runtime import digest
from generator.runtime.files import stamp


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
    make: Callable[[], bytes | MarkdownPage | Path]  # A path is a file to copy.


def ready(path: str, content: bytes | MarkdownPage) -> Output:
    """An output that is cheap enough to make on every build."""
    return Output(path, digest(content if isinstance(content, bytes) else tuple(content)), lambda: content)


def copied(path: str, file: Path) -> Output:
    """One of the owner's files. It may be large, so it is read only when its size or time has changed."""
    return Output(path, digest(str(file), stamp(file)), lambda: file)


def single_page(address: str, title: str, template: str, **values: object) -> Output:
    """A page that a template in templates/theme/paperindex/ makes from these values, which it finds in `meta`."""
    front_matter = {"template": f"paperindex/{template}", "title": as_markup(title), **values}
    page = MarkdownPage.of("section.md.j2", front_matter, {"title": title, "description": ""})
    return ready(markdown_path(address), page)


def markdown_path(address: str) -> str:
    return address.removesuffix(".html") + ".md"
