// Stops waiting for a compiler that runs in this process, and that cannot be killed.
#pragma once

#include <kiln/support/fork.hpp>
#include <kiln/support/large_stack.hpp>
#include <kiln/support/lean/callback.hpp>
#include <kiln/support/lean/shared.hpp>
#include <kiln/support/process.hpp>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace kiln::inline KILN_ABI::detail {

// `work` runs on a large stack, and owns what it uses: after the deadline it goes on alone, and nothing is returned.
// `meanwhile` is called about every millisecond.
template <class Result>
std::optional<Result> run_until(Deadline deadline, Callback<Result()> work, const Callback<void()>& meanwhile = {}) {
  struct Shared {
    std::mutex mutex;
    std::condition_variable finished;
    bool done = false;
    std::optional<Result> result;
    std::exception_ptr failure;
  };
  const auto shared = new_shared<Shared>();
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
  const std::chrono::milliseconds pause(meanwhile ? 1 : 3'600'000);
  std::unique_lock lock(shared->mutex);
  while (!shared->finished.wait_until(lock, std::min(deadline, deadline_after(pause)), [&] { return shared->done; })) {
    if (meanwhile) meanwhile();
    if (std::chrono::steady_clock::now() < deadline) continue;
    worker.detach();
    return std::nullopt;
  }
  lock.unlock();
  worker.join();
  if (shared->failure) std::rethrow_exception(shared->failure);
  return std::move(shared->result);
}

} // namespace kiln::inline KILN_ABI::detail
