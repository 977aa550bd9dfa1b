"""Rows are made twice, in Python for static pages and in the browser for results. Both must say the same."""

import random

import pytest

from benchmarks.invented import invented_papers
from tests.site.samples import ATTACK, BARE, write_curated
from tests.support import paperindex

PAPERS = 120
FIELDS = {f"own_{kind}": {"type": kind, "row": True} for kind in ("text", "choice", "number", "flag", "link")}
FIELDS["due"] = {"type": "date", "row": True}
FIELDS["methods"] = {"type": "choice", "several": True, "row": True, "label": ATTACK}
SITES = ["www.biorxiv.org", "pubmed.ncbi.nlm.nih.gov", "nature.com", "mlr.press", "github.com", "vimeo.com", "owl.test"]
# Each row as a tree of tags, attributes and text, with addresses resolved, and without the controls and search snippet.
DESCRIBE = """(rows) => {
  const address = (value) => {
    const url = new URL(value, location);
    return [url.origin, url.pathname, ...url.searchParams, url.hash];
  };
  const attribute = ({ name, value }) => [name, /^(href|src)$/.test(name) ? address(value) : value];
  rows.forEach((row) => row.querySelector(".pi-gist")?.removeAttribute("hidden")); // The snippet may stand in for it.
  const describe = (node) => node instanceof Text ? node.data.trim() : [
    node.localName,
    Object.fromEntries([...node.attributes].map(attribute)),
    ...[...node.childNodes].filter((child) => !child.matches?.(".pi-marks, .pi-snippet")).map(describe).filter(Boolean),
  ];
  return Object.fromEntries(rows.map((row) => [row.dataset.paperId, describe(row)]));
}"""


def random_records(chance):
    def word():
        return chance.choice(["Owl", "C++", "a & b", "学习", "É?#%/", "it's (so)", ATTACK])

    def name(number):
        return chance.choice([f"Ann Roe{'x' * number}", f"Bo van Dam{'y' * number}", "王小明"]) + chance.choice(
            ["", "", "*", "†"]
        )

    values = {
        "authors": lambda: ([name(number) for number in range(chance.choice([1, 3, 12, 13, 14, 30]))]),
        "venue": lambda: chance.choice([word(), "owl", "OWL"]),
        "year": lambda: chance.choice([2023, 2024]),
        "status": lambda: chance.choice(["Oral", "poster", "best paper"]),
        "Shelf": lambda: [chance.choice([word(), "Birds > Owls", "federated learning"]) for _ in range(2)],
        "award": word,
        "Comment": lambda: f"See $x^2$ and {word()}",
        "image": lambda: chance.choice(["moth.png", "https://example.org/a.png"]),
        "code": lambda: "https://github.com/invented/" + str(chance.random()),
        "date": lambda: chance.choice(["2024-02", "2024-09-03", "2023-12-25"]),
        "kind": lambda: chance.choice(["journal", "conference", "preprint"]),
        "volume": lambda: chance.choice(["12", word()]),
        "issue": lambda: "3",
        "pages": lambda: chance.choice(["45--67", "8 - 9", "e101"]),
        "links": lambda: [f"https://{site}/{chance.random()}" for site in chance.sample(SITES, chance.randint(1, 7))],
        "slides": lambda: chance.choice(["slides.pdf", "https://example.org/talk.pdf"]),
        "own text": word,
        "own choice": word,
        "own number": lambda: chance.choice([0, 7, 1.0625, -12345.6789, 2e-5, chance.random(), chance.random() * 1e6]),
        "own flag": lambda: chance.choice([True, False]),
        "own link": lambda: "https://example.org/a?b=c&d",
        "due": lambda: chance.choice(["2024", "2024-01", f"2023-{chance.randint(1, 12):02}-01"]),
        "methods": lambda: [word(), word()],
    }
    for paper in invented_papers(PAPERS):
        kept = chance.choice([["title"], ["title", "abstract"], ["title", "abstract"]])
        yield {key: paper[key] for key in kept} | {key: make() for key, make in values.items() if chance.random() < 0.6}
    yield BARE


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "zh"), (3, "de")])
def test_the_browsers_rows_equal_the_static_ones(tmp_path, page, seed, language):
    options = {"fields": FIELDS, "page_size": 1000, "people": "people.yml"}
    (tmp_path / "people.yml").write_text(
        f"people:\n  A. Roe:\n  王小明:\n  Bo van Dam{'y' * 20}:\n  Ann Roe{'x' * 20}:", "utf-8"
    )
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/de.yml").write_text("nav: {home: Start}")  # Its dates have two digits for every day.
    theme = {"name": "material", "language": language}
    write_curated(tmp_path, random_records(random.Random(seed)), options, theme=theme)
    (tmp_path / "papers/more.bib").write_text("@misc{a, title = {Moles}, author = {Low, Di and others}}")
    paperindex("build", cwd=tmp_path)
    static = {}
    for listing in (tmp_path / "site/venues").glob("*.html"):
        page.goto(listing.as_uri())
        static |= page.eval_on_selector_all(".pi-row", DESCRIBE)
    assert len(static) > PAPERS * 0.9
    assert {"zh": "等"}.get(language, "et al.") in str(static)
    assert "pi-member" in str(static) and {"zh": "包括"}.get(language, "including") in str(static)

    page.goto((tmp_path / "site/search.html").as_uri() + f"?n={len(static)}")
    page.wait_for_function("count => document.querySelectorAll('.pi-row').length === count", arg=len(static))
    made = page.eval_on_selector_all(".pi-row", DESCRIBE)
    for paper_id, row in static.items():
        assert made[paper_id] == row
