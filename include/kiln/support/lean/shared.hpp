// Makes a shared object. It is here for build time: all types have one kind of control block, and std::make_shared
// has a kind for each.
#pragma once

#include <kiln/support/config.hpp>

#include <memory>
#include <type_traits>

namespace kiln::inline KILN_ABI::detail {

template <class Object> void delete_as(void* object) { delete static_cast<Object*>(object); }

template <class Object, class... Arguments> std::shared_ptr<Object> new_shared(Arguments&&... arguments) {
  static_assert(!requires(Object& object) { object.weak_from_this(); }, "this type needs std::make_shared");
  using Mutable = std::remove_const_t<Object>;
  auto* object = new Mutable(static_cast<Arguments&&>(arguments)...);
  return {std::shared_ptr<void>(static_cast<void*>(object), &delete_as<Mutable>), object};
}

} // namespace kiln::inline KILN_ABI::detail
