// Answers __isLocal for pointers that plainly come from outside the thread, since asking the runtime takes a call for
// each lane. libcu++ asks before every asynchronous copy.
//
// Input: inlined code whose variables have become values.
#pragma once

#include <kiln/ir/checked/origins.hpp>
#include <kiln/ir/llvm/kernels.hpp>
#include <kiln/ir/lowering/declarations.hpp>
#include <kiln/support/lean/search.hpp>

namespace kiln::inline KILN_ABI::detail::spmd {

// A variable of the module, or a pointer that the launch has passed.
inline bool is_outside_thread(llvm::Value root, llvm::Value function) {
  using namespace llvm;
  for (unsigned index = 0; is_kernel(function) && index < api.CountParams(function); ++index)
    if (root == api.GetParam(function, index)) return !layout_of_parameter(function, index).by_address;
  return is_variable(root);
}

inline void answer_private_queries(llvm::ModuleRef module) {
  using namespace llvm;
  Value helper = api.GetNamedFunction(module, concat(helper_prefix, "is_private").c_str());
  if (helper == nullptr) return;
  for (Value call : users(helper))
    if (all_of(checked::roots_of(operand(call, 1)),
               [&](Value root) { return is_outside_thread(root, function_of(call)); }))
      replace_instruction(call, api.ConstNull(type_of(call)));
}

} // namespace kiln::inline KILN_ABI::detail::spmd
