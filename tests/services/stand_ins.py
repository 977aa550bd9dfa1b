"""Each service as its documents describe it. All the papers and people are invented."""

import json
import random
import re
from datetime import datetime, timedelta
from html import escape
from urllib.parse import urlencode

from tests.services.server import Answer

_VOCABULARY = """barn owls hunt voles along hedges while tawny chicks call from hollow oaks and cheap microphones record
every wingbeat so that field teams count nests across wet meadows during cold spring nights without disturbing roosts
or trapping adults near busy roads where pellets reveal diet"""


def prose(seed, count=60):
    return " ".join(random.Random(seed).choices(_VOCABULARY.split(), k=count)).capitalize() + "."


def preprint(number, **changes):
    """One is submitted each day."""
    return {
        "id": f"2401.{number:05}",
        "title": prose(f"title {number}", 7)[:-1].title(),
        "abstract": prose(number),
        "authors": ["Ada Strix", "Bo Tyto"],
        "submitted": f"{datetime(2024, 1, 1, 9, 30, 15) + timedelta(days=number):%Y-%m-%dT%H:%M:%SZ}",
    } | changes


def feed(papers, total):
    entries = "".join(
        f"<entry><id>http://arxiv.org/abs/{paper['id']}v1</id><published>{paper['submitted']}</published>"
        f"<title>{escape(paper['title'])}</title><summary>{escape(paper['abstract'])}</summary>"
        f'<comment xmlns="http://arxiv.org/schemas/atom">{escape(paper.get("comment", ""))}</comment>'
        f'<doi xmlns="http://arxiv.org/schemas/atom">{paper.get("doi", "")}</doi>'
        + "".join(f"<author><name>{name}</name></author>" for name in paper["authors"])
        + f'<link href="{paper.get("pdf") or "https://arxiv.org/pdf/" + paper["id"]}" type="application/pdf"/>'
        '<category term="cs.SD"/></entry>'
        for paper in papers
    )
    return Answer(
        '<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom" xmlns:os="http://a9.com/-/spec/opensearch/1.1/">'
        f"<os:totalResults>{total}</os:totalResults>{entries}</feed>"
    )


def arxiv_error(message):
    entry = f"<entry><id>https://arxiv.org/api/errors#bad</id><title>Error</title><summary>{message}</summary></entry>"
    return Answer(f'<feed xmlns="http://www.w3.org/2005/Atom">{entry}</feed>', 400)


class Arxiv:
    def __init__(self):
        self.papers, self.malformed, self.page_size = [], set(), 2000
        self.reach = 10_000

    def __call__(self, asked):
        ids = asked.query.get("id_list", "").split(",")
        if self.malformed.intersection(ids):
            return arxiv_error("incorrect id format")
        query = asked.query.get("search_query")
        found = [paper for paper in self.papers if (self._fits(paper, query) if query else paper["id"] in ids)]
        if (asked.query.get("sortBy"), asked.query.get("sortOrder")) == ("submittedDate", "descending"):
            found.sort(key=lambda paper: paper["submitted"], reverse=True)
        start, size = int(asked.query.get("start", 0)), min(self.page_size, int(asked.query.get("max_results", 10)))
        if start + int(asked.query.get("max_results", 10)) > self.reach:
            return Answer("Internal error", 500)
        return feed(found[start : start + size], len(found))

    @staticmethod
    def _fits(paper, query):
        def has(field, value):
            if field == "submittedDate":
                return value[1:13] <= re.sub(r"\D", "", paper["submitted"])[:12] <= value[-13:-1]
            text = {"ti": paper["title"], "abs": paper["abstract"], "cat": "cs.SD", "au": str(paper["authors"])}[field]
            words, wanted = (" ".join(re.findall(r"\w+", each.lower())) for each in (text, value))
            return f" {wanted} " in f" {words} "

        choices = (re.findall(r'(\w+):("[^"]*"|\[.*?\]|[\w.]+)', part) for part in query.split(" OR "))
        return any(all(has(*term) for term in terms) for terms in choices)


def article(number, **changes):
    return {
        "DOI": f"10.5555/OWL.{number}",
        "type": "journal-article",
        "title": [prose(f"article {number}", 7)[:-1].title()],
        "abstract": f"<jats:p>{prose(f'abstract {number}')}</jats:p>",
        "author": [{"given": "Cy", "family": "van Asio", "affiliation": [{"name": "cy@example.org"}]}],
        "container-title": ["Journal of Invented Owls"],
        "issued": {"date-parts": [[2023, 5, 17]]},
        "volume": "12",
    } | changes


