"""What opens a venue's and a topic's page, and the charts around them. Every paper is invented."""

import re

import pytest

from tests.catalog.library import prose

THEMES = {"Barn Roosts": 14, "Pellet-Based Surveys": 9, "Winter Territories": 6}


def records():
    themed = [theme for theme, count in THEMES.items() for _ in range(count)]
    subjects = {
        ("Bird Days", 2020): ["Owls"] * 5 + ["Auks"] * 60 + ["Wrens"] * 40,
        ("Bird Days", 2024): ["Owls"] * 65 + ["Auks"] * 5 + ["Wrens"] * 40,
        ("Wing Week", 2024): ["Auks"] * 60 + ["Wrens"] * 45,
        (None, 2024): ["Wrens"] * 3,
    }
    for (venue, year), birds in subjects.items():
        for number, bird in enumerate(birds):
            word = prose(f"{venue} {year} {number}", 1).split()[0]
            about = f" for {themed.pop()}" if bird == "Owls" and themed else ""
            record = {"title": f"{bird} and {word}{number}{about}", "venue": venue, "year": year, "score": number}
            yield record | {"status": "Oral" if number < 3 else "Poster", "award": "<i>Gold</i> & co" * (number == 7)}


@pytest.fixture(scope="module")
def site(make_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("birds")
    (root / "topics.yml").write_text("builtin: false\ntopics: {Owls: [owls], Auks: [auks], Wrens: [wrens]}\n")
    return make_site(list(records()), root, {"fields": {"score": "number"}, "map": False})


def test_a_venue_opens_with_what_stands_out(site, page, axe_script):
    page.goto((site / "venues/bird-days-2024.html").as_uri())
    assert page.locator(".pi-highlights summary").all_inner_texts() == ["Awards 1", "Oral 3", "Highest: Score"]
    assert page.locator(".pi-highlights details").last.locator("li small").all_inner_texts()[:2] == ["109", "108"]
    tables = [" ".join(table.split()) for table in page.locator(".pi-contrasts table").all_inner_texts()]
    assert tables == [
        "Unusually common here Topic Here Others, 2024 Owls 59.1% 0.0%",
        "Rising Topic Here Bird Days 2020 Owls 59.1% 4.8%",
        "Falling Topic Here Bird Days 2020 Auks 4.5% 57.1%",
    ]
    for address in ("venues/bird-days-2024.html", "venues/index.html", "topics/owls.html"):
        page.goto((site / address).as_uri())
        page.add_script_tag(path=axe_script)
        faults = page.evaluate("axe.run()")["violations"]
        assert [fault["id"] for fault in faults if fault["impact"] in ("serious", "critical")] == []


def test_each_theme_leads_to_its_papers(site, page):
    page.goto((site / "topics/owls.html").as_uri())
    chips = page.locator(".pi-highlights .pi-chip")
    assert chips.all_inner_texts() == [f"{theme} {count}" for theme, count in THEMES.items()]
    chips.nth(1).click()
    page.wait_for_function("document.querySelectorAll('[data-list] [data-paper-id]').length === 9")
    assert all("Pellet-Based" in title for title in page.locator("[data-list] h3").all_inner_texts())


def test_charts_show_empty_years_and_lead_to_static_pages(site):
    years = re.findall(r">(20\d\d)</text>", (site / "topics/owls.html").read_text("utf-8"))
    assert years == ["2020", "2021", "2022", "2023", "2024"]
    assert '<a href="topics/owls.html"><title>' in (site / "index.html").read_text("utf-8")
    index = (site / "venues/index.html").read_text("utf-8")
    assert index.index('class="pi-heat"') < index.index('class="pi-venues"')
    assert re.findall(r'<th scope="row">(.*?)<', index) == ["Bird Days 2024", "Bird Days 2020", "Wing Week 2024"]


def test_an_unknown_venue_leads_to_its_own_papers_alone(site, page):
    for link in (".pi-facts a", ".pi-chart a"):
        page.goto((site / "venues/unknown-venue-2024.html").as_uri())
        page.locator(link).first.click()
        page.locator("[data-list] [data-paper-id]").first.wait_for()
        assert page.locator("[data-list] [data-paper-id]").count() == 3
