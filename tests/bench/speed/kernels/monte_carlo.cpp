#include <algorithm>
#include <cmath>

static inline float next_uniform(unsigned& state) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return (int(state >> 9) + 0.5f) * (1.0f / 8388608.0f);
}

// Steps a strip of paths together, so that the inner loop vectorises.
extern "C" void run(const unsigned* seeds, float* out, int n) {
  constexpr int paths = 65536, strip = 128;
  const float drift = 0.01f / n, spread = 0.2f * std::sqrt(1.0f / n);
#pragma omp parallel for
  for (int first = 0; first < paths; first += strip) {
    unsigned state[strip];
    float price[strip], total[strip] = {};
    for (int i = 0; i < strip; ++i) state[i] = seeds[first + i] * 2654435761u | 1, price[i] = 100;
    for (int step = 0; step < n; ++step)
#pragma omp simd
      for (int i = 0; i < strip; ++i) {
        const float radius = std::sqrt(-2 * std::log(next_uniform(state[i])));
        price[i] *= std::exp(drift + spread * radius * std::cos(6.2831853f * next_uniform(state[i])));
        total[i] += price[i];
      }
    for (int i = 0; i < strip; ++i) out[first + i] = std::max(total[i] / n - 100, 0.0f);
  }
}
