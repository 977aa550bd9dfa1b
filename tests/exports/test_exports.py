import csv
import io
import json
from dataclasses import replace

import pybtex.database
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import exports
from generator.catalog import assemble
from generator.catalog.ledger.assignment import Ledger
from generator.enrich.titles import add_titles
from generator.exports.citation import kind_of, split_name
from generator.model.options import Options, Source
from generator.model.paper import Paper
from generator.model.project import Project
from generator.readers import read_sources
from generator.runtime import Workers
from generator.text import RichText

SUFFIXES = {"jsonl": "jsonl", "bibtex": "bib", "csv": "csv", "csl-json": "json", "ris": "ris"}
INVENTED = [
    {
        "title": r"OwlNet: 100% of $\alpha_{1}$ Owls & {Bats} in C#",
        "authors": ["Zoë Sørensen", "Bo van Dam", "Cy Roe Jr.", "王小明", "Birds and Bats Consortium"],
        "abstract": 'We map <unk> to "x" for $5, in $O(n^2)$ time ~ a_b } \\ done.\n\nER  - See https://github.com/a/b_c.',
        "venue": "ICLR",
        "year": 2024,
        "status": "Oral",
        "keywords": ["owls, barn", "R&D"],
        "url": "https://example.org/a%20b?x=1&y=~2#z",
        "pdf": "https://example.org/a.pdf",
        "links": [
            {"url": f"https://example.org/{kind}", "kind": kind} for kind in ("project", "data", "video", "other")
        ],
        "arxiv": "2301.10000",
        "openreview": "aB3",
    },
    {
        "title": "=1+1 and Other Sums",
        "authors": ["Nan Ding", "Ann B. Lee"],
        "abstract": "@owls -- '=2",
        "venue": "Owls & Bats",
        "kind": "journal",
        "year": 1999,
        "volume": "7",
        "issue": "2",
        "pages": "10-19",
        "publisher": "Hoot_Press",
        "doi": "10.5555/a_b(1)",
    },
    {"title": "'=Quoted", "authors": ["Plato"], "kind": "thesis", "venue": "University of Owls"},
    {"title": "2048", "keywords": ["games, tiles"]},
    {"abstract": "We present MothNet, a network that counts moths at a lamp. It is fast."},
]


def catalog(source, root):
    project, workers = Project(root, Options(sources=(Source(str(source)),))), Workers()
    files = read_sources(project, workers)
    assert not any(file.error for file in files)
    papers = assemble(files, project, workers).papers
    add_titles(papers, workers)
    Ledger().assign(papers, "2031-01-01", workers)
    return papers


@pytest.fixture
def papers(tmp_path):
    (tmp_path / "invented.json").write_text(json.dumps(INVENTED))
    return catalog(tmp_path / "invented.json", tmp_path)


def text_of(papers, format):
    return "".join(exports.export(papers, format))


def facts(paper, format):
    names = "id title_derived authors venue year status keywords doi arxiv openreview volume issue pages publisher"
    return {name: getattr(paper, name) for name in names.split()} | {
        "title": paper.title.plain,
        "kind": kind_of(paper),
        # RIS has neither paragraphs nor kinds of link.
        "abstract": " ".join(paper.abstract.plain.split()) if format == "ris" else paper.abstract.plain,
        "links": {link.url for link in paper.links} if format == "ris" else set(paper.links),
    }


def assert_reads_back(papers, format, folder):
    file = folder / f"export.{SUFFIXES[format]}"
    file.write_bytes(text_of(papers, format).encode())
    for again, paper in zip(catalog(file, folder), papers, strict=True):
        assert facts(again, format) == facts(paper, format)


@pytest.mark.parametrize("format", exports.FORMATS)
def test_each_format_reads_back_to_the_same_papers(papers, format, tmp_path):
    assert len(papers) == len(INVENTED)
    assert_reads_back(papers, format, tmp_path)


