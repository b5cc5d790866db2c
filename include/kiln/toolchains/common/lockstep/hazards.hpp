// Finds where a kernel would hang or go wrong if the lanes of a warp ran it in lockstep: loops that may wait for
// another lane, warp operations whose lanes may come from different places, and barriers that only some threads reach.
//
// Precondition: the loops are canonical, and each barrier opens its block.
#pragma once

#include <kiln/ir/analysis/convergence.hpp>
#include <kiln/ir/analysis/waiting_loops.hpp>
#include <kiln/ir/llvm/kernels.hpp>
#include <kiln/toolchains/common/lockstep/block_uniformity.hpp>

#include <algorithm>
#include <map>
#include <vector>

namespace kiln::inline KILN_ABI::detail::gpu {

// What the hardware's barrier waits for.
enum class BarrierCounts {
  running_waves, // one arrival of each wave that has not ended, whichever of its lanes are active
  all_threads,   // every thread of the block, at the same instruction
};

namespace lockstep {

inline bool calls_barrier(Value instruction) { return is_barrier(spmd::primitive_of(instruction)); }
inline bool waits_for_threads(Value instruction) {
  return calls_barrier(instruction) || synchronises_warp(instruction);
}

// One of the hardware's own operations on lanes, which takes whichever of them are active.
inline bool is_native_lane_operation(Value call) {
  if (contains(callee_name(call), "__spirv_")) return !contains(callee_name(call), "__spirv_ocl_");
  return !intrinsic_name(call).empty() && find_attribute(callee(call), "convergent") != nullptr;
}

// Code in the vendor's own language, such as hipcc's bitcode, expects lockstep and is left as it is.
inline bool is_written_for_lockstep(Value function) {
  const Values all = instructions(function);
  return text_attribute(function, signature_mark).empty() && std::ranges::any_of(all, is_native_lane_operation) &&
         std::ranges::none_of(all, waits_for_threads);
}

// The threads of a loop with a barrier in each iteration go round together.
inline List<WaitingLoop> loops_that_must_yield(const Cfg& cfg, const ValueSet& polling) {
  List<WaitingLoop> loops = waiting_loops(cfg, polling);
  loops.erase_if([](const WaitingLoop& loop) { return loop.has_barrier; });
  return loops;
}

struct Hazards {
  struct Loop {
    Value latch;   // the terminator
    unsigned side; // its edge back to the top
    Waiting waiting;
  };

  Hazards(Value kernel, const ValueSet& polling, BarrierCounts counts) {
    if (is_written_for_lockstep(kernel)) return;
    const Cfg cfg(kernel);
    const Convergence convergence(cfg, false);
    Ids parting; // never the entry block
    for (const Id branch : convergence.unproved_branches()) parting.append(cfg[branch].successors);
    const Values divergent = divergent_barriers(cfg, counts);
    for (Value barrier : divergent) parting.push_back(cfg.home(barrier));
    std::map<Id, Waiting> yielding; // by header
    for (const WaitingLoop& loop : loops_that_must_yield(cfg, polling)) {
      parting.push_back(loop.header);
      yielding[loop.header] = loop.waiting;
    }
    const std::vector<bool> follows = reached_from(cfg, parting, [](Id) { return false; });
    for (Id at = 0; at < cfg.size(); ++at)
      for (Value instruction : cfg[at].body)
        if (follows[at] && waits_for_threads(instruction)) operations.push_back(instruction);
    // A lane that resumes at an operation would enter its loops from the side, so those go round by the scheduler.
    for (Value operation : operations)
      for (Id loop = cfg[cfg.home(operation)].loop; loop != none && synchronises_warp(operation);
           loop = cfg[loop].outer)
        yielding[loop] = Waiting::usually;
    for (const auto& [header, waiting] : yielding)
      for (const Id from : cfg[header].predecessors)
        if (cfg.inside(from, header))
          loops.push_back({cfg[from].terminator, cfg[from].successors[0] == header ? 0U : 1U, waiting});
    if (!exist()) return;

    for (const auto& [header, waiting] : yielding) parting.push_back(header);
    for (Value operation : operations)
      if (synchronises_warp(operation)) parting.push_back(cfg.home(operation));
    const std::vector<bool> apart = reached_from(cfg, parting, [&](Id at) {
      return any_of(cfg[at].body, [&](Value call) { return calls_barrier(call) && !is_among(call, divergent); });
    });
    for (Id at = 0; at < cfg.size(); ++at)
      for (Value instruction : cfg[at].body)
        if (apart[at] && is_native_lane_operation(instruction)) parted_native_operations.push_back(instruction);
  }

  bool exist() const { return !loops.empty() || !operations.empty(); }

  std::vector<Loop> loops;
  Values operations; // the barriers and warp operations at or after any hazard, for by then the lanes may be apart
  Values parted_native_operations; // those that lanes may come to apart, with no barrier to gather them first

private:
  // The blocks of `pending`, and those after them up to each that `stops`.
  template <class Stops> static std::vector<bool> reached_from(const Cfg& cfg, Ids pending, const Stops& stops) {
    std::vector<bool> reached(cfg.size());
    while (!pending.empty()) {
      const Id at = pending.take_back();
      if (reached[at]) continue;
      reached[at] = true;
      for (const Id next : cfg[at].successors)
        if (!stops(next)) pending.push_back(next);
    }
    return reached;
  }

  // Where the barrier counts waves, threads may skip it if they end with nothing more for others to see.
  static Values divergent_barriers(const Cfg& cfg, BarrierCounts counts) {
    const auto matters = [&](Value instruction) {
      return counts == BarrierCounts::all_threads || calls_barrier(instruction) || is_atomic_update(instruction) ||
             opcode(instruction) == Opcode::Store || intrinsic_name(instruction).starts_with("llvm.mem");
    };
    return BlockUniformity(cfg, {}).reached_by_some(calls_barrier, matters);
  }
};

} // namespace lockstep
} // namespace kiln::inline KILN_ABI::detail::gpu
