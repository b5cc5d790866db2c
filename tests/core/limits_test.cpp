// Sources at and beyond kiln's limits.
#include "core/caching.hpp"

namespace caching::limits_test {

TEST_CASE("limits: more than 64 MiB of source and headers is refused") {
  const std::string half((std::size_t{32} << 20) + 1, ' ');
  CHECK_THROWS_SAYING(result_of(half, {.headers = {{"a.h", half}}}), kiln::CompileError, "64 MiB");
}

TEST_CASE("limits: a log is cut at 1 MiB") {
  std::string source;
  for (int line = 0; line < 3000; ++line) source += "#warning " + std::string(400, 'w') + '\n';
  const auto object = kiln::Program(kiln::Target<>("cpu:native"), source + storing("1")).compile();
  CHECK(object.log().size() > 500'000);
  CHECK(object.log().size() <= 1 << 20);
}

TEST_CASE("limits: a compile that never ends stops at its timeout, and the next one works") {
  std::string bomb = "#define A0 1\n";
  for (int level = 1; level < 60; ++level)
    bomb += "#define A" + std::to_string(level) + " A" + std::to_string(level - 1) + "+A" + std::to_string(level - 1) +
            '\n';
  CHECK_THROWS_SAYING(result_of(bomb + "#if A59\n#endif", {.timeout = std::chrono::milliseconds(300)}),
                      kiln::CompileError, "Options::timeout");
  CHECK(gives_its_number(4000));
}

TEST_CASE("limits: the timeout also holds while code is generated" * doctest::test_suite("slow")) {
  run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [] {
    std::string sum = "1";
    for (int term = 1; term < 5'000; ++term) sum += "+p[p[" + std::to_string(term) + "]+threadIdx.x]";
    const kiln::Target<> cpu("cpu:native");
    kiln::Linker linker(cpu, {.timeout = std::chrono::milliseconds(100)});
    linker.add(kiln::Program(cpu, storing(sum)).compile<kiln::Relocatable>());
    CHECK_THROWS_SAYING(linker.link(), kiln::CompileError, "Options::timeout");
    CHECK(gives_its_number(4001));
  });
}

TEST_CASE("limits: a thread may have hundreds of KiB of private data") {
  CHECK(result_of("__global__ void run(int* p) { int a[70000]; for (int& x : a) x = ++*p; *p = a[*p % 7]; }") == 1);
}

} // namespace caching::limits_test
