// Transposes a strip of points, so that the distances vectorise across them.
extern "C" void run(const float* points, unsigned* out, int n) {
  constexpr int features = 16, count = 32, strip = 64;
  const float* centres = points + n * features;
#pragma omp parallel for
  for (int first = 0; first < n; first += strip) {
    float columns[features][strip], least[strip];
    unsigned nearest[strip] = {};
    for (int i = 0; i < strip; ++i) {
      least[i] = 1e30f;
      for (int f = 0; f < features; ++f) columns[f][i] = points[(first + i) * features + f];
    }
    for (int c = 0; c < count; ++c)
#pragma omp simd
      for (int i = 0; i < strip; ++i) {
        float distance = 0;
#pragma GCC unroll 16
        for (int f = 0; f < features; ++f) {
          const float difference = columns[f][i] - centres[c * features + f];
          distance += difference * difference;
        }
        nearest[i] = distance < least[i] ? c : nearest[i];
        least[i] = distance < least[i] ? distance : least[i];
      }
    for (int i = 0; i < strip; ++i) out[first + i] = nearest[i];
  }
}
