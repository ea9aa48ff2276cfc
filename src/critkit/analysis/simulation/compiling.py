"""Compiles the simulator in a process of its own, so that fights and pages go on meanwhile. It fills the cache."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing import parent_process
from threading import Thread

from critkit.analysis.simulation.cache import cache_folder, is_sound

KERNEL = "critkit.analysis.simulation.compiled.kernel"  # importing it takes half a second
NOTICE = "Figures come slowly for the first minute, while critkit fits its simulator to this computer, this once."
NICENESS = 10
TIED = "--tied"

_started: list["subprocess.Popen[bytes] | None"] = []  # at most one; None if it could not be


def is_ready() -> bool:
    kernel = sys.modules.get(KERNEL)
    return bool(kernel and kernel.is_loaded()) or is_sound(cache_folder())


def start(tell: Callable[[str], None] | None = None, tied: bool = False) -> None:
    """It may outlive a short command, which makes the next one quick.

    If it is `tied`, as it is to a server or to one of its workers, it ends with this process, however that ends.
    """
    if _started:
        return
    if tell:
        tell(NOTICE)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command, stdin, quiet = [sys.executable, "-P", "-m", __name__], subprocess.DEVNULL, subprocess.DEVNULL
    if tied or parent_process():
        command, stdin = [*command, TIED], subprocess.PIPE
    try:
        _started.append(subprocess.Popen(command, env=environment, stdin=stdin, stdout=quiet, stderr=quiet))
    except OSError:
        _started.append(None)


def has_finished() -> bool:
    """Well or badly: if it could leave nothing in the cache, whoever needs the kernel compiles it for itself."""
    return any(process is None or process.poll() is not None for process in _started)


@contextmanager
def meanwhile() -> Iterator[None]:
    """For a server, whose pages come first, and which has no use for the compiler once it has stopped."""
    if not is_ready():
        start(tied=True)
        for process in filter(None, _started):
            with suppress(AttributeError, OSError):  # Windows has no such call
                os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    try:
        yield
    finally:
        for process in filter(None, _started):
            process.terminate()


def _fill_the_cache() -> None:
    """Where several processes ask at once, one compiles and the others wait for it."""
    from filelock import FileLock

    with suppress(OSError), FileLock(cache_folder().with_suffix(".lock")):
        if not is_sound(cache_folder()):
            import_module(KERNEL).kernel()


def _end_with_the_parent() -> None:
    """The parent holds the other end of standard input, which the system closes even if it is killed."""
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, a wait on standard input can block the loading of numpy

    def wait() -> None:
        os.read(pipe, 1)
        os._exit(0)

    Thread(target=wait, daemon=True).start()


if __name__ == "__main__":
    if TIED in sys.argv:
        _end_with_the_parent()
    _fill_the_cache()
