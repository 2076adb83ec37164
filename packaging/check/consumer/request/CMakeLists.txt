# A project that only asks for the package, with the words in REQUEST.
cmake_minimum_required(VERSION 3.16)
project(request C)
find_package(zuma REQUIRED)
find_package(zuma REQUIRED ${REQUEST})
message(STATUS "static: ${zuma_static_FOUND}, other: ${zuma_other_FOUND}")
