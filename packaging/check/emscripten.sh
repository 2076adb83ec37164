#!/usr/bin/env bash
# Builds the library for Emscripten as docs/web.md says, and runs C and C++ programs that link it, in Node.
source "$(dirname "$0")/consumers.sh"
need emcc "Emscripten 4, such as conda-forge's emscripten package"
need node "Node.js 20"
emscripten=wasm32-unknown-emscripten
[ -d "$(rustc --print target-libdir --target $emscripten)" ] ||
    fail "Rust cannot build for $emscripten yet; run: rustup target add $emscripten"

library=$target_dir/$emscripten/zuma.o
RUSTFLAGS=-Ctarget-feature=+simd128 quietly cargo rustc --locked --release --lib --no-default-features \
    --crate-type staticlib --target $emscripten -- --emit "obj=$library"

# build NAME COMPILER ARGUMENT...: from -O2 on, emcc needs a newer Binaryen than conda-forge pairs it with.
build() {
    quietly "$2" -O1 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB -sEXIT_RUNTIME \
        -Iinclude -Ibindings/cpp "${@:3}" "$library" -o "$scratch/$1.js"
}

use_target "$(host_target)"
# Emscripten calls every stream a terminal, and the game would then wait for keys.
echo 'int isatty(int file) { return 0; }' >"$scratch/no-terminal.c"
build play emcc examples-c/play.c "$scratch/no-terminal.c"
expect "Level 1 cleared" node "$scratch/play.js" --endless --auto </dev/null
build cpp em++ -std=c++17 "$consumer/main.cpp"
expect "par 2" node "$scratch/cpp.js"

# The game's math stays its own, since the object defines no C function but the header's.
diff <(header_functions) <(defined_symbols "$(em-config LLVM_ROOT)/llvm-" "$library" | grep -v '^_\|^rust_') ||
    fail "$library does not define just the header's functions"

quietly cargo build --locked --release --lib --no-default-features
cc -std=c99 -O1 -Iinclude packaging/check/fingerprint.c -L"$target_dir/release" -lzuma -o "$scratch/fingerprint"
LD_LIBRARY_PATH=$target_dir/release "$scratch/fingerprint" tests/cases >"$scratch/native.txt"
build fingerprint emcc -sNODERAWFS packaging/check/fingerprint.c
node "$scratch/fingerprint.js" tests/cases | diff "$scratch/native.txt" - || fail "Emscripten differs from the host"
echo "Under Emscripten the game plays, and plans, scores and work counts are the native ones."
