# Builds the library with Cargo, for FetchContent and add_subdirectory. It gives the same targets as
# the installed package, which packaging/cmake/zuma-targets.cmake lists.
cmake_minimum_required(VERSION 3.16)

file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(zuma VERSION ${version} LANGUAGES C)

set(ZUMA_RUST_TARGET "" CACHE STRING "The Rust target to build for; by default, the host at the project's width")
set(ZUMA_CARGO_PROFILE release CACHE STRING "The Cargo profile, whatever the CMake build type")
set(ZUMA_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

find_program(ZUMA_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" PATHS "$ENV{HOME}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT ZUMA_CARGO)
  message(FATAL_ERROR "Building zuma from source needs Rust, and cargo was not found. "
    "Install Rust, set ZUMA_CARGO, or use a release archive with find_package(zuma).")
endif()

include(packaging/cmake/toolchain.cmake)

# Cargo's names for the files, and in `loaded` the name that programs will look for.
set(static libzuma.a)
set(import "")
if(target MATCHES "windows-msvc")
  set(shared zuma.dll)
  set(import zuma.dll.lib)
  set(static zuma.lib)
elseif(target MATCHES "windows")
  set(shared zuma.dll)
  set(import libzuma.dll.a)
elseif(target MATCHES "apple")
  set(shared libzuma.dylib)
  list(APPEND rustc_flags "-Clink-arg=-Wl,-install_name,@rpath/${shared}")
else()
  set(shared libzuma.so)
endif()
set(loaded ${shared})
if(target MATCHES "android")
  list(APPEND rustc_flags "-Clink-arg=-Wl,-soname,${loaded},-z,max-page-size=16384")
elseif(shared STREQUAL "libzuma.so")
  set(loaded libzuma.so.${PROJECT_VERSION_MAJOR})
  list(APPEND rustc_flags "-Clink-arg=-Wl,-soname,${loaded}")
endif()

string(REGEX REPLACE "^dev$" debug folder "${ZUMA_CARGO_PROFILE}")
set(built "${ZUMA_CARGO_TARGET_DIR}/${target}/${folder}")
set(lib "${PROJECT_BINARY_DIR}/lib")
set(archives ${static} ${import})
list(TRANSFORM archives PREPEND "${lib}/")
file(MAKE_DIRECTORY "${lib}")

set(copy "${CMAKE_COMMAND}" -E copy_if_different)
set(archive_steps "")
if(import)
  list(APPEND archive_steps COMMAND ${copy} "${built}/${import}" "${lib}")
endif()
if(target MATCHES "linux|bsd|windows-gnu$")
  list(JOIN compiler "$<SEMICOLON>" compiler)
  list(APPEND archive_steps COMMAND "${CMAKE_COMMAND}" -DRUST_TARGET=${target}
    "-DARCHIVE=${built}/${static}" "-DSEALED=${lib}/${static}" "-DCOMPILER=${compiler}"
    "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DAR=${CMAKE_AR}"
    -P "${PROJECT_SOURCE_DIR}/packaging/cmake/seal.cmake")
else()
  # MSVC and Xcode have no objcopy, so the static library stays as Cargo made it.
  list(APPEND archive_steps COMMAND ${copy} "${built}/${static}" "${lib}")
endif()

# Cargo knows what is up to date, so it always runs. The library catches its panics, so they must
# unwind whatever the user's Cargo settings say.
add_custom_target(zuma_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env CARGO_PROFILE_RELEASE_PANIC=unwind CARGO_PROFILE_DEV_PANIC=unwind
    "${ZUMA_CARGO}" rustc --locked --lib --no-default-features --crate-type cdylib,staticlib
    --profile ${ZUMA_CARGO_PROFILE} --target ${target} --target-dir "${ZUMA_CARGO_TARGET_DIR}"
    -- ${rustc_flags}
  COMMAND ${copy} "${built}/${shared}" "${lib}/${loaded}"
  ${archive_steps}
  BYPRODUCTS "${lib}/${loaded}" ${archives}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

include(packaging/cmake/zuma-targets.cmake)
zuma_add_targets(GLOBAL
  INCLUDES "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/bindings/cpp"
  SHARED "${lib}/${loaded}" IMPORT "${lib}/${import}" STATIC "${lib}/${static}")
add_dependencies(zuma::zuma zuma_cargo)
add_dependencies(zuma::static zuma_cargo)
