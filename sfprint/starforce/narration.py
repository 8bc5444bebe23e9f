"""A game against the Orions in words, for the terminal and the printed record alike."""

from collections.abc import Iterable, Iterator

from sfprint.starforce.courses import LONGEST_SHIFT
from sfprint.starforce.events import Event, Sighting
from sfprint.starforce.invasion import Force, Invasion
from sfprint.wording import counted

_INTENTS = {
    "hostile": "The Orions are HOSTILE.",
    "peaceful": "The Orions come in PEACE, and the game is over.",
}


def force_rows(game: Invasion) -> list[tuple[str, str, str, str]]:
    """Each force on the map: its letter, position, size and course."""
    return [
        (
            force.letter,
            str(force.at),
            "unknown" if force.size is None else counted(force.size, "StarForce"),
            _told_course(game, force),
        )
        for force in game.forces.values()
        if not force.gone
    ]


def _told_course(game: Invasion, force: Force) -> str:
    if not game.setup.map.in_known_space(force.at):
        return "stranded outside known space"
    left = len(game.way_ahead(force)) - 1
    return f"{counted(left, 'Lite')} to {force.home}" if left else f"at {force.home}"


def told_game(history: Iterable[tuple[Invasion, Event]]) -> dict[int, list[str]]:
    """By turn. Whatever was done before the first is under 0."""
    turns: dict[int, list[str]] = {}
    for before, event in history:
        turns.setdefault(event.turn, []).extend(told_event(before, event))
    return turns


def told_event(before: Invasion, event: Event) -> list[str]:
    """In the order that things happened."""
    after = before.after(event)
    met = [_told_sighting(after, seen) for seen in event.sightings if seen.by != "home"]
    arrived = [_told_sighting(after, seen) for seen in event.sightings if seen.by == "home"]
    intent = [_INTENTS[event.intent]] if event.intent else []
    fuse = list(_told_fuse(event))
    if event.shown_by == "fuse":
        # It burnt down either at the first draw, before anything was formed, or at the second.
        first_draw = 0 if event.drawn is None else 1
        fuse.insert(first_draw if event.redrawn is None else len(fuse), f"The fuse has burnt down. {''.join(intent)}")
    elif met:
        met += intent
    else:
        arrived += intent
    moves = list(_told_moves(before, event))
    lines = [*moves, *met] if event.type == "place" else [*fuse, *met, *moves, *arrived]
    if after.alerted and not before.alerted and not after.over:
        lines.append(f"From next turn, every Orion force shifts {LONGEST_SHIFT} Lites.")
    for combat in event.combats:
        lines.append(
            f"Combat with force {combat.force}, chit {combat.chit}: of {counted(combat.strength, 'point')}, "
            f"it attacks with {combat.attack} and defends with {combat.strength - combat.attack}."
        )
    if after.over and after.intent != "peaceful":
        lines.append("No Orion force is left, and the game is over.")
    return lines


def _told_fuse(event: Event) -> Iterator[str]:
    if event.drawn is not None:
        yield f"Fuse: chit {event.drawn} is drawn."
    if event.formed:
        stir = "" if event.returned is None else f" Chit {event.returned} goes back, and out comes {event.redrawn}."
        yield f"You form {counted(event.formed, 'StarForce')}.{stir}"


def _told_moves(before: Invasion, event: Event) -> Iterator[str]:
    if event.type == "place":
        yield from (f"Force {move.force} sets out from {move.to} for {move.home}." for move in event.moves)
    elif event.moves:
        places = ", ".join(f"{move.force} to {move.to}" for move in event.moves)
        cut_short = any(len(before.way_ahead(before.force(move.force))) <= event.shift for move in event.moves)
        yield f"The Orions shift {'up to ' if cut_short else ''}{counted(event.shift, 'Lite')}: {places}."
    elif event.shift:
        yield "No Orion force shifts."


def _told_sighting(game: Invasion, seen: Sighting) -> str:
    size = counted(seen.size, "StarForce")
    if seen.by == "player":
        return f"Force {seen.force} now has {size}." if seen.size else f"Force {seen.force} is off the map."
    force = game.force(seen.force)
    system = game.setup.map.system_at(force.at)  # it may stop at another home on the way to its own
    how = {
        "contact": f"Contact with force {seen.force}",
        "attack": f"You engage force {seen.force}",
        "home": f"Force {seen.force} enters {system.name if system else force.home}",
    }[seen.by]
    return f"{how}: it has {size}." if seen.size else f"{how}: it is a false echo. Take it off the map."
