# make         builds the package in dist
# make pack    leaves its npm tarball here
# make bench   times it against the native library
# make hosts   runs the installed tarball in every host, Next.js and Firefox too

CARGO_TARGET_DIR ?= ../../target

RUST_SOURCES := $(shell find ../../src -name '*.rs' -not -path '*/bin/*') ../../Cargo.toml ../../Cargo.lock
NOTICES := THIRD-PARTY-NOTICES.txt

.PHONY: all pack bench hosts
.DELETE_ON_ERROR:

all: dist/zuma.wasm dist/browser.js dist/script/zuma.js dist/$(NOTICES)

pack: all
	npm pack --silent

bench: all
	cargo build --locked --release --bin zuma-cli
	node bench/long.js $(CARGO_TARGET_DIR)/release/zuma-cli

hosts:
	tests/installed/check.sh --all

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

dist/zuma.wasm: $(RUST_SOURCES) build-wasm.sh
	./build-wasm.sh

# Editors show the comments of the types. A page would only download those of the scripts.
dist/browser.js: $(wildcard src/*.ts) tsconfig.json node_modules/.package-lock.json
	rm -f dist/*.js dist/*.d.ts
	node_modules/.bin/tsc --emitDeclarationOnly
	node_modules/.bin/tsc --declaration false --removeComments

dist/embedded.js: dist/zuma.wasm dist/browser.js embed.js
	node embed.js >$@

# One file for both `require` and a classic <script>. Its own package.json makes it and its types CommonJS.
dist/script/zuma.js: dist/embedded.js
	rm -rf $(@D)
	node_modules/.bin/esbuild dist/inline.js --bundle --target=es2022 --global-name=ZumaSolver --log-level=warning \
	    --footer:js='if (typeof module === "object") module.exports = ZumaSolver;' --outfile=$@
	echo '{ "type": "commonjs" }' >$(@D)/package.json
	cp dist/inline.d.ts $(@D)/zuma.d.ts
	cp $(patsubst %,dist/%.d.ts,api common error exports header source structs types) $(@D)

dist/$(NOTICES): ../../packaging/notices/$(NOTICES) notices.sh
	mkdir -p dist
	./notices.sh >$@
