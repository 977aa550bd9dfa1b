"""The table of contents of a site: every file that is generated for it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.model.addresses import paper_path, slug, topic_path, venue_path
from generator.model.collection import Catalog, Topic
from generator.model.options import Options
from generator.model.paper import Paper
from generator.pages.assets import asset_outputs
from generator.pages.downloads import download_outputs, downloads
from generator.pages.feeds import feed_output
from generator.pages.groups import Edition, Groups, search_path
from generator.pages.listings import Listing, counted, listing_outputs
from generator.pages.outputs import MarkdownPage, Output, SiteIdentity, ready
from generator.pages.paper_page import paper_output
from generator.pages.redirects import redirect
from generator.pages.rows import Rows
from generator.runtime import Workers
from generator.search import index_files
from generator.search.writer import MANIFEST

# The header's links, unless mkdocs.yml has a `nav`.
NAVIGATION = {
    "Browse": "search.md",
    "Venues": "venues/index.md",
    "Topics": "topics/index.md",
    "Authors": "authors.md",
    "Code": "code.md",
    "Reading list": "reading-list.md",
}
HOME_TEMPLATE = "paperindex/home.html"
INLINE_ABSTRACTS_UP_TO = 6000  # Papers. A copy in every listing adds a fifth to a site, which matters for large ones.
HOME_VENUES, SITE_FEED_SIZE, TOPIC_FEED_SIZE = 8, 100, 20


class Site:
    def __init__(self, catalog: Catalog, identity: SiteIdentity, options: Options) -> None:
        self.catalog, self.identity, self.options = catalog, identity, options
        self.groups, self.rows = Groups(catalog.papers), Rows(catalog.papers)
        self.with_code = [paper for paper in self.groups.papers if paper.code_url]
        self.venues = self._venues()

    def outputs(self, gone_listings: list[str], ledger: str) -> Iterator[Output]:
        papers = {paper.id: paper for paper in self.catalog.papers}
        for paper in papers.values():
            yield paper_output(paper, papers, self.rows)
            for former in paper.former_ids:
                yield redirect(paper_path(former), paper.path, self.identity)
        wish = self.options.inline_abstracts
        every_abstract = len(papers) <= INLINE_ABSTRACTS_UP_TO if wish is None else wish
        for listing in self._listings():
            yield from listing_outputs(listing, self.rows, self.options.page_size, every_abstract)
        for path in gone_listings:
            yield redirect(path, f"{path.partition('/')[0]}/index.html", self.identity)
        yield from self._indexes()
        yield from self._feeds()
        yield from asset_outputs(self.identity.locale)
        yield ready("addresses.tsv", ledger.encode())

    def search_index(self, workers: Workers) -> list[Output]:
        files = index_files(self.catalog, workers)
        manifest = ready(MANIFEST, files.pop(MANIFEST))
        # A shard's name holds the hash of its content, so it needs no key.
        return [manifest, *(Output(path, b"", partial(files.__getitem__, path)) for path in files)]

    def downloads(self, workers: Workers) -> list[Output]:
        return list(download_outputs(self.catalog.papers, self.rows, workers))

    def listing_paths(self) -> list[str]:
        return [*(venue_path(*edition) for edition in self.groups.by_edition), *map(topic_path, self.groups.by_topic)]

    def overview(self) -> dict[str, object]:
        """What the home page shows. It reaches the theme through `extra`, so that the owner can write index.md."""
        papers = self.catalog.papers
        counts = [
            (len(papers), "paper", "search.html"),
            (sum(venue["known"] for venue in self.venues), "venue", "venues/index.html"),
            (len(self.groups.by_topic), "topic", "topics/index.html"),
            (len({name for paper in papers for name in paper.authors}), "author", "authors.html"),
        ]
        figures = [(*counted(count, noun).split(), path) for count, noun, path in counts if count]
        if self.with_code:
            figures.append((f"{len(self.with_code):,}", "with code", "code.html"))
        return {
            "papers": counted(len(papers), "paper"),
            "strings_html": self.identity.locale.for_templates(),
            "counts": [{"figure": figure, "label": label, "path": path} for figure, label, path in figures],
            "venues": self.venues[:HOME_VENUES],
            "chart": self.groups.topic_shares(papers, 12, root=""),
            "downloads": [download._asdict() for download in downloads(papers)],
        }

    def summary(self) -> str:
        venues = counted(sum(venue["known"] for venue in self.venues), "venue")
        return f"{counted(len(self.catalog.papers), 'paper')}, {venues}, {counted(len(self.groups.by_topic), 'topic')}"

    def _listings(self) -> Iterator[Listing]:
        for edition, papers in self.groups.by_edition.items():
            yield self._venue_listing(edition, papers)
        yield from map(self._topic_listing, self._topics())
        yield Listing(
            "code.html",
            "Papers with code",
            self.with_code,
            search_path(code=1),
            section="code.html",
            description="Papers whose record or abstract links to a code repository.",
        )

    def _venue_listing(self, edition: Edition, papers: list[Paper]) -> Listing:
        chart = self.groups.topic_shares(papers, 10, "../", edition)
        return Listing(
            venue_path(*edition),
            edition.label,
            papers,
            search_path(**edition._asdict()),
            section="venues/index.html",
            first_page={"chart_title": "Leading topics", "chart": chart},
        )

    def _topic_listing(self, topic: Topic) -> Listing:
        return Listing(
            topic_path(topic.name),
            topic.name,
            self.groups.by_topic[topic.name],
            search_path(topic=topic.name),
            section="topics/index.html",
            description=topic.description,
            first_page={
                "chart_title": "Share of each year’s papers",
                "chart": self.groups.trend(topic.name),
                "neighbours": [self._topic_link(name) for name in self.groups.neighbours(topic.name)],
                "feed": _topic_feed(topic.name),
            },
        )

    def _indexes(self) -> Iterator[Output]:
        areas = defaultdict(list)
        for topic in self._topics():
            areas[topic.area].append(self._topic_link(topic.name) | {"description": topic.description})
        listed = [{"name": area, "topics": topics} for area, topics in areas.items()]
        yield ready("index.md", MarkdownPage.of("home.md.j2", {"template": HOME_TEMPLATE}, {}))
        yield _index("venues/index.md", "Venues", "venues", venues=self.venues, chart=self.groups.heat_map())
        yield _index("topics/index.md", "Topics", "topics", areas=listed)
        yield _index("search.md", "Search", "search")
        yield _index("authors.md", "Authors", "authors")
        yield _index("reading-list.md", "Reading list", "reading-list")

    def _feeds(self) -> Iterator[Output]:
        site, rows = self.identity, self.rows
        yield feed_output("feed.xml", site.name, "index.html", self.groups.papers, SITE_FEED_SIZE, site, rows)
        for topic, papers in self.groups.by_topic.items():
            title = f"{topic} – {site.name}"
            yield feed_output(_topic_feed(topic), title, topic_path(topic), papers, TOPIC_FEED_SIZE, site, rows)

    def _topics(self) -> list[Topic]:
        return [topic for topic in self.catalog.topics if topic.name in self.groups.by_topic]

    def _topic_link(self, name: str) -> dict[str, str]:
        return {"name": name, "path": topic_path(name), "count": f"{len(self.groups.by_topic[name]):,}"}

    def _venues(self) -> list[dict[str, Any]]:
        """The largest first, each with its years, newest first."""
        sizes: dict[str | None, dict[Edition, int]] = defaultdict(dict)
        for edition, papers in self.groups.by_edition.items():
            sizes[edition.venue][edition] = len(papers)
        return [
            {
                "name": venue or "Unknown venue",
                "known": bool(venue),
                "count": counted(sum(sizes[venue].values()), "paper"),
                "years": [
                    {"year": str(edition.year or "No year"), "count": f"{size:,}", "path": venue_path(*edition)}
                    for edition, size in sizes[venue].items()
                ],
            }
            for venue in sorted(sizes, key=lambda venue: (not venue, -sum(sizes[venue].values()), venue))
        ]


def _index(path: str, title: str, kind: str, **values: object) -> Output:
    front_matter = {"template": f"paperindex/{kind}.html", "title": title, **values}
    return ready(path, MarkdownPage.of("section.md.j2", front_matter, {"title": title, "description": ""}))


def _topic_feed(name: str) -> str:
    return f"topics/{slug(name)}.xml"
