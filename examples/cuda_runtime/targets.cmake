# The only program that links a library of NVIDIA's.
find_library(KILN_CUDART NAMES libcudart_static.a libcudart.so.13 libcudart.so.12
  PATHS ${KILN_CUDA_ROOT}/lib64 ${KILN_CUDA_ROOT}/lib NO_DEFAULT_PATH)
if(KILN_CUDART)
  kiln_test_program(example_cuda_runtime SOURCES main.cpp INCLUDES ${KILN_CUDA_ROOT}/include LIBRARIES ${KILN_CUDART} rt)
  kiln_test(example_cuda_runtime COMMAND example_cuda_runtime)
else()
  kiln_skip(example_cuda_runtime "the CUDA runtime is not installed")
endif()
