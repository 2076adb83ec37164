# Tells Rust about the project's C toolchain. It sets:
#
#   target       the Rust target
#   compiler     the C compiler, and the flags that choose its target
#   rustc_flags  the flags that make Rust link as the project does

set(target "${ZUMA_RUST_TARGET}")
if(NOT target)
  if(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile zuma, set ZUMA_RUST_TARGET, such as to "
      "aarch64-unknown-linux-gnu.")
  endif()
  execute_process(COMMAND "${ZUMA_CARGO}" -vV OUTPUT_VARIABLE about)
  if(NOT about MATCHES "host: ([^\r\n]+)")
    message(FATAL_ERROR "${ZUMA_CARGO} -vV did not name its host. Set ZUMA_RUST_TARGET.")
  endif()
  set(target "${CMAKE_MATCH_1}")
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    string(REGEX REPLACE "^x86_64-" i686- target "${target}")
  endif()
endif()

if((CMAKE_SIZEOF_VOID_P EQUAL 4 AND target MATCHES "^(x86_64|aarch64)-" AND NOT target MATCHES "32$")
    OR (CMAKE_SIZEOF_VOID_P EQUAL 8 AND target MATCHES "^(i.86|armv7)-"))
  message(FATAL_ERROR "This project has pointers of ${CMAKE_SIZEOF_VOID_P} bytes, and the Rust "
    "target ${target} does not. Set ZUMA_RUST_TARGET to one that does.")
endif()

# CMake keeps the words after the compiler's name, as in CC="gcc -m32", apart.
separate_arguments(driver_flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
  list(APPEND driver_flags "${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_C_COMPILER_EXTERNAL_TOOLCHAIN AND CMAKE_C_COMPILE_OPTIONS_EXTERNAL_TOOLCHAIN)
  list(APPEND driver_flags
    "${CMAKE_C_COMPILE_OPTIONS_EXTERNAL_TOOLCHAIN}${CMAKE_C_COMPILER_EXTERNAL_TOOLCHAIN}")
endif()
set(sysroot "${CMAKE_SYSROOT}")
if(CMAKE_SYSROOT_LINK)
  set(sysroot "${CMAKE_SYSROOT_LINK}")
endif()
if(sysroot)
  list(APPEND driver_flags "--sysroot=${sysroot}")
endif()

set(compiler "${CMAKE_C_COMPILER}" ${driver_flags})
if(target MATCHES "^i.86-")
  list(APPEND compiler -m32)
endif()

set(rustc_flags "")
if(NOT MSVC AND (CMAKE_CROSSCOMPILING OR driver_flags))
  separate_arguments(linker_flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
  set(rustc_flags ${driver_flags} ${linker_flags})
  list(TRANSFORM rustc_flags PREPEND -Clink-arg=)
  list(PREPEND rustc_flags "-Clinker=${CMAKE_C_COMPILER}")
endif()
