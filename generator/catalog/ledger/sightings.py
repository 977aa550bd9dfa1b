"""One of today's papers, with what the ledger may once have been told of it."""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from functools import cached_property
from string import ascii_lowercase

from generator.catalog.ledger.fingerprints import ABSTRACT, AUTHORS, TITLE, Fingerprint, text_key, word_hashes
from generator.catalog.merging import comparable
from generator.catalog.merging.publication import own_pages
from generator.model.paper import Paper, Record

_LONGEST_RESPELT = 200  # Letters.
_TITLE_BREAK = re.compile(r"[:?.(\[–—]| - ")
# A number of two digits or more, other than a year, that counts the word after it.
_COUNT = re.compile(r"(?<![\w.-])(?!(?:19|20)\d\d\b)\d[\d,.]+(?:%|[ -](?=[^\W\d]))")
_ORDINAL_WORDS = comparable.ORDINALS[2].split()
_ORDINAL = re.compile(rf"\b(?:(\d+)(?:st|nd|rd|th)|{'|'.join(_ORDINAL_WORDS)})\b", re.I)


class Sighting:
    def __init__(self, short_id: str, packed: str, paper: Paper | Callable[[], Paper]) -> None:
        """Few papers are ever looked at, so the paper may be given as a way to make it."""
        self.short_id, self.packed, self._paper = short_id, packed, paper

    @cached_property
    def paper(self) -> Paper:
        return self._paper if isinstance(self._paper, Paper) else self._paper()

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return Fingerprint.unpack(self.packed)

    @cached_property
    def title(self) -> str:
        return self.paper.records[0].title.readable()

    @cached_property
    def misspellings(self) -> set[str]:
        """The keys of the titles that are one slip away."""
        spelling = comparable.letters(self.title)
        return {text_key(TITLE, slip) for slip in _slips(spelling)} if len(spelling) <= _LONGEST_RESPELT else set()

    @cached_property
    def title_parts(self) -> set[str]:
        """The keys of the title without its subtitle, and of the subtitle."""
        cuts = _TITLE_BREAK.finditer(self.title)
        return _keys(part for cut in cuts for part in (self.title[: cut.start()], self.title[cut.end() :]))

    @cached_property
    def other_editions(self) -> set[str]:
        """The keys of the title with a neighbouring ordinal: the Second Owl Census has the First."""
        if not (found := _ORDINAL.search(self.title)):
            return set()
        numbers = range(max(1, int(found[1][:4]) - 5), int(found[1][:4]) + 6) if found[1] else range(1, 13)
        others = [*_ORDINAL_WORDS, *(f"{number}{ending}" for number in numbers for ending in ("st", "nd", "rd", "th"))]
        return _keys(self.title[: found.start()] + other + self.title[found.end() :] for other in others)

    @property
    def is_numbered(self) -> bool:
        """Whether a number in its title places it in a series, and does not count something."""
        return bool(comparable.numbering(_COUNT.sub(" ", self.title)))

    def record_titled(self, keys: Set[str]) -> Record | None:
        """Of a merged paper's records, the first whose title is among the keys."""
        records = self.paper.records if len(self.paper.records) > 1 else ()
        titles = ((record, comparable.letters(record.title.readable())) for record in records)
        return next((record for record, title in titles if text_key(TITLE, title) in keys), None)

    @cached_property
    def first_names(self) -> frozenset[str]:
        names = (comparable.words(name.western) for name in self.paper.authors[:AUTHORS])
        return frozenset(word_hashes(name[0] for name in names if name))

    @property
    def own_pages(self) -> set[str]:
        return {url for record in self.paper.records for url in own_pages(record)}

    @cached_property
    def abstracts(self) -> dict[str, str]:
        """Those of its records, by key."""
        texts = (record.abstract.readable() for record in self.paper.records if record.abstract)
        return {text_key(ABSTRACT, comparable.letters(text)): text for text in texts}


def _keys(titles: Iterable[str]) -> set[str]:
    return {text_key(TITLE, comparable.letters(title)) for title in titles if title}


def _slips(text: bytes) -> Iterator[bytes]:
    for at in range(len(text) + 1):
        head, tail = text[:at], text[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter.encode() + tail
            yield head + letter.encode() + tail[1:]
