"""A file to generate, described cheaply so that an unchanged one is never made."""

import posixpath
from collections.abc import Callable, Iterable, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from generator.pages.front_matter import as_markup, dump
from generator.pages.locale.strings import Locale
from generator.runtime import digest
from generator.runtime.files import stamp

_PAGE = """<!doctype html>
<html lang="{language}"><head><meta charset="utf-8"><title>{title}</title>
<meta http-equiv="refresh" content="0; url={target}"><link rel="canonical" href="{canonical}">
</head><body><main><p><a href="{target}">{message}</a></p></main></body></html>
"""


class SiteIdentity(NamedTuple):
    name: str
    url: str  # Ends in "/"; empty when the owner has not said where the site lives.
    locale: Locale
    repository: str = ""  # The address of the one that takes readers' suggestions, if any does.
    has_issue_form: bool = False


class MarkdownPage(NamedTuple):
    template: str  # In templates/pages/.
    values: dict[str, Any]  # Its front matter.
    context: dict[str, Any]

    @classmethod
    def of(cls, template: str, values: dict[str, Any], context: dict[str, Any]) -> "MarkdownPage":
        """Empty values are left out."""
        return cls(template, {name: value for name, value in values.items() if value}, context)


class Output(NamedTuple):
    path: str  # Inside site_src/.
    key: bytes  # Changes whenever the content would.
    make: Callable[[], bytes | MarkdownPage | Path]  # A path is a file to copy.


class Bundle(NamedTuple):
    """Outputs that take some time to describe, so a worker does that, and the preview only when asked."""

    paths: Sequence[str]
    outputs: Callable[[], Iterable[Output]]
    work: int = 1  # It takes about as long as this many papers' pages.
    folder: str | None = None  # That of one of its paths, if it has more files there that are named by their content.
    group: str | None = None  # Bundles of one group share some work, so one worker gets them all.


def alone(output: Output) -> Bundle:
    return Bundle((output.path,), lambda: (output,))


def ready(path: str, content: bytes | MarkdownPage) -> Output:
    """An output that is cheap enough to make on every build."""
    parts = (content,) if isinstance(content, bytes) else (content.template, dump(content.values), content.context)
    return Output(path, digest(*parts), lambda: content)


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


def built_path(path: str) -> str:
    """The address of a file in site_src/."""
    return path[:-3] + ".html" if path.endswith(".md") else path


def redirect(old: str, new: str, site: SiteIdentity) -> Output:
    target, text = posixpath.relpath(new, posixpath.dirname(old)), site.locale
    values = {
        "language": text.language,
        "title": text("redirect.title"),
        "message": text("redirect.message"),
        "target": target,
        "canonical": site.url + new if site.url else target,
    }
    return ready(old, _PAGE.format_map({name: escape(value) for name, value in values.items()}).encode())
