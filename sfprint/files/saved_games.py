"""Finds the game that a command is meant for: the one named, the one in this folder, or the only one in `output/`."""

from pathlib import Path
from typing import NamedTuple

from sfprint.errors import UserError
from sfprint.files.names import slug
from sfprint.wording import listed

OUTPUT = Path("output")
_MOST_OFFERED = 10


class SavedGames(NamedTuple):
    """Games of one kind. Each has a `file`, and in `output/` at least one of any `companions` beside it."""

    file: str
    noun: str
    plural: str
    start: str  # the command that makes one
    companions: tuple[str, ...] = ()
    fallback: str = "game"  # the folder for a name that has no Latin letters

    def folder_for(self, name: str) -> Path:
        return OUTPUT / slug(name, self.fallback)

    def at_hand(self) -> list[Path]:
        if Path(self.file).is_file():
            return [Path(self.file)]
        return [
            path
            for path in sorted(OUTPUT.glob(f"*/{self.file}"))
            if not self.companions or any(path.with_name(name).exists() for name in self.companions)
        ]

    def find(self, given: Path | None) -> Path:
        """The game's file. `given` is that, its folder, or its name in `output/`."""
        if given is not None:
            return self._named(given)
        found = self.at_hand()
        if not found:
            cause = f"There is no {self.noun} in this folder or in {OUTPUT}/."
            raise UserError(cause, f"Name its folder with -C, or start one with: {self.start}")
        if len(found) > 1:
            choices = listed([f"-C {path.parent}" for path in found[:_MOST_OFFERED]], "or")
            raise UserError(f"There are {len(found)} {self.plural} in {OUTPUT}/.", f"Choose one with {choices}.")
        return found[0]

    def find_folder(self, given: Path | None) -> Path:
        """For a game that is a whole folder, whose file cannot go by another name."""
        path = self.find(given)
        if path.name != self.file:
            raise UserError(f"This is not a {self.file}.", f"Name the {self.noun}’s folder.", str(path))
        return path.parent

    def _named(self, given: Path) -> Path:
        for path in (given / self.file, given):
            if path.is_file():
                return path
        cure = f"Check the name, or start one with: {self.start}"
        namesake = self.folder_for(given.name)
        if given.name not in ("", "..") and (namesake / self.file).is_file():
            if len(given.parts) == 1:
                return namesake / self.file
            cure = f"Did you mean {namesake}?"  # a path to somewhere else may well mean another game
        raise UserError(f"There is no {self.file} here.", cure, str(given))
