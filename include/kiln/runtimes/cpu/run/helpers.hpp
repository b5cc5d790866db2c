// The runtime's helpers, as abi/cpu.hpp lists them.
#pragma once

#include <kiln/runtimes/cpu/memory/allocator.hpp>
#include <kiln/runtimes/cpu/run/pool.hpp>
#include <kiln/runtimes/cpu/run/printf.hpp>
#include <kiln/runtimes/cpu/run/worker.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string_view>

#include <sched.h>

namespace kiln::inline KILN_ABI::detail::cpu::helpers {

using spmd::ThreadState;

// One write for each call, so that the lines of different blocks never mix.
inline int print(ThreadState* thread, const char* format, const void* arguments) {
  if (!format) return -1;
  Worker& worker = Worker::of(*thread);
  return worker.shield(*thread, [&] {
    const PrintfFormatter formatted(format, arguments);
    std::fwrite(formatted.text().data(), 1, formatted.text().size(), stdout);
    worker.grid().printed = true;
    return formatted.argument_count();
  });
}

inline constexpr const char* trap_text = "the kernel ran into a trap";

// Only the checker knows the call's line.
inline Finding fault_of_call(const ThreadState& thread, std::string_view what) {
  if (const checked::Checker* checker = Worker::of(thread).checker()) return checker->finding(thread, what);
  return {"", concat(what, "\n  in ", describe_thread(thread))};
}

// With no text, it is a trap whose line is known.
inline void fail_assertion(ThreadState* thread, const char* text, const char* file, unsigned line,
                           const char* function) {
  Worker::of(*thread).shield(*thread, [&] {
    std::string what = text ? concat("assertion `", text, "` failed") : trap_text;
    if (function) what += concat(" in ", function);
    Finding finding = fault_of_call(*thread, what);
    if (file) finding.place = concat(file, ':', line);
    throw Finding(finding);
  });
}

inline void fault(ThreadState* thread, spmd::Fault kind) {
  Worker::of(*thread).shield(*thread, [&] {
    const char* what =
        kind == spmd::Fault::trap ? trap_text : "stack overflow: the recursion is too deep, or never ends";
    throw Finding{"", concat(what, "\n  in ", describe_thread(*thread))};
  });
}

inline void* allocate(ThreadState* thread, std::size_t bytes) {
  Worker& worker = Worker::of(*thread);
  return worker.shield(*thread, [&] {
    void* memory = allocator().allocate_heap(bytes);
    if (memory && worker.checker()) worker.checker()->allocated(memory, bytes);
    return memory;
  });
}

inline void release(ThreadState* thread, void* memory) {
  if (!memory) return;
  Worker::of(*thread).shield(*thread, [&] {
    checked::unwritten_buffers().remove(memory);
    if (!allocator().free_heap(memory))
      throw fault_of_call(*thread, "invalid free: the pointer has been freed already, or is not from malloc");
  });
}

inline std::uint32_t is_private(ThreadState* thread, const void* address) {
  return Worker::of(*thread).is_private(*thread, address) ? 1 : 0;
}

// One tick is a nanosecond.
inline std::uint64_t read_clock(ThreadState* thread) {
  Worker::of(*thread).spins().note_progress(); // it may be waiting for a timeout
  return static_cast<std::uint64_t>(std::chrono::nanoseconds(Clock::now().time_since_epoch()).count());
}

// As on a GPU, for a millisecond at most. The system's shortest sleep is far longer than most of these. Fibers sleep
// side by side, and not at all in a loop that only polls, where other blocks have a better use for the time.
inline void sleep_for(ThreadState* thread, unsigned nanoseconds) {
  const Clock::time_point end = Clock::now() + std::chrono::nanoseconds(std::min(nanoseconds, 1'000'000U));
  Worker& worker = Worker::of(*thread);
  if (thread->fiber) {
    worker.spins().sample_next_yield();
    if (worker.spins().repeating()) return;
  }
  while (Clock::now() < end) {
    if (thread->fiber) worker.shield(*thread, [&] { worker.fibers().yield(Worker::fiber_of(*thread)); });
    else ::sched_yield();
  }
}

inline std::uint32_t barrier(ThreadState* thread, std::uint32_t predicate) {
  Worker& worker = Worker::of(*thread);
  return worker.shield(*thread, [&] { return worker.fibers().barrier(Worker::fiber_of(*thread), predicate != 0); });
}

inline std::uint32_t warp_operation(ThreadState* thread, Wait operation, LaneMask mask, std::uint32_t value,
                                    unsigned source_lane) {
  Worker& worker = Worker::of(*thread);
  return worker.shield(*thread, [&] {
    return worker.fibers().warp_operation(Worker::fiber_of(*thread), operation, mask, value, source_lane);
  });
}

inline std::uint32_t shuffle(ThreadState* thread, LaneMask mask, std::uint32_t value, std::uint32_t source_lane) {
  return warp_operation(thread, Wait::shuffle, mask, value, source_lane);
}

inline std::uint32_t ballot(ThreadState* thread, LaneMask mask, std::uint32_t predicate) {
  return warp_operation(thread, Wait::ballot, mask, predicate, 0);
}

inline void sync_warp(ThreadState* thread, LaneMask mask) { warp_operation(thread, Wait::sync_warp, mask, 0, 0); }

inline std::uint32_t active_mask(ThreadState* thread, std::uint32_t site) {
  Worker& worker = Worker::of(*thread);
  return worker.shield(*thread, [&] { return worker.fibers().active_mask(Worker::fiber_of(*thread), site); });
}

// A block outside any cluster is a cluster of its own.
inline void arrive(ThreadState* thread, spmd::BlockGroup group) {
  Worker& worker = Worker::of(*thread);
  worker.shield(*thread, [&] {
    BarrierSeat& seat = worker.seat(group);
    if (!seat.barrier && group == spmd::BlockGroup::grid)
      throw Finding{"", "grid.sync() in a launch that is not cooperative: set Launch::cooperative"};
    if (!seat.barrier || seat.arrival) return;
    if (worker.checker()) worker.checker()->release(address_of(seat.barrier));
    seat.arrival = seat.barrier->arrive();
  });
}

inline void await(ThreadState* thread, spmd::BlockGroup group) {
  Worker& worker = Worker::of(*thread);
  BarrierSeat& seat = worker.seat(group);
  if (!seat.arrival) return;
  worker.await(*thread, group);
  seat.arrival.reset();
  if (worker.checker()) worker.checker()->acquire(thread->rank, address_of(seat.barrier));
}

KILN_OPAQUE_FUNCTION inline void yield_below(ThreadState* thread, const void* polled) {
  const auto* frames = static_cast<const std::byte*>(__builtin_frame_address(0));
  Worker& worker = Worker::of(*thread);
  worker.shield(*thread, [&] { worker.yield(*thread, polled, frames); });
}

// Puts the kernel's registers on the stack, above the frame of yield_below().
inline void yield(ThreadState* thread, const void* polled) {
  __builtin_unwind_init();
  yield_below(thread, polled);
  asm volatile(""); // no tail call
}

} // namespace kiln::inline KILN_ABI::detail::cpu::helpers
