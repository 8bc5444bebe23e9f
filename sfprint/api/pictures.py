"""The GM's own pictures."""

from hashlib import blake2b
from pathlib import Path

from sfprint.api.campaigns import Campaign
from sfprint.api.fields import Changed, change
from sfprint.errors import UserError
from sfprint.files.names import slug
from sfprint.files.reading import read_bytes
from sfprint.files.writing import path_within, write_safely
from sfprint.press.html.pictures import load_picture, picture_path


def refuse_unprintable(folder: Path, name: str) -> None:
    load_picture(picture_path(folder, name))


def set_picture(game: Campaign, address: str, file: str | Path, *, field: str = "image") -> Changed:
    """Copy it into the campaign's `pictures/`, and make it a thing's `image` or `portrait`."""
    source = Path(file)
    load_picture(source)  # which refuses what cannot be printed
    content = read_bytes(source)
    name = (
        f"pictures/{slug(source.stem, 'picture')}-{blake2b(content, digest_size=3).hexdigest()}{source.suffix.lower()}"
    )
    copy = path_within(game.folder, name)
    is_new = not copy.exists()
    write_safely(copy, content)
    try:
        return change(game, address, {field: name})
    except UserError:
        if is_new:
            copy.unlink()
        raise
