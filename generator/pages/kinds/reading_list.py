"""The reader's own list, which the browser fills from its storage, and the script that only its page loads."""

from collections.abc import Iterator
from functools import cached_property, partial

from generator.pages.assets import THEME
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import HeaderLink, PageKind
from generator.pages.script_joiner import join_addition
from generator.runtime.resources import folder_digest

ADDRESS = "reading-list.html"
SCRIPTS = THEME / "scripts"


class ReadingList(PageKind):
    @cached_property
    def script_path(self) -> str:
        """Named after the code, so that a cached main script never runs with another release's half."""
        return f"assets/paperindex.reading.{folder_digest(SCRIPTS)[:8]}.js"

    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("nav.reading_list"), ADDRESS)

    def script_settings(self) -> dict[str, object]:
        return {"listScript": self.script_path, "siteName": self.identity.name}

    def outputs(self) -> Iterator[Output]:
        yield single_page(ADDRESS, self.text("nav.reading_list"), "reading-list.html")
        script = partial(join_addition, SCRIPTS, "pages/reading-list/start.js", "main.js")
        yield Output(self.script_path, b"", lambda: script().encode())
