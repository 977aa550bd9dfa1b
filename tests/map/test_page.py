import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.map.papers import MARKUP, SUBJECTS
from tests.map.visitor import DOTS, MARKS, Visitor

FAULTS = "async () => (await axe.run()).violations.map(fault => [fault.id, fault.nodes[0].html])"
GOLD = "opacity === 255 && red > 230 && green > 170 && blue < 90"


@pytest.fixture
def paper(visitor):
    """One that is in no region's middle, so that no name is written over it."""
    visitor.open()
    return visitor.papers[min(visitor.places.values(), key=lambda place: place["x"])["id"]]


def test_every_paper_has_a_place(page, map_site, site_url):
    visitor = Visitor(page, map_site, site_url(map_site))
    visitor.open()
    assert visitor.places.keys() == visitor.papers.keys()
    assert len({(place["x"], place["y"]) for place in visitor.places.values()}) == len(visitor.papers)


def test_hovering_and_clicking_show_the_paper_and_a_star_marks_it(visitor, paper):
    visitor.look_at(paper["id"])
    visitor.page.mouse.move(*visitor.on_screen(paper["id"]))
    expect(visitor.part("tip")).to_contain_text(paper["title"])
    visitor.page.mouse.click(*visitor.on_screen(paper["id"]))
    expect(visitor.part("card")).to_contain_text(paper["title"])
    assert visitor.parameter("paper") == paper["id"]
    visitor.part("card").locator("[data-star]").click()
    visitor.expect_pixel(MARKS, paper["id"], GOLD)
    visitor.page.keyboard.press("Escape")
    expect(visitor.part("card")).to_be_hidden()


def test_a_papers_page_leads_to_its_place(visitor, paper):
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.page.goto(f"{visitor.url}papers/{paper['id']}.html")
    visitor.page.locator(".pi-map-link").click()
    visitor.page.wait_for_selector("[data-card] .pi-row")
    expect(visitor.part("card")).to_contain_text(paper["title"])
    place = visitor.places[paper["id"]]
    assert visitor.view()[:2] == pytest.approx([place["x"], place["y"]], abs=0.01)


def test_the_search_box_and_filters_light_their_matches(visitor, paper):
    page, name = visitor.page, paper["title"].partition(":")[0]
    visitor.look_at(paper["id"])
    page.locator(".pi-search input").fill(f"-{name}")
    visitor.expect_pixel(DOTS, paper["id"], "opacity > 0 && opacity < 100")
    page.locator(".pi-search input").fill(name)
    visitor.expect_lit(1)
    visitor.expect_pixel(DOTS, paper["id"], "opacity > 200")
    expect(visitor.part("papers").locator(".pi-row")).to_contain_text([paper["title"]])

    visitor.button(f"Remove filter “{name}”").click()
    expect(page.locator(".pi-search input")).to_have_value("")
    page.locator("[data-shows=filters]").click()
    page.get_by_role("checkbox", name="Invented A").check()
    visitor.expect_lit(sum(each["venue"] == "Invented A" for each in visitor.papers.values()))
    page.go_back()
    page.go_back()
    visitor.expect_lit(1)


def test_a_drawn_region_is_listed_starred_exported_and_kept_in_the_address(visitor, paper):
    page = visitor.page
    visitor.look_at(paper["id"])
    x, y = visitor.on_screen(paper["id"])
    visitor.button("Select").click()
    visitor.drag((x - 30, y - 200), (x + 190, y), (x - 30, y + 200))
    offsets = {key: (across - x, down - y) for key in visitor.places for across, down in [visitor.on_screen(key)]}
    inside = {key for key, (across, down) in offsets.items() if -30 < across < 190 - 1.1 * abs(down)}
    assert len(inside) > 2
    visitor.expect_lit(len(inside))
    page.reload()
    visitor.expect_lit(len(inside))

    visitor.part("papers").locator("summary", has_text="Export").click()
    with page.expect_download() as download:
        visitor.button("BibTeX").click()
    assert set(re.findall(r"(?m)^@\w+\{(.+),", download.value.path().read_text("utf-8"))) == inside

    page.keyboard.press("Escape")
    visitor.part("papers").locator("[data-star]").first.click()
    visitor.button("Star all").click()
    expect(page.locator(".pi-reading-link")).to_have_attribute("data-count", str(len(inside)))
    visitor.button("Undo").click()
    expect(page.locator(".pi-reading-link")).to_have_attribute("data-count", "1")


