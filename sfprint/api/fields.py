"""Sets the fields of a campaign, and of the things in it, as editing its file would."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.results import Warnings
from sfprint.api.revising import new_warnings, revising
from sfprint.campaign.editing.fields import FieldValue as FieldValue
from sfprint.campaign.editing.fields import Value, with_values
from sfprint.campaign.editing.fields import field_of as field_of
from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import name_of
from sfprint.errors import Cure, Place, UserError, UserErrors, WrongCall
from sfprint.files.models.fields import as_term
from sfprint.files.yaml.writing import flow
from sfprint.starfaring import world
from sfprint.starfaring.things import Thing, changed
from sfprint.wording import listed

_STORY = ("threads", "cast", "handouts")


class Changed(NamedTuple):
    message: str
    warnings: Warnings


def thing_at(campaign: world.Campaign, address: str) -> Any:
    """An id; or in the story one such as "handouts/h2"; or "" for the campaign itself. None if there is none."""
    if not address:
        return campaign
    part, _, thing_id = address.rpartition("/")
    things = getattr(campaign, part) if part in _STORY else campaign.things()
    return next((thing for thing in things if thing.id == thing_id), None)


def _found(campaign: world.Campaign, address: str) -> Any:
    if (thing := thing_at(campaign, address)) is None:
        raise UserError(f"There is nothing with the id “{address}”.", "It may have been removed. Look for it again.")
    return thing


def _refuse_stale(thing: Any, values: Mapping[str, Value | None], expected: Mapping[str, Value]) -> None:
    problems = []
    for path in values.keys() & expected.keys():
        if (now := field_of(thing, path).value) not in (expected[path], values[path]):
            shown = ", ".join(now) if isinstance(now, list) else now
            cure = Cure("changed-since", "Read it again, and then make your change.", now=now)
            cause = f"This was changed elsewhere after you opened it. It now reads “{shown}”."
            problems.append(UserError(cause, cure, Place(field=path)))
    if problems:
        raise UserErrors(problems)


def _put(revision: Revision, address: str, thing: Any) -> None:
    part = address.rpartition("/")[0]
    if not address:
        revision.world = thing
    elif part in _STORY:
        things = tuple(thing if each.id == thing.id else each for each in getattr(revision.world, part))
        revision.world = changed(revision.world, **{part: things})
    else:
        revision.put(thing)
        for _, collision in revision.collisions({thing.id}):
            raise collision.at(Place(field="position"))


def change(
    game: Campaign, address: str, values: Mapping[str, Value | None], *, expected: Mapping[str, Value] | None = None
) -> Changed:
    """See `thing_at` and `with_values`. What play has changed is set by a ruling, since play would overrule the file.

    `expected` holds the values as they were read. If one to be set has changed since, nothing is.
    """
    if fixed := [path for path in values if path.partition(".")[0] in ("id", "format", "cluster", "ships", "crew")]:
        raise WrongCall("That cannot be set.", "Change the things in it, one by one.", Place(field=fixed[0]))
    with revising(game.folder) as revision:
        before = revision.world
        today, stored = _found(revision.today, address), thing_at(before, address)
        _refuse_stale(today, values, expected or {})
        after = with_values(today, values)
        ruled = [path for path in values if not stored or field_of(stored, path) != field_of(today, path)]
        if filed := {path: value for path, value in values.items() if path not in ruled}:
            _put(revision, address, with_values(stored, filed))
    warnings: Warnings = new_warnings(revision)
    if ruled:
        typed = {path: field_of(after, path).value for path in ruled}
        rulings = [f"{path}={value if isinstance(value, str) else flow(value)}" for path, value in typed.items()]
        warnings = [*warnings, *game.play.set(today.id, rulings).warnings]
    how = " Play had changed it, so it is recorded as a ruling." if ruled else ""
    return Changed(f"Saved {name_of(after) if isinstance(after, Thing) else after.name}.{how}", warnings)


@checked_arguments
def lock_parts(game: Campaign, address: str, parts: Sequence[str], *, locked: bool = True) -> Changed:
    """A part that is locked, such as "name" or "planets", is kept whenever the thing is rolled again."""
    others = [each for each in _found(game.state(), address).locked_parts if each not in map(as_term, parts)]
    warnings = change(game, address, {"locked_parts": [*others, *parts] if locked else others}).warnings
    return Changed(f"{'Locked' if locked else 'Unlocked'} the {listed(parts).replace('_', ' ')}.", warnings)
