"""The home page, the site's feed and the list of all pages. Other kinds supply the sections that are arranged here."""

from collections.abc import Iterator, Sequence

from generator.model.options import HOME_SECTIONS
from generator.pages.outputs import MarkdownPage, Output, ready, single_page
from generator.pages.page_kind import Figure, PageContext, PageKind, PageSection, section_values
from generator.pages.parts.feeds import feed_output

HOME_TEMPLATE = "paperindex/home.html"
FEED_SIZE = 100
_WELCOME = PageSection("welcome.html", {}, "foot")


class HomeKind(PageKind):
    def outputs(self) -> Iterator[Output]:
        site = self.identity
        yield ready("index.md", MarkdownPage.of("home.md.j2", {"template": HOME_TEMPLATE}, {}))
        yield feed_output("feed.xml", site.name, "index.html", self.groups.papers, FEED_SIZE, site, self.rows)


class AllPagesKind(PageKind):
    def outputs(self) -> Iterator[Output]:
        yield single_page("all-pages.html", self.text("menu.all_pages"), "all-pages.html")


def home_overview(kinds: list[PageKind], figures: list[Figure], context: PageContext) -> dict[str, object]:
    """What home.html shows."""
    text, wanted = context.identity.locale, context.project.options.home
    offered = [section for kind in kinds for section in kind.home_sections()]
    is_welcome_placed = _WELCOME.name in (wanted or ())
    bands = _bands(_in_order([*offered, _WELCOME] if is_welcome_placed else offered, wanted))
    if not is_welcome_placed:  # A long one follows the first papers. The template puts a short one under the name.
        after = next((place for place, band in enumerate(bands, 1) if "main" in band), 0)
        bands.insert(after, {"foot": [_WELCOME.template_path]})
    years = context.groups.years
    return section_values(offered) | {
        "counts": [
            {"figure": text.number(size), "label": text(f"figures.{name}", count=size), "path": address}
            for name, size, address in figures
            if size > 1 or name == "papers"
        ],
        "years": f"{min(years)}–{max(years)}" if len(years) > 1 else "",
        "bands": bands,
        "is_welcome_placed": is_welcome_placed,
    }


def _in_order(sections: list[PageSection], wanted: Sequence[str] | None) -> list[PageSection]:
    by_name = {section.name: section for section in sections}
    names = [*HOME_SECTIONS, *by_name] if wanted is None else wanted
    return [by_name[name] for name in dict.fromkeys(names) if name in by_name]


def _bands(sections: list[PageSection]) -> list[dict[str, list[str]]]:
    """Cut the page into bands across it, each with its templates by place. Read in turn, they keep their order."""
    bands: list[dict[str, list[str]]] = []
    for section in sections:
        taken = bands[-1].keys() if bands else {"foot"}
        if "foot" in taken or section.place == "foot" or (section.place == "main" and "side" in taken):
            bands.append({})
        bands[-1].setdefault(section.place, []).append(section.template_path)
    return bands
