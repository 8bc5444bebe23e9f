"""Rolls a species of intelligent aliens."""

from sfprint.dice.streams import Dice
from sfprint.files.names import slug, unused_id
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.words import Taken, roll_look
from sfprint.starfaring.species import TONGUES, Species
from sfprint.starfaring.systems import System


def roll_species(dice: Dice, rules: HouseRules, taken: Taken, home: System | None = None) -> Species:
    """The people of `home`, or with none given, travellers from outside the cluster."""
    if home and home.life:
        basis, shape = home.life.basis, home.life.shape
    else:
        basis = rules.table("basis").roll(dice.at("basis"))
        shape = rules.table("shape").roll(dice.at("shape"))
    shape = None if basis == "energy" else shape
    name = taken.name("species", "name", dice)
    taken.ids.add(species_id := unused_id(slug(name, "species"), taken.ids))
    return Species(
        id=species_id,
        name=name,
        home=home.id if home else None,
        basis=basis,
        shape=shape,
        **{
            attribute: dice.at(attribute).pick(options)
            for attribute, options in book.figures("characters")["alien"].items()
        },
        tongue=dice.at("tongue").die(TONGUES),
        body=taken.line("species", f"body-{shape or 'energy'}", dice),
        custom=taken.line("species", "custom", dice),
        wants=taken.line("species", "wants", dice),
        taboo=taken.line("species", "taboo", dice),
        look=roll_look(dice),
    )
