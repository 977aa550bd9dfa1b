"""The reader's time zone, schedule and players."""

import pytest
from playwright.sync_api import expect

from tests.programme.events import NASTY, events_in, page_of, span_of
from tests.reading.test_accessibility import SERIOUS_FAULTS


def live_in(page, zone):
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def card(page, title):
    return page.locator(".pi-event:visible").filter(has=page.locator("h3", has_text=title))


def star(page, *titles):
    page.get_by_role("button", name="Show papers").click()
    for title in titles:
        button = page.locator("[data-talk]", has_text=title).first.locator("button")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")


def my_calendar(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Add my schedule to calendar").click()
    return events_in(download.value.path().read_bytes())


def test_switching_to_the_readers_zone_and_back(page, workshop, serve):
    live_in(page, "America/Los_Angeles")
    page.goto(serve(workshop) + "programme.html")
    as_built = page.locator("[data-part=days]").inner_text()
    page.get_by_label("Times are in").select_option("local")
    page.reload()
    times = page.locator(".pi-block > time")
    expect(times).to_have_text(["00:00–01:00", "01:00–02:00", "02:00–02:30", "14:00–20:00", "All day", "01:00–02:00"])
    page.get_by_label("Times are in").select_option("event")
    assert page.locator("[data-part=days]").inner_text() == as_built


def test_events_move_to_the_readers_day(page, workshop, serve):
    live_in(page, "Asia/Kolkata")
    page.goto(serve(workshop) + "programme.html")
    page.get_by_label("Times are in").select_option(index=1)
    expect(page.locator("#day-2026-10-25 .pi-block > time")).to_have_text(["All day", "02:30–08:30", "13:30–14:30"])
    page.goto(serve(workshop) + page_of(workshop, "zebra"))
    expect(page.locator(".pi-your-time")).to_have_text(["13:30–14:30 your time"] * 2)


def test_my_schedule_marks_clashes_and_has_a_calendar(page, workshop, site_url):
    page.goto(site_url(workshop) + page_of(workshop, "zebra"))
    page.locator(".pi-paper [data-star]").click()
    expect(page.locator(".pi-paper [data-star]")).to_have_attribute("aria-pressed", "true")
    page.goto(site_url(workshop) + "programme.html")
    star(page, "Counting Chicks", "Pellets")
    for title in ("Q&A", "Exhibition", "Owl Walk"):
        card(page, title).locator(".pi-pick").click()
    page.get_by_role("link", name="My schedule").click()
    expect(card(page, "Listening").locator(".pi-clash")).to_have_text("Clashes with Session 2: Watching and Session 3")

    # The two that remain overlap as sessions, but the starred talk comes after the other.
    card(page, "Listening").locator(".pi-pick").click()
    page.reload()
    expect(card(page, "Listening")).to_contain_text("skipping")
    expect(page.locator(".pi-clash")).to_have_count(0)
    mine, everything = my_calendar(page), events_in((workshop / "programme.ics").read_bytes())
    assert mine.keys() == {NASTY, "Counting Chicks", "Session 3", "Owl Walk", "Exhibition", "Posters"}
    for title, event in mine.items():
        assert (event["UID"], span_of(event)) == (everything[title]["UID"], span_of(everything[title]))
    assert (mine["Posters"]["LOCATION"], mine["Posters"]["DESCRIPTION"]) == ("Foyer", "★ Zebra Finches at Dusk")


def test_a_starred_paper_with_no_time_is_listed(page, workshop, serve):
    page.goto(serve(workshop) + page_of(workshop, "no-session"))
    page.locator(".pi-paper [data-star]").click()
    page.goto(serve(workshop) + "programme.html#mine")
    expect(page.locator(".pi-mine section")).to_have_text("Starred, but not in the programmeA Paper with No Session")
    expect(page.get_by_role("button", name="Add my schedule to calendar")).to_be_disabled()


def test_a_later_releases_choices_are_left_alone(page, workshop, serve):
    page.goto(serve(workshop) + "programme.html")
    page.evaluate("""localStorage["paperindex programme /site/"] = '{"version": 3}'""")
    card(page, "Owl Walk").locator(".pi-pick").click()
    expect(page.locator(".pi-note")).to_contain_text("not keeping")
    assert page.evaluate('localStorage["paperindex programme /site/"]') == '{"version": 3}'


def test_one_room_and_what_is_on_now(page, workshop, serve):
    page.clock.set_fixed_time("2026-10-24T08:40:00Z")
    page.goto(serve(workshop) + "programme.html")
    expect(page.locator(".pi-event:has(.pi-now) h3")).to_contain_text(["Listening", "Watching", "Session 4"])
    page.get_by_label("Room", exact=True).select_option("Attic")
    expect(page.locator(".pi-event:visible h3")).to_have_text(["Session 3", "Session 4", "Coffee", "Owl Walk"])


@pytest.mark.parametrize(
    ("word", "player"),
    [
        ("zebra", "https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1"),
        ("chicks", "https://player.vimeo.com/video/12345?autoplay=1&dnt=1"),
    ],
)
def test_a_player_loads_only_on_a_click(browser, workshop, serve, word, player):
    with browser.new_context() as context:
        asked = []

        def stand_in(route):
            asked.append(route.request.url)
            route.fulfill(body="A player")

        context.route("https://**/*", stand_in)
        page = context.new_page()
        page.goto(serve(workshop) + page_of(workshop, word), wait_until="networkidle")
        assert asked == []
        page.locator("[data-player]").click()
        expect(page.frame_locator(".pi-players iframe").locator("body")).to_have_text("A player")
        assert asked == [player]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 340)])
def test_no_serious_fault(page, workshop, serve, axe_script, scheme, width):
    def check():
        page.add_script_tag(path=axe_script)
        assert page.evaluate(SERIOUS_FAULTS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(serve(workshop) + "programme.html")
    star(page, "Zebra", "Pellets")
    tops = [card(page, title).bounding_box()["y"] for title in ("Listening", "Watching", "Session 3")]
    assert len(set(tops)) == (1 if width > 1000 else 3)
    check()
    for address in ("programme.html#mine", "sessions/10.html", page_of(workshop, "zebra")):
        page.goto(serve(workshop) + address)
        check()
