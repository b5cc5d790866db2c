// One test case for each conformance file: it gives the recorded output in every CPU mode and on every GPU.
#include "common/registration.hpp"
#include "conformance/cpu_modes.hpp"
#include "conformance/run.hpp"

namespace conformance {
namespace {

using kiln::test::listed_in;

// A case that the target cannot express must be refused, with its line.
bool check_if_refused(const Case& c, const kiln::Target<>& target) {
  if (!needs_real_calls(c) || !target.name().starts_with("level_zero:")) return false;
  CHECK_THROWS_SAYING(compile(c, target), kiln::CompileError, c.name + ".cu:");
  return true;
}

void check_output_on(const Case& c, const kiln::Device<>& device, const kiln::Object<>& object) {
  CHECK(run(c, device, object).value_or("as recorded") == "as recorded");
}

void check_on_cpu(const Case& c, const kiln::Device<>& device, const CpuMode& mode) {
  if (!is_chosen(mode)) return;
  SUBCASE(mode.name) {
    const ScopedMode settings(mode);
    const auto object = compile(c, kiln::Target<>(std::string("cpu:") + mode.target), {.checked = mode.checked});
    if (mode.on_lanes()) CHECK_FALSE_MESSAGE(falls_back(object.log()), object.log());
    check_output_on(c, device, object);
  }
}

void check_on(const Case& c, const kiln::Device<>& device) {
  const kiln::DeviceInfo info = device.info();
  if (info.backend != "cpu") {
    SUBCASE((info.backend + ':' + std::to_string(info.ordinal)).c_str()) {
      if (!check_if_refused(c, device.target())) check_output_on(c, device, compile(c, device.target()));
    }
    return;
  }
  for (const CpuMode& mode : lanes_modes)
    if (can_run(mode) && !repeats_native(mode)) check_on_cpu(c, device, mode);
  check_on_cpu(c, device, fibers);
  check_on_cpu(c, device, checked);
}

void check_current_case() {
  const Case c = case_named(kiln::test::current_case_name());
  const std::vector<std::string> targets = listed_in("KILN_TEST_TARGETS"), selectors = listed_in("KILN_TEST_DEVICES");
  for (const std::string& target : targets) SUBCASE(target.c_str()) {
      if (!check_if_refused(c, kiln::Target<>(target)))
        CHECK_FALSE(compile(c, kiln::Target<>(target)).native().empty());
    }
  for (const std::string& selector : selectors) check_on(c, kiln::Device<>(selector));
  if (targets.empty() && selectors.empty())
    for (const kiln::Device<>& device : kiln::devices()) check_on(c, device);
}

[[maybe_unused]] const bool registered = kiln::test::register_cases(case_names, check_current_case);

TEST_CASE("the CPU is among the devices that the conformance cases run on") {
  const std::vector<kiln::Device<>> all = kiln::devices();
  REQUIRE_MESSAGE(!all.empty(), kiln::report());
  CHECK(all.back().info().backend == "cpu");
}

TEST_CASE("a conformance output that is off by one bit is refused") {
  const Case c = case_named("simt/shuffle_widths");
  Bytes output = read_expected(c);
  CHECK_FALSE(check_output(c, output));
  output.front() ^= std::byte{1};
  CHECK(check_output(c, output).value_or("").starts_with("out[0] is"));
}

} // namespace
} // namespace conformance
