"""The programme as plain data for its templates and its script."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from generator.model.addresses import session_path
from generator.model.collection import Event, Programme, Slot
from generator.model.paper import Paper
from generator.pages.groups import topic_counts
from generator.pages.locale import Locale
from generator.pages.programme.layout import blocks_of, places_in
from generator.pages.programme.wording import long_day, offset_name, short_day, time_of
from generator.text import RichText

ADDRESS = "programme.html"
MOST_LISTED = 30  # Papers. A poster session's hundreds are left to its own page.
AUTHORS_NAMED = 4
# By its type or, for want of one, its title.
_TONES = {
    "break": re.compile(r"(?i)^(?:\w+ )?(?:break|coffee|tea|lunch|breakfast|registration)(?: break)?$|茶歇|午餐|休息"),
    "plenary": re.compile(r"(?i)^(?:keynote|plenary|invited|主旨|特邀)"),
}
_BARE_NUMBER = re.compile(r"(?i)(?:(?:oral|poster|session) )*[a-z]?[\d.-]+[a-z]?")

View = dict[str, Any]


def anchor_of(slot: Slot) -> str:
    return f"event-{slot.key}"


def page_of(slot: Slot) -> str:
    """The page of this site that says most about it."""
    if slot.session:
        return session_path(slot.session)
    return slot.papers[0].path if slot.is_talk else f"{ADDRESS}#{anchor_of(slot)}"


def offsets_of(slots: Sequence[Slot]) -> str:
    times = (moment for slot in slots if not slot.event.all_day for moment in (slot.event.start, slot.event.end))
    return " → ".join(dict.fromkeys(map(offset_name, sorted(times))))


class Views:
    def __init__(self, programme: Programme, text: Locale) -> None:
        self.programme, self.text = programme, text

    def zone(self) -> str:
        name, offsets = self.programme.zone.replace("_", " "), offsets_of(self.programme.slots)
        return self.text("programme.zone", name=name, offset=offsets) if "/" in name and offsets else offsets or name

    def days(self) -> list[View]:
        days, has_change = [], "→" in offsets_of(self.programme.slots)
        for day, run in groupby(self.programme.slots, lambda slot: slot.event.start.date()):
            slots = list(run)
            names = {"date": day.isoformat(), "name": long_day(day, self.text), "short": short_day(day, self.text)}
            blocks = [self._block(block) for block in blocks_of(slots)]
            days.append(names | {"offset": has_change and offsets_of(slots), "blocks": blocks})
        return days

    def when_and_where(self, slot: Slot, paper: Paper | None = None) -> View:
        """For a session's page, or a paper's."""
        event = (slot.talks.get(paper.id, slot) if paper else slot).event
        view = {
            "day": short_day(event.start.date(), self.text),
            "time": time_of(event, self.text),
            "offset": not event.all_day and offset_name(event.start),
            "room": slot.event.room,
            "path": f"{ADDRESS}#{anchor_of(slot)}",
        }
        if not paper:
            return _filled(view | self._details(slot.event) | {"link": slot.event.link})
        return _filled(view | {"title": slot.session and slot.event.title, "session": slot.session and page_of(slot)})

    def for_script(self) -> list[View]:
        return [
            self._booking(slot)
            | {
                "id": anchor_of(slot),
                "papers": [paper.id for paper in slot.papers],
                "talks": {paper_id: self._booking(talk) for paper_id, talk in slot.talks.items()},
            }
            for slot in self.programme.slots
        ]

    def _booking(self, slot: Slot) -> View:
        event = slot.event
        time = time_of(event, self.text)
        return {
            "key": slot.key,
            "title": title_of(slot),
            "start": time["start"],
            "end": time.get("end") or event.end.date().isoformat(),
            "room": event.room,
            "path": page_of(slot),
        }

    def _block(self, block: list[Slot]) -> View:
        places = places_in(block, self.programme.rooms) if len(block) > 1 else None
        whole = replace(block[0].event, end=max(slot.event.end for slot in block))
        events = [self._event(slot) for slot in block]
        for event, place in zip(events, places or (), strict=False):
            event["area"] = f"{place.row}/{place.column}/span {place.rows}"
        columns = places and max(place.column for place in places)
        return {"time": time_of(whole, self.text), "columns": columns, "events": events}

    def _event(self, slot: Slot) -> View:
        event, count = slot.event, len(slot.papers) if slot.session else 0
        tone = next((tone for tone, sign in _TONES.items() if sign.search(event.type or event.title)), "")
        view = {
            "id": anchor_of(slot),
            "title_html": (slot.papers[0].title if slot.is_talk else RichText.literal(event.title)).html(links=False),
            "href": page_of(slot) if slot.papers else event.link,
            "link": slot.papers and event.link,
            "time": time_of(event, self.text),
            "room": event.room,
            "tone": tone or (slot.papers and "papers"),
            "type": tone != "break" and event.type.casefold() not in f"session {event.title.casefold()}" and event.type,
            "count": count and self.text("counts.papers", count=count),
            "papers": [self._paper(paper, slot) for paper in slot.papers] if 0 < count <= MOST_LISTED else [],
            **self._details(event),
        }
        if slot.is_talk and not event.speakers:
            view["speakers"] = self._byline(slot.papers[0])
        if slot.session and not event.description and _BARE_NUMBER.fullmatch(event.title):
            view["topics"] = _shared_topics(slot.papers)
        return _filled(view)

    def _details(self, event: Event) -> View:
        return {
            "speakers": event.speakers,
            "chair": event.chair and self.text("programme.chair", name=event.chair),
            "description_html": event.description and RichText.parse(event.description).html(),
        }

    def _paper(self, paper: Paper, slot: Slot) -> View:
        talk = slot.talks.get(paper.id)
        view = {
            "id": paper.id,
            "title_html": paper.title.html(links=False),
            "authors": self._byline(paper),
            "award": paper.award,
            "time": talk and time_of(talk.event, self.text),
        }
        return _filled(view)

    def _byline(self, paper: Paper) -> str:
        names = [name.text for name in paper.authors]
        if len(names) <= AUTHORS_NAMED + 1:
            return ", ".join(names)
        return f"{', '.join(names[:AUTHORS_NAMED])} {self.text('row.more_authors', count=len(names) - AUTHORS_NAMED)}"


def title_of(slot: Slot) -> str:
    return slot.papers[0].title.readable() if slot.is_talk else slot.event.title


def _shared_topics(papers: list[Paper]) -> list[str]:
    return [topic for topic, count in topic_counts(papers).most_common(3) if count >= max(2, len(papers) / 4)]


def _filled(view: View) -> View:
    return {name: value for name, value in view.items() if value}
