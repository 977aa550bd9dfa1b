"""Private, undecided and retracted work, addresses and paths. Every paper and person is invented."""

import json
import re

import pytest

from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.readers.reading import read_file, read_json, record_from, titles


def note(title, venue, venueid, readers=("everyone",), **outer):
    content = {"title": title, "venue": venue, "venueid": venueid}
    wrapped = {name: {"value": value} for name, value in content.items()}
    return {"id": f"id{title}", "forum": f"id{title}", "readers": list(readers), "content": wrapped} | outer


ACCEPTED = note("Owls", "ICLR 2027 Poster", "ICLR.cc/2027/Conference")
WAITING = note("Swans", "ICLR 2027 Conference Submission", "ICLR.cc/2027/Conference/Submission")


def statuses(file):
    return [(record.title.plain, record.venue, record.status) for record in file.records]


@pytest.mark.parametrize("readers", [["ICLR.cc/2027/Conference", "~Ann_Lee1"], []])
@pytest.mark.parametrize("include_rejected", [False, True])
def test_a_note_for_some_readers_is_never_published(tmp_path, readers, include_rejected):
    file = read_json(
        tmp_path, [ACCEPTED, note("Crows", "ICLR 2027 Oral", "x", readers)], include_rejected=include_rejected
    )
    assert (titles(file), [problem.severity for problem in file.skipped]) == (["Owls"], ["note"])
    assert "Crows" not in repr(file)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "content.title,readers\nOwls,['everyone']\nCrows,\"['ICLR.cc/2027/Conference', '~Ann_Lee1']\"\n"),
        ("a.jsonl", '{"title": "Owls", "readers": ["everyone"]}\n{"title": "Crows", "readers": ["~Ann_Lee1"]}\n'),
    ],
)
def test_nor_is_one_that_was_flattened(tmp_path, name, text):
    assert titles(read_file(tmp_path, name, text, include_rejected=True)) == ["Owls"]


def test_a_column_of_readers_may_mean_something_else(tmp_path):
    assert titles(read_file(tmp_path, "a.csv", "title,readers\nOwls,12\nBats,Ann; Bo\n")) == ["Owls", "Bats"]


def test_a_decision_that_is_not_public_gives_no_status(tmp_path):
    decision = {"readers": ["Chairs"], "content": {"decision": {"value": "Accept (Oral)"}}}
    assert statuses(read_json(tmp_path, [WAITING | {"details": {"replies": [decision]}}])) == [("Swans", "ICLR", None)]


@pytest.mark.parametrize("state", ["Submitted", "Under_Review", "Decision_Pending", "Retracted_Acceptance", "Rejected"])
def test_a_journals_unaccepted_states_are_left_out_and_counted(tmp_path, state):
    file = read_json(tmp_path, [note("Owls", "Accepted by TMLR", "TMLR"), note("Swans", "TMLR", f"TMLR/{state}")])
    assert (titles(file), [(problem.line, problem.severity) for problem in file.skipped]) == (["Owls"], [(2, "note")])


@pytest.mark.parametrize(
    ("heading", "accepted", "other"),
    [
        ("decision", "Accept", "Submitted to ICLR 2025"),
        ("decision", "Accept", "Under review"),
        ("status", "Poster", "Submitted to ICLR 2025"),
        ("venue", "ICLR 2025 Poster", "Submitted to ICLR 2025"),
        ("venue", "ICLR 2025 Poster", "ICLR 2025 Conference Submission"),
        ("venueid", "ICLR.cc/2025/Conference", "ICLR.cc/2025/Conference/Submission"),
    ],
)
def test_an_undecided_row_depends_on_the_others(tmp_path, heading, accepted, other):
    text = f"title,{heading}\nOwls,{accepted}\nSwans,{other}\n"
    assert titles(read_file(tmp_path, "a.csv", text)) == ["Owls"]
    assert read_file(tmp_path, "a.csv", text, include_rejected=True).records[1].status == "Under review"


def test_a_file_with_nothing_decided_is_published_as_under_review(tmp_path):
    withdrawn = note(
        "Moths", "ICLR 2027 Conference Withdrawn Submission", "ICLR.cc/2027/Conference/Withdrawn_Submission"
    )
    first_api = note("Geese", "Submitted to ICLR 2023", "ICLR.cc/2023/Conference")
    assert statuses(read_json(tmp_path, [WAITING, withdrawn, first_api])) == [
        ("Swans", "ICLR", "Under review"),
        ("Geese", "ICLR", "Under review"),
    ]


def test_a_paper_imported_from_elsewhere_is_no_decision(tmp_path):
    imported = note("Owls", "Owl Letters 2020", "dblp.org/journals/OL/2020")
    assert titles(read_json(tmp_path, [imported, WAITING])) == ["Owls", "Swans"]


def test_files_of_one_submission_each_are_judged_together(tmp_path):
    for submission in (ACCEPTED, WAITING):
        (tmp_path / f"{submission['id']}.json").write_text(json.dumps(submission))
    files = read_sources(Project(tmp_path, Options(sources=(Source("."),))), Workers())
    assert [(len(file.records), len(file.skipped), file.error) for file in files] == [(1, 0, None), (0, 1, None)]


@pytest.mark.parametrize("heading", ["journal", "venue"])
def test_a_labs_own_word_on_a_submission_stays(tmp_path, heading):
    file = read_file(
        tmp_path, "a.csv", f"title,{heading},status\nOwls,Nature,\nSwans,Submitted to Nature,\nBats,,Under review\n"
    )
    assert statuses(file) == [
        ("Owls", "Nature", None),
        ("Swans", "Submitted to Nature", None),
        ("Bats", None, "Under review"),
    ]


@pytest.mark.parametrize(
    "private",
    [
        "ANN@OWL-UNI.DE", "Ann.Lee@Owl.Edu", "bo@owls.health", "bo@OWLS.MUSEUM", "bo@eulen-münchen.de", "bo@163.com",
        "bo [at] owls [dot] org", "bo(at)owls.org", "bo (At) owls.org", "{ann,bo}@owls.photography",
        r"D:\Work\ann\drafts", "E:/ann/x/y.dat", r"\\server\share\ann", "/scratch/ann/run1", "/var/folders/x/draft.pdf",
    ],
)  # fmt: skip
def test_addresses_and_paths_are_removed(tmp_path, private):
    stand_in = "[e-mail removed]" if re.search(r"(?i)@|at[\])]", private) else "[path removed]"
    assert record_from(tmp_path, abstract=f"See {private}. Thanks.").abstract.plain == f"See {stand_in}. Thanks."


@pytest.mark.parametrize(
    "text",
    [
        r"A map $F:\Omega\times\Theta$ exists.",
        "It lifts Recall@100.Results follow.",
        "It coats Au@Ag.The shell is thin.",
        "See https://example.org/data/owls/all for input/data/output.",
    ],
)
def test_what_only_looks_private_stays(tmp_path, text):
    assert "removed" not in record_from(tmp_path, abstract=text).abstract.plain
