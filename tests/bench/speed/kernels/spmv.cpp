#include <bit>

// Row starts, then room for 13 entries a row: their columns, within 2048 of the diagonal, and values. Then the vector.
extern "C" void prepare(unsigned* in, int n) {
  unsigned *columns = in + n + 1, start = 0;
  for (int row = 0; row < n; ++row) {
    const unsigned end = start + 1 + in[row] % 24;
    for (in[row] = start; start < end; ++start) columns[start] = (row + n - 2048 + columns[start] % 4096) % n;
  }
  in[n] = start;
  for (int i = 13 * n; i < 27 * n; ++i) columns[i] = std::bit_cast<unsigned>(columns[i] / 8388608.0f - 1);
}

extern "C" void run(const int* starts, float* y, int n) {
  const int* columns = starts + n + 1;
  const float *values = reinterpret_cast<const float*>(columns + 13 * n), *x = values + 13 * n;
#pragma omp parallel for
  for (int row = 0; row < n; ++row) {
    float sum = 0;
    for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
    y[row] = sum;
  }
}
