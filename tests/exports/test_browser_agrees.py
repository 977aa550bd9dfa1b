"""For varied papers, the browser writes the very text that `paperindex export` does."""

import re

import pytest

from tests.exports.varied_papers import OWN_FIELDS, varied_bibtex, varied_records
from tests.reading.reader import Reader
from tests.support import paperindex

SEED = 7
ENTRY_STARTS = {
    "BibTeX": r"(?m)^(?=@\w+\{\S+,$)",
    "RIS": r"(?m)^(?=TY  - )",
    "CSV": r'(?m)^(?="[a-z0-9-]+-[a-z0-9]{6}",)',
}


@pytest.fixture(scope="module")
def varied_site(make_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("varied")
    (root / "varied.bib").write_text(varied_bibtex(100, SEED), "utf-8")
    (root / "assets").mkdir()
    for name in ("local.pdf", "local.png"):
        (root / "assets" / name).write_text(name)
    sources = [
        {"path": "papers/papers.jsonl", "columns": {"note": "comment"}},
        {"path": "varied.bib", "files": ["assets"]},
    ]
    options = {"sources": sources, "fields": OWN_FIELDS, "citation_keys": "source"}
    return make_site(varied_records(150, SEED), root, options)


@pytest.mark.parametrize("format", ENTRY_STARTS)
def test_the_same_text(page, varied_site, format):
    reader = Reader(page, varied_site, varied_site.as_uri() + "/")
    reader.open("search.html?sort=title")
    page.wait_for_selector(".pi-row")
    theirs = reader.export(format)
    ours = paperindex("export", "--format", format.lower(), cwd=varied_site.parent).stdout
    entries = [sorted(re.split(ENTRY_STARTS[format], text.replace("\r\n", "\n"))) for text in (theirs, ours)]
    assert len(entries[1]) > 240
    for from_browser, from_python in zip(*entries, strict=True):
        assert from_browser == from_python


def test_markdown_links_a_published_file_only_by_a_web_address(page, varied_site, site_url):
    reader = Reader(page, varied_site, site_url(varied_site))
    reader.open("search.html?q=entry")
    page.wait_for_selector(".pi-row")
    addresses = set(re.findall(r"\[Poster\]\((.*?)\)", reader.export("Markdown")))
    assert addresses == ({f"{reader.url}files/assets/local.pdf"} if reader.url.startswith("http") else set())
