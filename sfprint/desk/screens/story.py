"""Threads, the cast, and handouts with their props."""

from flask import abort, request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, game, gm_page, world
from sfprint.desk.replies import Reply, shown

screen = campaign_screen("story")
_KINDS = ("threads", "cast", "handouts")


@screen.get("/story")
def page() -> str:
    """`thing` is an address such as handouts/h2, and `add` is a kind."""
    today, adding = world(), request.args.get("add")
    first = next((f"{kind}/{thing.id}" for kind in _KINDS for thing in getattr(today, kind)), "")
    address = request.args.get("thing", "")
    if address.partition("/")[0] not in _KINDS or api.thing_at(today, address) is None:
        address = first
    names = api.describing.Names(today)
    if adding or not address:
        return gm_page("story/add.html", kind=adding if adding in _KINDS else "threads", names=names)
    template = f"story/{address.partition('/')[0]}.html"
    return gm_page(template, address=address, thing=api.thing_at(today, address), names=names)


@screen.post("/story/prop")
def prop() -> Reply:
    """The handout as it has been typed so far."""
    address = forms.typed("thing")
    handout = (address.startswith("handouts/") and api.thing_at(world(), address)) or abort(404)
    leaves = api.drawings.prop_svgs(handout, world(), game().folder, forms.edited_fields()[0])
    return shown("story/prop.html", leaves=leaves)
