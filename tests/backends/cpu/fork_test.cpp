// The CPU works in a forked child, and while the process ends.
#include "backends/cpu/on_cpu.hpp"

#include <array>
#include <atomic>
#include <cstdio>
#include <thread>

#include <unistd.h>

namespace cpu_fork {

using kiln::test::run_in_fork;

TEST_CASE("cpu fork: the child runs its parent's kernels, compiles its own, and may fork again") {
  const auto count = on_cpu::counting_kernel();
  REQUIRE(on_cpu::counts_right(count));
  CHECK(run_in_fork([&] {
          if (!on_cpu::counts_right(count)) return 1;
          const auto out = on_cpu::Device().allocate<int>(1);
          on_cpu::kernel<int*>("__global__ void run(int* out) { *out = 17; }")({1, 1}, out);
          if (out.download()[0] != 17) return 2;
          return run_in_fork([&] { return on_cpu::counts_right(count) ? 0 : 3; });
        }) == 0);
  CHECK(on_cpu::counts_right(count));
}

TEST_CASE("cpu fork: the child is not held up by a launch that another thread was in") {
  const auto count = on_cpu::counting_kernel();
  const auto wait = on_cpu::kernel<int*>(R"(__global__ void run(int* flags) {
    atomicExch(flags, 1);
    while (atomicAdd(flags + 1, 0) == 0) __nanosleep(1000);
  })");
  std::array<int, 2> flags{};
  std::jthread busy([&] { wait({4, 1}, flags.data()); });
  while (std::atomic_ref(flags[0]) == 0) std::this_thread::yield();
  CHECK(run_in_fork([&] { return on_cpu::counts_right(count) ? 0 : 1; }) == 0);
  std::atomic_ref{flags[1]}.store(1);
}

// Made before anything of kiln's, and so destroyed after it.
struct LastUser {
  kiln::Kernel<void(unsigned*), kiln::Cpu> count, debuggable;
  bool armed = false;

  ~LastUser() {
    try {
      if (armed && on_cpu::counts_right(count)) std::puts("counted at exit");
    } catch (const std::exception& error) {
      std::puts(error.what());
    }
  }
} last_user; // NOLINT(bugprone-throwing-static-initialization)

TEST_CASE("cpu exit: a global's destructor may launch, and may be the last to hold a module") {
  // The session of a debuggable module is left alone this late, as the listener for debuggers has gone.
  const std::string printed = kiln::test::run_in_fresh_process({{"ASAN_OPTIONS", "detect_leaks=0"}}, [] {
    last_user.count = on_cpu::counting_kernel();
    last_user.debuggable = on_cpu::kernel<unsigned*>("__global__ void run(unsigned*) {}", {.debug = true});
    last_user.armed = true;
    std::filesystem::remove("/tmp/perf-" + std::to_string(getpid()) + ".map");
  });
  CHECK(printed.find("counted at exit") != std::string::npos);
}

} // namespace cpu_fork
