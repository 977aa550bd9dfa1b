"""Files that hold no papers are refused, and those that were misread get a warning. Every paper is invented."""

import json

import pytest

from tests.readers.reading import read_file, read_json, titles

SESSIONS = [{"title": name, "start": "2020-07-09T10:00", "end": "2020-07-09T11:00"} for name in ("Coffee", "Session 1")]
STRANGERS = [
    ("a.txt", "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Coffee\n", "a calendar"),
    ("a.json", json.dumps(SESSIONS), "a calendar"),
    ("a.csv", "Subject,Start Date,End Date,Description\nCoffee,2020-07-09,2020-07-09,In the hall.\n", "a calendar"),
    ("a.txt", "ICLR 2024\n\n09:00 Welcome\n09:30 Keynote\n10:30 Coffee break\n", "a timetable"),
    ("a.json", '{"name": "owl", "description": "A tool.", "author": "Ann Lee", "dependencies": {}}', "settings"),
    ("a.csv", "Time,Title\n09:00,Welcome\n10:00,Coffee Break\n11:00,Session 1\n", "a calendar"),
    ("a.yml", "- {name: Ann Lee, title: Professor, photo: ann.jpg}\n", "a list of people"),
    ("a.yml", "title: Owl Lab\ndescription: A site.\nbaseurl: /lab\n", "settings"),
    ("a.txt", 'A. Lee, "Owls," 2020.\nAbstract: We count.\nkeywords: {owls},\n', "IEEE"),
    ("a.txt", "[server]\nhost = example.org\nport = 80\n", "settings"),
    ("a.txt", "2024-01-02 10:00:01 started\n2024-01-02 10:00:02 stopped\n", "a log"),
    ("a.txt", "import os\n\ndef main():\n    return os.getcwd()\n", "a program"),
    ("a.txt", "\\documentclass{article}\n\\begin{document}\nWe study owls.\n\\end{document}\n", "LaTeX"),
    ("a.txt", "From: ann@example.org\nSubject: Results\n\nWe measured the owls.\n", "an e-mail"),
    ("a.txt", "<html><body>Owls</body></html>", "a web page"),
    ("a.txt", "@prefix dc: <https://example.org/> .\n", "Turtle"),
    ("a.xml", "<modsCollection><mods><titleInfo><title>Owls</title></titleInfo></mods></modsCollection>", "MODS"),
    ("a.txt", "DB Owlbase\nTI Counting Owls\nAU Lee A\n\nDB Owlbase\nTI Counting Bats\nAU Dam B\n", "tagged records"),
    ("a.txt", "{Reference Type}: Journal Article\n{Title}: Owls\n{Author}: Ann Lee\n", "tagged records"),
    ("a.txt", "1. Owl Lett. 2020;3:1-9.\n\nCounting owls.\n\nWe study owls.\n\nPMID: 123\n", "PubMed"),
    ("a.txt", "Counting Owls\tAnn Lee\t2020\nCounting Bats\tBo Dam\t2021\n", "no header"),
    ("a.txt", "- milk\n- eggs\n- brown bread\n", "not of papers' titles"),
    ("a.txt", "Ann Lee\nBo Dam\nCy Roe\nDi Fox\n", "not of papers' titles"),
    ("a.txt", "Call the plumber about the sink.\n\nThe party is on Friday, and we need a cake for it.\n", "notes"),
    ("a.txt", "1 2 3\n4 5 6\n\n7 8 9\n1 2 3\n", "does not look like abstracts"),
]


@pytest.mark.parametrize(("name", "text", "words"), STRANGERS, ids=range(len(STRANGERS)))
def test_a_stray_file_is_refused_with_what_it_looks_like(tmp_path, name, text, words):
    file = read_file(tmp_path, name, text)
    assert (file.records, words in file.error.message, ";" in file.error.message) == ([], True, True)


@pytest.mark.parametrize(
    "text",
    [
        "We count owls at dusk.\n\nWe weigh bats at dawn.\n",
        "Barn owls hunt by ear. Recordings from forty barns give evidence that rain stops them.\n",
        "Abstract: Call the plumber about the sink.\n",
        "Owl Symposium 2023\n\nOwls hoot.\n\nBats hang.\n",
        "本文研究仓鸮在夜间的捕食行为，并提出一种新的计数方法。\n",
        "Wir zählen Schleiereulen mit billigen Mikrofonen. " * 6,
    ],
)
def test_text_that_shows_its_papers_is_read(tmp_path, text):
    file = read_file(tmp_path, "a.txt", text)
    assert (file.error, len(file.records)) == (None, text.count(".\n\n") + 1)


def test_titles_one_to_a_line(tmp_path):
    lines = ["Counting Owls at Night", "Weighing Bats at Dawn", "A Survey of Barn Moths"]
    assert titles(read_file(tmp_path, "a.txt", "\n".join(lines))) == lines


def test_an_unknown_label_is_no_part_of_the_field_above(tmp_path):
    text = "Record Number: 7\nAuthor: Lee, Ann\nTitle: Counting Owls\nShelf Mark: secret\nPages: 3-9\nYear: 2020\n"
    [record] = read_file(tmp_path, "a.txt", text).records
    assert (record.title.plain, record.pages, record.year, len(record.authors)) == ("Counting Owls", "3-9", 2020, 1)


def test_timed_talks_with_speakers_are_papers(tmp_path):
    assert titles(read_json(tmp_path, [SESSIONS[0] | {"speaker": "Ann Lee"}])) == ["Coffee"]


def warnings_on(file):
    return [problem.message for problem in file.problems if problem.severity == "warning"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("title", "20{}1"),
        ("title", "owls_{}.pdf"),
        ("title", "???? ???{}"),
        ("title", "We count {} owls. " + "They hoot. " * 50),
        ("authors", "5701234{}"),
        ("authors", "A study of the owls that live in {} barns near the town"),
        ("venue", "https://example.org/{}"),
        ("venue", "12{}-15"),
    ],
)
def test_a_field_that_is_mostly_implausible_gets_a_warning(tmp_path, field, value):
    good = [{"title": f"Owls {n}", "authors": ["Ann Lee"], "venue": "Owl Letters"} for n in range(3)]
    bad = [
        record | {field: value.format(n) if field != "authors" else [{"name": "x" + value.format(n)}]}
        for n, record in enumerate(good)
    ]
    [warning] = warnings_on(read_json(tmp_path, bad))
    assert f"most of what was read as {field}" in warning
    assert warnings_on(read_json(tmp_path, good[:2] + bad[2:])) == []
    assert warnings_on(read_json(tmp_path, bad, columns={field: field})) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps({"title": "Our list", "author": "Ann Lee", "rows": [{"ti": "Counting Owls"}] * 400})),
        ("a.csv", "title,text\n" + "".join(f"Owls {n},{'We count owls. ' * 40}\n" for n in range(20))),
        ("a.txt", "@misc{a, title={Our list}}\n\n" + "Counting Owls, by Ann Lee\n" * 300),
        (
            "a.txt",
            "Counting Owls, by Ann Lee\n" * 300
            + "".join(f"TY  - JOUR\nTI  - Owls {n}\nAU  - Lee, A\nER  - \n" for n in range(9)),
        ),
    ],
    ids=["json", "csv", "bibtex", "ris"],
)
def test_a_file_that_mostly_went_unread_gets_a_warning(tmp_path, name, text):
    [warning] = warnings_on(read_file(tmp_path, name, text))
    assert "most of this file went unread" in warning
