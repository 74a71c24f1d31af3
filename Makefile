PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# uv installs no bytecode, so Python must be free to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock
# If you have uv, it makes an environment several seconds sooner.
UV := $(shell command -v uv)

# Another Python gets an environment of its own, inside the usual one.
OTHER = $(VENV)/$(shell $(PYTHON) -c 'import sys; print(sys.implementation.cache_tag)')

# mypy reads all the source as for Windows, where no test runs. These files hold code that it then skips.
BY_PLATFORM = $(shell grep -rl --include='*.py' sys.platform generator)

.PHONY: print test test-on lint bench gallery docs lock

print: $(VENV)/.runtime  ## Build both games into output/. Options go in ARGS, as in ARGS="--paper letter".
	$(BIN)/playpress build $(ARGS)

test: $(VENV)/.dev
	$(BIN)/python -m pytest -n auto $(ARGS)

test-on:  ## The tests on another Python, as in: make test-on PYTHON=python3.15
	$(MAKE) test VENV=$(OTHER)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --platform win32
	$(BIN)/mypy --platform linux --cache-dir .mypy_cache/linux $(BY_PLATFORM)
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/.runtime  ## Runs them all, and fails at the end if any misses its mark.
	@$(BIN)/python -m compileall -q generator
	@status=0; for each in tests/benchmarks/*.py; do $(BIN)/python $$each || status=1; done; exit $$status

gallery: $(VENV)/.dev  ## Redraw the manual's pictures from fresh builds.
	$(BIN)/python docs/pictures/gallery.py
	$(BIN)/python docs/pictures/printing.py
	$(BIN)/python docs/pictures/preview.py
	$(BIN)/python docs/pictures/kit.py
	$(BIN)/python docs/pictures/moths.py

docs: $(VENV)/.runtime  ## Rewrite the field reference from the schemas.
	$(BIN)/python docs/fields.py

lock: $(VENV)/.dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--no-header --no-annotate --output-file requirements.lock $(ARGS)

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "playpress needs Python 3.11 or newer. Name one, as in: make print PYTHON=python3.12")'
	$(if $(UV),uv venv --quiet --seed --allow-existing --python $(PYTHON),$(PYTHON) -m venv) $(VENV)
	@touch $@

$(VENV)/.runtime: $(VENV)/.created pyproject.toml requirements.lock
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.created pyproject.toml requirements.lock
	$(if $(UV),,$(INSTALL) uv)
	$(if $(UV),uv,$(BIN)/uv) pip install --quiet --python $(VENV) --constraint requirements.lock --editable '.[dev]'
	@touch $@ $(VENV)/.runtime
