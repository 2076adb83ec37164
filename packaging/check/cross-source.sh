#!/usr/bin/env bash
# Has CMake build the library for each cross target that can be run, and checks the results as those of an archive.
source "$(dirname "$0")/consumers.sh"
need cmake "the cmake package"

for platform in "${run_targets[@]}"; do
    [ "$platform" != "$(host_target)" ] || continue
    echo "== $platform"
    need_toolchain "$platform"
    use_target "$platform"
    if [ "$platform" = i686-unknown-linux-gnu ]; then
        # Not a cross build to CMake, so the target must be worked out.
        cmake_flags=(-DCMAKE_C_FLAGS=-m32)
        check_source_build -DC_ONLY=ON
    else
        check_source_build "-DZUMA_RUST_TARGET=$platform"
    fi
done
echo "CMake builds for every cross target."
