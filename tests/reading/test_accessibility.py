import pytest

from tests.reading.reader import Reader

SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(fault => ["serious", "critical"].includes(fault.impact))
    .map(fault => [fault.id, fault.nodes[0].html])"""


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_no_serious_fault_with_each_dialog_open(page, plain_site, serve, axe_script, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    reader = Reader(page, plain_site, serve(plain_site))
    marks = {"starred": True, "read": True, "note": "a" * 200}
    reader.have({reader.ids[0]: marks, "gone": marks, "newer": '{"version": 2}'})
    page.add_script_tag(path=axe_script)
    page.wait_for_selector(".pi-reason")

    page.locator(".pi-export summary").click()
    assert page.evaluate(SERIOUS_FAULTS) == []
    menu = page.locator(".pi-export > div").bounding_box()
    assert 0 <= menu["x"] <= width - menu["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    for opener, key, content in (
        (".pi-row a", "?", "dl"),
        (".pi-row a", "c", "textarea"),
        ("[data-part=share]", "Enter", "p"),
    ):
        page.locator(opener).first.press(key)
        page.wait_for_selector(f"dialog {content}")
        assert page.evaluate(SERIOUS_FAULTS) == []
        reader.press("Escape")
