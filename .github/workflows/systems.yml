name: Other systems and Pythons

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        script: [course, package]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      NO_MKDOCS_2_WARNING: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: |
            3.14
            3.11
      - run: make pyodide
      - if: matrix.script == 'package'
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk graphviz
      - run: bash .ci/${{ matrix.script }}

  generator:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash # unlike PowerShell, it stops at the first command that fails
    env:
      NO_MKDOCS_2_WARNING: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Build and test the starter, with nothing but the package
        run: |
          python -m pip install -c constraints.txt .
          cd "$RUNNER_TEMP"
          chilpan new course
          cd course
          mkdocs build --strict
          pytest -q
      - name: Test the generator
        run: |
          python -m pip install -c constraints.txt -e ".[dev]" pandas mkdocs-jupyter
          chilpan pyodide
          pytest -q -n auto --dist loadfile tests/generator
