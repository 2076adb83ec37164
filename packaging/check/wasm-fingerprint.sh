#!/usr/bin/env bash
# Usage: wasm-fingerprint.sh OUTPUT
#
# Builds fingerprint.c as a WebAssembly module that imports the library's functions and memory. So wasm-host.mjs can
# run it against the very module that the JavaScript package ships.
output=$(realpath -m "$1")
source "$(dirname "$0")/../common.sh"
use_python_tools

# The program's stack starts at address 0, and its data follow. So the library's own stack and data, which are far
# smaller, lie at a depth of that stack that it never reaches.
python-zig cc -target wasm32-wasi -std=c99 -O1 -s -Iinclude packaging/check/fingerprint.c -o "$output" \
    -Wl,--import-memory,--import-symbols,-z,stack-size=$((8 << 20))
