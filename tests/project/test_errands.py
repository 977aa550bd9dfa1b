"""An errand gives what its job would, whatever becomes of its process."""

import os
import signal
import sys
import tempfile
import time

import pytest

from generator.runtime import Errand, Workers, workers
from generator.runtime.workers import BATCH, FORK_THRESHOLD

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning"),
]


@pytest.fixture
def team(monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: True)  # The test runner has threads.
    with Workers(2) as two:
        yield two


def test_another_process_does_it_once_for_all_who_ask(team):
    errand = Errand(os.getpid)
    assert team.start(errand)
    answers = team.map("Asking", lambda _: (errand.result, os.getpid()), range(FORK_THRESHOLD + BATCH))
    assert {doer for doer, _ in answers} == {errand.result}
    assert errand.result not in {os.getpid(), *(asker for _, asker in answers)}


def test_with_one_worker_it_is_done_only_when_asked():
    done = []
    errand = Errand(lambda: done.append("once") or "result")
    assert not Workers(1).start(errand)
    assert not done
    assert (errand.result, errand.result, done) == ("result", "result", ["once"])


def be_killed():
    os.kill(os.getpid(), signal.SIGKILL)


def run_out_of_room():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


@pytest.mark.parametrize("mishap", [be_killed, run_out_of_room])
def test_after_a_mishap_it_is_done_again_without_a_word(team, capfd, mishap):
    asker = os.getpid()

    def job():
        if os.getpid() != asker:
            mishap()
        return os.getpid(), bytes(100_000)

    team.start(errand := Errand(job))
    assert errand.result == (asker, bytes(100_000))
    assert capfd.readouterr().err == ""


def test_it_needs_no_temporary_folder(team, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    assert not team.start(errand := Errand(os.getpid))
    assert errand.result == os.getpid()


def test_a_fault_in_the_job_is_raised_where_it_is_asked_for(team):
    team.start(errand := Errand(lambda: int("owl")))
    with pytest.raises(ValueError, match="owl"):
        _ = errand.result


def test_closing_stops_one_that_still_runs(team):
    reading, writing = os.pipe()
    team.start(Errand(lambda: (os.write(writing, str(os.getpid()).encode()), time.sleep(600))))
    doer = int(os.read(reading, 20))
    team.close()
    with pytest.raises(ProcessLookupError):
        os.kill(doer, 0)