class Crossref:
    def __init__(self):
        self.works = []

    def __call__(self, asked):
        known = {work["DOI"].lower(): work for work in self.works}
        if doi := asked.path.removeprefix("/crossref/works").lstrip("/"):
            return (
                Answer({"status": "ok", "message": known[doi]}) if doi in known else Answer("Resource not found.", 404)
            )
        if asked.query.get("filter", "").startswith("updates:"):
            wanted = asked.query["filter"].replace("updates:", "").split(",")
            items = [
                work for work in self.works if any(to["DOI"].lower() in wanted for to in work.get("update-to", ()))
            ]
        elif "filter" in asked.query:
            items = [work for doi, work in known.items() if f"doi:{doi}" in asked.query["filter"].split(",")]
        else:  # A search ranks everything, and so always finds something.
            words = set(asked.query["query.bibliographic"].split())
            items = sorted(self.works, key=lambda work: -len(words & set(work["title"][0].split())))
        return Answer({"status": "ok", "message": {"items": items[: int(asked.query.get("rows", 20))]}})


def datacite(asked):
    if asked.path != "/datacite/dois/10.5281/zenodo.7":
        return Answer({"errors": [{"status": "404", "title": "Nothing is here."}]}, 404)
    work = {
        "doi": "10.5281/ZENODO.7",
        "titles": [{"title": "Ten Thousand Invented Hoots"}],
        "creators": [{"name": "Otus, Di", "givenName": "Di", "familyName": "Otus"}],
        "descriptions": [{"description": prose("hoots"), "descriptionType": "Abstract"}],
        "publicationYear": 2022,
    }
    return Answer({"data": {"id": work["doi"], "type": "dois", "attributes": work}})


VENUE = "OWL.cc/2025/Conference"


def note(number, readers=("everyone",), **content):
    content = {
        "title": {"value": prose(f"note {number}", 7)[:-1].title()},
        "abstract": {"value": prose(f"about {number}")},
        "authors": {"value": ["Eve Bubo"]},
        "authorids": {"value": ["eve@example.org"]},
        "venue": {"value": "OWL 2025 poster"},
        "venueid": {"value": VENUE},
    } | content
    return {"id": f"note{number:04}", "forum": f"note{number:04}", "readers": list(readers), "content": content}


class OpenReview:
    PASSWORD, TOKEN = "invented-password", "invented-token"

    def __init__(self):
        self.notes = []

    def __call__(self, asked):
        if asked.path == "/openreview/login":
            is_right = json.loads(asked.body)["password"] == self.PASSWORD
            return Answer({"token": self.TOKEN}) if is_right else Answer({"message": asked.body.decode()}, 400)
        if asked.headers["Authorization"] != f"Bearer {self.TOKEN}":
            return Answer({"name": "ChallengeRequiredError"}, 403)
        notes = sorted(self.notes, key=lambda each: each["id"]) if asked.query["content.venueid"] == VENUE else []
        page = [each for each in notes if each["id"] > asked.query.get("after", "")][: int(asked.query["limit"])]
        return Answer({"notes": page} | ({"count": len(notes)} if "count" in asked.query else {}))


def item(number, **changes):
    data = {
        "key": f"ITEM{number:04}",
        "itemType": "journalArticle",
        "title": prose(f"item {number}", 7)[:-1].title(),
        "creators": [{"creatorType": "author", "firstName": "Flo", "lastName": "Athene"}],
        "publicationTitle": "Journal of Invented Owls",
        "date": "2021",
        "extra": "Flo still owes us a review",
    } | changes
    return {"key": data["key"], "meta": {"createdByUser": {"username": "flo-athene"}}, "data": data}


class Zotero:
    def __init__(self):
        self.items, self.collections, self.version = [], [], 1

    def __call__(self, asked):
        if not asked.path.startswith("/zotero/groups/42/") or asked.headers["Zotero-API-Version"] != "3":
            return Answer("Forbidden", 403)
        if int(asked.headers.get("If-Modified-Since-Version", 0)) >= self.version:
            return Answer("", 304)
        listed = self.items if asked.path.endswith("/items/top") else self.collections
        page = listed[int(asked.query["start"]) :][: min(100, int(asked.query["limit"]))]
        return Answer(page, headers={"Total-Results": len(listed), "Last-Modified-Version": self.version})


