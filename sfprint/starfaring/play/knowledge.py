"""What a ship finds out: by survey, by contact, from the GM or from another ship."""

from collections.abc import Sequence

from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.remnants import hear_of_remnant
from sfprint.starfaring.psi import is_telepath
from sfprint.starfaring.ships import CRYSTALS, Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.world import AnyThing
from sfprint.wording import counted, listed, signed


def knows(ours: ShipInPlay, system: System) -> bool:
    """All that a survey would tell it today."""
    return system.id in ours.state.surveyed and system.id not in ours.state.outdated


def counted_planets(system: System) -> str:
    return counted(len(system.planets), "planet") if system.planets else "no planets"


def findings(system: System, *, crystals: bool) -> str:
    habitable = sum(planet.habitable for planet in system.planets)
    metals = sum(planet.heavy_metals for planet in system.planets)
    planets = counted_planets(system)
    kinds = {"habitable": habitable, "with heavy metals": metals}
    if notable := ", ".join(f"{number} {kind}" for kind, number in kinds.items() if number):
        planets += f" ({notable})"
    found = [planets, f"{system.life.level} life" if system.life else "no life"]
    if crystals:
        found.append("Star Crystals")
    return "; ".join(found)


def learn(ours: ShipInPlay, system: System, how: str, *, outdated: bool = False) -> None:
    """`how` leads up to the system's name. An `outdated` survey is from before it had Star Crystals."""
    ours.game.concerns(system)
    ours.remember("surveyed", system.id)
    ours.mark(outdated=tuple(other for other in ours.state.outdated if other != system.id))
    if outdated:
        ours.remember("outdated", system.id)
    if ours.system is system:
        hear_of_remnant(ours, system)
    found = findings(system.as_known_to(ours.state.remnants), crystals=system.crystals and not outdated)
    ours.tell("find", f"{how} {system.name}: {found}.")


def uncharted(ours: ShipInPlay, system: System) -> bool:
    return ours.rules.hides(system) and system.id not in (*ours.state.surveyed, *ours.state.sighted)


def sight(ours: ShipInPlay, system: System) -> bool:
    """Put a hidden system on the ship's chart. Tells whether that was news."""
    ours.game.concerns(system)
    if ours.system is system:
        hear_of_remnant(ours, system)
    if news := uncharted(ours, system):
        ours.remember("sighted", system.id)
        ours.tell("find", f"Charted {system.name}, a {system.primary.title} that cannot be seen from the Gate.")
    return news


def _roll_for_contact(ours: ShipInPlay, system: System, bonus: int) -> bool:
    telepath = any(is_telepath(member.psi_now) and not member.helpless for member in ours.living)
    bonuses = {
        "for a telepath": ours.rules.telepath_bonus if telepath else 0,
        "for the scene": sum(played.contact for played in ours.state.scenes_this_trip(system.id)),
        "from the GM": bonus,
    }
    reasons = (f", {signed(points)} {why}" for why, points in bonuses.items() if points)
    total = ours.game.roll("2d6", f"Contact needs {ours.rules.contact_roll}{''.join(reasons)}")
    return total + sum(bonuses.values()) >= ours.rules.contact_roll


def contact(ours: ShipInPlay, system: System, friendly: bool | None = None, bonus: int = 0) -> None:
    """The dice decide, unless the GM has. The `bonus` is besides any that the scene has earned."""
    ours.refuse_if_busy()
    state = ours.state
    if system.id not in state.surveyed:
        raise UserError(f"{ours.name} has not surveyed {system.name}.", Cure("survey-first", "Survey it first."))
    if system.exploded:
        raise UserError(f"{system.name} has exploded, and nothing lives there.", "Contact needs somebody to answer.")
    if not system.intelligent:
        raise UserError(f"Nothing intelligent lives at {system.name}.", "Contact needs somebody to answer.")
    if system.id in state.befriended:
        raise UserError(f"{ours.name} already has friends at {system.name}.", "Contact is made once.")
    if friendly is None:
        if ours.system is not system:
            raise UserError(
                f"{ours.name} is not at {system.name}.",
                Cure("contact-there", "Travel there first, or rule on it yourself."),
            )
        if system.id in state.rebuffed:
            raise UserError(
                f"{system.name} has turned {ours.name} away.",
                Cure("contact-later", "It may try on another trip, or you can rule on it."),
            )
        friendly = _roll_for_contact(ours, system, bonus)
    for ship in ours.company:
        if system.id in ship.state.surveyed and system.id not in ship.state.befriended:
            _meet_people(ship, system, friendly=friendly)


