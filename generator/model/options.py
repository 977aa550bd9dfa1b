"""The options under `plugins: - paperindex:` in mkdocs.yml. docs/configuration.md says what each one means."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args
from zoneinfo import ZoneInfo, available_timezones

from generator.model.addresses import NESTING
from generator.model.fields import Field, FieldType
from generator.model.live import ADDED, Live, read_addresses, split_live
from generator.model.paper import BUILT_IN
from generator.model.problem import InputError, Problem
from generator.model.settings import (
    ADDRESS,
    COUNT,
    ENCODING,
    PATH,
    SWITCH,
    TEXT,
    URL_PATTERN,
    BadSetting,
    Unexpected,
    each_of,
    expecting,
    is_text,
    one_of,
    read_settings,
    setting,
    table_of,
)

# The search page's address, paperIndex.search and the exports use these names for other things.
_OTHER_USES = (
    "q", "n", "match", "sort", "limit", "offset", "code", "starred", "unread", "relevance", "oldest", "path", "sources"
)  # fmt: skip
_RESERVED = {*_OTHER_USES, *(each.name for each in BUILT_IN), *(each.filter for each in BUILT_IN)}

DateOrder = Literal["day-first", "month-first"]

OPTIONS_VERSION = 2

CitationKeys = Literal["id", "source"]

# The sections of the home page, in their usual order. Each is named after its template in paperindex/sections/.
HOME_SECTIONS = (
    "welcome", "programme", "selected", "new", "papers", "people", "categories", "sessions", "map", "topics", "growth",
    "venues", "downloads",
)  # fmt: skip

PATTERN_FIELD = re.compile(r"\{(\w*)\}")  # With no name, it stands for text that is not wanted.

_YEAR = expecting("a year such as 2024", lambda value: type(value) is int and 1000 <= value <= 2999)
_HEADING = expecting("text", lambda value: isinstance(value, str))  # An empty one says that no column has the field.
_COLUMNS = table_of(_HEADING, "a table from field names to the file's headings")
_HEADINGS = each_of(lambda heading: TEXT(str(heading) if type(heading) is int else heading))
_VERDICTS = ("accepted", "rejected", "withdrawn", "undecided")
_URLS = table_of(URL_PATTERN, "a table from link fields to patterns such as https://example.org/{}")


@dataclass(frozen=True)
class _FieldSettings:
    """One entry of the `fields` option."""

    type: FieldType = setting(one_of("text", "choice", "number", "date", "flag", "link"), "text")
    heading: str | None = setting(TEXT, None, written="from")
    label: str | None = setting(TEXT, None)
    row: bool = setting(SWITCH, False)
    several: bool = setting(SWITCH, False)
    url: str | None = setting(URL_PATTERN, None)


def is_reserved(name: str) -> bool:
    return name in _RESERVED


def own_fields(table: object) -> tuple[Field, ...]:
    """Read the `fields` option into entries of the field table."""
    if not isinstance(table, dict):
        raise Unexpected("a table from names to declarations, such as 'rating: {type: number}'")
    fields = []
    for name, given in table.items():
        try:
            fields.append(_field(name, {"type": given} if isinstance(given, str) else given or {}))
        except BadSetting as inner:
            raise BadSetting(f"field '{name}': {inner.message}", str(name), *inner.trail) from None
    return tuple(fields)


def _field(name: object, given: object) -> Field:
    if not (isinstance(name, str) and re.fullmatch(r"[^\W\d_]\w{0,39}", name)):
        raise BadSetting("its name must be one word of letters, digits and _; use 'from' and 'label' for the rest")
    if is_reserved(name):
        raise BadSetting("paperindex uses this name itself; choose another, or map a built-in field with 'columns'")
    declared = read_settings(_FieldSettings, given, "field option")
    for option, needed in (("url", "link"), ("several", "choice")):
        if getattr(declared, option) and declared.type != needed:
            raise BadSetting(f"'{option}' needs 'type: {needed}'", option)
    return Field(
        name,
        "choices" if declared.several else declared.type,
        headings=(declared.heading or name,),
        merge="all" if declared.several else "first",
        page=True,
        row=declared.row,
        filter=name if declared.type in ("choice", "flag") else None,
        sort=declared.type in ("number", "date"),
        searched=declared.type in ("text", "choice"),
        own=True,
        label=declared.label or name[0].upper() + name[1:].replace("_", " "),
        url=declared.url,
    )


def _zone(value: object) -> ZoneInfo:
    """Read a time zone. Names such as EST are refused: they keep one offset all year, which few people mean."""
    name = TEXT(value).strip().replace(" ", "_").lower()
    zones = sorted(zone for zone in available_timezones() if zone == "UTC" or "/" in zone)
    for zone in zones:
        if zone.lower() == name:
            return ZoneInfo(zone)
    city = next((zone for zone in zones if zone.lower().endswith("/" + name.rpartition("/")[2])), None)
    hint = f"did you mean '{city}'?" if city else "name a region and city, such as Europe/Vienna or America/New_York"
    raise BadSetting(f"unknown time zone '{value}'; {hint}")


@dataclass(frozen=True)
class ProgrammeSource:
    path: str = setting(PATH)  # For a followed export, its file in fetched/.
    time_zone: ZoneInfo | None = setting(_zone, None)
    place: str | None = setting(TEXT, None)  # Where the event is held, for the home page.
    rooms: tuple[str, ...] = setting(each_of(TEXT), ())  # From left to right.
    date_order: DateOrder | None = setting(one_of("day-first", "month-first"), None)
    columns: dict[str, str] = setting(table_of(TEXT, "a table from column names to the file's headings"), {})
    base_url: str | None = setting(ADDRESS, None)  # What relative links are relative to.
    private_links: bool | None = setting(SWITCH, None)  # Whether to publish them. Unset, they bring a warning.
    encoding: str | None = setting(ENCODING, None)


def programme_source(value: object) -> ProgrammeSource:
    return read_settings(ProgrammeSource, {"path": value} if isinstance(value, str) else value, "programme option")


def _with_followed_programme(table: object) -> object:
    """Turn the programme's `url` into the path of the file that `fetch` writes for the source with that address."""
    if not isinstance(table, dict):
        return table
    given = table.get("programme")
    if not (isinstance(given, dict) and "url" in given):
        return table
    if "path" in given:
        raise BadSetting("the programme cannot have both 'url' and 'path'", "programme")
    sources = read_settings(Options, {"sources": table.get("sources")}, "option").sources
    paths = [source.path for source in sources if source.live and source.live.target == given["url"]]
    if not paths:
        raise BadSetting("the programme's url must also be the url of one of the sources", "programme")
    others = {name: value for name, value in given.items() if name != "url"}
    return table | {"programme": others | {"path": paths[0]}}


