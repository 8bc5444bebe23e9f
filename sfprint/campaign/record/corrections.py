"""Takes back an old event with a new one, whose effects cancel it. It works from effects alone, and runs no rule."""

from typing import Any, NamedTuple

from sfprint.campaign.record.aftermath import WHEREABOUTS, Aftermath, FieldValues, members
from sfprint.campaign.record.history import agrees, as_text
from sfprint.files.models.plain_data import plain
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.events import Effect, Line


class Correction(NamedTuple):
    """`write_offs` are for money that has been spent already."""

    effects: tuple[Effect, ...]
    write_offs: tuple[Line, ...]


def _without(items: list[Any], run: list[Any]) -> list[Any]:
    """The members go as one run if they still lie together, since a trail passes the same point many times."""
    for start in range(len(items) - len(run), -1, -1):
        if agrees(items[start : start + len(run)], run):
            return items[:start] + items[start + len(run) :]
    return [item for item in items if not any(agrees(item, member) for member in run)]


def _equipment_without(effect: Effect, was: list[Any], now: list[Any]) -> list[Any]:
    if agrees(now, effect.new) or agrees(now, was + effect.added):  # untouched since, so its lines go back as they were
        return was
    old, new = members("equipment", effect.old), members("equipment", effect.new)
    kit = tuple(now)
    for ware in new | old:
        kit = equipment.with_more(kit, ware, old[ware] - new[ware])
    return list(kit)


def _list_without(since: Aftermath, effect: Effect, was: list[Any], now: list[Any]) -> list[Any]:
    field = effect.target
    lost = members(field, effect.old) - members(field, effect.new)
    kept = _without(now, effect.added) + [item for item in was if repr(as_text(item)) in lost and item not in now]
    if field == "state.trail" and not was and since.changes(effect.id, field):  # a trail must still start at the Gate
        return now[:1] + kept
    return kept


def _value_without(since: Aftermath, effect: Effect, values: FieldValues) -> Any:
    """A sum may come out below 0."""
    was, now, kind = values
    if kind == "sum":
        total, _ = since.sum_without(effect, now)
        return total
    if kind == "single":
        return now if since.overwriters(effect) else was
    if effect.target == "equipment":
        return _equipment_without(effect, was, now)
    return _list_without(since, effect, was, now)


def _opposite(since: Aftermath, effect: Effect) -> Effect | None:
    """Of making, removing or moving a whole thing, unless that has been reversed already."""
    berth = since.berth_before.get(effect.id)
    if not (berth or effect.aboard) and since.changes(since.mistake.ship, WHEREABOUTS):
        return None  # an enemy in a fight that has since gone its own way
    if effect.made is not None and effect.id in since.today:
        return Effect(id=effect.id, removed=True)
    if effect.removed and effect.id not in since.today:
        return Effect(id=effect.id, aboard=berth, made=plain(since.before[effect.id], without_unused=True))
    if effect.moved and since.berth_today.get(effect.id) == effect.aboard:
        return Effect(id=effect.id, aboard=berth, moved=True)
    return None


def correction_of(since: Aftermath) -> Correction:
    """Whatever a later event has overwritten stays as that event left it, and no sum falls below 0."""
    effects: list[Effect] = []
    write_offs: list[Line] = []
    for effect in since.mistake.effects:
        if not effect.field:
            if opposite := _opposite(since, effect):
                effects.append(opposite)
        elif values := since.values(effect):
            new = _value_without(since, effect, values)
            if values.kind == "sum" and new < 0:
                if effect.field == "cash":
                    write_offs.append(Line(kind="money", text="Written off", ship=effect.id, amount=-new))
                new = 0
            if new != values.now:
                effects.append(Effect(id=effect.id, field=effect.target, old=values.now, new=new))
    return Correction(tuple(effects), tuple(write_offs))
