"""Play with sfprint as the GM. The page is given an `api.SoloView`, and never the GM's world."""

from flask import render_template, request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, game, step
from sfprint.desk.replies import Reply, done

screen = campaign_screen("solo")


@screen.get("/solo")
def page() -> str:
    solo = api.Solo(game()).status()
    return render_template("solo.html", solo=solo, view=solo.view, origin=request.args.get("from", ""))


@screen.post("/solo/<any(fly, go_on, fight, trade, buy):action>")
def act(action: str) -> Reply:
    with step("A move in solo play."):
        rulings = forms.call(getattr(api.Solo(game()), action))
    return done(warnings=rulings)
