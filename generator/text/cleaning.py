"""Repairs to typed text: unwanted characters, white space, and line breaks that were lost or left as escapes."""

import re
import unicodedata

from generator.text import marks
from generator.text.marks import PARAGRAPH, holds_any

_INVISIBLE = "\xad\u200b\u2060\ufeff\ufffe\uffff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_LIGATURES = "ﬀﬁﬂﬃﬄ"
_ASCII_SPACES = "\n\t\v\f\r\x1c\x1d\x1e\x1f"  # With the next, all that `split` cuts at but the space itself.
_OTHER_SPACES = "\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_REPLACEMENTS = {
    **{chr(code): "" for code in (*range(32), 127) if chr(code) != "\n"},
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys("\t\r\v\f", " "),
    # Windows-1252 that was once read as Latin-1.
    **{chr(code): bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)},
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in _LIGATURES},
    "\x85": " ",
    "\u2029": PARAGRAPH,
}
_UNWANTED = re.compile(f"[{''.join(_REPLACEMENTS)}\ud800-\udfff]")
# What remains of \textbf or \footnote after a program has read its backslash as an escape.
_EATEN_BACKSLASH = re.compile(r"\t(?=ext(?:bf|it|tt|sc)?\{|imes\b|ilde\{)|\f(?=ootnote\{|rac\{)|\x08(?=egin\{|f )")
_ESCAPE_LETTERS = {"\t": r"\t", "\f": r"\f", "\b": r"\b"}
_PDF_HYPHEN = re.compile(r"\(cid:173\)\s*")
_BROKEN_URL = re.compile(
    r"https?(?::\s{1,4}//\s?|://\s{1,4})(?=[\w-]++\.\w)|https?://github\.\s{1,4}com/"
    r"|https?://github\.com/(?:[\w-]+/)?\s{1,4}(?=[a-z0-9]*+[A-Z/_-][\w/-]*+[.\"]*+\s*+$)"
)
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n\s*+")

# The first words of most sentences in an abstract. With the adverbs, they settle a case without more evidence.
SENTENCE_OPENERS = frozenset(
    ("A", "According", "Across", "After", "All", "Also", "Although", "Among", "An", "And", "As", "At", "Based",
     "Because", "Besides", "Beyond", "Both", "Building", "But", "By", "Code", "Compared", "Despite", "Due", "During",
     "Each", "Even", "Existing", "Experimental", "Experiments", "Extensive", "First", "For", "From", "Further",
     "Furthermore", "Given", "Hence", "Here", "How", "However", "If", "In", "Indeed", "Inspired", "Instead", "It",
     "Its", "Many", "Meanwhile", "More", "Moreover", "Most", "Motivated", "Nevertheless", "Next", "Nonetheless", "On",
     "One", "Our", "Overall", "Previous", "Prior", "Recent", "Results", "Second", "Several", "Since", "Some", "Still",
     "Such", "That", "The", "Their", "Then", "There", "Therefore", "These", "They", "Third", "This", "Those", "Though",
     "Through", "Thus", "To", "Under", "Unlike", "Using", "We", "What", "When", "Whereas", "While", "With", "Within",
     "Without", "Yet")
)  # fmt: skip
# What stands before the dot in a name from a program, as in torch.Tensor, or from arXiv, as in math.OC.
_NAMESPACES = frozenset(
    ("astropy", "collections", "datasets", "diffusers", "flax", "gym", "gymnasium", "java", "jax", "keras", "math",
     "matplotlib", "networkx", "numpy", "optim", "pandas", "pathlib", "physics", "pytorch", "scipy", "sklearn",
     "tensorflow", "threading", "tokenizers", "torch", "transformers", "typing")
)  # fmt: skip
_ORDINARY_NAMESPACES = ("datasets", "transformers", "physics")  # These end sentences too.
_OTHER_OPENERS = re.compile("[A-Z][a-z]{3,}ly|(?:Apply|Leverag|Consider|Depend|Follow)ing")
_DOTTED_NAME = re.compile(r"[A-Za-z]\.[A-Za-z]|_|^[A-Z]?$|\.$")  # As in torch.nn.Module, U.S.A and J.Roe.
_LONE_WORD = re.compile(r"(?<![\w.])\w++(?!\.\w)")
_ENGLISH_ENDING = re.compile(r"[a-z]{2}(?:[^s]s|ss|ed|ing|ion|ity|[cs]e|ly|al|[ae]nt|cy|ry|ure|ive|[ai]ble|ork|em|ce)$")
_ENDINGS_OF_NAMES = re.compile(r"(?i:net|ai|js|io|org|com|py|jl)|[A-Z]{1,2}")
_QUICK_SIGN = re.compile(r"[.?!][\x01\x03]?[A-Z]")
_NOT_PROSE = re.compile("([\x12\x13][^\x14]*\x14|\x15[^\x17]*\x17|\x05[^\x06]*\x06)")
_SEAM = re.compile(r"[.?!](?=[\x01\x03]?([A-Z][A-Za-z0-9]*+)(?:-\w++)*+[\x02\x04]?[,:]?\s)")
_CLOSERS = tuple(")]%”’\"'\x02\x04")

