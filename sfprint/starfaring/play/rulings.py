"""Whatever the GM rules: `FIELD=VALUE`, `FIELD+=VALUE` or `FIELD-=VALUE` on any thing."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from sfprint.errors import UserError, WrongCall, suggest
from sfprint.files.models.plain_data import plain, value_at
from sfprint.files.models.validation import checked
from sfprint.files.reading import Text
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.writing import flow
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.effects import PARTS
from sfprint.starfaring.play.game import Game, ShipInPlay, marked
from sfprint.starfaring.play.remnants import explode
from sfprint.starfaring.play.story import put_cast
from sfprint.starfaring.ships import CRYSTALS, Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.models import CastMember, Thread, event_id
from sfprint.starfaring.systems import GATE, Planet, System
from sfprint.starfaring.things import Thing, changed
from sfprint.starfaring.world import AnyThing
from sfprint.wording import shortened, spelled

T = TypeVar("T", bound=Thing)
_ASSIGNMENT = re.compile(r"\s*([\w. -]*?\w)\s*([-+]?)=(.*)", re.DOTALL)
_DICE = re.compile(r"\d*d[\d%]", re.IGNORECASE)
_THOUSANDS = re.compile(r"[-+]?\d{1,3}(,\d{3})+")
_UNDERSTOOD = ("", "state.", "loan.")
_ALIASES = {"engine": "warp", "damage.engine": "damage.warpengine", "insured.engine": "insured.warpengine"}
_ALIASES |= {name: f"{name}.rating" for name in CRYSTALS}
# Rulings on these go into the ship's own journal. Any other may betray a secret.
_OPEN = re.compile(
    r"name|occupation|mentality|psi\w*|physique|health|charge|efficiency|money|equipment|bions|warp|crowns|computers"
    r"|(brahma|shiva|vishnu|loan)\..*|state\.(wounds|radiation|psi_spent|damage\..*|seized|kills|trips)"
)
_LONGEST_QUOTED = 40  # in a message
_LONGEST_TOLD = 200  # in the journal
_FOR_GOOD = {"health": "wounds", **{f"{name}.rating": f"damage.{name}" for name in CRYSTALS}}


def _fields(data: dict[str, Any], within: str = "") -> Iterator[str]:
    for key, value in data.items():
        yield within + key
        if isinstance(value, dict):
            yield from _fields(value, f"{within}{key}.")


def _short(field: str) -> str:
    return field.removeprefix("state.")


def _field_called(typed: str, data: dict[str, Any], name: str) -> str:
    fields = [field for field in _fields(data) if field not in ("id", "state", *PARTS)]
    wanted = re.sub(r"[ -]", "_", typed.lower())
    for field in (start + _ALIASES.get(wanted, wanted) for start in _UNDERSTOOD):
        if field in fields:
            return field
    raise UserError(f"{name} has no “{typed}” that can be set.", suggest(wanted, [*map(_short, fields)]))


def _typed_value(text: str, old: Any) -> Any:
    """Text is left as it is, for the model to give it its type."""
    if isinstance(old, str):
        return text
    if text.startswith(("[", "{")):
        return YamlFile(Text(f"value: {text}"), f"“{shortened(text, _LONGEST_QUOTED)}”").data["value"]
    if isinstance(old, list):
        return [item.strip() for item in text.split(",") if item.strip()]
    if text.lower() in ("", "null", "none"):
        return None
    return text.replace(",", "") if _THOUSANDS.fullmatch(text) else text


def _combined(field: str, old: Any, sign: str, value: Any) -> Any:
    if isinstance(old, list) and isinstance(value, list):
        if sign == "+":
            return old + value
        for item in value:
            if not all(isinstance(line, str) for line in (item, *old)) or not equipment.count(old, item):
                raise UserError(f"“{item}” is not in {_short(field)}.", suggest(str(item), [*map(str, old)]))
            old = list(equipment.with_more(old, item, -1))
        return old
    if type(old) in (int, float) and re.fullmatch(r"-?[0-9]{1,13}(\.[0-9]{1,6})?", str(value)):
        total = round(old + float(value) * (1 if sign == "+" else -1), 6)
        return int(total) if total == int(total) else total
    raise UserError(f"{sign}= needs a number or a list on both sides.", f"Use {_short(field)}= to replace it.")


def _ruled(game: Game, thing: T, assignment: str) -> tuple[T, str]:
    if not (match := _ASSIGNMENT.fullmatch(assignment)):
        raise WrongCall(f"“{assignment}” does not set anything.", "Write FIELD=VALUE, as in wounds=3 or cash+=500.")
    data = plain(thing)
    typed, sign, text = match[1], match[2], match[3].strip()
    field = _field_called(typed, data, getattr(thing, "name", thing.id))
    *within, key = field.split(".")
    holder = value_at(data, within)
    if not sign and type(holder[key]) in (int, float) and text.startswith(("+", "-")):
        sign, text = text[0], text[1:]  # health=+1 does not mean a Health of 1
    if type(holder[key]) is int and _DICE.match(text):
        text = str(game.amount(text, spelled(_short(field).replace(".", " "))))
    value = _typed_value(text, holder[key])
    holder[key] = _combined(field, holder[key], sign, value) if sign else value
    return checked(type(thing), data, shortened(assignment, _LONGEST_QUOTED)), field


def _told(value: Any) -> str:
    return f"{value:,}" if type(value) is int else shortened(flow(value), _LONGEST_TOLD)


def _report(game: Game, owner: ShipInPlay | None, before: Thing, after: Thing, field: str, why: str) -> None:
    old, new = (value_at(plain(thing), field.split(".")) for thing in (before, after))
    what = _short(field).replace(".", " ").replace("_", " ")
    was = f", was {_told(old)}" if old != new else ""
    text = f"{getattr(before, 'name', before.id)}: {what} now {_told(new)}{was}."
    if owner is None:
        game.confide("ruling", text)
    elif field == "cash":
        owner.tell("money", why or "By the GM’s ruling", amount=new - old)
    else:
        owner.tell("ruling", text, secret=not _OPEN.fullmatch(field))
    if field in _FOR_GOOD and new is not None and new < (old or 0):
        game.warnings.append(f"That loss is for good. For one that can be mended, set {_FOR_GOOD[field]} instead.")


def _store_ship(ours: ShipInPlay, ship: Ship) -> None:
    before, state = ours.state, ship.state
    ours.ship = changed(
        ship, state=changed(state, lost=state.lost and before.lost, lifeboats=state.lifeboats and state.lost)
    )
    if (state.space, state.position) != (before.space, before.position):
        ours.mark(journey=None, position=GATE if state.space == "home" else state.position)
        ours.log_position()
    if state.lost:
        ours.lose("with all hands")


def _revived(ours: ShipInPlay, member: Character) -> Character:
    """One who died of wounds and is ruled alive comes back with 1 Health, or would still be dead."""
    state = member.state
    if state.dead or member.alive or not (ours.member(member.id).state.dead and member.health):
        return member
    ours.game.warnings.append(f"{member.name} is alive with 1 Health, and so in a coma.")
    radiation = min(state.radiation, member.health - 1)
    return marked(member, radiation=radiation, wounds=member.health - 1 - radiation)


def _store(game: Game, owner: ShipInPlay | None, thing: AnyThing | Thread) -> None:
    match thing:
        case CastMember():
            put_cast(game, thing)
        case Thread():
            game.threads[thing.id] = thing
        case Ship() if owner:
            _store_ship(owner, thing)
        case Character() if owner:
            owner.put(_revived(owner, thing))
        case Species():
            game.species[thing.id] = thing
        case System() if thing.exploded and not game.systems[thing.id].exploded:
            explode(game, thing)
        case System():
            game.systems[thing.id] = thing
        case Planet():
            system = game.system_of(thing)
            planets = tuple(thing if planet.id == thing.id else planet for planet in system.planets)
            game.systems[system.id] = changed(system, planets=planets)


def owner_of(game: Game, thing: Thing) -> ShipInPlay | None:
    key = event_id(thing)
    aboard = (ours for ours in game.ships.values() if any(part.id == key for part in (ours.ship, *ours.ship.crew)))
    return next(aboard, None)


def _give_reason(game: Game, owner: ShipInPlay | None, thing: Thing, fields: Sequence[str], why: str) -> None:
    """The players read it if they can see what came of it. The accounts give it for cash."""
    if owner is None:
        game.confide("log", why)
    elif set(fields) != {"cash"}:
        seen = any(_OPEN.fullmatch(field) or field in ("cash", "state.dead", "state.lost") for field in fields)
        owner.tell("log", why, secret=not seen, who=(thing.id,) if isinstance(thing, Character) else ())


def rule(game: Game, thing: AnyThing | Thread, assignments: Sequence[str], why: str = "") -> AnyThing | Thread:
    owner = owner_of(game, thing)
    game.concerns(thing)
    steps = []
    for assignment in assignments:
        after, field = _ruled(game, thing, assignment)
        steps.append((thing, after, field))
        game.fields_set.append((event_id(thing), field))
        thing = after
    if why:
        _give_reason(game, owner, thing, [field for *_, field in steps], why)
    for before, after, field in steps:
        _report(game, owner, before, after, field, why)
    _store(game, owner, thing)
    return thing
