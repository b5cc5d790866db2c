kiln_test_program(plugin SHARED HEADER_ONLY SOURCES plugin.cpp)
kiln_test_program(own_new SHARED NO_KILN SOURCES own_new.cpp)
add_dependencies(${KILN_FOLDER_TESTS} plugin own_new)
target_compile_definitions(${KILN_FOLDER_TESTS} PRIVATE PLUGIN_PATH="$<TARGET_FILE:plugin>"
  OWN_NEW_PATH="$<TARGET_FILE:own_new>")

kiln_test("a kernel's fault under Python" COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/faults_under_python.py
  $<TARGET_FILE:plugin>)
