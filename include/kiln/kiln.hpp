// All of kiln: compiles CUDA C++ while a program runs, and launches it on a GPU or on the CPU's vector units.
#pragma once

#include <kiln/cpu.hpp>
#include <kiln/cuda.hpp>
#include <kiln/hip.hpp>
#include <kiln/level_zero.hpp>

#include <string>
#include <vector>

namespace kiln::inline KILN_ABI {

template <> struct detail::BackendsOf<Auto> {
  static constexpr BackendFactory factories[] = {cuda_backend, hip_backend, level_zero_backend, cpu_backend};
};

// All that are usable, best first. Never throws.
inline std::vector<Device<>> devices() { return detail::usable_devices(detail::backends_of<Auto>()); }

// For each back end: what was found, where and in which version; or why not, and the cure.
inline std::string report() { return detail::report_on(detail::backends_of<Auto>()); }

} // namespace kiln::inline KILN_ABI
