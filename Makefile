PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed
export PATH := $(abspath $(BIN)):$(PATH)

.PHONY: run test lint bench bench-scaling generated test-reruns test-outages test-install test-conda test-m3d test-slurm

run: $(READY)
	$(BIN)/snakemake --cores all --config study=precise

test: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint

# Minutes each; docs/architecture.md says what they need.
test-reruns test-outages test-install test-conda test-m3d: test-%: $(READY)
	$(BIN)/pytest tests/system/test_$*.py

test-slurm: $(READY)
	tools/one_node_slurm.sh $(BIN)/pytest tests/system/test_slurm.py

bench: $(READY)
	$(BIN)/python -m benchmarks

bench-scaling: $(READY)
	$(BIN)/python -m benchmarks.scaling

# The files that are written from others: the conda environments and config/README.md.
generated: $(READY)
	$(BIN)/python -m tools.write_envs
	$(BIN)/python -m tools.write_settings

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@
