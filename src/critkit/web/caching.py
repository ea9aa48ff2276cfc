"""What is read or rendered of a campaign is cached until the campaign changes."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TypeVar

from critkit.campaign import Campaign

T = TypeVar("T")


def once_a_revision(render: Callable[[Campaign], T]) -> Callable[[Campaign], T]:
    lock = Lock()  # those who ask together wait for one rendering

    @lru_cache(maxsize=8)
    def cached(path: Path, revision: int, changed: int) -> T:
        return render(Campaign(path))

    def rendered(campaign: Campaign) -> T:
        with lock:
            return cached(campaign.path, campaign.revision, campaign.path.stat().st_mtime_ns)

    return rendered
