"""Tells whose crew cards have changed since they were last printed."""

import json
from contextlib import suppress
from pathlib import Path

from sfprint.campaign.folder import PLAYERS
from sfprint.campaign.views import CrewView, crew_views
from sfprint.errors import UserError
from sfprint.files.locks import own_file
from sfprint.files.models.plain_data import plain
from sfprint.files.writing import write_safely
from sfprint.press.print_record import digest
from sfprint.starfaring.world import Campaign

_NOT_ON_A_CARD = ("heals_at", "radiation_fades_at", "psi_returns_at", "full_charge", "x2c", "taken", "days")


def _digest(number: int, member: CrewView) -> str:
    return digest(str(number), json.dumps(plain(member, never=_NOT_ON_A_CARD)))


def note_cards(folder: Path, campaign: Campaign, printed: str) -> tuple[str, ...]:
    """Call it with the path of each file printed. The first printing of a ship's cards names nobody."""
    ship = next((ship for ship in campaign.ships if printed == f"{PLAYERS}/{ship.id}/crew-cards.pdf"), None)
    if ship is None:
        return ()
    path = own_file(folder, f"cards/{ship.id}.json")
    crew = crew_views(ship.crew, campaign.species)
    before = now = {member.id: _digest(number, member) for number, member in enumerate(crew, 1)}
    with suppress(OSError, ValueError, TypeError, RecursionError):
        before = dict(json.loads(path.read_bytes())) if path.is_file() else now
    with suppress(UserError):
        write_safely(path, json.dumps(now))
    return tuple(member.name for member in crew if before.get(member.id) != now[member.id])
