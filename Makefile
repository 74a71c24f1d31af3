PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

.PHONY: print test lint bench gallery docs lock

print: $(VENV)/.runtime  ## Build both games into output/. Options go in ARGS, as in ARGS="--paper letter".
	$(BIN)/playpress build $(ARGS)

test: $(VENV)/.dev
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/.runtime  ## Runs them all, and fails at the end if any misses its mark.
	@$(BIN)/python -m compileall -q generator
	@status=0; for each in tests/benchmarks/*.py; do $(BIN)/python $$each || status=1; done; exit $$status

gallery: $(VENV)/.dev  ## Redraw the manual's pictures from fresh builds.
	$(BIN)/python docs/pictures/gallery.py
	$(BIN)/python docs/pictures/printing.py
	$(BIN)/python docs/pictures/preview.py
	$(BIN)/python docs/pictures/kit.py

docs: $(VENV)/.runtime  ## Rewrite the field reference from the schemas.
	$(BIN)/python docs/fields.py

lock: $(VENV)/.dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--no-header --no-annotate --output-file requirements.lock $(ARGS)

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "playpress needs Python 3.11 or newer. Name one, as in: make print PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.runtime: $(VENV)/.created pyproject.toml requirements.lock
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.created pyproject.toml requirements.lock
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.runtime
