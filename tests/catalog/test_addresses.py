import re

import pytest

from generator.catalog.ledger.ids import id_stem
from generator.catalog.merging.precedence import work_digest
from generator.model.paper import fill_gaps
from tests.catalog.library import ANN, BATS, BO, CY, DI, NOTICE, OWLS, Library, addresses, id_of, paper, prose, revised

OTHERS = [paper(seed) for seed in range(10, 14)]
FULL = {"title": OWLS, "authors": [ANN, BO], "abstract": prose(1), "venue": "ICLR", "year": 2024}
LISTED = FULL | {"abstract": None}
BARE = {"abstract": prose(1)}
SHORT = {"abstract": "Counting barn owls is hard."}
SOLO = LISTED | {"authors": [ANN]}
PAGE, HOME = {"url": "https://example.org/owl"}, {"url": "https://example.org/~lee/publications.html"}
SWALLOWS = OWLS.replace("Owls", "Swallows")
ELSEWHERE = {"title": BATS, "venue": "Hoot", "year": 2027}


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
    assert id_stem(title) == expected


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
    "retitled, with a short abstract": ({"title": OWLS} | SHORT, {"title": BATS} | SHORT),
    "retitled and edited": ({"title": OWLS} | BARE, {"title": BATS, "abstract": revised(1, 7)}),
    "retitled and much edited": (FULL, FULL | {"title": BATS, "abstract": revised(1, 4)}),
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
    "a count put right": (SOLO | {"title": "Counting 100 Owls"}, SOLO | {"title": "Counting 120 Owls"}),
    "a typo and the year": (SOLO | {"title": "Countng Owls"}, SOLO | {"title": "Counting Owls", "year": 2025}),
    "published with more words and authors": (
        LISTED | {"venue": "arXiv", "year": 2023},
        LISTED | {"title": f"{OWLS} with Cheap Microphones", "authors": [ANN, BO, CY]},
    ),
    "published and reworded": (
        SOLO | {"venue": "arXiv", "year": 2022},
        SOLO | {"title": "Counting Barn Owls by Ear", "doi": "10.5555/a"},
    ),
    "a venue put in the title": ({"title": OWLS}, {"title": f"{OWLS} (ICLR 2024)"}),
    "a venue taken from the title": ({"title": f"[ICLR 2024] {OWLS}"}, {"title": OWLS, "venue": "ICLR", "year": 2024}),
    "a subtitle taken away": ({"title": f"OwlNet: {OWLS}"}, {"title": "OwlNet"}),
    "a name given its subtitle": ({"title": "OwlNet"}, {"title": f"OwlNet: {OWLS}"}),
    "retitled, with only a link": ({"title": OWLS} | PAGE, {"title": BATS} | PAGE),
    "retitled, with an author and a key": (SOLO | {"key": "lee24"}, SOLO | {"title": BATS, "key": "lee24"}),
    "two words respelt": (
        LISTED | {"title": "Modelling the Colour of Barn Owl Eggs"},
        LISTED | {"title": "Modeling the Color of Barn Owl Eggs"},
    ),
    "a word respelt and one added": (
        LISTED | {"title": "Countng Barn Owls from Night Recordings"},
        LISTED | {"title": "Counting Barn Owls from Long Night Recordings"},
    ),
    "a word replaced, with its own link": (LISTED | PAGE, LISTED | PAGE | {"title": SWALLOWS}),
    "a word replaced, with its abstract": (FULL, FULL | {"title": SWALLOWS}),
    "a bare title filled in": ({"title": OWLS}, FULL | {"doi": "10.5555/a"}),
    "names and venue read better": (
        LISTED | {"authors": ["Lee Ann", "Dam Bo"], "venue": "Proc Hoot"},
        LISTED | {"authors": ["Ann Lee", "Bo Dam"]},
    ),
    "a short title's venue respelt": (SOLO | {"title": "Owls"}, SOLO | {"title": "Owls", "venue": "Int. Conf. Owls"}),
    "a stock title's venue respelt": (
        SOLO | {"title": "Overview", "venue": "OwlConf"},
        SOLO | {"title": "Overview", "venue": "Owl Conference"},
    ),
    "a preface given an editor": (
        {"title": "Preface", "year": 2020},
        {"title": "Preface", "year": 2020, "authors": [CY]},
    ),
}
DIFFERENT = {
    "another paper": (FULL, paper(2)),
    "the same team's next paper": (FULL, FULL | {"title": BATS, "abstract": prose(2)}),
    "the same team's other paper at the venue": (LISTED, LISTED | {"title": BATS}),
    "the same team's other paper on the subject": (
        LISTED | {"title": "Counting Owls at Night"},
        LISTED | {"title": "Counting Eels at Night"},
    ),
    "the same team's paper with one other word": (LISTED, LISTED | {"title": SWALLOWS}),
    "the same team's paper with two other words": (LISTED, LISTED | {"title": OWLS.replace("Barn Owls", "Reed Frogs")}),
    "a preface by no one, elsewhere": ({"title": "Preface", "venue": "Hoot"}, {"title": "Preface", "venue": "Squeak"}),
    "the same team elsewhere": (LISTED, LISTED | {"title": BATS, "year": 2025}),
    "a like title elsewhere": ({"title": OWLS, "year": 2024}, {"title": f"{OWLS} Faster", "year": 2025}),
    "the same title by others": (FULL, FULL | {"authors": [CY], "abstract": prose(2)}),
    "the next part": (LISTED | {"title": f"{OWLS}, Part I"}, LISTED | {"title": f"{OWLS}, Part II"}),
    "the next preface": (LISTED | {"title": "Preface"}, LISTED | {"title": "Preface", "year": 2025}),
    "a neighbour with its abstract": (FULL, FULL | {"title": BATS, "authors": [CY]}),
    "a reused key": ({"title": OWLS, "key": "lee2024"}, {"title": BATS, "key": "lee2024"}),
    "a home page": (SOLO | HOME, SOLO | HOME | {"title": BATS}),
    "one author at one venue": (SOLO, SOLO | {"title": BATS}),
    "a team's papers with links of their own": (LISTED | PAGE, LISTED | {"title": BATS, "url": f"{PAGE['url']}2"}),
    "a placeholder": (SOLO | {"abstract": "Coming soon."}, SOLO | {"title": BATS, "abstract": "Coming soon."}),
    "a publisher's notice": (SOLO | {"abstract": NOTICE}, SOLO | {"title": BATS, "abstract": NOTICE}),
    "a volume's DOI": (SOLO | {"doi": "10.5555/a"}, SOLO | {"title": BATS, "authors": [CY], "doi": "10.5555/a"}),
    "a pasted id": (LISTED | {"arxiv": "2301.00001"}, ELSEWHERE | {"authors": [ANN, CY], "arxiv": "2301.00001"}),
    "next year's, by its DOI": (SOLO | {"doi": "10.5555/a"}, SOLO | {"doi": "10.5555/b", "year": 2025}),
    "next year's, by its abstract": (FULL, FULL | {"abstract": prose(2), "year": 2025}),
    "next year's, by its title": (SOLO | PAGE | {"title": "Owls 2023"}, SOLO | PAGE | {"title": "Owls 2024"}),
    "the next edition": (LISTED | {"title": f"First {OWLS}"}, LISTED | {"title": f"Second {OWLS}"}),
    "the next version": (LISTED | {"title": "OwlNet 2 in Barns"}, LISTED | {"title": "OwlNet 3 in Barns"}),
    "a sequel": (LISTED, LISTED | {"title": f"{OWLS} II"}),
    "a look-alike next year": (LISTED, LISTED | {"title": OWLS.replace("Owls", "Swallows"), "year": 2025}),
    "a common title": (LISTED | {"title": "Owls"}, ELSEWHERE | {"title": "Owls", "authors": [ANN, DI]}),
    "two of its words": ({"title": f"{OWLS} in Kent"}, {"title": "Night Recordings"}),
    "its erratum": (FULL, FULL | {"title": f"Author Correction: {OWLS}"}),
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


@pytest.mark.parametrize(("old", "new"), DIFFERENT.values(), ids=DIFFERENT)
def test_nor_is_it_given_to_one_that_comes_later(library, old, new):
    assert not is_taken_over_later(library, old, new)


@pytest.mark.parametrize(
    "new",
    [
        LISTED | {"title": BATS},
        LISTED | {"year": 2025},
        LISTED | {"authors": [CY]},
        LISTED | {"title": f"{OWLS} Faster"},
    ],
)
def test_what_passes_for_an_edit_is_not_enough_in_a_later_build(library, new):
    assert not is_taken_over_later(library, LISTED | HOME, new | HOME)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (LISTED, FULL | {"doi": "10.5555/a"}),
        (BARE, FULL),
        (FULL, FULL | {"title": BATS}),
        (SOLO | {"venue": "arXiv", "year": 2023}, SOLO),
        ({"title": "OwlNet", "doi": "10.5555/a"}, {"title": f"OwlNet: {OWLS}", "doi": "10.5555/a"}),
    ],
)
def test_a_paper_that_returns_changed_gets_its_address_back(library, old, new):
    assert is_taken_over_later(library, old, new)


