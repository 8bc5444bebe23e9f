"""Plays the scene of the system that a ship is at."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from types import MappingProxyType
from typing import Any, NamedTuple

from sfprint.dice.expressions import parse_expression
from sfprint.errors import Cure, UserError, WrongCall, suggest
from sfprint.files.models.validation import checked
from sfprint.starfaring.characters import Character, master_of
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.outcomes import apply_outcome
from sfprint.starfaring.play.psi import refuse_helpless, saving_margin
from sfprint.starfaring.scenes.matching import script_of, with_words
from sfprint.starfaring.scenes.models import Option, Result, Script
from sfprint.starfaring.ships import CRYSTALS, PlayedScene
from sfprint.starfaring.systems import Scene, System
from sfprint.wording import counted, listed, signed, those_true, without_thousands_commas

Effects = Mapping[str, str | int]
_NONE: Effects = MappingProxyType({})
EFFECTS = (
    "money", "contact", "wounds", "heals", "mentality", "everyone", "turns", "gear", "debt",
    *(f"damage.{name}" for name in (*CRYSTALS, "engine")), *(f"gains.{name}" for name in CRYSTALS),
)  # fmt: skip


class Decision(NamedTuple):
    """What the crew does. Whatever is left out, the dice or the scene decide.

    The GM's effects take the place of the scene's own figures, one by one, and `story` takes the place of its prose.
    """

    option: int
    who: Character | None = None
    others: Sequence[Character] = ()
    success: bool | None = None
    effects: Effects = _NONE
    on_success: Effects = _NONE
    on_failure: Effects = _NONE
    story: str = ""


def played_at(ours: ShipInPlay, system: System) -> bool:
    """A scene that has been rolled anew may be played again."""
    title = system.scene.title if system.scene else ""
    return any((played.system, played.title) == (system.id, title) for played in ours.state.scenes)


def likeliest_actor(ours: ShipInPlay, scene: Scene) -> Character | None:
    """Whoever has the post that the scene names, or else the best chance of the save."""

    def fitness(member: Character) -> tuple[bool, int]:
        needs = member.saving_roll(scene.save) if scene.save else 0
        return not scene.roll.casefold().startswith(f"the {member.occupation.casefold()}"), needs or 0

    awake = (member for member in ours.living if not member.helpless)
    able = (member for member in awake if not scene.save or member.saving_roll(scene.save) is not None)
    return min(able, key=fitness, default=None)


def _bystander(ours: ShipInPlay, who: Character | None) -> list[Character]:
    """For a scene that happens to somebody else. One who breathes, where there is a choice."""
    rest = [member for member in ours.living if not member.helpless and member.id != (who and who.id)]
    rest = [member for member in rest if member.breathes] or rest
    return [ours.game.dice.stream.at("bystander").pick(rest)] if rest else []


def _party(ours: ShipInPlay, scene: Scene, asked: Decision) -> tuple[Character | None, list[Character]]:
    """Whoever acts, and the others who are there, as they are now: a trip may have hurt them since they were named."""
    named = {member.id for member in asked.others}
    who = ours.member(asked.who.id) if asked.who else likeliest_actor(ours, scene)
    others = [member for member in ours.ship.crew if member is not who and member.id in named]
    for member in (who, *others):
        if member:
            refuse_helpless(member)
    return who, others or _bystander(ours, who)


def _option(script: Script, number: int) -> Option:
    if number < 1 or (script.options and number > len(script.options)):
        cure = "Choose from: " + "; ".join(f"{at}, {option.text}" for at, option in enumerate(script.options, 1))
        raise WrongCall(f"This scene has no option {number}.", f"{cure}." if script.options else "Count from 1.")
    return script.options[number - 1] if script.options else Option(text="")


def _succeeds(ours: ShipInPlay, script: Script, option: Option, who: Character | None, asked: Decision) -> bool | None:
    """None where nothing is rolled. The GM's own scene is rolled when they say who rolls, or what hangs on it."""
    save = script.scene.save
    depends = asked.success is not None or asked.on_success or asked.on_failure
    if option.result and depends:
        raise WrongCall(f"“{option.text}” has no roll to succeed or fail at.", "Check the number of the option.")
    if asked.success is not None or not (option.success or depends or (asked.who and save and not script.scripted)):
        return asked.success
    if option.die_needs:
        return ours.game.roll("1d6", f"Luck needs {option.die_needs}") >= option.die_needs
    if not (who and save):
        cause = f"Nobody aboard {ours.name} can make this saving roll." if save else "This scene has no saving roll."
        raise UserError(cause, Cure("rule-on-scene", "Rule on whether it succeeds."))
    return saving_margin(ours.game, who, save) >= 0


def _amended(result: Result, effects: Effects) -> Result:
    data: dict[str, Any] = result.model_dump()
    for typed, value in effects.items():
        if (key := typed.lower()) not in EFFECTS:
            raise WrongCall(f"A scene has no effect called “{typed}”.", suggest(key, EFFECTS))
        group, _, part = key.replace(".engine", ".warpengine").partition(".")
        if part:
            data[group][part] = value
        else:
            data[key] = [item.strip() for item in str(value).split(",")] if key == "gear" else str(value)
    for key in ("wounds", "heals", "mentality", "turns"):
        if str(data[key]).startswith(("-", "−")):
            raise WrongCall(f"“{key}={data[key]}” is below 0.", f"Say how many, as in {key}=2 or {key}=1d6.")
    return checked(Result, data)


