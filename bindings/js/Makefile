# make         builds the package in dist
# make pack    leaves its npm tarball here

RUST_SOURCES := $(shell find ../../src -name '*.rs' -not -path '*/bin/*') ../../Cargo.toml ../../Cargo.lock
NOTICES := THIRD-PARTY-NOTICES.txt

.PHONY: all pack
.DELETE_ON_ERROR:

all: dist/zuma.wasm dist/browser.js dist/$(NOTICES)

pack: all
	npm pack --silent

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

dist/zuma.wasm: $(RUST_SOURCES) build-wasm.sh
	./build-wasm.sh $@

dist/browser.js: $(wildcard src/*.ts) tsconfig.json node_modules/.package-lock.json
	rm -f dist/*.js dist/*.d.ts
	node_modules/.bin/tsc

dist/$(NOTICES): ../../packaging/notices/$(NOTICES)
	mkdir -p dist
	cp $< $@
