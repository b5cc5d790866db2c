# What a targets.cmake may call. Paths are relative to that file.

set(KILN_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  set(KILN_DOCTEST_OPTIONS -Wno-c2y-extensions) # for doctest's __COUNTER__
endif()
if(KILN_WERROR)
  list(APPEND KILN_WARNINGS -Werror)
endif()
set(KILN_SKIP_STATUS 77)

# kiln_test_program(name SOURCES a.cpp [HEADER_ONLY | NO_KILN] [SHARED] [DOCTEST]
#                   [INCLUDES folder...] [DEFINITIONS ...] [OPTIONS ...] [LIBRARIES ...])
# A program or a shared library, linked to kiln::compiled by default. DOCTEST adds main() and makes each case a test.
# A name that starts with bench_ is built only on demand.
function(kiln_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HEADER_ONLY;NO_KILN;SHARED;DOCTEST" ""
    "SOURCES;INCLUDES;DEFINITIONS;OPTIONS;LIBRARIES")
  list(TRANSFORM arg_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/ REGEX "^[^/$]")
  list(TRANSFORM arg_INCLUDES PREPEND ${CMAKE_CURRENT_LIST_DIR}/ REGEX "^[^/$]")
  if(arg_SHARED)
    add_library(${name} SHARED ${arg_SOURCES})
  else()
    add_executable(${name} ${arg_SOURCES})
  endif()
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_include_directories(${name} SYSTEM PRIVATE ${arg_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINITIONS})
  target_compile_options(${name} PRIVATE ${KILN_WARNINGS} ${arg_OPTIONS})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} Threads::Threads ${CMAKE_DL_LIBS})
  if(arg_HEADER_ONLY)
    target_link_libraries(${name} PRIVATE kiln::kiln)
  elseif(NOT arg_NO_KILN)
    target_link_libraries(${name} PRIVATE kiln::compiled)
  endif()
  if(arg_DOCTEST)
    _kiln_add_doctest_cases(${name})
  endif()
  if(name MATCHES "^bench_")
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# CTest asks the program for its cases each time that it starts.
function(_kiln_add_doctest_cases target)
  target_link_libraries(${target} PRIVATE kiln_test_main)
  kiln_test_environment(${target} ${KILN_TEST_ENVIRONMENT})
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}_cases.cmake)
  file(GENERATE OUTPUT ${script} CONTENT "
set(program [==[$<TARGET_FILE:${target}>]==])
set(folder [==[${KILN_FOLDER}]==])
set(environment [==[$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},KILN_ENVIRONMENT>>]==])
include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/AddCases.cmake]==])
")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

# kiln_test_environment(target NAME=value...): for all doctest cases of a program.
function(kiln_test_environment target)
  set_property(TARGET ${target} APPEND PROPERTY KILN_ENVIRONMENT ${ARGN})
endfunction()

# kiln_test(name COMMAND ... [ENVIRONMENT NAME=value...] [LABELS ...] [TIMEOUT seconds]): status 0 passes, 77 skips.
function(kiln_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TIMEOUT" "COMMAND;ENVIRONMENT;LABELS")
  if(NOT arg_TIMEOUT)
    set(arg_TIMEOUT 600)
  endif()
  list(PREPEND arg_ENVIRONMENT ${KILN_TEST_ENVIRONMENT})
  list(PREPEND arg_LABELS ${KILN_FOLDER})
  add_test(NAME "${name}" COMMAND ${arg_COMMAND})
  set_tests_properties("${name}" PROPERTIES
    ENVIRONMENT "${arg_ENVIRONMENT}" LABELS "${arg_LABELS}" TIMEOUT ${arg_TIMEOUT} SKIP_RETURN_CODE ${KILN_SKIP_STATUS})
endfunction()

# kiln_skip(name reason): stands for a test that cannot be built here.
function(kiln_skip name reason)
  string(REPLACE ";" "," reason "${reason}")
  kiln_test("${name}" COMMAND sh -c "echo \"$0\" && exit ${KILN_SKIP_STATUS}" "SKIPPED: ${name}: ${reason}")
endfunction()

# kiln_compile_fails(name SOURCE a.cpp MESSAGE regex [DEFINITIONS ...])
function(kiln_compile_fails name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE;MESSAGE" "DEFINITIONS")
  cmake_path(ABSOLUTE_PATH arg_SOURCE BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
  list(TRANSFORM arg_DEFINITIONS PREPEND -D)
  # The compiler's words are shown only if it fails, so a warning cannot pass for the error.
  kiln_test("${name}" COMMAND sh -c [[said=$("$@" 2>&1) || echo "$said"]] sh
    ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -DKILN_SEPARATE_COMPILATION ${arg_DEFINITIONS}
    -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/tests ${arg_SOURCE})
  set_tests_properties("${name}" PROPERTIES PASS_REGULAR_EXPRESSION "${arg_MESSAGE}")
endfunction()

# kiln_fuzzer(name SOURCE a.cpp [CORPUS folder]): a libFuzzer target. New inputs stay in the build folder.
function(kiln_fuzzer name)
  if(NOT KILN_FUZZ_SECONDS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE" "CORPUS")
  list(TRANSFORM arg_CORPUS PREPEND ${CMAKE_CURRENT_LIST_DIR}/ REGEX "^[^/$]")
  set(flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  kiln_test_program(${name} HEADER_ONLY SOURCES ${arg_SOURCE} OPTIONS -O1 ${flags} LIBRARIES ${flags})
  set(found ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${found})
  math(EXPR limit "${KILN_FUZZ_SECONDS} + 300")
  kiln_test(${name} COMMAND ${name} -max_total_time=${KILN_FUZZ_SECONDS} -seed=1 ${found} ${arg_CORPUS}
    LABELS fuzz TIMEOUT ${limit})
endfunction()

# kiln_rerun(name FOLDER api [CASES filter] [ENVIRONMENT NAME=value...]): another folder's cases, in other surroundings.
# It adds nothing to a build that leaves that folder out.
function(kiln_rerun name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;CASES" "ENVIRONMENT")
  string(MAKE_C_IDENTIFIER ${arg_FOLDER}_tests program)
  if(NOT arg_CASES)
    set(arg_CASES *)
  endif()
  if(TARGET ${program})
    kiln_test("${name}" COMMAND ${program} "--test-case=${arg_CASES}" ENVIRONMENT ${arg_ENVIRONMENT} LABELS slow)
    set_tests_properties("${name}" PROPERTIES FAIL_REGULAR_EXPRESSION "^0 passed, 0 failed, 0 skipped")
  endif()
endfunction()
