import pytest

from tests.search.engine import full_matches, ids, paper, search

AWKWARD_TITLES = [
    "Learning to Rank",
    "Rank Learning",
    "Learning Rank",
    "To Be OR Not to Be",
    "Topic: Drift in Year: 2020",
    'Why "Owls" Hoot -and How',
    "Bounds for $\\ell_2$ and $\\epsilon$-Nets",
    "On It",
]
PAPERS = [
    paper("llm", "Tiny LLMs", "We shrink an LLM for phones.", venue="ACL", year=2024, topics=("Language Models",)),
    paper("long", "Probing Grammar", "Large language models parse well.", venue="NAACL", year=2023),
    paper("apart", "Large Owls", "A model of their calls.", venue="ICLR", year=2020, shown_keywords=("Bird Song",)),
    paper("few", "Few-Shot Segmentation", "Pre-training helps GPT-4.", authors=("Zoë Sørensen",), year=2022),
    paper("shot", "Labels Are Scarce", "Few shot pretraining of GPT4.", authors=("Zoe Sorensen", "Ann Lee")),
    paper("gpt", "GPT in 4 Steps", "We follow Lee.", authors=("Bo Manning", "Ann Dam"), former_ids=("was-gpt",)),
    paper("cpp", "Fast C++ Kernels for 3D", "PointNet++ runs.", topics=("Reinforcement Learning",), code=True),
    paper("c", "Safe C", "A man reinforces walls, by optimization."),
    paper("zh", "图神经网络综述", "我们研究深度学习。"),
    paper("zh2", "网络图", "神奇的经验。"),
    paper("self", "Pretext Tasks", "Self-supervised learning (SSL) of sounds."),
    paper("semi", "Pseudo Labels", "Semi-supervised learning (SSL) of sounds."),
    paper("ssl", "Whistles", "SSL of sounds."),
    paper("head", "Marmots", "They whistle in the mountains."),
    paper("body", "Alpine Life", "Marmots in the mountains."),
    *(
        paper(f"title{n}", title, "We are learning to rank, and rank learning.")
        for n, title in enumerate(AWKWARD_TITLES)
    ),
    *(paper(f"filler{n}", f"Filler {n}", "Calibration matters.") for n in range(35)),
    paper("slip", "Careless Work", "Calibartion matters."),
]


@pytest.fixture(scope="module")
def page(engine_for):
    return engine_for(PAPERS)


@pytest.mark.parametrize(
    ("queries", "expected"),
    [
        (["Zoë", "zoe", "Sørensen", "SORENSEN", "author:sørensen", 'author:"zoe sorensen"'], "few shot"),
        (["few-shot", "few shot", '"few shot"', "pre-training", "pretraining", "pre training"], "few shot"),
        (["GPT-4", "gpt4"], "few shot"),
        (["gpt 4", "gpt"], "few gpt shot"),
        (["C++", "3D", "pointnet", "PointNet++", "kernel", "running"], "cpp"),
        (["神经网络", "深度学习", "图神经", '"综述"'], "zh"),
        (["网络"], "zh zh2"),
        (["LLM", "LLMs", "large language model", "Large Language Models"], "llm long"),
        (["self-supervised learning"], "self ssl"),
        (["SSL"], "self semi ssl"),
        (["optimiz", "optimi", "optimizing", "man rei"], "c"),
        (["segm", "segmentati", "few s seg"], "few"),
        (['"large language"', "large -owls -llm OR grammar"], "long"),
        (
            ['"language large"', '"large model"', '"large language model"', '"sorensen ann"', "zzzzqq", "owls zzzzqq"],
            "",
        ),
        (["sounds -self", 'sounds -"self supervised"', "sounds -title:pretext"], "semi ssl"),
        (["marmots OR phones", "title:marmots OR title:alpine OR venue:acl"], "body head llm"),
        (["mountains alpine OR phones"], "body"),
        (["title:marmots", "Title: marmot"], "head"),
        (["author:lee", "author:ann author:lee", 'author:"ann lee"'], "shot"),
        (["author:manning", "author:mann"], "gpt"),
        (["venue:acl", 'venue:"ACL 2024"', "topic:language", "year:2024", "year:>2023", "phones acl 2024"], "llm"),
        (["venue:naa", "year:2023-2023"], "long"),
        (["year:2022-2023", "year:2022..2023", "year:>=2022 -venue:acl"], "few long"),
        (["year:<2022", "year:..2020", "bird song", "the calls of owls"], "apart"),
        (["topic:RL", 'topic:"reinforcement learning"', "topic:reinf"], "cpp"),
        (["year:soon", "venue:nowhere", "topic:nothing", "constructor", "__proto__"], ""),
    ],
)
def test_queries_find_these_papers(page, queries, expected):
    found = {query: " ".join(sorted(full_matches(page, query))) for query in queries}
    assert found == dict.fromkeys(queries, expected)


