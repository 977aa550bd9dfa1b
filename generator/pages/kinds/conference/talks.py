"""Players for the videos of talks, on papers' pages. Each is a link until the reader presses it."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from generator.model.paper import Paper
from generator.pages.assets import page_script
from generator.pages.outputs import Output
from generator.pages.page_kind import PageKind, PaperSection
from generator.pages.parts.field_values import label_of

# A site's name, the addresses of its videos, and that of its player.
_SITES = (
    (
        "YouTube",
        r"(?:youtu\.be/|youtube(?:-nocookie)?\.com/(?:embed/|live/|shorts/|watch\?(?:[^#]*&)?v=))([\w-]{11})(?![\w-])",
        "https://www.youtube-nocookie.com/embed/{}?autoplay=1",
    ),
    (
        "Vimeo",
        r"(?:vimeo\.com|player\.vimeo\.com/video)/(\d+)/?(?:#|$|\?(?!.*\bh=))",
        "https://player.vimeo.com/video/{}?autoplay=1&dnt=1",
    ),
    (
        "SlidesLive",
        r"slideslive\.com/(?:embed/(?:presentation/)?)?(\d+)(?:[/#]|$|\?(?!.*token=))",
        "https://slideslive.com/embed/presentation/{}",
    ),
    (
        "Bilibili",
        r"bilibili\.com/video/(BV\w{10})/?(?:#|$|\?(?!.*\bp=))",
        "https://player.bilibili.com/player.html?bvid={}",
    ),
)
_PATTERNS = [re.compile(rf"https?://(?:www\.|m\.)?{videos}", re.ASCII) for _, videos, _ in _SITES]
_START = re.compile(r"(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?", re.ASCII)


class TalksKind(PageKind):
    def exists(self) -> bool:
        return self.options.video_players and bool(self.players)

    def outputs(self) -> Iterator[Output]:
        yield page_script("talks")

    def paper_parts(self, paper: Paper) -> Iterator[PaperSection]:
        players = self.players.get(paper.id)
        if players:
            yield PaperSection("players.html", {"players": players})

    @cached_property
    def players(self) -> dict[str, list[dict[str, str]]]:
        by_paper = {paper.id: list(self._players(paper)) for paper in self.catalog.papers}
        return {paper_id: players for paper_id, players in by_paper.items() if players}

    def _players(self, paper: Paper) -> Iterator[dict[str, str]]:
        """A video that is not labelled as a talk is taken for one only if the paper is in a session."""
        labels = {}
        for link in paper.links:
            if link.label == "Talk":
                labels[link.url] = self.text("link_labels.talk")
            elif link.kind == "video" and paper.sessions:
                labels[link.url] = link.label or self.text("links.video")
        for field in self.options.fields:
            if field.type == "link" and field.is_known(paper):
                labels[field.of(paper)] = label_of(field, self.text)
        for url, label in labels.items():
            player = player_for(url)
            if player:
                notice = self.text("programme.loads_from", site=player.site)
                yield {"url": url, "player": player.address, "label": label, "notice": notice}


class Player(NamedTuple):
    site: str
    address: str


def player_for(url: str) -> Player | None:
    """The player for a video's address. Only the video's id and its starting time pass into it.

    None for any other site, and for an address that says more than a player can be told. Those stay links.
    """
    for pattern, (site, _, player) in zip(_PATTERNS, _SITES, strict=True):
        found = pattern.match(url)
        if found:
            parts = urlsplit(url)
            asked = parse_qs(f"{parts.query}&{parts.fragment}")
            start = next((asked[name][0] for name in ("t", "start", "start_time") if name in asked), None)
            if start is None:
                return Player(site, player.format(found[1]))
            # A talk may be one part of a whole session's recording.
            time = _START.fullmatch(start)
            if site == "YouTube" and time:
                hours, minutes, seconds = (int(part or 0) for part in time.groups())
                return Player(site, f"{player.format(found[1])}&start={hours * 3600 + minutes * 60 + seconds}")
    return None
