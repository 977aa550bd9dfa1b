"""The site is rebuilt while the browser still has the last build in its cache."""

import json
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.reading.caching_server import caching_server
from tests.reading.papers import plain_papers
from tests.reading.reader import Reader, build, expect_pressed, papers_of
from tests.support import paperindex, write_config

GONE = "No longer on this site"
MATHS = {"title": r"An $O(\sqrt{T})$ Bound for $\epsilon$-Greedy Owls", "abstract": "An invented bound.", "year": 2024}


@pytest.fixture(scope="module")
def history(make_site, tmp_path_factory):
    """Builds of one project: `grown` gains a paper and loses one, `merged` joins two, and `split` undoes that."""
    root, copies = tmp_path_factory.mktemp("history"), tmp_path_factory.mktemp("builds")
    new, *records = plain_papers()[::8]

    def kept(name, papers):
        return shutil.copytree(build(make_site, papers, root), copies / name)

    first, grown = kept("first", [*records, MATHS]), kept("grown", [*records, new])
    (root / "corrections.yml").write_text(json.dumps({"merge": [[record["title"] for record in records[:2]]]}))
    merged = kept("merged", [*records, new])
    (root / "corrections.yml").unlink()
    split = kept("split", [*records, new])
    write_config(root, theme={"name": "material", "language": "zh"})
    paperindex("build", cwd=root)

    before, after, joined = ({paper["id"] for paper in papers_of(site)} for site in (first, grown, merged))
    (added,), (removed,), (former,) = after - before, before - after, after - joined
    pair = {paper["id"] for paper in papers_of(grown) if paper["title"] in (records[0]["title"], records[1]["title"])}
    (survivor,) = pair - {former}
    builds = {"first": first, "grown": grown, "merged": merged, "split": split, "chinese": root / "site"}
    return SimpleNamespace(**builds, added=added, removed=removed, former=former, survivor=survivor)


@pytest.fixture
def host(history):
    with caching_server(history.first) as server:
        yield server


@pytest.fixture
def reader(page, history, host):
    return Reader(page, history.first, host.url)


@pytest.fixture
def outdated(reader, history, host):
    """A reader who opened their list, and then starred a paper that the next build added."""
    reader.have_stars([history.survivor])
    reader.expect_listed([history.survivor])
    expect(reader.page.locator(".pi-similar [data-more], .pi-similar .pi-row").first).to_be_attached()
    reader.page.wait_for_load_state("networkidle")
    host.site = history.grown
    reader.open_paper(history.added)
    reader.tool("star").click()
    return reader


def test_a_new_paper_is_on_the_list(outdated, history):
    outdated.open_list()
    outdated.expect_listed([history.survivor, history.added])
    expect(outdated.page.get_by_text(GONE)).to_have_count(0)
    assert history.added in outdated.export("BibTeX")


def test_a_new_paper_can_be_cited(outdated, history):
    outdated.tool("cite").click()
    assert history.added in outdated.page.get_by_label("Citation", exact=True).input_value(timeout=5000)


def test_a_new_paper_is_in_the_starred_filter_and_in_a_shared_list(outdated, history):
    outdated.open("search.html?starred=1")
    expect(outdated.row(history.added)).to_be_visible()
    outdated.open(f"reading-list.html#v=1&papers={history.added}&count=1")
    expect(outdated.row(history.added, ".pi-shared")).to_be_visible()


def test_a_list_left_open_learns_of_a_new_paper(reader, history, host):
    reader.have_stars([history.survivor, "never-here"])
    reader.expect_listed([history.survivor, "never-here"])
    host.site = history.grown
    other = reader.new_tab()
    other.open_paper(history.added)
    other.press("s")
    expect(reader.row(history.added, ".pi-groups").locator("h3 a[href]")).to_be_visible()


