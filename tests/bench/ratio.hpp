// Times two ways of doing one thing in turns, and prints the ratio of their medians.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <vector>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench {

inline bool missed = false; // some ratio was above its limit

template <class Work> double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct ChildResult {
  double value, peak_mebibytes; // the peak is that of the child or of its compiler, whichever is larger
};

// A fork has a pool and a peak of memory of its own. Throws if `measure` throws or crashes there.
inline ChildResult in_child(const std::function<double()>& measure) {
  static auto* const value =
      static_cast<double*>(::mmap(nullptr, sizeof(double), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  std::fflush(nullptr);
  const pid_t child = ::fork();
  if (child == 0) try {
      *value = measure();
      std::exit(0);
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
      std::exit(1);
    }
  int status = 1;
  rusage usage{};
  if (child < 0 || ::wait4(child, &status, 0, &usage) < 0 || status != 0)
    throw std::runtime_error("a measurement failed in its process");
  return {*value, static_cast<double>(usage.ru_maxrss) / 1024};
}

inline double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

// A limit of 0 is none.
inline void report(const char* what, const char* peer, double limit, double ours, double theirs) {
  const bool misses = limit != 0 && ours > limit * theirs;
  missed = missed || misses;
  std::printf("%-34s %12.2f us   %-16s %12.2f us   %6.3fx", what, ours * 1e6, peer, theirs * 1e6, ours / theirs);
  if (limit != 0) std::printf("   %s %.2fx", misses ? "MISSES" : "within", limit);
  std::printf("\n");
  std::fflush(stdout);
}

// Each round times `calls` calls of each side, and then calls `settle`, untimed. One more round warms up.
template <class Ours, class Theirs>
void compare(
    const char* what, const char* peer, double limit, int rounds, int calls, const Ours& ours, const Theirs& theirs,
    const std::function<void()>& settle = [] {}) {
  std::vector<double> our_times, their_times;
  const auto time = [&](const auto& work, std::vector<double>& times, bool counts) {
    const double seconds = seconds_for([&] {
      for (int call = 0; call < calls; ++call) work();
    });
    if (counts) times.push_back(seconds / calls);
    settle();
  };
  for (int round = 0; round <= rounds; ++round) {
    time(ours, our_times, round > 0);
    time(theirs, their_times, round > 0);
  }
  report(what, peer, limit, median(our_times), median(their_times));
}

} // namespace bench
