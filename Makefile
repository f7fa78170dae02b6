PYTHON ?= python3
VENV ?= .venv
# Installed first and by its exact version, so that pip takes a CPU build where its indexes offer one.
TORCH ?= torch==2.13.0

BIN := $(VENV)/bin
CLIENT := vscode-client
NPM := npm --prefix $(CLIENT)

.PHONY: demo venv test lint docs wheel vsix test-client screenshots

demo: $(VENV)/installed
	$(BIN)/j2cs report examples/WordCount.java

venv: $(VENV)/installed-for-tests

test: lint test-client
	OMP_NUM_THREADS=1 $(BIN)/pytest -n auto --dist loadfile

lint: $(VENV)/installed-for-tests
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/installed
	$(BIN)/python -m j2cs.recipes.differences > docs/differences.md

wheel: $(VENV)/installed
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

vsix: $(VENV)/installed $(CLIENT)/node_modules/.package-lock.json
	rm -rf $(CLIENT)/dist
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir $(CLIENT)/dist .
	cp examples/WordCount.java $(CLIENT)/dist
	mkdir -p dist
	$(NPM) run package

# CI must not pass for want of Node.
ifneq ($(CI)$(shell command -v npm >/dev/null && node --version | grep '^v[2-9][0-9]'),)
test-client: vsix
	$(NPM) run lint
	$(NPM) test
else
test-client:
	@echo "Skipping the VS Code extension: it needs Node 20 or later, with npm."
endif

screenshots: $(VENV)/installed-for-tests vsix
	$(BIN)/pytest tests/editors/screenshots.py

$(CLIENT)/node_modules/.package-lock.json: $(CLIENT)/package-lock.json
	$(NPM) ci

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q server
	touch $@

$(VENV)/installed-for-tests: $(VENV)/installed
	$(BIN)/pip install --quiet '$(TORCH)'
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
