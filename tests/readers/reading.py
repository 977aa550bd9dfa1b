"""Reading a file that a test has just written. Every paper in these tests is invented."""

import json

from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers

SOURCE_OPTIONS = ("venue", "year", "columns", "base_url", "urls", "files", "join", "encoding")


def read_file(folder, name, content, **options):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    source = Source(name, **{key: options.pop(key) for key in SOURCE_OPTIONS if key in options})
    [file] = read_sources(Project(folder, Options(sources=(source,), **options)), Workers())
    return file


def read_json(folder, value, name="a.json", **options):
    return read_file(folder, name, json.dumps(value), **options)


def record_from(folder, name="a.json", options=None, **fields):
    [record] = read_json(folder, [{"title": "Owls"} | fields], name, **options or {}).records
    return record


def plain(record):
    """A record's filled fields, as values that are easy to write down."""
    names = ("authors", "venue", "year", "status", "kind", "keywords", "doi", "arxiv", "openreview", "volume", "issue")
    values = {name: getattr(record, name) for name in (*names, "pages", "publisher")}
    values |= {
        "title": record.title.plain,
        "abstract": record.abstract.plain,
        "authors": [name.text for name in record.authors],
    }
    values["links"] = {link.url: link.kind for link in record.links}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items() if value}


def papers(file):
    assert file.error is None, file.error
    return [plain(record) for record in file.records]


def titles(file):
    return [paper.get("title") for paper in papers(file)]


def reasons(problems):
    return [(problem.line, problem.severity, problem.message) for problem in problems]
