"""The texts of a paper that a query is matched against. A passage is a text that a phrase can run through."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.model.addresses import venue_label
from generator.model.fields import CODECS, Field
from generator.model.paper import Paper
from generator.search.tokens import tokenize
from generator.text import RichText

# The kinds of passage. segments.py gives each its weight.
ABSTRACT, TITLE, TEX_TITLE, AUTHOR, LABEL, TOPIC, VENUE, TEXT = range(8)

_KIND_BY_NAME = {"authors": AUTHOR, "topics": TOPIC}
_KIND_BY_TYPE = {"choice": LABEL, "choices": LABEL}
_PLACED = ("title", "abstract", "venue", "year")  # These are always searched, each in a way of its own.


class Searched(NamedTuple):
    """One paper, as a worker gets it."""

    title: RichText
    abstract: RichText
    others: list[tuple[int, str]]  # Each passage's kind and text.


def searched(fields: Sequence[Field], papers: Sequence[Paper]) -> list[Searched]:
    kinds = [
        (field, _KIND_BY_NAME.get(field.name, _KIND_BY_TYPE.get(field.type, TEXT)))
        for field in fields
        if field.name not in _PLACED
    ]

    def others(paper: Paper) -> list[tuple[int, str]]:
        found = [(kind, text) for field, kind in kinds if field.is_known(paper) for text in _texts(field, paper)]
        return [*found, (VENUE, venue_label(paper.venue, paper.year))]

    return [Searched(paper.title, paper.abstract, others(paper)) for paper in papers]


def _texts(field: Field, paper: Paper) -> Sequence[str]:
    if field.type == "rich":
        return [field.of(paper).readable()]
    value = field.as_json(paper)
    return list(map(str, value)) if CODECS[field.type].empty == () else [str(value)]


def passages(paper: Searched) -> list[tuple[int, str]]:
    """They begin with the abstract, even an empty one."""
    plain, readable = paper.title.plain, paper.title.readable()
    # So that a title pasted from BibTeX is found.
    with_tex = [(TEX_TITLE, plain)] if plain != readable and tokenize(plain) != tokenize(readable) else []
    return [(ABSTRACT, paper.abstract.readable()), (TITLE, readable), *with_tex, *paper.others]
