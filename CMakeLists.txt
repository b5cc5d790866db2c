cmake_minimum_required(VERSION 3.20)
project(kiln VERSION 0.1.0 LANGUAGES CXX)

find_package(Threads REQUIRED)

add_library(kiln INTERFACE)
add_library(kiln::kiln ALIAS kiln)
target_include_directories(kiln INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(kiln INTERFACE cxx_std_20)
target_link_libraries(kiln INTERFACE Threads::Threads ${CMAKE_DL_LIBS})

# One source file for core and one for each back end, so that they build side by side.
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
     include/kiln/core/implementation.hpp include/kiln/backends/*/implementation.hpp)
set(sources)
foreach(part IN LISTS parts)
  string(MAKE_C_IDENTIFIER ${part} name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <${part}>\n")
  list(APPEND sources ${PROJECT_BINARY_DIR}/${name}.cpp)
endforeach()
add_library(kiln_compiled STATIC ${sources})
add_library(kiln::compiled ALIAS kiln_compiled)
target_compile_definitions(kiln_compiled PUBLIC KILN_SEPARATE_COMPILATION)
target_link_libraries(kiln_compiled PUBLIC kiln)

if(EXISTS ${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt)
  enable_testing()
  add_subdirectory(tests)
endif()
