"""Finds all that is wrong with a campaign's own files, and all that is merely odd."""

from pathlib import Path
from typing import NamedTuple

from sfprint.campaign.record.hazard_odds import reprint_warnings
from sfprint.campaign.record.history import History, replayed
from sfprint.campaign.record.sessions import read_sessions, stray_files
from sfprint.campaign.storage.loading import load_file
from sfprint.errors import UserError
from sfprint.files.yaml.mistakes import texts_cut_short
from sfprint.files.yaml.reading import YamlFile
from sfprint.starfaring.story.warnings import story_warnings
from sfprint.starfaring.warnings import warnings_about
from sfprint.starfaring.world import Campaign


class Findings(NamedTuple):
    """A problem stops the campaign from printing, and a warning does not. There is a `world` if the file loads."""

    problems: list[UserError]
    warnings: list[UserError]
    world: Campaign | None = None
    file: YamlFile | None = None


def check_files(folder: Path) -> tuple[Findings, History | None]:
    """With the history of play, if it can be replayed."""
    try:
        file, world, _ = load_file(folder)
    except UserError as error:
        return Findings(error.problems, []), None
    warnings = [UserError(cause, cure, file.place(steps)) for steps, cause, cure in warnings_about(world)]
    warnings += stray_files(folder)
    warnings += [*file.withheld, *texts_cut_short(file.source.text, file.name)]
    try:
        warnings += reprint_warnings(folder, world)
        history = replayed(world, read_sessions(folder))
    except UserError as error:
        return Findings(error.problems, warnings, world, file), None
    story = story_warnings(world, history.campaign)
    warnings += [UserError(cause, cure, file.place(steps)) for steps, cause, cure in story]
    return Findings([], warnings + history.warnings(), world, file), history
