"""Random papers, enough to fill several blocks and shards, searched both by the engine and by reading them all."""

import random

import pytest

from generator.search.tokens import stem
from tests.search.engine import full_matches, ids, paper, search

_chance = random.Random(3)
WORDS = ["the", "of", "to", "owl", "owls", "hunting", "hunt"]
WORDS += sorted({"".join(_chance.choices("bdgkvz", k=5)) + "o" for _ in range(1500)})
WEIGHTS = [1 / rank for rank in range(1, len(WORDS) + 1)]


def text(chance, length):
    return " ".join(chance.choices(WORDS, WEIGHTS, k=length))


PAPERS = [
    paper(
        f"p{n}",
        text(_chance, 6),
        text(_chance, _chance.choice([0, 30, 300])),
        code=n % 3 == 0,
        venue=_chance.choice(["A", "B", None]),
        year=_chance.choice([2020, 2021, None]),
        topics=tuple(_chance.sample(["X", "Y", "Z"], _chance.randrange(3))),
    )
    for n in range(700)
]
STEMS = {one.id: set(map(stem, f"{one.title.plain} {one.abstract.plain}".split())) for one in PAPERS}


@pytest.fixture(scope="module")
def page(engine_for):
    return engine_for(PAPERS)


def where(test):
    return {one.id for one in PAPERS if test(one)}


def having(word):
    return where(lambda one: stem(word) in STEMS[one.id])


def with_phrase(words, *fields):
    return where(lambda one: any(f" {words} " in f" {getattr(one, field).plain} " for field in fields))


def test_words_exclusions_and_alternatives(page):
    chance = random.Random(1)
    for _ in range(25):
        a, b, c = chance.sample(WORDS[3:40], 3)
        assert set(full_matches(page, f"{a} {b} OR {c} ")) == having(a) & (having(b) | having(c))
        assert set(ids(page, f"{a} -{b} ")) == having(a) - having(b)


def test_close_matches_have_some_words_and_follow_every_full_match(page):
    chance, close_seen = random.Random(4), 0
    for _ in range(25):
        *words, unwanted = chance.sample(WORDS[20:90], 4)
        answer = search(page, f"{' '.join(words)} -{unwanted} ", limit=1000)
        if answer["corrected"]:
            continue
        found, holders = [result["id"] for result in answer["results"]], list(map(having, words))
        full, close = found[: answer["fullMatches"]], set(found[answer["fullMatches"] :])
        assert set(full) == set.intersection(*holders) - having(unwanted)
        assert close <= set.union(*holders) - having(unwanted) - set(full)
        close_seen += len(close)
    assert close_seen > 50


def test_phrases(page):
    chance = random.Random(2)
    for source in chance.sample(PAPERS, 40):
        words = (source.abstract or source.title).plain.split()
        at = chance.randrange(len(words) - 1)
        phrase = " ".join(words[at : at + chance.randint(1, 4)])
        assert set(ids(page, f'"{phrase}"')) == with_phrase(phrase, "title", "abstract")
        assert set(ids(page, f'title:"{phrase}"')) == with_phrase(phrase, "title")


def test_prefixes(page):
    for prefix in ["bd", "zzk", "gvkb"]:
        expected = where(lambda one, prefix=prefix: any(word.startswith(prefix) for word in STEMS[one.id]))
        assert set(ids(page, prefix)) == expected != set()


def test_filters_combine(page):
    expected = where(lambda one: one.venue == "A" and one.year and one.links and {"X", "Y"} & set(one.topics))
    assert set(ids(page, "owl ", venue="A", year=[2020, 2021], topic=["X", "Y"], code=1)) == expected & having("owl")


def test_none_is_a_value_of_any_filter(page):
    assert set(ids(page, "", venue="(none)", year=["(none)", 2020])) == where(lambda p: not p.venue and p.year != 2021)
    assert set(ids(page, "", topic=["(none)", "X"])) == where(lambda one: not one.topics or "X" in one.topics)


def test_sorting(page):
    assert ids(page, "", sort="title") == [one.id for one in sorted(PAPERS, key=lambda one: (one.title.plain, one.id))]
    year_of = {one.id: one.year or 0 for one in PAPERS}
    years = [year_of[found] for found in ids(page, "owl", sort="year")]
    assert years == sorted(years, reverse=True)


def test_every_paper_is_found_by_id(page):
    found = page.evaluate(
        "async (ids) => [...(await getPapers(ids)).values()].map((paper) => paper.title)", list(STEMS)
    )
    assert found == [one.title.plain for one in PAPERS]
