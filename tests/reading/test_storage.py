"""The list outlives rebuilds, other tabs, other sites and a browser that will not store it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.reading.firefox import running_firefox
from tests.reading.papers import plain_papers
from tests.reading.reader import Reader, build, expect_pressed, papers_of


@pytest.fixture(scope="module")
def revised(make_site, tmp_path_factory):
    """A site after a rebuild in which two papers merged, one was retitled and one left, with their first ids."""
    root = tmp_path_factory.mktemp("revised")
    left, right, retitled, gone, *others = records = plain_papers()[::8]
    retitled["doi"] = "10.5555/mock"
    first_ids = {paper["title"]: paper["id"] for paper in papers_of(build(make_site, records, root))}
    (root / "corrections.yml").write_text(json.dumps({"merge": [[left["title"], right["title"]]]}))
    later = [left, right, retitled | {"title": "A Wholly New Name"}, *others]
    return build(make_site, later, root), [first_ids[record["title"]] for record in (left, right, retitled, gone)]


@pytest.mark.parametrize("first_seen", ["paper", "list"])
def test_entries_follow_merges_and_retitling_and_outlast_their_papers(page, site_url, revised, first_seen):
    site, (left, right, retitled, gone) = revised
    reader = Reader(page, site, site_url(site))
    (merged,) = {left, right} & set(reader.ids)
    (former,) = {left, right} - {merged}
    entries = {
        merged: {"read": True, "note": "one"},
        former: {"starred": True, "note": "two"},
        retitled: {"starred": True, "title": "The old name"},
        gone: {"starred": True, "title": "Withdrawn work"},
    }
    reader.open("index.html")
    reader.store(entries)
    if first_seen == "paper":
        reader.open_paper(merged)
        expect_pressed(reader.tool("star"))
    reader.open_list()
    reader.expect_listed([merged, retitled, gone])
    expect(page.locator("section", has_text="No longer on this site").locator("h3")).to_have_text("Withdrawn work")
    expect(page.locator(".pi-groups .pi-is-starred.pi-is-read")).to_have_attribute("data-paper-id", merged)
    assert page.get_by_label("Your note").evaluate_all("notes => notes.map(note => note.value)") == ["one", "two"]
    kept = reader.backup()
    assert set(kept) == {merged, former, retitled, gone}
    assert kept[former] == {"title": "", "starred": True, "read": False, "note": "two"}
    assert kept[retitled]["title"] == "A Wholly New Name"


def test_sites_on_one_origin_keep_separate_lists(page, plain_site, site_url, tmp_path):
    outer = shutil.copytree(plain_site, tmp_path / "site")
    shutil.copytree(plain_site, outer / "twin")
    reader, twin = (Reader(page, plain_site, site_url(outer) + folder) for folder in ("", "twin/"))
    reader.open_paper(reader.ids[0])
    reader.tool("star").click()
    twin.open_paper(reader.ids[0])
    assert reader.stored(reader.ids[0]), "the two sites should share a localStorage"
    expect_pressed(twin.tool("star"), False)


def test_tabs_stay_in_step_and_keep_each_others_changes(reader):
    first, second = reader.ids[:2]
    other, watcher = reader.new_tab(), reader.new_tab()
    watcher.open_list()
    reader.open_paper(first)
    other.open_paper(second)
    reader.press("s")
    other.press("s", "n", "h", "i")
    watcher.expect_listed([first, second])
    expect(watcher.page.get_by_label("Your note")).to_have_value("hi")
    watcher.row(second, ".pi-groups").locator("[data-read]").click()
    expect_pressed(other.tool("read"))
    reader.press("s")
    watcher.expect_listed([second])


def test_newer_and_damaged_entries_are_not_overwritten(reader):
    newer, damaged = reader.ids[:2]
    from_the_future, torn = json.dumps({"version": 2, "rating": 5}), '{"version":1,"note":"my only co'
    reader.have({newer: from_the_future, damaged: torn})
    assert reader.stored(damaged) == torn
    reader.open_paper(newer)
    reader.tool("star").click()
    expect(reader.page.get_by_role("alert")).to_contain_text("newer version")
    assert reader.stored(newer) == from_the_future
    reader.open_paper(damaged)
    reader.tool("star").click()
    assert torn in json.loads(reader.stored(damaged))["note"]


def test_blocked_storage_is_announced_and_offers_the_backup(reader):
    reader.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError"); }});"""
    )
    reader.open_paper(reader.ids[0])
    expect(reader.page.get_by_role("alert")).to_have_count(0)
    reader.tool("star").click()
    expect(reader.page.get_by_role("alert")).to_contain_text("blocks storage")
    assert reader.backup("Download backup")[reader.ids[0]]["starred"]


def test_full_storage_is_announced_and_catches_up_when_there_is_room(reader):
    earlier, current = reader.ids[:2]
    reader.have_stars([earlier])
    reader.open_paper(current)
    reader.fill_storage()
    reader.tool("star").click()
    expect(reader.page.get_by_role("alert")).to_contain_text("storage is full")
    assert set(reader.backup("Download backup")) == {earlier, current}
    reader.page.evaluate("localStorage.removeItem('filler0')")
    reader.tool("read").click()
    expect(reader.page.get_by_role("alert")).to_have_count(0)
    assert json.loads(reader.stored(current))["starred"]


def test_firefox_keeps_one_list_for_a_site_on_disk(plain_site, tool, tmp_path):
    program = shutil.which("firefox-esr") or tool("firefox")
    paper = papers_of(plain_site)[0]
    paper_url, list_url = (plain_site / paper["path"]).as_uri(), (plain_site / "reading-list.html").as_uri()
    with running_firefox(program, tmp_path) as firefox:
        firefox.goto(paper_url)
        firefox.evaluate("localStorage.setItem('probe', '1')")
        firefox.click(".pi-tools [data-star]")
        firefox.wait_for(".pi-tools [data-star][aria-pressed=true]")

        paper_tab = firefox.send("GetWindowHandle")["value"]
        firefox.send("SwitchToWindow", handle=firefox.send("NewWindow", type="tab")["handle"])
        firefox.goto(list_url)
        assert firefox.evaluate("localStorage.getItem('probe')") is None, "each file should have its own storage"
        firefox.click(f'.pi-groups [data-paper-id="{paper["id"]}"] [data-read]')
        firefox.send("SwitchToWindow", handle=paper_tab)
        firefox.wait_for(".pi-tools [data-read][aria-pressed=true]")

        firefox.goto((plain_site / "search.html").as_uri() + "?starred=1")
        firefox.wait_for(".pi-row.pi-is-starred")
        assert firefox.evaluate("document.querySelectorAll('.pi-row').length") == 1
