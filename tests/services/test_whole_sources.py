"""The sources that are fetched whole: OpenReview, Zotero, ORCID and files on the web."""

import gzip
import json

import pytest

from generator import pipeline
from generator.model.paper import work_values
from generator.pages.locale.files import english
from generator.pages.outputs import SiteIdentity
from generator.runtime import Workers
from generator.services import openreview
from tests.services.server import BOT_CHECK, Answer, cut_off
from tests.services.stand_ins import ORCID_ID, VENUE, OpenReview, article, item, note, orcid_work, preprint


def titles(owner):
    return [paper.title.plain for paper in owner.papers()]


class TestOpenReview:
    @pytest.fixture(autouse=True)
    def venue(self, owner, monkeypatch):
        monkeypatch.setattr(openreview, "PAGE", 2)
        monkeypatch.setenv("OPENREVIEW_USERNAME", "chair@example.org")
        monkeypatch.setenv("OPENREVIEW_PASSWORD", OpenReview.PASSWORD)
        owner.configure({"openreview": VENUE}, include_rejected=True)
        owner.openreview.notes = [note(number) for number in range(5)]

    def test_only_what_is_public_and_accepted_is_saved(self, owner):
        owner.openreview.notes += [
            note(5, readers=[f"{VENUE}/Program_Chairs"], title={"value": "Hush One"}),
            note(6, venueid={"value": f"{VENUE}/Rejected_Submission"}, title={"value": "Hush Two"}),
            note(7, authors={"value": ["Hush Three"], "readers": [VENUE]}),
        ]
        said = owner.fetch()
        assert "private or not accepted: 2" in said
        assert [(paper.venue, paper.year, paper.status) for paper in owner.papers()] == [("OWL", 2025, "Poster")] * 6
        written = said + "".join(file.read_text("utf-8") for file in owner.root.rglob("*.json*"))
        assert not [secret for secret in ("Hush", "@", OpenReview.PASSWORD, OpenReview.TOKEN) if secret in written]

    @pytest.mark.parametrize(("faults", "fails"), [(1, False), (4, True)])
    def test_an_empty_page_is_not_taken_for_the_end(self, owner, faults, fails):
        owner.fetch()
        owner.server.faults = [None, None, None, *[Answer({"notes": []})] * faults]
        owner.fetch(fails=fails)
        assert len(owner.papers()) == 5

    def test_without_a_count_it_reads_until_a_page_is_empty(self, owner):
        owner.server.faults = [None, lambda answer: Answer({"notes": answer.body["notes"]})]
        assert "5 papers" in owner.fetch()

    def test_nor_does_one_empty_page_end_a_list_without_a_count(self, owner):
        owner.server.faults = [None, lambda answer: Answer({"notes": answer.body["notes"]}), Answer({"notes": []})]
        assert "5 papers" in owner.fetch()

    def test_trouble_with_the_login_says_what_to_set(self, owner, monkeypatch):
        owner.server.faults = [Answer({"mfaPending": True})]
        assert "no second factor" in owner.fetch(fails=True)
        monkeypatch.setenv("OPENREVIEW_PASSWORD", "mistyped")
        said = owner.fetch(fails=True)
        assert "refused the login" in said and "mistyped" not in said
        monkeypatch.setenv("OPENREVIEW_PASSWORD", "")
        assert "set both" in owner.fetch(fails=True)
        monkeypatch.setenv("OPENREVIEW_USERNAME", "")
        assert "needs a login, so set OPENREVIEW_USERNAME" in owner.fetch(fails=True)

    def test_submissions_cannot_be_asked_for(self, owner):
        owner.configure({"openreview": f"{VENUE}/Submission"})
        assert "only accepted papers" in owner.fetch(fails=True)
        assert not owner.server.asked


