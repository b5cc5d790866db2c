// The smallest whole program: g++ -std=c++20 -Iinclude examples/saxpy.cpp
#include <kiln/kiln.hpp>

int main() {           // NOLINT(bugprone-exception-escape)
  kiln::Device device; // the best one here
  auto saxpy = kiln::jit<void(int, float, const float*, float*)>(device, R"(
    __global__ void saxpy(int n, float a, const float* x, float* y) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) y[i] += a * x[i];
    })",
                                                                 "saxpy");

  auto x = device.upload(std::vector<float>(1000, 1.f));
  auto y = device.upload(std::vector<float>(1000, 2.f));
  saxpy(kiln::cover(1000), 1000, 3.f, x, y);
  return y.download()[999] == 5.f ? 0 : 1;
}
