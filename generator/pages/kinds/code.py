"""The papers that link to their code."""

from collections.abc import Iterator
from functools import cached_property

from generator.model.paper import Paper
from generator.pages.page_kind import Figure, PageKind
from generator.pages.parts.listings import Listing

ADDRESS = "code.html"


class CodeKind(PageKind):
    @cached_property
    def papers(self) -> list[Paper]:
        return [paper for paper in self.groups.papers if paper.code_url]

    def listings(self) -> Iterator[Listing]:
        title, description = self.text("listing.code_title"), self.text("listing.code_description")
        yield Listing(ADDRESS, title, self.papers, {"code": 1}, section=ADDRESS, description=description)

    def figure(self) -> Figure:
        return Figure("code", len(self.papers), ADDRESS)
