"""A site with a citation style and embeds."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.exports.styles import BIBLIOGRAPHY, NUMBER, style, write_lab
from tests.reading.reader import Reader
from tests.support import digests, paperindex

HOSTILE = r"@book{odd, title={</script><img src=x onerror=alert(1)>}, author={{<i>Odd</i> Team}}, year=2021}"
EMBEDS = {"old": {"year": 2018}, "recent": {"year": "2020-2021"}, "cv": {"author": "Ann Lee", "style": "references"}}
HOST = """<!doctype html><meta charset="windows-1252"><title>Host</title>
<style>body { font-family: monospace } li, a { display: none }</style>
<p id="own">Ours</p><script src="%sembed/recent.js"></script>"""
# The test needs a way into the closed root.
KEEP_ROOT = """const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) { return (window.kept = attach.call(this, options)); }"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, tool):
    tool("pandoc")
    root = tmp_path_factory.mktemp("styled")
    write_lab(root, BIBLIOGRAPHY + HOSTILE, style(start=NUMBER), reference_list=True, embeds=EMBEDS)
    paperindex("build", "--strict", cwd=root)
    return root / "site"


def page_of(site, start):
    return next(site.glob(f"papers/{start}*.html")).read_text("utf-8")


def test_pages_have_references_without_numbers(site):
    assert "</b> Roe, C. / 2019 / Owls.</p>" in page_of(site, "owls")
    listing = (site / "all.html").read_text("utf-8")
    assert listing.count('<li class="pi-reference"') == 6 and "<img src=x" not in listing
    assert re.findall(r'<h2 id="[\w-]+">(.*?)<', listing) == ["In press", "2021", "2019", "2018"]
    assert "<strong>Lee, A.</strong>" in (site / "embed/cv.html").read_text("utf-8")
    assert "Retracted" in (site / "embed/old.html").read_text("utf-8")


def test_the_owners_pdf_is_beside_its_page_and_at_its_old_address(site):
    address = re.search(r'citation_pdf_url" content="\.\./(papers/[^/"]+\.pdf)"', page_of(site, "moths"))[1]
    assert (site / address).read_text() == (site / "files/pdf/moths.pdf").read_text() == "moths"


def test_the_cite_dialog_opens_on_the_reference_and_the_list_copies_a_bibliography(page, site, serve):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reader = Reader(page, site, serve(site))
    for start in ("bats", "owls"):
        reader.open_paper(next(paper for paper in reader.ids if paper.startswith(start)))
        reader.tool("star").click()
    reader.tool("cite").click()
    expect(page.locator("dialog .pi-reference")).to_have_text("Roe, C. / 2019 / Owls.")
    reader.button("BibTeX").click()
    expect(page.locator("dialog textarea")).to_have_value(re.compile("^@book"))

    reader.open_list()
    reader.button("Copy references").click()
    expect(page.locator("dialog [role=status]")).to_contain_text("Copied")
    first, second = page.evaluate("navigator.clipboard.readText()").split("\n\n")
    assert first.startswith("[1] Ash, D.") and second == "[2] Roe, C. / 2019 / Owls."


def test_an_embed_takes_the_hosts_font_and_nothing_else(page, site, serve, tmp_path):
    (tmp_path / "index.html").write_text(HOST % serve(site))
    page.add_init_script(KEEP_ROOT)
    page.goto(serve(tmp_path))
    facts = """[...kept.querySelectorAll('.title a')].map((link) =>
        [link.textContent, link.getAttribute('href'), getComputedStyle(link).fontFamily, link.checkVisibility()])"""
    titles, addresses, fonts, shown = zip(*page.evaluate(facts), strict=True)
    assert len(titles) == 3 and any("<img src=x" in title for title in titles)
    assert all(address.startswith(f"{serve(site)}papers/") for address in addresses)
    assert set(fonts) == {"monospace"} and all(shown)
    assert page.evaluate("kept.querySelector('img, i, script')") is None
    assert page.evaluate("[document.styleSheets.length, document.links.length, 'EMBED' in window]") == [1, 0, False]
    expect(page.locator("#own")).to_have_css("margin-top", "13px")


def test_the_page_for_an_iframe_has_colours_of_its_own(page, site, serve):
    page.goto(serve(site) + "embed/recent.html")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".title a").first).to_have_css("color", "rgb(26, 26, 26)")


def test_a_changed_style_reaches_a_rebuild(site, tmp_path):
    root = shutil.copytree(site.parent, tmp_path / "copy")
    paperindex("build", cwd=root)
    (root / "owl.csl").write_text(style().replace(" / ", " + "))
    paperindex("build", cwd=root)
    rebuilt = digests(root / "site")
    assert "Roe, C. + 2019" in page_of(root / "site", "owls")
    shutil.rmtree(root / ".paperindex")
    shutil.rmtree(root / "site")
    paperindex("build", cwd=root)
    assert digests(root / "site") == rebuilt


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"embeds": {"recent": {"yaer": 2020}}}, "embed 'recent': a list has no condition 'yaer'"),
        ({"reference_list": True}, "'reference_list' needs the option 'citation_style'"),
        ({"citation_style": "absent.csl"}, "the style file 'absent.csl' does not exist"),
    ],
)
def test_a_wrong_option_stops_the_build_at_its_line(tmp_path, options, message):
    write_lab(tmp_path, **{"citation_style": None} | options)
    assert re.search(rf"mkdocs.yml:\d+: {message}", paperindex("build", cwd=tmp_path, succeeds=False).stderr)
