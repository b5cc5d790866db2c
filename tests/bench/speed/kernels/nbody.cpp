#include <cmath>
#include <vector>

// Makes the masses positive, with a sum near 1.
extern "C" void prepare(float* in, int n) {
  for (int i = 0; i < n; ++i) in[4 * i + 3] = (in[4 * i + 3] + 1) / n;
}

extern "C" void run(const float* in, float* out, int n) {
  std::vector<float> x(n), y(n), z(n), mass(n);
  for (int i = 0; i < n; ++i) x[i] = in[4 * i], y[i] = in[4 * i + 1], z[i] = in[4 * i + 2], mass[i] = in[4 * i + 3];
#pragma omp parallel for
  for (int i = 0; i < n; ++i) {
    float ax = 0, ay = 0, az = 0;
    for (int j = 0; j < n; ++j) {
      float dx = x[j] - x[i], dy = y[j] - y[i], dz = z[j] - z[i];
      float inverse = 1 / std::sqrt(dx * dx + dy * dy + dz * dz + 0.01f);
      float pull = mass[j] * inverse * inverse * inverse;
      ax += dx * pull, ay += dy * pull, az += dz * pull;
    }
    out[3 * i] = ax, out[3 * i + 1] = ay, out[3 * i + 2] = az;
  }
}
