"""Writes a kit into its folder, over nothing that someone might miss."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sfprint.choices import Paper, Theme
from sfprint.cli.output import print_options
from sfprint.cli.terminal import say, show_json, warn
from sfprint.errors import UserError
from sfprint.wording import counted

if TYPE_CHECKING:
    from sfprint.documents.starforce.kits import Kit
    from sfprint.press.layout.sheets import Sheet
    from sfprint.starforce.setups import Setup


class PrintRun(NamedTuple):
    """Where and how the user wants a kit printed."""

    out: Path | None
    paper: Paper | None
    theme: Theme | None
    as_json: bool
    force: bool

    def write(
        self, setup: "Setup", name: str, kit: Callable[["Sheet"], "Kit"], more: Mapping[str, bytes] | None = None
    ) -> Path:
        """`name` is for the folder, if none was given, and `more` are files to go beside the set-up."""
        from sfprint.files.locks import locked
        from sfprint.files.writing import write_safely
        from sfprint.press.html.composing import Composer
        from sfprint.press.pdf import workers
        from sfprint.starforce.folders import KITS, SETUP_FILE, setup_text

        folder = self.out or KITS.folder_for(f"starforce {name}")
        composer = Composer(print_options(paper=self.paper, theme=self.theme))
        documents = kit(composer.sheet)
        files = {**(more or {}), SETUP_FILE: setup_text(setup).encode()}
        with locked(folder):
            self._refuse_to_overwrite(folder, files, documents)
            jobs = ((file, composer.compose(draft())) for file, draft in documents.items())
            printed = dict(workers.render_all(jobs))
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
        from sfprint.press.ownership import made_here
        from sfprint.starforce.folders import SETUP_FILE
        from sfprint.starforce.games import in_progress

        there = [file for file in files if (folder / file).exists()]
        changed = [file for file in there if (folder / file).read_bytes() != files[file]]
        if (changed or SETUP_FILE not in there) and in_progress(folder):
            raise UserError("A game is in progress in this folder.", "Choose another with --out.", str(folder))
        for path in (folder / file for file in documents):
            if path.exists() and not (path.is_file() and made_here(path)):
                cure = "Move it, or choose another folder with --out."
                raise UserError("This file already exists, and sfprint did not make it.", cure, str(path))
        if changed and not self.force:
            cure = "Choose another folder with --out, or add --force to replace it."
            raise UserError("This belongs to another kit, or has been edited.", cure, str(folder / changed[-1]))
