"""Decisions, under any heading and in any format. Every paper and person is invented."""

import io
import json

import openpyxl
import pytest

from generator.model.options import SideTable, parse_options
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.readers.reading import read_file, read_json, titles

NAMES = ["Owls", "Bats", "Eels", "Moths", "Frogs"]


def sheet(heading, *values):
    rows = (f'{name},Ann Lee,"{value}"\n' for name, value in zip(NAMES, values, strict=False))
    return f"Title,Authors,{heading}\n" + "".join(rows)


def read_project(folder, files, **options):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    return read_sources(Project(folder, parse_options(options)), Workers())


def published(files):
    return sorted(title for file in files for title in titles(file))


@pytest.mark.parametrize(
    ("accepted", "other"),
    [
        ("1", "0"), ("TRUE", "FALSE"), ("A", "R"), ("✓", "✗"), ("✅", "❌"), ("Yes", ""),
        ("录用", "拒稿"), ("已录用", "不录用"),
        ("angenommen", "abgelehnt"), ("Angenommen", "nicht angenommen"), ("Accepté", "Refusé"), ("採択", "不採択"),
        ("принята", "отклонена"), ("Include", "Exclude"), ("Accept", "TBD"), ("Accept", "Cancelled"),
        ("Accept", "Waitlist"), ("Accept", ""), ("Accept", "N/A"), ("Accept", "?"), ("Accept (Oral)", "Not accepted"),
        ("Accept: notable-top-5%", "Accept? No"), ("Accepted as a short paper", "Not yet accepted"),
        ("OWL 2027 Poster", "Major revision"), ("Accepted to OwlConf", "Reject - out of scope"),
        ("Oral", "Desk_Rejected"),
    ],
)  # fmt: skip
def test_only_an_acceptance_is_published(tmp_path, accepted, other):
    file = read_file(tmp_path, "a.csv", sheet("Decision", accepted, other))
    assert titles(file) == ["Owls"]
    assert [(problem.line, problem.severity) for problem in file.skipped] == [(3, "note")]


@pytest.mark.parametrize(
    ("heading", "accepted", "other"),
    [
        ("Outcome", "Accept", "Reject"), ("Result", "Accepted", ""), ("Accept/Reject", "Y", "N"), ("Accepted", "x", ""),
        ("Accepted?", "Yes", "No"), ("is_accepted", "1", "0"), ("是否录用", "是", "否"), ("Entscheidung", "ja", "nein"),
        ("Column 7", "Accept", "Reject (too long)"), ("Column 7", "A", "R"), ("Column 7", "Accept", ""),
        ("", "Accept", "TBD"),
        ("Stand", "angenommen", "abgelehnt"), ("Stage", "Accepted", "Pending"), ("Type", "Poster", "Rejected"),
        ("Status", "Accept", "Under review"), ("Status", "Accepted", "Waitlist"), ("Status", "Oral", "Cancelled"),
        ("Rejected", "No", "Yes"), ("Withdrawn?", "", "x"), ("Withdrawn", "", "2027-03-01"), ("Not accepted", "0", "1"),
        ("Notes", "Bring a pointer", "withdrawn"), ("Notes", "", "Reject - out of scope"), ("Notes", "", "Waitlist"),
        ("Outcome", "Oral", "TBD"), ("Stage", "Accepted", "Cancelled"), ("Accepted for publication", "Yes", "No"),
    ],
)  # fmt: skip
def test_a_decision_column_is_known_by_its_heading_or_its_values(tmp_path, heading, accepted, other):
    assert titles(read_file(tmp_path, "a.csv", sheet(heading, accepted, other))) == ["Owls"]


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Open access", ["Yes", "No", ""]),
        ("Result", ["0.91", "1", "0"]),
        ("Result", ["We reject the null hypothesis", "Accepted norms are wrong", ""]),
        ("Outcome", ["Graft rejection", "Rejection", "Withdrawal"]),
        ("Status", ["to read", "done", ""]),
        ("Status", ["Published", "Accepted", "Under review", "In preparation", ""]),
        ("Status", ["Accepted", "Submitted"]),
        ("Presentation", ["Oral", "TBD", ""]),
        ("Grade", ["A", "B", ""]),
        ("Accepted", ["2024-03-01", "5 May 2024", ""]),
        ("Acceptance", ["25%", "0.31", ""]),
        ("Has results", ["Yes", "No"]),
        ("Notes", ["Rejected by CVPR, then rewritten", ""]),
        ("Acceptance rate", ["25%", "31%", ""]),
        ("Comments", ["Accepted at ICLR 2024", "12 pages", ""]),
        ("Version", ["Accepted", "Published", "Submitted"]),
    ],
)
def test_other_columns_hold_nothing_back(tmp_path, heading, values):
    file = read_file(tmp_path, "a.csv", sheet(heading, *values))
    assert (titles(file), file.decision_columns) == (NAMES[: len(values)], [])


