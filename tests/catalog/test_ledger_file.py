import pytest

from generator.catalog.ledger.assignment import Ledger
from generator.model.problem import InputError
from tests.catalog.library import ANN, BATS, OWLS, Library, addresses, paper

OWL = paper(1, title=OWLS, authors=[ANN], doi="10.5555/owls", venue="ICLR", year=2024)
RECORDS = [OWL, paper(2), {"title": "Owls"}]


def publish(library, text):
    library.project.published_ledger_file.write_text(text, "utf-8")


def note(library, listings):
    return library.ledger.note_listings(listings, may_redirect=lambda path: True)


FINGERPRINT = "a4Z26r7GdFy1WyA1h7DOqNxPrWDCnuE+tTgUDLhD\t+XTVaodNtT\tFj\tzRX\tMz/l46Rw8KwbW8ZCY6p8Ri/VsW78V4"
EARLIER_VERSIONS = pytest.mark.parametrize(("version", "ninth"), [(1, ""), (2, ""), (2, "\tfull")])


def write_earlier(library, version, ninth, state):
    library.project.ledger_file.write_text(
        f"# paperindex addresses, version {version}\n"
        f"first-name-aaaaaa\t{state}\t{FINGERPRINT}\t2026-03-04{ninth}\n"
        "second-name-bbbbbb\tfirst-name-aaaaaa\trAAAAAAA\t.\t.\t.\t.\t2026-05-06\n"
        "topics/birds.html\n"
        "# end\n",
        "utf-8",
    )


@EARLIER_VERSIONS
@pytest.mark.parametrize("state", ["live", "gone"])
def test_earlier_versions_are_read_whole(library, version, ninth, state):
    write_earlier(library, version, ninth, state)
    for _ in range(2):
        (owl,) = library.build([OWL])
        assert (owl.id, owl.former_ids, owl.added) == ("first-name-aaaaaa", ("second-name-bbbbbb",), "2026-03-04")
        assert note(library, {}) == ["topics/birds.html"]


@EARLIER_VERSIONS
def test_what_an_earlier_version_names_of_a_removed_paper_is_no_longer_named(library, version, ninth):
    write_earlier(library, version, ninth, "gone")
    library.build([paper(2)])
    assert note(library, {}) == []
    assert not any(word in library.ledger.text() for word in ("first-name", "second-name", "birds"))
    assert {"first-name-aaaaaa", "second-name-bbbbbb"} == addresses(library.build([OWL])).keys()


def test_a_listing_redirects_for_as_long_as_one_of_its_papers_is_published(library):
    note(library, {"venues/hoot.html": library.build([OWL, paper(2)]), "venues/index.html": []})
    for records, redirects in (([OWL], ["venues/hoot.html", "venues/index.html"]), ([paper(3)], ["venues/index.html"])):
        publish(library, library.ledger.text())
        library.build(records)
        assert note(library, {}) == redirects
    assert "hoot" not in library.ledger.text()


@pytest.mark.parametrize("path", ["habitats/fens.html", "years/2024/may.html", "awards.html", "by_lab/köln.2.html"])
def test_a_listing_of_any_kind_is_remembered(library, path):
    note(library, {path: library.build([OWL])})
    publish(library, library.ledger.text())
    library.build([OWL])
    assert note(library, {}) == [path]


@pytest.mark.parametrize(
    "path", ["/etc/a.html", "../a.html", "a//b.html", "a\\b.html", "C:/a.html", "a/b.js", "a b.html"]
)
def test_a_path_that_is_no_page_of_the_site_is_damage(library, path):
    library.project.ledger_file.write_text(f"# paperindex addresses, version 3\n{path}\t.\n# end\n", "utf-8")
    with pytest.raises(InputError, match=r"^addresses.tsv:2: the address ledger has a damaged line"):
        Ledger.load(library.project)


def test_the_format_and_its_hashes_stay_as_released(library):
    """Ledgers already published hold these hashes: changing how they are made needs a new version."""
    note(library, {"venues/iclr-2024.html": library.build([OWL])})
    heading, _, line, listing, end = library.ledger.text().splitlines()
    assert (heading, listing, end) == ("# paperindex addresses, version 4", "venues/iclr-2024.html\tjycqgl", "# end")
    assert line.split("\t") == [
        "counting-barn-jycqgl",
        "live",
        "a4Z26r7GdFy1WyA1h7DOqNxPrWDCnuE+tTgUDLhD",
        "+XTVaodNtT",
        "Fj",
        "zRX",
        "Mz/l46Rw8KwbW8ZCY6p8Ri/VsW78V4",
        "2031-01-01",
    ]


