#!/usr/bin/env bash
# Usage: stage.sh DIR [TARGET]
#
# Builds everything and lays it out in the new folder DIR, an absolute path. No file there records
# DIR, so the tree can be moved. PROFILE names the Cargo profile. With GLIBC, a version, Zig links a
# Linux target for that glibc in place of this machine's.
source "$(dirname "$0")/common.sh"

tree=$1
target=${2:-$(host_target)}
profile=${PROFILE:-release}
folder=${profile/#dev/debug}
built=$target_dir/$target/$folder

need_toolchain "$target"
tools=$(tool_prefix "$target")
cargo=cargo cargo_target=$target cargo_flags=(--locked --profile "$profile")
if [[ $target = *-apple-darwin || ($target = *-linux-gnu* && -n ${GLIBC:-}) ]]; then
    use_python_tools
    cargo="cargo-zigbuild"
    [[ $target = *-apple-darwin ]] || cargo_target=$target.$GLIBC
elif [ -n "$tools" ]; then
    cargo_flags+=(--config "target.$target.linker='${tools}gcc'")
fi
# The library catches its panics. One that aborted would take the game with it.
export CARGO_PROFILE_RELEASE_PANIC=unwind CARGO_PROFILE_DEV_PANIC=unwind

# build_library CRATE_TYPES RUSTC_FLAG...
build_library() {
    # --target keeps this library, which has a soname, apart from the one that plain Cargo builds.
    # Without the rlib, link-time optimization applies.
    "$cargo" rustc "${cargo_flags[@]}" --target-dir "$target_dir" --target "$cargo_target" \
        --lib --no-default-features --crate-type "$1" -- "${@:2}"
}

stage_static_library() {
    packaging/seal.sh "$target" "$built/libzuma.a" "$tree/lib/libzuma.a"
}

# stage_program FILE
stage_program() {
    local place=$target_dir flags=()
    # For the host, it shares the work of a plain `cargo build`. Otherwise it has its own folder, since Cargo would
    # build the library anew for it, over the one above.
    if [ -n "$tools" ] || [ $cargo != cargo ]; then
        place=$target_dir/program/$target flags=(--target-dir "$target_dir/program" --target "$cargo_target")
    fi
    CARGO_TARGET_DIR=$target_dir "$cargo" build "${cargo_flags[@]}" "${flags[@]}" --bin zuma-cli
    "${tools}strip" -o "$tree/bin/$1" "$place/$folder/$1"
}

# stage_descriptions SYSTEM_LIBRARIES
stage_descriptions() {
    local template pointer_bits
    pointer_bits=$(rustc --print cfg --target "$target" | sed -n 's/^target_pointer_width="\(.*\)"/\1/p')
    for template in packaging/pkgconfig/*.in packaging/cmake/*.in; do
        local name=${template#packaging/}
        name=${name/#cmake/cmake/zuma}
        sed -e "s/@VERSION@/$version/" -e "s/@MAJOR@/$major/" -e "s/@POINTER_BYTES@/$((pointer_bits / 8))/" \
            -e "s/@SYSTEM_LIBRARIES@/$1/" "$template" >"$tree/lib/${name%.in}"
    done
    install -m 644 packaging/cmake/zuma-targets.cmake "$tree/lib/cmake/zuma"
    ln -s libzuma.a "$tree/lib/libzuma-static.a"
}

stage_linux() {
    mkdir -p "$tree"/{bin,lib/pkgconfig,lib/cmake/zuma}
    build_library cdylib,staticlib "-Clink-arg=-Wl,-soname,libzuma.so.$major"
    # The file itself bears the soname, so that whatever copies it beside a game copies all that the game needs.
    "${tools}strip" -o "$tree/lib/libzuma.so.$major" "$built/libzuma.so"
    ln -s "libzuma.so.$major" "$tree/lib/libzuma.so"
    stage_static_library
    stage_program zuma-cli
    stage_descriptions "-lpthread -ldl -lm"
}

stage_windows() {
    mkdir -p "$tree"/{bin,lib/pkgconfig,lib/cmake/zuma}
    build_library cdylib,staticlib
    "${tools}strip" -o "$tree/bin/zuma.dll" "$built/zuma.dll"
    install -m 644 "$built/libzuma.dll.a" packaging/zuma.def "$tree/lib"
    stage_static_library
    stage_program zuma-cli.exe
    stage_descriptions "-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp"
}

# Sealing a static library would take Apple's linker.
stage_macos() {
    MACOSX_DEPLOYMENT_TARGET=$macos_floor build_library cdylib -Clink-arg=-Wl,-install_name,@rpath/libzuma.dylib
    install "$built/libzuma.dylib" "$tree/lib"
}

# Linking a shared library would take the NDK.
stage_android() {
    build_library staticlib
    stage_static_library
}

case $target in
    *-linux-gnu*) system=linux ;;
    *-windows-gnu) system=windows ;;
    *-apple-darwin) system=macos ;;
    *-linux-android) system=android ;;
    *) fail "cannot package for $target; docs/install.md has the Cargo commands for other platforms" ;;
esac

umask 022
mkdir -p "$(dirname "$tree")"
mkdir "$tree"
mkdir -p "$tree"/{include,lib,share/zuma}
stage_$system
install -m 644 include/zuma.h bindings/cpp/zuma.hpp "$tree/include"
install -m 644 bindings/csharp/Zuma.cs bindings/lua/zuma.lua packaging/notices/THIRD-PARTY-NOTICES.txt "$tree/share/zuma"
