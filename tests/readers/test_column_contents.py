"""Columns that are recognised by what they hold. Every paper and person here is invented."""

import csv
import io
import json

import openpyxl
import pytest

from tests.readers.reading import papers, read_file, read_json

TITLES = ("Dusk Counts of Tawny Owls", "Roost Choice in Bats", "Lamps and Moths")
BYLINES = ("Ann Lee, Bo Dam", "C. Roe, D. Falk, E. Gray", "Anna Holm and Wei Chen")
YEARS = ("2011", "2015", "2019")
DOIS = ("10.5555/a1", "doi:10.5555/a2", "https://doi.org/10.5555/a3")
VENUES = ("ICML", "Heredity", "Journal of Moths")
ON_ARXIV = tuple(f"https://arxiv.org/abs/2301.0000{number}" for number in (1, 2, 3))
ELSEWHERE = tuple(f"https://example.org/{number}" for number in (1, 2, 3))


def rows(columns):
    return [dict(zip(("title", *columns), row, strict=True)) for row in zip(TITLES, *columns.values(), strict=True)]


def as_csv(records):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def as_xml(records):
    items = ("".join(f"<{key}>{value}</{key}>" for key, value in record.items()) for record in records)
    return "<papers>" + "".join(f"<item>{item}</item>" for item in items) + "</papers>"


def as_bibtex(records):
    entries = (",".join(f"{key}={{{value}}}" for key, value in record.items()) for record in records)
    return "\n".join(f"@misc{{k,{entry}}}" for entry in entries)


WRITERS = {
    "a.csv": as_csv,
    "a.json": json.dumps,
    "a.jsonl": lambda records: "\n".join(map(json.dumps, records)),
    "a.yml": lambda records: "".join(f"- {json.dumps(record)}\n" for record in records),
    "a.xml": as_xml,
    "a.bib": as_bibtex,
}


def read(folder, given, **options):
    return read_file(folder, "a.csv", as_csv(rows(given)), **options)


def warnings(file):
    return [(each.line, each.message) for each in (*file.problems, *file.skipped) if each.severity == "warning"]


@pytest.mark.parametrize("name", WRITERS)
def test_facts_are_recognised_in_every_format(tmp_path, name):
    columns = {"rok": YEARS, "casopis": VENUES, "kod": DOIS, "lide": BYLINES, "mood": ("calm", "glad", "low")}
    file = read_file(tmp_path, name, WRITERS[name](rows(columns)))
    assert papers(file)[1] == {
        "title": TITLES[1],
        "authors": ["C. Roe", "D. Falk", "E. Gray"],
        "venue": "Heredity",
        "year": 2015,
        "doi": "10.5555/a2",
        "links": {"https://doi.org/10.5555/a2": "paper"},
    }
    assert not warnings(file)
    assert "stay private: mood." in file.problems[-1].message


