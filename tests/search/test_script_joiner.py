import pytest

from generator.pages.script_joiner import join, join_addition
from generator.pages.script_text import ScriptError

OTHER = "export const a = 1;\nconst hidden = 2;\n"


def joined(folder, main, **others):
    for name, source in {"main": main, "other": OTHER, **others}.items():
        (folder / f"{name}.js").write_text(source, "utf-8")
    return join(folder, "main.js", {"word": "词"})


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("export const a = 1, b = 2;", "must declare one name"),
        ("export const a = f(1, [2]),\n  b = 2;", "must declare one name"),
        ("export const a = 1", "semicolon"),
        ("export const { a, b } = c;", "cannot join `export const { a, b } = c;`"),
        ("export const [a] = c;", "cannot join"),
        ("export let a = 1;", "cannot join"),
        ("export var a = 1;", "cannot join"),
        ("export default 1;", "cannot join"),
        ("export { a as b };", "cannot join"),
        ('export * from "./other.js";', "cannot join"),
        ("f(); export const a = 1;", "cannot join"),
        ('import { a as b } from "./other.js";', "cannot join"),
        ('import a from "./other.js";', "cannot join"),
        ('import * as all from "./other.js";', "cannot join"),
        ('import "./other.js";', "cannot join"),
        ('f(a); import { a } from "./other.js";', "cannot join"),
        ('const later = import("./other.js");', "cannot join"),
        ("const here = import.meta.url;", "cannot join"),
        ("const a = await f();", "outside an async function"),
        ('import { a, hidden } from "./other.js";', "other.js does not export hidden"),
        ('import { a } from "./absent.js";', "not the relative path"),
        ('import { a } from "other.js";', "not the relative path"),
        ('import { a } from "./main.js";', "import each other: main.js -> main.js"),
        ('const a = "open;', "not closed"),
        ("const a = `${b;", "not closed"),
        ("if (a) {} /b/.test(c);", "cannot tell a division"),
    ],
)
def test_what_cannot_be_joined_is_refused_with_its_line(tmp_path, source, complaint):
    with pytest.raises(ScriptError, match=r"^main\.js:3: ") as refusal:
        joined(tmp_path, f"/* Two\n   lines. */\n{source}")
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    "expression",
    [
        "`one\n\n    // two\n  /* three */\nexport const b = 1, c = 2;\n`",
        "`a${`b${{ c: '}' }.c}\n  d`}\n  ${/`/.source}`",
        '"/** @type {x} */ // text" + \'/* more \\\n   "*/\'',
        "[/[/\"'`]\\//.source, 6 / 2 / 3, (8) / 2 /* half */ / 2, [4][0] / 2, { in: 4 }.in / 2]",
        "(() => { if (f(1)) /'/.test(''); return /\"/.source; function f() {} })()",
        "(() => { return /* ends\n the statement */ 1; })()",
        "[{ import: 1, export: 2 }.export, typeof/**/1]",
    ],
)
def test_joining_keeps_the_meaning(page, tmp_path, expression):
    main = 'import {\n  value,\n} from "./value.js";\nwindow.result = value;\n'
    page.add_script_tag(content=joined(tmp_path, main, value=f"export const value = {expression};\n"))
    assert page.evaluate("window.result") == page.evaluate(f"() => ({expression})")


def test_each_module_runs_once_in_a_scope_of_its_own(page, tmp_path):
    script = joined(
        tmp_path,
        'import { next } from "./a-b.js";\nimport { Twice } from "./a_b.js";\n'
        "const count = 9; // Its own.\nwindow.result = [next(), new Twice().value, count, PROVIDED.word];\n",
        a_b='import { next } from "./a-b.js";\nexport class Twice {\n  value = 2 * next();\n}\n',
        **{"a-b": "let count = 0;\nexport function next() {\n  return ++count;\n}\n"},
    )
    page.add_script_tag(content=script)
    assert page.evaluate("window.result") == [1, 4, 9, "词"]
    assert "Its own" not in script


def test_an_addition_shares_the_main_scripts_modules(page, tmp_path):
    uses = 'import { next } from "./counter.js";\nwindow.result = [next(), PROVIDED.word];\n'
    counter = "let count = 0;\nexport function next() {\n  return ++count;\n}\n"
    page.add_script_tag(content=joined(tmp_path, uses, extra=uses, counter=counter))
    page.add_script_tag(content=join_addition(tmp_path, "extra.js", "main.js"))
    assert page.evaluate("window.result") == [2, "词"]
