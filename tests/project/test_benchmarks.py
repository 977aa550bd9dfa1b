import sys

import pytest

from benchmarks.build import measure

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the benchmarks need Linux or macOS")


def test_memory_is_the_measured_programs_and_not_the_benchmarks(tmp_path):
    (tmp_path / "hold.py").write_text("held = b'x' * 100_000_000")
    ballast = b"x" * 300_000_000
    _, megabytes = measure("hold", folder=tmp_path)
    assert 100 < megabytes < len(ballast) / 2e6


def test_a_failed_program_stops_the_benchmark_with_its_message(tmp_path):
    (tmp_path / "fail.py").write_text("raise SystemExit('no owls')")
    with pytest.raises(SystemExit, match="no owls"):
        measure("fail", folder=tmp_path)
