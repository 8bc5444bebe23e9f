"""A new ship as its master orders it, and the shipyard's invoice."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, field_validator, model_validator

from sfprint.errors import suggest
from sfprint.files.models.fields import Count, Model, Name, Term
from sfprint.files.names import slug
from sfprint.limits import MOST_CREW
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.ship_parts import Computer, CrystalName, Module
from sfprint.starfaring.ships import CRYSTALS, Crystal, Gem, Loan, Vessel
from sfprint.starfaring.things import Seen
from sfprint.wording import counted, spelled, with_count

Shell = Literal["small", "mod", "large", "exorb"]
SHELLS: dict[Shell, int] = {"small": 5, "mod": 10, "large": 15, "exorb": 20}  # the most bions that each holds
MODULES: tuple[Module, ...] = get_args(Module)

_ORDER = re.compile(r"(?:(\d{1,6})\s*[x×]?\s+)?(.+?)(?:\s+[x×]\s*(\d{1,6}))?", re.S)


def ware_called(text: str) -> str | None:
    """The store's key for 'Space armour', 'space-armor' or 'softsuits'."""
    keys = {
        slug(name, "").removesuffix("s"): ware.id for ware in book.store().values() for name in (ware.id, ware.title)
    }
    return keys.get(slug(text, "ware").removesuffix("s"))


def _as_list(given: Any) -> Any:
    if isinstance(given, str):
        whole_set = slug(given, "none") in ("all", "modules", "multi-unit")
        return MODULES if whole_set else () if given.lower() == "none" else given.split(",")
    return given


def _orders(given: Any) -> Iterator[tuple[str, Any]]:
    """From `{rifle: 2}`, or from a list such as `[2 rifles, airbelt, {softsuit: 5}]`."""
    for item in given if isinstance(given, list | tuple) else [given]:
        if isinstance(item, dict):
            yield from item.items()
        elif order := _ORDER.fullmatch(str(item).strip()[:200]):
            yield order[2], order[1] or order[3] or 1


class Extra(Model):
    """Something that the store does not sell, at the GM's price."""

    name: Name
    price: Count


class Design(Seen):
    name: Name
    shell: Annotated[Shell, Term] | None = None
    bions: Annotated[int, Field(ge=1, le=1_000)] | None = None
    warp: Annotated[int, Field(ge=0, le=20)] = 0
    brahma: Crystal = Field(default_factory=lambda: Crystal.untuned(0))
    shiva: Crystal = Field(default_factory=lambda: Crystal.untuned(0))
    vishnu: Crystal = Field(default_factory=lambda: Crystal.untuned(0))
    computers: Annotated[tuple[Annotated[Computer, Term], ...], Field(max_length=50), BeforeValidator(_as_list)] = (
        "master",
    )
    displays: Annotated[tuple[Annotated[Module, Term], ...], Field(max_length=50), BeforeValidator(_as_list)] = ()
    shell_person: bool = False
    crowns: Annotated[int, Field(ge=0, le=MOST_CREW)] | None = None
    equipment: dict[str, Annotated[int, Field(ge=0, le=100_000)]] = Field(default_factory=dict)
    extras: Annotated[tuple[Extra, ...], Field(max_length=200)] = ()
    savings: Count = 0
    crew: Annotated[int, Field(ge=0, le=MOST_CREW)] | None = None

    @field_validator("equipment", mode="before")
    @classmethod
    def _from_the_store(cls, given: Any) -> dict[str, Any]:
        orders: dict[str, Any] = {}
        for name, number in _orders(given):
            if (ware := ware_called(name)) is None:
                cure = f"{suggest(name, list(book.store()))} List anything else under extras, with its price."
                raise ValueError(f"The store sells no “{name}”.", cure, name)
            if ware in orders and not f"{orders[ware]}{number}".isdecimal():
                raise ValueError(f"“{name}” is ordered twice.", "Keep one of the two.", name)
            orders[ware] = int(orders[ware]) + int(number) if ware in orders else number
        return orders

    @model_validator(mode="after")
    def _have_a_size(self) -> Self:
        if self.shell is None and self.bions is None:
            raise ValueError("The design has no shell.", "Add a line such as shell: small, or bions: 5.")
        return self

    @property
    def size(self) -> Shell:
        """The shell ordered, or else the smallest that holds the bions."""
        return self.shell or next((shell for shell, most in SHELLS.items() if (self.bions or 0) <= most), "exorb")

    @property
    def berths(self) -> int:
        return self.bions or SHELLS[self.size]

    @property
    def free_crowns(self) -> int:
        """One comes with every armed ship."""
        return int(self.shiva.total > 0)

    def crystal(self, name: CrystalName) -> Crystal:
        return {"brahma": self.brahma, "shiva": self.shiva, "vishnu": self.vishnu}[name]


