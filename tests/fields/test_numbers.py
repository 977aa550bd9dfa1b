"""A column of numbers is judged as a whole."""

import openpyxl
import pytest

from tests.fields.project import Taken

FIELDS = {"score": {"type": "number"}}


def scores(taken):
    return [paper.fields.get("score") for _, paper in sorted(taken.papers.items())]


@pytest.mark.parametrize(
    ("cells", "values", "warned_lines"),
    [
        (["1.200", "7,5", "1,250"], [1200, 7.5, 1.25], []),
        (["1,200", "7.5", "1.250"], [1200, 7.5, 1.25], []),
        (["1.200", "2.500.000"], [1200, 2_500_000], []),
        (["-1.200", "0,125", "high"], [-1200, 0.125, None], [4]),
        (["1.200", "0.125", "1 200"], [1.2, 0.125, 1200], []),
        (["1.200", "7,5", "7.5"], [None, 7.5, 7.5], [2]),
        (["1.200", "3,400", "8"], [None, None, 8], [2, 3]),
        (["1,200", "850"], [None, 850], [2]),
        (["3.142", "2.718", "8"], [3.142, 2.718, 8], [2]),
    ],
)
def test_the_column_tells_what_a_separator_means(tmp_path, cells, values, warned_lines):
    rows = [f"{title};{cell}\n" for title, cell in zip(["Bats", "Moths", "Owls"], cells, strict=False)]
    taken = Taken(tmp_path, {"a.csv": "title;score\n" + "".join(rows)}, fields=FIELDS)
    assert scores(taken) == values
    assert [int(warning.split(":")[1]) for warning in taken.said()] == warned_lines


@pytest.mark.parametrize(("other", "values", "warnings"), [(8, [1.125, 8], 0), ("7,5", [None, 7.5], 1)])
def test_a_workbooks_own_number_is_never_taken_for_thousands(tmp_path, other, values, warnings):
    book = openpyxl.Workbook()
    for row in (["title", "score"], ["Bats", 1.125], ["Owls", other]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    taken = Taken(tmp_path, {"notes.txt": ""}, sources=["a.xlsx"], fields=FIELDS)
    assert (scores(taken), len(taken.said())) == (values, warnings)
