"""The example lab, built on one day and again with more papers on a later one."""

import json
import re
import shutil
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image

from generator.runtime.resources import TEMPLATES
from tests.site.samples import ATTACK
from tests.support import digests, paperindex, write_config, write_records

LATER = {"SOURCE_DATE_EPOCH": "1781000000"}  # 9 June 2026. The first build is on 28 May.
ADDED = [
    {"title": "Bats at Noon", "year": 2026, "categories": ["Mammals"], "authors": ["T. Lindqvist", "Pia Brandt"]},
    {"title": "A Census of Crickets", "authors": [*(f"Ann Ro{'e' * n}" for n in range(1, 15)), "Idris Varga"]},
]
VISIT = "localStorage[Object.keys(localStorage).find((key) => key.startsWith('paperindex-visit'))]"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    root = tmp_path_factory.mktemp("lab")
    shutil.copytree(TEMPLATES / "examples/lab", root, dirs_exist_ok=True)
    write_config(root, yaml.safe_load((root / "options.yml").read_text("utf-8")) | {"citation_keys": "source"})
    paperindex("build", "--strict", cwd=root)
    shutil.copytree(root / "site", root / "first")

    people = yaml.safe_load((root / "people.yml").read_text("utf-8"))
    people["people"]["Mirela Okonkwo"]["photo"] = "mirela.png"
    people["people"]["Pia Brandt"] = {"role": ATTACK, "group": ATTACK, "links": {ATTACK: "https://example.org"}}
    (root / "people.yml").write_text(yaml.safe_dump(people, sort_keys=False), "utf-8")
    Image.new("RGB", (600, 900), "teal").save(root / "mirela.png")
    write_records(root, ADDED)
    paperindex("build", "--strict", cwd=root, env=LATER)
    return root


@pytest.fixture
def still_page(browser):
    context = browser.new_context(java_script_enabled=False)
    yield context.new_page()
    context.close()


def texts(page, file, selector):
    page.goto(file.as_uri())
    return page.locator(selector).all_text_contents()


def test_every_paper_is_listed_by_year_with_no_script(lab, still_page):
    assert texts(still_page, lab / "site/all.html", ".pi-run h2") == ["2026", "2025", "2024", "2023", "No year"]
    assert still_page.locator(".pi-row").count() == 6
    row = still_page.locator(".pi-row", has_text="Dawn Chorus")
    assert row.locator(".pi-links > a").all_text_contents() == ["PDF", "Code", "Slides"]
    assert row.locator(".pi-award").inner_text() == "Best Student Paper"
    row.get_by_text("Cite", exact=True).click()
    assert row.locator("pre").inner_text().startswith("@inproceedings{lindqvist2025dawn,")


def test_cite_opens_the_dialog(lab, page):
    page.goto((lab / "site/all.html").as_uri())
    page.locator(".pi-row", has_text="Small Battery").get_by_role("button", name="Cite").click()
    assert page.locator("dialog textarea").input_value().startswith("@phdthesis{varga2023thesis,")


def test_the_home_page_shows_the_selected_and_then_the_latest(lab, still_page):
    selected = ["Untangling the Dawn Chorus with Two Microphones", "What Rain Does to a Bird Detector"]
    assert texts(still_page, lab / "first/index.html", ".pi-row h3")[:2] == selected
    titles = texts(still_page, lab / "site/index.html", ".pi-row h3")
    assert titles[: 2 + len(ADDED)] == [*selected, *(each["title"] for each in ADDED)]
    assert len(set(titles)) == len(titles) > 2 + len(ADDED)
    assert texts(still_page, lab / "site/new.html", ".pi-run h2") == ["Jun 9, 2026", "May 28, 2026"]


def test_the_header_fits_and_other_pages_still_answer(lab, still_page):
    links = {text.strip() for text in texts(still_page, lab / "first/all.html", "header nav a")}
    assert {"Papers", "People"} <= links and not links & {"New", "Venues", "Authors", "Topics"}
    assert all((lab / "first" / address).is_file() for address in ("new.html", "venues/index.html", "authors.html"))


def test_a_member_has_a_page(lab, still_page):
    titles = texts(still_page, lab / "site/people/yuna-castellano.html", ".pi-row h3")
    assert titles == ["Untangling the Dawn Chorus with Two Microphones", "Counting Frogs without Labels"]
    buttons = texts(still_page, lab / "site/people/mirela-okonkwo.html", ".pi-profile .pi-button")
    assert buttons == ["Website", "Email", "Publications elsewhere"]
    assert still_page.locator(".pi-portrait").get_attribute("src") == "../people/mirela-okonkwo.webp"
    assert Image.open(lab / "site/people/mirela-okonkwo.webp").size == (320, 320)
    assert texts(still_page, lab / "site/people/pia-brandt.html", ".pi-role, .pi-profile .pi-button") == [ATTACK] * 2
    assert texts(still_page, lab / "site/people/index.html", "main h2") == ["Students", ATTACK, "Alumni"]


