"""The finer details of a citation, and the filters of `export`. The papers are invented."""

import json

import pytest

from generator.exports import FORMATS
from generator.exports.citation import DETAILS, cited_date
from tests.exports.papers import catalog_of, text_of
from tests.exports.styles import write_lab
from tests.support import paperindex

ENTRIES = """
@incollection{a, title={Barn Owls}, author={Lee, Ann}, year=2020, booktitle={Birds}, publisher={Fen Press},
  edition={2nd}, chapter={4}, address={Ely}, organization={Owl Society}, isbn={978-0-00-000000-2}, note={Ask Bo}}
@article{b, title={Bats}, author={Dam, Bo}, year={In Press}, journal={Bat Letters}, address={3 Home Road}}
@unpublished{c, title={Moths}, author={Roe, Cy}, year=2021, note={Talk at the Lamp Club. Slides on request}}
@article{d, title={Voles}, author={Poe, Ed}, year=2022, journal={Vole News}, note={To appear}}
@article{e, title={Wrens}, author={Ash, Di}, year=2019, journal={Wren News}, note={Retracted}}
"""


@pytest.fixture
def whole(tmp_path):
    (tmp_path / "a.bib").write_text(ENTRIES)
    return catalog_of(tmp_path / "a.bib", tmp_path)


@pytest.mark.parametrize("format", FORMATS)
def test_details_are_exported_and_read_back(whole, format, tmp_path):
    text = text_of(whole, format)
    assert "Retracted" in text and "in press" in text.lower()
    assert "Ask Bo" not in text and "Home Road" not in text
    file = tmp_path / f"export.{FORMATS[format].suffix}"
    file.write_bytes(text.encode())
    owls, bats, moths, voles, wrens = catalog_of(file, tmp_path).papers
    assert (bats.publication_state, wrens.editorial_notice) == ("in press", "Retracted")
    if format == "markdown":
        return
    society = None if format == "ris" else "Owl Society"
    assert [getattr(owls, field) for field in DETAILS] == ["2nd", "4", society, "Ely", "978-0-00-000000-2"]
    assert (voles.year, voles.publication_state) == (2022, "to appear")
    assert "Talk at the Lamp Club. Slides on request" in text
    assert format == "ris" or moths.citation_note == "Talk at the Lamp Club. Slides on request"


def test_details_have_each_formats_own_names(whole):
    bibtex = text_of(whole, "bibtex")
    for line in ("edition = {2nd}", "chapter = {4}", "address = {Ely}", "organization = {Owl", "year = {in press}"):
        assert f"\n  {line}" in bibtex
    owls, bats, *_ = json.loads(text_of(whole, "csl-json"))
    assert [owls[name] for name in ("edition", "chapter-number", "publisher-place")] == ["2nd", "4", "Ely"]
    assert bats["status"] == "in press"


def test_a_tables_address_column_stays_private(tmp_path):
    (tmp_path / "a.csv").write_text("title,address,organization\nOwls at Dusk,3 Home Road,Home Ltd\n")
    assert "Home" not in text_of(catalog_of(tmp_path / "a.csv", tmp_path), "jsonl").replace(str(tmp_path), "")


@pytest.mark.parametrize(
    ("name", "text", "date"),
    [
        ("a.csv", "title,venue,date,arxiv\nOwls,ICML 2024,2024-03-09,2402.00001", "2024"),
        ("a.csv", "title,venue,date,arxiv\nOwls,arXiv,2024-02-09,2402.00001", "2024-02-09"),
        ("a.bib", "@inproceedings{a, title={Owls}, booktitle={ICML}, year=2024, month=2, eprint={2402.00001}}", "2024"),
        ("a.bib", "@inproceedings{a, title={Owls}, booktitle={ICML}, date={2024-07}, eprint={2402.00001}}", "2024-07"),
    ],
)
def test_only_a_preprint_is_cited_with_a_preprints_date(tmp_path, name, text, date):
    (tmp_path / name).write_text(text)
    [paper] = catalog_of(tmp_path / name, tmp_path).papers
    assert "-".join(cited_date(paper)) == date


def test_filters_combine_in_any_format(tmp_path):
    filters = ("--year", "2019-2021", "--kind", "book", "--kind", "journal")
    text = paperindex("export", "--format", "markdown", *filters, cwd=write_lab(tmp_path)).stdout
    assert text.count("\n- **") == 2 and "Tyto alba" in text and "**Owls**" in text


def test_a_filter_that_finds_nothing_says_so(tmp_path):
    done = paperindex("export", "--venue", "Owl Leters", "--strict", cwd=write_lab(tmp_path), succeeds=False)
    assert "did you mean 'Owl Letters'?" in done.stderr


def test_a_source_is_never_overwritten(tmp_path):
    paperindex("export", "--format", "ris", "--out", "lab.bib", cwd=write_lab(tmp_path), succeeds=False)
    assert "@book{owls" in (tmp_path / "lab.bib").read_text()
