name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  executable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      SDL_VIDEODRIVER: dummy
      SDL_AUDIODRIVER: dummy
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[dev]"
      - run: python -m tools.build_kernel --strict
      - run: python -m tools.package
      - run: dist/grand-tour/grand-tour selfcheck
      - run: dist/grand-tour/grand-tour simulate --edition classic --seats expert,normal --games 20 --jobs 2
      - uses: actions/upload-artifact@v4
        with:
          name: grand-tour-${{ matrix.os }}
          path: dist/grand-tour-*
