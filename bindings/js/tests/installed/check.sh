#!/usr/bin/env bash
# Installs the npm tarball in a project outside the checkout, and uses it there as users would.
source "$(dirname "$0")/../../../../packaging/common.sh"
need chromium "the chromium package"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make -s -C bindings/js pack
[ "$(wc -c <"bindings/js/zuma-solver-$version.tgz")" -lt 250000 ] || fail "the tarball should be under 250 KB"
cp -R bindings/js/tests/installed/. "$work"
cd "$work"
npm ci --no-audit --no-fund --silent
npm install --no-audit --no-fund --silent "$root/bindings/js/zuma-solver-$version.tgz"

! grep -rlF -e "$root/" -e "${CARGO_HOME:-$HOME/.cargo}/" node_modules/zuma-solver ||
    fail "these files name a path of this machine"
npx tsc --noEmit --strict --module nodenext --lib es2022 typed.ts
npx tsc --noEmit --strict --module preserve --moduleResolution bundler --lib es2022,dom typed.ts
cp "$root/tests/abi/1.1/client.mjs" client-1.1.mjs
node client-1.1.mjs
CHROMIUM=$(command -v chromium) node --test --test-reporter=spec hosts.js
