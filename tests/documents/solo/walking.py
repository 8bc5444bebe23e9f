"""Plays a solo book twice over: with a pencil, from its printed words alone, and by the rules of `play`."""

import math
import random
import re
from dataclasses import dataclass
from fractions import Fraction

from sfprint.dice.streams import Dice
from sfprint.starfaring.play import dockyard, hazards, journeys, knowledge, loans, scenes, story
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.story.progress import sites_at
from tests.documents.solo.reading import TURN_TO

MC = r"([\d,]+) mc\."
GATE = (0, 0, 0)


class Stop(Exception):
    """The walk has come to something that takes a player's judgement, such as a fight."""


def figure(text):
    return int(text.replace(",", ""))


@dataclass
class Card:
    name: str
    kind: str
    mentality: int
    psi: int
    uses: int
    physique: int | None
    health: int | None
    wounds: int = 0
    radiation: int = 0
    hurt_for: int = 0
    sick_for: int = 0

    def needs(self, save):
        if save == "Mentality":
            return 20 - self.mentality // 10
        return 20 - (
            self.physique - self.wounds // 2 if save == "Physique" else self.health - self.wounds - self.radiation
        )

    def rest(self):
        """For one turn."""
        android = self.kind == "android"
        self.hurt_for = self.hurt_for + 1 if self.wounds or (android and self.radiation) else 0
        self.sick_for = self.sick_for + 1 if self.radiation and not android else 0
        if self.hurt_for == 10:
            spare = max(0, 4 - self.wounds) if android else 0
            self.wounds, self.hurt_for = max(0, self.wounds - (4 if android else 1)), 0
            self.radiation = max(0, self.radiation - spare)
        if self.sick_for == 100:
            self.radiation, self.sick_for = self.radiation - 1, 0