def test_it_works_when_only_the_published_copy_is_kept(library):
    (first,) = library.build([OWL], save=False)
    note(library, {"topics/birds.html": [first], "venues/iclr-2024.html": [first]})
    publish(library, library.ledger.text())
    (second,) = library.build([OWL | {"title": BATS}], today="2032-02-02", save=False)
    assert (second.id, second.added) == (first.id, first.added)
    assert note(library, {"topics/birds.html": [second], "topics/bats.html": [second]}) == ["venues/iclr-2024.html"]
    assert note(library, {"venues/iclr-2024.html": [second]}) == ["topics/bats.html", "topics/birds.html"]


def test_no_address_in_either_copy_is_lost_and_the_published_one_stays_the_page(library, tmp_path):
    elsewhere = Library(tmp_path / "ci")
    online = addresses(elsewhere.build([OWL, paper(2)], today="2032-02-02"))
    local = addresses(library.build([OWL | {"title": BATS}, paper(3)]))
    publish(library, elsewhere.ledger.text())
    for _ in range(2):
        papers = library.build([OWL | {"title": BATS}, paper(2), paper(3)])
        assert addresses(papers).keys() == online.keys() | local.keys()
        (owl,) = (each for each in papers if each.former_ids)
        assert (online[owl.id], local[owl.former_ids[0]], owl.added) == (OWLS, BATS, "2031-01-01")


def test_a_stale_local_copy_does_not_undo_what_was_published_since(library):
    (first,) = library.build([paper(1)])
    for record in (
        paper(1, title=OWLS),
        paper(1, title=OWLS, abstract="Counting barn owls."),
        paper(1, title=BATS, abstract="Counting barn owls."),
    ):
        assert list(addresses(library.build([record], save=False))) == [first.id]
        publish(library, library.ledger.text())


def test_both_sides_of_a_conflict_may_be_kept(library):
    library.build([OWL])
    theirs = addresses(library.build([OWL | {"title": BATS}, paper(2)], save=False))
    their_lines = library.ledger.text().splitlines()[2:-1]
    ours = addresses(library.build([OWL | {"year": 2025}, paper(3)]))
    library.project.ledger_file.write_text(library.ledger.text().replace("# end", "\n".join([*their_lines, "# end"])))
    assert addresses(library.build([OWL | {"title": BATS, "year": 2025}, paper(2), paper(3)])) == ours | theirs
    assert len(library.ledger.text().splitlines()) == 3 + 3


def test_windows_line_ends_change_nothing(library):
    library.build(RECORDS)
    text = library.ledger.text()
    library.project.ledger_file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert Ledger.load(library.project).text() == text


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [*lines[:3], "<<<<<<< HEAD", *lines[3:]], "4: the address ledger has a merge conflict"),
        (lambda lines: [*lines[:2], lines[2][:-1], *lines[3:]], "3: the address ledger has a damaged line"),
        (lambda lines: [*lines[:2], "../" + lines[2], *lines[3:]], "3: the address ledger has a damaged line"),
        (lambda lines: [*lines[:5], "topics/../../x.html", *lines[5:]], "6: the address ledger has a damaged line"),
        (lambda lines: [*lines[:2], "~00ff-abcdef" + lines[2][lines[2].index("\t") :], *lines[3:]], "3: .* damaged"),
        (lambda lines: [*lines[:2], lines[2].replace("live", "hidden"), *lines[3:]], "3: .* damaged"),
        (lambda lines: lines[:4], "4: the address ledger is cut off"),
        (lambda lines: [], "1: the address ledger should start"),
        (lambda lines: ["<!doctype html>"], "1: the address ledger should start"),
        (lambda lines: [lines[0].replace("4", "5"), "new"], "1: this address ledger is version 5, which needs a newer"),
    ],
)
def test_damage_is_refused_with_its_line(library, damage, message):
    library.build(RECORDS)
    text = "\n".join(damage(library.ledger.text().splitlines()))
    library.project.ledger_file.write_text(text)
    with pytest.raises(InputError, match=f"^addresses.tsv:{message}"):
        library.build(RECORDS)
    assert library.project.ledger_file.read_text() == text


def test_each_later_batch_of_a_day_is_numbered_and_remembered(library):
    for count, day in [(1, "2031-01-01"), (2, "2031-01-01"), (2, "2031-01-01"), (3, "2031-01-02")]:
        papers = library.build(RECORDS[:count], today=day)
    arrivals = {each.title.plain: each.arrival for each in papers}
    assert [arrivals[record["title"]] for record in RECORDS] == [
        ("2031-01-01", 0),
        ("2031-01-01", 1),
        ("2031-01-02", 0),
    ]
    assert library.ledger.text().count("\t2031-01-01+1\n") == 1
