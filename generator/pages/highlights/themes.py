"""A topic's sub-themes: phrases that its titles keep using, and other titles seldom do."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from generator.enrich.words.corpus import Corpus, corpus_of
from generator.model.collection import Catalog
from generator.model.paper import Paper
from generator.pages.highlights.title_phrases import Phrase, TitlePhrases, stems_of
from generator.runtime import Workers, digest
from generator.search.tokens import stem, tokenize

FEWEST_TITLES, MOST_THEMES = 4, 12
LEAST_LIFT = 4  # How many times commoner a phrase is in the topic's titles than in the others.
WHOLE_TOPIC = 0.3  # A phrase in more of its titles than this is another name for the topic.


class Theme(NamedTuple):
    name: str
    papers: int
    query: str  # Finds just those papers: a quoted phrase matches words as written, so it names each spelling.


def themes_by_topic(
    catalog: Catalog, topics: Mapping[str, Sequence[Paper]], workers: Workers
) -> dict[str, list[Theme]]:
    """A topic's themes are kept until its papers change, or any title does: they are measured against all titles."""
    numbers = {paper.id: number for number, paper in enumerate(catalog.papers)}
    members = [(topic, [numbers[paper.id] for paper in papers]) for topic, papers in topics.items()]
    titles = digest([paper.title.source for paper in catalog.papers])
    keys = [digest(titles, each) for each in members]
    finder = cache(lambda: _Finder([paper.title.readable() for paper in catalog.papers], corpus_of(catalog)))
    here = Workers(1, workers.cache)  # Most of the work is reading the titles, which each worker would repeat.
    found = here.cached_map("Finding themes", lambda each: finder().themes(*each), keys, members.__getitem__)
    return {topic: list(map(Theme._make, own)) for topic, own in zip(topics, found, strict=True)}


class _Finder:
    """Here a phrase or a title is its stems or words, each between spaces, so that `in` finds one in the other."""

    def __init__(self, titles: list[str], corpus: Corpus) -> None:
        self._phrases, runs = TitlePhrases(titles, corpus), corpus.runs(titles)
        self._stems, self._written = (list(map(_spaced, runs.divided(how).by_text())) for how in (stems_of, tokenize))

    def themes(self, topic: str, papers: list[int]) -> list[tuple[str, int, str]]:
        name = {*_stems(topic).split(), *map(stem, tokenize(topic))}
        shared = {_stems(each.name): each for each in self._phrases.shared_by(np.array(papers), FEWEST_TITLES)}
        phrases = {stems: each for stems, each in sorted(shared.items()) if not name.issuperset(stems.split())}
        merits = {stems: self._merit(each, len(papers)) for stems, each in phrases.items()}
        titles, written = [self._stems[paper] for paper in papers], [self._written[paper] for paper in papers]
        themes: dict[tuple[str, int, str], set[int]] = {}
        for part in sorted(filter(merits.get, merits), key=lambda stems: -merits[stems]):
            # "Chain" gives way to "Chain-of-Thought", if that is what most titles with it say.
            enough = 0.7 * len([title for title in titles if part in title])
            longer = [each for each in phrases if part in each and phrases[each].titles >= enough]
            phrase = phrases[max(longer, key=len, default=part)]
            spellings = sorted({_spaced(tokenize(spelling)) for spelling in phrase.spellings})
            users = {at for spelling in spellings for at, title in enumerate(written) if spelling in title}
            is_new = all(2 * len(users & other) < min(len(users), 3 * len(other)) for other in themes.values())
            if is_new and len(users) <= WHOLE_TOPIC * len(papers):
                query = " OR ".join(f'title:"{each.strip()}"' for each in spellings)
                themes[phrase.name[0].upper() + phrase.name[1:], len(users), query] = users
            if len(themes) == MOST_THEMES:
                break
        return sorted(themes, key=lambda theme: -theme[1])

    def _merit(self, phrase: Phrase, size: int) -> float:
        uses, total = phrase.titles, len(self._stems)
        lift = uses / size / ((phrase.titles_in_all - uses + 1) / (total - size + 1))
        if 2 * size > total:  # In a collection about one topic, there are no other titles to compare with.
            lift = max(lift, LEAST_LIFT)
        is_one_word = len(tokenize(phrase.name)) == 1
        is_name = phrase.endings >= (0.7 if is_one_word else 0.4) * uses
        return uses * log(lift) * (1 if is_one_word else 4) if is_name and lift >= LEAST_LIFT else 0


def _spaced(words: list[str]) -> str:
    return f" {' '.join(words)} "


def _stems(text: str) -> str:
    return _spaced([each for written in text.split() for each in stems_of(written)])
