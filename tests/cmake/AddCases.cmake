# Read by CTest: makes a test of each doctest case of `program`, labelled with its `folder`, and "slow" if it is.
cmake_policy(VERSION 3.21)

function(list_cases result)
  execute_process(COMMAND env ${environment} ${program} --list-test-cases ${ARGN}
    OUTPUT_VARIABLE text RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    set(text "\nthe program is not built, or does not start")
  endif()
  string(REGEX REPLACE "\n(\\[doctest\\]|====)[^\n]*" "" text "\n${text}")
  # doctest takes ? for any character; CMake's lists would stumble on these.
  string(REGEX REPLACE "[][;\\\\]" "?" text "${text}")
  string(REGEX MATCHALL "[^\n]+" names "${text}")
  list(REMOVE_DUPLICATES names)
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

set(timeout 900)
if(DEFINED ENV{KILN_RANDOM_SEEDS})
  set(timeout 86400)
endif()

list_cases(cases)
list_cases(slow_cases --test-suite=slow)
foreach(case IN LISTS cases)
  string(REPLACE "," "?" filter "${case}")
  add_test("${folder}: ${case}" ${program} "--test-case=${filter}")
  set(labels ${folder})
  if(case IN_LIST slow_cases)
    list(APPEND labels slow)
  endif()
  # A filter that selects nothing must not pass.
  set_tests_properties("${folder}: ${case}" PROPERTIES ENVIRONMENT "${environment}" LABELS "${labels}"
    SKIP_RETURN_CODE 77 TIMEOUT ${timeout} FAIL_REGULAR_EXPRESSION "^0 passed, 0 failed, 0 skipped")
endforeach()
