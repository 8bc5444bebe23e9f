"""The desk's own words for the cures that name one of its screens or buttons. See `errors.Cure`."""

from pathlib import Path

from sfprint import api

CURES = {
    "add-ship": "Take one from the lot or the shipyard, under Ships.",
    "add-system": "Add some under World.",
    "attack-or-no-enemy": "Choose the Attack scenario, or leave the enemy to the dice.",
    "bring-together": "Set course for the other ship, and use Wait to enter the same space.",
    "buy-drug": "Buy it at home, or tick “From elsewhere”.",
    "changed-since": "That version is still in the file, and yours is still here.",
    "check-again": "Settle these, and the next will be listed.",
    "choose-ship": "Choose a ship.",
    "choose-table": "Say what the file lists, under “It lists”.",
    "contact-later": "It may try on another trip, or you can rule on it here.",
    "end-trip": "To end the trip, set course for home.",
    "enter-subspace": "Enter it first, with Wait.",
    "fewer-dice": "“Try it first” lists the rolls in order.",
    "force-reroll": "Its record of play stays as it is.",
    "force-undo": "Undo what rests on it first, or let that stand.",
    "give-price": "{near} For anything else, give a price.",
    "go-home": "Set course for home first.",
    "heal": "Let them heal with Wait, or make a ruling.",
    "leave-subspace": "Leave it first, with Wait.",
    "make-archive": "Make one under Journal.",
    "more-dice": "Type them too, or tick “Roll any that are missing”.",
    "name-column": "To bring one in, say what it stands for under “What its headings mean”.",
    "overrule-fate": "To rule otherwise, make a ruling that she is not {fate}.",
    "print-option": "Tick it under More choices.",
    "replace-file": "It is left as it is, unless you replace it.",
    "replace-kit": "It is left as it is, unless you replace it.",
    "reprint-hazard-log": "Open Print for a new hazard log, and throw away the old sheets.",
    "reroll-species": "To match them, open the species and reroll it with its name locked.",
    "resolve-hazard": "Play it first, or skip it.",
    "rule-on-scene": "Choose success or failure, under “Rule it”.",
    "remortgage": "To borrow more, choose “Borrow again”.",
    "salvage": "Use another copy, or take what this one has.",
    "scene-played": "To play it differently, undo that event in the Journal.",
    "set-today": "To make it {value} today, type it again where it is shown.",
    "see-damage": "Her gauges, on the right, show what is damaged.",
    "ship-column": "Add a column headed ship, or choose one under “New crew go to”.",
    "smaller-crew": "Give the ship more bions, under Ships.",
    "survey-first": "Survey it first.",
    "unlock": "Unlock it first.",
}

# For a refusal that may be overruled: the field that does so, and the words on its button.
INSISTING = {
    "changed-since": ("overwrite", "Save mine over it"),
    "force-reroll": ("force", "Roll it all the same"),
    "force-undo": ("force", "Undo it all the same"),
    "replace-file": ("force", "Replace it"),
    "replace-kit": ("force", "Replace it"),
    "salvage": ("salvage", "Restore what it has"),
}


def cure_of(problem: api.UserError) -> str:
    cure = problem.keyed_cure
    if cure.key == "missing-key" and not problem.file:
        return "Fill it in."
    return CURES[cure.key].format(**cure.details) if cure.key in CURES else cure.text


def place_of(problem: api.UserError) -> str:
    """A file goes by its own name, since an upload lies in a folder that means nothing to its sender."""
    return str(problem.place._replace(file=Path(problem.place.file).name))


def worded(problem: api.UserError | str) -> str:
    if isinstance(problem, str):
        return problem
    return f"{f'{place_of(problem)}: ' if problem.file else ''}{problem.cause} {cure_of(problem)}".rstrip()
