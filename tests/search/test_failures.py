"""Slow, missing and outdated files."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.network import HELD, Requests
from tests.search.engine import files_for, paper
from tests.search.pages import titles, visit


@pytest.mark.parametrize(
    ("file", "fault"), [("manifest", "missing"), ("words", "dropped"), ("words", "damaged"), ("papers", "empty")]
)
def test_a_failed_file_gives_a_message_and_a_retry(page, serve, search_site, file, fault):
    files = Requests(page, f"**/search/{file}*", fault)
    page.goto(serve(search_site) + "search.html?q=heron")
    expect(page.get_by_role("alert")).to_contain_text(f"search/{file}")
    assert page.inner_text("[data-summary]") == ""
    files.switch_to("served")
    page.get_by_role("button", name="Retry").click()
    assert len(titles(page)) == 3
    expect(page.get_by_role("alert")).to_have_count(0)


def test_entering_a_failed_query_again_tries_again(page, serve, search_site):
    places = Requests(page, "**/search/places-*", "dropped")
    page.goto(serve(search_site) + 'search.html?q="the heron"')
    page.get_by_role("alert").wait_for()
    places.switch_to("served")
    page.press("[name=q]", "Enter")
    expect(page.locator(".pi-row")).to_have_count(3)


def test_suggestions_offer_a_retry(page, serve, search_site):
    words = Requests(page, "**/search/words-*", "dropped")
    page.goto(serve(search_site) + "code.html")
    page.fill("[name=q]", "heron")
    page.get_by_role("alert").wait_for()
    words.switch_to("served")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("[role=option][data-paper-id]")).to_have_count(3)


@pytest.mark.parametrize(
    ("start", "shown"), [("search.html", ".pi-row h3"), ("code.html", "[role=option][data-paper-id]")]
)
def test_a_slow_query_never_replaces_a_later_one(page, serve, search_site, start, shown):
    places = Requests(page, "**/search/places-*", HELD)
    page.goto(serve(search_site) + start)
    with page.expect_request(places.pattern):
        page.fill("[name=q]", '"the heron"')
    page.fill("[name=q]", "zebras")
    expect(page.locator(shown)).to_contain_text(["Zebras"])
    assert places.held
    places.switch_to("served")
    assert page.evaluate("async () => (await paperIndex.search('\"the heron\"')).total") == 3
    page.evaluate("new Promise(requestAnimationFrame)")
    assert ["Zebras" in text for text in page.locator(shown).all_text_contents()] == [True]


def test_an_open_page_moves_wholly_to_a_new_build(page, site_url, search_site, tmp_path):
    site = shutil.copytree(search_site, tmp_path / "site")
    visit(page, site_url(site) + "search.html")
    for file in (site / "search").iterdir():
        file.unlink()
    for path, content in files_for([paper("new", "Heron Afresh")]).items():
        (site / path).write_bytes(content)
    page.fill("[name=q]", "heron")
    expect(page.locator(".pi-row h3")).to_have_text(["Heron Afresh"])


def test_a_newer_index_is_refused_clearly(page, serve, search_site):
    page.route("**/manifest.js*", lambda route: route.fulfill(body="document.currentScript.data={version:99}"))
    page.goto(serve(search_site) + "search.html")
    expect(page.get_by_role("alert")).to_contain_text("reload this page")


@pytest.mark.parametrize("fault", ["dropped", HELD])
def test_figures_do_not_outlive_their_search(page, serve, search_site, fault):
    places = Requests(page, "**/search/places-*")
    visit(page, serve(search_site) + "search.html?q=reinforcement learning")
    figures = page.locator(".pi-filters small:not(:empty), [data-summary]:not(:empty), [data-topics] a")
    expect(page.locator("[data-topics] a")).to_have_count(1)
    places.switch_to(fault)
    page.fill("[name=q]", '"the heron"')
    expect(figures).to_have_count(0)
    expect(page.locator("[data-export]")).to_be_hidden()


@pytest.mark.parametrize("fault", ["dropped", HELD])
def test_suggestions_do_not_outlive_their_text(page, serve, search_site, fault):
    places = Requests(page, "**/search/places-*")
    page.goto(serve(search_site) + "code.html")
    page.fill("[name=q]", "zebras")
    page.wait_for_selector("[role=option]")
    places.switch_to(fault)
    page.fill("[name=q]", '"the heron"')
    expect(page.get_by_role("option")).to_have_count(0)
    expect(page.locator(".pi-suggest-note")).to_be_visible()
