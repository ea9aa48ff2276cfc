"""The compiled simulator's cache, tried with a stand-in for the fights so that compiling is quick."""

import errno

import numpy as np
import pytest
from numba.core.caching import IndexDataCacheFile

from critkit.analysis.simulation.cache import cache_folder, is_sound
from critkit.analysis.simulation.compiled import kernel


def one_more(code, start, m, dice, job, tally):
    tally[0] += 1


def no_steps(code, m, dice, pc):
    return pc


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """Loads or compiles the kernel as a new process would, and says whether it works."""
    monkeypatch.setenv("CRITKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(kernel, "play", one_more)
    monkeypatch.setattr(kernel, "run", no_steps)

    def run():
        arrays = [np.zeros(1, np.int64) for _ in range(6)]
        kernel._compiled.__wrapped__()(*arrays)
        return arrays[-1][0] == 1

    return run


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_file_is_rebuilt(runs, pattern, kept):
    assert runs()
    file = next(cache_folder().rglob(pattern))
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    assert not is_sound(cache_folder())
    assert runs() and is_sound(cache_folder())


def test_a_full_disk_does_not_fail_the_run(runs, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "save", full)
    assert runs()
    assert list(cache_folder().parent.iterdir()) == []


def test_nor_does_a_cache_that_cannot_be_made(runs, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert runs()
