"""The scene of the system that a ship is at."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.play.actions import Action, ActionOptions, Actions
from sfprint.api.play.arrivals import Arrival
from sfprint.api.play.reports import Played
from sfprint.campaign.record.recording import recording
from sfprint.starfaring.play.scenes import Decision, Effects, play_scene, system_here


class SceneChoice(NamedTuple):
    """What a crew does in a scene. `who` rolls, and by default that is whoever suits best; `others` are there too.

    `success` rules on the save. Effects, such as {"money": 500, "wounds": "1d6"}, replace the scene's own figures
    one by one, whatever happens or only `on_success` or `on_failure`. A `story` replaces its words in the journal.
    """

    option: int
    who: str | None = None
    others: Sequence[str] = ()
    success: bool | None = None
    effects: Effects | None = None
    on_success: Effects | None = None
    on_failure: Effects | None = None
    story: str = ""


def decision_of(action: Action, choice: SceneChoice) -> Decision:
    return Decision(
        option=choice.option,
        who=None if choice.who is None else action.member(choice.who)[1],
        others=[action.member(name)[1] for name in choice.others],
        success=choice.success,
        effects=choice.effects or {},
        on_success=choice.on_success or {},
        on_failure=choice.on_failure or {},
        story=choice.story.strip(),
    )


class SceneActions(Actions):
    def arrival(self, *, ship: str | None = None) -> Arrival:
        """The lines to read aloud, the scene and the secrets of the system that the ship is at. It records nothing."""
        with recording(self.folder, dry_run=True) as recorder:
            ours = Action(recorder, recorder.game(), ship).ours(lambda ours: ours.system)
        return Arrival.at(ours, system_here(ours))

    @checked_arguments
    def scene(
        self,
        option: Annotated[int, Between(1, 99)],
        *,
        who: str | None = None,
        others: Sequence[str] = (),
        success: bool | None = None,
        effects: Effects | None = None,
        on_success: Effects | None = None,
        on_failure: Effects | None = None,
        story: str = "",
        **options: Unpack[ActionOptions],
    ) -> Played:
        """Play it. `SceneChoice` explains the arguments."""
        choice = SceneChoice(option, who, others, success, effects, on_success, on_failure, story)
        with self._action("scene", options) as action:
            decision = decision_of(action, choice)
            ours = action.acting_ship or action.ours(lambda ours: ours.system)
            play_scene(ours, decision)
        return action.played
