"""What the printed pages say of things, for a front end that shows them itself."""

from collections.abc import Sequence

from sfprint.api.campaigns import Campaign
from sfprint.campaign.lookup import find_ship
from sfprint.campaign.record.journal import Chapter as Chapter
from sfprint.campaign.record.journal import Journal, journal_of
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.campaign.storage.loading import load_history
from sfprint.campaign.views import Survey, survey_of
from sfprint.documents.parts import surveys
from sfprint.documents.parts.surveys import marks_of as marks_of
from sfprint.documents.story.threads import ThreadPage, story
from sfprint.documents.web.hazard_rules import hazard_rule as hazard_rule
from sfprint.files.markdown import markdown as markdown
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import book, world
from sfprint.starfaring.characters import LOWEST_SAVE, Attribute, Person
from sfprint.starfaring.hazard_words import hazard_figures as hazard_figures
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.phrases import biology as biology
from sfprint.starfaring.phrases import coordinates as coordinates
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning as lenders_warning
from sfprint.starfaring.play.status import ailments as ailments
from sfprint.starfaring.play.status import whereabouts as whereabouts
from sfprint.starfaring.play.tracks import bites as bites
from sfprint.starfaring.play.tracks import shield_now as shield_now
from sfprint.starfaring.psi import powers as powers
from sfprint.starfaring.rewards import worth as worth
from sfprint.starfaring.rolling.hazards import hazard_on
from sfprint.starfaring.scenarios import outcome_of as outcome_of
from sfprint.starfaring.scenes.wording import figures_of as figures_of
from sfprint.starfaring.ships import is_raider as is_raider
from sfprint.starfaring.story.cues import Cue, cues_at, cues_at_home
from sfprint.starfaring.story.names import Names as Names
from sfprint.starfaring.story.progress import ticks_by as ticks_by
from sfprint.starfaring.systems import GATE, Position, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import SPACES, Space, distance
from sfprint.starfaring.travel import day_of as day_of

_TURNS_AHEAD = 40


def parsecs(there: Position, here: Position = GATE) -> float:
    return distance(here, there)


def nearest_first(campaign: world.Campaign, here: Position) -> list[tuple[System, float]]:
    """Every system but any that is `here`, with the parsecs to it."""
    away = [(system, distance(here, system.position)) for system in campaign.cluster.systems if system.position != here]
    return sorted(away, key=lambda pair: pair[1])


def save_needed(member: Person, attribute: Attribute) -> int:
    """The least throw that makes the saving roll."""
    return max(LOWEST_SAVE, member.saving_roll(attribute) or 0)


def life_story(found: System | Survey) -> str:
    return surveys.life_story(survey_of(found) if isinstance(found, System) else found)


def hazards_ahead(ours: ShipInPlay) -> dict[Space, tuple[int, Hazard]]:
    """The next on each track that has one near, with the turns until it comes."""
    seed, ahead = ours.game.before.recipe.seed, {}
    for space in SPACES:
        ticked = getattr(ours.state, f"{space}_turn")
        coming = (hazard_on(seed, ours.ship.id, space, ticked + turn, ours.rules) for turn in range(1, _TURNS_AHEAD))
        if hazard := next(filter(None, coming), None):
            ahead[space] = hazard.turn - ticked, hazard
    return ahead


def cues(ours: ShipInPlay) -> list[Cue]:
    """What the story calls for where the ship is. A system has none until it is surveyed."""
    campaign, system = ours.game.before, ours.system
    if ours.state.space == "home":
        return list(cues_at_home(campaign, ours.ship))
    return list(cues_at(campaign, ours.ship, system.id)) if system and system.id in ours.state.surveyed else []


def wares(*, fittings: bool = False) -> Sequence[book.Ware]:
    """The store's, and perhaps what is made to measure."""
    return [*book.store().values(), *(book.fittings().values() if fittings else ())]


def book_figures() -> dict[str, dict[str, int]]:
    """What a house rule may overrule, by its path: the rewards, the prices, and the odds of each table."""
    tables = {f"odds.{name}": book.table(name).odds for name, _ in HouseRules().odds}
    listed = {name: book.figures("prices")[name] for name in ("rewards", "prices")} | tables
    return {path: {str(key): figure for key, figure in figures.items()} for path, figures in listed.items()}


def thread_page(campaign: world.Campaign, thread_id: str) -> ThreadPage:
    """All that the GM's story prints of it, with its clue map and its clock."""
    alone = changed(campaign, threads=tuple(thread for thread in campaign.threads if thread.id == thread_id))
    page: ThreadPage = story(alone, Sheet()).variables["threads"][0]
    return page


def journal(game: Campaign, ship: str | None = None) -> Journal:
    """The GM's, or only what a `ship` knows."""
    history = load_history(game.folder)
    return journal_of(history, ship and find_ship(history.campaign, ship).id)


def events_told(game: Campaign, session: int) -> list[RecordedEvent]:
    """Those that tell a session's story, as they have been amended."""
    return [entry for entry in load_history(game.folder).entries if entry.evening == session]
