// Holds a callable, as std::function does, except that copies share it. It is here for build time.
#pragma once

#include <kiln/support/lean/shared.hpp>

#include <memory>
#include <type_traits>

namespace kiln::inline KILN_ABI::detail {

template <class Signature> class Callback;

template <class Result, class... Parameters> class Callback<Result(Parameters...)> {
public:
  Callback() = default;

  template <class Callable>
    requires(!std::is_same_v<Callable, Callback>)
  Callback(Callable callable)
      : callable_(static_cast<void*>(new Callable(static_cast<Callable&&>(callable))), &delete_as<Callable>),
        call_(&call_as<Callable>) {}

  // False if default-constructed or moved from.
  explicit operator bool() const { return callable_ != nullptr; }

  Result operator()(Parameters... arguments) const {
    return call_(callable_.get(), static_cast<Parameters&&>(arguments)...);
  }

private:
  template <class Callable> static Result call_as(void* callable, Parameters&&... arguments) {
    return static_cast<Result>((*static_cast<Callable*>(callable))(static_cast<Parameters&&>(arguments)...));
  }

  std::shared_ptr<void> callable_;
  Result (*call_)(void*, Parameters&&...) = nullptr;
};

} // namespace kiln::inline KILN_ABI::detail
