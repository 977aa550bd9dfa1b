"""A person's or an organisation's name, in the parts that citations need."""

import re
from typing import Literal, NamedTuple

Script = Literal["", "cjk"]  # "cjk" names are written family name first, with no space.

SUFFIX = re.compile(r"(?:[JS]n?r|JR)\.?|II|III|2nd|3rd|4th")
_GROUP_WORDS = frozenset(
    ("Academies", "Academy", "Administration", "Agency", "Association", "Center", "Centers", "Centre", "Centres",
     "Collaboration", "Collaborative", "Collaborators", "Commission", "Committee", "Consortium", "Corporation",
     "Council", "Department", "Foundation", "GmbH", "Group", "Inc", "Initiative", "Institute", "Institutes",
     "Investigators", "LLC", "Laboratories", "Laboratory", "Labs", "Ltd", "Ministry", "Network", "Organisation",
     "Organization", "Program", "Programme", "Project", "Research", "Society", "Team", "University")
)  # fmt: skip
_CHINESE_GROUP = re.compile("(?:大学|大學|学院|研究[所院会]|委员会|课题组|协会|学会|公司|中心|编辑部|实验室)$")
PARTICLES = frozenset(
    ("van", "von", "vom", "der", "den", "de", "del", "della", "delle", "dell", "dei", "degli", "dal", "dalla", "di",
     "da", "do", "dos", "das", "du", "des", "la", "las", "le", "lo", "los", "ter", "ten", "te", "op", "het", "'t", "el",
     "al", "bin", "binti", "ibn", "ben", "abu", "st.", "san", "zu", "zur", "af", "av")
)  # fmt: skip
_JOINED = re.compile(r"[,;&]| (?:and|of|for) |\(.*\)$")  # No person's name has these.
_CONJUNCTIONS = ("y", "i", "e")  # As in "Ortega y Gasset".
_HAN_OR_HANGUL = "\u3005\u3400-\u9fff\uf900-\ufaff\uac00-\ud7af\U00020000-\U0003ffff"
_CJK = re.compile(f"[{_HAN_OR_HANGUL}][{_HAN_OR_HANGUL}\u3040-\u30ff ]*")
_CJK_GIVEN = re.compile(f"[{_HAN_OR_HANGUL}\u3040-\u30ff]+")
_ENDS_IN_INITIALS = re.compile(r"(?: [A-Z] [A-Z]|[ .][A-Z]?\.| -)$")
# Beside these family names, "Van", "Bin" or "Le" is a syllable of the given name: Xue Bin Peng, Nguyen Van Hung.
_EAST_ASIAN = frozenset(
    ("Bui", "Cai", "Cao", "Chan", "Chang", "Chen", "Cheng", "Cho", "Choi", "Dang", "Deng", "Dinh", "Do", "Duong",
     "Feng", "Gao", "Guo", "Han", "He", "Ho", "Hoang", "Hong", "Hu", "Huang", "Huynh", "Jiang", "Jung", "Kang", "Kim",
     "Le", "Lee", "Li", "Liang", "Liao", "Lim", "Lin", "Liu", "Lu", "Luo", "Ma", "Ng", "Ngo", "Nguyen", "Nguyễn",
     "Park", "Peng", "Pham", "Phạm", "Phan", "Shen", "Song", "Sun", "Tan", "Tang", "Tran", "Trần", "Truong", "Vo", "Vu",
     "Wang", "Wong", "Wu", "Xie", "Xu", "Yang", "Yu", "Zhang", "Zhao", "Zheng", "Zhou", "Zhu")
)  # fmt: skip
# Common, and seldom a family name.
GIVEN_NAMES = frozenset(
    ("Aaron", "Adrian", "Alan", "Alberto", "Alessandro", "Alex", "Alexandra", "Alice", "Amy", "Ana", "Andrea",
     "Andreas", "Andrew", "Angela", "Ann", "Anna", "Anne", "Antonio", "Barbara", "Bill", "Bob", "Brian", "Carlos",
     "Carol", "Catherine", "Charles", "Chris", "Christian", "Christopher", "Claire", "Dan", "Daniel", "Dmitry",
     "Elena", "Elizabeth", "Emily", "Emma", "Eric", "Eva", "Francesco", "Frank", "Gary", "Giovanni", "Greg", "Hannah",
     "Hans", "Helen", "Hiroshi", "Ian", "Igor", "Ivan", "Jack", "Jan", "Jane", "Jason", "Jeff", "Jennifer", "Jessica",
     "Jim", "Joe", "John", "Jonathan", "Jorge", "Jose", "José", "Joseph", "Josh", "Juan", "Julia", "Julie", "Karen",
     "Kate", "Ken", "Kevin", "Laura", "Linda", "Lisa", "Luca", "Luis", "Marco", "Maria", "María", "Marie", "Mark",
     "Mary", "Matt", "Matthew", "Max", "Michael", "Mike", "Mohammad", "Nancy", "Nicolas", "Nick", "Olga", "Pablo",
     "Patrick", "Pedro", "Peter", "Pierre", "Rachel", "Rahul", "Raj", "Rebecca", "Richard", "Robert", "Ryan", "Sam",
     "Sara", "Sarah", "Sebastian", "Sergey", "Sophie", "Stefan", "Stephen", "Steve", "Steven", "Susan", "Tim", "Tom",
     "Victor", "William", "Yuki")
)  # fmt: skip
_VIETNAMESE = frozenset(("Nguyen", "Nguyễn", "Tran", "Trần", "Pham", "Phạm", "Le", "Lê", "Huynh", "Hoang", "Vu", "Bui"))


