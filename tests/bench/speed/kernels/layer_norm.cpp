#include <cmath>

extern "C" void run(const float* in, float* out, int n) {
  constexpr int rows = 16384;
  const float *gain = in + rows * n, *bias = gain + n;
#pragma omp parallel for
  for (int row = 0; row < rows; ++row) {
    const float* x = in + row * n;
    float sum = 0, square = 0;
    for (int i = 0; i < n; ++i) sum += x[i], square += x[i] * x[i];
    const float mean = sum / n, scale = 1 / std::sqrt(square / n - mean * mean + 1e-5f);
#pragma omp simd
    for (int i = 0; i < n; ++i) out[row * n + i] = (x[i] - mean) * scale * gain[i] + bias[i];
  }
}
