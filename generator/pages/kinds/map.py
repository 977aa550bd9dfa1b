"""The map's page, with the script and the data that only it loads."""

from collections.abc import Iterator
from functools import partial

from generator.pages.assets import THEME
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import HeaderLink, PageKind
from generator.pages.script_joiner import join_addition
from generator.runtime import digest
from generator.runtime.resources import folder_digest

ADDRESS = "map.html"
FEWEST_PAPERS = 200  # Fewer are quicker to read through than to explore.


class Map(PageKind):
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
        scripts = THEME / "scripts"
        script = partial(join_addition, scripts, "pages/map/start.js", "main.js")
        yield Output("assets/paperindex.map.js", digest(folder_digest(scripts)), lambda: script().encode())

    def slow_outputs(self) -> list[Output]:
        from generator.pages.map_data import map_files  # It needs parts of SciPy that are slow to load.

        name, files = map_files(self.catalog, self.materials.workers)
        page = single_page(ADDRESS, self.text("map.title"), "map.html", map_data=name)
        # A file's name holds the hash of its content, so it needs no key.
        return [page, *(Output(path, b"", partial(files.__getitem__, path)) for path in files)]
