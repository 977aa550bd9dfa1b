"""A catalog into the files under search/."""

import json
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, islice
from typing import Any

from generator.enrich.words.corpus import corpus_of
from generator.model.collection import Catalog
from generator.model.fields import Field, FieldTable
from generator.model.paper import Paper
from generator.runtime import Cache, Workers, digest
from generator.runtime.chunks import stable_chunks
from generator.search.documents import PAPERS_PER_SHARD, document_fields, document_shard, field_entry
from generator.search.facets import Facets, Numbering, rank_table, sorted_fields
from generator.search.names import Names, cue_table, name_tables, names_by_kind
from generator.search.postings import word_tables
from generator.search.segments import BlockIndexer, Segment, Synonyms, searched_texts
from generator.search.tables import Content, PackedTable, name_shards, pack_table, shards_of
from generator.search.tokens import STOP_WORDS, stem, tokenize

FORMAT_VERSION = 2
MANIFEST = "search/manifest.js"

_USUAL_BLOCK = 224
# At 10,000 papers. Every query reads words; the other tables are read less often.
_SHARD_BYTES = {"words": 7000, "places": 20000, "ids": 5000}
_OTHER_SHARD_BYTES = 12000


def index_files(catalog: Catalog, workers: Workers) -> dict[str, bytes]:
    """Every file of the index, by its path in the site."""
    numbering = Numbering(catalog.papers)
    blocks = stable_chunks(numbering.papers, [paper.id for paper in numbering.papers], _USUAL_BLOCK)
    synonyms = _stemmed(catalog.synonyms)
    facets, fields = Facets(catalog, numbering.papers), document_fields(catalog.fields)
    files: dict[str, bytes] = {}

    inverter = BlockIndexer(synonyms, corpus_of(catalog))
    words = _packed_words(blocks, [field for field in catalog.fields if field.searched], inverter, workers)
    small = {
        "titles": numbering.title_table(),
        "ranks": rank_table(catalog.fields, numbering.papers),
        "cues": cue_table(catalog),
    }
    packed = {name: pack_table(table, _shard_bytes(name, len(catalog.papers))) for name, table in small.items()}
    block_entries = _write_documents(blocks, catalog.fields, workers, files)
    packed |= words
    packed |= _packed_names(names_by_kind(numbering.papers) | {"facets": facets.keys()}, workers)
    manifest = {
        "version": FORMAT_VERSION,
        "fields": [field_entry(field, catalog) for field in fields],
        "facets": facets.manifest(),
        "sorts": [field.name for field in sorted_fields(catalog.fields) if any(map(field.is_known, catalog.papers))],
        **numbering.manifest(),
        "blocks": block_entries,
        "papersPerShard": PAPERS_PER_SHARD,
        "tables": {
            name: {"hash": name_shards(name, shards, files), "starts": starts}
            for name, (starts, shards) in packed.items()
        },
        "synonyms": [[short, " ".join(long)] for short, long in synonyms],
        "stopWords": sorted(STOP_WORDS),
    }
    files[MANIFEST] = f"document.currentScript.data={json.dumps(manifest, separators=(',', ':'))}\n".encode()
    return files


def _shard_bytes(table: str, papers: int) -> int:
    """The manifest lists the shards, so in a larger collection their size and their number share the growth."""
    return int(_SHARD_BYTES.get(table, _OTHER_SHARD_BYTES) * max(1, papers / 10_000) ** 0.5)


def _stemmed(synonyms: Sequence[tuple[str, str]]) -> Synonyms:
    """Each acronym as one word, with the stems of its long form."""
    pairs = {("".join(tokenize(short)), tuple(map(stem, tokenize(long)))) for short, long in synonyms}
    return tuple(sorted((short, long) for short, long in pairs if short and long and long != (stem(short),)))


def _keys(batches: Sequence[Sequence[Paper]], fields: Sequence[Field], *context: object) -> list[bytes]:
    """A cache key for each batch, which covers these fields and how they are declared."""
    shared, inferred = digest(repr(fields), *context), [field for field in fields if field.inferred]
    return [digest(shared, [paper.key(inferred) for paper in batch]) for batch in batches]


def _packed_words(
    blocks: Sequence[Sequence[Paper]], fields: Sequence[Field], inverter: BlockIndexer, workers: Workers
) -> dict[str, PackedTable]:
    """An edit to a link changes a block's key but not its words, and then the blocks need not be joined again."""
    keys = _keys(blocks, fields, inverter.synonyms)
    results: list[Any] = workers.cached_map(
        "Indexing words", inverter, keys, lambda at: searched_texts(fields, blocks[at]), weight=_USUAL_BLOCK
    )
    segments, cuts = list(map(Segment._make, results)), list(accumulate(map(len, blocks), initial=0))

    def join() -> dict[str, PackedTable]:
        return {
            name: pack_table(table, _shard_bytes(name, cuts[-1]), partial(_cached_shards, name, workers.cache))
            for name, table in word_tables(segments, cuts[:-1]).items()
        }

    return workers.cache.result("Joining words", digest([each.digest for each in segments], cuts), join)


def _cached_shards(table: str, cache: Cache, contents: list[Content]) -> list[bytes]:
    """An edit changes few of a table's shards."""
    keys = list(map(digest, contents))
    return cache.results(f"Packing {table}", keys, lambda missing: shards_of([contents[at] for at in missing]))


def _pack_names(job: tuple[str, Names]) -> dict[str, PackedTable]:
    return {name: pack_table(table, _shard_bytes(name, len(job[1]))) for name, table in name_tables(*job).items()}


def _packed_names(names: dict[str, Names], workers: Workers) -> dict[str, PackedTable]:
    jobs = list(names.items())
    packed = workers.cached_map("Filing names", _pack_names, list(map(digest, jobs)), jobs.__getitem__)
    return {name: table for tables in packed for name, table in tables.items()}


def _write_documents(
    blocks: Sequence[Sequence[Paper]], table: FieldTable, workers: Workers, files: dict[str, bytes]
) -> list[Any]:
    """Add the shards of papers to the files, and give each block's size and hash."""
    starts = [range(0, len(block), PAPERS_PER_SHARD) for block in blocks]
    batches = [block[at : at + PAPERS_PER_SHARD] for block, ats in zip(blocks, starts, strict=True) for at in ats]
    keys, pack = _keys(batches, document_fields(table)), partial(document_shard, table)
    shards = iter(workers.cached_map("Packing papers", pack, keys, batches.__getitem__, PAPERS_PER_SHARD))
    return [
        [len(block), name_shards("papers", islice(shards, len(ats)), files)]
        for block, ats in zip(blocks, starts, strict=True)
    ]
