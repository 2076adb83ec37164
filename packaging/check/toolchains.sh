#!/usr/bin/env bash
# Usage: toolchains.sh TREE
#
# Checks, with no 32-bit Rust, how a tree for x86-64 and CMake's source build meet other toolchains. The tree must
# have been built with the dev profile.
source "$(dirname "$0")/consumers.sh"
use_target x86_64-unknown-linux-gnu "$1"
# CMake then links nothing as it probes the compiler, so no 32-bit C library is needed.
narrow=(-DCMAKE_C_FLAGS=-m32 -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)

refused "version: $version (64-bit)" \
    cmake -S "$consumer/request" -B "$work/request" "${narrow[@]}" "-DCMAKE_PREFIX_PATH=$tree"
refused "pointers of 4 bytes" cmake -S . -B "$work/mixed" "${narrow[@]}" "-DZUMA_RUST_TARGET=$target"

# A stand-in for Cargo, which stops the build with what it was asked.
cat >"$work/cargo" <<'END'
#!/bin/sh
[ "$1" != -vV ] || exec cargo -vV
echo "asked: $*"
exit 1
END
chmod +x "$work/cargo"

# asks_cargo WORDS SETTING...
asks_cargo() {
    build=$(mktemp -d -p "$work")
    quietly cmake -S . -B "$build" "-DZUMA_CARGO=$work/cargo" "${@:2}"
    refused "$1" cmake --build "$build"
}

ln -s / "$work/sysroot"
asks_cargo "--target i686-unknown-linux-gnu" "${narrow[@]}"
asks_cargo "-Clink-arg=--sysroot=$work/sysroot -Clink-arg=-Lmore" \
    "-DCMAKE_SYSROOT=$work/sysroot" -DCMAKE_SHARED_LINKER_FLAGS=-Lmore
asks_cargo "-Clink-arg=--sysroot=$work/sysroot" \
    "-DCMAKE_SYSROOT=$work/sysroot" -DCMAKE_SYSTEM_NAME=Linux "-DZUMA_RUST_TARGET=$target"

# The Android NDK and others seal with LLVM's linker. Rust has a copy.
cmake "-DRUST_TARGET=$target" "-DARCHIVE=$target_dir/$target/debug/libzuma.a" "-DSEALED=$work/by-lld.a" \
    "-DCOMPILER=gcc;-fuse-ld=lld;-B$(rustc --print target-libdir)/../bin/gcc-ld" -DOBJCOPY=objcopy -DAR=ar \
    -P packaging/cmake/seal.cmake
check_sealed "$work/by-lld.a"
link panic "$work/by-lld.a" -lpthread -ldl -lm
expect "internal error, then internal error" "$work/panic"

# On 32-bit Windows, a stdcall function is imported as _name@bytes.
use_python_tools
{ echo '#include <zuma.h>' && header_functions | sed 's/.*/void *use_&(void) { return (void *)\&&; }/'; } >"$work/all.c"
python-zig clang --target=i686-pc-windows-msvc -mrtd -Werror -ffreestanding -I"$tree/include" \
    -isystem "$(.ci/python -c 'import ziglang; print(ziglang.__path__[0])')/lib/include" -c "$work/all.c" -o "$work/all.o"
diff <(header_functions | sed 's/^/__imp__/') <(nm --undefined-only --format=just-symbols "$work/all.o" | sort) ||
    fail "a program that defaults to stdcall imports the wrong names"
