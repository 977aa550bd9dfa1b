"""`add`, and the steps of the daily job and the issue's, against a bare remote and stand-ins."""

import json
import re
import shutil

import pytest
import yaml

from generator.cli.origin import InstallSource
from generator.cli.starting import INBOX_WORKFLOW, start_project
from generator.model.live import SERVICES
from tests.inbox.keeping import BATS, OWLS, README, TAXES, keep, published
from tests.project.hosting import Host
from tests.project.runner import is_due, on_the_runners_system, run_steps
from tests.services.server import FakeClock, Server
from tests.services.stand_ins import Arxiv, preprint
from tests.support import REPOSITORY, git, paperindex

pytestmark = on_the_runners_system

BRANCH = "paperindex-inbox"
LOCAL = {"no_proxy": "127.0.0.1"}
ASKED = "Listening to Tawny Owls by Night"
# Stands in for gh. It lists the pull request that the test names, and shows the text of any other call.
GH = """\
gh() {
  if [ "$2" = list ]; then echo "$LAST_PULL_REQUEST"; return; fi
  echo "gh $*"
  if [ -f "${!#}" ]; then cat "${!#}"; fi
}
"""


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "owls"
    root.mkdir()
    (root / "README.md").write_text(README)
    start_project(root, InstallSource("git+https://example.org/lab/paperindex@0123abcd"))
    with Server(FakeClock(), {"arxiv": Arxiv()}) as server:
        server.routes["arxiv"].papers = [
            preprint(1, title=ASKED, abstract="We record owls by night, and learn their calls.")
        ]
        keep(root, services={name: f"{server.url}/{name}" for name, each in SERVICES.items() if each.address})
        (root / "site_src/about.md").write_text("# About\n")
        yield root


@pytest.fixture
def host(tmp_path, serve, project):
    host = Host(tmp_path / "host", serve)
    host.push(project)
    return host


def run(host, event, last="", body=""):
    """Runs the one job that is due, and returns its log."""
    workflow = yaml.safe_load(git(host.remote, "show", f"main:{INBOX_WORKFLOW}"))
    context = {"github": {"event_name": event, "event": {"issue": {"number": 7}}}}
    (job,) = [job for job in workflow["jobs"].values() if is_due(job, context, False)]
    checkout, temporary = host.folder / "checkout", host.folder / "temporary"
    for folder in (checkout, temporary):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    (temporary / "event.json").write_text(json.dumps({"issue": {"number": 7, "body": body}}))
    (temporary / "gh.sh").write_text(GH)
    variables = workflow["env"] | {
        "RUNNER_TEMP": str(temporary),
        "GITHUB_EVENT_PATH": str(temporary / "event.json"),
        "BASH_ENV": str(temporary / "gh.sh"),
        "LAST_PULL_REQUEST": last,
    }

    def use_action(action, inputs):
        host.use_action(checkout, "main", action, inputs)
        (checkout / "left-by-pip.txt").touch()

    end, log = run_steps(job, checkout, context, variables, use_action)
    assert end["result"] == "success", log
    if BRANCH in git(host.remote, "branch"):
        git(host.remote, "update-ref", "refs/pull/1/head", BRANCH)
    return log


def form(ids, category="_No response_"):
    return f"### arXiv ids or DOIs\r\n\r\n{ids}\r\n\r\n### Category\r\n\r\n{category}"


def readme_on(host, branch):
    return git(host.remote, "show", f"{branch}:README.md")


def test_add_joins_the_only_category_of_a_name(project):
    said = paperindex("add", "2401.00001", "--category", "owls", cwd=project, env=LOCAL).stderr
    assert "Added to README.md:10" in said and published(project)[ASKED] == ("Birds > Owls",)
    assert not (project / "added-papers.csv").exists()
    assert "Already here" in paperindex("add", "2401.00001", "-c", "Owls", cwd=project, env=LOCAL).stderr


def test_add_only_suggests_a_category(project):
    said = paperindex("add", "2401.00001", cwd=project, env=LOCAL).stderr
    assert "paperindex add arxiv:2401.00001 --category 'Birds > Owls'" in said
    assert published(project)[ASKED] == () and (project / "README.md").read_text() == README
    paperindex("add", "arxiv:2401.00001", "--category", "Birds > Owls", cwd=project, env=LOCAL)
    assert published(project)[ASKED] == ("Birds > Owls",) and ASKED in (project / "README.md").read_text()


def test_what_the_keeper_removes_from_the_pull_request_stays_out(host, project):
    log = run(host, "schedule")
    assert f"gh pr create --head {BRANCH}" in log and "Like Barn Owl Nests" in log
    assert all(paper["title"] in readme_on(host, BRANCH) for paper in (OWLS, BATS, TAXES))
    assert git(host.remote, "diff", "--name-only", "main", BRANCH).split() == ["README.md", "inbox-decisions.jsonl"]
    assert readme_on(host, "main") == README and host.run("push", ref=f"refs/heads/{BRANCH}") == {}  # No deploy.
    assert "gh pr" not in run(host, "schedule", "1 OPEN")  # Nothing is new.

    git(project, "pull", "--ff-only", host.remote, BRANCH)
    lines = (project / "README.md").read_text().splitlines(keepends=True)
    (project / "README.md").write_text("".join(line for line in lines if TAXES["title"] not in line))
    git(project, "commit", "--all", "--message", "Not that one")
    git(project, "push", host.remote, f"HEAD:{BRANCH}", "HEAD:refs/pull/1/head")
    assert "stays as it is" in run(host, "schedule", "1 OPEN")
    assert TAXES["title"] not in readme_on(host, BRANCH)

    later = OWLS | {"title": "Owl Pellets as a Census of Voles", "url": "https://arxiv.org/abs/2402.00024"}
    (project / "new.jsonl").write_text("".join(json.dumps(paper) + "\n" for paper in (OWLS, TAXES, later)))
    host.push(project)  # That also merges the pull request.
    assert "gh pr create" in run(host, "schedule", "1 MERGED")
    assert later["title"] in readme_on(host, BRANCH) and TAXES["title"] not in readme_on(host, BRANCH)


