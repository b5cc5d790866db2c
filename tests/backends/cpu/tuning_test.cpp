// When a kernel is specialised on its block's shape, and that nothing but its speed shows it.
#include "backends/cpu/on_cpu.hpp"

namespace cpu_tuning {

using kiln::test::run_in_fresh_process;

constexpr const char* source = R"(
  __device__ unsigned launches;
  __global__ void run(float* out, int rounds) {
    const unsigned i = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    float x = i / (float)blockDim.x;
    for (int round = 0; round < rounds; ++round) x = x * 0.999f + blockDim.x * 0.3f;
    out[i] = x;
    if (i == 0) ++launches;
  })";

constexpr int busy_rounds = 20'000;

std::vector<float> launched(const kiln::Kernel<void(float*, int), kiln::Cpu>& run, kiln::Dim3 block, int rounds) {
  const auto out = on_cpu::Device().allocate<float>(std::size_t{100} * block.x * block.y);
  run({100, block}, out, rounds);
  return out.download();
}

std::size_t count_of(std::string_view text, std::string_view piece) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(piece, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

TEST_CASE("cpu tuning: a busy kernel is specialised once for each shape, with the same results and variables") {
  const std::string log =
      run_in_fresh_process({{"KILN_LOG", "1"}, {"KILN_CPU_SPECIALISE", ""}, {"KILN_CPU_EXECUTOR", ""}}, [] {
        const auto tiered = on_cpu::kernel<float*, int>(source);
        const kiln::test::ScopedEnvironment never("KILN_CPU_SPECIALISE", "never");
        const auto generic = on_cpu::kernel<float*, int>(source);
        for (const kiln::Dim3 block : {kiln::Dim3(96), kiln::Dim3(10, 7)}) {
          const std::vector<float> wanted = launched(generic, block, busy_rounds);
          for (int launch = 0; launch < 3; ++launch) CHECK((launched(tiered, block, busy_rounds) == wanted));
        }
        CHECK(tiered.module().global<unsigned>("launches").download()[0] == 6);
      });
  INFO(log);
  CHECK(count_of(log, "specialised run(float*, int) for blocks of 96x1x1") == 1);
  CHECK(count_of(log, "specialised run(float*, int) for blocks of 10x7x1") == 1);
}

TEST_CASE("cpu tuning: another process takes the specialised code from the cache") {
  const std::filesystem::path cache = kiln::test::scratch_folder(), first = kiln::test::scratch_folder(),
                              second = kiln::test::scratch_folder();
  for (const std::filesystem::path& dumps : {first, second})
    run_in_fresh_process({{"KILN_CACHE_DIR", cache},
                          {"KILN_CACHE_SIZE", ""},
                          {"KILN_TEST_DUMPS", dumps},
                          {"KILN_CPU_SPECIALISE", "always"},
                          {"KILN_CPU_EXECUTOR", ""}},
                         [] {
                           const auto run = on_cpu::kernel<float*, int>(source);
                           const kiln::test::ScopedEnvironment dump("KILN_DUMP_DIR", std::getenv("KILN_TEST_DUMPS"));
                           CHECK(launched(run, 4, 0)[6] == 1.5F);
                         });
  CHECK_FALSE(std::filesystem::is_empty(first));
  CHECK(std::filesystem::is_empty(second));
}

TEST_CASE("cpu tuning: a kernel runs with more shapes than are kept" * doctest::test_suite("slow")) {
  const kiln::test::ScopedEnvironment always("KILN_CPU_SPECIALISE", "always");
  const auto run = on_cpu::kernel<unsigned*>("__global__ void run(unsigned* out) { *out = blockDim.x; }");
  const auto out = on_cpu::Device().allocate<unsigned>(1);
  for (unsigned width = 1; width < 40; ++width) {
    run({1, width % 18 + 1}, out);
    CHECK(out.download()[0] == width % 18 + 1);
  }
}

TEST_CASE("cpu tuning: a bad KILN_CPU_SPECIALISE is refused by name") {
  const kiln::test::ScopedEnvironment bad("KILN_CPU_SPECIALISE", "often");
  CHECK_THROWS_SAYING(on_cpu::kernel<>("__global__ void run() {}"), kiln::Error, "KILN_CPU_SPECIALISE", "often",
                      "auto");
}

} // namespace cpu_tuning
