#!/usr/bin/env bash
# Usage: dist.sh [TARGET...]
#
# Builds release archives in target/dist, by default for every released target, and the Unity
# package of all that are then there.
source "$(dirname "$0")/common.sh"

[ $# -gt 0 ] || set -- "${run_targets[@]}" "${unrun_targets[@]}"
for target in "$@"; do
    need_toolchain "$target"
    [[ $target != *-windows-* ]] || need zip "the zip package"
done

# Panic messages name source files. Leave this machine's folders out of them.
cargo fetch --locked
flags=()
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
done
flags+=("--remap-path-prefix=$root=zuma" "--remap-path-prefix=$(rustc --print sysroot)=rust")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

dist=$target_dir/dist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$dist"

for target in "$@"; do
    name=$(release_name "$target")
    PROFILE=release GLIBC=$glibc_floor packaging/stage.sh "$scratch/$name" "$target"
    manual=$scratch/$name/share/doc/zuma
    mkdir -p "$manual/examples-c"
    cp -R README.md docs "$manual"
    cp examples-c/*.[ch] "$manual/examples-c"
    if [[ $target = *-windows-* ]]; then
        archive=$name.zip
        (cd "$scratch" && zip -qrX "$archive" "$name")
    else
        archive=$name.tar.gz
        tar -C "$scratch" --owner=0 --group=0 --sort=name -czf "$scratch/$archive" "$name"
    fi
    mv "$scratch/$archive" "$dist"
    echo "$dist/$archive"
done
.ci/python packaging/unity/pack.py "$dist" "$version"
(cd "$dist" && sha256sum "zuma-$version"-* >SHA256SUMS)
