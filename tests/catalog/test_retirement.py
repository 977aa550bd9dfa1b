import re

import pytest

from tests.catalog.library import ANN, BATS, BO, CY, OWLS, addresses, id_of, paper, prose

OTHERS = [paper(seed) for seed in range(10, 14)]
OLD = {"title": OWLS, "authors": [ANN], "venue": "ICLR", "year": 2024}
NEW = OLD | {"title": BATS}


def said(library):
    return [(problem.severity, str(problem)) for problem in library.retired]


def suggested(library):
    (problem,) = library.retired
    return re.search("`(.*)`", problem.message)[1]


def test_a_removal_is_noted_once(library):
    old = id_of(OWLS, library.build([OLD, *OTHERS]))
    library.project.published_ledger_file.write_text(library.ledger.text(), "utf-8")
    library.build(OTHERS)
    message = f"addresses.tsv: papers/{old}.html no longer has a page; its address is kept for the paper's return"
    assert said(library) == [("note", message)]
    library.build(OTHERS)
    assert said(library) == []


@pytest.mark.parametrize("saved", [True, False], ids=["after the build", "after --strict stopped it"])
def test_the_likeliest_successor_is_named_with_a_correction_that_works(library, saved):
    old = id_of(OWLS, library.build([OLD, *OTHERS[:2]]))
    new = id_of(BATS, library.build([*OTHERS, NEW], today="2032-02-02", save=saved))
    ((severity, message),) = said(library)
    assert severity == "warning"
    assert message.startswith(
        f"papers/a.jsonl:5: papers/{old}.html no longer has a page. If that paper is now '{BATS}'"
    )

    library.correct(f"merge:\n{suggested(library)}\n")
    for record in (NEW, NEW, NEW | {"abstract": prose(1)}):
        (found,) = (each for each in library.build([*OTHERS, record]) if each.title.plain == BATS)
        assert (found.id, found.former_ids) == ((new, (old,)) if saved else (old, ()))
        assert (found.added, library.problems, said(library)) == ("2031-01-01", [], [])
    library.correct("")
    assert addresses(library.build([*OTHERS, NEW]))[old] == BATS


@pytest.mark.parametrize("authors", [[ANN, BO], [ANN, BO, CY]])
def test_the_same_teams_other_paper_is_only_named_as_a_successor(library, authors):
    old = id_of(OWLS, library.build([OLD | {"authors": [ANN, BO]}, *OTHERS]))
    assert old not in addresses(library.build([NEW | {"authors": authors}, *OTHERS]))
    ((severity, message),) = said(library)
    assert severity == "warning" and f"If that paper is now '{BATS}'" in message


def test_a_title_with_a_word_replaced_is_only_named_as_a_successor(library):
    old = id_of(OWLS, library.build([OLD, *OTHERS]))
    title = OWLS.replace("Owls", "Swallows")
    assert old not in addresses(library.build([OLD | {"title": title}, *OTHERS]))
    ((severity, message),) = said(library)
    assert severity == "warning" and f"If that paper is now '{title}'" in message


def test_separate_turns_the_warning_into_a_note(library):
    old = id_of(OWLS, library.build([OLD]))
    library.build([NEW], save=False)
    library.correct(f"separate:\n{suggested(library)}\n")
    for severities in (["note"], []):
        assert old not in addresses(library.build([NEW]))
        assert ([severity for severity, _ in said(library)], library.problems) == (severities, [])


def test_redirects_to_a_retired_address_go_with_it_to_its_successor(library):
    bare = {"abstract": prose(1)}
    before = addresses(library.build([bare, OLD]))
    library.build([bare, OLD | bare])
    library.build([{"title": BATS}])
    library.correct(f"merge:\n{suggested(library)}\n")
    assert before.keys() < addresses(library.build([{"title": BATS}])).keys()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([{"title": OWLS}], [{"title": BATS}]),
        ([OLD | {"title": f"{OWLS} Faster"}, OLD], [OLD]),
        ([OLD | {"abstract": prose(1)}], [NEW | {"abstract": prose(2)}, paper(3)]),
    ],
    ids=["the only newcomer", "a repeat that stays", "the author's next paper"],
)
def test_a_slight_chance_is_only_noted(library, before, after):
    old = id_of(before[0]["title"], library.build(before + OTHERS))
    library.build(after + OTHERS)
    assert [severity for severity, _ in said(library)] == ["note"]
    library.correct(f"merge:\n{suggested(library)}\n")
    assert addresses(library.build(after + OTHERS))[old] == after[0]["title"]


def test_a_correction_that_names_only_retired_addresses_is_reported(library):
    library.correct(f"merge:\n- [{', '.join(addresses(library.build([OLD, NEW])))}]\n")
    library.build(OTHERS)
    assert ["no paper matches" in problem for problem in library.problems] == [True, True]


def test_a_list_that_is_replaced_whole_gets_a_few_notes_and_no_warning(library):
    library.build([paper(seed, abstract=None, authors=[ANN]) for seed in range(100, 150)])
    library.build([paper(seed, abstract=None, authors=[ANN]) for seed in range(200, 250)])
    assert [severity for severity, _ in said(library)] == ["note"] * 21
    assert "30 more addresses" in said(library)[-1][1]
