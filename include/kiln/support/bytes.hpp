// Owned and borrowed runs of bytes, and their conversions to and from text.
#pragma once

#include <kiln/support/config.hpp>

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

inline ByteView view_bytes(std::string_view text) {
  return {reinterpret_cast<const std::byte*>(text.data()), text.size()};
}

inline std::string_view view_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes copy_bytes(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

} // namespace kiln::inline KILN_ABI::detail