def _meet_people(ours: ShipInPlay, system: System, *, friendly: bool) -> None:
    ours.game.concerns(system)
    peoples = [species for species in ours.game.species.values() if species.home == system.id]
    for species in peoples:
        ours.game.concerns(species)
        ours.remember("peoples", species.id)
    who = f"the {listed([species.name for species in peoples]) or 'people'} of {system.name}"
    ours.remember("befriended" if friendly else "rebuffed", system.id)
    ours.tell("find", f"Made friendly contact with {who}." if friendly else f"Hailed {who}, and was turned away.")


def _at_a_glance(thing: Ship | Character) -> str:
    if isinstance(thing, Ship):
        crystals = ", ".join(f"{name.title()} {thing.rating_now(name)}" for name in CRYSTALS)
        return f"{crystals}, warp {thing.warp}"
    return f"{thing.occupation}, {thing.kind_title}, Mentality {thing.mentality_now}, Psi {thing.psi_now}"


def reveal(ours: ShipInPlay, thing: AnyThing, *, position_only: bool = False) -> None:
    """Never a `secret`. A planet brings its whole system with it."""
    if isinstance(thing, Planet):
        thing = ours.game.system_of(thing)
    ours.game.concerns(thing)
    if isinstance(thing, System):
        news = sight(ours, thing) if position_only else not knows(ours, thing)
        if news and not position_only:
            hear_of_remnant(ours, thing)
            learn(ours, thing, "Came by a survey of")
    elif isinstance(thing, Species):
        news = thing.id not in ours.state.peoples
        ours.remember("peoples", thing.id)
        ours.tell("find", f"Learnt of the {thing.name}.")
    else:
        news = thing.id != ours.ship.id and thing not in ours.ship.crew
        ours.tell("find", f"Learnt of {thing.name}: {_at_a_glance(thing)}. {thing.notes}".strip())
    if not news:
        raise UserError(f"{ours.name} already knows of {thing.name}.", "There is nothing to reveal.")


def share(ours: ShipInPlay, theirs: ShipInPlay, systems: Sequence[System]) -> None:
    """The surveys named, or else all. Whoever brings one home first is paid for it."""
    if theirs is ours:
        raise UserError(f"{ours.name} cannot share with itself.", "Name another ship.")
    for system in systems:
        if system.id not in ours.state.surveyed:
            raise UserError(f"{ours.name} has not surveyed {system.name}.", "It can share only what it knows.")
    offered = systems or [system for system in ours.game.systems.values() if system.id in ours.state.surveyed]
    news = [
        system
        for system in dict.fromkeys(offered)
        if system.id not in theirs.state.surveyed
        or (knows(ours, system) and not knows(theirs, system))
        or (system.id in ours.state.remnants and system.id not in theirs.state.remnants)
    ]
    if not news:
        raise UserError(f"{theirs.name} already has all that {ours.name} offers.", "There is nothing to share.")
    ours.game.concerns(theirs.ship)
    ours.tell("log", f"Gave {theirs.name} the survey of {listed([system.name for system in news])}.")
    for system in news:
        if system.id in ours.state.remnants:
            hear_of_remnant(theirs, system)
        current = knows(ours, system) or knows(theirs, system)
        learn(theirs, system, f"Was given {ours.name}’s survey of", outdated=not current)
