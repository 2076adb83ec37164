# make         builds the package in dist
# make pack    leaves its npm tarball here
# make bench   times it against the native library

CARGO_TARGET_DIR ?= ../../target

RUST_SOURCES := $(shell find ../../src -name '*.rs' -not -path '*/bin/*') ../../Cargo.toml ../../Cargo.lock
NOTICES := THIRD-PARTY-NOTICES.txt

.PHONY: all pack bench
.DELETE_ON_ERROR:

all: dist/zuma.wasm dist/browser.js dist/$(NOTICES)

pack: all
	npm pack --silent

bench: all
	cargo build --locked --release --bin zuma-cli
	node bench/long.js $(CARGO_TARGET_DIR)/release/zuma-cli

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

dist/zuma.wasm: $(RUST_SOURCES) build-wasm.sh
	./build-wasm.sh

# Editors show the comments of the types. A page would only download those of the scripts.
dist/browser.js: $(wildcard src/*.ts) tsconfig.json node_modules/.package-lock.json
	rm -f dist/*.js dist/*.d.ts
	node_modules/.bin/tsc --emitDeclarationOnly
	node_modules/.bin/tsc --declaration false --removeComments

dist/$(NOTICES): ../../packaging/notices/$(NOTICES) notices.sh
	mkdir -p dist
	./notices.sh >$@