@pytest.mark.parametrize(
    ("heading", "accepted", "unknown"),
    [
        ("Decision", "Accept", "Conditional accept"), ("Decision", "Accept", "Accept?"), ("Decision", "A", "B"),
        ("Decision", "Accept", "Not rejected"), ("Decision", "Accept", "Reject oral, accept poster"),
        ("Decision", "Accept", "Accept if shortened"), ("Decision", "1", "2"), ("Accepted", "✓", "x"),
        ("Outcome", "Accept", "Ask Bo"), ("Status", "Accept", "Ask Bo"), ("Rejected", "No", "Ask Bo"),
        ("Decision", "Accept", "Accepted to Waitlist"), ("Decision", "Accept", "Accept in Principle"),
    ],
)  # fmt: skip
def test_a_value_that_is_not_understood_is_an_error_until_it_is_mapped(tmp_path, heading, accepted, unknown):
    files = {"a.csv": sheet(heading, accepted, unknown)}
    [file] = read_project(tmp_path, files, sources=["a.csv"])
    assert (file.error.file, file.error.line, file.records) == ("a.csv", 3, [])
    assert f'decisions: {{accepted: ["{unknown}"]}}' in file.error.message
    for verdict, expected in (("accepted", ["Bats", "Owls"]), ("rejected", ["Owls"])):
        source = {"path": "a.csv", "decisions": {verdict: [unknown.upper()]}}
        assert published(read_project(tmp_path, files, sources=[source])) == expected


def test_the_owner_can_accept_blanks_or_say_that_nothing_is_a_decision(tmp_path):
    files = {"a.csv": sheet("Decision", "", "Reject")}
    blanks = {"path": "a.csv", "decisions": {"accepted": ""}}
    assert published(read_project(tmp_path, files, sources=[blanks])) == ["Owls"]
    assert published(read_project(tmp_path, files, sources=[{"path": "a.csv", "decisions": False}])) == ["Bats", "Owls"]


@pytest.mark.parametrize(
    ("decisions", "cause"),
    [
        ({"acepted": ["A"]}, "accepted, rejected"),
        ({"accepted": [True]}, "quotes"),
        ({"accepted": 1, "rejected": "1"}, "two"),
    ],
)
def test_a_faulty_decisions_option_is_refused(decisions, cause):
    with pytest.raises(InputError, match=cause):
        parse_options({"sources": [{"path": "a.csv", "decisions": decisions}]})


def test_a_journals_retraction_is_no_decision(tmp_path):
    file = read_file(tmp_path, "a.csv", sheet("State", "Retracted"), columns={"status": "State"})
    assert [record.status for record in file.records] == ["Retracted"]


def test_a_named_column_may_hold_yes_and_no(tmp_path):
    assert titles(read_file(tmp_path, "a.csv", sheet("Keep", "1", "0"), columns={"decision": "Keep"})) == ["Owls"]


def test_the_decision_outweighs_a_reviewer_and_gives_the_status(tmp_path):
    text = "Title,Reviewer 1,Outcome\nOwls,Reject,Accept (Oral)\nBats,Accept,Reject\n"
    assert [(each.title.plain, each.status) for each in read_file(tmp_path, "a.csv", text).records] == [
        ("Owls", "Oral")
    ]


def test_the_options_publish_what_was_held_back_with_its_status(tmp_path):
    def statuses(**options):
        file = read_file(tmp_path, "a.csv", sheet("Outcome", "Accept", "R", "TBD", ""), **options)
        return {record.title.plain: record.status for record in file.records}

    waiting = {"Owls": None, "Eels": "Under review", "Moths": "Under review"}
    assert statuses(include_undecided=True) == waiting
    assert statuses(include_rejected=True) == waiting | {"Bats": "Rejected"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"title": "Owls", "accepted": true}, {"title": "Bats", "accepted": false}, {"title": "Eels"}]'),
        ("a.jsonl", '{"title": "Owls", "x": "Accept"}\n{"title": "Bats", "x": "Reject"}\n{"title": "Eels"}\n'),
        ("a.json", '{"angenommen": [{"title": "Owls"}], "abgelehnt": [{"title": "Bats"}]}'),
        ("a.yml", "- title: Owls\n  decision: 1\n- title: Bats\n  decision: 0\n"),
        ("a.bib", "@misc{a, title={Owls}, outcome={Accept}}\n@misc{b, title={Bats}, outcome={R}}"),
        ("a.xml", "<xml><p><title>Owls</title><x>Accept</x></p><p><title>Bats</title><x>Reject</x></p></xml>"),
        ("a.txt", "Title: Owls\nOutcome: Accept\n\nTitle: Bats\nOutcome: Reject\n\nTitle: Eels\n"),
    ],
)  # fmt: skip
def test_every_format_passes_the_gate(tmp_path, name, text):
    assert titles(read_file(tmp_path, name, text)) == ["Owls"]


def test_so_does_a_table_in_a_markdown_list(tmp_path):
    rows = [("Counting Owls at Dusk", 1, "Accept"), ("Counting Bats at Dawn", 2, "Reject")]
    table = "".join(f"| [{title}](https://arxiv.org/abs/2401.0000{n}) | {result} |\n" for title, n, result in rows)
    file = read_file(tmp_path, "a.md", f"# Papers\n\n| Title | Result |\n|---|---|\n{table}")
    assert (file.format, titles(file)) == ("markdown-list", ["Counting Owls at Dusk"])


