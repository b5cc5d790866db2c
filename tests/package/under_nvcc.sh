#!/usr/bin/env bash
# under_nvcc.sh NVCC: the first example builds without a warning, and runs, as a .cu file with a kernel of its own.
source "$(dirname "$0")/common.sh"

echo '__global__ void ahead_of_time(float* x) { *x = 1; }' | cat saxpy.cpp - >saxpy.cu
"$1" -std=c++20 -ccbin "$CXX" -Werror all-warnings -Xcompiler -Wall,-Wextra -I"$checkout/include" saxpy.cu -o saxpy \
  -L"$(dirname "$1")/../lib"
./saxpy