class Pencil:
    """It has the book, and what the crew cards and the ship sheet show. `thrown` are its dice, and `moves` are its
    decisions, as they would be typed."""

    def __init__(self, book, ship, seed):
        self.book, self.chance = book, random.Random(seed)
        self.cash, self.debt, self.claims, self.trip = ship.cash, ship.loan.owed, 0, 1
        self.crew = {
            one.name: Card(one.name, one.kind, one.mentality_now, one.psi, one.psi_use, one.physique, one.health)
            for one in ship.crew
        }
        self.counts, self.at, self.giant, self.bonus = {"subspace": 0, "normal": 0}, GATE, False, 0
        self.words, self.thrown, self.moves = set(), [], []
        self.brahma, self.vishnu = 1000 * ship.brahma.total, 1000 * ship.vishnu.total
        drives = re.search(r"drive takes (.*) in normal space, and (.*?) in Subspace", book.rule("Holed")).groups()
        self.drives = {
            space: [0, *map(figure, powers.split(", "))]
            for space, powers in zip(("normal", "subspace"), drives, strict=True)
        }
        self.engine = ship.warp

    def top_speed(self, space):
        return max(
            warp for warp, power in enumerate(self.drives[space]) if power <= self.brahma and warp <= self.engine
        )

    def die(self, sides=6):
        self.thrown.append(self.chance.randint(1, sides))
        return self.thrown[-1]

    def roll(self, dice):
        total = 0
        for term in dice.replace(" ", "").split("+"):
            count, _, sides = term.partition("d")
            total += sum(self.die(int(sides)) for _ in range(int(count))) if sides else int(count)
        return total

    def open_roll(self):
        total, doubles = 0, True
        while doubles:
            one, other = self.die(), self.die()
            total, doubles = total + one + other, one == other
        return total

    def saves(self, name, save):
        return self.open_roll() >= self.crew[name].needs(save)

    def pass_turns(self, turns):
        for card in self.crew.values():
            for _ in range(turns):
                card.rest()

    def spend(self, turns, space, *, timed=True, at_rest=False):
        """False if the ship was driven off."""
        for _ in range(turns):
            self.counts[space] += 1
            self.pass_turns(timed)
            if (entry := self.book.boxes[space].get(self.counts[space])) and not self.box(
                self.book.entries[entry], space, 0 if at_rest else self.top_speed(space)
            ):
                return False
        return True

    def check_crew(self):
        if any(
            card.health is not None and card.health - card.wounds - card.radiation <= 3 for card in self.crew.values()
        ):
            raise Stop("a coma")

    def everyone_living(self):
        return [card for card in self.crew.values() if card.kind != "robot"]

    def damage(self, text):
        if re.search(r"Brahma -|engine|crew die|computers out", text):
            raise Stop("a change of power, or a death")
        self.brahma += 1000 * sum(map(int, re.findall(r"Brahma \+(\d+)", text)))
        self.vishnu += 1000 * sum(map(int, re.findall(r"Vishnu ([-+]\d+)", text)))

    def impact(self, text, space, warp):
        shield = max(0, min(self.brahma - self.drives[space][warp], self.vishnu))
        rungs = re.findall(r"[Ss]hield (under [\d,]+|[\d,]+ or less|at 0): (.*?)[;.] ", text)
        limits = [figure(re.search(r"[\d,]+", limit)[0]) - ("under" in limit) for limit, _ in rungs]
        if hits := [hit for (_, hit), limit in zip(rungs, limits, strict=True) if shield <= limit]:
            self.damage(" ".join(hits))
            self.moves.append(("holed",))
            for card in (card for card in self.everyone_living() if card.kind != "shell"):
                card.wounds += max(0, min(card.needs("Physique"), card.needs("Health")) - self.open_roll())

    def radiation(self, text):
        dose = re.search(r"Physique -(\d+), Mentality -(\d+) and Psi \+(\d+).* lose (\d+) Health", text)
        for card in self.everyone_living():
            card.mentality -= int(dose[2])
            card.psi += int(dose[3]) * (card.kind != "android")
            card.physique = card.physique and card.physique - int(dose[1])
            card.radiation += int(dose[4])

    def kthulhu(self, text):
        fright = re.search(r"Psi (\d+) or more drives it off.*: (\d+) at Psi 15 .* (\d+) at Psi 7 .* (\d+) for", text)
        if max((card.psi for card in self.crew.values() if card.uses), default=0) < int(fright[1]):
            for card in self.everyone_living():
                card.mentality -= int(fright[2 if card.psi >= 15 else 3 if card.psi >= 7 else 4])

    def box(self, text, space, warp):
        if "Slish!" in text and not self.giant:
            return False
        if "Weapon and shield" in text or ("The star shivers" in text and self.unstable):
            raise Stop("a fight or a supernova")
        if "strikes with" in text:
            self.impact(text, space, warp)
        elif "Health to radiation" in text:
            self.radiation(text)
        elif "drives it off" in text:
            self.kthulhu(text)
        self.check_crew()
        return True

    def named(self, text):
        """Those whom a shaded sentence names, at the end of `text`."""
        sentence = re.split(r"(?<=[.!?”]) (?=[A-Z])", text)[-1]
        if sentence == "Everyone":
            return list(self.crew.values())
        return sorted(
            (card for card in self.crew.values() if card.name in sentence), key=lambda card: sentence.index(card.name)
        )

    def hurt(self, text):
        for change in re.finditer(r": (heal|take|lose) ([\dd+]+|all) (?:wound|Mentality)", text):
            for card in self.named(text[: change.start()]):
                if change[1] == "lose":
                    card.mentality -= self.roll(change[2]) * (card.kind != "robot")
                elif change[1] == "take" and card.health is not None:
                    card.wounds += self.roll(change[2])
                elif change[1] == "heal" and card.wounds:
                    card.wounds = 0 if change[2] == "all" else max(0, card.wounds - self.roll(change[2]))
        self.check_crew()

    def apply(self, text):
        if money := re.search(rf"(Gain|Pay) {MC}", text):
            self.cash += figure(money[2]) * (1 if money[1] == "Gain" else -1)
            self.debt, self.cash = self.debt - min(0, self.cash), max(0, self.cash)
        if debt := re.search(rf"debt (rises|falls) by {MC}", text):
            self.debt = max(0, self.debt + figure(debt[2]) * (1 if debt[1] == "rises" else -1))
        self.hurt(text)
        self.damage(" ".join(re.findall(r"Damage: .*?\.|(?:Brahma|Vishnu) \+\d+ for good", text)))
        if bonus := re.search(r"Note ([+-]\d+) for contact", text):
            self.bonus = int(bonus[1])
        quiet = True
        if lost := re.search(r"Spend ([\dd+ ]+) turns? at rest", text):
            quiet = self.spend(self.roll(lost[1]), "normal", at_rest=True)
        if quiet and (boxes := re.search(r"[Aa]dd (\d+) to your (Subspace|normal)", text)):
            self.spend(int(boxes[1]), boxes[2].lower(), timed=False, at_rest=True)

    def fly(self, position):
        parsecs = Fraction(round(math.dist(self.at, position) * 10), 10)
        rate = Fraction(re.search(rf"× ([\d.]+) at warp {self.top_speed('subspace')}\b", self.book.entries[2])[1])
        self.at, self.unstable = position, False
        self.spend(math.ceil(parsecs * rate), "subspace")

    def scene(self, arrival):
        """Returns the result's words."""
        choices = arrival[re.search(r"you may spend \d+ turns? in normal space and turn to \d+\.", arrival).end() :]
        options = re.findall(r".*?turn to \d+\.", choices)
        option = self.chance.randrange(len(options))
        leads, names = list(map(int, TURN_TO.findall(options[option]))), "|".join(map(re.escape, self.crew))
        who = re.search(rf"({names}) saves on (\w+)", choices)
        if luck := re.search(r"Roll a die: on (\d)", options[option]):
            made = self.die() >= int(luck[1])
        else:
            made = not leads[1:] or self.saves(*who.groups())
        result = self.book.entries[leads[not made]]
        hurt = re.search(r": (take|heal|lose) ", result)
        others = [card.name for card in self.named(result[: hurt.start()])] if hurt else []
        self.moves.append(("scene", option + 1, who[1] if who else None, others))
        self.apply(result)
        return result

    def after_survey(self, text):
        while "a trail of clues ends here" not in text and (number := int(TURN_TO.findall(text)[-1])) != 2:
            text = self.book.entries[number]
            if "Hail them." in text:
                self.moves.append(("contact",))
                telepath = any(card.psi >= 15 for card in self.crew.values())
                hailed = re.search(r"on (\d+) or more, turn to (\d+); if not, turn to (\d+)", text)
                text = self.book.entries[
                    int(hailed[2 if self.roll("2d6") + self.bonus + telepath >= int(hailed[1]) else 3])
                ]
                self.claims += sum(map(figure, re.findall(rf"claim {MC} more", text)))
            elif re.match(r"If you have ticked (\w+)", text)[1] not in self.words:
                names = "|".join(map(re.escape, self.crew))
                task = re.search(rf"({names}) saves on (\w+) \(.*?\)\. If made: (.*) If not: (.*)", text)
                self.moves.append(("site", task and task[1]))
                self.apply(task[3 if self.saves(task[1], task[2]) else 4] if task else text)
                self.words.update(re.findall(r"and tick ([A-Z]+)", text))
        return text

    def search(self, text):
        if not (offer := re.search(r"ends here, turn to (\d+)", text)):
            return
        trails = re.findall(r"ticked two of (.*?), but not (\w+), turn to (\d+)", self.book.entries[int(offer[1])])
        for words, closed, number in trails:
            text = self.book.entries[int(number)]
            if (
                len(self.words.intersection(re.findall("[A-Z]+", words))) < 2
                or closed in self.words
                or "Only one" in text
            ):
                continue
            _, *endings = TURN_TO.findall(text)
            if self.trip < int(re.search(r"this is trip (\d+) or later", text)[1]):
                ending = self.chance.randrange(len(endings))
                self.moves.append(("ending", ending + 1))
                self.apply(self.book.entries[int(endings[ending])])
                truth = self.book.entries[max(self.book.leads(int(endings[ending])))]
                self.apply(truth[truth.index(f"Tick {closed}.") :])
                self.words.add(closed)

    def visit(self, name):
        star = self.book.stars[name]
        self.moves.append(("travel", name))
        self.fly(star.position)
        text = self.book.entries[star.entry]
        assert f"This is {name}," in text
        self.giant, self.unstable, self.bonus = bool(re.search(r"planets?, (with )?a giant", text)), star.unstable, 0
        turns, findings = re.search(r"To survey, spend (\d+) turns? .*? turn to (\d+)", self.scene(text)).groups()
        self.moves.append(("survey",))
        while not self.spend(int(turns), "normal"):
            self.moves.append(("survey",))
        text = self.book.entries[int(findings)]
        self.claims += figure(re.search(rf"Tick S, and claim {MC}", text)[1])
        self.search(self.after_survey(text))

    def buy_detector(self):
        self.cash -= figure(re.search(rf"Slish detector \({MC}", self.book.entries[1])[1])
        self.moves.append(("buy",))

    def go_home(self):
        self.moves.append(("home",))
        self.fly(GATE)
        text = self.book.entries[3]
        self.cash += self.claims - figure(re.search(rf"Pay {MC} in wages", text)[1]) * len(self.crew)
        self.pass_turns(10 * int(re.search(r"Rest for (\d+) days", text)[1]))
        self.claims, self.trip = 0, self.trip + 1
        if repaid := min(self.debt, self.cash // 2):
            self.cash, self.debt = self.cash - repaid, self.debt - repaid
            self.moves.append(("repay", repaid))

    def score(self):
        return self.cash, self.debt, [(card.wounds, card.radiation) for card in self.crew.values()], dict(self.counts)


class Referee:
    """Makes a pencil's moves in `play`, with its dice and no others."""

    def __init__(self, campaign, pencil):
        self.game = Game(campaign, TableDice(Dice("solo"), pencil.thrown, then_roll=False))
        self.ours = self.game.fleet[0]

    def member(self, name):
        return next((member for member in self.ours.ship.crew if member.name == name), None)

    def make(self, move, *details):
        ours, game = self.ours, self.game
        match move:
            case "buy":
                dockyard.buy(ours, "slish-detector", 1, None)
            case "travel":
                journeys.travel(ours, journeys.goal_at(next(s for s in game.systems.values() if s.name == details[0])))
            case "scene":
                option, who, others = details
                scenes.play_scene(
                    ours,
                    scenes.Decision(option, self.member(who or next(iter(others), "")), list(map(self.member, others))),
                )
            case "site":
                thread, site = next(sites_at(game.campaign, ours.system.id))
                story.play_site(ours, thread, site, self.member(details[0]))
            case "ending":
                thread = next(each for each in game.threads.values() if each.ending.system == ours.system.id)
                story.end_thread(ours, thread, details[0])
            case "repay":
                loans.repay(ours, details[0])
            case "survey" | "home":
                (journeys.survey if move == "survey" else journeys.head_home)(ours)
            case "contact":
                knowledge.contact(ours, ours.system)
        while ours.state.hazard:
            hazards.resolve(ours, hazards.Choices())

    def score(self):
        ship, state = self.ours.ship, self.ours.state
        wounds = [(member.state.wounds, member.state.radiation) for member in ship.crew]
        return ship.cash, ship.loan.owed, wounds, {"subspace": state.subspace_turn, "normal": state.normal_turn}


def walk(book, campaign, stars, seed):
    """Four stars to a trip. After each star and each homecoming, yields the moves made and the two scores."""
    pencil = Pencil(book, campaign.ships[0], seed)
    referee = Referee(campaign, pencil)
    stops = [stop for first in range(0, len(stars), 4) for stop in (*stars[first : first + 4], None)]
    pencil.buy_detector()
    for stop in stops:
        try:
            pencil.visit(stop) if stop else pencil.go_home()
        except Stop:
            return
        moves, pencil.moves = pencil.moves, []
        for move in moves:
            referee.make(*move)
        yield moves, pencil.score(), referee.score()
