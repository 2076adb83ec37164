# make                     builds all that `install` copies, so that `sudo make install` needs no Cargo
# make install PREFIX=DIR  installs it; DESTDIR goes in front, and TARGET names a cross target
# make dist                builds the release archives in target/dist; TARGET picks one
# make check-platforms     builds the archives, and runs C programs against them under wine and qemu
# make check-cross-source  builds through CMake for each cross target and for -m32, and runs the results
# make check-source        builds from source as users do: FetchContent, cargo package, cargo install
# make check-emscripten    builds for Emscripten, and runs C and C++ programs in Node

PREFIX ?= /usr/local
PROFILE ?= release
CARGO_TARGET_DIR ?= ../target

TREE := $(CARGO_TARGET_DIR)/stage/$(or $(TARGET),native)-$(PROFILE)
SOURCES := $(shell find ../src ../include ../bindings cmake notices pkgconfig) \
    ../Cargo.toml ../Cargo.lock ../build.rs common.sh seal.sh stage.sh zuma.def
SCRIPT_SETTINGS := CARGO_TARGET_DIR="$(abspath $(CARGO_TARGET_DIR))" PROFILE=$(PROFILE)

.PHONY: all install dist check-platforms check-cross-source check-source check-emscripten

all: $(TREE).built

$(TREE).built: $(SOURCES)
	rm -rf $@ $(TREE)
	$(SCRIPT_SETTINGS) ./stage.sh "$(abspath $(TREE))" $(TARGET)
	touch $@

install: $(TREE).built
	./install.sh $(TREE) "$(DESTDIR)$(PREFIX)"

dist:
	$(SCRIPT_SETTINGS) ./dist.sh $(TARGET)

check-platforms: dist
	$(SCRIPT_SETTINGS) check/platforms.sh

check-cross-source:
	$(SCRIPT_SETTINGS) check/cross-source.sh

check-source:
	$(SCRIPT_SETTINGS) check/source.sh

check-emscripten:
	$(SCRIPT_SETTINGS) check/emscripten.sh
