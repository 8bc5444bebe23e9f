"""Adds threads, cast and handouts."""

from pathlib import Path
from typing import Annotated

from sfprint.api.arguments import Between, checked_arguments, given_values
from sfprint.api.editing.results import Edited, edited
from sfprint.api.revising import refusals_as_wrong_calls, revising
from sfprint.campaign.editing import story
from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import find_loosely
from sfprint.errors import Place, WrongCall
from sfprint.starfaring.characters import Kind, Sex
from sfprint.starfaring.story.models import HOME, Style


def _story_links(revision: Revision, *, thread: str | None, **places: str | None) -> dict[str, str]:
    """Ids for what was named. A place is home or a system."""
    homes = (HOME, revision.world.homeworld.name.casefold())
    links = {
        key: HOME if place.casefold() in homes else find_loosely(revision.systems.values(), place, "system").id
        for key, place in places.items()
        if place
    }
    return links | ({"thread": find_loosely(revision.world.threads, thread, "thread").id} if thread else {})


class StoryEdits:
    folder: Path

    @checked_arguments
    def add_thread(
        self,
        name: str | None = None,
        *,
        truth: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
        seed: str | None = None,
    ) -> Edited:
        """A name and a `truth` make one of your own. With neither, sfprint lays one among the unsurveyed stars."""
        if (truth or notes or secret) and name is None:
            raise WrongCall("A thread of your own needs a name.", "Give one.", Place(field="name"))
        if name is not None and not truth:
            cure = "Give that too, or no name to have a thread rolled."
            raise WrongCall("A thread of your own needs a truth.", cure, Place(field="truth"))
        with revising(self.folder) as revision, refusals_as_wrong_calls():
            given = given_values(name=name, truth=truth, notes=notes, secret=secret)
            added = story.add_thread(revision, given) if given else story.lay_thread(revision, seed)
        return edited(added, revision, f"Added {added.name}, as {added.id}.")

    @checked_arguments
    def add_cast(
        self,
        name: str | None = None,
        *,
        kind: Kind | None = None,
        species: str | None = None,
        sex: Sex | None = None,
        occupation: str | None = None,
        at: str | None = None,
        wants: str | None = None,
        says: str | None = None,
        portrait: str | None = None,
        thread: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
        seed: str | None = None,
    ) -> Edited:
        """One of the GM's people, who is met `at` home or at a system."""
        if species and kind not in (None, "alien"):
            raise WrongCall("A species means an alien.", "Give no kind.", Place(field="species"))
        given = given_values(name=name, kind=kind, sex=sex, occupation=occupation, wants=wants, says=says)
        given |= given_values(portrait=portrait, notes=notes, secret=secret)
        with revising(self.folder) as revision, refusals_as_wrong_calls():
            people = find_loosely(revision.species.values(), species, "species") if species else None
            added = story.add_cast(revision, given | _story_links(revision, thread=thread, at=at), people, seed)
        return edited(added, revision, f"Added {added.name} to the cast, as {added.id}.")

    @checked_arguments
    def add_handout(
        self,
        name: str | None = None,
        *,
        text: str | None = None,
        style: Style | None = None,
        image: str | None = None,
        found: str | None = None,
        trip: Annotated[int, Between(1, 10_000)] | None = None,
        to: str | None = None,
        points_to: str | None = None,
        thread: str | None = None,
        notes: str | None = None,
        secret: str | None = None,
    ) -> Edited:
        """Its `text` is Markdown. If it `points_to` a system, it gets facts that leave only that star."""
        if name is None:
            raise WrongCall("A handout needs a name.", "Give one.", Place(field="name"))
        if not (text or image or points_to):
            raise WrongCall("A handout needs something on it.", "Give a text or an image.", Place(field="text"))
        given = given_values(name=name, text=text, style=style, image=image, trip=trip, notes=notes, secret=secret)
        with revising(self.folder) as revision, refusals_as_wrong_calls():
            given |= _story_links(revision, thread=thread, found=found, points_to=points_to)
            if to:
                crews = (member for ship in revision.today.ships for member in ship.crew)
                given["to"] = find_loosely(crews, to, "crew member").id
            added = story.add_handout(revision, given)
        return edited(added, revision, f"Added {added.name}, as {added.id}.")
