# A user's project that compiles its kernels when it is built.
cmake_minimum_required(VERSION 3.21)
project(shipped CXX)
find_package(kiln REQUIRED)

add_executable(shipped main.cpp)
target_link_libraries(shipped PRIVATE kiln::compiled)
kiln_add_bundle(shipped NAME shipped_kernels SOURCES kernels/store.cu kernels/add.cu TARGETS ${TARGETS}
  DEFINES EXTRA=4 INSTANTIATE "store<int, 3>")
