PYTHON ?= python3
BIN = .venv/bin

APT = $(if $(filter 0,$(shell id -u)),,sudo) apt-get
export PATH := $(PATH):/usr/sbin

.PHONY: run test lint system-packages

run: .venv/installed
	$(BIN)/evibot serve

# The browser tests need Chromium, and npm for axe-core; the hosting tests need nginx; those of several
# servers start a PostgreSQL of their own.
test: .venv/installed-dev system-packages tests/bot/web/node_modules
	$(BIN)/pytest -q

system-packages:
	@for pair in chromium:chromium npm:npm nginx:nginx-light openssl:openssl; do \
	  command -v $${pair%:*} >/dev/null || missing="$$missing $${pair#*:}"; \
	done; \
	command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$$missing postgresql"; \
	[ -z "$$missing" ] || { $(APT) update -qq && $(APT) install -y -qq $$missing; } \
	  || { echo "Install these and run again:$$missing"; exit 1; }

tests/bot/web/node_modules: tests/bot/web/package.json | system-packages
	npm install --no-package-lock --prefix tests/bot/web
	touch $@

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --constraint constraints.txt --editable '.[dev]'
	touch $@
