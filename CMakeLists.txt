# kiln's targets: kiln::kiln is header-only, and kiln::compiled builds the implementation once for a whole project.
cmake_minimum_required(VERSION 3.21)

file(STRINGS include/kiln/support/config.hpp version_line REGEX "#define KILN_VERSION \"")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(kiln VERSION ${version} DESCRIPTION "Compiles CUDA C++ strings at run time, for GPUs and CPUs" LANGUAGES CXX)

option(KILN_BUILD_TESTS "Build kiln's tests and examples, which need doctest" ${PROJECT_IS_TOP_LEVEL})
option(KILN_INSTALL "Add kiln's install rules" ${PROJECT_IS_TOP_LEVEL})

find_package(Threads REQUIRED)

add_library(kiln INTERFACE)
add_library(kiln::kiln ALIAS kiln)
target_include_directories(kiln INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(kiln INTERFACE cxx_std_20)
target_link_libraries(kiln INTERFACE Threads::Threads ${CMAKE_DL_LIBS})

include(cmake/KilnCompiled.cmake)
include(cmake/KilnBundle.cmake)
_kiln_add_compiled(${PROJECT_SOURCE_DIR}/include)

add_custom_target(kiln_single_header
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/single_header/kiln/kiln.hpp
          -P ${PROJECT_SOURCE_DIR}/cmake/SingleHeader.cmake
  VERBATIM)

if(KILN_INSTALL)
  include(cmake/Install.cmake)
endif()

if(KILN_BUILD_TESTS)
  find_package(doctest QUIET)
  if(doctest_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "kiln: no tests, since doctest was not found; ./dev test installs it")
  endif()
endif()
