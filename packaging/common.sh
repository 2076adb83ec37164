# Shared by the packaging scripts, which work from the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
target_dir=${CARGO_TARGET_DIR:-$root/target}
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
major=${version%%.*}
# The platforms whose archives hold a whole tree, and which the checks run.
run_targets=({x86_64,aarch64,i686}-unknown-linux-gnu {x86_64,i686}-pc-windows-gnu)
# The platforms whose archives hold one library, which nothing here can run.
unrun_targets=({aarch64,x86_64}-apple-darwin aarch64-linux-android)
# The oldest glibc that the archives run on. Rust supports no older one.
glibc_floor=2.17
# The first macOS for Arm. Zig would ask for a recent one.
macos_floor=11.0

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
        *-pc-windows-gnu) echo "${1%%-*}-w64-mingw32-" ;;
        *-linux-android) tool_prefix "${1%%-*}-unknown-linux-gnu" ;; # They only join objects, which are ELF alike.
        *-apple-darwin) ;; # Zig links it.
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

# What a target's linker sees in front of a C name.
symbol_lead() {
    [[ $1 != i686-*-windows-* ]] || echo _
}

# defined_symbols TOOL_PREFIX ARCHIVE: all that a static library defines for the linker.
defined_symbols() {
    "${1}nm" --extern-only --defined-only --quiet --format=just-symbols "$2" | sort -u
}

# Puts Zig, auditwheel and the other tools of .ci/requirements.txt on the path, and installs them on first use.
use_python_tools() {
    PATH=$("$root/.ci/python" -c 'import sysconfig; print(sysconfig.get_path("scripts"))'):$PATH
}