class TestZotero:
    @pytest.fixture(autouse=True)
    def group(self, owner):
        owner.configure({"zotero": "https://www.zotero.org/groups/42/owls/library"})
        owner.zotero.items = [item(number) for number in range(105)]

    def test_works_are_saved_with_their_collections_and_nothing_private(self, owner):
        owner.zotero.items += [item(200, itemType="note"), item(201, itemType="attachment")]
        owner.zotero.items[0] = item(0, collections=["B"])
        owner.zotero.collections = [
            {"key": "A", "data": {"name": "Birds", "parentCollection": False}},
            {"key": "B", "data": {"name": "Owls, mostly", "parentCollection": "A"}},
        ]
        assert "notes and attachments left out: 2" in owner.fetch()
        papers = owner.papers()
        assert len(papers) == 105
        assert (papers[0].categories, papers[0].authors[0].text) == (("Birds > Owls, mostly",), "Flo Athene")
        assert not [text for text in owner.saved().values() if "owes us" in text or "flo-athene" in text]

    def test_an_unchanged_library_costs_one_request_and_a_deleted_item_goes(self, owner):
        owner.fetch()
        assert "unchanged" in owner.fetch() and len(owner.server.asked) == 1
        owner.zotero.items, owner.zotero.version = owner.zotero.items[1:], 2
        assert "104 papers (was 105)" in owner.fetch()

    @pytest.mark.parametrize(
        ("faults", "message"),
        [
            ([Answer([], headers={"Total-Results": 0})], "has 0 of the 105 papers"),
            ([None, *[Answer([], headers={"Total-Results": 105})] * 4], "empty page"),
            ([None, lambda a: Answer(a.body, 200, a.headers | {"Last-Modified-Version": 3})], "changed while"),
            ([Answer("Forbidden", 403)], "must be public"),
        ],
    )
    def test_faults_lose_nothing(self, owner, faults, message):
        owner.fetch()
        saved, owner.server.faults, owner.zotero.version = owner.saved(), list(faults), 2
        assert message in owner.fetch(fails=True)
        assert owner.saved() == saved

    @pytest.fixture
    def filed(self, owner):
        owner.zotero.items = [item(0, collections=["A"]), item(1)]
        owner.zotero.collections = [{"key": "A", "data": {"name": "Birds", "parentCollection": False}}]

    @pytest.mark.usefixtures("filed")
    @pytest.mark.parametrize(
        ("fault", "refresh"),
        [(Answer("", 404), False), (Answer("", 404), True), (Answer([], headers={"Total-Results": 0}), False)],
    )
    def test_collections_that_fail_do_not_wipe_the_categories(self, owner, fault, refresh):
        owner.fetch()
        saved, owner.server.faults, owner.zotero.version = owner.saved(), [None, fault], 2
        assert "for the collections" in owner.fetch(refresh, fails=True)
        assert owner.saved() == saved

    @pytest.mark.usefixtures("filed")
    def test_collections_that_fail_at_first_come_with_the_next_fetch(self, owner):
        owner.server.faults = [None, Answer("", 404)]
        assert "no categories yet" in owner.fetch()
        owner.fetch()
        assert owner.papers()[0].categories == ("Birds",)


class TestOrcid:
    @pytest.mark.parametrize(
        "fault", [Answer({}, 404), Answer({}, 409), Answer({"bulk": [{"error": {"response-code": 500}}]})]
    )
    def test_full_entries_that_fail_do_not_wipe_the_authors(self, owner, fault):
        owner.configure({"orcid": ORCID_ID})
        owner.orcid.groups = [[orcid_work(1, "A Chapter on Voles")]]
        owner.server.faults = [None, fault]
        assert "no authors yet" in owner.fetch()
        owner.fetch()
        owner.server.faults = [None, fault]
        assert "full entries" in owner.fetch(refresh=True, fails=True)
        assert [name.family for name in owner.papers()[0].authors] == ["Surnia"]

    def test_works_get_their_authors_by_id_or_from_their_full_entries(self, owner):
        owner.configure({"orcid": f"https://orcid.org/{ORCID_ID}"})
        owner.crossref.works, owner.arxiv.papers = [article(1), article(2)], [preprint(1)]
        owner.orcid.groups = [
            [orcid_work(1, "As Imported"), orcid_work(2, "As Preferred", ("doi", "10.5555/owl.1", "self"), index=1)],
            [orcid_work(3, "A Chapter on Voles", ("doi", "10.5555/owl.2", "part-of"))],
            [orcid_work(4, "A Preprint on Hedges", ("arxiv", "arXiv:2401.00001", "self"))],
            [orcid_work(5, "Registered Elsewhere", ("doi", "10.5555/elsewhere", "self"))],
        ]
        owner.fetch()
        assert [
            (paper.title.plain, [name.family for name in paper.authors], paper.doi) for paper in owner.papers()
        ] == [
            ("As Preferred", ["Asio"], "10.5555/owl.1"),
            ("A Chapter on Voles", ["Surnia"], None),
            ("A Preprint on Hedges", ["Strix", "Tyto"], None),
            ("Registered Elsewhere", [], "10.5555/elsewhere"),
        ]
        assert "@" not in "".join(owner.saved().values()) and not owner.complaints()
        owner.fetch()
        assert all(asked.path.startswith("/orcid/") for asked in owner.server.asked)

    def test_unknown_and_locked_records(self, owner):
        owner.configure({"orcid": "0000-0000-0000-0002"})
        assert "no such iD" in owner.fetch(fails=True)
        owner.server.faults = [Answer({}, 409)]
        assert "locked" in owner.fetch(fails=True)


