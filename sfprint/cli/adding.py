"""`sfprint add`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import limits
from sfprint.cli.options import FolderOption, JsonOption, examples, number, typeable
from sfprint.cli.terminal import say, warn
from sfprint.errors import UserErrors, WrongCall
from sfprint.wording import counted

app = typer.Typer()
add = typer.Typer(
    rich_markup_mode=None,
    no_args_is_help=True,
    help="Add a system, a ship, a crew member or a species. Whatever you leave out is rolled.",
    epilog=examples("add system --name Medusa --position 3,7,-4", "add ship --design wayfarer.yaml", "add crew"),
)
app.add_typer(add, name="add")

_Name = Annotated[str | None, typer.Option("--name", metavar="NAME", help="What it is called.")]
_NameFirst = Annotated[str | None, typer.Argument(metavar="[NAME]", show_default=False, help="The same as --name.")]
_Notes = Annotated[str | None, typer.Option("--notes", metavar="TEXT", help="For the players to read.")]
_Secret = Annotated[str | None, typer.Option("--secret", metavar="TEXT", help="For the GM alone.")]
_Seed = Annotated[str | None, typer.Option("--seed", metavar="TEXT", help="Roll with this, not the campaign’s seed.")]
_Basis = Annotated[str | None, typer.Option("--basis", metavar="BASIS", help="Such as carbon or silicon.")]
_Shape = Annotated[str | None, typer.Option("--shape", metavar="SHAPE", help="Such as avian or fungoid.")]


def _given(**options: Any) -> dict[str, Any]:
    typed = {field: value for field, value in options.items() if value is not None}
    return {field: typeable(v) if isinstance(v, str) else v for field, v in typed.items()}


@contextmanager
def _from_options() -> Iterator[None]:
    """A value that a model refuses came from the command line, so it is a wrong call."""
    try:
        yield
    except UserErrors as error:
        raise WrongCall(error.cause, error.cure) from None


def _coordinates(text: str | None) -> tuple[int | None, ...]:
    from sfprint.campaign.spreadsheets.cells import position_from

    if text is None:
        return None, None, None
    if (position := position_from(text)) is None:
        raise WrongCall(f"“{text}” is not a position.", "Give three whole numbers, as in --position 3,7,-4")
    return position


def _one_name(called: str | None, name: str | None) -> str | None:
    if called is not None and name is not None:
        raise WrongCall("It is given two names.", f'If they are one, put it in quotes: --name "{name} {called}"')
    return name if called is None else called


def _refuse_lone_pick(pick: int | None, seed: str | None, page: str) -> None:
    if pick is not None and seed is None:
        raise WrongCall(f"--pick needs the seed that the {page} was printed with.", "Add it with --seed.")


@add.command(
    epilog=examples(
        "add system",
        "add system --name Medusa --position 3,7,-4",
        'add system "Sol’s Twin" --star G2 --planets 8 --life pre-atomic --basis carbon',
    )
)
def system(
    called: _NameFirst = None,
    name: _Name = None,
    position: Annotated[str | None, typer.Option("--position", "--at", metavar="X,Y,Z", help="In parsecs.")] = None,
    star: Annotated[
        list[str] | None, typer.Option(metavar="TYPE", help="Such as G2 or red-giant. Repeat it for companions.")
    ] = None,
    planets: Annotated[int | None, number(0, 100, "How many planets.")] = None,
    life: Annotated[str | None, typer.Option(metavar="LEVEL", help="Such as none or pre-atomic.")] = None,
    basis: _Basis = None,
    shape: _Shape = None,
    crystals: Annotated[bool | None, typer.Option(help="Whether it holds Star Crystals.")] = None,
    hidden: Annotated[bool | None, typer.Option("--hidden/--visible", help="On the players’ charts.")] = None,
    notes: _Notes = None,
    secret: _Secret = None,
    seed: _Seed = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a star system."""
    from sfprint.campaign.editing.additions import add_system
    from sfprint.cli.changes import report, revising
    from sfprint.dice.streams import Dice

    given = _given(
        name=_one_name(called, name), stars=star, crystals=crystals, hidden=hidden, notes=notes, secret=secret
    )
    given["life"] = None if life and life.lower() == "none" else _given(level=life, basis=basis, shape=shape)
    with revising(folder) as revision, _from_options():
        dice = None if seed is None else Dice(seed).at("system", 1)
        added = add_system(revision, given, _coordinates(position), planets, dice)
        for _, collision in revision.collisions({added.id}):
            raise collision
    report(f"Added {added.name}, as {added.id}.", added, revision, folder, as_json=as_json)


