import os
import signal
import subprocess
import sys
import time

import pytest

from roundfour_gui.ai.levels import Level
from roundfour_gui.ai.worker import Job, Worker
from tests.support import ROOT, stack_match, tower_after

ENDLESS = Job("roundfour_gui.ai.choosing.choose", (tower_after("A1 B3"), Level.EXPERT, 1), 600)
BLOCK = Job("roundfour_gui.ai.choosing.choose", (stack_match("ABABA").state, Level.HARD, 1), 5)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def eventually(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def test_no_process_starts_until_it_is_needed(worker):
    worker.submit(None)
    assert (worker.poll(), worker.process) == (None, None)


def test_a_new_job_ends_the_old_one_and_only_its_reply_arrives(worker):
    worker.submit(BLOCK)
    eventually(worker.poll)
    worker.submit(ENDLESS)
    time.sleep(0.2)
    worker.submit(BLOCK)
    assert str(eventually(worker.poll).value) == "A"
    assert worker.poll() is None


def test_a_dead_process_is_replaced_and_the_job_is_done(worker):
    worker.submit(BLOCK)
    first = worker.process.pid
    worker.process.kill()
    assert str(eventually(worker.poll).value) == "A"
    assert worker.process.pid != first


def test_a_process_that_keeps_dying_is_reported(worker):
    def kill_and_poll():
        if worker.process:
            worker.process.kill()
        return worker.poll()

    worker.submit(ENDLESS)
    assert "3 times" in eventually(kill_and_poll).error


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGSTOP")
def test_a_job_that_overfills_the_pipe_of_a_stopped_process_is_not_waited_for(worker):
    worker.submit(BLOCK)
    eventually(worker.poll)
    os.kill(worker.process.pid, signal.SIGSTOP)
    worker.submit(Job("builtins.isinstance", (bytes(5_000_000),), 1))
    worker.submit(BLOCK)
    assert worker.poll() is None
    os.kill(worker.process.pid, signal.SIGCONT)
    assert str(eventually(worker.poll).value) == "A"


def test_a_fault_in_a_job_is_reported_and_the_process_lives_on(worker):
    worker.submit(Job("roundfour_gui.ai.choosing.choose", (), 1))
    assert "TypeError" in eventually(worker.poll).error
    worker.submit(BLOCK)
    assert eventually(worker.poll).value


def test_the_process_does_not_outlive_a_parent_that_is_killed():
    script = (
        "from tests.ai.test_worker import *\n"
        "worker = Worker(); worker.submit(BLOCK); eventually(worker.poll); worker.submit(ENDLESS)\n"
        "print('thinking', flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"thinking"
        parent.kill()
        # The worker holds the other end of this pipe for as long as it lives.
        assert parent.communicate(timeout=60)[0] == b""


def test_the_process_does_not_import_its_parents_main_module(tmp_path):
    (script := tmp_path / "main.py").write_text(
        "print(__name__, flush=True)\n"
        "if __name__ == '__main__':\n"
        "    from tests.ai.test_worker import *\n"
        "    worker = Worker(); worker.submit(BLOCK); eventually(worker.poll)"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    assert subprocess.check_output([sys.executable, script], env=environment).split() == [b"__main__"]
