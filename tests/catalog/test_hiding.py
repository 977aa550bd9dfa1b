"""Hidden and removed papers stay off the site, and have their addresses when they return. All are invented."""

import json
import shutil

import pytest

from generator import pipeline
from generator.model.options import parse_options
from generator.model.project import Project
from generator.pages.locale.files import english
from generator.pages.outputs import SiteIdentity
from generator.runtime import Workers
from tests.catalog.library import ANN, BATS, BO, CY, OWLS, addresses, id_of, paper
from tests.support import exported, paperindex, write_config, write_records

OWL = paper(1, title=OWLS, authors=[ANN])
BAT = paper(2, title=BATS, authors=[BO, CY], doi="10.5555/bats")
EDITS = [BAT | {"title": "Roosts"}, BAT | {"title": "Roosts", "doi": "10.5555/roosts"}]
EDITS += [EDITS[-1] | {"title": "Where They Sleep"}]


def hide(library, name, **more):
    library.correct(json.dumps({"papers": [{"match": name, "hide": True} | more]}))


def deploy(library, records, only_ci=True, **options):
    """Build as CI does, which keeps nothing but the site's copy of the ledger."""
    papers = library.build(records, save=not only_ci, **options)
    assert library.errors == []
    if only_ci:
        library.project.published_ledger_file.write_text(library.ledger.text(), "utf-8")
    return papers


@pytest.mark.parametrize("only_ci", [True, False], ids=["only CI", "committed"])
@pytest.mark.parametrize("was_published", [True, False], ids=["once published", "never published"])
@pytest.mark.parametrize("named_by", ["id", "title", "doi"])
def test_a_hidden_paper_is_followed_through_edits(library, named_by, was_published, only_ci):
    first_id = id_of(BATS, library.build([BAT], save=False))
    if was_published:
        deploy(library, [OWL, BAT], only_ci)
    hide(library, (BAT | {"id": first_id})[named_by])
    for record in (BAT, *EDITS):
        assert list(addresses(deploy(library, [OWL, record], only_ci)).values()) == [OWLS]
        assert (library.problems, library.retired) == ([], [])
        assert first_id.rpartition("-")[0] not in library.ledger.text()

    library.correct("")
    (shown,) = (each for each in deploy(library, [OWL, EDITS[-1]], only_ci, today="2032-02-02") if each.doi)
    if was_published:
        assert (shown.id, shown.former_ids, shown.added) == (first_id, (), "2031-01-01")
    else:
        assert (shown.id.rpartition("-")[0], shown.former_ids, shown.added) == ("where-they-sleep", (), "2032-02-02")
    assert len(library.ledger.text().splitlines()) == 3 + 2


def test_a_removed_paper_is_not_named_and_returns_under_its_address(library):
    before = addresses(deploy(library, [BAT, {"abstract": OWL["abstract"]}, OWL | {"abstract": None}]))
    deploy(library, [EDITS[0], OWL])
    deploy(library, [paper(3)])
    assert not any(key.rpartition("-")[0] in library.ledger.text() for key in before)
    assert addresses(deploy(library, [EDITS[0], OWL])).keys() == before.keys()


def test_a_record_that_an_edit_parts_from_a_hidden_paper_stays_hidden(library):
    listed = {"title": BATS, "authors": [BO, CY]}
    hide(library, BATS)
    deploy(library, [OWL, BAT, listed])
    for _ in range(2):
        papers = deploy(library, [OWL, BAT, listed | {"title": f"{BATS} in Kent"}])
        assert list(addresses(papers).values()) == [OWLS]


def test_an_entry_for_many_papers_keeps_an_edited_one_hidden_until_it_is_shown(library):
    many = {"match": {"year": 2020}, "all": True, "hide": True}
    library.correct(json.dumps({"papers": [many]}))
    deploy(library, [OWL | {"year": 2020}, BAT | {"year": 2020}])
    records = [OWL | {"year": 2021}, BAT | {"year": 2020}]
    assert deploy(library, records) == []
    library.correct(json.dumps({"papers": [many, {"match": OWLS, "hide": False}]}))
    assert list(addresses(deploy(library, records)).values()) == [OWLS]


def test_a_hidden_paper_is_never_suggested_as_a_successor(library):
    deploy(library, [{"title": OWLS}])
    hide(library, BATS)
    deploy(library, [BAT])
    (note,) = library.retired
    assert BATS not in note.message


