# Each target does its own set-up, and can be run again.
PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))
BIN := .venv/bin

.PHONY: demo open launcher setup test lint wheel-check bench balance gallery docs validate lock

demo: setup
	@if [ -f output/red-cluster/campaign.yaml ]; then $(BIN)/sfprint print output/red-cluster; \
	else $(BIN)/sfprint new "Red Cluster" --seed 42; fi
	@echo "To use sfprint yourself, from any folder, first type: make launcher"

open: setup
	@$(BIN)/sfprint open

launcher: setup
	@sh scripts/launcher.sh

setup: .venv/installed
	@sh scripts/system-libraries.sh $(BIN)/python

.venv/installed: pyproject.toml requirements.lock
	@test -n "$(PYTHON)" || { echo "sfprint needs Python 3.11 or later. Install it, and try again."; exit 1; }
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv || { echo "On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.lock
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --editable .
	@$(BIN)/python -m compileall -q sfprint
	@touch $@

test: setup
	@sh scripts/chromium.sh
	$(BIN)/python -m pytest -n auto -q

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: setup
	sh scripts/check-packages.sh $(BIN)/python

bench: setup
	$(BIN)/python benchmarks/run.py

balance: setup
	$(BIN)/python benchmarks/programs/play_campaigns.py 1000

gallery: setup
	$(BIN)/python scripts/gallery.py

docs: setup
	$(BIN)/python scripts/command_reference.py

validate: setup
	sh scripts/validate.sh $(BIN)/sfprint

lock:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate pyproject.toml -o requirements.lock
