"""A kind of page is one class and one entry in KINDS."""

from tests.support import paperindex, write_config, write_records

HOOK = """
from generator.pages import plan
from generator.pages.page_kind import HeaderLink, PageKind
from generator.pages.parts.listings import Listing

class DecadesKind(PageKind):
    folder = "decades"

    def listings(self):
        for decade in sorted({paper.year // 10 * 10 for paper in self.catalog.papers}):
            papers = [paper for paper in self.groups.papers if paper.year // 10 * 10 == decade]
            yield Listing(f"decades/{decade}s.html", f"The {decade}s", papers, {}, section="")

    def header_link(self):
        return HeaderLink("Latest decade", list(self.listings())[-1].path)

plan.KINDS += (DecadesKind,)
"""


def test_a_new_kind_gets_its_pages_its_link_and_its_redirects(tmp_path):
    (tmp_path / "hook.py").write_text(HOOK)
    write_config(tmp_path, hooks=["hook.py"])
    for year in (1999, 2001, 2001):
        write_records(tmp_path, [{"title": "Counting Invented Owls at Night in Old Barns", "year": year}])
        paperindex("build", "--strict", cwd=tmp_path)
    site = tmp_path / "site"
    assert "Counting Invented Owls" in (site / "decades/2000s.html").read_text("utf-8")
    assert 'href="decades/2000s.html">Latest decade' in (site / "index.html").read_text("utf-8")
    assert "url=../index.html" in (site / "decades/1990s.html").read_text("utf-8")
