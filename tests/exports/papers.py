"""Invented papers, and the steps from a source to an export."""

import json

from generator import exports
from generator.catalog import assemble
from generator.catalog.ledger.assignment import Ledger
from generator.enrich.titles import add_titles
from generator.model.collection import Catalog
from generator.model.options import Options, Source, own_fields
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers

OWN_FIELDS = {
    "rating": {"type": "number", "from": "Score"},
    "track": "choice",
    "rooms": {"type": "choice", "several": True},
    "due": "date",
    "remote": "flag",
    "video": {"type": "link", "from": "clip", "url": "https://example.org/v/{}"},
    "description": {"from": "Remark"},
}
INVENTED = [
    {
        "title": r"OwlNet: 100% of $\alpha_{1}$ Owls & {Bats} in C#",
        "authors": ["Łucja-Éva Š. Sørensen", "Bo van Dam", "Cy Roe Jr.", "王小明", "Birds and Bats Consortium"],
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
    {
        "title": "Curated Owls",
        "authors": [
            {"family": "Van Owlen", "given": "Luc*"},
            {"family": "Roe Doe", "given": "Ana"},
            {"family": "王", "given": "小明"},
        ],
        "editors": ["Di de la Hoot"],
        "venue": "Owl Days",
        "year": 2024,
        "date": "2024-05-07",
        "keywords": ["owls"],
        "categories": ["Birds > Owls", "Law, Ethics"],
        "sessions": ["Day 1, morning"],
        "award": "Best Paper",
        "selected": True,
        "image": "https://example.org/owl_1.png",
        "comment": "Read this first: 100% of $x$.",
        "slides": "https://example.org/slides.pdf",
        "links": [{"url": "https://example.org/b_1", "kind": "other", "label": "Blog; part 1"}],
        "Score": -2.5,
        "track": "=Main",
        "rooms": ["A", "B"],
        "due": "2024-02",
        "remote": True,
        "clip": "a/b",
        "Remark": "R&D {only}",
    },
    {"title": "Early Owls", "year": 2024, "date": "2023-11-30", "categories": ["Birds"], "Score": 0},
]
LAB = r"""
@inproceedings{lee24owls, title={Owls at $\mathcalO(\eps^2)$ Cost},
  author={Van Owlen*, Luc and van Dam, Jr., Bo and others},
  booktitle={Proceedings of the 3rd Workshop on {Owls} \& Bats}, editor={Roe, Cy}, series={Owl Notes}, abbr={WOB},
  year=2024, month=jul, pages={1--9}, publisher={Hoot Press}, poster={poster.pdf}, slides={slides.pdf},
  preview={owl.png}}
@article{Lee:2023, title={β-Owls ≤ Bats}, author={{Owl and Bat Society} and Lee, Ann}, journal={Owl Letters},
  abbr={OL}, year=2023, volume=3, number=4, doi={10.5555/a_b}}
@mastersthesis{lee20, title={Owls of the North}, author={Lee, Ann}, school={University of Owls}, abbr={MSc}, year=2020}
@phdthesis{lee22, title={Owls of the South}, author={Lee, Ann}, abbr={PhD}, year=2022}
@techreport{roe19, title={Counting Bats}, author={Roe, Cy}, institution={Bat Institute}, type={Working Paper},
  year=2019}
@book{doe18, title={The Moth Reader}, editor={Doe, Di}, publisher={Hoot Press}, abbr={Reader}, year=2018}
@misc{doe21, title={Lamps for Moths}, author={Doe, Di}, eprint={2101.00001}, primaryclass={cs.LG}, year=2021}
"""


def catalog_of(source, root, fields=None, citation_keys="id", **source_options):
    options = Options(
        sources=(Source(str(source), **source_options),), fields=own_fields(fields or {}), citation_keys=citation_keys
    )
    project, workers = Project(root, options), Workers()
    files = read_sources(project, workers)
    assert not any(file.error for file in files)
    papers = assemble(files, project, workers).papers
    add_titles(papers, workers)
    Ledger().assign(papers, "2031-01-01", workers)
    return Catalog(papers, [], [], project.fields)


def invented_catalog(folder):
    (folder / "invented.json").write_text(json.dumps(INVENTED))
    return catalog_of(folder / "invented.json", folder, OWN_FIELDS, columns={"note": "comment"})


def lab_catalog(folder):
    (folder / "lab.bib").write_text(LAB, "utf-8")
    (folder / "assets").mkdir()
    for name in ("poster.pdf", "slides.pdf", "owl.png"):
        (folder / "assets" / name).write_text(name)
    return catalog_of(folder / "lab.bib", folder, citation_keys="source", files=("assets",))


def text_of(catalog, format):
    return "".join(exports.FORMATS[format].write(catalog))
