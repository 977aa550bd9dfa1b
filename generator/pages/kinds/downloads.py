"""The whole catalog as files to take away."""

from collections.abc import Iterator

from generator.pages.downloads import download_outputs, downloads
from generator.pages.outputs import Output
from generator.pages.page_kind import PageKind, Section


class Downloads(PageKind):
    def slow_outputs(self) -> list[Output]:
        return list(download_outputs(self.catalog, self.materials.workers))

    def home_sections(self) -> Iterator[Section]:
        offered = [download._asdict() for download in downloads(self.catalog.papers)]
        yield Section("downloads.html", {"downloads": offered}, "foot")
