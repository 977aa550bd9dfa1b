"""The tables that the browser's scripts share with Python, so that each is written once."""

from generator.exports import bibtex, citation, csv
from generator.model.addresses import NESTING
from generator.model.link import LABELLED_KINDS
from generator.pages.parts import field_values, rows
from generator.search import tokens
from generator.text.bibtex import ACCENT_COMMANDS, LETTER_COMMANDS, SPELLINGS
from generator.text.folding import FOLDED_LETTERS
from generator.text.marks import STYLES
from generator.text.months import MONTH_ABBREVIATIONS

# The scripts read this as PROVIDED.tables, which scripts/provided.d.ts describes.
SCRIPT_TABLES = {
    "words": {
        "foldedLetters": FOLDED_LETTERS,
        "greekLetters": tokens.GREEK_LETTERS,
        "unspaced": tokens.UNSPACED,
        "nameSuffixes": tokens.NAME_SUFFIXES,
        # A replacement names a group as \1 in Python, and as $1 in JavaScript.
        "spellingRules": [(pattern, new.replace("\\", "$")) for pattern, new in tokens.SPELLING_RULES],
    },
    "rows": {
        "authorsShown": rows.AUTHORS_SHOWN,
        "tagsShown": rows.TAGS_SHOWN,
        "linksShown": field_values.LINKS_IN_A_ROW,
        "linkOrder": field_values.LINK_ORDER,
        "paperSites": field_values.PAPER_SITES,
        "notableStatuses": rows.NOTABLE_STATUS,
        "placedFields": rows.PLACED,
        "nesting": NESTING,
    },
    "citations": {
        "workTypes": {
            kind: {"outlet": work.outlet, "bibtex": work.bibtex, "ris": work.ris}
            for kind, work in citation.WORK_TYPES.items()
        },
        "outlets": list(citation.OUTLETS.items()),  # As pairs, since their order matters and keys get sorted.
        "details": list(citation.DETAILS.items()),
        "thesisTypes": citation.THESIS_TYPES,
        "linkFields": citation.LINK_FIELDS,
        "derivedTitle": citation.DERIVED_TITLE,
        "noAuthors": citation.NO_AUTHORS,
    },
    "bibtex": {
        "months": MONTH_ABBREVIATIONS,
        "notExtra": sorted(bibtex.STANDARD_FIELDS | citation.NEVER_CITED),
        "renamedFields": bibtex.RENAMED_FIELDS,
        "labelledKinds": LABELLED_KINDS,
    },
    "tex": {
        # The others are our marks for styles and links, which the browser has as HTML tags.
        "spellings": {character: tex for character, tex in SPELLINGS.items() if character.isprintable()},
        "styleCommands": {style.tag: style.command for style in STYLES},
        "accentCommands": ACCENT_COMMANDS,
        "letterCommands": LETTER_COMMANDS,
    },
    "csv": {
        "firstColumns": csv.FIRST_COLUMNS,
        "lastColumns": csv.LAST_COLUMNS,
        "reservedHeadings": csv.RESERVED_HEADINGS,
    },
}