def test_a_straight_drag_with_shift_selects_its_box(visitor):
    visitor.open()
    box = visitor.part("picture").bounding_box()
    visitor.page.keyboard.down("Shift")
    visitor.drag((box["x"] + 1, box["y"] + 1), (box["x"] + box["width"] - 1, box["y"] + box["height"] - 1))
    visitor.expect_lit(len(visitor.papers))


def test_fingers_tap_drag_and_pinch(visitor, paper):
    visitor.look_at(paper["id"])
    session = visitor.page.context.new_cdp_session(visitor.page)

    def touch(*steps):
        before = visitor.page.url
        for number, fingers in enumerate([*steps, []]):
            kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        visitor.page.wait_for_url(lambda url: url != before)

    x, y = visitor.on_screen(paper["id"])
    touch([(x, y)], [(x - 60, y - 40)])
    assert visitor.on_screen(paper["id"]) == pytest.approx((x - 60, y - 40), abs=1)
    touch([(x - 110, y - 40), (x - 10, y - 40)], [(x - 160, y - 40), (x + 40, y - 40)])
    assert visitor.view()[2] == pytest.approx(max(6, visitor.part("picture").bounding_box()["height"] / 90), abs=0.1)
    x, y = visitor.on_screen(paper["id"])
    touch([(x - 15, y)])
    expect(visitor.part("card")).to_contain_text(paper["title"])


def test_the_keyboard_goes_from_a_region_to_its_papers(visitor):
    visitor.open()
    page, name = visitor.page, SUBJECTS[0].name
    visitor.button(f"Regions within {name}").press("Enter")
    expect(page.locator(".pi-map-regions ul a").first).to_be_visible()
    page.get_by_role("link", name=re.compile(rf"^{name} \d+$")).press("Enter")
    assert visitor.parameter("map.region") == name
    expect(visitor.part("papers").locator(".pi-row")).to_have_count(20)
    page.keyboard.press("j")
    assert name in visitor.papers[page.evaluate("document.activeElement.closest('li').dataset.paperId")]["topics"]
    visitor.open()
    visitor.part("picture").press("+")
    assert visitor.view()[2] < max(place["y"] for place in visitor.places.values()) * 2


def test_the_legend_lights_a_colour_and_shows_names_as_text(visitor):
    visitor.open()
    visitor.page.get_by_label("Colour by").select_option("category")
    visitor.part("legend").get_by_role("button", name="Drawer").click()
    visitor.expect_lit(sum(each.get("categories") == ["Drawer"] for each in visitor.papers.values()))
    [shelf] = {name for each in visitor.papers.values() for name in each.get("categories", ())} - {"Drawer"}
    assert MARKUP in shelf
    expect(visitor.part("legend")).to_contain_text(shelf)


def test_dots_follow_the_colour_scheme(visitor, paper):
    visitor.look_at(paper["id"])
    visitor.expect_pixel(DOTS, paper["id"], "opacity > 200 && (window.before = red + green + blue)")
    visitor.page.emulate_media(color_scheme="dark")
    visitor.expect_pixel(DOTS, paper["id"], "red + green + blue > window.before")


def test_a_damaged_address_shows_the_whole_map(visitor):
    nonsense = {"map.view": "1_x", "map.outline": "1_2_3", "map.region": "?", "map.colour": "?", "paper": "gone"}
    visitor.open(urlencode(nonsense))
    expect(visitor.part("summary")).to_have_text(f"{len(visitor.papers)} papers")
    expect(visitor.part("card")).to_contain_text("not on the map")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_no_accessibility_fault_in_any_pane(visitor, axe_script, scheme, width):
    page = visitor.page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    visitor.open(f"paper={min(visitor.papers)}&q=invented&year=2024")
    page.wait_for_selector("[data-card] .pi-row")
    page.add_script_tag(path=axe_script)
    for pane in ("regions", "papers", "filters"):
        page.locator(f"[data-shows={pane}]").click()
        assert page.evaluate(FAULTS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
