"""A conference's timetable and calendar file, and the times that sessions and papers show."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from generator.model.addresses import session_path
from generator.model.collection import Slot
from generator.model.paper import Paper
from generator.pages.assets import page_script
from generator.pages.front_matter import as_script_data
from generator.pages.kinds.conference.timetable import ADDRESS, ProgrammeViews
from generator.pages.outputs import Output, ready, single_page
from generator.pages.page_kind import HeaderLink, PageKind, PageSection, PaperSection
from generator.pages.parts.listings import Listing


class ProgrammeKind(PageKind):
    def exists(self) -> bool:
        return self.catalog.programme is not None

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("programme.title"), ADDRESS)

    def outputs(self) -> Iterator[Output]:
        # The library is slow to load, and few sites need it.
        from generator.pages.kinds.conference.calendar_file import calendar_file

        views = self.views
        data = {
            "name": self.identity.name,
            "events": views.for_script(),
            "cancellations": views.cancellations(),
        }
        values = {"zone": views.zone(), "days": self.days, "data_html": as_script_data(data)}
        yield single_page(ADDRESS, self.text("programme.title"), "programme.html", **values)
        yield ready("programme.ics", calendar_file(views.programme, self.identity))
        yield page_script("programme")
        yield page_script("times")
        yield page_script("upcoming")

    def home_sections(self) -> Iterator[PageSection]:
        source = self.options.programme
        event = {"dates": self.views.dates(), "place": (source and source.place) or self.views.only_room()}
        values = {"event": event, "upcoming": self.views.upcoming(), "zone": self.views.zone()}
        yield PageSection("programme.html", values, "foot")

    def listing_sections(self, listing: Listing) -> Iterator[PageSection]:
        slots = self.slots_by_page.get(listing.path)
        if slots:
            yield PageSection("times.html", {"times": [self.views.when_and_where(slot) for slot in slots]})

    def paper_parts(self, paper: Paper) -> Iterator[PaperSection]:
        slots = self.slots_by_page.get(paper.path)
        if slots:
            yield PaperSection(
                "times.html", {"times": [self.views.when_and_where(slot, paper) for slot in slots]}, "top"
            )

    @cached_property
    def views(self) -> ProgrammeViews:
        assert self.catalog.programme
        return ProgrammeViews(self.catalog.programme, self.text)

    @cached_property
    def days(self) -> list[dict[str, object]]:
        return self.views.days()

    @cached_property
    def slots_by_page(self) -> dict[str, list[Slot]]:
        """By the address of a paper or a session."""
        slots = defaultdict(list)
        for slot in self.views.programme.slots:
            for paper in slot.papers:
                slots[paper.path].append(slot)
            if slot.session:
                slots[session_path(slot.session)].append(slot)
        return slots
