"""Prints the median time that CuPy takes from a source to a callable kernel. nvidia.cpp runs it."""
import statistics
import time

import cupy

SOURCE = """extern "C" __global__ void k(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i] + %d;
}
"""

cupy.zeros(1)  # starts the driver
times = []
for variant in range(21):
    start = time.perf_counter()
    cupy.RawKernel(SOURCE % variant, "k").compile()
    times.append(time.perf_counter() - start)
print(f"{statistics.median(times):.9f}")
