"""What `--json` gives: the file's own shapes, with every key present."""

from typing import Any

from sfprint.campaign.views import PlayerView
from sfprint.files.plain_data import plain
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.world import Campaign


def thing_shape(thing: Any) -> dict[str, Any]:
    """A thing outside any campaign, to which play has done nothing."""
    shape: dict[str, Any] = plain(thing, never={"state"})
    return shape | {"top_speed": thing.top_speed()} if isinstance(thing, Ship) else shape


def campaign_shape(campaign: Campaign) -> dict[str, Any]:
    shape: dict[str, Any] = plain(campaign)
    shape["house_rules"] = plain(campaign.house_rules, always=())
    for key, ships in (("ships", campaign.ships), ("opponents", campaign.opponents)):
        for entry, ship in zip(shape[key], ships, strict=True):
            entry["state"]["top_speed"] = ship.top_speed()
    return shape


def view_shape(view: PlayerView) -> dict[str, Any]:
    """Laid out like a campaign of one ship. A surveyed system has its findings; any other has only its stars."""
    shape: dict[str, Any] = plain(view)
    shape["house_rules"] = plain(view.house_rules, always=())
    shape["scenario"] = shape.pop("terms")
    shape["ships"] = [shape.pop("ship")]
    shape["ships"][0]["state"]["top_speed"] = view.ship.top_speed()
    for system in shape["cluster"]["systems"]:
        survey = system.pop("survey")
        system |= {"surveyed": survey is not None, **(survey or {})}
    return shape
