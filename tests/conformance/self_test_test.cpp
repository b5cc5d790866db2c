// self_test() passes where kiln is right, and says what is wrong elsewhere.
#include "common/targets.hpp"
#include "common/test.hpp"

#include <kiln/kiln.hpp>

namespace self_test_test {

namespace recorded = kiln::detail::recorded;

TEST_CASE("self-test: every case passes on the CPU" * doctest::test_suite("slow")) {
  NEED_CLANG();
  const kiln::SelfTest result = kiln::self_test(kiln::Device<kiln::Cpu>(), nullptr, std::chrono::hours(1));
  CHECK_MESSAGE(result.passed == static_cast<int>(std::size(recorded::cases)), result.report);
  CHECK(static_cast<bool>(result));
}

TEST_CASE("self-test: it prints its report, and stops when the time is up") {
  const std::string printed = kiln::test::run_in_fresh_process([] {
    const kiln::SelfTest result = kiln::self_test(kiln::Device<>("cpu"), stdout, std::chrono::seconds(0));
    CHECK(result.not_run == static_cast<int>(std::size(recorded::cases)));
    CHECK_FALSE(static_cast<bool>(result));
  });
  if (!kiln::test::in_child_process()) CHECK(printed.find("\n0 passed, 0 failed, 0 skipped, ") != std::string::npos);
}

TEST_CASE("self-test: a wrong value, an error and a block that is too large are each reported") {
  NEED_CLANG();
  const auto with = [](const char* name, const char* source, unsigned threads) {
    return recorded::Case{name, source, {}, {1, 1, 1}, {threads, 1, 1}, 0, 1, 1, false, true, 0.1, false, "3f800000"};
  };
  const char* const half = "__global__ void run(const int*, float* out) { *out = 0.5f; }";
  const recorded::Case cases[] = {with("wrong", half, 1), with("broken", "oops", 1), with("large", half, 4096)};
  const kiln::SelfTest result = recorded::Runner(kiln::Device<>("cpu"), nullptr).run(cases, std::chrono::hours(1));
  for (const char* line : {"wrong: WRONG: value 0 is 0.5, not 1\n", "broken: FAILED: ", "large: skipped",
                           "0 passed, 2 failed, 1 skipped, 0 not run"})
    CHECK_MESSAGE(result.report.find(line) != std::string::npos, result.report);
}

} // namespace self_test_test
