"""The files in which labs keep their papers. Every paper and person here is invented."""

import json

import pytest

from generator.catalog import assemble
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.discovery import source_files
from generator.readers.normalise.names import split_authors
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.readers.reading import papers, read_file, read_json, reasons, record_from


def project_of(folder, files, *sources):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Project(folder, Options(sources=tuple(map(Source, sources or files))))


def test_manubot(tmp_path):
    text = """
- id: doi:10.5555/dusk
  title: Dusk Counts
  publisher: Ibis
  link: https://doi.org/zz9
  buttons: [{type: source, link: "https://example.org/src"}, {type: editorial, link: "https://arxiv.org/abs/2301.00001"}]
- id: arxiv:2301.00002
"""
    file = read_file(tmp_path, "citations.yaml", text)
    links = {"https://example.org/src": "code", "https://arxiv.org/abs/2301.00001": "paper"}
    links["https://doi.org/10.5555/dusk"] = "paper"
    assert papers(file) == [{"title": "Dusk Counts", "venue": "Ibis", "doi": "10.5555/dusk", "links": links}]
    assert file.ids_to_look_up == ["arxiv:2301.00002"]


def test_a_repositorys_copy_is_the_same_paper(tmp_path):
    copies = [("10.5555/dusk", "Ibis"), ("10.9999/deposit", "Fen University Press"), ("10.6084/m9.1.v1", "figshare")]
    records = [{"id": f"doi:{doi}", "title": "Dusk Counts of Tawny Owls", "publisher": name} for doi, name in copies]
    project = project_of(tmp_path, {"a.json": json.dumps(records)})
    [paper] = assemble(read_sources(project, Workers()), project, Workers()).papers
    assert (paper.doi, paper.venue) == ("10.5555/dusk", "Ibis")


def orcid_summary(title, index=0, **more):
    date = {"year": {"value": "2017"}, "month": {"value": "06"}, "day": None}
    return {
        "put-code": 1,
        "title": {"title": {"value": title}},
        "publication-date": date,
        "display-index": index,
    } | more


def test_a_saved_orcid_record_gives_each_public_work_once(tmp_path):
    doi = {"external-id-type": "doi", "external-id-value": "10.5555/dusk", "external-id-relationship": "self"}
    versions = [orcid_summary("DUSK"), orcid_summary("Dusk Counts", 1, **{"journal-title": {"value": "Ibis"}})]
    groups = [
        {"external-ids": {"external-id": [doi]}, "work-summary": versions},
        {"work-summary": [orcid_summary("Unseen", visibility="limited")]},
    ]
    grants = [{"funding-summary": [{"put-code": 2, "title": {"title": {"value": "A Grant"}}}]}]
    file = read_json(tmp_path, {"activities-summary": {"fundings": {"group": grants}, "works": {"group": groups}}})
    [record] = file.records
    assert (record.title.plain, record.venue, record.date, record.doi) == (
        "Dusk Counts",
        "Ibis",
        "2017-06",
        "10.5555/dusk",
    )
    assert [problem.severity for problem in file.skipped] == ["note"]


def test_orcid_as_xml(tmp_path):
    work = "<title><title>Dusk Counts</title></title><publication-date><year>2017</year></publication-date>"
    text = f'<?xml version="1.0"?><works><group><work-summary put-code="1">{work}</work-summary></group></works>'
    assert papers(read_file(tmp_path, "a.xml", text)) == [{"title": "Dusk Counts", "year": 2017}]


def test_researchmap(tmp_path):
    authors = {"ja": [{"name": "森 梟"}], "en": [{"name": "Fuku Mori"}]}
    both = {"paper_title": {"ja": "梟の数", "en": "Dusk Counts"}, "authors": authors, "publication_date": "2021-08"}
    details = {"identifiers": {"doi": ["10.5555/dusk"]}, "starting_page": "3", "ending_page": "9"}
    items = [both | details, both | {"paper_title": {"ja": "蝙蝠の巣"}}, both | {"display": "closed"}]
    first, second = papers(read_json(tmp_path, {"items": items}))
    assert (first["title"], first["authors"], first["doi"]) == ("Dusk Counts", ["Fuku Mori"], "10.5555/dusk")
    assert first["pages"] == "3-9"
    assert (second["title"], second["authors"]) == ("蝙蝠の巣", ["森 梟"])


@pytest.mark.parametrize(
    "keys", ['"byline": [%s]', '"put-code": 1, "journal-title": %s', '"hugoblox": {"ids": {"doi": %s}}']
)
def test_a_value_nested_too_deep_is_passed_over(tmp_path, keys):
    deep = '{"name": ' * 500 + "1" + "}" * 500
    file = read_file(tmp_path, "a.json", f'[{{"title": "Owls"}}, {{"title": "Bats", {keys % deep}}}]')
    assert papers(file)[0] == {"title": "Owls"}


def test_a_heading_may_name_a_language(tmp_path):
    assert papers(read_file(tmp_path, "a.csv", "title_de,title_en\nEulen,Owls\nMotten,\n")) == [
        {"title": "Owls"},
        {"title": "Motten"},
    ]


HUGO_PAGE = """---
title: Dusk Counts
authors: [admin, bo-dam, cy, Di Falk]
publication_types: [article]
hugoblox: {ids: {arxiv: 2301.00001}}
---
"""


