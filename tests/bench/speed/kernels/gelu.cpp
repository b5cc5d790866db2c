#include <cmath>

// (1 + tanh(t)) / 2 is 1 / (1 + exp(-2 t)), and exp has a vector version in every C library that has any.
extern "C" void run(const float* in, float* out, int n) {
  const float* bias = in + 4 * n;
#pragma omp parallel for
  for (int start = 0; start < 4 * n; start += 1024)
#pragma omp simd
    for (int i = 0; i < 1024; ++i) {
      const float x = in[start + i] + bias[i];
      out[start + i] = x / (1 + std::exp(-2 * 0.79788456f * (x + 0.044715f * x * x * x)));
    }
}