@pytest.mark.parametrize("change", ["hide: true", "set: {note: }", "remove_links: https://example.org/draft"])
def test_an_entry_that_withholds_something_must_find_its_paper(library, change):
    library.correct(f"papers:\n- match: {BATS[:-2]}\n  {change}\n- match: Preface\n  {change}\n")
    library.assemble([BAT, {"title": "Preface", "year": 2020}, {"title": "Preface", "year": 2021}])
    missing, unclear = library.errors
    assert missing.startswith(f"corrections.yml:2: no paper matches '{BATS[:-2]}'")
    assert missing.endswith(f"or delete the entry if the paper has left them; did you mean '{BATS}'?")
    assert unclear.startswith("corrections.yml:4: 'Preface' matches 2 papers")


def test_a_hidden_paper_that_is_edited_beyond_recognition_stops_the_build(library):
    hide(library, id_of(BATS, deploy(library, [{"title": BATS}])))
    deploy(library, [{"title": BATS}])
    library.assemble([{"title": "Where They Sleep"}])
    assert ["no paper matches" in error for error in library.errors] == [True]


@pytest.mark.parametrize("named_by", ["id", "title"])
def test_so_does_one_with_a_word_of_its_title_replaced(library, named_by):
    listed = {"title": BATS, "authors": [BO, CY]}
    hide(library, {"id": id_of(BATS, deploy(library, [listed])), "title": BATS}[named_by])
    deploy(library, [listed])
    library.assemble([listed | {"title": BATS.replace("Bridges", "Viaducts")}])
    assert ["no paper matches" in error for error in library.errors] == [True]


def programme(root, records, rows):
    """The site's events and the problems about them. Each row is a key, a title, a session and a description."""
    write_records(root, records)
    lines = [f"2031-05-13,{9 + at}:00,{9 + at}:30,{row}" for at, row in enumerate(rows)]
    (root / "programme.csv").write_text("\n".join(["Date,Start,End,ID,Title,Session,Description", *lines]), "utf-8")
    options = {
        "sources": ["papers"],
        "ledger": "addresses.tsv",
        "programme": {"path": "programme.csv", "time_zone": "UTC"},
    }
    project = Project(root, parse_options(options))
    assembly = pipeline.take_in(project, Workers())
    site = pipeline.plan_site(assembly, project, SiteIdentity("Owls", "", english()), root / "site_src", Workers())
    project.ledger_file.write_text(site.plan.ledger, "utf-8")
    slots = site.plan.catalog.programme.slots
    return [slot.event for slot in slots], [each.severity for each in site.problems if each.file == "programme.csv"]


TALKS = [OWL | {"key": "p1", "session": "Hearing"}, BAT | {"key": "p2", "session": "Hearing"}]


@pytest.mark.parametrize(
    "row",
    [
        f",{BATS},,",
        f",{BATS.upper()}!,Hearing,",
        f",Talk: {BATS} (Cy Roe),,",
        f",{BATS.replace('Roosts', 'Rosts')},,",
        ",A Map of Bat Roosts,,",
        "P2,An Earlier Title,,",
        ",p2,,",
    ],
)
def test_a_hidden_paper_leaves_the_programme(library, row):
    hide(library, "10.5555/bats")
    events, said = programme(library.root, TALKS, [",Hearing,,", row, ",Lunch,,"])
    assert ([event.title for event in events], said) == (["Hearing", "Lunch"], ["note"])


@pytest.mark.parametrize("decision", ["Reject", "Withdrawn", "TBD"])
@pytest.mark.parametrize("row", [f",{BATS},,", "p2,An Earlier Title,,"])
def test_a_submission_that_is_not_published_leaves_the_programme(library, decision, row):
    records = [TALKS[0] | {"decision": "Accept"}, TALKS[1] | {"decision": decision}]
    events, said = programme(library.root, records, [",Hearing,,", row, ",Lunch,,"])
    assert ([event.title for event in events], said) == (["Hearing", "Lunch"], ["note"])


def test_a_paper_that_was_accepted_at_its_second_try_keeps_its_talk(library):
    records = [OWL | {"decision": "Reject", "year": 2030}, OWL | {"decision": "Accept", "year": 2031}]
    events, said = programme(library.root, records, [f",{OWLS},,"])
    assert ([event.title for event in events], said) == ([OWLS], [])


