// The back end for AMD GPUs.
#pragma once

#include <kiln/backends/hip/runtime.hpp>
#include <kiln/backends/hip/toolchain.hpp>
#include <kiln/core/backend.hpp>

namespace kiln::inline KILN_ABI::detail {

KILN_API const Backend& hip_backend() {
  struct Parts {
    hip::HipToolchain toolchain;
    hip::HipRuntime runtime;
    Backend backend{"hip", toolchain, runtime};
  };
  return leaked<Parts>().backend;
}

} // namespace kiln::inline KILN_ABI::detail
