"""RefWorks, front matter, Zotero RDF, other workbooks, the Anthology, RSS and DataCite. Every paper is invented."""

import io
import zipfile
from pathlib import Path

import pytest

from tests.readers.reading import papers, read_file, read_json, reasons

REFWORKS = """\
Refworks Export Tag Legend

RT Book, Section
SR Print(0)
A1 Lee,Ann
A1 Dam,Bo
A2 Roe,Cy
T1 Counting Owls
T2 Birds at Night
YR 2020
FD May 17
SP 3
OP 9
K1 owls
AB We count owls with
AI that runs in barns.
NO secret

RT Journal Article
SR 1
A1 王小明;李华
AD secret;
T1 仓鸮计数
JF 鸟类学报
YR 2024
vo 7
OP 72-74
K1 仓鸮;计数
"""
ZOTERO = """\
<rdf:RDF xmlns:rdf="r" xmlns:z="z" xmlns:dc="d" xmlns:bib="b" xmlns:foaf="f" xmlns:dcterms="t" xmlns:prism="p">
<bib:Article rdf:about="https://example.org/owls"><z:itemType>journalArticle</z:itemType>
 <dcterms:isPartOf rdf:resource="urn:issn:1"/>
 <bib:authors><rdf:Seq>
  <rdf:li><foaf:Person><foaf:surname>Lee</foaf:surname><foaf:givenName>Ann</foaf:givenName></foaf:Person></rdf:li>
  <rdf:li><foaf:Person><foaf:surname>Owl Watch</foaf:surname></foaf:Person></rdf:li></rdf:Seq></bib:authors>
 <dc:subject>owls</dc:subject><dc:subject><z:AutomaticTag><rdf:value>barns</rdf:value></z:AutomaticTag></dc:subject>
 <dc:title>Counting Owls</dc:title><dcterms:abstract>We count.</dcterms:abstract><dc:date>2020-05-17</dc:date>
 <dc:description>secret</dc:description><bib:pages>3-9</bib:pages></bib:Article>
<bib:Journal rdf:about="urn:issn:1"><dc:title>Owl Letters</dc:title><prism:volume>4</prism:volume>
 <dc:identifier>ISSN 1</dc:identifier><dc:identifier>DOI 10.5555/o1</dc:identifier></bib:Journal>
<z:Attachment rdf:about="#item_2"><z:itemType>attachment</z:itemType><dc:title>secret</dc:title></z:Attachment>
<rdf:Description><z:itemType>conferencePaper</z:itemType><dc:title>Counting Bats</dc:title>
 <dcterms:isPartOf><bib:Journal><dc:title>International Conference on Machine Learning</dc:title></bib:Journal>
 </dcterms:isPartOf></rdf:Description>
<z:Collection rdf:about="#collection_1"><dc:title>secret</dc:title></z:Collection>
</rdf:RDF>"""
DATACITE = {
    "doi": "10.5555/o1",
    "creators": [{"name": "Lee, Ann"}, {"name": "Owls, Bats and Us", "nameType": "Organizational"}],
    "titles": [{"title": "Eulen", "titleType": "TranslatedTitle"}, {"title": "Counting Owls"}],
    "publicationYear": 2020,
    "dates": [{"date": "2020-05-17", "dateType": "Issued"}],
    "descriptions": [
        {"description": "Volume 4", "descriptionType": "SeriesInformation"},
        {"description": "We count.", "descriptionType": "Abstract"},
    ],
    "subjects": [{"subject": "owls"}],
    "types": {"resourceTypeGeneral": "Preprint"},
}
DATACITE_XML = """\
<resource xmlns="http://datacite.org/schema/kernel-4"><identifier identifierType="DOI">10.5555/o1</identifier>
<creators><creator><creatorName>Lee, Ann</creatorName><givenName>Ann</givenName><familyName>Lee</familyName></creator>
<creator><creatorName nameType="Organizational">Owls, Bats and Us</creatorName></creator></creators>
<titles><title>Counting Owls</title></titles><publicationYear>2020</publicationYear>
<resourceType resourceTypeGeneral="Preprint"/><subjects><subject>owls</subject></subjects>
<dates><date dateType="Issued">2020-05-17</date></dates>
<descriptions><description descriptionType="Abstract">We count.</description></descriptions></resource>"""


def opendocument(rows, kind="spreadsheet"):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    content = f"""<office:document-content {spaces} xmlns:xlink="http://www.w3.org/1999/xlink"><office:body>\
<office:spreadsheet><table:table table:name="Sheet1">{rows}</table:table></office:spreadsheet></office:body>\
</office:document-content>"""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", f"application/vnd.oasis.opendocument.{kind}")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    return packed.getvalue()


