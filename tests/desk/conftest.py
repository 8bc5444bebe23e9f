import os
import shutil
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from sfprint import api
from tests.desk.driving import RunningDesk, Screen

_numbers = count(1)
expect.set_options(timeout=90_000)


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    with RunningDesk(tmp_path_factory.mktemp("desk") / "shelf") as running:
        yield running
        assert "Traceback" not in running.said.read_text()


@pytest.fixture(scope="session")
def rolled(tmp_path_factory):
    """Twelve systems, one ship and one thread."""
    folder = tmp_path_factory.mktemp("rolled") / "game"
    api.new_campaign("Cinder Deep", folder, seed="42", stars=12, players=3, threads=1)
    return folder


@pytest.fixture
def shelve(desk):
    """Puts a copy of a campaign on the desk's shelf, for one test."""
    copies = []

    def put(folder):
        copies.append(shutil.copytree(folder, desk.folder / f"game-{next(_numbers)}"))
        return api.open_campaign(copies[-1])

    yield put
    for copy in copies:
        shutil.rmtree(copy)


@pytest.fixture
def game(shelve, rolled):
    return shelve(rolled)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    program = os.environ.get("CHROMIUM", program)
    assert program, "Chromium is not on PATH. `make test` installs it, or set CHROMIUM to where it is."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def screen(browser, desk, shelve):
    """A window of the least width that the desk is made for. No test may leave an error in its console.

    It asks for `shelve` so as to close before the campaigns are cleared away, since a picture may still be loading.
    """
    context = browser.new_context(viewport={"width": 1024, "height": 768}, base_url=desk.origin)
    context.add_cookies([{"name": f"sfprint-{desk.port}", "value": desk.token, "url": desk.origin}])
    context.set_default_timeout(90_000)
    yield (window := Screen(context.new_page()))
    context.close()
    assert window.errors == []
