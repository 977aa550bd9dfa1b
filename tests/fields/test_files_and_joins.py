import pytest

from generator.model.link import Link
from tests.fields.project import Taken

SHELF = {"assets/pdf/owls.pdf": "1", "assets/pdf/Nuit d’été.pdf": "2", "assets/pdf/unnamed.pdf": "3", "secret.pdf": "4"}


def naming(folder, name, column="pdf", more=(), **options):
    files = {"a.csv": f"title,{column}\nOwls,{name}\n", **SHELF, **dict(more)}
    return Taken(folder, files, sources=[{"path": "a.csv", "files": ["assets/pdf"], **options}])


@pytest.mark.parametrize(
    "name", ["owls.pdf", "./owls.pdf", "pdf/owls.pdf", "/assets/pdf/owls.pdf", "files/pdf/owls.pdf"]
)
def test_only_a_named_file_is_published(tmp_path, name):
    taken = naming(tmp_path, name, "slides")
    assert taken.papers["Owls"].links == (Link("files/pdf/owls.pdf", "other", "Slides"),)
    assert taken.assembly.files == {"files/pdf/owls.pdf": tmp_path / "assets/pdf/owls.pdf"}


def test_an_awkward_name_gets_a_plain_address(tmp_path):
    (path,) = naming(tmp_path, "Nuit d’été.pdf").assembly.files
    assert path.startswith("files/pdf/nuit-dete-") and path.endswith(".pdf")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../../secret.pdf", "leads outside"),
        ("link.pdf", "leads outside"),
        (".hidden/a.pdf", "is hidden"),
        ("secret.pdf", "is not in assets/pdf"),
        ("page.html", "is not a kind of file that is published"),
        ("figure.svg", "is not a kind of file that is published"),
    ],
)
def test_nothing_hidden_outside_or_able_to_run_is_published(tmp_path, name, cause):
    (tmp_path / "assets/pdf").mkdir(parents=True)
    (tmp_path / "assets/pdf/link.pdf").symlink_to(tmp_path / "secret.pdf")
    taken = naming(
        tmp_path, name, more={f"assets/pdf/{each}": "" for each in (".hidden/a.pdf", "page.html", "figure.svg")}
    )
    (warning,) = taken.said()
    assert warning.startswith("a.csv:2: ") and cause in warning
    assert (taken.papers["Owls"].links, taken.assembly.files) == ((), {})


def test_a_file_that_is_not_there_falls_back_on_the_base_url(tmp_path):
    taken = naming(tmp_path, "bats.pdf", base_url="https://example.org/x")
    assert taken.papers["Owls"].links == (Link("https://example.org/x/bats.pdf", "pdf"),)


def test_corrections_decide_which_files_are_named(tmp_path):
    hidden = naming(tmp_path, "owls.pdf", more={"corrections.yml": "papers: [{match: Owls, hide: true}]"})
    assert hidden.assembly.files == {}
    edit = "papers: [{match: Owls, set: {links: [{url: unnamed.pdf, label: Poster}]}}]"
    relinked = naming(tmp_path, "owls.pdf", more={"corrections.yml": edit})
    assert relinked.papers["Owls"].links == (Link("files/pdf/unnamed.pdf", "other", "Poster"),)
    assert list(relinked.assembly.files) == ["files/pdf/unnamed.pdf"]


def test_pictures_without_the_files_option_cost_one_note(tmp_path):
    taken = Taken(tmp_path, {"a.csv": "title,authors,thumbnail\nOwls,A Lee,o.png\nBats,B Roe,img/b.jpg\n"})
    assert set(taken.each("image").values()) == {None} and taken.said() == []
    assert taken.said("note") == [
        "a.csv:2: local files are named (2); to publish them, give the source 'files: [FOLDER]'"
    ]


def joined(folder, side, **join):
    files = {"papers/a.csv": "UID,title,award\n1,Owls,Gold\n2,Bats,\n3,Auks,\n", "papers/side.csv": side}
    source = {"path": "papers", "join": {"path": "papers/side.csv", "key": "UID", **join}}
    return Taken(folder, files, sources=[source], fields={"room": "choice"})


def test_a_side_table_adds_columns_by_key(tmp_path):
    side = "file,UID,award,room\nlee 20,1.0,Silver,A\nroe20,2,Bronze,\nlate,2,,\nnobody,9,,\n"
    taken = joined(tmp_path, side, columns={"pdf": "file"}, urls={"pdf": "https://example.org/{}/{}.pdf"})
    assert taken.each("award") == {"Owls": "Gold", "Bats": "Bronze", "Auks": None}
    assert taken.papers["Owls"].links == (Link("https://example.org/lee%2020/lee%2020.pdf", "pdf"),)
    assert taken.papers["Owls"].fields == {"room": "A"}
    assert taken.said() == ["papers/side.csv:4: line 3 has the same UID, so this row was left out"]
    assert "papers/side.csv:5: no record has this UID" in taken.said("note")


@pytest.mark.parametrize(
    ("side", "join", "cause"),
    [
        ("number,room\n1,A\n", {}, "has no column 'UID' to join by"),
        ("UID,room\n7,A\n", {}, "joins nothing"),
        ("UID,room\n1,A\n", {"source_key": "number"}, "the source has no values under 'number'"),
        ("UID,room\n1,A\n", {"urls": {"pfd": "https://example.org/{}"}}, "unknown link field 'pfd' in urls"),
        ("UID,room\n1,A\n", {"path": "gone.csv"}, "gone.csv: cannot be read"),
    ],
)
def test_a_join_that_cannot_work_says_why(tmp_path, side, join, cause):
    assert cause in joined(tmp_path, side, **join).said()[0]
