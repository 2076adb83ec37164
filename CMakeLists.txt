# Builds the library with Cargo, for FetchContent and add_subdirectory. It gives the same targets as
# the installed package: zuma::zuma (shared) and zuma::static.
cmake_minimum_required(VERSION 3.16)

file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(zuma VERSION ${version} LANGUAGES C)

set(ZUMA_RUST_TARGET "" CACHE STRING "The Rust target to build for; by default, the host")
set(ZUMA_CARGO_PROFILE release CACHE STRING "The Cargo profile, whatever the CMake build type")
set(ZUMA_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

find_program(ZUMA_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" PATHS "$ENV{HOME}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT ZUMA_CARGO)
  message(FATAL_ERROR "Building zuma from source needs Rust, and cargo was not found. "
    "Install Rust, set ZUMA_CARGO, or use a release archive with find_package(zuma).")
endif()

set(target "${ZUMA_RUST_TARGET}")
set(rustc_flags "")
if(CMAKE_CROSSCOMPILING)
  if(NOT target)
    message(FATAL_ERROR "To cross-compile zuma, set ZUMA_RUST_TARGET, such as to "
      "aarch64-unknown-linux-gnu.")
  endif()
  if(NOT MSVC)
    list(APPEND rustc_flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET)
      list(APPEND rustc_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
  endif()
elseif(NOT target)
  execute_process(COMMAND "${ZUMA_CARGO}" -vV OUTPUT_VARIABLE about)
  if(NOT about MATCHES "host: ([^\r\n]+)")
    message(FATAL_ERROR "${ZUMA_CARGO} -vV did not name its host. Set ZUMA_RUST_TARGET.")
  endif()
  set(target "${CMAKE_MATCH_1}")
endif()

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
list(TRANSFORM archives PREPEND "${built}/" OUTPUT_VARIABLE built_archives)
list(TRANSFORM archives PREPEND "${lib}/")
file(MAKE_DIRECTORY "${lib}")

# Cargo knows what is up to date, so it always runs. The library catches its panics, so they must
# unwind whatever the user's Cargo settings say.
add_custom_target(zuma_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env CARGO_PROFILE_RELEASE_PANIC=unwind
    "${ZUMA_CARGO}" rustc --locked --lib --no-default-features --crate-type cdylib,staticlib
    --profile ${ZUMA_CARGO_PROFILE} --target ${target} --target-dir "${ZUMA_CARGO_TARGET_DIR}"
    -- ${rustc_flags}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${shared}" "${lib}/${loaded}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built_archives} "${lib}"
  BYPRODUCTS "${lib}/${loaded}" ${archives}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

include(packaging/cmake/zuma-targets.cmake)
zuma_add_targets(GLOBAL
  INCLUDES "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/bindings/cpp"
  SHARED "${lib}/${loaded}" IMPORT "${lib}/${import}" STATIC "${lib}/${static}")
add_dependencies(zuma::zuma zuma_cargo)
add_dependencies(zuma::static zuma_cargo)
