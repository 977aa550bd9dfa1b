"""What the browser writes is read by other parsers, and is what `paperindex export` writes."""

import csv
import io
import shutil

import markdown
import pybtex.database
import pytest
import rispy
from playwright.sync_api import expect

from tests.reading.papers import AWKWARD
from tests.reading.reader import Reader, build, catalog_file
from tests.support import paperindex


@pytest.fixture(scope="module")
def awkward_site(make_site):
    return build(make_site, AWKWARD)


@pytest.fixture
def collector(page, awkward_site, site_url):
    """A reader who has starred every awkward paper."""
    reader = Reader(page, awkward_site, site_url(awkward_site))
    reader.have({paper_id: {"starred": True, "note": "=my <i>note</i>\nline two"} for paper_id in reader.ids})
    return reader


def id_of(reader, title_start):
    (found,) = (paper["id"] for paper in reader.papers if paper["title"].startswith(title_start))
    return found


def csv_rows(text):
    return {row["id"]: row for row in csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline=""))}


def test_bibtex(collector):
    text = collector.export("BibTeX")
    assert collector.file_name == "reading-list.bib"
    entries = pybtex.database.parse_string(text, "bibtex").entries
    assert sorted(entries) == collector.ids
    assert "line two" not in text

    article = entries[id_of(collector, "100%")]
    assert article.fields["title"].startswith(r"{100\% of R\&D\_1 ")
    assert r"\$5 or \$10" in article.fields["abstract"]
    families = [" ".join(person.prelast_names + person.last_names) for person in article.persons["author"]]
    assert families == ["Sørvald", "van der Wintere", "Example", "{The Mock and Demo Consortium}", "{Uno}"]
    assert r"$O(\sqrt{T})$ for US\$ 3" in entries[id_of(collector, "Regret")].fields["title"]
    assert entries[id_of(collector, "SockNet")].fields["note"] == "Title derived from the abstract. Authors unknown"

    generated = catalog_file(collector.site, "bib").read_text("utf-8")
    assert _entries(text) == _entries(generated)


def _entries(bibtex):
    return sorted(entry.strip() for entry in f"\n{bibtex}".split("\n@"))


def test_ris(collector):
    entries = {entry["id"]: entry for entry in rispy.loads(collector.export("RIS"), newline=None)}
    assert {key: entry["title"] for key, entry in entries.items()} == {p["id"]: p["title"] for p in collector.papers}
    assert entries[id_of(collector, "SockNet")]["notes"] == ["Title derived from the abstract. Authors unknown"]

    generated = paperindex("export", "--format", "ris", cwd=collector.site.parent).stdout
    assert entries == {entry["id"]: entry for entry in rispy.loads(generated, newline=None)}


def test_csv(collector):
    rows = csv_rows(collector.export("CSV"))
    assert not [cell for row in rows.values() for cell in row.values() if cell.startswith(tuple("=+-@"))]
    assert {row.pop("my_note") for row in rows.values()} == {"'=my <i>note</i>\nline two"}
    assert rows[id_of(collector, "SockNet")]["title_derived"] == "true"
    assert rows == csv_rows(catalog_file(collector.site, "csv").read_bytes().decode())


def test_markdown(collector):
    text = collector.export("Markdown")
    assert "file:" not in text
    collector.page.set_content(markdown.markdown(text))
    titles = collector.page.locator("li strong").all_inner_texts()
    assert sorted(titles) == sorted(paper["title"].replace("$a<b$", r"$a\lt b$") for paper in collector.papers)
    expect(collector.page.locator("li blockquote")).to_have_text(["=my <i>note</i> line two"] * len(AWKWARD))
    expect(collector.page.locator("li", has_text="SockNet")).to_contain_text("Title derived from the abstract")
    expect(collector.page.locator("img, i")).to_have_count(0)


def test_a_search_exports_every_result_and_no_notes(reader):
    reader.have({reader.ids[0]: {"note": "secret"}})
    reader.open("search.html?year=2024")
    reader.page.wait_for_selector(".pi-row")
    assert len(reader.row_ids()) < len(reader.ids)
    text = reader.export("CSV")
    assert sorted(csv_rows(text)) == reader.ids and "secret" not in text


def test_cite_copies_and_downloads(reader):
    paper_id = reader.ids[0]
    reader.open_paper(paper_id)
    reader.tool("cite").click()
    citation = reader.page.get_by_label("Citation")
    assert list(pybtex.database.parse_string(citation.input_value(), "bibtex").entries) == [paper_id]
    reader.button("RIS").click()
    assert rispy.loads(reader.download("Download"), newline=None)[0]["id"] == paper_id
    assert reader.file_name == f"{paper_id}.ris"

    for hindrance in ("", "Object.defineProperty(navigator, 'clipboard', {value: undefined})"):
        reader.button("Markdown" if hindrance else "BibTeX").click()
        reader.page.evaluate(hindrance or "null")
        reader.button("Copy").click()
        expect(reader.page.get_by_text("Copied.")).to_be_visible()
        copied = citation.input_value()
        reader.press("Escape", "n", "ControlOrMeta+a", "ControlOrMeta+v")
        expect(reader.page.get_by_label("Your note")).to_have_value(copied)
        reader.tool("cite").click()


def test_a_missing_index_gives_a_retry_and_loses_nothing(page, reader, site_url, tmp_path):
    site = shutil.copytree(reader.site, tmp_path / "site")
    reader = Reader(page, site, site_url(site))
    (site / "search").rename(site / "away")
    reader.open_paper(reader.ids[0])
    reader.press("s", "c")
    expect(page.locator("dialog")).to_contain_text("The citation could not be shown")
    reader.open_list()
    expect(page.get_by_role("alert")).to_contain_text("Your papers could not be shown")
    (site / "away").rename(site / "search")
    reader.button("Retry").click()
    reader.expect_listed(reader.ids[:1])
    expect(page.locator(".pi-groups")).not_to_contain_text("No longer on this site")


@pytest.mark.parametrize(("only", "mark"), [("starred=1", "star"), ("starred=1&unread=1", "read")])
def test_a_filter_on_the_list_exports_the_list_as_it_is_now(reader, only, mark):
    kept, dropped = reader.ids[:2]
    reader.have_stars([kept, dropped])
    reader.open(f"search.html?{only}")
    reader.row(dropped).locator(f"[data-{mark}]").click()
    assert list(csv_rows(reader.export("CSV"))) == [kept]
    expect(reader.row(dropped)).to_be_visible()
