"""What the generated pages say. Every paper here is invented."""

import csv
import gzip
import io
import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.invented import invented_papers
from generator import pipeline
from generator.model.addresses import page_path, slug, topic_path
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.pages import front_matter
from generator.pages.kinds import downloads
from generator.pages.locale.files import load_locale
from generator.pages.outputs import SiteIdentity
from generator.reporting.summary import size_advice
from generator.runtime import Workers
from generator.site.output_folder import sitemap_files
from generator.site.source_tree import SourceTree
from tests.site.samples import BARE, HOSTILE, OWLS
from tests.support import exported, paperindex, write_config, write_records

ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("pages")
    write_records(root, [OWLS, BARE, HOSTILE, *invented_papers(60)])
    write_config(root, {"page_size": 2}, site_url="https://example.org/lab/")
    paperindex("build", cwd=root)
    return root


@pytest.fixture(scope="module")
def papers(root):
    return exported(root)


def page_of(root, papers, word):
    (paper,) = [paper for paper in papers if word in paper["title"]]
    return paper, (root / "site" / paper["path"]).read_text("utf-8")


def tags(page):
    return [(name, unescape(value)) for name, value in re.findall(r'<meta \w+="([\w:]+)" content="([^"]*)">', page)]


def listed(root, first_page):
    ids, number = [], 1
    while (file := root / "site" / page_path(first_page, number)).exists():
        ids += re.findall(r'data-paper-id="([^"]+)"', file.read_text("utf-8"))
        number += 1
    return ids


def test_a_paper_is_readable_markdown_with_tags_and_links(root, papers):
    paper, _ = page_of(root, papers, "Owls")
    _, head, body = (root / "site_src" / paper["path"]).with_suffix(".md").read_text("utf-8").split("---\n", 2)
    meta = yaml.safe_load(head)
    assert "Federated Learning" in meta["tags"]
    assert {link["url"]: link["kind"] for link in meta["links"]}["https://github.com/invented/owls"] == "code"
    assert body.lstrip().startswith("# Owls")
    assert "on owls" in body


def test_citation_tags(root, papers):
    paper, page = page_of(root, papers, "Owls")
    found = tags(page)
    assert [value for name, value in found if name == "citation_author"] == ["Zoë Lee", "Bo van Dam"]
    assert dict(found).items() >= {
        ("citation_title", 'Owls & "Bats": O(n) Federated Learning'),
        ("og:title", 'Owls & "Bats": O(n) Federated Learning'),
        ("citation_publication_date", "2024"),
        ("citation_conference_title", "Owl Days"),
        ("citation_doi", "10.1234/owls"),
        ("citation_pdf_url", "https://example.org/owls.pdf"),
        ("og:url", f"https://example.org/lab/{paper['path']}"),
    }
    assert dict(found)["citation_abstract"].startswith("We use federated learning on owls.")
    assert f'<link rel="canonical" href="https://example.org/lab/{paper["path"]}">' in page
    linked = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])
    assert (linked["@type"], linked["author"][0]["name"]) == ("ScholarlyArticle", "Zoë Lee")
    assert "<math" in re.search("<h1.*?</h1>", page)[0]


def test_a_derived_title_is_flagged_and_not_offered_for_citation(root, papers):
    _, page = page_of(root, papers, "BatNet")
    assert "derived from the abstract" in page
    assert "citation_title" not in page
    assert "citation_author" not in page
    assert '"headline"' not in page


def test_no_input_becomes_markup_anywhere(root):
    pages = [file for file in (root / "site").rglob("*") if file.suffix in (".html", ".xml")]
    assert sum("owl()" in file.read_text("utf-8") for file in pages) >= 4
    for file in pages:
        assert not re.search(r'<script>owl|<img src=x|[^\\]" onfocus="owl\(\)[^<>]*>', file.read_text("utf-8")), file


def test_no_page_names_a_source_file(root):
    for file in (root / "site").rglob("*"):
        assert file.is_dir() or not re.search(rb"papers\.jsonl|" + re.escape(bytes(root)), file.read_bytes()), file


def test_listings_hold_each_of_their_papers_once(root, papers):
    topic = "Federated Learning"
    assert sorted(listed(root, topic_path(topic))) == [p["id"] for p in papers if topic in p["topics"]]
    in_venue = [p["id"] for p in papers if (p["venue"], p["year"]) == ("Invented A", 2023)]
    assert sorted(listed(root, "venues/invented-a-2023.html")) == in_venue
    assert len(in_venue) == 5
    with_code = [p["id"] for p in papers if any(link["kind"] == "code" for link in p["links"])]
    assert sorted(listed(root, "code.html")) == with_code
    assert len(listed(root, "venues/unknown-venue.html")) == 1


def test_every_link_inside_the_site_leads_to_a_file(root):
    for file in (root / "site").rglob("*.html"):
        for target in re.findall(r'\s(?:href|src|action)="(?!https?:|/)([^"?#]+)', file.read_text("utf-8")):
            assert (file.parent / target).is_file(), (file, target)


