PYTHON ?= python3
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1
# Two more than there are cores, as tests often wait for a browser or a server.
WORKERS ?= $(shell expr $$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN) + 2)
PYTEST = $(BIN)/pytest -n $(WORKERS) --dist loadfile --no-loadscope-reorder

.PHONY: site serve test test-without-fork test-windows lint benchmark constraints pyodide editor reveal

site: pyodide
	$(BIN)/mkdocs build --strict

serve: pyodide
	$(BIN)/mkdocs serve

test: pyodide
	$(PYTEST)

test-without-fork: pyodide
	CHILPAN_NO_FORK=1 $(PYTEST) tests/generator

test-windows: .venv/installed
	bash .ci/windows

lint: .venv/installed .ci/browser/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	.ci/browser/node_modules/.bin/biome ci --config-path .ci/browser chilpan docs

pyodide: .venv/installed
	@if command -v npm >/dev/null; then $(BIN)/chilpan pyodide; \
	else echo "npm is missing, so exercises will not run in the page."; fi

editor: .ci/browser/node_modules
	cd .ci/browser && node bundle.mjs

reveal: .ci/browser/node_modules
	cd .ci/browser && node reveal.mjs

.ci/browser/node_modules: .ci/browser/package.json
	cd .ci/browser && npm install --silent --no-package-lock
	touch $@

benchmark: .venv/installed
	$(BIN)/uv pip install --python $(BIN)/python -c constraints.txt --group peers
	$(BIN)/python -m tests.benchmark

# pip is left unpinned, as on Windows `pip install` cannot replace pip.
constraints: .venv/installed
	$(BIN)/uv pip compile pyproject.toml --all-extras --group peers --universal --python-version 3.11 \
		--no-emit-package pip --no-header --no-annotate --upgrade -q -o constraints.txt

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || ($(BIN)/python -m ensurepip && $(BIN)/python -m pip install -c constraints.txt uv)
	$(BIN)/uv pip install --python $(BIN)/python -c constraints.txt -e ".[course,dev]"
	touch $@