SHEET = """Paper,Authors,Category,Stars,Contact,Reviewer notes
Zealous Owls of the North,Ann Lee (ann@example.org),Field work,4,ann@example.org,hush
Averting Road Deaths,Bo Ek,Policy,5,bo@example.org,hush
Mapping the Old Barns,Cy Ng,Field work,,cy@example.org,hush
Hearing in the Dark,Di Oz,Biology,3,di@example.org,hush
"""


class TestWebFile:
    @pytest.fixture(autouse=True)
    def sheet(self, owner):
        owner.server.routes["sheet-hush"] = lambda asked: Answer(SHEET, headers={"Content-Type": "text/csv"})
        self.source = {"url": f"{owner.server.url}/sheet-hush/pub?key=hush", "columns": {"title": "Paper"}}
        owner.configure(self.source, fields={"stars": {"type": "number"}})

    def test_only_published_columns_are_saved_and_in_the_curators_order(self, owner):
        said = owner.fetch()
        assert "stay private: Contact, Reviewer notes" in said
        assert [paper.fields.get("stars") for paper in owner.papers()] == [4, 5, None, 3]
        assert list(owner.assembly().categories) == ["Field work", "Policy", "Biology"]
        assert "hush" not in said + str(owner.saved()) and "@" not in str(owner.saved())

    def test_a_renamed_decision_column_saves_no_rejection(self, owner):
        def serve(heading, accepted, rejected):
            rows = f"Zealous Owls,Ann Lee,{accepted},https://x.zoom.us/j/hush\nHushed Bats,Bo Ek,{rejected},\n"
            owner.server.faults = [Answer(f"Paper,Authors,{heading},Talk\n{rows}")]

        serve("Decision", 1, 0)
        said = owner.fetch()
        serve("Round two", "Accept", "Reject")
        said += owner.fetch()
        serve("Round three", 1, 0)
        assert "columns: {decision: HEADING}" in owner.fetch(fails=True)
        serve("Round three", 1, 0)
        assert "columns: {decision: HEADING}" in owner.fetch("--refresh", fails=True)
        owner.configure(self.source | {"columns": {"title": "Paper", "decision": "Round three"}})
        serve("Round three", 1, 0)
        said += owner.fetch()
        assert titles(owner) == ["Zealous Owls"] and "hush" not in (said + str(owner.saved())).lower()

    @pytest.mark.parametrize("talk", ["Hushed Bats: A Map", "Talk: Hushed bats - a map (Bo Ek)"])
    def test_a_refused_submission_leaves_the_programme(self, owner, talk):
        owner.configure(self.source, programme={"path": "programme.csv", "time_zone": "UTC"})
        events = [f"2031-05-13,{9 + at}:00,{9 + at}:30,{title}" for at, title in enumerate([talk, "Zealous Owls"])]
        owner.write("programme.csv", "\n".join(["Date,Start,End,Title", *events]))
        rows = "Zealous Owls,Accept\nHushed Bats: A Map,Withdrawn\nHushed Voles,Reject\n"
        owner.server.faults = [Answer(f"Paper,Decision\n{rows}")]
        owner.fetch()
        identity = SiteIdentity("Owls", "", english())
        site = pipeline.plan_site(owner.assembly(), owner.project, identity, owner.root / "site_src", Workers())
        assert [slot.event.title for slot in site.plan.catalog.programme.slots] == ["Zealous Owls"]
        (saved,) = owner.saved().values()
        assert "hush" not in saved.lower()
        assert len(json.loads(saved.splitlines()[0])["state"]["refused"]) == 1  # Nothing of the voles.

    def test_the_owner_can_say_that_the_decisions_are_gone(self, owner):
        owner.server.faults = [Answer("Paper,Authors,Decision\nZealous Owls,Ann Lee,1\nHushed Bats,Bo Ek,0\n")]
        owner.fetch()
        owner.configure(self.source | {"decisions": False})
        owner.server.faults = [Answer("Paper,Authors\nZealous Owls,Ann Lee\nHushed Bats,Bo Ek\n")]
        owner.fetch()
        assert sorted(titles(owner)) == ["Hushed Bats", "Zealous Owls"]

    def test_the_files_own_name_for_a_paper_is_not_saved(self, owner):
        owner.server.faults = [Answer("Paper,Paper ID,Stars\nZealous Owls of the North,hush-17,4\n")]
        owner.fetch()
        assert "hush" not in str(owner.saved()) and owner.papers()[0].records[0].source_key

    def test_a_sources_venue_applies_without_fetching_again(self, owner):
        owner.fetch()
        owner.configure(self.source | {"venue": "OwlConf", "year": 2025})
        assert {(paper.venue, paper.year, *paper.fields) for paper in owner.papers()} == {("OwlConf", 2025)}

    @pytest.mark.parametrize(
        "fault", [BOT_CHECK, cut_off, Answer(""), Answer("Paper,Authors\n"), Answer("Gone", 410), Answer(SHEET[:131])]
    )
    def test_faults_lose_nothing_and_tell_no_secret(self, owner, fault):
        owner.fetch()
        saved, owner.server.faults = owner.saved(), [fault] * 4
        said = owner.fetch(fails=True)
        assert "error: url: 127.0.0.1: " in said and "hush" not in said
        assert owner.saved() == saved

    def test_a_main_column_that_vanishes_wipes_nothing(self, owner):
        owner.fetch()
        saved, owner.server.faults = owner.saved(), [Answer(SHEET.replace("Authors", "#REF!"))]
        assert "has no authors, which 4 papers had" in owner.fetch(fails=True)
        assert owner.saved() == saved

    def test_a_download_is_read_in_the_sources_encoding(self, owner):
        owner.configure(self.source | {"encoding": "mac_roman"})
        owner.server.faults = [Answer("Paper,Authors\nBúhos del Sur,José Peña\n".encode("mac_roman"))]
        assert "warning" not in owner.fetch()
        assert titles(owner) == ["Búhos del Sur"]

    def test_a_list_that_has_really_shrunk_is_accepted_on_request(self, owner):
        owner.fetch()
        owner.server.faults = [Answer("\n".join(SHEET.split("\n")[:2]))] * 2
        assert "run `paperindex fetch --refresh`" in owner.fetch(fails=True)
        owner.fetch(refresh=True)
        assert titles(owner) == ["Zealous Owls of the North"]

    def test_a_packed_file_keeps_its_styles_and_names_and_is_not_replaced_by_a_message(self, owner):
        entry = rb"@book{k1, title={The \emph{Tyto} Years}, author={de la Mar*, Jr., Ana and {Owl Team}}, year=2020}"
        owner.server.routes["lab.bib.gz"] = lambda asked: Answer(gzip.compress(entry))
        owner.configure({"url": f"{owner.server.url}/lab.bib.gz"})
        owner.fetch()
        owner.server.faults = [Answer({"title": "Too many requests from your address"})]
        assert "was bibtex and is now json" in owner.fetch(fails=True)
        (fetched,) = owner.papers()
        owner.write("lab.bib", entry.decode())
        owner.configure("lab.bib")
        assert work_values(fetched) == work_values(owner.papers()[0]) and "<em>" in fetched.title.html()

    def test_ids_in_it_are_looked_up_in_the_same_run(self, owner):
        owner.configure({"url": self.source["url"]})
        owner.arxiv.papers, owner.server.faults = [preprint(1)], [Answer("arxiv,category\n2401.00001,Sound\n")]
        owner.fetch()
        assert [(paper.title.plain, paper.categories) for paper in owner.papers()] == [
            (preprint(1)["title"], ("Sound",))
        ]

    def test_a_file_name_cannot_leave_the_temporary_folder(self, owner):
        owner.configure(self.source | {"url": f"{owner.server.url}/sheet-hush/..%2F..%5Cowls*.csv"})
        assert "4 papers" in owner.fetch()
