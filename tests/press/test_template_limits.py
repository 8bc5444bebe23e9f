"""A template that would take for ever, or all the memory, is refused. Each is tried under a cap on both."""

import subprocess
import sys

import pytest

PROGRAM = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1_200_000_000, 1_200_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
from pathlib import Path
from sfprint import limits
from sfprint.cli.main import main
limits.TEMPLATE_SECONDS, limits.TEMPLATE_MEGABYTES = 0.5, 100
for template in sys.argv[1:]:
    Path("c/templates/page.html").write_text("\\n" + template)
    assert main(["check", "c"]) == 1
    print("====", file=sys.stderr)
"""
TOO_SLOW = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% set r = range(99999) %}{% for a in r %}{% for b in r if b < 0 %}{% endfor %}{% endfor %}",
    "{{ 10 ** (10 ** 10) }}",
]
TOO_LARGE = [
    '{{ "x" * 3000000000 }}',
    '{{ "x"|center(300000000) }}',
    '{% set n = namespace(s="x") %}{% for a in range(40) %}{% set n.s = n.s ~ n.s %}{% endfor %}',
]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")
def test_each_limit_is_named_with_the_line_that_passes_it(sfprint, tmp_path):
    sfprint("new", "C", "--seed", 1, "--stars", 1, "--crew", 1, "--threads", 0, "--no-print", "--out", "c")
    (tmp_path / "c/templates").mkdir()
    done = subprocess.run([sys.executable, "-c", PROGRAM, *TOO_SLOW, *TOO_LARGE], capture_output=True, encoding="utf-8")
    *messages, _ = done.stderr.split("====")
    assert done.returncode == 0 and all(message.count("page.html, line 2") == 1 for message in messages)
    assert ["limit of 0.5 seconds" in message for message in messages] == [True] * 3 + [False] * 3
    assert ["limit of 100 MB" in message for message in messages] == [False] * 3 + [True] * 3
