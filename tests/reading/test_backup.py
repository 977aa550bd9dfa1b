import json

from playwright.sync_api import expect


def backup_of(*papers, version=1):
    return json.dumps({"format": "paperindex-reading-list", "version": version, "papers": papers})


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
    for _ in range(2):
        expect(reader.restore(text)).to_contain_text("Merged 1 paper")
        merged = reader.backup()
        assert merged[first] == {"title": "", "starred": True, "read": True, "note": "both\n\nmine\n\ntheirs"}
        assert merged[second]["starred"]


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
        expect(reader.restore(text)).to_contain_text(cause)
        assert reader.storage() == before


def test_imported_text_stays_text(reader):
    markup = '</textarea><img src=x onerror="throw 1">'
    reader.open_list()
    reader.restore(backup_of(*({"id": i, "title": markup, "note": markup} for i in ("__proto__", '"><img>'))))
    expect(reader.page.locator(".pi-groups h3")).to_have_text([markup, markup])
    expect(reader.page.get_by_label("Your note").first).to_have_value(markup)
    expect(reader.page.locator(".pi-groups img, .pi-groups [href]")).to_have_count(0)
