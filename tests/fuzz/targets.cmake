foreach(format elf fatbin ptx spirv)
  kiln_fuzzer(fuzz_${format} SOURCE ${format}.cpp CORPUS corpus/${format})
endforeach()
kiln_fuzzer(fuzz_container SOURCE container.cpp CORPUS ../core/saved)
