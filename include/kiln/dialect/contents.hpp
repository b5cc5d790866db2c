// The list of all device source in the dialect.
#pragma once

#include <kiln/dialect/builtins/atomics.hpp>
#include <kiln/dialect/builtins/integers.hpp>
#include <kiln/dialect/builtins/language.hpp>
#include <kiln/dialect/builtins/memory.hpp>
#include <kiln/dialect/builtins/services.hpp>
#include <kiln/dialect/builtins/threads.hpp>
#include <kiln/dialect/builtins/vectors.hpp>
#include <kiln/dialect/builtins/warp.hpp>
#include <kiln/dialect/math/math.hpp>
#include <kiln/dialect/source.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace kiln::inline KILN_ABI::detail::dialect {

// A family may use those before it.
inline std::vector<std::string_view> prelude_sources() {
  std::vector<std::string_view> sources = {language_source, vectors_source, threads_source, services_source,
                                           integers_source, memory_source,  atomics_source, warp_source};
  sources.insert(sources.end(), math_sources.begin(), math_sources.end());
  return sources;
}

// For every target but NVIDIA's.
inline std::vector<Header> portable_headers() { return {}; }

inline std::vector<Header> nvrtc_headers() { return {}; }

} // namespace kiln::inline KILN_ABI::detail::dialect
