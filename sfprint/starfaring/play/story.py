"""The story in play: handing over a prop, trying a site's task, ending a thread, and what befalls the cast."""

from sfprint.errors import UserError
from sfprint.starfaring.characters import Attribute, Character, master_of
from sfprint.starfaring.outcomes import Outcome
from sfprint.starfaring.play.clock import wounded
from sfprint.starfaring.play.game import Game, ShipInPlay, marked
from sfprint.starfaring.play.outcomes import apply_outcome
from sfprint.starfaring.play.psi import saving_margin
from sfprint.starfaring.story.models import HOME, CastMember, Choice, Ended, Handout, Site, Thread
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import cast_of, found_at, is_for, missed_deadline
from sfprint.starfaring.things import changed
from sfprint.wording import listed

OWN_ENDING = 0


def _names(ours: ShipInPlay) -> Names:
    return Names(ours.game.before, ours.ship)


def give(ours: ShipInPlay, *handouts: Handout) -> None:
    """One that is for one player's eyes is recorded for the GM alone."""
    names = _names(ours)
    for handout in handouts:
        title = names.title(handout)
        if handout.id in ours.state.handouts:
            raise UserError(f"{ours.name} already has {handout.id}, “{title}”.", "There is nothing to hand over.")
        if not is_for(ours.game.before, handout, ours.ship):
            cause = f"{handout.id} is for {names.of(handout.to or '')}, who is not aboard {ours.name}."
            raise UserError(cause, "Give it to that ship, or change whom it is to.")
        ours.remember("handouts", handout.id)
        if handout.to:
            ours.tell("ruling", f"{names.of(handout.to) or handout.to} alone was given “{title}”.", secret=True)
    if shared := [f"“{names.title(handout)}”" for handout in handouts if not handout.to]:
        ours.tell("log", f"{listed(shared)} {'were' if shared[1:] else 'was'} added to the ship’s papers.")


def introduce(ours: ShipInPlay, member: CastMember) -> None:
    """The players learn the name, the face and the notes."""
    if member.id in ours.state.acquaintances:
        raise UserError(f"{ours.name} already knows of {member.name}.", "There is nothing to reveal.")
    ours.remember("acquaintances", member.id)
    ours.tell("log", f"The crew came to know of {member.name}.")


def _meet(ours: ShipInPlay, thread: Thread, system_id: str | None) -> None:
    there = (member for member in cast_of(ours.game.before, thread) if system_id and member.at == system_id)
    if strangers := [member for member in there if member.id not in ours.state.acquaintances]:
        ours.mark(acquaintances=(*ours.state.acquaintances, *(member.id for member in strangers)))
        ours.tell("log", f"The crew met {listed([member.name for member in strangers])}.")


def put_cast(game: Game, member: CastMember) -> None:
    """Store a changed member of the cast, and tell the GM if the change is fatal."""
    if game.cast[member.id].alive and not member.alive:
        member = marked(member, dead=True)
        game.confide("ruling", f"{member.name} is {'destroyed' if member.kind == 'robot' else 'dead'}.")
    game.cast[member.id] = member


def cast_save(game: Game, member: CastMember, attribute: Attribute, bonus: int = 0, wounds: str = "0") -> None:
    """Their figures are the GM's affair, so no ship's journal tells of it."""
    margin = saving_margin(game, member, attribute, bonus)
    hurt = margin < 0 and member.health is not None
    lost = game.amount(wounds, f"Health lost by {member.name}") if hurt else 0
    harm = f", and lost {lost} Health" if lost else ""
    game.confide("ruling", f"{member.name} {'made' if margin >= 0 else 'failed'} a save on {attribute.title()}{harm}.")
    put_cast(game, wounded(member, lost))


def _apply(ours: ShipInPlay, outcome: Outcome, what: str, who: Character | None) -> None:
    game = ours.game
    apply_outcome(ours, outcome, what, who)
    if outcome.grace and ours.ship.loan.owed:
        ours.mark(mortgaged_after=ours.state.mortgaged_after + outcome.grace)
        ours.tell(
            "loan", f"The lender put off its dates: the whole debt now fell due after trip {ours.state.all_due_after}."
        )
    for member in (game.cast[key] for key in outcome.dies if key in game.cast):
        put_cast(game, marked(member, dead=True))


