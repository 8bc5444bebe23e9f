"""Finds the game that a command is meant for: the one named, the one in this folder, or the only one in `output/`."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sfprint.errors import Cure, UserError
from sfprint.files.names import slug
from sfprint.wording import any_of

OUTPUT = Path("output")
_DEEPEST_INSIDE = 3


class SavedGames(NamedTuple):
    """Games of one kind. Each has a `file`, and in `output/` at least one of any `companions` beside it."""

    file: str
    noun: str
    plural: str
    companions: tuple[str, ...] = ()
    fallback: str = "game"  # the folder for a name that has no Latin letters

    def folder_for(self, name: str) -> Path:
        return OUTPUT / slug(name, self.fallback)

    def at_hand(self) -> list[Path]:
        if Path(self.file).is_file():
            return [Path(self.file)]
        found = [path for path in sorted(OUTPUT.glob(f"*/{self.file}")) if self._is_game(path)]
        if found:
            return found
        self._refuse_misnamed(Path())
        return self._above(Path())[:1]

    def _is_game(self, path: Path) -> bool:
        return path.is_file() and (not self.companions or any(path.with_name(n).exists() for n in self.companions))

    def _above(self, place: Path) -> list[Path]:
        """The games that hold this file or folder, as a campaign holds players/wayfarer."""
        holders = islice(place.resolve().parents, _DEEPEST_INSIDE)
        return [folder / self.file for folder in holders if self._is_game(folder / self.file)]

    def _refuse_misnamed(self, folder: Path) -> None:
        for file in sorted(folder.glob(f"{self.file}.*")):
            if file.suffix.lower() in (".txt", ".rtf", ".doc", ".docx", ".odt"):
                cure = f"Save it as plain text, under the name {self.file}."
                raise UserError(f"An editor has added {file.suffix} to this file’s name.", cure, str(file))

    def find(self, given: Path | None) -> Path:
        """The game's file. `given` is that, its folder, a folder or a PDF inside that, or its name in `output/`."""
        if given is not None:
            return self._named(given)
        found = self.at_hand()
        if not found:
            cause = f"There is no {self.noun} in this folder or in {OUTPUT}/."
            raise UserError(cause, Cure("name-game", "Name its folder, or start one.", file=self.file))
        if len(found) > 1:
            folders = [str(path.parent) for path in found]
            cure = Cure("choose-game", f"Choose one of {any_of(folders)}.", folders=folders)
            raise UserError(f"There are {len(found)} {self.plural} in {OUTPUT}/.", cure)
        return found[0]

    def find_folder(self, given: Path | None) -> Path:
        """For a game that is a whole folder, whose file cannot go by another name."""
        path = self.find(given)
        if path.name != self.file:
            raise UserError(f"This is not a {self.file}.", f"Name the {self.noun}’s folder.", str(path))
        return path.parent

    def _named(self, given: Path) -> Path:
        if not given.exists():
            given = Path(str(given).rstrip())  # a folder dragged into a terminal brings a space with it
        if (given / self.file).is_file():
            return given / self.file
        if given.is_file() and given.suffix.lower() != ".pdf":
            return given
        self._refuse_misnamed(given)
        if given.exists() and (holders := self._above(given)):
            return holders[0]
        cure: str | Cure = Cure("check-game", "Check the name, or start one.", file=self.file)
        namesake = self.folder_for(given.name)
        if given.name not in ("", "..") and (namesake / self.file).is_file():
            if len(given.parts) == 1:
                return namesake / self.file
            cure = f"Did you mean {namesake}?"  # a path to somewhere else may well mean another game
        raise UserError(f"There is no {self.file} here.", cure, str(given))
