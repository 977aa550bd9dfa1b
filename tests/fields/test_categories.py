from tests.fields.project import Taken
from tests.support import exported, paperindex, write_config, write_records


def listed(taken):
    return [(name, [paper.title.plain for paper in papers]) for name, papers in taken.assembly.categories.items()]


def test_categories_and_their_papers_keep_the_curators_order_and_nesting(tmp_path):
    rows = "title,category\nWrens,Sound > Other\nBats,Flight > Other\nOwls,sound > Night; Flight\nAuks,Sound > other\n"
    assert listed(Taken(tmp_path, {"a.csv": rows})) == [
        ("Sound", ["Wrens", "Owls", "Auks"]),
        ("Sound > Other", ["Wrens", "Auks"]),
        ("Sound > Night", ["Owls"]),
        ("Flight", ["Bats", "Owls"]),
        ("Flight > Other", ["Bats"]),
    ]


def test_a_column_that_gave_keywords_still_does(tmp_path):
    plain = Taken(tmp_path, {"a.csv": "title,category\nOwls,Night\n"}).papers["Owls"]
    sources = [{"path": "a.csv", "columns": {"categories": "tags"}}]
    named = Taken(tmp_path, {"a.csv": "title,tags\nOwls,Night\n"}, sources=sources).papers["Owls"]
    assert (plain.keywords, plain.categories) == (named.keywords, named.categories) == (("Night",), ("Night",))
    assert Taken(tmp_path, {"a.csv": "title,tags\nOwls,Night\n"}).papers["Owls"].categories == ()


def test_commas_separate_only_where_the_column_shows_it(tmp_path):
    names = Taken(tmp_path, {"a.csv": 'title,category\nOwls,"Law, Ethics and Risk"\nBats,Sound\n'})
    assert names.papers["Owls"].categories == ("Law, Ethics and Risk",)
    lists = Taken(tmp_path, {"a.csv": 'title,category\nOwls,"Night, Sound"\nBats,Sound\n'})
    assert lists.papers["Owls"].categories == ("Night", "Sound")


def test_the_allowed_ones_give_order_spelling_and_parents_and_catch_a_typo(tmp_path):
    rows = "title,category\nOwls,tracking\nBats,Basic Models\nAuks,Basci Models\nWrens,Other\n"
    allowed = ["Basic Models", {"Vision": ["Tracking", "Other"], "Sound": ["Other"]}]
    taken = Taken(tmp_path, {"a.csv": rows}, categories=allowed)
    assert list(taken.assembly.categories) == ["Basic Models", "Vision", "Vision > Tracking", "Basci Models", "Other"]
    assert sorted(taken.said()) == [
        "a.csv:4: unknown category 'Basci Models'; did you mean 'Basic Models'?",
        "a.csv:5: unknown category 'Other'; write 'Vision > Other' or 'Sound > Other'",
    ]


def test_strict_check_stops_at_a_typo_and_topics_can_be_turned_off(tmp_path):
    write_records(tmp_path, [{"title": "Federated Learning of Language Models", "categories": ["Basci"]}])
    write_config(tmp_path, {"categories": ["Basic"]})
    assert "did you mean 'Basic'?" in paperindex("check", "--strict", cwd=tmp_path, succeeds=False).stderr
    assert exported(tmp_path)[0]["topics"]
    write_config(tmp_path, {"topics": False})
    assert exported(tmp_path)[0]["topics"] == []
