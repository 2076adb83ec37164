# Checks a tree of `target`, and builds and runs users' programs against it, outside the checkout.
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

scratch=$(mktemp -d)
clean_up() {
    [ ! -d "$scratch/wine" ] || WINEPREFIX=$scratch/wine wineserver -w
    rm -rf "$scratch"
}
trap clean_up EXIT
consumer=$scratch/consumer
cp -R packaging/check/consumer "$consumer"
strict=(-Wall -Wextra -Werror -pedantic)

# use_target TARGET [TREE]
use_target() {
    target=$1 tree=${2:-} exe= cmake_flags=()
    tools=$(tool_prefix "$target")
    work=$(mktemp -d -p "$scratch")
    if [[ $target = *-windows-* ]]; then
        exe=.exe cmake_flags=(-DCMAKE_SYSTEM_NAME=Windows)
    elif [ -n "$tools" ]; then
        cmake_flags=(-DCMAKE_SYSTEM_NAME=Linux)
    fi
    cmake_flags+=("-DCMAKE_C_COMPILER=${tools}gcc")
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && fail "failed: $*"; }
}

# Wine 8 lacks a system DLL that Rust's standard library imports, so the tests bring their own.
run_under_wine() {
    local -x WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
    local -x WINEPATH="$scratch/shim;$tree/bin"
    need wine "the wine and wine64 packages"
    if [ ! -d "$scratch/shim" ]; then
        mkdir "$scratch/shim"
        quietly "${tools}gcc" "${strict[@]}" -shared "$root/packaging/check/wine-shim.c" \
            -o "$scratch/shim/bcryptprimitives.dll" -ladvapi32
        quietly wine wineboot --init </dev/null
    fi
    wine "$@" | tr -d '\r'
}

# run PROGRAM ARGUMENT...
run() {
    local program=$1$exe
    shift
    if [ -z "$tools" ]; then
        "$program" "$@"
    elif [ -n "$exe" ]; then
        run_under_wine "$program" "$@"
    else
        need "qemu-${target%%-*}" "the qemu-user package"
        "qemu-${target%%-*}" -L "/usr/${tools%-}" "$program" "$@"
    fi
}

# expect TEXT PROGRAM ARGUMENT...
expect() {
    local text=$1 output
    shift
    output=$(run "$@") || fail "$* failed"
    [[ $output = *"$text"* ]] || fail "$* did not print '$text', but: $output"
}

# The program's name ends in the way in which it must be linked.
check_consumer() {
    local headers linked=static
    headers=$("${tools}objdump" -p "$1$exe")
    if grep -qE "(NEEDED +libzuma\.so\.$major|DLL Name: zuma\.dll)$" <<<"$headers"; then
        linked=shared
    fi
    [[ $1 = *-$linked ]] || fail "$1 is linked to the $linked library"
    expect "par 2" "$1"
}

# compile PROGRAM PACKAGE COMPILER ARGUMENT...
compile() {
    local program=$1 package=$2 compiler=$tools$3 flags
    shift 3
    flags=$(PKG_CONFIG_LIBDIR=$tree/lib/pkgconfig pkg-config --cflags --libs "$package")
    [ -n "$exe" ] || flags+=" -Wl,-rpath,$tree/lib"
    # shellcheck disable=SC2086 # pkg-config prints a list of words.
    "$compiler" "${strict[@]}" "$@" -o "$work/$program$exe" $flags
}

check_pkg_config() {
    local -A packages=([shared]=zuma [static]=zuma-static)
    local linking
    for linking in shared static; do
        compile "c-$linking" "${packages[$linking]}" gcc -std=c99 "$consumer/main.c"
        check_consumer "$work/c-$linking"
        [ -z "$tools" ] || continue
        compile "cpp-$linking" "${packages[$linking]}" g++ -std=c++11 "$consumer/main.c"
        check_consumer "$work/cpp-$linking"
    done
}

# check_cmake SETTING...
check_cmake() {
    local build program
    build=$(mktemp -d -p "$work")
    quietly cmake -S "$consumer" -B "$build" "${cmake_flags[@]}" "$@"
    quietly cmake --build "$build" --parallel 2
    for program in "$build"/c*-{shared,static}$exe; do
        check_consumer "${program%.exe}"
    done
}

shared_library() {
    if [ -n "$exe" ]; then echo "$tree/bin/zuma.dll"; else echo "$tree/lib/libzuma.so.$version"; fi
}

exported_symbols() {
    if [ -n "$exe" ]; then
        "${tools}objdump" -p "$1" | sed -n '/Ordinal\/Name Pointer/,/^$/s/^\s\+\[.*\s//p' | sort
    else
        "${tools}nm" -D --defined-only --format=just-symbols "$1" | sort
    fi
}

check_files() {
    local library file
    library=$(shared_library)
    diff <(header_functions) <(exported_symbols "$library") ||
        fail "$library does not export just the header's functions"
    [ -z "$("${tools}nm" "$library" 2>/dev/null)" ] || fail "$library is not stripped"
    ! grep -E 'RPATH|RUNPATH' <("${tools}objdump" -p "$library") || fail "$library has a search path"
    ! grep -rIlF -e "$root" -e "$scratch" "$tree" || fail "these files name a path of this machine"
    [ -z "$(find "$tree" -lname '/*')" ] || fail "$tree has an absolute link"
    # Only the runtime that unwinds refers to this. Both libraries come from one run of rustc.
    grep -q 'U _Unwind_RaiseException' <("${tools}nm" -u "$tree/lib/libzuma.a" 2>/dev/null) ||
        fail "a panic in the library would abort its host"
    for file in include/zuma.hpp share/zuma/Zuma.cs share/zuma/zuma.lua; do
        [ -s "$tree/$file" ] || fail "$tree lacks $file"
    done
}

check_tree() {
    need cmake "the cmake package"
    need pkg-config "the pkg-config package"
    check_files
    check_pkg_config
    check_cmake "-DCMAKE_PREFIX_PATH=$tree"
    expect '"shots":2' "$tree/bin/zuma-cli" solve RRWWRRBBRR WB --json
}
