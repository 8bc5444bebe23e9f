"""`sfprint add`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.edits import report_edit
from sfprint.cli.options import FolderOption, JsonOption, Kind, family
from sfprint.cli.parameters import Command, argument, choice, flag, group, name_of, number, option
from sfprint.errors import WrongCall

app = typer.Typer()
add = group(
    "Add a system, a ship, a crew member, a species or some story. Whatever you leave out is rolled.",
    "add system --name Medusa --position 3,7,-4",
    "add ship --design wayfarer.yaml",
    "add crew",
    "add thread",
)
app.add_typer(add, name="add")

_Seed = Annotated[str | None, option("TEXT", "Roll with this, not the campaign’s seed.", "--seed")]
_Basis = Annotated[str | None, option("BASIS", "Such as carbon or silicon.", "--basis")]
_Thread = Annotated[str | None, option("THREAD", "The thread that it belongs to.", "--thread")]
_Style = Literal["deed", "telegram", "letter", "log", "plot", "inscription", "notice", "picture", "rumour"]
_Shape = Annotated[str | None, option("SHAPE", "Such as avian or fungoid.", "--shape")]


def _add(
    function: Command,
    /,
    called: Annotated[str | None, argument("[NAME]", "The same as --name.", show_default=False)] = None,
    name: Annotated[str | None, option("NAME", "What it is called.", "--name")] = None,
    notes: Annotated[str | None, option("TEXT", "For the players to read.")] = None,
    secret: Annotated[str | None, option("TEXT", "For the GM alone.")] = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    **own: Any,
) -> None:
    """The function only declares options. They go, with these, to the editor's `add_` method of its name."""
    if called is not None and name is not None:
        raise WrongCall("It is given two names.", f'If they are one, put it in quotes: --name "{name} {called}"')
    add_it = getattr(api.open_campaign(folder).edit, f"add_{name_of(function)}")
    report_edit(add_it(name if called is None else called, notes=notes, secret=secret, **own), folder, as_json)


addition = family(_add)


@addition(
    add,
    "add system",
    "add system --name Medusa --position 3,7,-4",
    'add system "Sol’s Twin" --star G2 --planets 8 --life pre-atomic --basis carbon',
)
def system(
    position: Annotated[str | None, option("X,Y,Z", "In parsecs.", "--position", "--at")] = None,
    stars: Annotated[
        list[str] | None, option("TYPE", "Such as G2 or red-giant. Repeat it for companions.", "--star")
    ] = None,
    planets: Annotated[int | None, number("How many planets.")] = None,
    life: Annotated[str | None, option("LEVEL", "Such as none or pre-atomic.")] = None,
    basis: _Basis = None,
    shape: _Shape = None,
    crystals: Annotated[bool | None, flag("--crystals/--no-crystals", "Whether it holds Star Crystals.")] = None,
    hidden: Annotated[bool | None, flag("--hidden/--visible", "On the players’ charts.")] = None,
    seed: _Seed = None,
) -> None:
    """Add a star system."""


@addition(
    add,
    "add ship",
    "add ship --seed harbour --pick 3",
    "add ship --design wayfarer.yaml",
    'add ship --name "Wayfarer II" --inherit wayfarer',
)
def ship(
    design: Annotated[Path | None, option("FILE", "Build it new. See sfprint build.")] = None,
    seed: Annotated[str | None, option("TEXT", "The seed of a used-ship lot.")] = None,
    pick: Annotated[int | None, option("K", "Its number on that lot.")] = None,
    inherit: Annotated[str | None, option("SHIP", "Start with this ship’s chart.")] = None,
    crew: Annotated[int | None, number("How many members.  [default: one a bion]")] = None,
    opponent: Annotated[bool, flag("--opponent", "The GM runs it.")] = False,
) -> None:
    """Add a used ship, or a new one from its design."""


