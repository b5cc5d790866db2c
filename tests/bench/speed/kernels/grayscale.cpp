extern "C" void run(const unsigned char* rgb, unsigned char* gray, int n) {
#pragma omp parallel for simd
  for (long i = 0; i < long(n) * n; ++i) gray[i] = (77 * rgb[3 * i] + 150 * rgb[3 * i + 1] + 29 * rgb[3 * i + 2]) >> 8;
}