def _decisions(table: object) -> dict[str, str] | None:
    """Lists of values under their verdicts become the verdict of each value. False becomes None."""
    if table is False:
        return None
    if not isinstance(table, dict) or not table.keys() <= set(_VERDICTS):
        raise Unexpected(f"false, or lists of values under any of {', '.join(_VERDICTS)}")
    verdicts: dict[str, str] = {}
    for verdict, values in table.items():
        for value in values if isinstance(values, list) else [values]:
            if type(value) not in (str, int, float):
                raise BadSetting(f'put quotes round each of the {verdict} decisions, as in "yes" or ""', verdict)
            if verdicts.setdefault(" ".join(str(value).casefold().split()), verdict.title()) != verdict.title():
                raise BadSetting(f"the decision '{value}' is in two lists", verdict)
    return verdicts


def _pattern(value: object) -> str:
    if not isinstance(value, str):
        raise Unexpected('text in quotes, such as "{title}. {authors}"')
    names = [name for name in PATTERN_FIELD.findall(value) if name]
    if "title" not in names:
        raise BadSetting(f"the pattern {value!r} needs {{title}}")
    if len(set(names)) < len(names):
        raise BadSetting(f"the pattern {value!r} names a field twice")
    if "}{" in value:
        raise BadSetting(f"the pattern {value!r} needs something between each two fields")
    return value


