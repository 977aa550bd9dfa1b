import pytest

from generator.enrich.topics.vocabulary import BUILTIN_FOLDER, builtin_vocabulary, load_vocabulary, read_own_vocabulary
from generator.model.options import Options
from generator.model.problem import InputError
from generator.model.project import Project
from generator.runtime import Cache, Workers
from tests.enrich.invented import IN_FIELD, enrich, field_biology_papers, paper, tagged, vocabulary_from


def test_builtin_files_pass_the_checks_on_an_owners_file():
    files = sorted(BUILTIN_FOLDER.glob("[0-9]*.yml"))
    checked = [topic for file in files for topic in read_own_vocabulary(file, file.name, ()).topics]
    builtin = builtin_vocabulary().topics
    written = [topic._replace(weight=1, needs_field=False, wording=(), usual_wording=0) for topic in builtin]
    assert [topic._replace(weight=1) for topic in checked] == written
    assert len({topic.name.casefold() for topic in builtin}) == len(builtin) >= 100
    assert all(topic.description.endswith(".") and topic.phrases for topic in builtin)


def test_each_acronym_has_one_long_form():
    synonyms = builtin_vocabulary().synonyms
    assert len(dict(synonyms)) == len(synonyms)
    assert ("LLM", "large language model") in synonyms


def test_a_new_topic_applies_in_any_field(tmp_path):
    vocabulary = vocabulary_from(
        tmp_path,
        """
version: 1
topics:
  Owls:
    area: Birds
    description: Night hunters.
    phrases: [barn|tawny owl]
    acronyms: {GGO: great grey owl}
""",
    )
    papers = field_biology_papers()
    owls = next(topic for topic in enrich(papers, vocabulary) if topic.name == "Owls")
    assert (owls.area, owls.description, owls.discovered) == ("Birds", "Night hunters.", False)
    assert [each.title.plain[:8] for each in papers if "Owls" in each.topics] == ["Barn owl"] * 4
    assert ("GGO", "great grey owl") in vocabulary.synonyms


@pytest.mark.parametrize(
    ("topics", "title", "expected"),
    [
        ("{Owls: }", "An owl", ("Owls",)),
        ("{Answers: [no, 1e3]}", "No", ("Answers",)),
        ("{Systems: [C++], Older: [C]}", "Safer C++", ("Systems",)),
        ("{鸟类: [猫头鹰]}", "关于猫头鹰的研究", ("鸟类",)),
        ("{privacy: [secret keeping]}", "Secret keeping", ("Privacy",)),
        ("{Privacy: [secret keeping]}", "Privacy", ("Privacy",)),
        ("{Privacy: {exclude: privacy screen}}", "A privacy screen", ()),
        ("{Privacy: {exclude: privacy}}", "Privacy", ()),
        ("{Privacy: {replace: true, phrases: secrecy}}", "Membership inference", ()),
        ("{Privacy: {rename: Secrets}}", "Membership inference", ("Secrets",)),
    ],
)
def test_extending_and_overriding(tmp_path, topics, title, expected):
    vocabulary = vocabulary_from(tmp_path, f"discover: false\ntopics: {topics}")
    assert tagged(title, IN_FIELD, vocabulary=vocabulary).topics == expected


def test_replacing_everything(tmp_path):
    assert [topic.name for topic in vocabulary_from(tmp_path, "builtin: false\ntopics: {Owls: }").topics] == ["Owls"]


def test_a_removed_topic_is_not_discovered_again(tmp_path):
    vocabulary = vocabulary_from(tmp_path, "remove: [federated learning]")
    found = tagged("Federated learning", f"Federated learning meets client drift. {IN_FIELD}", vocabulary=vocabulary)
    assert "Federated Learning" not in found.topics


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows(tmp_path, encoding):
    assert vocabulary_from(tmp_path, "topics:\r\n  Cafés: [café]\r\n".encode(encoding)).topics[-1].name == "Cafés"


def test_an_empty_file_changes_nothing(tmp_path):
    assert vocabulary_from(tmp_path, "# Nothing yet.\n") == builtin_vocabulary()


def test_a_changed_vocabulary_is_not_answered_from_the_cache(tmp_path):
    one = paper("Owls and bats")
    for phrase in ("owl", "bat"):
        vocabulary = vocabulary_from(tmp_path, f"topics: {{Fliers: [{phrase}]}}")
        enrich([one], vocabulary, Workers(cache=Cache(tmp_path / "cache")))
    assert one.evidence == {"Fliers": ("bats",)}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("future: 1\nversion: 2", 2, "needs a newer paperindex"),
        ("topic: {}", 1, "did you mean 'topics'"),
        ("topics:\n  Owls:\n    phrase: [owl]", 3, "did you mean 'phrases'"),
        ("topics:\n  - Owls", 2, "'name: value' lines"),
        ("topics:\n  Owls: [owl]\n  OWLS: [owlet]", 3, "already given on line 2"),
        ("topics:\n  Owls:\n    rename: privacy", 2, "two topics would be named"),
        ("remove:\n  - Robotix", 2, "did you mean 'Robotics'"),
        ("topics:\n  Owls:\n    weight: nan", 3, "must be a number"),
        ("topics:\n  Owls:\n    weight: 0", 3, "must be a number"),
        ("topics:\n  Owls: ['***']", 2, "cannot match"),
        ("topics:\n  Owls: [[owl]]", 2, "must be text"),
        ("topics:\n  Owls: [" + "a|b " * 30 + "]", 2, "too many alternatives"),
        ("builtin: perhaps", 1, "true or false"),
        ("topics:\n  Owls: [owl\n  Bats: [bat]", 3, "not valid YAML"),
    ],
)
def test_mistakes_name_their_line_and_cause(tmp_path, text, line, message):
    with pytest.raises(InputError, match=message) as raised:
        vocabulary_from(tmp_path, text)
    assert str(raised.value).startswith(f"topics.yml:{line}: ")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yml: cannot be read"):
        load_vocabulary(Project(tmp_path, Options(vocabulary="gone.yml")))
