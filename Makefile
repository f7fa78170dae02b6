PYTHON ?= python3
VENV ?= .venv
# Installed first and by its exact version, so that pip takes a CPU build where its indexes offer one.
TORCH ?= torch==2.13.0

BIN := $(VENV)/bin

.PHONY: demo test lint docs wheel

demo: $(VENV)/installed
	$(BIN)/j2cs report examples/WordCount.java

test: lint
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

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q server
	touch $@

$(VENV)/installed-for-tests: $(VENV)/installed
	$(BIN)/pip install --quiet '$(TORCH)'
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
