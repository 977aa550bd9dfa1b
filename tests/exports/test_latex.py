"""Exported BibTeX compiles with the real programs."""

import json
import subprocess

import pytest

from generator.text import RichText
from generator.text.bibtex import for_latex, with_symbols_restored
from tests.exports.papers import LAB, catalog_of, text_of

REPAIRS = {
    r"$\mathcalO(\sqrtT)$": r"$\mathcal{O}(\sqrt{T})$",
    r"$\widetilde\mathcalO(\eps)$": r"$\widetilde{\mathcal{O}}(\epsilon)$",
    r"$x^\max \in \R^d$": r"$x^{\max} \in \mathbb{R}^d$",
    r"$\norm{\abs x}_\poly \lt \nicefrac{1}{2}$": r"$\lVert \lvert x\rvert\rVert_{\operatorname{poly}} < {1}/{2}$",
    r"$\tilde Θ(n) \textcolor{blue}{+ 1}$": r"$\tilde \Theta (n) {+ 1}$",
    r"$\owlmacro{x}$": r"\texttt{\textbackslash{}owlmacro\textbraceleft{}x\textbraceright{}}",
    "β₁ ≤ 2": r"\ensuremath{\beta}{}\ensuremath{_1}{} \ensuremath{\leq}{} 2",
    r"$x^\alpha + \mbox{cost}$": r"$x^\alpha + \mbox{cost}$",
}
GREEK = "".join(filter(str.isalpha, map(chr, range(0x0386, 0x03CF)))) + "ϖϱϰϝἀἉᾧῥᾱῐὲ"
DOCUMENT = r"""\documentclass{article}
\usepackage{amsmath,amssymb,hyperref}
\begin{document}\nocite{*}\bibliographystyle{abbrv}\bibliography{papers}\end{document}
"""


@pytest.mark.parametrize("typed", REPAIRS)
def test_repairs(typed):
    assert for_latex(RichText.parse(typed).source, is_title=True) == REPAIRS[typed]


def test_every_greek_letter_is_spelt_and_reads_back():
    tex = for_latex(GREEK, is_title=True)
    assert tex.isascii() and with_symbols_restored(tex) == GREEK


def test_an_export_compiles(tool, tmp_path):
    titles = [
        *REPAIRS,
        *(f"Owl {GREEK[start : start + 10]}" for start in range(0, len(GREEK), 10)),
        r"100% of R&D_1 {braces}, an open { and #tags ~ ^ \ for $5",
        "[Owls](https://example.org/a%20b#c)",
    ]
    authors = ["Éva Öwl", "Bo van Dam Jr.", "Owls & Bats Consortium"]
    records = [
        {"title": f"{title} {number}", "authors": authors, "venue": "Owl_Days #1", "year": 2024}
        for number, title in enumerate(titles)
    ]
    (tmp_path / "sources").mkdir()
    (tmp_path / "sources/a.json").write_text(json.dumps(records))
    (tmp_path / "sources/lab.bib").write_text(LAB, "utf-8")
    catalog = catalog_of(tmp_path / "sources", tmp_path, citation_keys="source")
    (tmp_path / "papers.bib").write_text(text_of(catalog, "bibtex"), "utf-8")
    (tmp_path / "paper.tex").write_text(DOCUMENT)

    latex = [tool("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "paper"]
    for command in (latex, [tool("bibtex"), "paper"], latex):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=False)
        assert done.returncode == 0, done.stdout[-2000:]
    references = " ".join((tmp_path / "paper.bbl").read_text("utf-8").split())
    assert references.count(r"\bibitem") == len(titles) + LAB.count("@")
    assert "L.~Van~Owlen, B.~van Dam, Jr., et~al." in references
    assert "Master's thesis, University of Owls, 2020" in references
