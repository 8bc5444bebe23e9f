"""Runs the desk on this computer alone, until it is told to quit."""

import gc
import logging
import secrets
import signal
import socket
import sys
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

from sfprint import api
from sfprint.desk.state import LARGEST_ARCHIVE, Desk

HOST = "127.0.0.1"
_THREADS = 8  # a print run holds one for as long as it lasts
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # at Python's own 700, collecting takes two fifths of saving a large campaign


def _listening(port: int) -> socket.socket:
    """On any free port, if that one is taken."""
    try:
        return socket.create_server((HOST, port))
    except OSError:
        return socket.create_server((HOST, 0))


def _end_as_on_ctrl_c() -> None:
    """When it is killed or its terminal is closed, so that no worker outlives it. Under nohup it carries on."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)


def serve(folder: Path | None, port: int, announce: Callable[[str], object], *, browser: bool) -> None:
    """`announce` is given the address, with its token, once that can be opened."""
    with suppress(KeyboardInterrupt), ExitStack() as pools:
        # The workers start first, so that they inherit neither a thread nor the port.
        desk = Desk(api.GamesFolder(folder), secrets.token_urlsafe(24), lambda: pools.enter_context(api.worker_pool(2)))
        listener = pools.enter_context(_listening(port))
        desk.port = listener.getsockname()[1]
        _end_as_on_ctrl_c()

        from waitress.server import create_server

        from sfprint.desk.app import create_app

        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(desk), sockets=[listener], threads=_THREADS, max_request_body_size=LARGEST_ARCHIVE
        )
        Thread(target=server.run, daemon=True).start()
        announce(f"http://{HOST}:{desk.port}/?token={desk.token}")
        if browser:  # other users can read a browser's command line, so its address works only once
            desk.tickets.append(ticket := secrets.token_urlsafe(24))
            Thread(target=webbrowser.open, args=[f"http://{HOST}:{desk.port}/?token={ticket}"], daemon=True).start()
        with suppress(KeyboardInterrupt):
            while not desk.quitting.wait(0.5):  # Windows delivers Ctrl-C only between waits
                pass
        logging.disable()  # a print run that is cut short has nothing to report
        raise KeyboardInterrupt  # which ends the workers too, in the middle of a page if need be