@pytest.mark.parametrize(
    ("title", "event", "stays"),
    [
        ("Dark Arches: Bats of Six Canals", "Dark Arches", False),
        ("Dark Arches? Bats of Six Canals", "Talk: Dark Arches (Cy Roe)", False),
        ("Dark Arches: Bats of Six Canals", "Bats of Six Canals", False),
        ("Arches: Bats of Six Canals", "Arches", False),
        ("Arches: Bats of Six Canals", "Panel: Arches", True),
        ("Coffee Break: When Bats Rest", "Coffee Break", True),
        ("Night Shift: Bats of Six Canals", "Night Shift", True),
    ],
)
def test_a_shortened_title_leaves_unless_it_may_be_another_events(library, title, event, stays):
    hide(library, "10.5555/bats")
    records = [OWL | {"title": f"Night Shift: {OWLS}"}, BAT | {"title": title}]
    events, _ = programme(library.root, records, [",Lunch,,", f",{event},,"])
    assert (event in [each.title for each in events]) == stays


def test_it_leaves_under_a_title_that_it_has_lost(library):
    hide(library, BATS)
    for record in (BAT, *EDITS):
        events, _ = programme(library.root, [OWL, record], [f",{BATS},,", f",{OWLS},,"])
        assert [event.title for event in events] == [OWLS]


def test_its_own_session_and_a_description_that_quotes_it_go_too(library):
    hide(library, BATS)
    rows = [f",Hearing,,{OWLS}; {BATS}", ",Session 2: Bridges,,", ",Lunch,,Soup"]
    events, said = programme(library.root, [TALKS[0], BAT | {"session": "Session 2"}], rows)
    assert [(event.title, event.description) for event in events] == [("Hearing", ""), ("Lunch", "Soup")]
    assert said == ["note", "note"]


@pytest.mark.parametrize(("first", "left"), [("Opening", ["Opening", "Lunch"]), (OWLS, [OWLS])])
def test_a_number_is_a_key_only_if_another_talk_shows_that(library, first, left):
    hide(library, BATS)
    events, _ = programme(library.root, [OWL | {"key": "1"}, BAT | {"key": "2"}], [f"1,{first},,", "2,Lunch,,"])
    assert [event.title for event in events] == left


def test_a_removed_paper_leaves_the_programme_with_a_warning(library):
    rows = [f",{OWLS},,", f",{BATS},,"]
    programme(library.root, [OWL, BAT], rows)
    events, said = programme(library.root, [OWL], rows)
    assert ([event.title for event in events], said) == ([OWLS], ["warning"])


@pytest.mark.parametrize("how", ["hidden", "removed"])
def test_the_site_names_nothing_of_a_withdrawn_paper_or_member_and_both_can_return(tmp_path, how):
    def build(records, people):
        write_records(tmp_path, records)
        (tmp_path / "people.yml").write_text(json.dumps({"people": people}), "utf-8")
        paperindex("build", cwd=tmp_path)
        shutil.move(tmp_path / "addresses.tsv", tmp_path / ".paperindex/published-addresses.tsv")
        files = (file for file in (tmp_path / "site").rglob("*") if file.is_file())
        return {file.name for file in files if b"quoll" in (file.name.encode() + file.read_bytes()).lower()}

    write_config(tmp_path, {"people": "people.yml"})
    quoll = BAT | {"title": "Quolls of the North", "venue": "QuollConf", "category": "Quolls", "session": "Quolls"}
    everyone = {ANN: {}, "Di Quoll": {}}
    build([OWL | {"venue": "Hoot"}, quoll], everyone)
    paths = [each["path"] for each in exported(tmp_path)]

    if how == "hidden":
        (tmp_path / "corrections.yml").write_text(f"papers:\n- match: {quoll['title']}\n  hide: true\n", "utf-8")
    records = [OWL | {"venue": "Owl Letters"}, quoll][: 2 if how == "hidden" else 1]
    assert build(records, {"Ann Roe": {"aliases": [ANN]}}) == set()
    for renamed in ("venues/hoot.html", "people/ann-lee.html"):
        assert "url=" in (tmp_path / "site" / renamed).read_text("utf-8")

    (tmp_path / "corrections.yml").unlink(missing_ok=True)
    build([OWL, quoll | {"title": "Northern Quolls"}], everyone)
    assert all((tmp_path / "site" / path).is_file() for path in [*paths, "people/di-quoll.html"])