_ESCAPE = re.compile(
    r"\$[^$]{1,2000}\$|\\\(.{1,2000}?\\\)|`[^`]{1,200}`|(?P<run>(?:(?:\\r)?\\{1,2}n)+)(?P<word>[A-Za-z]*)"
)
_COMMANDS_WITH_N = re.compile(
    r"u|e|i|abla|atural|eg|eq|earrow|warrow|exists|mid|parallel|[lg](?:eq|ess|tr)|sim|cong|(?:subset|supset|prec|succ)(?:eq)?"
    r"|(?:[lL]eft|[rR]ight)arrow|ot|otin|otag|ew(?:line|page|command)|o(?:indent|number|cite|break|limits|rm\w*)|icefrac|um"
    r"|ame\w*"
)


def cleaned(typed: str) -> str:
    """Typed text without control characters, lone surrogates or the commonest damage from copying out of a PDF."""
    if _may_hold_unwanted(typed):
        typed = _EATEN_BACKSLASH.sub(lambda control: _ESCAPE_LETTERS[control[0]], typed)
        typed = _replaced(typed)
    if ":" in typed and "(cid:" in typed:
        typed = _PDF_HYPHEN.sub("", typed)
    if "/" in typed and "http" in typed:
        typed = _BROKEN_URL.sub(lambda url: "".join(url[0].split()), typed)
    return tidied(typed)


def printable(text: str) -> str:
    return _replaced(text) if _may_hold_unwanted(text) else text


def _may_hold_unwanted(text: str) -> bool:
    return not text.replace("\n", " ").isprintable() or (not text.isascii() and holds_any(text, _LIGATURES))


def _replaced(text: str) -> str:
    return _UNWANTED.sub(lambda unwanted: _REPLACEMENTS.get(unwanted[0], "\ufffd"), text)


def tidied(text: str) -> str:
    """Composed accents, single spaces, and one blank line between paragraphs."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    if "\n" not in text:
        return _single_spaced(text)
    paragraphs = _BLANK_LINE.split(text.strip())
    return PARAGRAPH.join([_single_spaced(paragraph.replace("\n", " ")) for paragraph in paragraphs])


def _single_spaced(text: str) -> str:
    # Cutting a text into words is slow, so first see whether that is needed.
    if "  " in text or holds_any(text, _ASCII_SPACES) or (not text.isascii() and holds_any(text, _OTHER_SPACES)):
        return " ".join(text.split())
    return text.strip()


def with_real_line_breaks(typed: str) -> str:
    r"""Turn each \n in text that is not yet parsed into a line break, unless it is TeX or is talked about."""
    if "\\n" not in typed:
        return typed
    return _ESCAPE.sub(_line_breaks, typed)


def _line_breaks(found: re.Match[str]) -> str:
    if not found["run"]:  # A formula or a piece of code.
        return found[0]
    count, word = found["run"].count("n"), found["word"]
    before = found.string[max(0, found.start() - 2) : found.start()].rjust(2)
    after = found.string[found.end() : found.end() + 2]
    is_command = word and (_COMMANDS_WITH_N.fullmatch(word) or after.startswith("{"))
    is_quoted = not word and before[1] in "\"'“‘(" and after[:1] in "\"'”’)"
    is_in_sentence = before[1] == " " and before[0] not in ".?!:" and (word or after.strip()[:1]).islower()
    if is_quoted or (count == 1 and (is_command or is_in_sentence)):
        return found[0]
    return "\n" * count + word


def with_sentences_apart(marked: str) -> str:
    """Turn "time.A major" into "time. A major". Formulae, links and code are left alone."""
    if not _QUICK_SIGN.search(marked):
        return marked
    pieces = _NOT_PROSE.split(marked)
    words = set(_LONE_WORD.findall(marks.unstyled(" ".join(pieces[::2]))))

    def spaced(seam: re.Match[str]) -> str:
        return f"{seam[0]} " if _ends_a_sentence(seam, words) else seam[0]

    for index in range(0, len(pieces), 2):
        # A formula or a link before the full stop ends a sentence as a bracket does, so one stands in for it.
        stand_in = ")" if index else " "
        pieces[index] = _SEAM.sub(spaced, stand_in + pieces[index])[1:]
    return "".join(pieces)


def _ends_a_sentence(seam: re.Match[str], words: set[str]) -> bool:
    """Whether a stop with no space after it ends a sentence. `words` stand by themselves somewhere in the text."""
    before = seam.string[max(0, seam.start() - 60) : seam.start()].rpartition(" ")[2]
    last = re.split(r"[-–/(]", before)[-1]
    first = seam[1]
    if before and not before.endswith(_CLOSERS) and _DOTTED_NAME.search(before):
        return False
    if first in SENTENCE_OPENERS or _OTHER_OPENERS.fullmatch(first):
        is_code = last in _NAMESPACES and last not in _ORDINARY_NAMESPACES
        is_label = first == "A" and len(last) < 3
        return not is_code and not is_label
    if last in _NAMESPACES or _ENDINGS_OF_NAMES.fullmatch(first):
        return False
    if seam[0] != "." or before.endswith(_CLOSERS) or first == last:
        return bool(before)
    is_named_elsewhere = first in words or (first.lower() in words and last in words)
    looks_english = last.islower() and bool(_ENGLISH_ENDING.search(last))
    return len(last) > 2 and (is_named_elsewhere or looks_english)
