"""Finding files, refusing them, and the cache."""

import bz2
import csv
import gzip
import json
import lzma
import subprocess
import sys

import pytest

from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers import limits
from generator.readers.discovery import source_files
from generator.readers.reading import read_sources
from generator.runtime import Cache, Workers
from tests.readers.reading import read_file, read_json, titles

OWLS = '{"title": "Owls"}\n'


def project(root, *sources, **options):
    sources = tuple(Source(source) if isinstance(source, str) else source for source in sources)
    return Project(root, Options(sources=sources, **options), root / "mkdocs.yml")


def write(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(OWLS)


def test_a_folder_is_read_in_order_without_the_projects_own_files(tmp_path):
    write(tmp_path, "b.jsonl", "a/z.json", "README.md", "mkdocs.yml", "corrections.yml", "topics.yml", "addresses.tsv")
    write(tmp_path, ".hidden.json", ".paperindex/x.json", "~$open.xlsx", "site_src/index.md", "scan.pdf")
    write(tmp_path, "out/papers.jsonl", "out/assets/paperindex.js")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    files = read_sources(project(tmp_path, "."), Workers())
    assert [file.file for file in files] == ["a/z.json", "b.jsonl"]
    assert [(problem.file, problem.severity) for file in files for problem in file.problems] == [("scan.pdf", "note")]
    assert source_files(project(tmp_path, "**/*.jsonl")) == [tmp_path / "b.jsonl"]


def test_a_file_named_twice_is_read_once_with_its_options(tmp_path):
    write(tmp_path, "papers/a[1].jsonl", "papers/b.jsonl")
    sources = ("papers", Source("papers/../papers/a[1].jsonl", year=2020), str(tmp_path / "papers/*.jsonl"))
    files = read_sources(project(tmp_path, *sources), Workers())
    assert [(file.file, file.records[0].year) for file in files] == [
        ("papers/a[1].jsonl", 2020),
        ("papers/b.jsonl", None),
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("owl.jsonl", "did you mean 'owls.jsonl'?"),
        ("x/y.bib", "no such file"),
        ("*.bib", "no file matches"),
        ("empty", "holds no files"),
    ],
)
def test_a_source_that_stands_for_nothing_is_an_error_and_the_rest_are_read(tmp_path, source, words):
    write(tmp_path, "owls.jsonl")
    (tmp_path / "empty").mkdir()
    missing, present = read_sources(project(tmp_path, source, "owls.jsonl"), Workers())
    assert (missing.error.file, words in missing.error.message, titles(present)) == (source, True, ["Owls"])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        (b"\x89PNG" + bytes(range(256)), "is a picture"),
        (b"version https://git-lfs.example/spec", "git lfs pull"),
        (gzip.compress(OWLS.encode(), mtime=0)[:-9], "cut off"),
    ],
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(tmp_path, content, words):
    assert words in read_file(tmp_path, "a.txt", content).error.message


def test_a_file_wholly_left_out_on_purpose_fails_only_if_there_is_nothing_else(tmp_path):
    assert "rejected" in read_json(tmp_path, {"title": "Bats", "decision": "Reject"}).error.message
    write(tmp_path, "b.jsonl")
    assert [file.error for file in read_sources(project(tmp_path, "."), Workers())] == [None, None]


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("xz", lzma), ("bz2", bz2)])
def test_compressed_files(tmp_path, suffix, module):
    [record] = read_file(tmp_path, f"ICLR_2024.csv.{suffix}", module.compress(b"title\nOwls, Bats\n")).records
    assert (record.title.plain, record.venue, record.year) == ("Owls, Bats", "ICLR", 2024)


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("FILE_BYTES", OWLS.encode() * 20),
        ("UNPACKED_BYTES", gzip.compress(OWLS.encode() * 20, mtime=0)),
        ("ENTRIES", OWLS * 20),
    ],
    ids=str,
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit, content):
    assert len(read_file(tmp_path, "a.jsonl", content).records) == 20
    monkeypatch.setattr(limits, limit, 19)
    assert "limit" in read_file(tmp_path, "a.jsonl", content).error.message


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.json", "[" * 200 + "]" * 200, "nested"),
        ("a.json", "[" * 200_000, "nested"),
        ("a.json", '[{"title": "Owls", "authors": ' + "[" * 500 + "]" * 500 + "}]", "nested"),
        ("a.jsonl", '{"title": ' + "[" * 500 + "]" * 500 + "}", "nested"),
        ("a.yml", "a: " + "[" * 200, "nested"),
        ("a.xml", "<feed>" * 200_000, "nested"),
        ("a.yml", "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("a.bib", "@string{a={xx}}\n" + "@string{a = a # a}\n" * 60 + "@misc{k, title=a}", "limit"),
        ("a.csv", f"title,abstract\nOwls,{'x' * 100_001}\n", "limit of 100,000"),
    ],
    ids=range(9),
)
def test_nesting_repeats_and_lengths_are_limited(tmp_path, name, text, words):
    assert words in read_file(tmp_path, name, text).error.message


def test_the_cache_changes_nothing_and_follows_the_options(tmp_path):
    records = [
        {"title": f"Owl {n}", "venue": "Owl Symposium", "pdf": "a.pdf", "status": "Reject" * (n % 2)}
        for n in range(700)
    ]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    for source, options in [
        (Source("a.jsonl"), {}),
        (Source("a.jsonl"), {"include_rejected": True}),
        (Source("a.jsonl"), {"venues": {"OWL": ("Owl Symposium",)}}),
        (Source("a.jsonl", year=2020, base_url="https://example.org"), {}),
    ]:
        chosen = project(tmp_path, source, **options)
        fresh = read_sources(chosen, Workers())
        with Workers(2 if source.year else 1, Cache(tmp_path / "cache")) as workers:
            assert read_sources(chosen, workers) == fresh == read_sources(chosen, workers)


def test_a_formats_library_loads_only_for_that_format(tmp_path):
    write(tmp_path, "papers/a.jsonl")
    script = (
        "import sys, pathlib, generator.readers.reading as r, generator.model.project as c, generator.runtime as w;"
        "assert r.read_sources(c.Project(pathlib.Path.cwd()), w.Workers())[0].records;"
        "assert not {'bibtexparser', 'python_calamine', 'defusedxml'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def test_real_exports_are_read_whole_and_nothing_private_is_kept(shared_data):
    folder = shared_data / "formats"
    with (folder / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    files = read_sources(project(folder, *(row["file"] for row in rows)), Workers())
    for row, file in zip(rows, files, strict=True):
        assert len(file.records) >= int(row["min_papers"]), file.file
        assert sum(bool(record.abstract) for record in file.records) >= int(row["with_abstract"]), file.file
        assert sum(bool(record.authors) for record in file.records) >= int(row["with_authors"]), file.file
        assert "@example.org" not in repr(file)
