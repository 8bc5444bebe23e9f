"""Rolls a new campaign."""

from pathlib import Path
from typing import Annotated, Unpack

from sfprint import limits
from sfprint.api.arguments import Between, checked_arguments, checked_name, given_values, seed_or_new
from sfprint.api.campaigns import Campaign, PrintChoices
from sfprint.api.importing import ListOptions, read_lists
from sfprint.api.rolling import CrewSize, Radius, Stars
from sfprint.campaign.folder import CAMPAIGN_FILE, CAMPAIGNS, GM, PLAYERS, SOLO_BOOK
from sfprint.campaign.spreadsheets.importing import Import
from sfprint.campaign.spreadsheets.starting import campaign_from_list
from sfprint.campaign.storage.loading import load_house_rules
from sfprint.campaign.storage.saving import create_campaign, refuse_existing, refuse_too_large
from sfprint.errors import Cure, Place, UserError, WrongCall
from sfprint.files.models.validation import amended
from sfprint.starfaring import world
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.campaigns import roll_campaign
from sfprint.starfaring.story.laying import usual_threads, why_no_more_threads, with_story
from sfprint.starfaring.things import changed
from sfprint.starfaring.warnings import crowding
from sfprint.wording import counted

ThreadCount = Annotated[int, Between(0, limits.MOST_THREADS)]


class NewCampaign(Campaign):
    """`world` is what was rolled, and `notes` say what was rounded, joined or guessed in its star list."""

    def __init__(self, folder: Path, rolled: world.Campaign, listed: Import | None = None) -> None:
        super().__init__(folder)
        self.world = rolled
        self.notes = listed.notes if listed else []
        self.other_warnings = list(listed.warnings) if listed else []
        self.file, self.gm_folder, self.players_folder = folder / CAMPAIGN_FILE, folder / GM, folder / PLAYERS
        self.solo_book = folder / SOLO_BOOK

    @property
    def warnings(self) -> list[UserError]:
        crowded = [warning for ship in self.world.ships for warning in crowding(ship, self.world.house_rules)]
        others = f" The same goes for {counted(len(crowded) - 1, 'other ship')}." if crowded[1:] else ""
        cure = Cure("smaller-crew", "Give the ship more bions, or roll again with a smaller crew.")
        return [*self.other_warnings, *(UserError(warning.cause + others, cure) for warning in crowded[:1])]


def _refuse_contradictions(recipe: world.Recipe) -> None:
    if recipe.crew is not None and recipe.crew < (recipe.players or 0):
        cause = f"A crew of {recipe.crew} is too small for {recipe.players} players."
        raise WrongCall(cause, "Raise it, or leave it out.", Place(field="crew"))
    if recipe.scenario == "contest" and recipe.ships < 2:
        raise WrongCall("A contest needs rivals.", "Give 2 or more, or leave it out.", Place(field="ships"))
    if recipe.enemy and recipe.scenario != "attack":
        cure = Cure("attack-or-no-enemy", "Choose the attack scenario, or name no enemy.")
        raise WrongCall("Only an attack has an enemy.", cure, Place(field="enemy"))


def _refuse_company(recipe: world.Recipe) -> None:
    if recipe.scenario != "exploration":
        raise WrongCall("A solo game is one of exploration.", "Leave this out.", Place(field="scenario"))
    if recipe.ships != 1:
        raise WrongCall("A solo game has one ship.", "Leave this out.", Place(field="ships"))


@checked_arguments
def new_campaign(
    name: str,
    folder: str | Path | None = None,
    *,
    seed: str | None = None,
    stars: Stars | None = None,
    radius: Radius = 10,
    method: world.Method = "dice",
    ships: Annotated[int, Between(0, limits.MOST_SHIPS)] | None = None,
    crew: CrewSize | None = None,
    players: Annotated[int, Between(1, limits.MOST_PLAYERS)] | None = None,
    scenario: world.ScenarioType = "exploration",
    enemy: world.Attacker | None = None,
    threads: ThreadCount | None = None,
    rules: str | Path | None = None,
    star_list: str | Path | None = None,
    list_options: ListOptions | None = None,
    dry_run: bool = False,
    **choices: Unpack[PrintChoices],
) -> NewCampaign:
    """Roll it and save it, by default in `output/`. `rules` is a file of house rules. Nothing is printed yet.

    With a `star_list`, a spreadsheet, the systems are just those that it lists. A `dry_run` saves nothing.
    """
    if star_list and stars:
        raise WrongCall("The list says how many systems there are.", "Leave this out.", Place(field="stars"))
    if not star_list and (idle := given_values(**list_options or {})):
        raise WrongCall("This is for a star list.", Cure("give-list", "Give one."), Place(field=next(iter(idle))))
    name = checked_name(name, "A campaign’s name", "name")
    house_rules = load_house_rules(Path(rules)) if rules else HouseRules()
    recipe = world.Recipe(
        seed=seed_or_new(seed),
        stars=stars or house_rules.systems,
        radius=radius,
        method=method,
        ships=(2 if scenario == "contest" else 1) if ships is None else ships,
        crew=crew,
        players=players,
        scenario=scenario,
        enemy=enemy,
    )
    _refuse_contradictions(recipe)
    if choices.get("solo"):
        _refuse_company(recipe)
    refuse_too_large(recipe)
    place = Path(folder) if folder else CAMPAIGNS.folder_for(name)
    refuse_existing(place)
    if star_list:
        rolled, listed = campaign_from_list(name, recipe, house_rules, *read_lists([star_list], **list_options or {}))
    else:
        rolled, listed = roll_campaign(name, recipe, house_rules), None
    rolled = changed(rolled, print=amended(rolled.print, given_values(**choices)))
    return saved_with_story(place, rolled, threads, listed, dry_run=dry_run)


def saved_with_story(
    place: Path, rolled: world.Campaign, threads: int | None, listed: Import | None = None, *, dry_run: bool = False
) -> NewCampaign:
    threads = usual_threads(len(rolled.cluster.systems)) if threads is None else threads
    rolled = with_story(rolled, threads)
    if not dry_run:
        create_campaign(place, rolled)
    game = NewCampaign(place, rolled, listed)
    if len(rolled.threads) < threads:
        game.notes = [*game.notes, why_no_more_threads(rolled)]
    return game
