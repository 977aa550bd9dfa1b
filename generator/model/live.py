"""The registry of services, the options of live sources, and the names of the files in fetched/."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, make_dataclass
from typing import Any
from urllib.parse import urlsplit

from generator.model.problem import nearest_choice
from generator.model.settings import ADDRESS, COUNT, BadSetting, Reader, Unexpected, expecting, read_settings, setting

FETCHED = "fetched"
LOOKUPS = f"{FETCHED}/lookups.jsonl"
CITATIONS = f"{FETCHED}/citations.jsonl"
ISSUE_FORM = ".github/ISSUE_TEMPLATE/add-paper.yml"
ADDED = "added-papers.csv"  # The list that `paperindex add` keeps.


@dataclass(frozen=True)
class Live:
    """What a live source follows."""

    service: str
    target: str  # A query, an id or an address.
    limit: int | None = None
    name: str | None = None

    @property
    def entry(self) -> "ServiceEntry":
        return SERVICES[self.service]

    @property
    def shown(self) -> str:
        """The target as messages and files show it. Any part of an address but its host may be a secret."""
        if not self.entry.has_secret_target:
            return self.target
        return self.name or urlsplit(self.target).hostname or ""

    @property
    def label(self) -> str:
        return f"{self.service}: {self.shown}"

    @property
    def path(self) -> str:
        """The source's file in fetched/. Committed files are found by this rule, so it must never change."""
        words = re.sub("[^a-z0-9]+", "-", self.shown.lower())[:40].strip("-")
        name = self.name or f"{words}-{hashlib.sha256(self.target.encode()).hexdigest()[:6]}".lstrip("-")
        return f"{FETCHED}/{self.service}-{name}.jsonl"


def _matching(pattern: str, expected: str) -> Reader:
    """Makes a reader that takes a value as people paste it, and keeps the pattern's group."""

    def read(value: object) -> str:
        found = re.fullmatch(pattern, " ".join(str(value).split()))
        if type(value) not in (str, int) or not found:
            raise Unexpected(expected)
        return found[1]

    return read


def _address(value: object) -> str:
    """The message does not repeat the value, which may hold a secret."""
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
class ServiceEntry:
    """What the options and a build know of a service. Only `fetch` and `add` import its module."""

    module: str  # Its module in generator/services. That of a live source has `fetch(store, session)`.
    address: str | None = None  # The default of its line in the option `services`.
    read_target: Reader | None = None  # Reads the value in `sources`. Without it, the service only looks papers up.
    limit_applies_to: str | None = None  # If the source takes a `limit`, what messages call it.
    is_curated: bool = False  # People keep the list, so its values come before those of other services.
    needs_lookups: bool = False  # Its records lack details, so those with an id are looked up too.
    has_secret_target: bool = False  # The target is an address, of which only the host may be shown.


# The key is the service's name in `sources`, in `services` and in the names of its files.
SERVICES = {
    "arxiv": ServiceEntry(
        "arxiv",
        "https://export.arxiv.org/api/query",
        _matching(r"(?!https?://)(.+)", 'a query such as "cat:cs.CL AND abs:owl"'),
        limit_applies_to="an arXiv query",
    ),
    "crossref": ServiceEntry("crossref", "https://api.crossref.org"),
    "datacite": ServiceEntry("datacite", "https://api.datacite.org"),
    "europepmc": ServiceEntry(
        "europepmc",
        "https://www.ebi.ac.uk/europepmc/webservices/rest",
        _matching(r"(?!https?://)(.+)", 'a query such as "owl AND song"'),
        limit_applies_to="a Europe PMC query",
    ),
    "openalex": ServiceEntry("openalex", "https://api.openalex.org"),
    "openreview": ServiceEntry(
        "openreview",
        "https://api2.openreview.net",
        _matching(r"(?:https?://openreview\.net/group\?id=)?(\w[\w./-]*)(?:[#&]\S*)?", "a venue's id"),
    ),
    "zotero": ServiceEntry(
        "zotero",
        "https://api.zotero.org",
        _matching(r"(?:https?://(?:www\.)?zotero\.org/groups/)?(\d+)(?:/\S*)?", "a group's number"),
        is_curated=True,
    ),
    "orcid": ServiceEntry(
        "orcid",
        "https://pub.orcid.org/v3.0",
        _matching(r"(?:https?://orcid\.org/)?((?:\d{4}-){3}\d{3}[\dX])/?", "an iD such as 0000-0002-1825-0097"),
        needs_lookups=True,
    ),
    "url": ServiceEntry("web_file", read_target=_address, is_curated=True, has_secret_target=True),
}


def read_addresses(table: object) -> dict[str, str]:
    """Reads the option `services`, which puts a mirror or a stand-in in a service's place."""
    readers = {name: ADDRESS for name, service in SERVICES.items() if service.address}
    return _read_options(readers, table, "service")


def split_live(entry: object) -> tuple[Live | None, object]:
    """Splits a source into what it follows, if anything, and its other options, with its file in fetched/ as `path`."""
    if not isinstance(entry, Mapping):
        return None, entry
    target_readers = {name: service.read_target for name, service in SERVICES.items() if service.read_target}
    named = [name for name in target_readers if name in entry]
    if not named:
        if "path" not in entry:
            _refuse_misspelt_service(entry, list(target_readers))
        return None, entry

    service = named[0]
    for clash in (*named[1:], "path", "join"):
        if clash in entry:
            raise BadSetting(f"a source cannot have both '{service}' and '{clash}'", clash)
    readers = {service: target_readers[service], "limit": COUNT, "name": _NAME}
    given = _read_options(readers, {name: entry[name] for name in readers if name in entry}, "source option")
    if service not in given:
        raise BadSetting(f"source option '{service}' has no value", service)
    if "limit" in given and not SERVICES[service].limit_applies_to:
        limited = " or ".join(each.limit_applies_to for each in SERVICES.values() if each.limit_applies_to)
        raise BadSetting(f"only {limited} can have a 'limit'", "limit")

    live = Live(service, given[service], given.get("limit"), str(given["name"]) if given.get("name") else None)
    rest = {name: value for name, value in entry.items() if name not in readers}
    return live, rest | {"path": live.path}


def _refuse_misspelt_service(entry: Mapping[Any, Any], services: list[str]) -> None:
    for name in entry:
        nearest = nearest_choice(str(name), services, cutoff=0.7)
        if nearest and name != "urls":  # That is an option of every source.
            raise BadSetting(f"unknown source option '{name}'; did you mean '{nearest}'?", str(name))


def _read_options(readers: Mapping[str, Reader], table: object, what: str) -> dict[str, Any]:
    """Reads settings whose names come from the registry, and returns those that have a value."""
    shape = make_dataclass("Settings", [(name, Any, setting(read, None)) for name, read in readers.items()])
    values = vars(read_settings(shape, table, what))
    return {name: value for name, value in values.items() if value is not None}
