extern "C" void run(const unsigned* in, unsigned* out, int n) {
#pragma omp parallel for reduction(+ : out[ : 256])
  for (int i = 0; i < n; ++i) ++out[in[i] >> 16];
}
