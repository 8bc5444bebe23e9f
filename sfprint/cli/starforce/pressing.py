"""Writes a kit into its folder, over nothing that someone might miss."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sfprint.cli.output import print_options
from sfprint.cli.terminal import say, show_json, warn
from sfprint.errors import UserError
from sfprint.files.stationery import Paper, Theme
from sfprint.wording import counted

if TYPE_CHECKING:
    from sfprint.documents.starforce.kits import Kit
    from sfprint.press.sheets import Sheet
    from sfprint.starforce.setups import Setup


class Wish(NamedTuple):
    """How the user wants a kit."""

    out: Path | None
    paper: Paper | None
    theme: Theme | None
    as_json: bool
    force: bool

    def grant(
        self, setup: "Setup", name: str, kit: Callable[["Sheet"], "Kit"], more: Mapping[str, bytes] | None = None
    ) -> Path:
        """`name` is for the folder, if none was given, and `more` are files to go beside the set-up."""
        from sfprint.files.locks import locked
        from sfprint.files.names import slug
        from sfprint.files.writing import write_safely
        from sfprint.press import workers
        from sfprint.press.composing import Composer
        from sfprint.starforce.folders import OUTPUT, SETUP_FILE, setup_text

        folder = self.out or OUTPUT / slug(f"starforce {name}", "kit")
        composer = Composer(print_options(paper=self.paper, theme=self.theme))
        documents = kit(composer.sheet)
        files = {**(more or {}), SETUP_FILE: setup_text(setup).encode()}
        with locked(folder):
            self._refuse_to_overwrite(folder, files, documents)
            jobs = ((file, composer.compose(draft())) for file, draft in documents.items())
            printed = dict(workers.render_all(jobs, min(workers.default_workers(), len(documents))))
            for file, content in files.items():
                write_safely(folder / file, content)
            for file in documents:
                write_safely(folder / file, printed[file].pdf)
                say(f"Printed {folder / file} ({counted(printed[file].pages, 'page')})")
        for complaint in dict.fromkeys(one for file in documents for one in printed[file].complaints):
            warn(complaint)
        if self.as_json:
            show_json({**setup.data, "folder": str(folder), "files": [*documents, *files]})
        say()
        return folder

    def _refuse_to_overwrite(self, folder: Path, files: Mapping[str, bytes], documents: "Kit") -> None:
        """The same kit may always be printed again, on any paper and at any point in a game."""
        from sfprint.press.exports import made_here
        from sfprint.starforce.folders import SETUP_FILE, in_progress

        changed = [
            file for file, new in files.items() if (folder / file).exists() and (folder / file).read_bytes() != new
        ]
        if changed and in_progress(folder):
            raise UserError("A game is in progress in this folder.", "Choose another with --out.", str(folder))
        if self.force:
            return
        cure = "Choose another folder with --out, or add --force to replace it."
        if SETUP_FILE in changed:
            raise UserError("This folder holds another kit, or one that has been edited.", cure, str(folder))
        theirs = [file for file in documents if (folder / file).exists() and not made_here(folder / file)]
        if in_the_way := changed + theirs:
            raise UserError("This file already exists, and may hold your own work.", cure, str(folder / in_the_way[0]))
