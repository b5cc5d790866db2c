// Runs a function on a stack that is large enough for a compiler's deepest recursion.
#pragma once

#include <kiln/support/descriptor.hpp>
#include <kiln/support/error.hpp>
#include <kiln/support/lean/callback.hpp>

#include <cstddef>
#include <exception>
#include <optional>
#include <type_traits>

#include <pthread.h>

namespace kiln::inline KILN_ABI::detail {

inline void call_on_large_stack(const Callback<void()>& function) {
  struct Call {
    const Callback<void()>& function;
    std::exception_ptr failure;
  } call{function, nullptr};
  const auto enter = [](void* argument) -> void* {
    Call& self = *static_cast<Call*>(argument);
    try {
      self.function();
    } catch (...) {
      self.failure = std::current_exception();
    }
    return nullptr;
  };

  // Pages are committed only as they are touched. A limit on address space may call for less.
  constexpr std::size_t largest = std::size_t{1} << 30, smallest = std::size_t{8} << 20;
  pthread_t thread{};
  int error = -1;
  for (std::size_t bytes = largest; error != 0 && bytes >= smallest; bytes /= 2) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, bytes);
    error = pthread_create(&thread, &attributes, enter, &call);
    pthread_attr_destroy(&attributes);
  }
  if (error != 0) throw Error("cannot start a thread for the compiler: " + errno_text(error));
  pthread_join(thread, nullptr);
  if (call.failure) std::rethrow_exception(call.failure);
}

// Returns or throws what `function` does.
template <class Function> auto run_on_large_stack(Function&& function) {
  using Result = std::invoke_result_t<Function&>;
  if constexpr (std::is_void_v<Result>) {
    call_on_large_stack([&] { function(); });
  } else {
    std::optional<Result> result;
    call_on_large_stack([&] { result.emplace(function()); });
    return std::move(*result);
  }
}

} // namespace kiln::inline KILN_ABI::detail
