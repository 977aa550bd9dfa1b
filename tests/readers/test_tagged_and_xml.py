"""One invented paper, as each line-based and XML format writes it."""

import pytest

from generator.model.name import Name
from tests.readers.reading import papers, read_file, titles

EXPORTS = {
    "ris": """Provider: Owl Press

TY  - JOUR
AU  - Lee, Ann
AU  - van Dam, Bo
TI  - Owls at
   Night
T2  - Owl Letters
AB  - They hoot.
KW  - owls
flight
PY  - 2020///
VL  - 3
SP  - 1
EP  - 9
DO  - https://doi.org/10.1234/a
AD  - secret@example.org
N1  - secret
L1  - files/12/secret.pdf
ER  -
Record #2 of 2
""",
    "ris with older tags and no end": """TY - JOUR
T1 - Owls at Night
A1 - Lee,Ann
A1 - van Dam,Bo
A2 - Roe, Cy
JF - Owl Letters
JA - Owl Lett.
N2 - They hoot.
KW - owls; flight
Y1 - 2020/05/01
VL - 3
SP - 1-9
UR - http://dx.doi.org/10.1234/a""",
    "medline": """
PMID- 1
TI  - Owls at
      Night.
AB  - They hoot.
FAU - Lee, Ann
AU  - Lee A
AD  - secret@example.org
FAU - van Dam, Bo
AU  - van Dam B
JT  - Owl Letters
DP  - 2020 May
VI  - 3
PG  - 1-9
OT  - owls
OT  - flight
LID - S01 [pii]
LID - 10.1234/a [doi]
""",
    "wos": """FN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Lee, A
   van Dam, B
AF Lee, Ann
   van Dam, Bo
TI Owls at
   Night
SO Owl Letters
DE owls;
   flight
AB They hoot.
EM secret@example.org
PY 2020
VL 3
BP 1
EP 9
DI 10.1234/a
ER

EF""",
    "endnote": """%0 Journal Article
%T Owls at Night
%A Lee, Ann
%A van Dam, Bo
%J Owl Letters
%X They hoot.
%K owls
flight
%D 2020
%V 3
%P 1-9
%R 10.1234/a
%Z secret
""",
    "pubmed": """<?xml version="1.0"?><!DOCTYPE PubmedArticleSet PUBLIC "-//X//EN" "pubmed.dtd">
<PubmedArticleSet><PubmedArticle><MedlineCitation><Article>
<Journal><JournalIssue><Volume>3</Volume><PubDate><Year>2020</Year></PubDate></JournalIssue>
<Title>Owl Letters</Title></Journal>
<ArticleTitle>Owls at <i>Night</i>.</ArticleTitle><Pagination><MedlinePgn>1-9</MedlinePgn></Pagination>
<Abstract><AbstractText>They hoot.</AbstractText></Abstract>
<AuthorList><Author><LastName>Lee</LastName><ForeName>Ann</ForeName><Affiliation>secret</Affiliation></Author>
<Author><LastName>van Dam</LastName><ForeName>Bo</ForeName></Author></AuthorList></Article>
<KeywordList><Keyword>owls</Keyword><Keyword>flight</Keyword></KeywordList></MedlineCitation>
<PubmedData><ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.1234/secret</ArticleId></ArticleIdList>
</Reference></ReferenceList><ArticleIdList><ArticleId IdType="doi">10.1234/a</ArticleId></ArticleIdList></PubmedData>
</PubmedArticle></PubmedArticleSet>""",
    "endnote xml": """<xml><records><record><ref-type name="Journal Article">17</ref-type>
<contributors><authors><author><style>Lee, Ann</style></author><author>van Dam, Bo</author></authors></contributors>
<titles><title><style>Owls at Night</style></title><secondary-title>Owl Letters</secondary-title></titles>
<pages>1-9</pages><volume>3</volume><keywords><keyword>owls</keyword><keyword>flight</keyword></keywords>
<dates><year>2020</year></dates><abstract>They hoot.</abstract><notes>secret</notes>
<electronic-resource-num>10.1234/a</electronic-resource-num></record></records></xml>""",
    "plain xml": """<?xml version="1.0"?><list><title>Secret list</title><paper><title>Owls at Night</title>
<authors><author>Ann Lee</author><author>Bo van Dam</author></authors><journal>Owl Letters</journal><year>2020</year>
<abstract>They hoot.</abstract><keywords>owls, flight</keywords><volume>3</volume><pages>1-9</pages><doi>10.1234/a</doi>
</paper></list>""",
}


