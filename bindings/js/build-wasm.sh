#!/usr/bin/env bash
# Builds the library into dist/zuma.wasm, with SIMD. It installs Rust's support for WebAssembly if that is missing.
source "$(dirname "$0")/../../packaging/common.sh"

target=wasm32-unknown-unknown
# conda-forge has no WebAssembly library for Rust 1.95.
conda_version=1.96.0
conda_rust=$target_dir/rust-$conda_version

has_target() {
    [ -d "$(rustc --print target-libdir --target $target)" ]
}

use_conda_rust() {
    if [ ! -d "$conda_rust/lib/rustlib/$target" ]; then
        command -v micromamba >/dev/null ||
            fail "Rust cannot build for $target yet; run: rustup target add $target, or install micromamba"
        micromamba create -y -q -p "$conda_rust" -c conda-forge --no-deps \
            {rust,"rust-std-$(host_target)",rust-std-$target}=$conda_version
    fi
    PATH=$(cd "$conda_rust/bin" && pwd):$PATH
}

need cargo "Rust"
has_target || { [ ! -d "$conda_rust" ] && rustup target add $target; } || use_conda_rust

flags=(
    -Ctarget-feature=+simd128
    -Clink-arg=--compress-relocations
)
llvm_options=(
    # Less inlining takes a tenth off the size, and at most that off the speed.
    -inline-threshold=20 -inlinehint-threshold=40
    # Optimize for size, but with two things as they are for speed, which opt-level "s" cannot have. The kernels
    # need their loops unrolled: a threshold of 200 halves the table's speed. And a short copy needs to be loads and
    # stores, since `memory.copy` is slow to start.
    -force-attribute=optsize
    -unroll-threshold=300 -unroll-max-percent-threshold-boost=400
    -max-store-memcpy=8 -max-store-memmove=8 -max-store-memset=8
    # These move values to other blocks. That takes more locals, which compress badly, and gains no speed here.
    -disable-machine-licm -enable-pre=false -enable-load-pre=false
)
flags+=("${llvm_options[@]/#/-Cllvm-args=}")
# Panic messages name source files. Leave this machine's folders out of them.
cargo fetch --locked --target $target
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
done
flags+=("--remap-path-prefix=$(rustc --print sysroot)=rust")
# Here a panic is a bare trap, so nothing can show its place. The flag that drops those is not stable yet.
RUSTC_BOOTSTRAP=zuma CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo rustc --locked --profile wasm --target $target --lib --no-default-features --crate-type cdylib \
    -- -Zlocation-detail=none
mkdir -p bindings/js/dist
install -m 644 "$target_dir/$target/wasm/zuma.wasm" bindings/js/dist
