"""A conference's sessions: a listing for each, and their index."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator.model.addresses import session_path
from generator.pages.listings import Listing
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, Section

INDEX = "sessions/index.html"
ON_HOME_PAGE = 60


class Sessions(PageKind):
    folder = "sessions"

    def exists(self) -> bool:
        return bool(self.sessions)

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("nav.sessions"), INDEX)

    def listings(self) -> list[Listing]:
        return self.sessions

    def outputs(self) -> Iterator[Output]:
        yield single_page(INDEX, self.text("nav.sessions"), "groups.html", groups=self._links())

    def remembered(self) -> list[str]:
        return [INDEX]

    def figure(self) -> Figure:
        return Figure("sessions", len(self.sessions), INDEX)

    def home_sections(self) -> Iterator[Section]:
        yield Section("sessions.html", {"sessions": self._links()[:ON_HOME_PAGE]})

    @cached_property
    def sessions(self) -> list[Listing]:
        # Spellings that differ only in case share an address, so they share a page.
        found: dict[str, Listing] = {}
        for paper in self.groups.papers:
            for path, name in {session_path(name): name for name in paper.sessions}.items():
                found.setdefault(path, Listing(path, name, [], {"session": name}, INDEX)).papers.append(paper)
        return sorted(found.values(), key=lambda listing: _counting_order(listing.title))

    def _links(self) -> list[dict[str, Any]]:
        return [
            {"name": listing.title, "path": listing.path, "count": self.text.number(len(listing.papers))}
            for listing in self.sessions
        ]


def _counting_order(name: str) -> str:
    """Session 2 comes before Session 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())
