import gzip
import json
import sys
import threading
from contextlib import closing
from email.utils import formatdate

import pytest

from generator.services import client as client_module
from generator.services.client import Client, Request, Service, ServiceError
from tests.services.server import BOT_CHECK, Answer, Server, cut_off, halved

OWLS = Service("Owls", 3.0)


@pytest.fixture
def ask(server, tmp_path):
    server.routes["owls"] = lambda asked: Answer({"owls": 7})
    with closing(Client(tmp_path / "pace.json", print, server.clock)) as client:
        yield lambda url=f"{server.url}/owls", **parts: client.ask(
            OWLS, Request(url, **parts), lambda reply: json.loads(reply.content)["owls"]
        )


def redirect(url, status=302):
    return Answer("", status, {"Location": url})


def test_it_names_itself_and_keeps_the_pace(server, ask):
    assert [ask(), ask(), ask()] == [7, 7, 7]
    assert server.gaps() == [3, 3]
    assert server.asked[0].headers["User-Agent"].startswith("paperindex/")


def test_the_pace_carries_over_to_the_next_run(server, tmp_path):
    server.routes["owls"] = lambda asked: Answer("7")
    for _ in range(2):
        with closing(Client(tmp_path / "pace.json", print, server.clock)) as client:
            client.ask(OWLS, Request(f"{server.url}/owls"), bool)
    assert server.gaps() == [3]


def test_retry_after_is_obeyed_as_seconds_and_as_a_date(server, ask):
    later = formatdate(server.clock.now() + 100, usegmt=True)
    server.faults = [Answer("", 429, {"Retry-After": "40"}), Answer("", 503, {"Retry-After": later})]
    assert ask() == 7
    assert server.gaps() == [40, 60]


@pytest.mark.parametrize("headers", [{"Backoff": "20"}, {"X-Rate-Limit-Limit": "3", "X-Rate-Limit-Interval": "60s"}])
def test_a_good_reply_can_slow_us_down(server, ask, headers):
    server.faults = [lambda answer: Answer(answer.body, 200, headers)]
    assert ask() == ask() == 7
    assert server.gaps() == [20]


def test_a_service_that_asks_for_a_long_absence_gets_it(server, ask):
    server.faults = [Answer("", 429, {"Retry-After": "2400"})]
    for _ in range(2):
        with pytest.raises(ServiceError, match="Owls asks us to stay away for 40 minutes"):
            ask()
    assert len(server.asked) == 1


@pytest.mark.parametrize(
    ("fault", "message", "gaps"),
    [
        (Answer("", 503, {"Retry-After": "soon"}), "503 Service Unavailable", [3, 6, 18]),
        (Answer("", 429), "429", [15, 45, 135]),
        (cut_off, "broke before the reply was whole", [3, 6, 18]),
        (halved, "cut off", [3, 6, 18]),
        (Answer({"error": "oops"}), "not what it documents", [3, 6, 18]),
        (Answer("", 404), "404 Not Found", []),
        (BOT_CHECK, "bot check", []),
    ],
)
def test_only_passing_faults_are_retried_and_not_for_ever(server, ask, fault, message, gaps):
    server.faults = [fault] * 4
    with pytest.raises(ServiceError, match=message):
        ask()
    assert server.gaps() == gaps


def test_a_server_that_is_gone(server, ask):
    with Server(server.clock) as gone:
        pass
    with pytest.raises(ServiceError, match=r"Owls could not be reached.*tried 4 times"):
        ask(f"{gone.url}/owls")


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("all_proxy", "socks5://me:hush@127.0.0.1:{port}", "names a SOCKS proxy"),
        ("all_proxy", "sock://me:hush@127.0.0.1:{port}", "holds an invalid address"),
        ("SSL_CERT_FILE", __file__, "cannot be read"),
    ],
    ids=["socks", "misspelt", "certificates"],
)
def test_a_network_setting_that_cannot_be_used_is_named(server, ask, monkeypatch, name, value, message):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv(name, value.format(port=server.server_port))
    with pytest.raises(ServiceError, match=message) as failure:
        ask()
    assert "hush" not in str(failure.value) and not server.asked


def test_silence_times_out(server, ask, monkeypatch):
    monkeypatch.setattr(client_module, "SILENCE", 0.05)
    released = threading.Event()
    server.routes["owls"] = lambda asked: released.wait() and Answer()
    with pytest.raises(ServiceError, match="did not answer in time"):
        ask()
    released.set()


def test_a_reply_that_takes_too_long_is_abandoned(server, ask):
    server.faults = [lambda answer: server.clock.sleep(601) or answer]
    with pytest.raises(ServiceError, match="more than 10 minutes"):
        ask()


def test_the_size_limit_counts_unpacked_bytes(server, ask, monkeypatch):
    monkeypatch.setattr(client_module, "LARGEST_REPLY", 2**20)
    server.faults = [Answer(gzip.compress(b" " * 2**21), 200, {"Content-Encoding": "gzip"})]
    with pytest.raises(ServiceError, match="limit of 1 MB"):
        ask()


def test_secrets_follow_a_redirect_only_on_their_own_host(server, other_server, ask):
    other_server.routes["owls"] = server.routes["owls"]
    server.faults = [Answer("", 302, {"Location": "/moved", "Set-Cookie": "s=1"}), redirect(f"{other_server.url}/owls")]
    url = server.url.replace("//", "//ann:hush@") + "/owls?key=hush"
    assert ask(url, headers={"Accept": "x/y"}, private_headers={"X-Key": "hush"}) == 7
    assert [(asked.headers["X-Key"], "Authorization" in asked.headers) for asked in server.asked] == [
        ("hush", True)
    ] * 2
    (elsewhere,) = other_server.asked
    assert elsewhere.headers["Accept"] == "x/y" and not elsewhere.query
    assert not {"X-Key", "Authorization", "Cookie", "Referer"} & set(elsewhere.headers)


def test_a_login_is_not_posted_to_another_host(server, other_server, ask):
    server.faults = [redirect(f"{other_server.url}/owls", 307)]
    with pytest.raises(ServiceError, match="redirected the login to another host"):
        ask(private_json={"password": "hush"})
    assert not other_server.asked


def test_a_login_needs_https_away_from_this_machine(server, ask, monkeypatch):
    monkeypatch.setattr(client_module, "_THIS_MACHINE", ())
    with pytest.raises(ServiceError, match="not https, so the login was not sent"):
        ask(private_json={"password": "hush"})
    assert not server.asked


def test_redirects_are_bounded_and_stay_on_the_web(server, other_server, ask):
    server.faults = [redirect("/owls")] * 6 + [redirect(other_server.url.replace("http", "ftp"))]
    with pytest.raises(ServiceError, match="more than 5 times"):
        ask()
    with pytest.raises(ServiceError, match="not https"):
        ask()
    assert not other_server.asked
