"""Invented papers for the map, and drawing one without a site."""

from benchmarks.invented_themes import subjects, themed_papers
from generator.enrich.map.drawing import draw_map
from generator.enrich.subjects import add_topics_and_related
from generator.enrich.topics.vocabulary import builtin_vocabulary
from generator.model.addresses import lineage
from generator.model.collection import Catalog
from generator.runtime import Workers
from tests.enrich.invented import paper

SUBJECTS = subjects(6)
MARKUP = '<img src=x onerror="throw 1">'
RECORDS = themed_papers(260, SUBJECTS)
for record in RECORDS:
    if SUBJECTS[0].themes[0] in record["abstract"]:
        record["categories"] = [f"Shelf {MARKUP}"]
    elif SUBJECTS[1].themes[0] in record["abstract"]:
        record["categories"] = ["Drawer"]


def papers_from(records):
    return [paper(each["title"], each["abstract"], categories=tuple(each.get("categories", ()))) for each in records]


def catalog_of(papers, vocabulary=None):
    papers = sorted(papers, key=lambda each: each.id)
    topics, likeness = add_topics_and_related(papers, vocabulary or builtin_vocabulary(), Workers())
    categories = {path: [] for each in papers for category in each.categories for path in lineage(category)}
    return Catalog(papers, topics, [], categories=dict(sorted(categories.items())), likeness=likeness)


def drawn(papers, vocabulary=None):
    catalog = catalog_of(papers, vocabulary)
    return catalog, draw_map(catalog, Workers())
