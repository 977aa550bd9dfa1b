"""Nothing that the reader does to a paper moves the rows or the focus."""

import pytest
from playwright.sync_api import expect

from tests.reading.reader import Reader, expect_pressed


@pytest.fixture(params=[(1200, 2400), (375, 700)], ids=["tall", "phone"])
def reader(page, plain_site, serve, request):
    page.set_viewport_size(dict(zip(("width", "height"), request.param, strict=True)))
    return Reader(page, plain_site, serve(plain_site))


def tops(rows):
    return rows.evaluate_all(
        """async rows => {
            await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
            return rows.map(row => row.getBoundingClientRect().top);
        }"""
    )


def expect_still(reader, rows, row, mark="star"):
    """Press one of a row's buttons."""
    button = row.locator(f"[data-{mark}]")
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    before, was_pressed = tops(rows), button.get_attribute("aria-pressed") == "true"
    button.click()
    expect_pressed(button, not was_pressed)
    reader.page.wait_for_load_state("networkidle")
    assert tops(rows) == pytest.approx(before, abs=1)
    expect(button).to_be_focused()


def test_starring_a_recommendation(reader):
    reader.have_stars(reader.ids[:1])
    rows = reader.page.locator(".pi-similar .pi-row")
    expect(rows).to_have_count(5)
    for at in (1, 2):
        expect_still(reader, rows, rows.nth(at))
    expect(reader.page.locator(".pi-groups .pi-row")).to_have_count(3)


def test_starring_a_noted_paper_and_unstarring_every_paper(reader):
    starred, *noted = reader.ids[:3]
    reader.have({starred: {"starred": True}} | {paper_id: {"note": "later"} for paper_id in noted})
    expect(reader.page.locator(".pi-similar .pi-row").first).to_be_visible()
    rows, order = reader.page.locator(".pi-row"), reader.row_ids()
    for paper_id in (noted[1], noted[1], starred):
        expect_still(reader, rows, reader.row(paper_id, ".pi-groups"))
        assert reader.row_ids() == order


def test_the_first_star_and_a_read_mark_in_a_listing(reader):
    reader.open_listing()
    rows = reader.page.locator(".pi-row")
    for mark in ("star", "read"):
        expect_still(reader, rows, rows.first, mark)


def test_a_change_in_another_tab_leaves_the_note_being_written(reader):
    reader.have_stars(reader.ids[:1])
    rows = reader.page.locator(".pi-similar .pi-row")
    rows.nth(1).locator("[data-note]").click()
    reader.press(*"half")
    other = reader.new_tab()
    other.open_paper(reader.ids[-1])
    other.press("s")
    expect(reader.row(reader.ids[-1], ".pi-groups")).to_be_visible()
    expect(rows.nth(1).get_by_label("Your note")).to_be_focused()
