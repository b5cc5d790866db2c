// The back end for Intel GPUs.
#pragma once

#include <kiln/backends/level_zero/runtime.hpp>
#include <kiln/backends/level_zero/toolchain.hpp>
#include <kiln/core/backend.hpp>

namespace kiln::inline KILN_ABI::detail {

KILN_API const Backend& level_zero_backend() {
  struct Parts {
    level_zero::LevelZeroToolchain toolchain;
    level_zero::LevelZeroRuntime runtime;
    Backend backend{"level_zero", toolchain, runtime};
  };
  return leaked<Parts>().backend;
}

} // namespace kiln::inline KILN_ABI::detail
