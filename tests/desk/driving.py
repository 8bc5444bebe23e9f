"""A real desk in a process of its own, and ways to talk to it."""

import http.client
import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import sfprint

_FAULTS = """async () => {
    const all = selector => [...document.querySelectorAll(selector)];
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const red = all(".button").filter(one => one.checkVisibility())
        .filter(one => getComputedStyle(one).backgroundColor === "rgb(217, 48, 26)");
    return [
        ...violations.filter(found => ["serious", "critical"].includes(found.impact))
            .map(found => [found.id, ...found.nodes.slice(0, 3).map(node => node.html.slice(0, 150))]),
        ...all("html, header, main, main > :not(.unseen)").filter(part => part.scrollWidth > part.clientWidth + 1)
            .map(part => ["scrolls sideways", part.tagName, part.className]),
        ...red.slice(1).map(one => ["a second red button", one.textContent]),
    ];
}"""


_FOCUS_AND_COUNT_STEPS = """(field, value) => {
    field.focus();
    if (field !== document.activeElement || field.tabIndex < 0) throw new Error("The keyboard cannot reach it.");
    if (!field.options) return null;
    const wanted = [...field.options].findIndex(option => option.value === value);
    if (wanted < 0) throw new Error(`It does not offer ${value}.`);
    return wanted - field.selectedIndex;
}"""


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode(errors="replace")

    @property
    def json(self):
        return json.loads(self.body)


class RunningDesk:
    def __init__(self, folder, port=0):
        self.folder, self.said = folder, folder.with_name(f"{folder.name}.txt")
        with self.said.open("w") as said:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "sfprint", "open", folder, "--port", str(port), "--no-browser"],
                stdout=subprocess.PIPE,
                stderr=said,
                text=True,
                env=os.environ | {"PYTHONPATH": str(Path(sfprint.__file__).parent.parent)},
                start_new_session=True,
            )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.said.read_text()
        parts = urlsplit(self.address)
        self.port, self.origin, self.token = parts.port, f"http://{parts.netloc}", parts.query.removeprefix("token=")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=60)

    def ask(self, path, form=None, *, body=None, **headers):
        """A POST if there is a form or a body. A header that is None is left out."""
        usual = {"Cookie": f"sfprint-{self.port}={self.token}"}
        if form is not None:
            body, usual["Content-Type"] = urlencode(form, doseq=True), "application/x-www-form-urlencoded"
        given = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request("GET" if body is None else "POST", path, body, {k: v for k, v in given.items() if v})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()


class Page(HTMLParser):
    """`forms` has each form's address, and its fields as they come. Those that can be typed in are also in `typed`."""

    def __init__(self, html):
        super().__init__()
        self.names, self.forms, self.typed, self._select = set(), [], set(), None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.names |= {tag, *given}
        if tag == "form":
            self.forms.append((given["action"], {}))
        if tag == "option" and (not self.forms[-1][1].get(self._select, True) or "selected" in given):
            self.forms[-1][1][self._select] = [given["value"]]
        if "name" in given and tag != "meta" and self.forms:
            values, kind = self.forms[-1][1].setdefault(given["name"], []), given.get("type", tag)
            self._select = given["name"] if tag == "select" else None
            if kind in ("input", "hidden") or "checked" in given:
                values.append(given.get("value", ""))
            if kind in ("input", "textarea"):
                self.typed.add(given["name"])


def here(game):
    return f"/c/{game.folder.name}"


def pages_of(game):
    """Every kind of page that the GM has, but for the panes of Play."""
    world = game.state()
    planet = next(planet for system in world.cluster.systems for planet in system.planets)
    queries = {
        "world": [f"thing={thing.id}" for thing in (world.cluster.systems[0], planet, world.species[0])]
        + [f"do={pane}" for pane in ("add", "home", "spreadsheets", "check")],
        "ships": ["", f"thing={world.ships[0].crew[0].id}", "do=type", "do=lot", "do=hall", "do=yard"],
        "story": ["", f"thing=cast/{world.cast[0].id}", f"thing=handouts/{world.handouts[0].id}"]
        + [f"add={kind}" for kind in ("threads", "cast", "handouts")],
        "rules": [""],
        "play": [""],
        "print": ["do=more"],
        "journal": ["", "do=correct"],
    }
    return [f"{here(game)}/{name}?{query}" for name, each in queries.items() for query in each]


class Screen:
    """Buttons, links and fields get only keys, so whatever a test does can be done without a mouse."""

    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", self._note_outside)
        page.add_init_script("window.open = address => { window.opened = address }")

    def _note_outside(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "data:")):
            self.errors.append(f"Fetched {request.url}")

    def open(self, address):
        self.page.goto(address)
        self.settle()

    def settle(self):
        self.page.wait_for_load_state()
        expect(self.page.locator("html[aria-busy=true]")).to_have_count(0)

    def control(self, name):
        """The one of just that name, or else the first whose name has it. The header's Undo names other things."""
        within = self.page if name.startswith("Undo:") else self.page.locator("main")
        for where, exact in ((self.page, True), (within, False), (self.page, False)):
            buttons, links = (where.get_by_role(role, name=name, exact=exact) for role in ("button", "link"))
            named = buttons.or_(links) if exact else buttons.or_(links).or_(where.locator("summary", has_text=name))
            if (found := named.locator("visible=true")).count():
                break
        return found.first

    def press(self, *names):
        for name in names:
            self.settle()
            (control := self.control(name)).focus()
            assert control.evaluate("control => control === document.activeElement && control.tabIndex >= 0")
            if control.evaluate("control => control.matches('a[href^=\"/\"]')"):
                with self.page.expect_navigation():
                    self.page.keyboard.press("Enter")
            else:
                self.page.keyboard.press("Enter")
            self.settle()

    def field(self, label):
        named = [self.page.get_by_role(role, name=label, exact=True) for role in ("textbox", "combobox")]
        return named[0].or_(named[1]).first

    def fill(self, fields):
        for label, value in fields.items():
            self.enter(self.field(label), str(value))

    def enter(self, field, value):
        """Types over a box, or takes a list to that value with the arrow keys."""
        keys, steps = self.page.keyboard, field.evaluate(_FOCUS_AND_COUNT_STEPS, value)
        if steps is None:
            keys.press("ControlOrMeta+A")
            keys.type(value)
        for _ in range(abs(steps or 0)):
            keys.press("ArrowDown" if steps > 0 else "ArrowUp")

    def tick(self, label):
        self.page.get_by_label(label).locator("visible=true").first.press("Space")
        self.settle()

    def shows(self, text, within="body"):
        expect(self.page.locator(within).first).to_contain_text(text, use_inner_text=True)

    def inspect(self):
        """No serious finding from axe, nothing that scrolls sideways, and at most one red button."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        faults = self.page.evaluate(_FAULTS)
        assert not faults, f"{self.page.url}: {faults}"
