"""Prints a kit into its folder, over nothing that someone might miss."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Unpack

from sfprint.api.arguments import Between, checked_arguments, seed_or_new
from sfprint.api.output import Output, OutputOptions, print_options
from sfprint.api.results import Json, Written
from sfprint.api.starforce.turns import Record
from sfprint.choices import Paper, Theme
from sfprint.documents.starforce import kits
from sfprint.documents.starforce.record import record_pages
from sfprint.errors import Cure, UserError
from sfprint.files.locks import locked
from sfprint.files.spreadsheets.csv_files import csv_bytes
from sfprint.files.writing import write_safely
from sfprint.press.html.composing import Composer
from sfprint.press.layout.sheets import Sheet
from sfprint.press.ownership import made_here
from sfprint.press.pdf.workers import render_all
from sfprint.starforce import orions
from sfprint.starforce.folders import KITS, SECRETS_FILE, SETUP_FILE, secrets_text, setup_text
from sfprint.starforce.games import in_progress
from sfprint.starforce.maneuvers import deal
from sfprint.starforce.maps import StarMap
from sfprint.starforce.setups import LedgerSetup, MapSetup, Setup
from sfprint.starforce.stand_in import roll_stand_in
from sfprint.starforce.star_lists import read_star_list, star_rows

_Players = Annotated[int, Between(2, 5)]


class PrintedKit(NamedTuple):
    """`files` lie beside the `documents`. `star_list` is a stand-in map's, to type over, if one was written."""

    setup: Setup
    folder: Path
    documents: list[Written]
    files: list[str]
    star_list: Path | None = None
    warnings: tuple[UserError, ...] = ()

    @property
    def star_map(self) -> StarMap | None:
        return getattr(self.setup, "map", None)

    def json(self) -> Json:
        files = [*(each.file.name for each in self.documents), *self.files]
        return {**self.setup.data, "folder": str(self.folder), "files": files}


class KitPrinter:
    """With no `star_list`, the seed makes a stand-in map. `force` replaces another kit, unless it is being played."""

    @checked_arguments
    def __init__(
        self,
        folder: str | Path | None = None,
        *,
        star_list: str | Path | None = None,
        lowered: Literal["even", "odd"] = "even",
        seed: str | None = None,
        paper: Paper | None = None,
        theme: Theme | None = None,
        force: bool = False,
    ) -> None:
        self._folder, self._lowered, self._seed, self._force = folder, lowered, seed, force
        self._own_map = read_star_list(Path(star_list), lowered) if star_list else None
        self._composer = Composer(print_options({"paper": paper, "theme": theme}))

    def _map_and_seed(self) -> tuple[StarMap, str]:
        seed = seed_or_new(self._seed)
        return self._own_map or roll_stand_in(seed, self._lowered), seed

    def map(self) -> PrintedKit:
        star_map, seed = (self._own_map, self._seed) if self._own_map else self._map_and_seed()
        setup = MapSetup(seed=seed, map=star_map)
        name = Path(star_map.source).stem if self._own_map else seed
        kit = self._print(setup, f"map {name}", partial(kits.map_kit, setup))
        return _with_star_list(kit, star_map) if star_map.stand_in else kit

    @checked_arguments
    def maneuvers(self, players: _Players) -> PrintedKit:
        star_map, seed = self._map_and_seed()
        game = deal(star_map, players, seed)
        return self._print(game, f"maneuvers {players}p {seed}", partial(kits.maneuvers_kit, game))

    def orions(self) -> PrintedKit:
        """The result holds no hidden chit."""
        star_map, seed = self._map_and_seed()
        game, secrets = orions.set_up(star_map, seed), orions.draw_secrets(seed)
        hidden = {SECRETS_FILE: secrets_text(secrets).encode()}
        return self._print(game, f"orions {seed}", partial(kits.orions_kit, game, secrets), hidden)

    @checked_arguments
    def ledger(self, players: _Players, years: Annotated[int, Between(1, 60)] = 12) -> PrintedKit:
        game = LedgerSetup(seed=self._seed, players=players, years=years, map=self._own_map)
        return self._print(game, f"ledger {players}p {years}y {self._seed or ''}", partial(kits.ledger_kit, game))

    def _print(
        self, setup: Setup, name: str, kit: Callable[[Sheet], kits.Kit], more: Mapping[str, bytes] | None = None
    ) -> PrintedKit:
        """`name` is for the folder, if none was given, and `more` are files to go beside the set-up."""
        folder = Path(self._folder or KITS.folder_for(f"starforce {name}"))
        documents = kit(self._composer.sheet)
        files = {**(more or {}), SETUP_FILE: setup_text(setup).encode()}
        with locked(folder):
            self._refuse_to_overwrite(folder, files, documents)
            printed = dict(render_all((file, self._composer.compose(draft())) for file, draft in documents.items()))
            for file, content in (files | {file: printed[file].pdf for file in documents}).items():
                write_safely(folder / file, content)
        written = [Written(folder / file, printed[file].pages, printed[file].warnings) for file in documents]
        return PrintedKit(setup, folder, written, list(files))

    def _refuse_to_overwrite(self, folder: Path, files: Mapping[str, bytes], documents: kits.Kit) -> None:
        """The same kit may always be printed again, on any paper and at any point in a game."""
        there = [file for file in files if (folder / file).exists()]
        changed = [file for file in there if (folder / file).read_bytes() != files[file]]
        if (changed or SETUP_FILE not in there) and in_progress(folder):
            raise UserError("A game is in progress in this folder.", Cure("another-folder", "Choose another."), folder)
        for path in (folder / file for file in documents):
            if path.exists() and not (path.is_file() and made_here(path)):
                cure = Cure("move-file", "Move it, or choose another folder.")
                raise UserError("This file already exists, and sfprint did not make it.", cure, path)
        if changed and not self._force:
            cure = Cure("replace-kit", "Choose another folder, or allow it to be replaced.")
            raise UserError("This belongs to another kit, or has been edited.", cure, folder / changed[-1])


def _with_star_list(kit: PrintedKit, star_map: StarMap) -> PrintedKit:
    """Not even force replaces one, since the owner may have typed the published map into it."""
    file, content = kit.folder / "stars.csv", csv_bytes(star_rows(star_map))
    if not file.exists():
        write_safely(file, content)
        return kit._replace(star_list=file)
    if file.read_bytes() == content:
        return kit
    cure = Cure("own-map", "To print those, give it as your star list.")
    return kit._replace(warnings=(UserError(f"{file} lists other systems, and is left as it is.", cure),))


def write_record(record: Record, file: str | Path, **options: Unpack[OutputOptions]) -> list[Written]:
    return Output(file, **options).write_pages(partial(record_pages, record.now, record.history))
