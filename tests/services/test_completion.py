"""`complete: true`, and whose values win."""

import json

import pytest

from tests.services.server import BOT_CHECK, Answer
from tests.services.stand_ins import article, preprint, prose

FIRST, SECOND = preprint(1), preprint(2)


@pytest.fixture
def owner(owner):
    owner.configure(complete=True)
    owner.arxiv.papers = [preprint(number) for number in range(1, 21)]
    owner.crossref.works = [article(1), article(2)]
    owner.has = lambda *records: owner.write("papers/own.jsonl", "".join(json.dumps(each) + "\n" for each in records))
    return owner


def test_gaps_are_filled_by_id_and_the_owners_values_stand(owner):
    owner.has(
        {"title": "Our Name", "venue": "OwlConf", "keywords": "ours", "url": "https://arxiv.org/abs/2401.00001"},
        {"title": article(1)["title"][0], "journal": "J. Inv. Owls", "doi": "10.5555/owl.1"},
    )
    owner.fetch()
    talk, published = owner.papers()
    assert (talk.title.plain, talk.venue, talk.keywords) == ("Our Name", "OwlConf", ("ours",))
    assert (talk.abstract.plain, len(talk.authors)) == (FIRST["abstract"], 2)
    assert (talk.year, talk.date, talk.kind) == (None, None, None)  # Those are the preprint's.
    assert (published.venue, published.journal, published.year, published.volume) == (*["J. Inv. Owls"] * 2, 2023, "12")
    owner.configure()
    assert not owner.papers()[0].abstract


def test_an_id_copied_from_another_paper_fills_nothing(owner):
    owner.has({"title": "Counting Bats by Radar", "authors": "Zed Myotis", "arxiv": "2401.00001"})
    owner.fetch()
    assert not owner.papers()[0].abstract
    assert f"own.jsonl:1: this paper's id is that of '{FIRST['title']}'" in owner.complaints()[0]


def test_papers_without_ids_are_found_by_title_or_abstract_in_few_requests(owner):
    revised = SECOND["abstract"].replace(SECOND["abstract"].split()[1], "$x$", 1)
    others = [{"abstract": preprint(number)["abstract"]} for number in range(3, 15)]
    owner.has({"title": FIRST["title"].upper()}, {"abstract": revised}, {"title": article(2)["title"][0]}, *others)
    assert "15 found, 0 not found" in owner.fetch()
    by_title, by_abstract, published, *rest = owner.papers()
    assert (by_title.arxiv, by_title.title.plain) == ("2401.00001", FIRST["title"].upper())
    assert (by_abstract.title.plain, by_abstract.abstract.plain) == (SECOND["title"], revised)
    assert (published.doi, bool(published.abstract)) == ("10.5555/owl.2", False)
    assert all(paper.title for paper in rest) and len(owner.server.asked) == 3
    saved = owner.saved()
    owner.fetch()
    assert not owner.server.asked and owner.saved() == saved


def test_a_crowded_result_is_asked_for_in_parts(owner):
    owner.arxiv.page_size = 1
    owner.has({"title": FIRST["title"]}, {"title": SECOND["title"]})
    assert "2 found" in owner.fetch()


@pytest.mark.parametrize(
    "record",
    [
        {"title": FIRST["title"], "authors": "Zed Myotis"},
        {"title": " ".join(FIRST["title"].split()[:5])},
        {"abstract": " ".join(FIRST["abstract"].split()[:8]) + ". " + prose("other", 7) + " Bats, though, fly." * 9},
        {"title": "Twins of One Title on Owls"},
        {"title": "Owls"},
    ],
)
def test_a_hit_is_accepted_only_on_evidence(owner, record):
    twins = [
        preprint(n, title="Twins of One Title on Owls", authors=[name]) for n, name in [(31, "A Bc"), (32, "D Ef")]
    ]
    owner.arxiv.papers += [*twins, preprint(33, title="Owls")]
    owner.has(record)
    assert "0 found, 1 not found" in owner.fetch()
    assert not owner.papers()[0].arxiv


def test_a_fruitless_search_is_repeated_after_three_months_and_a_failed_one_at_once(owner):
    owner.has({"title": "Counting Bats by Radar at Dusk"})
    owner.server.faults = [None, BOT_CHECK]
    owner.fetch(fails=True)
    asked = []
    for owner.today in ("2026-06-01", "2026-06-02", "2026-08-29", "2026-08-30"):
        owner.fetch()
        asked.append(len(owner.server.asked))
    assert asked == [2, 0, 0, 2]


def test_an_interrupted_search_keeps_what_it_found(owner):
    def interrupt(*progress):
        raise KeyboardInterrupt

    owner.has(*({"title": preprint(number)["title"]} for number in range(1, 11)))
    owner.progress = interrupt
    with pytest.raises(KeyboardInterrupt):
        owner.fetch()
    del owner.progress
    assert "2 found" in owner.fetch()
    assert all(paper.arxiv for paper in owner.papers())


def test_corrections_win_and_can_name_a_paper_by_the_title_that_was_found(owner):
    owner.has({"abstract": FIRST["abstract"]}, {"abstract": SECOND["abstract"]}, {"title": preprint(3)["title"]})
    owner.fetch()
    edits = [
        {"match": FIRST["title"], "hide": True},
        {"match": SECOND["title"], "set": {"title": "Put Right", "authors": None}},
        {"match": preprint(3)["title"], "set": {"arxiv": None}},
    ]
    owner.write("corrections.yml", json.dumps({"version": 1, "papers": edits}))
    assert not owner.complaints()
    assert [(paper.arxiv, paper.authors) for paper in owner.papers()] == [("2401.00002", ()), (None, ())]
    owner.fetch()
    assert not owner.complaints() and len(owner.papers()) == 2


def test_a_correction_can_replace_a_wrong_match(owner):
    owner.has({"abstract": FIRST["abstract"]})
    owner.fetch()
    owner.write("corrections.yml", json.dumps({"papers": [{"match": FIRST["title"], "set": {"arxiv": SECOND["id"]}}]}))
    owner.fetch()
    assert owner.papers()[0].title.plain == SECOND["title"]


def test_two_papers_that_turn_out_to_be_one_are_pointed_out(owner):
    owner.has({"title": FIRST["title"]}, {"abstract": FIRST["abstract"]})
    owner.fetch()
    assert len(owner.papers()) == 2
    assert sum("a 'merge' correction would join them" in each.message for each in owner.assembly().problems) == 1


def test_the_owner_comes_before_a_curator_and_both_before_a_service(owner):
    sheet = "title,authors,arxiv,category\nOUR NAME FOR IT,A. Strix,2401.00001,Theirs\n"
    owner.server.routes["sheet.csv"] = lambda asked: Answer(sheet)
    owner.configure({"arxiv": "cat:cs.SD"}, {"url": f"{owner.server.url}/sheet.csv"}, "papers")
    owner.has({"title": "Our name for it", "arxiv": "2401.00001", "category": "Ours"})
    owner.write("papers/ids.csv", "arxiv,venue\n2401.00001,OwlConf\n")
    owner.fetch()
    (paper,) = (paper for paper in owner.papers() if paper.arxiv == "2401.00001")
    assert (paper.title.plain, [name.text for name in paper.authors]) == ("Our name for it", ["A. Strix"])
    assert (paper.venue, paper.categories, paper.abstract.plain) == ("OwlConf", ("Ours", "Theirs"), FIRST["abstract"])
    assert len(paper.records) == 4
