"""Sums a campaign up for its sequel, from what its players know."""

from collections.abc import Collection, Iterator, Mapping

from sfprint.campaign.record.careers import Career, careers_of
from sfprint.campaign.record.history import History
from sfprint.campaign.record.journal import Chapter, journal_of
from sfprint.starfaring.prequels import Episode, PastCareer, Prequel
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted, in_words, listed, ordinal

_MOST_HIGHLIGHTS = 3
_WEIGHTS = ("ruling", "hazard", "scene", "fight", "log")  # kinds of sentence, the weightiest first
_HEARSAY = ("reveal", "share", "rescue")


def _episode(history: History, chapter: Chapter, the_dead: Mapping[str, str]) -> Episode:
    """Where they went, the few sentences that matter most, and who died. No note is among them: it may be private."""
    names = {system.id: system.name for system in history.campaign.cluster.systems}
    events = [entry.event for entry in history.entries if entry.evening == chapter.number]
    effects = [effect for event in events if event.type not in _HEARSAY for effect in event.effects]
    sentences = []
    for field, words in (("state.surveyed.+", "They surveyed {}."), ("state.befriended.+", "They made friends at {}.")):
        systems = (names[key] for each in effects if each.field == field for key in each.new if key in names)
        sentences += [words.format(found)] if (found := listed(list(dict.fromkeys(systems)))) else []
    told = [
        each
        for each in chapter.story
        if each.quotable and each.kind in _WEIGHTS and (each.who or each.kind == "hazard")
    ]
    best = sorted(told, key=lambda passage: _WEIGHTS.index(passage.kind))[:_MOST_HIGHLIGHTS]
    sentences += [passage.text for passage in told if passage in best]
    dead = [the_dead[key] for key in dict.fromkeys(key for event in events for key in event.deaths) if key in the_dead]
    sentences += [f"{listed(dead)} did not come back."] if dead else []
    return Episode(title=f"{chapter.heading.rstrip('.')}.", text=" ".join(sentences))


def _trips(count: int) -> str:
    return f"{in_words(count)} {'trip' if count == 1 else 'trips'}" if count else "no trips"


def _fate(ship: Ship) -> Episode:
    state, made = ship.state, f"made {_trips(ship.state.trips)}"
    if state.lost or state.seized:
        fate = f"was lost on her {ordinal(state.trips + 1)} trip" if state.lost else f"{made}, and was seized for debt"
        return Episode(title=ship.name, text=f"{fate}.{' Her lifeboats were never found.' if state.lifeboats else ''}")
    debt = f"a debt of {ship.loan.owed:,}" if ship.loan.owed else "no debt"
    crew = counted(sum(member.alive for member in ship.crew), "soul")
    return Episode(title=ship.name, text=f"{made}. She goes on with {crew} aboard, {ship.cash:,} mc. and {debt}.")


def _past_career(career: Career, campaign: str) -> PastCareer:
    text = f"In {campaign}: served in {listed(career.ships)} and came home from {_trips(career.trips)}."
    return PastCareer(id=career.member.id, text=text)


def _scenes_met(campaign: Campaign) -> Iterator[str]:
    """Played, or read out on arriving."""
    for ship in campaign.ships:
        yield from (played.title for played in ship.state.scenes)
        for system in campaign.cluster.systems:
            if system.scene and (system.id in ship.state.surveyed or system.position in ship.state.trail):
                yield system.scene.title


def prequel_of(history: History, going_on: Collection[str]) -> Prequel:
    """`going_on` are the ids of the characters in the sequel."""
    campaign = history.campaign
    ships = [ship.id for ship in campaign.ships]
    journal = journal_of(history, *ships)
    chapters = journal.chapters if ships else []  # with no ship to read it, it would be the GM's
    careers = careers_of(history, journal, ships)
    dead = [career for career in careers if not career.member.alive]
    names_of_the_dead = {career.member.id: career.member.name for career in dead}
    episodes = (_episode(history, chapter, names_of_the_dead) for chapter in chapters)
    return Prequel(
        name=campaign.name,
        sessions=len(chapters),
        trips=sum(ship.state.trips for ship in campaign.ships),
        surveyed=len({key for ship in campaign.ships for key in ship.state.surveyed}),
        episodes=tuple(episode for episode in episodes if episode.text),
        ships=tuple(map(_fate, campaign.ships)),
        dead=tuple(f"{one.member.name}, {one.member.occupation} of {listed(one.ships[-1:])}." for one in dead),
        careers=tuple(_past_career(career, campaign.name) for career in careers if career.member.id in going_on),
        plots=tuple(thread.plot for thread in campaign.threads if thread.plot),
        scenes=tuple(dict.fromkeys(filter(None, _scenes_met(campaign)))),
    )