@pytest.mark.parametrize(
    ("path", "is_its_own"),
    [
        *((path, False) for path in ("2024/accepted", "Accepted-Papers.html", "iclr2024/", "2024", "schedule/day-2")),
        *((path, True) for path in ("2024/accepted/17", "papers/lee2024.pdf", "accepted.html#17")),
    ],
)
def test_a_link_carries_an_address_only_if_it_is_not_a_lists(library, path, is_its_own):
    old = LISTED | {"url": f"https://example.org/{path}"}
    (before,) = library.build([old])
    assert (before.id in addresses(library.build([old | {"title": BATS}]))) == is_its_own


def is_taken_over_later(library, old, new):
    before = only_new(library.build([old, *OTHERS]))
    library.build(OTHERS)
    return before.id in addresses(library.build([new, *OTHERS]))


@pytest.mark.parametrize("other", [{"authors": [CY]}, {"year": 2020}])
def test_a_merged_page_does_not_claim_an_address_by_one_records_title_and_the_rest_of_another(library, other):
    (before,) = library.build([LISTED])
    library.build(OTHERS)
    library.correct(f"merge:\n- [{OWLS}, {BATS}]\n")
    assert before.id not in addresses(library.build([LISTED | other, FULL | {"title": BATS}]))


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


@pytest.mark.parametrize("title", ["Preface", "Owls"])
def test_papers_of_one_short_title_follow_their_neighbours_when_the_venue_is_respelt(library, title):
    def ids(venue):
        records = [{"title": title, "year": 2020}, {"title": title, "year": 2024}]
        records += [paper(1, year=2020), paper(2, year=2024)]
        papers = library.build([record | {"venue": venue} for record in records])
        return {(each.title.plain, each.year): each.id for each in papers}

    assert ids("OwlConf") == ids("Owl Conference")


