import pytest

from generator.model.name import Name, guess_name
from generator.readers.normalise.names import split_authors

TWO = ("Ann Lee", "Bo van Dam")


def texts(typed, **style):
    return tuple(name.text for name in split_authors(typed, **style))


@pytest.mark.parametrize(
    "typed",
    [
        "Ann Lee, Bo van Dam",
        "Ann Lee and Bo van Dam",
        "Ann Lee, and Bo van Dam",
        "Ann Lee & Bo van Dam",
        "Ann Lee &amp; Bo van Dam",
        "Ann Lee; Bo van Dam;",
        "Ann Lee|Bo van Dam",
        "Ann Lee · Bo van Dam",
        "Ann Lee\nBo van Dam",
        "Ann Lee, Bo van\nDam",
        "Ann\xa0Lee，Bo van Dam",
        "Lee, Ann; van Dam, Bo",
        "Lee, Ann and van Dam, Bo",
        "Lee, Ann, van Dam, Bo",
        "Lee, Ann (5701); van Dam, Bo (5702)",
        "Ann Lee (Owl University; Oslo), Bo van Dam (Bat Lab, Delft)*",
        "Ann Lee <ann@example.org>, Bo van Dam (bo@example.org)",
        "Ann Lee*, Bo van Dam†, et al.",
        "Ann Lee1, Bo van Dam2",
        "Ann Lee1,2*, Bo van Dam3",
        "Ann Lee¹˒², Bo van Dam³",
        "Ann Lee<sup>1,2</sup>, Bo van Dam<sup>*</sup>",
        "Ann Lee (Owl Institute (OI))*; Bo van Dam (Bat, Inc.)",
        "Ann Lee 1, Bo van Dam 2,3",
        "Ann Lee a,b, Bo van Dam c",
        "Ann Lee [Owl Univ.]; Bo van Dam [Bat Inc.]",
        "Ann Lee, MD, Bo van Dam, PhD",
        "Ann Lee, Bo van Dam… - Owl Letters, 2020 - example.org",
        "Ann LeeBo van Dam",
        "Prof. Dr. Ann LeeDr. Bo van Dam",
        "<b>Ann Lee</b>, <a href='https://example.org/a,b'>Bo van Dam</a>",
        "<strong>Ann Lee</strong><br>Bo van Dam",
        "**Ann Lee**, [Bo van Dam](https://example.org)",
        "__Lee, Ann__; *van Dam, Bo*",
        "*Ann Lee, Bo van Dam*",
        "*Ann Lee, *Bo van Dam",
        "Ann Lee, Bo van Dam…",
        "Ann Lee, Bo van Dam, ...",
        "Ann Lee, Bo van Dam, C…",
        "Ann Lee, Bo van Dam et.al.",
        "Ann Lee, Bo van Dam and others",
        "Ann Lee, Bo van Dam, and 12 more",
        "Ann Lee, Bo van Dam (+3 more)",
        "Ann Lee, Member, IEEE, and Bo van Dam, Senior Member, IEEE",
        "Lee, Ann, Ed.; van Dam, Bo, M.D.",
        ["[Ann Lee](https://example.org)", "Dam, Bo van"],
        "['Ann Lee', 'Bo van Dam']",
        "['Ann Lee' 'Bo van Dam']",
        '["Ann Lee", "Bo van Dam"]',
        "[{'name': 'Ann Lee'}, {'name': 'Bo van Dam'}]",
        ["Lee, Ann", "van Dam, Bo"],
        ["Ann Lee and Bo van Dam"],
        ["Ann Lee, Bo van Dam"],
        ["Ann Lee", "ann@example.org", "", None, "Bo van Dam 0002"],
        [{"given": "Ann", "family": "Lee"}, {"given": "Bo", "non-dropping-particle": "van", "family": "Dam"}],
        [{"fullname": "Ann Lee", "email": "ann@example.org"}, {"author": {"display_name": "Bo van Dam"}}],
        [{"firstName": "Ann", "lastName": "Lee"}, {"name": "Bo van Dam"}, {"creatorType": "editor", "name": "Cy Roe"}],
        {"author": [{"@pid": "1", "text": "Ann Lee"}, {"@pid": "2", "text": "Bo van Dam"}]},
    ],
)
def test_every_style_of_list_gives_the_same_names(typed):
    assert texts(typed) == TWO
    assert split_authors(typed)[1][:3] == ("Dam", "Bo", "van")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann Lee, Bo van Dam and Cy Roe", "Ann Lee/Bo van Dam/Cy Roe"),
        ("Lee, Ann", "Ann Lee"),
        ("Lee, Ann Marie", "Ann Marie Lee"),
        ("Dos Santos, Hugo B.", "Hugo B. Dos Santos"),
        ("García Ruiz, Ana María; Soto Vega, Luis Ángel", "Ana María García Ruiz/Luis Ángel Soto Vega"),
        ("Lee, A., van Dam, B. J., & Roe, C.", "A. Lee/B. J. van Dam/C. Roe"),
        ("Lee AB, van Dam B.", "AB Lee/B van Dam"),
        ("Lee, Ann B.", "Ann B. Lee"),
        ("Ann Lee, Zhe XU", "Ann Lee/Zhe XU"),
        ("Ramos Vega, A B", "A B Ramos Vega"),
        (["JÃ¶rg Roe", "JOÃO Reis"], "Jörg Roe/JOÃO Reis"),
        ("Lee A.B.; Dos Santos H.-J.", "A.B. Lee/H.-J. Dos Santos"),
        ("Lee AB, Roe C, Ng DE.", "AB Lee/C Roe/DE Ng"),
        ("Jun LIU|Zhe XU", "Jun LIU/Zhe XU"),
        ("Ann Lee, Prasad L A, Cy Roe", "Ann Lee/Prasad L A/Cy Roe"),
        ("Ann Lee, Habib, Cy Roe, Di Poe", "Ann Lee/Habib/Cy Roe/Di Poe"),
        ("Ann Lee, Jr., Cy Roe", "Ann Lee Jr./Cy Roe"),
        ("Lee, Ann, Jr.", "Ann Lee Jr."),
        ("Lee, Ann B, IV", "Ann B Lee IV"),
        ("Qi (Rose) Lee, Cy Roe", "Qi (Rose) Lee/Cy Roe"),
        ("Lee, Ann, B.;Roe,null", "Ann B. Lee/Roe"),
        ("Lee, Ed; Roe, Cy", "Ed Lee/Cy Roe"),
        ("Ann McRoe Lee", "Ann McRoe Lee"),
        ("YuFei Lee", "YuFei Lee"),
        ("Ann McRoeCy LeCam", "Ann McRoe/Cy LeCam"),
        ("Vı\u0301t Roe", "Vít Roe"),
        ("张三 李四 王小明", "张三/李四/王小明"),
        ("张三,李四,等", "张三/李四"),
        ("张三、李四", "张三/李四"),
        ("张三，李四", "张三/李四"),
        ("Ann Lee; Owl and Bat Research Group", "Ann Lee/Owl and Bat Research Group"),
        (["Owls and Bats"], "Owls and Bats"),
        (["Jo\\~{a}o Reis", "Ren&eacute; Roy"], "João Reis/René Roy"),
        ([{"given": "Nan", "family": "Na"}, {"literal": "Lee, Roe and Partners"}], "Nan Na/Lee, Roe and Partners"),
    ],
)
def test_names(typed, names):
    assert texts(typed) == tuple(names.split("/"))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (r"M{\"u}ller, Jo and Fran\c{c}ois Roy and others", "Jo Müller/François Roy"),
        (r"M\"uller, Jo AND Mu\~noz, J.~P.", "Jo Müller/J. P. Muñoz"),
        ("Ramos Vega, Ana María", "Ana María Ramos Vega"),
        ("Lee, Jr., Ann and van der Berg, Bo", "Ann Lee Jr./Bo van der Berg"),
        ("{Owls and Bats, Ltd} and Cy Roe", "Owls and Bats, Ltd/Cy Roe"),
        ("Ann Lee, Bo Dam and Cy Roe", "Ann Lee/Bo Dam/Cy Roe"),
        ("Ann Lee, Bo Dam, Cy Roe", "Ann Lee/Bo Dam/Cy Roe"),
        ("Ann B. Lee, Bo C. Dam", "Ann B. Lee/Bo C. Dam"),
        ("Ann Lee, Bo Dam", "Ann Lee/Bo Dam"),
        ("Reis, Filho, Rui", "Rui Reis Filho"),
        ("A. Lee, B. Dam", "A. Lee/B. Dam"),
        ("Ramos Vega, J. Luis", "J. Luis Ramos Vega"),
        ("St. Roe, Ann Marie", "Ann Marie St. Roe"),
        ("张三,李四", "张三/李四"),
        ("王, 小明 and 山田, 太郎", "王小明/山田太郎"),
        (r"\textbf{Lee, Ann} and {\bf Cy Roe} and \underline{\textbf{Di Poe}}", "Ann Lee/Cy Roe/Di Poe"),
        ("family=Dam, given=Bo, prefix=van, useprefix=true and Lee, Ann", "Bo van Dam/Ann Lee"),
        ("given=Ann, given-i=A, family={Lee Roe}, suffix=Jr.", "Ann Lee Roe Jr."),
        ("Lee*†, A. and Roe$^{*}$, Cy", "A. Lee/Cy Roe"),
        ("Lee, Ann and\n   {de la Rue}, Bo", "Ann Lee/Bo de la Rue"),
    ],
)
def test_bibtex_names(typed, names):
    assert texts(typed, latex=True) == tuple(names.split("/"))


