// The CPU back end's factory.
#pragma once

#include <kiln/backends/cpu/runtime.hpp>
#include <kiln/backends/cpu/toolchain.hpp>
#include <kiln/core/backend.hpp>

namespace kiln::inline KILN_ABI::detail {

KILN_API const Backend& cpu_backend() {
  struct Parts {
    cpu::CpuToolchain toolchain;
    cpu::CpuRuntime runtime;
    Backend backend{"cpu", toolchain, runtime};
  };
  return leaked<Parts>().backend;
}

} // namespace kiln::inline KILN_ABI::detail
