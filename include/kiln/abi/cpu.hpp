// What generated CPU code and the CPU runtime agree on. Saved objects depend on all of it: add, never change.
#pragma once

#include <kiln/support/config.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace kiln::inline KILN_ABI::detail::spmd {

inline constexpr unsigned warp_size = 32;
inline constexpr unsigned max_block_threads = 1024;

// How a launch groups its blocks. Generated code reads it as one word.
struct alignas(4) Grouping {
  std::array<std::uint8_t, 3> cluster_size{1, 1, 1};
  bool cooperative = false;
};

// The shared memories of a cluster's blocks lie this far apart, in the order of their ranks. The device library has
// the same number.
inline constexpr std::size_t cluster_stride = std::size_t{516} << 10;
inline constexpr unsigned max_cluster_blocks = 16;

// One worker's view of the block that it is running.
struct BlockState {
  std::array<std::uint32_t, 3> grid_size, block_size, block_index;
  std::uint32_t dynamic_shared_bytes;
  const std::byte* arguments; // laid out as a struct of the parameters, aligned to 64 bytes or more
  std::byte* shared;          // page-aligned: the static variables, then the dynamic part
  std::byte* frame;           // page-aligned: Lanes' private arrays, and values that live across barriers
  std::uintptr_t stack_limit; // of the worker's own stack, for calls out of Lanes
  void* worker;               // the runtime's own
  Grouping grouping;
};

// The hidden first argument of every function that is not inlined, and of the runtime's helpers.
struct ThreadState {
  BlockState* block;
  std::array<std::uint32_t, 3> thread_index;
  std::uint32_t rank;         // within the block, x fastest
  std::uintptr_t stack_limit; // a recursive function faults when its frame lies below this
  void* fiber;                // the runtime's own; null under Lanes
};

// Runs `count` blocks that follow each other along x, from block_index on. Advances block_index[0].
using LanesEntry = void (*)(BlockState* block, std::uint32_t count);
// Runs one thread to its end.
using FiberEntry = void (*)(ThreadState* thread);

// A warp call runs one routine for a whole warp, such as a matrix product. Each lane puts its words in its own column
// of the rows before the call, and gets its results from there afterwards. The routine does not use its ThreadState.
struct alignas(64) WarpRows {
  std::array<std::array<std::uint32_t, warp_size>, 32> words;
};
using WarpRoutine = void (*)(ThreadState* thread, WarpRows* rows, void* address, std::uint32_t number);

// Generated code may read and write this many unused bytes on either side of shared memory and the frame.
inline constexpr std::size_t scratch_margin = std::size_t{64} << 10;

enum class Executor : std::uint32_t { lanes = 0, fibers = 1, checked = 2 };

// The image exports one of these for each kernel, under descriptor_prefix + its mangled name.
struct KernelDescriptor {
  std::uint32_t version; // descriptor_version; later versions add members at the end
  Executor executor;
  void (*entry)();                     // a LanesEntry, or else a FiberEntry
  std::uint32_t max_threads;           // from __launch_bounds__, or max_block_threads
  std::uint32_t static_shared_bytes;   // what this kernel uses, as a GPU would count it
  std::uint32_t dynamic_shared_offset; // where the dynamic part starts
  std::uint32_t private_bytes;         // of one thread
  // The frame takes this many bytes for each thread, with the threads rounded up to frame_granule.
  std::uint32_t frame_bytes_per_thread;
  std::uint32_t waits; // 0 if no thread ever waits for another, so that Fibers needs no stacks
  // From version 2 on.
  std::array<std::uint32_t, 3> cluster_size; // from __cluster_dims__, or ones
  std::uint32_t flushes_subnormals;          // 1 if it must run with the processor's flush-to-zero mode
};

inline constexpr std::uint32_t descriptor_version = 2;
inline constexpr const char* descriptor_prefix = "__kiln_kernel.";
inline constexpr unsigned frame_granule = 128;

// The last argument of __kiln_host_fault.
enum class Fault : std::uint32_t { trap = 0, stack_overflow = 1 };

// The last argument of __kiln_host_arrive and __kiln_host_await.
enum class BlockGroup : std::uint32_t { grid = 0, cluster = 1 };

// The runtime's helpers, the only symbols that generated code may take from the process besides memcpy and
// the few others that LLVM's code generator calls. T stands for ThreadState*.
//
//   int   __kiln_host_printf(T, const char* format, const void* arguments)    as CUDA's vprintf
//   void  __kiln_host_assert(T, const char* text, const char* file, unsigned line, const char* function)
//                                                with no text, a trap at file:line
//   void  __kiln_host_fault(T, Fault)            like the assert, ends the block and does not return
//   void* __kiln_host_malloc(T, size_t)          void __kiln_host_free(T, void*)
//   u64   __kiln_host_clock(T)                   void __kiln_host_sleep(T, unsigned nanoseconds)
//   u32   __kiln_host_is_private(T, const void*) whether the address is in the thread's own memory
//   void  __kiln_host_arrive(T, BlockGroup)      the block arrives at its group's barrier, unless it has already
//   void  __kiln_host_await(T, BlockGroup)       the whole block waits for the barrier that it arrived at, if any
//   void  __kiln_host_yield(T, const void* address)
//                                                lets other threads and blocks run. Under Fibers it comes before each
//                                                volatile access, and each atomic inside a loop. The address is the
//                                                access's, or null: it tells waiting from deadlock
//
// Under Fibers only:
//   u32   __kiln_host_barrier(T, u32 predicate)  how many of the threads at the barrier had it set
//   u32   __kiln_host_shuffle(T, u32 mask, u32 value, u32 source_lane)
//   u32   __kiln_host_ballot(T, u32 mask, u32 predicate)
//   u32   __kiln_host_active_mask(T, u32 site)   site: numbers the call sites, in program order
//   void  __kiln_host_sync_warp(T, u32 mask)
//   void  __kiln_host_warp_put(T, u32 row, u32 word)      u32 __kiln_host_warp_get(T, u32 row)
//   void  __kiln_host_warp_call(T, WarpRoutine, void* address, u32 number)

} // namespace kiln::inline KILN_ABI::detail::spmd
