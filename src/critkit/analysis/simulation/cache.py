"""Where the compiled simulator is kept between runs. A damaged file could crash the process, so all are checked."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[2]
SOURCES = (
    "analysis/simulation/compiled/**/*.py",
    "analysis/policies.py",
    "engine/machine/*.py",
    "state/*.py",
    "dice/notation.py",
)
SEAL = "sha256"


@cache
def _sources_digest() -> str:
    """numba watches only the kernel's own file, so the folder is named for everything that gets compiled."""
    kernel_date = (Path(__file__).parent / "compiled" / "kernel.py").stat().st_mtime
    digest = hashlib.sha256(f"{version('numba')} {sys.version} {PACKAGE} {kernel_date}".encode())
    for path in sorted(path for pattern in SOURCES for path in PACKAGE.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def cache_folder() -> Path:
    root = os.environ.get("CRITKIT_CACHE") or user_cache_path("critkit", appauthor=False)
    return Path(root) / f"simulator-{_sources_digest()}"


def _digest(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.nb?")):
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def is_sound(folder: Path) -> bool:
    try:
        return any(folder.rglob("*.nbc")) and (folder / SEAL).read_bytes() == _digest(folder)
    except OSError:
        return False


@contextmanager
def rebuilding(folder: Path) -> Iterator[Path | None]:
    """A scratch folder that takes this one's place if all goes well; or None where nothing can be written."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix="compiling-", dir=folder.parent))
    except OSError:
        yield None
        return
    try:
        yield scratch
        with suppress(OSError):  # a full disk, or another process that got there first
            (scratch / SEAL).write_bytes(_digest(scratch))
            if not is_sound(folder):
                shutil.rmtree(folder, ignore_errors=True)
                scratch.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
