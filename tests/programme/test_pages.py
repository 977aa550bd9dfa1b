"""What a build makes of a programme, as seen without a script."""

import html
import re
import shutil

import pytest

from generator.model.options import parse_options
from generator.model.project import Project
from generator.pages.kinds.conference.talks import player_for
from generator.site.receipt import paper_inputs
from tests.programme.events import NASTY, OPTIONS, PROGRAMME, build, events_in, page_of, span_of
from tests.support import digests, paperindex, write_config


def text_of(file):
    body = re.sub(r"(?s)<script.*?</script>", "", file.read_text("utf-8").partition("<main")[2])
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", body)).split())


def in_order(text, *parts):
    return bool(re.search(".*".join(map(re.escape, parts)), text))


def test_the_programme_needs_no_script(workshop):
    days = ["Saturday, October 24, 2026", NASTY, "Listening", "Zebra", "Alder", "Sunday", "All day", "Exhibition"]
    assert in_order(text_of(workshop / "programme.html"), "Europe/Vienna (UTC+2 → UTC+1)", *days)
    assert 'href="keynotes.html#first"' in (workshop / "programme.html").read_text("utf-8")
    assert not any(b"sesame" in file.read_bytes() for file in workshop.rglob("*") if file.is_file())


def test_sessions_and_papers_say_when_and_where(workshop):
    assert in_order(text_of(workshop / "sessions/index.html"), "Listening", "Watching", "Session 3", "Posters")
    assert in_order(text_of(workshop / "sessions/10.html"), "Sat, Oct 24, 10:00–11:00 UTC+2 Hall", "Zebra", "Alder")
    assert in_order(text_of(workshop / "sessions/2.html"), "Thermal", "Counting")
    assert "10:30–11:00 UTC+2 Garden Session 2: Watching" in text_of(workshop / page_of(workshop, "chicks"))
    assert in_order(text_of(workshop / page_of(workshop, "zebra")), "10:00–11:00 UTC+2", "09:00–10:00 UTC+1 Foyer")


def test_the_calendar_is_in_utc_across_the_change_of_clocks(workshop):
    events = events_in((workshop / "programme.ics").read_bytes())
    assert len(events) == 11
    assert span_of(events[NASTY]) == ("20261024T070000Z", "20261024T080000Z")
    assert span_of(events["Owl Walk"]) == ("20261024T210000Z", "20261025T030000Z")
    assert span_of(events["Posters"]) == ("20261025T080000Z", "20261025T090000Z")
    assert span_of(events["Exhibition"]) == ("20261025", "20261026")
    session = events["Session 10: Listening"]
    assert (session["LOCATION"], session["URL"]) == ("Hall", "https://example.org/owls/sessions/10.html")
    assert "Alder Woods by Ear" in session["DESCRIPTION"]


def test_a_moved_event_keeps_its_uid_and_a_rebuild_equals_a_fresh_build(workshop, tmp_path):
    moved = PROGRAMME.replace("2026-10-25,09:00,10:00,Posters,Foyer", "2026-10-24,08:00,09:00,Posters,Attic")
    shutil.copytree(workshop.parent, tmp_path / "again")
    (tmp_path / "fresh").mkdir()
    shutil.copy(workshop.parent / "addresses.tsv", tmp_path / "fresh")
    again, fresh = build(tmp_path / "again", moved), build(tmp_path / "fresh", moved)
    assert digests(again) == digests(fresh)
    before, after = (events_in((site / "programme.ics").read_bytes()) for site in (workshop, again))
    assert span_of(after["Posters"])[0] == "20261024T060000Z"
    assert {title: each["UID"] for title, each in before.items()} == {
        title: each["UID"] for title, each in after.items()
    }


def test_the_preview_server_watches_the_programme(workshop):
    assert workshop.parent / "programme.csv" in paper_inputs(Project(workshop.parent, parse_options(OPTIONS)))


def test_in_chinese(tmp_path):
    site = build(tmp_path, theme={"name": "material", "language": "zh"})
    assert in_order(text_of(site / "programme.html"), "日程", "2026年10月24日星期六", "全天")


@pytest.mark.parametrize(
    ("url", "player"),
    [
        ("https://www.youtube.com/watch?list=x&v=abcdefghijk&t=1m5s", "embed/abcdefghijk?autoplay=1&start=65"),
        ("https://slideslive.com/38900000/owls", "https://slideslive.com/embed/presentation/38900000"),
        ("https://www.bilibili.com/video/BV1aa411a7aa/", "player.html?bvid=BV1aa411a7aa"),
        ("https://youtube.com.example.org/watch?v=abcdefghijk", None),
        ("https://example.org/youtu.be/abcdefghijk", None),
        ("https://www.youtube.com/playlist?list=abcdefghijk", None),
        ("https://vimeo.com/123/unlisted", None),
        ("https://vimeo.com/123#t=90", None),
    ],
)
def test_only_known_videos_get_players(url, player):
    found = player_for(url)
    assert found.address.endswith(player) if player else found is None


def test_a_real_miniconf_conference(shared_data, tmp_path):
    files = shared_data / "curated"
    write_config(tmp_path, {"sources": str(files / "colt-papers.csv"), "programme": str(files / "colt-calendar.json")})
    assert "no paper is in the session 'Session OP'" in paperindex("build", cwd=tmp_path).stderr
    events = events_in((tmp_path / "site/programme.ics").read_bytes())
    assert len(events) == 43 and span_of(events["Session 1A"])[0] == "20200709T123000Z"
