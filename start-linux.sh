#!/bin/sh
# Opens sfprint's desk. The first time, it sets up all that sfprint needs, in your own home and nowhere else.
# Given words, it runs that command instead: sh start-linux.sh doctor
set -eu
cd "$(dirname "$0")"

own="${XDG_DATA_HOME:-$HOME/.local/share}/sfprint"
case "$(uname -sm)" in
    "Darwin arm64") system=osx-arm64 ;;
    Darwin*) system=osx-64 ;;
    *aarch64) system=linux-aarch64 ;;
    *) system=linux-64 ;;
esac
address="${SFPRINT_MICROMAMBA:-https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$system}"

set_up() {
    mkdir -p "$own" || return
    installer=$(command -v micromamba) || installer="$own/micromamba"
    if [ ! -x "$installer" ]; then
        { curl --fail --location --silent --show-error --output "$installer.part" "$address" ||
            wget --quiet --output-document "$installer.part" "$address"; } || return
        chmod +x "$installer.part" && mv "$installer.part" "$installer" || return
    fi
    rm -rf "$own/environment" "$own/ready"
    "$installer" create --yes --quiet --root-prefix "$own/packages" --prefix "$own/environment" --file environment.yml
}

# It is set up again when this folder has moved, or needs other libraries.
wanted="$(pwd -P) $(cat environment.yml pyproject.toml requirements.lock | cksum)"
if [ "$(cat "$own/ready" 2>/dev/null)" != "$wanted" ]; then
    echo "Setting sfprint up in $own. This happens once, needs the internet, and takes a few minutes." >&2
    set_up >&2 || { echo "The set-up did not finish. Check your connection, and start this again." >&2; exit 1; }
    printf '%s\n' "$wanted" > "$own/ready"
fi
[ $# -gt 0 ] || set -- open
exec "$own/environment/bin/python" -m sfprint "$@"
