"""Reading a list that a test has just written. Every paper in these tests is invented."""

from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers

URL, CODE = "https://example.org/papers/owls.pdf", "https://github.com/example/owls"


def read_file(folder, name, text, **options):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    [file] = read_sources(Project(folder, Options(sources=(Source(name, **options),))), Workers())
    return file


def read_list(folder, text, **options):
    return read_file(folder, "README.md", text, **options)


def read_folder(folder, texts):
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    return read_sources(Project(folder, Options(sources=(Source("."),))), Workers())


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
