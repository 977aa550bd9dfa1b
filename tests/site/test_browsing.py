"""The example site in Chromium, over HTTP and from disk."""

import shutil
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks.invented import invented_papers
from tests.site.samples import SERIOUS_FAULTS
from tests.support import REPOSITORY, paperindex, write_config, write_records


def kinds_of_page(site):
    def largest(pattern):
        return max(site.glob(pattern), key=lambda file: file.stat().st_size).relative_to(site).as_posix()

    fixed = ["index.html", "about.html", "venues/index.html", "topics/index.html", "code.html", "authors.html"]
    listings = [largest("papers/*.html"), largest("venues/*-*.html"), largest("topics/*-*.html")]
    return [*fixed, *listings, "search.html?q=learning", "reading-list.html"]


def walk_from_home_to_a_paper(page, base):
    page.goto(base + "index.html")
    page.locator(".pi-venues .pi-chip").first.click()
    row = page.locator(".pi-row").first
    title = row.locator("h3").inner_text()
    row.locator("summary").click()
    expect(row.locator("details > div")).to_be_visible()
    row.locator("h3 a").click()
    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator(".pi-related .pi-row")).to_have_count(5)
    topic = page.locator(".pi-topics a").first
    name = topic.inner_text()
    topic.click()
    expect(page.locator("h1")).to_have_text(name)


def search_from_home(page, base):
    page.goto(base + "index.html")
    page.locator(".pi-search input").fill("learning")
    page.keyboard.press("Enter")
    expect(page.locator("main [data-paper-id]").first).to_be_visible()
    assert page.url.startswith(base + "search.html?q=learning")


def test_browsing_and_searching(page, example_site, site_url):
    walk_from_home_to_a_paper(page, site_url(example_site))
    search_from_home(page, site_url(example_site))


def test_listings_work_without_javascript(browser, make_site, site_url):
    base = site_url(make_site(invented_papers(36), options={"page_size": 2}))
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        walk_from_home_to_a_paper(page, base)
        page.goto(base + "venues/invented-a-2023.html")
        page.get_by_role("link", name="Next").click()
        expect(page.locator(".pi-facts")).to_contain_text("3 papers · page 2 of 2")
        page.locator("summary").click()
        expect(page.get_by_text("This invented paper studies")).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_kind_of_page_is_accessible_and_fits(page, example_site, serve, axe_script, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    faults = []
    for path in [*kinds_of_page(example_site), "papers/missing.html"]:
        page.goto(serve(example_site) + path, wait_until="networkidle")
        page.add_script_tag(path=axe_script)
        faults += page.evaluate(SERIOUS_FAULTS)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append(f"{path} scrolls sideways")
    assert faults == []


def test_not_and_and_work_as_operators(page, example_site):
    page.goto((example_site / "search.html").as_uri())
    found = "async query => (await paperIndex.search(query, {limit: 50})).results.map(paper => paper.id)"
    assert page.evaluate(found, "learning NOT federated") == page.evaluate(found, "learning -federated") != []
    assert page.evaluate(found, "learning AND federated") == page.evaluate(found, "learning federated") != []


def test_the_dark_switch_is_remembered(page, example_site, site_url):
    background = "getComputedStyle(document.body).backgroundColor"
    page.goto(site_url(example_site) + "index.html")
    light = page.evaluate(background)
    page.get_by_role("button", name="Dark colours").click()
    dark = page.evaluate(background)
    page.goto(site_url(example_site) + "topics/index.html")
    assert light != dark == page.evaluate(background)


def test_the_404_page_finds_the_site_and_suggests_a_search(page, example_site, serve):
    page.goto(serve(example_site) + "papers/owl-counting-k3x9a2.html")
    expect(page.locator("main input")).to_have_value("owl counting")
    for name, words in {"r%C3%A9seaux-c++": "réseaux c++", "100%25-owls%20&-5%": "100% owls & 5%"}.items():
        page.goto(serve(example_site) + f"topics/{name}.html")
        expect(page.locator("main input")).to_have_value(words)
    page.get_by_role("link", name="Home").click()
    assert page.url == serve(example_site) + "index.html"


def test_title_logo_and_colours_follow_mkdocs_yml(page, tmp_path):
    write_records(tmp_path, invented_papers(3))
    theme = {"name": "material", "logo": "owl.svg", "palette": [{"primary": "deep purple"}]}
    write_config(tmp_path, site_name="Owls & <Bats>", theme=theme, extra_css=["own.css"])
    (tmp_path / "site_src/owl.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    (tmp_path / "site_src/own.css").write_text("h1 { text-transform: uppercase }")
    paperindex("build", "--strict", cwd=tmp_path)
    page.goto(next((tmp_path / "site/papers").iterdir()).as_uri())
    expect(page.locator(".pi-brand")).to_have_text("Owls & <Bats>")
    expect(page.locator(".pi-brand img")).to_have_js_property("naturalWidth", 9)
    expect(page.locator(".pi-header")).to_have_css("background-color", "rgb(126, 86, 194)")
    expect(page.locator("h1")).to_have_css("text-transform", "uppercase")


def test_the_archive_works_once_unzipped(page, tmp_path):
    paperindex("build", REPOSITORY / "papers", "--zip", "out/papers.zip", cwd=tmp_path)
    zipfile.ZipFile(tmp_path / "out/papers.zip").extractall(tmp_path / "my papers")
    shutil.rmtree(tmp_path / "site")
    walk_from_home_to_a_paper(page, (tmp_path / "my papers").as_uri() + "/")
    search_from_home(page, (tmp_path / "my papers").as_uri() + "/")


def test_zensical_builds_the_example_into_a_working_site(page, tmp_path, serve, tool):
    shutil.copytree(REPOSITORY / "papers", tmp_path / "papers")
    write_config(tmp_path)
    paperindex("generate", "--standalone", cwd=tmp_path)
    done = subprocess.run([tool("zensical"), "build", "-f", "mkdocs.standalone.yml"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    walk_from_home_to_a_paper(page, serve(tmp_path / "site-standalone"))
    search_from_home(page, serve(tmp_path / "site-standalone"))
