// Repeats a test for each target, and finds a device to run a target's code on.
#pragma once

#include "common/test.hpp"

#include <kiln/doctest.hpp>

// For a test of every device that also compiles for the CPU.
#define NEED_CLANG()                                                                                                   \
  if (const auto why_not = ::kiln::test::why_no_clang()) SKIP(*why_not)

namespace kiln::test {

inline std::optional<std::string> why_no_clang() {
  return message_of<Unavailable>([] { Program(Target<>("cpu:native"), "").compile<Relocatable>(); });
}

// Those of KILN_TEST_TARGETS, or else those of the devices in KILN_TEST_DEVICES.
inline std::vector<std::string> test_targets() {
  std::vector<std::string> names = listed_in("KILN_TEST_TARGETS");
  if (!names.empty()) return names;
  for (const std::string& selector : listed_in("KILN_TEST_DEVICES"))
    names.push_back(Device<>(selector == "cpu checked" ? "cpu" : selector).target().name());
  return names;
}

// Calls `body` in one SUBCASE for each target. One that no variable asks for is skipped if it has no compiler.
inline void for_each_target(const std::function<void(const Target<>&)>& body) {
  std::vector<std::string> names = test_targets();
  const bool asked_for = !names.empty();
  if (!asked_for) names = {"cpu:native", "cuda:sm_90"};
  const auto run = [&](const Target<>& target) {
    try {
      body(target);
    } catch (const Unavailable& error) {
      if (asked_for || target.name() == "cpu:native") throw;
      SKIP(error.what());
    }
  };
  for (const std::string& name : names) {
    SUBCASE(name.c_str()) { run(Target<>(name)); }
  }
}

// Nothing if this machine cannot run the target.
inline std::optional<Device<>> device_for(const Target<>& target) {
  for (const Device<>& device : devices())
    if (device.target() == target) return device;
  return std::nullopt;
}

} // namespace kiln::test
