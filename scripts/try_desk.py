"""Opens the installed sfprint's desk on output/red-cluster, and asks for a page and for each kind of file it needs."""

import subprocess
import sys
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

command = [sys.executable, "-m", "sfprint", "open", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as desk:
    try:
        browser, address = build_opener(ProxyHandler({}), HTTPCookieProcessor()), desk.stdout.readline().strip()
        browser.open(address)
        for path in ("c/red-cluster/play", "static/desk.css", "static/chart.js", "fonts/Play-Bold.ttf"):
            browser.open(address.partition("?")[0] + path)
    finally:
        desk.terminate()
