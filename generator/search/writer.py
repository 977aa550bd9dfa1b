"""A catalog into the files under search/."""

import json
import math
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
from generator.search.tables import PackedTable, ShardContent, name_shards, pack_table, shards_of
from generator.search.tokens import STOP_WORDS, stem, tokenize

FORMAT_VERSION = 3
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

    indexer = BlockIndexer(synonyms, corpus_of(catalog))
    words = _packed_words(blocks, [field for field in catalog.fields if field.searched], indexer, workers)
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
    """The size of a table's shards. It grows with the collection, to keep the manifest's list of them short."""
    return int(_SHARD_BYTES.get(table, _OTHER_SHARD_BYTES) * max(1, papers / 10_000) ** 0.5)


def _stemmed(synonyms: Sequence[tuple[str, str]]) -> Synonyms:
    """Each acronym as one word, with the stems of its long form."""
    pairs = {("".join(tokenize(short)), tuple(map(stem, tokenize(long)))) for short, long in synonyms}
    return tuple(sorted((short, long) for short, long in pairs if short and long and long != (stem(short),)))


def _cache_keys(batches: Sequence[Sequence[Paper]], fields: Sequence[Field], *context: object) -> list[bytes]:
    """A cache key for each batch, which covers these fields and how they are declared."""
    shared = digest(repr(fields), *context)
    inferred = [field for field in fields if field.inferred]
    return [digest(shared, [paper.key(inferred) for paper in batch]) for batch in batches]


def _packed_words(
    blocks: Sequence[Sequence[Paper]], fields: Sequence[Field], indexer: BlockIndexer, workers: Workers
) -> dict[str, PackedTable]:
    """Index each block, and join the segments into the tables of words."""
    keys = _cache_keys(blocks, fields, indexer.synonyms)
    results: list[Any] = workers.cached_map(
        "Indexing words", indexer, keys, lambda at: searched_texts(fields, blocks[at]), weight=_USUAL_BLOCK
    )
    segments = [Segment(*result) for result in results]
    *starts, total = accumulate(map(len, blocks), initial=0)

    def join() -> dict[str, PackedTable]:
        return {
            name: pack_table(table, _shard_bytes(name, total), partial(_cached_shards, name, workers.cache))
            for name, table in word_tables(segments, starts).items()
        }

    # An edit to a link changes a block's key but not its words, and then the segments need not be joined again.
    key = digest([segment.digest for segment in segments], starts, total)
    return workers.cache.result("Joining words", key, join)


def _cached_shards(table: str, cache: Cache, contents: list[ShardContent]) -> list[bytes]:
    """Compress only the shards that are new, since an edit changes few of them."""
    keys = list(map(digest, contents))
    return cache.results(f"Packing {table}", keys, lambda missing: shards_of([contents[at] for at in missing]))


def _pack_names(job: tuple[str, Names]) -> dict[str, PackedTable]:
    kind, names = job
    tables = name_tables(kind, names)
    return {name: pack_table(table, _shard_bytes(name, len(names))) for name, table in tables.items()}


def _packed_names(names: dict[str, Names], workers: Workers) -> dict[str, PackedTable]:
    jobs = list(names.items())
    packed = workers.cached_map("Filing names", _pack_names, list(map(digest, jobs)), jobs.__getitem__)
    return {name: table for tables in packed for name, table in tables.items()}


def _write_documents(
    blocks: Sequence[Sequence[Paper]], table: FieldTable, workers: Workers, files: dict[str, bytes]
) -> list[Any]:
    """Add the shards of papers to the files, and give each block's size and hash."""
    batches = []
    for block in blocks:
        batches += [block[at : at + PAPERS_PER_SHARD] for at in range(0, len(block), PAPERS_PER_SHARD)]
    keys = _cache_keys(batches, document_fields(table))
    pack = partial(document_shard, table)
    shards = iter(workers.cached_map("Packing papers", pack, keys, batches.__getitem__, PAPERS_PER_SHARD))
    entries = []
    for block in blocks:
        own = islice(shards, math.ceil(len(block) / PAPERS_PER_SHARD))
        entries.append([len(block), name_shards("papers", own, files)])
    return entries
