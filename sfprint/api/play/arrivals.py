"""What the GM needs when a ship reaches a system. None of it is for the players' files."""

from typing import NamedTuple

from sfprint.api.results import Json, Summary
from sfprint.files.models.plain_data import plain
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.scenes import likeliest_actor, played_at, why_unscripted
from sfprint.starfaring.scenes.matching import script_of
from sfprint.starfaring.scenes.models import Option, Script
from sfprint.starfaring.scenes.wording import figures_of
from sfprint.starfaring.systems import System
from sfprint.wording import capitalised, listed


class Arrival(NamedTuple):
    """`script` is the system's scene, with its options."""

    ship: ShipInPlay
    system: System
    script: Script | None

    @classmethod
    def at(cls, ship: ShipInPlay, system: System) -> "Arrival":
        return cls(ship, system, script_of(system.scene) if system.scene else None)

    @property
    def to_play(self) -> bool:
        return self.script is not None and not played_at(self.ship, self.system)

    @property
    def likeliest(self) -> Character | None:
        """To make its saving roll."""
        return likeliest_actor(self.ship, self.script.scene) if self.script else None

    @property
    def secrets(self) -> list[str]:
        planets = enumerate(self.system.planets, 1)
        of_planets = (f"Planet {number}: {planet.secret}" for number, planet in planets if planet.secret)
        return [secret for secret in (self.system.secret, *of_planets) if secret]

    def json(self) -> Json:
        script = self.script
        about = {"system": self.system.id, "read_aloud": self.system.description, "secrets": self.secrets}
        if script is None:
            return about | {"scene": None}
        options = [{"number": number, **plain(option)} for number, option in enumerate(script.options, 1)]
        state = {"scripted": script.scripted, "edited": list(script.edited), "played": not self.to_play}
        return about | {"scene": plain(script.scene) | state | {"opening": script.opening, "options": options}}

    def summary(self) -> Summary:
        if self.system.description:
            yield f"\nREAD ALOUD\n{self.system.description}"
        if self.secrets:
            yield "\n".join(["\nSECRET", *self.secrets])
        if self.script is None:
            yield f"\n{self.system.name} has no scene."
        elif self.to_play:
            yield from self._scene(self.script)
        else:
            yield f"\n{self.ship.name} has played its scene{self.script.scene.title and ': '}{self.script.scene.title}."

    def _scene(self, script: Script) -> Summary:
        scene = script.scene
        yield f"\nSCENE{scene.title and ': '}{scene.title}"
        yield from filter(None, (scene.situation, "" if script.options else scene.choice))
        for number, option in enumerate(script.options, 1):
            yield from self._option(number, option, script)
        if not script.scripted:
            yield from filter(None, (scene.save and self._save(script), scene.stake))
            yield f"{why_unscripted(script)}, so you give its effects."
        if earlier := [other.name for other in self.ship.game.fleet if played_at(other, self.system)]:
            yield f"It has been played already by {listed(earlier)}."

    def _option(self, number: int, option: Option, script: Script) -> Summary:
        figures = {name: "; ".join(figures_of(result)) or "no effect" for name, result in option.results.items()}
        yield f"  {number}. {option.text}{': ' + figures['result'] if option.result else '.'}"
        if option.success:
            yield f"     {f'It needs {option.die_needs} on one die.' if option.die_needs else self._save(script)}"
            yield from (f"     {capitalised(name)}: {words}" for name, words in figures.items())

    def _save(self, script: Script) -> str:
        scene = script.scene
        best = likeliest_actor(self.ship, scene)
        needs = f" {best.name} would need {best.saving_roll(scene.save)}." if best and scene.save else ""
        return f"Save on {capitalised(scene.save or '')}{f' for {scene.roll}' if scene.roll else '.'}{needs}"
