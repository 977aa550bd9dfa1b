"""References in a CSL style, as a document to take away or as HTML for the site. Pandoc formats them."""

import re
from collections.abc import Callable, Container, Sequence
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from generator.exports import citation, csl, pandoc
from generator.exports.csl_style import CslStyle, project_style
from generator.exports.pandoc import Node, attributes, node
from generator.model.collection import Catalog
from generator.model.name import Name
from generator.model.paper import Paper
from generator.model.problem import InputError
from generator.model.project import Project
from generator.runtime import Workers, digest
from generator.runtime.files import stamp
from generator.text import RichText, marks
from generator.text.bibtex import for_latex
from generator.text.maths import spelt_out

# It follows a member's family name through Pandoc, so that no namesake is set in bold. Sorting ignores it.
_MEMBER = "\u2063"
_WORD_STYLE = re.compile(rb'(?s)(w:styleId="Bibliography"(?:(?!</w:style>).)*?)<w:pPr ?/>')
_BATCH = 500  # Pandoc's start, with a large style, takes as long as a hundred references.


def _formula_spelt_out(leaf: Node) -> list[Node]:
    return [node("Str", spelt_out(leaf["c"][1], with_subscripts=True)) if leaf["t"] == "Math" else leaf]


def _as_latex(leaf: Node) -> list[Node]:
    """Our own TeX has the commands that pdfLaTeX needs for symbols, and sets an unknown formula as code."""
    marked = marks.formula(leaf["c"][1]) if leaf["t"] == "Math" else leaf["c"]
    return [node("RawInline", ["latex", for_latex(marked, is_title=True)])]


class OutputForm(NamedTuple):
    options: tuple[str, ...]  # Pandoc's.
    leaf: Callable[[Node], list[Node]] = _formula_spelt_out


# By the suffix of the file.
FORMS = {
    ".txt": OutputForm(("--to=plain",)),
    ".html": OutputForm(("--to=html", "--ascii")),  # A fragment cannot name its encoding.
    ".md": OutputForm(("--to=markdown_strict",)),
    ".tex": OutputForm(("--to=latex",), _as_latex),
    ".docx": OutputForm(("--to=docx",), lambda leaf: [leaf]),
}


def document(groups: dict[str, list[Paper]], style: CslStyle, members: Container[str], suffix: str) -> bytes:
    """The references under their headings. A heading may be empty. Numbers run on from one group to the next."""
    papers = [paper for group in groups.values() for paper in group]
    headings = [heading for heading, group in groups.items() for _ in group]
    label = ""
    if len(groups) > 1:  # Pandoc's own numbers would follow the order of the whole list.
        label, style = style.label, style.without_numbers()
    entries: dict[str, list[list[Node]]] = {heading: [] for heading in groups}
    for position, entry in _entries(papers, style, members):
        entries[headings[position]].append(entry)

    form = FORMS[suffix]
    blocks = []
    count = 0
    for heading, group in entries.items():
        if heading:
            title = pandoc.with_leaves([node("Str", heading)], form.leaf)
            blocks.append(node("Header", [2, attributes("unnumbered", "unlisted"), title]))
        for entry in group:
            count += 1
            number = [node("Str", label.replace("{}", str(count)))] if label else []
            blocks.append(node("Para", pandoc.with_leaves([*number, *entry], form.leaf)))
    if suffix == ".docx":
        blocks = [_in_word_style(block) for block in blocks]
    content = pandoc.written(blocks, *form.options)
    if suffix == ".md":
        return content.replace(b"{", b"&#123;")  # Some dialects read attributes or templates from braces.
    if suffix == ".docx" and style.hangs:
        return _with_hanging_indent(content)
    return content


def _with_hanging_indent(word_file: bytes) -> bytes:
    """Indent Word's style for references by half an inch, which Pandoc has no option for."""
    changed = BytesIO()
    with ZipFile(BytesIO(word_file)) as old, ZipFile(changed, "w") as new:
        for member in old.infolist():
            content = old.read(member)
            if member.filename == "word/styles.xml":
                content = _WORD_STYLE.sub(rb'\1<w:pPr><w:ind w:left="720" w:hanging="720"/></w:pPr>', content)
            new.writestr(member, content)
    return changed.getvalue()


def _in_word_style(block: Node) -> Node:
    """Give an entry Word's style for references, so that the reader can restyle them all at once."""
    if block["t"] != "Para":
        return block
    return node("Div", [attributes(**{"custom-style": "Bibliography"}), [block]])


def add_references(catalog: Catalog, project: Project, workers: Workers) -> None:
    """Give each paper its reference in the project's style. Each stands alone, so an edit redoes only its own."""
    if not project.options.citation_style:
        if project.options.reference_list:
            line = project.line_of("reference_list")
            raise InputError(project.config_name, line, "'reference_list' needs the option 'citation_style'")
        return
    style = project_style(project).for_lone_entries()
    papers, members = catalog.papers, frozenset(catalog.team.by_spelling)
    settings = digest(style.xml, stamp(pandoc.program()))
    keys = [digest(settings, repr(_item(paper, members)), citation.remarks(paper)) for paper in papers]

    def make(missing: list[int]) -> list[str]:
        batches = [missing[start : start + _BATCH] for start in range(0, len(missing), _BATCH)]
        job = partial(_as_html, style, members)
        return workers.map_batches("Formatting references", job, batches, len(missing), papers.__getitem__)

    for paper, html in zip(papers, workers.cache.results("References", keys, make), strict=True):
        paper.formatted_reference = html


