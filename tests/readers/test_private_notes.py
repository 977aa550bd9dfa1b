"""Notes that lie among the sources are not published, but papers that look like them are. All are invented."""

import pytest

from generator.model.options import parse_options
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.readers.reading import read_file

PROSE = "We propose a method for counting owls, and our results on two data sets show that it beats the usual model.\n"
FIRST, SECOND = "https://arxiv.org/abs/2401.00001", "https://arxiv.org/abs/2401.00002"
REMARKS = f"- The owl count looks far too high {FIRST}\n- Tell Bo that the bat map is copied {SECOND}\n"


def page(*lines):
    return "\n".join(["---", "date: 2031-01-02", *lines, "---", PROSE])


NOTES = [
    ("a.txt", f"PC Meeting 2031\n\n{PROSE}"),
    ("a.txt", f"Budget planning 2031\n\n{PROSE}"),
    ("a.md", f"# Referee comments, ICML 2031\n\n{PROSE}"),
    ("a.txt", f"ICLR 2031: rebuttals\n\n{PROSE}"),
    ("a.md", f"# Referee notes\n\n{REMARKS}"),
    ("my_notes.md", REMARKS),
    ("a.md", page("title: On the owl count", "author: Ann Lee")),
    ("a.md", page("title: Minutes of May", "authors: [Ann Lee, Bo Dam]")),
]
PAPERS = [
    ("a.txt", f"Owl Days 2031\n\n{PROSE}", 1),
    ("a.txt", f"ICML 2031 papers on owls\n\n{PROSE}", 1),
    ("a.txt", f"Physical Review Letters 2031\n\n{PROSE}", 1),
    ("notes.md", f"# Notes\n\n- [Counting Owls at Night]({FIRST})\n- [A Map of Bat Roosts]({SECOND})\n", 2),
    ("a.md", f"# Owls\n\n- Counting Owls at Night {FIRST}\n- A Map of Bat Roosts {SECOND}\n", 2),
    (
        "a.md",
        f"Owls.\n\n## Committee machines\n\n- Counting Owls at Night {FIRST}\n- A Map of Bat Roosts {SECOND}\n",
        2,
    ),
    ("notes.md", f"- Counting Owls at Night [[paper]({FIRST})]\n- A Map of Bat Roosts [[paper]({SECOND})]\n", 2),
    ("a.md", page("title: Notes on Owls", "collection: publications", "venue: Owl Letters"), 1),
    ("a.md", page("title: Notes on Owls", "authors: [Ann Lee]", "publication_types: ['2']"), 1),
    ("a.md", page("title: Counting Owls", "authors: [Ann Lee, Bo Dam]"), 1),
]


def found_in_folder(root, name, text):
    (root / "papers").mkdir()
    (root / "papers/z.csv").write_text("Title\nEels\n", "utf-8")
    (root / "papers" / name).write_text(text, "utf-8")
    files = read_sources(Project(root, parse_options({})), Workers())
    (file,) = (each for each in files if each.file == f"papers/{name}")
    assert file.error is None
    return file


@pytest.mark.parametrize(("name", "text"), NOTES)
def test_notes_in_a_folder_are_left_out_with_a_warning(tmp_path, name, text):
    file = found_in_folder(tmp_path, name, text)
    assert file.records == []
    (warning,) = (problem for problem in file.problems if problem.severity == "warning")
    assert "private notes" in warning.message


@pytest.mark.parametrize(("name", "text"), NOTES)
def test_a_file_that_is_named_as_a_source_is_read(tmp_path, name, text):
    assert read_file(tmp_path, name, text).records


@pytest.mark.parametrize(("name", "text", "count"), PAPERS)
def test_papers_in_a_folder_are_read(tmp_path, name, text, count):
    assert len(found_in_folder(tmp_path, name, text).records) == count
