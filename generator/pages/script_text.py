"""Tells a script's code from its comments and literals, so that changing the code cannot damage a string."""

import re

LITERAL = r"\0\d+\0"  # What stands in the code for a string, a regular expression or a stretch of a template.

_OPENING = re.compile(r"""["'`/]""")
_OPENING_OR_BRACE = re.compile(r"""["'`/{}]""")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_TEMPLATE = re.compile(r".(?:[^`\\$]|\\.|\$(?!\{))*+(?:`|\$\{)", re.DOTALL)  # Up to its end or its next ${.
_LITERALS = {
    '"': re.compile(r'"(?:[^"\\\n]|\\.)*+"', re.DOTALL),
    "'": re.compile(r"'(?:[^'\\\n]|\\.)*+'", re.DOTALL),
    "/": re.compile(r"/(?!\*)(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*+\])++/"),
    "`": _TEMPLATE,
    "}": _TEMPLATE,
}
_KEYWORD = re.compile(r"(?<![\w$.#])(?:return|typeof|case|in|of|instanceof|void|delete|throw|else|do|yield|await)$")
# Not beside + - / < ! or a dot, which could run together with their neighbours.
_NEEDLESS_SPACE = re.compile(r"(?<=[{(\[,;])\n| (?=[{}()\[\],;:=?&|])|(?<=[{}()\[\],;:=&|]) ")
_CONDITION = re.compile(r"(?<![\w$.#])(?:if|while|for|for await)\s*$")


class ScriptError(ValueError):
    pass


class ScriptText:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.code = ""  # With no comments, and a LITERAL for each literal.
        self._literals: list[str] = []
        self._read(source)

    def restored(self, code: str) -> str:
        return re.sub(LITERAL, lambda found: self._literals[int(found[0][1:-1])], code)

    def compacted(self, code: str) -> str:
        """Restored, without needless space. A line end stays wherever it may end a statement."""
        return self.restored(_NEEDLESS_SPACE.sub("", "\n".join(filter(None, map(str.strip, code.split("\n"))))))

    def error(self, at: int, message: str) -> ScriptError:
        line = self.restored(self.code[:at]).count("\n") + 1
        return ScriptError(f"{self.name}:{line}: {message}")

    def _read(self, source: str) -> None:
        at = 0
        braces: list[str] = []  # Those that are open inside templates: "${" or "{".
        while found := (_OPENING_OR_BRACE if braces else _OPENING).search(source, at):
            self.code += source[at : found.start()]
            sign, at = found[0], found.start()
            if comment := _COMMENT.match(source, at):
                self.code += "\n" * comment[0].count("\n") or " "
                at = comment.end()
            elif sign == "{" or (sign == "}" and braces.pop() == "{") or (sign == "/" and self._is_division()):
                braces += ["{"] * (sign == "{")
                self.code += sign
                at += 1
            elif literal := _LITERALS[sign].match(source, at):
                braces += ["${"] * literal[0].endswith("${")
                self.code += f"\0{len(self._literals)}\0"
                self._literals.append(literal[0])
                at = literal.end()
            else:
                raise self.error(len(self.code), "a string, comment or regular expression is not closed")
        self.code += source[at:]
        if braces:
            raise self.error(len(self.code), "a template string is not closed")

    def _is_division(self) -> bool:
        """Whether a slash after the code so far divides, or else begins a regular expression."""
        before = self.code.rstrip()
        if before.endswith(("}", "++", "--")):
            raise self.error(len(self.code), "cannot tell a division from a regular expression here; add brackets")
        if before.endswith("\0"):
            return not self._literals[-1].endswith("${")
        if before.endswith(")"):
            return not _CONDITION.search(_before_brackets(before)[-20:])
        return bool(re.fullmatch(r"[\w$\]]", before[-1:])) and not _KEYWORD.search(before[-20:])


def _before_brackets(code: str) -> str:
    """Code that ends with a round bracket, up to where that bracket was opened."""
    depth = 0
    for at in range(len(code) - 1, -1, -1):
        depth += (code[at] == ")") - (code[at] == "(")
        if not depth:
            return code[:at]
    return ""
