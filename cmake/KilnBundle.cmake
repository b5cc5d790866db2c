# kiln_add_bundle(<target> NAME <identifier> SOURCES <file>... TARGETS <kiln target>...
#                 [DEFINES <name[=value]>...] [INCLUDE_PATHS <folder>...] [INSTANTIATE <kernel>...]
#                 [FLAGS <flag>...] [DEPENDS <file>...] [FAST_MATH] [LTO] [DEBUG])
#
# Compiles and links the sources for each kiln target while <target> is built, and embeds the bundle in it. The
# header "<identifier>.hpp" then declares `kiln::Bundle <identifier>()`. <target> must link to kiln::kiln or
# kiln::compiled. A change to a source or to a header that it includes makes the bundle again; DEPENDS is for
# headers that are named through a macro. When cross-compiling, set KILN_BUNDLE_TOOL to a build of bundle_tool.cpp
# that runs on the build machine.
function(kiln_add_bundle target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FAST_MATH;LTO;DEBUG" "NAME"
    "SOURCES;TARGETS;DEFINES;INCLUDE_PATHS;INSTANTIATE;FLAGS;DEPENDS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES OR NOT arg_TARGETS OR NOT arg_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "usage: kiln_add_bundle(<target> NAME <C++ identifier> SOURCES <file>... TARGETS <target>...)")
  endif()

  if(NOT KILN_BUNDLE_TOOL)
    set(KILN_BUNDLE_TOOL kiln_bundle_tool)
    if(NOT TARGET kiln_bundle_tool)
      add_executable(kiln_bundle_tool EXCLUDE_FROM_ALL ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bundle_tool.cpp)
      target_link_libraries(kiln_bundle_tool PRIVATE kiln::compiled)
    endif()
  endif()

  set(arguments)
  foreach(key IN ITEMS SOURCES TARGETS DEFINES INCLUDE_PATHS INSTANTIATE FLAGS)
    foreach(value IN LISTS arg_${key})
      list(APPEND arguments ${key} "${value}")
    endforeach()
  endforeach()
  foreach(key IN ITEMS FAST_MATH LTO DEBUG)
    if(arg_${key})
      list(APPEND arguments OPTION ${key})
    endif()
  endforeach()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/kiln_bundles/${target})
  set(stem ${folder}/${arg_NAME})
  file(CONFIGURE OUTPUT ${stem}.hpp @ONLY CONTENT [[
// Made by kiln_add_bundle().
#pragma once

#include <kiln/kiln.hpp>

std::span<const std::byte> @arg_NAME@_bytes();
inline kiln::Bundle @arg_NAME@() { return kiln::Bundle::from_bytes(@arg_NAME@_bytes()); }
]])
  add_custom_command(OUTPUT ${stem}.cpp
    COMMAND ${KILN_BUNDLE_TOOL} ${stem}.cpp ${arguments}
    DEPENDS ${KILN_BUNDLE_TOOL} ${arg_SOURCES} ${arg_DEPENDS}
    DEPFILE ${stem}.d
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Compiling the kernels of ${arg_NAME}"
    VERBATIM)
  target_sources(${target} PRIVATE ${stem}.cpp)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
