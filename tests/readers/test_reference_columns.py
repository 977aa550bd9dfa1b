"""Columns of whole references. Every paper and person here is invented."""

import json

import openpyxl
import pytest

from tests.readers.reading import papers, read_file

REFERENCES = (
    "Lee, A., & Dam, B. (2020). Dusk counts of tawny owls. Owl Letters, 3(1), 1-9.",
    "Roe, C. (2018). Roost choice in forest bats. Journal of Caves, 7, 20-31.",
)
TITLES = ("Dusk counts of tawny owls", "Roost choice in forest bats")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "No,Werk\n" + "".join(f'1,"{text}"\n' for text in REFERENCES)),
        ("a.csv", "Title\n" + "".join(f'"{text}"\n' for text in REFERENCES)),
        ("a.csv", "title,apa\n" + "".join(f'{a},"{b}"\n' for a, b in zip(TITLES, REFERENCES, strict=True))),
        ("a.json", json.dumps(REFERENCES)),
        ("a.json", json.dumps({"journal articles": REFERENCES})),
        ("a.json", json.dumps([{"citation": text} for text in REFERENCES])),
        ("a.jsonl", "\n".join(json.dumps({"citation": text}) for text in REFERENCES)),
    ],
)
def test_references_are_split(tmp_path, name, text):
    file = read_file(tmp_path, name, text)
    found = [(paper["title"], paper["authors"], paper["venue"], paper["year"]) for paper in papers(file)]
    assert found == [
        (TITLES[0], ["A. Lee", "B. Dam"], "Owl Letters", 2020),
        (TITLES[1], ["C. Roe"], "Journal of Caves", 2018),
    ]
    assert not [problem for problem in file.problems if problem.severity != "note"]


def test_the_citation_of_academicpages_gives_the_authors_and_overrules_nothing(tmp_path):
    citation = "Ann Lee,  Bo Dam, &quot;Dusk Counts of Owls.&quot; Owl Letters, 2020."
    text = f"---\ntitle: Dusk Counts of Owls\ndate: 2021-03-01\nvenue: Ibis\ncitation: '{citation}'\n---\n"
    [paper] = papers(read_file(tmp_path, "a.md", text))
    assert (paper["authors"], paper["venue"], paper["year"]) == (["Ann Lee", "Bo Dam"], "Ibis", 2021)


@pytest.mark.parametrize(("heading", "cited"), [("citation", REFERENCES[1]), ("notes", REFERENCES[0])])
def test_another_papers_reference_or_a_note_gives_nothing(tmp_path, heading, cited):
    file = read_file(tmp_path, "a.csv", f'title,{heading}\n{TITLES[0]},"{cited}"\n')
    assert papers(file) == [{"title": TITLES[0]}]


@pytest.mark.parametrize(("first", "titles"), [(["total", 2], list(TITLES)), (["title", "Moths"], ["Moths"])])
def test_a_sheet_of_references_is_read_only_if_no_sheet_has_titles(tmp_path, first, titles):
    book = openpyxl.Workbook()
    for sheet, cells in ((book.active, first), (book.create_sheet("More"), ["Work", *REFERENCES])):
        for cell in cells:
            sheet.append([cell])
    book.save(tmp_path / "saved.xlsx")
    file = read_file(tmp_path, "a.xlsx", (tmp_path / "saved.xlsx").read_bytes())
    assert [paper["title"] for paper in papers(file)] == titles


def test_titles_with_years_stay_whole(tmp_path):
    titles = ["Owls, Bats, and Moths in 2020: A Survey", "Counts, Maps, and Calls: The 2019 Dusk Challenge"]
    assert [paper["title"] for paper in papers(read_file(tmp_path, "a.json", json.dumps(titles)))] == titles
