# Installs Tableside as an author would, and builds with it, on the systems that most authors use.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: pip install .
      - run: tableside build
      - run: tableside build --project examples
      - run: tableside init "my game"
      - run: tableside import-rules docs/tutorial/night-ferry.pdf --game night-ferry --project "my game"
      - run: tableside build --project "my game"
