# Checks that a library leaves the program that it is linked into unharmed. A part of consumers.sh.

# On Windows, what the library's own objects share is zuma_private_*. Elsewhere there are only the functions.
check_sealed() {
    local archive=$1 lead private=
    lead=$(symbol_lead "$target")
    [ -z "$exe" ] || private="/^${lead}zuma_private_/d"
    diff <(header_functions | sed "s/^/$lead/") <(defined_symbols "$tools" "$archive" | sed "$private") >"$scratch/log" ||
        { head "$scratch/log" >&2 && fail "$archive defines more or less than the header's functions"; }
}

# link PROGRAM FLAG...: builds one of the consumer's C programs.
link() {
    "${tools}gcc" "${strict[@]}" -std=c99 -Wl,--fatal-warnings -I"$root/include" "$consumer/$1.c" "${@:2}" -o "$work/$1$exe"
}

# Leaves builds of other.rs in `others`. Only Cargo can build for a target whose standard library comes as source.
build_other_libraries() {
    local crate=$scratch/other
    [ -d "$crate" ] || { quietly cargo new --lib --vcs none "$crate" && cp "$consumer/other.rs" "$crate/src/lib.rs"; }
    quietly env CARGO_PROFILE_RELEASE_LTO=true cargo rustc --manifest-path "$crate/Cargo.toml" --release \
        --crate-type staticlib --target "$target" --target-dir "$target_dir/other"
    others=("$target_dir/other/$target/release/libother.a")
    if [ -z "$tools" ]; then
        rustc -O --edition 2024 --crate-type staticlib "$consumer/other.rs" -o "$scratch/libplain.a"
        others+=("$scratch/libplain.a")
    fi
}

# check_libraries_in FOLDER
check_libraries_in() {
    local archive=$1/libzuma.a system=(-lpthread -ldl -lm) shared=("$1/libzuma.so.$major" "-Wl,-rpath,$1")
    local other others math_alone
    if [ -n "$exe" ]; then
        system=(-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp) shared=("$1/libzuma.dll.a")
    fi
    local static=(-DZUMA_STATIC "$archive" "${system[@]}")
    check_sealed "$archive"

    link math "${shared[@]}" -lm
    math_alone=$(run "$work/math")
    link math "${static[@]}"
    expect "$math_alone" "$work/math"

    link panic "${shared[@]}"
    expect "internal error, then internal error" "$work/panic"
    link panic "${static[@]}"
    expect "internal error, then internal error" "$work/panic"

    build_other_libraries
    for other in "${others[@]}"; do
        link beside-rust "$other" "${static[@]}"
        expect "par 2, digits 3 and -1" "$work/beside-rust"
        link beside-rust "$archive" "$other" "${static[@]}"
        expect "par 2, digits 3 and -1" "$work/beside-rust"
        link panic "-Wl,-u,$(symbol_lead "$target")other_digits" "$other" "${static[@]}"
        expect "internal error, then internal error" "$work/panic"
    done

    if [[ $target = i686-* ]]; then
        link stdcall -O2 -mrtd "${shared[@]}"
        run "$work/stdcall" || fail "a program that defaults to stdcall cannot call the library"
    fi
}
