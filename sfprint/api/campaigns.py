"""A campaign on disk, which is the way to all else. Light enough to load before anything is known to need doing."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple, TypedDict, Unpack

from sfprint import api
from sfprint.api.arguments import Between, checked_arguments, given_values
from sfprint.api.results import Json
from sfprint.campaign.folder import CAMPAIGN_FILE, CAMPAIGNS, find_campaign
from sfprint.choices import CardLayout, Flip, Paper, Theme

SessionNumber = Annotated[int, Between(0, 999_999)]
Progress = Callable[["api.PrintStep"], object]


class PrintChoices(TypedDict, total=False):
    """Whatever is left out, or None, stays as the campaign has it."""

    paper: Paper | None
    theme: Theme | None
    cards: CardLayout | None
    flip: Flip | None
    offset: tuple[float, float] | None
    fillable: bool | None
    accessible: bool | None
    booklet: bool | None
    bundle: bool | None
    solo: bool | None
    companion: bool | None


class PrintRun(NamedTuple):
    steps: Sequence["api.PrintStep"] = ()

    @property
    def printed(self) -> list[str]:
        return sorted(step.path for step in self.steps if step.outcome == "printed")

    @property
    def removed(self) -> list[str]:
        return sorted(step.path for step in self.steps if step.outcome == "removed")

    def json(self) -> Json:
        cards = [name for step in self.steps for name in step.cards]
        return {"printed": self.printed, "removed": self.removed, **given_values(cards=cards or None)}


class Campaign:
    """It keeps nothing but its folder: every call reads the files as they are."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def edit(self) -> "api.Editor":
        return api.Editor(self.folder)

    @property
    def play(self) -> "api.Play":
        return api.Play(self.folder)

    def state(self, session: int | None = None) -> "api.World":
        """As it stands today, or as it stood at the end of a session."""
        return api.show(self, session=session).world

    @checked_arguments
    def print(
        self,
        *,
        only: Sequence[str] = (),
        who: Sequence[str] = (),
        session: int | None = None,
        force: bool = False,
        workers: "int | api.Workers | None" = 1,
        progress: Progress = lambda _: None,
        **choices: Unpack[PrintChoices],
    ) -> PrintRun:
        """Print whatever is out of date, and remember the `choices`. `progress` is told of each file in turn.

        `who` and `session` print beside the usual files. `workers` is a number, a pool, or None for one to a core.
        """
        reprint = bool(who) or session is not None
        if not (reprint or force or only or given_values(**choices)) and api.is_printed(self):
            return PrintRun()
        with api.worker_pool(1 if who else workers) as pool:
            return PrintRun(api.printing.run(self.folder, pool, progress, only, who, session, force, choices))


def open_campaign(folder: str | Path | None = None) -> Campaign:
    """By its folder, or its name in `output/`. With neither: the one that we are in, or the only one in `output/`."""
    return Campaign(find_campaign(None if folder is None else Path(folder)))


def campaign_here() -> Campaign | None:
    """The one whose file is in the current folder."""
    return Campaign(Path()) if Path(CAMPAIGN_FILE).is_file() else None


def list_campaigns() -> list[Campaign]:
    """The one that we are in, or else all in `output/`."""
    return [Campaign(file.parent) for file in CAMPAIGNS.at_hand()]


def is_document_name(name: str) -> bool:
    """Whether a word means a document, which it does not if a folder or a campaign is so called."""
    if len(Path(name).parts) != 1 or Path(name).is_dir() or CAMPAIGNS.folder_for(name).is_dir():
        return False
    return name.lower().removesuffix(".pdf") in api.document_names()
