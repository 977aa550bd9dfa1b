"""XML of no known kind, whose records have children named as a table's columns would be."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.xml_elements import entry_at, line_of, text_in
from generator.readers.headings import plan_for


def read_plain_records(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    inner = [child for child in root if any(grandchild.tag == "title" for grandchild in child.iterfind("*"))]
    fields = plain_fields(root, document)
    is_wrapper = bool(inner) and not fields.keys() & {"authors", "abstract"}
    if fields.keys() & {"title", "abstract"} and not is_wrapper:
        yield entry_at(root, **fields)
        return
    for child in root:
        if inner and child.tag == inner[0].tag and not {"title", "abstract"} & plain_fields(child, document).keys():
            yield Skipped(line_of(child), "no title or abstract")
        else:
            yield from read_plain_records(child, document)


def plain_fields(element: Element, document: Document) -> Fields:
    tags = list(dict.fromkeys(child.tag for child in element))
    plan = plan_for(tags, document.columns)
    if not plan.fields & {"title", "abstract"}:
        return {}
    wanted = {tags[position]: field for position, _, field in plan.watched}
    wanted |= {tags[position]: field for position, field in plan.steps}
    return plan.pick(
        [_values((c for c in element if c.tag == tag), wanted[tag]) if tag in wanted else "" for tag in tags]
    )


def _values(elements: Iterable[Element], field: str) -> str | list[str]:
    is_list = field in ("authors", "editors", "keywords", "categories")
    texts = [text_in(item) for element in elements for item in (element if is_list and len(element) else [element])]
    return texts if len(texts) > 1 else "".join(texts)
