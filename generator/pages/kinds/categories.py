"""The curator's categories, in their order and nesting: a listing and a feed for each, and their index."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator.model.addresses import NESTING, category_path, leaf_of, lineage
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts.feeds import listing_feed
from generator.pages.parts.listings import Listing

INDEX = "categories/index.html"
ON_HOME_PAGE, FEW_AT_THE_TOP = 18, 4


class CategoriesKind(PageKind):
    folder = "categories"

    def exists(self) -> bool:
        return bool(self.in_use)

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("nav.categories"), INDEX)

    def listings(self) -> Iterator[Listing]:
        for category in self.in_use:
            path, papers = category_path(category), self.catalog.categories[category]
            yield Listing(path, leaf_of(category), papers, {"category": category}, INDEX, has_feed=True)

    def outputs(self) -> Iterator[Output]:
        yield single_page(INDEX, self.text("nav.categories"), "groups.html", groups=self._tree("", depth=99))
        for listing in self.listings():
            yield listing_feed(listing, self.identity, self.rows)

    def remembered(self) -> list[str]:
        return [INDEX]

    def figure(self) -> Figure:
        return Figure("categories", len(self.in_use), INDEX)

    def home_sections(self) -> Iterator[PageSection]:
        """Subcategories are shown where they fit, or where there is little else to show."""
        tree = self._tree("", depth=2)
        lines = len(tree) + sum(len(category["children"]) for category in tree)
        if lines > ON_HOME_PAGE:
            room = ON_HOME_PAGE // len(tree) - 1 if len(tree) <= FEW_AT_THE_TOP else 0
            tree = [category | {"children": category["children"][:room]} for category in tree]
        whole = self.text("categories.all_of", count=len(self.in_use))
        yield PageSection("categories.html", {"categories": tree[:ON_HOME_PAGE], "all_categories": whole}, "side")

    def listing_sections(self, listing: Listing) -> Iterator[PageSection]:
        if listing.section == INDEX:
            category = str(listing.filters["category"])
            parents, children = [self._link(parent) for parent in lineage(category)[:-1]], self._tree(category, 1)
            if parents or children:
                yield PageSection("subcategories.html", {"parents": parents, "subcategories": children})

    @cached_property
    def in_use(self) -> list[str]:
        return [category for category, papers in self.catalog.categories.items() if papers]

    @cached_property
    def children(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for category in self.in_use:
            children[category.rpartition(NESTING)[0]].append(category)
        return children

    def _tree(self, parent: str, depth: int) -> list[dict[str, Any]]:
        below = self.children[parent] if depth else []
        return [self._link(category) | {"children": self._tree(category, depth - 1)} for category in below]

    def _link(self, category: str) -> dict[str, Any]:
        count = self.text.number(len(self.catalog.categories[category]))
        return {"name": leaf_of(category), "path": category_path(category), "count": count}
