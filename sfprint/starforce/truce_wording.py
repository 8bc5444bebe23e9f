"""A truce's results in words, for the terminal and the reference card alike."""

from collections.abc import Iterator

from sfprint.starforce.truce import Result, Revolt, TruceOutcome

RESULTS: dict[Result, str] = {
    "revolt": "Revolt",
    "honour-system": "Honour 1 system",
    "honour-all": "Honour all MLC",
    "honour-half": "Honour ½ MLC",
    "must-accept": "Must accept",
    "no-effect": "No effect",
}


def revolt_title(revolt: Revolt) -> str:
    return f"{revolt.percent}% MLC{', no war' if revolt.no_war else ''}"


def told_outcome(outcome: TruceOutcome) -> Iterator[str]:
    asking = outcome.call == "request"
    yield f"You {'ask for' if asking else 'reject'} a truce. Chit {outcome.chits[0]}: {RESULTS[outcome.result]}."
    tribute = f"If the enemy demands it, pay up to {outcome.most_tribute:,} MLC when next year’s income arrives."
    yield {
        "revolt": "Your people rise against you." + ("" if asking else " Your refusal stands."),
        "honour-system": "If the enemy demands one of your systems, hand it over. "
        "You lose one at most this turn, however many truces you ask for.",
        "honour-all": tribute,
        "honour-half": tribute,
        "must-accept": "Your government overrules you, and the truce is accepted.",
        "no-effect": "You are bound to give nothing." if asking else "Your refusal stands for this turn, at no cost.",
    }[outcome.result]
    if revolt := outcome.revolt:
        yield f"Revolt chit {outcome.chits[1]}: income falls to {revolt.percent}% of {outcome.normal_income:,} MLC."
        if revolt.no_war:
            yield "You may not declare war next year, though you may fight if another player declares it on you."
    yield f"Next year’s income: {outcome.income:,} MLC{', before tribute' if outcome.most_tribute else ''}."
