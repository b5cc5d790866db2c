# The shared library of the wheel. It exports three C functions, and needs nothing but glibc.
cmake_minimum_required(VERSION 3.21)
project(kiln_example CXX)
find_package(kiln REQUIRED)

add_library(formulas MODULE formulas.cpp)
set_target_properties(formulas PROPERTIES CXX_VISIBILITY_PRESET hidden CXX_SCAN_FOR_MODULES OFF)
target_link_libraries(formulas PRIVATE kiln::kiln)
target_link_options(formulas PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
install(TARGETS formulas DESTINATION kiln_example)
