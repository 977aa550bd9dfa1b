"""Paths: that of a category among the others, and that of every page from the site's root."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# A category is written as the path to it, such as "Vision > Tracking", so that two "Others" can differ.
NESTING = " > "

_SLUG_LENGTH = 60
# These would collide with an index page, or cannot be file names on Windows.
_RESERVED = re.compile(r"index|con|prn|aux|nul|com\d|lpt\d")


def names_in(category: str) -> list[str]:
    return category.split(NESTING)


def leaf_of(category: str) -> str:
    return category.rpartition(NESTING)[2]


def lineage(category: str) -> list[str]:
    """A category's outermost ancestor, and so on down to itself."""
    names = names_in(category)
    return [NESTING.join(names[:depth]) for depth in range(1, len(names) + 1)]


def categories_named(name: str, categories: Iterable[str]) -> list[str]:
    """The category with this whole path, or else all whose paths end so. The parents of `categories` count too."""
    paths = {path.casefold(): path for category in categories for path in lineage(category)}
    wanted = name.casefold()
    if wanted in paths:
        return [paths[wanted]]
    return [path for folded, path in paths.items() if folded.endswith(NESTING + wanted)]


@lru_cache(maxsize=8192)
def slug(name: str) -> str:
    """A file name that depends on this name alone. A hash keeps C, C++ and C# apart."""
    folded = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = re.sub(r"[^a-z0-9]+", "-", folded).strip("-")[:_SLUG_LENGTH].rstrip("-")
    if readable == name.lower().replace(" ", "-") and not _RESERVED.fullmatch(readable):
        return readable
    return f"{readable}-{hashlib.sha256(name.lower().encode()).hexdigest()[:6]}".lstrip("-")


def paper_path(paper_id: str) -> str:
    return f"papers/{paper_id}.html"


def venue_label(venue: str | None, year: int | None) -> str:
    return " ".join(str(part) for part in (venue, year) if part)


def venue_path(venue: str | None, year: int | None) -> str:
    return f"venues/{slug(venue_label(venue or 'Unknown venue', year))}.html"


def topic_path(name: str) -> str:
    return f"topics/{slug(name)}.html"


def category_path(category: str) -> str:
    """A category's address. Two hyphens join its names: no slug has those, so the address is never another's."""
    names = names_in(category)
    joined = "--".join(map(slug, names))
    if len(joined) > 2 * _SLUG_LENGTH:
        joined = slug(NESTING.join(reversed(names)))
    return f"categories/{joined}.html"


def session_path(session: str) -> str:
    return f"sessions/{slug(session)}.html"


def person_path(name: str) -> str:
    return f"people/{slug(name)}.html"


def page_path(first_page: str, number: int) -> str:
    """A listing's later page. No slug has a dot, so it cannot be another listing's first."""
    return first_page if number == 1 else f"{first_page.removesuffix('.html')}.{number}.html"
