"""The address of every listing, derived in one place. Paths are relative to the site's root."""

import hashlib
import re
import unicodedata
from functools import lru_cache

_SLUG_LENGTH = 60
# These would collide with an index page, or cannot be file names on Windows.
_RESERVED = re.compile(r"index|con|prn|aux|nul|com\d|lpt\d")


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """A file name that depends on this name alone. A hash keeps C, C++ and C# apart."""
    folded = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = re.sub(r"[^a-z0-9]+", "-", folded).strip("-")[:_SLUG_LENGTH].rstrip("-")
    if readable == name.lower().replace(" ", "-") and not _RESERVED.fullmatch(readable):
        return readable
    return f"{readable}-{hashlib.sha256(name.lower().encode()).hexdigest()[:6]}".lstrip("-")


def venue_label(venue: str | None, year: int | None) -> str:
    return " ".join(str(part) for part in (venue, year) if part)


def venue_path(venue: str | None, year: int | None) -> str:
    return f"venues/{slug(venue_label(venue or 'Unknown venue', year))}.html"


def topic_path(name: str) -> str:
    return f"topics/{slug(name)}.html"


def page_path(first_page: str, number: int) -> str:
    """A listing's later page. No slug has a dot, so it cannot be another listing's first."""
    return first_page if number == 1 else f"{first_page.removesuffix('.html')}.{number}.html"
