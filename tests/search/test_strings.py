"""The scripts' interface text comes from the locales."""

import re

import pytest
from playwright.sync_api import expect

from generator.pages.assets import THEME, provided_to_scripts
from generator.pages.locale.files import _shipped, english
from generator.pages.locale.strings import Locale
from tests.search.engine import open_script
from tests.search.pages import build, tick, visit

ENGLISH = _shipped("en")
INVENTED = [
    {
        "title": f"猫头鹰{subject}的研究",
        "abstract": f"我们观察了猫头鹰的{subject}。",
        "authors": ["王小明"],
        "venue": "鸟类年会",
        "date": "2024-05-01",
        "categories": ["鸟类 > 夜行"],
        "selected": True,
    }
    for subject in ("叫声", "飞行", "捕食")
]
# What is typed or pressed, and the names of formats, are the same in every language.
UNTRANSLATED = {"BibTeX", "RIS", "CSV", "Markdown", "JSON", "OR", "Esc", "reading", "list", "html"}
SHOWN_TEXT = """() => {
  const page = document.querySelector("body").cloneNode(true);
  page.querySelectorAll("script, noscript, dt, kbd, textarea, footer").forEach((each) => each.remove());
  const names = ["aria-label", "title", "placeholder", "data-waiting", "data-removed"];
  const attributes = [...page.querySelectorAll("*")].flatMap((each) => names.map((name) => each.getAttribute(name)));
  const texts = [...page.querySelectorAll("*")].flatMap((each) => [...each.childNodes].map((node) => node.nodeValue));
  return [document.title, ...texts, ...attributes].join(" ").replaceAll("Test index", "");
}"""


def keys_in(pattern, files):
    return {key for file in files for key in re.findall(pattern, file.read_text("utf-8"))}


def open_strings(page, folder, locale, more_strings):
    """Load the main script with the English strings and some more, and make the exports of ui/strings.js global."""
    strings = provided_to_scripts(english())["strings"] | more_strings
    open_script(page, folder, provided_to_scripts(locale) | {"strings": strings})
    page.evaluate("void Object.assign(window, $paperIndex.modules['ui/strings.js'])")


def test_the_bundles_get_every_string_that_their_sources_use():
    named = keys_in(r'["`](\w+\.[\w.]+)', THEME.glob("scripts/**/*.js"))
    used = {key for key in ENGLISH if key in named or key.rpartition(".")[0] + "." in named}
    assert {"search.papers", "cite.links.pdf"} <= used <= provided_to_scripts(english())["strings"].keys()


def test_every_key_that_is_used_exists():
    calls = keys_in(r"\b(?:t|phrase)\(([^,()]*)", THEME.glob("scripts/**/*.js"))
    in_scripts = {key for call in calls for key in re.findall(r'"(\w+\.[\w.]+)"', call)}
    in_templates = keys_in(r'\bt\["([\w.]+)"\]', THEME.rglob("*.html"))
    assert {"search.papers", "reading.because", "search_page.tips"} <= in_scripts | in_templates
    assert (in_scripts | in_templates) - ENGLISH.keys() == set()


def test_plurals_and_numbers_follow_the_language(page, tmp_path):
    forms = {"one": "{count} praca", "few": "{count} prace", "other": "{count} prac", "language": "pl"}
    fallback = {"one": "{count} paper", "other": "{count} papers", "language": "en"}
    strings = {"own": forms, "fallback": fallback, "named": "{a} i {b}"}
    open_strings(page, tmp_path, Locale("pl", {}), strings)
    counted = page.evaluate("[0, 1, 22, 12345].map((count) => t('own', { count }))")
    assert counted == ["0 prac", "1 praca", "22 prace", "12\u00a0345 prac"]
    assert page.evaluate("t('fallback', { count: 22 })") == "22 papers"
    assert page.evaluate("t('named', { a: '{b} $&', b: 'x' })") == "{b} $& i x"


@pytest.mark.parametrize("language", ["en", "zh", "de", "fr", "hi"])
def test_scripts_write_numbers_as_static_pages_do(page, tmp_path, language):
    locale, numbers = Locale(language, {}), [0, 999, 1000, 12_345, 123_456_789, -1234, 1234.5]
    open_strings(page, tmp_path, locale, {})
    assert page.evaluate("(numbers) => numbers.map(formatNumber)", numbers) == list(map(locale.number, numbers))


@pytest.fixture(scope="module")
def chinese_site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("chinese"), INVENTED, language="zh").as_uri()


def english_on(page):
    return set(re.findall(r"[A-Za-z]{2,}", page.evaluate(SHOWN_TEXT))) - UNTRANSLATED


@pytest.mark.parametrize("address", ["", "?q=鲸鱼", "?q=叫声&year=1999&selected=1", "?author=王小明&keyword=夜"])
def test_no_english_is_left_on_the_chinese_search_page(page, chinese_site, address):
    visit(page, f"{chinese_site}/search.html{address}")
    assert english_on(page) == set()


def test_no_english_is_left_in_suggestions_or_shortcuts(page, chinese_site):
    visit(page, f"{chinese_site}/search.html").keyboard.press("?")
    page.wait_for_selector("dialog")
    assert english_on(page) == set()
    page.goto(f"{chinese_site}/reading-list.html")
    page.fill("[name=q]", "鸟类")
    page.wait_for_selector("[role=option]")
    assert english_on(page) == set()


def test_no_english_is_left_on_the_chinese_reading_list(page, chinese_site):
    visit(page, f"{chinese_site}/search.html").locator("[data-star]").first.click()
    tick(page, "starred")
    expect(page.locator("[data-summary]")).to_have_text("1 篇论文")
    page.goto(f"{chinese_site}/reading-list.html#v=1&papers=gone&count=2")
    expect(page.locator("[data-part=shared]")).to_contain_text("已略去本站没有的 1 篇论文")
    page.locator("[data-part=groups] [data-note]").click()
    page.set_input_files("[data-part=file]", {"name": "备份", "mimeType": "text/plain", "buffer": b"{"})
    expect(page.locator("[data-part=restored]")).to_contain_text("未能恢复")
    page.click("[data-part=share]")
    assert english_on(page) == set()


def test_no_english_is_left_on_the_chinese_list_of_authors(page, chinese_site):
    page.goto(f"{chinese_site}/authors.html")
    expect(page.locator("[data-list] li")).to_have_text(["王小明 3"])
    assert english_on(page) == set()
