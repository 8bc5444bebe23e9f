import os
import signal
import socket
import subprocess
import sys

import pytest

from sfprint import api
from sfprint.desk.app import create_app
from sfprint.desk.state import Desk
from tests.desk.driving import RunningDesk, here


def alive_in(group):
    listing = subprocess.run(["ps", "-A", "-o", "pgid=,stat="], capture_output=True, text=True, check=True).stdout
    return sum(line.split()[0] == str(group) and "Z" not in line for line in listing.splitlines())


@pytest.mark.parametrize("how", ["quit", "ctrl-c"])
def test_it_takes_another_port_if_it_must_and_ends_with_its_workers(tmp_path, how):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        RunningDesk(tmp_path / "empty", taken.getsockname()[1]) as desk,
    ):
        assert desk.address.startswith("http://127.0.0.1:")
        assert desk.port != taken.getsockname()[1]
        assert "A new campaign" in desk.ask("/").text
        assert alive_in(desk.process.pid) >= 3
        if how == "quit":
            assert "closed" in desk.ask("/quit", {}).json["last_page"]
        else:
            os.killpg(desk.process.pid, signal.SIGINT)
        assert desk.process.wait(60) == 0
        assert alive_in(desk.process.pid) == 0
        assert "Traceback" not in desk.said.read_text()


def test_the_token_is_given_once_and_then_leaves_the_address(desk):
    answer = desk.ask(f"/?token={desk.token}", Cookie=None)
    assert (answer.status, desk.token in answer.headers["Location"]) == (303, False)
    assert answer.headers["Set-Cookie"].startswith(f"sfprint-{desk.port}={desk.token}; HttpOnly")
    assert len(desk.token) >= 32
    assert desk.token not in desk.ask("/").text


@pytest.mark.parametrize("path", ["/", "/?token=wrong", "/?token=%C3%A9", "/static/desk.js", "/nowhere", "{}/world"])
def test_nothing_is_served_without_the_token(desk, game, path):
    for cookie in (None, f"sfprint-{desk.port}=wrong"):
        answer = desk.ask(path.format(here(game)), Cookie=cookie)
        assert (answer.status, "Cinder" in answer.text) == (403, False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Cookie": None},
        {"Host": "example.test"},
        {"Host": "127.0.0.1.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_a_stranger_changes_nothing(desk, game, headers):
    assert desk.ask(f"{here(game)}/play/note", {"text": "Hello"}, **headers).status == 403
    assert game.play.log().events == []
    assert desk.ask(f"{here(game)}/play/note", {"text": "Hello"}, Origin=desk.origin).status == 200
    assert len(game.play.log().events) == 1


def test_another_sites_link_starts_no_printing(desk, game):
    assert desk.ask(f"{here(game)}/paper/gm/scenario.pdf", Sec_Fetch_Site="cross-site").status == 403
    assert not (game.folder / "gm").exists()


def test_a_browsers_ticket_works_once(tmp_path):
    desk = Desk(api.GamesFolder(tmp_path), "token", api.Workers)
    desk.port, desk.tickets = 1976, ["ticket"]
    client = create_app(desk).test_client(use_cookies=False)
    assert [client.get("http://127.0.0.1:1976/?token=ticket").status_code for _ in range(2)] == [303, 403]


def test_a_foreign_host_reads_nothing_even_with_the_token(desk):
    assert desk.ask(f"/?token={desk.token}", Host=f"example.test:{desk.port}").status == 403


def test_pages_may_run_only_our_scripts_and_are_not_cached(desk, game):
    headers = desk.ask(f"{here(game)}/world").headers
    policy = headers["Content-Security-Policy"]
    assert all(rule in policy for rule in ("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"))
    assert "unsafe" not in policy
    assert headers["Cache-Control"] == "no-store"


def test_no_path_leads_out_of_what_a_campaign_has_printed(desk, game):
    (outside := desk.folder.parent / "outside.pdf").write_text("PRIVATE")
    (game.folder / "gm").mkdir()
    (game.folder / "gm" / "link.pdf").symlink_to(outside)
    (game.folder / "gm" / "own.pdf").write_text("OURS")
    assert desk.ask(f"{here(game)}/file/gm/own.pdf").text == "OURS"
    climbs = ["gm/../../../outside.pdf", "gm/%2e%2e/%2e%2e/%2e%2e/outside.pdf", "gm/..%5c..%5c..%5coutside.pdf"]
    paths = [*climbs, "gm/link.pdf", "gm/../campaign.yaml", "campaign.yaml", f"gm/{outside}", "gm/%00.pdf"]
    addresses = [f"{here(game)}/{kind}/{path}" for kind in ("file", "paper", "thumbnail") for path in paths]
    addresses += ["/c/../file/outside.pdf", "/c/%2e%2e/world", "/games/file/../outside.pdf", "/fonts/../LICENSE"]
    addresses += ["/static/../app.py", f"/games/file/{game.folder.name}/gm/own.pdf", "/games?kit=.."]
    assert [address for address in addresses if desk.ask(address).status != 404] == []


def test_a_path_that_windows_would_take_for_another_computers_is_refused(desk):
    (sheets := desk.folder / "outreach-sheets").mkdir(parents=True, exist_ok=True)
    (sheets / "own.pdf").write_text("OURS")
    if sys.platform != "win32":  # where it is only an odd name, and so can show that it is never looked for
        (sheets / r"\\host\share.pdf").write_text("THEIRS")
        assert desk.ask("/games/file/outreach-sheets/%5c%5chost%5cshare.pdf").status == 404
    assert desk.ask("/games/file/outreach-sheets/own.pdf").text == "OURS"


def test_a_typed_path_is_never_read(desk, game):
    (sheet := desk.folder.parent / "private.csv").write_text("name,x,y,z\nPrivate,1,2,9\n")
    assert "problems" in desk.ask(f"{here(game)}/import?now", {"files": sheet}).json
    assert "Private" not in [system.name for system in game.state().cluster.systems]


def test_an_upload_is_limited_and_keeps_only_a_plain_name(desk, game):
    def sent(content):
        head = 'Content-Disposition: form-data; name="files"; filename="../../../../stars.csv"'
        body = f"--b\r\n{head}\r\n\r\n{content}\r\n--b--\r\n"
        return desk.ask(f"{here(game)}/import", body=body, Content_Type="multipart/form-data; boundary=b")

    answer = sent("x" * 31_000_000)
    assert (answer.status, "limit of 30 MB" in answer.text) == (413, True)
    assert sent("name,x,y,z\nBad,1,2,many").json["problems"][0]["text"].startswith("stars.csv, line 2")
