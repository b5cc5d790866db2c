// How the facades reach a back end: through one factory function.
#pragma once

#include <kiln/support/config.hpp>

#include <span>
#include <string_view>

namespace kiln::inline KILN_ABI::detail {

class Runtime;
class Toolchain;

// Making one loads nothing. It is never destroyed, so that global destructors may still use it.
struct Backend {
  std::string_view name; // the prefix of its targets and devices: "cuda"
  Toolchain& toolchain;
  Runtime& runtime;
};

using BackendFactory = const Backend& (*)();
using BackendList = std::span<const BackendFactory>;

// Each back end's public header specialises this for its tag, and kiln.hpp for Auto, with
// `static constexpr BackendFactory factories[]`, best first.
template <class Tag> struct BackendsOf;

} // namespace kiln::inline KILN_ABI::detail