def test_hugo_takes_names_from_profiles(tmp_path):
    files = {
        "content/publication/dusk/index.md": HUGO_PAGE,
        "content/authors/admin/_index.md": "---\ntitle: 'Ann Lee' # Shown\nauthors: [admin]\nsuperuser: true\n---\n",
        "data/authors/cy.yaml": "name:\n  display: Cy Roe\n",
    }
    project = project_of(tmp_path, files, "content/publication")
    [paper] = papers(read_sources(project, Workers())[0])
    assert paper["authors"] == ["Ann Lee", "Bo Dam", "Cy Roe", "Di Falk"]
    assert (paper["kind"], paper["arxiv"]) == ("preprint", "2301.00001")
    assert {tmp_path / name for name in files} <= set(source_files(project))
    profile, _ = read_sources(project_of(tmp_path, {}, "content"), Workers())
    assert not profile.records


def test_hugos_admin_is_left_out_if_it_has_no_profile(tmp_path):
    file = read_file(tmp_path, "index.md", HUGO_PAGE)
    assert papers(file)[0]["authors"] == ["Bo Dam", "Cy", "Di Falk"]
    assert "the author 'admin' is a user name" in file.problems[0].message


def test_an_excerpt_of_academicpages_is_a_note_or_an_abstract(tmp_path):
    assert record_from(tmp_path, collection="publications", excerpt="Our first.").note.plain == "Our first."
    assert record_from(tmp_path, collection="publications", excerpt="We count owls. " * 20).abstract


def test_strings_serve_the_other_bibtex_files(tmp_path):
    files = {
        "a.bib": "@article{a, title={Owls}, journal=ib}\n@article{b, title={Bats}, journal=oi}\n@string{oi={Own}}",
        "strings.bib": '@string{ib = "Ibis"}\n@string{oi = "Oikos"}',
    }
    first, strings = read_sources(project_of(tmp_path, files), Workers())
    assert [paper["venue"] for paper in papers(first)] == ["Ibis", "Own"]
    assert not first.problems
    assert strings.error is None
    assert [severity for _, severity, _ in reasons(strings.skipped)] == ["note"]


def test_an_arxiv_id_dates_a_paper_only_when_nothing_else_does(tmp_path):
    rows = "Dusk Counts,2311.00001,\nRoost Choice,hep-th/9905001,\nMoths at Lamps,2312.00003,\nMoths at Lamps,,2024\n"
    project = project_of(
        tmp_path, {"a.csv": "title,arxiv,year\n" + rows, "b.csv": "title,arxiv,year\nMoths at Lamps,2312.00003,2024\n"}
    )
    found = assemble(read_sources(project, Workers()), project, Workers()).papers
    dates = {(paper.title.plain, paper.year, paper.date) for paper in found}
    assert dates == {
        ("Dusk Counts", 2023, "2023-11"),
        ("Roost Choice", 1999, "1999-05"),
        ("Moths at Lamps", 2024, None),
    }


@pytest.mark.parametrize(
    ("value", "names"),
    [
        ("Moss V, Fenn T P, Reed A", ["V Moss", "T P Fenn", "A Reed"]),
        (["Moss V", "Reed A."], ["V Moss", "A Reed"]),
        ("Moss V, Fenn T P", ["V Moss", "T P Fenn"]),
        ("**Moss, BT**, Fenn D, Reed J", ["BT Moss", "D Fenn", "J Reed"]),
        (["Soto Luna, Maria Pilar"], ["Maria Pilar Soto Luna"]),
        (["Wei Zhang, Maria Soto"], ["Wei Zhang", "Maria Soto"]),
        ("Centre for Owls and Bats", ["Centre for Owls and Bats"]),
        ("Fen Group for Study and Care of Owls", ["Fen Group for Study and Care of Owls"]),
        ("Institute of Owls and Ann Lee", ["Institute of Owls", "Ann Lee"]),
    ],
)
def test_names(value, names):
    assert [name.text for name in split_authors(value)] == names


def test_an_arrow_nests_categories(tmp_path):
    assert record_from(tmp_path, category="Birds -> Owls").categories == ("Birds > Owls",)


def test_a_copyright_notice_stays_out_of_the_abstract(tmp_path):
    notice = "<CopyrightInformation>© 2020 Fen Press.</CopyrightInformation>"
    assert record_from(tmp_path, abstract=f"We count owls. {notice}").abstract.plain == "We count owls."
    xml = f"<r><p><title>Owls</title><abstract>We count owls.{notice}</abstract></p></r>"
    assert papers(read_file(tmp_path, "a.xml", xml))[0]["abstract"] == "We count owls."


def test_an_anchor_in_an_anthology_abstract_is_a_link(tmp_path):
    abstract = 'Our code is <a href="https://github.com/annlee/dusk?a=1&amp;b=2"><i>here</i></a>.'
    xml = f"<volume><paper><title>Owls</title><abstract>{abstract}</abstract></paper></volume>"
    [record] = read_file(tmp_path, "a.xml", xml).records
    assert [link.url for link in record.links] == ["https://github.com/annlee/dusk?a=1&b=2"]
    assert record.abstract.readable() == "Our code is here."


def test_a_page_under_doi_is_a_link(tmp_path):
    file = read_json(tmp_path, [{"title": "Owls", "doi": "https://example.org/document/7"}])
    assert papers(file)[0]["links"] == {"https://example.org/document/7": "paper"}
    assert not file.problems


def test_a_table_made_from_bibtex_loses_its_braces(tmp_path):
    file = read_file(tmp_path, "a.csv", "title,journal,year\n{Owls},{Ibis},{2016}\n")
    assert papers(file) == [{"title": "Owls", "venue": "Ibis", "year": 2016}]
