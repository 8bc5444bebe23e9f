"""Finds all that is wrong with a campaign's own files, and all that is merely odd."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.record.hazard_odds import reprint_warnings
from sfprint.campaign.record.history import replayed
from sfprint.campaign.record.sessions import read_sessions, stray_files
from sfprint.campaign.storage.loading import campaign_from, read_campaign_file
from sfprint.errors import UserError
from sfprint.files.models.validation import in_line_order
from sfprint.files.reading import read_text
from sfprint.files.yaml.mistakes import texts_cut_short
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.tabs import TAB_FAULT, tab_problems, without_tabs
from sfprint.starfaring.warnings import warnings_about
from sfprint.starfaring.world import Campaign


class Findings(NamedTuple):
    """A problem stops the campaign from printing, and a warning does not. There is a `world` if the file loads."""

    problems: list[UserError]
    warnings: list[UserError]
    world: Campaign | None = None
    file: YamlFile | None = None


def _faults(file: YamlFile) -> list[UserError]:
    try:
        campaign_from(file)
    except UserError as error:
        return error.problems
    return []


def _tabs_and_beyond(path: Path) -> list[UserError]:
    """Each line indented with a tab, and the faults of the reading without tabs that has the fewest."""
    source = read_text(path)
    if not (tabs := tab_problems(source.text, str(path))):
        return []
    readings = []
    for text in without_tabs(source.text):
        with suppress(UserError):  # a wrong guess need not be YAML at all
            readings.append(_faults(YamlFile(source._replace(text=text), str(path))))
    return in_line_order(tabs + min(readings, key=len, default=[]))


def check_files(folder: Path) -> Findings:
    try:
        file = read_campaign_file(folder)
        world = campaign_from(file)
    except UserError as error:
        tabbed = _tabs_and_beyond(folder / CAMPAIGN_FILE) if (error.cause, error.cure) == TAB_FAULT else []
        return Findings(tabbed or error.problems, [])
    warnings = [UserError(cause, cure, file.place(steps)) for steps, cause, cure in warnings_about(world)]
    warnings += [*reprint_warnings(folder, world), *stray_files(folder)]
    warnings += texts_cut_short(file.source.text, file.name)
    try:
        return Findings([], warnings + replayed(world, read_sessions(folder)).warnings(), world, file)
    except UserError as error:
        return Findings(error.problems, warnings, world, file)
