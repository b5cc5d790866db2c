# A project that tests its kernels with no GPU. It needs kiln and doctest installed:
#   cmake -S . -B build && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.21)
project(kernel_tests CXX)

find_package(kiln 0.1 REQUIRED)
find_package(doctest REQUIRED)

add_executable(kernel_tests kernel_tests.cpp)
target_link_libraries(kernel_tests PRIVATE kiln::kiln doctest::doctest)

enable_testing()
include(${doctest_DIR}/doctest.cmake)
doctest_discover_tests(kernel_tests)
