#!/usr/bin/env bash
# Runs C programs against each release archive, and checks that all platforms compute the same.
source "$(dirname "$0")/consumers.sh"

most_library_bytes=1000000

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

check_release_build() {
    local bytes
    bytes=$(wc -c <"$(shared_library)")
    echo "   the shared library has $bytes bytes"
    [ "$bytes" -lt $most_library_bytes ] || fail "it should have under $most_library_bytes"
    ! grep -rlF -e "$root/" -e "${CARGO_HOME:-$HOME/.cargo}/" "$tree" ||
        fail "these files name a path of this machine"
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

for platform in "${release_targets[@]}"; do
    echo "== $platform"
    unpack "$platform"
    check_release_build
    check_tree
    [ -z "$exe" ] || check_definition_file
    check_examples
    compile fingerprint zuma gcc -std=c99 -O1 packaging/check/fingerprint.c
    run "$work/fingerprint" tests/cases | tee "$scratch/$platform.txt"
    diff "$scratch/${release_targets[0]}.txt" "$scratch/$platform.txt" ||
        fail "$platform differs from ${release_targets[0]}"
done
echo "All ${#release_targets[@]} platforms give the same plans, scores and work counts."
