"""The home page and the header: what each kind of collection opens on, and what its owner can change."""

import re
import shutil
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest
import yaml
from playwright.sync_api import expect

from generator.model.paper import Paper
from generator.pages.assets import material_colours
from generator.pages.kinds.papers import new_paper_issue
from generator.pages.kinds.venues import name_after_venues
from generator.pages.locale.files import english
from generator.pages.outputs import SiteIdentity
from generator.runtime.resources import TEMPLATES
from tests.map.papers import RECORDS
from tests.site.samples import ATTACK, SERIOUS_FAULTS
from tests.support import paperindex, write_config, write_records

SHELVES = ["Counting", "Electroencephalography of Owls", "Listening"]
# Invented: two a month, over two years.
DATED = [
    {
        "title": f"Invented Field Note {number}",
        "date": f"{2024 + number // 24}-{number // 2 % 12 + 1:02}-{number % 2 + 10}",
        "venue": ["Owl Days", "Bat Nights"][number % 2],
        "categories": [SHELVES[number % 3]],
    }
    for number in range(48)
]
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
REPOSITORY = "https://github.com/invented/owls"
IN_SIGHT = "(rows) => rows.filter((row) => row.getBoundingClientRect().top < innerHeight - 80).length"


def built(root, records=DATED, options=None, **settings):
    write_records(root, records)
    write_config(root, {"topics": False} | (options or {}), **settings)
    paperindex("build", "--strict", cwd=root)
    return root / "site"


def headings(page, site):
    page.goto((site / "index.html").as_uri())
    return page.eval_on_selector_all("main h2", "(all) => all.map((each) => each.firstChild.textContent.trim())")


@pytest.fixture(scope="module")
def list_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("list")
    (root / "site_src").mkdir()
    (root / "site_src/logo.svg").write_text(LOGO)
    theme = {"name": "material", "logo": "logo.svg", "palette": {"primary": "deep purple"}}
    records = [*DATED, {"title": ATTACK, "categories": [ATTACK.replace(">", "")], "date": "2025-12-01"}]
    return built(root, records, theme=theme, repo_url=REPOSITORY, site_url="https://example.org/owls/")


@pytest.fixture(scope="module")
def conference_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("conference")
    shutil.copytree(TEMPLATES / "examples/conference", root, dirs_exist_ok=True)
    options = yaml.safe_load((root / "options.yml").read_text("utf-8"))
    options["programme"]["place"] = "Barn <Hall>, Graz"
    write_config(root, options)
    paperindex("build", "--strict", cwd=root)
    return root / "site"


@pytest.mark.parametrize(("width", "height", "scheme", "least"), [(1280, 800, "light", 2), (360, 740, "dark", 1)])
def test_the_first_screen_has_papers_and_one_search_box(
    page, list_site, conference_site, example_site, axe_script, width, height, scheme, least
):
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    for site in (list_site, conference_site, example_site):
        page.goto((site / "index.html").as_uri())
        assert page.eval_on_selector_all(".pi-row", IN_SIGHT) >= least
        assert page.locator("input[type=search]").bounding_box()["width"] > 170
        assert page.evaluate("document.documentElement.scrollWidth") == width
        page.add_script_tag(path=axe_script)
        assert page.evaluate(SERIOUS_FAULTS) == []


def test_a_list_opens_on_its_newest_papers_and_its_categories(page, list_site):
    assert headings(page, list_site) == [
        "Newest papers",
        "Categories",
        "Papers by quarter",
        "Venues",
        "Take it with you",
    ]
    assert page.locator(".pi-row h3").all_inner_texts()[:2] == ["Invented Field Note 47", "Invented Field Note 46"]
    links = page.locator("header nav a").all_text_contents()
    assert links == ["Papers", "Categories", "Venues", "Reading list", "Add a paper"]
    assert page.locator(".pi-venues .pi-chip").all_inner_texts()[:2] == ["2025", "2024"]
    page.goto((list_site / "venues/index.html").as_uri())
    assert page.locator(".pi-venues .pi-chip").first.inner_text() == "2025 · 12 papers"


@pytest.mark.parametrize("width", [320, 900])
def test_a_category_breaks_no_word(page, list_site, width):
    lines_of_first_word = """(name) => {
      const word = new Range();
      word.setStart(name.firstChild, 0);
      word.setEnd(name.firstChild, name.textContent.indexOf(" "));
      return word.getClientRects().length;
    }"""
    page.set_viewport_size({"width": width, "height": 800})
    for address in ("index.html", "categories/index.html"):
        page.goto((list_site / address).as_uri())
        assert page.locator(".pi-tree span", has_text=SHELVES[1]).evaluate(lines_of_first_word) == 1


