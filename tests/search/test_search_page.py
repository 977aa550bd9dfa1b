import csv
import io

import pytest
from playwright.sync_api import expect

from tests.search.pages import MARKUP, RECORDS, counts, tick, titles, visit


@pytest.fixture
def search_url(search_site):
    return (search_site / "search.html").as_uri()


def test_filters_combine_with_live_counts_and_back_undoes_them(page, site_url, search_site):
    visit(page, site_url(search_site) + "search.html")
    assert counts(page, "venue") == {"ACL": 13, "ICLR": 13, "ICML": 12}
    tick(page, "venue", "ICLR")
    tick(page, "code")
    assert counts(page, "year") == {"2024": 2, "2023": 2, "2022": 2}
    tick(page, "status", "Oral")
    assert titles(page) == ["Counting the Crane in Cliffs"]
    assert counts(page, "status") == {"Poster": 5, "Oral": 1}
    expect(page.locator("[name=status][value=Oral]")).to_be_focused()
    assert page.url.endswith("?venue=ICLR&code=1&status=Oral")
    page.reload()
    assert titles(page) == ["Counting the Crane in Cliffs"]
    page.go_back()
    expect(page.locator("[data-summary]")).to_have_text("6 papers")
    expect(page.locator("[name=status][value=Oral]")).not_to_be_checked()
    page.get_by_role("button", name="Clear all").click()
    expect(page.locator("[data-summary]")).to_have_text("38 papers")


def test_topics_are_counted_within_the_results(page, search_url):
    visit(page, search_url + "?q=heron OR owl")
    page.locator("[data-facet=topic] summary").click()
    page.wait_for_selector("[name=topic]")
    assert counts(page, "topic")["Reinforcement Learning"] == 3
    tick(page, "topic", "Reinforcement Learning")
    assert sorted(titles(page)) == [f"Counting the Heron in {place}" for place in ("Cliffs", "Marshes", "Towns")]


def test_typing_is_one_step_in_the_history(page, site_url, search_site):
    visit(page, site_url(search_site) + "search.html?q=moa")
    for text, total in (("heron", "3 papers"), ("herontowns", "1 paper")):
        page.fill("[name=q]", text)
        page.wait_for_url(f"**?q={text.replace(' ', '+')}")
        expect(page.locator("[data-summary]")).to_have_text(total)
    page.keyboard.press("Enter")
    expect(page.locator(".pi-row h3 a")).to_be_focused()
    page.go_back()
    expect(page.locator("[name=q]")).to_have_value("moa")
    expect(page.locator(".pi-row h3").first).to_contain_text("Moa")


def test_sorting_and_more_results_survive_a_visit_to_a_paper(page, search_url):
    visit(page, search_url)
    page.select_option("[data-sort]", "title")
    assert titles(page) == sorted(record["title"] for record in RECORDS)[:10]
    page.click("[data-more]")
    expect(page.locator(".pi-row h3 a").nth(10)).to_be_focused()
    page.locator(".pi-row h3 a").nth(25).click()
    page.wait_for_selector(".pi-paper")
    page.go_back()
    assert len(titles(page)) == 30
    expect(page.locator(".pi-row").nth(25)).to_be_in_viewport()
    page.click("[data-more]")
    expect(page.locator(".pi-row")).to_have_count(len(RECORDS))
    expect(page.locator("[data-more]")).to_be_hidden()


def test_a_snippet_shows_the_match_with_its_maths(page, search_url):
    row = visit(page, search_url + "?q=vole owl zoe").locator(".pi-row")
    assert row.locator(".pi-snippet").inner_text().startswith("… A barn owl needs")
    assert row.locator("mark:visible").all_text_contents() == ["Owls", "Zoë", "owl", "voles"]
    expect(row.locator("h3 math, .pi-snippet math")).to_have_count(2)
    row.get_by_text("Abstract").click()
    expect(row.locator("details math")).to_be_visible()
    expect(row.locator("details mark")).to_have_text(["owl", "voles"])
    expect(row.locator(".pi-snippet")).to_be_hidden()
    row.get_by_text("and 2 more").click()
    expect(row.locator(".pi-by a")).to_have_count(14)


def test_a_derived_titles_sentence_gives_way_to_a_snippet_of_the_same_words(page, make_site):
    opening = "Night falls slowly over the long valley, and nothing stirs. " * 6
    site = make_site([{"abstract": opening + "In this paper, we propose OwlNet, a network that counts voles."}])
    row = visit(page, (site / "search.html").as_uri() + "?q=valley").locator(".pi-row")
    expect(row.locator(".pi-gist:visible")).to_contain_text("we propose OwlNet")
    visit(page, (site / "search.html").as_uri() + "?q=propose")
    expect(row.locator(".pi-snippet")).to_contain_text("we propose OwlNet")
    expect(row.locator(".pi-gist")).to_be_hidden()


def test_markup_in_papers_and_addresses_stays_text(page, search_url):
    assert titles(visit(page, search_url + f"?q={MARKUP}")) == [f"Zebras {MARKUP}"]
    assert page.locator("main img").count() == 0
    visit(page, search_url + f"?q={MARKUP}&author={MARKUP}&venue={MARKUP}&n=x&sort=x")
    assert (page.inner_text("h1"), page.locator("main img").count()) == (f"Papers by {MARKUP}", 0)


@pytest.mark.parametrize(
    ("address", "remark"),
    [
        ("q=herno", "Showing results for heron, not “herno”."),
        ("q=???", "“???” has no words to search for."),
        ("q=xyzzy", "Nothing matches “xyzzy”. Try fewer words, or join alternatives with OR."),
        ("q=heron&year=2021", "Nothing passes these filters. Show 3 papers without the filters."),
        ("author=Ann Lee", "Similar names: Ann B. Lee."),
    ],
)
def test_remarks(page, search_url, address, remark):
    assert visit(page, f"{search_url}?{address}").inner_text("[data-remark]") == remark


def test_starred_and_unread_filters(page, site_url, search_site):
    first, second, third = titles(visit(page, site_url(search_site) + "search.html?q=heron"))
    page.locator(".pi-row [data-star]").nth(1).click()
    tick(page, "unread")
    page.locator(".pi-row h3 a").first.press("x")
    assert titles(page) == [first, second, third]
    page.reload()
    assert titles(page) == [second, third]
    tick(page, "starred")
    assert titles(page) == [second]


def test_the_export_holds_every_result_not_only_those_shown(page, search_url):
    visit(page, search_url + "?venue=ICML")
    page.locator("[data-export]").get_by_text("Export").click()
    with page.expect_download() as download:
        page.locator("[data-export]").get_by_text("CSV").click()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert sorted(row["title"] for row in rows) == sorted(r["title"] for r in RECORDS if r["venue"] == "ICML")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_pages_are_accessible_with_everything_open(page, search_site, axe_script, width, scheme):
    def faults():
        page.add_script_tag(path=axe_script)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        return page.evaluate("async () => (await axe.run()).violations.map((v) => [v.id, v.nodes[0].html])")

    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    visit(page, (search_site / "search.html").as_uri() + "?q=herno&venue=ICLR&venue=ACL")
    if width < 600:
        page.click("[data-open-filters]")
    page.evaluate("document.querySelectorAll('.pi-filters details, .pi-row details').forEach((d) => (d.open = true))")
    page.wait_for_selector("[name=topic]")
    assert faults() == []
    page.goto((search_site / "authors.html").as_uri())
    page.fill("[name=q]", "ann")
    page.wait_for_selector("[role=option]")
    page.keyboard.press("ArrowDown")
    assert faults() == []
