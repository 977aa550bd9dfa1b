"""An event as its file gives it, and the cleaning of its words and link."""

import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from urllib.parse import quote, unquote, urljoin

from generator.model.options import ProgrammeSource
from generator.readers.entry import Document
from generator.readers.publication.meetings import ADVICE, meeting_details_in
from generator.readers.publication.private_text import fit_for_logs, without_private
from generator.text.cleaning import cleaned
from generator.text.urls import web_url

_PAGE = re.compile(r"(?P<path>[^\s:?#\\]+\.(?:html?|md|pdf))(?:\?[^#\s]*)?(?P<place>#\S*)?")


class UnreadableEvent(Exception):
    """An event that cannot be read. The argument says why, and the code that catches it adds the line."""


@dataclass
class RawEvent:
    """An event as its file gives it, with its text not yet cleaned."""

    line: int
    # Datetimes, with a zone only if the file gives one. Or else the first and last of some whole days.
    start: date
    end: date
    texts: dict[str, str] = field(default_factory=dict)  # Under the names of Event's attributes.


def about(title: str, fault: object) -> str:
    """Put the event's name before a message, since a JSON file may be one long line."""
    name, cause = " ".join(fit_for_logs(title).split())[:60], fit_for_logs(str(fault))
    return f"'{name}': {cause}" if name else cause


class EventTexts:
    """Cleans the words and link of each event, and leaves out what should not be published."""

    def __init__(
        self, document: Document, source: ProgrammeSource, own_files: set[str], private_links: bool | None
    ) -> None:
        """`own_files` are the paths of the owner's files in the site's source folder."""
        self.document, self.source, self.own_files = document, source, own_files
        self.private_links = private_links if source.private_links is None else source.private_links
        self.missing_pages: dict[str, int] = {}  # With the first line that names each.

    def of(self, raw: RawEvent) -> dict[str, str]:
        texts = {name: cleaned(value).strip() for name, value in raw.texts.items()}
        # MiniConf keeps an address in `location`, and calendars keep a meeting's there.
        room = texts.get("room", "")
        if web_url(room) or _PAGE.fullmatch(room):
            texts |= {"room": "", "link": texts.get("link") or room}
        if not self.private_links:
            self._withhold(texts, raw.line)
        texts = {name: " ".join(value.split()) for name, value in texts.items()}
        link = self._address(texts.pop("link", ""), texts.get("title", ""), raw.line)
        shown = {name: without_private(value, stand_in=True) for name, value in texts.items() if name != "key"}
        return shown | {"link": link, "key": texts.get("key", "")}

    def finish(self) -> None:
        """Report the links to missing pages, in one note for all events."""
        if self.missing_pages:
            names, line = ", ".join(list(self.missing_pages)[:8]), min(self.missing_pages.values())
            fix = "write those pages, or set the programme's base_url"
            self.document.report(line, f"links to pages that this site lacks were left out ({names}); {fix}", "note")

    def _withhold(self, texts: dict[str, str], line: int) -> None:
        private = []
        for name, text in texts.items():
            spans = meeting_details_in(text, is_title=name in ("title", "session"))
            if spans and name != "key":
                # An invitation has many ways in, so a description goes whole. A title or room keeps what came before.
                texts[name] = text[: spans[0][0]].rstrip(" ,;:(-–") if name in ("title", "room") else ""
                private.append(name)
        if private and self.private_links is None:
            fault = f"left a meeting link or password out of its {' and '.join(private)}; {ADVICE}"
            self.document.report(line, about(texts.get("title", ""), fault))

    def _address(self, typed: str, title: str, line: int) -> str:
        if not typed:
            return ""
        url = web_url(typed)
        if url:
            return url
        page = _PAGE.fullmatch(typed)
        if page:
            path = Path(unquote(page["path"]).lstrip("/"))
            built = path.with_suffix(".html") if path.suffix == ".md" else path
            if {built.as_posix(), built.as_posix().removesuffix(".html") + ".md"} & self.own_files:
                return quote(built.as_posix()) + quote(page["place"] or "", safe="#%")
        if self.source.base_url and not re.search(r"[\s:\[\]]", typed):
            url = web_url(urljoin(self.source.base_url, typed)) or ""
            return url if self.private_links or not meeting_details_in(url) else ""
        if page:
            self.missing_pages.setdefault(without_private(page["path"], stand_in=True), line)
        else:
            self.document.report(line, about(title, "its link is not a web address, and was left out"))
        return ""
