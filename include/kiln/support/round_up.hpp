// Rounds a size or an offset up to a multiple of a unit.
#pragma once

#include <kiln/support/config.hpp>

#include <type_traits>

namespace kiln::inline KILN_ABI::detail {

template <class Number, class Unit> constexpr std::common_type_t<Number, Unit> round_up(Number value, Unit unit) {
  return (value + unit - 1) / unit * unit;
}

} // namespace kiln::inline KILN_ABI::detail
