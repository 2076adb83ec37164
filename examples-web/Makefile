# make run      builds the page, and serves it on localhost
# make          only builds it, as static files in dist
# make check    runs the linter, the type checker and the tests, which need the BROWSERS on the path;
#               ZUMA_CLI names a zuma-cli for them, in place of building one;
#               QUICK=1 leaves Firefox only the tests that tests/firefox.txt names

CARGO ?= cargo
CARGO_TARGET_DIR ?= ../target
PORT ?= 4173
BROWSERS ?= firefox-esr chromium-headless-shell

BIN := node_modules/.bin
INSTALLED := node_modules/.package-lock.json
BROWSER_TESTS := $(shell grep -l '"./page.js"' tests/*.test.js)
IN_BROWSERS := $(BROWSERS:%=test-in-%)

.PHONY: all run check package picked-tests-exist test-in-node $(IN_BROWSERS)

all: package $(INSTALLED)
	$(BIN)/vite build --logLevel warn

run: all
	$(BIN)/vite preview --port $(PORT)

check: all
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc
ifndef ZUMA_CLI
	$(CARGO) build --quiet --bin zuma-cli --target-dir $(CARGO_TARGET_DIR)
endif
	ZUMA_CLI=$(or $(ZUMA_CLI),$(abspath $(CARGO_TARGET_DIR))/debug/zuma-cli) \
	    $(MAKE) --jobs=2 --output-sync --keep-going $(IN_BROWSERS) test-in-node

ifdef QUICK
test-in-firefox-esr: PICKED = --test-name-pattern="$$(paste -s -d '|' tests/firefox.txt)"
test-in-firefox-esr: picked-tests-exist
endif

picked-tests-exist:
	@while read -r words; do \
	    grep -qF "$$words" $(BROWSER_TESTS) || { echo "tests/firefox.txt: no test has '$$words'"; exit 1; }; \
	done <tests/firefox.txt

$(IN_BROWSERS): test-in-%:
	@echo "== in $*"
	ZUMA_BROWSER=$* node --test-reporter=spec $(PICKED) tests/together.js $(BROWSER_TESTS)

test-in-node:
	@echo "== in Node"
	node --test --test-reporter=spec $(filter-out $(BROWSER_TESTS),$(wildcard tests/*.test.js))

# The package knows whether it is up to date, so it is always asked.
package:
	$(MAKE) -C ../bindings/js

$(INSTALLED): package.json package-lock.json
	npm ci --no-audit --no-fund
