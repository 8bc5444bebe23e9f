"""What `--json` gives: the file's own shapes, with every key of format 1, and the later ones that are in use."""

from typing import Any

from sfprint.campaign.views import PlayerView
from sfprint.files.models.plain_data import plain
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.world import Campaign


def thing_json(thing: Any) -> dict[str, Any]:
    """A thing outside any campaign, to which play has done nothing."""
    shape: dict[str, Any] = plain(thing, never={"state"}, without_unused=True)
    return shape | {"top_speed": thing.top_speed()} if isinstance(thing, Ship) else shape


def played_thing_json(thing: Any) -> dict[str, Any]:
    """As it stands in its campaign."""
    shape: dict[str, Any] = plain(thing, without_unused=True)
    if isinstance(thing, Ship):
        shape["state"]["top_speed"] = thing.top_speed()
    return shape


def _whole(campaign: Campaign | PlayerView) -> dict[str, Any]:
    """The story's lists are there even when they are empty."""
    shape: dict[str, Any] = plain(campaign, without_unused=True)
    if not campaign.notes:
        shape.pop("notes", None)
    return shape | {key: shape.get(key, []) for key in ("threads", "cast", "handouts") if hasattr(campaign, key)}


def campaign_json(campaign: Campaign) -> dict[str, Any]:
    shape = _whole(campaign)
    shape["house_rules"] = plain(campaign.house_rules, always=())
    for key, ships in (("ships", campaign.ships), ("opponents", campaign.opponents)):
        for entry, ship in zip(shape[key], ships, strict=True):
            entry["state"]["top_speed"] = ship.top_speed()
    return shape


def with_survey_merged(system: dict[str, Any]) -> dict[str, Any]:
    """A system of a ship's view, with its findings among its own keys."""
    survey = system["survey"]
    sky = {key: value for key, value in system.items() if key != "survey"}
    return sky | {"surveyed": survey is not None, **(survey or {})}


def view_json(view: PlayerView) -> dict[str, Any]:
    """Laid out like a campaign of one ship. A surveyed system has its findings; any other has only its stars."""
    shape = _whole(view)
    for handout in shape["handouts"]:
        if handout["style"] == "inscription":
            handout["text"] = ""  # which is the puzzle's answer
    shape["house_rules"] = plain(view.house_rules, always=())
    shape["scenario"] = shape.pop("terms")
    shape["ships"] = [shape.pop("ship")]
    shape["ships"][0]["state"]["top_speed"] = view.ship.top_speed()
    shape["cluster"]["systems"] = list(map(with_survey_merged, shape["cluster"]["systems"]))
    return shape