def _as_html(style: CslStyle, members: Container[str], papers: list[Paper]) -> list[str]:
    entries = dict(_entries(papers, style, members))
    blocks = []
    for position in range(len(papers)):
        blocks += [node("Plain", pandoc.with_leaves(entries[position], _formula_spelt_out)), node("HorizontalRule")]
    html = pandoc.written(blocks, "--to=html").decode()
    return [entry.strip() for entry in re.split("<hr ?/?>", html)[:-1]]


def _entries(papers: Sequence[Paper], style: CslStyle, members: Container[str]) -> list[tuple[int, list[Node]]]:
    """Each paper's position and entry, in the style's order."""
    entries = pandoc.formatted([_item(paper, members) for paper in papers], style) if papers else []
    if len(entries) != len(papers):
        raise InputError(style.name, None, f"this style gives {len(entries):,} references for {len(papers):,} papers")
    finished = []
    for position, entry in entries:
        paper = papers[position]
        names = [name for name in (*paper.authors, *paper.editors) if name.text in members]
        entry = _with_remarks(entry, paper)
        if paper.authors and paper.et_al_after:
            entry = pandoc.with_leaves(entry, partial(_with_et_al, paper.authors[-1]))
        if names:
            entry = pandoc.with_leaves(entry, partial(_with_bold_names, _spellings(names)))
        finished.append((position, entry))
    return finished


def _item(paper: Paper, members: Container[str]) -> dict[str, object]:
    item = csl.cited_variables(paper) | {"title": paper.title}
    if "container-title" in item:  # As rich text, it is set word by word, as a title is.
        item["container-title"] = RichText.literal(str(item["container-title"]))
    for role, names in (("author", citation.cited_authors(paper)), ("editor", paper.editors)):
        people = [_person(name, name.text in members) for name in names]
        if role == "author" and people and paper.et_al_after == len(people):
            people.append({"literal": "others"})  # Pandoc sets this as "et al."
        if people:
            item[role] = people
    return item


def _person(name: Name, is_member: bool) -> dict[str, Any]:
    parts: dict[str, Any] = csl.name_variables(name)
    if is_member:
        parts["family" if name.given else "literal"] += _MEMBER
    return parts


def _with_et_al(last: Name, leaf: Node) -> list[Node]:
    """Mend a byline in a style that skips to the last author, as APA does. Pandoc 2 joins "others" on as that one."""
    if leaf["t"] != "Str":
        return [leaf]
    joined_on = rf"([.{_MEMBER}]|{_literally(last.family)})others\b\.?"
    return [node("Str", re.sub(joined_on, r"\1, et al.", leaf["c"], count=1))]


def _with_remarks(entry: list[Node], paper: Paper) -> list[Node]:
    """End an entry with what its reader must know and the style has left out, as most leave out any note."""
    leaves: list[Node] = []

    def collected(leaf: Node) -> list[Node]:
        leaves.append(leaf)
        return [leaf]

    pandoc.with_leaves(entry, collected)
    text = "".join(leaf["c"] for leaf in leaves if leaf["t"] == "Str").lower()
    state = paper.publication_state or ""
    has_state = text.count(state) > paper.title.plain.lower().count(state)
    remarks = citation.remarks(paper, with_state=not has_state)
    shown = [remark.rstrip(".") for remark in remarks if remark not in (citation.NO_AUTHORS, "Corrected")]
    return [*entry, node("Str", f" [{'. '.join(shown)}]")] if shown else entry


def _spellings(names: list[Name]) -> re.Pattern[str]:
    """Matches these marked names however a style writes them: "A. van Lee", "van Lee AB" or "Lee, Ann B. van"."""
    forms = []
    for name in names:
        if not name.given:
            forms.append(_literally(name.text) + _MEMBER)
            continue
        words = re.findall(r"[^\s.‐-]+", name.given)
        given = r"\.?\s?[‐-]?".join(f"(?:{_literally(word)}|{_literally(word[0])})" for word in words)
        particle = _literally(name.particle)
        family = rf"(?:{particle}\s?)?" * bool(particle) + _literally(name.family) + _MEMBER
        initial_stop = r"(?:(?<!\w\w)\.)?"  # The stop after a whole name ends the list of authors.
        after = rf",?\s?{given}\b{initial_stop}" + rf"(?:\s{particle}\b)?" * bool(particle)
        forms.append(rf"\b{given}\.?\s?{family}|{family}(?:{after})?")
    return re.compile(f"({'|'.join(forms)})", re.IGNORECASE)


def _literally(text: str) -> str:
    """A pattern for this text, whose apostrophes Pandoc may have curled."""
    return re.sub("['’]", "['’]", re.escape(text))


def _with_bold_names(spellings: re.Pattern[str], leaf: Node) -> list[Node]:
    if leaf["t"] != "Str":
        return [leaf]
    nodes = []
    for number, piece in enumerate(spellings.split(leaf["c"])):
        text = node("Str", piece.replace(_MEMBER, ""))
        if number % 2:
            nodes.append(node("Strong", [text]))
        elif text["c"]:
            nodes.append(text)
    return nodes
