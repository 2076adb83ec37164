# What ../seal.sh does, which gives the reasons, for a machine that may have no shell. Debug information stays.
#
#   cmake -DRUST_TARGET=… -DARCHIVE=… -DSEALED=… -DCOMPILER=… -DNM=… -DOBJCOPY=… -DAR=… -P seal.cmake
#
# COMPILER is a list: the C compiler, and the flags that choose its target.
cmake_minimum_required(VERSION 3.16)

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output)
  if(NOT status EQUAL 0)
    list(JOIN ARGN " " command)
    message(FATAL_ERROR "Sealing ${ARCHIVE} failed (${status}) at: ${command}")
  endif()
  string(REGEX MATCHALL "[^\r\n]+" lines "${output}")
  set(lines "${lines}" PARENT_SCOPE)
endfunction()

function(seal_elf folder)
  file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../zuma.def" roots REGEX "^zuma_")
  list(TRANSFORM roots PREPEND "-Wl,-u,")
  run(${COMPILER} -r -nostdlib ${roots} "${ARCHIVE}" -o "${folder}/zuma.o")
  run("${OBJCOPY}" -R .llvmbc -R .llvmcmd -R .group --wildcard --keep-global-symbol=zuma_*
    "${folder}/zuma.o")
  run("${AR}" rcsD "${folder}/sealed.a" "${folder}/zuma.o")
endfunction()

function(seal_coff folder)
  set(lead "")
  if(RUST_TARGET MATCHES "^i686-")
    set(lead _)
  endif()
  set(copy "${folder}/sealed.a")
  configure_file("${ARCHIVE}" "${copy}" COPYONLY)
  run("${AR}" t "${copy}")
  list(FILTER lines INCLUDE REGEX "\\.dwo$")
  run("${AR}" dS "${copy}" ${lines})
  run("${OBJCOPY}" -R .llvmbc -R .llvmcmd
    "--set-section-flags=.rdata$.refptr.*=alloc,load,readonly,data" "${copy}")
  run("${NM}" --extern-only --defined-only --portability "${copy}")
  list(FILTER lines EXCLUDE REGEX "^${lead}zuma_|:$")
  list(TRANSFORM lines REPLACE "^([^ ]+) .*" "\\1 ${lead}zuma_private_\\1\n")
  list(REMOVE_DUPLICATES lines)
  file(WRITE "${folder}/names" ${lines})
  run("${OBJCOPY}" "--redefine-syms=${folder}/names" "${copy}")
  run("${AR}" sD "${copy}")
endfunction()

set(folder "${SEALED}.parts")
file(REMOVE_RECURSE "${folder}")
file(MAKE_DIRECTORY "${folder}")
if(RUST_TARGET MATCHES "windows")
  seal_coff("${folder}")
else()
  seal_elf("${folder}")
endif()
# An unchanged library keeps its date, so that the game is not linked again.
configure_file("${folder}/sealed.a" "${SEALED}" COPYONLY)
file(REMOVE_RECURSE "${folder}")