def test_no_paper_is_called_gone_while_the_site_cannot_be_asked(outdated, history, host):
    host.is_down = lambda path: "manifest" in path
    outdated.open_list()
    expect(outdated.page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(outdated.page.get_by_text(GONE)).to_have_count(0)
    host.is_down = lambda path: False
    outdated.button("Retry").click()
    outdated.expect_listed([history.survivor, history.added])


def test_a_cached_manifest_whose_shards_are_gone(reader, history, host):
    reader.open("search.html")
    expect(reader.page.locator(".pi-row").first).to_be_visible()
    host.site = history.grown
    reader.have_stars([history.added])
    expect(reader.row(history.added, ".pi-groups").locator("h3 a[href]")).to_be_visible()


def test_retry_gets_past_a_cached_failure(reader, history, host):
    host.is_down = lambda path: "/search/papers-" in path
    reader.have_stars([history.survivor])
    expect(reader.button("Retry")).to_be_visible()
    host.is_down = lambda path: False
    reader.button("Retry").click()
    reader.expect_listed([history.survivor])


def test_a_new_page_does_not_run_the_cached_script(reader, history, host):
    reader.open_paper(history.survivor)
    expect(reader.tool("star")).to_have_text("Star")
    host.site = history.chinese
    reader.open_paper(history.added)
    expect(reader.tool("star")).to_have_text("加星标")


def test_a_cached_script_whose_other_half_is_gone_is_replaced(reader, history, host, tmp_path):
    earlier = host.site = shutil.copytree(history.first, tmp_path / "earlier")
    script = earlier / "assets/paperindex.js"
    text = script.read_text("utf-8").replace("paperindex.reading.", "paperindex.reading.earlier")
    script.unlink()
    script.write_text(text, "utf-8")
    reader.open_paper(history.survivor)
    reader.tool("star").click()
    host.site = history.first
    reader.open("reading-list.html")
    reader.button("Retry").click(timeout=5000)
    reader.expect_listed([history.survivor])


def test_a_gone_papers_title_is_not_raw_tex(page, history, serve):
    reader = Reader(page, history.grown, serve(history.grown))
    titles = {
        MATHS["title"]: "An O(√T) Bound for ϵ-Greedy Owls",
        r"From $5 to $10 in $\mathbb{R}^{n+1}$ and \(\ell_2\)": "From $5 to $10 in Rn+1 and ℓ2",
        r"Z: $\tilde{\mathcal{O}}(\frac{1}{n}\log n) \le \unknown{<b>}$": "Z: O\u0303(1/n log n) ≤ unknown<b>",
    }
    reader.have({f"gone-{at}": {"starred": True, "title": title} for at, title in enumerate(titles)})
    expect(page.locator(".pi-groups h3")).to_have_text(list(titles.values()))
    expect(page.locator(".pi-groups h3 :is(sup, sub)")).to_have_text(["n+1", "2"])
    assert reader.backup()["gone-0"]["title"] == MATHS["title"]


def notes_of(reader, paper_id):
    return reader.row(paper_id, ".pi-groups").get_by_label("Your note")


def visit_afresh(reader, host, site):
    """Ten minutes later."""
    host.site = site
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    reader.open("index.html")
    reader.open_list()


@pytest.fixture
def merging(reader, history, host):
    """A reader who starred and annotated two papers, and has seen them merged."""
    host.site = history.grown
    for paper_id, note in ((history.survivor, "one"), (history.former, "two")):
        reader.open_paper(paper_id)
        reader.press("s", "n", *note)
    visit_afresh(reader, host, history.merged)
    reader.expect_listed([history.survivor])
    return reader


def test_undoing_a_merge_gives_each_paper_its_own_star_and_note(merging, history, host):
    assert all(note in merging.export("Markdown") for note in ("> one", "> two"))
    merging.open("code.html")
    expect(merging.page.locator(".pi-reading-link").first).to_have_attribute("data-count", "1")
    host.site = history.split
    merging.open_list()
    merging.expect_listed([history.survivor, history.former])
    expect(notes_of(merging, history.survivor)).to_have_value("one")
    expect(notes_of(merging, history.former)).to_have_value("two")
    expect(merging.page.locator(".pi-reading-link").first).to_have_attribute("data-count", "2")


def test_changes_made_while_merged_outlast_the_undoing(merging, history, host):
    notes_of(merging, history.survivor).nth(1).fill("two, revised", timeout=5000)
    row = merging.row(history.survivor, ".pi-groups")
    row.locator("[data-star]").click()
    expect_pressed(row.locator("[data-star]"), False)
    row.locator("[data-star]").click()
    visit_afresh(merging, host, history.split)
    expect(merging.page.locator(".pi-groups .pi-is-starred")).to_have_count(2)
    expect(notes_of(merging, history.survivor)).to_have_value("one")
    expect(notes_of(merging, history.former)).to_have_value("two, revised")
