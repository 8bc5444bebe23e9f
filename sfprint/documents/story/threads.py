"""The GM's story: a page for each thread, the rest of the cast, and the answer to every clue and rumour."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from sfprint.campaign.story_views import face_of
from sfprint.documents.parts.frames import gm_frame
from sfprint.documents.parts.portraits import face_portrait
from sfprint.drawing.clue_map import Arrow, Lane, clock_face, clue_map
from sfprint.drawing.figure import Figure
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import phrases
from sfprint.starfaring.story.clues import candidates
from sfprint.starfaring.story.models import HOME, CastMember, Handout, Site, Thread, Tick
from sfprint.starfaring.story.names import Names, burnt_words
from sfprint.starfaring.story.progress import cast_of, choice_taken, ticks_by
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted, dotted

_LANES_TO_A_MAP = 6
_PORTRAIT = 13
_ROOMY = 245  # a page as deep as A4 has room for larger type and an airier map


class Answer(NamedTuple):
    """A handout, and what it comes to. `found` is `None` at home, and `stars` are those that its facts allow."""

    number: int
    handout: Handout
    found: System | None
    to: str
    says: str
    in_brief: str
    stars: list[System]
    target: System | None
    burnt: list[str]
    holders: list[str]


class Role(NamedTuple):
    """One of the cast. `at` names where they are met."""

    member: CastMember
    portrait: Figure
    kind: str
    at: str


class Place(NamedTuple):
    """A site. Its `system` is `None` if the GM has removed that."""

    site: Site
    system: System | None
    from_gate: float
    answers: list[Answer]


class ThreadPage(NamedTuple):
    """Its `thread` has names in its texts. `taken` is the name of the choice that ended it, if one has.

    So many ticks of its clock have `passed`.
    """

    thread: Thread
    tie: str
    answers: list[Answer]
    maps: list[Figure]
    places: list[Place]
    cast: list[Role]
    clock: list[tuple[Tick, Figure]]
    ending: System | None
    ending_from_gate: float
    taken: str
    passed: int
    roomy: bool


class _Story:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.names = campaign, Names(campaign)
        self.systems = {system.id: system for system in campaign.cluster.systems}
        self.answers = [self._answer(number, handout) for number, handout in enumerate(campaign.handouts, 1)]

    def _answer(self, number: int, handout: Handout) -> Answer:
        facts = handout.facts
        return Answer(
            number=number,
            handout=self.names.worded(handout),
            found=self.systems.get(handout.found),
            to=self.names.of(handout.to or ""),
            says=self.names.clue(facts) if facts else "",
            in_brief=self.names.clue_in_brief(facts) if facts else "",
            stars=candidates(facts, self.campaign.cluster.systems) if facts else [],
            target=self.systems.get(handout.points_to or ""),
            burnt=[self.names.fill(words) for words in burnt_words(handout)],
            holders=[ship.name for ship in self.campaign.ships if handout.id in ship.state.handouts],
        )

    def role(self, member: CastMember) -> Role:
        kin = self.names.of(member.species or "")
        portrait = face_portrait(face_of(self.campaign, member), _PORTRAIT)
        return Role(self.names.worded(member), portrait, kin or member.kind_title, self.names.of(member.at or ""))

    def _place(self, site: Site, answers: list[Answer]) -> Place:
        system = self.systems.get(site.system)
        here = [answer for answer in answers if answer.handout.found == site.system]
        return Place(site, system, distance(GATE, system.position) if system else 0, here)

    def page(self, thread: Thread, sheet: Sheet) -> ThreadPage:
        worded, ending = self.names.worded(thread), self.systems.get(thread.ending.system or "")
        answers = [answer for answer in self.answers if answer.handout.thread == thread.id]
        lanes = [] if sheet.narrow else list(_lanes(answers, ending))
        place = phrases.coordinates(ending.position) if ending else ""
        home, taken = self.campaign.homeworld.name, choice_taken(worded)
        roomy = sheet.height > _ROOMY
        trips = max((ship.state.trips for ship in self.campaign.ships), default=0)
        return ThreadPage(
            thread=worded,
            tie=self.names.of(thread.tie or ""),
            answers=answers,
            maps=[
                clue_map(some, home, ending, place, sheet.width, 1.2 if roomy else 0.8)
                for some in batches(lanes, _LANES_TO_A_MAP)
                if some
            ],
            places=[self._place(site, answers) for site in worded.sites],
            cast=[self.role(member) for member in cast_of(self.campaign, thread)],
            clock=[(tick, clock_face(at, len(thread.clock))) for at, tick in enumerate(worded.clock, 1)],
            ending=ending,
            ending_from_gate=distance(GATE, ending.position) if ending else 0,
            taken=taken.name if taken else "",
            passed=len(ticks_by(thread, trips + 1)),
            roomy=roomy,
        )


def _arrow(answer: Answer | None) -> Arrow | None:
    return Arrow(answer.number, answer.handout.name, answer.handout.style, answer.in_brief) if answer else None


def _outward(leads: list[Answer]) -> list[str]:
    """The places that leads reach from home, so that the place where one is found comes before its target."""
    order = [HOME]
    for place in order:
        for lead in leads:
            if lead.handout.found == place and lead.target and lead.target.id not in order:
                order.append(lead.target.id)
    return order


def _lanes(answers: list[Answer], ending: System | None) -> Iterator[Lane]:
    """One for each place that a lead points to, or that has a clue to the ending."""
    pointing = [each for each in answers if each.target and each.handout.style != "rumour"]
    clues = [each for each in pointing if each.target is ending]
    leads = [each for each in pointing if each.target is not ending]
    targets, sources = [each.handout.points_to for each in leads], [each.handout.found for each in clues]
    for place in dict.fromkeys([*_outward(leads), *targets, *sources]):
        arriving = [each for each in leads if each.handout.points_to == place]
        leaving = [each for each in clues if each.handout.found == place]
        for lead, clue in zip_longest(arriving, leaving):
            site = lead.target if lead else clue.found
            stars = clue.stars if clue else []
            if clue and ending and not clue.handout.facts:  # it gives the star outright
                stars = [ending]
            yield Lane(lead.found if lead else None, _arrow(lead), site, _arrow(clue), stars)


def story(campaign: Campaign, sheet: Sheet) -> Draft:
    told = _Story(campaign)
    in_threads = {thread.id for thread in campaign.threads}
    counts = {"thread": len(campaign.threads), "handout": len(campaign.handouts)}
    aside = dotted(*(counted(count, noun) for noun, count in counts.items() if count)).upper()
    variables = {
        "frame": gm_frame(sheet, "Story", campaign.name, campaign.recipe.seed, aside=aside),
        "home": campaign.homeworld.name,
        "threads": [told.page(thread, sheet) for thread in campaign.threads],
        "cast": [told.role(member) for member in campaign.cast if member.thread not in in_threads],
        "answers": told.answers,
    }
    return Draft("story.html", f"{campaign.name}: the story", variables)
