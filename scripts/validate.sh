#!/bin/sh
# Checks an archive as PDF/A-3b, and every --accessible document as PDF/UA-1, with veraPDF from conda-forge.
set -eu
sfprint="$(pwd)/$1"
tools="$(pwd)/.venv/verapdf"

if [ ! -x "$tools/bin/verapdf" ]; then
    command -v micromamba >/dev/null || { echo "This needs micromamba, with which it installs veraPDF."; exit 1; }
    echo "Installing veraPDF from conda-forge."
    micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge verapdf
fi
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$sfprint" new "Red Cluster" --seed 42 --out game --no-print
"$sfprint" play trip s01 s02 -C game >/dev/null
"$sfprint" archive game -o archive.pdf
"$sfprint" archive game --as harriets-revenge -o keepsake.pdf
# The same with the forms fillable, and a letter that no font has.
cp -R game odd
"$sfprint" play set s01 "name=Li $(printf '\364\217\277\260') Wei" -C odd >/dev/null
"$sfprint" print odd --fillable --only briefing
"$sfprint" archive odd -o odd.pdf
"$sfprint" print odd --accessible --only gazetteer
"$sfprint" print game --accessible

# veraPDF exits with 1 when a file fails.
PATH="$tools/bin:$PATH"
verapdf --format text --verbose --flavour 3b archive.pdf keepsake.pdf odd.pdf
verapdf --format text --verbose --flavour ua1 --recurse game/gm game/players odd/gm
