"""A reader's schedule and calendar through the organiser's edits, their backup, and one room's programme."""

import json
import shutil

import icalendar
import pytest
from playwright.sync_api import expect

from tests.programme.events import PROGRAMME, build, events_in
from tests.programme.test_in_browser import card, star

STORED = "paperindex programme /site/"
BEFORE = PROGRAMME.replace("2026-10-24,10:30,11:00,Counting Chicks,Garden,,\n", "") + (
    "2026-10-25,12:00,13:00,Mentoring Lunch,Hall,Break,\n"
)
AFTER = (
    BEFORE.replace("2026-10-24,23:00,04:00,Owl Walk,,,\n", "")
    .replace("Exhibition,", "Exhibition: Feathers,")
    .replace("10:00,10:30,Session 3,Attic", "14:00,14:30,Session 3,Cellar")
)


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    before = build(tmp_path_factory.mktemp("before"), BEFORE)
    root = tmp_path_factory.mktemp("after")
    shutil.copy(before / "addresses.tsv", root)
    return before, build(root, AFTER)


@pytest.fixture
def visit(page, editions, serve, tmp_path):
    """Opens a page of the first or second edition, at one address."""
    shutil.copytree(editions[0], tmp_path / "site")
    address = serve(tmp_path / "site")
    page.context.new_cdp_session(page).send("Network.setCacheDisabled", {"cacheDisabled": True})

    def open_page(edition, path="programme.html"):
        page.goto("about:blank")
        shutil.copytree(editions[edition], tmp_path / "site", dirs_exist_ok=True, copy_function=shutil.copyfile)
        page.goto(f"{address}{path}".replace(".html", f".html?edition={edition}"))

    return open_page


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path()


def calendar(page):
    """The status and sequence of each UID."""
    page.get_by_role("link", name="My schedule").click()
    events = icalendar.Calendar.from_ical(downloaded(page, "Add my schedule to calendar").read_bytes()).walk("VEVENT")
    return {str(event["UID"]): (str(event["STATUS"]), event["SEQUENCE"]) for event in events}


def uids(site):
    return {title: str(event["UID"]) for title, event in events_in((site / "programme.ics").read_bytes()).items()}


def test_the_reader_is_told_what_has_moved_or_gone(page, visit, editions):
    visit(0)
    star(page, "Pellets")
    for title in ("Owl Walk", "Exhibition", "Mentoring Lunch"):
        card(page, title).locator(".pi-pick").click()
    assert set(calendar(page).values()) == {("CONFIRMED", 0)}

    visit(1)
    page.get_by_role("link", name="3 changes to your schedule").click()
    page.reload()
    expect(page.locator(".pi-changes li")).to_have_text(
        [
            "Session 3 has changed. It was Sat, Oct 24 10:00–10:30, Attic, and is now Sat, Oct 24 14:00–14:30, Cellar.",
            "Owl Walk (Sat, Oct 24 23:00–04:00) is no longer in the programme.",
            "Exhibition is now called Exhibition: Feathers.",
        ]
    )
    page.get_by_role("button", name="Got it").click()
    page.reload()
    expect(page.locator(".pi-mine h3")).to_have_text(["Session 3", "Exhibition: Feathers", "Mentoring Lunch"])
    expect(page.locator(".pi-changes")).to_have_count(0)
    uid = uids(editions[0])
    assert calendar(page) == {
        uid["Session 3"]: ("CONFIRMED", 1),
        uid["Exhibition"]: ("CONFIRMED", 1),
        uid["Mentoring Lunch"]: ("CONFIRMED", 0),
        uid["Owl Walk"]: ("CANCELLED", 1),
    }


@pytest.mark.parametrize(("is_noted", "mine"), [(False, ["Owl Walk", "Mentoring Lunch"]), (True, ["Mentoring Lunch"])])
def test_an_event_that_is_put_back_returns_unless_its_loss_was_noted(page, visit, is_noted, mine):
    visit(0)
    for title in ("Owl Walk", "Mentoring Lunch"):
        card(page, title).locator(".pi-pick").click()
    visit(1, "programme.html#mine")
    expect(page.locator(".pi-changes li")).to_have_count(1)
    if is_noted:
        page.get_by_role("button", name="Got it").click()
    visit(0, "programme.html#mine")
    expect(page.locator(".pi-mine h3")).to_have_text(mine)
    expect(page.locator(".pi-changes")).to_have_count(0)


