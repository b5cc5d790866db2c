// Subnormal numbers with fast_math and -ftz, and the host's floating-point state. The values are also an H100's.
#include "common/targets.hpp"
#include "common/test.hpp"

#include <kiln/doctest.hpp>

#include <cfenv>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace subnormals_test {

using kiln::test::each_device;

// x is {2^-140, 2^-100, 2^-30, 2^100, 1, 3}, and d is {2^-1060, 2^-1000, 2^-30}.
constexpr const char* source = R"(
  __device__ void on_floats(float* out, const float* x) {
    out[0] = x[0] * x[3];
    out[1] = x[1] * x[2];
    out[2] = x[0] > 0;
    out[3] = x[0];
    out[4] = x[4] + x[2];
    out[5] = x[5] * 0.1;
  }
  __global__ void floats(float* out, const float* x, double*) { on_floats(out, x); }
  __global__ void mixed(float* out, const float* x, double* d) {
    on_floats(out, x);
    d[0] /= d[2];
    d[1] *= d[2];
    d[2] = x[0];
  })";

void check_kernels(const kiln::Device<>& device, const kiln::Options& options, bool flushes) {
  const kiln::Module module(device, kiln::Program(device.target(), source, options).compile());
  const auto x = device.upload({0x1p-140F, 0x1p-100F, 0x1p-30F, 0x1p100F, 1.F, 3.F});
  const auto d = device.upload({0x1p-1060, 0x1p-1000, 0x1p-30});
  const auto out = device.allocate<float>(6);
  for (const char* name : {"floats", "mixed"}) {
    INFO(name);
    module.kernel<void(float*, const float*, double*)>(name)({1, 1}, out, x, d);
    CHECK(out.download() == (flushes ? std::vector{0.F, 0.F, 0.F, 0x1p-140F, 1.F, 0.3F}
                                     : std::vector{0x1p-40F, 0x1p-130F, 1.F, 0x1p-140F, 1.F, 0.3F}));
  }
  CHECK(d.download() == std::vector{0x1p-1030, 0x1p-1030, flushes ? 0 : 0x1p-140});
}

TEST_CASE("subnormals: fast_math and -ftz flush those of floats, and never those of doubles") {
  const auto f = each_device();
  const std::string backend = f.device.info().backend;
  if (backend != "cpu" && backend != "cuda") return kiln::test::note_skip("the mocks have no mode for subnormals");
  const auto check = [&](bool fast_math, std::vector<std::string> flags, bool flushes) {
    kiln::Options options = f.options;
    options.fast_math = fast_math;
    options.flags = std::move(flags);
    check_kernels(f.device, options, flushes);
  };
  check(true, {}, true);
  check(false, {}, false);
  check(false, {"-ftz=true"}, true);
  check(true, {"--ftz=false"}, false);
}

TEST_CASE("subnormals: each of the linked objects flushes them or keeps them, as it was compiled to") {
  const auto f = each_device();
  const std::string backend = f.device.info().backend;
  if (backend != "cpu" && backend != "cuda") return kiln::test::note_skip("the mocks have no mode for subnormals");
  const auto program = [&](const char* text, bool flushes) {
    return kiln::Program(f.device.target(), text, {.flags = {flushes ? "-ftz=true" : "-ftz=false"}});
  };
  for (const bool caller_flushes : {false, true}) {
    const auto object = kiln::Linker(f.device.target())
                            .add(program("__device__ float times(float a, float b) { return a * b; }", !caller_flushes))
                            .add(program(R"(__device__ float times(float, float);
                              __global__ void run(float* x) { x[2] = x[0] * x[1]; x[3] = times(x[0], x[1]); })",
                                         caller_flushes))
                            .link();
    const auto x = f.device.upload({0x1p-100F, 0x1p-30F, 1.F, 1.F});
    kiln::Module(f.device, object).kernel<void(float*)>("run")({1, 1}, x);
    CHECK(x.subspan(2).download() == (caller_flushes ? std::vector{0.F, 0x1p-130F} : std::vector{0x1p-130F, 0.F}));
  }
}

TEST_CASE("subnormals: the host's rounding and flushing neither reach a CPU kernel nor are changed by it") {
  NEED_CLANG();
  const kiln::Device<> device("cpu");
  for (const bool fast_math : {false, true}) {
    const auto run = kiln::jit<void(float*, const float*, double*)>(device, source, "floats", {.fast_math = fast_math});
    const auto x = device.upload({0x1p-140F, 0x1p-100F, 0x1p-30F, 0x1p100F, 1.F, 3.F});
    const auto out = device.allocate<float>(6);
    std::fenv_t before;
    std::fegetenv(&before);
    std::fesetround(FE_UPWARD);
#ifdef __x86_64__
    const unsigned host_mode = fast_math ? _mm_getcsr() : _mm_getcsr() | 0x8040;
    _mm_setcsr(host_mode);
#endif
    run({1, 1}, out, x, nullptr);
#ifdef __x86_64__
    CHECK((_mm_getcsr() & ~0x3fU) == (host_mode & ~0x3fU));
#endif
    CHECK(std::fegetround() == FE_UPWARD);
    std::fesetenv(&before);
    CHECK(out.download()[1] == (fast_math ? 0 : 0x1p-130F));
    CHECK(out.download()[4] == 1);
  }
}

} // namespace subnormals_test
