"""Meeting links and passwords in a paper's fields. Every paper, person and meeting is invented."""

from urllib.parse import quote

import pytest

from generator.catalog.corrections.file import read_corrections
from generator.catalog.people import read_people
from generator.model.options import Options, parse_options
from generator.model.problem import InputError
from generator.model.project import Project
from tests.readers.reading import read_json, record_from

ZOOM = "https://owl.zoom.us/j/86420?pwd=Hush"
GOOGLE = f"https://www.google.com/url?q={quote(ZOOM, safe='')}&sa=D"


@pytest.mark.parametrize(
    "secret",
    [
        ZOOM,
        GOOGLE,
        f"https://eur01.safelinks.protection.outlook.com/?url={quote(GOOGLE, safe='')}&reserved=0",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__owl.zoom.us_j_86420-3Fpwd-3DHush&d=Dw",
        f"https://urldefense.com/v3/__{ZOOM}__;!!Ab$",
        "https://protect-eu.mimecast.com/s/86420?domain=owl.zoom.us",
        "https://teams.microsoft.com/l/meetup-join/86420",
        "https://owl.webex.com/owl/j.php?MTID=m86420",
        "meet.google.com/86420",
        "https://example.org/live?a=1&amp;passcode=86420",
        "Passcode: 86420",
        "Meeting ID: 123 86420",
        "密码：86420",
        "https://owl.zoom-x.de/j/86420",
        "https://zoom.owl.example/j/1234586420",
        "https://jitsi.owl.example/Hush",
        "https://meet.owl.example/Hush",
        "https://bbb.owl.example/b/ann-Hush",
        "https://rooms.owl.example/rooms/ann-864-20x-abc/join?86420",
    ],
)
@pytest.mark.parametrize(
    "field", ["abstract", "talk", "url", "keywords", "venue", "session", "authors", "room", "image"]
)
def test_no_field_or_message_holds_one(tmp_path, field, secret):
    own = parse_options({"fields": {"room": {"type": "text"}}}).fields
    file = read_json(tmp_path, [{"title": "Owls", field: secret}], fields=own)
    assert "86420" not in repr(file) and "Hush" not in repr(file)
    assert any("private_links" in problem.message for problem in file.problems)


def test_the_rest_of_a_text_and_the_other_links_stay(tmp_path):
    abstract = f"We count owls. Join at {ZOOM}, password: barn. Code is at https://example.org/owls."
    record = record_from(tmp_path, abstract=abstract, url=f"{ZOOM}; https://example.org/paper")
    removed = "[meeting details removed]"
    assert record.abstract.plain == f"We count owls. Join at {removed}, {removed}. Code is at https://example.org/owls."
    assert [link.url for link in record.links] == ["https://example.org/paper", "https://example.org/owls"]


@pytest.mark.parametrize(
    "invitation",
    [
        "Come to owl.zoom.us/j/1 with password hush and say hello.",
        "The talk is on Webex, password: hush",
        "The password is Hush.",
        "A recording (password Hush) follows.",
        "Zoom 123 4567 8901, PW: Hush7",
        "Teams password: hush for both days",
        "Watch https://video.example/7 Password: Hush",
        "Passcode - Hush7",
        "Passcode\nHush7",
        "Zugangscode: Hush7",
        'Password: "barn Hush"',
        "Password: barn Hush",
        "Join us online. Passcode: Hush All are welcome.",
    ],
)
def test_a_password_is_taken_out_of_an_invitation(tmp_path, invitation):
    abstract = record_from(tmp_path, abstract=f"We count owls. {invitation}").abstract.plain
    assert abstract.startswith("We count owls. ") and "removed]" in abstract and "hush" not in abstract.lower()


def test_and_out_of_a_title(tmp_path):
    assert record_from(tmp_path, title="Owls (passcode: 86420)").title.plain == "Owls ([meeting details removed])"


def test_nor_does_a_url_pattern_make_one(tmp_path):
    assert record_from(tmp_path, options={"urls": {"talk": "https://zoom.us/j/{}"}}, talk="86420").links == ()


@pytest.mark.parametrize("options", [{"private_links": True}, {"programme": {"path": "a", "private_links": True}}])
def test_an_organiser_can_publish_them(tmp_path, options):
    given = {name: getattr(parse_options(options), name) for name in options}
    assert [link.url for link in record_from(tmp_path, options=given, talk=ZOOM).links] == [ZOOM]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_people, f"people:\n  Ann Lee:\n    url: {ZOOM}\n"),
        (read_corrections, f"papers:\n  - match: Owls\n    add_links: [{ZOOM!r}]\n    remove_links: {ZOOM}\n"),
    ],
)
def test_the_owners_own_files_need_that_option_too(tmp_path, read, text):
    (tmp_path / "a.yml").write_text(text)
    with pytest.raises(InputError, match=r"^a\.yml:3: has a meeting link"):
        read(tmp_path / "a.yml", Project(tmp_path, Options()))
    assert ZOOM in repr(read(tmp_path / "a.yml", Project(tmp_path, Options(private_links=True))))


def test_or_hear_no_more_of_them(tmp_path):
    file = read_json(tmp_path, [{"title": "Owls", "talk": ZOOM}], private_links=False)
    assert (file.records[0].links, file.problems) == ((), [])


@pytest.mark.parametrize(
    "title",
    [
        "Beyond the Password: Passkeys in Practice",
        "Beyond the Password: FIDO2",
        "Password: 123456 and Other Bad Choices",
        "Password: Impossible",
        "PIN: A Network for 3D Scenes",
        "Zoom Without a Password: Lessons from 2020",
        "Why PIN 1234 Is Still Popular",
        "密码：从古典到量子",
        "Password: 654321",
        "Who Goes There? Password: Barnacle",
        "Logins Reconsidered (Password: Optional)",
    ],
)
def test_a_title_about_passwords_stays_whole(tmp_path, title):
    assert record_from(tmp_path, title=title).title.plain == title


@pytest.mark.parametrize(
    "abstract",
    [
        "The most common password is 123456, and the PIN 1234 opens a tenth of phones.",
        "Users still pick one password: 123456. We study why.",
        "The password 123456 remains popular. The passcode 0000 does too.",
        "One in ten users chose the passcode 1234.",
        "We ask what replaces the password: passkeys, tokens or nothing.",
        "We study Zoom meetings, and zoom.us/security lists our findings.",
        "The drive is Pin=15dBm. Pin: 12dBm, and the gain follows.",
        "We met carers (PWD = 2048) and their relatives (PwD: n=31).",
        "本文比较两种算法。密码：SM4。密码：RSA2048。",
        "See https://example.org/owls. Password Managers are our subject.",
        "We use a recording. The PIN 1234 was spoken in it.",
        "The password is dead. We ask what comes next.",
        "On Zoom, the password is optional, and few hosts set one.",
        "Our data are at https://pan.baidu.com/s/1owl?pwd=ow12 and https://pan.baidu.com/s/1bat 密码: ba34",
        "See https://jitsi.org/blog, https://docs.bigbluebutton.org/admin and https://meet.owl.example/2027/talks.",
        "Readers can access code: https://example.org/owls2024.",
        "See https://example.org/?p=repo.git and https://owl.zoom.us/webinar/register/WN_1.",
    ],
)
def test_so_does_an_abstract(tmp_path, abstract):
    assert record_from(tmp_path, abstract=abstract).abstract.plain == abstract
