# The targets zuma::zuma (shared) and zuma::static, for an installed tree and a source build alike.
#
#   zuma_add_targets([GLOBAL] INCLUDES folder... SHARED file IMPORT file STATIC file)
#
# IMPORT is used only on Windows. With an empty STATIC there is no zuma::static.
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

  if(arg_STATIC)
    add_library(zuma::static STATIC IMPORTED ${scope})
    set_target_properties(zuma::static PROPERTIES
      IMPORTED_LOCATION "${arg_STATIC}"
      INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDES}"
      INTERFACE_COMPILE_DEFINITIONS ZUMA_STATIC
      INTERFACE_LINK_LIBRARIES "${system_libraries}")
  endif()
endfunction()
