"""What `sfprint play status` shows."""

from typing import Any

from sfprint.campaign.json_output import campaign_json
from sfprint.campaign.record.sessions import not_cancelled
from sfprint.cli.play.reports import fighting_trim, show_trouble
from sfprint.cli.play.table import Table
from sfprint.cli.terminal import show, show_table
from sfprint.starfaring.play.damage import damage_words
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning, unreported
from sfprint.starfaring.play.status import ailments, whereabouts
from sfprint.starfaring.scenarios import outcome_of
from sfprint.starfaring.systems import Cluster
from sfprint.starfaring.things import changed
from sfprint.wording import counted, listed


def _ships(table: Table) -> list[ShipInPlay]:
    return [table.named] if table.named else table.game.fleet


def _session(table: Table) -> int:
    return len(not_cancelled(table.record.sessions))


def status_shape(table: Table) -> dict[str, Any]:
    campaign = table.game.before
    shape = campaign_json(changed(campaign, cluster=Cluster(), ships=tuple(ours.ship for ours in _ships(table))))
    return {
        "session": _session(table),
        "events": len(table.record.history.entries),
        "outcome": outcome_of(campaign)._asdict(),
        "ships": shape["ships"],
        "opponents": shape["opponents"],
    }


def _show_ship(ours: ShipInPlay) -> None:
    ship, state = ours.ship, ours.state
    show(f"\n{ship.name}: {whereabouts(ours)}")
    to_report = [system.name for system in unreported(ours)]
    if state.kills:
        to_report.append(counted(state.kills, "kill"))
    facts = {
        "Ship": f"{fighting_trim(ours)}; top speed warp {ship.top_speed()}",
        "Damage": damage_words(state.damage),
        "Money": f"{ship.cash:,} mc. in cash, {ship.loan.owed:,} owed. {lenders_warning(ours)}".strip(),
        "Boxes": f"normal space {state.normal_turn:,}, Subspace {state.subspace_turn:,} crossed off",
        "To report": listed(to_report),
        "Stores": ", ".join(ship.equipment),
        "Followed": "by a Kthulhu; sfprint play resolve tries to drive it off" if state.pursuer else "",
    }
    for label, fact in facts.items():
        if fact:
            show(f"  {label:<10}{fact}")
    rows = []
    for member in ship.crew:
        figures = (member.mentality_now, member.psi_now or None, member.physique_now, member.health_now)
        noted = ", ".join(ailments(member, state.clock))
        rows.append((member.name, member.occupation, *("–" if value is None else value for value in figures), noted))
    if rows:
        show_table(("Name", "Post", "Mentality", "Psi", "Physique", "Health", ""), rows)
    show_trouble(ours)


def show_status(table: Table) -> None:
    campaign = table.game.before
    outcome = outcome_of(campaign)
    stage = f"session {_session(table)}" if _session(table) else "before play"
    show(f"{campaign.name}, {stage}. {outcome.headline}. {outcome.text}")
    for ours in _ships(table):
        _show_ship(ours)
    if opponents := [table.game.ships[ship.id] for ship in campaign.opponents if not ship.passing]:
        show("\nOpponents")
        for enemy in opponents:
            show(f"  {enemy.name}: {'destroyed' if enemy.state.lost else fighting_trim(enemy)}")
