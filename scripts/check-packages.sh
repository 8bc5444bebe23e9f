#!/bin/sh
# Installs sfprint from a wheel, an sdist and a git URL, outside the checkout, and tries each: a campaign, its solo
# book and the desk.
set -eu
python="$(pwd)/$1"
checkout="$(pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

"$python" -m build --outdir "$scratch/dist" . >"$scratch/build.log" 2>&1 || { cat "$scratch/build.log"; exit 1; }
cd "$scratch"
"$python" -m venv clean
for source in dist/*.whl dist/*.tar.gz "git+file://$checkout"; do
    clean/bin/python -m pip install --quiet --disable-pip-version-check --constraint "$checkout/requirements.lock" "$source"
    clean/bin/sfprint new "Red Cluster" --seed 42 --stars 1 --solo 2>new.log || { cat new.log; exit 1; }
    test -s output/red-cluster/gm/gazetteer.pdf
    test -s output/red-cluster/solo/book.pdf
    clean/bin/python "$checkout/scripts/try_desk.py"
    echo "Prints, and opens the desk, from $source"
    rm -r output
    clean/bin/python -m pip uninstall --quiet --yes sfprint
done