def row(*cells, repeats=1, across=1):
    cell = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{across}">'
    inside = "".join(f"{cell}<text:p>{text}</text:p></table:table-cell>" for text in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'


@pytest.mark.parametrize("spacing", ["\n", "\r\n", "\n\n"])
def test_refworks_and_cnki(tmp_path, spacing):
    file = read_file(tmp_path, "a.txt", REFWORKS.replace("\n", spacing))
    first, second = papers(file)
    assert first == {
        "title": "Counting Owls", "authors": ["Ann Lee", "Bo Dam"], "venue": "Birds at Night", "year": 2020,
        "kind": "chapter", "pages": "3-9", "keywords": ["owls"],
        "abstract": "We count owls with AI that runs in barns.",
    }  # fmt: skip
    assert (file.records[0].date, file.records[0].editors[0].text) == ("2020-05-17", "Cy Roe")
    assert (second["authors"], second["volume"], second["pages"]) == (["王小明", "李华"], "7", "72-74")
    assert (second["keywords"], "secret" in repr(file)) == (["仓鸮", "计数"], False)


def test_toml_front_matter(tmp_path):
    text = """+++
title = "Counting Owls"
date = 2018-03-01T10:00:00Z
authors = ["[Ann Lee](https://example.org)", "Bo Dam"]
publication_types = ["2"]
publication = "In *Owl Letters*."
[extra]
url_custom = [{name = "Code", url = "https://example.org/code"}]
+++
My notes.
"""
    file = read_file(tmp_path, "a.md", text)
    assert papers(file) == [
        {
            "title": "Counting Owls", "authors": ["Ann Lee", "Bo Dam"], "venue": "Owl Letters", "year": 2018,
            "kind": "journal", "links": {"https://example.org/code": "code"},
        }
    ]  # fmt: skip
    assert file.records[0].date == "2018-03-01"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('+++\ntitle = "Owls"\nyear = \n+++\n', 3, "not valid TOML"),
        ("\n---\ntitle: Owls\nabstract: a: b\n---\n", 4, "not valid YAML"),
        ('+++\ntitle = "Owls"\nyear = 2020\ndraft = true\n+++\n', 1, "a draft"),
        ("---\ntitle: Publications\nview: 2\n---\n", 2, "no authors, abstract, venue or date"),
    ],
)
def test_front_matter_that_gives_no_paper(tmp_path, text, line, words):
    error = read_file(tmp_path, "a.md", text).error
    assert (error.line, words in error.message) == (line, True)


def test_zotero_rdf(tmp_path):
    file = read_file(tmp_path, "a.rdf", ZOTERO)
    owls, bats = papers(file)
    assert owls == {
        "title": "Counting Owls", "abstract": "We count.", "authors": ["Ann Lee", "Owl Watch"], "venue": "Owl Letters",
        "year": 2020, "kind": "journal", "keywords": ["owls", "barns"], "doi": "10.5555/o1", "volume": "4",
        "pages": "3-9", "links": {"https://doi.org/10.5555/o1": "paper"},
    }  # fmt: skip
    assert (bats["venue"], file.records[1].booktitle) == ("ICML", "International Conference on Machine Learning")
    assert (reasons(file.skipped)[0][:2], "secret" in repr(file)) == ((12, "note"), False)


def test_an_opendocument_spreadsheet(tmp_path):
    linked = '<text:a xlink:href="https://example.org/owls">Counting Owls</text:a>'
    file = read_file(tmp_path, "a.ods", opendocument(row("Title", "Authors") + row(linked, "Ann Lee")))
    assert papers(file) == [
        {"title": "Counting Owls", "authors": ["Ann Lee"], "links": {"https://example.org/owls": "paper"}}
    ]
    assert (file.format, file.records[0].origin.line) == ("ods", 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (opendocument(row("Title") + row("Owls", repeats=10**6, across=10**4)), "past the limit"),
        (opendocument("", kind="text"), "word processor"),
    ],
    ids=["endless", "text"],
)
def test_an_opendocument_file_that_is_refused(tmp_path, content, words):
    assert words in read_file(tmp_path, "a.ods", content).error.message


def test_an_old_excel_workbook(tmp_path):
    content = (Path(__file__).parent / "data" / "invented.xls").read_bytes()
    file = read_file(tmp_path, "a.xls", content)
    assert papers(file) == [{"title": "Counting Owls", "authors": ["Jörg Lee", "Bo Dam"], "year": 2020, "volume": "12"}]
    assert (file.records[0].origin.line, file.records[0].date) == (3, "2020-05-17")
    assert [problem.message for problem in file.problems] == ["sheet 'Drafts' was passed over: it is hidden"]
    assert "cannot be read as a workbook" in read_file(tmp_path, "a.xls", content[:2000]).error.message


