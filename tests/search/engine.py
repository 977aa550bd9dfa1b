"""The index writer and the browser's engine, put together without building a site."""

from generator.model.collection import Catalog
from generator.model.link import Link
from generator.model.name import guess_name
from generator.model.paper import Paper
from generator.pages.assets import main_script, provided_to_scripts
from generator.pages.locale.files import english
from generator.runtime import Workers, digest
from generator.search import index_files
from generator.text import RichText

SYNONYMS = [
    ("LLM", "large language model"),
    ("RL", "reinforcement learning"),
    ("SSL", "self-supervised learning"),
    ("SSL", "semi-supervised learning"),
]
# Makes some functions of the main script's modules global, for the tests to call.
_EXPOSE = """() => {
  const { search, getPapers, stem, nameKey, tokenize, withIndex, find, topicsFor } =
    Object.assign({}, ...Object.values($paperIndex.modules));
  const topicsOffered = (q) => withIndex(async (index) => {
    const { evaluation } = await find(index, { parameters: new URLSearchParams({ q }) });
    return (await topicsFor(evaluation)).map(([name]) => name);
  });
  Object.assign(window, { search, getPapers, stem, nameKey, tokenize, topicsOffered });
}"""


def paper(paper_id, title, abstract="", code=False, authors=(), **fields):
    """An invented paper."""
    return Paper(
        id=paper_id,
        title=RichText.parse(title),
        abstract=RichText.parse(abstract),
        links=(Link(f"https://example.org/{paper_id}", "code"),) if code else (),
        authors=tuple(guess_name(name) if isinstance(name, str) else name for name in authors),
        digest=digest(title, abstract, code, repr(authors), repr(fields)),
        **fields,
    )


def files_for(papers, workers=None, synonyms=SYNONYMS, topics=(), **catalog):
    return index_files(Catalog(list(papers), list(topics), synonyms, **catalog), workers or Workers())


def open_script(page, folder, provided):
    """Load the main script into an empty page."""
    (folder / "assets").mkdir(parents=True)
    (folder / "assets/paperindex.js").write_text(main_script(provided), "utf-8")
    (folder / "index.html").write_text('<meta charset="utf-8"><script defer src="assets/paperindex.js"></script>')
    page.goto((folder / "index.html").as_uri())


def open_engine(page, folder, papers, **catalog):
    """Load the engine into a page, with the index of some papers."""
    (folder / "search").mkdir(parents=True)
    for path, content in files_for(papers, **catalog).items():
        (folder / path).write_bytes(content)
    open_script(page, folder, provided_to_scripts(english()))
    page.evaluate(_EXPOSE)
    return page


def search(page, query, **options):
    return page.evaluate("([query, options]) => search(query, options)", [query, options])


def full_matches(page, query, **options):
    return ids(page, query, match="all", **options)


def ids(page, query, **options):
    script = "async ([query, options]) => (await search(query, options)).results.map((paper) => paper.id)"
    return page.evaluate(script, [query, {"limit": 10_000} | options])
