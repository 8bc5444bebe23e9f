"""The desk, over loopback: starting it, and once it is warm its pages, its actions and its memory."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from timing import Bench, Case, Sample

SHIP = "harriets-revenge"
_PAGES = ("world", "ships", "story", "story?thing=handouts/h1", "play", "journal", f"as/{SHIP}/world")
_PAPERS = {
    f"{SHIP}-1": f"players/{SHIP}/crew-cards.pdf",
    SHIP: f"players/{SHIP}/ship-sheet.pdf",
    "s07": "gm/gazetteer.pdf",
}
_numbers = count()


class Desk:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process, self._opener = process, build_opener(ProxyHandler({}), HTTPCookieProcessor())
        address = process.stdout.readline().strip()
        self._origin = address.partition("/?")[0]
        self._opener.open(address).read()

    def get(self, campaign: str, page: str) -> None:
        if b"Something needs mending" in self._opener.open(f"{self._origin}/c/{campaign}/{page}").read():
            raise RuntimeError(f"{page} was refused.")

    def post(self, campaign: str, action: str, form: dict[str, str]) -> None:
        reply = json.load(self._opener.open(f"{self._origin}/c/{campaign}/{action}", urlencode(form).encode()))
        if "problems" in reply:
            raise RuntimeError(f"{action} was refused: {reply}")

    def edit(self, campaign: str, thing: str) -> None:
        form = {"thing": thing, "notes": f"Note {next(_numbers)}.", "was:notes": '["", "lines"]', "overwrite": "true"}
        self.post(campaign, "edit", form)

    def actions(self, campaign: str) -> dict[str, Callable[[], None]]:
        return {
            "saving a note": partial(self.edit, campaign, "s07"),
            "a reroll": partial(self.post, campaign, "reroll", {"thing": "s08", "only": "name"}),
            "an action of play": partial(self.post, campaign, "play/set", {"thing": SHIP, "values": "cash+=1"}),
        }

    @property
    def peak_megabytes(self) -> float:
        """The server's own, which only Linux tells while it runs."""
        status = Path(f"/proc/{self.process.pid}/status")
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1e3 if status.exists() else 0


@contextmanager
def _opened(bench: Bench, shelf: Path) -> Iterator[Desk]:
    command = [bench.python.with_name("sfprint"), "open", shelf, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield Desk(process)
        finally:
            process.terminate()


def _timed(*steps: Callable[[], object]) -> Sample:
    start = time.perf_counter()
    for step in steps:
        step()
    return Sample(time.perf_counter() - start)


def _start_up(bench: Bench, shelf: Path) -> Sample:
    start = time.perf_counter()
    with _opened(bench, shelf):
        return Sample(time.perf_counter() - start)


def _thousand_actions(desk: Desk) -> Sample:
    """Each is followed by a page, as it is in a browser."""
    actions = [*desk.actions("30").values(), partial(desk.post, "30", "undo", {})]
    pairs = islice(zip(cycle(actions), cycle(_PAGES)), 1_000)
    steps = (step for action, page in pairs for step in (action, partial(desk.get, "30", page)))
    return _timed(*steps)._replace(megabytes=desk.peak_megabytes)


def cases(bench: Bench) -> Iterator[Case]:
    shelf = bench.fresh("shelf")
    bench.sfprint("new", "Bench", "--seed", 42, "--out", shelf / "30")
    yield Case("`open`, to the shelf in the browser", partial(_start_up, bench, shelf), 1.5)
    bench.sfprint("new", "Big", "--seed", 42, "--stars", 300, "--radius", 20, "--no-print", "--out", shelf / "300")
    with _opened(bench, shelf) as desk:
        for systems, target in (("30", 0.15), ("300", 0.5)):
            pages = {f"`{page}`": partial(desk.get, systems, page) for page in _PAGES}
            if systems == "30":
                pages["`print`"] = partial(desk.get, systems, "print")
            for title, step in (pages | desk.actions(systems)).items():
                step()
                yield Case(f"the desk, {systems} systems: {title}", partial(_timed, step), target, runs=3)
        for thing, paper in _PAPERS.items():
            steps = partial(desk.edit, "30", thing), partial(desk.get, "30", f"paper/{paper}")
            _timed(*steps * 3)
            yield Case(f"the desk: an edit reaches `{Path(paper).name}`", partial(_timed, *steps), 0.6)
        yield Case(
            "the desk: 1,000 actions and their pages",
            partial(_thousand_actions, desk),
            None,
            runs=1,
            most_megabytes=200,
        )
