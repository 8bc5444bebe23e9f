import gc
import json
import shutil
from typing import NamedTuple

import pytest
from hypothesis import settings

from sfprint.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Pages are set in this process, and collecting garbage at Python's own pace would add a sixth to the time."""
    gc.freeze()
    gc.set_threshold(100_000)


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def sfprint(capsys, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder, and checks its exit code."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sfprint.press.pdf.workers.default_workers", lambda: 1)

    def run(*arguments, code=0):
        capsys.readouterr()
        result = Result(main([str(argument) for argument in arguments]), *capsys.readouterr())
        assert result.code == code, result.err
        return result

    return run


@pytest.fixture
def folder(sfprint, tmp_path):
    """The default campaign for seed 42, unprinted. It is the only one in output/, so commands find it."""
    sfprint("new", "Red Cluster", "--seed", 42, "--no-print")
    return tmp_path / "output" / "red-cluster"


@pytest.fixture(scope="session")
def small_printed(tmp_path_factory):
    """A campaign of three systems with every document. Read it, and leave it as it is."""
    path = tmp_path_factory.mktemp("printed") / "small"
    assert main(["new", "Small", "--seed", "quokka", "--stars", "3", "--out", str(path), "--workers", "1"]) == 0
    return path


@pytest.fixture
def printed(small_printed, sfprint, tmp_path):
    """A copy of `small_printed` to change."""
    return shutil.copytree(small_printed, tmp_path / "output" / "small")
