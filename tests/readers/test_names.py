import pytest

from generator.readers.normalise.names import split_authors

TWO = ("Ann Lee", "Bo van Dam")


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
    assert split_authors(typed) == TWO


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
        ("张三、李四", "张三/李四"),
        ("张三，李四", "张三/李四"),
        ("Ann Lee; Owl and Bat Research Group", "Ann Lee/Owl and Bat Research Group"),
        (["Owls and Bats"], "Owls and Bats"),
        (["Jo\\~{a}o Reis", "Ren&eacute; Roy"], "João Reis/René Roy"),
        ([{"given": "Nan", "family": "Na"}, {"literal": "Lee, Roe and Partners"}], "Nan Na/Lee, Roe and Partners"),
    ],
)
def test_names(typed, names):
    assert split_authors(typed) == tuple(names.split("/"))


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
        ("Lee*†, A. and Roe$^{*}$, Cy", "A. Lee/Cy Roe"),
        ("Lee, Ann and\n   {de la Rue}, Bo", "Ann Lee/Bo de la Rue"),
    ],
)
def test_bibtex_names(typed, names):
    assert split_authors(typed, latex=True) == tuple(names.split("/"))


@pytest.mark.parametrize("nothing", [None, "", "N/A", "nan", "[]", [], "[No author name available]", float("nan")])
def test_placeholders_are_nobody(nothing):
    assert split_authors(nothing) == ()
