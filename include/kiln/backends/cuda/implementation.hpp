// Defines the NVIDIA back end.
#pragma once

#include <kiln/backends/cuda/runtime.hpp>
#include <kiln/backends/cuda/toolchain.hpp>
#include <kiln/core/backend.hpp>

namespace kiln::inline KILN_ABI::detail {

KILN_API const Backend& cuda_backend() {
  struct Parts {
    cuda::CudaToolchain toolchain;
    cuda::CudaRuntime runtime;
    Backend backend{"cuda", toolchain, runtime};
  };
  return leaked<Parts>().backend;
}

} // namespace kiln::inline KILN_ABI::detail
