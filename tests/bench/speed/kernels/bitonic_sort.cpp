#include <algorithm>

extern "C" void run(const unsigned* in, unsigned* out, int n) {
#pragma omp parallel for
  for (int start = 0; start < n; start += 512) {
    std::copy_n(in + start, 512, out + start);
    std::sort(out + start, out + start + 512);
  }
}
