import shutil

from tests.map.papers import RECORDS
from tests.support import digests, paperindex, write_config, write_records


def map_files(site):
    return sorted(path for path in digests(site) if "map" in path.replace("sitemap", "") and "papers/" not in path)


def test_a_small_collection_has_no_map(example_site, page):
    assert map_files(example_site) == []
    page.goto(next(example_site.glob("papers/*.html")).as_uri())
    assert page.locator("a[href*='map.html']").count() == 0


def test_a_rebuild_with_more_workers_equals_a_fresh_build_and_the_map_can_be_turned_off(map_site, make_site):
    site = make_site(RECORDS[:-3], options={"workers": 2})
    before = map_files(site)
    write_records(site.parent, RECORDS)
    (site.parent / "addresses.tsv").unlink()  # Or the header would lead to the three new papers.
    paperindex("build", cwd=site.parent)
    assert map_files(site) == map_files(map_site) != before
    assert all((site / path).read_bytes() == (map_site / path).read_bytes() for path in map_files(site))

    write_config(site.parent, {"map": False})
    paperindex("build", cwd=site.parent)
    assert map_files(site) == []


def test_the_owners_own_map_page_is_kept(make_site, tmp_path):
    (tmp_path / "site_src").mkdir()
    (tmp_path / "site_src/map.md").write_text("# How to reach the venue\n")
    assert "How to reach the venue" in (make_site(RECORDS, tmp_path) / "map.html").read_text("utf-8")


def test_other_pages_load_nothing_of_the_map_but_its_picture(visitor, map_site):
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    for path in ("index.html", "search.html", f"papers/{min(visitor.papers)}.html"):
        visitor.page.goto(visitor.url + path, wait_until="networkidle")
    assert [name[-4:] for name in asked if name.startswith(("map-", "paperindex.map"))] == [".svg"]


def test_missing_data_is_reported_and_can_be_retried(visitor, map_site, tmp_path):
    site = shutil.copytree(map_site, tmp_path / "site")
    [data] = site.glob("search/map-*-0.js")
    data.rename(site / "away")
    visitor.page.goto((site / "map.html").as_uri())
    assert data.name in visitor.part("notice").get_by_role("alert").inner_text()
    (site / "away").rename(data)
    visitor.button("Retry").click()
    visitor.settle()
    assert visitor.part("notice").is_hidden()


def test_an_index_from_another_build_lights_nothing(visitor, map_site, example_site, tmp_path):
    site = shutil.copytree(map_site, tmp_path / "site")
    shutil.copytree(example_site / "search", site / "search", dirs_exist_ok=True)
    visitor.page.goto((site / "map.html").as_uri() + "?q=invented")
    assert "reload this page" in visitor.part("failure").get_by_role("alert").inner_text()