@pytest.mark.parametrize("export", EXPORTS)
def test_the_same_paper_from_each_format_told_by_content(tmp_path, export):
    file = read_file(tmp_path, "a.txt", EXPORTS[export].replace("\n", "\r\n"))
    [paper] = papers(file)
    assert {name: value for name, value in paper.items() if name not in ("kind", "links")} == {
        "title": "Owls at Night",
        "abstract": "They hoot.",
        "authors": ["Ann Lee", "Bo van Dam"],
        "venue": "Owl Letters",
        "year": 2020,
        "keywords": ["owls", "flight"],
        "volume": "3",
        "pages": "1-9",
        "doi": "10.1234/a",
    }
    assert "secret" not in repr(file).lower()
    assert (file.skipped, file.problems) == ([], [])


def test_ris_records_are_accounted_for_with_or_without_their_ends(tmp_path):
    file = read_file(
        tmp_path, "a.ris", "TY  - JOUR\nTI  - Owls\nTY  - JOUR\nPY  - 2020\nER  - \n\nTI  - Bats\nER  - \n"
    )
    assert [(record.title.plain, record.origin.line) for record in file.records] == [("Owls", 1), ("Bats", 7)]
    assert [problem.line for problem in file.skipped] == [3]


def test_arxiv_atom(tmp_path):
    text = """<feed xmlns="http://www.w3.org/2005/Atom" xmlns:arxiv="http://arxiv.org/schemas/atom"><title>Query</title>
<entry><id>http://arxiv.org/abs/2401.01234v2</id><title>Owls at
  Night</title><summary> They hoot &amp; fly. </summary><published>2024-01-02T00:00:00Z</published>
<author><name>Ann Lee</name></author><arxiv:doi>10.1234/a</arxiv:doi><category term="cs.LG"/>
<link href="http://arxiv.org/pdf/2401.01234v2" type="application/pdf"/></entry></feed>"""
    [record] = read_file(tmp_path, "a.xml", text).records
    assert (record.title.plain, record.abstract.plain, record.authors) == (
        "Owls at Night",
        "They hoot & fly.",
        (Name("Lee", "Ann"),),
    )
    assert (record.venue, record.year, record.arxiv, record.doi) == ("arXiv", 2024, "2401.01234", "10.1234/a")
    assert (record.origin.line, record.links[0].kind) == (2, "pdf")


def test_acl_anthology(tmp_path):
    text = r"""<collection id="2022.owl"><volume id="1"><meta><booktitle>Workshop on Owls</booktitle><year>2022</year>
<venue>owl</venue></meta><frontmatter/>
<paper id="1"><title><fixed-case>GPU</fixed-case> Owls in <tex-math>O(n)</tex-math></title>
<author><first>Ann</first><last>Lee</last><affiliation>Oslo</affiliation></author><url>2022.owl-1.1</url>
<pwccode url="https://github.com/a/b">a/b</pwccode><video href="2022.owl-1.1.mp4"/></paper></volume></collection>"""
    file = read_file(tmp_path, "a.xml", text)
    assert papers(file) == [
        {
            "title": "GPU Owls in $O(n)$",
            "authors": ["Ann Lee"],
            "venue": "OWL",
            "year": 2022,
            "kind": "conference",
            "links": {
                "https://aclanthology.org/2022.owl-1.1/": "paper",
                "https://aclanthology.org/2022.owl-1.1.pdf": "pdf",
                "https://github.com/a/b": "code",
                "https://aclanthology.org/2022.owl-1.1.mp4": "video",
            },
        }
    ]
    assert [(problem.line, problem.severity) for problem in file.skipped] == [(2, "note")]


def test_dblp_names_characters_without_its_dtd(tmp_path):
    text = """<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE dblp SYSTEM "dblp.dtd"><dblp>
<inproceedings key="k"><author>Jo M&uuml;ller 0001</author><title>Café Owls.</title><booktitle>NIPS</booktitle>
</inproceedings></dblp>"""
    file = read_file(tmp_path, "a.xml", text.encode("latin-1"))
    assert papers(file) == [{"title": "Café Owls", "authors": ["Jo Müller"], "venue": "NeurIPS", "kind": "conference"}]


def test_an_rss_feed(tmp_path):
    text = "<rss><channel><title>News</title><item><title>Owls</title></item></channel></rss>"
    assert titles(read_file(tmp_path, "a.xml", text)) == ["Owls"]


@pytest.mark.parametrize("value", ['"expanded"', 'SYSTEM "secret.txt"'])
def test_entities_are_never_expanded(tmp_path, value):
    (tmp_path / "secret.txt").write_text("expanded")
    file = read_file(
        tmp_path, "a.xml", f"<!DOCTYPE feed [\n<!ENTITY e {value}>]><feed><entry><title>&e;</title></entry></feed>"
    )
    assert (file.error.line, "entities" in file.error.message, file.records) == (2, True, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<feed>\n<entry></feed>", "mismatched"),
        ("<feed>\n<entry>", "cut off"),
        ("<!DOCTYPE html><p>Log in", "web page"),
    ],
)
def test_broken_xml_is_refused(tmp_path, text, words):
    assert words in read_file(tmp_path, "a.xml", text).error.message
