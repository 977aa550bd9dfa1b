import csv
import io
import json
from dataclasses import replace

import pybtex.database
import pytest
import rispy
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import exports
from generator.exports import csv as csv_export
from generator.exports import jsonl
from generator.model.collection import Catalog
from generator.model.fields import Field, FieldTable
from generator.model.name import Name
from generator.model.paper import BUILT_IN, Paper
from generator.text import RichText
from tests.exports.papers import catalog_of, text_of

CITATION_FORMATS = ("bibtex", "ris", "csl-json")


def bibtex_entries(catalog):
    return pybtex.database.parse_string(text_of(catalog, "bibtex"), "bibtex").entries


def csv_rows(catalog):
    return list(csv.DictReader(io.StringIO(text_of(catalog, "csv").removeprefix("\ufeff"), newline="")))


def json_records(catalog):
    return {record["title"]: record for record in map(json.loads, text_of(catalog, "jsonl").splitlines())}


def test_an_independent_parser_reads_the_bibtex(invented):
    entries = bibtex_entries(invented)
    assert list(entries) == [paper.id for paper in invented.papers]
    owlnet = next(entry for key, entry in entries.items() if key.startswith("owlnet"))
    assert (owlnet.type, owlnet.fields["booktitle"], owlnet.fields["eprint"]) == ("inproceedings", "ICLR", "2301.10000")
    assert [(p.first_names, p.prelast_names, p.last_names, p.lineage_names) for p in owlnet.persons["author"]][1:] == [
        (["Bo"], ["van"], ["Dam"], []),
        (["Cy"], [], ["Roe"], ["Jr."]),
        ([], [], ["{王小明}"], []),
        ([], [], ["{Birds and Bats Consortium}"], []),
    ]


def test_bibtex_keeps_what_its_source_said(lab):
    entries = bibtex_entries(lab)
    assert {key: entry.type for key, entry in entries.items()} == {
        "lee24owls": "inproceedings", "Lee:2023": "article", "lee20": "mastersthesis", "lee22": "phdthesis",
        "roe19": "techreport", "doe18": "book", "doe21": "misc",
    }  # fmt: skip
    paper = entries["lee24owls"]
    assert [str(person) for person in paper.persons["author"]] == ["Van Owlen, Luc", "van Dam, Jr., Bo", "others"]
    assert [str(person) for person in paper.persons["editor"]] == ["Roe, Cy"]
    assert [paper.fields[name] for name in ("booktitle", "series", "month", "abbr")] == [
        r"Proceedings of the 3rd Workshop on Owls \& Bats", "Owl Notes", "July", "WOB",
    ]  # fmt: skip
    assert entries["Lee:2023"].fields["journal"] == "Owl Letters"
    assert entries["lee20"].fields["school"] == "University of Owls"
    assert [entries["roe19"].fields[name] for name in ("institution", "type")] == ["Bat Institute", "Working Paper"]
    assert list(entries["doe18"].persons) == ["editor"]


def test_an_abbreviation_is_never_cited(lab):
    entries = bibtex_entries(lab)
    for key, label in (("lee22", "PhD"), ("doe18", "Reader")):
        assert [name for name, text in entries[key].fields.items() if text == label] == ["abbr"]
    assert "  - PhD\r" not in text_of(lab, "ris") and "MSc" not in text_of(lab, "ris")


def test_a_venue_from_the_options_replaces_the_sources(tmp_path):
    (tmp_path / "a.bib").write_text("@article{a, title={Owls}, journal={arXiv preprint}, year=2024}")
    [entry] = bibtex_entries(catalog_of(tmp_path / "a.bib", tmp_path, venue="ICML")).values()
    assert (entry.type, entry.fields["booktitle"], "journal" in entry.fields) == ("inproceedings", "ICML", False)


def test_ris_and_csl_suit_zotero(lab):
    ris = {entry["id"]: entry for entry in rispy.loads(text_of(lab, "ris"), newline=None)}
    csl = {item["id"]: item for item in json.loads(text_of(lab, "csl-json"))}
    for key, issuer, genre in (
        ("lee20", "University of Owls", "Master's thesis"),
        ("roe19", "Bat Institute", "Working Paper"),
    ):
        assert (ris[key]["publisher"], ris[key]["type_of_work"]) == (issuer, genre)
        assert (csl[key]["publisher"], csl[key]["genre"]) == (issuer, genre)
        assert "secondary_title" not in ris[key] and "container-title" not in csl[key]
    assert ris["doe21"]["type_of_reference"] == "MANSCPT"
    assert [csl["doe21"][name] for name in ("type", "publisher", "number")] == ["article", "arXiv", "arXiv:2101.00001"]
    assert ris["lee24owls"]["custom3"] == csl["lee24owls"]["container-title"]
    assert (ris["lee24owls"]["date"], csl["lee24owls"]["issued"]) == ("2024/07", {"date-parts": [[2024, 7]]})
    assert ris["lee24owls"]["authors"] == ["Van Owlen, Luc", "van Dam, Bo, Jr."]


def test_a_path_inside_the_site_stays_out_of_citations(lab):
    assert all("files/assets/poster.pdf" in text_of(lab, format) for format in ("jsonl", "csv"))
    assert not [format for format in CITATION_FORMATS if "assets" in text_of(lab, format)]