@add.command(
    epilog=examples(
        "add ship",
        "add ship --seed harbour --pick 3",
        "add ship --design wayfarer.yaml",
        'add ship --name "Wayfarer II" --inherit wayfarer',
    )
)
def ship(
    called: _NameFirst = None,
    name: _Name = None,
    design: Annotated[Path | None, typer.Option(metavar="FILE", help="Build it new. See sfprint build.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="The seed of a used-ship lot.")] = None,
    pick: Annotated[int | None, number(1, limits.MOST_SHIPS, "Its number on that lot.", metavar="K")] = None,
    inherit: Annotated[str | None, typer.Option(metavar="SHIP", help="Start with this ship’s chart.")] = None,
    crew: Annotated[int | None, number(0, limits.MOST_CREW, "How many members.  [default: one a bion]")] = None,
    opponent: Annotated[bool, typer.Option("--opponent", help="The GM runs it.")] = False,
    notes: _Notes = None,
    secret: _Secret = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a used ship, or a new one from its design."""
    from sfprint.campaign.editing import additions
    from sfprint.campaign.lookup import find_loosely
    from sfprint.campaign.shipyard import order_from
    from sfprint.cli.changes import report, revising

    _refuse_lone_pick(pick, seed, "lot")
    if design and pick:
        raise WrongCall("A ship is either built or picked from a lot.", "Leave out --design or --pick.")
    if crew is not None and seed is not None and not design:
        raise WrongCall("A ship from a lot comes with its crew.", "Leave out --crew, and use sfprint add crew after.")
    with revising(folder) as revision:
        if design:
            order = order_from(design, revision.rules, revision.world.homeworld.interest, seed, crew)
            if order.problems:
                raise UserErrors(order.problems)
            for warning in order.warnings:
                warn(warning)
            chosen = order.ship
        else:
            chosen = (
                additions.next_used_ship(revision, crew) if seed is None else additions.ship_from_lot(seed, pick or 1)
            )
        if inherit is not None:
            lost = find_loosely((*revision.today.ships, *revision.today.opponents), inherit, "ship")
            chosen = additions.with_chart_of(lost, chosen)
        with _from_options():
            given = _given(name=_one_name(called, name), notes=notes, secret=secret)
            added = additions.add_ship(revision, chosen, given, opponent=opponent)
    if seed is not None and not opponent and added.loan != chosen.loan:
        say(f"On this campaign’s terms she owes {added.loan.owed:,} mc., not the lot’s {chosen.loan.owed:,}.")
    chart = f", with a chart of {counted(len(added.state.surveyed), 'surveyed system')}" if inherit else ""
    report(f"Added {added.name}, as {added.id}{chart}.", added, revision, folder, as_json=as_json)


@add.command(
    epilog=examples(
        "add crew",
        "add crew --seed hall --pick 4 --ship wayfarer",
        'add crew "Ilsa Okoro" --sex female --occupation Medic',
        "add crew --species Aalimi",
    )
)
def crew(
    called: _NameFirst = None,
    name: _Name = None,
    ship: Annotated[str | None, typer.Option("--ship", metavar="SHIP", help="Needed if there are several.")] = None,
    kind: Annotated[
        Literal["human", "android", "robot", "shell", "alien"] | None,
        typer.Option(case_sensitive=False, help="With --pick, the --kind that the hall was printed with."),
    ] = None,
    species: Annotated[str | None, typer.Option(metavar="NAME", help="An alien of this species.")] = None,
    sex: Annotated[Literal["male", "female", "neuter"] | None, typer.Option(case_sensitive=False)] = None,
    occupation: Annotated[str | None, typer.Option("--occupation", "--post", metavar="TEXT", help="Their job.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="The seed of a hiring hall.")] = None,
    pick: Annotated[int | None, number(1, limits.MOST_CREW, "The number on their card.", metavar="K")] = None,
    notes: _Notes = None,
    secret: _Secret = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a member to a ship’s crew."""
    from sfprint.campaign.editing import additions
    from sfprint.campaign.lookup import find_loosely, find_ship
    from sfprint.cli.changes import report, revising
    from sfprint.dice.streams import Dice

    _refuse_lone_pick(pick, seed, "hall")
    if species and (pick or kind not in (None, "alien")):
        raise WrongCall("--species rolls a new alien.", "Leave out --pick and --kind.")
    if sex and pick:
        raise WrongCall("--pick takes the character just as the card shows them.", "Leave out --sex.")
    given = _given(name=_one_name(called, name), occupation=occupation, notes=notes, secret=secret)
    with revising(folder) as revision, _from_options():
        aboard = find_loosely(revision.ships.values(), ship, "ship") if ship else find_ship(revision.world, None)
        if seed is not None and not (species or sex):
            added = additions.hire_from_hall(revision, aboard, given, seed, pick or 1, kind)
        else:
            dice = None if seed is None else Dice(seed).at("crew", 1)
            people = find_loosely(revision.species.values(), species, "species") if species else None
            if kind == "alien" and people is None:
                people = additions.any_species(revision, aboard)
            added = additions.add_character(revision, aboard, given | _given(kind=kind, sex=sex), people, dice)
    report(f"Added {added.name} to {aboard.name}, as {added.id}.", added, revision, folder, as_json=as_json)


@add.command(epilog=examples("add species", "add species --home Medusa", "add species Vorl --basis silicon --psi 5d6"))
def species(
    called: _NameFirst = None,
    name: _Name = None,
    home: Annotated[str | None, typer.Option(metavar="SYSTEM", help="Where they live.  [default: far away]")] = None,
    basis: _Basis = None,
    shape: _Shape = None,
    mentality: Annotated[str | None, typer.Option(metavar="DICE", help="Such as 3d6x10.")] = None,
    psi: Annotated[str | None, typer.Option(metavar="DICE", help="Such as 4d6.")] = None,
    physique: Annotated[str | None, typer.Option(metavar="DICE", help="Such as 2d6+6.")] = None,
    health: Annotated[str | None, typer.Option(metavar="DICE", help="Such as 3d6.")] = None,
    notes: _Notes = None,
    secret: _Secret = None,
    seed: _Seed = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a species of intelligent aliens."""
    from sfprint.campaign.editing.additions import add_species
    from sfprint.campaign.lookup import find_loosely
    from sfprint.cli.changes import report, revising
    from sfprint.dice.streams import Dice

    given = _given(name=_one_name(called, name), basis=basis, shape=shape, notes=notes, secret=secret)
    given |= _given(mentality=mentality, psi=psi, physique=physique, health=health)
    with revising(folder) as revision, _from_options():
        world = find_loosely(revision.systems.values(), home, "system") if home else None
        added = add_species(revision, given, world, None if seed is None else Dice(seed).at("species"))
    report(f"Added the {added.name}, as {added.id}.", added, revision, folder, as_json=as_json)
