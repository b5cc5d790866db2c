// Telling which memory a pointer is in, and addresses within one kind of memory.
#pragma once

#include "language.cuh"

#ifdef __KILN_CPU__
__KILN_PURE char* __kiln_shared_base();
__KILN_FN unsigned __isShared(const void* pointer) {
  return reinterpret_cast<size_t>(pointer) - reinterpret_cast<size_t>(__kiln_shared_base()) < 227 * 1024;
}
__KILN_PURE unsigned __kiln_is_private(const void* pointer);
__KILN_FN unsigned __isLocal(const void* pointer) { return __kiln_is_private(pointer); }
#else
__KILN_PURE bool __kiln_is_shared(const void* pointer);
__KILN_PURE bool __kiln_is_local(const void* pointer);
__KILN_FN unsigned __isShared(const void* pointer) { return __kiln_is_shared(pointer); }
__KILN_FN unsigned __isLocal(const void* pointer) { return __kiln_is_local(pointer); }
#endif
__KILN_FN unsigned __isGlobal(const void* pointer) { return !__isShared(pointer) && !__isLocal(pointer); }
__KILN_UNSUPPORTED("telling constant from global memory") unsigned __isConstant(const void*);
__KILN_UNSUPPORTED("telling parameters from other memory") unsigned __isGridConstant(const void*);

#define __KILN_FLAT_SPACE(space) \
  __KILN_FN size_t __cvta_generic_to_##space(const void* pointer) { return reinterpret_cast<size_t>(pointer); } \
  __KILN_FN void* __cvta_##space##_to_generic(size_t address) { return reinterpret_cast<void*>(address); }
__KILN_FLAT_SPACE(global)
__KILN_FLAT_SPACE(constant)
__KILN_FLAT_SPACE(local)

__KILN_FN size_t __cvta_generic_to_shared(const void* pointer) { return reinterpret_cast<size_t>(pointer); }

// Programs keep only 32 bits of a shared address. The others are those of any shared variable nearby.
extern __shared__ char __kiln_shared_landmark[];
__KILN_FN void* __cvta_shared_to_generic(size_t address) {
  const size_t landmark = reinterpret_cast<size_t>(__kiln_shared_landmark);
  return reinterpret_cast<void*>(landmark + static_cast<int>(address - landmark));
}
