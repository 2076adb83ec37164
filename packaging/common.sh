# Shared by the packaging scripts, which work from the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
target_dir=${CARGO_TARGET_DIR:-$root/target}
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
major=${version%%.*}
release_targets=(x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu)

fail() {
    echo "error: $*" >&2
    exit 1
}

# need PROGRAM SOURCE
need() {
    command -v "$1" >/dev/null || fail "$1 is missing; it comes with $2"
}

host_target() {
    need rustc "Rust"
    rustc --print host-tuple
}

# The start of the names of a target's gcc and binutils.
tool_prefix() {
    case $1 in
        "$(host_target)") ;;
        x86_64-pc-windows-gnu) echo x86_64-w64-mingw32- ;;
        *) echo "${1/-unknown/}-" ;;
    esac
}

need_toolchain() {
    local prefix
    prefix=$(tool_prefix "$1")
    [ -d "$(rustc --print target-libdir --target "$1")" ] ||
        fail "Rust cannot build for $1 yet; run: rustup target add $1"
    [ -z "$prefix" ] || need "${prefix}gcc" "a C cross compiler for $1 (see docs/install.md)"
}

# The name of a target's release archive, and of the folder in it.
release_name() {
    echo "zuma-$version-$1"
}

# The names after the two opening lines of zuma.def, which is generated from the header.
header_functions() {
    tail -n +3 "$root/packaging/zuma.def" | sort
}
