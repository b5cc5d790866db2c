// Sources and flags at and beyond the limits, for each target.
#include "common/targets.hpp"

namespace limits_test {

using kiln::test::for_each_target;

TEST_CASE("limits: more than 512 KiB of private data is refused") {
  for_each_target([](const kiln::Target<>& target) {
    const kiln::Program program(target,
                                "__global__ void k(int* p) { int a[140000]; a[*p] = 1, a[p[1]] = 2; *p = a[p[2]]; }");
    CHECK_THROWS_SAYING(program.compile(), kiln::CompileError, "limit");
  });
}

TEST_CASE("limits: flags that change the target or the output are refused") {
  for_each_target([](const kiln::Target<>& target) {
    for (const char* flag : {"-o/dev/null", "--target=wasm32", "-march=znver1", "-E", "-S"})
      CHECK_THROWS_SAYING(kiln::Program(target, "", {.flags = {flag}}).compile(), kiln::CompileError, flag);
  });
}

TEST_CASE("limits: a compile ends at its timeout, and the next one works") {
  for_each_target([](const kiln::Target<>& target) {
    const std::string source = "#include <cuda/std/complex>\n__global__ void k() {}";
    const kiln::Program hurried(target, source, {.name = "slow.cu", .timeout = std::chrono::milliseconds(1)});
    CHECK_THROWS_SAYING(hurried.compile(), kiln::CompileError, "slow.cu", "Options::timeout");
    CHECK(kiln::Program(target, "__global__ void next() {}").compile().defined().size() == 1);
  });
}

TEST_CASE("limits: a very long expression compiles" * doctest::test_suite("slow")) {
  for_each_target([](const kiln::Target<>& target) {
    std::string sum = "p[0]";
    for (int term = 0; term < 20'000; ++term) sum += " + 1";
    const auto object = kiln::Program(target, "__global__ void k(unsigned* p) { *p = " + sum + "; }").compile();
    CHECK(object.defined().size() == 1);
    if (const auto device = kiln::test::device_for(target)) {
      const auto value = device->upload({1U});
      kiln::Module(*device, object).kernel<void(unsigned*)>("k")({1, 1}, value);
      CHECK(value.download()[0] == 20'001);
    }
  });
}

} // namespace limits_test