class InvoiceLine(NamedTuple):
    """`mark` is a dagger where the price is not the book's."""

    group: str
    title: str
    number: int
    each: int
    mark: str = ""

    @property
    def amount(self) -> int:
        return self.number * self.each


class Invoice(NamedTuple):
    lines: tuple[InvoiceLine, ...]
    loan: Loan
    savings: int

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines)

    @property
    def cash(self) -> int:
        """What is left to sail with. Below 0, the ship costs more than there is."""
        return self.loan.principal + self.savings - self.total


def _lines(design: Design, rules: HouseRules) -> Iterator[InvoiceLine]:
    def priced(group: str, title: str, ware: str, number: int = 1) -> InvoiceLine:
        return InvoiceLine(group, title, number, rules.price(ware), rules.mark(ware))

    yield priced("Hull", f"{design.size.title()} shell, {counted(design.berths, 'bion')}", f"{design.size}-shell")
    in_parallel = any(design.crystal(name).parallel for name in CRYSTALS)
    yield priced("Hull", "Fitting for parallel crystals", "parallel-fitting", int(in_parallel))
    yield priced("Hull", "Warpengine, by the warp", "warp", design.warp)
    for name in CRYSTALS:
        for at, gem in enumerate(design.crystal(name).gems):
            yield priced("Crystals", f"{name.title()} crystal{' in parallel' if at else ''}", "crystal", gem.natural)
            yield priced("Crystals", f"{name.title()} tuning, to {gem.rating}", "tuning", gem.rating - gem.natural)
    for unit, number in Counter(design.computers).items():
        part = "master-computer" if unit == "master" else unit
        yield priced(
            "Instruments", spelled(part if unit in ("master", "central-processor") else f"{unit} module"), part, number
        )
    for module, number in Counter(design.displays).items():
        yield InvoiceLine(
            "Instruments", f"{spelled(module)} display", number, (rules.price(module) + 1) // 2, rules.mark(module)
        )
    yield priced("Instruments", "Link for a shell person", "shell-link", int(design.shell_person))
    yield priced("Instruments", "Extra crown", "crown", (design.crowns or 0) - design.free_crowns)
    for key, ware in book.store().items():
        yield priced("Stores", ware.title + (f", {ware.each}" if ware.each else ""), key, design.equipment.get(key, 0))
    yield from (InvoiceLine("Extras", extra.name, 1, extra.price, "†") for extra in design.extras)


def invoice_for(design: Design, rules: HouseRules, interest: int = 20) -> Invoice:
    """A new ship borrows the whole loan, and keeps what it does not spend."""
    lines = tuple(line for line in _lines(design, rules) if line.number > 0)
    return Invoice(lines, Loan.of(rules.price("new-ship-loan"), interest), design.savings)


def _as_delivered(crystal: Crystal) -> Crystal:
    first, *others = (
        Gem(natural=gem.natural, rating=gem.rating, tuned=gem.rating > gem.natural) for gem in crystal.gems
    )
    return Crystal(**dict(first), parallel=tuple(others))


def _stores(design: Design) -> Iterator[str]:
    for key, ware in book.store().items():
        if number := design.equipment.get(key, 0):
            yield with_count(ware.title, number)
    yield from (extra.name for extra in design.extras)


def vessel_from(design: Design, invoice: Invoice) -> Vessel:
    brahma, shiva, vishnu = (_as_delivered(design.crystal(name)) for name in CRYSTALS)
    return Vessel(
        name=design.name,
        used=False,
        bions=design.berths,
        warp=design.warp,
        brahma=brahma,
        shiva=shiva,
        vishnu=vishnu,
        computers=design.computers,
        displays=design.displays,
        crowns=max(design.crowns or 0, design.free_crowns),
        equipment=tuple(_stores(design)),
        cash=min(max(0, invoice.cash), 10**12),
        loan=invoice.loan,
        look=design.look,
        notes=design.notes,
        image=design.image,
    )
