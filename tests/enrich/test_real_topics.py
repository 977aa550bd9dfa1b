"""Topics and related papers on real collections."""

import json
from statistics import fmean

import pytest

from benchmarks.quality import measure, rules_reference
from generator.catalog import assemble
from generator.enrich.topics.vocabulary import builtin_vocabulary
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.enrich.invented import enrich, paper


@pytest.fixture
def read(shared_data, tmp_path):
    def papers_in(name):
        project = Project(tmp_path, Options(sources=(Source(str(shared_data / name)),)))
        papers = assemble(read_sources(project, Workers()), project, Workers()).papers
        for number, each in enumerate(papers):
            each.id = f"{number:05}"
        return papers

    return papers_in


def test_topics_and_related_papers_agree_with_authors_keywords(read, shared_data):
    reference = rules_reference(shared_data / "labelled/keyword-to-topic.json")
    scores = measure(read("labelled/iclr-keywords.jsonl"), builtin_vocabulary(), reference, Workers())
    assert set(scores.f1_by_topic) <= {topic.name for topic in builtin_vocabulary().topics}
    assert fmean(scores.f1_by_topic.values()) > 0.76
    assert scores.sharing_a_topic > 0.78
    assert scores.topics_each < 2.3


def test_bare_abstracts_all_get_a_vocabulary_topic(read):
    papers = read("abstracts")
    assert not any(topic.discovered for topic in enrich(papers))
    assert all(each.topics and len(each.related) == 5 for each in papers)


@pytest.mark.parametrize("name", ["formats/xlsx", "formats/csv-scopus-wos/wosfile-wos_tab_utf8.txt"])
def test_other_fields_get_discovered_topics(read, name):
    papers = [each for each in read(name) if each.abstract]
    discovered = {topic.name for topic in enrich(papers) if topic.discovered}
    assert fmean(bool(each.topics) and discovered.issuperset(each.topics) for each in papers) >= 0.95


def test_editing_one_abstract_changes_few_other_papers(shared_data):
    lines = (shared_data / "labelled/iclr-keywords.jsonl").read_text("utf-8").splitlines()[:600]
    before, after = ([paper(each["title"], each["abstract"]) for each in map(json.loads, lines)] for _ in range(2))
    after[7] = paper(after[7].id, after[7].abstract.plain + " We also study owls.")
    enrich(before)
    enrich(after)
    assert (
        sum((old.topics, old.related) != (new.topics, new.related) for old, new in zip(before, after, strict=True)) < 10
    )
