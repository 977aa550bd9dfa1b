"""The video sites whose players a paper's page may show. Only a video's id passes from a link into a player."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit


class Player(NamedTuple):
    site: str
    address: str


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


def player_for(url: str) -> Player | None:
    """None for any other site, and for an address that says more than a player can be told. Those stay links."""
    for pattern, (site, _, player) in zip(_PATTERNS, _SITES, strict=True):
        if found := pattern.match(url):
            parts = urlsplit(url)
            asked = parse_qs(f"{parts.query}&{parts.fragment}")
            start = next((asked[name][0] for name in ("t", "start", "start_time") if name in asked), None)
            if start is None:
                return Player(site, player.format(found[1]))
            # A talk may be one part of a whole session's recording.
            if site == "YouTube" and (time := _START.fullmatch(start)):
                hours, minutes, seconds = (int(part or 0) for part in time.groups())
                return Player(site, f"{player.format(found[1])}&start={hours * 3600 + minutes * 60 + seconds}")
    return None
