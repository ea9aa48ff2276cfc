"""Until the simulator is compiled the same fights are played uncompiled, and a job can change over halfway."""

import subprocess
import sys
import time
from itertools import count

import pytest
from filelock import FileLock, Timeout

import critkit
from critkit.analysis.simulation import batches, compiling
from critkit.analysis.simulation.cache import cache_folder, is_sound
from critkit.analysis.simulation.compiled.kernel import kernel

ASKED = {"rules": "labyrinth-lord", "fights": 150, "seed": 1}


def answers():
    tuned = critkit.tune("even-fight", **ASKED)
    return critkit.simulate("even-fight", **ASKED).to_dict() | {"seconds": 0}, tuned.rows, tuned.toll


def test_the_numbers_are_the_same_whenever_the_compiler_finishes(monkeypatch):
    kernel()
    compiled, started, polls = answers(), [], count(1)
    monkeypatch.setattr(compiling, "is_ready", lambda: False)
    monkeypatch.setattr(compiling, "start", started.append)
    monkeypatch.setattr(compiling, "has_finished", lambda: False)
    monkeypatch.setattr(batches, "WORTH_COMPILING", 10**6)
    assert answers() == compiled and not started
    monkeypatch.setattr(batches, "WORTH_COMPILING", 0)
    monkeypatch.setattr(batches, "BATCH_SECONDS", 0)
    monkeypatch.setattr(compiling, "has_finished", lambda: next(polls) % 20 == 0)
    assert answers() == compiled and started


SERVER = """
import time
from critkit.analysis.simulation import compiling
with compiling.meanwhile():
    time.sleep(60)
"""


def test_the_compiler_ends_with_a_server_that_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("CRITKIT_CACHE", str(tmp_path))
    lock = FileLock(cache_folder().with_suffix(".lock"))  # the compiler holds it for as long as it works
    with subprocess.Popen([sys.executable, "-c", SERVER]) as server:
        with pytest.raises(Timeout):
            while server.poll() is None:
                with lock.acquire(timeout=0):
                    pass
                time.sleep(0.05)
        server.kill()
    with lock.acquire(timeout=60):
        assert not is_sound(cache_folder())
