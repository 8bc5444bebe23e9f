"""A scene as something to play.

The files in `scripts/` hold an `opening` and the `options` of every scene, by its title. Their prose is for the
journal. It may name `{who}` acts, the `{other}` who are there, the `{captain}`, and whatever the scene's text names,
such as `{creatures}`. `{alt}` is what it drew from `[a|b]`. A `former_situation` is how an earlier release worded it.
"""

from typing import Annotated, Literal

from pydantic import Field

from sfprint.files.models.fields import Count, Model
from sfprint.starfaring.outcomes import Outcome
from sfprint.starfaring.systems import Scene


class Result(Outcome):
    """One way for a scene to end."""

    text: str = ""
    contact: Annotated[int, Field(ge=-99, le=99)] = Field(0, description="Added to this trip’s contact roll there.")
    turns_saved: Count | Literal["half"] = Field(0, description="Taken off the survey there, if that is still to do.")


class Option(Model):
    """It has one `result`, or else a `success` and a `failure`."""

    text: str
    result: Result | None = None
    success: Result | None = None
    failure: Result | None = None
    die_needs: int | None = Field(None, description="It succeeds on this or more on one die, with no saving roll.")

    @property
    def results(self) -> dict[str, Result]:
        named = {"result": self.result, "success": self.success, "failure": self.failure}
        return {name: result for name, result in named.items() if result}


class Script(Model):
    """A campaign's scene and its options. Unless it is `scripted`, they have no results: the GM gives the effects."""

    scene: Scene
    opening: str = ""
    options: tuple[Option, ...] = ()
    scripted: bool = False
    edited: tuple[str, ...] = Field((), description="The parts in which it differs from one of sfprint’s scenes.")
