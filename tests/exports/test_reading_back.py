"""Every export is a source that gives the same papers, but for the losses that docs/exports.md lists."""

import pytest

from generator import exports
from generator.exports.citation import kind_of, outlet_of, web_links
from generator.text.bibtex import for_latex
from tests.exports.papers import INVENTED, OWN_FIELDS, catalog_of, text_of

FORMATS = ("jsonl", "csv", "bibtex", "csl-json", "ris")
IN_EVERY_FORMAT = "id title_derived year status keywords doi arxiv openreview volume issue pages".split()  # noqa: SIM905
NOT_IN_RIS = "venue date publisher categories sessions award selected fields et_al_after".split()  # noqa: SIM905


def facts(paper, format):
    is_whole = format in ("jsonl", "csv")
    names = [*IN_EVERY_FORMAT, *(NOT_IN_RIS if format != "ris" else ())]
    if is_whole or format == "csl-json":
        names += ["entry_type", "booktitle", "journal", "school", "institution", "book_series", "work_type"]
    found = {name: getattr(paper, name) for name in names} | {
        "kind": kind_of(paper),
        "outlet": outlet_of(paper),
        "names": [[name[:4] for name in names] for names in (paper.authors, paper.editors)],
        "links": set(paper.links if is_whole else web_links(paper)),
        "image": paper.image if is_whole or "://" in (paper.image or "") else None,
    }
    for name in ("title", "abstract", "note"):
        text = getattr(paper, name)
        found[name] = for_latex(text.source, False) if format == "bibtex" else text.plain
    if format == "ris":
        links = {link.url for link in found["links"]}
        found |= {"abstract": found["abstract"].split(), "links": links, "note": None, "image": None}
    return found


def assert_reads_back(catalog, format, folder, fields=None, **options):
    file = folder / f"export.{exports.FORMATS[format].suffix}"
    file.write_bytes(text_of(catalog, format).encode())
    again = catalog_of(file, folder, fields, **options).papers
    for paper_again, paper in zip(again, catalog.papers, strict=True):
        assert facts(paper_again, format) == facts(paper, format)
    return again


@pytest.mark.parametrize("format", FORMATS)
def test_a_curated_list(invented, format, tmp_path):
    assert len(invented.papers) == len(INVENTED)
    curated = next(paper for paper in invented.papers if paper.selected)
    assert curated.fields.keys() == OWN_FIELDS.keys() and curated.note and curated.editors
    assert_reads_back(invented, format, tmp_path, OWN_FIELDS)


@pytest.mark.parametrize("format", FORMATS)
def test_a_bibliography_with_its_keys_and_files(lab, format, tmp_path):
    again = assert_reads_back(lab, format, tmp_path, citation_keys="source", files=("assets",))
    assert [paper.citation_key for paper in again] == [paper.cite_as for paper in lab.papers]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "source",
    ["abstracts", "curated/lab.bib", "formats/bibtex-pmlr/v201-alt23.bib", "formats/ris", "formats/openreview-v1"],
)
def test_real_papers(shared_data, source, format, tmp_path):
    assert_reads_back(catalog_of(shared_data / source, tmp_path), format, tmp_path)


def test_an_edited_name_wins_over_the_parts_beside_it(invented, tmp_path):
    (tmp_path / "a.csv").write_bytes(text_of(invented, "csv").replace("Ana Roe Doe", "Ana Poe").encode())
    curated = next(paper for paper in catalog_of(tmp_path / "a.csv", tmp_path).papers if paper.selected)
    assert [name.family for name in curated.authors] == ["Van Owlen", "Poe", "王"]
    assert not curated.fields


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_a_category_keeps_a_separator_in_its_name(format, tmp_path):
    (tmp_path / "a.json").write_text('[{"title": "Owls", "category_paths": ["Eyes | Ears", "a; b"]}]')
    [paper] = assert_reads_back(catalog_of(tmp_path / "a.json", tmp_path), format, tmp_path)
    assert (paper.categories, paper.keywords) == (("Eyes | Ears", "a; b"), ())