def _in_figures(ours: ShipInPlay, effects: Effects, *, rolling: bool = True) -> Effects:
    """Any sum may be given as dice. Wounds and turns stay so, until their time comes."""
    figures = dict(effects)
    for key, value in effects.items():
        if key.lower().partition(".")[0] in ("money", "debt", "contact", "damage", "gains"):
            text = without_thousands_commas(str(value))
            sum_ = parse_expression(text)
            figures[key] = (ours.game.roll(text, key.capitalize()) if rolling else 0) if sum_.terms else sum_.bonus
    return figures


def _result(ours: ShipInPlay, option: Option, success: bool | None, asked: Decision) -> Result:
    for effects in (asked.on_success, asked.on_failure):  # a slip is refused whichever way the dice fell
        _amended(Result(), _in_figures(ours, effects, rolling=False))
    own = {None: option.result, True: option.success, False: option.failure}[success] or Result()
    conditional = {} if success is None else asked.on_success if success else asked.on_failure
    return _amended(own, _in_figures(ours, {**asked.effects, **conditional}))


def _plain_account(option: Option, success: bool | None) -> str:
    """Of a scene that has no script. Its situation and its stakes are the GM's secret."""
    chose = f"The crew chose to {option.text[0].lower()}{option.text[1:]}." if option.text else ""
    went = "" if success is None else "{who} brought it off." if success else "It went badly for {who}."
    return f"{chose} {went}".strip() or "The crew saw it through."


def turns_saved(ours: ShipInPlay, system: System, result: Result) -> int:
    if system.id in ours.state.surveyed:
        return 0
    length = ours.rules.survey_length(len(system.planets))
    return length // 2 if result.turns_saved == "half" else min(result.turns_saved, max(0, length - 1))


def system_here(ours: ShipInPlay) -> System:
    if (system := ours.system) is None:
        raise UserError(f"{ours.name} is not at any system.", Cure("go-to-system", "Go to one first."))
    return system


def _script_to_play(ours: ShipInPlay) -> tuple[System, Script]:
    ours.refuse_if_busy()
    system = system_here(ours)
    if system.scene is None:
        raise UserError(f"{system.name} has no scene.", "Write one in campaign.yaml, or roll one anew.")
    if played_at(ours, system):
        cure = Cure("scene-played", "To play it differently, take that event back.")
        raise UserError(f"{ours.name} has already played the scene at {system.name}.", cure)
    return system, script_of(system.scene)


def why_unscripted(script: Script) -> str:
    if script.edited:
        return f"This scene’s {listed(script.edited)} {'have' if script.edited[1:] else 'has'} been edited"
    return "This scene is your own"


def _tell(ours: ShipInPlay, played: PlayedScene, prose: str, who: Character | None, others: list[Character]) -> None:
    captain = master_of(ours.ship.crew)
    cast: dict[str, Sequence[Character | None]] = {"{who}": [who], "{other}": others, "{captain}": [captain]}
    present = {gap: [member for member in members if member] for gap, members in cast.items() if gap in prose}
    for member in chain(*present.values()):
        ours.game.concerns(member)
    names = {gap: listed([member.name for member in members]) or "somebody" for gap, members in present.items()}
    figures = {
        f"Contact {signed(played.contact)}": played.contact,
        f"{counted(played.turns_saved, 'turn')} saved": played.turns_saved,
    }
    heading = played.title if played.title.endswith(("?", "!", ".")) else played.title and f"{played.title}."
    ours.tell("scene", f"{heading} {with_words(prose, names)}".strip(), figures=tuple(those_true(figures)))


def _warnings(system: System, script: Script, result: Result, asked: Decision, *, on_paper: bool) -> Iterator[str]:
    if not (script.scripted or asked.effects or asked.on_success or asked.on_failure):
        stake = f" Its stake is: {script.scene.stake}" if script.scene.stake else ""
        yield f"{why_unscripted(script)}, so it has only the effects that you give, and none was given.{stake}"
    if on_paper and (dice := [amount for amount in (result.wounds, result.turns) if amount and "d" in amount]):
        yield f"At {system.name}, {listed(dice)} was rolled anew, as its result was not given."


def play_scene(ours: ShipInPlay, asked: Decision, *, on_paper: bool = False) -> None:
    system, script = _script_to_play(ours)
    option = _option(script, asked.option)
    who, others = _party(ours, script.scene, asked)
    success = _succeeds(ours, script, option, who, asked)
    result = _result(ours, option, success, asked)
    ours.game.warnings += _warnings(system, script, result, asked, on_paper=on_paper)
    played = PlayedScene(
        system=system.id,
        title=script.scene.title,
        trip=ours.state.trips + 1,
        contact=result.contact if system.intelligent else 0,
        turns_saved=turns_saved(ours, system, result),
    )
    ours.game.concerns(system)
    ours.mark(scenes=(*ours.state.scenes, played))
    prose = f"{script.opening} {result.text}" if script.scripted else _plain_account(option, success)
    _tell(ours, played, asked.story or prose, who, others)
    title = played.title.replace(":", ",")  # in the accounts, a colon marks the pay for a survey
    what = f"{title or 'A scene'}, at {system.name}"
    apply_outcome(ours, result, what, who, others, on_paper=on_paper)