def test_the_chart_counts_each_quarter_by_category(page, list_site):
    page.goto((list_site / "index.html").as_uri())
    columns = page.locator(".pi-chart title").all_text_contents()
    assert (len(columns), columns[0], columns[-1]) == (8, "Q1 2024: 6 papers", "Q4 2025: 7 papers")
    assert set(SHELVES) < set(page.locator(".pi-series li").all_text_contents())
    page.goto((list_site / "categories/counting.html").as_uri())
    assert page.locator(".pi-chart title").first.text_content() == "Q1 2024: 2 papers"
    page.locator(".pi-chart a").first.click()
    expect(page.locator(".pi-row")).to_have_count(8)


def test_the_chart_goes_by_years_without_months_and_says_what_it_leaves_out(page, tmp_path):
    years = [1950, None, *[2020, 2021, 2023] * 20]
    site = built(tmp_path, [{"title": f"Invented Note {at}", "year": year} for at, year in enumerate(years)])
    assert "Papers by year" in headings(page, site)
    assert page.locator(".pi-chart title").all_text_contents() == [f"{year}: 20 papers" for year in (2020, 2021, 2023)]
    expect(page.get_by_text("2 papers are older or have no date")).to_be_visible()


def test_a_conference_gives_its_dates_its_place_and_what_is_next(page, conference_site):
    page.clock.install(time="2027-05-13T10:45:00+02:00")
    assert headings(page, conference_site)[0] == "Coming up"
    assert re.fullmatch(r"May 13\W+14, 2027 · Barn <Hall>, Graz", page.locator(".pi-occasion").inner_text())
    shown = page.locator(".pi-upcoming b:visible")
    assert shown.first.inner_text().startswith("Listening") and "Lunch" not in shown.all_inner_texts()
    page.clock.fast_forward(3 * 24 * 3600 * 1000)
    expect(page.locator("[data-next]")).to_have_text("Programme")
    expect(shown.first).to_have_text("What the Night Sounds Like")


def test_a_large_collection_shows_its_map(page, make_site):
    site = make_site(RECORDS)
    page.goto((site / "index.html").as_uri())
    picture = page.locator("a[href='map.html'] img")
    assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0
    drawing = ElementTree.parse(site / picture.get_attribute("src"))
    assert sum(path.get("d").count("M") for path in drawing.findall(".//{*}path")) == len(RECORDS)
    assert drawing.findall(".//{*}text")


def test_the_owner_chooses_and_orders_the_sections(page, tmp_path):
    (tmp_path / "site_src").mkdir()
    (tmp_path / "site_src/index.md").write_text("## About us\n\nWe keep owls.\n")
    assert headings(page, built(tmp_path))[:3] == ["Newest papers", "Categories", "About us"]
    site = built(tmp_path, options={"home": ["welcome", "venues", "map", "growth", "papers"]})
    assert headings(page, site) == ["About us", "Venues", "Papers by quarter", "Newest papers"]

    (tmp_path / "site_src/index.md").write_text("We keep owls.\n")
    assert headings(page, built(tmp_path, options={"home": []})) == []
    expect(page.locator(".pi-masthead")).to_contain_text("We keep owls.")


def test_the_footer_leads_to_the_downloads_from_a_plain_home_page(page, tmp_path):
    (tmp_path / "site_src").mkdir()
    (tmp_path / "site_src/index.md").write_text("---\ntemplate: main.html\n---\n# Ours\n")
    page.goto((built(tmp_path, DATED[:2]) / "index.html").as_uri())
    page.get_by_role("link", name="Downloads and feed").click()
    expect(page.get_by_role("link", name="BibTeX")).to_have_attribute("href", "../downloads/catalog.bib")


def test_the_palette_and_the_logo_make_the_site_the_owners(page, list_site, example_site, axe_script):
    look = "(masthead) => [getComputedStyle(masthead).borderImageSource, getComputedStyle(document.body).background]"
    page.goto((example_site / "index.html").as_uri())
    usual = page.locator(".pi-masthead").evaluate(look)
    page.goto((list_site / "index.html").as_uri())
    assert not set(usual) & set(page.locator(".pi-masthead").evaluate(look))
    assert page.locator(".pi-masthead img").bounding_box()["height"] > 60
    assert page.locator("link[rel=icon]").get_attribute("href") == "logo.svg"

    page.add_script_tag(path=axe_script)
    faint = """async (colour) => {
      document.body.dataset.mdColorPrimary = colour;
      const { violations } = await axe.run(".pi-header, .pi-row:first-child", { runOnly: ["color-contrast"] });
      return violations.length > 0;
    }"""
    assert [colour for colour in sorted(material_colours("primary")) if page.evaluate(faint, colour)] == []


