"""Copies built-in templates into a campaign, where they override the originals."""

from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from sfprint.errors import UserError, WrongCall, suggest
from sfprint.files.packaged import TEMPLATES
from sfprint.files.writing import lies_within, write_safely

# Documents that are set by files of other names.
_ALSO = {
    "blank-forms": ("panels", "topics", "rules"),
    "cast-cards": ("cards", "card-parts", "crew-cards", "rules"),
    "crew-cards": ("cards", "card-parts", "rules"),
    "decks": ("cards", "card-parts", "rules"),
    "handouts": ("props",),
    "handbook": ("panels", "rare-topics", "rules"),
    "hazard-log": ("hazards",),
    "journal": ("journal-parts",),
    "reference": ("panels", "topics", "rare-topics", "rules"),
    "screen": ("panels", "topics", "rules"),
    "star-chart": ("sections",),
}
_WITH_A_FOLDER = ("companion", "solo")
_OF_A_CAMPAIGN = (".", "styles", "themes", *_WITH_A_FOLDER)  # the other folders are not a campaign's


def built_in() -> list[str]:
    files = (file for folder in _OF_A_CAMPAIGN for file in (TEMPLATES / folder).iterdir() if file.is_file())
    return sorted(file.relative_to(TEMPLATES).as_posix() for file in files)


def _name_of(file: str) -> str:
    path = Path(file)
    return path.parent.name if path.parent.name in _WITH_A_FOLDER else path.stem


def templates_for(wanted: Sequence[str]) -> list[str]:
    """Each name's template and style sheet, or with no names, all."""
    every = built_in()
    chosen = []
    for typed in wanted:
        name = typed.lower().removesuffix(".pdf")
        names = {name, *_ALSO.get(name, ())}
        files = [file for file in every if names & {file, _name_of(file), _name_of(file) + Path(file).suffix}]
        if not files:
            choices = sorted({*map(_name_of, every), *_ALSO})
            raise WrongCall(f"There is no template for “{typed}”.", suggest(name, choices))
        chosen += files
    return list(dict.fromkeys(chosen)) or every


def _backup_for(template: Path, content: bytes) -> Path:
    """`.bak`, then `.bak2` and so on: an earlier backup is never replaced."""
    backups = (template.with_name(f"{template.name}.bak{number}") for number in chain([""], count(2)))
    return next(path for path in backups if not path.exists() or (path.is_file() and path.read_bytes() == content))


def eject(folder: Path, name: str, *, force: bool = False) -> bool:
    """Whether the campaign's copy now matches ours. One that the GM has changed stays, or is kept as a backup."""
    target = folder / "templates" / name
    content = (TEMPLATES / name).read_bytes()
    if not lies_within(target, folder):
        raise UserError("A link here leads out of the campaign’s folder.", "Delete the link.", str(target))
    if target.is_file() and (theirs := target.read_bytes()) != content:
        if not force:
            return False
        write_safely(_backup_for(target, theirs), theirs)
    write_safely(target, content)
    return True