def _category_paths(value: object, parent: str = "") -> Iterator[str]:
    """A list of names, in which a table gives a name with its subcategories."""
    if isinstance(value, list):
        for item in value:
            yield from _category_paths(item, parent)
    elif isinstance(value, dict):
        for name, children in value.items():
            path = next(_category_paths(name, parent))
            yield path
            yield from _category_paths(children or [], path + NESTING)
    elif is_text(value) or type(value) is int:
        yield parent + " ".join(str(value).split())
    else:
        raise Unexpected("a list of names, each perhaps with a list of its own")


@dataclass(frozen=True)
class SideTable:
    """A second file with more columns for a source's records."""

    path: str = setting(PATH)
    key: str = setting(TEXT)  # The heading that names a record in both files.
    source_key: str | None = setting(TEXT, None)  # The source's heading, if it differs.
    columns: Mapping[str, str] = setting(_COLUMNS, {})
    urls: Mapping[str, str] = setting(_URLS, {})
    encoding: str | None = setting(ENCODING, None)


@dataclass(frozen=True)
class Source:
    """A file, folder or glob, with what the files themselves do not say."""

    path: str = setting(PATH)
    venue: str | None = setting(expecting("a name", is_text), None)
    year: int | None = setting(_YEAR, None)
    columns: Mapping[str, str] = setting(_COLUMNS, {})  # Our field name -> the file's heading.
    base_url: str | None = setting(ADDRESS, None)  # What relative links are relative to.
    urls: Mapping[str, str] = setting(_URLS, {})  # A link field -> the pattern that makes an address of its value.
    files: tuple[str, ...] = setting(each_of(PATH), ())  # Folders with the files that its records name.
    join: tuple[SideTable, ...] = setting(each_of(lambda table: read_settings(SideTable, table, "join option")), ())
    sections: tuple[str, ...] = setting(_HEADINGS, ())  # Of a Markdown list, read only what is under these.
    skip_sections: tuple[str, ...] = setting(_HEADINGS, ())
    patterns: tuple[str, ...] = setting(each_of(_pattern), (), written="pattern")  # How a list writes its entries.
    encoding: str | None = setting(ENCODING, None)  # Of those of its files that are not UTF-8.
    decisions: Mapping[str, str] | None = setting(_decisions, {})  # None if no column holds any.
    categories: tuple[str, ...] = setting(lambda value: tuple(_category_paths(value)), ())  # For all of its papers.
    review: bool = setting(SWITCH, False)  # Its papers wait in the inbox, and are not published.
    live: Live | None = None  # If set, `path` is the file that `paperindex fetch` writes for it.


def _source(entry: object) -> Source:
    live, settings = split_live({"path": entry} if isinstance(entry, str) else entry)
    return replace(read_settings(Source, settings, "source option"), live=live)


def _sources(value: object) -> tuple[Source, ...]:
    if not isinstance(value, str | list | dict):
        raise Unexpected("a list of files, folders or globs")
    return tuple(map(_source, value if isinstance(value, list) else [value]))


def _embeds(table: object) -> dict[str, Mapping[str, object]]:
    if not isinstance(table, dict) or not all(isinstance(each, dict | None) for each in table.values()):
        raise Unexpected("a table from names to conditions, such as 'recent: {year: 2024-2026}'")
    for name in map(str, table):
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
            raise BadSetting(f"the embed '{name}' needs a name made of a-z, 0-9, - and _, for its address", name)
    return {str(name): conditions or {} for name, conditions in table.items()}


