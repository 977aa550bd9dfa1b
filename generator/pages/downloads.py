"""The whole catalog as files to download."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import deflate

from generator import exports
from generator.model import NO_TEXT, Paper
from generator.pages.outputs import Output
from generator.pages.rows import Rows
from generator.work import Workers, digest

COMPRESS_FROM = 1000  # Papers. Uncompressed, the three files would be a quarter of a large site.
_CHUNK = 128
_FORMATS = {"bibtex": ("BibTeX", "bib"), "csv": ("CSV", "csv"), "jsonl": ("JSON Lines", "jsonl")}


class Download(NamedTuple):
    format: str
    label: str
    path: str


def downloads(papers: list[Paper]) -> list[Download]:
    ending = ".gz" if len(papers) >= COMPRESS_FROM else ""
    return [Download(name, label, f"downloads/catalog.{suffix}{ending}") for name, (label, suffix) in _FORMATS.items()]


def download_outputs(papers: list[Paper], rows: Rows, workers: Workers) -> Iterator[Output]:
    """Made in chunks, which gzip lets us join end to end, so an edit redoes one chunk."""
    compress = len(papers) >= COMPRESS_FROM
    chunks = list(_chunks(papers))
    keys = [digest(compress, [(rows.keys[paper.id], paper.related, paper.tags) for paper in chunk]) for chunk in chunks]
    made = workers.cached_map("Writing downloads", partial(_encoded, compress), keys, chunks.__getitem__, _CHUNK // 2)
    for place, download in enumerate(downloads(papers)):
        parts = [_packed(exports.header(download.format), compress), *(chunk[place] for chunk in made)]
        yield Output(download.path, digest(keys), partial(b"".join, parts))


def _chunks(papers: list[Paper]) -> Iterator[list[Paper]]:
    """Boundaries depend on ids, not on positions, so adding a paper moves none."""
    start = 0
    for end, paper in enumerate(papers, 1):
        if zlib.crc32(paper.id.encode()) % _CHUNK == 0 or end == len(papers):
            yield papers[start:end]
            start = end


def _encoded(compress: bool, papers: list[Paper]) -> list[bytes]:
    # A large BibTeX file is for citing; the other two have the abstracts.
    cited = [replace(paper, abstract=NO_TEXT) for paper in papers] if compress else papers
    return [
        _packed("".join([exports.entry(paper, name) for paper in (cited if name == "bibtex" else papers)]), compress)
        for name in _FORMATS
    ]


def _packed(text: str, compress: bool) -> bytes:
    return bytes(deflate.gzip_compress(text.encode(), 1)) if compress and text else text.encode()
