"""What shows that a paper is not to be published, and what only looks like it. Every paper and person is invented."""

import json

import pytest

from tests.readers.reading import read_file, titles
from tests.readers.test_decisions import published, read_project

NAMES = ["Owls", "Bats", "Eels"]
ONE_EVENT = ["OwlConf"] * 3
MANY_JOURNALS = ["Owl Letters", "Bat Review", "Eel Quarterly"]


def read(folder, venues, heading, values, decisions=None, **options):
    rows = [f'{name},{venue},2027,"{value}"\n' for name, venue, value in zip(NAMES, venues, values, strict=True)]
    source = {"path": "a.csv"} if decisions is None else {"path": "a.csv", "decisions": decisions}
    [file] = read_project(
        folder, {"a.csv": f"Title,Venue,Year,{heading}\n{''.join(rows)}"}, sources=[source], **options
    )
    return file


@pytest.mark.parametrize(
    ("heading", "accepted", "other"),
    [
        ("Status", "Talk", "TBD"), ("Status", "Accepted", ""), ("Status", "Accepted", "Submitted"),
        ("State", "Approved", "Refused"), ("Status", "Selected", "Not selected"), ("Result", "Passed", "Failed"),
        ("评审结果", "通过", "未通过"), ("Stand", "Zusage", "Absage"), ("Estado", "Aprobada", "No aprobada"),
        ("TPC decision", "Y", "N"), ("Decision phase 3", "1", "0"), ("Accepted to OwlConf", "Yes", "No"),
        ("Accepted 2027", "1", "0"), ("Approved?", "✓", "✗"), ("Accepted as", "Poster", ""),
        ("Publish", "yes", "no"), ("Publish", "yes", ""), ("Public", "", "no"), ("Visibility", "public", "private"),
        ("Private", "no", "yes"), ("Confidential?", "", "until May"), ("Status", "", "Private"),
    ],
)  # fmt: skip
def test_an_events_table_holds_back_what_is_not_accepted_or_not_public(tmp_path, heading, accepted, other):
    file = read(tmp_path, ONE_EVENT, heading, [accepted, other, accepted])
    assert (titles(file), file.error) == (["Owls", "Eels"], None)


@pytest.mark.parametrize(
    ("venues", "heading", "accepted", "other"),
    [
        (ONE_EVENT, "Status", "1", "0"), (ONE_EVENT, "Status", "✅", "❌"), (ONE_EVENT, "Overall result", "Yes", "No"),
        (ONE_EVENT, "Jury decision", "Y", "N"), (ONE_EVENT, "Outcome", "Up", "Down"),
        (ONE_EVENT, "Status", "Accepted", "Rjected"), (MANY_JOURNALS, "Result", "Pass", "Fail"),
        (MANY_JOURNALS, "Notes", "Fine", "Withdrawn"), (MANY_JOURNALS, "Status", "Read", "Excluded"),
        (ONE_EVENT, "Format check", "Passed", "Failed"),
    ],
)  # fmt: skip
def test_a_doubt_stops_the_build_until_the_owner_settles_it(tmp_path, venues, heading, accepted, other):
    values = [accepted, other, accepted]
    assert "decisions: {" in read(tmp_path, venues, heading, values).error.message
    mapping = {"accepted": [accepted], "rejected": [other]}
    assert titles(read(tmp_path, venues, heading, values, mapping)) == ["Owls", "Eels"]
    assert titles(read(tmp_path, venues, heading, values, decisions=False)) == NAMES


def test_the_mapping_that_is_shown_accepts_no_refusal(tmp_path):
    error = read(tmp_path, ONE_EVENT, "Status", ["1", "0", "1"]).error
    assert 'decisions: {accepted: ["1"], rejected: ["0"]}' in error.message


def test_no_option_for_decisions_publishes_a_private_paper(tmp_path):
    file = read(tmp_path, MANY_JOURNALS, "Private", ["", "yes", ""], decisions=False, include_rejected=True)
    assert titles(file) == ["Owls", "Eels"]


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Notes", ["", "Rejected, later accepted elsewhere", ""]),
        ("Comment", ["", "Withdrawn; published in 2027", ""]),
        ("Licence deal", ["Signed", "Withdrawn", ""]),
        ("Prize", ["", "Declined", ""]),
        ("Hypothesis", ["Rejected", "Not rejected", "Accepted"]),
        ("Accepted", ["true", "", ""]),
        ("Accepted", ["", "", ""]),
        ("Accepted", ["June 2nd, 2026", "in press", ""]),
        ("Status", ["Accepted", "Submitted", ""]),
        ("Status", ["", "Submitted to OwlConf 2028", ""]),
        ("Status", ["1", "0", "1"]),
        ("Decision support", ["Yes", "No", "No"]),
        ("Public", ["yes", "", ""]),
    ],
)
def test_a_bibliography_keeps_its_papers(tmp_path, heading, values):
    file = read(tmp_path, MANY_JOURNALS, heading, values)
    assert (titles(file), file.error) == (NAMES, None)


@pytest.mark.parametrize(("heading", "other"), [("Status", "Declined"), ("Outcome", "Rejected"), ("Accepted", "No")])
def test_but_not_one_that_was_turned_down(tmp_path, heading, other):
    assert titles(read(tmp_path, MANY_JOURNALS, heading, ["Accepted", other, "Accepted"])) == ["Owls", "Eels"]


