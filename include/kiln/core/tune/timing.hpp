// Times work on a stream once it has reached its steady speed.
#pragma once

#include <kiln/core/compile/background.hpp>
#include <kiln/core/runtime.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

using Seconds = std::chrono::duration<double>;

class Stopwatch {
public:
  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// The CPU specialises a busy kernel in the background. Returns whether there was such a compile to wait for.
inline bool wait_for_variants() { return per_process<OptionalCompiles>().wait_until_idle(std::chrono::seconds(10)); }

// Runs work for at least this long, and until the CPU has started on its variants: that takes three launches, or long
// ones.
template <class Run> void warm_up(Seconds least, const Run& run) {
  constexpr Seconds long_work{0.2};
  const Stopwatch watch;
  for (int runs = 0; runs == 0 || watch.elapsed() < (runs < 3 ? long_work : least); ++runs) run();
}

// The device's time for what `queue` puts on the stream.
template <class Queue> Seconds time_once(RuntimeStream& stream, const Queue& queue) {
  const std::shared_ptr<RuntimeEvent> start = stream.record();
  queue();
  const std::shared_ptr<RuntimeEvent> end = stream.record();
  end->wait();
  return end->since(*start);
}

// Short work is timed in batches, so that the events do not count.
inline Seconds warmed_time(RuntimeStream& stream, const std::function<void()>& function) {
  constexpr Seconds warming{0.01}, batch_time{0.001}, timing{0.1};
  constexpr std::size_t least_batches = 5, most_batches = 51, most_calls = 1000, most_compiles = 3;
  const auto batch = [&](std::size_t calls) {
    return time_once(stream,
                     [&] {
                       for (std::size_t call = 0; call < calls; ++call) function();
                     }) /
           static_cast<double>(calls);
  };

  Seconds one = batch(1); // which may compile
  for (std::size_t compiles = 0; compiles == 0 || (wait_for_variants() && compiles < most_compiles); ++compiles)
    warm_up(warming, [&] { one = batch(1); });

  const auto calls =
      static_cast<std::size_t>(std::clamp(batch_time / std::max(one, Seconds(1e-9)), 1.0, double{most_calls}));
  std::vector<Seconds> times;
  for (const Stopwatch watch;
       times.size() < least_batches || (times.size() < most_batches && watch.elapsed() < timing);)
    times.push_back(batch(calls));
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

} // namespace kiln::inline KILN_ABI::detail
