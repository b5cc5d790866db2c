# kiln as its users get it. Each of these compiles all of kiln, so ./dev package runs them, and ./dev test does not.
set(here ${CMAKE_CURRENT_LIST_DIR})
find_program(KILN_CLANG_16 clang++-16)
find_program(KILN_NEW_CLANG NAMES clang++-22 clang++-21 clang++-20 clang++-19)
find_program(KILN_GCC_14 x86_64-conda-linux-gnu-g++ PATHS ${KILN_DEPS}/manylinux/bin NO_DEFAULT_PATH)

# package_test(name compiler script arguments...). The compilers take turns, where they are installed.
function(package_test name compiler script)
  if(NOT compiler)
    set(compiler ${CMAKE_CXX_COMPILER})
  endif()
  kiln_test("package: ${name}" COMMAND bash ${here}/${script} ${ARGN} TIMEOUT 1200
    ENVIRONMENT CXX=${compiler} CMAKE_GENERATOR=${CMAKE_GENERATOR})
endfunction()

set(bundle_targets cpu:native)
if(KILN_CUDA_ROOT)
  list(APPEND bundle_targets cuda:sm_90)
endif()

package_test("a manylinux wheel" "" wheel.sh)
package_test("kiln::compiled and kiln_add_bundle" "${KILN_NEW_CLANG}" bundle.sh ${bundle_targets})
package_test("the compiler alone" "" consume.sh the_compiler_alone)
package_test("find_package" "${KILN_NEW_CLANG}" consume.sh find_package)
package_test("a CPack archive" "${KILN_NEW_CLANG}" consume.sh a_cpack_archive)
package_test("add_subdirectory" "${KILN_CLANG_16}" consume.sh add_subdirectory)
package_test("FetchContent" "${KILN_NEW_CLANG}" consume.sh fetch_content)
package_test("pkg-config" "${KILN_NEW_CLANG}" consume.sh pkg_config)
package_test("the single header" "${KILN_NEW_CLANG}" consume.sh the_single_header)
if(KILN_NVCC)
  package_test("under nvcc" "" under_nvcc.sh ${KILN_NVCC})
else()
  kiln_skip("package: under nvcc" "nvcc is not installed")
endif()

# C++23 beside the vendors' headers, with the oldest and the newest compilers. The tests above cover C++20.
function(beside_vendors name compiler)
  set(name "package: C++23 beside the vendors' headers, ${name}")
  set(folders ${KILN_CUDA_ROOT}/include ${KILN_LLVM_INCLUDE} ${KILN_DEPS}/rocm/include)
  foreach(needed IN LISTS compiler folders ITEMS /usr/include/level_zero)
    if(NOT EXISTS ${needed})
      kiln_skip("${name}" "${needed} is missing")
      return()
    endif()
  endforeach()
  list(TRANSFORM folders PREPEND -isystem)
  kiln_test("${name}" COMMAND ${compiler} -std=c++2b -fsyntax-only ${KILN_WARNINGS} -Werror ${folders} ${ARGN}
    -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/examples ${here}/beside_vendors.cpp)
endfunction()

beside_vendors("the default compiler and CUDA" ${CMAKE_CXX_COMPILER})
beside_vendors("g++ 14 and HIP" ${KILN_GCC_14} -DWITH_HIP -D__HIP_PLATFORM_AMD__)
beside_vendors("clang 16 and HIP" ${KILN_CLANG_16} -DWITH_HIP -D__HIP_PLATFORM_AMD__)
beside_vendors("a new clang and CUDA" ${KILN_NEW_CLANG})
