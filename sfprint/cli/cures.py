"""The command line's own words for the cures that take a command or an option. See `errors.Cure`."""

from string import Formatter
from typing import Any

from sfprint.cli.quoting import quoted
from sfprint.errors import UserError
from sfprint.wording import any_of

# `{name:quoted}` is ready to be typed, `{names:each --as}` offers each after that option, and `{file:starter}` is the
# command that starts a game with such a file.
CURES = {
    "add-ship": "Add one with: sfprint add ship",
    "add-system": "Add some with: sfprint add system",
    "adjust-total": "Its own figures stand. Put the edited line back, and change a total with `ledger adjust`.",
    "amend-what": "Give new words, or --title, --date or --session.",
    "another-campaign": "Choose another name, or another folder with --out. To print this one "
    "again, use: sfprint print",
    "another-folder": "Choose another with --out.",
    "another-ledger": "Choose another name, or another --out.",
    "attack-or-no-enemy": "Add --scenario attack, or leave out --enemy.",
    "bring-together": "Bring them to the same place and the same space, with travel and wait --space.",
    "buy-drug": "Buy it at home with sfprint play buy {drug}, or add --free if it came from elsewhere.",
    "buy-more": "Buy more at home: sfprint play buy {ware} {count}",
    "buy-star-finder": "Buy one at home: sfprint play buy star-finder",
    "by-or-to": "Give either --by N or --to N.",
    "check-again": "Settle those above, and sfprint check will list the next.",
    "check-game": "Check the name, or start one with: {file:starter}",
    "check-hex": "Check the hex’s number; `ledger show` lists the finds.",
    "choose-game": "Choose one with {folders:each -C}.",
    "choose-ship": "Say which with --ship: {names}.",
    "choose-table": "Say which with {tables:each --as}.",
    "claim-bonus": "Claim its bonus with `ledger wisdom` or `ledger contact`.",
    "claim-wisdom": "Claim its Wisdom with `ledger wisdom`.",
    "contact-later": "It may try on another trip. To rule on it yourself, add --friendly or --hostile.",
    "contact-there": "Travel there first. To rule on it yourself, add --friendly or --hostile.",
    "contact-where": "Travel to one, or name it and add --friendly.",
    "crew-deck": "Leave it out, or use: sfprint deck crew",
    "crystal-size": "Give one, as in: sfprint play buy {name} 14",
    "d20": "Add --percentile 00, or leave out --d20.",
    "dismiss": "To take them off the roster, run: sfprint play dismiss {id}",
    "draw-chit": "Draw its exploration chit, and add --value with the system’s value.",
    "empty-folder": "Give --out a new folder, or an empty one.",
    "end-trip": "To end the trip, run: sfprint play home",
    "engine-warp": "Give one, as in: sfprint play buy engine 3",
    "enter-subspace": "Enter it first: sfprint play wait --space subspace",
    "event-number": "Give its number from sfprint play log, such as 2.5.",
    "every-document": "Leave out --only.",
    "fewer-dice": "Add --dry-run to list the rolls in order.",
    "fewer-stars": "Keep only the nearer ones with --within PARSECS, or shorten the list.",
    "fight-on": "Go on with it: sfprint play fight",
    "find-or-hand-in": "Give --x-chit or --hand-in.",
    "finish-turn": "Make your move, then run this without --fuse.",
    "fly-to-ship": "Bring them to the same place first: sfprint play travel {ship} --ship {other}",
    "for-whom": "Say whom it is for: sfprint play buy {ware} --for NAME",
    "force-reroll": "Add --force to roll it all the same.",
    "force-undo": "Undo what rests on it first, the latest first; or add --force, and that will stand as it is.",
    "formed": "Add --formed N, or leave out --return.",
    "free-memory": "Close other programs to free some memory, and print again; --workers 1 needs the least.",
    "game-over": "Take that back with --undo, or set up another with: sfprint starforce orions",
    "give-list": "Name one with --from FILE.",
    "give-points": "If you are playing it otherwise, give the points with `ledger adjust`.",
    "give-price": "{near} For anything else, add --price.",
    "go-home": "Go there first: sfprint play home",
    "go-to-ship": "Go to it first: sfprint play travel {ship}",
    "go-to-system": "Go to one first: sfprint play travel SYSTEM",
    "heal": "Let them heal with sfprint play wait, or rule on it with sfprint play set.",
    "keepsake": "Write it somewhere else, or add --as SHIP for a keepsake.",
    "larger-poster": "Try a larger poster, or leave out --poster to get sectors.",
    "larger-radius": "Use --radius {radius} or more, or ask for fewer with --stars.",
    "leave-at-home": "Her crew can leave with sfprint play transfer, or sfprint play dismiss.",
    "leave-subspace": "Leave it first: sfprint play wait --space normal",
    "listed-price": "Leave out --for and --price.",
    "look-round": "To look round, run: sfprint play survey",
    "make-archive": "Make one with: sfprint archive -o FILE.pdf",
    "more-dice": "Give them too, or end the list with ,... to have the rest rolled. Add --dry-run "
    "to list the rolls in order.",
    "more-psi": "Link more minds with --with, or use a booster with --boost.",
    "move-file": "Move it, or choose another folder with --out.",
    "name-column": "To bring one in, add --column THEIRS=OURS.",
    "name-encoding": "If that is wrong, add its own, such as --encoding windows-1250 or --encoding windows-1251.",
    "name-force": "Name it with --force G, H, I or J.",
    "name-game": "Name its folder with -C, or start one with: {file:starter}",
    "nearer-stars": "Keep only the nearer ones with --within PARSECS, or add --unit ly or --scale 0.5.",
    "new-turn": "Run this without --same-turn.",
    "on-foot": "For a fight on foot, run: sfprint play skirmish {name:quoted}",
    "no-communicator": "Another ship can fetch it with sfprint play home --tow, or rule with sfprint play set.",
    "no-fuse": "Run this without --fuse.",
    "no-hand-in": "Leave out --hand-in.",
    "no-passenger": "Leave out --passenger.",
    "no-psi": "Leave out --who and --boost.",
    "no-return": "Leave out --return.",
    "not-parallel": "Leave out --parallel.",
    "note-words": 'Put its words in quotes: sfprint play note "Like this."',
    "opponent": "Give --against PLAYER, or an autonomous force’s --level.",
    "overrule-fate": "To rule otherwise, run: sfprint play set {ship} {fate}=false",
    "own-map": "To print those, give it to --map.",
    "past-turn": "Leave out the turn to record it now, or go back with `ledger undo`.",
    "pick-seed": "Add it with --seed.",
    "place": "Give --at, --size or --home.",
    "poster-size": "Add --poster a3, a2 or a1.",
    "print-extra": "Print it with: sfprint {kind} {which}",
    "print-option": "Add --{option}.",
    "put-back": "Put it back under that id (crew leave by play dismiss), or take back the event with play undo.",
    "remortgage": "To borrow again, run: sfprint play remortgage AMOUNT",
    "replace-file": "Choose another name, or add --force to replace it.",
    "replace-kit": "Choose another folder with --out, or add --force to replace it.",
    "reprint-hazard-log": "Reprint gm/hazard-log.pdf with sfprint print, and throw away the old sheets.",
    "reroll-species": "To match them, run: sfprint reroll {id} --keep name",
    "resolve-hazard": "Play it with sfprint play resolve, or add --skip if you have dealt with it yourself.",
    "return-chit": "Leave out --return to put back this turn’s chit{others}.",
    "rule-on-scene": "Rule on it with --success or --failure.",
    "salvage": "Use another copy, or add --salvage to restore from this one.",
    "scene-played": "To play it differently, take that event back with sfprint play undo.",
    "sectors": "Write a PDF without --poster, which cuts the cluster into sectors.",
    "see-damage": "See what it has with: sfprint play status",
    "see-log": "No event is standing: see sfprint play log --all",
    "see-status": "See where it stands with: sfprint play status",
    "set-out": "Set out first: sfprint play travel SYSTEM",
    "set-today": "To make it {value} today, run: sfprint play set {id} {ruling:quoted}",
    "ship-column": "Add a column headed ship, or say which with --ship.",
    "ship-or-warp": "Name a ship with --ship, or give --warp.",
    "shorter-flights": "Print it as several shorter flights, or leave out -o.",
    "smaller-crew": "Raise “bions” in campaign.yaml, or roll again with a smaller --crew.",
    "species-alone": "Give --species and leave out --kind.",
    "split-force": "To split one off, give both --at and --size.",
    "spread-stars": "Spread them out with --scale 2 or more.",
    "spoils": "Give --dreadnoughts, --regulars, --explorers or --stargate.",
    "start-journey": "Start one with: sfprint play travel SYSTEM",
    "start-trip": "Start a trip with: sfprint play travel SYSTEM",
    "survey-first": "Survey it first: sfprint play survey",
    "switch-on": "Leave out --off to switch one on.",
    "tow": "With a communicator, run sfprint play tow. Another ship can fetch it with sfprint play home --tow.",
    "two-places": "Name where it starts and ends, such as: sfprint route gate s01",
    "undo-by-number": "Give the number that sfprint play log shows, as in: sfprint play undo 2.5",
    "use-dice": "Ask for fewer with --stars, or leave out --method.",
}
_STARTERS = {
    "campaign.yaml": 'sfprint new "Red Cluster"',
    "setup.yaml": "sfprint starforce orions",
    "ledger.yaml": "sfprint outreach ledger new NAME --players A,B",
}


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("each "):
            return any_of(f"{format_spec.removeprefix('each ')} {quoted(choice)}" for choice in value)
        if format_spec == "starter":
            return _STARTERS[value]
        return quoted(value) if format_spec == "quoted" else format(value, format_spec)


def cure_of(problem: UserError) -> str:
    cure = problem.keyed_cure
    return _Wording().format(CURES[cure.key], **cure.details) if cure.key in CURES else cure.text


def worded(problem: UserError) -> str:
    return str(UserError(problem.cause, cure_of(problem), problem.place))
