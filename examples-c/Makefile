# make run     builds the library, and solves a classic puzzle and a long one through it
# make play    starts the terminal game; ARGS=--queue gives it a known queue, and ARGS=--endless a
#              random shooter, which ARGS='--endless --auto' plays by itself

CARGO ?= cargo
CARGO_TARGET_DIR ?= ../target
CFLAGS ?= -O2 -Wall -Wextra

LIBRARY_DIR := $(CARGO_TARGET_DIR)/release
PROGRAM_DIR := $(CARGO_TARGET_DIR)/examples-c
LONG_CHAIN := GGYBBRRRGGYGRRRRRYYGRBBGRRYRRRBGYRBRYYYBGRRYRGYGGBRBGGRBBGGRRYYYYYGGYRRGGRBYYRRRRRYRRRRYRGGBGGGYYBBRRRBBRYYYYYGGGYRRRRBBBBBBRYYB

.PHONY: all run play library

all: $(PROGRAM_DIR)/solve $(PROGRAM_DIR)/play

run: $(PROGRAM_DIR)/solve
	$< RRWWRRBBRR WB
	$< $(LONG_CHAIN) R12Y10B16G6

play: $(PROGRAM_DIR)/play
	$< $(ARGS)

$(PROGRAM_DIR)/play: board.h endless.h puzzle.h terminal.h

# Cargo knows whether the library is up to date, so it is always asked.
library:
	$(CARGO) build --release --lib --no-default-features --target-dir $(CARGO_TARGET_DIR)

$(PROGRAM_DIR)/%: %.c ../include/zuma.h | library
	mkdir -p $(PROGRAM_DIR)
	$(CC) -std=c99 $(CFLAGS) -I../include $< -o $@ $(LDFLAGS) \
	    -L$(LIBRARY_DIR) -lzuma -Wl,-rpath,"$(abspath $(LIBRARY_DIR))"
