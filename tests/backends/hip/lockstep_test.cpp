// CUDA's independent threads on waves that run in lockstep.
#include "backends/hip/on_the_mock.hpp"
#include "backends/mocks/lockstep_cases.hpp"

namespace lockstep_test {

using hip_test::on_the_mock;

TEST_CASE("hip: lanes may wait for each other, in waves of 64") {
  on_the_mock([] { lockstep_cases::check_on(kiln::Device<>("hip")); },
              {{"HIP_MOCK_LOCKSTEP", "1"}, {"HIP_MOCK_ARCH", "gfx90a"}});
}

TEST_CASE("hip: lanes may wait for each other, in waves of 32" * doctest::test_suite("slow")) {
  on_the_mock([] { lockstep_cases::check_on(kiln::Device<>("hip")); },
              {{"HIP_MOCK_LOCKSTEP", "1"}, {"HIP_MOCK_ARCH", "gfx1100"}});
}

kiln::Object<> compile(const std::string& source) {
  return kiln::Program(kiln::Target<>("hip:gfx942"), source, {.name = "user.cu"}).compile();
}

TEST_CASE("hip: convergent and lock-free code is not restructured") {
  on_the_mock(
      [] {
        std::string said;
        kiln::configure({.log = [&](std::string_view line) { said += line; }});
        compile(R"(
          __device__ int sum(int v, int step) { return step ? sum(v + __shfl_xor_sync(~0u, v, step), step / 2) * 3 : v; }
          __global__ void recursive(int* p) { p[threadIdx.x] = sum(p[threadIdx.x], 16); }
          __global__ void guarded(int* p, int n) {
            __shared__ int s[32];
            if (threadIdx.x >= n) return;
            assert(p[threadIdx.x] != 0);
            int v = 0;
            for (int i = threadIdx.x; i < n; i += blockDim.x) v += p[i];
            s[threadIdx.x / 32] = __reduce_add_sync(~0u, v);
            __syncthreads();
            if (threadIdx.x < 32) v = __shfl_down_sync(~0u, s[threadIdx.x], 1);
            for (int old = *p, seen; (seen = atomicCAS(p, old, old * v)) != old;) old = seen;
          }
          __global__ void locked(int* p) { while (atomicExch(p, 1)) {} })");
        kiln::configure({.log = [](std::string_view) {}});
        CHECK(said.find("locked(int*) may wait") != std::string::npos);
        CHECK(said.find("may wait") == said.rfind("may wait"));
      },
      {{"KILN_CACHE_DIR", kiln::test::scratch_folder()}});
}

TEST_CASE("hip: what cannot be restructured is refused with its line") {
  if (std::getenv("KILN_HIP_MOCK") == nullptr) SKIP("ROCm's packages are not installed");
  const auto check_refused = [](const std::string& body, std::string_view what) {
    CHECK_THROWS_SAYING(compile("__device__ int f(int* p, int n) { if (n == 0) return 1;\n" + body +
                                "\nreturn f(p, n - 1) * f(p, n / 2); }\n"
                                "__global__ void k(int* p) { p[9] = f(p, threadIdx.x); }"),
                        kiln::CompileError, "user.cu:2", "lockstep", what);
  };
  check_refused("while (atomicCAS(p, 0, 1)) {} ++p[1]; atomicExch(p, 0);", "a loop that waits");
  check_refused("p[1] += __shfl_xor_sync(~0u, n, 1);", "warp operation");
}

// Takes a lock, with the hardware's own ballot before it and after `gathering`.
std::string lock_between_ballots(const std::string& gathering) {
  return "__global__ void k(int* p) { int lanes = __popcll(__builtin_amdgcn_ballot_w64(true));\n"
         "while (atomicCAS(p, 0, 1)) {} ++*(volatile int*)(p + 1); __threadfence(); atomicExch(p, 0);" +
         gathering + "\nlanes += __popcll(__builtin_amdgcn_ballot_w64(true)); if (threadIdx.x == 0) p[2] = lanes; }";
}

TEST_CASE("hip: the hardware's own operations run where the lanes are together, and are refused elsewhere") {
  on_the_mock(
      [] {
        const kiln::Device<> device("hip");
        const auto memory = device.upload({0, 0, 0});
        kiln::jit<void(int*)>(device, lock_between_ballots("__syncthreads();"), "k")({1, 64}, memory);
        CHECK(memory.download() == std::vector{0, 64, 128});
        CHECK_THROWS_SAYING(compile(lock_between_ballots("")), kiln::CompileError, "user.cu:3", "__syncthreads()");
      },
      {{"HIP_MOCK_LOCKSTEP", "1"}, {"HIP_MOCK_ARCH", "gfx90a"}});
}

} // namespace lockstep_test
