import json
import os
import random
import secrets
import shlex
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from critkit.cli.main import main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """Several workers would play uncompiled while they waited for the compiler, and leave it no core."""
    if session.config.getoption("numprocesses", None):
        from critkit.analysis.simulation.compiled.kernel import kernel

        kernel()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the user's own rules, fighters or campaigns."""
    monkeypatch.setenv("CRITKIT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_seeds(request, monkeypatch):
    """Dice that a test leaves unseeded fall the same way on every run. Set TEST_SEED to try others."""
    chance = random.Random(request.node.nodeid + os.environ.get("TEST_SEED", ""))
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in a scratch folder: cli("roll 1d6 --json").json["total"]."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([*shlex.split(line), *map(str, more)])
        return Ran(stop.value.code or 0, *capsys.readouterr())

    return run
