# A user's project, which gets kiln in one of three ways.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(KILN_URL)
  include(FetchContent)
  FetchContent_Declare(kiln GIT_REPOSITORY ${KILN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(kiln)
  set(KILN_FOLDER ${kiln_SOURCE_DIR})
elseif(KILN_FOLDER)
  add_subdirectory(${KILN_FOLDER} kiln)
else()
  find_package(kiln 0.1 REQUIRED)
endif()

add_executable(saxpy saxpy.cpp)
target_link_libraries(saxpy PRIVATE kiln::kiln)

if(KILN_FOLDER)
  get_directory_property(subdirectories DIRECTORY ${KILN_FOLDER} SUBDIRECTORIES)
  if(subdirectories OR doctest_DIR)
    message(FATAL_ERROR "As a dependency, kiln must add no tests and fetch nothing: ${subdirectories}")
  endif()
endif()
