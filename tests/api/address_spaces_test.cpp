// __isLocal and its kin tell where a pointer leads, however the kernel came by it.
#include "common/test.hpp"

#include <kiln/doctest.hpp>

namespace address_spaces_test {

enum : int { global = 1, shared = 2, local = 4 };

constexpr const char* source = R"(
  __device__ int variable;
  __device__ int space(const void* p) { return !!__isGlobal(p) + 2 * !!__isShared(p) + 4 * !!__isLocal(p); }
  __device__ __noinline__ int space_of_own(int n) {
    int own[4] = {n};
    return space(own + (n & 3));
  }
  __global__ void run(int* out, int one) {
    __shared__ int tile[64];
    int own[4] = {};
    const int* choices[] = {out, tile, own, &variable};
    int* mine = out + threadIdx.x * 6;
    mine[0] = space(out + one);
    mine[1] = space(&variable);
    mine[2] = space(tile + threadIdx.x);
    mine[3] = space(own + one);
    if (BARRIER) __syncthreads();
    mine[4] = space_of_own(one);
    mine[5] = space(choices[threadIdx.x * one % 4]);
  })";

TEST_CASE("address spaces: a thread's own variables are local, and not global") {
  const auto f = kiln::test::each_device();
  const std::string backend = f.device.info().backend;
  if (backend != "cpu" && backend != "cuda") return kiln::test::note_skip("the mocks have one kind of memory");
  std::vector<int> expected;
  for (std::size_t thread = 0; thread < 40; ++thread)
    expected.insert(expected.end(),
                    {global, global, shared, local, local, std::array{global, shared, local, global}[thread % 4]});
  for (const char* executor : {"lanes", "fibers"})
    for (const char* barrier : {"false", "true"}) {
      const kiln::test::ScopedEnvironment chosen("KILN_CPU_EXECUTOR", executor);
      kiln::Options options = f.options;
      options.defines = {{"BARRIER", barrier}};
      const auto out = f.device.allocate<int>(expected.size());
      kiln::Module(f.device, kiln::Program(f.device.target(), source, options).compile())
          .kernel<void(int*, int)>("run")({1, 40}, out, 1);
      CHECK_MESSAGE(out.download() == expected, std::string(executor));
    }
}

} // namespace address_spaces_test
