#!/usr/bin/env bash
# Runs C programs against each release archive that can be run here, and checks that all those platforms compute the
# same, as the JavaScript package's module must. It looks into the other archives, and the Unity package.
source "$(dirname "$0")/consumers.sh"

most_library_bytes=1300000

unpack() {
    local name
    name=$(release_name "$1")
    if [[ $1 = *-windows-* ]]; then
        need unzip "the unzip package"
        unzip -q "$target_dir/dist/$name.zip" -d "$scratch"
    else
        tar -xzf "$target_dir/dist/$name.tar.gz" -C "$scratch"
    fi
    use_target "$1" "$scratch/$name"
}

check_size() {
    local bytes
    bytes=$(wc -c <"$(shared_library)")
    echo "   the shared library has $bytes bytes"
    [ "$bytes" -lt $most_library_bytes ] || fail "it should have under $most_library_bytes"
}

check_no_machine_paths() {
    ! grep -rlF -e "$root/" -e "${CARGO_HOME:-$HOME/.cargo}/" "$tree" ||
        fail "these files name a path of this machine"
}

check_glibc_floor() {
    local newest
    newest=$({ echo "$glibc_floor" && "${tools}objdump" -p "$@" | sed -n 's/.* GLIBC_//p'; } | sort -V | tail -n 1)
    [ "$newest" = "$glibc_floor" ] || fail "$* need glibc $newest"
}

# A static library names no versions, so a program is linked to it for the oldest glibc.
check_old_glibc() {
    local zig_target=${target/-unknown/}
    check_glibc_floor "$(shared_library)" "$tree/bin/zuma-cli"
    quietly python-zig cc -target "${zig_target/#i686/x86}.$glibc_floor" -I"$tree/include" "$consumer/main.c" \
        "$tree/lib/libzuma.a" -lunwind -o "$work/old-static"
    check_glibc_floor "$work/old-static"
    check_consumer "$work/old-static"
}

check_windows_headers() {
    "${tools}g++" -std=c++17 -Wall -Wextra -Werror -fsyntax-only -I"$tree/include" bindings/tests/macros.cpp
}

# Zig also exports a few names of Rust's runtime. They cannot clash, since macOS binds each import to one library.
check_macos() {
    local library=$tree/lib/libzuma.dylib
    need llvm-nm "the llvm package"
    diff <(header_functions) <(defined_symbols llvm- "$library" | sed -n 's/^_zuma_/zuma_/p' | sort) ||
        fail "$library does not export the header's functions"
    [ "$(llvm-objdump --macho --dylib-id "$library" | tail -n 1)" = @rpath/libzuma.dylib ] ||
        fail "$library has the wrong install name"
    grep -q "minos $macos_floor$" <(llvm-objdump --macho --private-headers "$library") ||
        fail "$library is not for macOS $macos_floor"
}

# MSVC users make their own import library from zuma.def.
check_definition_file() {
    "${tools}dlltool" -d "$tree/lib/zuma.def" -l "$work/zuma.lib" -t "$work/dlltool"
    "${tools}gcc" -I"$tree/include" "$consumer/main.c" "$work/zuma.lib" -o "$work/def-shared.exe"
    check_consumer "$work/def-shared"
}

check_examples() {
    local examples=$tree/share/doc/zuma/examples-c
    compile solve zuma gcc -std=c99 "$examples/solve.c"
    expect "Par is 5." "$work/solve" RRYGGYYRRYYGGYRR GGBBB
    compile play zuma gcc -std=c99 "$examples/play.c"
    printf 'h %.0s' {1..20} >"$work/keys"
    expect "You won" "$work/play" <"$work/keys"
    expect "You won" "$work/play" --queue <"$work/keys"
    expect "Level 1 cleared" "$work/play" --endless --auto </dev/null
}

need dotnet "the .NET SDK"
use_python_tools

for platform in "${run_targets[@]}"; do
    echo "== $platform"
    unpack "$platform"
    check_size
    check_no_machine_paths
    check_tree
    if [ -n "$exe" ]; then
        check_definition_file
        check_windows_headers
    else
        check_old_glibc
    fi
    [ -n "$tools" ] || bindings/tests/loading/check dotnet "$(shared_library)"
    check_examples
    compile fingerprint zuma gcc -std=c99 -O1 packaging/check/fingerprint.c
    run "$work/fingerprint" tests/cases | tee "$scratch/$platform.txt"
    diff "$scratch/${run_targets[0]}.txt" "$scratch/$platform.txt" ||
        fail "$platform differs from ${run_targets[0]}"
done

echo "== WebAssembly"
need node "Node.js 20"
quietly make -C bindings/js
packaging/check/wasm-fingerprint.sh "$scratch/fingerprint.wasm"
node --no-warnings --no-turbo-fast-api-calls packaging/check/wasm-host.mjs bindings/js/dist/zuma.wasm "$scratch/fingerprint.wasm" tests/cases |
    diff "$scratch/${run_targets[0]}.txt" - || fail "WebAssembly differs from ${run_targets[0]}"

for platform in "${unrun_targets[@]}"; do
    echo "== $platform, which is not run"
    unpack "$platform"
    check_no_machine_paths
    [ -s "$tree/share/zuma/THIRD-PARTY-NOTICES.txt" ] || fail "$tree lacks the notices"
    if [[ $platform = *-apple-* ]]; then check_macos; else check_sealed "$tree/lib/libzuma.a"; fi
done

echo "== Unity"
.ci/python packaging/check/unity.py "$target_dir/dist/zuma-$version-unity.tgz" \
    Linux/x86_64 Windows/{x86,x86_64} macOS/{ARM64,x86_64} Android/ARM64
echo "All ${#run_targets[@]} platforms and WebAssembly give the same plans, scores and work counts."
