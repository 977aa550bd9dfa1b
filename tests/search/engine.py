"""The index writer and the browser's engine, joined without building a site."""

from generator.model.collection import Catalog
from generator.model.link import Link
from generator.model.name import guess_name
from generator.model.paper import Paper
from generator.pages.assets import THEME
from generator.pages.script_joiner import join
from generator.runtime import Workers, digest
from generator.search import index_files
from generator.text import RichText

SYNONYMS = [
    ("LLM", "large language model"),
    ("RL", "reinforcement learning"),
    ("SSL", "self-supervised learning"),
    ("SSL", "semi-supervised learning"),
]
_PROVIDED = {"language": "en", "strings": {"search.has_code": "Has code"}}
_ENTRY = """import { search } from "./engine/public-search.js";
import { getPapers } from "./data/papers.js";
import { stem } from "./engine/stem.js";
import { nameKey, tokenize } from "./engine/tokens.js";
import { withIndex } from "./data/index.js";
import { find } from "./engine/find.js";
import { topicsFor } from "./engine/topics.js";
const topicsOffered = (q) => withIndex(async (index) => {
  const { evaluation } = await find(index, { parameters: new URLSearchParams({ q }) });
  return (await topicsFor(evaluation)).map(([name]) => name);
});
Object.assign(window, { search, getPapers, stem, nameKey, tokenize, topicsOffered });
"""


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


def open_engine(page, folder, papers, **catalog):
    """Load the engine into a page, with the index of some papers."""
    for script in THEME.glob("scripts/**/*.js"):
        copy = folder / script.relative_to(THEME)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(script.read_bytes())
    (folder / "scripts/entry.js").write_text(_ENTRY)
    (folder / "scripts/engine.js").write_text(join(folder / "scripts", "entry.js", _PROVIDED), "utf-8")
    (folder / "search").mkdir()
    for path, content in files_for(papers, **catalog).items():
        (folder / path).write_bytes(content)
    (folder / "index.html").write_text('<meta charset="utf-8"><script src="scripts/engine.js"></script>')
    page.goto((folder / "index.html").as_uri())
    return page


def search(page, query, **options):
    return page.evaluate("([query, options]) => search(query, options)", [query, options])


def full_matches(page, query, **options):
    return ids(page, query, match="all", **options)


def ids(page, query, **options):
    script = "async ([query, options]) => (await search(query, options)).results.map((paper) => paper.id)"
    return page.evaluate(script, [query, {"limit": 10_000} | options])