ORCID_ID = "0000-0000-0000-0001"


def orcid_work(code, title, *ids, index=0):
    keys = ("external-id-type", "external-id-value", "external-id-relationship")
    return {
        "put-code": code,
        "display-index": str(index),
        "title": {"title": {"value": title}, "subtitle": None},
        "external-ids": {"external-id": [dict(zip(keys, each, strict=True)) for each in ids]} if ids else None,
        "type": "journal-article",
        "publication-date": {"year": {"value": "2023"}, "month": None, "day": None},
        "journal-title": None,
        "url": None,
    }


class Orcid:
    def __init__(self):
        self.groups = []

    def __call__(self, asked):
        person, _, codes = asked.path.removeprefix("/orcid/").partition("/works")
        if person != ORCID_ID:
            return Answer({"response-code": 404}, 404)
        if asked.headers["Accept"] != "application/json":
            return Answer("<works/>")
        if not codes:
            return Answer({"group": [{"work-summary": group} for group in self.groups]})
        author = {"credit-name": {"value": "Gus Surnia"}, "contributor-email": {"value": "gus@example.org"}}
        works = [work for group in self.groups for work in group if str(work["put-code"]) in codes[1:].split(",")]
        return Answer({"bulk": [{"work": work | {"contributors": {"contributor": [author]}}} for work in works]})


def openalex_work(number, doi, title, authors=("Cy van Asio",), cites=(), pages=(), **changes):
    return {
        "id": f"https://openalex.org/W{number}",
        "doi": doi and f"https://doi.org/{doi}",
        "title": title,
        "type": "article",
        "authorships": [{"author": {"display_name": name}, "raw_author_name": name} for name in authors],
        "cited_by_count": 10 * number,
        "referenced_works": [f"https://openalex.org/W{other}" for other in cites],
        "is_retracted": False,
        "locations": [{"landing_page_url": page} for page in pages],
    } | changes


class OpenAlex:
    def __init__(self):
        self.works, self.allowance = [], 1000

    def __call__(self, asked):
        self.allowance -= 1
        headers = {"X-RateLimit-Remaining": max(0, self.allowance), "X-RateLimit-Reset": 60000}
        attribute, _, listed = asked.query["filter"].partition(":")
        values = set(listed.split("|"))
        if self.allowance < 0:
            return Answer({"error": "Rate limit exceeded"}, 429, headers)
        if len(values) > 100 or len(urlencode(asked.query)) > 4000:
            return Answer({"error": "Too long"}, 400)
        if attribute == "doi":
            found = [work for work in self.works if str(work["doi"]).removeprefix("https://doi.org/") in values]
        else:
            found = [work for work in self.works if any(at["landing_page_url"] in values for at in work["locations"])]
        results = [{name: work[name] for name in asked.query["select"].split(",")} for work in found]
        return Answer({"meta": {"count": len(results)}, "results": results}, 200, headers)


def medline(number, **changes):
    return {
        "id": str(90000000 + number),
        "source": "MED",
        "pmid": str(90000000 + number),
        "doi": f"10.5555/med.{number}",
        "title": prose(f"medline {number}", 7),
        "authorList": {"author": [{"fullName": "Ninox F", "firstName": "Flo", "lastName": "Ninox", "initials": "F"}]},
        "journalInfo": {"issue": "3", "volume": "30", "journal": {"title": "Invented Avian Medicine"}},
        "pubYear": "2025",
        "pageInfo": "11-19",
        "abstractText": f"<h4>Objective</h4>{prose(f'aim {number}', 20)}<h4>Results</h4>{prose(number, 20)}",
        "affiliation": "Owl House. flo@example.org",
        "pubTypeList": {"pubType": ["Journal Article"]},
        "license": "cc by",
        "firstPublicationDate": "2025-03-04",
    } | changes


class EuropePmc:
    def __init__(self):
        self.results, self.page_size = [], 1000  # The newest first.

    def __call__(self, asked):
        start = int(asked.query["cursorMark"].replace("*", "0"))
        page = self.results[start : start + min(self.page_size, int(asked.query["pageSize"]))]
        following = {"nextCursorMark": str(start + len(page))} if page else {}
        return Answer({"version": "6.9", "hitCount": len(self.results), **following, "resultList": {"result": page}})
