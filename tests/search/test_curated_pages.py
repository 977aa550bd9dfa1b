"""The search and authors pages of a site with categories and fields of its own."""

import pytest
from playwright.sync_api import expect

from tests.search.pages import MARKUP, build, counts, tick, titles, visit

OPTIONS = {"topics": False, "fields": {"rating": "number", "track": "choice", "reviewed": "flag"}}
INVENTED = [
    ("Owl Calls", "Wings > Owls", "Van Gool, Luc", 7, "Main", "2023-12-01"),
    ("Bat Calls", "Wings > Bats", "van Beethoven, Ludwig", 10, MARKUP, "2023-11-01"),
    ("Eel Routes", "Fins", "Luc Van Gool", None, "Main", "2022-05-01"),
    ("Moth Dust", "Wings", "Ann Gould", 8.5, None, "2023-06-01"),
]
RECORDS = [
    dict(zip(("title", "categories", "authors", "rating", "track", "date"), row, strict=True))
    | {"categories": [row[1]], "authors": [row[2]], "venue": "MockConf", "reviewed": row[3] == 7}
    for row in INVENTED
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("curated"), RECORDS, OPTIONS).as_uri()


def test_categories_come_first_in_the_curators_order(page, site):
    visit(page, f"{site}/search.html")
    assert list(counts(page, "category").items()) == [("Wings", 3), ("Owls", 1), ("Bats", 1), ("Fins", 1)]
    expect(page.locator(".pi-filters summary:visible")).to_have_text(
        ["Categories", "Venue", "Year", "Track", "Search tips"]
    )
    parent, child = (page.locator("[name=category]").nth(at).bounding_box()["x"] for at in (0, 1))
    assert child > parent
    tick(page, "category", "Wings")
    assert sorted(titles(page)) == ["Bat Calls", "Moth Dust", "Owl Calls"]
    expect(page.locator("[data-facet=track] label")).to_have_text([f"{MARKUP} 1", "Main 1"])
    tick(page, "track", "Main")
    expect(page.locator("[data-facet=category] label")).to_have_text(["Wings 1", "Owls 1", "Fins 1"])
    expect(page.locator("[data-chips] .pi-chip")).to_have_text(["Wings", "Track: Main"])
    page.get_by_role("button", name="Clear all").click()
    expect(page.locator("[data-summary]")).to_have_text("4 papers")


def test_a_flag_is_a_switch_with_a_count(page, site):
    visit(page, f"{site}/search.html?q=calls")
    expect(page.locator("[data-facet=reviewed]")).to_have_text("1")
    expect(page.locator("[name=code]")).to_have_count(1)
    expect(page.locator("[name=selected]")).to_have_count(0)
    tick(page, "reviewed")
    assert titles(page) == ["Owl Calls"]
    page.reload()
    expect(page.locator("[data-chips]")).to_have_text("Reviewed")
    expect(page.locator("[name=reviewed]")).to_be_checked()


def test_numbers_and_dates_are_offered_as_orders(page, site):
    visit(page, f"{site}/search.html?sort=rating")
    assert titles(page) == ["Bat Calls", "Moth Dust", "Owl Calls", "Eel Routes"]
    expect(page.locator("[data-sort] :checked")).to_have_text("Rating, highest first")
    expect(page.locator("[data-sort]")).not_to_contain_text("Date")
    page.select_option("[data-sort]", label="Newest first")
    assert titles(page) == ["Owl Calls", "Bat Calls", "Moth Dust", "Eel Routes"]
    assert page.title() == "Papers – Test index"


def test_a_category_is_suggested(page, site):
    visit(page, f"{site}/search.html")
    page.fill("[name=q]", "fins")
    page.get_by_role("option", name="Fins Category · 1 paper").click()
    expect(page.locator(".pi-row h3")).to_have_text(["Eel Routes"])


def test_authors_are_filed_by_their_real_family_names(page, site):
    page.goto(f"{site}/authors.html")
    expected = ["B", "Ludwig van Beethoven 1", "G", "Ann Gould 1", "V", "Luc Van Gool 2"]
    expect(page.locator("[data-list] :is(h2, li)")).to_have_text(expected)
    for typed in ("van go", "gool", "luc van gool"):
        page.goto(f"{site}/authors.html?name={typed}")
        expect(page.locator("[data-list] li")).to_have_text(["Luc Van Gool 2"])
    page.click("[data-list] a")
    assert sorted(titles(page)) == ["Eel Routes", "Owl Calls"]


def test_the_reading_list_groups_stars_in_the_curators_order(page, site):
    visit(page, f"{site}/search.html?q=owl").click("[data-star]")
    visit(page, f"{site}/search.html?q=eel").click("[data-star]")
    page.goto(f"{site}/reading-list.html")
    expect(page.locator("[data-part=summary]")).to_have_text("2 starred papers, 0 read")
    expect(page.locator("[data-part=group] option")).to_have_text(["Category", "Venue"])
    expect(page.locator("[data-part=groups] h2")).to_have_text(["Wings > Owls", "Fins"])
    page.select_option("[data-part=group]", "venue")
    expect(page.locator("[data-part=groups] h2")).to_have_text(["MockConf 2022", "MockConf 2023"])
