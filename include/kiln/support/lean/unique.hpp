// The sole owner of an object, as std::unique_ptr is. It is here for build time: that one is made of a std::tuple,
// and costs some 50 functions for each type.
#pragma once

#include <kiln/support/config.hpp>

#include <cstddef>
#include <type_traits>

namespace kiln::inline KILN_ABI::detail {

struct Delete {
  template <class Object> KILN_NO_CALL void operator()(Object* object) const { delete object; }
};

template <class Object, class Deleter = Delete> class Unique {
public:
  Unique() = default;
  KILN_NO_CALL Unique(std::nullptr_t) {}
  KILN_NO_CALL explicit Unique(Object* object, Deleter deleter = {}) : object_(object), deleter_(deleter) {}
  KILN_NO_CALL Unique(Unique&& other) noexcept : object_(other.release()), deleter_(other.deleter_) {}

  template <class Derived>
    requires std::is_base_of_v<Object, Derived> && std::has_virtual_destructor_v<Object>
  KILN_NO_CALL Unique(Unique<Derived>&& other) noexcept : object_(other.release()) {}

  Unique& operator=(Unique&& other) noexcept {
    Object* const taken = other.release();
    const Unique old(object_, deleter_);
    object_ = taken;
    deleter_ = other.deleter_;
    return *this;
  }

  ~Unique() {
    if (object_) deleter_(object_);
  }

  KILN_NO_CALL explicit operator bool() const { return object_ != nullptr; }
  KILN_NO_CALL Object* get() const { return object_; }
  KILN_NO_CALL Object* operator->() const { return object_; }
  KILN_NO_CALL std::add_lvalue_reference_t<Object> operator*() const { return *object_; }

  KILN_NO_CALL void reset(Object* object = nullptr) { *this = Unique(object, deleter_); }

  KILN_NO_CALL Object* release() {
    Object* const object = object_;
    object_ = nullptr;
    return object;
  }

private:
  Object* object_ = nullptr;
  [[no_unique_address]] Deleter deleter_{};
};

template <class Object, class... Arguments> KILN_NO_CALL inline Unique<Object> new_unique(Arguments&&... arguments) {
  return Unique<Object>(new Object(static_cast<Arguments&&>(arguments)...));
}

} // namespace kiln::inline KILN_ABI::detail
