// Each case runs on the CPU, on the CPU with checks, and on each GPU present.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <kiln/doctest.hpp>

#include <numeric>

namespace {

// Take out a __syncthreads(), and "cpu checked" points at the lines of the race.
constexpr const char* source = R"(
  __device__ float square(float x) { return x * x; }

  __global__ void sum_of_squares(const float* in, int n, float* out) {
    __shared__ float partial[64];
    KILN_CHECK(blockDim.x == 64);
    const int i = blockIdx.x * 64 + threadIdx.x;
    partial[threadIdx.x] = i < n ? square(in[i]) : 0;
    for (int step = 32; step > 0; step /= 2) {
      __syncthreads();
      if (threadIdx.x < step) partial[threadIdx.x] += partial[threadIdx.x + step];
    }
    if (threadIdx.x == 0) out[blockIdx.x] = partial[0];
  })";

} // namespace

TEST_CASE("a device function is called as a host function") {
  const auto square = kiln::test::function<float(float)>(kiln::test::each_device(), source, "square");
  CHECK(square(-3) == 9);
}

TEST_CASE("the last block may be partly empty") {
  const auto [device, options] = kiln::test::each_device();
  const auto sum = kiln::jit<void(const float*, int, float*)>(device, source, "sum_of_squares", options);
  std::vector<float> values(66);
  std::iota(values.begin(), values.end(), 0.F);
  const auto sums = device.allocate<float>(2);
  sum(kiln::cover(66, 64), device.upload(values), 66, sums);
  CHECK(kiln::test::all_close(sums, {85344.F, 8321.F}, {.ulps = 2}));
}

TEST_CASE("it compiles for processors that this machine is not") {
  kiln::test::check_compiles(source, {"cpu:x86-64-v2", "cpu:aarch64"});
}