def test_a_talk_is_cancelled_when_its_session_takes_its_place(page, visit, editions):
    talk, session = (uids(editions[0])[title] for title in ("Thermal Cameras", "Session 2: Watching"))
    visit(0)
    star(page, "Thermal")
    assert calendar(page) == {talk: ("CONFIRMED", 0)}
    visit(0)
    star(page, "Chicks")
    assert calendar(page) == calendar(page) == {talk: ("CANCELLED", 1), session: ("CONFIRMED", 0)}
    page.get_by_role("link", name="Everything").click()
    page.locator("[data-talk]", has_text="Chicks").locator("button").click()
    expect(card(page, "Watching").locator("summary")).to_have_attribute("data-count", "1")
    assert calendar(page) == {talk: ("CONFIRMED", 2), session: ("CANCELLED", 1)}


def test_choices_of_version_1_still_hold(page, visit, editions):
    keys = [uids(editions[0])[title].partition("@")[0] for title in ("Exhibition", "Owl Walk", "Thermal Cameras")]
    visit(0, "index.html")
    stored = json.dumps({"version": 1, "events": dict.fromkeys(keys, True), "isLocal": False})
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [STORED, stored])
    visit(1, "programme.html#mine")
    expect(page.locator(".pi-changes li")).to_have_text(
        "An event that you added (Sat, Oct 24 23:00) is no longer in the programme."
    )
    expect(page.locator(".pi-mine h3")).to_have_text(["Session 2: Watching", "Exhibition: Feathers"])
    expect(page.locator(".pi-mine .pi-talks a")).to_have_text(["Thermal Cameras"])
    assert calendar(page)[uids(editions[0])["Owl Walk"]] == ("CANCELLED", 1)


def test_the_schedule_is_in_the_backup(page, visit, tmp_path):
    def restore(backup):
        visit(0, "reading-list.html")
        (tmp_path / "backup.json").write_text(json.dumps(backup))
        page.locator("[data-part=file]").set_input_files(tmp_path / "backup.json")

    visit(0)
    card(page, "Owl Walk").locator(".pi-pick").click()
    visit(0, "reading-list.html")
    with page.expect_download() as download:
        page.locator("[data-part=backup]").click()
    backup = json.loads(download.value.path().read_text("utf-8"))
    page.evaluate("localStorage.clear()")

    restore(backup | {"site": {"name": "Another", "address": "https://example.org/"}})
    expect(page.get_by_role("dialog")).to_contain_text("already has everything")
    for is_undone in (True, False):
        restore(backup)
        expect(page.get_by_role("dialog")).to_contain_text("add 1 choice to your schedule")
        page.get_by_role("button", name="Add to my list").click()
        if is_undone:
            page.get_by_role("button", name="Undo").click()
    visit(0, "programme.html#mine")
    expect(page.locator(".pi-mine h3")).to_have_text(["Owl Walk"])


def test_one_room_on_a_phone(page, workshop, site_url):
    def expect_garden():
        expect(page.get_by_label("Room", exact=True)).to_have_value("Garden")
        expect(page.locator(".pi-event:visible h3")).to_have_text(["Session 2: Watching", "Coffee", "Owl Walk"])
        expect(page.locator(".pi-block > time:visible")).to_have_count(3)
        expect(page.locator(".pi-day:visible, .pi-day-links a")).to_have_count(2)

    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(site_url(workshop) + "programme.html")
    page.get_by_label("Room", exact=True).select_option("Garden")
    expect_garden()
    page.reload()
    expect_garden()
    page.get_by_role("link", name="Session 2: Watching").click()
    page.wait_for_url("**/sessions/2.html")
    page.go_back()
    expect_garden()


def test_a_room_is_headed_with_its_own_times(page, tmp_path, serve):
    site = build(tmp_path, PROGRAMME.replace("10:30,11:00,Session 4,Attic", "10:30,11:00,Session 4,Roof"))
    page.goto(serve(site) + "programme.html")
    as_built = page.locator("[data-part=days]").inner_text()
    page.get_by_label("Room", exact=True).select_option("Roof")
    expect(page.locator(".pi-block:visible").first.locator("time:visible")).to_have_text(["10:30–11:00"])
    page.get_by_label("Room", exact=True).select_option("")
    assert page.locator("[data-part=days]").inner_text() == as_built
