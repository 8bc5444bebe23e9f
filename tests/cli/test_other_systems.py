"""Windows is simulated here, by the settings that differ there."""

import os
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfprint.cli import quoting
from sfprint.cli.main import main


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        (r"C:\Games\red", r"C:\Games\red"),
        (r"C:\My Games\red", r'"C:\My Games\red"'),
        ("Harriet’s", "Harriet’s"),
        ("O'Neil", "O'Neil"),
        ("R&D", '"R&D"'),
        ("", '""'),
    ],
)
def test_a_hint_is_quoted_for_command_prompt(monkeypatch, word, typed):
    monkeypatch.setattr(quoting, "os", SimpleNamespace(name="nt"))
    assert quoting.quoted(word) == typed


@pytest.mark.skipif(os.name == "nt", reason="It is for the other shells.")
@given(st.text("ab '\"$`\\!*&;’", max_size=8))
def test_a_quoted_hint_is_one_word_to_a_posix_shell(word):
    assert shlex.split(quoting.quoted(word)) == [word]


def test_redirected_output_is_utf_8_under_a_windows_code_page():
    command = [sys.executable, "-m", "sfprint", "cluster", "--seed", "1", "--stars", "5"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "−" in output.decode("utf-8")


def test_a_star_in_a_note_is_not_taken_for_file_names_on_windows(sfprint, folder, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        windows.setattr(sys, "argv", ["sfprint", "play", "note", "*"])
        assert main() == 0
    assert sfprint("play", "log", "--json").json["events"][-1]["story"][0]["text"] == "*"