@pytest.mark.parametrize("format", exports.FORMATS)
@pytest.mark.parametrize(
    "source", ["abstracts", "formats/bibtex-pmlr/v201-alt23.bib", "formats/ris", "formats/openreview-v1"]
)
def test_real_papers_read_back(shared_data, source, format, tmp_path):
    assert_reads_back(catalog(shared_data / source, tmp_path), format, tmp_path)


def test_an_independent_parser_reads_the_bibtex(papers):
    entries = pybtex.database.parse_string(text_of(papers, "bibtex"), "bibtex").entries
    assert list(entries) == [paper.id for paper in papers]
    owlnet = next(entry for key, entry in entries.items() if key.startswith("owlnet"))
    assert (owlnet.type, owlnet.fields["booktitle"], owlnet.fields["eprint"]) == ("inproceedings", "ICLR", "2301.10000")
    assert [(p.first_names, p.prelast_names, p.last_names, p.lineage_names) for p in owlnet.persons["author"]][1:] == [
        (["Bo"], ["van"], ["Dam"], []),
        (["Cy"], [], ["Roe"], ["Jr."]),
        ([], [], ["{王小明}"], []),
        ([], [], ["{Birds and Bats Consortium}"], []),
    ]


@pytest.mark.parametrize("format", ["bibtex", "ris", "csl-json"])
def test_what_is_not_known_is_flagged_and_not_invented(papers, format):
    for paper in papers:
        entry = exports.entry(paper, format)
        assert ("Title derived from the abstract" in entry) == paper.title_derived
        assert ("Authors unknown" in entry) == (not paper.authors)
        assert any(field in entry for field in ("author =", '"author"', "AU  -")) == bool(paper.authors)


def test_json_lines_name_their_sources_only_on_request(papers):
    bare = next(paper for paper in papers if paper.title_derived)
    record = json.loads(exports.entry(bare, "jsonl", with_sources=True))
    assert " ".join(record) == (
        "id path title title_derived abstract authors venue year topics keywords links related sources"
    )
    assert record["sources"] == [{"file": "invented.json", "line": bare.records[0].origin.line}]
    assert not any("invented.json" in text_of(papers, format) for format in exports.FORMATS)


def test_no_papers_make_a_valid_file():
    assert json.loads(text_of([], "csl-json")) == []
    assert text_of([], "csv") == exports.header("csv")


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Ann B. Lee", ("Lee", "Ann B.", "")),
        ("Bo van der Dam", ("van der Dam", "Bo", "")),
        ("Cy Roe, Jr.", ("Roe", "Cy", "Jr.")),
        ("hua wu", ("wu", "hua", "")),
        ("The Owl Team", ("The Owl Team", "", "")),
    ],
)
def test_names_in_parts(name, parts):
    assert split_name(name) == parts


PIECES = [*"=+-@'\"\t {}\\$%&#_~^,;*<é\u2028", "\n", " and ", "ER  - ", "@misc{x,", "owl", "https://a.org/{"]
ANY_TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join)


@settings(max_examples=80)
@given(ANY_TEXT, ANY_TEXT)
def test_any_text_stays_inside_its_field(typed, short):
    line = " ".join(short.split()) or "x"
    text = RichText.parse(typed)
    paper = Paper(id="a-aaaaaa", title=text, abstract=text, authors=(line, "Ann Lee"), venue=line, keywords=(line,))
    pair = [replace(paper, pages=line, status=short), replace(paper, id="b-bbbbbb")]

    entries = pybtex.database.parse_string(text_of(pair, "bibtex"), "bibtex").entries
    assert [len(entry.persons["author"]) for entry in entries.values()] == [2, 2]
    heading, *rows = csv.reader(io.StringIO(text_of(pair, "csv"), newline=""))
    assert [len(row) for row in rows] == [len(heading)] * 2
    assert not any(cell.startswith("\t") or cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)
    assert [row[:6] for row in text_of(pair, "ris").splitlines()].count("ER  - ") == 2
    assert [json.loads(row)["title"] for row in text_of(pair, "jsonl").splitlines()] == [text.plain] * 2
    assert len(json.loads(text_of(pair, "csl-json"))) == 2
