# The targets zuma::zuma (shared) and zuma::static, for an installed tree and a source build alike.
# zuma::cpp and zuma::cpp_static are the same, and ask for the C++17 that zuma.hpp needs. The first
# two cannot, since an older C++ program may use zuma.h.
#
#   zuma_add_targets([GLOBAL] INCLUDES folder... SHARED file IMPORT file STATIC file)
#
# IMPORT is used only on Windows. With an empty STATIC there are no static targets.
function(zuma_add_targets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "GLOBAL" "SHARED;IMPORT;STATIC" "INCLUDES")
  set(scope "")
  if(arg_GLOBAL)
    set(scope GLOBAL)
  endif()

  add_library(zuma::zuma SHARED IMPORTED ${scope})
  set_target_properties(zuma::zuma PROPERTIES
    IMPORTED_LOCATION "${arg_SHARED}"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDES}")
  if(WIN32)
    set_target_properties(zuma::zuma PROPERTIES IMPORTED_IMPLIB "${arg_IMPORT}")
    set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
  else()
    get_filename_component(soname "${arg_SHARED}" NAME)
    if(APPLE)
      set(soname "@rpath/${soname}")
    endif()
    set_target_properties(zuma::zuma PROPERTIES IMPORTED_SONAME "${soname}")
    set(system_libraries ${CMAKE_DL_LIBS} m)
    if(NOT ANDROID)
      list(APPEND system_libraries pthread)
    endif()
  endif()

  zuma_add_cpp_target(zuma::cpp zuma::zuma ${scope})

  if(arg_STATIC)
    add_library(zuma::static STATIC IMPORTED ${scope})
    set_target_properties(zuma::static PROPERTIES
      IMPORTED_LOCATION "${arg_STATIC}"
      INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDES}"
      INTERFACE_COMPILE_DEFINITIONS ZUMA_STATIC
      INTERFACE_LINK_LIBRARIES "${system_libraries}")
    zuma_add_cpp_target(zuma::cpp_static zuma::static ${scope})
  endif()
endfunction()

function(zuma_add_cpp_target name library)
  add_library(${name} INTERFACE IMPORTED ${ARGN})
  set_target_properties(${name} PROPERTIES
    INTERFACE_LINK_LIBRARIES ${library}
    INTERFACE_COMPILE_FEATURES cxx_std_17)
endfunction()
