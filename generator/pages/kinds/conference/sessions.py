"""A conference's sessions: a listing for each, and their index."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator.model.addresses import session_path
from generator.pages.kinds.conference.timetable import ADDRESS as PROGRAMME
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts.listings import Listing

INDEX = "sessions/index.html"
ON_HOME_PAGE = 12


class SessionsKind(PageKind):
    folder = "sessions"

    def exists(self) -> bool:
        return bool(self.sessions)

    def header_link(self) -> HeaderLink | None:
        return None if self.catalog.programme else HeaderLink(self.text("nav.sessions"), INDEX)

    def listings(self) -> list[Listing]:
        return self.sessions

    def outputs(self) -> Iterator[Output]:
        yield single_page(INDEX, self.text("nav.sessions"), "groups.html", groups=self._links())

    def remembered(self) -> list[str]:
        return [INDEX]

    def figure(self) -> Figure:
        return Figure("sessions", len(self.sessions), INDEX)

    def home_sections(self) -> Iterator[PageSection]:
        yield PageSection("sessions.html", {"sessions": self._links()[:ON_HOME_PAGE]}, "side")

    @cached_property
    def sessions(self) -> list[Listing]:
        """In order of time. Any that the programme lacks come last."""
        slots = self.catalog.programme.slots if self.catalog.programme else []
        timed = {slot.session: slot for slot in slots if slot.session}
        # A session's talks may have times of their own, which then give its order.
        papers = dict(self.catalog.sessions)
        for slot in reversed(slots):
            if slot.talks:
                others = [paper for paper in papers[slot.session] if paper.id not in slot.talks]
                papers[slot.session] = [talk.papers[0] for talk in slot.talks.values()] + others
        names = dict.fromkeys([*timed, *sorted(papers, key=_counting_order)])
        titles = {name: _fuller(name, slot.event.title) for name, slot in timed.items()}
        return [
            Listing(
                session_path(name), titles.get(name, name), papers[name], {"session": name}, self._home, style="full"
            )
            for name in names
        ]

    @property
    def _home(self) -> str:
        return PROGRAMME if self.catalog.programme else INDEX

    def _links(self) -> list[dict[str, Any]]:
        return [
            {"name": listing.title, "path": listing.path, "count": self.text.number(len(listing.papers))}
            for listing in self.sessions
        ]


def _counting_order(name: str) -> str:
    """Session 2 comes before Session 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _fuller(name: str, title: str) -> str:
    """The programme may call "1A" by a longer name, such as "Session 1A: Bandits"."""
    if name.casefold() in title.casefold():
        return title
    return name if title.casefold() in name.casefold() else f"{name}: {title}"