def test_a_pasted_title_comes_first(page):
    assert [ids(page, one.title.plain)[0] for one in PAPERS] == [one.id for one in PAPERS]


def test_a_word_that_is_mostly_a_beginning_is_completed(engine_for):
    titles = ["Trans Ferry"] * 11 + ["Transport of Other Goods"] * 40 + ["OT Notes"] + ["Bulk"] * 1200
    page = engine_for([paper(f"p{n}", title) for n, title in enumerate(titles)])
    totals = {query: search(page, query)["total"] for query in ["trans", "trans ", "OT", "ot", "goods t", "ferry t"]}
    assert totals == {"trans": 51, "trans ": 11, "OT": 1, "ot": 41, "goods t": 40, "ferry t": 11}


def test_a_title_outweighs_an_abstract(page):
    assert ids(page, "marmots mountains") == ["head", "body"]


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("marmtos", "marmots"),
        ("narmots", "marmots"),
        ("amrmots", "marmots"),
        ("armots", "marmots"),
        ("Alpine muontians", "Alpine mountains"),
        ("alpnie marmotts -phones", "alpine marmots -phones"),
        ("author:sorenson", "author:sorensen"),
        ("segemnta", "segmentation"),
    ],
)
def test_typos_are_corrected(page, typed, corrected):
    assert search(page, typed)["corrected"] == corrected
    assert ids(page, typed) == ids(page, corrected) != []


def test_a_quoted_word_is_not_corrected(page):
    assert search(page, '"marmtos"')["total"] == 0


def test_a_typo_that_some_paper_has_is_found_and_questioned(page):
    answer = search(page, "calibartion")
    assert (answer["total"], answer["corrected"], answer["suggested"]) == (1, None, "calibration")


def test_a_long_query_falls_back_to_most_of_its_words(page):
    answer = search(page, "fast kernels for 3D pointnet zzzzqq")
    assert (answer["partial"], [found["id"] for found in answer["results"]]) == (True, ["cpp"])


@pytest.mark.parametrize("query", ["", "  ", '"', "-", "???", '""', "🦉"])
def test_only_an_empty_query_matches_everything(page, query):
    assert search(page, query)["total"] == (0 if query.strip() else len(PAPERS))


def test_exact_filters(page):
    assert sorted(ids(page, "", author="Zoe Sørensen")) == ["few", "shot"]
    assert ids(page, "", author="Lee") == []
    assert ids(page, "", keyword="bird song") == ["apart"]
    assert ids(page, "", keyword="bird") == []
    assert ids(page, "", code=True) == ["cpp"]
    assert ids(page, "", venue=["ACL", "ICLR"], sort="oldest", offset=1) == ["llm"]


def test_papers_are_found_by_current_and_former_id(page):
    found = page.evaluate("async () => Object.fromEntries(await getPapers(['was-gpt', 'gone', 'title6']))")
    assert {asked: one["id"] for asked, one in found.items()} == {"was-gpt": "gpt", "title6": "title6"}
    assert ([name["text"] for name in found["was-gpt"]["authors"]], found["was-gpt"]["doi"]) == (
        ["Bo Manning", "Ann Dam"],
        None,
    )
    assert (found["title6"]["title"], "<math" in found["title6"]["titleHtml"]) == (AWKWARD_TITLES[6], True)


@pytest.mark.parametrize(("titles", "matching"), [([], 0), (["???"], 0), (["Owls"], 1)])
def test_the_smallest_collections(engine_for, titles, matching):
    page = engine_for([paper("only", title) for title in titles])
    assert (len(ids(page, "", sort="title")), len(ids(page, "owl"))) == (len(titles), matching)
