// Stops waiting for ROCm's compiler, which runs in this process and cannot be cancelled.
#pragma once

#include <kiln/core/toolchain.hpp>
#include <kiln/support/fork.hpp>
#include <kiln/support/large_stack.hpp>
#include <kiln/support/text.hpp>

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace kiln::inline KILN_ABI::detail::hip {

// `work` runs on a large stack, and owns what it uses: after a timeout it goes on alone, and its result is dropped.
inline Product run_within(std::chrono::milliseconds timeout, std::string_view name, std::function<Product()> work) {
  struct Shared {
    std::mutex mutex;
    std::condition_variable finished;
    bool done = false;
    Product result;
    std::exception_ptr failure;
  };
  const auto shared = std::make_shared<Shared>();
  keep_binary_loaded();
  std::thread worker([shared, work = std::move(work)] {
    try {
      shared->result = run_on_large_stack(work);
    } catch (...) {
      shared->failure = std::current_exception();
    }
    const std::lock_guard lock(shared->mutex);
    shared->done = true;
    shared->finished.notify_one();
  });
  constexpr std::chrono::milliseconds longest = std::chrono::hours(24 * 365); // the clock would overflow
  std::unique_lock lock(shared->mutex);
  if (!shared->finished.wait_for(lock, std::min(timeout, longest), [&] { return shared->done; })) {
    worker.detach();
    throw CompileError(concat("compiling ", name, " timed out after ", timeout.count(), " ms (Options::timeout)"));
  }
  worker.join();
  if (shared->failure) std::rethrow_exception(shared->failure);
  return std::move(shared->result);
}

} // namespace kiln::inline KILN_ABI::detail::hip
