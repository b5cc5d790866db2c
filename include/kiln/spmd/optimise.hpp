// Inlines and simplifies the code of one thread, before either executor sees it.
#pragma once

#include <kiln/llvm/context.hpp>
#include <kiln/llvm/globals.hpp>
#include <kiln/spmd/lanes/config.hpp>

namespace kiln::inline KILN_ABI::detail::spmd {

inline void remove_rounding_marks(llvm::ModuleRef module) {
  using namespace llvm;
  for (const char* name : {"__kiln_rounded_f32", "__kiln_rounded_f64"})
    if (Value mark = api.GetNamedFunction(module, name))
      for (Value call : users(mark)) replace_instruction(call, operand(call, 0));
}

// The module is lowered: each function is marked alwaysinline or noinline.
inline void optimise(llvm::ModuleRef module, const lanes::Config& config) {
  remove_rounding_marks(module);
  llvm::run_passes(module, "function(sroa),thinlto-pre-link<O2>,globaldce", config.machine);
}

} // namespace kiln::inline KILN_ABI::detail::spmd
