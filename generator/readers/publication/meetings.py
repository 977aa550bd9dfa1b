"""Finding the links and passwords that let anyone into a meeting."""

import html
import re
from collections.abc import Collection, Iterator
from typing import Any
from urllib.parse import unquote

from yaml import MappingNode, Node, SequenceNode

from generator.model.options import Options
from generator.runtime.strict_yaml import YamlFile
from generator.text.marks import holds_any

Span = tuple[int, int]
Signs = dict[str, tuple[str, ...]]  # Strings to look for, under a part that they share.

ADVICE = "set private_links to true to publish such things, or to false to hear no more"
_STAND_IN = "[meeting details removed]"

_ADDRESS = re.compile(
    r"""(?<![A-Za-z0-9.-])(?:[A-Za-z]{3,9}://|(?:[A-Za-z0-9-]++\.)++[A-Za-z]{2,}/)
        (?:(?![;,|]https?://)[!#-(*-;=?-\\^-|~])*(?<![.,;:'])""",
    re.VERBOSE,
)
_MEETING_HOSTS = r"zoom(?:gov)?\.(?:us|com)|teams\.(?:microsoft|live)\.com|meet\.google\.com|webex\.com|meet\.jit\.si"
_WAY_IN = re.compile(
    rf"""\bzoom(?:gov|-x)?\.(?:us|com|de)(?:\.cn)?/(?:j|w|s|my|wc)/ | \b(?:zoommtg|zoomus|msteams)://
      | \bzoom[\w.-]*/[jws]/\d{{9}}
      # Jitsi and BigBlueButton on an institution's own server are known by the host's name or the room's address.
      | (?<![\w.-])(?:jitsi|bbb|bigbluebutton|greenlight)[\w-]*\.(?!github\.)[\w-]+\.[\w.-]+(?::\d+)?/\w
      | (?<![\w.-])meet\d*\.(?!google\.)[\w-]+\.[\w.-]+/(?!(?:about|home|program(?:me)?|\d{{4}})\b)[\w%-]+(?:$|[?\#&])
      | /(?:b|rooms)/\w{{3}}-\w{{3}}-\w{{3}}(?:-\w{{3}})?(?![\w-]) | /(?:bigbluebutton/api|html5client)/join
      | \bmeet\.google\.com/(?!about|landing)\w | \bmeet\.jit\.si/\w
      | \b8x8\.vc/\w | \bwhereby\.com/(?!blog|information)\w
      | \bteams\.(?:microsoft|live|cloud\.microsoft)(?:\.com|\.us)?/(?:.{{0,40}}meetup-join|meet)/
      | \bwebex\.com(?:\.cn)?/(?:meet/|join/|wbxmjs/|.{{0,200}}[?&]mtid=)
      | \b(?:meeting\.tencent|voovmeeting)\.com/(?:dm|s|p)/
      | \b(?:gotomeeting\.com/join|meet\.goto\.com|gotomeet\.me|join\.skype\.com|vc\.feishu\.cn/j)/\w
      | \b(?:bluejeans\.com|chime\.aws)/\d | \bgather\.town/(?:app|invite)
      | [?&\#;](?:(?:pwd|passwd|password|passcode)=|pin=\d) | ://[^/\s@:]+:[^/\s@]+@
      | [?&\#;](?:pw|pass|tk|token|access_?code|secret)=(?!\d{{1,5}}\b)
      | [?&](?:d|domain)=[\w.-]*(?:{_MEETING_HOSTS})  # Mimecast and Sophos hide all of an address but its host.
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Each such address holds one of these, however it is wrapped.
_SIGNS_OF_WAY_IN = (
    "=", "@", "%", "zoom", "meet", "teams", "webex", "8x8", "whereby", "skype", "feishu", "bluejeans",
    "chime", "gather.town", "urldefense", "jitsi", "bbb", "bigblue", "greenlight", "/b/", "/rooms/", "html5client",
)  # fmt: skip
# These hosts give every shared file a code, which authors publish with the link to their data.
_SHARED_FILE = re.compile(
    r"(?i)(?:https?://)?(?:www\.)?(?:(?:pan|yun)\.(?:baidu\.com|quark\.cn|xunlei\.com)|share\.weiyun\.com"
    r"|(?:aliyundrive|alipan|123pan)\.com|cloud\.189\.cn)/\S*"
)
_MOST_WRAPPINGS = 4

_LABELS = (
    "password", "passcode", "pass code", "pwd", "pw", "pin", "access code", "meeting id", "meeting-id",
    "meeting number", "meeting code", "passwort", "kennwort", "kenncode", "mot de passe", "code secret", "contraseña",
    "senha", "пароль", "zugangscode", "密码", "会议号", "パスコード", "パスワード", "비밀번호",
)  # fmt: skip
# Each label holds one of these. Looking for them first spares nearly every text the pattern.
_SIGNS_OF_LABEL: Signs = {
    "pass": ("passw", "passc", "pass code", "de passe"),
    "code": ("access code", "code secret", "zugangscode"),
    "pw": ("pwd", "pw:", "pw=", "pw "),
    "pin": ("pin:", "pin=", "pin "),
    "ñ": ("contraseña",),
    **{sign: (sign,) for sign in ("meeting", "kenn", "senha", "пароль", "密码", "会议号", "パス", "비밀번호")},
}
_PASSWORD = re.compile(
    rf"""(?<![A-Za-z])(?P<label>{"|".join(map(re.escape, _LABELS))})(?![A-Za-z])[*_]{{0,2}}
        (?: \s{{0,9}}(?P<colon>[:：=]|(?<=\s)[-–—](?=\s))[*_]{{0,2}}\s{{0,9}} | (?P<verb>\ is:?\ ) | \s{{0,2}} )
        (?P<secret> \d{{3}}(?:[ -]\d{{3,4}}){{1,3}}\#? | ["“„][^"“”\n]{{1,64}}["”“]
          | (?!https?://)[!-(*-~]{{1,64}}(?<![.,;]) )""",
    re.IGNORECASE | re.VERBOSE,
)
_ABBREVIATIONS = ("pin", "pw", "PWD", "PwD")  # They also stand for input power, pulse width or people with dementia.
_INVITATION = re.compile(
    r"(?i)\b(?:zoom|webex|jitsi|teams|join(?: us| at| via)|recording|live ?stream|webinar|dial.in)\b|https?://|会议|直播"
)
_CIPHER = re.compile(r"(?:AES|3?DES|RSA|SHA|SM|MD|RC|FIDO)-?\d{1,4}\b")
_PROSE = re.compile(
    r"(?:is|are|was|will|can|has|and|or|to|for|in|on|at|by|of|from|that|which|the|an?|not|no|as|you|we|below|above"
    r"|required|needed|protected|protection|sent|available|provided|given|\W+)$"
)
_LAST_WORDS = re.compile(r"(?: \w+){1,2}(?=[ \t]*(?:$|[\n)]|\.(?:\s|$)))")
_CLAUSE_START = re.compile(
    r"(?i)(?:^|[\n(\[,;.!|/>，。；（–—]|\ -|://\S+)[\s*_]*"
    r"(?:(?:the|with|use|enter|meeting|zoom|webex|teams|wi-?fi|room|stream|session|event|webinar)[ -]|会议|入会)*$"
)
_CLAUSE_END = re.compile(r"[ \t]*(?:$|[\n)|<，。；）]|[.,;](?:\s|$))")
_DETERMINER = re.compile(r"(?i)\b(?:the|an?|y?our|my|one|no|of|beyond|without|after|common|popular) $")
_INTRODUCTION = re.compile(r"(?i)\b(?:with|use|using|enter)(?: the)? $")
_LOOK_BACK = 200
_REACH_OF_INVITATION = 80


def meeting_details_in(text: str, is_title: bool = False) -> list[Span]:
    """Where a text has meeting links or passwords, in order."""
    lowered = text.lower()
    links = []
    if _may_have_link(lowered):
        links = [found.span() for found in _ADDRESS.finditer(text) if _lets_in(found[0])]
    if not holds_sign(lowered, _SIGNS_OF_LABEL):
        return links
    has_meeting = bool(links) or bool(re.search(r"meeting.(?:id|number)\W+\d|会议号", lowered))
    passwords = []
    for found in _PASSWORD.finditer(text):
        is_in_link = any(start <= found.start() < end for start, end in links)
        end = _end_of_secret(found, is_title)
        if not is_in_link and _is_password(found, end, has_meeting, is_title):
            passwords.append((found.start(), end))
    return sorted(links + passwords)


def _may_have_link(lowered: str) -> bool:
    return "/" in lowered and holds_any(lowered, _SIGNS_OF_WAY_IN)


def holds_sign(text: str, signs: Signs) -> bool:
    """Tell whether a text holds any of the signs. One search for their shared part mostly rules out several."""
    for part in signs:  # noqa: SIM110 - a generator would cost more than the searches
        if part in text and holds_any(text, signs[part]):
            return True
    return False


def _lets_in(address: str) -> bool:
    return not _SHARED_FILE.match(address) and any(_WAY_IN.search(layer) for layer in _unwrappings(address))


def _unwrappings(address: str) -> Iterator[str]:
    """An address as typed, and then without each layer of encoding that mail filters and redirects put round it."""
    address = html.unescape(address.replace("\\", "")) if ";" in address or "\\" in address else address
    for _ in range(_MOST_WRAPPINGS):
        yield address
        if "urldefense" in address:  # Proofpoint writes -3A or *3A for %3A, and _ for a slash.
            address = re.sub("[-*](?=[2-7][0-9A-F])", "%", address).replace("_", "/")
        if "%" not in address:
            return
        address = unquote(address)


def _end_of_secret(found: re.Match[str], is_title: bool) -> int:
    """A password of words, as in "Password: barn owl", runs to the end of its sentence."""
    more = _LAST_WORDS.match(found.string, found.end())
    is_phrase = found["colon"] and found["secret"].isalpha() and not is_title
    return more.end() if more and is_phrase else found.end()


def _is_password(found: re.Match[str], end: int, has_meeting: bool, is_title: bool) -> bool:
    """Tell "Passcode: 8642" from writing about passwords, as in "Beyond the Password: Passkeys in Practice".

    The more a text reads like an invitation, the less its password must look like one.
    """
    label, secret, has_colon = found["label"], found["secret"], bool(found["colon"])
    before = found.string[max(found.start() - _LOOK_BACK, 0) : found.start()]
    nearby = before[-_REACH_OF_INVITATION:]
    has_digits = len(secret) > 3 and any(map(str.isdigit, secret))
    is_introduced = bool(found["verb"] or _INTRODUCTION.search(before))
    if has_meeting:
        is_word_of_prose = _PROSE.match(secret.lower()) or (secret.islower() and not is_introduced)
        return has_colon or has_digits or not is_word_of_prose
    if _CIPHER.match(secret) or _SHARED_FILE.search(nearby):
        return False

    is_invitation = bool(_INVITATION.search(nearby))
    opens_clause = bool(_CLAUSE_START.search(before))
    ends_clause = bool(_CLAUSE_END.match(found.string, end))
    stands_alone = opens_clause and ends_clause
    is_subject = bool(_DETERMINER.search(before))
    if label in _ABBREVIATIONS or label.lower() in _ABBREVIATIONS:
        is_number = has_digits and secret.replace(" ", "").rstrip("#").isdigit()
        is_labelled = stands_alone and found["colon"] != "=" and has_colon
        if is_invitation and opens_clause and not is_subject:
            return is_number or is_labelled
        return is_number and is_labelled
    if is_title:
        return bool(before) and stands_alone and (has_digits or (has_colon and is_invitation))

    is_plain_word = secret.islower() and not has_digits and secret[0].isalpha()
    is_name = label.istitle() and secret.isalpha() and not found["verb"]  # As in "Password Managers".
    if not has_colon and (is_plain_word or is_name or _PROSE.match(secret.lower())):
        return False
    if stands_alone or (is_invitation and opens_clause):
        return True
    if has_digits and (has_colon or "code" in label.lower()):  # Few papers are about passcodes.
        return (has_colon and (opens_clause or "code" in label.lower())) or not is_subject
    return is_invitation and has_digits and not is_subject


def without_meeting_details(text: str, stand_in: bool = False, is_title: bool = False) -> str:
    """In running text a stand-in shows that something was taken out."""
    spans = meeting_details_in(text, is_title)
    if not spans:
        return text
    kept, position = [], 0
    for start, end in spans:
        kept.append(text[position:start])
        position = max(position, end)
    return (_STAND_IN if stand_in else "").join([*kept, text[position:]])


def fields_without_meeting_details(fields: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """A raw entry's fields without them, and the names of the fields and links that had any."""
    public = {}
    for name, value in fields.items():
        lowered = str(value).lower()
        if name != "cells" and (_may_have_link(lowered) or holds_sign(lowered, _SIGNS_OF_LABEL)):
            public[name] = _without(value, name)
    if not public:
        return fields, []
    changed = [name for name, value in public.items() if value != fields[name] and isinstance(value, str | list | dict)]
    if "links" in changed:
        changed.remove("links")
        pairs = zip(fields["links"], public["links"], strict=True)
        changed += [f"{before[0]} link" for before, after in pairs if before != after]
    return fields | public, changed


def _without(value: Any, name: str) -> Any:
    if isinstance(value, str):
        return without_meeting_details(value, name in ("title", "abstract", "note"), name == "title")
    if isinstance(value, list | tuple):
        return type(value)(_without(item, name) for item in value)
    if isinstance(value, dict):
        return {key: _without(item, name) for key, item in value.items()}
    return value


def refuse_meeting_details(file: YamlFile, options: Options, unpublished: Collection[str] = ()) -> None:
    """Stops at one in a file that the owner writes by hand. What stands under the `unpublished` names may have any."""
    waiting: list[tuple[str, Node]] = [("", file.root)] if file.root and not options.meeting_links else []
    seen = set()  # An alias may lead back to the node that holds it.
    while waiting:
        name, node = waiting.pop()
        if name in unpublished or node in seen:
            continue
        seen.add(node)
        if isinstance(node, MappingNode):
            waiting += [(str(key.value), value) for key, value in node.value]
        elif isinstance(node, SequenceNode):
            waiting += [(name, item) for item in node.value]
        elif meeting_details_in(node.value, is_title=name == "title"):
            file.refuse(node, "has a meeting link or password; take it out, or set private_links to true to publish it")
