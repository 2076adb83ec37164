#!/usr/bin/env bash
# Builds the last commit in a fresh clone, in each of the ways in which users build from source.
source "$(dirname "$0")/consumers.sh"

unset CARGO_TARGET_DIR
need cmake "the cmake package"
use_target "$(host_target)"
git clone -q "$root" "$work/clone"
url=file://$work/clone
commit=$(git -C "$work/clone" rev-parse HEAD)

echo "== make -C examples-c run"
quietly make -C "$work/clone/examples-c" run
[ "$(grep -c '^Par is' "$scratch/log")" = 2 ] || fail "the two puzzles were not solved"

echo "== cargo package"
quietly cargo package --locked --manifest-path "$work/clone/Cargo.toml"

echo "== cargo install --git"
quietly env CARGO_TARGET_DIR="$work/clone/target" \
    cargo install --locked --git "$url" --rev "$commit" --root "$work/installed" zuma-solver
expect '"shots":2' "$work/installed/bin/zuma-cli" solve RRWWRRBBRR WB --json

echo "== FetchContent"
check_cmake "-DFETCH_URL=$url" "-DFETCH_TAG=$commit" "-DZUMA_CARGO_TARGET_DIR=$work/clone/target"
echo "Every build from source works."
