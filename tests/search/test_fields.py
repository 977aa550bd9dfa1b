"""What the field table gives the browser: documents, filters, sorts and searched words."""

import random
from dataclasses import replace

import pytest

from generator.model.addresses import lineage
from generator.model.fields import FieldTable
from generator.model.link import Link
from generator.model.name import Name
from generator.model.options import own_fields
from generator.model.paper import BUILT_IN
from generator.runtime import Cache, Workers
from generator.text import RichText
from tests.search.engine import files_for, ids, paper, search

OWN = {
    "rating": "number",
    "seen": "date",
    "words": "choice",  # Also the name of one of the index's tables.
    "工具": {"type": "choice", "several": True},
    "constructor": "flag",
    "remark": "text",
}
TABLE = FieldTable([*BUILT_IN, *own_fields(OWN)])
CATEGORIES = ["Owls", "Owls > Barn", "Owls > Barn > Young", "Owls and Kin", "Bats > Barn"]
NAMES = (
    Name("Van Gool", "Luc", marks="*"),
    Name("Beethoven", "Ludwig", "van", "Jr."),
    Name("王", "小明", script="cjk"),
    Name("The Mock Team", is_group=True),
    Name("Lee", "Ann B."),
    Name("Uno"),
)


def random_paper(number, chance):
    year = chance.choice([2020, 2021, None])
    own = {
        "rating": chance.choice([None, -1, 0, 2.5, 9, 10]),
        "seen": chance.choice([None, "2019", "2019-02", "2019-11-05"]),
        "words": chance.choice([None, "Short", "Long\tone"]),
        "工具": tuple(chance.sample(["Net", "Lamp"], chance.randrange(3))),
        "constructor": chance.random() < 0.3,
    }
    return paper(
        f"p{number}",
        f"Study {number}",
        year=year,
        date=chance.choice([None, f"{year}-03", f"{year}-10-02"]) if year else None,
        categories=tuple(chance.sample(CATEGORIES, chance.randrange(3))),
        sessions=tuple(chance.sample(["Dawn", "Dusk"], chance.randrange(2))),
        selected=chance.random() < 0.2,
        fields={name: value for name, value in own.items() if value not in (None, ())},
    )


FULL = replace(
    paper(
        "full", "Whole", authors=NAMES, editors=NAMES[:1], keywords=("night Vision",), booktitle="Mock Proceedings",
        shown_keywords=("Night Vision",), award="Golden Feather", note=RichText.parse("A **splendid** read"),
        categories=("Moths > Hawkmoths",), sessions=("Midnight",), image="files/a.png", citation_key="lee20",
        cite_as="private", fields={"remark": "Borrowed binoculars", "rating": 0},
    ),
    links=(Link("files/talk.pdf", "other", "Slides"), Link("https://example.org", "code")),
)  # fmt: skip
PAPERS = [FULL, *(random_paper(number, random.Random(number)) for number in range(120))]


@pytest.fixture(scope="module")
def page(engine_for):
    return engine_for(PAPERS, fields=TABLE)


def test_a_paper_arrives_whole(page):
    found = page.evaluate("async () => (await getPapers(['full'])).get('full')")
    parts = ("family", "given", "particle", "suffix", "marks", "script", "isGroup")
    assert [Name(*map(name.get, parts)) for name in found["authors"]] == list(NAMES)
    assert [name["text"] for name in found["authors"]] == [name.text for name in NAMES]
    assert (found["keywords"], found["shownKeywords"]) == (["night Vision"], ["Night Vision"])
    assert found["links"][0] == {"url": "files/talk.pdf", "kind": "other", "label": "Slides"}
    assert (found["note"], found["noteHtml"]) == (FULL.note.plain, FULL.note.html())
    assert (found["booktitle"], found["citationKey"], found["journal"]) == ("Mock Proceedings", "lee20", None)
    assert "private" not in found.values()
    unknown = {"seen": None, "words": None, "工具": [], "constructor": False}
    assert found["fields"] == unknown | {"remark": "Borrowed binoculars", "rating": 0}


def test_public_results_keep_the_shape_of_the_first_release(page):
    [found] = search(page, "whole")["results"]
    promised = """id url score title titleHtml titleDerived abstract abstractHtml authors venue year status kind topics
        keywords links related formerIds doi arxiv volume issue pages publisher"""
    assert set(promised.split()) <= found.keys()
    assert "table" not in found
    assert (found["authors"], found["editors"]) == ([name.text for name in NAMES], ["Luc Van Gool"])
    assert found["keywords"] == ["Night Vision"]
    assert [link["url"] for link in found["links"]] == [
        page.url.replace("index.html", "files/talk.pdf"),
        "https://example.org",
    ]


def values_of(one):
    return {
        "category": {path for category in one.categories for path in lineage(category)},
        "session": set(one.sessions),
        "selected": {one.selected} - {False},
        "year": {one.year} - {None},
        "words": {one.fields.get("words")} - {None},
        "工具": set(one.fields.get("工具", ())),
        "constructor": {one.fields.get("constructor")} - {None, False},
    }


def test_filters_equal_reading_every_paper(page):
    chance = random.Random(1)
    known = {name: sorted(set().union(*(values_of(one)[name] for one in PAPERS))) for name in values_of(FULL)}
    for _ in range(60):
        names = chance.sample(list(known), chance.randint(1, 3))
        chosen = {name: chance.choices(known[name], k=chance.randint(1, 2)) for name in names}
        expected = {one.id for one in PAPERS if all(values_of(one)[name] & set(chosen[name]) for name in names)}
        assert set(ids(page, "", **chosen)) == expected, chosen
    assert ids(page, "", category="Barn") == []


@pytest.mark.parametrize("name", ["rating", "seen", "date"])
def test_a_sort_puts_the_highest_first_and_papers_without_a_value_last(page, name):
    value = {one.id: TABLE[name].of(one) for one in PAPERS}
    if name == "date":
        value = {one.id: one.date or (one.year and str(one.year)) for one in PAPERS}
    known = sorted((each for each in value.values() if each is not None), reverse=True)
    assert [value[each] for each in ids(page, "", sort=name)] == known + [None] * (len(PAPERS) - len(known))


def test_only_the_words_of_searched_fields_match(page):
    for query in ("moths", "hawkmoths", '"golden feather"', "splendid", "binoculars"):
        assert ids(page, query) == ["full"], query
    assert ids(page, "midnight") == ids(page, "proceedings") == []


def test_repaired_tex_reaches_citations_but_not_public_results(engine_for):
    page = engine_for([paper("tex", "Bounds", r"It takes $\mathcalO(n)$ steps.")])
    assert r"\mathcal" in page.evaluate("async () => (await getPapers(['tex'])).get('tex').abstractTex")
    assert "abstractTex" not in search(page, "")["results"][0]


def test_a_filter_that_no_paper_passes_is_not_ignored(engine_for):
    assert ids(engine_for([paper("a", "Owls")], synonyms=[]), "", selected=True) == []


def test_a_rebuild_follows_the_owners_declarations(tmp_path):
    workers = Workers(1, Cache(tmp_path))
    for declared in (OWN, OWN | {"remark": "link"}, {"remark": "text"}):
        table = FieldTable([*BUILT_IN, *own_fields(declared)])
        assert files_for([FULL], workers, fields=table) == files_for([FULL], fields=table)