def test_a_paper_offers_a_correction_that_names_it(page, list_site):
    page.goto((list_site / "index.html").as_uri())
    assert page.get_by_role("link", name="Add a paper").get_attribute("href").startswith(f"{REPOSITORY}/issues/new?")
    page.locator(".pi-row h3 a").first.click()
    address = page.get_by_role("link", name="Suggest a correction").get_attribute("href")
    form = parse_qs(urlsplit(address).query)
    assert address.startswith(f"{REPOSITORY}/issues/new?") and form["title"] == ["Correction: Invented Field Note 47"]
    assert form["body"][0].strip() == "https://example.org/owls/papers/" + page.url.rpartition("/")[2]


def test_suggestions_can_be_turned_off(tmp_path):
    for wanted in (True, False):
        site = built(tmp_path, DATED[:1], {"suggestions": wanted}, repo_url=REPOSITORY)
        assert next(site.glob("papers/*.html")).read_text("utf-8").count("issues/new") == 2 * wanted


@pytest.mark.parametrize(
    ("repository", "form"),
    [
        ("https://github.com/a/b.js.git", "https://github.com/a/b.js/issues/new"),
        ("https://codeberg.org/a/b/src/branch/main", "https://codeberg.org/a/b/issues/new"),
        ("https://gitlab.example.org/a/b/c/", "https://gitlab.example.org/a/b/c/-/issues/new"),
        ("https://gitlab.com/a/b/-/tree/main", "https://gitlab.com/a/b/-/issues/new"),
        ("https://github.com/a-lab/", ""),
    ],
)
def test_the_form_is_found_from_any_address_of_a_repository(repository, form):
    assert new_paper_issue(SiteIdentity("Owls", "", english(), repository)).partition("?")[0] == form


def test_a_site_with_no_mkdocs_yml_has_its_venues_for_a_name_and_takes_site_url(page, tmp_path):
    write_records(tmp_path, DATED[:3])
    for address in ("https://example.org/a/", "https://example.org/b/"):
        paperindex("build", "papers", cwd=tmp_path, env={"SITE_URL": address})
        page.goto(next(tmp_path.glob("site/papers/*.html")).as_uri())
        assert page.locator("link[rel=canonical]").get_attribute("href").startswith(address + "papers/")
    assert page.locator(".pi-brand").inner_text() == "Owl Days and Bat Nights 2024"
    assert "<title>Owl Days and Bat Nights 2024</title>" in (tmp_path / "site/feed.xml").read_text("utf-8")


@pytest.mark.parametrize(
    ("venues", "name"),
    [
        (["OWL"], "OWL 2020"),
        (["OWL", "BAT", "OWL", "ANT"], "OWL, ANT and BAT"),
        (["Journal of Barn Owls", "Letters on Small Bats"], "Journal of Barn Owls and more"),
        (["OWL", None, None], "Research papers"),
    ],
)
def test_the_name_from_the_venues(venues, name):
    assert name_after_venues([Paper(venue=venue, year=2020 + at) for at, venue in enumerate(venues)]) == name


def test_papers_added_on_the_first_day_are_new(page, tmp_path):
    theme = {"name": "material", "language": "zh"}
    added = [{"title": "Zebras Long Ago", "year": 1990}, {"title": "Yaks Longer Ago", "year": 1980}]
    for count in (0, 1, 2, 2):
        site = built(tmp_path, [*DATED[:4], *added[:count]], theme=theme)
    latest = ["Yaks Longer Ago", "Zebras Long Ago"]
    entries = ElementTree.parse(site / "feed.xml").findall("{*}entry")
    assert [entry.findtext("{*}title") for entry in entries[:2]] == latest
    assert entries[0].findtext("{*}updated") > entries[1].findtext("{*}updated") > entries[2].findtext("{*}updated")
    for address in ("index.html", "new.html"):
        page.goto((site / address).as_uri())
        assert page.locator(".pi-row h3").all_inner_texts()[:2] == latest
        assert page.locator(".pi-row:has(.pi-new) h3").all_inner_texts() == latest
    lines = """(heading) => {
      heading.textContent = "2026年12月28日";
      const text = new Range();
      text.selectNodeContents(heading);
      return text.getClientRects().length;
    }"""
    assert page.locator(".pi-run h2").all_inner_texts() == ["2026年5月28日", "首批论文"]
    assert page.locator(".pi-run h2").first.evaluate(lines) == 1
