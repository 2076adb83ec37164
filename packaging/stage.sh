#!/usr/bin/env bash
# Usage: stage.sh DIR [TARGET]
#
# Builds everything and lays it out in the new folder DIR, an absolute path. No file there records
# DIR, so the tree can be moved. PROFILE names the Cargo profile.
source "$(dirname "$0")/common.sh"

tree=$1
target=${2:-$(host_target)}
profile=${PROFILE:-release}
folder=${profile/#dev/debug}
built=$target_dir/$target/$folder

case $target in
    *-linux-gnu*)
        link_flags=("-Clink-arg=-Wl,-soname,libzuma.so.$major")
        system_libraries="-lpthread -ldl -lm"
        program=zuma-cli
        ;;
    *-windows-gnu)
        link_flags=()
        system_libraries="-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp"
        program=zuma-cli.exe
        ;;
    *) fail "cannot package for $target; docs/install.md has the Cargo commands for other platforms" ;;
esac

need_toolchain "$target"
tools=$(tool_prefix "$target")
cargo_flags=(--locked --profile "$profile" --target-dir "$target_dir")
[ -z "$tools" ] || cargo_flags+=(--config "target.$target.linker='${tools}gcc'")
# The library catches its panics. One that aborted would take the game with it.
export CARGO_PROFILE_RELEASE_PANIC=unwind

stage_libraries() {
    # --target keeps this library, which has a soname, apart from the one that plain Cargo builds.
    # Without the rlib, link-time optimization applies.
    cargo rustc "${cargo_flags[@]}" --target "$target" --lib --no-default-features \
        --crate-type cdylib,staticlib -- "${link_flags[@]}"
    install -m 644 "$built/libzuma.a" "$tree/lib"
    # For Windows, rustc adds the standard library's debug files, which strip cannot read.
    "${tools}ar" t "$tree/lib/libzuma.a" | sed -n '/\.dwo$/p' |
        xargs -r "${tools}ar" dS "$tree/lib/libzuma.a"
    "${tools}strip" --strip-debug -R .llvmbc -R .llvmcmd "$tree/lib/libzuma.a"
    "${tools}ranlib" "$tree/lib/libzuma.a"
    if [[ $target = *-windows-* ]]; then
        "${tools}strip" -o "$tree/bin/zuma.dll" "$built/zuma.dll"
        install -m 644 "$built/libzuma.dll.a" "$tree/lib"
        install -m 644 packaging/zuma.def "$tree/lib"
    else
        "${tools}strip" -o "$tree/lib/libzuma.so.$version" "$built/libzuma.so"
        ln -s "libzuma.so.$version" "$tree/lib/libzuma.so.$major"
        ln -s "libzuma.so.$major" "$tree/lib/libzuma.so"
    fi
}

# stage_program [TARGET]. With no target, it shares the work of a plain `cargo build`.
stage_program() {
    cargo build "${cargo_flags[@]}" ${1:+--target "$1"} --bin zuma-cli
    "${tools}strip" -o "$tree/bin/$program" "$target_dir/$1/$folder/$program"
}

stage_descriptions() {
    local template
    for template in packaging/pkgconfig/*.in packaging/cmake/*.in; do
        local name=${template#packaging/}
        name=${name/#cmake/cmake/zuma}
        sed -e "s/@VERSION@/$version/" -e "s/@MAJOR@/$major/" \
            -e "s/@SYSTEM_LIBRARIES@/$system_libraries/" "$template" >"$tree/lib/${name%.in}"
    done
    install -m 644 packaging/cmake/zuma-targets.cmake "$tree/lib/cmake/zuma"
}

umask 022
mkdir -p "$(dirname "$tree")"
mkdir "$tree"
mkdir -p "$tree"/{bin,include,lib/pkgconfig,lib/cmake/zuma,share/zuma}
stage_libraries
stage_program "${2:-}"
stage_descriptions
install -m 644 include/zuma.h bindings/cpp/zuma.hpp "$tree/include"
install -m 644 bindings/csharp/Zuma.cs bindings/lua/zuma.lua "$tree/share/zuma"
