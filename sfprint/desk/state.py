"""All that the desk keeps between requests. The campaigns themselves are always read from their files."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from pathlib import Path
from threading import Event, Lock

from sfprint import api

LARGEST_UPLOAD, LARGEST_ARCHIVE = 30_000_000, 300_000_000


class Desk:
    """`progress` has the files done and the files in all, for each campaign that is being printed."""

    def __init__(self, games_folder: "api.GamesFolder", token: str, new_workers: Callable[[], "api.Workers"]) -> None:
        self.games_folder, self.token, self.port = games_folder, token, 0
        self.tickets: list[str] = []  # each stands in for the token once
        self.progress: dict[Path, tuple[int, int]] = {}
        self.changing = Lock()  # so that one step of undo never holds two requests' changes
        self.quitting = Event()
        self._new_workers = new_workers
        self._workers = new_workers()

    @property
    def workers(self) -> "api.Workers":
        """New ones, if one of the last has died."""
        try:
            if self._workers.pool:
                self._workers.pool.submit(int)
        except BrokenExecutor:
            self._workers = self._new_workers()
        return self._workers
