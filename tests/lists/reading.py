"""Reading a list that a test has just written. Every paper in these tests is invented."""

from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers

URL, CODE = "https://example.org/papers/owls.pdf", "https://github.com/example/owls"


def read_list(folder, text, **options):
    (folder / "README.md").write_bytes(text if isinstance(text, bytes) else text.encode())
    [file] = read_sources(Project(folder, Options(sources=(Source("README.md", **options),))), Workers())
    return file


def records(folder, text, **options):
    file = read_list(folder, text, **options)
    assert (file.format, file.error) == ("markdown-list", None)
    return file.records


def titles(folder, text, **options):
    return [record.title.plain for record in records(folder, text, **options)]


def only(folder, text, **options):
    [record] = records(folder, text, **options)
    return record


def names(record):
    return [name.text for name in record.authors]
