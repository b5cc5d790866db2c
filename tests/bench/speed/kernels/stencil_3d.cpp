#include <cstring>

// Each pair of words becomes a double that holds an integer.
extern "C" void prepare(unsigned* in, int n) {
  for (int i = 0; i < n * n * n; ++i) {
    const double value = in[2 * i];
    std::memcpy(in + 2 * i, &value, sizeof value);
  }
}

extern "C" void run(const double* u, double* next, int n) {
  const long plane = n * n;
#pragma omp parallel for
  for (int z = 1; z < n - 1; ++z)
    for (int y = 1; y < n - 1; ++y) {
      const long row = z * plane + y * n;
#pragma omp simd
      for (long i = row + 1; i < row + n - 1; ++i)
        next[i] = 0.25 * u[i] + 0.125 * (u[i - 1] + u[i + 1] + u[i - n] + u[i + n] + u[i - plane] + u[i + plane]);
    }
}
