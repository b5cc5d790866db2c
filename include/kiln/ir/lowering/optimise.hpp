// Inlines and simplifies the code of one thread, before either executor sees it.
#pragma once

#include <kiln/ir/llvm/context.hpp>
#include <kiln/ir/lowering/contract.hpp>
#include <kiln/ir/lowering/declarations.hpp>
#include <kiln/ir/lowering/fix_arguments.hpp>
#include <kiln/ir/lowering/flush_subnormals.hpp>
#include <kiln/ir/lowering/merge_back_edges.hpp>
#include <kiln/ir/lowering/private_queries.hpp>
#include <kiln/ir/vectorise/config.hpp>
#include <kiln/ir/vectorise/transform/find_strips.hpp>
#include <kiln/ir/vectorise/transform/unroll_walks.hpp>
#include <kiln/support/lean/search.hpp>

namespace kiln::inline KILN_ABI::detail::spmd {

// LLVM takes it that no call changes what a __restrict__ pointer points to, but other threads do during a barrier.
inline void drop_restrict_if_threads_synchronise(llvm::ModuleRef module) {
  using namespace llvm;
  const Values all = functions(module);
  if (!any_of(all, [](Value function) { return waits(primitive_named(name_of(function))); })) return;
  for (Value function : all)
    for (unsigned index = 0; is_defined(function) && index < api.CountParams(function); ++index)
      remove_attribute(function, "noalias", index + 1);
}

inline void assume_block_shape(llvm::ModuleRef module, const BlockShape& shape) {
  using namespace llvm;
  const Builder build(module);
  for (Value function : functions(module)) {
    const Primitive which = primitive_named(name_of(function));
    if (const unsigned at = dimension_of(which, Primitive::block_size_x); at < shape.size())
      for (Value call : users(function)) replace_instruction(call, build.i32(shape[at]));
    const unsigned at = dimension_of(which, Primitive::thread_index_x);
    const unsigned count = at < shape.size()                 ? shape[at]
                           : which == Primitive::thread_rank ? shape[0] * shape[1] * shape[2]
                                                             : 0;
    if (count == 1)
      for (Value call : users(function)) replace_instruction(call, build.i32(0));
    else if (count != 0) set_result_range(function, 0, count - 1);
  }
}

// LLVM's own pipelines are left aside. They widen counters to 64 bits, which halves the lanes; they copy and merge
// code across branches, which hides strides; and they take several times as long.
inline constexpr const char* simplifying_passes =
    "function(loop-mssa(loop-instsimplify,loop-simplifycfg,loop-rotate,licm),simplifycfg,"
    "loop(loop-deletion,loop-unroll-full),sroa<modify-cfg>,instcombine<no-verify-fixpoint>,simplifycfg,gvn<no-pre;no-"
    "load-pre>,sccp,"
    "correlated-propagation,memcpyopt,dse,loop-mssa(licm),adce,instcombine<no-verify-fixpoint>,simplifycfg),globaldce";

// Call it before inlining, while each function is of one unit. Checked code keeps its variables, to be seen as written.
inline void settle_flushing(llvm::ModuleRef module, const lanes::Config& config, bool checked) {
  const llvm::Values mixed = choose_flushing_kernels(module);
  if (mixed.empty()) return;
  if (!checked) llvm::run_passes(module, "function(sroa)", config.machine);
  if (config.unit.fuses()) contract(module);
  SubnormalFlusher flusher(module);
  for (llvm::Value function : mixed) flusher.flush_each_operation(function);
}

// The module is lowered: each function is marked alwaysinline or noinline.
inline void optimise(llvm::ModuleRef module, const lanes::Config& config) {
  drop_restrict_if_threads_synchronise(module);
  llvm::run_passes(module, "function(sroa),always-inline,globaldce,function(sroa,simplifycfg)", config.machine);
  answer_private_queries(module);
  // This comes before all that depends on the block's shape or on an argument's value, so that results never do.
  if (config.unit.fuses()) contract(module);
  remove_rounding_marks(module);
  flush_subnormals(module);
  if (!config.values.empty()) {
    fix_arguments(llvm::kernels(module).front(), config.values);
    llvm::run_passes(module, "function(sroa,instsimplify)", config.machine);
  }
  const lanes::StripFinder strips(module, config.block);
  if (config.block) assume_block_shape(module, *config.block);
  llvm::run_passes(module, "function(early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg)", config.machine);
  const llvm::Builder build(module);
  for (llvm::Value function : llvm::defined_functions(module)) merge_back_edges(function, build);
  llvm::run_passes(module, simplifying_passes, config.machine);
  strips.restore_indices();
  lanes::unroll_walks(module, config);
}

} // namespace kiln::inline KILN_ABI::detail::spmd
