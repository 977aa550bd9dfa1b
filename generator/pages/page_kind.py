"""What a kind of page declares. The kinds themselves are listed in kinds/__init__.py."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from generator.model.collection import Catalog
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.project import Project
from generator.pages.outputs import Bundle, Output, SiteIdentity
from generator.pages.parts.field_values import ShownValue
from generator.pages.parts.groups import Groups
from generator.pages.parts.listings import Listing
from generator.pages.parts.rows import Rows
from generator.runtime import Workers


@dataclass(frozen=True)
class PageContext:
    """What every kind makes its pages from."""

    catalog: Catalog
    project: Project
    identity: SiteIdentity
    groups: Groups
    rows: Rows
    workers: Workers
    problems: list[Problem]  # A kind adds its warnings here.
    kinds: list["PageKind"] = field(default_factory=list)  # Every kind, whether or not it exists in this site.


class HeaderLink(NamedTuple):
    label: str
    address: str


class Figure(NamedTuple):
    """A number under the site's name on the home page."""

    name: str  # Its label is the string figures.NAME.
    size: int
    address: str


class PageSection(NamedTuple):
    """A part of the home page or of a listing's first page."""

    template: str  # In templates/theme/paperindex/sections/.
    values: dict[str, Any]  # They join `overview` on the home page, and `meta` in a listing.
    # In a listing, "main" is above the papers, "side" beside them and "foot" below. On the home page, "side" stands
    # beside the "main" sections before it, and "foot" takes the whole width.
    place: Literal["main", "side", "foot"] = "main"

    @property
    def name(self) -> str:
        """What the `home` option calls it."""
        return self.template.removesuffix(".html")

    @property
    def template_path(self) -> str:
        return f"paperindex/sections/{self.template}"


class PaperFact(NamedTuple):
    """A line in the table under the abstract."""

    label: str
    shown: list[ShownValue]
    replaces: str = ""  # The name of a field whose own line it makes needless.


class Button(NamedTuple):
    """A button on a paper's page, after those of the paper's own links."""

    label: str
    address: str  # From the site's root, or an http(s) address.


class PaperSection(NamedTuple):
    template: str  # In templates/theme/paperindex/sections/. It can use `meta`, `root` and `t`.
    values: dict[str, Any]  # They join `meta`.
    # "top" is between the buttons and the abstract. "foot" ends the article, before the related papers.
    place: Literal["top", "foot"] = "foot"


PaperPart = PaperFact | Button | PaperSection


class PageKind:
    """A kind of page, such as the venues or the map. Every method is optional.

    A kind that does not exist in a site is asked for nothing.
    """

    # The folder of its listings. The ledger remembers them, so that one that disappears leaves a redirect.
    folder: str | None = None
    # Addresses that lead to the home page when the kind does not exist.
    always_answers: tuple[str, ...] = ()
    # Whether a former listing also leaves an empty feed, so that its subscribers get no error.
    leaves_feeds = False

    def __init__(self, context: PageContext) -> None:
        self.context = context
        context.kinds.append(self)
        self.catalog, self.options = context.catalog, context.project.options
        self.groups, self.rows = context.groups, context.rows
        self.identity, self.text = context.identity, context.identity.locale

    def exists(self) -> bool:
        return True

    def header_link(self) -> HeaderLink | None:
        return None

    def listings(self) -> Iterable[Listing]:
        """Lists of papers, which are paginated for it."""
        return ()

    def outputs(self) -> Iterable[Output]:
        """Its other files."""
        return ()

    def bundles(self) -> Iterable[Bundle]:
        """Its files that are many, or that take long to describe."""
        return ()

    def remembered(self) -> Iterable[str]:
        """Addresses in its folder, other than its listings', that the ledger is to remember."""
        return ()

    def may_redirect(self, address: str) -> bool:
        """Whether a former address in its folder may leave a redirect. Kinds that do not exist are asked too."""
        return True

    def script_settings(self) -> dict[str, object]:
        """Plain data that the script finds in PROVIDED on every page. Declare it in scripts/provided.d.ts."""
        return {}

    def figure(self) -> Figure | None:
        return None

    def home_sections(self) -> Iterable[PageSection]:
        """HOME_SECTIONS in model/options.py has their names, in their usual order."""
        return ()

    def is_on_home_page(self, section: str) -> bool:
        return self.options.home is None or section in self.options.home

    def listing_sections(self, listing: Listing) -> Iterable[PageSection]:
        """What it adds to a listing of any kind."""
        return ()

    def paper_parts(self, paper: Paper) -> Iterable[PaperPart]:
        """What it adds to a paper's page. Every build asks this of every paper, so it must be quick."""
        return ()


def section_values(sections: Iterable[PageSection]) -> dict[str, Any]:
    """The sections' values, with the templates that the theme includes in each place."""
    values: dict[str, Any] = {"main_sections": [], "side_sections": [], "foot_sections": []}
    for section in sections:
        taken = values.keys() & section.values.keys()
        if taken:
            raise ValueError(f"{section.template} uses the names {sorted(taken)}, which another section has")
        values |= section.values
        values[f"{section.place}_sections"].append(section.template_path)
    return values
