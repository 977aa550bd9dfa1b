"""Papers to take away: the whole catalog as files, and lists for other sites to show."""

import json
import struct
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import jinja2
from zlib_ng import zlib_ng as zlib

from generator.exports import FORMATS, bibtex, csv, jsonl
from generator.model.collection import Catalog
from generator.model.fields import FieldTable
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.pages.assets import BUNDLES, THEME
from generator.pages.outputs import Bundle, Output, ready, single_page
from generator.pages.page_kind import PageKind, PageSection
from generator.pages.parts.groups import coming_first
from generator.pages.parts.selection import Selection, SelectionError
from generator.runtime import Workers, digest
from generator.runtime.chunks import stable_chunks

INDEX = "downloads/index.html"
COMPRESS_FROM = 1000  # Papers. Uncompressed, the three files would be a quarter of a large site.
_CHUNK = 64
_FORMATS = {name: FORMATS[name] for name in ("bibtex", "csv", "jsonl")}
GzipPart = tuple[bytes, int, int]  # Deflate blocks, with the checksum and the length of what they hold.
_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"  # No name and no time, so equal parts give equal files.
_LAST_BLOCK = b"\x03\0"


class DownloadsKind(PageKind):
    def bundles(self) -> Iterator[Bundle]:
        paths = [download.path for download in downloads(self.catalog.papers)]
        outputs = partial(download_outputs, self.catalog, self.context.workers)
        yield Bundle(paths, outputs, len(self.catalog.papers) // 3)

    def outputs(self) -> Iterator[Output]:
        """The footer leads here, since the home page may leave the downloads out."""
        yield single_page(INDEX, self.text("frame.downloads"), "downloads.html", downloads=self._offered())

    def home_sections(self) -> Iterator[PageSection]:
        yield PageSection("downloads.html", {"downloads": self._offered()}, "foot")

    def _offered(self) -> list[dict[str, str]]:
        return [download._asdict() for download in downloads(self.catalog.papers)]


class EmbedsKind(PageKind):
    """Each list of the `embeds` option, as a page for an iframe and as a script."""

    def exists(self) -> bool:
        return bool(self.options.embeds)

    def outputs(self) -> Iterator[Output]:
        project = self.context.project
        selection = Selection(coming_first(self.groups.papers), self.catalog.team)
        templates = jinja2.Environment(loader=jinja2.FileSystemLoader(THEME), autoescape=True)
        template = templates.get_template("paperindex/frames/embed.html")
        styles = (THEME / "styles/embed.css").read_text("utf-8")
        script = (BUNDLES / "embed.js").read_text("utf-8")
        for name, conditions in self.options.embeds.items():
            place = project.config_name, project.line_of("embeds", name)
            try:
                request = json.dumps(conditions, ensure_ascii=False, skipkeys=True, default=str)
                values, doubts = selection.listed(request, self.context)
            except SelectionError as error:
                self.context.problems.append(Problem(*place, f"embed '{name}': {error}", "error"))
                continue
            self.context.problems.extend(Problem(*place, f"embed '{name}': {doubt}") for doubt in doubts)
            values |= {"site": self.identity, "root": self.identity.url or "../", "t": self.text, "styles": styles}
            yield ready(f"embed/{name}.html", template.render(values, is_page=True).encode())
            # As ASCII, it reads the same whatever the host page's encoding.
            content = json.dumps({"html": template.render(values), "styles": styles})
            yield ready(f"embed/{name}.js", f"(function (EMBED) {{\n{script}}})({content});\n".encode())


class Download(NamedTuple):
    format: str
    label: str
    path: str


def downloads(papers: list[Paper]) -> list[Download]:
    ending = ".gz" if len(papers) >= COMPRESS_FROM else ""
    return [Download(name, each.label, f"downloads/catalog.{each.suffix}{ending}") for name, each in _FORMATS.items()]


def download_outputs(catalog: Catalog, workers: Workers) -> Iterator[Output]:
    """Made and compressed in chunks, so that an edit redoes one chunk."""
    papers, table = catalog.papers, catalog.fields
    compress = len(papers) >= COMPRESS_FROM
    chunks = stable_chunks(papers, [paper.id for paper in papers], _CHUNK)
    keys = [digest(compress, table.signature, [paper.key(table.inferred) for paper in chunk]) for chunk in chunks]
    job = partial(_encoded, table, compress)
    made = workers.cached_map("Writing downloads", job, keys, chunks.__getitem__, _CHUNK // 2)
    for place, download in enumerate(downloads(papers)):
        header = csv.header(table) if download.format == "csv" else ""
        parts = [_packed(header.encode(), compress), *(chunk[place] for chunk in made)]
        yield Output(download.path, digest(keys), partial(gzip_joined if compress else b"".join, parts))


def _encoded(table: FieldTable, compress: bool, papers: Sequence[Paper]) -> list[Any]:
    """A chunk's part of each download, in the order of _FORMATS."""
    writers = (
        # A large BibTeX file is for citing; the other two have the abstracts.
        partial(bibtex.entry, table=table, with_abstract=not compress),
        partial(csv.entry, table=table),
        partial(jsonl.entry, table=table),
    )
    # Entries are encoded one by one: joined as text, one wide character would widen them all.
    return [_packed(b"".join([write(paper).encode() for paper in papers]), compress) for write in writers]


def _packed(content: bytes, compress: bool) -> Any:
    return gzip_part(content) if compress else content


def gzip_part(content: bytes) -> GzipPart:
    packer = zlib.compressobj(2, wbits=-15)
    return packer.compress(content) + packer.flush(zlib.Z_SYNC_FLUSH), zlib.crc32(content), len(content)


def gzip_joined(parts: Sequence[GzipPart]) -> bytes:
    """One gzip stream from parts that were compressed apart.

    Several streams end to end would not do: where a host sends the file with Content-Encoding, browsers stop after one.
    """
    checksum = 0
    for _, own, length in parts:
        checksum = zlib.crc32_combine(checksum, own, length)
    ending = struct.pack("<II", checksum, sum(length for *_, length in parts) % 2**32)
    return b"".join([_HEADER, *(blocks for blocks, *_ in parts), _LAST_BLOCK, ending])
