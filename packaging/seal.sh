#!/usr/bin/env bash
# Usage: seal.sh TARGET ARCHIVE SEALED
#
# Copies Cargo's static library so that it defines only zuma_* for the linker. Cargo's also defines Rust's runtime,
# which clashes with another Rust library, and C's math functions, which replace the game's own.
# cmake/seal.cmake does the same for CMake's source build, which may have no shell.
source "$(dirname "$0")/common.sh"

target=$1 archive=$2 sealed=$3
tools=$(tool_prefix "$target")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unused=(--strip-debug -R .llvmbc -R .llvmcmd)

# Joins what the functions need into one object, in which all else can be local. A section group would still be
# merged by name with another library's. With --gc-sections, LLVM's linker would leave an object that cannot unwind.
seal_elf() {
    local roots
    mapfile -t roots < <(header_functions | sed 's/^/-Wl,-u,/')
    "${tools}gcc" -r -nostdlib "${roots[@]}" "$archive" -o "$scratch/zuma.o"
    "${tools}objcopy" "${unused[@]}" -R .group --wildcard --keep-global-symbol='zuma_*' "$scratch/zuma.o"
    "${tools}ar" rcsD "$scratch/sealed.a" "$scratch/zuma.o"
}

# MinGW's linker cannot join these objects, so what they share is renamed.
seal_coff() {
    local lead
    lead=$(symbol_lead "$target")
    cp "$archive" "$scratch/sealed.a"
    # rustc adds the standard library's debug files, which objcopy cannot read.
    "${tools}ar" t "$archive" | sed -n '/\.dwo$/p' | xargs -r "${tools}ar" dS "$scratch/sealed.a"
    # A pointer to imported data becomes plain data, or the linker would drop it for the C runtime's own.
    "${tools}objcopy" "${unused[@]}" --set-section-flags='.rdata$.refptr.*=alloc,load,readonly,data' "$scratch/sealed.a"
    defined_symbols "$tools" "$scratch/sealed.a" | sed "/^${lead}zuma_/d; s/.*/& ${lead}zuma_private_&/" >"$scratch/names"
    "${tools}objcopy" --redefine-syms="$scratch/names" "$scratch/sealed.a"
    "${tools}ranlib" -D "$scratch/sealed.a"
}

if [[ $target = *-windows-* ]]; then seal_coff; else seal_elf; fi
install -m 644 "$scratch/sealed.a" "$sealed"