def test_members_are_highlighted_even_far_down_a_byline(lab, still_page):
    assert texts(still_page, lab / "site/all.html", "#no-year + ol .pi-by")[0].endswith("3 more, including Idris Varga")
    paper = next((lab / "site/papers").glob("*rain*.html"))
    assert texts(still_page, paper, ".pi-paper .pi-member") == ["M. Okonkwo", "P. Brandt", "I. Varga"]
    still_page.get_by_role("link", name="I. Varga").click()
    assert still_page.url.endswith("/people/idris-varga.html")


def test_a_category_has_a_feed(lab):
    feed = ElementTree.parse(lab / "site/categories/mammals.xml")
    assert [title.text for title in feed.iterfind("{*}entry/{*}title")] == ["Bats at Noon"]
    listing = (lab / "site/categories/mammals.html").read_text("utf-8")
    assert "categories/mammals.xml" in listing and "pi-category" not in listing


def test_look_ups_are_offered_and_not_exported(lab, page, still_page):
    paper = next((lab / "site/papers").glob("bats*.html"))
    assert texts(still_page, paper, ".pi-look-up a") == ["Google Scholar"]
    assert texts(page, paper, '.pi-look-up a[href*="Bats+at+Noon"]') == ["Google Scholar", "arXiv", "Semantic Scholar"]
    assert "scholar" not in paperindex("export", cwd=lab).stdout.lower()


def test_a_returning_reader_sees_what_is_new(lab, page, tmp_path):
    def notice(address="index.html"):
        return texts(page, tmp_path / address, ".pi-last-visit:visible")

    shutil.copytree(lab / "first", tmp_path, dirs_exist_ok=True)
    assert notice() == []
    shutil.copytree(lab / "site", tmp_path, dirs_exist_ok=True)
    assert notice() == notice("new.html") == ["2 papers are new since your last visit."]
    assert page.locator(".pi-run h2").all_text_contents() == ["Jun 9, 2026 2 new", "May 28, 2026"]
    assert texts(page, lab / "site/index.html", ".pi-last-visit:visible") == []  # Another site.


def test_the_stored_visit(lab, page):
    def notice_after(stored):
        page.evaluate(f"(text) => {VISIT} = text", stored if isinstance(stored, str) else json.dumps(stored))
        page.reload()
        return page.locator(".pi-last-visit:visible").all_text_contents()

    page.goto((lab / "site/new.html").as_uri())
    old, now = {"day": "2026-05-28", "count": 4}, {"day": "2026-06-09", "count": 2}
    visit = {"version": 1, "seen": now, "since": old, "time": 0}
    assert notice_after(visit) == []
    assert notice_after(visit | {"seen": now | {"count": 1}}) == ["1 paper is new since your last visit."]
    assert notice_after("{damaged") == []
    assert notice_after(later := visit | {"version": 2, "seen": old}) == []
    assert json.loads(page.evaluate(VISIT)) == later
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })")
    assert texts(page, lab / "site/new.html", ".pi-last-visit:visible") == []


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_the_pages_are_accessible_and_fit(lab, page, axe_script, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    pages = ["index.html", "all.html", "new.html", "people/index.html", "people/mirela-okonkwo.html"]
    for file in [*(lab / "site" / address for address in pages), next((lab / "site/papers").glob("bats*.html"))]:
        page.goto(file.as_uri())
        page.add_script_tag(path=axe_script)
        faults = page.evaluate("axe.run().then((result) => result.violations)")
        assert [(file.name, fault["id"]) for fault in faults if fault["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_rebuild_equals_a_fresh_build(lab, tmp_path):
    shutil.copytree(lab, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".paperindex", "site*", "first"))
    (tmp_path / "site_src").mkdir()
    paperindex("build", cwd=tmp_path, env=LATER)
    assert digests(tmp_path / "site") == digests(lab / "site")


def test_a_large_collection_is_paginated_briefly(make_site):
    records = [{"title": f"Invented Note {number}", "year": 2024 if number < 1001 else 2023} for number in range(1010)]
    site = make_site(records, options={"inline_abstracts": False, "topics": False, "map": False})
    first, second, home, new = [(site / f"{name}.html").read_text("utf-8") for name in ("all", "all.2", "index", "new")]
    ids = [re.findall('data-paper-id="([^"]+)"', page) for page in (first, second, home, new)]
    assert list(map(len, ids)) == [1000, 10, 8, 100] and len({*ids[0], *ids[1]}) == 1010
    assert 'href="all.2.html#year-2023"' in first and 'id="year-2023"' in second and "pi-links" not in first
    assert 'href="code.html"' not in first and (site / "code.html").is_file()
