// The ways in which the CPU can run one kernel, all of which must give the same result.
#pragma once

#include "common/test.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace conformance {

struct CpuMode {
  const char* name;
  const char* target;
  const char* executor;
  const char* specialise; // KILN_CPU_SPECIALISE
  bool checked = false;

  bool on_lanes() const { return std::string_view(executor) == "lanes" && !checked; }
};

inline constexpr std::array<CpuMode, 4> lanes_modes = {{
    {"Lanes generic", "native", "lanes", "never"},
    {"Lanes specialised", "native", "lanes", "always"},
    {"Lanes generic x86-64-v3", "x86-64-v3", "lanes", "never"},
    {"Lanes specialised x86-64-v3", "x86-64-v3", "lanes", "shape"},
}};
inline constexpr CpuMode narrowest_lanes{"Lanes specialised x86-64-v2", "x86-64-v2", "lanes", "always"};
inline constexpr CpuMode fibers{"Fibers", "native", "fibers", "never"};
inline constexpr CpuMode checked{"checked", "native", "lanes", "never", true};

// KILN_TEST_CPU_MODES may list the names of the only modes to test.
inline bool is_chosen(const CpuMode& mode) {
  const auto chosen = kiln::test::listed_in("KILN_TEST_CPU_MODES");
  return chosen.empty() || std::ranges::count(chosen, mode.name) != 0;
}

inline bool can_run(const CpuMode& mode) {
  if (std::string_view(mode.target) == "native") return true;
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

// Whether an earlier mode has made much the same code, since the processor has nothing wider.
inline bool repeats_native([[maybe_unused]] const CpuMode& mode) {
#ifdef __x86_64__
  return std::string_view(mode.target) == "x86-64-v3" && !__builtin_cpu_supports("avx512f");
#else
  return false;
#endif
}

// Whether an object's log says that Lanes left a kernel to Fibers.
inline bool falls_back(std::string_view log) { return log.find("Fibers") != std::string_view::npos; }

// Holds for all that is compiled and loaded until the end of the scope.
class ScopedMode {
public:
  explicit ScopedMode(const CpuMode& mode)
      : executor_("KILN_CPU_EXECUTOR", mode.executor), specialise_("KILN_CPU_SPECIALISE", mode.specialise) {}

private:
  kiln::test::ScopedEnvironment executor_, specialise_;
};

} // namespace conformance
