"""What a row says, the order of rows, and the reader's choice of how to see them."""

import pytest
from playwright.sync_api import expect

from tests.site.samples import SERIOUS_FAULTS, write_curated
from tests.support import paperindex

# All invented.
RECORDS = [
    {
        "title": "Wrens in Winter",
        "authors": ["Ann Roe"],
        "abstract": "We follow wrens through the snow.",
        "journal": "Wren Letters",
        "kind": "journal",
        "date": "2025-08-12",
        "volume": "12",
        "issue": "3",
        "pages": "45-67",
        "url": "https://example.org/wrens",
        "pmid": "1234567",
        "pdf": "https://example.org/wrens.pdf",
        "code": "https://github.com/invented/wrens",
        "keywords": ["cold & damp"],
        "image": "moth.png",
        "Shelf": ["Birds", "Snow", "Song", "Flight"],
    },
    {"title": "A Flute for Wrens", "venue": "Wren Letters", "date": "2025-02", "doi": "10.5281/zenodo.7654321"},
    {"title": "About Wrens", "venue": "Wren Letters", "year": 2025, "data": "https://zenodo.org/records/1"},
]
PAGES = pytest.mark.parametrize("address", ["venues/wren-letters-2025.html", "search.html"])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("wrens")
    write_curated(root, RECORDS, {"fields": {}})
    paperindex("build", cwd=root)
    return root / "site"


@PAGES
def test_a_row_says_where_and_when_and_leads_to_the_paper(page, site, address):
    page.goto(f"{site.as_uri()}/{address}")
    expect(page.locator(".pi-row h3")).to_have_text([record["title"] for record in RECORDS])
    wrens, flute, about = page.locator(".pi-row").all()
    expect(wrens.locator(".pi-where")).to_have_text("Wren Letters 12(3), 45–67 Aug 12, 2025 Birds Snow Song")
    expect(wrens.locator(".pi-links a")).to_have_text(["PDF", "Paper", "PubMed", "Code"])
    expect(wrens.get_by_role("link", name="Paper")).to_have_attribute("href", "https://example.org/wrens")
    expect(flute.locator(".pi-where > *")).to_contain_text(["Wren Letters", "Feb 2025"])
    expect(flute.locator(".pi-links a")).to_have_text(["DOI"])
    expect(about.locator(".pi-links a")).to_have_text(["Data"])


@PAGES
@pytest.mark.parametrize(("width", "scheme"), [(1280, "dark"), (340, "light")])
def test_each_view_fits_and_is_accessible(page, site, axe_script, address, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{site.as_uri()}/{address}")
    page.add_script_tag(path=axe_script)
    row = page.locator(".pi-row").first
    pictures = {}
    for view in ("Compact list", "Full rows", "Cards"):
        page.get_by_role("button", name=view).click()
        expect(row.get_by_role("link", name="PDF")).to_be_visible()
        expect(row.locator(".pi-by")).to_be_visible(visible=view != "Compact list")
        pictures[view] = row.locator("img").evaluate("(picture) => picture.offsetWidth")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(SERIOUS_FAULTS) == []
    assert 0 == pictures["Compact list"] < pictures["Full rows"] < pictures["Cards"]


def test_the_view_is_remembered_from_page_to_page(page, site, serve):
    page.goto(serve(site) + "all.html")
    page.get_by_role("button", name="Compact list").click()
    page.goto(serve(site) + "search.html?q=snow")
    expect(page.get_by_role("button", name="Compact list")).to_have_attribute("aria-pressed", "true")
    page.locator(".pi-row h3 a").first.focus()
    expect(page.locator(".pi-by")).to_be_hidden()
    page.keyboard.press("Space")
    expect(page.locator(".pi-row details > div")).to_be_visible()


def test_a_site_without_pictures_has_no_cards(page, example_site):
    page.add_init_script("localStorage.piView = 'cards'")
    page.goto((example_site / "all.html").as_uri())
    expect(page.locator(".pi-views button")).to_have_count(2)
    expect(page.get_by_role("button", name="Full rows")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".pi-list").first).to_have_css("display", "block")


def test_a_topics_listing_leaves_its_own_name_out_of_its_rows(page, example_site):
    page.goto((example_site / "topics/large-language-models.html").as_uri())
    tags = page.locator(".pi-tags a").all_inner_texts()
    assert tags and "Large Language Models" not in tags


@pytest.mark.parametrize("name", ["Ann Roe", "cold & damp"])
def test_the_authors_and_keywords_on_a_papers_page_lead_to_their_papers(page, site, name):
    page.goto(next(site.glob("papers/wrens-*.html")).as_uri())
    page.get_by_role("link", name=name).click()
    expect(page.locator(".pi-row h3")).to_have_text(["Wrens in Winter"])
