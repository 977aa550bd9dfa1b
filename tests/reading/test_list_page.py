"""reading-list.html: groups, print, recommendations and share links."""

from playwright.sync_api import expect

from tests.reading.reader import expect_pressed


def groups(reader):
    return reader.page.locator(".pi-groups section").evaluate_all(
        """sections => Object.fromEntries(sections.map(section => [
            section.querySelector("h2").textContent,
            [...section.querySelectorAll(".pi-row")].map(row => row.dataset.paperId).sort(),
        ]))"""
    )


def grouped(papers, label):
    return {name: [paper["id"] for paper in papers if label(paper) == name] for name in map(label, papers)}


def test_stars_are_grouped_by_topic_or_venue(reader):
    reader.open_list()
    expect(reader.page.get_by_text("No starred papers yet")).to_be_visible()
    stars = reader.papers[:8]
    reader.have_stars([paper["id"] for paper in stars])
    assert groups(reader) == grouped(stars, lambda paper: paper["topics"][0])
    reader.page.get_by_label("Group by").select_option("venue")
    reader.page.reload()
    reader.expect_listed(reader.ids[:8])
    assert groups(reader) == grouped(stars, lambda paper: f"{paper['venue']} 2024")


def test_an_unstarred_row_waits_for_a_change_of_mind_and_its_note_is_not_lost(reader):
    plain, noted = reader.ids[:2]
    reader.have({plain: {"starred": True}, noted: {"starred": True, "note": "keep"}})
    for paper_id in (plain, noted):
        reader.row(paper_id, ".pi-groups").locator("[data-star]").click()
    reader.expect_listed([plain, noted])
    reader.open_list()
    assert groups(reader) == {"Notes on papers without a star": [noted]}


def test_print_shows_papers_and_notes_and_no_controls(reader):
    kept, dropped = reader.ids[:2]
    reader.have({kept: {"starred": True, "note": "Poster 12"}, dropped: {"starred": True}})
    reader.row(dropped, ".pi-groups").locator("[data-star]").click()
    reader.page.emulate_media(media="print", color_scheme="dark")
    expect(reader.page.locator(":is(button, select, input, textarea, summary):visible")).to_have_count(0)
    assert reader.page.locator(".pi-row:visible").get_attribute("data-paper-id") == kept
    printed = reader.page.locator(".pi-my-note:visible").evaluate(
        "note => (({content, visibility, color}) => [content, visibility, color])(getComputedStyle(note, '::after'))"
    )
    assert "Poster 12" in printed[0]
    assert printed[1:] == ["visible", "rgb(0, 0, 0)"]


def test_recommendations_are_unread_relatives_that_name_their_stars(reader):
    by_id = {paper["id"]: paper for paper in reader.papers}
    stars = [*reader.ids[:4], reader.papers[0]["related"][0]]
    read = next(other for other in reader.papers[1]["related"] if other not in stars)
    reader.have({paper_id: {"starred": True} for paper_id in stars} | {read: {"read": True}})
    wanted = {other for star in stars for other in by_id[star]["related"]} - {*stars, read}
    expect(reader.page.locator(".pi-similar .pi-row")).to_have_count(10)
    reader.button("Show more").click()
    expect(reader.page.locator(".pi-similar .pi-row")).to_have_count(len(wanted))

    offered = reader.row_ids(".pi-similar")
    assert set(offered) == wanted
    voters = {other: [by_id[star] for star in stars if other in by_id[star]["related"]] for other in offered}
    scores = [round(sum(1 / (star["related"].index(other) + 2) for star in voters[other]), 9) for other in offered]
    assert scores == sorted(scores, reverse=True)
    for other in offered:
        named = reader.row(other).locator(".pi-reason a").all_inner_texts()
        assert named and set(named) <= {star["title"] for star in voters[other]}

    reader.row(offered[0]).locator("[data-star]").click()
    reader.expect_listed([*stars, offered[0]])


def test_a_share_link_shows_the_list_without_notes_and_adds_it_on_request(reader):
    shared, mine = reader.ids[:3], reader.ids[3]
    reader.have({paper_id: {"starred": True, "note": "secret"} for paper_id in shared})
    reader.button("Share").click()
    link = reader.page.get_by_label("Share link").input_value()
    assert link.startswith(f"{reader.url}reading-list.html#") and "secret" not in link

    reader.page.evaluate("localStorage.clear()")
    reader.have({mine: {"starred": True}, shared[0]: {"read": True, "note": "mine"}})
    before = reader.storage()
    reader.page.goto(link)
    expect(reader.page.locator(".pi-shared .pi-row")).to_have_count(3)
    assert sorted(reader.row_ids(".pi-shared")) == shared
    assert reader.storage() == before

    reader.button("Add 3 papers to my list").click()
    reader.expect_listed([*shared, mine])
    expect_pressed(reader.row(shared[0]).locator("[data-read]"))
    expect(reader.page.get_by_label("Your note")).to_have_value("mine")
    assert "#" not in reader.page.url


def test_long_cut_and_newer_links_say_what_they_lack(reader):
    section = reader.page.locator(".pi-shared")
    strangers = [f"elsewhere-{number}" for number in range(500)] + ["%3Cimg%20src=x%3E", "%E0%A4%A"]
    reader.open(f"reading-list.html#v=1&papers={','.join(reader.ids + strangers)}&count=562")
    expect(section).to_contain_text("Left out: 502 papers")
    expect(section.locator(".pi-row")).to_have_count(60)

    reader.open(f"reading-list.html#v=1&papers={','.join(reader.ids[:3])[:-2]}")
    expect(section).to_contain_text("cut short")
    expect(section.locator(".pi-row")).to_have_count(2)

    reader.open(f"reading-list.html#v=2&papers={reader.ids[0]}&count=1")
    expect(section).to_contain_text("newer version")
    expect(section.locator(".pi-row")).to_have_count(0)


def test_skip_to_content_leaves_a_shared_list_open(reader):
    reader.open(f"reading-list.html#v=1&papers={reader.ids[0]}&count=1")
    link, shared = reader.page.url, reader.page.locator(".pi-shared .pi-row")
    expect(shared).to_be_visible()
    reader.page.get_by_role("link", name="Skip to content").press("Enter")
    reader.press("Tab")
    expect(reader.button("Add 1 paper to my list")).to_be_focused()
    expect(shared).to_be_visible()
    assert reader.page.url == link
    reader.press("Enter")
    expect(reader.page.locator("h1")).to_be_focused()
