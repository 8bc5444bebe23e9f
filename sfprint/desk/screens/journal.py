"""The record as a story and as events to correct, and the campaign's book."""

from flask import request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, desk, game, gm_page
from sfprint.desk.replies import Reply
from sfprint.desk.screens.printing import file_for, ready

screen = campaign_screen("journal")


def chapter_asked(chapters: "list[api.describing.Chapter]") -> "api.describing.Chapter | None":
    """By default the latest."""
    numbered = {chapter.number: chapter for chapter in chapters}
    return numbered.get(request.args.get("session", 0, int)) or next(reversed(chapters), None)


@screen.get("/journal")
def page() -> str:
    chapters = api.describing.journal(game()).chapters
    chapter, correcting = chapter_asked(chapters), request.args.get("do") == "correct"
    events = api.describing.events_told(game(), chapter.number) if chapter and correcting else None
    return gm_page("journal.html", chapters=chapters, chapter=chapter, events=events)


@screen.post("/journal/archive")
def archive() -> Reply:
    ship = forms.typed("ship")
    folder = file_for(ship, "")
    folder.mkdir(parents=True, exist_ok=True)
    return ready([desk().workers.call(api.archive, **forms.arguments(api.archive, game=game(), file=folder)).written])


@screen.post("/journal/export")
def export() -> Reply:
    return ready(forms.call(api.export_journal, game=game(), file=None))
