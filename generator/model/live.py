"""The options of live sources and services, and the names of the files in fetched/."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from generator.model.problem import nearest_choice
from generator.model.settings import ADDRESS, COUNT, BadSetting, Reader, Unexpected, expecting, read_settings, setting

FETCHED = "fetched"
LOOKUPS = f"{FETCHED}/lookups.jsonl"
ADDED = "added-papers.csv"  # The list that `paperindex add` keeps.


@dataclass(frozen=True)
class Services:
    """Where each service is. A mirror or a stand-in may replace it."""

    arxiv: str = setting(ADDRESS, "https://export.arxiv.org/api/query")
    crossref: str = setting(ADDRESS, "https://api.crossref.org")
    datacite: str = setting(ADDRESS, "https://api.datacite.org")
    openreview: str = setting(ADDRESS, "https://api2.openreview.net")
    orcid: str = setting(ADDRESS, "https://pub.orcid.org/v3.0")
    zotero: str = setting(ADDRESS, "https://api.zotero.org")


@dataclass(frozen=True)
class Live:
    """What a live source follows."""

    service: str
    target: str  # A query, an id or an address.
    limit: int | None = None
    name: str | None = None

    @property
    def shown(self) -> str:
        """The target as messages and file names give it. Any part of an address but its host may be a secret."""
        if self.service != "url":
            return self.target
        return self.name or urlsplit(self.target).hostname or ""

    @property
    def label(self) -> str:
        return f"{self.service}: {self.shown}"

    @property
    def path(self) -> str:
        """Its file in fetched/. Committed files are found by this: never change it."""
        words = re.sub("[^a-z0-9]+", "-", self.shown.lower())[:40].strip("-")
        name = self.name or f"{words}-{hashlib.sha256(self.target.encode()).hexdigest()[:6]}".lstrip("-")
        return f"{FETCHED}/{self.service}-{name}.jsonl"


def _found(pattern: str, expected: str) -> Reader:
    """Make a reader that takes a value as people paste it, and keeps the pattern's group."""

    def read(value: object) -> str:
        found = re.fullmatch(pattern, " ".join(str(value).split()))
        if not found or type(value) not in (str, int):
            raise Unexpected(expected)
        return found[1]

    return read


def _address(value: object) -> str:
    """Read an http(s) address. The message does not repeat a bad one, which may hold a secret."""
    try:
        if isinstance(value, str) and re.fullmatch(r"https?://\S+", value) and urlsplit(value).hostname:
            return value
    except ValueError:
        pass
    raise BadSetting("source option 'url' must be an http(s) address with no spaces")


_NAME = expecting(
    "a few small letters, digits and hyphens", lambda value: re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", str(value))
)


@dataclass(frozen=True)
class _LiveSettings:
    """A live source's options, as mkdocs.yml has them."""

    arxiv: str | None = setting(_found(r"(?!https?://)(.+)", 'a query such as "cat:cs.CL AND abs:owl"'), None)
    openreview: str | None = setting(
        _found(r"(?:https?://openreview\.net/group\?id=)?(\w[\w./-]*)(?:[#&]\S*)?", "a venue's id"), None
    )
    zotero: str | None = setting(
        _found(r"(?:https?://(?:www\.)?zotero\.org/groups/)?(\d+)(?:/\S*)?", "a group's number"), None
    )
    orcid: str | None = setting(
        _found(r"(?:https?://orcid\.org/)?((?:\d{4}-){3}\d{3}[\dX])/?", "an iD such as 0000-0002-1825-0097"), None
    )
    url: str | None = setting(_address, None)
    limit: int | None = setting(COUNT, None)
    name: str | None = setting(_NAME, None)


_KINDS = ("arxiv", "openreview", "zotero", "orcid", "url")
_OPTIONS = (*_KINDS, "limit", "name")


def _refuse_misspelt_kind(names: Iterable[object]) -> None:
    for name in map(str, names):
        nearest = nearest_choice(name, _KINDS, cutoff=0.7)
        if nearest and name != "urls":
            raise BadSetting(f"unknown source option '{name}'; did you mean '{nearest}'?", name)


def split_live(entry: object) -> tuple[Live | None, object]:
    """What a source follows, if anything, and its other options, with its file in fetched/ as their path."""
    if not isinstance(entry, Mapping):
        return None, entry
    kinds = [kind for kind in _KINDS if kind in entry]
    if not kinds:
        if "path" not in entry:
            _refuse_misspelt_kind(entry)
        return None, entry
    kind = kinds[0]
    for clash in (*kinds[1:], "path", "join"):
        if clash in entry:
            raise BadSetting(f"a source cannot have both '{kind}' and '{clash}'", clash)
    written = read_settings(_LiveSettings, {name: entry[name] for name in _OPTIONS if name in entry}, "source option")
    target = getattr(written, kind)
    if not target:
        raise BadSetting(f"source option '{kind}' has no value", kind)
    if written.limit and kind != "arxiv":
        raise BadSetting("only an arXiv query can have a 'limit'", "limit")
    live = Live(kind, target, written.limit, str(written.name) if written.name else None)
    rest: dict[str, Any] = {name: value for name, value in entry.items() if name not in _OPTIONS}
    return live, rest | {"path": live.path}