def test_under_review_for_a_venue_is_a_labs_own_word_only_in_its_bibliography(tmp_path):
    waiting = "Under review for OwlConf 2027"
    file = read(tmp_path, ["Owl Letters", waiting, "Eel Quarterly"], "Notes", ["", "", ""])
    assert [record.status for record in file.records] == [None, "Under review", None]
    assert titles(read(tmp_path, ["OwlConf", waiting, "OwlConf"], "Notes", ["", "", ""])) == ["Owls", "Eels"]


def test_published_is_a_labs_word_even_at_one_venue(tmp_path):
    assert titles(read(tmp_path, ONE_EVENT, "Status", ["Accepted", "Published", "Under review"])) == NAMES


def test_an_acceptance_may_have_a_strength_or_a_track(tmp_path):
    values = ["Strong accept", "Accept (Night Flight)", "Accepted: field notes"]
    assert titles(read(tmp_path, ONE_EVENT, "Decision", values)) == NAMES


@pytest.mark.parametrize("value", ["Accept (conditional)", "Accept (if shortened)", "Accept - not sure"])
def test_but_no_condition(tmp_path, value):
    assert value in read(tmp_path, ONE_EVENT, "Decision", ["Accept", value, "Accept"]).error.message


def test_an_xml_attribute_may_be_the_decision(tmp_path):
    text = '<all><p result="accept"><title>Owls</title></p><p result="reject"><title>Bats</title></p></all>'
    assert titles(read_file(tmp_path, "a.xml", text)) == ["Owls"]


def as_files(groups):
    return {f"papers/{name}.csv": f"Title\n{title}\n" for name, title in groups.items()}


def as_keys(groups):
    return {"papers/a.json": json.dumps({name: [{"title": title}] for name, title in groups.items()})}


def as_dividers(groups):
    return {
        "papers/a.csv": "Title,Authors\n" + "".join(f"{name},\n{title},Ann Lee\n" for name, title in groups.items())
    }


def as_sections(groups):
    sections = [
        f"## {name}\n\n- [{title}](https://arxiv.org/abs/2401.0000{number}), Ann Lee, Bo Dam\n\n"
        for number, (name, title) in enumerate(groups.items())
    ]
    return {"papers/a.md": "".join(sections)}


OWLS, BATS = "Counting Owls at Dusk", "Tracking Bats at Dawn"


@pytest.mark.parametrize("layout", [as_files, as_keys, as_dividers, as_sections])
@pytest.mark.parametrize(
    "name",
    [
        "Rejects",
        "owlconf-rejected",
        "Papers not accepted",
        "Rejected from main track",
        "Pending",
        "under_review",
        "RejectedPapers",
        "rejected_owl",
        "2027 - Rejected",
    ],
)
def test_a_group_is_held_back_by_its_name(tmp_path, layout, name):
    assert published(read_project(tmp_path, layout({name: BATS, "Accepted papers": OWLS}))) == [OWLS]


@pytest.mark.parametrize("layout", [as_files, as_keys, as_sections])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Journal articles", "Under review"), ("Accepted", "Rejection sampling"), ("Accepted", "Learning to Reject"),
        ("Pharmacy", "Withdrawn Medicines"), ("Accepted", "Belief revision"), ("Accepted", "Noise rejection"),
    ],
)  # fmt: skip
def test_a_labs_section_or_a_topic_is_not(tmp_path, layout, first, second):
    assert published(read_project(tmp_path, layout({first: OWLS, second: BATS}))) == [OWLS, BATS]


SUBMISSIONS = f"Paper ID,Title,Venue,Year,DOI\n1,{OWLS},OwlConf,2027,\n2,{BATS},OwlConf,2027,10.5555/bats\n"


@pytest.mark.parametrize("sources", [["papers"], ["papers/a.csv", "papers/b.csv"]])
@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (f",{BATS.upper()},,,", [OWLS]),
        (",Another Name,,,10.5555/bats", [OWLS]),
        ("2,Tracking Bats at Dusk,,,", [OWLS]),
        ("2,Another Paper Altogether,,,", [OWLS, BATS]),
        (f",{BATS},BatConf,2027,", [OWLS, BATS]),
        (f",{BATS},OwlConf,2026,", [OWLS, BATS]),
    ],
)
def test_a_rejection_in_another_file_counts_for_the_same_submission(tmp_path, sources, row, expected):
    files = {"papers/a.csv": SUBMISSIONS, "papers/b.csv": f"Paper ID,Title,Venue,Year,DOI,Decision\n{row},Reject\n"}
    assert published(read_project(tmp_path, files, sources=sources)) == expected


def test_files_that_contradict_each_other_give_a_warning(tmp_path):
    files = {
        "papers/a.csv": f"Title,Decision\n{OWLS},Accept\n{BATS},Accept\n",
        "papers/b.csv": f"Title,Decision\n{BATS},Reject\n",
    }
    first, _ = read_project(tmp_path, files)
    [problem] = first.skipped
    assert (titles(first), problem.severity) == ([OWLS], "warning") and "papers/b.csv:2" in problem.message
