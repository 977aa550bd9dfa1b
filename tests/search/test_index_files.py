import re
from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from generator.runtime import Cache, Workers
from generator.search import writer
from generator.search.tables import pack_numbers
from tests.search.engine import files_for, paper

PAPERS = [
    paper(f"p{n}", f"Study {n} of owls", f"Word{n % 17}x and more.", authors=(f"Ann Lee{n % 5}",), year=2020 + n % 3)
    for n in range(900)
]


def unpacked(content):
    numbers, high = [], 0
    for byte in content:
        if byte < 224:
            numbers.append(high * 224 + byte)
        high = high * 32 + byte - 224 if byte >= 224 else 0
    return numbers


@given(st.lists(st.lists(st.integers(0, 300) | st.integers(0, 2**31 - 1)), min_size=1))
def test_numbers_survive_packing(rows):
    cuts = np.cumsum([0, *map(len, rows)])
    packed = pack_numbers(np.array([number for row in rows for number in row], np.int32), cuts)
    assert list(map(unpacked, packed)) == rows


def test_output_ignores_order_and_workers():
    with Workers(2) as workers:
        assert files_for(reversed(PAPERS), workers) == files_for(PAPERS)


def test_a_name_never_stands_for_two_contents():
    before, after = files_for(PAPERS), files_for([paper("p0", "Another title", "Hawks."), *PAPERS[1:]])
    assert {name for name in before if after.get(name, before[name]) != before[name]} == {"search/manifest.js"}
    assert {name for name in after if not re.fullmatch(r"search/[a-z]+-\w{10}-\d+\.js", name)} == {"search/manifest.js"}


def test_a_rebuild_equals_a_fresh_build_whatever_changed(tmp_path):
    workers, papers = Workers(1, Cache(tmp_path)), PAPERS[:40]
    files_for(papers, workers)
    changes = [
        {"topics": ("Birds",)}, {"shown_keywords": ("night",)}, {"related": ("p2",)}, {"former_ids": ("old",)},
        {"id": "new"}, {"citation_key": "lee20"}, {"title": paper("", "Derived anew").title}, {"title_derived": True},
        {"abstract": paper("", "Edited.").abstract, "digest": b"edited"},
    ]  # fmt: skip
    for change in changes:
        papers = [replace(papers[0], **change), *papers[1:]]
        assert files_for(papers, workers) == files_for(papers), change


def test_a_new_paper_reindexes_only_its_own_block(tmp_path, monkeypatch):
    workers = Workers(1, Cache(tmp_path))
    files_for(PAPERS, workers)
    blocks, real = [], writer.BlockIndexer.__call__
    monkeypatch.setattr(
        writer.BlockIndexer, "__call__", lambda job, block: blocks.append(len(block)) or real(job, block)
    )
    files_for([paper("first", "A newcomer", year=2030), *PAPERS], workers)
    assert len(blocks) == 1
    assert blocks[0] < len(PAPERS)


def test_an_edit_that_changes_no_word_does_not_join_the_blocks_again(tmp_path, monkeypatch):
    workers, edited = Workers(1, Cache(tmp_path)), [replace(PAPERS[0], doi="10.1234/owls", digest=b"new"), *PAPERS[1:]]
    before, fresh = files_for(PAPERS, workers), files_for(edited)
    monkeypatch.delattr(writer, "word_tables")
    assert files_for(edited, workers) == fresh != before
