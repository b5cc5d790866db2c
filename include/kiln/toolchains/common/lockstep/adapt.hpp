// Gives kernels CUDA's independent threads on hardware that runs the lanes of a warp in lockstep.
//
// Input: an internalised module, to which the services are not yet linked. Output: each kernel that has a hazard is a
// state machine. If none has, the module is unchanged.
#pragma once

#include <kiln/core/type_names.hpp>
#include <kiln/ir/lowering/canonicalise_loops.hpp>
#include <kiln/ir/lowering/inlining.hpp>
#include <kiln/ir/lowering/split_at_barriers.hpp>
#include <kiln/support/log.hpp>
#include <kiln/toolchains/common/gpu_link.hpp>
#include <kiln/toolchains/common/lockstep/calls.hpp>
#include <kiln/toolchains/common/lockstep/schedule_lanes.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

namespace kiln::inline KILN_ABI::detail::gpu {
namespace lockstep {

inline bool has_threads_that_interact(ModuleRef module) {
  return std::ranges::any_of(defined_functions(module), [](Value function) {
    return std::ranges::any_of(instructions(function), [](Value instruction) {
      return waits_for_threads(instruction) || polls(instruction) || opcode(instruction) == Opcode::Fence;
    });
  });
}

inline void inline_into_kernels(ModuleRef module) {
  if (std::ranges::all_of(defined_functions(module), is_kernel)) return;
  for (Value function : defined_functions(module)) remove_attribute(function, "cold"); // it may take a lock
  flatten(module, spmd::choose_inlining);
}

inline void canonicalise(ModuleRef module) {
  for (Value kernel : kernels(module)) spmd::split_at_barriers(kernel, Builder(module));
  spmd::canonicalise_loops(module);
}

// The analyses prove more of code that instcombine has seen, which SPIR-V may then not express. So they get a copy.
// Throws CompileError.
inline std::vector<std::string> kernels_with_hazards(ModuleRef module, BarrierCounts counts) {
  const std::unique_ptr<std::remove_pointer_t<ModuleRef>, void (*)(ModuleRef)> owner(api.CloneModule(module),
                                                                                     api.DisposeModule);
  ModuleRef copy = owner.get();
  inline_into_kernels(copy);
  run_passes(copy, "function(instcombine<no-verify-fixpoint>,simplifycfg,loop-mssa(licm),early-cse<memssa>)");
  canonicalise(copy);
  const CallGraph graph(copy);
  const ValueSet polling = polling_functions(copy, graph);
  RemainingCalls calls(copy, graph, polling);
  calls.refuse_hazards();
  std::vector<std::string> names;
  for (Value kernel : kernels(copy)) {
    const Hazards hazards(kernel, polling, counts);
    if (!hazards.exist()) continue;
    for (Value operation : hazards.parted_native_operations)
      refuse(operation, "this is one of the hardware's own operations, which needs the lanes of a warp in lockstep, "
                        "but they may have parted to wait for each other: put __syncthreads() before it, or use "
                        "CUDA's warp functions");
    calls.refuse_synchronising_calls(kernel);
    names.emplace_back(name_of(kernel));
  }
  return names;
}

} // namespace lockstep

// Throws CompileError.
inline void adapt_to_lockstep(llvm::ModuleRef module, const Services& services, BarrierCounts counts) {
  using namespace lockstep;
  if (!has_threads_that_interact(module)) return;
  const std::vector<std::string> names = kernels_with_hazards(module, counts);
  if (names.empty()) return;
  inline_into_kernels(module);
  canonicalise(module);
  const ValueSet polling = polling_functions(module, CallGraph(module));
  for (const std::string& name : names) {
    log(concat("the lanes of ", demangle(name), " may wait for each other, so it runs as a state machine"));
    Value kernel = api.GetNamedFunction(module, name.c_str());
    if (const Hazards hazards(kernel, polling, counts); hazards.exist())
      LaneScheduling(kernel, hazards, services).run();
  }
  run_passes(module, "function(mem2reg)");
}

} // namespace kiln::inline KILN_ABI::detail::gpu