@dataclass(frozen=True)
class Options:
    version: int = setting(COUNT, OPTIONS_VERSION)
    sources: tuple[Source, ...] = setting(_sources, (Source("papers"),))
    fields: tuple[Field, ...] = setting(own_fields, ())
    categories: tuple[str, ...] = setting(lambda value: tuple(_category_paths(value)), ())  # The allowed ones.
    programme: ProgrammeSource | None = setting(programme_source, None)
    video_players: bool = setting(SWITCH, True)
    topics: bool = setting(SWITCH, True)
    map: bool = setting(SWITCH, True)
    home: tuple[str, ...] | None = setting(each_of(one_of(*HOME_SECTIONS)), None)
    suggestions: bool = setting(SWITCH, True)  # Whether `repo_url` brings links for adding and correcting papers.
    corrections: str | None = setting(PATH, None)
    vocabulary: str | None = setting(PATH, None)
    people: str | None = setting(PATH, None)
    venues: Mapping[str, tuple[str, ...]] = setting(
        table_of(each_of(TEXT), "a table from short names to lists of long names"), {}
    )
    include_rejected: bool = setting(SWITCH, False)
    include_undecided: bool = setting(SWITCH, False)
    private_links: bool | None = setting(SWITCH, None)
    complete: bool = setting(SWITCH, False)
    citations: bool = setting(SWITCH, False)
    publisher_abstracts: bool = setting(SWITCH, False)
    services: Mapping[str, str] = setting(read_addresses, {})  # Only the addresses that the owner replaces.
    citation_keys: CitationKeys = setting(one_of(*get_args(CitationKeys)), "id")
    citation_style: str | None = setting(TEXT, None)  # A CSL style's name, or a .csl file.
    reference_list: bool = setting(SWITCH, False)  # Whether all.html lists references in that style.
    embeds: Mapping[str, Mapping[str, object]] = setting(_embeds, {})  # Each list's conditions, by its name.
    remote_images: bool = setting(SWITCH, False)
    locales: str | None = setting(PATH, None)
    readme: str | None = setting(PATH, None)  # A Markdown file whose marked region each build refreshes.
    ledger: str | None = setting(PATH, None)
    page_size: int = setting(COUNT, 50)
    inline_abstracts: bool | None = setting(SWITCH, None)
    page_templates: str | None = setting(PATH, None)
    fast_pages: bool | None = setting(SWITCH, None)
    workers: int | None = setting(COUNT, None)
    upgrade_notes: tuple[Problem, ...] = ()  # What had to change in options of an earlier version.

    @property
    def meeting_links(self) -> bool | None:
        """Whether to publish meeting links and passwords. None leaves them out with a warning."""
        if self.private_links is None and self.programme:
            return self.programme.private_links
        return self.private_links


def _drop_derived_titles(table: dict[str, Any]) -> dict[str, str]:
    if "derived_titles" not in table:
        return {}
    del table["derived_titles"]
    return {"derived_titles": "'derived_titles' is ignored, since every derived title is now in full; delete the line"}


# Each step changes options of its version into those of the next. It returns a note for each option that it touched.
_MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, str]]] = {1: _drop_derived_titles}


def _migrated(given: object) -> tuple[object, dict[str, str]]:
    """Bring options up to the current version. Those that name no version are taken for version 1."""
    if not isinstance(given, Mapping):
        return given, {}
    version = given.get("version")
    if not isinstance(version, int):
        version = 1
    if version > OPTIONS_VERSION:
        raise BadSetting(f"these options are version {version}, which needs a newer paperindex", "version")
    table = dict(given)
    notes: dict[str, str] = {}
    for start, step in _MIGRATIONS.items():
        if start >= version:
            notes |= step(table)
    return table, notes


def parse_options(given: object, config_file: Path | None = None) -> Options:
    """Check the plugin's section of mkdocs.yml."""
    file = config_file.name if config_file else "mkdocs.yml"
    try:
        table, messages = _migrated(given or {})
        options = read_settings(Options, _with_followed_programme(table), "option")
    except BadSetting as bad:
        raise InputError(file, line_of_option(config_file, bad.trail), bad.message) from None
    notes = (Problem(file, line_of_option(config_file, [name]), text, "note") for name, text in messages.items())
    options = replace(options, upgrade_notes=tuple(notes))
    if config_file and config_file.with_name(ADDED).is_file():
        options = replace(options, sources=(*options.sources, Source(ADDED)))
    return options


def line_of_option(config_file: Path | None, trail: Sequence[str]) -> int | None:
    """The line reached by looking for each name in turn, from the plugin's own line on."""
    if not (config_file and config_file.is_file()):
        return None
    text = config_file.read_text("utf-8-sig", errors="replace")
    reached = None
    for name in ("paperindex", *trail):
        pattern = re.compile(rf"""(?m)^[^#\n]*(?<!\w){re.escape(name)}["']?\s*:""")
        reached = pattern.search(text, reached.start() if reached else 0) or reached
    return text.count("\n", 0, reached.start()) + 1 if reached else None
