PYTHON ?= python3
VENV ?= .venv
# Installed first and by its exact version, so that pip takes a CPU build where its indexes offer one.
TORCH ?= torch==2.13.0
# Where the benchmarks run j2cs's torch stages.
bench-training: DEVICE ?= cpu
bench-gpu: DEVICE ?= cuda

BIN := $(VENV)/bin
CLIENT := vscode-client
NPM := npm --prefix $(CLIENT)

.PHONY: demo venv test lint docs wheel vsix test-client screenshots bench bench-training bench-gpu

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

bench: $(VENV)/installed
	@$(BIN)/python benchmarks/speed.py $(FOLDERS) $(if $(WORKSPACE),--workspace "$(WORKSPACE)") $(if $(JDTLS),--jdtls "$(JDTLS)")

bench-training: $(VENV)/installed-for-benchmarks
	@test -n "$(CORPUS)" || { echo "Name a folder of Java and C# sources: make bench-training CORPUS=DIR"; exit 2; }
	@$(BIN)/python benchmarks/against_gensim.py --device $(DEVICE) "$(CORPUS)"

# It installs nothing: $(PYTHON) needs only torch and numpy, and pytest for the tests.
bench-gpu: export PYTHONPATH := server:training
bench-gpu:
	$(PYTHON) benchmarks/on_gpu.py --device $(DEVICE)
	@if $(PYTHON) -c 'import pytest' 2>/dev/null; \
	then $(PYTHON) -m pytest -q --noconftest --disable-warnings tests/training/test_sar_devices.py; \
	else echo "Skipping the CUDA tests: they need pytest."; fi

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

$(VENV)/installed-for-benchmarks: $(VENV)/installed
	$(BIN)/pip install --quiet '$(TORCH)'
	$(BIN)/pip install --quiet --editable '.[bench]'
	touch $@
