#!/bin/sh
# Installs Chromium, which the tests of the desk drive, where none is on PATH and CHROMIUM names none.
set -eu

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

[ -z "${CHROMIUM:-}" ] || exit 0
for name in chromium chromium-browser google-chrome; do
    ! command -v "$name" >/dev/null || exit 0
done
if command -v apt-get >/dev/null; then
    echo "Installing Chromium with apt, which may ask for your password."
    as_root apt-get update -qq || true
    as_root apt-get install -y -qq --no-install-recommends chromium
elif command -v dnf >/dev/null; then
    echo "Installing Chromium with dnf, which may ask for your password."
    as_root dnf install -y chromium
else
    echo "The tests need Chromium or Chrome. Install one, and set CHROMIUM to its program."
    exit 1
fi
