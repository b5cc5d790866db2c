extern "C" void run(const unsigned* in, unsigned* out, int n) {
#pragma omp parallel for
  for (int start = 0; start < n; start += 256) {
    unsigned sum = 0;
    for (int i = start; i < start + 256; ++i) out[i] = sum += in[i];
  }
}
