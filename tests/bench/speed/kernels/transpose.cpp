// In tiles, so that each cache line is fetched once.
extern "C" void run(const float* in, float* out, int n) {
  constexpr int tile = 32;
#pragma omp parallel for
  for (int top = 0; top < n; top += tile)
    for (int left = 0; left < n; left += tile)
      for (int y = top; y < top + tile; ++y)
#pragma omp simd
        for (int x = left; x < left + tile; ++x) out[y * n + x] = in[x * n + y];
}
