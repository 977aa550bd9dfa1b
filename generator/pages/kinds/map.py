"""The map's page, with the script and the data that only it loads, and its picture on the home page."""

from collections.abc import Iterator
from functools import cached_property, partial

from generator.pages.assets import map_colours, page_script
from generator.pages.outputs import Bundle, Output, single_page
from generator.pages.page_kind import HeaderLink, PageKind, PageSection
from generator.runtime import digest
from generator.runtime.resources import software_digest

ADDRESS = "map.html"
FEWEST_PAPERS = 200  # Fewer are quicker to read through than to explore.


class MapKind(PageKind):
    def exists(self) -> bool:
        likeness = self.catalog.likeness
        if not (self.options.map and likeness and len(self.catalog.papers) >= FEWEST_PAPERS):
            return False
        return len(likeness.pairs[0]) >= len(self.catalog.papers)  # Papers with no words in common have no places.

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("map.title"), ADDRESS)

    def script_settings(self) -> dict[str, object]:
        return {"hasMap": True}

    def outputs(self) -> Iterator[Output]:
        yield single_page(ADDRESS, self.text("map.title"), "map.html", map_data=self._data_name)
        yield page_script("map")

    def bundles(self) -> Iterator[Bundle]:
        # A file's name covers all that it depends on, so it needs no key.
        paths = [f"search/{self._data_name}-{number}.js" for number in range(2)] + [self._picture_path]
        outputs = [Output(path, b"", partial(self._data_file, number)) for number, path in enumerate(paths)]
        yield Bundle(paths, lambda: outputs, len(self.catalog.papers) // 2)

    def home_sections(self) -> Iterator[PageSection]:
        yield PageSection("map.html", {"map_picture": self._picture_path}, "side")

    @property
    def _picture_path(self) -> str:
        return f"search/{self._data_name}.svg"

    @cached_property
    def _data_name(self) -> str:
        """It comes from the papers, so that the page can name the data before the map is drawn."""
        assert self.catalog.likeness
        papers = [(paper.id, paper.digest, paper.title.source, paper.topics) for paper in self.catalog.papers]
        subjects = self.catalog.likeness.digest, list(self.catalog.categories)
        key = digest(software_digest(), map_colours(), subjects, papers)
        return f"map-{key.hex()[:10]}"

    def _data_file(self, number: int) -> bytes:
        return self._data[number]

    @cached_property
    def _data(self) -> list[bytes]:
        from generator.pages.parts.map_data import map_files  # The layout's libraries are slow to load.

        return map_files(self.catalog, self.context.workers)
