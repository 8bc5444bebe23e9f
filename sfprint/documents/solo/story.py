"""The story's entries: sites, the search for a thread's ending, the endings, and the news at home."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from sfprint.campaign.story_views import CastView, cast_view
from sfprint.dice.streams import Dice
from sfprint.documents.solo.entries import (
    COURSE,
    Actor,
    ColdTrail,
    Docks,
    Effects,
    Ending,
    Entries,
    Finale,
    Key,
    News,
    Option,
    Paper,
    Search,
    Site,
    TooLate,
    Trail,
    Truth,
)
from sfprint.files.packaged import packaged_yaml
from sfprint.starfaring.characters import Attribute, Character, master_of
from sfprint.starfaring.outcomes import Outcome
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.outcomes import victims
from sfprint.starfaring.play.solo import CLUES_NEEDED
from sfprint.starfaring.play.story import best_at
from sfprint.starfaring.story import models
from sfprint.starfaring.story.clue_words import gaps_shown
from sfprint.starfaring.story.models import HOME, Handout, Thread
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import deadline_of, ending_clues, found_at, is_for, rumours_for, sites_at
from sfprint.starfaring.systems import System

_EMPTY_SEARCHES = 4  # shared by the stars where no thread ends, so that a number does not tell which are which


def _code_words(dice: Dice) -> Iterator[str]:
    words = dice.shuffled(packaged_yaml("starfaring/words/code-words.yaml"))
    return (f"{word}{again or ''}".upper() for again in count() for word in words)


def effects_of(outcome: Outcome, ours: ShipInPlay, who: Character | None, others: Sequence[Character] = ()) -> Effects:
    return Effects(outcome, tuple(member.name for member in victims(ours, outcome, who, others)))


def actor_of(who: Character | None, save: Attribute | None) -> Actor | None:
    needs = who.saving_roll(save) if who and save else None
    return Actor(who.name, save, needs) if who and save and needs is not None else None


class Story:
    """`words` has a code word for each clue to an ending, and one for each thread's having ended, by their ids."""

    def __init__(self, ours: ShipInPlay, dice: Dice) -> None:
        self._ours, self._dice = ours, dice
        self._campaign = campaign = ours.game.before
        self._names = Names(campaign, ours.ship)
        self._threads = [thread for thread in campaign.threads if not thread.ended]
        self._clues = {thread.id: ending_clues(campaign, thread) for thread in self._threads}
        marked = [*self._clues, *(clue.id for clues in self._clues.values() for clue in clues)]
        self.words = dict(zip(marked, _code_words(dice.at("words")), strict=False))

    def _papers(self, handouts: Iterable[Handout]) -> tuple[Paper, ...]:
        ours = (handout for handout in handouts if is_for(self._campaign, handout, self._ours.ship))
        return tuple(Paper(each.id, self.words.get(each.id, ""), self._names.of(each.to or "")) for each in ours)

    def _people(self, system_id: str, threads: Sequence[str | None]) -> tuple[CastView, ...]:
        there = (member for member in self._campaign.cast if member.at == system_id and member.thread in threads)
        return tuple(cast_view(self._campaign, member, self._names) for member in there)

    def _sites(self, system: System) -> list[tuple[Thread, models.Site]]:
        return [(thread, site) for thread, site in sites_at(self._campaign, system.id) if not thread.ended]

    def loose_papers(self, system: System) -> tuple[Paper, ...]:
        """Those that lie at a star, and belong to no site there."""
        threads = [thread.id for thread, _ in self._sites(system)]
        return self._papers(each for each in found_at(self._campaign, system.id) if each.thread not in threads)

    def strangers(self, system: System) -> tuple[CastView, ...]:
        return self._people(system.id, [None])

    def first_site(self, system: System, otherwise: Key) -> Key:
        return Key(system.id, "site 0") if self._sites(system) else otherwise

    def sites(self, system: System, then: Key) -> Entries:
        sites = self._sites(system)
        for number, (thread, site) in enumerate(sites):
            who = best_at(self._ours, site.save) if site.save else master_of(self._ours.ship.crew)
            worded = self._names.worded(site)
            entry = Site(
                text=worded.text,
                task=worded.task,
                people=self._people(system.id, [thread.id]),
                actor=actor_of(who, site.save),
                success=effects_of(worded.success, self._ours, who),
                failure=effects_of(worded.failure, self._ours, who),
                papers=self._papers(each for each in found_at(self._campaign, system.id) if each.thread == thread.id),
                closed=self.words[thread.id],
                then=Key(system.id, f"site {number + 1}") if sites[number + 1 :] else then,
            )
            yield Key(system.id, f"site {number}"), entry

    def search_at(self, system: System) -> Key:
        """Every star offers one, so that being offered it gives nothing away."""
        if any(thread.ending.system == system.id for thread in self._threads):
            return Key(system.id, "search")
        if not any(thread.ending.system for thread in self._threads):
            return COURSE
        return Key(f"search {self._dice.at('search', system.id).below(_EMPTY_SEARCHES)}", "search")

    def _search(self, key: Key) -> Entries:
        """A wrong trail has an entry of its own too, or the right one would be known by its unfamiliar number."""
        trails: list[Trail] = []
        for thread in (thread for thread in self._threads if thread.ending.system):
            words = tuple(sorted(self.words[clue.id] for clue in self._clues[thread.id]))
            ends_here = thread.ending.system == key.subject
            then = Key(thread.id, "finale") if ends_here else Key(key.subject, f"cold {len(trails) % 2}")
            if not ends_here:
                yield then, ColdTrail(self._dice.at("cold", then.subject, then.part).below(1_000), key)
            trails.append(Trail(words, min(len(words), CLUES_NEEDED), self.words[thread.id], then))
        yield key, Search(tuple(trails))

    def _endings(self, thread: Thread) -> Entries:
        ours, worded = self._ours, self._names.worded(thread)
        who = next((member for member in ours.living if member.id == thread.tie), None) or master_of(ours.living)
        truth, late = Key(thread.id, "truth"), Key(thread.id, "too late")
        gains = effects_of(worded.ending.outcome, ours, master_of(ours.living))
        yield truth, Truth(worded.name, worded.truth, worded.ending.spoils, gains, self.words[thread.id])
        options = []
        for number, choice in enumerate(worded.ending.choices):
            options.append(Option(choice.name, Key(thread.id, f"ending {number}")))
            yield options[-1].then, Ending(choice, effects_of(choice.outcome, ours, who), truth)
        if last := deadline_of(worded):
            late_truth = Key(thread.id, "truth too late")
            yield late, TooLate(last, late_truth)
            yield late_truth, Truth(worded.name, worded.truth, "", Effects(Outcome(), ()), self.words[thread.id])
        people = self._people(thread.ending.system or "", [thread.id])
        deadline = (last.trip, late) if last else (None, None)
        offered = tuple(options) or (Option("", truth),)
        yield Key(thread.id, "finale"), Finale(worded.ending.place, worded.ending.text, people, offered, *deadline)

    def trails(self) -> Entries:
        for key in dict.fromkeys(map(self.search_at, self._campaign.cluster.systems)):
            if key != COURSE:
                yield from self._search(key)
        for thread in self._threads:
            yield from self._endings(thread)

    @property
    def last_trip(self) -> int:
        """Before which anything new is said at home."""
        arrivals = (handout.trip or 1 for handout in found_at(self._campaign, HOME))
        return max((*arrivals, *(tick.trip for thread in self._threads for tick in thread.clock)), default=0)

    def docks(self, key: Key, trip: int) -> Entries:
        """Each thread's news is an entry, to be skipped once it has ended. The first trip's has what came before."""
        campaign, first = self._campaign, self._ours.state.trips + 1
        post = [
            handout
            for handout in found_at(campaign, HOME)
            if handout.style != "rumour" and max(first, handout.trip or 1) == trip
        ]
        news = []
        for thread in self._threads:
            papers = self._papers(each for each in post if each.thread == thread.id)
            ticks = tuple(self._names.worded(tick) for tick in thread.clock if tick.trip == trip and tick.news)
            if papers or ticks:
                item = Key(key.subject, f"news of {thread.id}")
                news.append((self.words[thread.id] if trip > first else "", item))
                yield item, News(ticks, papers, key)
        if papers := self._papers(each for each in post if each.thread not in self._clues):
            item = Key(key.subject, "post")
            news.append(("", item))
            yield item, News((), papers, key)
        rumours = tuple(gaps_shown(self._names.worded(rumour).text) for rumour in rumours_for(campaign, trip))
        yield key, Docks(trip, rumours, tuple(news))
