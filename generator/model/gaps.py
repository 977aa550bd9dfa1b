"""Filling what a paper lacks from another account of it. No value that it has is changed."""

from collections.abc import Container

from generator.model.fields import FieldTable
from generator.model.link import unique_links
from generator.model.paper import Work


def has_gaps(work: Work) -> bool:
    """Whether it is worth asking a service about."""
    has_page = any(link.kind in ("paper", "pdf") for link in work.links)
    return not (work.title and work.abstract and work.authors and work.venue and work.year and has_page)


def fill_gaps(work: Work, other: Work, table: FieldTable, settled: Container[str] = ()) -> None:
    """The `settled` fields stay as they are, even if empty."""
    differing = {name for name in ("venue", "year") if _differ(getattr(work, name), getattr(other, name))}
    # A conference paper must not get its preprint's year. Under one DOI, two venues are two spellings.
    elsewhere = differing and not (work.doi and work.doi == other.doi and other.kind != "preprint")
    for field in table.given:
        if field.name in settled or not field.is_known(other):
            continue
        if field.merge == "publication" and (elsewhere or field.follows in differing or field.follows in settled):
            continue
        if not field.is_known(work):
            field.set(work, field.of(other))
        elif field.merge == "links":
            field.set(work, unique_links((*field.of(work), *field.of(other))))
        elif field.merge == "all" and field.name != "keywords":  # A service's subject codes would dilute those.
            field.set(work, tuple(dict.fromkeys((*field.of(work), *field.of(other)))))


def _differ(first: object, second: object) -> bool:
    return bool(first and second) and str(first).casefold() != str(second).casefold()
