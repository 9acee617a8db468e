# Each target sets up its own environment, from pinned versions.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# Where torch comes from, if not from where the rest does: an index of CPU builds saves 3 GB.
TORCH_INDEX ?=
STOCK = .venv-stock
LIGHT = .venv-light

DEPENDENCIES = setup.cfg requirements/light.txt requirements/training.txt

.PHONY: example light serve install demo test lint test-stock test-light test-pip test-lowest

install: $(VENV)/.installed

$(VENV)/.installed: $(DEPENDENCIES) requirements/current.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint requirements/current.txt $(TORCH_INDEX:%=--index-url %) torch
	$(BIN)/pip install --quiet --constraint requirements/current.txt --editable '.[documents,server,test,lint]'
	$(BIN)/pip install --quiet --no-deps allennlp==2.10.1 allennlp-models==2.10.1
	touch $@

# Labelling alone: no torch and no AllenNLP.
light: $(LIGHT)/.installed

$(LIGHT)/.installed: setup.cfg requirements/light.txt requirements/current.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON")'
	$(PYTHON) -m venv $(LIGHT)
	$(LIGHT)/bin/pip install --quiet --constraint requirements/current.txt --editable './light[spacy]'
	touch $@

example: light
	$(LIGHT)/bin/srl label en sample/news.txt --rows facts --format text

# The server and its page, at http://127.0.0.1:8000.
serve: $(LIGHT)/.serving
	$(LIGHT)/bin/srl serve

$(LIGHT)/.serving: $(LIGHT)/.installed
	$(LIGHT)/bin/pip install --quiet --constraint requirements/current.txt --editable './light[documents,server]'
	touch $@

demo: install
	$(BIN)/srl label en sample/demo.txt --format text
	@mkdir -p runs
	@echo "Training on the sample. The log is runs/demo.log."
	@$(BIN)/allennlp train training_config/joint_ssl.jsonnet --serialization-dir runs/demo --force \
		--file-friendly-logging > runs/demo.log 2>&1 || { tail -n 20 runs/demo.log; exit 1; }
	$(BIN)/srl label runs/demo/model.tar.gz sample/demo.txt --format text

# `make test TESTS=tests/meaning/facts` runs only those.
test: install
	$(BIN)/pytest $(TESTS)

# The README's pip command and the training guide's, with no pins, outside the checkout.
test-light:
	$(PYTHON) tests/installs.py light

test-pip:
	$(PYTHON) tests/installs.py full

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The tests of AllenNLP's components again, on its own pinned libraries.
STOCK_TESTS = compat data_loaders dataset_readers losses modules predictors models/test_parser.py \
	training/test_stored_teacher.py
PYTHON_STOCK ?= python3.10

$(STOCK)/.installed: $(DEPENDENCIES) requirements/stock.txt
	$(PYTHON_STOCK) -m venv $(STOCK)
	$(STOCK)/bin/pip install --quiet --constraint requirements/stock.txt --editable '.[test]'
	touch $@

test-stock: $(STOCK)/.installed
	$(STOCK)/bin/pytest $(STOCK_TESTS:%=tests/%)

# Each format, with the oldest libraries that we allow.
test-lowest:
	$(PYTHON_STOCK) tests/installs.py lowest
