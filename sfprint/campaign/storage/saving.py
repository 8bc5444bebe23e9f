"""Writes `campaign.yaml`: whole when it is new, and after that only where something has changed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sfprint.campaign.folder import CAMPAIGN_FILE, SESSIONS, numbered_sessions
from sfprint.campaign.storage.loading import load_file, load_text
from sfprint.campaign.storage.schema import MODELINE, refresh_schema
from sfprint.errors import Cure, UserError, UserErrors
from sfprint.files.formats import format_needed
from sfprint.files.locks import locked
from sfprint.files.models.plain_data import plain
from sfprint.files.reading import LARGEST_FILE, Text, decode, read_text
from sfprint.files.writing import write_back, write_safely
from sfprint.files.yaml.editing import edited
from sfprint.files.yaml.reading import MOST_VALUES, YamlFile
from sfprint.files.yaml.writing import to_yaml
from sfprint.starfaring.world import Campaign, Recipe

BACKUP_FILE = f"{CAMPAIGN_FILE}.bak"
# Written even at their defaults: a GM can see what there is to change, and no later default can alter the world.
_ALWAYS = {
    "format", "recipe", "house_rules", "print", "homeworld", "scenario", "cluster", "ships", "species", "opponents",
    "seed", "generator", "stars", "radius", "method", "paper", "theme", "interest", "type", "systems", "planets",
    "crystals", "habitable", "heavy_metals", "look", "bions", "warp", "brahma", "shiva", "vishnu", "tuned",
    "equipment", "cash", "loan", "principal", "owed", "kind", "sex", "occupation", "mentality", "psi", "psi_use",
    "psi_recovery", "money", "basis", "physique", "health",
}  # fmt: skip
_PINNED = ("id", "look")  # which loading works out for a thing that has none, and which must then stay as they are
_FEWEST_VALUES_TO_A_CHARACTER = 29
_TOO_LARGE = "This campaign would be too large for sfprint to open.", "Ask for fewer ships, crew or stars."
_COMMENTS = {
    "format": "A Starfaring campaign. This file is the truth: change anything in it, then run `sfprint print`.\n"
    "It holds the GM’s secrets, so keep it from the players. `sfprint check` finds any slip that you make.",
    "recipe": "What it was rolled with; changing it rerolls nothing. Hazards and the dice of play use its seed.",
    "house_rules": "Overrule a default or the book, as in {wages: 20, rewards: {habitable: 15000}}.",
    "homeworld": "The players read this in their briefing. The interest is per cent, charged once.",
    "cluster": "Positions are [x, y, z], in parsecs from the Star Gate. A name and a position make a system.\n"
    "Anything may have `notes`, which players read once they know it, and a `secret`, which they never do.",
    "ships": "Crystal ratings are in thousands of standards, and money is in megacredits.",
    "species": "Each gives the dice for its members’ attributes.",
    "opponents": "Ships that the GM runs. They get no folder among the players’.",
    "threads": "The story. In its texts, and in the cast’s and the handouts’, {s25} prints that thing’s present name.",
    "cast": "The GM’s people. Players learn only a name, a face and the notes.",
    "handouts": "Things to hand across the table. {clue} prints the facts, and ||words|| are burnt away.",
}


def stored(thing: Any) -> Any:
    """A campaign, or any part of one, as its file has it."""
    data = plain(thing, always=_ALWAYS, even_if_none={"life"})
    if isinstance(thing, Campaign):
        data["house_rules"] = plain(thing.house_rules, always=())
    return data


def _in_its_format(campaign: Campaign) -> Campaign:
    """The format rises only when a newer key is first used, so that an older sfprint opens all that it can."""
    return campaign.model_copy(update={"format": max(campaign.format, format_needed(campaign))})


def campaign_text(campaign: Campaign) -> str:
    return MODELINE + to_yaml(stored(_in_its_format(campaign)), _COMMENTS)


def refuse_existing(folder: Path) -> None:
    if os.path.lexists(folder / CAMPAIGN_FILE):
        cure = Cure("another-campaign", "Choose another name, or another folder.")
        raise UserError("This folder already holds a campaign.", cure, folder)
    if numbered_sessions(folder):
        cause = "These are another campaign’s sessions, which would not fit a new one."
        raise UserError(cause, "Move them away, or choose another folder.", folder / SESSIONS)


def refuse_too_large(recipe: Recipe) -> None:
    """What is certain to be, before any time is spent on rolling it."""
    if recipe.ships * (recipe.crew or 0) * _FEWEST_VALUES_TO_A_CHARACTER > MOST_VALUES:
        raise UserError(*_TOO_LARGE)


def _will_open(text: str) -> bool:
    if len(text) > 2 * MOST_VALUES:  # a shorter one cannot hold too many
        try:
            YamlFile(Text(text), CAMPAIGN_FILE)
        except UserError:
            return False
    return len(text.encode()) <= LARGEST_FILE


def create_campaign(folder: Path, campaign: Campaign) -> None:
    if not _will_open(text := campaign_text(campaign)):
        raise UserError(*_TOO_LARGE)
    with locked(folder):
        refuse_existing(folder)
        write_safely(folder / CAMPAIGN_FILE, text)
        refresh_schema(folder)


class CampaignFile:
    """The file as it was just read. Get one from `editing`, or make one while holding the folder's lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file, self.world, self._lacks_ids = load_file(folder)

    def _respliced(self, changed: Campaign) -> YamlFile:
        """Read back, since a splice inside an alias would change every place that repeats it."""
        before, after = stored(self.world), stored(changed)
        for pinned in (_PINNED, ()) if self._lacks_ids else ((),):
            text = edited(self.file, before, after, pinned)
            if text == self.file.source.text and before == after:
                return self.file
            with suppress(UserError):
                reread, world, _ = load_text(self.file.source._replace(text=text), self.file.name)
                if stored(world) == after:
                    return reread
        cure = "Write out any * aliases in the part to be changed, or make this change by hand."
        raise UserError("This change cannot be made without disturbing something else.", cure, self.file.name)

    def save(self, changed: Campaign) -> None:
        """Splice in the differences and any missing ids, having first kept the file as a backup."""
        old = self.file.source
        file = self._respliced(_in_its_format(changed))
        if file is self.file:
            return
        if len(file.withheld) < len(self.file.withheld):  # the change would write over a secret that was never read
            raise UserErrors(self.file.withheld)
        content = old.encoded(file.source.text)
        if len(content) > LARGEST_FILE:
            cause = f"This change would take the file past the limit of {LARGEST_FILE / 1e6:,.0f} MB."
            raise UserError(cause, "Add less, or start a second campaign.", file.name)
        if read_text(self.folder / CAMPAIGN_FILE) != old:
            raise UserError("The file was saved by another program just now.", "Try again.", file.name)
        write_safely(self.folder / BACKUP_FILE, old.encoded(old.text))
        write_back(self.folder / CAMPAIGN_FILE, content)
        refresh_schema(self.folder)
        self.file, self.world, self._lacks_ids = load_text(decode(content, file.name), file.name)


@contextmanager
def editing(folder: Path) -> Iterator[CampaignFile]:
    with locked(folder):
        yield CampaignFile(folder)
