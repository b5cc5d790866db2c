#include <algorithm>

// Only the columns at the edges are clamped, so that the rest vectorises.
extern "C" void run(const float* in, float* out, int n) {
  constexpr int radius = 2, width = 2 * radius + 1;
  const float* weights = in + n * n;
#pragma omp parallel for
  for (int y = 0; y < n; ++y) {
    const float* rows[width];
    for (int i = 0; i < width; ++i) rows[i] = in + std::clamp(y + i - radius, 0, n - 1) * n;
    const auto filter = [&](auto column) {
      float sum = 0;
#pragma GCC unroll 25
      for (int i = 0; i < width * width; ++i) sum += rows[i / width][column(i % width - radius)] * weights[i];
      return sum;
    };
#pragma GCC ivdep
    for (int x = radius; x < n - radius; ++x) out[y * n + x] = filter([&](int dx) { return x + dx; });
    for (int x : {0, 1, n - 2, n - 1}) out[y * n + x] = filter([&](int dx) { return std::clamp(x + dx, 0, n - 1); });
  }
}
