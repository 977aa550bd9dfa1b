"""An entry's details under the names that every format uses."""

import re
from collections.abc import Sequence

from generator.model.addresses import NESTING
from generator.readers.entry import Fields
from generator.readers.formats.markdown_list import labels
from generator.readers.formats.markdown_list.bylines import OTHERS
from generator.readers.formats.markdown_list.details import Details
from generator.readers.formats.markdown_list.facts import Place
from generator.readers.formats.markdown_list.furniture import Target


def fields_of(details: Details, inherited: Sequence[Place], categories: Sequence[str]) -> Fields:
    places = [*details.places, *inherited]
    named = [place for place in details.places if place.venue] or [place for place in inherited if place.venue]
    venue = min(named, key=lambda place: (place.venue.lower().startswith("arxiv"), not place.is_sure), default=Place())
    dates = [place.date for place in (*[venue] * (venue in details.places), *places) if place.date]
    year = dates[0][:4] if dates else ""
    others = dict(details.others)
    topic = others.pop("topic", "")
    own = others.pop("categories", "" if categories else topic)
    paths = [NESTING.join(path) for path in (categories, (*categories, own) if own else ()) if path]
    fields: Fields = others | {
        "title": details.title,
        **byline_fields(details.authors),
        "abstract": re.sub(r"(?<![.!?。])\n\n", " ", "\n\n".join(details.abstract)),
        "note": _joined(details.notes),
        "venue": venue.venue,
        "year": year,
        "date": max((date for date in dates if len(date) > 4 and date.startswith(year)), key=len, default=""),
        "categories": paths,
        "in_prose": True,
        "links": [_link(target) for target in details.targets],
    }
    fields.setdefault("keywords", [*details.keywords, topic] if topic and topic != own else details.keywords)
    for name in ("status", "award", "arxiv", "doi"):
        fields.setdefault(name, next(filter(None, (getattr(place, name) for place in places)), ""))
    return {name: value for name, value in fields.items() if value}


def byline_fields(authors: list[str] | str) -> Fields:
    if isinstance(authors, list) and authors[-1:] == [OTHERS]:
        return {"authors": authors[:-1], "et_al_after": len(authors) - 1}
    return {"authors": authors}


def _joined(notes: Sequence[str]) -> str:
    """Separate remarks become sentences of one note."""
    ended = [note if re.search(r"[.!?。:]$", note) else f"{note}." for note in notes[:-1]]
    return " ".join([*ended, *notes[-1:]])


def _link(target: Target) -> tuple[str, object]:
    """A label is kept where it says more than the link's kind would."""
    if target.field in ("url", "links") and target.url.lower().endswith(".pdf"):
        return "pdf", target.url  # Also one that is kept on GitHub.
    label = target.label.strip()
    is_telling = (
        target.field == "other" or label.lower() == "demo" or (target.field == "links" and not labels.link_field(label))
    )
    if label and is_telling:
        return target.field, [{"url": target.url, "label": label.capitalize() if label.islower() else label}]
    return target.field, target.url
