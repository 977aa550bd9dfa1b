"""A whole site: its files, its navigation and its home page."""

from dataclasses import dataclass
from functools import cached_property

from generator.catalog.ledger.assignment import Ledger
from generator.model.problem import Problem
from generator.pages.assets import assets_stamp
from generator.pages.front_matter import as_markup
from generator.pages.locale import Locale
from generator.pages.locale_files import english
from generator.pages.outputs import markdown_path
from generator.pages.page_kind import Figure, Materials, PageKind, section_values
from generator.pages.plan import Plan


@dataclass
class Site:
    """It is only described: nothing has been written."""

    plan: Plan
    navigation: dict[str, str]  # The header's links, unless mkdocs.yml has a `nav`: Markdown path -> label.
    problems: list[Problem]
    retires_addresses: bool = False  # Only one build says so, since the ledger then has them as gone.
    readme: str | None = None  # The list for the marked region of the README.

    @cached_property
    def figures(self) -> list[Figure]:
        return [figure for kind in self.plan.kinds if (figure := kind.figure())]

    @cached_property
    def extra(self) -> dict[str, object]:
        """For the theme. The home page's figures go this way so that the owner can write index.md."""
        locale = self.plan.identity.locale
        return {
            "overview": _overview(self.plan.kinds, self.figures, self.plan.materials),
            "strings_html": locale.for_templates(),
            "assets_stamp": assets_stamp(locale),
        }

    @property
    def folders(self) -> list[str]:
        """Those that hold generated pages."""
        return ["papers", *(kind.folder for kind in self.plan.kinds if kind.folder)]

    @property
    def summary(self) -> str:
        return _summary(self.figures, english())


def describe_site(plan: Plan, ledger: Ledger) -> Site:
    plan.gone = tuple(ledger.note_listings(plan.remembered(), plan.may_redirect))
    plan.ledger = ledger.text()
    header = [link for kind in plan.kinds if (link := kind.header_link())]
    return Site(plan, {markdown_path(link.address): as_markup(link.label) for link in header}, plan.problems())


def _overview(kinds: list[PageKind], figures: list[Figure], materials: Materials) -> dict[str, object]:
    text, total = materials.identity.locale, len(materials.catalog.papers)
    return {
        "search_hint": text("home.search", count=total),
        "counts": [
            {"figure": text.number(size), "label": text(f"figures.{name}", count=size), "path": address}
            for name, size, address in figures
            if size
        ],
        **section_values(section for kind in kinds for section in kind.home_sections()),
    }


def _summary(figures: list[Figure], text: Locale) -> str:
    told = [figure for figure in figures if figure.name in ("papers", "categories", "venues", "topics")]
    return ", ".join(f"{text.number(size)} {text(f'figures.{name}', count=size)}" for name, size, _ in told)