def _refuse_if_ended(ours: ShipInPlay, thread: Thread) -> None:
    ours.refuse_if_busy()
    if thread.ended:
        raise UserError(f"{thread.name} ended on trip {thread.ended.trip}.", "To end it otherwise, undo that event.")


def best_at(ours: ShipInPlay, attribute: Attribute) -> Character | None:
    able = (member for member in ours.living if not member.helpless and member.saving_roll(attribute) is not None)
    return min(able, key=lambda member: member.saving_roll(attribute) or 0, default=None)


def play_site(ours: ShipInPlay, thread: Thread, site: Site, who: Character | None = None) -> None:
    """Whoever is best at it tries the task, unless `who` does. What is found there is handed over, pass or fail."""
    _refuse_if_ended(ours, thread)
    game, place = ours.game, _names(ours).of(site.system) or site.system
    if site.system in thread.played:
        raise UserError(f"The task at {place} has been tried.", "Its handouts can still be given to any ship.")
    if site.system not in ours.state.surveyed:
        raise UserError(f"{ours.name} has not surveyed {place}.", "Survey it first.")
    game.threads[thread.id] = changed(thread, played=(*thread.played, site.system))
    _meet(ours, thread, site.system)
    who = who or (best_at(ours, site.save) if site.save else master_of(ours.ship.crew))
    made = not (site.save and who) or saving_margin(game, who, site.save) >= 0
    told = _names(ours).plain(site.journal) or f"The crew followed the trail to {place}."
    if site.save and who:
        told += f" It fell to {who.name}, and it went {'well' if made else 'badly'}."
    ours.tell("scene", told)
    outcome = site.success if made else site.failure
    _apply(ours, outcome, f"{'Spent' if outcome.money < 0 else 'Picked up'} at {place}", who)
    there = (handout for handout in found_at(game.before, site.system) if handout.thread == thread.id)
    give(ours, *(each for each in there if each.id not in ours.state.handouts and is_for(game.before, each, ours.ship)))


def _choice(thread: Thread, number: int) -> Choice | None:
    """A thread with no choices written down ends in the table's own way, whatever the number."""
    choices = thread.ending.choices
    if choices and number > len(choices):
        offered = "; ".join(f"{at}, {choice.name}" for at, choice in enumerate(choices, 1))
        raise UserError(f"{thread.name} has no ending {number}.", f"Choose from: {offered}; or 0, for one of your own.")
    return choices[number - 1] if choices and number != OWN_ENDING else None


def end_thread(ours: ShipInPlay, thread: Thread, number: int, who: Character | None = None) -> None:
    """A cost that falls on one person falls on `who`, or else on the thread's tie, or else on the Ship Master."""
    _refuse_if_ended(ours, thread)
    game, names, choice = ours.game, _names(ours), _choice(thread, number)
    title, system = names.fill(thread.name), thread.ending.system
    trip = ours.state.trips + (ours.state.space != HOME)
    game.threads[thread.id] = changed(thread, ended=Ended(choice=number if choice else 0, ship=ours.ship.id, trip=trip))
    if system and system not in ours.state.surveyed and not (ours.system and ours.system.id == system):
        game.warnings.append(f"{ours.name} has not been to {names.of(system) or system}, where {title} ends.")
    if missed := missed_deadline(thread, trip):
        game.warnings.append(f"The clock of {title} ran out before trip {missed.trip}.")
    _meet(ours, thread, system)
    if choice:
        _take(ours, thread, choice, who)
    else:
        ours.tell("scene", f"So ended {title}.")
        if missed:  # there is nobody left to hand over the spoils
            return
    if thread.ending.spoils:
        ours.tell("scene", names.plain(thread.ending.spoils))
    _apply(ours, thread.ending.outcome, title, who or master_of(ours.living))


def _take(ours: ShipInPlay, thread: Thread, choice: Choice, who: Character | None) -> None:
    game, names = ours.game, _names(ours)
    title = names.fill(thread.name)
    if choice.journal:
        ours.tell("scene", f"{names.plain(choice.journal)} So ended {title}.")
    else:
        told = f"So ended {title}, with this choice: {names.fill(choice.name)}. {names.plain(choice.text)}"
        ours.tell("scene", told.strip())
    tie = next((member for member in ours.living if member.id == thread.tie), None)
    _apply(ours, choice.outcome, title, who or tie or master_of(ours.living))
    for heading, words in (("Pays", choice.pays), ("Costs", choice.costs)):
        if words:
            game.confide("ruling", f"{heading}: {names.plain(words)}")
