"""The cluster and its systems, the homeworld, the house rules, and spreadsheets."""

from flask import g, request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, game, gm_page, step, world
from sfprint.desk.replies import Reply, done, files_ready, shown
from sfprint.wording import counted

screen = campaign_screen("world")
_PANES = ("add", "home", "spreadsheets", "check")


@screen.get("/world")
def page() -> str:
    """`thing` is a system, a planet or a species."""
    today, wanted = world(), request.args.get("thing")
    systems = sorted(today.cluster.systems, key=lambda system: system.name.casefold())
    species = next((people for people in today.species if people.id == wanted), None)
    planets = {planet.id: (system, planet) for system in systems for planet in system.planets}
    named = next((system for system in systems if system.id == (species.home if species else wanted)), None)
    system, planet = planets.get(wanted or "", (named or next(iter(systems), None), None))
    pane = "species" if species else "planet" if planet else "system" if system else "add"
    pane = request.args["do"] if request.args.get("do") in _PANES else pane
    findings = api.check(game()) if pane == "check" else None
    things = {"systems": systems, "system": system, "planet": planet, "species": species}
    return gm_page("world/world.html", pane=pane, findings=findings, **things)


@screen.get("/rules")
def house_rules() -> str:
    return gm_page("world/rules.html")


@screen.post("/import")
def import_() -> Reply:
    with step() as made:
        imported: api.Imported = forms.call(api.import_files, game=game(), dry_run="now" not in request.args)
        warnings: list[api.UserError | str] = [*imported.notes, *imported.unread, *imported.warnings]
        made.title = (
            f"Imported {counted(imported.rows, 'row')}: {len(imported.added)} new, {len(imported.updated)} changed."
        )
    if imported.dry_run:
        return shown("world/import.html", imported=imported, warnings=warnings)
    return done(made.title, warnings, go=f"{g.here}/world", undo=True)


@screen.post("/export")
def export() -> Reply:
    file = game().folder / "export" / "campaign.xlsx" if forms.typed("kind") == "xlsx" else None
    return files_ready(forms.call(api.export_tables, game=game(), file=file), game().folder, f"{g.here}/file")
