// The moment at which kiln stops waiting.
#pragma once

#include <kiln/support/config.hpp>

#include <algorithm>
#include <chrono>

namespace kiln::inline KILN_ABI::detail {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_after(std::chrono::milliseconds timeout) {
  constexpr std::chrono::milliseconds longest = std::chrono::hours(24 * 365);
  return std::chrono::steady_clock::now() + std::clamp(timeout, std::chrono::milliseconds(0), longest);
}

inline bool has_passed(Deadline deadline) { return std::chrono::steady_clock::now() >= deadline; }

} // namespace kiln::inline KILN_ABI::detail
