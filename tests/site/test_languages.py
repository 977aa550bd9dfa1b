"""The interface text: our languages, the fallback to English, and the owner's files."""

import re

import pytest

from generator.model.options import Options
from generator.model.project import Project
from generator.pages.locale.files import SHIPPED, check_locales, english, load_locale, read_strings
from tests.site.samples import ATTACK, BARE, CURATED, OWLS, write_curated
from tests.support import REPOSITORY, digests, paperindex


def project_with(root, **files):
    (root / "locales").mkdir(exist_ok=True)
    for language, text in files.items():
        (root / "locales" / f"{language}.yml").write_text(text, "utf-8")
    return Project(root)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_our_files_pass_the_owners_checks_and_are_complete(language):
    files = SHIPPED.glob(f"{language}.*yml")
    assert {key for file in files for key in read_strings(file, file.name)} == english().strings.keys()


def test_every_string_that_a_template_or_page_names_exists():
    files = [*(REPOSITORY / "templates/theme").rglob("*.html"), *(REPOSITORY / "generator/pages").rglob("*.py")]
    use = re.compile(r"""(?:\bt\[|strings_html"\]\[|\btext\()["']([\w.]+\w)["']""")
    named = {key for file in files for key in use.findall(file.read_text("utf-8"))}
    assert len(named) > 60
    assert named - english().strings.keys() == set()


@pytest.mark.parametrize(
    ("language", "home"),
    [
        *[(tag, "首页") for tag in ("zh", "zh-CN", "zh_Hans", "ZH")],
        *[(tag, "Home") for tag in ("zh-TW", "zh-Hant", "zh-HK", "de", "sh", "ku-IQ", "custom", "../zh", "")],
    ],
)
def test_a_language_that_we_lack_is_english(tmp_path, language, home):
    text = load_locale(Project(tmp_path), language)
    assert (text("nav.home"), text.number(1234)) == (home, "1,234")


def test_an_added_language_has_its_own_plurals_and_english_keeps_its_own(tmp_path):
    russian = "counts:\n  papers: {one: '{count} статья', few: '{count} статьи', other: '{count} статей'}\n"
    project = project_with(
        tmp_path,
        ru=russian,
        en="nav: {people: Team, browse: A string that has gone}",
        **{"zh-Hant": "nav: {home: 首頁}"},
    )
    text = load_locale(project, "ru-RU")
    counts = [text("counts.papers", count=count) for count in (21, 3, 1005)]
    assert counts == ["21 статья", "3 статьи", "1\xa0005 статей"]
    assert (text("search.papers", count=21), text("nav.people")) == ("21 papers", "Team")
    assert load_locale(project, "zh-TW")("nav.home") == "首頁"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("nav:\n  hoem: x", "de.yml:2: unknown string 'nav.hoem'; did you mean 'nav.home'?"),
        ("listing:\n\n  place: 'Seite {pge}'", "de.yml:3: 'listing.place' has no placeholder {pge}; did you mean"),
        ("nav: {home: 'x {y}'}", "it takes none"),
        ("counts:\n  papers: {one: x}", "de.yml:2: 'counts.papers' needs the plural form 'other'"),
        ("counts:\n  papers: {single: x, other: y}", "unknown name 'single'"),
        ("listing:\n  description: {title}", "put quotes round"),
        ("nav:\n  home: [x]", "must be text"),
        ("nav:\n  home:", "is empty"),
        ("nav: x", "'nav' must be made of"),
        ("nav.home: x\nnav: {home: y}", "already given"),
        ("version: 2\nnew: x", "de.yml:1: this file is version 2"),
        ("a: b: c", "de.yml:1: not valid YAML"),
    ],
)
def test_mistakes_are_named_with_their_lines(tmp_path, text, complaint):
    (problem,) = check_locales(project_with(tmp_path, de=text))
    assert complaint in str(problem)
    assert problem.severity == "error"


def test_a_file_or_folder_that_cannot_be_meant_is_reported(tmp_path):
    assert "not named after a language" in str(*check_locales(project_with(tmp_path, German="nav: {home: x}")))
    assert "does not exist" in str(*check_locales(Project(tmp_path, Options(locales="words"))))


def test_numbers_and_dates_follow_the_language(tmp_path):
    chinese = load_locale(Project(tmp_path), "zh")
    assert [chinese.date(iso) for iso in ("2024-05-07", "2024-05", "2024")] == ["2024年5月7日", "2024年5月", "2024"]
    numbers = [english().number(value) for value in (8.0, 20 / 3, 0.00012345, -1.0625, 1e30)]
    assert numbers == ["8", "6.667", "0.000123", "-1.063", "1" + ",000" * 10]


def test_a_change_of_language_rewrites_the_words_and_no_address(tmp_path):
    records = [*CURATED, OWLS, BARE]
    write_curated(tmp_path, records, {"page_size": 1})
    paperindex("build", "--strict", cwd=tmp_path)
    before = digests(tmp_path / "site")
    write_curated(tmp_path, records, {"page_size": 1}, theme={"name": "material", "language": "zh"})
    paperindex("build", "--strict", cwd=tmp_path)
    after = digests(tmp_path / "site")
    assert after.keys() == before.keys()
    pages = [path for path in after if path.endswith(".html")]
    ours = {text for text in english().strings.values() if isinstance(text, str)} - {"PDF"}
    for path in pages:
        page = (tmp_path / "site" / path).read_text("utf-8")
        assert '<html lang="zh"' in page
        assert ours & set(re.findall(r'(?:>|label="|placeholder=")([^<>"]+)', page)) == set(), path


def test_every_string_stays_text(tmp_path):
    attack = ATTACK.replace(" {{ 7*7 }}", "")
    project_with(tmp_path, en="".join(f"{key}: '{attack}'\n" for key in english().strings))
    write_curated(tmp_path, [*CURATED, OWLS, BARE], {"page_size": 1})
    paperindex("build", "--strict", cwd=tmp_path)
    for file in [*(tmp_path / "site").rglob("*.html"), *(tmp_path / "site").rglob("*.xml")]:
        assert not re.search(r'<script>owl|<img src=x|[^\\]" onfocus="owl\(\)[^<>]*>', file.read_text("utf-8")), file
    assert "owl()" in (tmp_path / "site/404.html").read_text("utf-8")
