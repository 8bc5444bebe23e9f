#!/bin/sh
# Installs Pango and HarfBuzz's subsetter where the given Python cannot load them, saying so first.
set -eu
python="$1"

present() {
    "$python" -c 'import sys; from sfprint.press.pdf.engine import has_subsetter; sys.exit(not has_subsetter())' 2>/dev/null
}
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

present && exit 0
if command -v apt-get >/dev/null; then
    echo "Installing Pango and HarfBuzz's subsetter with apt, which may ask for your password."
    as_root apt-get update -qq || true
    as_root apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 || true
elif command -v dnf >/dev/null; then
    echo "Installing Pango and HarfBuzz with dnf, which may ask for your password."
    as_root dnf install -y pango harfbuzz || true
elif command -v brew >/dev/null; then
    echo "Installing Pango and HarfBuzz with brew."
    brew install pango harfbuzz || true
fi
# Without the subsetter printing is only slow, so it is the doctor's verdict that counts.
present || "$python" -m sfprint doctor
