// A kernel's printf on the CPU.
#include "backends/cpu/on_cpu.hpp"

#include <clocale>
#include <cstdio>

namespace cpu_printf {

using kiln::test::run_in_fresh_process;

TEST_CASE("cpu printf: it has C's conversions, and prints those that CUDA lacks as they stand") {
  const std::string printed = run_in_fresh_process([] {
    on_cpu::kernel<const char*>(R"(__global__ void run(const char* null) {
      printf("[%d|%5.2f|%-4s|%c|%#llx|%hhu|%*d|%.*s|%zu|%e|%%|%s|%n]\n", -3, 2.5f, "ab", 'z', 1ull << 40, 257, 4, 7, 2, "xyz",
             sizeof(long), 1e-5, null);
    })")({1, 1}, nullptr);
  });
  CHECK(printed.find("[-3| 2.50|ab  |z|0x10000000000|1|   7|xy|8|1.000000e-05|%|(null)|%n]\n") != std::string::npos);
}

TEST_CASE("cpu printf: the lines of different blocks do not mix") {
  const std::string printed = run_in_fresh_process(
      [] { on_cpu::kernel<>(R"(__global__ void run() { printf("<%d %d>\n", blockIdx.x, threadIdx.x); })")({200, 2}); });
  int missing = 0;
  for (int block = 0; block < 200; ++block)
    for (const char* thread : {" 0>\n", " 1>\n"})
      missing += printed.find('<' + std::to_string(block) + thread) == std::string::npos ? 1 : 0;
  CHECK(missing == 0);
}

TEST_CASE("cpu printf: a locale with a decimal comma changes nothing") {
  const std::string folder = kiln::test::scratch_folder();
  if (!kiln::test::in_child_process() &&
      std::system(("localedef -i de_DE -f UTF-8 " + folder + "/de_DE.UTF-8").c_str()) != 0)
    SKIP("the sources of the locales are not installed");
  const std::string printed = run_in_fresh_process({{"LOCPATH", folder}}, [] {
    std::setlocale(LC_ALL, "de_DE.UTF-8");
    on_cpu::kernel<>(R"(__global__ void run() { printf("kernel %.1f\n", 1.5); })")({1, 1});
    std::printf("host %.1f\n", 1.5);
  });
  CHECK(printed.find("kernel 1.5\nhost 1,5\n") != std::string::npos);
}

} // namespace cpu_printf
