"""A whole site, from the list of page kinds: its files, its navigation and its home page."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.catalog.ledger.assignment import Ledger
from generator.model.collection import Catalog
from generator.model.problem import Problem
from generator.model.project import Project
from generator.pages.assets import asset_outputs, assets_stamp
from generator.pages.front_matter import as_markup
from generator.pages.groups import Groups
from generator.pages.kinds import KINDS
from generator.pages.listings import Listing, listing_outputs
from generator.pages.locale import Locale
from generator.pages.locale_files import english
from generator.pages.outputs import Output, SiteIdentity, markdown_path, ready
from generator.pages.page_kind import Figure, Materials, PageKind, section_values
from generator.pages.redirects import redirect
from generator.pages.rows import Rows
from generator.pages.writer import SourceTree, write_sources
from generator.runtime import Workers

HOME = "index.html"


@dataclass
class Generated:
    tree: SourceTree
    materials: Materials
    ledger: str
    navigation: dict[str, str]  # The header's links, unless mkdocs.yml has a `nav`: Markdown path -> label.
    folders: list[str]  # Those that hold generated pages.
    extra: dict[str, object]  # For the theme. The home page's figures go this way so that the owner can write index.md.
    published: dict[str, Path]  # The owner's files that papers name, by path in the site.
    problems: list[Problem]
    summary: str
    readme: str | None = None  # The list for the marked region of the README.


def write_site(
    catalog: Catalog, ledger: Ledger, project: Project, identity: SiteIdentity, folder: Path, workers: Workers
) -> Generated:
    rows = Rows(catalog, identity, project.options)
    materials = Materials(catalog, project, identity, Groups(catalog.papers), rows, workers, [])
    declared = [kind(materials) for kind in KINDS]
    kinds = [kind for kind in declared if kind.exists()]
    pending = [workers.meanwhile(kind.slow_outputs) for kind in kinds]

    listings = {kind: list(kind.listings()) for kind in kinds}
    remembered = [listing.path for kind in kinds if kind.folder for listing in listings[kind]]
    gone = ledger.note_listings([*remembered, *(address for kind in kinds for address in kind.remembered())])
    gone += [address for kind in declared if kind not in kinds for address in kind.always_answers]
    header = [link for kind in kinds if (link := kind.header_link())]
    ledger_text = ledger.text()

    def outputs() -> Iterator[Output]:
        for kind in kinds:
            yield from kind.outputs()
            for listing in listings[kind]:
                yield from _listing_pages(listing, kinds, materials)
        indexes = {f"{kind.folder}/index.html" for kind in kinds if kind.folder}
        for address in dict.fromkeys(gone):
            index = f"{address.partition('/')[0]}/index.html"
            yield redirect(address, index if index in indexes else HOME, identity)
        settings = {name: value for kind in kinds for name, value in kind.script_settings().items()}
        yield from asset_outputs(identity.locale, settings)
        yield ready("addresses.tsv", ledger_text.encode())

    tree = write_sources(outputs(), pending, folder, project, workers)
    figures = [figure for kind in kinds if (figure := kind.figure())]
    labels = {markdown_path(link.address): as_markup(link.label) for link in header}
    return Generated(
        tree,
        materials,
        ledger_text,
        # The owner may have put an HTML file in a page's place.
        navigation={path: label for path, label in labels.items() if path in tree.generated or path in tree.owned},
        folders=["papers", *(kind.folder for kind in kinds if kind.folder)],
        extra={
            "overview": _overview(kinds, figures, materials),
            "strings_html": identity.locale.for_templates(),
            "assets_stamp": assets_stamp(identity.locale),
        },
        published=catalog.files,
        problems=materials.problems,
        summary=_summary(figures, english()),
    )


def _listing_pages(listing: Listing, kinds: list[PageKind], materials: Materials) -> Iterator[Output]:
    first_page = section_values(section for kind in kinds for section in kind.listing_sections(listing))
    return listing_outputs(listing, first_page, materials.rows, materials.project.options.page_size)


def _overview(kinds: list[PageKind], figures: list[Figure], materials: Materials) -> dict[str, object]:
    text, total = materials.identity.locale, len(materials.catalog.papers)
    return {
        "papers": text("counts.papers", count=total),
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
