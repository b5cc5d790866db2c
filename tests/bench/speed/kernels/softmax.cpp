#include <algorithm>
#include <cmath>

constexpr int rows = 8192;

// Logits from -4 to 4.
extern "C" void prepare(float* in, int n) {
  for (int i = 0; i < rows * n; ++i) in[i] *= 4;
}

extern "C" void run(const float* in, float* out, int n) {
#pragma omp parallel for
  for (int row = 0; row < rows; ++row) {
    const float* x = in + row * n;
    float* y = out + row * n;
    float largest = -1e30f, sum = 0;
    for (int i = 0; i < n; ++i) largest = std::max(largest, x[i]);
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < n; ++i) sum += y[i] = std::exp(x[i] - largest);
    for (int i = 0; i < n; ++i) y[i] /= sum;
  }
}