def test_an_editors_preface_elsewhere_is_another_while_its_venue_stays(library):
    preface, neighbour = SOLO | {"title": "Preface"}, paper(1, venue="ICLR", year=2024)
    before = id_of("Preface", library.build([preface, neighbour]))
    assert before not in addresses(library.build([preface | {"venue": "Hoot"}, neighbour]))


def test_papers_that_swap_titles_keep_their_addresses(library):
    first, second = OTHERS[:2]
    before = {each.abstract: each.id for each in library.build([first, second])}
    after = library.build([first | {"title": second["title"]}, second | {"title": first["title"]}])
    assert {each.abstract: each.id for each in after} == before


def test_merged_addresses_lead_straight_to_the_page_and_part_again(library):
    preprint, published = {"title": OWLS, "arxiv": "2301.00001"}, {"title": BATS, "doi": "10.5555/a", "venue": "ICLR"}
    parts = [BARE, preprint | {"authors": [ANN]}, published | {"authors": [ANN]}]
    before = addresses(library.build(parts))
    two = [BARE, parts[1] | BARE, parts[2]]
    assert len(library.build(two)) == 2
    (merged,) = library.build([*two[:2], parts[2] | {"arxiv": "2301.00001"}])
    assert addresses([merged]) == dict.fromkeys(before, BATS)
    assert before[merged.id] == BATS
    assert addresses(library.build(parts)) == before


def test_a_redirect_outlives_its_record_and_returns_with_its_target(library):
    before = addresses(library.build([BARE, LISTED]))
    library.build([BARE, FULL])
    library.build([FULL | {"abstract": prose(2)}])
    library.build(OTHERS)
    assert addresses(library.build([LISTED])) == dict.fromkeys(before, OWLS)


@pytest.mark.parametrize("sparse", [BARE, {"title": OWLS}])
def test_an_address_stays_when_gaps_are_filled_and_when_the_source_catches_up(library, sparse):
    before = only_new(library.build([sparse, *OTHERS]))
    whole = FULL | {"doi": "10.5555/a"}
    (found,) = library.assemble([whole]).papers
    (filled,) = library.assemble([sparse]).papers
    fill_gaps(filled, found, library.project.fields)
    filled.digest = work_digest(filled)
    library.ledger.assign([filled], "2032-02-02", library.workers)
    assert (filled.id, filled.doi, filled.title.plain) == (before.id, "10.5555/a", OWLS)
    library.project.ledger_file.write_text(library.ledger.text(), "utf-8")
    assert only_new(library.build([whole, *OTHERS])).id == before.id


def test_after_an_edited_abstract_the_ledger_is_a_fresh_builds(library, tmp_path):
    library.build([FULL, *OTHERS])
    edited = [FULL | {"abstract": prose(1) + " We also study bats."}, *OTHERS]
    library.build(edited)
    fresh = Library(tmp_path / "fresh")
    fresh.build(edited[::-1])
    assert library.ledger.text() == fresh.ledger.text()
