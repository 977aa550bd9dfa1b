"""Filters with many values, and authors with many spellings. All the papers are invented."""

import pytest
from playwright.sync_api import expect

from tests.search.pages import BIRDS, PLACES, settled, tick, visit

NAMES = [
    *("Bernd Köhlkopf", "Bernd Koehlkopf", "Bernd Kohlkopf", "Ana Marín-Lobo", "Ana Marin Lobo"),
    *("Yue Wen", "Yu Wen", "Hal Dumé III", "Ida O’Marr–Voss", "Arun -", "Bo Dam, Jr.", "J.-P. de la Tour", "王小明"),
    *("Ann B. Lee", "Ann B Lee", "ANN B. LEE", "Bo Li"),
]
RECORDS = [
    {
        "title": f"Bo Li and the {bird} of the {place}",
        "abstract": f"The {bird} nests in {place}. " * 20,
        "authors": [f"Bo Li{bird.lower()}", f"Bo A. Li{place.lower()}"],
        "venue": f"{bird} {place} Meeting",
        "year": 2000 + row,
    }
    for row, bird in enumerate(BIRDS)
    for place in PLACES
] + [{"title": f"Letter Number {number}", "authors": [name]} for number, name in enumerate(NAMES)]


@pytest.fixture(scope="module")
def site(make_site):
    return make_site(RECORDS).as_uri()


def test_a_long_filter_has_a_find_box(page, site):
    visit(page, f"{site}/search.html")
    box, options = page.get_by_role("searchbox", name="Find in Venue"), page.locator("[data-facet=venue] label span")
    box.press_sequentially("moa c")
    expect(options).to_have_text(["Moa Cliffs Meeting"])
    box.press("Enter")
    tick(page, "venue", "Moa Cliffs Meeting")
    assert (page.inner_text("[data-summary]"), box.input_value()) == ("1 paper", "moa c")
    assert page.url.endswith("search.html?venue=Moa+Cliffs+Meeting")
    expect(page.get_by_role("searchbox", name="Find in Year")).to_have_count(0)
    box.fill("dodo")
    expect(page.locator("[data-facet=venue]")).to_contain_text("Nothing here has that name.")


def test_thousands_of_keywords_load_only_when_their_filter_is_opened(page, make_site, serve):
    keywords = [[f"call{paper}x{number}" for number in range(20)] for paper in range(180)]
    for paper in range(120):
        keywords[paper].append(["GaN", "GAN"][paper % 2])
    site = make_site([{"title": f"Calls of Bird {at}", "keywords": own} for at, own in enumerate(keywords)])
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    visit(page, serve(site) + "search.html")
    assert not any("keywords-" in url for url in requested)
    page.locator("[data-facet=keyword] summary").click()
    commonest = page.locator("[data-facet=keyword] label").first
    expect(commonest).to_have_text("GAN 120")
    commonest.click()
    expect(page.locator("[data-summary]")).to_have_text("120 papers")


def test_papers_without_a_value_have_a_chip_and_a_box(page, site):
    visit(page, f"{site}/search.html?venue=(none)")
    expect(page.locator("[data-chips] .pi-chip")).to_have_text(["Venue: None"])
    expect(page.locator("[data-facet=venue] label:has(:checked)")).to_have_text(f"None {len(NAMES)}")


def test_ticking_leaves_the_box_where_it_is(page, site):
    visit(page, f"{site}/search.html").locator("[data-facet=venue] button").click()
    page.evaluate("scrollTo(0, 300)")
    for name, value in (("year", "2011"), ("venue", "Moa Towns Meeting")):
        box = page.locator(f'[name={name}][value="{value}"]')
        box.scroll_into_view_if_needed()
        before = box.bounding_box()["y"]
        tick(page, name, value)
        expect(box).to_be_focused()
        assert box.bounding_box()["y"] == pytest.approx(before, abs=2)
    expect(page.locator(".pi-row h3")).to_be_in_viewport()


def test_on_a_phone_results_show_below_open_filters(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, f"{site}/search.html").click("[data-open-filters]")
    page.locator("[data-facet=venue] button").click()
    tick(page, "venue", "Moa Towns Meeting")
    expect(page.locator("[name=venue]:checked")).to_be_in_viewport()
    expect(page.locator(".pi-row h3")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("Bernd Köhlkopf", ["Bernd Koehlkopf"]),
        ("Bernd Kohlkopf", ["Bernd Koehlkopf"]),
        ("Bernd Koehlkopf", ["Bernd Köhlkopf"]),
        ("Ana Marín-Lobo", ["Ana Marin Lobo"]),
        ("Ana Marin Lobo", ["Ana Marín-Lobo"]),
        ("Yue Wen", []),
    ],
)
def test_spellings_of_a_name_point_to_each_other(page, site, name, others):
    assert visit(page, f"{site}/search.html?author={name}").locator("[data-remark] a").all_text_contents() == others


def test_the_authors_box_accepts_every_name_shown_and_home_counts_them(page, site):
    page.goto(f"{site}/authors.html")
    links = page.locator(".pi-author-list li a")
    links.first.wait_for()
    shown = links.all_text_contents()
    assert {"Hal Dumé III", "Bo Li", "王小明"} < set(shown)
    for name in (name for name in shown if not name.startswith(("Bo Li", "Bo A.")) or name == "Bo Li"):
        page.goto(f"{site}/authors.html?name={name}")
        expect(links.first).to_have_text(name)
    page.goto(f"{site}/index.html")
    expect(page.locator("main a[href='authors.html']")).to_contain_text(str(len(shown)))


def test_an_exact_name_is_suggested_before_commoner_matches(page, site):
    page.goto(f"{site}/authors.html")
    page.fill("[name=q]", "bo li")
    page.get_by_role("option").first.click()
    page.wait_for_url("**author=Bo+Li")
    assert settled(page).inner_text("[data-summary]") == "1 paper"
