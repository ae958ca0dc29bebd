PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAMES := $(filter-out calculators/kit/ calculators/__pycache__/,$(wildcard calculators/*/ site_builder/starter/calculators/*/))

.PHONY: site serve quick test run-tests lint fuzz bench test-browsers test-lowest wheels translations

site: $(VENV)/.site
	$(BIN)/tableside build

serve: site
	$(BIN)/tableside serve

# Browser tests often wait, so two cores keep four workers busy. Their long files start first, in name order.
PARALLEL := --numprocesses=4 --dist=loadfile --no-loadscope-reorder

# The tests that need no browser, build or download.
quick: $(VENV)/.test
	$(BIN)/pytest --numprocesses=auto -m "not downloads" tests/unit

# TESTS narrows the run: make test TESTS=tests/unit
# The linters use one core, so the tests start beside them.
test: $(VENV)/.test
	$(MAKE) --no-print-directory --jobs=2 lint run-tests

run-tests: $(VENV)/.test
	$(BIN)/deno test --no-check --allow-read
	$(BIN)/python tests/install_browser.py
	$(BIN)/python tests/install_nginx.py
	$(BIN)/pytest $(PARALLEL) $(TESTS)

test-browsers: $(VENV)/.browsers
	PYTHONPATH=tests $(BIN)/python -m other_browsers.install
	xvfb-run --auto-servernum $(BIN)/pytest tests/other_browsers

# Each dependency at the oldest version that pyproject.toml allows. The tests' own tools are the newest.
LOWEST := $(VENV)-lowest
test-lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable .
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --editable '.[test]'
	TABLESIDE_CACHE=$(LOWEST)/cache $(LOWEST)/bin/tableside build --out $(LOWEST)/dist
	$(LOWEST)/bin/pytest $(PARALLEL) $(or $(TESTS),tests/unit)

# Whether each platform that the docs name can install Tableside with no compiler.
wheels: $(VENV)/.site
	$(BIN)/pip install --quiet --disable-pip-version-check uv
	$(BIN)/python tests/check_wheels.py

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy site_builder calculators/kit benchmarks
	$(foreach game,$(GAMES),MYPYPATH=$(game) $(BIN)/mypy --explicit-package-bases $(game)*.py &&) true
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/deno check site_builder

# Brings site_builder/locale/*.po up to date with the code, and lists the sentences that each lacks.
translations: $(VENV)/.site
	$(BIN)/python -m site_builder.locale

SECONDS ?= 120
fuzz: $(VENV)/.test
	PYTHONPATH=tests $(BIN)/python tests/fuzz/projects.py $(SECONDS)

# BENCH narrows the run: make bench BENCH='start taps --rounds 3'
bench: $(VENV)/.test
	$(BIN)/python tests/install_browser.py
	$(BIN)/python -m benchmarks $(BENCH)

$(VENV)/.site: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.test: $(VENV)/.site
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]'
	touch $@

$(VENV)/.browsers: $(VENV)/.test
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[browsers]'
	touch $@
