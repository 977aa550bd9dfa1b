"""What the search page says of close matches and topics, and how it reads an address typed by hand."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.search.pages import counts, settled, tick, titles, visit


@pytest.fixture
def search_url(search_site):
    return (search_site / "search.html").as_uri()


def exported(page):
    page.locator("[data-export] summary").click()
    with page.expect_download() as download:
        page.locator("[data-export]").get_by_text("CSV").click()
    return [row["title"] for row in csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))]


def test_close_matches_are_listed_but_neither_counted_nor_exported(page, search_url):
    shown = titles(visit(page, search_url + "?q=heron survey towns"))
    lines = page.locator("[data-list] > li").all_text_contents()
    assert shown[0] == "Counting the Heron in Towns"
    assert lines[1] == "Close matches, which lack some of your words Leave them out"
    assert page.inner_text("[data-summary]") == f"1 paper and {len(shown) - 1} close matches"
    assert (counts(page, "venue"), exported(page)) == ({"ACL": 1}, shown[:1])

    page.get_by_role("link", name="Leave them out").click()
    page.wait_for_url("**match=all")
    assert titles(page) == shown[:1]
    page.fill("[name=q]", "heron survey cliffs")
    expect(page.locator("[data-summary]")).to_contain_text("close matches")


def test_close_matches_are_the_results_when_no_paper_has_every_word(page, search_url):
    shown = titles(visit(page, search_url + "?q=heron zebras"))
    assert page.inner_text("[data-summary]") == f"{len(shown)} close matches"
    assert page.inner_text("[data-remark]").startswith("No paper has all of these words")
    assert (sum(counts(page, "venue").values()), exported(page)) == (len(shown), shown)


def test_suggestions_label_close_matches(page, search_site):
    page.goto((search_site / "code.html").as_uri())
    page.fill("[name=q]", "heron survey towns")
    options = page.locator("[role=option][data-paper-id]")
    expect(options.nth(1)).to_contain_text("Close match")
    expect(options.first).not_to_contain_text("Close match")


def test_a_described_topic_is_offered(page, search_url):
    visit(page, search_url + "?q=acting for rewards")
    page.locator("[data-topics]").get_by_role("link", name="Reinforcement Learning").click()
    page.wait_for_url("**?topic=Reinforcement+Learning")
    assert settled(page).inner_text("[data-summary]") == "36 papers"
    page.goto(search_url.replace("search.html", "code.html"))
    page.fill("[name=q]", "acting for rewards")
    expect(page.get_by_role("option").first).to_contain_text("Reinforcement Learning")


def test_filters_typed_by_hand_are_ticked_and_can_be_unticked(page, search_url):
    assert len(titles(visit(page, search_url + "?venue=iclr&code=true"))) == 6
    expect(page.locator(".pi-filters :checked")).to_have_count(2)
    expect(page.locator("[data-chips] .pi-chip")).to_have_text(["ICLR", "Has code"])
    tick(page, "venue", "ICLR")
    assert page.url.endswith("?code=1")
