"""Reading people.yml, and deciding which names in bylines are a member's."""

import pytest

from generator.catalog.people import load_team, match
from generator.model.collection import Person
from generator.model.name import Name, guess_name
from generator.model.options import Options
from generator.model.paper import Paper
from generator.model.problem import InputError
from generator.model.project import Project

ANN = Person("Ann Roe")


def matched(people, *authors):
    names = [each if isinstance(each, Name) else guess_name(each) for each in authors]
    return {spelling: person.name for spelling, person in match(people, names).sure.items()}


@pytest.mark.parametrize(
    ("member", "author"),
    [
        ("Ann Roe", "A. Roe"),
        ("Ann Roe", "ANN ROE"),
        ("Ann Roe", "Ann B. Roe"),
        ("Ann Beth Roe", "AB Roe"),
        ("Ann Beth Roe", "Ann Roe"),
        ("Jean-Luc Moreau", "J.-L. Moreau"),
        ("Xiao-Ming Wang", "Xiaoming Wang"),
        ("Søren Müller", "Soren Muller"),
        ("Bo van Dam", "B. Van Dam"),
        ("Ann Roe", Name("B. Roe", "Ann")),
        ("王小明", Name("王", "小明", script="cjk")),
    ],
)
def test_a_member_is_found_under_another_spelling(member, author):
    assert list(matched([Person(member)], author).values()) == [member]


@pytest.mark.parametrize(
    ("member", "author"),
    [
        ("Ann Roe", "Anna Roe"),
        ("Ann Roe", "B. Roe"),
        ("Ann Roe", "Roe"),
        ("Ann Roe", "Ann Roe Jr."),
        ("Ann B. Roe", "Ann C. Roe"),
        ("Bo van Dam", "Bo Dam"),
        ("Ann Roe", Name("A. Roe", is_group=True)),
        ("王小明", "王小"),
    ],
)
def test_someone_else_is_not(member, author):
    assert not matched([Person(member)], author)


def test_a_name_that_could_be_someone_elses_is_nobodys():
    assert not matched([ANN, Person("Adam Roe")], "A. Roe")
    assert matched([ANN], "A. Roe", "Adam Roe", "Ann Roe") == {"Ann Roe": "Ann Roe"}
    assert not matched([ANN], "Ann B. Roe", "Ann C. Roe")
    assert not matched([Person("A. Roe")], "Ann Roe", "Adam Roe")
    assert matched([ANN], "A. Roe", "Bo Roe") == {"A. Roe": "Ann Roe"}


def test_aliases_and_namesakes_settle_it():
    assert matched([Person("Ann Roe", aliases=("A. Roe",))], "A Roe", "Adam Roe") == {"A Roe": "Ann Roe"}
    assert matched([Person("Ann Roe", aliases=("Ann Low",))], "A. Low") == {"A. Low": "Ann Roe"}
    assert not matched([Person("Ann Roe", namesakes=("A. Roe",))], "A. Roe")
    assert matched([Person("A. Roe", namesakes=("Adam Roe",))], "Ann Roe", "Adam Roe") == {"Ann Roe": "A. Roe"}


def load(root, text, *authors):
    (root / "people.yml").write_text(text, "utf-8")
    paper = Paper(authors=tuple(map(guess_name, authors)))
    return load_team(Project(root, Options(people="people.yml")), [paper])


def test_doubts_and_members_without_papers_are_noted(tmp_path):
    team = load(tmp_path, "people:\n  Roe, Ann:\n  Bo Low: {photo: 'https://example.org/b.png'}", "A. Roe", "Al Roe")
    assert [(problem.line, problem.severity, problem.message.split(";")[0]) for problem in team.problems] == [
        (2, "note", "'A. Roe' is not highlighted, since it could be Ann Roe or Al Roe"),
        (2, "note", "no paper names Ann Roe"),
        (3, "note", "no paper names Bo Low"),
        (3, "warning", "the photo of Bo Low is on another site and is left out"),
    ]


@pytest.mark.parametrize(
    ("member", "message"),
    [
        ("Bo Low: {rolle: x}", "did you mean 'role'?"),
        ("Bo Low: {url: 'javascript:alert(1)'}", "'url' must be an http(s) address"),
        ("Bo Low: {links: {CV: cv.pdf}}", "the link 'CV' must be an http(s) address"),
        ("Bo Low: {email: bo}", "'email' must be an address"),
        ("Bo Low: {photo: none.png}", "there is no photo 'none.png'"),
        ("Bo Low: {photo: ../outside.png}", "is outside the project"),
        ("Bo Low: {alumni: 2020}", "must be true or false"),
        ("Bo Low: {aliases: [ann roe]}", "already names Ann Roe, on line 3"),
        ("Bo Low: {aliases: B. Low, namesakes: B Low}", "cannot be both"),
        ("Bo Low: Student", "must be made of 'name: value' lines"),
        ("'...':", "is not a name"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, member, message):
    (tmp_path / "outside.png").touch()
    (root := tmp_path / "project").mkdir()
    with pytest.raises(InputError) as refusal:
        load(root, f"version: 1\npeople:\n  Ann Roe:\n  {member}\n")
    assert str(refusal.value).startswith("people.yml:4: ") and message in str(refusal.value)


def test_a_later_version_is_refused(tmp_path):
    with pytest.raises(InputError, match="needs a newer paperindex"):
        load(tmp_path, "version: 2\nteams: []\n")
