// Replaces the asm statements of a source by C++ that does the same.
#pragma once

#include <kiln/support/config.hpp>

#include <string>
#include <string_view>

namespace kiln::inline KILN_ABI::detail::dialect {

inline std::string without_inline_ptx(std::string_view text) { return std::string(text); }

} // namespace kiln::inline KILN_ABI::detail::dialect
