# Misuses that the host's compiler must refuse, with a reason.
add_library(misuse OBJECT ${CMAKE_CURRENT_LIST_DIR}/misuse.cpp)
target_link_libraries(misuse PRIVATE kiln::compiled)

function(refused macro reason)
  kiln_compile_fails("does not compile: ${macro}" SOURCE misuse.cpp MESSAGE "${reason}" DEFINITIONS ${macro})
endfunction()
refused(LOAD_RELOCATABLE "link a Relocatable object before loading it")
refused(LINK_FULLY_LINKED "only Relocatable objects can be linked")
refused(LOAD_OTHER_BACK_END "back ends cannot be mixed")
refused(LINK_OTHER_BACK_END "back ends cannot be mixed")
refused(DOUBLE_FOR_FLOAT "from .*double.* to .*Arg<float")
refused(CONST_FOR_MUTABLE "from .*Buffer<const float.* to .*Arg<float ?\\*")
refused(REFERENCE_PARAMETER "trivially copyable, and no references")
