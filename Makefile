PYTHON ?= python3
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: site serve test test-without-fork test-windows lint benchmark constraints

site: .venv/installed
	$(BIN)/mkdocs build --strict

serve: .venv/installed
	$(BIN)/mkdocs serve

test: .venv/installed
	$(BIN)/pytest -n auto --dist loadfile

test-without-fork: .venv/installed
	CHILPAN_NO_FORK=1 $(BIN)/pytest -n auto --dist loadfile tests/generator

test-windows: .venv/installed
	bash .ci/windows

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

benchmark: .venv/installed
	$(BIN)/uv pip install --python $(BIN)/python -c constraints.txt --group peers
	$(BIN)/python -m tests.benchmark

constraints: .venv/installed
	$(BIN)/uv pip compile pyproject.toml --all-extras --group peers --universal --python-version 3.11 \
		--no-header --no-annotate --upgrade -q -o constraints.txt

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || ($(BIN)/python -m ensurepip && $(BIN)/python -m pip install -c constraints.txt uv)
	$(BIN)/uv pip install --python $(BIN)/python -c constraints.txt -e ".[course,dev]"
	touch $@
