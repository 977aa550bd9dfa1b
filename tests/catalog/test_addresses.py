import random
import re

import pytest

from generator.catalog.ledger.ids import slug
from tests.catalog.library import ANN, BATS, BO, CY, OWLS, Library, addresses, id_of, paper, prose, revised

OTHERS = [paper(seed) for seed in range(10, 14)]
FULL = {"title": OWLS, "authors": [ANN, BO], "abstract": prose(1), "venue": "ICLR", "year": 2024}
LISTED = FULL | {"abstract": None}
BARE = {"abstract": prose(1)}


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("OwlNet: Counting Birds", "owlnet"),
        ("On the Counting of Barn Owls", "counting-barn"),
        ("Ring-A-Bird! Who’s There?", "ring-a-bird-whos"),
        ("Søren’s Würst", "sorens-wurst"),
        ("Pneumonoultramicroscopic Owls", "pneumonoultramic"),
        ("To Be or Not", "to-be-or-not"),
        ("猫头鹰: Owls", "owls"),
        ("猫头鹰", "paper"),
    ],
)
def test_slugs(title, expected):
    assert slug(title) == expected


def test_a_fresh_id_depends_on_the_title_alone(library):
    ids = {library.build([record], save=False)[0].id for record in (FULL, LISTED, {"title": OWLS.upper() + "."})}
    assert len(ids) == 1
    assert re.fullmatch("counting-barn-[a-z2-7]{6}", ids.pop())


def test_papers_of_one_title_get_longer_ids_that_ignore_their_abstracts(library):
    def ids(seed):
        records = [{"title": "Preface", "year": year, "abstract": prose(year + seed)} for year in range(2020, 2029)]
        return {each.year: each.id for each in library.build(records, save=False)}

    assert len(set(ids(0).values())) == 9
    assert ids(0) == ids(100)


SAME = {
    "retitled": (FULL, FULL | {"title": BATS}),
    "retitled, with a short abstract": ({"title": OWLS, "abstract": "Hoot."}, {"title": BATS, "abstract": "Hoot."}),
    "retitled and edited": ({"title": OWLS} | BARE, {"title": BATS, "abstract": revised(1, 7)}),
    "retitled and much edited": (FULL, FULL | {"title": BATS, "abstract": revised(1, 4)}),
    "retitled, with only authors": (LISTED, LISTED | {"title": BATS}),
    "retitled, with only a DOI": ({"title": OWLS, "doi": "10.5555/a"}, {"title": BATS, "doi": "10.5555/a"}),
    "a typo in a lone title": ({"title": OWLS.replace("Night", "Nihgt")}, {"title": OWLS}),
    "a subtitle on a lone title": ({"title": "Barn Owls"}, {"title": "Barn Owls: A Long Study in Three Counties"}),
    "a new abstract": ({"title": OWLS} | BARE, {"title": OWLS, "abstract": prose(2)}),
    "a bare abstract edited": (BARE, {"abstract": revised(1, 7)}),
    "a bare abstract given a title": (BARE, FULL),
    "a title taken away": (FULL, BARE),
    "published": (FULL | {"venue": "arXiv", "year": 2023, "authors": [ANN]}, FULL | {"doi": "10.5555/a"}),
    "published under a like title": (LISTED, LISTED | {"title": f"{OWLS} Faster", "year": 2025}),
    "authors put right": (LISTED, LISTED | {"authors": [CY]}),
    "a DOI put right": (LISTED | {"doi": "10.5555/a"}, LISTED | {"doi": "10.5555/b"}),
    "a preface given an editor": (
        {"title": "Preface", "year": 2020},
        {"title": "Preface", "year": 2020, "authors": [CY]},
    ),
}
DIFFERENT = {
    "another paper": (FULL, paper(2)),
    "the same team's next paper": (FULL, FULL | {"title": BATS, "abstract": prose(2)}),
    "the same team elsewhere": (LISTED, LISTED | {"title": BATS, "year": 2025}),
    "a like title elsewhere": ({"title": OWLS, "year": 2024}, {"title": f"{OWLS} Faster", "year": 2025}),
    "the same title by others": (FULL, FULL | {"authors": [CY], "abstract": prose(2)}),
    "the next part": (LISTED | {"title": f"{OWLS}, Part I"}, LISTED | {"title": f"{OWLS}, Part II"}),
    "the next preface": (LISTED | {"title": "Preface"}, LISTED | {"title": "Preface", "year": 2025}),
    "a neighbour with its abstract": (FULL, FULL | {"title": BATS, "authors": [CY]}),
    "a reused key": ({"title": OWLS, "id": "lee2024"}, {"title": BATS, "id": "lee2024"}),
    "another bare abstract": (BARE, {"abstract": prose(2)}),
}


def only_new(papers):
    (found,) = (each for each in papers if each.title.plain not in {other["title"] for other in OTHERS})
    return found


