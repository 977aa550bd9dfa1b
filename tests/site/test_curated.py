"""What the curator wrote reaches the pages: categories, sessions, fields, files and pictures."""

import re
import shutil
import subprocess
from html import unescape

import pytest
from PIL import Image

from generator.model.name import Name
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.pages import front_matter
from generator.pages.locale.files import english
from generator.pages.parts.field_values import legend
from generator.runtime.files import stamp
from generator.site.receipt import setting_inputs
from tests.site.samples import CURATED, OWLS, SERIOUS_FAULTS, write_curated
from tests.support import digests, exported, paperindex, write_records


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("curated")
    options = {"page_size": 1, "categories": ["Mammals", {"Insects": ["Moths"]}, "Fish"]}
    write_curated(root, CURATED, options, site_url="https://example.org/lab/")
    paperindex("build", "--strict", cwd=root)
    return root


@pytest.fixture(scope="module")
def paths(built):
    return {paper["title"].split()[0]: paper["path"] for paper in exported(built)}


@pytest.fixture
def copy(built, tmp_path):
    return shutil.copytree(built, tmp_path / "copy")


def read(root, address):
    return (root / "site" / address).read_text("utf-8")


def words(page):
    return " ".join(unescape(re.sub("<[^>]*>", " ", page.partition("<main")[2])).split())


def links(page):
    return re.findall(r'href="(?:\.\./)?([^"]*)"', page)


def test_categories_keep_the_curators_order_and_nesting(built):
    assert words(read(built, "categories/index.html")).startswith('id="main"> Categories Mammals 1 Insects 2 Moths 1 ')
    parent = read(built, "categories/insects.html") + read(built, "categories/insects.2.html")
    assert all(text in parent for text in ("Ant Trails", "Moth Counting", "search.html?category=Insects"))
    assert "categories/insects.html" in links(read(built, "categories/insects--moths.html").partition("pi-family")[2])
    assert "categories/insects.2.html" in read(built, "sitemap.xml")
    assert not (built / "site/categories/fish.html").exists()


def test_categories_come_before_what_is_inferred(built):
    home = read(built, "index.html")
    assert links(home.partition("<nav")[2])[:2] == ["all.html", "categories/index.html"]
    assert home.index("<h2>Categories") < home.index("<h2>Leading topics")
    row = read(built, "sessions/session-10.html").partition('class="pi-tags"')[2]
    assert links(row)[0] == "categories/insects--moths.html"


def test_sessions_are_in_counting_order(built):
    assert "Session 2 1 Session 10 1" in words(read(built, "sessions/index.html"))


def test_a_page_shows_each_field_by_its_type(built, paths):
    page = read(built, paths["Moth"])
    for text in (
        "Best <Moth> Paper",
        "Ann Roe * , Cy Poe * , Di Low * Equal contribution",
        "Curator’s note Start with this one.",
        "Categories Insects › Moths Date May 17, 2023 Sessions Session 10 Selected Yes Rating 1,234.568",
        "Track <b>Main</b> & co",
        "Keywords: lamps",
    ):
        assert text in words(page)
    assert set(links(page)) >= {
        "sessions/session-10.html",
        "search.html?selected=1",
        "search.html?track=%3Cb%3EMain%3C%2Fb%3E+%26+co",
    }
    assert '<a class="pi-button" href="https://example.org/demo">Try it</a>' in page
    assert "Rating 0" in words(read(built, paths["Bat"]))


def test_scholar_gets_the_paper_and_not_what_goes_with_it(built, paths):
    head = read(built, paths["Moth"]).partition("<body")[0]
    assert not re.search(r"citation_pdf_url|slides|\*|Start with", head)
    assert '"citation_publication_date" content="2023/05/17"' in head
    pdf = re.search(
        r'"citation_pdf_url" content="https://example.org/lab/(papers/bats-.*?)"', read(built, paths["Bat"])
    )
    assert read(built, pdf[1]) == read(built, "files/kept/bats.pdf")


def test_a_lone_asterisk_is_not_called_equal_contribution():
    names = (Name("Roe", marks="*"), Name("Poe", marks="✉"))
    assert legend([names], english()) == [["*", "Marked in the source"], ["✉", "Corresponding author"]]


