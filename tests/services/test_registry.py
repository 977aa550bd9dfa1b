"""A service is one module and one registry entry. Roost, and its papers, are invented."""

import subprocess
import sys

import pytest

from generator import services
from generator.model.live import SERVICES, ServiceEntry
from generator.model.settings import TEXT
from tests.services.server import Answer

ROOST = """
import json

from generator.services.client import Request, Service

ROOST = Service("Roost", 1.0)


def fetch(store, session):
    request = Request(session.address("roost", "papers"), {"shelf": store.live.target})
    papers = session.client.ask(ROOST, request, lambda reply: json.loads(reply.content)["papers"])
    store.replace(session.records(papers, "reply.json", store.source))
"""


@pytest.fixture
def roost(owner, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("services")
    (folder / "roost.py").write_text(ROOST)
    monkeypatch.setattr(services, "__path__", [*services.__path__, str(folder)])
    monkeypatch.setitem(SERVICES, "roost", ServiceEntry("roost", f"{owner.server.url}/default", TEXT))
    yield
    sys.modules.pop("generator.services.roost", None)


def test_a_new_service_is_fetched_and_built(owner, roost):
    paper = {"title": "Counting Owls by Their Calls", "authors": ["Ann Lee"], "year": 2021}
    owner.server.routes["roost"] = lambda asked: Answer({"papers": [paper]})
    owner.configure({"roost": "owls", "name": "night"})

    assert owner.fetch() == "roost: owls: 1 paper (all new)"
    assert [(asked.path, asked.query) for asked in owner.server.asked] == [("/roost/papers", {"shelf": "owls"})]
    assert list(owner.saved()) == ["roost-night.jsonl"]
    assert [(each.title.plain, each.year) for each in owner.papers()] == [(paper["title"], 2021)]


@pytest.mark.parametrize("has_config", [True, False])
def test_a_build_imports_neither_the_services_nor_the_list_reader(owner, has_config):
    abstract = "We count owls by their calls in old forests, and find more of them than any earlier survey did. " * 4
    owner.write("notes.md", f"# Counting Owls by Their Calls\n\n{abstract}\n")
    command = [sys.executable, "-X", "importtime", "-m", "generator", "build"]
    if has_config:
        owner.configure("notes.md", {"zotero": 42})
    else:
        (owner.root / "mkdocs.yml").unlink()
        command.append("notes.md")
    build = subprocess.run(command, cwd=owner.root, capture_output=True, text=True, check=True)

    assert (owner.root / "site" / "index.html").is_file()
    assert "generator.model.live" in build.stderr
    for module in ("generator.services", "httpx", "markup.markdown"):
        assert module not in build.stderr