def test_each_sheet_of_a_workbook_is_judged(tmp_path):
    sheets = {
        "Main": [("Title", "Verdict"), ("Owls", "Accept"), ("Bats", "Reject")],
        "Keynotes": [("Title", "Authors"), ("Eels", "Ann Lee")],
        "Late": [("Title", "Authors", "Verdict"), ("Moths", "Bo Dam", None)],
        "Waitlist": [("Title", "Authors"), ("Frogs", "Cy Roe")],
    }
    workbook = openpyxl.Workbook()
    for name, rows in sheets.items():
        worksheet = workbook.create_sheet(name)
        for row in rows:
            worksheet.append(row)
    workbook.save(content := io.BytesIO())
    assert titles(read_file(tmp_path, "a.xlsx", content.getvalue())) == ["Owls", "Eels"]


def test_a_side_table_may_hold_the_decisions(tmp_path):
    def read(decisions):
        (tmp_path / "side.csv").write_text(f"No,Outcome\n{decisions}")
        return read_file(tmp_path, "a.csv", sheet("No", 1, 2, 3), join=(SideTable("side.csv", "No"),))

    assert titles(read("1,Accept\n2,Reject\n")) == ["Owls"]
    assert titles(read("1,Accept\n2,Accept\n2,Reject\n")) == ["Owls"]
    error = read("3,Accept\n2,Reject\n1,Ask Bo\n").error
    assert (error.file, error.line) == ("side.csv", 4)


def test_files_of_one_submission_each_share_a_decision_column(tmp_path):
    records = [{"title": "Owls", "fate": "Accepted"}, {"title": "Bats", "fate": "Rejected"}, {"title": "Eels"}]
    files = {f"papers/{n}.json": json.dumps(record) for n, record in enumerate(records)}
    assert published(read_project(tmp_path, files)) == ["Owls"]


def test_a_file_of_undecided_submissions_is_left_out_unless_asked_for(tmp_path):
    files = {"papers/a.csv": sheet("Decision", "Accept"), "papers/b.csv": "Title,Decision\nBats,Under review\nEels,\n"}
    assert published(read_project(tmp_path, files)) == ["Owls"]
    assert published(read_project(tmp_path, files, include_undecided=True)) == ["Bats", "Eels", "Owls"]


def test_a_file_found_in_a_folder_may_be_named_for_its_decision(tmp_path):
    files = {"papers/accepted.csv": "Title\nOwls\n", "papers/rejected_papers.csv": "Title\nBats\n"}
    assert published(read_project(tmp_path, files | {"papers/withdrawal.csv": "Title\nEels\n"})) == ["Eels", "Owls"]


def test_a_submission_needs_openreviews_mark_to_be_public(tmp_path):
    content = {"title": {"value": "Owls"}, "venueid": {"value": "OWL.org/2027/Conference/Submission"}}
    note = {"id": "idOwls", "forum": "idOwls", "content": content}
    assert titles(read_json(tmp_path, [note | {"readers": ["everyone"]}])) == ["Owls"]
    assert "include_undecided" in read_json(tmp_path, [note]).error.message


def test_a_paper_on_its_conferences_site_needs_no_decision(tmp_path):
    events = [
        {"name": name, "abstract": "We count.", "decision": decision, "virtualsite_url": f"/virtual/2027/poster/{name}"}
        for name, decision in (("Owls", "Accept (poster)"), ("Bats", None))
    ]
    assert titles(read_json(tmp_path, events)) == ["Owls", "Bats"]


def test_nothing_is_said_of_a_paper_that_is_left_out(tmp_path):
    file = read_file(tmp_path, "a.csv", "Title,Authors,Decision,PDF\nOwls,Ann Lee,Accept,\nBats,Bo Dam,0,bats.pdf\n")
    assert file.problems == []


REPORT = "We propose to reject this submission, since its results do not support the claims made for the method.\n"


@pytest.mark.parametrize("source", ["papers", "papers/*"])
@pytest.mark.parametrize("heading", ["", "2027\n\n", "Reviews for ICLR 2027\n\n", "Referee Notes 2027\n\n"])
def test_text_that_is_only_found_must_be_marked_as_papers(tmp_path, source, heading):
    files = {"papers/a.csv": "Title\nOwls\n", "papers/notes.txt": heading + REPORT}
    table, notes = read_project(tmp_path, files, sources=[source])
    assert (titles(table), notes.records, notes.error) == (["Owls"], [], None)
    [warning] = notes.problems
    assert warning.severity == "warning" and "name the file itself in the sources" in warning.message
    assert len(read_project(tmp_path, files, sources=[source, "papers/notes.txt"])[1].records) == 1


@pytest.mark.parametrize("mark", ["OwlConf 2027\n\n", "Abstract: "])
def test_a_venue_heading_or_a_label_marks_it(tmp_path, mark):
    [file] = read_project(tmp_path, {"papers/a.txt": mark + REPORT})
    assert ([record.abstract.plain for record in file.records], file.problems) == ([REPORT.strip()], [])