class Name(NamedTuple):
    family: str  # Also the whole of an organisation's name, or of a name that has one part.
    given: str = ""
    particle: str = ""  # "van", "de la". One with a capital, as in "Van Gool", is part of the family name.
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


def names_a_group(text: str) -> bool:
    """Whether it has a word such as "Institute" or "Team"."""
    has_word = not _GROUP_WORDS.isdisjoint(re.findall(r"\w+", text))
    return has_word or (not text.isascii() and bool(_CHINESE_GROUP.search(text)))


def has_common_part(name: Name) -> bool:
    """Whether it is surely a person's, unlike "Deep Learning": it has an initial, or a part that many people have."""
    first = name.given.partition(" ")[0]
    has_initials = bool(re.search(r"\b[A-Z]\b", name.given))
    return has_initials or first in GIVEN_NAMES or name.family in _EAST_ASIAN


def name_of_parts(family: str, given: str, suffix: str = "") -> Name:
    """A name that its source has split. Particles may lead the family name or trail the given name."""
    if not family.isascii() and _CJK.fullmatch(family) and _CJK_GIVEN.fullmatch(given) and not suffix:
        return Name(family, given, script="cjk")
    before, after = given.split(), family.split()
    if len(after) > 1 and not suffix and SUFFIX.fullmatch(after[-1]):
        suffix = after.pop()
    particles: list[str] = []
    while len(before) > 1 and before[-1] in PARTICLES:
        particles.insert(0, before.pop())
    while len(after) > 1 and (after[0] in PARTICLES or (after[0].islower() and not after[-1].islower())):
        particles.append(after.pop(0))
    return Name(" ".join(after), " ".join(before), " ".join(particles), suffix)


def guess_name(text: str) -> Name:
    """The parts of a name that a source gives whole, as "Given Family". Its `text` is that name again."""
    words = text.split(" ")
    # Nine names in ten are two plain words, which need none of the slower tests below.
    if len(words) == 2 and text.isascii() and all(map(str.isalpha, words)) and _GROUP_WORDS.isdisjoint(words):
        return Name(words[1], words[0])
    suffix = ""
    if len(words) > 2 and (SUFFIX.fullmatch(words[-1]) or words[-1] == "IV"):
        suffix = words.pop()
        words[-1] = words[-1].removesuffix(",")
    bare = " ".join(words)
    if names_a_group(bare) or _JOINED.search(bare):
        return Name(text, is_group=True)
    if not text.isascii() and _CJK.fullmatch(text):
        return Name(text, script="cjk")
    if len(words) < 2 or _ENDS_IN_INITIALS.search(bare):
        return Name(text)
    if len(words) == 2:
        return Name(words[1], words[0], suffix=suffix)
    start = next((at for at in range(1, len(words) - 1) if _starts_family_name(words, at)), len(words) - 1)
    return name_of_parts(" ".join(words[start:]), " ".join(words[:start]), suffix)


def _starts_family_name(words: list[str], at: int) -> bool:
    if at + 2 < len(words) and words[at + 1] in _CONJUNCTIONS:
        return True
    if words[at].lower() not in PARTICLES:
        return False
    return words[-1].title() not in _EAST_ASIAN and words[0] not in _VIETNAMESE
