"""The reader's own list, which the browser fills from its storage, and the script that only its page loads."""

from collections.abc import Iterator
from functools import cached_property

from generator.pages.assets import BUNDLES, page_script
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import HeaderLink, PageKind
from generator.runtime.resources import folder_digest

ADDRESS = "reading-list.html"


class ReadingListKind(PageKind):
    @cached_property
    def script_path(self) -> str:
        """Named after the code, so that a cached main script never runs with another release's half."""
        return f"assets/paperindex.reading.{folder_digest(BUNDLES)[:8]}.js"

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("nav.reading_list"), ADDRESS)

    def script_settings(self) -> dict[str, object]:
        return {"listScript": self.script_path, "siteName": self.identity.name}

    def outputs(self) -> Iterator[Output]:
        yield single_page(ADDRESS, self.text("nav.reading_list"), "reading-list.html")
        yield page_script("reading", self.script_path)
