#!/usr/bin/env bash
# Installs the npm tarball in a project outside the checkout, and uses it there as users would.
# With --all it also runs the hosts in heavy/, which take minutes.
source "$(dirname "$0")/../../../../packaging/common.sh"
need chromium "the chromium package"
[ "${1:-}" != --all ] || need firefox-esr "the firefox-esr package"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make -s -C bindings/js pack
cp -R bindings/js/tests/installed/. "$work"
cd "$work"
npm ci --no-audit --no-fund --silent
npm install --no-audit --no-fund --silent "$root/bindings/js/zuma-solver-$version.tgz"

! grep -rlF -e "$root/" -e "${CARGO_HOME:-$HOME/.cargo}/" node_modules/zuma-solver ||
    fail "these files name a path of this machine"
for release in 1.1 1.2; do
    cp "$root/tests/abi/$release/client.mjs" client-$release.mjs
    node client-$release.mjs
done

tests=(*.test.js)
if [ "${1:-}" = --all ]; then
    npm ci --no-audit --no-fund --silent --prefix heavy
    tests+=(heavy/*.test.js)
fi
CHROMIUM=$(command -v chromium) node --test --test-concurrency=2 --test-reporter=spec "${tests[@]}"
