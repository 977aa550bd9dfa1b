import json

from playwright.sync_api import expect


def backup_of(*papers, version=1, **more):
    """With nothing more, as the first release wrote them."""
    return json.dumps({"format": "paperindex-reading-list", "version": version, "papers": papers, **more})


def test_a_backup_restores_everything(reader):
    first, second = reader.ids[:2]
    reader.have({first: {"starred": True, "note": "Zoë\n\n\n  said so "}, second: {"read": True, "title": "T"}})
    before, text = reader.backup(), reader.download("Back up")
    assert reader.file_name.endswith(".json") and set(before) == {first, second}
    reader.page.evaluate("localStorage.clear()")
    reader.open_list()
    expect(reader.restore(text)).to_contain_text("Merged 2 papers")
    reader.expect_listed([first])
    assert reader.backup() == before


def test_restoring_merges_and_twice_is_the_same_as_once(reader):
    first, second = reader.ids[:2]
    reader.have({first: {"starred": True, "note": "both\n\nmine"}, second: {"starred": True}})
    text = backup_of({"id": first, "starred": False, "read": True, "note": "both\n\ntheirs"})
    expect(reader.restore(text)).to_contain_text("Merged 1 paper")
    merged = reader.backup()
    assert merged[first] == {"title": "", "starred": True, "read": True, "note": "both\n\nmine\n\ntheirs"}
    assert merged[second]["starred"]
    reader.choose_backup(text)
    expect(reader.page.get_by_role("dialog")).to_contain_text("Your list already has everything")
    expect(reader.button("Add to my list")).to_have_count(0)


def test_a_bad_file_changes_nothing(reader):
    reader.have_stars(reader.ids[:1])
    before = reader.storage()
    good = {"id": reader.ids[1], "starred": True}
    for text, cause in [
        (backup_of(good)[:-5], "not valid JSON"),
        ("null", "not a reading list backup"),
        (backup_of(good, version=2), "newer version"),
        ('{"papers": []}', "not a reading list backup"),
        (backup_of(good, {"id": "a", "note": {"text": 1}}), "number 2 is damaged"),
        (backup_of(good, good, None), "number 3 is damaged"),
        (backup_of({"id": "a", "starred": "no"}), "number 1 is damaged"),
    ]:
        reader.choose_backup(text)
        expect(reader.page.locator(".pi-restored")).to_contain_text(cause)
        assert reader.storage() == before


def test_imported_text_stays_text(reader):
    markup = '</textarea><img src=x onerror="throw 1">'
    reader.open_list()
    reader.restore(backup_of(*({"id": i, "title": markup, "note": markup} for i in ("__proto__", '"><img>'))))
    expect(reader.page.locator(".pi-groups h3")).to_have_text([markup, markup])
    expect(reader.page.get_by_label("Your note").first).to_have_value(markup)
    expect(reader.page.locator(".pi-groups img, .pi-groups [href]")).to_have_count(0)


def test_the_preview_says_what_will_be_added_and_changes_nothing(reader):
    same, gaining, new = reader.ids[:3]
    reader.have_stars([same, gaining])
    before = reader.storage()
    papers = [{"id": same}, {"id": gaining, "read": True}, {"id": new, "note": "hm"}]
    reader.choose_backup(backup_of(*(paper | {"starred": True} for paper in papers)))
    preview = reader.page.get_by_role("dialog")
    expect(preview).to_contain_text("add to 2 papers")
    titles = [paper["title"] for paper in reader.papers[1:3]]
    expect(preview.locator("li")).to_have_text([f"{titles[0]} read mark", f"{titles[1]} star and note"])
    expect(preview.locator(".pi-note")).to_have_count(0)
    reader.button("Close").click()
    assert reader.storage() == before


def test_another_sites_backup_brings_a_warning(reader):
    reader.have_stars(reader.ids[:1])
    ours = json.loads(reader.download("Back up"))["site"]
    assert ours == {"name": "Test index", "address": reader.url}
    here = {"id": reader.ids[1], "starred": True}
    for text, warning in [
        (backup_of(here, site=ours | {"name": "Owl <b>papers"}), "another site, Owl <b>papers"),
        (backup_of(here, site=ours | {"address": "https://example.org/"}), "https://example.org/"),
        (backup_of(here, {"id": "a", "read": True}, {"id": "b", "read": True}), "may be from another site"),
    ]:
        reader.choose_backup(text)
        expect(reader.page.locator("dialog .pi-note")).to_contain_text(warning)
        reader.button("Close").click()
    reader.choose_backup(backup_of(here, site=ours))
    expect(reader.button("Add to my list")).to_be_visible()
    expect(reader.page.locator("dialog .pi-note")).to_have_count(0)


def test_undo_takes_back_the_restore_and_nothing_else(reader):
    mine, new, edited = reader.ids[:3]
    reader.have({mine: {"starred": True, "note": " mine\n\n\n"}})
    before = reader.backup()
    reader.restore(backup_of(*({"id": i, "starred": True, "note": "theirs"} for i in (mine, new, edited))))
    reader.row(edited, ".pi-groups").get_by_label("Your note").fill("theirs\n\nwritten since")
    reader.button("Undo").click()
    reader.expect_listed([mine, edited])
    after = reader.backup()
    assert (after[edited]["starred"], after.pop(edited)["note"]) == (False, "written since")
    assert after == before


def test_a_backup_that_does_not_fit_is_not_restored_in_part(reader):
    reader.have_stars(reader.ids[:1])
    reader.fill_storage(room=2000)
    before = reader.page.evaluate("Object.keys(localStorage).sort()"), reader.backup()
    outcome = reader.restore(backup_of(*({"id": i, "starred": True, "note": "n" * 500} for i in reader.ids[:9])))
    expect(outcome).to_contain_text("was not restored: this browser’s storage is full")
    reader.open_list()
    assert (reader.page.evaluate("Object.keys(localStorage).sort()"), reader.backup()) == before


def test_a_restore_says_what_it_could_not_keep(reader):
    newer, other = reader.ids[:2]
    reader.have({newer: '{"version": 2}'})
    reader.page.evaluate("void (Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); })")
    outcome = reader.restore(backup_of({"id": newer, "starred": True}, {"id": other, "starred": True}))
    expect(outcome).to_contain_text("Showing 1 paper from backup.json until you leave this page")
    expect(outcome).to_contain_text("Left out: 1 paper")