@pytest.mark.parametrize(
    ("heading", "values", "field", "first"),
    [
        ("journal_full", ("Ibis", "Heredity", "Oikos"), "venue", "Ibis"),
        ("publisher", ("IJCAI", "NeurIPS", "Oikos"), "venue", "IJCAI"),
        ("outlet text", ("Oikos 20 (3): 162-73", "Ibis 13, 21 (2017)", "Heredity 4, 1-9"), "venue", "Oikos"),
        ("date_str", ("May 2020", "2020-06-01", "soon"), "year", 2020),
        ("Written by", ("Ann Lee", "Bo Dam", "Cy Roe"), "authors", ["Ann Lee"]),
        ("id", ("arxiv:2301.00001", "doi:10.5555/b", "pubmed:7"), "arxiv", "2301.00001"),
        ("preprint", ELSEWHERE, "links", {ELSEWHERE[0]: "paper"}),
        ("odkaz", ON_ARXIV, "arxiv", "2301.00001"),
        ("GitHub", ("annlee/dusk.js", "", "n/a"), "links", {"https://github.com/annlee/dusk.js": "code"}),
    ],
)
def test_a_column_is_read_for_what_it_holds(tmp_path, heading, values, field, first):
    file = read(tmp_path, {heading: values})
    assert papers(file)[0][field] == first
    assert not warnings(file)


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Reviewers", BYLINES),
        ("审稿人", BYLINES),
        ("Supervised by", BYLINES),
        ("themes", ("Night Vision, Deep Learning", "Cave Ecology, Sound, Flight", "Street Light, Urban Insects")),
        ("Previously submitted to", VENUES),
        ("journal_notes", ("too slow for us", "ask the editor first", "they liked it")),
        ("journal_rank", ("Q1", "Q2", "Q1")),
        ("format", ("Journal", "Conference paper", "Workshop")),
        ("date_read", YEARS),
        ("No", ("2001", "2002", "2003")),
        ("cited_by", DOIS),
        ("private_link", ON_ARXIV),
        ("Who", ("Ann", "Bo", "Cy")),
        ("Where", ("Room B", "Online", "Library")),
        ("journal_url", ("https://example.org/ibis",) * 3),
        ("author page", tuple(f"https://www.semanticscholar.org/author/{number}" for number in (1, 2, 3))),
        ("folder", ELSEWHERE),
        ("link 2", tuple(f"https://docs.google.com/d/{number}" for number in (1, 2, 3))),
        ("software", ("Python/C", "R/Stan", "")),
    ],
)
def test_other_columns_stay_private(tmp_path, heading, values):
    file = read(tmp_path, {heading: values})
    assert papers(file) == [{"title": title} for title in TITLES]
    assert not [message for _, message in warnings(file) if "holds" in message]


def test_a_publishing_house_is_no_venue(tmp_path):
    found = papers(read(tmp_path, {"publisher": ("Fen University Press", "Springer", "Penguin")}))
    assert [paper.get("venue") for paper in found] == [None] * 3


def test_nothing_is_guessed_beside_a_column_that_gives_the_fact(tmp_path):
    found = papers(read(tmp_path, {"year": YEARS, "url": ELSEWHERE, "rok": ("1990",) * 3, "sequel": ON_ARXIV}))
    assert found[0] == {"title": TITLES[0], "year": 2011, "links": {ELSEWHERE[0]: "paper"}}


def test_stopping_a_guess_leaves_the_known_columns_alone(tmp_path):
    found = papers(read(tmp_path, {"url": ELSEWHERE, "preprint": ON_ARXIV}, columns={"url": ""}))
    assert found[0]["links"] == {ELSEWHERE[0]: "paper"}


def test_a_committees_columns_are_not_guessed(tmp_path):
    file = read(tmp_path, {"Result": ("Accept", "Accept", "Reject"), "elsewhere": VENUES, "lide": BYLINES})
    assert papers(file) == [{"title": title} for title in TITLES[:2]]


@pytest.mark.parametrize(
    ("heading", "values", "noun", "field"),
    [("lide", BYLINES, "names", "authors"), ("notes", DOIS, "ids", "doi"), ("field year", YEARS, "years", "year")],
)
def test_a_doubtful_column_is_left_out_with_a_warning_that_can_be_settled(tmp_path, heading, values, noun, field):
    file = read(tmp_path, {heading: values})
    assert field not in papers(file)[0]
    [(line, message)] = warnings(file)
    assert line == 2
    assert f"holds {noun} for 3 of 3 papers" in message
    assert f'columns: {{{field}: "{heading}"}}' in message
    for choice in (heading, ""):
        settled = read(tmp_path, {heading: values}, columns={field: choice})
        assert not warnings(settled)
        assert (field in papers(settled)[0]) == bool(choice)