def test_the_papers_of_a_closed_pull_request_stay_out_while_the_next_is_updated(host, project):
    run(host, "schedule")
    assert "gh pr" not in run(host, "schedule", "1 CLOSED")
    for title, last, call in [("Owl Pellets as a Census", "1 CLOSED", "create"), ("Bats over Ponds", "1 OPEN", "edit")]:
        with (project / "new.jsonl").open("a") as file:
            file.write(json.dumps(OWLS | {"title": title, "url": ""}) + "\n")
        host.push(project)
        assert f"gh pr {call}" in run(host, "schedule", last)
        assert title in readme_on(host, BRANCH) and OWLS["title"] not in readme_on(host, BRANCH)


def test_an_issue_becomes_a_pull_request(host):
    log = run(host, "issues", body=form("https://arxiv.org/abs/2401.00001v2\r\n2101.00011\r\n2401.09999"))
    assert "gh pr create --head add-paper-7" in log and "Closes #7" in log and "is a guess" in log
    assert "is already in the list" in log and "`arxiv:2401.09999` was not found" in log
    assert git(host.remote, "diff", "--name-only", "main", "add-paper-7") == "README.md\n"
    assert ASKED in readme_on(host, "add-paper-7").partition("### Others")[0]


@pytest.mark.parametrize(
    ("body", "reply"),
    [
        (form("2101.00011", "Bats"), "is already in the list"),
        (form("2401.09999"), "was not found"),
        (form("2401.00001 $(touch Zzword)"), "1 to 10 arXiv ids"),
        (form("10.5555/`Zzword`"), "1 to 10 arXiv ids"),
        (form(" ".join(f"2401.000{number}" for number in range(10, 21))), "1 to 10 arXiv ids"),
        (form("2401.00001", "Zzword"), "- Birds \\> Owls"),
        ("The search page shows Zzword twice.", ""),
    ],
)
def test_any_other_issue_changes_nothing(host, body, reply):
    log = run(host, "issues", body=body)
    assert reply in log and ("gh issue comment 7" in log) == bool(reply) and "Zzword" not in log
    assert git(host.remote, "branch").split() == ["*", "main"]


@pytest.mark.parametrize(
    ("row", "correction"),
    [
        ("Zzsecret Name for It,2401.00001,accept", "papers:\n  - match: Zzsecret Name for It\n    hide: true\n"),
        ("Zzsecret Name for It,2401.00001,reject", ""),
        (f"{ASKED},,reject", ""),
    ],
)
def test_a_stranger_learns_nothing_of_a_paper_that_is_withheld(host, project, row, correction):
    (project / "own.csv").write_text(f"title,arxiv,decision\nAnother Paper on Owls,,accept\n{row}\n")
    (project / "corrections.yml").write_text(correction)
    config = yaml.safe_load((project / "mkdocs.yml").read_text())
    config["plugins"][0]["paperindex"]["sources"].append("own.csv")
    (project / "mkdocs.yml").write_text(yaml.safe_dump(config))
    host.push(project)
    log = run(host, "issues", body=form("2401.00001"))
    assert "`arxiv:2401.00001` cannot be added." in log and "gh pr" not in log
    assert not re.search(f"Zzsecret|{ASKED}|hidden|reject", log)
    if correction:
        said = paperindex("add", "2401.00001", cwd=project, env=LOCAL, succeeds=False).stderr
        assert "was not added: it is hidden by corrections.yml:2" in said


def test_the_sites_link_opens_the_form_while_there_is_one(project):
    with (project / "mkdocs.yml").open("a") as config:
        config.write("repo_url: https://github.com/lab/owls\n")
    for has_form in (True, False):
        paperindex("build", cwd=project)
        page = (project / "site/index.html").read_text("utf-8")
        assert ("https://github.com/lab/owls/issues/new?template=add-paper.yml" in page) == has_form
        (project / ".github/ISSUE_TEMPLATE/add-paper.yml").unlink(missing_ok=True)


def test_the_manuals_recipe_leads_to_a_pull_request(host, project):
    manual = (REPOSITORY / "docs/inbox.md").read_text("utf-8")
    config = yaml.safe_load((project / "mkdocs.yml").read_text())
    options = config["plugins"][0]["paperindex"]
    options |= yaml.safe_load(re.search(r"(?s)```yaml\n(.*?) *```", manual)[1]) | {"complete": False}  # That is slow.
    (project / "mkdocs.yml").write_text(yaml.safe_dump(config))
    paperindex("fetch", cwd=project, env=LOCAL)
    assert ASKED not in published(project)
    host.push(project)
    assert "gh pr create" in run(host, "schedule") and ASKED in readme_on(host, BRANCH)


def test_the_issues_job_has_no_secret_or_cache_and_no_expression_has_its_text(project):
    text = (project / INBOX_WORKFLOW).read_text()
    assert "secrets." not in text and "actions/cache" not in text
    assert text.count("github.event.issue") == text.count("github.event.issue.number")
    fields = yaml.safe_load((project / ".github/ISSUE_TEMPLATE/add-paper.yml").read_text())["body"]
    assert all(f"### {field['attributes']['label']}\r" in form("") for field in fields)