@pytest.mark.parametrize(("old", "new"), SAME.values(), ids=SAME)
def test_an_address_follows_its_paper(library, old, new):
    before = only_new(library.build([old, *OTHERS[:3]]))
    after = only_new(library.build([*OTHERS[1:], new], today="2032-02-02"))
    assert (after.id, after.added, after.former_ids) == (before.id, "2031-01-01", ())


@pytest.mark.parametrize(("old", "new"), DIFFERENT.values(), ids=DIFFERENT)
def test_an_address_is_never_given_to_another_paper_and_comes_back_with_its_own(library, old, new):
    before = only_new(library.build([old, *OTHERS]))
    replaced = library.build([new, *OTHERS], today="2032-02-02")
    assert before.id not in addresses(replaced)
    assert only_new(replaced).added == "2032-02-02"
    returned = only_new(library.build([old, *OTHERS], today="2033-03-03"))
    assert (returned.id, returned.added, returned.former_ids) == (before.id, "2031-01-01", ())


def test_a_removed_paper_is_not_redirected_to_its_edited_twin(library):
    twins = [LISTED, LISTED | {"year": 2020}]
    kept = next(each for each in library.build(twins) if each.year == 2020)
    assert list(addresses(library.build([twins[1] | {"abstract": prose(1)}]))) == [kept.id]


@pytest.mark.parametrize("shared", [{"abstract": prose(1)}, {"doi": "10.5555/volume"}, {"authors": [ANN]}])
def test_what_many_papers_share_carries_no_address(library, shared):
    records = [{"title": other["title"]} | shared for other in OTHERS]
    removed = id_of(records[0]["title"], library.build(records[:3]))
    assert removed not in addresses(library.build(records[1:]))


def test_where_a_whole_list_is_replaced_the_same_authors_prove_nothing(library):
    before = addresses(library.build([LISTED, *map(paper, range(100, 125))]))
    assert not before.keys() & addresses(library.build([LISTED | {"title": BATS}, *map(paper, range(200, 225))]))


def test_papers_that_swap_titles_keep_their_addresses(library):
    first, second = OTHERS[:2]
    before = {each.abstract: each.id for each in library.build([first, second])}
    after = library.build([first | {"title": second["title"]}, second | {"title": first["title"]}])
    assert {each.abstract: each.id for each in after} == before


def test_merged_addresses_lead_straight_to_the_page_and_part_again(library):
    parts = [BARE, {"title": OWLS, "arxiv": "2301.00001"}, {"title": BATS, "doi": "10.5555/a", "venue": "ICLR"}]
    before = addresses(library.build(parts))
    two = [BARE, parts[1] | BARE, parts[2]]
    assert len(library.build(two)) == 2
    (merged,) = library.build([*two[:2], parts[2] | {"arxiv": "2301.00001"}])
    assert addresses([merged]) == dict.fromkeys(before, BATS)
    assert before[merged.id] == BATS
    assert library.ledger.text().count(f"\t{merged.id}\t") == 2
    assert addresses(library.build(parts)) == before


def test_a_redirect_outlives_its_record_and_returns_with_its_target(library):
    before = addresses(library.build([BARE, LISTED]))
    library.build([BARE, FULL])
    library.build([FULL | {"abstract": prose(2)}])
    library.build(OTHERS)
    assert addresses(library.build([LISTED])) == dict.fromkeys(before, OWLS)


def test_after_an_edited_abstract_the_ledger_is_a_fresh_builds(library, tmp_path):
    library.build([FULL, *OTHERS])
    edited = [FULL | {"abstract": prose(1) + " We also study bats."}, *OTHERS]
    library.build(edited)
    fresh = Library(tmp_path / "fresh")
    fresh.build(edited[::-1])
    assert library.ledger.text() == fresh.ledger.text()


@pytest.mark.parametrize("seed", range(6))
def test_through_any_history_each_address_leads_to_its_own_paper(library, seed):
    """A paper's keyword is its true identity, which the ledger never looks at."""
    chance = random.Random(seed)
    truth = {f"k{n}": paper(n, keywords=[f"k{n}"]) for n in range(12)}
    published = {}
    for step in range(8):
        shown = chance.sample(sorted(truth), 9)
        records = []
        for key in shown:
            change = chance.choice([{}, {"title": paper(f"{key} {step}")["title"]}, {"year": 2000 + step}])
            truth[key] |= change
            truth[key]["abstract"] += chance.choice(["", f" Note {step}."])
            records += [truth[key]] + [{"abstract": truth[key]["abstract"]}] * chance.randint(0, 1)
        leads_to = {key: each.keywords[0] for each in library.build(records) for key in (each.id, *each.former_ids)}
        assert {key: owner for key, owner in published.items() if owner in shown}.items() <= leads_to.items()
        assert all(published.setdefault(key, owner) == owner for key, owner in leads_to.items())
    assert len(published) == len(set(published.values()))