def test_chart_marks_say_their_figures_and_lead_to_the_filtered_list(root, papers):
    count = sum("Federated Learning" in p["topics"] for p in papers if p["year"] == 2024)
    total = sum(p["year"] == 2024 for p in papers)
    page = (root / "site/topics/federated-learning.html").read_text("utf-8")
    assert f'search.html?topic=Federated+Learning&amp;year=2024"><title>2024: {count} of {total} papers' in page
    first, second, *_ = next(p["topics"] for p in papers if len(p["topics"]) > 1)
    aside = (root / "site" / topic_path(first)).read_text("utf-8").partition("Neighbouring topics")[2]
    assert topic_path(second) in aside.partition("</aside>")[0]
    assert re.search(r"topic=[\w+]+&amp;venue=Invented\+A", (root / "site/venues/index.html").read_text("utf-8"))
    assert 'class="pi-chart"' in (root / "site/index.html").read_text("utf-8")


def test_sitemap_and_downloads_cover_the_catalog(root, papers):
    addresses = {element.text for element in ElementTree.parse(root / "site/sitemap.xml").iter()}
    assert addresses >= {f"https://example.org/lab/{path}" for path in ["index.html", *(p["path"] for p in papers)]}
    lines = (root / "site/downloads/catalog.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["id"] for line in lines] == [paper["id"] for paper in papers]
    assert (root / "site/downloads/catalog.bib").read_text("utf-8").count("\n@") + 1 >= len(papers)


def test_large_downloads_are_gzip_files_that_read_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "COMPRESS_FROM", 10)
    monkeypatch.setattr(downloads, "_CHUNK", 4)
    write_records(tmp_path, invented_papers(30))
    project = Project(tmp_path, Options(sources=(Source("papers"),)))
    identity = SiteIdentity("x", "", load_locale(project, "en"))
    site = pipeline.plan_site(pipeline.take_in(project, Workers()), project, identity, tmp_path / "src", Workers())
    SourceTree(tmp_path / "src", site.plan).write()
    text = gzip.decompress((tmp_path / "src/downloads/catalog.csv.gz").read_bytes()).decode("utf-8-sig")
    assert {row["title"] for row in csv.DictReader(io.StringIO(text))} == {p["title"] for p in invented_papers(30)}


def test_feeds_lead_with_newly_added_papers(tmp_path):
    write_config(tmp_path, site_url="https://example.org/lab/")
    write_records(tmp_path, invented_papers(20))
    paperindex("build", cwd=tmp_path)
    write_records(tmp_path, [*invented_papers(20), OWLS | {"year": 1999}])
    paperindex("build", cwd=tmp_path, env={"SOURCE_DATE_EPOCH": "1790000000"})
    for feed in ("feed.xml", "topics/federated-learning.xml"):
        first, second, *_ = ElementTree.parse(tmp_path / "site" / feed).findall(f"{ATOM}entry")
        assert first.findtext(f"{ATOM}title").startswith('Owls & "Bats"')
        assert first.find(f"{ATOM}link").get("href").startswith("https://example.org/lab/papers/")
        assert [entry.findtext(f"{ATOM}updated")[:10] for entry in (first, second)] == ["2026-09-21", "2026-05-28"]


def test_a_sitemap_is_split_at_50000_addresses():
    files = sitemap_files("https://example.org/", [f"papers/{number}.html" for number in range(50_001)])
    assert {name: text.count("<loc>") for name, text in files.items()} == {
        "sitemap.xml": 2,
        "sitemap-1.xml": 50_000,
        "sitemap-2.xml": 1,
    }
    assert "<sitemapindex" in files["sitemap.xml"]


def test_a_site_near_the_pages_limit_gets_advice():
    assert size_advice(790_000_000) is None
    assert "near the 1 GB" in size_advice(850_000_000)
    assert "Split the sources" in size_advice(1_200_000_000)


def test_listing_addresses_keep_different_names_apart():
    names = ["C", "C++", "C#", "Index", "学习", "视觉", "a/../b", "x" * 70, "x" * 71]
    assert len({slug(name) for name in names}) == len(names)
    assert all(re.fullmatch("[a-z0-9-]+", slug(name)) and slug(name) != "index" for name in names)


TEXT = st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("\n-:\"'#\x85\u2028"), min_size=1)


@given(
    st.fixed_dictionaries(
        {
            "title": TEXT,
            "tags": st.lists(TEXT, min_size=1),
            "links": st.lists(st.fixed_dictionaries({"url": TEXT}), min_size=1),
        }
    )
)
def test_front_matter_reads_back_the_same(values):
    from mkdocs.utils.meta import get_data

    page = front_matter.dump(values) + b"\n# Body\n"
    assert get_data(page.decode()) == ("# Body\n", values)