def test_files_and_thumbnails_load_from_disk_and_nothing_from_elsewhere(built, paths, page):
    for address in (paths["Moth"], "categories/insects--moths.html", "search.html"):
        page.goto((built / "site" / address).as_uri())
        page.wait_for_function("document.querySelector('main img[loading=lazy][width][height]')?.naturalWidth === 320")
    assert 'href="../files/kept/slides.pdf">Slides<' in read(built, paths["Moth"])
    assert (built / "site/files/kept/slides.pdf").read_text() == "%PDF-1.4 slides.pdf"
    assert "<img" not in read(built, paths["Bat"]) + read(built, "categories/mammals.html")
    assert 'href="https://example.org/bat.png">Picture<' in read(built, paths["Bat"])


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_the_curators_pages_are_accessible_and_fit(built, paths, page, axe_script, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for address in ("index.html", "categories/insects.html", "categories/insects--moths.html", paths["Moth"]):
        page.goto((built / "site" / address).as_uri())
        page.add_script_tag(path=axe_script)
        assert page.evaluate(SERIOUS_FAULTS) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_zensical_shows_the_same(copy, paths, tool):
    paperindex("generate", "--standalone", cwd=copy)
    done = subprocess.run([tool("zensical"), "build", "-f", "mkdocs.standalone.yml"], cwd=copy, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    for address in ("index.html", "categories/index.html", "categories/insects--moths.html", paths["Moth"]):
        assert words((copy / "site-standalone" / address).read_text("utf-8")) == words(read(copy, address))


@pytest.mark.parametrize("changed", ["kept/bats.pdf", "kept/new.pdf", "locales/de.yml"])
def test_the_preview_notices_files_and_languages(tmp_path, changed):
    write_curated(tmp_path, CURATED)
    project = Project(tmp_path, Options(sources=(Source("papers", files=("kept",)),)))
    before = list(map(stamp, setting_inputs(project, None)))
    (tmp_path / changed).parent.mkdir(exist_ok=True)
    (tmp_path / changed).write_text("changed")
    assert list(map(stamp, setting_inputs(project, None))) != before


def test_a_rebuild_copies_only_the_files_that_changed(copy):
    def times():
        return [(copy / folder / "files/kept/bats.pdf").stat().st_mtime_ns for folder in ("site", "site_src")]

    paperindex("build", cwd=copy)
    before = times()
    Image.new("RGB", (100, 800), "red").save(copy / "kept/moth.png")
    (copy / "kept/slides.pdf").write_text("%PDF-1.4 second draft")
    config = copy / "mkdocs.yml"
    config.write_text(config.read_text().replace("page_size: 1", "remote_images: true\n    fast_pages: false"))
    (copy / "site_src/about.md").write_text("[The slides](files/kept/slides.pdf)")
    paperindex("build", "--strict", cwd=copy)
    assert times() == before
    assert (copy / "site/files/kept/slides.pdf").read_text() == "%PDF-1.4 second draft"
    assert Image.open(copy / "site/thumbnails/files/kept/moth.png.webp").size == (30, 240)
    assert '<img class="pi-thumbnail" src="https://example.org/bat.png"' in read(copy, "categories/mammals.html")
    assert re.search(r'"remoteImages": ?true', read(copy, "assets/paperindex.js"))

    rebuilt = digests(copy / "site")
    shutil.rmtree(copy / ".paperindex")
    paperindex("build", cwd=copy)
    assert digests(copy / "site") == rebuilt


def test_a_broken_picture_is_a_warning_on_every_build(copy):
    picture = copy / "kept/moth.png"
    picture.write_bytes(picture.read_bytes()[:200])
    assert "kept/moth.png: a blank is published in this picture's place" in paperindex("build", cwd=copy).stderr
    assert Image.open(copy / "site/thumbnails/files/kept/moth.png.webp").size == (4, 3)
    assert "a blank is published" in paperindex("build", "--strict", cwd=copy, succeeds=False).stderr


def test_listings_go_with_their_last_papers_and_an_index_leaves_a_redirect(copy):
    write_records(copy, [CURATED[2] | {"Comment": "The last one."}])
    paperindex("build", cwd=copy)
    for address in ("categories/mammals.html", "sessions/session-2.html"):  # Only removed papers were in them.
        assert not (copy / "site" / address).exists()
    assert "url=../index.html" in read(copy, "sessions/index.html")


def test_without_topics_nothing_speaks_of_them_and_their_addresses_answer(tmp_path):
    write_curated(tmp_path, [*CURATED, OWLS])
    paperindex("build", cwd=tmp_path)
    addresses = [f"topics/{file.name}" for file in (tmp_path / "site/topics").glob("*.html")]
    assert len(addresses) > 1
    write_curated(tmp_path, [*CURATED, OWLS], {"topics": False})
    paperindex("build", "--strict", cwd=tmp_path)
    for address in addresses:
        assert "url=../index.html" in read(tmp_path, address)
    for address in ("index.html", "venues/index.html", "categories/insects.html", exported(tmp_path)[0]["path"]):
        assert "topic" not in read(tmp_path, address).lower()


def test_a_listing_that_its_owner_took_over_keeps_its_rows_and_chart(tmp_path):
    write_curated(tmp_path, CURATED)
    row = {"id": "x", "title_html": "Old row", "authors": ["Ann Roe"], "code": "https://example.org/c", "derived": True}
    values = {"template": "paperindex/listing.html", "papers": [row], "chart_title": "Old", "chart": "<svg></svg>"}
    (tmp_path / "site_src/kept.md").write_bytes(b"---\n" + front_matter.dump(values)[len(front_matter.OPENING) :])
    paperindex("build", "--strict", cwd=tmp_path)
    page = (tmp_path / "site/kept.html").read_text("utf-8")
    assert all(text in page for text in ("Old row", ">Code</a>", "Derived title", "<h2>Old</h2><svg></svg>"))
