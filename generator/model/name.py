"""A person's or an organisation's name, in the parts that citations need."""

import re
from typing import Literal, NamedTuple

Script = Literal["", "cjk"]  # "cjk" names are written family name first, with no space.

_SUFFIX = re.compile(r"(Jr|Sr)\.?|II|III|IV")
_GROUP = re.compile(
    r"[,;&]|\b(?:and|Team|Group|Consortium|Collaboration|Committee|Institute|University|Laboratory|Organi[sz]ation"
    r"|Association|Society|Foundation|Project|Inc|Ltd)\b"
)


class Name(NamedTuple):
    family: str  # Also the whole of an organisation's name, or of a name that has one part.
    given: str = ""
    particle: str = ""  # "van", "de la"
    suffix: str = ""  # "Jr.", "III"
    marks: str = ""  # Such as * for equal contribution. Shown beside the name, and never exported.
    script: Script = ""
    is_group: bool = False

    @property
    def text(self) -> str:
        """As pages show it and exports give it."""
        return self.family + self.given if self.script == "cjk" else self.western

    @property
    def western(self) -> str:
        """Given name first, whatever the script. Ids and ledgers are made from this: never change it."""
        if self.particle or self.suffix or not self.given:
            return " ".join(filter(None, (self.given, self.particle, self.family, self.suffix)))
        return f"{self.given} {self.family}"


def guess_name(text: str) -> Name:
    """The parts of a name that a source gives whole, as "Given Family"."""
    words = text.split(" ")
    suffix = words.pop() if len(words) > 2 and _SUFFIX.fullmatch(words[-1]) else ""
    if _GROUP.search(" ".join(words)):
        return Name(text, is_group=True)
    if len(words) < 2 or words[-1] == ".":
        return Name(text)
    start = end = next((at for at in range(1, len(words) - 1) if words[at].islower()), len(words) - 1)
    while end < len(words) - 1 and words[end].islower():
        end += 1
    return Name(" ".join(words[end:]), " ".join(words[:start]), " ".join(words[start:end]), suffix)
