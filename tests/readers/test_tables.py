import csv
import datetime
import io

import openpyxl
import pytest

from tests.readers.reading import papers, read_file, titles

ROWS = [
    ["Title", "Authors", "Year", "Abstract", "Private notes"],
    ['Café "Owls"', "Lee, Ann; Roe, Zoë", "2024", "They hoot, at night; often | loudly – yes.", "dull"],
    ["2048", "Cy Roe", "", "One.\nTwo.", ""],
]
EXPECTED = [
    {"title": 'Café "Owls"', "authors": ["Ann Lee", "Zoë Roe"], "year": 2024, "abstract": ROWS[1][3]},
    {"title": "2048", "authors": ["Cy Roe"], "abstract": "One. Two."},
]


def table(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*sheets, edit=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


SAVED = {
    **{f"separated by {separator!r}": table(delimiter=separator) for separator in ",;\t|"},
    **{encoding: table().encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")},
    "old Mac line ends": table(lineterminator="\r", quoting=csv.QUOTE_ALL),
    "a declared separator": "sep=;\n" + table(delimiter=";"),
    "a caption and empty rows": table([["Papers of the week"], [], ["", ""], ROWS[0], [""] * 5, *ROWS[1:], []]),
    "other headings": table([[" PAPER_TITLE ", "Author(s)", "Jahr", "Abstract (250 words)", "E-mail"], *ROWS[1:]]),
    "a pandas index": table([[index, *row] for index, row in zip(["", 0, 1], ROWS, strict=True)]),
    "a trailing separator": table([ROWS[0], *([*row, ""] for row in ROWS[1:])]),
    "backslashes before quotes": table(doublequote=False, escapechar="\\", quoting=csv.QUOTE_ALL),
    "a workbook": workbook(("Sheet", [["Caption"], [], *ROWS])),
}


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("way", SAVED)
def test_a_table_saved_in_any_way_gives_the_same_papers(tmp_path, name, way):
    file = read_file(tmp_path, name, SAVED[way])
    assert (papers(file), file.skipped) == (EXPECTED, [])


def test_every_row_is_accounted_for(tmp_path):
    text = 'title,year\n"Owls\nfly",2020\n,2021\nBats, moths,2022\ntitle,year\nNull\nTotal,3\n'
    file = read_file(tmp_path, "a.csv", text)
    assert [(record.title.plain, record.origin.line) for record in file.records] == [("Owls fly", 2), ("Null", 7)]
    assert [(problem.line, problem.severity) for problem in file.skipped] == [
        (4, "warning"),
        (5, "warning"),
        (6, "note"),
        (8, "note"),
    ]


def test_a_stray_quote_swallows_no_rows(tmp_path):
    file = read_file(tmp_path, "a.csv", 'year,title\n2020,"Owls\n2021,Bats\n2022,"Moths, too"\n')
    assert (titles(file), [problem.line for problem in file.problems]) == (["Owls", "Bats", "Moths, too"], [2])


def test_a_cut_off_table_is_refused(tmp_path):
    error = read_file(tmp_path, "a.csv", 'title,abstract\nOwls,Hoot.\nBats,"They ha').error
    assert (error.line, "cut off" in error.message) == (3, True)


def test_web_of_science_quotes_nothing(tmp_path):
    text = 'PT\tAU\tAF\tTI\tPY\tID\tEM\nJ\tLee, A\tLee, Ann\t"Owls\t2020\tFLIGHT\ta@example.org\t\n'
    text += 'J\t\t\t"Bats" fly\t\t\t\t\n'
    assert papers(read_file(tmp_path, "savedrecs.txt", text)) == [
        {"title": '"Owls', "authors": ["Ann Lee"], "year": 2020, "kind": "journal", "keywords": ["FLIGHT"]},
        {"title": '"Bats" fly', "kind": "journal"},
    ]


def test_spreadsheet_guards_are_removed(tmp_path):
    text = "title,year\n'=Owls,=\"2020\"\n''+Bats,\n'Tis Moths,\n"
    found = papers(read_file(tmp_path, "a.csv", text))
    assert found == [{"title": "=Owls", "year": 2020}, {"title": "'+Bats"}, {"title": "'Tis Moths"}]


def test_a_markdown_table(tmp_path):
    text = "# ICML 2020 papers\n\n| Title | Code |\n|:--|--|\n| Owls \\| Bats | [code](https://github.com/a/b) |\n"
    [paper] = papers(read_file(tmp_path, "a.md", text))
    assert (paper["title"], paper["venue"], paper["links"]) == (
        "Owls | Bats",
        "ICML",
        {"https://github.com/a/b": "code"},
    )


def test_columns_map_odd_headings(tmp_path):
    text = "Title,Work,Who\nDr,Owls,Ann Lee\n"
    file = read_file(tmp_path, "a.csv", text, columns={"title": "work", "authors": "Who"})
    assert papers(file) == [{"title": "Owls", "authors": ["Ann Lee"]}]
    assert "did you mean 'Work'?" in read_file(tmp_path, "a.csv", text, columns={"title": "Wrok"}).error.message
    assert "did you mean 'authors'?" in read_file(tmp_path, "a.csv", text, columns={"autors": "Who"}).error.message


@pytest.mark.parametrize("text", ["item,price\napple,3\n", "name,email\nAnn Lee,ann@example.org\n"])
def test_a_table_of_something_else_is_refused(tmp_path, text):
    assert "no title or abstract column" in read_file(tmp_path, "a.csv", text).error.message


def test_sheets_hyperlinks_and_typed_cells(tmp_path):
    def edit(book):
        book["ICLR 2024"]["C2"].hyperlink = "https://example.org/code"
        book["ICLR 2024"]["A2"].hyperlink = "https://example.org/paper"
        book["Drafts"].sheet_state = "hidden"

    content = workbook(
        ("Budget", [["item", "price"], ["tea", 3]]),
        ("ICLR 2024", [["title", "volume", "code"], [2048, 12.0, "here"]]),
        ("More", [["title", "date"], ["Bats", datetime.date(2021, 2, 3)]]),
        ("Drafts", [["title"], ["Secret"]]),
        edit=edit,
    )
    file = read_file(tmp_path, "a.xlsx", content)
    links = {"https://example.org/paper": "paper", "https://example.org/code": "code"}
    assert papers(file) == [
        {"title": "2048", "volume": "12", "venue": "ICLR", "year": 2024, "kind": "conference", "links": links},
        {"title": "Bats", "year": 2021},
    ]
    assert sorted(problem.message.split("'")[1] for problem in file.problems) == ["Budget", "Drafts"]


def test_a_damaged_workbook_is_refused(tmp_path):
    assert "damaged" in read_file(tmp_path, "a.xlsx", workbook(("Sheet", ROWS))[:900]).error.message


def test_a_workbook_keeps_escaped_characters_and_error_values(tmp_path):
    rows = [["title", "volume"], ["Owls_x0021_", "#DIV/0!"]]
    assert papers(read_file(tmp_path, "a.xlsx", workbook(("Sheet", rows)))) == [{"title": "Owls!", "volume": "#DIV/0!"}]


def test_a_sheet_with_too_many_cells_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.readers.limits.SHEET_CELLS", 100)
    content = workbook(("Sheet", ROWS), edit=lambda book: book["Sheet"].cell(200, 1, "stray"))
    error = read_file(tmp_path, "a.xlsx", content).error
    assert (error.line, "past the limit" in error.message) == (200, True)


def test_a_row_that_runs_past_a_sheets_header_is_skipped(tmp_path):
    rows = [["title", "year"], ["Owls", 2020], ["Bats", 2021, "ask first"], ["Moths"]]
    file = read_file(tmp_path, "a.xlsx", workbook(("Sheet", rows)))
    assert (titles(file), [problem.line for problem in file.skipped]) == (["Owls", "Moths"], [3])
