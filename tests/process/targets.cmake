kiln_test_program(plugin SHARED HEADER_ONLY SOURCES plugin.cpp)
add_dependencies(${KILN_FOLDER_TESTS} plugin)
target_compile_definitions(${KILN_FOLDER_TESTS} PRIVATE PLUGIN_PATH="$<TARGET_FILE:plugin>")
