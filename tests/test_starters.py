"""The ways in that need no terminal. The installer is a stand-in here, so nothing is fetched."""

import os
import shlex
import shutil
import subprocess
from configparser import ConfigParser
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.skipif(os.name == "nt", reason="These are for Linux and macOS.")
INSTALLER = """#!/bin/sh
echo set up >> "$HOME/calls"
[ ! -e "$HOME/offline" ] || exit 1
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
printf '#!/bin/sh\\necho "$* in $PWD"\\n' > "$2/bin/python"
chmod +x "$2/bin/python"
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "Ann's games"
    folder.mkdir()
    for name in ("start-linux.sh", "start-mac.command", "environment.yml", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def start(checkout, tmp_path):
    (tmp_path / "installer").write_text(INSTALLER)
    settings = {"HOME": str(tmp_path), "PATH": os.defpath, "SFPRINT_MICROMAMBA": (tmp_path / "installer").as_uri()}

    def run(starter, *words):
        done = subprocess.run([checkout / starter, *words], env=settings, capture_output=True, text=True)
        return done, len((tmp_path / "calls").read_text().splitlines())

    return run


def test_a_starter_sets_up_once_and_again_when_the_libraries_change(start, checkout):
    done, set_ups = start("start-linux.sh")
    assert (done.stdout, set_ups) == (f"-m sfprint open in {checkout}\n", 1)
    done, set_ups = start("start-mac.command", "doctor")
    assert (done.stdout, set_ups) == (f"-m sfprint doctor in {checkout}\n", 1)
    (checkout / "requirements.lock").write_text("newer")
    assert start("start-linux.sh")[1] == 2


def test_a_set_up_that_fails_says_so_and_is_tried_again(start, tmp_path):
    (tmp_path / "offline").touch()
    done, _ = start("start-linux.sh")
    assert (done.returncode, "did not finish" in done.stderr) == (1, True)
    (tmp_path / "offline").unlink()
    done, set_ups = start("start-linux.sh")
    assert (done.returncode, set_ups) == (0, 2)


@pytest.fixture
def install(checkout, tmp_path):
    program = checkout / ".venv/bin/sfprint"
    program.parent.mkdir(parents=True)
    program.write_text('#!/bin/sh\necho "ran $1"\n')
    program.chmod(0o755)
    settings = {"cwd": checkout, "env": {"HOME": str(tmp_path), "PATH": os.defpath}}
    return lambda: subprocess.run(["sh", ROOT / "scripts/launcher.sh"], capture_output=True, text=True, **settings)


def test_the_launcher_runs_sfprint_from_anywhere_and_replaces_nothing_else(install, tmp_path):
    launcher = tmp_path / ".local/bin/sfprint"
    assert "export PATH" in install().stdout
    assert install().returncode == 0
    assert subprocess.check_output([launcher, "two words"], text=True) == "ran two words\n"
    launcher.write_text("mine")
    assert (install().returncode, launcher.read_text()) == (1, "mine")


@pytest.mark.skipif(os.name == "nt" or os.uname().sysname == "Darwin", reason="It reads a Linux menu entry.")
def test_the_icon_opens_the_desk(install, tmp_path):
    install()
    entry = ConfigParser()
    entry.read(tmp_path / ".local/share/applications/sfprint.desktop")
    assert subprocess.check_output(shlex.split(entry["Desktop Entry"]["Exec"]), text=True) == "ran open\n"
