"""Options, the files in fetched/, and the commands as a user or a workflow runs them."""

import json

import pytest

from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.runtime.files import locked
from tests.services.server import BOT_CHECK
from tests.services.stand_ins import article, item, preprint
from tests.support import exported, paperindex

OWN = "title\nOur Own Paper on Owls\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"arxiv": "a", "zotero": 1}, "cannot have both 'arxiv' and 'zotero'"),
        ({"arxiv": "a", "path": "b"}, "cannot have both 'arxiv' and 'path'"),
        ({"arxive": "a"}, "did you mean 'arxiv'"),
        ({"arxiv": "a", "limit": 0}, "'limit' must be a whole number"),
        ({"arxiv": "a", "name": "../b"}, "'name' must be"),
        ({"zotero": 1, "limit": 5}, "only an arXiv query"),
        ({"zotero": "owls"}, "a group's number"),
        ({"orcid": "0000-0001"}, "an iD such as"),
        ({"url": None}, "'url' has no value"),
        ({"url": "ftp://example.org/?key=hush"}, "must be an http.s. address with no spaces$"),
    ],
)
def test_mistakes_in_a_live_source(source, message):
    with pytest.raises(InputError, match=message):
        parse_options({"sources": [source]})


def test_committed_files_keep_their_names():
    sources = [{"arxiv": "cat:cs.CL  AND abs:owl"}, {"url": "https://example.org/a.csv"}, {"zotero": 7, "name": "lab"}]
    assert [source.path for source in parse_options({"sources": sources}).sources] == [
        "fetched/arxiv-cat-cs-cl-and-abs-owl-8b038a.jsonl",
        "fetched/url-example-org-ea8b42.jsonl",
        "fetched/zotero-lab.jsonl",
    ]


def test_a_source_that_was_never_fetched_says_what_to_run(owner):
    owner.configure({"zotero": 42})
    (complaint,) = owner.complaints()
    assert complaint.startswith("error: mkdocs.yml:")
    assert complaint.endswith("the source 'zotero: 42' has never been fetched; run `paperindex fetch`")
    owner.write("own.csv", OWN)
    owner.configure({"zotero": 42}, "own.csv")
    assert owner.complaints() == [complaint.replace("error", "warning")]


@pytest.mark.parametrize("name", ["arxiv-owls.jsonl", "lookups.jsonl"])
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text + "<<<<<<< HEAD\n", ":3: this line is damaged"),
        (lambda text: text.replace('fetched": 1', 'fetched": 2'), ":1: is version 2, which needs a newer paperindex"),
    ],
)
def test_a_file_that_cannot_be_understood_is_refused_and_kept(owner, name, spoil, message):
    owner.arxiv.papers = [preprint(1)]
    owner.write("ids.txt", "2401.00001")
    owner.configure({"arxiv": "cat:cs.SD", "name": "owls"}, "ids.txt")
    owner.fetch()
    owner.write(f"fetched/{name}", spoil(owner.saved()[name]))
    saved = owner.saved()
    assert name + message in owner.fetch(fails=True)
    assert owner.saved() == saved
    try:
        complaints = owner.complaints()
    except InputError as error:
        complaints = [str(error)]
    assert name + message in complaints[0]


def test_a_pull_request_may_bring_what_is_not_yet_fetched(owner):
    owner.write("own.csv", OWN)
    owner.write("ids.txt", "2401.00001")
    owner.configure({"zotero": 42}, "ids.txt", "own.csv")
    assert paperindex("check", "--strict", cwd=owner.root).stdout.count("run `paperindex fetch`") == 2
    owner.configure("ids.txt")
    assert "run `paperindex fetch`" in paperindex("check", cwd=owner.root, succeeds=False).stderr


def test_an_edited_file_is_cleaned_like_any_source(owner):
    owner.configure({"zotero": 42, "name": "lab"})
    row = {"title": "Write to ann@example.org", "links": [{"url": "javascript:alert(1)", "kind": "pdf"}]}
    owner.write("fetched/zotero-lab.jsonl", '{"paperindex_fetched": 1}\r\n' + json.dumps(row))
    (paper,) = owner.papers()
    assert "@" not in paper.title.plain and not paper.links


def test_a_folder_scan_passes_over_our_files_but_not_the_owners(owner):
    owner.crossref.works = [article(1)]
    owner.configure(".")
    owner.write("fetched/own.jsonl", '{"title": "Our Own Paper on Owls"}')
    owner.add("10.5555/owl.1")
    assert [account.file for account in owner.assembly().accounts] == ["added-papers.csv", "fetched/own.jsonl"]


def test_with_nothing_live_fetch_succeeds_and_writes_nothing(owner):
    owner.write("papers/own.csv", OWN)
    before = set(owner.root.rglob("*"))
    assert paperindex("fetch", "--needed", cwd=owner.root).stdout == "false\n"
    assert "Nothing to fetch" in paperindex("fetch", cwd=owner.root).stderr
    assert set(owner.root.rglob("*")) == before
    owner.write("papers/ids.txt", "2401.00001")
    assert paperindex("fetch", "--needed", cwd=owner.root).stdout == "true\n"
    assert not owner.server.asked


def test_a_failing_source_fails_the_command_after_the_others_are_done(owner):
    owner.zotero.items, owner.crossref.works = [item(1)], [article(1)]
    owner.server.routes["arxiv"] = lambda asked: BOT_CHECK
    owner.configure({"arxiv": "cat:cs.SD"}, {"zotero": 42})
    said = paperindex("fetch", cwd=owner.root, succeeds=False).stderr
    assert "zotero: 42: 1 paper (all new)" in said and "error: arxiv: cat:cs.SD: arXiv sent a web page" in said
    paperindex("add", "10.5555/owl.1", "--category", "Voles", cwd=owner.root)
    assert sorted(paper.get("categories", []) for paper in exported(owner.root)) == [[], ["Voles"]]


def test_a_second_fetch_is_refused_while_the_first_runs(owner):
    owner.configure({"zotero": 42})
    with locked(owner.project.work_dir / "fetch.lock", pytest.fail):
        assert "another `fetch` or `add` is running" in paperindex("fetch", cwd=owner.root, succeeds=False).stderr
    assert not owner.server.asked
    paperindex("fetch", cwd=owner.root)


def test_a_completed_paper_keeps_its_address_and_a_build_loads_no_client(owner):
    owner.arxiv.papers = [preprint(1)]
    owner.configure(complete=True)
    owner.write("papers/bare.txt", f"OwlConf 2024\n\n{preprint(1)['abstract']}\n")
    paperindex("build", cwd=owner.root)
    (page,) = (owner.root / "site/papers").glob("*-*.html")
    assert preprint(1)["title"] not in page.read_text("utf-8")
    owner.fetch()
    owner.server.asked.clear()
    imports = paperindex("build", "--strict", cwd=owner.root, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert list((owner.root / "site/papers").glob("*-*.html")) == [page]
    assert preprint(1)["title"] in page.read_text("utf-8")
    assert "generator.catalog.completion" in imports and "httpx" not in imports and not owner.server.asked
