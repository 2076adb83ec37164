# Checks a tree of `target`, and builds and runs users' programs against it, outside the checkout.
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
source packaging/check/host.sh

scratch=$(mktemp -d)
clean_up() {
    [ ! -d "$scratch/wine" ] || WINEPREFIX=$scratch/wine wineserver -w
    rm -rf "$scratch"
}
trap clean_up EXIT
consumer=$scratch/consumer
cp -R packaging/check/consumer "$consumer"
strict=(-Wall -Wextra -Werror -pedantic)
# Some checks panic on purpose, and Wine 8 can crash as it walks a 32-bit stack.
export RUST_BACKTRACE=0

# use_target TARGET [TREE]
use_target() {
    target=$1 tree=${2:-} exe= cmake_flags=()
    dll_folder=$tree/bin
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
    local shim=$scratch/shim-$target
    local -x WINEPATH="$shim;$dll_folder"
    need wine "the wine, wine64 and wine32 packages"
    if [ ! -d "$shim" ]; then
        mkdir "$shim"
        quietly "${tools}gcc" "${strict[@]}" -shared -Wl,--kill-at "$root/packaging/check/wine-shim.c" \
            -o "$shim/bcryptprimitives.dll" -ladvapi32
        quietly wine wineboot --init </dev/null
    fi
    wine "$@" | tr -d '\r'
}

# refused WORDS COMMAND...: it fails, and says so in these words.
refused() {
    ! "${@:2}" >"$scratch/log" 2>&1 || fail "this should have failed: ${*:2}"
    tr -s ' \n' ' ' <"$scratch/log" | grep -F -- "$1" >/dev/null ||
        { cat "$scratch/log" >&2 && fail "this did not say '$1': ${*:2}"; }
}

# run PROGRAM ARGUMENT...
run() {
    local program=$1$exe
    shift
    if [ -z "$tools" ]; then
        "$program" "$@"
    elif [ -n "$exe" ]; then
        run_under_wine "$program" "$@"
    elif [[ $target = i686-* ]]; then
        "/usr/${tools%-}/lib/ld-linux.so.2" --library-path "/usr/${tools%-}/lib" "$program" "$@"
    else
        need "qemu-${target%%-*}" "the qemu-user package"
        "qemu-${target%%-*}" -L "/usr/${tools%-}" "$program" "$@"
    fi
}

# expect TEXT PROGRAM ARGUMENT...
expect() {
    local text=$1 output
    shift
    output=$(run "$@" 2>&1) || fail "$* failed: $output"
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

# build_project FOLDER SETTING...: builds a CMake project, and leaves the name of its build folder in `build`.
build_project() {
    build=$(mktemp -d -p "$work")
    quietly cmake -S "$1" -B "$build" "${cmake_flags[@]}" "${@:2}"
    quietly cmake --build "$build"
}

# check_cmake SETTING...
check_cmake() {
    local program
    # The step that the manual gives for copying the DLL.
    sed -n '/^add_custom_command/,/)$/p' docs/install.md >"$consumer/copy-dll.cmake"
    build_project "$consumer" "$@"
    for program in "$build"/c*-{shared,static}$exe; do
        dll_folder= check_consumer "${program%.exe}"
    done
}

check_cmake_pkg_config() {
    PKG_CONFIG_LIBDIR=$tree/lib/pkgconfig build_project "$consumer/pkg-config-static"
    check_consumer "$build/game-static"
}

# The installed game must start with nothing but its own folder.
check_shipped_game() {
    build_project "$consumer/ship-game" "-DCMAKE_PREFIX_PATH=$tree"
    quietly cmake --install "$build" --prefix "$work/shipped"
    dll_folder= expect "par 2" "$work/shipped/game"
}

check_requests() {
    local ask=(cmake -S "$consumer/request" -B "$work/request" "${cmake_flags[@]}" "-DCMAKE_PREFIX_PATH=$tree")
    quietly "${ask[@]}" "-DREQUEST=COMPONENTS;shared;static;OPTIONAL_COMPONENTS;other"
    grep -q 'static: TRUE, other: FALSE' "$scratch/log" || fail "the package misreports its components"
    refused 'no component "other"' "${ask[@]}" "-DREQUEST=COMPONENTS;static;other"
}

shared_library() {
    if [ -n "$exe" ]; then echo "$tree/bin/zuma.dll"; else echo "$tree/lib/libzuma.so.$major"; fi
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
    for file in include/zuma.hpp share/zuma/{Zuma.cs,zuma.lua,THIRD-PARTY-NOTICES.txt}; do
        [ -s "$tree/$file" ] || fail "$tree lacks $file"
    done
}

# check_source_build SETTING...: FetchContent, with this checkout standing in for its clone.
check_source_build() {
    check_cmake "-DFETCH_URL=file://$root" -DFETCH_TAG=HEAD "-DFETCHCONTENT_SOURCE_DIR_ZUMA=$root" \
        -DZUMA_CARGO_PROFILE=dev "-DZUMA_CARGO_TARGET_DIR=$target_dir" "$@"
    dll_folder=$build/_deps/zuma-build/lib check_libraries_in "$build/_deps/zuma-build/lib"
}

check_tree() {
    need cmake "the cmake package"
    need pkg-config "the pkg-config package"
    check_files
    check_pkg_config
    check_libraries_in "$tree/lib"
    check_cmake "-DCMAKE_PREFIX_PATH=$tree"
    check_cmake_pkg_config
    check_shipped_game
    check_requests
    expect '"shots":2' "$tree/bin/zuma-cli" solve RRWWRRBBRR WB --json
}
