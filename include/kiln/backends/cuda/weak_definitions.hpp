// NVRTC takes the weak attribute and ignores it. An inline definition that is always emitted links the same way.
#pragma once

#include <kiln/backends/cuda/directives.hpp>

#include <string>
#include <string_view>

namespace kiln::inline KILN_ABI::detail::cuda {

// `rest` follows an attribute: whether that stands before the name of something that is defined there.
inline bool continues_as_definition(std::string_view rest) {
  const std::size_t end = rest.find_first_of("{;=");
  if (end == std::string_view::npos || leading_name(trim(rest.substr(0, end))).empty()) return false;
  return rest[end] != ';' || !(contains(rest.substr(0, end), "(") || mentions(rest.substr(0, end), "extern"));
}

// Returns whether there was any.
inline bool rewrite_weak_definitions(std::string& source) {
  bool found = false;
  for (const std::string_view attribute : {"__attribute__((weak))", "__attribute__((__weak__))", "[[gnu::weak]]"})
    for (std::size_t at = source.find(attribute); at != std::string::npos; at = source.find(attribute, at + 1))
      if (continues_as_definition(std::string_view(source).substr(at + attribute.size()))) {
        source.replace(at, attribute.size(), "inline __attribute__((used))");
        found = true;
      }
  return found;
}

} // namespace kiln::inline KILN_ABI::detail::cuda
