"""Owners' copies of the templates of version 0.1, kept in templates_of_0_1/, still work beside today's."""

import shutil
from pathlib import Path

import pytest

from generator.pages import front_matter
from tests.site.samples import BARE, CURATED, OWLS, write_curated
from tests.support import exported, paperindex

OLD = Path(__file__).parent / "templates_of_0_1"
ALL = {file.relative_to(OLD / "theme").as_posix() for file in (OLD / "theme").rglob("*.html")}
FRAME = {name for name in ALL if not name.startswith("paperindex/")}
MIXES = {
    "all": ALL,
    "the macros": {"paperindex/parts.html"},
    "the frame": FRAME,
    "the pages": ALL - FRAME - {"paperindex/parts.html"},
}
OLD_PAGE_TEMPLATE = """# {{ title | markdown(links=false) }}

Seen: {{ meta.id }} {{ meta.get("authors", []) | map(attribute="name") | join("+") }}
{{ meta.get("links", []) | map(attribute="kind") | join("+") }} {{ meta.get("tags", []) | join("+") }}
"""


@pytest.mark.parametrize("copied", MIXES.values(), ids=MIXES)
def test_any_mix_of_old_and_new_templates_makes_a_whole_site(tmp_path, copied):
    for name in copied:
        (tmp_path / "overrides" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(OLD / "theme" / name, tmp_path / "overrides" / name)
    shutil.copytree(OLD / "pages", tmp_path / "pages")
    (tmp_path / "pages/paper.md.j2").write_text(OLD_PAGE_TEMPLATE)
    theme = {"name": "material", "custom_dir": "overrides"}
    write_curated(tmp_path, [*CURATED, OWLS, BARE], {"page_templates": "pages"}, theme=theme)
    paperindex("build", "--strict", cwd=tmp_path)

    def shows(address, *texts):
        page = (tmp_path / "site" / address).read_text("utf-8")
        assert [text for text in texts if text not in page] == []

    paths = {paper["title"].split()[0]: paper["path"] for paper in exported(tmp_path)}
    shows(paths["Owls"], "Zoë Lee+Bo van Dam", "Federated Learning</a>", ">PDF</a>", "Keywords:", "citation_author")
    shows(paths["Moth"], 'href="../files/kept/slides.pdf">Slides</a>', ">Ann Roe</a>")
    shows("index.html", "Leading topics", "downloads/catalog.bib", "</b> papers</a>")
    if "paperindex/home.html" in copied:  # Today's leaves out venues with so few papers.
        shows("index.html", "venues/owl-days-2024.html")
    shows("index.html", ">Categories</a>", 'placeholder="Search papers"')
    shows("venues/owl-days-2024.html", "<a>Zoë Lee</a>", "<summary>Abstract", ">Code</a>", "pi-chart", "1 paper")
    shows("venues/unknown-venue.html", "Derived title")
    shows("topics/federated-learning.html", "federated-learning.xml")
    shows("categories/insects.html", "Moth Counting", "Search and filter")
    shows("categories/index.html", "insects--moths.html")
    shows("topics/index.html", "Federated Learning")
    shows("venues/index.html", "Owl Days")


def test_a_listing_that_its_owner_took_over_keeps_its_rows_and_chart(tmp_path):
    write_curated(tmp_path, CURATED)
    row = {"id": "x", "title_html": "Old row", "authors": ["Ann Roe"], "code": "https://example.org/c", "derived": True}
    values = {"template": "paperindex/listing.html", "papers": [row], "chart_title": "Old", "chart": "<svg></svg>"}
    (tmp_path / "site_src/kept.md").write_bytes(b"---\n" + front_matter.dump(values)[len(front_matter.OPENING) :])
    paperindex("build", "--strict", cwd=tmp_path)
    page = (tmp_path / "site/kept.html").read_text("utf-8")
    assert all(text in page for text in ("Old row", ">Code</a>", "Derived title", "<h2>Old</h2><svg></svg>"))
