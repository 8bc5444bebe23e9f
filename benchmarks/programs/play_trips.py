"""Plays FOLDER SESSIONS, each a trip to two systems and a note. The debt is cleared, so that she is never seized."""

import sys

from sfprint.cli.main import main

folder, sessions = sys.argv[1], int(sys.argv[2])
calls = [["set", "harriets-revenge", "cash=100000"], ["repay", "57600"]]
for number in range(sessions):
    calls += [["start", "--title", f"Evening {number + 1}"]] if number else []
    calls += [["trip", f"s{number % 30 + 1:02}", f"s{(number + 7) % 30 + 1:02}"], ["note", "A quiet run. " * 20]]
sys.exit(any(main(["play", *call, "-C", folder]) for call in calls))
