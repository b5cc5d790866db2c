#include <algorithm>
#include <cmath>
#include <vector>

// Transposes a head's keys, so that a query's scores vectorise, and takes their softmax in two passes.
extern "C" void run(const float* in, float* out, int n) {
  constexpr int heads = 16, width = 32;
#pragma omp parallel for
  for (int head = 0; head < heads; ++head) {
    const float *queries = in + head * 3 * n * width, *keys = queries + n * width, *values = keys + n * width;
    std::vector<float> columns(n * width), row(n);
    float* scores = row.data();
    for (int j = 0; j < n; ++j)
      for (int d = 0; d < width; ++d) columns[(j / 16 * width + d) * 16 + j % 16] = keys[j * width + d] * 0.17677669f;
    for (int token = 0; token < n; ++token) {
      for (int group = 0; group < n / 16; ++group)
#pragma omp simd
        for (int j = 0; j < 16; ++j) {
          float score = 0;
#pragma GCC unroll 32
          for (int d = 0; d < width; ++d) score += queries[token * width + d] * columns[(group * width + d) * 16 + j];
          scores[group * 16 + j] = score;
        }
      float largest = -1e30f, total = 0, result[width] = {};
      for (int j = 0; j < n; ++j) largest = std::max(largest, scores[j]);
#pragma omp simd reduction(+ : total)
      for (int j = 0; j < n; ++j) total += scores[j] = std::exp(scores[j] - largest);
      for (int j = 0; j < n; ++j)
#pragma omp simd
        for (int d = 0; d < width; ++d) result[d] += scores[j] * values[j * width + d];
      for (int d = 0; d < width; ++d) out[(head * n + token) * width + d] = result[d] / total;
    }
  }
}
