"""How to simulate."""

import secrets
from collections.abc import Callable, Mapping
from threading import Event

from msgspec import Struct
from msgspec.structs import replace

from critkit.analysis.simulation.compiled.job import LONGEST_CAREER
from critkit.engine.machine.tactics import TARGETING
from critkit.errors import CritkitError
from critkit.rules.documents.typed import choice

MOST_FIGHTS = 10**11
MOST_WORKERS = 256
LONGEST_REST = 3650


class Plan(Struct, frozen=True, kw_only=True):
    """With `career`, each of the `fights` is a whole career of that many."""

    fights: int = 100_000
    seed: int | None = None
    workers: int | None = None  # all cores
    choices: Mapping[str, str] = {}
    targeting: str = "random"
    most_swings: int = 2**60
    career: int = 0
    fights_a_day: int = 3  # at most
    rest_days: int = 365  # after each day of fighting
    healer: int = 0  # the level of a healer who cures everyone after each fight
    recruits: bool = True  # whether the dead are replaced, to keep the party at strength
    progress: Callable[[int, int], None] | None = None  # done, and out of how many
    tell: Callable[[str], None] | None = None  # of a wait for the compiler
    stop: Event | None = None  # set it to get what is done so far

    def __post_init__(self) -> None:
        limits = {
            "fights": (self.fights, 1, MOST_FIGHTS),
            "workers": (1 if self.workers is None else self.workers, 1, MOST_WORKERS),
            "a career's fights": (self.career, 0, LONGEST_CAREER),
            "fights a day": (self.fights_a_day, 1, 100),
            "days of rest": (self.rest_days, 0, LONGEST_REST),
            "the healer's level": (self.healer, 0, 100),
        }
        for what, (number, least, most) in limits.items():
            if not least <= number <= most:
                raise CritkitError(f"{what} must be from {least} to {most:,}, not {number:,}")
        choice(self.targeting, TARGETING, "targeting")

    def seeded(self) -> "Plan":
        return self if self.seed is not None else replace(self, seed=secrets.randbits(48))

    def is_stopped(self) -> bool:
        return bool(self.stop and self.stop.is_set())
