"""Finds all that is wrong with a campaign's own files, and all that is merely odd."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.campaign.hazard_odds import reprint_warnings
from sfprint.campaign.history import replayed
from sfprint.campaign.lists import LONGEST_LISTS
from sfprint.campaign.loading import campaign_from
from sfprint.campaign.sessions import read_sessions, stray_files
from sfprint.errors import UserError
from sfprint.files.reading import Text, read_text
from sfprint.files.validation import problems_in
from sfprint.files.yaml_reading import YamlFile
from sfprint.files.yaml_tabs import tab_problems, without_tabs
from sfprint.starfaring.doubts import doubts_about
from sfprint.starfaring.world import Campaign


class Findings(NamedTuple):
    """A problem stops the campaign from printing, and a warning does not. There is a `world` if the file loads."""

    problems: list[UserError]
    warnings: list[UserError]
    world: Campaign | None = None
    file: YamlFile | None = None


def _faults(source: Text, name: str) -> tuple[bool, Sequence[UserError]]:
    """Whether it cannot even be read as YAML, and what is wrong with it if it can."""
    try:
        file = YamlFile(source, name)
    except UserError:
        return True, ()
    try:
        campaign_from(file)
    except UserError as error:
        return False, problems_in(error)
    return False, ()


def _beyond_the_tabs(source: Text, name: str) -> list[UserError]:
    readings = (_faults(source._replace(text=text), name) for text in without_tabs(source.text))
    _, faults = min(readings, key=lambda reading: (reading[0], len(reading[1])))
    return sorted([*tab_problems(source.text, name), *faults], key=lambda problem: (len(problem.place), problem.place))


def check_files(folder: Path) -> Findings:
    path = folder / CAMPAIGN_FILE
    try:
        world = campaign_from(file := YamlFile.read(path, LONGEST_LISTS))
    except UserError as error:
        tabbed = error.cause.startswith("There is a tab") and tab_problems((source := read_text(path)).text, str(path))
        return Findings(_beyond_the_tabs(source, str(path)) if tabbed else problems_in(error), [])
    warnings = [UserError(cause, cure, file.place(steps)) for steps, cause, cure in doubts_about(world)]
    warnings += [*reprint_warnings(folder, world), *stray_files(folder)]
    try:
        return Findings([], warnings + replayed(world, read_sessions(folder)).warnings(), world, file)
    except UserError as error:
        return Findings(problems_in(error), warnings, world, file)
