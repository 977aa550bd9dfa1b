"""A conference's programme: the option that names it, its events, and the papers in each."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.settings import (
    ADDRESS,
    ENCODING,
    PATH,
    SWITCH,
    TEXT,
    BadSetting,
    one_of,
    read_settings,
    setting,
    table_of,
)

DateOrder = Literal["day-first", "month-first"]


def _zone(value: object) -> ZoneInfo:
    """Names such as EST are refused: they keep one offset all year, which few who write them mean."""
    name = TEXT(value).strip().replace(" ", "_").lower()
    zones = sorted(zone for zone in available_timezones() if zone == "UTC" or "/" in zone)
    if exact := next((zone for zone in zones if zone.lower() == name), None):
        return ZoneInfo(exact)
    city = next((zone for zone in zones if zone.lower().endswith("/" + name.rpartition("/")[2])), None)
    hint = f"did you mean '{city}'?" if city else "name a region and city, such as Europe/Vienna or America/New_York"
    raise BadSetting(f"unknown time zone '{value}'; {hint}")


@dataclass(frozen=True)
class ProgrammeSource:
    path: str = setting(PATH)
    time_zone: ZoneInfo | None = setting(_zone, None)
    date_order: DateOrder | None = setting(one_of("day-first", "month-first"), None)
    columns: dict[str, str] = setting(table_of(TEXT, "a table from column names to the file's headings"), {})
    base_url: str | None = setting(ADDRESS, None)  # What relative links are relative to.
    private_links: bool | None = setting(SWITCH, None)  # Whether to publish them. Unset, they bring a warning.
    encoding: str | None = setting(ENCODING, None)


def programme_source(value: object) -> ProgrammeSource:
    return read_settings(ProgrammeSource, {"path": value} if isinstance(value, str) else value, "programme option")


@dataclass(frozen=True, kw_only=True)
class Event:
    """Its times are the event's own, with fixed offsets, so that they compare rightly across a change of the clocks."""

    line: int
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    key: str = ""  # The file's own id for it.
    session: str = ""  # The papers' name for it, where the file gives that apart from the title.
    room: str = ""
    type: str = ""  # Such as "keynote" or "break".
    speakers: str = ""
    chair: str = ""
    description: str = ""
    link: str = ""  # An http(s) address, or one of the owner's pages from the site's root.


class Timetable(NamedTuple):
    """What the programme's file says."""

    file: str
    zone: str  # Its IANA name. Empty if only an offset is known.
    events: list[Event]  # In the file's order.
    problems: list[Problem]


@dataclass(eq=False)
class Slot:
    """An event with its papers."""

    event: Event
    key: str  # Unique, and the same after the event moves to another time or room.
    session: str = ""  # As the papers spell it.
    papers: list[Paper] = field(default_factory=list)
    talks: dict[str, "Slot"] = field(default_factory=dict)  # By id, for its papers that have times of their own.
    is_talk: bool = False  # It is one paper's, and bears its title.


class Programme(NamedTuple):
    zone: str
    rooms: list[str]  # In order of first mention.
    slots: list[Slot]  # In order of time, without the talks inside sessions.
