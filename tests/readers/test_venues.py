import pytest

from generator.readers.normalise.venues import VenueTable, venue_in_file_name, venue_in_heading
from tests.readers.reading import papers, read_file, read_json, record_from

VENUES = VenueTable()
ACL = "Association for Computational Linguistics"


@pytest.mark.parametrize(
    ("typed", "venue", "year", "status"),
    [
        ("NIPS", "NeurIPS", None, None),
        ("nips2017", "NeurIPS", 2017, None),
        ("Advances in Neural Information Processing Systems 36", "NeurIPS", None, None),
        ("Thirty-seventh Conference on Neural Information Processing Systems", "NeurIPS", None, None),
        ("NeurIPS 2023 Datasets and Benchmarks Spotlight", "NeurIPS", 2023, "Spotlight"),
        ("The Twelfth International Conference on Learning Representations", "ICLR", None, None),
        ("9th International Conference on Learning Representations, ICLR 2021, Virtual Event", "ICLR", 2021, None),
        ("2019 IEEE/CVF Conference on Computer Vision and Pattern Recognition (CVPR)", "CVPR", 2019, None),
        ("Computer Vision – ECCV 2020: 16th European Conference, Glasgow, Part IV", "ECCV", 2020, None),
        (f"Proceedings of the 60th Annual Meeting of the {ACL} (Volume 2: Short Papers)", "ACL", None, "Short"),
        (f"Findings of the {ACL}: EMNLP 2022", "EMNLP", 2022, "Findings"),
        ("ACL (1) 2024", "ACL", 2024, None),
        ("ICML'24", "ICML", 2024, None),
        ("3DV", "3DV", None, None),
        ("arXiv preprint arXiv:2001.01234", "arXiv", None, None),
        ("CoRR", "arXiv", None, None),
        ("OwlConf 2024 Oral", "OwlConf", 2024, "Oral"),
        ("OwlConf (2024)", "OwlConf", 2024, None),
        ("ICML 2024 Workshop on Owls", "ICML 2024 Workshop on Owls", 2024, None),
        ("Workshop on Owls (OWL-2017)", "Workshop on Owls (OWL-2017)", 2017, None),
    ],
)
def test_a_venue_field(typed, venue, year, status):
    assert VENUES.parse(typed)[:3] == (venue, year, status)
    assert VENUES.parse(venue).name == venue


@pytest.mark.parametrize(
    "name",
    [
        "Machine Learning",
        "ACM Letters",
        "Artificial Intelligence",
        "International Conference on Machine Learning and Applications",
        "International Conference on Computer Vision Workshops (ICCVW)",
        "International Conference on Computer Vision, Graphics and Owls",
        "Journal of Owls, RSS Edition",
    ],
)
def test_a_like_name_is_not_taken_for_a_known_one(name):
    assert VENUES.parse(name).name == name


def test_a_project_extends_and_overrides_the_table():
    venues = VenueTable({"OWL": ["Symposium on Owls"], "NIPS": ["NeurIPS"]})
    assert venues.parse("Proceedings of the 3rd Symposium on Owls, 2020")[:2] == ("OWL", 2020)
    assert venues.parse("Advances in Neural Information Processing Systems").name == "NIPS"
    assert VENUES.parse("NIPS").name == "NeurIPS"


@pytest.mark.parametrize(
    ("heading", "venue", "year"),
    [
        ("ICLR 2024 Papers", "ICLR", 2024),
        ("ICLR 2024 论文列表", "ICLR", 2024),
        ("2023年NeurIPS论文", "NeurIPS", 2023),
        ("Статьи CVPR 2022", "CVPR", 2022),
        ("Liste des articles de l'ACL 2021", "ACL", 2021),
        ("ICML2020 논문 목록", "ICML", 2020),
        ("Accepted papers at OwlConf 2019", "OwlConf", 2019),
        ("OWL 2019 論文一覧", "OWL", 2019),
        ("ECML PKDD 2023 Papers", "ECML PKDD", 2023),
        ("SIGGRAPH Asia 2023 Papers", "SIGGRAPH Asia", 2023),
        ("LREC-COLING 2024 Papers", "LREC-COLING", 2024),
        ("Owl Symposium 2023 Papers", "Owl Symposium", 2023),
        ("Nature 2023 论文列表", "Nature", 2023),
        ("International Conference on Machine Learning 2018 Accepted Papers", "ICML", 2018),
        ("猫头鹰大会2024年论文列表", "猫头鹰大会", 2024),
        ("Список статей 2024", None, 2024),
        ("2024 论文列表", None, 2024),
    ],
)
def test_a_heading_in_any_language(heading, venue, year):
    assert venue_in_heading(heading, VENUES)[:2] == (venue, year)


@pytest.mark.parametrize(
    ("stem", "venue", "year"),
    [
        ("ICLR_2024", "ICLR", 2024),
        ("nips2017-papers", "NeurIPS", 2017),
        ("ICML 2024 Events", "ICML", 2024),
        ("2022.acl", "ACL", 2022),
        ("v201-alt23", "ALT", 2023),
        ("iclr2024_owls_20231215", "ICLR", 2024),
        ("OWL-2021", "OWL", 2021),
        ("papers_2024", None, 2024),
        ("cvpr", "CVPR", None),
        *(
            (stem, None, None)
            for stem in ("papers", "a", "rss", "smith2020", "000_d6228c3a2019ac1f", "export_2024-05-01")
        ),
        *((stem, None, None) for stem in ("www-data", "top2000", "FINAL_2024_v2", "scopus_2024_search")),
    ],
)
def test_a_file_name(stem, venue, year):
    assert venue_in_file_name(stem, VENUES) == (venue, year)


def test_the_option_comes_first_then_the_record_then_the_file_name(tmp_path):
    records = [{"title": "A"}, {"title": "B", "year": 2020}, {"title": "C", "venue": "Owl Letters"}]

    def places(**options):
        return [(r.venue, r.year) for r in read_json(tmp_path, records, "ICLR_2024.json", **options).records]

    assert places() == [("ICLR", 2024), ("ICLR", 2020), ("Owl Letters", None)]
    assert places(venue="NIPS", year=2011) == [("NeurIPS", 2011)] * 3


def test_spellings_that_differ_in_case_become_one(tmp_path):
    file = read_file(tmp_path, "a.csv", "title,journal\nA,OWL LETTERS\nB,Owl Letters\nC,Owl letters\n")
    assert {paper["venue"] for paper in papers(file)} == {"Owl Letters"}


@pytest.mark.parametrize(
    "typed",
    [
        2024,
        2024.0,
        "2024.0",
        "2,024",
        "2.024E+03",
        "２０２４",
        "2024-03-04",
        "4/3/2024",
        "Jun2024",
        "20240304",
        1709510400000,
    ],
)
def test_a_year(tmp_path, typed):
    assert record_from(tmp_path, year=typed).year == 2024


def test_a_year_that_could_be_several_is_reported_and_not_guessed(tmp_path):
    file = read_json(tmp_path, [{"title": "A", "date": "03/04/05"}, {"title": "B", "year": "in press"}])
    assert [record.year for record in file.records] == [None, None]
    assert [(problem.line, "'03/04/05'" in problem.message) for problem in file.problems] == [(1, True)]
