"""Files that are not UTF-8, and UTF-8 that might be taken for something else. All papers and people are invented."""

import pytest

from generator import pipeline
from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.programme import read_programme
from generator.readers.reading import read_sources
from generator.runtime import Workers
from tests.readers.reading import papers, read_file, titles

ENGLISH = "".join(f"Counting the barn owls of marsh number {n},Ann Lee\n" for n in range(300))


def project_with(root, files, **options):
    for name, content in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_bytes(content)
    return Project(root, parse_options(options))


@pytest.mark.parametrize("before", ["", ENGLISH], ids=["alone", "after much English"])
@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        ("cp1250", "Přehled sýčků na střední Moravě"),
        ("cp1252", "Über Käuze und Bäume"),
        ("cp1254", "Baykuşların gece uçuşu ve çağrıları"),
        ("cp1251", "Изучение ночного полёта сов и летучих мышей"),
        ("gb18030", "基于深度学习的猫头鹰夜间飞行轨迹研究"),
        ("cp932", "フクロウの夜間飛行についての研究"),
    ],
)
def test_a_legacy_encoding_is_guessed_with_a_warning_that_shows_the_result(tmp_path, encoding, title, before):
    file = read_file(tmp_path, "a.csv", f"title,authors\n{before}{title},Bo Dam\n".encode(encoding))
    [warning] = file.problems
    assert titles(file)[-1] == title
    assert (warning.severity, warning.line) == ("warning", before.count("\n") + 2)
    assert title.split()[0] in warning.message and "'encoding'" in warning.message


def test_the_warning_shows_nothing_else_of_the_line(tmp_path):
    file = read_file(tmp_path, "a.csv", "title,authors,mail\nHush,Zoë Müller,zm@example.org\n".encode("cp1252"))
    assert "this line has 'Zoë Müller';" in file.problems[0].message


@pytest.mark.parametrize("title", ["C+AGE-x and +AGEAYgBj- Owls", "Zoë's Owls"])
def test_utf8_is_never_taken_for_anything_else(tmp_path, title):
    file = read_file(tmp_path, "a.csv", f"title,authors\n{ENGLISH * 15}{title},Bo Dam\n")
    assert titles(file)[-1] == title
    assert not [problem for problem in file.problems if "UTF-8" in problem.message]


@pytest.mark.parametrize(
    ("saved_as", "named", "title"),
    [
        ("mac_roman", "mac_roman", "Búhos"),
        ("iso2022_jp", "iso2022_jp", "フクロウの研究"),
        ("utf-16-be", "utf-16-be", "Búhos"),
        ("utf-8", "cp1250", "Sýček"),
    ],
)
def test_the_option_settles_it_for_a_file_that_is_not_utf8(tmp_path, saved_as, named, title):
    file = read_file(tmp_path, "a.csv", f"title,year\n{title},2020\n".encode(saved_as), encoding=named)
    assert (titles(file), file.problems) == ([title], [])


def test_xml_declares_its_own_encoding(tmp_path):
    text = '<?xml version="1.0" encoding="ISO-8859-2"?>'
    text += "<rss><channel><item><title>Śpiew sów</title></item></channel></rss>"
    file = read_file(tmp_path, "a.xml", text.encode("iso8859-2"))
    assert (titles(file), file.problems) == (["Śpiew sów"], [])


@pytest.mark.parametrize(
    ("content", "encoding", "line"),
    [
        (b"title\r\nOwls\r\nBats \x81\r\n", "cp1252", 3),
        (b"title\n" + "Zoë and Jiří in Łódź\n".encode() * 20 + b"Caf\xe9 owls\n", None, 22),
        ("title\nOwls".encode("utf-16")[:-1], None, 2),
    ],
    ids=["named", "a stray byte in UTF-8", "cut off"],
)
def test_a_byte_that_cannot_be_decoded_is_an_error_on_its_line(tmp_path, content, encoding, line):
    error = read_file(tmp_path, "a.csv", content, encoding=encoding).error
    assert (error.file, error.line) == ("a.csv", line)
    assert "is not valid in" in error.message


@pytest.mark.parametrize("name", ["cp9999", "base64", "rot13", "idna", 1250])
def test_an_unknown_encoding_is_refused_on_its_line(tmp_path, name):
    config = tmp_path / "mkdocs.yml"
    config.write_text(f"plugins:\n- paperindex:\n    sources:\n    - path: a.csv\n      encoding: {name}\n")
    with pytest.raises(InputError, match=r"mkdocs\.yml:5: .*'encoding' must be the name of an encoding"):
        parse_options({"sources": [{"path": "a.csv", "encoding": name}]}, config)


@pytest.mark.parametrize(("encoding", "warned"), [(None, ["side.csv"]), ("cp1252", [])])
def test_a_side_table_has_an_encoding_of_its_own(tmp_path, encoding, warned):
    files = {"a.csv": b"nr,title\n1,Owls\n", "side.csv": "nr,authors\n1,Jörg Bär\n".encode("cp1252")}
    source = {"path": "a.csv", "join": {"path": "side.csv", "key": "nr", "encoding": encoding}}
    [file] = read_sources(project_with(tmp_path, files, sources=[source]), Workers())
    assert papers(file)[0]["authors"] == ["Jörg Bär"]
    assert [problem.file for problem in file.problems if problem.severity == "warning"] == warned


def test_so_has_the_programme(tmp_path):
    files = {"day.csv": "Date,Start,End,Title\n2027-05-13,9:00,9:30,Café\n".encode("mac_roman")}
    project = project_with(tmp_path, files, programme={"path": "day.csv", "time_zone": "UTC", "encoding": "mac_roman"})
    assert [event.title for event in read_programme(project, tmp_path / "site_src").events] == ["Café"]


def test_the_owners_yaml_files_are_read_in_the_same_way(tmp_path):
    names = {"corrections": "fixes.yml", "people": "people.yml", "vocabulary": "words.yml"}
    comment = "# Přehled sýčků na střední Moravě\n"
    files = dict.fromkeys([*names.values(), "locales/cs.yml"], comment.encode("cp1250"))
    files["fixes.yml"] = "papers:\n- match: Owls\n  set: {title: Přehled sýčků na střední Moravě}\n".encode("cp1250")
    project = project_with(tmp_path, files | {"a.csv": b"title\nOwls\n"}, sources="a.csv", locales="locales", **names)
    assembly = pipeline.take_in(project, Workers())
    assert assembly.papers[0].title.plain == "Přehled sýčků na střední Moravě"
    assert {problem.file for problem in assembly.problems if "Přehled sýčků" in problem.message} == set(files)
