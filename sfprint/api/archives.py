"""Writes a campaign as one book."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Unpack

from sfprint.api.campaigns import Campaign
from sfprint.api.output import Output, OutputOptions
from sfprint.api.results import Json, Written
from sfprint.campaign.archive.packing import packed
from sfprint.campaign.folder import PLAYERS
from sfprint.campaign.lookup import find_ships
from sfprint.campaign.storage.loading import load_history
from sfprint.documents.book.chapters import gm_book, keepsake
from sfprint.errors import Cure, WrongCall
from sfprint.files.locks import locked
from sfprint.files.names import slug
from sfprint.files.writing import lies_within


class Archived(NamedTuple):
    """A keepsake has nothing `attached`."""

    written: Written
    attached: list[str]

    def json(self) -> Json:
        return {"file": str(self.written.file), "pages": self.written.pages, "attached": self.attached}


def archive(
    game: Campaign,
    file: str | Path | None = None,
    *,
    ship: str | Sequence[str] | None = None,
    **options: Unpack[OutputOptions],
) -> Archived:
    """The GM's book, which carries the campaign's files, or the keepsake of one `ship`, several, or "all".

    `file` may be a folder for it.
    """
    target = Path(file or "")
    if not ship and lies_within(target, game.folder / PLAYERS):
        cure = Cure("keepsake", "Write it somewhere else, or make a keepsake for a ship.")
        raise WrongCall("The archive holds your secrets, and this folder is for the players.", cure, target)
    with locked(game.folder):
        history = load_history(game.folder)
        files = packed(game.folder, history.campaign) if not ship else {}
    party = find_ships(history.campaign, ship) if ship else []
    if target.is_dir():
        kind = f"{'party' if party[1:] else party[0].id}-keepsake" if party else "archive"
        target /= f"{slug(history.campaign.name, 'campaign')}-{kind}.pdf"
    output = Output(target, [".pdf"], **options)
    composer = output.composer(history.campaign.print, game.folder, fillable=False)  # PDF/A allows no empty field
    book = keepsake(history, party, composer) if party else gm_book(history, files, composer)
    output.write(book.pdf)
    return Archived(Written(target, book.pages, [*history.warnings(), *book.warnings]), sorted(files))
