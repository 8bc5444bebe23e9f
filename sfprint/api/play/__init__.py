"""Records play. Each module has the actions of one part of the game."""

from sfprint.api.play.crew import CrewActions
from sfprint.api.play.fights import FightActions
from sfprint.api.play.port import PortActions
from sfprint.api.play.record import RecordActions
from sfprint.api.play.scenes import SceneActions
from sfprint.api.play.story import StoryActions
from sfprint.api.play.transfers import TransferActions
from sfprint.api.play.voyage import VoyageActions


class Play(
    RecordActions, VoyageActions, SceneActions, StoryActions, FightActions, CrewActions, PortActions, TransferActions
):
    """Each action adds one event to the record, or else raises and adds nothing. See `ActionOptions`."""
