"""Counts and notices in the built site. All the papers and people are invented."""

from tests.services.stand_ins import article, openalex_work
from tests.services.test_citations import BOTH, NEW_TITLE, exported, published, row, sheet, update  # noqa: F401
from tests.site.test_rows import DESCRIBE
from tests.support import paperindex

TITLES = {number: article(number)["title"][0] for number in range(14)}


def cited_collection(owner):
    """Every paper cites the first, which is retracted."""
    sheet(owner, *(row(number, title).replace(str(2020 + number), "2020") for number, title in TITLES.items()))
    for number, title in TITLES.items():
        work = openalex_work(number, f"10.5555/owl.{number}", title, cites=[0], cited_by_count=100 * number)
        owner.openalex.works.append(work)
    owner.crossref.works = [article(0, **{"updated-by": [update("retraction")]})]
    owner.fetch()
    paperindex("build", "--strict", cwd=owner.root)


def test_pages_rows_and_the_order_of_results(owner, page):
    cited_collection(owner)
    site, papers = owner.root / "site", exported(owner)
    page.goto((site / papers[TITLES[0]]["path"]).as_uri())
    assert page.text_content("p.pi-notice") == "Retracted Apr 2, 2024 Read the notice"
    assert page.get_attribute("p.pi-notice a", "href") == "https://doi.org/10.5555/notice"
    assert "0 (OpenAlex, Jun 1, 2026)" in page.text_content(".pi-fields")
    assert page.locator(".pi-cites .pi-row:visible").count() == 10
    page.get_by_text("Show all 13").click()
    assert page.locator(".pi-cites .pi-row:visible").count() == 13

    page.goto((site / "venues/owl-letters-2020.html").as_uri())
    static = page.eval_on_selector_all(".pi-row", DESCRIBE)
    assert all(words in str(static) for words in ("Retracted", "Cited by 1,300", "OpenAlex, Jun 1, 2026"))
    page.goto((site / "search.html").as_uri() + "?sort=citations&n=14")
    page.wait_for_function("document.querySelectorAll('.pi-row').length === 14")
    made = page.eval_on_selector_all(".pi-row", DESCRIBE)
    assert made == static
    assert list(made) == [papers[title]["id"] for title in reversed(TITLES.values())]
    assert page.input_value("[data-sort]") == "citations"


def test_a_rebuild_shows_a_new_count_and_a_new_retraction(owner):
    cited_collection(owner)
    owner.openalex.works[0]["cited_by_count"], owner.openalex.works[1]["is_retracted"] = 77, True
    owner.fetch(refresh=True)
    paperindex("build", cwd=owner.root)
    html = (owner.root / "site" / exported(owner)[TITLES[0]]["path"]).read_text("utf-8")
    assert "77 (OpenAlex" in html
    assert '<b class="pi-notice"' in html


def test_the_addresses_of_both_versions_still_answer(published):  # noqa: F811
    sheet(published, *BOTH)
    paperindex("build", cwd=published.root)
    before = [paper["path"] for paper in exported(published).values()]
    published.fetch()
    paperindex("build", "--strict", cwd=published.root)
    assert exported(published)[NEW_TITLE]["path"] in before
    assert len(before) == 2 and all((published.root / "site" / path).is_file() for path in before)


def test_a_preprint_keeps_its_address_when_it_takes_its_journal(published):  # noqa: F811
    published.configure()
    published.add("10.1101/2022.01.02.000001")
    paperindex("build", cwd=published.root)
    (before,) = exported(published).values()
    published.configure(citations=True)
    published.fetch()
    (after,) = exported(published).values()
    assert (before["venue"], after["venue"], after["id"]) == ("bioRxiv", "Journal of Invented Owls", before["id"])
