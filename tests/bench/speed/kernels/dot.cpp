// Reads the vectors in order, and adds each run of 256 to the sum of the block that owns it.
extern "C" void run(const float* in, float* out, int n) {
#pragma omp parallel for reduction(+ : out[ : 128])
  for (int chunk = 0; chunk < n / 256; ++chunk) {
    const float *x = in + chunk * 256, *y = x + n;
    float sum = 0;
    for (int i = 0; i < 256; ++i) sum += x[i] * y[i];
    out[chunk % 128] += sum;
  }
}