@pytest.mark.parametrize("format", ["jsonl", "csv", *CITATION_FORMATS])
def test_marks_are_never_exported(lab, format):
    assert any(name.marks for paper in lab.papers for name in paper.authors)
    assert "*" not in text_of(lab, format)


@pytest.mark.parametrize("format", CITATION_FORMATS)
def test_what_is_not_known_is_flagged_and_not_invented(invented, format):
    for paper in invented.papers:
        entry = text_of(replace(invented, papers=[paper]), format)
        assert ("Title derived from the abstract" in entry) == paper.title_derived
        assert ("Authors unknown" in entry) == (not paper.authors)
        assert any(field in entry for field in ("author =", '"author"', "AU  -")) == bool(paper.authors)


def test_json_lines(invented, lab):
    records = json_records(invented)
    curated, bare = records["Curated Owls"], records["2048"]
    assert (curated["categories"], curated["category_paths"]) == (
        ["Owls", "Law, Ethics"],
        ["Birds > Owls", "Law, Ethics"],
    )
    assert (records["Early Owls"]["fields"], "category_paths" in records["Early Owls"]) == ({"rating": 0}, False)
    keys = "id path title title_derived abstract authors venue year topics keywords links related sources fields"
    assert (bare.keys(), bare["fields"]) == (set(keys.split()), {})
    assert not any("fields" in record for record in json_records(lab).values())


def test_only_a_whole_json_lines_file_names_the_sources(invented):
    paper = invented.papers[0]
    [record] = json_records(replace(invented, papers=[paper])).values()
    assert record["sources"] == [{"file": "invented.json", "line": paper.records[0].origin.line}]
    assert "invented.json" not in jsonl.entry(paper, invented.fields)
    assert [format for format in exports.FORMATS if "invented.json" in text_of(invented, format)] == ["jsonl"]


def test_new_columns_follow_the_first_release_s(invented):
    curated = next(row for row in csv_rows(invented) if row["selected"])
    assert " ".join(curated).startswith(
        "id title title_derived authors venue year status kind topics keywords doi arxiv volume issue pages publisher "
        "url paper_url pdf code website data video links abstract "
    )
    assert [curated[name] for name in ("rating", "track", "rooms", "video", "fields.video")] == [
        "'-2.5", "'=Main", "A; B", "", "https://example.org/v/a%2Fb",
    ]  # fmt: skip


def test_a_new_entry_of_the_table_is_exported():
    class Taller(Paper):
        wingspan = 1.5

    catalog = Catalog([Taller(id="a-aaaaaa")], [], [], FieldTable((*BUILT_IN, Field("wingspan", "number"))))
    assert json_records(catalog)[""]["wingspan"] == 1.5
    assert csv_rows(catalog)[0]["wingspan"] == bibtex_entries(catalog)["a-aaaaaa"].fields["wingspan"] == "1.5"


def test_no_papers_make_a_valid_file():
    empty = Catalog([], [], [])
    assert json.loads(text_of(empty, "csl-json")) == []
    assert text_of(empty, "csv") == csv_export.header(empty.fields)


PIECES = [*"=+-@'\"\t {}\\$%&#_~^,;*<é\u2028", "\n", " and ", "ER  - ", "@misc{x,", "owl", "https://a.org/{"]
ANY_TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join)


@settings(max_examples=80)
@given(ANY_TEXT, ANY_TEXT)
def test_any_text_stays_inside_its_field(typed, short):
    line = " ".join(short.split()) or "x"
    text = RichText.parse(typed)
    paper = Paper(
        id="a-aaaaaa", title=text, abstract=text, note=text, authors=(Name(line), Name(line, line)), venue=line,
        keywords=(line,), categories=(line,), entry_type=line, school=line, fields={"remark": short},
    )  # fmt: skip
    pair = [replace(paper, pages=line, status=short), replace(paper, id="b-bbbbbb")]
    catalog = Catalog(pair, [], [], FieldTable((*BUILT_IN, Field("remark", "text", own=True))))

    assert [len(entry.persons["author"]) for entry in bibtex_entries(catalog).values()] == [2, 2]
    heading, *rows = csv.reader(io.StringIO(text_of(catalog, "csv"), newline=""))
    assert [len(row) for row in rows] == [len(heading)] * 2
    assert not any(cell.startswith("\t") or cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)
    assert [row[:6] for row in text_of(catalog, "ris").splitlines()].count("ER  - ") == 2
    assert [json.loads(row)["title"] for row in text_of(catalog, "jsonl").splitlines()] == [text.plain] * 2
    assert len(json.loads(text_of(catalog, "csl-json"))) == 2


def test_columns_of_the_last_release_keep_their_places():
    released = (
        "id,title,title_derived,authors,venue,year,status,kind,topics,keywords,doi,arxiv,volume,issue,pages,publisher,"
        "url,paper_url,pdf,code,website,data,video,links,abstract,link_labels,name_parts,date,openreview,categories,"
        "sessions,award,selected,image,note,entry_type,booktitle,journal,school,institution,editors,book_series,"
        "how_published,work_type,venue_is_label,et_al_after,citation_key,room,"
    )
    table = FieldTable([*BUILT_IN, Field("room", "text", own=True)])
    assert csv_export.header(table).removeprefix("\ufeff").startswith(released)
