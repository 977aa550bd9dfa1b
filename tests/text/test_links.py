import pytest

from generator.model.identifiers import find_arxiv, find_doi, find_openreview
from generator.model.link import Link, links_in, make_link, unique_links
from generator.text import RichText

REPOSITORY = "https://github.com/invented/owl_net"


def links(typed):
    return [link[:2] for link in links_in(RichText.parse(typed))]


@pytest.mark.parametrize(
    "typed",
    [
        f"Code: {REPOSITORY}.",
        f'({REPOSITORY})."',
        f"**{REPOSITORY}**, _{REPOSITORY}_ and <{REPOSITORY}.git>",
        f"[here]({REPOSITORY})",
        f"`{REPOSITORY}`",
        f'<a href="{REPOSITORY}">here</a>',
        rf"\footnote{{\url{{{REPOSITORY}}}}}",
        r"\href{https://github.com/invented/owl\_net}{here}",
        "at github.com/invented/owl_net; see also",
        "at https: //github.com/invented/owl_net",
        "at https://github.com/invented/ owl_net.",
        f"{REPOSITORY}.Warning: owls ahead.",
        f"{REPOSITORY}.We thank the owls.",
        f"代码见{REPOSITORY}。谢谢",
    ],
)
def test_one_link_without_what_surrounds_it(typed):
    assert links(typed) == [(REPOSITORY, "code")]


@pytest.mark.parametrize(
    ("typed", "url", "kind"),
    [
        ("Data (https://example.org/d_(v2)).", "https://example.org/d_(v2)", "data"),
        ("Code is at https://example.org/~ann/a--b.", "https://example.org/~ann/a--b", "code"),
        ("Code is good. See https://example.org/?a=1&b=2", "https://example.org/?a=1&b=2", "other"),
        ("See https://github.com/invented/Owl.Net.", "https://github.com/invented/Owl.Net", "code"),
        ("Results: invented.github.io.", "https://invented.github.io", "project"),
        ("The corpus is available at example.org.", "https://example.org", "data"),
        ("[video](www.example.org/v)", "https://www.example.org/v", "video"),
        ("https://huggingface.co/datasets/a/b", "https://huggingface.co/datasets/a/b", "data"),
        ("https://example.org/owls.pdf", "https://example.org/owls.pdf", "pdf"),
        ("See arXiv:2301.01234v2.", "https://arxiv.org/abs/2301.01234", "paper"),
        ("(doi:10.1234/owl.5).", "https://doi.org/10.1234/owl.5", "paper"),
    ],
)
def test_kinds(typed, url, kind):
    assert links(typed) == [(url, kind)]


@pytest.mark.parametrize(
    "typed",
    [
        "Reviews from Amazon.com, in Node.js/React, model.py and ASP.NET/C#.",
        "Write to ann@example.org.",
        "Scores of 10.1234/11.5 and 2301.01234.",
        r"[a](javascript:owl()) \url{ftp://example.org/a} [b](../page.html)",
    ],
)
def test_not_links(typed):
    assert links(typed) == []


@pytest.mark.parametrize(
    ("given", "hint", "link"),
    [
        (" example.org/a b ", None, ("https://example.org/a%20b", "other")),
        ("https://example.org/a", "paper", ("https://example.org/a", "paper")),
        ("https://example.org/a.pdf", "paper", ("https://example.org/a.pdf", "pdf")),
        (REPOSITORY, "project", (REPOSITORY, "code")),
        (REPOSITORY, "data", (REPOSITORY, "data")),
        ("10.1234/Owl", None, ("https://doi.org/10.1234/owl", "paper")),
        *[(bad, "pdf", None) for bad in ("", "javascript:owl()", "/pdf/a.pdf", "a.pdf", "file:///a", "https://")],
    ],
)
def test_make_link(given, hint, link):
    assert make_link(given, hint) == (link and Link(*link))


def test_one_link_for_each_place():
    first, second = Link("http://www.example.org/a/", "other"), Link("https://example.org/a", "data")
    versions = [make_link(f"https://arxiv.org/abs/2301.01234{version}") for version in ("", "v2")]
    assert unique_links([first, second, *versions]) == (Link(first.url, "data"), versions[0])


@pytest.mark.parametrize(
    ("find", "text", "found"),
    [
        (find_doi, "https://doi.org/10.1234%2FOwl(1)2?x=1", "10.1234/owl(1)2"),
        (find_doi, r"(DOI: 10.1234/a\_b).", "10.1234/a_b"),
        (find_doi, "10.5 owls", None),
        (find_arxiv, "2301.01234v3", "2301.01234"),
        (find_arxiv, "https://arxiv.org/pdf/hep-th/9901001v1.pdf", "hep-th/9901001"),
        (find_arxiv, "10.48550/arXiv.2301.01234", "2301.01234"),
        (find_arxiv, "arXiv preprint arXiv:2301.01234", "2301.01234"),
        (find_arxiv, "https://example.org/2301.01234", None),
        (find_openreview, "https://openreview.net/forum?noteId=x&id=a-B_1", "a-B_1"),
        (find_openreview, "https://openreview.net/group?id=Owls", None),
    ],
)
def test_ids(find, text, found):
    assert find(text) == found