@pytest.mark.parametrize("nothing", [None, "", "N/A", "nan", "[]", [], "[No author name available]", float("nan")])
def test_placeholders_are_nobody(nothing):
    assert split_authors(nothing) == ()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ann B. Lee", Name("Lee", "Ann B.")),
        ("Bo Van Dam", Name("Van Dam", "Bo")),
        ("Bo De La Rue", Name("De La Rue", "Bo")),
        ("Bo van der Berg Jr.", Name("Berg", "Bo", "van der", "Jr.")),
        ("Ana Ruiz y Soto", Name("Ruiz y Soto", "Ana")),
        ("Van Roe", Name("Roe", "Van")),
        ("Xue Bin Wang", Name("Wang", "Xue Bin")),
        ("ann marie lee", Name("lee", "ann marie")),
        ("Qi (Rose) Lee", Name("Lee", "Qi (Rose)")),
        ("Prasad L A", Name("Prasad L A")),
        ("Habib", Name("Habib")),
        ("王小明", Name("王小明", script="cjk")),
        ("Owl Team", Name("Owl Team", is_group=True)),
        ("Friends of Owls", Name("Friends of Owls", is_group=True)),
        ("猫头鹰研究所", Name("猫头鹰研究所", is_group=True)),
    ],
)
def test_the_parts_of_a_whole_name_are_guessed(text, name):
    assert guess_name(text) == name
    assert name.text == name.western == text
    assert split_authors([text]) == (name,)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ramos Vega, Ana", Name("Ramos Vega", "Ana")),
        ("Ana {Ramos Vega}", Name("Ramos Vega", "Ana")),
        ("{Ramos Vega}, A.~B.", Name("Ramos Vega", "A. B.")),
        ("van Dam, III, Bo", Name("Dam", "Bo", "van", "III")),
        ("{Owl Watch}", Name("Owl Watch", is_group=True)),
        ("Team, Owl", Name("Owl Team", is_group=True)),
        ("Lee, Qi (Rose)", Name("Lee", "Qi (Rose)")),
        ("Lee, Qi (Editor)", Name("Lee", "Qi")),
        ("Center, Ann", Name("Center", "Ann")),
        (r"{\"O}z", Name("Öz")),
        ("{王小明}", Name("王小明", script="cjk")),
        ("Lee*†, Ann", Name("Lee", "Ann", marks="*†")),
        ("Lee, Ann^", Name("Lee", "Ann", marks="^")),
        ("Lee&, Ann", Name("Lee", "Ann", marks="&")),
        (r"Ann Lee$^{1,\dagger}$", Name("Lee", "Ann", marks="†")),
        (r"{Lee*}, Ann\textsuperscript{\ddag}", Name("Lee", "Ann", marks="‡*")),
        (r"M{\"u}ller\#, Jo", Name("Müller", "Jo", marks="#")),
    ],
)
def test_bibtex_gives_the_parts(typed, name):
    assert split_authors(typed, latex=True) == (name,)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ({"given": "Ana", "family": "Ramos Vega", "suffix": "II"}, Name("Ramos Vega", "Ana", suffix="II")),
        ({"given": "Bo", "dropping-particle": "van", "family": "Dam"}, Name("Dam", "Bo", "van")),
        ({"given": "Jo", "non-dropping-particle": "d'", "family": "Arc"}, Name("d'Arc", "Jo")),
        ({"given": "小明", "family": "王"}, Name("王", "小明", script="cjk")),
        ({"literal": "Owl Watch"}, Name("Owl Watch", is_group=True)),
        ({"name": "Owl Watch", "sequence": "first"}, Name("Owl Watch", is_group=True)),
        ({"name": "Owls, Bats", "nameType": "Organizational"}, Name("Owls, Bats", is_group=True)),
        ("Ramos Vega BC*", Name("Ramos Vega", "BC", marks="*")),
        ("**Ann Lee***", Name("Lee", "Ann", marks="*")),
        ("Ann Lee*,†", Name("Lee", "Ann", marks="*†")),
        ("Ann Lee (Owl Lab)*", Name("Lee", "Ann")),
    ],
)
def test_other_sources_give_the_parts(typed, name):
    assert split_authors([typed]) == (name,)


def test_a_list_of_nothing_but_literals_is_of_people():
    assert split_authors([{"literal": "Ann Lee"}, {"literal": "Cy Roe"}]) == (Name("Lee", "Ann"), Name("Roe", "Cy"))


def test_ledgers_still_see_a_chinese_name_with_its_given_name_first():
    [name] = split_authors("王, 小明")
    assert (name.text, name.western) == ("王小明", "小明 王")
