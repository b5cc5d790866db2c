// Questions about a whole range. They read better than their namesakes in <algorithm>, and cost far less to build.
#pragma once

#include <kiln/support/config.hpp>

namespace kiln::inline KILN_ABI::detail {

template <class Range, class Test> bool any_of(const Range& items, const Test& holds) {
  for (const auto& item : items)
    if (holds(item)) return true;
  return false;
}

template <class Range, class Test> bool all_of(const Range& items, const Test& holds) {
  for (const auto& item : items)
    if (!holds(item)) return false;
  return true;
}

template <class Range, class Item> bool is_among(const Item& wanted, const Range& items) {
  for (const auto& item : items)
    if (item == wanted) return true;
  return false;
}

// Null if there is none.
template <class Range, class Test> auto first_where(Range& items, const Test& holds) -> decltype(&*items.begin()) {
  for (auto& item : items)
    if (holds(item)) return &item;
  return nullptr;
}

} // namespace kiln::inline KILN_ABI::detail
