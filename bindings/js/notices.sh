#!/usr/bin/env bash
# Prints the notices that concern the module: those of its own crates, and of Rust's standard library.
source "$(dirname "$0")/../../packaging/common.sh"

crates=$(cargo tree --locked --no-default-features --target wasm32-unknown-unknown \
    --edges normal,no-proc-macro --prefix none | cut -d' ' -f1 | paste -sd'|')

echo "zuma.wasm holds code by others, under the terms below. Ship this file with it."
echo "It says nothing of the terms of zuma-solver itself."
printf '\n======== Crates\n\n'
# A license's heading is followed by the crates under it, and then by its text.
awk -v ours="^  ($crates) [0-9]" '
    /^======== Zig/ { exit }
    /^======== The standard library/ { in_rust = 1 }
    /^---- / && !in_rust { heading = $0; kept = 0; next }
    $0 ~ ours && !in_rust && !kept { print heading; kept = 1 }
    in_rust || kept
' packaging/notices/THIRD-PARTY-NOTICES.txt