def test_an_unknown_tag_that_holds_years_is_reported(tmp_path):
    text = "".join(
        f"TY  - JOUR\nTI  - {title}\nYR  - {year}\nER  - \n" for title, year in zip(TITLES, YEARS, strict=True)
    )
    [(_, message)] = warnings(read_file(tmp_path, "a.ris", text))
    assert 'columns: {year: "YR"}' in message
    assert papers(read_file(tmp_path, "a.ris", text, columns={"year": "YR"}))[0]["year"] == 2011


def test_tagged_records_that_run_together_are_reported(tmp_path):
    text = "TY  - JOUR\nTI  - Owls\nPY  - 2011\n\nTI  - Bats\nPY  - 2012\n"
    assert "several titles and years" in warnings(read_file(tmp_path, "a.ris", text))[0][1]


def test_facts_inside_an_object_are_recognised(tmp_path):
    link = {"url": ELSEWHERE[0], "display": "Owl Letters (2019)"}
    record = {"title": TITLES[0], "identifiers": {"doi": ["10.5555/a1"]}, "link": link}
    [paper] = papers(read_json(tmp_path, [record]))
    assert (paper["doi"], paper["year"]) == ("10.5555/a1", 2019)


def nested(key, **parent):
    child = {"title": TITLES[1], "author": "Bo Dam", "year": 1974}
    return [{"title": TITLES[0], "author": "Ann Lee", key: [child]} | parent, {"title": TITLES[2], "author": "Cy Roe"}]


def test_papers_under_a_paper_are_read(tmp_path):
    assert [paper["title"] for paper in papers(read_json(tmp_path, nested("related")))] == list(TITLES)
    xml = "<r><p><title>Owls</title><author>Ann Lee</author><more><p><title>Bats</title></p></more></p></r>"
    assert [paper["title"] for paper in papers(read_file(tmp_path, "a.xml", xml))] == ["Owls", "Bats"]


@pytest.mark.parametrize("key", ["references", "cited_by", "drafts", "press"])
def test_what_a_paper_cites_or_hides_is_not(tmp_path, key):
    assert TITLES[1] not in [paper["title"] for paper in papers(read_json(tmp_path, nested(key)))]


def test_papers_under_a_private_paper_stay_private(tmp_path):
    assert [paper["title"] for paper in papers(read_json(tmp_path, nested("related", private=True)))] == [TITLES[2]]


def test_a_list_of_papers_whose_titles_are_not_found_is_reported(tmp_path):
    groups = {"articles": [{"title": TITLES[0]}], "posters": [{"heading": TITLES[1], "author": "Bo Dam", "year": 2020}]}
    assert [message for _, message in warnings(read_json(tmp_path, groups))] == ["no title or abstract"]


def test_a_page_that_lists_papers_under_front_matter_is_not_quietly_one_paper(tmp_path):
    body = "".join(f"As Roe ({year}) found, owls count.\n\n" for year in YEARS)
    file = read_file(tmp_path, "a.md", f"---\ntitle: Our work\nauthor: Ann Lee\n---\n{body}")
    [(line, message)] = warnings(file)
    assert line == 5
    assert "3 lines under its front matter" in message


def test_a_sheet_of_papers_without_a_title_column_is_reported(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["title", "year"])
    book.active.append([TITLES[0], 2020])
    older = book.create_sheet("Older")
    older.append(["work", "authors", "year"])
    older.append([TITLES[1], "Ann Lee", 2001])
    book.save(tmp_path / "saved.xlsx")
    [(_, message)] = warnings(read_file(tmp_path, "a.xlsx", (tmp_path / "saved.xlsx").read_bytes()))
    assert "sheet 'Older' was passed over" in message


def test_a_key_that_no_record_has_yet_is_a_warning_unless_it_decides(tmp_path):
    file = read_json(tmp_path, [{"title": "Owls"}], columns={"award": "medal"})
    assert len(papers(file)) == 1
    assert "has no column 'medal'" in warnings(file)[0][1]
    assert read_json(tmp_path, [{"title": "Owls"}], columns={"decision": "keep"}).error
