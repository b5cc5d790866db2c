// Lanes: turns a kernel for one thread into vector code for whole blocks.
#pragma once

#include <kiln/spmd/lanes/config.hpp>

namespace kiln::inline KILN_ABI::detail::spmd::lanes {

// Adds the entry to the kernel's module, and leaves the kernel as it was.
inline Result build(llvm::Value, const Config&) { return {nullptr, "the vectoriser is not built in", 0}; }

// Optimises the entries. Call it once, when nothing else is left to do but generate code.
inline void finish(llvm::ModuleRef, const Config&) {}

} // namespace kiln::inline KILN_ABI::detail::spmd::lanes
