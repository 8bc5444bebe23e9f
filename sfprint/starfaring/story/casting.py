"""Rolls the people that a plot calls for, and picks the crew member whom it touches."""

from collections.abc import Mapping
from typing import Any

from sfprint.dice.grammars import draw_unused
from sfprint.dice.streams import Dice
from sfprint.files.names import slug, unused_id
from sfprint.starfaring.characters import Character, Kind, Sex
from sfprint.starfaring.rolling.characters import roll_character
from sfprint.starfaring.rolling.words import Taken, word_list
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.models import FROM_GATE, HOME
from sfprint.starfaring.story.names import ROLES
from sfprint.starfaring.story.plots import Plot
from sfprint.starfaring.systems import Planet
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Campaign


def taken_in(campaign: Campaign) -> Taken:
    """The story keeps clear of the world's names and ids, though the world never minds the story's."""
    taken = Taken()
    for thing in campaign.all_things():
        taken.ids.add(thing.id)
        if not isinstance(thing, Planet):
            taken.names.add(thing.name.casefold())
    taken.ids.update((HOME, FROM_GATE, *ROLES))
    return taken


def possible_ties(campaign: Campaign, plot: Plot) -> list[Character]:
    """The best come first: those aboard a ship with fewest ties, who have none themselves and do not command."""
    tied = [thread.tie for thread in campaign.threads]
    ranked = [
        ((sum(mate.id in tied for mate in ship.crew), member.id in tied, member.occupation == "Captain"), member)
        for ship in campaign.ships
        if not (ship.state.lost or ship.state.seized)
        for member in ship.crew
        if member.alive and plot.tie in ("anyone", member.kind)
    ]
    best = min((rank for rank, _ in ranked), default=None)
    return [member for rank, member in ranked if rank == best]


def _family_of(member: Character) -> str:
    families = {name for culture in word_list("people") for name in culture["family"]}
    words = member.name.split()
    return next((word for word in reversed(words) if word in families), words[-1])


def _human_name(dice: Dice, sex: Sex, kin: Character | None) -> str:
    """Two words with the given name first, so that a text can use either."""
    culture = dice.pick([culture for culture in word_list("people") if culture["order"] == "given-first"])
    given, family = (dice.pick([name for name in culture[part] if " " not in name]) for part in (sex, "family"))
    return f"{given} {_family_of(kin) if kin else family}"


def roll_cast_member(
    dice: Dice,
    campaign: Campaign,
    taken: Taken,
    kind: Kind,
    sex: Sex | None = None,
    species: Species | None = None,
    kin: Character | None = None,
) -> Character:
    """With an id made from the name. A relative takes the family name of their `kin`."""
    member = roll_character(dice, campaign.house_rules, taken, "cast", kind, species, fit=True, sex=sex)
    name = member.name
    if kind in ("human", "shell"):
        stream = dice.at("known as")
        name = draw_unused(taken.names, lambda: _human_name(stream, member.sex, kin))
    return changed(member, name=name, quirk="")


def roll_role(
    dice: Dice, campaign: Campaign, taken: Taken, role: Mapping[str, Any], people: Species | None, tie: Character | None
) -> dict[str, Any]:
    """A cast member's fields. The role's `name` may dress up the rolled one, as in `Bailiff {name}`."""
    written = {key: value for key, value in role.items() if key not in ("kin", "local", "looks")}
    species, kin = people if "local" in role else None, tie if "kin" in role else None
    member = roll_cast_member(dice, campaign, taken, role.get("kind", "human"), role.get("sex"), species, kin)
    pattern, words = role.get("name", "{name}"), member.name.split()
    name = pattern.format(name=member.name, first=words[0], last=words[-1])
    word = words[0] if words[0] in name else name.split()[-1]
    look = dice.at("face").pick(role.get("looks", [member.look]))
    member_id = unused_id(slug(word, "cast"), taken.ids)
    taken.ids.add(member_id)
    return {**dict(member), **written, "id": member_id, "name": name, "look": look}