@pytest.mark.parametrize(
    ("collection", "volume", "address"),
    [("2026.acl", "long", "2026.acl-long.3"), ("P18", "1", "P18-1003"), ("W18", "6", "W18-0603")],
)
def test_the_anthology_gives_an_address_by_ids_alone(tmp_path, collection, volume, address):
    text = f"""<collection id="{collection}"><volume id="{volume}"><meta><booktitle>Owl Meeting</booktitle>
<editor><first>Cy</first><last>Roe</last></editor><month>July</month><year>2026</year></meta><paper id="3">
<title>Owls</title><abstract>We parse owls.<par/>Then bats.</abstract><pdf hash="1"/></paper></volume></collection>"""
    [record] = read_file(tmp_path, "a.xml", text).records
    assert [link.url.removeprefix("https://aclanthology.org/") for link in record.links] == [
        f"{address}/",
        f"{address}.pdf",
    ]
    assert (record.abstract.plain, record.date, record.editors[0].text) == (
        "We parse owls.\n\nThen bats.",
        "2026-07",
        "Cy Roe",
    )


@pytest.mark.parametrize(
    "feed",
    [
        """<rss xmlns:dc="d"><channel><title>Updates</title><item><title>Owls</title>{link}
<description>arXiv:2601.01234v1 Announce Type: replace-cross
Abstract: We count.</description><category>cs.AI</category><pubDate>Mon, 05 Jan 2026 00:00:00 -0500</pubDate>
<dc:creator>Ann Lee, Bo Dam</dc:creator></item></channel></rss>""",
        """<rdf:RDF xmlns:rdf="r" xmlns:dc="d"><channel><title>Updates</title><dc:date>2026-01-05T20:30:00</dc:date>
</channel><item><title>Owls. (arXiv:2601.01234v2 [cs.AI] UPDATED)</title>{link}
<description>&lt;p&gt;We count.&lt;/p&gt;</description>
<dc:creator>&lt;a href="https://example.org/1"&gt;Ann Lee&lt;/a&gt;, Bo Dam</dc:creator></item></rdf:RDF>""",
    ],
    ids=["today", "before 2024"],
)
def test_arxiv_rss(tmp_path, feed):
    file = read_file(tmp_path, "a.rss", feed.format(link="<link>https://arxiv.org/abs/2601.01234</link>"))
    assert papers(file) == [
        {
            "title": "Owls", "abstract": "We count.", "authors": ["Ann Lee", "Bo Dam"], "venue": "arXiv", "year": 2026,
            "kind": "preprint", "keywords": ["cs.AI"], "arxiv": "2601.01234",
            "links": {"https://arxiv.org/abs/2601.01234": "paper"},
        }
    ]  # fmt: skip
    assert (file.records[0].date, file.records[0].categories) == ("2026-01-05", ())


@pytest.mark.parametrize(
    "reply",
    [
        DATACITE,
        {
            "data": {"type": "dois", "attributes": DATACITE},
            "included": [{"attributes": {"name": "A", "description": "B"}}],
        },
        {"data": [{"id": "10.5555/o1", "attributes": DATACITE}], "meta": {"states": [{"title": "Findable"}]}},
        DATACITE_XML,
    ],
    ids=["bare", "one", "list", "xml"],
)
def test_datacite(tmp_path, reply):
    file = read_file(tmp_path, "a.xml", reply) if isinstance(reply, str) else read_json(tmp_path, reply)
    assert papers(file) == [
        {
            "title": "Counting Owls", "abstract": "We count.", "authors": ["Ann Lee", "Owls, Bats and Us"],
            "year": 2020, "kind": "preprint", "keywords": ["owls"], "doi": "10.5555/o1",
            "links": {"https://doi.org/10.5555/o1": "paper"},
        }
    ]  # fmt: skip
    assert file.records[0].date == "2020-05-17"


def test_a_pubmed_chapter_keeps_its_authors_apart_from_the_editors(tmp_path):
    people = '<AuthorList Type="{}"><Author><LastName>{}</LastName></Author></AuthorList>'.format
    text = f"""<PubmedArticleSet><PubmedBookArticle><BookDocument><Book><BookTitle>Owl Reviews</BookTitle>
{people("editors", "Dam")}</Book><ArticleTitle>Owls</ArticleTitle>{people("authors", "Lee")}
</BookDocument></PubmedBookArticle></PubmedArticleSet>"""
    [record] = read_file(tmp_path, "a.xml", text).records
    assert [name.text for name in record.authors] == ["Lee"]
    assert (record.editors[0].text, record.kind, record.venue) == ("Dam", "chapter", "Owl Reviews")