@addition(
    add,
    "add crew",
    "add crew --seed hall --pick 4 --ship wayfarer",
    'add crew "Ilsa Okoro" --sex female --occupation Medic',
    "add crew --species Aalimi",
    "add crew Ilsa --player Sam --mentality 110 --psi 0 --physique 9 --health 13",
)
def crew(
    ship: Annotated[str | None, option("SHIP", "Needed if there are several.", "--ship")] = None,
    kind: Annotated[Kind | None, choice("With --pick, the --kind that the hall was printed with.")] = None,
    species: Annotated[str | None, option("NAME", "An alien of this species.")] = None,
    sex: Annotated[Literal["male", "female", "neuter"] | None, choice("")] = None,
    occupation: Annotated[str | None, option("TEXT", "Their job.", "--occupation", "--post")] = None,
    seed: Annotated[str | None, option("TEXT", "The seed of a hiring hall.")] = None,
    pick: Annotated[int | None, option("K", "The number on their card.")] = None,
    player: Annotated[str | None, option("NAME", "Who plays them, for the card.")] = None,
    mentality: Annotated[int | None, number("Such as 110.")] = None,
    psi: Annotated[int | None, number("Such as 12.")] = None,
    psi_use: Annotated[int | None, number("Uses of psi between rests.")] = None,
    psi_recovery: Annotated[int | None, number("Days that psi takes to come back.")] = None,
    physique: Annotated[int | None, number("Such as 10.")] = None,
    health: Annotated[int | None, number("Such as 10.")] = None,
    charge: Annotated[float | None, option("0.9", "A robot’s, from 0 to 1.")] = None,
    efficiency: Annotated[float | None, option("0.9", "A robot’s, from 0 to 1.")] = None,
    money: Annotated[int | None, number("Their own megacredits.")] = None,
    equipment: Annotated[list[str] | None, option("WARE", "Their kit. May be repeated.")] = None,
    quirk: Annotated[str | None, option("TEXT", "A line for their card.")] = None,
    portrait: Annotated[str | None, option("FILE", "A picture in the campaign’s folder.")] = None,
) -> None:
    """Add a member to a ship’s crew."""


@addition(add, "add species", "add species --home Medusa", "add species Vorl --basis silicon --psi 5d6")
def species(
    home: Annotated[str | None, option("SYSTEM", "Where they live.  [default: far away]")] = None,
    basis: _Basis = None,
    shape: _Shape = None,
    mentality: Annotated[str | None, option("DICE", "Such as 3d6x10.")] = None,
    psi: Annotated[str | None, option("DICE", "Such as 4d6.")] = None,
    physique: Annotated[str | None, option("DICE", "Such as 2d6+6.")] = None,
    health: Annotated[str | None, option("DICE", "Such as 3d6.")] = None,
    seed: _Seed = None,
) -> None:
    """Add a species of intelligent aliens."""


@addition(add, "add thread", 'add thread "The Missing Moon" --truth "{s04} has pawned it."')
def thread(
    truth: Annotated[str | None, option("TEXT", "With a name, this makes a thread of your own.")] = None,
    seed: _Seed = None,
) -> None:
    """Lay a thread among the stars not yet surveyed, or start your own."""


@addition(add, "add cast", 'add cast "Perpetua Adeyemi" --kind shell --at Medusa --wants "a new pump"')
def cast(
    kind: Annotated[Kind | None, choice("  [default: human]")] = None,
    species: Annotated[str | None, option("NAME", "An alien of this species.")] = None,
    sex: Annotated[Literal["male", "female", "neuter"] | None, choice("")] = None,
    occupation: Annotated[str | None, option("TEXT", "Their part in the story.", "--occupation", "--post")] = None,
    at: Annotated[str | None, option("SYSTEM", "Where they are met, or home.")] = None,
    wants: Annotated[str | None, option("TEXT", "What they want.")] = None,
    says: Annotated[str | None, option("TEXT", "A line to read aloud.")] = None,
    portrait: Annotated[str | None, option("FILE", "A picture in the campaign’s folder.")] = None,
    thread: _Thread = None,
    seed: _Seed = None,
) -> None:
    """Add one of the GM’s people, who has no berth."""


@addition(
    add,
    'add handout "Final demand" --text "Pay up, **{ship}**."',
    'add handout Mayday --style telegram --text "We are at {clue}." --points-to Medusa --trip 2',
)
def handout(
    text: Annotated[str | None, option("TEXT", "Markdown. {s04} prints that thing’s name.")] = None,
    style: Annotated[_Style | None, choice("  [default: notice]")] = None,
    image: Annotated[str | None, option("FILE", "A picture in the campaign’s folder.")] = None,
    found: Annotated[str | None, option("SYSTEM", "Where it is found.  [default: home]")] = None,
    trip: Annotated[int | None, number("At home, before which trip it arrives.")] = None,
    to: Annotated[str | None, option("WHO", "For this crew member’s eyes alone.")] = None,
    points_to: Annotated[str | None, option("SYSTEM", "Work out a clue to this star, printed at {clue}.")] = None,
    thread: _Thread = None,
) -> None:
    """Add something to hand across the table."""
