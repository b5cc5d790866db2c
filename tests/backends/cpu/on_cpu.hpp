// Short ways for the CPU's own tests to get a kernel.
#pragma once

#include "common/test.hpp"

#include <kiln/cpu.hpp>

#include <string>

namespace on_cpu {

using Device = kiln::Device<kiln::Cpu>;

// The source defines the kernel `run`, and is called test.cu.
template <class... Parameters> auto kernel(const std::string& source, kiln::Options options = {}) {
  options.name = "test.cu";
  return kiln::jit<void(Parameters...)>(Device(), source, "run", std::move(options));
}

// Calls `body` in a subcase for each executor.
template <class Body> void with_each_executor(const Body& body) {
  for (const char* executor : {"lanes", "fibers"}) SUBCASE(executor) {
      const kiln::test::ScopedEnvironment chosen("KILN_CPU_EXECUTOR", executor);
      body();
    }
}

// Adds 1 to data[0] for each thread, after enough work for the pool to join in.
inline auto counting_kernel() {
  return kernel<unsigned*>(R"(
    __global__ void run(unsigned* data) {
      unsigned x = threadIdx.x + 1;
      for (int i = 0; i < 200; ++i) x = x * 3 ^ (x >> 30 << 1);
      atomicAdd(data, 1);
      if (x == 12345) data[1] = x;
    })");
}

inline bool counts_right(const kiln::Kernel<void(unsigned*), kiln::Cpu>& count, unsigned blocks = 500) {
  const auto data = Device().upload(std::vector<unsigned>(2));
  count({blocks, 64}, data);
  return data.download()[0] == blocks * 64;
}

} // namespace on_cpu
