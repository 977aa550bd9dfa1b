import re
import subprocess
import sys
from pathlib import Path

import pytest

from generator.readers.formats import FORMAT_NAMED, FORMAT_OF_SUFFIX, FORMATS, load

MANUAL = Path(__file__).parents[2] / "docs" / "sources.md"
LIBRARIES = {"bibtexparser", "python_calamine", "defusedxml"}
FOLDERS = {f"generator.readers.formats.{name}" for name in ("bibtex", "lists", "records", "sheets", "text", "xml")}


def test_the_manual_lists_every_format_with_its_suffixes():
    table = MANUAL.read_text("utf-8").partition("| Format | Suffixes |")[2].partition("\n\n")[0]
    rows = [line.split("|")[1:3] for line in table.splitlines()[2:]]
    listed = {re.sub(r"\[|\]\(.*\)", "", label).strip(): tuple(re.findall("`(.+?)`", cell)) for label, cell in rows}
    assert listed == {format.label: format.suffixes for format in FORMATS}


def test_no_name_or_suffix_is_claimed_twice():
    assert len(FORMAT_NAMED) == len(FORMATS)
    assert len(FORMAT_OF_SUFFIX) == sum(len(format.suffixes) for format in FORMATS)


@pytest.mark.parametrize("format", FORMATS, ids=FORMAT_NAMED)
def test_an_entry_names_functions_and_formats_that_exist(format):
    assert all(callable(load(function)) for function in (format.reader, format.shape) if function)
    assert set(format.may_open_like) <= FORMAT_NAMED.keys()


def test_a_reader_and_its_library_load_only_when_needed():
    loaded = modules_loaded_by("generator.readers.reading")
    assert "generator.readers.decoding" in loaded
    assert not (LIBRARIES | FOLDERS) & loaded


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("bibtex", {"bibtex", "bibtexparser"}),
        ("csv", {"sheets"}),
        ("xlsx", {"sheets", "python_calamine"}),
        ("json", {"records"}),
        ("ris", {"text"}),
    ],
)
def test_a_reader_loads_no_other_format(name, needed):
    module = FORMAT_NAMED[name].reader.rpartition(".")[0]
    loaded = modules_loaded_by(f"generator.readers.formats.{module}")
    assert {module.rpartition(".")[2] for module in (LIBRARIES | FOLDERS) & loaded} == needed


def test_listing_the_sources_loads_no_reader():
    loaded = modules_loaded_by("generator.readers.discovery")
    readers = {name for name in loaded if name.startswith("generator.readers.")}
    assert readers == {"generator.readers.discovery", "generator.readers.formats"}


def test_the_pipeline_loads_the_programmes_reader_only_for_a_programme():
    assert "generator.readers.programme" not in modules_loaded_by("generator.pipeline")


def modules_loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split())
