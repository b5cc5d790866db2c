// The files of device/, cut into sections.
// Written by `./dev generate`. Do not edit.
#pragma once

#include <kiln/frontend/library/file.hpp>

// NOLINTBEGIN
namespace kiln::inline KILN_ABI::detail::device_library::generated {

inline constexpr Section builtins_language_cuh[] = {
{"", "begin", R"cuh(#ifdef __KILN_HOST_CODE__
#pragma clang attribute __kiln_functions.push(__attribute__((device)), apply_to = function)
#pragma clang attribute __kiln_members.push(__attribute__((host)), apply_to = function(is_member))
#else
#pragma clang force_cuda_host_device begin
#endif
)cuh"},
{"__host__", "", R"cuh(#define __host__ __attribute__((host))
)cuh"},
{"__device__", "", R"cuh(#define __device__ __attribute__((device))
)cuh"},
{"__global__", "", R"cuh(#define __global__ __attribute__((global))
)cuh"},
{"__shared__", "", R"cuh(#define __shared__ __attribute__((shared))
)cuh"},
{"__constant__", "", R"cuh(#define __constant__ __attribute__((constant))
)cuh"},
{"__managed__", "", R"cuh(#define __managed__ __attribute__((device))
)cuh"},
{"__grid_constant__", "", R"cuh(#define __grid_constant__
)cuh"},
{"__forceinline__", "", R"cuh(#define __forceinline__ __inline__ __attribute__((always_inline))
)cuh"},
{"__inline_hint__", "", R"cuh(#define __inline_hint__
)cuh"},
{"__nv_pure__", "", R"cuh(#define __nv_pure__
)cuh"},
{"__assume", "", R"cuh(#define __assume(condition) __builtin_assume(condition)
)cuh"},
{"__align__", "", R"cuh(#define __align__(bytes) __attribute__((aligned(bytes)))
)cuh"},
{"__builtin_align__", "__align__", R"cuh(#define __builtin_align__(bytes) __align__(bytes)
)cuh"},
{"__maxnreg__", "", R"cuh(#define __maxnreg__(registers)
)cuh"},
{"__KILN_FIRST", "", R"cuh(#define __KILN_FIRST(first, ...) first
)cuh"},
{"", "", R"cuh(#ifdef __KILN_HIP__
)cuh"},
{"__launch_bounds__", "__KILN_FIRST", R"cuh(#define __launch_bounds__(...) __attribute__((amdgpu_flat_work_group_size(1, __KILN_FIRST(__VA_ARGS__, 0))))
)cuh"},
{"", "", R"cuh(#elif defined(__KILN_LEVEL_ZERO__)
)cuh"},
{"__launch_bounds__", "__KILN_FIRST", R"cuh(#define __launch_bounds__(...) __attribute__((annotate("kiln-max-threads", __KILN_FIRST(__VA_ARGS__, 0))))
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__launch_bounds__", "", R"cuh(#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__CUDACC_VER_MAJOR__", "", R"cuh(#define __CUDACC_VER_MAJOR__ 13
)cuh"},
{"__CUDACC_VER_MINOR__", "", R"cuh(#define __CUDACC_VER_MINOR__ 0
)cuh"},
{"__CUDACC_VER_BUILD__", "", R"cuh(#define __CUDACC_VER_BUILD__ 0
)cuh"},
{"CUDART_VERSION", "", R"cuh(#define CUDART_VERSION 13000
)cuh"},
{"NULL", "", R"cuh(#define NULL __null
)cuh"},
{"__CUDA_ARCH__", "", R"cuh(#undef __CUDA_ARCH__
#define __CUDA_ARCH__ 800
)cuh"},
{"__CUDA_ARCH_LIST__", "", R"cuh(#define __CUDA_ARCH_LIST__ 800
)cuh"},
{"__KILN_MEMBER", "", R"cuh(#define __KILN_MEMBER inline __attribute__((always_inline, nodebug, internal_linkage))
)cuh"},
{"__KILN_FN", "__KILN_MEMBER", R"cuh(#define __KILN_FN static __KILN_MEMBER
)cuh"},
{"__KILN_PURE", "", R"cuh(#define __KILN_PURE extern "C" __attribute__((const, nothrow))
)cuh"},
{"__KILN_UNSUPPORTED", "", R"cuh(#define __KILN_UNSUPPORTED(what) __attribute__((unavailable("kiln supports " what " only on NVIDIA GPUs")))
)cuh"},
{"size_t", "", R"cuh(typedef __SIZE_TYPE__ size_t;
)cuh"},
{"ptrdiff_t", "", R"cuh(typedef __PTRDIFF_TYPE__ ptrdiff_t;
)cuh"},
{"__kiln_bit_cast", "__KILN_FN", R"cuh(template <class To, class From> __KILN_FN constexpr To __kiln_bit_cast(From from) {
  return __builtin_bit_cast(To, from);
}
)cuh"},
{"delete new", "__KILN_MEMBER size_t", R"cuh(__KILN_MEMBER void* operator new(size_t, void* place) noexcept { return place; }
__KILN_MEMBER void* operator new[](size_t, void* place) noexcept { return place; }
)cuh"},
{"delete virtual", "__KILN_MEMBER", R"cuh(__KILN_MEMBER void operator delete(void*, void*) noexcept {}
__KILN_MEMBER void operator delete[](void*, void*) noexcept {}
)cuh"},
{"", "", R"cuh(#ifndef __KILN_HOST_CODE__
namespace std {
)cuh"},
{"auto for initializer_list", "begin end size size_t", R"cuh(template <class T> class initializer_list {
  const T* __first = nullptr;
  ::size_t __size = 0;
public:
  typedef T value_type;
  typedef const T &reference, &const_reference, *iterator, *const_iterator;
  typedef ::size_t size_type;
  constexpr initializer_list() noexcept {}
  constexpr ::size_t size() const noexcept { return __size; }
  constexpr const T* begin() const noexcept { return __first; }
  constexpr const T* end() const noexcept { return __first + __size; }
};
)cuh"},
{"", "", R"cuh(}
namespace std {
)cuh"},
{"ptrdiff_t", "", R"cuh(using ::ptrdiff_t;
)cuh"},
{"size_t", "", R"cuh(using ::size_t;
)cuh"},
{"nullptr_t", "", R"cuh(typedef decltype(nullptr) nullptr_t;
)cuh"},
{"__kiln_referee", "", R"cuh(template <class T> struct __kiln_referee {
  typedef T type;
};
template <class T> struct __kiln_referee<T&> {
  typedef T type;
};
template <class T> struct __kiln_referee<T&&> {
  typedef T type;
};
)cuh"},
{"move", "__kiln_referee", R"cuh(template <class T> constexpr typename __kiln_referee<T>::type&& move(T&& value) noexcept {
  return static_cast<typename __kiln_referee<T>::type&&>(value);
}
)cuh"},
{"forward", "__kiln_referee", R"cuh(template <class T> constexpr T&& forward(typename __kiln_referee<T>::type& value) noexcept {
  return static_cast<T&&>(value);
}
template <class T> constexpr T&& forward(typename __kiln_referee<T>::type&& value) noexcept {
  return static_cast<T&&>(value);
}
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section builtins_address_spaces_cuh[] = {
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_shared_base", "__KILN_PURE", R"cuh(__KILN_PURE char* __kiln_shared_base();
)cuh"},
{"__isShared", "__KILN_FN __kiln_shared_base size_t", R"cuh(__KILN_FN unsigned __isShared(const void* pointer) {
  return reinterpret_cast<size_t>(pointer) - reinterpret_cast<size_t>(__kiln_shared_base()) < 227 * 1024;
}
)cuh"},
{"__kiln_is_private", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_is_private(const void* pointer);
)cuh"},
{"__isLocal", "__KILN_FN __kiln_is_private", R"cuh(__KILN_FN unsigned __isLocal(const void* pointer) { return __kiln_is_private(pointer); }
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__kiln_is_shared", "__KILN_PURE", R"cuh(__KILN_PURE bool __kiln_is_shared(const void* pointer);
)cuh"},
{"__kiln_is_local", "__KILN_PURE", R"cuh(__KILN_PURE bool __kiln_is_local(const void* pointer);
)cuh"},
{"__isShared", "__KILN_FN __kiln_is_shared", R"cuh(__KILN_FN unsigned __isShared(const void* pointer) { return __kiln_is_shared(pointer); }
)cuh"},
{"__isLocal", "__KILN_FN __kiln_is_local", R"cuh(__KILN_FN unsigned __isLocal(const void* pointer) { return __kiln_is_local(pointer); }
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__isGlobal", "__KILN_FN __isLocal __isShared", R"cuh(__KILN_FN unsigned __isGlobal(const void* pointer) { return !__isShared(pointer) && !__isLocal(pointer); }
)cuh"},
{"__isConstant", "__KILN_UNSUPPORTED", R"cuh(__KILN_UNSUPPORTED("telling constant from global memory") unsigned __isConstant(const void*);
)cuh"},
{"__isGridConstant", "__KILN_UNSUPPORTED", R"cuh(__KILN_UNSUPPORTED("telling parameters from other memory") unsigned __isGridConstant(const void*);
)cuh"},
{"__KILN_FLAT_SPACE", "__KILN_FN size_t", R"cuh(#define __KILN_FLAT_SPACE(space) \
  __KILN_FN size_t __cvta_generic_to_##space(const void* pointer) { return reinterpret_cast<size_t>(pointer); } \
  __KILN_FN void* __cvta_##space##_to_generic(size_t address) { return reinterpret_cast<void*>(address); }
)cuh"},
{"__cvta_generic_to_global __cvta_global_to_generic", "__KILN_FLAT_SPACE size_t", R"cuh(__KILN_FLAT_SPACE(global)
)cuh"},
{"__cvta_constant_to_generic __cvta_generic_to_constant", "__KILN_FLAT_SPACE size_t", R"cuh(__KILN_FLAT_SPACE(constant)
)cuh"},
{"__cvta_generic_to_local __cvta_local_to_generic", "__KILN_FLAT_SPACE size_t", R"cuh(__KILN_FLAT_SPACE(local)
)cuh"},
{"__cvta_generic_to_shared", "__KILN_FN size_t", R"cuh(__KILN_FN size_t __cvta_generic_to_shared(const void* pointer) { return reinterpret_cast<size_t>(pointer); }
)cuh"},
{"__kiln_shared_landmark", "__shared__", R"cuh(extern __shared__ char __kiln_shared_landmark[];
)cuh"},
{"__cvta_shared_to_generic", "__KILN_FN __kiln_shared_landmark size_t", R"cuh(__KILN_FN void* __cvta_shared_to_generic(size_t address) {
  const size_t landmark = reinterpret_cast<size_t>(__kiln_shared_landmark);
  return reinterpret_cast<void*>(landmark + static_cast<int>(address - landmark));
}
)cuh"},
};
inline constexpr Section builtins_scopes_cuh[] = {
{"__kiln_block_scope __kiln_device_scope __kiln_system_scope", "", R"cuh(enum { __kiln_system_scope, __kiln_device_scope, __kiln_block_scope };
)cuh"},
{"", "", R"cuh(#ifdef __KILN_HIP__
)cuh"},
{"__KILN_SCOPED", "", R"cuh(#define __KILN_SCOPED(operation, scope, ...) __scoped_atomic_##operation(__VA_ARGS__, scope)
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_SCOPED", "", R"cuh(#define __KILN_SCOPED(operation, scope, ...) __atomic_##operation(__VA_ARGS__)
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__KILN_FENCE_WITHIN", "", R"cuh(#define __KILN_FENCE_WITHIN(name, order) \
  if (order == __ATOMIC_ACQUIRE || order == __ATOMIC_CONSUME) __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, name); \
  if (order == __ATOMIC_RELEASE) __builtin_amdgcn_fence(__ATOMIC_RELEASE, name); \
  if (order == __ATOMIC_ACQ_REL) __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, name); \
  if (order == __ATOMIC_SEQ_CST) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, name)
)cuh"},
{"__kiln_system_fence", "", R"cuh(extern "C" void __kiln_system_fence() noexcept;
)cuh"},
{"__kiln_scoped_fence", "__KILN_FENCE_WITHIN __KILN_FN __kiln_block_scope __kiln_device_scope __kiln_system_fence __kiln_system_scope", R"cuh(__KILN_FN void __kiln_scoped_fence(int order, [[maybe_unused]] int scope) {
#ifdef __KILN_HIP__
  if (scope == __kiln_block_scope) {
    __KILN_FENCE_WITHIN("workgroup", order);
  } else if (scope == __kiln_device_scope) {
    __KILN_FENCE_WITHIN("agent", order);
  } else {
    __atomic_thread_fence(order);
  }
#else
  __atomic_thread_fence(order);
#endif
#ifdef __KILN_LEVEL_ZERO__
  if (scope == __kiln_system_scope && order != __ATOMIC_RELAXED) __kiln_system_fence();
#endif
}
)cuh"},
};
inline constexpr Section builtins_vectors_cuh[] = {
{"__KILN_VECTOR1", "__KILN_FN __host__", R"cuh(#define __KILN_VECTOR1(V, T) \
  struct V { \
    T x; \
  }; \
  __KILN_FN __host__ V make_##V(T x) { return {x}; }
)cuh"},
{"__KILN_VECTOR2", "__KILN_FN __align__ __host__", R"cuh(#define __KILN_VECTOR2(V, T) \
  struct __align__(2 * sizeof(T)) V { \
    T x, y; \
  }; \
  __KILN_FN __host__ V make_##V(T x, T y) { return {x, y}; }
)cuh"},
{"__KILN_VECTOR3", "__KILN_FN __host__", R"cuh(#define __KILN_VECTOR3(V, T) \
  struct V { \
    T x, y, z; \
  }; \
  __KILN_FN __host__ V make_##V(T x, T y, T z) { return {x, y, z}; }
)cuh"},
{"__KILN_VECTOR4", "__KILN_FN __align__ __host__", R"cuh(#define __KILN_VECTOR4(V, T, alignment) \
  struct __align__(alignment) V { \
    T x, y, z, w; \
  }; \
  __KILN_FN __host__ V make_##V(T x, T y, T z, T w) { return {x, y, z, w}; }
)cuh"},
{"char1 make_char1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(char1, signed char)
)cuh"},
{"char2 make_char2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(char2, signed char)
)cuh"},
{"char3 make_char3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(char3, signed char)
)cuh"},
{"char4 make_char4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(char4, signed char, 4)
)cuh"},
{"make_uchar1 uchar1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(uchar1, unsigned char)
)cuh"},
{"make_uchar2 uchar2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(uchar2, unsigned char)
)cuh"},
{"make_uchar3 uchar3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(uchar3, unsigned char)
)cuh"},
{"make_uchar4 uchar4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(uchar4, unsigned char, 4)
)cuh"},
{"make_short1 short1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(short1, short)
)cuh"},
{"make_short2 short2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(short2, short)
)cuh"},
{"make_short3 short3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(short3, short)
)cuh"},
{"make_short4 short4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(short4, short, 8)
)cuh"},
{"make_ushort1 ushort1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(ushort1, unsigned short)
)cuh"},
{"make_ushort2 ushort2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(ushort2, unsigned short)
)cuh"},
{"make_ushort3 ushort3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(ushort3, unsigned short)
)cuh"},
{"make_ushort4 ushort4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ushort4, unsigned short, 8)
)cuh"},
{"int1 make_int1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(int1, int)
)cuh"},
{"int2 make_int2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(int2, int)
)cuh"},
{"int3 make_int3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(int3, int)
)cuh"},
{"int4 make_int4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(int4, int, 16)
)cuh"},
{"make_uint1 uint1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(uint1, unsigned)
)cuh"},
{"make_uint2 uint2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(uint2, unsigned)
)cuh"},
{"make_uint4 uint4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(uint4, unsigned, 16)
)cuh"},
{"long1 make_long1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(long1, long)
)cuh"},
{"long2 make_long2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(long2, long)
)cuh"},
{"long3 make_long3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(long3, long)
)cuh"},
{"long4 make_long4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(long4, long, 16)
)cuh"},
{"long4_16a make_long4_16a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(long4_16a, long, 16)
)cuh"},
{"long4_32a make_long4_32a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(long4_32a, long, 32)
)cuh"},
{"make_ulong1 ulong1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(ulong1, unsigned long)
)cuh"},
{"make_ulong2 ulong2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(ulong2, unsigned long)
)cuh"},
{"make_ulong3 ulong3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(ulong3, unsigned long)
)cuh"},
{"make_ulong4 ulong4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ulong4, unsigned long, 16)
)cuh"},
{"make_ulong4_16a ulong4_16a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ulong4_16a, unsigned long, 16)
)cuh"},
{"make_ulong4_32a ulong4_32a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ulong4_32a, unsigned long, 32)
)cuh"},
{"longlong1 make_longlong1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(longlong1, long long)
)cuh"},
{"longlong2 make_longlong2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(longlong2, long long)
)cuh"},
{"longlong3 make_longlong3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(longlong3, long long)
)cuh"},
{"longlong4 make_longlong4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(longlong4, long long, 16)
)cuh"},
{"longlong4_16a make_longlong4_16a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(longlong4_16a, long long, 16)
)cuh"},
{"longlong4_32a make_longlong4_32a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(longlong4_32a, long long, 32)
)cuh"},
{"make_ulonglong1 ulonglong1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(ulonglong1, unsigned long long)
)cuh"},
{"make_ulonglong2 ulonglong2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(ulonglong2, unsigned long long)
)cuh"},
{"make_ulonglong3 ulonglong3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(ulonglong3, unsigned long long)
)cuh"},
{"make_ulonglong4 ulonglong4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ulonglong4, unsigned long long, 16)
)cuh"},
{"make_ulonglong4_16a ulonglong4_16a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ulonglong4_16a, unsigned long long, 16)
)cuh"},
{"make_ulonglong4_32a ulonglong4_32a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(ulonglong4_32a, unsigned long long, 32)
)cuh"},
{"float1 make_float1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(float1, float)
)cuh"},
{"float2 make_float2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(float2, float)
)cuh"},
{"float3 make_float3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(float3, float)
)cuh"},
{"float4 make_float4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(float4, float, 16)
)cuh"},
{"double1 make_double1", "__KILN_VECTOR1", R"cuh(__KILN_VECTOR1(double1, double)
)cuh"},
{"double2 make_double2", "__KILN_VECTOR2", R"cuh(__KILN_VECTOR2(double2, double)
)cuh"},
{"double3 make_double3", "__KILN_VECTOR3", R"cuh(__KILN_VECTOR3(double3, double)
)cuh"},
{"double4 make_double4", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(double4, double, 16)
)cuh"},
{"double4_16a make_double4_16a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(double4_16a, double, 16)
)cuh"},
{"double4_32a make_double4_32a", "__KILN_VECTOR4", R"cuh(__KILN_VECTOR4(double4_32a, double, 32)
)cuh"},
{"uint3", "", R"cuh(struct uint3 {
  unsigned x, y, z;
};
)cuh"},
{"make_uint3", "__KILN_FN __host__ uint3", R"cuh(__KILN_FN __host__ uint3 make_uint3(unsigned x, unsigned y, unsigned z) { return {x, y, z}; }
)cuh"},
{"dim3", "__KILN_MEMBER uint3", R"cuh(struct dim3 {
  unsigned x, y, z;
  __KILN_MEMBER constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __KILN_MEMBER constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  template <class V, class = typename V::__kiln_coordinates> __KILN_MEMBER dim3(V v) : x(v.x), y(v.y), z(v.z) {}
  __KILN_MEMBER constexpr operator uint3() const { return {x, y, z}; }
};
)cuh"},
};
inline constexpr Section builtins_atomics_cuh[] = {
{"__KILN_ATOMIC_WITHIN", "__KILN_FN", R"cuh(#define __KILN_ATOMIC_WITHIN(within, name, T, result) \
  __KILN_FN T name(T* address, T value) { \
    [[maybe_unused]] constexpr int scope = within; \
    return result; \
  }
)cuh"},
{"__KILN_ATOMIC_AS", "__KILN_ATOMIC_WITHIN __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(#define __KILN_ATOMIC_AS(name, T, result) \
  __KILN_ATOMIC_WITHIN(__kiln_device_scope, name, T, result) \
  __KILN_ATOMIC_WITHIN(__kiln_block_scope, name##_block, T, result) \
  __KILN_ATOMIC_WITHIN(__kiln_system_scope, name##_system, T, result)
)cuh"},
{"__KILN_ATOMIC", "__KILN_ATOMIC_AS __KILN_SCOPED", R"cuh(#define __KILN_ATOMIC(name, T, operation) \
  __KILN_ATOMIC_AS(name, T, __KILN_SCOPED(operation, scope, address, value, __ATOMIC_RELAXED))
)cuh"},
{"__KILN_INTEGER_ATOMICS", "__KILN_ATOMIC", R"cuh(#define __KILN_INTEGER_ATOMICS(name, operation) \
  __KILN_ATOMIC(name, int, operation) \
  __KILN_ATOMIC(name, unsigned, operation) \
  __KILN_ATOMIC(name, unsigned long long, operation)
)cuh"},
{"atomicAdd atomicAdd_block atomicAdd_system", "__KILN_ATOMIC __KILN_INTEGER_ATOMICS __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicAdd, fetch_add)
__KILN_ATOMIC(atomicAdd, float, fetch_add)
__KILN_ATOMIC(atomicAdd, double, fetch_add)
)cuh"},
{"__KILN_VECTOR_ADD", "__KILN_FN float2 float4", R"cuh(#define __KILN_VECTOR_ADD(name) \
  template <class = void> __KILN_FN float2 name(float2* to, float2 v) { \
    return {name(&to->x, v.x), name(&to->y, v.y)}; \
  } \
  template <class = void> __KILN_FN float4 name(float4* to, float4 v) { \
    return {name(&to->x, v.x), name(&to->y, v.y), name(&to->z, v.z), name(&to->w, v.w)}; \
  }
)cuh"},
{"atomicAdd", "__KILN_VECTOR_ADD float2 float4", R"cuh(__KILN_VECTOR_ADD(atomicAdd)
)cuh"},
{"atomicAdd_block", "__KILN_VECTOR_ADD float2 float4", R"cuh(__KILN_VECTOR_ADD(atomicAdd_block)
)cuh"},
{"atomicAdd_system", "__KILN_VECTOR_ADD float2 float4", R"cuh(__KILN_VECTOR_ADD(atomicAdd_system)
)cuh"},
{"atomicSub atomicSub_block atomicSub_system", "__KILN_ATOMIC __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_ATOMIC(atomicSub, int, fetch_sub)
__KILN_ATOMIC(atomicSub, unsigned, fetch_sub)
)cuh"},
{"atomicExch atomicExch_block atomicExch_system", "__KILN_ATOMIC_AS __KILN_INTEGER_ATOMICS __KILN_SCOPED __kiln_bit_cast __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicExch, exchange_n)
__KILN_ATOMIC_AS(atomicExch, float,
                 __kiln_bit_cast<float>(__KILN_SCOPED(exchange_n, scope, reinterpret_cast<unsigned*>(address),
                                                      __kiln_bit_cast<unsigned>(value), __ATOMIC_RELAXED)))
)cuh"},
{"atomicMin atomicMin_block atomicMin_system", "__KILN_ATOMIC __KILN_INTEGER_ATOMICS __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicMin, fetch_min)
__KILN_ATOMIC(atomicMin, long long, fetch_min)
)cuh"},
{"atomicMax atomicMax_block atomicMax_system", "__KILN_ATOMIC __KILN_INTEGER_ATOMICS __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicMax, fetch_max)
__KILN_ATOMIC(atomicMax, long long, fetch_max)
)cuh"},
{"atomicAnd atomicAnd_block atomicAnd_system", "__KILN_ATOMIC __KILN_INTEGER_ATOMICS __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicAnd, fetch_and)
__KILN_ATOMIC(atomicAnd, long long, fetch_and)
)cuh"},
{"atomicOr atomicOr_block atomicOr_system", "__KILN_ATOMIC __KILN_INTEGER_ATOMICS __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicOr, fetch_or)
__KILN_ATOMIC(atomicOr, long long, fetch_or)
)cuh"},
{"atomicXor atomicXor_block atomicXor_system", "__KILN_ATOMIC __KILN_INTEGER_ATOMICS __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_INTEGER_ATOMICS(atomicXor, fetch_xor)
__KILN_ATOMIC(atomicXor, long long, fetch_xor)
)cuh"},
{"__KILN_CAS", "__KILN_FN __KILN_SCOPED", R"cuh(#define __KILN_CAS(scope, name, T) \
  __KILN_FN T name(T* address, T expected, T value) { \
    __KILN_SCOPED(compare_exchange_n, scope, address, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED); \
    return expected; \
  }
)cuh"},
{"__KILN_CAS_SCOPES", "__KILN_CAS __kiln_block_scope __kiln_device_scope __kiln_system_scope atomicCAS atomicCAS_block atomicCAS_system", R"cuh(#define __KILN_CAS_SCOPES(T) \
  __KILN_CAS(__kiln_device_scope, atomicCAS, T) \
  __KILN_CAS(__kiln_block_scope, atomicCAS_block, T) __KILN_CAS(__kiln_system_scope, atomicCAS_system, T)
)cuh"},
{"atomicCAS atomicCAS_block atomicCAS_system", "__KILN_CAS_SCOPES", R"cuh(__KILN_CAS_SCOPES(int)
__KILN_CAS_SCOPES(unsigned)
__KILN_CAS_SCOPES(unsigned long long)
__KILN_CAS_SCOPES(unsigned short)
)cuh"},
{"", "", R"cuh(#if defined(__KILN_CPU__) && __clang_major__ >= 21
)cuh"},
{"__kiln_increment", "__nvvm_atom_inc_gen_ui", R"cuh(#define __kiln_increment(address, limit, scope) __nvvm_atom_inc_gen_ui(address, limit)
)cuh"},
{"__kiln_decrement", "__nvvm_atom_dec_gen_ui", R"cuh(#define __kiln_decrement(address, limit, scope) __nvvm_atom_dec_gen_ui(address, limit)
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__kiln_atomic_step", "__KILN_FN __KILN_SCOPED", R"cuh(template <class Step> __KILN_FN unsigned __kiln_atomic_step(unsigned* address, [[maybe_unused]] int scope, Step step) {
  unsigned old = __KILN_SCOPED(load_n, scope, address, __ATOMIC_RELAXED);
  while (
      !__KILN_SCOPED(compare_exchange_n, scope, address, &old, step(old), false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return old;
}
)cuh"},
{"__kiln_increment __nvvm_atom_inc_gen_ui", "__KILN_FN __kiln_atomic_step", R"cuh(__KILN_FN unsigned __kiln_increment(unsigned* address, unsigned limit, int scope) {
  return __kiln_atomic_step(address, scope, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}
)cuh"},
{"__kiln_decrement __nvvm_atom_dec_gen_ui", "__KILN_FN __kiln_atomic_step", R"cuh(__KILN_FN unsigned __kiln_decrement(unsigned* address, unsigned limit, int scope) {
  return __kiln_atomic_step(address, scope, [=](unsigned old) { return old - 1 >= limit ? limit : old - 1; });
}
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"atomicInc atomicInc_block atomicInc_system", "__KILN_ATOMIC_AS __kiln_block_scope __kiln_device_scope __kiln_increment __kiln_system_scope __nvvm_atom_inc_gen_ui", R"cuh(__KILN_ATOMIC_AS(atomicInc, unsigned, __kiln_increment(address, value, scope))
)cuh"},
{"atomicDec atomicDec_block atomicDec_system", "__KILN_ATOMIC_AS __kiln_block_scope __kiln_decrement __kiln_device_scope __kiln_system_scope __nvvm_atom_dec_gen_ui", R"cuh(__KILN_ATOMIC_AS(atomicDec, unsigned, __kiln_decrement(address, value, scope))
)cuh"},
};
inline constexpr Section builtins_services_cuh[] = {
{"printf", "", R"cuh(extern "C" int printf(const char* format, ...);
)cuh"},
{"__kiln_assert", "", R"cuh(extern "C" __attribute__((noreturn, cold)) void __kiln_assert(const char* text, const char* file, unsigned line,
                                                              const char* function) noexcept;
)cuh"},
{"__KILN_STRING", "", R"cuh(#define __KILN_STRING(...) #__VA_ARGS__
)cuh"},
{"__KILN_EXPANDED_STRING", "__KILN_STRING", R"cuh(#define __KILN_EXPANDED_STRING(...) __KILN_STRING(__VA_ARGS__)
)cuh"},
{"__KILN_ASSERT", "__KILN_EXPANDED_STRING __kiln_assert", R"cuh(#define __KILN_ASSERT(text, ...) \
  (__KILN_EXPANDED_STRING(NDEBUG)[0] != 'N' || (__VA_ARGS__) \
       ? void() \
       : __kiln_assert(text, __FILE__, __LINE__, __PRETTY_FUNCTION__))
)cuh"},
{"assert", "__KILN_ASSERT", R"cuh(#define assert(...) __KILN_ASSERT(#__VA_ARGS__, __VA_ARGS__)
)cuh"},
{"__trap", "__KILN_FN", R"cuh(__KILN_FN __attribute__((noreturn)) void __trap() { __builtin_trap(); }
)cuh"},
{"__brkpt", "__KILN_FN", R"cuh(__KILN_FN void __brkpt() { __builtin_trap(); }
)cuh"},
{"__cxa_pure_virtual virtual", "", R"cuh(extern "C" inline __attribute__((weak)) void __cxa_pure_virtual() { __builtin_trap(); }
)cuh"},
{"__kiln_malloc", "size_t", R"cuh(extern "C" void* __kiln_malloc(size_t bytes) noexcept;
)cuh"},
{"__kiln_free", "", R"cuh(extern "C" void __kiln_free(void* pointer) noexcept;
)cuh"},
{"malloc", "__KILN_FN __kiln_malloc size_t", R"cuh(__KILN_FN void* malloc(size_t bytes) { return __kiln_malloc(bytes); }
)cuh"},
{"free", "__KILN_FN __kiln_free", R"cuh(__KILN_FN void free(void* pointer) { __kiln_free(pointer); }
)cuh"},
{"", "end", R"cuh(#ifndef __KILN_HOST_CODE__
#pragma clang force_cuda_host_device end
#endif
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Winline-new-delete"
)cuh"},
{"delete new", "__device__ malloc size_t", R"cuh(__device__ inline void* operator new(size_t bytes) { return malloc(bytes); }
__device__ inline void* operator new[](size_t bytes) { return malloc(bytes); }
)cuh"},
{"delete virtual", "__device__ free size_t", R"cuh(__device__ inline void operator delete(void* pointer) noexcept { free(pointer); }
__device__ inline void operator delete[](void* pointer) noexcept { free(pointer); }
__device__ inline void operator delete(void* pointer, size_t) noexcept { free(pointer); }
__device__ inline void operator delete[](void* pointer, size_t) noexcept { free(pointer); }
)cuh"},
{"", "begin", R"cuh(#pragma clang diagnostic pop
#ifndef __KILN_HOST_CODE__
#pragma clang force_cuda_host_device begin
#endif
)cuh"},
{"__kiln_clock", "", R"cuh(extern "C" unsigned long long __kiln_clock() noexcept;
)cuh"},
{"clock_t", "", R"cuh(typedef long clock_t;
)cuh"},
{"clock64", "__KILN_FN __kiln_clock", R"cuh(__KILN_FN long long clock64() { return __kiln_clock(); }
)cuh"},
{"clock", "__KILN_FN __kiln_clock clock_t", R"cuh(__KILN_FN clock_t clock() { return static_cast<unsigned>(__kiln_clock()); }
)cuh"},
{"__kiln_sleep", "", R"cuh(extern "C" void __kiln_sleep(unsigned nanoseconds) noexcept;
)cuh"},
{"__nanosleep", "__KILN_FN __kiln_sleep", R"cuh(__KILN_FN void __nanosleep(unsigned nanoseconds) { __kiln_sleep(nanoseconds); }
)cuh"},
{"__prof_trigger", "", R"cuh(#define __prof_trigger(counter) static_cast<void>(counter)
)cuh"},
};
inline constexpr Section builtins_threads_cuh[] = {
{"__KILN_COORDINATES", "__KILN_FN __KILN_MEMBER __KILN_PURE get uint3", R"cuh(#define __KILN_COORDINATES(variable, primitive) \
  __KILN_PURE unsigned primitive##_x(); \
  __KILN_PURE unsigned primitive##_y(); \
  __KILN_PURE unsigned primitive##_z(); \
  struct primitive##_t { \
    typedef void __kiln_coordinates; \
    __KILN_FN unsigned __x() { return primitive##_x(); } \
    __KILN_FN unsigned __y() { return primitive##_y(); } \
    __KILN_FN unsigned __z() { return primitive##_z(); } \
    __declspec(property(get = __x)) unsigned x; \
    __declspec(property(get = __y)) unsigned y; \
    __declspec(property(get = __z)) unsigned z; \
    __KILN_MEMBER operator uint3() const { return {__x(), __y(), __z()}; } \
  }; \
  static constexpr primitive##_t variable{};
)cuh"},
{"__kiln_thread_index_t __kiln_thread_index_x __kiln_thread_index_y __kiln_thread_index_z threadIdx", "__KILN_COORDINATES get uint3", R"cuh(__KILN_COORDINATES(threadIdx, __kiln_thread_index)
)cuh"},
{"__kiln_block_index_t __kiln_block_index_x __kiln_block_index_y __kiln_block_index_z blockIdx", "__KILN_COORDINATES get uint3", R"cuh(__KILN_COORDINATES(blockIdx, __kiln_block_index)
)cuh"},
{"__kiln_block_size_t __kiln_block_size_x __kiln_block_size_y __kiln_block_size_z blockDim", "__KILN_COORDINATES get uint3", R"cuh(__KILN_COORDINATES(blockDim, __kiln_block_size)
)cuh"},
{"__kiln_grid_size_t __kiln_grid_size_x __kiln_grid_size_y __kiln_grid_size_z gridDim", "__KILN_COORDINATES get uint3", R"cuh(__KILN_COORDINATES(gridDim, __kiln_grid_size)
)cuh"},
{"warpSize", "", R"cuh(static constexpr int warpSize = 32;
)cuh"},
{"__kiln_lane", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_lane();
)cuh"},
{"__kiln_thread_rank", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_thread_rank();
)cuh"},
{"__kiln_dynamic_shared_bytes", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_dynamic_shared_bytes();
)cuh"},
{"__kiln_block_threads", "__KILN_FN blockDim", R"cuh(__KILN_FN unsigned __kiln_block_threads() { return blockDim.x * blockDim.y * blockDim.z; }
)cuh"},
{"__kiln_barrier", "", R"cuh(extern "C" void __kiln_barrier() noexcept;
)cuh"},
{"__syncthreads", "__kiln_barrier", R"cuh(#define __syncthreads __kiln_barrier
)cuh"},
{"__kiln_barrier_count", "", R"cuh(extern "C" unsigned __kiln_barrier_count(unsigned predicate) noexcept;
)cuh"},
{"__syncthreads_count", "__KILN_FN __kiln_barrier_count", R"cuh(__KILN_FN int __syncthreads_count(int predicate) { return __kiln_barrier_count(predicate != 0); }
)cuh"},
{"__syncthreads_and", "__KILN_FN __kiln_barrier_count", R"cuh(__KILN_FN int __syncthreads_and(int predicate) { return __kiln_barrier_count(predicate == 0) == 0; }
)cuh"},
{"__syncthreads_or", "__KILN_FN __kiln_barrier_count", R"cuh(__KILN_FN int __syncthreads_or(int predicate) { return __kiln_barrier_count(predicate != 0) != 0; }
)cuh"},
{"__threadfence", "__KILN_FN __kiln_device_scope __kiln_scoped_fence", R"cuh(__KILN_FN void __threadfence() { __kiln_scoped_fence(__ATOMIC_SEQ_CST, __kiln_device_scope); }
)cuh"},
{"__threadfence_system", "__KILN_FN __kiln_scoped_fence __kiln_system_scope", R"cuh(__KILN_FN void __threadfence_system() { __kiln_scoped_fence(__ATOMIC_SEQ_CST, __kiln_system_scope); }
)cuh"},
{"__threadfence_block", "__KILN_FN __kiln_block_scope __kiln_scoped_fence", R"cuh(__KILN_FN void __threadfence_block() {
#ifdef __KILN_CPU__
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
#else
  __kiln_scoped_fence(__ATOMIC_SEQ_CST, __kiln_block_scope);
#endif
}
)cuh"},
};
inline constexpr Section builtins_grid_cuh[] = {
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_grouping", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_grouping();
)cuh"},
{"__kiln_own_cluster __kiln_whole_grid", "", R"cuh(enum { __kiln_whole_grid, __kiln_own_cluster };
)cuh"},
{"__kiln_arrive", "", R"cuh(extern "C" void __kiln_arrive(unsigned group) noexcept;
)cuh"},
{"__kiln_await", "", R"cuh(extern "C" void __kiln_await(unsigned group) noexcept;
)cuh"},
{"__kiln_acts_for_block", "__KILN_FN __kiln_barrier_count __kiln_thread_rank", R"cuh(__KILN_FN bool __kiln_acts_for_block() {
  return __kiln_barrier_count(__kiln_thread_rank() == 0) == 0 || __kiln_thread_rank() == 0;
}
)cuh"},
{"__kiln_group_arrive", "__KILN_FN __kiln_acts_for_block __kiln_arrive", R"cuh(__KILN_FN void __kiln_group_arrive(unsigned group) {
  if (__kiln_acts_for_block()) __kiln_arrive(group);
}
)cuh"},
{"__kiln_group_wait", "__KILN_FN __kiln_acts_for_block __kiln_await __kiln_barrier __syncthreads", R"cuh(__KILN_FN void __kiln_group_wait(unsigned group) {
  if (__kiln_acts_for_block()) __kiln_await(group);
  __syncthreads();
}
)cuh"},
{"__kiln_is_cooperative", "__KILN_FN __kiln_grouping", R"cuh(__KILN_FN bool __kiln_is_cooperative() { return __kiln_grouping() >> 24; }
)cuh"},
{"__kiln_grid_arrive", "__KILN_FN __kiln_group_arrive __kiln_whole_grid", R"cuh(__KILN_FN void __kiln_grid_arrive() { __kiln_group_arrive(__kiln_whole_grid); }
)cuh"},
{"__kiln_grid_wait", "__KILN_FN __kiln_group_wait __kiln_whole_grid", R"cuh(__KILN_FN void __kiln_grid_wait() { __kiln_group_wait(__kiln_whole_grid); }
)cuh"},
{"__clusterDim", "__KILN_FN __kiln_grouping dim3", R"cuh(__KILN_FN dim3 __clusterDim() {
  return {__kiln_grouping() & 255, __kiln_grouping() >> 8 & 255, __kiln_grouping() >> 16 & 255};
}
)cuh"},
{"__clusterSizeInBlocks", "__KILN_FN __clusterDim", R"cuh(__KILN_FN unsigned __clusterSizeInBlocks() { return __clusterDim().x * __clusterDim().y * __clusterDim().z; }
)cuh"},
{"__clusterDimIsSpecified", "__KILN_FN __clusterSizeInBlocks", R"cuh(__KILN_FN unsigned __clusterDimIsSpecified() { return __clusterSizeInBlocks() > 1; }
)cuh"},
{"__clusterIdx", "__KILN_FN __clusterDim blockIdx dim3", R"cuh(__KILN_FN dim3 __clusterIdx() {
  return {blockIdx.x / __clusterDim().x, blockIdx.y / __clusterDim().y, blockIdx.z / __clusterDim().z};
}
)cuh"},
{"__clusterGridDimInClusters", "__KILN_FN __clusterDim dim3 gridDim", R"cuh(__KILN_FN dim3 __clusterGridDimInClusters() {
  return {gridDim.x / __clusterDim().x, gridDim.y / __clusterDim().y, gridDim.z / __clusterDim().z};
}
)cuh"},
{"__clusterRelativeBlockIdx", "__KILN_FN __clusterDim blockIdx dim3", R"cuh(__KILN_FN dim3 __clusterRelativeBlockIdx() {
  return {blockIdx.x % __clusterDim().x, blockIdx.y % __clusterDim().y, blockIdx.z % __clusterDim().z};
}
)cuh"},
{"__clusterRelativeBlockRank", "__KILN_FN __clusterDim __clusterRelativeBlockIdx dim3", R"cuh(__KILN_FN unsigned __clusterRelativeBlockRank() {
  const dim3 index = __clusterRelativeBlockIdx();
  return (index.z * __clusterDim().y + index.y) * __clusterDim().x + index.x;
}
)cuh"},
{"__cluster_barrier_arrive", "__KILN_FN __kiln_group_arrive __kiln_own_cluster", R"cuh(__KILN_FN void __cluster_barrier_arrive() { __kiln_group_arrive(__kiln_own_cluster); }
)cuh"},
{"__cluster_barrier_arrive_relaxed", "__KILN_FN __cluster_barrier_arrive", R"cuh(__KILN_FN void __cluster_barrier_arrive_relaxed() { __cluster_barrier_arrive(); }
)cuh"},
{"__cluster_barrier_wait", "__KILN_FN __kiln_group_wait __kiln_own_cluster", R"cuh(__KILN_FN void __cluster_barrier_wait() { __kiln_group_wait(__kiln_own_cluster); }
)cuh"},
{"__threadfence_cluster", "__KILN_FN __threadfence", R"cuh(__KILN_FN void __threadfence_cluster() { __threadfence(); }
)cuh"},
{"__kiln_cluster_stride", "size_t", R"cuh(static constexpr size_t __kiln_cluster_stride = 516 * 1024;
)cuh"},
{"__kiln_cluster_offset", "__KILN_FN __clusterRelativeBlockRank __kiln_cluster_stride __kiln_shared_base size_t", R"cuh(__KILN_FN size_t __kiln_cluster_offset(const void* pointer) {
  return reinterpret_cast<size_t>(pointer) - reinterpret_cast<size_t>(__kiln_shared_base()) +
         __clusterRelativeBlockRank() * __kiln_cluster_stride;
}
)cuh"},
{"__isCtaShared", "__KILN_FN __isShared", R"cuh(__KILN_FN unsigned __isCtaShared(const void* pointer) { return __isShared(pointer); }
)cuh"},
{"__isClusterShared", "__KILN_FN __clusterSizeInBlocks __kiln_cluster_offset __kiln_cluster_stride", R"cuh(__KILN_FN unsigned __isClusterShared(const void* pointer) {
  return __kiln_cluster_offset(pointer) < __clusterSizeInBlocks() * __kiln_cluster_stride;
}
)cuh"},
{"__cluster_query_shared_rank", "__KILN_FN __kiln_cluster_offset __kiln_cluster_stride", R"cuh(__KILN_FN unsigned __cluster_query_shared_rank(const void* pointer) {
  return __kiln_cluster_offset(pointer) / __kiln_cluster_stride;
}
)cuh"},
{"__cluster_map_shared_rank", "__KILN_FN __clusterSizeInBlocks __cluster_query_shared_rank __isClusterShared __kiln_assert __kiln_cluster_stride rank size_t", R"cuh(__KILN_FN void* __cluster_map_shared_rank(const void* pointer, unsigned rank) {
  if (rank >= __clusterSizeInBlocks() || !__isClusterShared(pointer))
    __kiln_assert("map_shared_rank() has an address in shared memory, and the rank of a block in the cluster", nullptr,
                  0, nullptr);
  const size_t blocks_on = size_t{rank} - __cluster_query_shared_rank(pointer);
  return reinterpret_cast<void*>(reinterpret_cast<size_t>(pointer) + blocks_on * __kiln_cluster_stride);
}
)cuh"},
{"__cluster_dims__", "", R"cuh(#define __cluster_dims__(...) __attribute__((annotate("kiln-cluster" __VA_OPT__(, ) __VA_ARGS__)))
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__kiln_is_cooperative", "__KILN_PURE", R"cuh(__KILN_PURE bool __kiln_is_cooperative();
)cuh"},
{"__kiln_grid_barrier", "", R"cuh(extern "C" void __kiln_grid_barrier() noexcept;
)cuh"},
{"__kiln_grid_arrive", "__KILN_FN", R"cuh(__KILN_FN void __kiln_grid_arrive() {}
)cuh"},
{"__kiln_grid_wait", "__KILN_FN __kiln_assert __kiln_grid_barrier __kiln_is_cooperative", R"cuh(__KILN_FN void __kiln_grid_wait() {
  if (!__kiln_is_cooperative()) __kiln_assert("grid.sync() is in a launch with Launch::cooperative", "", 0, "");
  __kiln_grid_barrier();
}
)cuh"},
{"__KILN_NO_CLUSTERS", "", R"cuh(#define __KILN_NO_CLUSTERS __attribute__((unavailable("kiln supports clusters only on the CPU and on NVIDIA GPUs")))
)cuh"},
{"__cluster_dims", "__KILN_NO_CLUSTERS", R"cuh(__KILN_NO_CLUSTERS static constexpr int __cluster_dims = 1;
)cuh"},
{"__cluster_dims__", "__cluster_dims", R"cuh(#define __cluster_dims__(...) __attribute__((aligned(__cluster_dims)))
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section builtins_integers_cuh[] = {
{"__KILN_EXTREMUM", "__KILN_FN", R"cuh(#define __KILN_EXTREMUM(name, op, S) \
  __KILN_FN S name(S a, S b) { return a op b ? a : b; } \
  __KILN_FN unsigned S name(unsigned S a, unsigned S b) { return a op b ? a : b; } \
  __KILN_FN unsigned S name(S a, unsigned S b) { return name(static_cast<unsigned S>(a), b); } \
  __KILN_FN unsigned S name(unsigned S a, S b) { return name(a, static_cast<unsigned S>(b)); }
)cuh"},
{"min", "__KILN_EXTREMUM", R"cuh(__KILN_EXTREMUM(min, <, int)
__KILN_EXTREMUM(min, <, long)
__KILN_EXTREMUM(min, <, long long)
)cuh"},
{"max", "__KILN_EXTREMUM", R"cuh(__KILN_EXTREMUM(max, >, int)
__KILN_EXTREMUM(max, >, long)
__KILN_EXTREMUM(max, >, long long)
)cuh"},
{"umin", "__KILN_FN", R"cuh(__KILN_FN unsigned umin(unsigned a, unsigned b) { return a < b ? a : b; }
)cuh"},
{"umax", "__KILN_FN", R"cuh(__KILN_FN unsigned umax(unsigned a, unsigned b) { return a > b ? a : b; }
)cuh"},
{"llmin", "__KILN_FN", R"cuh(__KILN_FN long long llmin(long long a, long long b) { return a < b ? a : b; }
)cuh"},
{"llmax", "__KILN_FN", R"cuh(__KILN_FN long long llmax(long long a, long long b) { return a > b ? a : b; }
)cuh"},
{"ullmin", "__KILN_FN", R"cuh(__KILN_FN unsigned long long ullmin(unsigned long long a, unsigned long long b) { return a < b ? a : b; }
)cuh"},
{"ullmax", "__KILN_FN", R"cuh(__KILN_FN unsigned long long ullmax(unsigned long long a, unsigned long long b) { return a > b ? a : b; }
)cuh"},
{"abs", "__KILN_FN", R"cuh(__KILN_FN int abs(int a) { return a < 0 ? 0u - a : a; }
__KILN_FN long abs(long a) { return a < 0 ? 0ul - a : a; }
__KILN_FN long long abs(long long a) { return a < 0 ? 0ull - a : a; }
)cuh"},
{"labs", "__KILN_FN abs", R"cuh(__KILN_FN long labs(long a) { return abs(a); }
)cuh"},
{"llabs", "__KILN_FN abs", R"cuh(__KILN_FN long long llabs(long long a) { return abs(a); }
)cuh"},
{"__popc", "__KILN_FN", R"cuh(__KILN_FN int __popc(unsigned a) { return __builtin_popcount(a); }
)cuh"},
{"__popcll", "__KILN_FN", R"cuh(__KILN_FN int __popcll(unsigned long long a) { return __builtin_popcountll(a); }
)cuh"},
{"__clz", "__KILN_FN", R"cuh(__KILN_FN int __clz(int a) { return a ? __builtin_clz(a) : 32; }
)cuh"},
{"__clzll", "__KILN_FN", R"cuh(__KILN_FN int __clzll(long long a) { return a ? __builtin_clzll(a) : 64; }
)cuh"},
{"__ffs", "__KILN_FN", R"cuh(__KILN_FN int __ffs(int a) { return __builtin_ffs(a); }
)cuh"},
{"__ffsll", "__KILN_FN", R"cuh(__KILN_FN int __ffsll(long long a) { return __builtin_ffsll(a); }
)cuh"},
{"__brev", "__KILN_FN", R"cuh(__KILN_FN unsigned __brev(unsigned a) { return __builtin_bitreverse32(a); }
)cuh"},
{"__brevll", "__KILN_FN", R"cuh(__KILN_FN unsigned long long __brevll(unsigned long long a) { return __builtin_bitreverse64(a); }
)cuh"},
{"__nv_bswap16", "__KILN_FN", R"cuh(__KILN_FN unsigned short __nv_bswap16(unsigned short a) { return __builtin_bswap16(a); }
)cuh"},
{"__nv_bswap32", "__KILN_FN", R"cuh(__KILN_FN unsigned __nv_bswap32(unsigned a) { return __builtin_bswap32(a); }
)cuh"},
{"__nv_bswap64", "__KILN_FN", R"cuh(__KILN_FN unsigned long long __nv_bswap64(unsigned long long a) { return __builtin_bswap64(a); }
)cuh"},
{"__kiln_nth_bit", "__KILN_FN __popc for half rank", R"cuh(__KILN_FN unsigned __kiln_nth_bit(unsigned bits, unsigned rank) {
  unsigned position = 0;
#pragma unroll
  for (unsigned half = 16; half != 0; half /= 2)
    position += __popc(bits & ((1u << (position + half)) - 1)) <= rank ? half : 0;
  return position;
}
)cuh"},
{"__fns", "__KILN_FN __brev __kiln_nth_bit __popc abs", R"cuh(__KILN_FN unsigned __fns(unsigned mask, unsigned base, int offset) {
  const bool down = offset < 0;
  const unsigned start = (down ? 31 - base : base) & 31, count = offset == 0 ? 1 : abs(offset);
  const unsigned candidates = (down ? __brev(mask) : mask) & (offset == 0 ? 1u : ~0u) << start;
  const unsigned position = __kiln_nth_bit(candidates, count - 1);
  return __popc(candidates) < count ? ~0u : down ? 31 - position : position;
}
)cuh"},
{"__byte_perm", "__KILN_FN byte for", R"cuh(__KILN_FN unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  unsigned result = 0;
#pragma unroll
  for (int byte = 0; byte < 4; ++byte) {
    const unsigned selector = selectors >> 4 * byte;
    result |= ((selector & 4 ? high : low) >> 8 * (selector & 3) & 0xff) << 8 * byte;
  }
  return result;
}
)cuh"},
{"__funnelshift_l", "__KILN_FN", R"cuh(__KILN_FN unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return high << (shift & 31) | low >> 1 >> (~shift & 31);
}
)cuh"},
{"__funnelshift_r", "__KILN_FN", R"cuh(__KILN_FN unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return low >> (shift & 31) | high << 1 << (~shift & 31);
}
)cuh"},
{"__funnelshift_lc", "__KILN_FN __funnelshift_l", R"cuh(__KILN_FN unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_l(low, high, shift) : low;
}
)cuh"},
{"__funnelshift_rc", "__KILN_FN __funnelshift_r", R"cuh(__KILN_FN unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_r(low, high, shift) : high;
}
)cuh"},
{"__mulhi", "__KILN_FN", R"cuh(__KILN_FN int __mulhi(int a, int b) { return static_cast<long long>(a) * b >> 32; }
)cuh"},
{"__umulhi", "__KILN_FN", R"cuh(__KILN_FN unsigned __umulhi(unsigned a, unsigned b) { return static_cast<unsigned long long>(a) * b >> 32; }
)cuh"},
{"__umul64hi", "__KILN_FN b1", R"cuh(__KILN_FN unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
  const unsigned long long a0 = a & ~0u, a1 = a >> 32, b0 = b & ~0u, b1 = b >> 32;
  const unsigned long long middle = a1 * b0 + (a0 * b0 >> 32);
  return a1 * b1 + (middle >> 32) + ((a0 * b1 + (middle & ~0u)) >> 32);
}
)cuh"},
{"__mul64hi", "__KILN_FN __umul64hi", R"cuh(__KILN_FN long long __mul64hi(long long a, long long b) { return __umul64hi(a, b) - (a >> 63 & b) - (b >> 63 & a); }
)cuh"},
{"__umul24", "__KILN_FN", R"cuh(__KILN_FN unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
)cuh"},
{"__mul24", "__KILN_FN", R"cuh(__KILN_FN int __mul24(int a, int b) { return unsigned(int(unsigned(a) << 8) >> 8) * (int(unsigned(b) << 8) >> 8); }
)cuh"},
{"__sad", "__KILN_FN", R"cuh(__KILN_FN unsigned __sad(int a, int b, unsigned sum) { return sum + (a > b ? unsigned(a) - b : unsigned(b) - a); }
)cuh"},
{"__usad", "__KILN_FN", R"cuh(__KILN_FN unsigned __usad(unsigned a, unsigned b, unsigned sum) { return sum + (a > b ? a - b : b - a); }
)cuh"},
{"__hadd", "__KILN_FN", R"cuh(__KILN_FN int __hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
)cuh"},
{"__rhadd", "__KILN_FN", R"cuh(__KILN_FN int __rhadd(int a, int b) { return (a | b) - ((a ^ b) >> 1); }
)cuh"},
{"__uhadd", "__KILN_FN", R"cuh(__KILN_FN unsigned __uhadd(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1); }
)cuh"},
{"__urhadd", "__KILN_FN", R"cuh(__KILN_FN unsigned __urhadd(unsigned a, unsigned b) { return (a | b) - ((a ^ b) >> 1); }
)cuh"},
{"__kiln_dot4_signed", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_dot4_signed(unsigned a, unsigned b);
)cuh"},
{"__kiln_dot4_unsigned", "__KILN_PURE", R"cuh(__KILN_PURE unsigned __kiln_dot4_unsigned(unsigned a, unsigned b);
)cuh"},
{"__kiln_dot", "__KILN_FN __kiln_dot4_signed __kiln_dot4_unsigned for", R"cuh(template <class A, class B> __KILN_FN unsigned __kiln_dot(unsigned a, unsigned b, unsigned sum) {
#ifdef __KILN_CPU__
  if (__is_same(A, B)) return sum + (__is_signed(A) ? __kiln_dot4_signed(a, b) : __kiln_dot4_unsigned(a, b));
#endif
#pragma unroll
  for (unsigned i = 0; i < 4 / sizeof(A); ++i) sum += A(a >> 8 * sizeof(A) * i) * B(b >> 8 * i);
  return sum;
}
)cuh"},
{"__KILN_DOT", "__KILN_FN __kiln_bit_cast __kiln_dot", R"cuh(#define __KILN_DOT(name, Word, A, B, VectorA, VectorB, shift) \
  __KILN_FN Word name(Word a, Word b, Word sum) { return __kiln_dot<A, B>(a, b >> shift, sum); } \
  __KILN_FN Word name(VectorA a, VectorB b, Word sum) { \
    return name(__kiln_bit_cast<Word>(a), __kiln_bit_cast<Word>(b), sum); \
  }
)cuh"},
{"__dp4a", "__KILN_DOT __kiln_bit_cast __kiln_dot char4 uchar4", R"cuh(__KILN_DOT(__dp4a, int, signed char, signed char, char4, char4, 0)
__KILN_DOT(__dp4a, unsigned, unsigned char, unsigned char, uchar4, uchar4, 0)
)cuh"},
{"__dp2a_lo", "__KILN_DOT __kiln_bit_cast __kiln_dot char4 short2 uchar4 ushort2", R"cuh(__KILN_DOT(__dp2a_lo, int, short, signed char, short2, char4, 0)
__KILN_DOT(__dp2a_lo, unsigned, unsigned short, unsigned char, ushort2, uchar4, 0)
)cuh"},
{"__dp2a_hi", "__KILN_DOT __kiln_bit_cast __kiln_dot char4 short2 uchar4 ushort2", R"cuh(__KILN_DOT(__dp2a_hi, int, short, signed char, short2, char4, 16)
__KILN_DOT(__dp2a_hi, unsigned, unsigned short, unsigned char, ushort2, uchar4, 16)
)cuh"},
};
inline constexpr Section builtins_mbarrier_cuh[] = {
{"__kiln_Mbarrier", "", R"cuh(typedef unsigned long long __kiln_Mbarrier;
)cuh"},
{"__kiln_mbarrier_limit", "", R"cuh(constexpr unsigned __kiln_mbarrier_limit = (1 << 20) - 1;
)cuh"},
{"__kiln_mbarrier_pending", "__KILN_FN __kiln_Mbarrier __kiln_mbarrier_limit", R"cuh(__KILN_FN unsigned __kiln_mbarrier_pending(__kiln_Mbarrier state) { return state >> 1 & __kiln_mbarrier_limit; }
)cuh"},
{"__kiln_mbarrier_is_complete", "__KILN_FN __kiln_Mbarrier __kiln_mbarrier_pending", R"cuh(__KILN_FN bool __kiln_mbarrier_is_complete(__kiln_Mbarrier state) {
  return (__kiln_mbarrier_pending(state) | state >> 41) == 0;
}
)cuh"},
{"__kiln_mbarrier_fields", "__KILN_FN __kiln_Mbarrier", R"cuh(__KILN_FN constexpr __kiln_Mbarrier __kiln_mbarrier_fields(unsigned pending, unsigned expected, int bytes = 0) {
  return __kiln_Mbarrier(pending) << 1 | __kiln_Mbarrier(expected) << 21 | __kiln_Mbarrier(bytes) << 41;
}
)cuh"},
{"__kiln_NoCompletion", "__KILN_MEMBER", R"cuh(struct __kiln_NoCompletion {
  __KILN_MEMBER void operator()() const {}
};
)cuh"},
{"__kiln_mbarrier_advance", "__KILN_FN __kiln_Mbarrier __kiln_mbarrier_fields __kiln_mbarrier_is_complete __kiln_mbarrier_limit", R"cuh(template <class Completion>
__KILN_FN void __kiln_mbarrier_advance(__kiln_Mbarrier* word, __kiln_Mbarrier before, __kiln_Mbarrier after,
                                       Completion&& complete) {
  if (!__kiln_mbarrier_is_complete(after) || __kiln_mbarrier_is_complete(before)) return;
  complete();
  const __kiln_Mbarrier pending = __kiln_mbarrier_fields(after >> 21 & __kiln_mbarrier_limit, 0);
  __atomic_fetch_add(word, after & 1 ? pending - 1 : pending + 1, __ATOMIC_RELEASE);
}
)cuh"},
{"__kiln_mbarrier_arrive", "__KILN_FN __kiln_Mbarrier __kiln_NoCompletion __kiln_mbarrier_advance __kiln_mbarrier_fields", R"cuh(template <class Completion = __kiln_NoCompletion>
__KILN_FN __kiln_Mbarrier __kiln_mbarrier_arrive(__kiln_Mbarrier* word, unsigned arrivals, unsigned leaving = 0,
                                                 int bytes = 0, Completion&& complete = {}) {
  const __kiln_Mbarrier change = __kiln_mbarrier_fields(arrivals, leaving, bytes);
  const __kiln_Mbarrier before = __atomic_fetch_sub(word, change, __ATOMIC_ACQ_REL);
  __kiln_mbarrier_advance(word, before, before - change, complete);
  return before;
}
)cuh"},
{"__kiln_mbarrier_has_passed", "__KILN_FN __kiln_Mbarrier", R"cuh(__KILN_FN bool __kiln_mbarrier_has_passed(const __kiln_Mbarrier* word, __kiln_Mbarrier phase) {
  return (__atomic_load_n(word, __ATOMIC_ACQUIRE) ^ phase) & 1;
}
)cuh"},
{"__kiln_mbarrier_wait", "__KILN_FN __kiln_Mbarrier __kiln_mbarrier_has_passed", R"cuh(__KILN_FN void __kiln_mbarrier_wait(const __kiln_Mbarrier* word, __kiln_Mbarrier phase) {
  while (!__kiln_mbarrier_has_passed(word, phase)) {
  }
}
)cuh"},
{"__kiln_mbarrier_leave", "__KILN_FN __kiln_Mbarrier __kiln_NoCompletion __kiln_mbarrier_advance __kiln_mbarrier_fields __kiln_mbarrier_is_complete for", R"cuh(__KILN_FN void __kiln_mbarrier_leave(__kiln_Mbarrier* word, bool next) {
  for (;;) {
    __kiln_Mbarrier before = __atomic_load_n(word, __ATOMIC_RELAXED);
    const __kiln_Mbarrier after = before - __kiln_mbarrier_fields((before & 1) == next, 1);
    if (!__kiln_mbarrier_is_complete(before) &&
        __atomic_compare_exchange_n(word, &before, after, false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED))
      return __kiln_mbarrier_advance(word, before, after, __kiln_NoCompletion());
  }
}
)cuh"},
};
inline constexpr Section builtins_memory_cuh[] = {
{"memcpy", "__KILN_FN size_t", R"cuh(__KILN_FN void* memcpy(void* to, const void* from, size_t bytes) { return __builtin_memcpy(to, from, bytes); }
)cuh"},
{"memset", "__KILN_FN byte size_t", R"cuh(__KILN_FN void* memset(void* to, int byte, size_t bytes) { return __builtin_memset(to, byte, bytes); }
)cuh"},
{"alloca", "", R"cuh(#define alloca(bytes) __builtin_alloca_with_align(bytes, 128)
)cuh"},
{"__ldg", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __ldg(const T* from) { return *from; }
)cuh"},
{"__ldca", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __ldca(const T* from) { return *from; }
)cuh"},
{"__ldcg", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __ldcg(const T* from) { return *from; }
)cuh"},
{"__ldcs", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __ldcs(const T* from) { return *from; }
)cuh"},
{"__ldlu", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __ldlu(const T* from) { return *from; }
)cuh"},
{"__ldcv", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __ldcv(const T* from) {
  if constexpr (__is_scalar(T)) {
    return *static_cast<const volatile T*>(from);
  } else {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    return *from;
  }
}
)cuh"},
{"__kiln_as_is", "", R"cuh(template <class T> struct __kiln_as_is {
  typedef T type;
};
)cuh"},
{"__stwb", "__KILN_FN __kiln_as_is", R"cuh(template <class T> __KILN_FN void __stwb(T* to, typename __kiln_as_is<T>::type value) { *to = value; }
)cuh"},
{"__stcg", "__KILN_FN __kiln_as_is", R"cuh(template <class T> __KILN_FN void __stcg(T* to, typename __kiln_as_is<T>::type value) { *to = value; }
)cuh"},
{"__stcs", "__KILN_FN __kiln_as_is", R"cuh(template <class T> __KILN_FN void __stcs(T* to, typename __kiln_as_is<T>::type value) { *to = value; }
)cuh"},
{"__stwt", "__KILN_FN __kiln_as_is", R"cuh(template <class T> __KILN_FN void __stwt(T* to, typename __kiln_as_is<T>::type value) { *to = value; }
)cuh"},
};
inline constexpr Section builtins_ordered_atomics_cuh[] = {
{"__NV_ATOMIC_ACQUIRE __NV_ATOMIC_ACQ_REL __NV_ATOMIC_CONSUME __NV_ATOMIC_RELAXED __NV_ATOMIC_RELEASE __NV_ATOMIC_SEQ_CST", "", R"cuh(enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
)cuh"},
{"__NV_THREAD_SCOPE_BLOCK __NV_THREAD_SCOPE_CLUSTER __NV_THREAD_SCOPE_DEVICE __NV_THREAD_SCOPE_SYSTEM __NV_THREAD_SCOPE_THREAD", "", R"cuh(enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};
)cuh"},
{"__kiln_scope_of", "__KILN_FN __NV_THREAD_SCOPE_BLOCK __NV_THREAD_SCOPE_SYSTEM __kiln_block_scope __kiln_device_scope __kiln_system_scope", R"cuh(__KILN_FN int __kiln_scope_of(int scope) {
  if (scope <= __NV_THREAD_SCOPE_BLOCK) return __kiln_block_scope;
  return scope == __NV_THREAD_SCOPE_SYSTEM ? __kiln_system_scope : __kiln_device_scope;
}
)cuh"},
{"__nv_atomic_load", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T>
__KILN_FN void __nv_atomic_load(const T* from, T* to, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __KILN_SCOPED(load, __kiln_scope_of(scope), from, to, order);
}
)cuh"},
{"__nv_atomic_load_n", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T> __KILN_FN T __nv_atomic_load_n(const T* from, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __KILN_SCOPED(load_n, __kiln_scope_of(scope), from, order);
}
)cuh"},
{"__nv_atomic_store", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T> __KILN_FN void __nv_atomic_store(T* to, T* from, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __KILN_SCOPED(store, __kiln_scope_of(scope), to, from, order);
}
)cuh"},
{"__nv_atomic_store_n", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T, class V>
__KILN_FN void __nv_atomic_store_n(T* to, V value, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __KILN_SCOPED(store_n, __kiln_scope_of(scope), to, value, order);
}
)cuh"},
{"__nv_atomic_exchange", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of exchange", R"cuh(template <class T>
__KILN_FN void __nv_atomic_exchange(T* address, T* value, T* old, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __KILN_SCOPED(exchange, __kiln_scope_of(scope), address, value, old, order);
}
)cuh"},
{"__nv_atomic_exchange_n", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T, class V>
__KILN_FN T __nv_atomic_exchange_n(T* address, V value, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __KILN_SCOPED(exchange_n, __kiln_scope_of(scope), address, value, order);
}
)cuh"},
{"__nv_atomic_compare_exchange", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T>
__KILN_FN bool __nv_atomic_compare_exchange(T* address, T* expected, T* value, bool, int success, int failure,
                                            int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __KILN_SCOPED(compare_exchange, __kiln_scope_of(scope), address, expected, value, false, success, failure);
}
)cuh"},
{"__nv_atomic_compare_exchange_n", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(template <class T, class V>
__KILN_FN bool __nv_atomic_compare_exchange_n(T* address, T* expected, V value, bool, int success, int failure,
                                              int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __KILN_SCOPED(compare_exchange_n, __kiln_scope_of(scope), address, expected, value, false, success, failure);
}
)cuh"},
{"__nv_atomic_thread_fence", "__KILN_FN __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of __kiln_scoped_fence", R"cuh(__KILN_FN void __nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __kiln_scoped_fence(order, __kiln_scope_of(scope));
}
)cuh"},
{"__KILN_ORDERED", "__KILN_FN __KILN_SCOPED __NV_THREAD_SCOPE_SYSTEM __kiln_scope_of", R"cuh(#define __KILN_ORDERED(plain, fetching, operation) \
  template <class T, class V> \
  __KILN_FN T fetching(T* address, V value, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) { \
    return __KILN_SCOPED(operation, __kiln_scope_of(scope), address, T(value), order); \
  } \
  template <class T, class V> \
  __KILN_FN void plain(T* address, V value, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) { \
    fetching(address, value, order, scope); \
  }
)cuh"},
{"__nv_atomic_add __nv_atomic_fetch_add", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_add, __nv_atomic_fetch_add, fetch_add)
)cuh"},
{"__nv_atomic_fetch_sub __nv_atomic_sub", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_sub, __nv_atomic_fetch_sub, fetch_sub)
)cuh"},
{"__nv_atomic_and __nv_atomic_fetch_and", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_and, __nv_atomic_fetch_and, fetch_and)
)cuh"},
{"__nv_atomic_fetch_or __nv_atomic_or", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_or, __nv_atomic_fetch_or, fetch_or)
)cuh"},
{"__nv_atomic_fetch_xor __nv_atomic_xor", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_xor, __nv_atomic_fetch_xor, fetch_xor)
)cuh"},
{"__nv_atomic_fetch_min __nv_atomic_min", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_min, __nv_atomic_fetch_min, fetch_min)
)cuh"},
{"__nv_atomic_fetch_max __nv_atomic_max", "__KILN_ORDERED __NV_THREAD_SCOPE_SYSTEM", R"cuh(__KILN_ORDERED(__nv_atomic_max, __nv_atomic_fetch_max, fetch_max)
)cuh"},
{"__kiln_wide", "", R"cuh(template <class T, bool = sizeof(T) == 16 && alignof(T) >= 16> struct __kiln_wide {};
template <class T> struct __kiln_wide<T, true> {
  typedef T type;
};
)cuh"},
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_wide_locks", "__device__", R"cuh(template <class = void> __device__ unsigned __kiln_wide_locks[64];
)cuh"},
{"__kiln_replace_wide", "__KILN_FN __kiln_bit_cast __kiln_wide_locks size_t", R"cuh(template <class T> __KILN_FN T __kiln_replace_wide(T* address, const void* expected, const T& value) {
  unsigned* const lock = &__kiln_wide_locks<decltype(void(value))>[reinterpret_cast<size_t>(address) / 16 % 64];
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE) != 0) {
  }
  const T old = *address;
  if (!expected || __kiln_bit_cast<__int128>(old) == *static_cast<const __int128*>(expected)) *address = value;
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
  return old;
}
)cuh"},
{"__KILN_WIDE_ATOMICS", "__KILN_FN __kiln_replace_wide __kiln_wide atomicCAS atomicExch", R"cuh(#define __KILN_WIDE_ATOMICS(scope) \
  template <class T> __KILN_FN typename __kiln_wide<T>::type atomicCAS##scope(T* address, T expected, T value) { \
    return __kiln_replace_wide(address, &expected, value); \
  } \
  template <class T> __KILN_FN typename __kiln_wide<T>::type atomicExch##scope(T* address, T value) { \
    return __kiln_replace_wide(address, nullptr, value); \
  }
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_NO_WIDE", "", R"cuh(#define __KILN_NO_WIDE __attribute__((unavailable("kiln supports 16-byte atomics only on the CPU and NVIDIA GPUs")))
)cuh"},
{"__KILN_WIDE_ATOMICS", "__KILN_NO_WIDE __kiln_wide atomicCAS atomicExch", R"cuh(#define __KILN_WIDE_ATOMICS(scope) \
  template <class T> __KILN_NO_WIDE typename __kiln_wide<T>::type atomicCAS##scope(T*, T, T); \
  template <class T> __KILN_NO_WIDE typename __kiln_wide<T>::type atomicExch##scope(T*, T);
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"atomicCAS atomicExch", "__KILN_WIDE_ATOMICS __kiln_wide", R"cuh(__KILN_WIDE_ATOMICS()
)cuh"},
{"atomicCAS_block atomicExch_block", "__KILN_WIDE_ATOMICS __kiln_wide", R"cuh(__KILN_WIDE_ATOMICS(_block)
)cuh"},
{"atomicCAS_system atomicExch_system", "__KILN_WIDE_ATOMICS __kiln_wide", R"cuh(__KILN_WIDE_ATOMICS(_system)
)cuh"},
};
inline constexpr Section math_reals_cuh[] = {
{"__KILN_PICK", "", R"cuh(#define __KILN_PICK(single, wide) T(sizeof(T) == 4 ? single : wide)
)cuh"},
{"__KILN_INFINITY", "", R"cuh(#define __KILN_INFINITY T(__builtin_inff())
)cuh"},
{"__KILN_NAN", "", R"cuh(#define __KILN_NAN T(__builtin_nanf(""))
)cuh"},
{"__KILN_SMALLEST", "__KILN_PICK", R"cuh(#define __KILN_SMALLEST __KILN_PICK(0x1p-126, 0x1p-1022)
)cuh"},
{"__kiln_fraction_bits", "", R"cuh(template <class T> constexpr int __kiln_fraction_bits = sizeof(T) == 4 ? 23 : 52;
)cuh"},
{"__kiln_bias", "", R"cuh(template <class T> constexpr int __kiln_bias = sizeof(T) == 4 ? 127 : 1023;
)cuh"},
{"__kiln_bits", "__KILN_FN", R"cuh(__KILN_FN int __kiln_bits(float x) { return __builtin_bit_cast(int, x); }
__KILN_FN long long __kiln_bits(double x) { return __builtin_bit_cast(long long, x); }
)cuh"},
{"__kiln_unsigned_like", "", R"cuh(unsigned __kiln_unsigned_like(float);
unsigned long long __kiln_unsigned_like(double);
)cuh"},
{"__kiln_Bits", "__kiln_unsigned_like", R"cuh(template <class T> using __kiln_Bits = decltype(__kiln_unsigned_like(T()));
)cuh"},
{"__kiln_real", "__KILN_FN __kiln_Bits", R"cuh(template <class T> __KILN_FN T __kiln_real(__kiln_Bits<T> bits) { return __builtin_bit_cast(T, bits); }
)cuh"},
{"__kiln_abs", "__KILN_FN", R"cuh(__KILN_FN float __kiln_abs(float x) { return __builtin_fabsf(x); }
__KILN_FN double __kiln_abs(double x) { return __builtin_fabs(x); }
)cuh"},
{"__kiln_with_sign", "__KILN_FN", R"cuh(__KILN_FN float __kiln_with_sign(float x, float sign) { return __builtin_copysignf(x, sign); }
__KILN_FN double __kiln_with_sign(double x, double sign) { return __builtin_copysign(x, sign); }
)cuh"},
{"__kiln_is_negative", "__KILN_FN __kiln_bits", R"cuh(template <class T> __KILN_FN bool __kiln_is_negative(T x) { return __kiln_bits(x) < 0; }
)cuh"},
{"__kiln_clamp", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_clamp(T x, T limit) {
  x = x > limit ? limit : x;
  return x < -limit ? -limit : x;
}
)cuh"},
{"__kiln_sqrt", "__KILN_FN", R"cuh(__KILN_FN float __kiln_sqrt(float x) { return __builtin_sqrtf(x); }
__KILN_FN double __kiln_sqrt(double x) { return __builtin_sqrt(x); }
)cuh"},
{"__kiln_rint", "__KILN_FN", R"cuh(__KILN_FN float __kiln_rint(float x) { return __builtin_rintf(x); }
__KILN_FN double __kiln_rint(double x) { return __builtin_rint(x); }
)cuh"},
{"__kiln_trunc", "__KILN_FN", R"cuh(__KILN_FN float __kiln_trunc(float x) { return __builtin_truncf(x); }
__KILN_FN double __kiln_trunc(double x) { return __builtin_trunc(x); }
)cuh"},
{"__kiln_rounded_f32", "__KILN_PURE", R"cuh(__KILN_PURE float __kiln_rounded_f32(float x);
)cuh"},
{"__kiln_rounded_f64", "__KILN_PURE", R"cuh(__KILN_PURE double __kiln_rounded_f64(double x);
)cuh"},
{"__kiln_rounded", "__KILN_FN __kiln_rounded_f32 __kiln_rounded_f64", R"cuh(__KILN_FN float __kiln_rounded(float x) { return __kiln_rounded_f32(x); }
__KILN_FN double __kiln_rounded(double x) { return __kiln_rounded_f64(x); }
)cuh"},
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_has_fma", "__KILN_PURE", R"cuh(__KILN_PURE bool __kiln_has_fma();
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__kiln_has_fma", "", R"cuh(#define __kiln_has_fma() true
)cuh"},
{"", "", R"cuh(#endif
#ifdef __KILN_CPU__
)cuh"},
{"__kiln_has_scalef", "__KILN_PURE", R"cuh(__KILN_PURE bool __kiln_has_scalef();
)cuh"},
{"__kiln_scalef", "__KILN_PURE", R"cuh(__KILN_PURE float __kiln_scalef(float x, float n);
)cuh"},
{"__kiln_getexp", "__KILN_PURE", R"cuh(__KILN_PURE float __kiln_getexp(float x);
)cuh"},
{"__kiln_getmant", "__KILN_PURE", R"cuh(__KILN_PURE float __kiln_getmant(float x);
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__kiln_fused", "__KILN_FN __kiln_bits __kiln_has_fma __kiln_real", R"cuh(__KILN_FN float __kiln_fused(float a, float b, float c) {
  return __kiln_has_fma() ? __builtin_fmaf(a, b, c) : float(double(a) * b + c);
}
__KILN_FN double __kiln_fused(double a, double b, double c) {
  if (__kiln_has_fma()) return __builtin_fma(a, b, c);
  const double a_high = __kiln_real<double>((__kiln_bits(a) + (1ull << 26)) & -(1ll << 27)), a_low = a - a_high;
  const double b_high = __kiln_real<double>(__kiln_bits(b) & -(1ll << 27)), b_low = b - b_high;
  return (((a_high * b_high + c) + a_high * b_low) + a_low * b_high) + a_low * b_low;
}
)cuh"},
{"__KILN_SHIFTER", "__KILN_PICK", R"cuh(#define __KILN_SHIFTER __KILN_PICK(0x1.8p23, 0x1.8p52)
)cuh"},
{"__kiln_power_of_two", "__KILN_FN __KILN_SHIFTER __kiln_Bits __kiln_bias __kiln_bits __kiln_fraction_bits __kiln_real", R"cuh(template <class T> __KILN_FN T __kiln_power_of_two(T n) {
  return __kiln_real<T>(__kiln_Bits<T>(__kiln_bits(n + (__KILN_SHIFTER + __kiln_bias<T>))) << __kiln_fraction_bits<T>);
}
)cuh"},
{"__kiln_scale", "__KILN_FN __KILN_SHIFTER __kiln_Bits __kiln_bias __kiln_bits __kiln_fraction_bits __kiln_has_scalef __kiln_real __kiln_rounded __kiln_scalef", R"cuh(template <class T> __KILN_FN T __kiln_scale(T x, T n) {
#ifdef __KILN_CPU__
  if (sizeof(T) == 4 && __kiln_has_scalef()) return __kiln_scalef(x, n);
#endif
  const __kiln_Bits<T> both = __kiln_bits(n + (__KILN_SHIFTER + 2 * __kiln_bias<T>)), first = both >> 1;
  return __kiln_rounded(x * __kiln_real<T>(first << __kiln_fraction_bits<T>) *
                        __kiln_real<T>((both - first) << __kiln_fraction_bits<T>));
}
)cuh"},
{"__kiln_Condition", "", R"cuh(template <bool> struct __kiln_Condition {};
template <> struct __kiln_Condition<true> {
  typedef int type;
};
)cuh"},
{"__kiln_if", "__kiln_Condition", R"cuh(template <bool holds> using __kiln_if = typename __kiln_Condition<holds>::type;
)cuh"},
{"", "", R"cuh(#ifdef __KILN_HOST_CODE__
)cuh"},
{"__KILN_EMPTY_PACK", "", R"cuh(#define __KILN_EMPTY_PACK
)cuh"},
{"__KILN_NO_ARGUMENTS", "", R"cuh(#define __KILN_NO_ARGUMENTS
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_EMPTY_PACK", "__kiln_if", R"cuh(#define __KILN_EMPTY_PACK , class... None, __kiln_if<sizeof...(None) == 0> = 0
)cuh"},
{"__KILN_NO_ARGUMENTS", "", R"cuh(#define __KILN_NO_ARGUMENTS , None...
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__KILN_REAL_1", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_if auto", R"cuh(#define __KILN_REAL_1(name, single, wide) \
  __KILN_FN auto name##f(float x) { return single(x); } \
  __KILN_FN auto name(float x) { return name##f(x); } \
  __KILN_FN auto name(double x) { return wide(x); } \
  template <class T, __kiln_if<__is_integral(T)> = 0 __KILN_EMPTY_PACK> __KILN_FN auto name(T x __KILN_NO_ARGUMENTS) { \
    return name(double(x)); \
  }
)cuh"},
{"__KILN_REAL_2", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_if", R"cuh(#define __KILN_REAL_2(name, single, wide) \
  __KILN_FN float name##f(float x, float y) { return single(x, y); } \
  __KILN_FN float name(float x, float y) { return name##f(x, y); } \
  __KILN_FN double name(double x, double y) { return wide(x, y); } \
  template <class X, class Y, __kiln_if<__is_arithmetic(X) && __is_arithmetic(Y)> = 0 __KILN_EMPTY_PACK> \
  __KILN_FN double name(X x, Y y __KILN_NO_ARGUMENTS) { \
    return name(double(x), double(y)); \
  }
)cuh"},
{"__KILN_UNARY", "__KILN_REAL_1", R"cuh(#define __KILN_UNARY(name, both) __KILN_REAL_1(name, both, both)
)cuh"},
{"__KILN_BINARY", "__KILN_REAL_2", R"cuh(#define __KILN_BINARY(name, both) __KILN_REAL_2(name, both, both)
)cuh"},
{"", "", R"cuh(#ifdef __KILN_FAST_MATH__
)cuh"},
{"__KILN_FAST", "", R"cuh(#define __KILN_FAST(fast, accurate) fast
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_FAST", "", R"cuh(#define __KILN_FAST(fast, accurate) accurate
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section math_basic_cuh[] = {
{"fabs fabsf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(fabs, __builtin_fabsf, __builtin_fabs)
)cuh"},
{"abs", "__KILN_FN", R"cuh(__KILN_FN float abs(float x) { return __builtin_fabsf(x); }
__KILN_FN double abs(double x) { return __builtin_fabs(x); }
)cuh"},
{"copysign copysignf", "__KILN_REAL_2 __kiln_if", R"cuh(__KILN_REAL_2(copysign, __builtin_copysignf, __builtin_copysign)
)cuh"},
{"__KILN_EXTREME", "__KILN_FN", R"cuh(#define __KILN_EXTREME(name, T, Bits, op, merge) \
  __KILN_FN T name(T a, T b) { \
    const T either = a op b ? a : b; \
    const T equal = __builtin_bit_cast(T, __builtin_bit_cast(Bits, a) merge __builtin_bit_cast(Bits, b)); \
    return b != b ? a : a == b ? equal : either; \
  }
)cuh"},
{"__kiln_min", "__KILN_EXTREME", R"cuh(__KILN_EXTREME(__kiln_min, float, int, <, |)
__KILN_EXTREME(__kiln_min, double, long long, <, |)
)cuh"},
{"__kiln_max", "__KILN_EXTREME", R"cuh(__KILN_EXTREME(__kiln_max, float, int, >, &)
__KILN_EXTREME(__kiln_max, double, long long, >, &)
)cuh"},
{"__KILN_REAL_EXTREMUM", "__KILN_FN", R"cuh(#define __KILN_REAL_EXTREMUM(name, extreme) \
  __KILN_FN float name(float a, float b) { return extreme(a, b); } \
  __KILN_FN double name(double a, double b) { return extreme(a, b); } \
  __KILN_FN double name(float a, double b) { return extreme(double(a), b); } \
  __KILN_FN double name(double a, float b) { return extreme(a, double(b)); }
)cuh"},
{"fmin fminf", "__KILN_BINARY __kiln_if __kiln_min", R"cuh(__KILN_BINARY(fmin, __kiln_min)
)cuh"},
{"fmax fmaxf", "__KILN_BINARY __kiln_if __kiln_max", R"cuh(__KILN_BINARY(fmax, __kiln_max)
)cuh"},
{"min", "__KILN_REAL_EXTREMUM __kiln_min", R"cuh(__KILN_REAL_EXTREMUM(min, __kiln_min)
)cuh"},
{"max", "__KILN_REAL_EXTREMUM __kiln_max", R"cuh(__KILN_REAL_EXTREMUM(max, __kiln_max)
)cuh"},
{"__kiln_fdim", "__KILN_FN __kiln_rounded", R"cuh(template <class T> __KILN_FN T __kiln_fdim(T x, T y) { return x <= y ? 0 : __kiln_rounded(x) - __kiln_rounded(y); }
)cuh"},
{"fdim fdimf", "__KILN_BINARY __kiln_fdim __kiln_if", R"cuh(__KILN_BINARY(fdim, __kiln_fdim)
)cuh"},
{"__KILN_CLASS", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_if", R"cuh(#define __KILN_CLASS(name, of_float, of_double, test) \
  __KILN_FN bool name(float x) { return test; } \
  __KILN_FN bool name(double x) { return test; } \
  template <class T, __kiln_if<__is_integral(T)> = 0 __KILN_EMPTY_PACK> __KILN_FN bool name(T x __KILN_NO_ARGUMENTS) { \
    return name(double(x)); \
  } \
  __KILN_FN int of_float(float x) { return test; } \
  __KILN_FN int of_double(double x) { return test; }
)cuh"},
{"__isnan __isnanf isnan", "__KILN_CLASS __kiln_if", R"cuh(__KILN_CLASS(isnan, __isnanf, __isnan, x != x)
)cuh"},
{"__isinf __isinff isinf", "__KILN_CLASS __kiln_abs __kiln_if", R"cuh(__KILN_CLASS(isinf, __isinff, __isinf, __kiln_abs(x) == __builtin_inff())
)cuh"},
{"__finite __finitef isfinite", "__KILN_CLASS __kiln_abs __kiln_if", R"cuh(__KILN_CLASS(isfinite, __finitef, __finite, __kiln_abs(x) < __builtin_inff())
)cuh"},
{"__signbit __signbitf signbit", "__KILN_CLASS __kiln_if __kiln_is_negative", R"cuh(__KILN_CLASS(signbit, __signbitf, __signbit, __kiln_is_negative(x))
)cuh"},
{"nanf", "__KILN_FN", R"cuh(__KILN_FN float nanf(const char*) { return __builtin_nanf(""); }
)cuh"},
{"nan", "__KILN_FN", R"cuh(__KILN_FN double nan(const char*) { return __builtin_nan(""); }
)cuh"},
{"floor floorf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(floor, __builtin_floorf, __builtin_floor)
)cuh"},
{"ceil ceilf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(ceil, __builtin_ceilf, __builtin_ceil)
)cuh"},
{"trunc truncf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(trunc, __builtin_truncf, __builtin_trunc)
)cuh"},
{"rint rintf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(rint, __builtin_rintf, __builtin_rint)
)cuh"},
{"nearbyint nearbyintf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(nearbyint, __builtin_rintf, __builtin_rint)
)cuh"},
{"__kiln_round", "__KILN_FN __KILN_PICK __kiln_rounded __kiln_trunc __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_round(T x) {
  return __kiln_trunc(__kiln_rounded(x) + __kiln_with_sign(__KILN_PICK(0x1.fffffep-2, 0x1.fffffffffffffp-2), x));
}
)cuh"},
{"round roundf", "__KILN_UNARY __kiln_if __kiln_round auto", R"cuh(__KILN_UNARY(round, __kiln_round)
)cuh"},
{"__kiln_modf", "__KILN_FN __kiln_rounded __kiln_trunc __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_modf(T x, T* whole) {
  const T part = *whole = __kiln_trunc(x);
  return __kiln_with_sign(x == part ? 0 : __kiln_rounded(x) - part, x);
}
)cuh"},
{"modff", "__KILN_FN __kiln_modf", R"cuh(__KILN_FN float modff(float x, float* whole) { return __kiln_modf(x, whole); }
)cuh"},
{"modf", "__KILN_FN __kiln_modf", R"cuh(__KILN_FN float modf(float x, float* whole) { return __kiln_modf(x, whole); }
__KILN_FN double modf(double x, double* whole) { return __kiln_modf(x, whole); }
)cuh"},
{"sqrt sqrtf", "__KILN_REAL_1 __kiln_if auto", R"cuh(__KILN_REAL_1(sqrt, __builtin_sqrtf, __builtin_sqrt)
)cuh"},
{"__kiln_rsqrt", "__KILN_PURE", R"cuh(__KILN_PURE float __kiln_rsqrt(float x);
)cuh"},
{"rsqrt rsqrtf", "__KILN_REAL_1 __kiln_if __kiln_rsqrt auto", R"cuh(__KILN_REAL_1(rsqrt, __kiln_rsqrt, 1 / __builtin_sqrt)
)cuh"},
};
inline constexpr Section builtins_packed_cuh[] = {
{"__kiln_each", "__KILN_FN auto for", R"cuh(template <class E, class Op> __KILN_FN unsigned __kiln_each(unsigned a, unsigned b, Op op) {
  constexpr unsigned bits = 8 * sizeof(E), ones = (1u << bits) - 1;
  constexpr int low = E(-1) < 0 ? -int(ones / 2) - 1 : 0, high = low + ones;
  const auto saturate = [](int x) { return x < low ? low : x > high ? high : x; };
  unsigned result = 0;
#pragma unroll
  for (unsigned shift = 0; shift < 32; shift += bits)
    result |= (op(E(a >> shift), E(b >> shift), saturate) & ones) << shift;
  return result;
}
)cuh"},
{"__KILN_PACKED", "__KILN_FN __kiln_each auto", R"cuh(#define __KILN_PACKED(name, E, ...) \
  __KILN_FN unsigned name(unsigned a, unsigned b) { \
    return __kiln_each<E>(a, b, [](int x, int y, auto saturate) -> int { return __VA_ARGS__; }); \
  }
)cuh"},
{"__KILN_PACKED_SIGNED", "__KILN_PACKED", R"cuh(#define __KILN_PACKED_SIGNED(name, ...) \
  __KILN_PACKED(name##2, short, __VA_ARGS__) __KILN_PACKED(name##4, signed char, __VA_ARGS__)
)cuh"},
{"__KILN_PACKED_UNSIGNED", "__KILN_PACKED", R"cuh(#define __KILN_PACKED_UNSIGNED(name, ...) \
  __KILN_PACKED(name##2, unsigned short, __VA_ARGS__) \
  __KILN_PACKED(name##4, unsigned char, __VA_ARGS__)
)cuh"},
{"__KILN_PACKED_BOTH", "__KILN_PACKED_SIGNED __KILN_PACKED_UNSIGNED", R"cuh(#define __KILN_PACKED_BOTH(name, ...) \
  __KILN_PACKED_SIGNED(name##s, __VA_ARGS__) __KILN_PACKED_UNSIGNED(name##u, __VA_ARGS__)
)cuh"},
{"__KILN_PACKED_UNARY", "__KILN_FN", R"cuh(#define __KILN_PACKED_UNARY(name, binary) \
  __KILN_FN unsigned name##2(unsigned a) { return binary##2(0, a); } \
  __KILN_FN unsigned name##4(unsigned a) { return binary##4(0, a); }
)cuh"},
{"__vadd2 __vadd4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vadd, x + y)
)cuh"},
{"__vaddss2 __vaddss4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vaddss, saturate(x + y))
)cuh"},
{"__vaddus2 __vaddus4", "__KILN_PACKED_UNSIGNED __kiln_each auto", R"cuh(__KILN_PACKED_UNSIGNED(__vaddus, saturate(x + y))
)cuh"},
{"__vsub2 __vsub4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vsub, x - y)
)cuh"},
{"__vsubss2 __vsubss4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vsubss, saturate(x - y))
)cuh"},
{"__vsubus2 __vsubus4", "__KILN_PACKED_UNSIGNED __kiln_each auto", R"cuh(__KILN_PACKED_UNSIGNED(__vsubus, saturate(x - y))
)cuh"},
{"__vneg2 __vneg4", "__KILN_PACKED_UNARY __vsub2 __vsub4", R"cuh(__KILN_PACKED_UNARY(__vneg, __vsub)
)cuh"},
{"__vnegss2 __vnegss4", "__KILN_PACKED_UNARY __vsubss2 __vsubss4", R"cuh(__KILN_PACKED_UNARY(__vnegss, __vsubss)
)cuh"},
{"__vabsdiffs2 __vabsdiffs4 __vabsdiffu2 __vabsdiffu4", "__KILN_PACKED_BOTH __kiln_each abs auto", R"cuh(__KILN_PACKED_BOTH(__vabsdiff, abs(x - y))
)cuh"},
{"__kiln_saturated_distance2 __kiln_saturated_distance4", "__KILN_PACKED_SIGNED __kiln_each abs auto", R"cuh(__KILN_PACKED_SIGNED(__kiln_saturated_distance, saturate(abs(x - y)))
)cuh"},
{"__vabs2 __vabs4", "__KILN_PACKED_UNARY __vabsdiffs2 __vabsdiffs4", R"cuh(__KILN_PACKED_UNARY(__vabs, __vabsdiffs)
)cuh"},
{"__vabsss2 __vabsss4", "__KILN_PACKED_UNARY __kiln_saturated_distance2 __kiln_saturated_distance4", R"cuh(__KILN_PACKED_UNARY(__vabsss, __kiln_saturated_distance)
)cuh"},
{"__kiln_sum2", "__KILN_FN", R"cuh(__KILN_FN unsigned __kiln_sum2(unsigned a) { return (a & 0xffff) + (a >> 16); }
)cuh"},
{"__kiln_sum4", "__KILN_FN __kiln_sum2", R"cuh(__KILN_FN unsigned __kiln_sum4(unsigned a) { return __kiln_sum2((a & 0x00ff00ff) + (a >> 8 & 0x00ff00ff)); }
)cuh"},
{"__vsads2", "__KILN_FN __kiln_sum2 __vabsdiffs2", R"cuh(__KILN_FN unsigned __vsads2(unsigned a, unsigned b) { return __kiln_sum2(__vabsdiffs2(a, b)); }
)cuh"},
{"__vsadu2", "__KILN_FN __kiln_sum2 __vabsdiffu2", R"cuh(__KILN_FN unsigned __vsadu2(unsigned a, unsigned b) { return __kiln_sum2(__vabsdiffu2(a, b)); }
)cuh"},
{"__vsads4", "__KILN_FN __kiln_sum4 __vabsdiffs4", R"cuh(__KILN_FN unsigned __vsads4(unsigned a, unsigned b) { return __kiln_sum4(__vabsdiffs4(a, b)); }
)cuh"},
{"__vsadu4", "__KILN_FN __kiln_sum4 __vabsdiffu4", R"cuh(__KILN_FN unsigned __vsadu4(unsigned a, unsigned b) { return __kiln_sum4(__vabsdiffu4(a, b)); }
)cuh"},
{"__vavgs2 __vavgs4 __vavgu2 __vavgu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vavg, (x + y + (x + y >= 0)) >> 1)
)cuh"},
{"__vhaddu2 __vhaddu4", "__KILN_PACKED_UNSIGNED __kiln_each auto", R"cuh(__KILN_PACKED_UNSIGNED(__vhaddu, (x + y) >> 1)
)cuh"},
{"__vmaxs2 __vmaxs4 __vmaxu2 __vmaxu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vmax, x > y ? x : y)
)cuh"},
{"__vmins2 __vmins4 __vminu2 __vminu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vmin, x < y ? x : y)
)cuh"},
{"__vcmpeq2 __vcmpeq4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vcmpeq, -(x == y))
)cuh"},
{"__vseteq2 __vseteq4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vseteq, x == y)
)cuh"},
{"__vcmpne2 __vcmpne4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vcmpne, -(x != y))
)cuh"},
{"__vsetne2 __vsetne4", "__KILN_PACKED_SIGNED __kiln_each auto", R"cuh(__KILN_PACKED_SIGNED(__vsetne, x != y)
)cuh"},
{"__vcmpges2 __vcmpges4 __vcmpgeu2 __vcmpgeu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vcmpge, -(x >= y))
)cuh"},
{"__vsetges2 __vsetges4 __vsetgeu2 __vsetgeu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vsetge, x >= y)
)cuh"},
{"__vcmpgts2 __vcmpgts4 __vcmpgtu2 __vcmpgtu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vcmpgt, -(x > y))
)cuh"},
{"__vsetgts2 __vsetgts4 __vsetgtu2 __vsetgtu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vsetgt, x > y)
)cuh"},
{"__vcmples2 __vcmples4 __vcmpleu2 __vcmpleu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vcmple, -(x <= y))
)cuh"},
{"__vsetles2 __vsetles4 __vsetleu2 __vsetleu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vsetle, x <= y)
)cuh"},
{"__vcmplts2 __vcmplts4 __vcmpltu2 __vcmpltu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vcmplt, -(x < y))
)cuh"},
{"__vsetlts2 __vsetlts4 __vsetltu2 __vsetltu4", "__KILN_PACKED_BOTH __kiln_each auto", R"cuh(__KILN_PACKED_BOTH(__vsetlt, x < y)
)cuh"},
{"__KILN_THREE_WAY_OF", "__KILN_FN", R"cuh(#define __KILN_THREE_WAY_OF(name, type, T, pick, add) \
  __KILN_FN T __vi##name##3_##type(T a, T b, T c) { return pick(pick(a, b), c); } \
  __KILN_FN T __viadd##name##_##type(T a, T b, T c) { return pick(T(add), c); }
)cuh"},
{"__KILN_RECTIFIED", "__KILN_FN", R"cuh(#define __KILN_RECTIFIED(name, type, T, pick, larger) \
  __KILN_FN T __vi##name##_##type##_relu(T a, T b) { return larger(pick(a, b), 0); } \
  __KILN_FN T __vi##name##3_##type##_relu(T a, T b, T c) { return larger(__vi##name##3_##type(a, b, c), 0); } \
  __KILN_FN T __viadd##name##_##type##_relu(T a, T b, T c) { return larger(__viadd##name##_##type(a, b, c), 0); }
)cuh"},
{"__KILN_TELLING", "__KILN_FN", R"cuh(#define __KILN_TELLING(name, sign, T) \
  __KILN_FN T __vib##name##_##sign##32(T a, T b, bool* first) { return *first = (name)(a, b) == a, (name)(a, b); } \
  __KILN_FN unsigned __vib##name##_##sign##16x2(unsigned a, unsigned b, bool* high, bool* low) { \
    const unsigned picked = __v##name##sign##2(a, b); \
    return *high = (picked ^ a) >> 16 == 0, *low = (picked ^ a) << 16 == 0, picked; \
  }
)cuh"},
{"__KILN_THREE_WAY", "__KILN_RECTIFIED __KILN_TELLING __KILN_THREE_WAY_OF __vadd2 __vmaxs2 max", R"cuh(#define __KILN_THREE_WAY(name) \
  __KILN_THREE_WAY_OF(name, s32, int, name, unsigned(a) + b) \
  __KILN_THREE_WAY_OF(name, u32, unsigned, name, a + b) \
  __KILN_THREE_WAY_OF(name, s16x2, unsigned, __v##name##s2, __vadd2(a, b)) \
  __KILN_THREE_WAY_OF(name, u16x2, unsigned, __v##name##u2, __vadd2(a, b)) \
  __KILN_RECTIFIED(name, s32, int, name, max) \
  __KILN_RECTIFIED(name, s16x2, unsigned, __v##name##s2, __vmaxs2) \
  __KILN_TELLING(name, s, int) \
  __KILN_TELLING(name, u, unsigned)
)cuh"},
{"__viaddmax_s16x2 __viaddmax_s16x2_relu __viaddmax_s32 __viaddmax_s32_relu __viaddmax_u16x2 __viaddmax_u32 __vibmax_s16x2 __vibmax_s32 __vibmax_u16x2 __vibmax_u32 __vimax3_s16x2 __vimax3_s16x2_relu __vimax3_s32 __vimax3_s32_relu __vimax3_u16x2 __vimax3_u32 __vimax_s16x2_relu __vimax_s32_relu", "__KILN_THREE_WAY __vadd2 __vmaxs2 __vmaxu2 max", R"cuh(__KILN_THREE_WAY(max)
)cuh"},
{"__viaddmin_s16x2 __viaddmin_s16x2_relu __viaddmin_s32 __viaddmin_s32_relu __viaddmin_u16x2 __viaddmin_u32 __vibmin_s16x2 __vibmin_s32 __vibmin_u16x2 __vibmin_u32 __vimin3_s16x2 __vimin3_s16x2_relu __vimin3_s32 __vimin3_s32_relu __vimin3_u16x2 __vimin3_u32 __vimin_s16x2_relu __vimin_s32_relu", "__KILN_THREE_WAY __vadd2 __vmaxs2 __vmins2 __vminu2 max min", R"cuh(__KILN_THREE_WAY(min)
)cuh"},
};
inline constexpr Section builtins_runtime_types_cuh[] = {
{"cudaRoundMinInf cudaRoundMode cudaRoundNearest cudaRoundPosInf cudaRoundZero", "", R"cuh(enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
)cuh"},
{"", "", R"cuh(#ifndef __KILN_HOST_CODE__
)cuh"},
{"cudaError cudaErrorInvalidValue cudaErrorNotSupported cudaErrorUnknown cudaSuccess", "", R"cuh(enum cudaError { cudaSuccess = 0, cudaErrorInvalidValue = 1, cudaErrorNotSupported = 801, cudaErrorUnknown = 999 };
)cuh"},
{"cudaError_t", "cudaError", R"cuh(typedef enum cudaError cudaError_t;
)cuh"},
{"cudaStream_t", "", R"cuh(typedef struct CUstream_st* cudaStream_t;
)cuh"},
{"cudaStreamLegacy", "cudaStream_t", R"cuh(#define cudaStreamLegacy ((cudaStream_t)0x1)
)cuh"},
{"cudaStreamPerThread", "cudaStream_t", R"cuh(#define cudaStreamPerThread ((cudaStream_t)0x2)
)cuh"},
{"cudaDeviceAttr", "", R"cuh(enum cudaDeviceAttr : int;
)cuh"},
{"cudaSharedMemBankSizeDefault cudaSharedMemBankSizeEightByte cudaSharedMemBankSizeFourByte cudaSharedMemConfig", "", R"cuh(enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault,
  cudaSharedMemBankSizeFourByte,
  cudaSharedMemBankSizeEightByte
};
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__NV_SILENCE_DEPRECATION_BEGIN", "", R"cuh(#define __NV_SILENCE_DEPRECATION_BEGIN
)cuh"},
{"__NV_SILENCE_DEPRECATION_END", "", R"cuh(#define __NV_SILENCE_DEPRECATION_END
)cuh"},
};
inline constexpr Section builtins_unsupported_cuh[] = {
{"__KILN_REFUSE", "__KILN_UNSUPPORTED", R"cuh(#define __KILN_REFUSE(name, what) \
  template <class T = int, class... Arguments> __KILN_UNSUPPORTED(what) T name(Arguments...);
)cuh"},
{"__KILN_NO_LAUNCH", "__KILN_UNSUPPORTED", R"cuh(#define __KILN_NO_LAUNCH \
  __KILN_UNSUPPORTED( \
      "dynamic parallelism (a launch with <<<...>>> in a kernel; for host code, set Options::whole_file)")
)cuh"},
{"", "", R"cuh(extern "C" {
)cuh"},
{"<<< cudaConfigureCall", "__KILN_NO_LAUNCH dim3 size_t", R"cuh(__KILN_NO_LAUNCH int cudaConfigureCall(dim3, dim3, size_t = 0, void* = nullptr);
)cuh"},
{"<<< hipConfigureCall", "__KILN_NO_LAUNCH dim3 size_t", R"cuh(__KILN_NO_LAUNCH int hipConfigureCall(dim3, dim3, size_t = 0, void* = nullptr);
)cuh"},
{"<<< __cudaPushCallConfiguration", "__KILN_NO_LAUNCH dim3 size_t", R"cuh(__KILN_NO_LAUNCH int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void* = nullptr);
)cuh"},
{"<<< __hipPushCallConfiguration", "__KILN_NO_LAUNCH dim3 size_t", R"cuh(__KILN_NO_LAUNCH int __hipPushCallConfiguration(dim3, dim3, size_t = 0, void* = nullptr);
)cuh"},
{"<<< cudaLaunchDevice", "__KILN_NO_LAUNCH dim3", R"cuh(__KILN_NO_LAUNCH int cudaLaunchDevice(void*, void*, dim3, dim3, unsigned = 0, void* = nullptr);
)cuh"},
{"<<< cudaGetParameterBuffer", "__KILN_NO_LAUNCH size_t", R"cuh(__KILN_NO_LAUNCH void* cudaGetParameterBuffer(size_t, size_t);
)cuh"},
{"", "", R"cuh(}
)cuh"},
{"<<< cudaLaunchKernel", "__KILN_REFUSE", R"cuh(__KILN_REFUSE(cudaLaunchKernel, "dynamic parallelism")
)cuh"},
{"cudaDeviceSynchronize", "__KILN_REFUSE", R"cuh(__KILN_REFUSE(cudaDeviceSynchronize, "dynamic parallelism")
)cuh"},
{"cudaGraphSetConditional", "__KILN_REFUSE", R"cuh(__KILN_REFUSE(cudaGraphSetConditional, "conditional graph nodes")
)cuh"},
{"cudaGridDependencySynchronize", "__KILN_FN", R"cuh(__KILN_FN void cudaGridDependencySynchronize() {}
)cuh"},
{"cudaTriggerProgrammaticLaunchCompletion", "__KILN_FN", R"cuh(__KILN_FN void cudaTriggerProgrammaticLaunchCompletion() {}
)cuh"},
};
inline constexpr Section builtins_warp_cuh[] = {
{"__kiln_ballot", "", R"cuh(extern "C" unsigned __kiln_ballot(unsigned mask, unsigned predicate) noexcept;
)cuh"},
{"__kiln_shuffle", "", R"cuh(extern "C" unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane) noexcept;
)cuh"},
{"__kiln_active_mask", "", R"cuh(extern "C" unsigned __kiln_active_mask() noexcept;
)cuh"},
{"__activemask", "__KILN_FN __kiln_active_mask", R"cuh(__KILN_FN unsigned __activemask() { return __kiln_active_mask(); }
)cuh"},
{"__kiln_sync_warp", "", R"cuh(extern "C" void __kiln_sync_warp(unsigned mask) noexcept;
)cuh"},
{"__syncwarp", "__KILN_FN __kiln_sync_warp", R"cuh(__KILN_FN void __syncwarp(unsigned mask = ~0u) { __kiln_sync_warp(mask); }
)cuh"},
{"__ballot_sync", "__KILN_FN __kiln_ballot", R"cuh(__KILN_FN unsigned __ballot_sync(unsigned mask, int predicate) { return __kiln_ballot(mask, predicate != 0); }
)cuh"},
{"__any_sync", "__KILN_FN __ballot_sync", R"cuh(__KILN_FN int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
)cuh"},
{"__all_sync", "__KILN_FN __ballot_sync", R"cuh(__KILN_FN int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
)cuh"},
{"__uni_sync", "__KILN_FN __all_sync", R"cuh(__KILN_FN int __uni_sync(unsigned mask, int predicate) {
  return __all_sync(mask, predicate) | __all_sync(mask, !predicate);
}
)cuh"},
{"__kiln_shuffle_any", "__KILN_FN __kiln_shuffle for", R"cuh(template <class T> __KILN_FN T __kiln_shuffle_any(unsigned mask, T value, unsigned source_lane) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<const void*>(&value), sizeof(T));
#pragma unroll
  for (unsigned i = 0; i < sizeof words / 4; ++i) words[i] = __kiln_shuffle(mask, words[i], source_lane);
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}
)cuh"},
{"__kiln_lane_at", "__KILN_FN __kiln_lane", R"cuh(__KILN_FN unsigned __kiln_lane_at(unsigned index, unsigned width) {
  return (__kiln_lane() & -width) | (index & (width - 1) & 31);
}
)cuh"},
{"__kiln_lane_up", "__KILN_FN __kiln_lane", R"cuh(__KILN_FN unsigned __kiln_lane_up(unsigned delta, unsigned width) {
  return __kiln_lane() - ((__kiln_lane() & (width - 1)) >= (delta & 31) ? delta & 31 : 0);
}
)cuh"},
{"__kiln_lane_down", "__KILN_FN __kiln_lane", R"cuh(__KILN_FN unsigned __kiln_lane_down(unsigned delta, unsigned width) {
  return __kiln_lane() + ((__kiln_lane() & (width - 1)) + (delta & 31) < width ? delta & 31 : 0);
}
)cuh"},
{"__kiln_lane_xor", "__KILN_FN __kiln_lane", R"cuh(__KILN_FN unsigned __kiln_lane_xor(unsigned bits, unsigned width) {
  const unsigned source = __kiln_lane() ^ (bits & 31);
  return (bits & 31) < width || source < __kiln_lane() ? source : __kiln_lane();
}
)cuh"},
{"__KILN_SHUFFLE", "__KILN_FN __kiln_shuffle_any", R"cuh(#define __KILN_SHUFFLE(name, T, Operand, source) \
  __KILN_FN T name(unsigned mask, T value, Operand operand, int width = 32) { \
    return __kiln_shuffle_any(mask, value, source(operand, width)); \
  }
)cuh"},
{"__KILN_SHUFFLES", "__KILN_SHUFFLE", R"cuh(#define __KILN_SHUFFLES(name, ...) \
  __KILN_SHUFFLE(name, int, __VA_ARGS__) \
  __KILN_SHUFFLE(name, unsigned, __VA_ARGS__) \
  __KILN_SHUFFLE(name, long, __VA_ARGS__) \
  __KILN_SHUFFLE(name, unsigned long, __VA_ARGS__) \
  __KILN_SHUFFLE(name, long long, __VA_ARGS__) \
  __KILN_SHUFFLE(name, unsigned long long, __VA_ARGS__) \
  __KILN_SHUFFLE(name, float, __VA_ARGS__) \
  __KILN_SHUFFLE(name, double, __VA_ARGS__)
)cuh"},
{"__shfl_sync", "__KILN_SHUFFLES __kiln_lane_at __kiln_shuffle_any", R"cuh(__KILN_SHUFFLES(__shfl_sync, int, __kiln_lane_at)
)cuh"},
{"__shfl_up_sync", "__KILN_SHUFFLES __kiln_lane_up __kiln_shuffle_any", R"cuh(__KILN_SHUFFLES(__shfl_up_sync, unsigned, __kiln_lane_up)
)cuh"},
{"__shfl_down_sync", "__KILN_SHUFFLES __kiln_lane_down __kiln_shuffle_any", R"cuh(__KILN_SHUFFLES(__shfl_down_sync, unsigned, __kiln_lane_down)
)cuh"},
{"__shfl_xor_sync", "__KILN_SHUFFLES __kiln_lane_xor __kiln_shuffle_any", R"cuh(__KILN_SHUFFLES(__shfl_xor_sync, int, __kiln_lane_xor)
)cuh"},
{"__kiln_match_any", "__KILN_FN __kiln_ballot for", R"cuh(__KILN_FN unsigned __kiln_match_any(unsigned mask, unsigned value) {
  unsigned peers = __kiln_ballot(mask, 1);
  for (unsigned bit = 0; bit < 32; ++bit) {
    const unsigned set = value >> bit & 1;
    peers &= __kiln_ballot(mask, set) ^ (set - 1);
  }
  return peers;
}
__KILN_FN unsigned __kiln_match_any(unsigned mask, unsigned long long value) {
  return __kiln_match_any(mask, unsigned(value)) & __kiln_match_any(mask, unsigned(value >> 32));
}
)cuh"},
{"__KILN_MATCH", "__KILN_FN __kiln_ballot __kiln_bit_cast __kiln_match_any __kiln_shuffle_any __match_all_sync __match_any_sync", R"cuh(#define __KILN_MATCH(T, Bits) \
  __KILN_FN unsigned __match_any_sync(unsigned mask, T value) { \
    return __kiln_match_any(mask, __kiln_bit_cast<Bits>(value)); \
  } \
  __KILN_FN unsigned __match_all_sync(unsigned mask, T value, int* all_same) { \
    const Bits bits = __kiln_bit_cast<Bits>(value); \
    const unsigned present = __kiln_ballot(mask, 1); \
    *all_same = __kiln_ballot(mask, bits != __kiln_shuffle_any(mask, bits, __builtin_ctz(present))) == 0; \
    return *all_same ? present : 0; \
  }
)cuh"},
{"__match_all_sync __match_any_sync", "__KILN_MATCH __kiln_ballot __kiln_bit_cast __kiln_match_any __kiln_shuffle_any", R"cuh(__KILN_MATCH(int, unsigned)
__KILN_MATCH(unsigned, unsigned)
__KILN_MATCH(float, unsigned)
__KILN_MATCH(long, unsigned long long)
__KILN_MATCH(unsigned long, unsigned long long)
__KILN_MATCH(long long, unsigned long long)
__KILN_MATCH(unsigned long long, unsigned long long)
__KILN_MATCH(double, unsigned long long)
)cuh"},
{"__kiln_scan_lanes", "__KILN_FN __kiln_lane __kiln_shuffle __kiln_shuffle_any for", R"cuh(template <class T, class Op> __KILN_FN T __kiln_scan_lanes(unsigned members, T value, Op op) {
  const unsigned lane = __kiln_lane(), earlier = members & ((1u << lane) - 1);
  unsigned link = earlier ? 31 - __builtin_clz(earlier) : lane;
#pragma unroll
  for (int step = 0; step < 5; ++step) {
    const T before = __kiln_shuffle_any(members, value, link);
    const unsigned next = __kiln_shuffle(members, link, link);
    if (link != lane) value = op(before, value);
    link = next == link ? lane : next;
  }
  return value;
}
)cuh"},
{"__kiln_reduce_lanes", "__KILN_FN __kiln_scan_lanes __kiln_shuffle_any", R"cuh(template <class T, class Op> __KILN_FN T __kiln_reduce_lanes(unsigned members, T value, Op op) {
  return __kiln_shuffle_any(members, __kiln_scan_lanes(members, value, op), 31 - __builtin_clz(members));
}
)cuh"},
{"__kiln_reduce_sync", "__KILN_FN __kiln_ballot __kiln_lane __kiln_reduce_lanes __kiln_shuffle for", R"cuh(template <class T, class Op> __KILN_FN T __kiln_reduce_sync(unsigned mask, T value, Op op) {
  const unsigned present = __kiln_ballot(mask, 1);
  if (present != ~0u) return __kiln_reduce_lanes(present, value, op);
#pragma unroll
  for (unsigned bit = 16; bit != 0; bit /= 2) value = op(value, T(__kiln_shuffle(~0u, value, __kiln_lane() ^ bit)));
  return value;
}
)cuh"},
{"__KILN_REDUCE", "__KILN_FN __kiln_reduce_sync", R"cuh(#define __KILN_REDUCE(name, T, result) \
  __KILN_FN T name(unsigned mask, T value) { \
    return __kiln_reduce_sync(mask, value, [](T a, T b) -> T { return result; }); \
  }
)cuh"},
{"__reduce_add_sync", "__KILN_REDUCE __kiln_reduce_sync", R"cuh(__KILN_REDUCE(__reduce_add_sync, unsigned, a + b)
__KILN_REDUCE(__reduce_add_sync, int, unsigned(a) + b)
)cuh"},
{"__reduce_min_sync", "__KILN_REDUCE __kiln_reduce_sync", R"cuh(__KILN_REDUCE(__reduce_min_sync, unsigned, a < b ? a : b)
__KILN_REDUCE(__reduce_min_sync, int, a < b ? a : b)
)cuh"},
{"__reduce_max_sync", "__KILN_REDUCE __kiln_reduce_sync", R"cuh(__KILN_REDUCE(__reduce_max_sync, unsigned, a > b ? a : b)
__KILN_REDUCE(__reduce_max_sync, int, a > b ? a : b)
)cuh"},
{"__reduce_and_sync", "__KILN_REDUCE __kiln_reduce_sync", R"cuh(__KILN_REDUCE(__reduce_and_sync, unsigned, a& b)
)cuh"},
{"__reduce_or_sync", "__KILN_REDUCE __kiln_reduce_sync", R"cuh(__KILN_REDUCE(__reduce_or_sync, unsigned, a | b)
)cuh"},
{"__reduce_xor_sync", "__KILN_REDUCE __kiln_reduce_sync", R"cuh(__KILN_REDUCE(__reduce_xor_sync, unsigned, a ^ b)
)cuh"},
};
inline constexpr Section math_fitted_elementary_cuh[] = {
{"__kiln_exp_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_exp_tail(float x) {
  return (((0x1.6a5414p-10f * x + 0x1.123988p-7f) * x + 0x1.5558aap-5f) * x + 0x1.555492p-3f) * x + 0x1.fffffcp-2f;
}
__KILN_FN double __kiln_exp_tail(double x) {
  return ((((((((0x1.ad9bdd332a12cp-26 * x + 0x1.28ae16080909fp-22) * x + 0x1.71df13466e1d8p-19) * x +
      0x1.a01999468d8e1p-16) * x + 0x1.a01a01327d16ep-13) * x + 0x1.6c16c1847e86ep-10) * x + 0x1.111111112638p-7) * x +
      0x1.55555555506a5p-5) * x + 0x1.55555555555p-3) * x + 0x1.000000000000ap-1;
}
)cuh"},
{"__kiln_exp2_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_exp2_tail(float x) {
  return ((((0x1.3eb4cep-13f * x + 0x1.5f0b86p-10f) * x + 0x1.3b3208p-7f) * x + 0x1.c6af76p-5f) * x + 0x1.ebfbd6p-3f) *
      x + 0x1.62e43p-1f;
}
__KILN_FN double __kiln_exp2_tail(double x) {
  return (((((((((0x1.e9559a44459fbp-32 * x + 0x1.e61af3c734e55p-28) * x + 0x1.b5253544bddd7p-24) * x +
      0x1.62bfc7d7dd0a2p-20) * x + 0x1.ffcbfc5e6bfbbp-17) * x + 0x1.4309130ebe987p-13) * x + 0x1.5d87fe78a000dp-10) * x
      + 0x1.3b2ab6fba01b2p-7) * x + 0x1.c6b08d704a127p-5) * x + 0x1.ebfbdff82c5a4p-3) * x + 0x1.62e42fefa39efp-1;
}
)cuh"},
{"__kiln_fast_exp2_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_fast_exp2_tail(float x) {
  return (((0x1.5bf8c2p-10f * x + 0x1.3cea66p-7f) * x + 0x1.c6b6a2p-5f) * x + 0x1.ebf9bcp-3f) * x + 0x1.62e42ap-1f;
}
)cuh"},
{"__kiln_sinh_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_sinh_tail(float x) {
  return (0x1.ab3fdp-13f * x + 0x1.10f768p-7f) * x + 0x1.555598p-3f;
}
__KILN_FN double __kiln_sinh_tail(double x) {
  return (((((0x1.b53188506b398p-41 * x + 0x1.6118d5fb0c259p-33) * x + 0x1.ae646b66196b2p-26) * x +
      0x1.71de3a40377dcp-19) * x + 0x1.a01a01a031b1fp-13) * x + 0x1.111111111103fp-7) * x + 0x1.5555555555556p-3;
}
)cuh"},
{"__kiln_tanh_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_tanh_tail(float x) {
  return ((0x1.3f130ap-6f * x - 0x1.b830aap-5f) * x + 0x1.110c4cp-3f) * x - 0x1.55554ep-2f;
}
)cuh"},
{"__kiln_log_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_log_tail(float x) {
  return (((((((-0x1.721ef6p-5f * x + 0x1.ad426ep-4f) * x - 0x1.0db5ap-3f) * x + 0x1.288528p-3f) * x - 0x1.54eb52p-3f) *
      x + 0x1.9968fp-3f) * x - 0x1.00004ep-2f) * x + 0x1.5555a6p-2f) * x - 0x1p-1f;
}
)cuh"},
{"__kiln_log2_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_log2_tail(float x) {
  return (((((((-0x1.0c61e6p-4f * x + 0x1.367a3cp-3f) * x - 0x1.85508cp-3f) * x + 0x1.abb412p-3f) * x - 0x1.ebcea6p-3f)
      * x + 0x1.2753fp-2f) * x - 0x1.71551ap-2f) * x + 0x1.ec7112p-2f) * x - 0x1.715476p-1f;
}
)cuh"},
{"__kiln_log10_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_log10_tail(float x) {
  return (((((((-0x1.3ecd56p-6f * x + 0x1.73368p-5f) * x - 0x1.d4194ap-5f) * x + 0x1.01a214p-4f) * x - 0x1.2827a4p-4f) *
      x + 0x1.639b7ap-4f) * x - 0x1.bcb7dp-4f) * x + 0x1.287abcp-3f) * x - 0x1.bcb7b2p-3f;
}
)cuh"},
{"__kiln_fast_log2_ratio", "__KILN_FN", R"cuh(__KILN_FN float __kiln_fast_log2_ratio(float x) {
  return ((((((-0x1.75aa64p-4f * x + 0x1.9cd972p-3f) * x - 0x1.01fedap-2f) * x + 0x1.29bce4p-2f) * x - 0x1.70e718p-2f) *
      x + 0x1.ec57fep-2f) * x - 0x1.715516p-1f) * x + 0x1.715484p+0f;
}
)cuh"},
{"__kiln_atanh_tail", "__KILN_FN", R"cuh(__KILN_FN double __kiln_atanh_tail(double x) {
  return ((((((0x1.1b6f464efeaeep-3 * x + 0x1.0dce30034f2a6p-3) * x + 0x1.3b359b2a7acf2p-3) * x + 0x1.745c4bed5c5a5p-3)
      * x + 0x1.c71c748bad781p-3) * x + 0x1.24924921e811dp-2) * x + 0x1.999999999c15p-2) * x + 0x1.555555555554fp-1;
}
)cuh"},
{"__kiln_atanh_far_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_atanh_far_tail(float x) {
  return (0x1.dfa506p-3f * x + 0x1.245274p-2f) * x + 0x1.999ap-2f;
}
__KILN_FN double __kiln_atanh_far_tail(double x) {
  return (((((0x1.0e5339dd2e09cp-3 * x + 0x1.0f7e2ea8f5e68p-3) * x + 0x1.3b1efe6ff07a3p-3) * x + 0x1.745ce980e36cdp-3) *
      x + 0x1.c71c722e7a9ccp-3) * x + 0x1.249249245718ep-2) * x + 0x1.9999999999b36p-2;
}
)cuh"},
{"__kiln_wide_sin_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_wide_sin_tail(float x) {
  return ((0x1.5da6fep-19f * x - 0x1.9f6f18p-13f) * x + 0x1.110ed4p-7f) * x - 0x1.55554cp-3f;
}
)cuh"},
{"__kiln_sin_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_sin_tail(float x) {
  return (-0x1.9952c6p-13f * x + 0x1.110776p-7f) * x - 0x1.555546p-3f;
}
__KILN_FN double __kiln_sin_tail(double x) {
  return ((((0x1.5d8cc300b1075p-33 * x - 0x1.ae5e4ff173804p-26) * x + 0x1.71de355a0a37ap-19) * x -
      0x1.a01a019bed904p-13) * x + 0x1.111111110f746p-7) * x - 0x1.5555555555548p-3;
}
)cuh"},
{"__kiln_cos_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_cos_tail(float x) {
  return (0x1.99e9bep-16f * x - 0x1.6c0c2cp-10f) * x + 0x1.55554ap-5f;
}
__KILN_FN double __kiln_cos_tail(double x) {
  return ((((-0x1.8fa7be5d2c849p-37 * x + 0x1.1ee9de4699f87p-29) * x - 0x1.27e4f7f5259c3p-22) * x +
      0x1.a01a019c938f6p-16) * x - 0x1.6c16c16c15034p-10) * x + 0x1.555555555554bp-5;
}
)cuh"},
{"__kiln_tan_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_tan_tail(float x) {
  return ((((0x1.3c19fap-7f * x + 0x1.5f707ap-9f) * x + 0x1.94b5c4p-6f) * x + 0x1.b4ed96p-5f) * x + 0x1.11327p-3f) * x +
      0x1.5554c8p-2f;
}
)cuh"},
{"__kiln_asin_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_asin_tail(float x) {
  return (((0x1.5959d6p-5f * x + 0x1.8c4134p-6f) * x + 0x1.747b74p-5f) * x + 0x1.330206p-4f) * x + 0x1.5555c8p-3f;
}
__KILN_FN double __kiln_asin_tail(double x) {
  return ((((((((((0x1.056ce524617ecp-5 * x - 0x1.09d19b2313bfcp-6) * x + 0x1.3ff3abee0339fp-6) * x +
      0x1.abd0cee4d1b62p-8) * x + 0x1.8ec2d2340700fp-7) * x + 0x1.c6fdc805c3506p-7) * x + 0x1.1c6be156ae78fp-6) * x +
      0x1.6e89f4451d6fdp-6) * x + 0x1.f1c72c38ca8afp-6) * x + 0x1.6db6db427acd7p-5) * x + 0x1.333333336e807p-4) * x +
      0x1.555555555539p-3;
}
)cuh"},
{"__kiln_atan_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_atan_tail(float x) {
  return ((((((0x1.7ec274p-9f * x - 0x1.0c243p-6f) * x + 0x1.61f768p-5f) * x - 0x1.3553f6p-4f) * x + 0x1.b4dfdcp-4f) * x
      - 0x1.230abp-3f) * x + 0x1.9978eep-3f) * x - 0x1.5554dcp-2f;
}
__KILN_FN double __kiln_atan_tail(double x) {
  return ((((((((((((((((((0x1.bbf37d97039cp-17 * x - 0x1.3f3a131051b18p-13) * x + 0x1.b3ff4a435c83fp-11) * x -
      0x1.7a3ce51d56f83p-9) * x + 0x1.d7bc77d097155p-8) * x - 0x1.c7923bc84f9c4p-7) * x + 0x1.683e21f62ebccp-6) * x -
      0x1.e9fb32de98a58p-6) * x + 0x1.2c2ebde2a28b8p-5) * x - 0x1.59a43163655d6p-5) * x + 0x1.82daebe565c79p-5) * x -
      0x1.ae5e791bcd95ap-5) * x + 0x1.e1bba7f2ee033p-5) * x - 0x1.110e514a4f6d3p-4) * x + 0x1.3b13669ed58f9p-4) * x -
      0x1.745d11aee38aep-4) * x + 0x1.c71c717fd62c8p-4) * x - 0x1.249249237f75cp-3) * x + 0x1.99999999955bbp-3) * x -
      0x1.5555555555526p-2;
}
)cuh"},
{"__kiln_two_over_pi", "__KILN_FN", R"cuh(__KILN_FN unsigned __kiln_two_over_pi(unsigned word) {
  static constexpr unsigned words[] = {
      0x00000000, 0x00000000, 0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
      0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5,
      0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f,
      0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7,
      0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab,
  };
  return words[word];
}
)cuh"},
};
inline constexpr Section math_pairs_cuh[] = {
{"__kiln_Pair", "__KILN_MEMBER", R"cuh(template <class T> struct __kiln_Pair {
  T high, low;
  __KILN_MEMBER T value() const { return high + low; }
  __KILN_MEMBER __kiln_Pair operator-() const { return {-high, -low}; }
};
)cuh"},
{"__KILN_PAIR", "__kiln_Pair", R"cuh(#define __KILN_PAIR(high, low) \
  __kiln_Pair<T> { T(high), T((high - T(high)) + low) }
)cuh"},
{"__KILN_PI", "__KILN_PAIR", R"cuh(#define __KILN_PI __KILN_PAIR(3.141592653589793, 1.2246467991473532e-16)
)cuh"},
{"__kiln_ordered_sum", "__KILN_FN __kiln_Pair __kiln_rounded", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_ordered_sum(T a, T b) {
  a = __kiln_rounded(a), b = __kiln_rounded(b);
  const T sum = a + b;
  return {sum, (a - sum) + b};
}
)cuh"},
{"__kiln_sum", "__KILN_FN __kiln_Pair __kiln_rounded", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_sum(T a, T b) {
  a = __kiln_rounded(a), b = __kiln_rounded(b);
  const T sum = a + b, from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}
)cuh"},
{"__kiln_product", "__KILN_FN __kiln_Pair __kiln_fused __kiln_rounded", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_product(T a, T b) {
  const T product = __kiln_rounded(a * b);
  return {product, __kiln_fused(a, b, -product)};
}
)cuh"},
{"__kiln_tidy", "__KILN_FN __kiln_Pair __kiln_ordered_sum", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_tidy(__kiln_Pair<T> a) { return __kiln_ordered_sum(a.high, a.low); }
)cuh"},
{"__kiln_add", "__KILN_FN __kiln_Pair __kiln_sum auto", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_add(__kiln_Pair<T> a, T b) {
  const auto sum = __kiln_sum(a.high, b);
  return {sum.high, sum.low + a.low};
}
template <class T> __KILN_FN __kiln_Pair<T> __kiln_add(__kiln_Pair<T> a, __kiln_Pair<T> b) {
  return __kiln_add(__kiln_Pair<T>{a.high, a.low + b.low}, b.high);
}
)cuh"},
{"__kiln_multiply", "__KILN_FN __kiln_Pair __kiln_product auto", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_multiply(__kiln_Pair<T> a, T b) {
  const auto product = __kiln_product(a.high, b);
  return {product.high, a.low * b + product.low};
}
template <class T> __KILN_FN __kiln_Pair<T> __kiln_multiply(__kiln_Pair<T> a, __kiln_Pair<T> b) {
  const auto product = __kiln_multiply(a, b.high);
  return {product.high, a.high * b.low + product.low};
}
)cuh"},
{"__kiln_divide", "__KILN_FN __kiln_Pair __kiln_fused __kiln_rounded", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_divide(__kiln_Pair<T> a, __kiln_Pair<T> b) {
  const T reciprocal = 1 / b.high, quotient = __kiln_rounded(a.high * reciprocal);
  return {quotient, ((__kiln_fused(-quotient, b.high, a.high) + a.low) - quotient * b.low) * reciprocal};
}
)cuh"},
{"__kiln_odd_sum", "__KILN_FN __kiln_abs __kiln_bits __kiln_real __kiln_sum auto", R"cuh(template <class T> __KILN_FN T __kiln_odd_sum(T a, T b) {
  const auto sum = __kiln_sum(a, b);
  const auto bits = __kiln_bits(sum.high);
  return __kiln_abs(sum.low) > 0 ? __kiln_real<T>((bits - ((bits ^ __kiln_bits(sum.low)) < 0)) | 1) : sum.high;
}
)cuh"},
};
inline constexpr Section math_arcs_cuh[] = {
{"__kiln_from_quarters", "__KILN_FN __KILN_PI __kiln_Pair __kiln_ordered_sum auto pi", R"cuh(template <class T> __KILN_FN T __kiln_from_quarters(T quarters, __kiln_Pair<T> angle) {
  const auto pi = __KILN_PI;
  const auto sum = __kiln_ordered_sum(quarters * (pi.high / 2), angle.high);
  return sum.high + (sum.low + (quarters * (pi.low / 2) + angle.low));
}
)cuh"},
{"__kiln_small_arc", "__KILN_FN __kiln_Pair __kiln_asin_tail __kiln_sqrt", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_small_arc(T a, T factor) {
  const T square = a > T(0.5) ? (1 - a) / 2 : a * a, root = __kiln_sqrt(square);
  const T lead = factor * (a > T(0.5) ? root : a);
  return {lead, __kiln_asin_tail(square) * square * lead};
}
)cuh"},
{"__kiln_asin", "__KILN_FN __kiln_abs __kiln_from_quarters __kiln_small_arc __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_asin(T x) {
  const bool far = __kiln_abs(x) > T(0.5);
  return __kiln_with_sign(__kiln_from_quarters(T(far), __kiln_small_arc(__kiln_abs(x), T(far ? -2 : 1))), x);
}
)cuh"},
{"__kiln_acos", "__KILN_FN __kiln_abs __kiln_from_quarters __kiln_small_arc __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_acos(T x) {
  const bool far = __kiln_abs(x) > T(0.5);
  const T sign = __kiln_with_sign(T(1), x);
  return __kiln_from_quarters(far ? 1 - sign : 1, __kiln_small_arc(__kiln_abs(x), far ? 2 * sign : -sign));
}
)cuh"},
{"asin asinf", "__KILN_UNARY __kiln_asin __kiln_if auto", R"cuh(__KILN_UNARY(asin, __kiln_asin)
)cuh"},
{"acos acosf", "__KILN_UNARY __kiln_acos __kiln_if auto", R"cuh(__KILN_UNARY(acos, __kiln_acos)
)cuh"},
{"__kiln_atan_from", "__KILN_FN __kiln_atan_tail __kiln_from_quarters", R"cuh(template <class T> __KILN_FN T __kiln_atan_from(T quarters, T ratio) {
  return __kiln_from_quarters<T>(quarters, {ratio, __kiln_atan_tail(ratio * ratio) * (ratio * ratio) * ratio});
}
)cuh"},
{"__kiln_atan", "__KILN_FN __kiln_abs __kiln_atan_from __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_atan(T x) {
  const T a = __kiln_abs(x);
  return __kiln_with_sign(__kiln_atan_from(T(a > 1), a > 1 ? -1 / a : a), x);
}
)cuh"},
{"atan atanf", "__KILN_UNARY __kiln_atan __kiln_if auto", R"cuh(__KILN_UNARY(atan, __kiln_atan)
)cuh"},
{"__kiln_atan2", "__KILN_FN __kiln_abs __kiln_atan_from __kiln_is_negative __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_atan2(T y, T x) {
  const T up = __kiln_abs(y), across = __kiln_abs(x);
  const bool steep = up > across, left = __kiln_is_negative(x);
  const T quotient = (steep ? across : up) / (steep ? up : across);
  const T ratio = up == across ? T(up != 0) : quotient;
  return __kiln_with_sign(__kiln_atan_from(T(steep ? 1 : left ? 2 : 0), steep != left ? -ratio : ratio), y);
}
)cuh"},
{"atan2 atan2f", "__KILN_BINARY __kiln_atan2 __kiln_if", R"cuh(__KILN_BINARY(atan2, __kiln_atan2)
)cuh"},
};
inline constexpr Section math_fitted_bessel_cuh[] = {
{"__kiln_j0_small", "__KILN_FN", R"cuh(__KILN_FN float __kiln_j0_small(float x) {
  return (((0x1.addfdap-18f * x - 0x1.c655eep-12f) * x + 0x1.fffb16p-7f) * x - 0x1.ffffecp-3f) * x + 0x1p+0f;
}
__KILN_FN double __kiln_j0_small(double x) {
  return (((((((0x1.4782adba01b1ap-47 * x - 0x1.51fc59fd02a6ep-39) * x + 0x1.02e7f0b1973b9p-31) * x -
      0x1.23456663b4fa1p-24) * x + 0x1.c71c71c36649bp-18) * x - 0x1.c71c71c715afbp-12) * x + 0x1.fffffffffff3cp-7) * x -
      0x1.fffffffffffffp-3) * x + 0x1p+0;
}
)cuh"},
{"__kiln_j0_middle", "__KILN_FN", R"cuh(__KILN_FN float __kiln_j0_middle(float at) {
  if (at < 3.9f) {
    const float x = at - 2.404825448989868f;
    return (x - 0x1.d2e368p-24f) * (((((((-0x1.64e1b8p-18f * x + 0x1.6c59eep-15f) * x + 0x1.16d71cp-12f) * x -
        0x1.1fa228p-9f) * x - 0x1.1bb7b2p-7f) * x + 0x1.cfaed4p-5f) * x + 0x1.ba1e02p-4f) * x - 0x1.09cdb4p-1f);
  }
  if (at < 7.0f) {
    const float x = at - 5.520078182220459f;
    return (x + 0x1.34f46ep-24f) * ((((((((0x1.28c1b2p-21f * x + 0x1.94857ap-19f) * x - 0x1.85fbbep-15f) * x -
        0x1.6eae3p-13f) * x + 0x1.27e1d8p-9f) * x + 0x1.2f7c12p-8f) * x - 0x1.b214fcp-5f) * x - 0x1.f8f706p-6f) * x +
        0x1.5c6e6p-2f);
  }
  {
    const float x = at - 8.653727531433105f;
    return (x - 0x1.999bdap-22f) * ((((((0x1.506b86p-15f * x + 0x1.237e36p-14f) * x - 0x1.1bd92ep-9f) * x -
        0x1.5a446ep-9f) * x + 0x1.67f608p-5f) * x + 0x1.0065b8p-6f) * x - 0x1.15f902p-2f);
  }
}
__KILN_FN double __kiln_j0_middle(double at) {
  if (at < 3.9) {
    const double x = at - 2.404825557695773;
    return (x + 0x1.0f539d7da258ep-53) * ((((((((((((((0x1.613465ee23805p-44 * x + 0x1.d5cecf25ea7bfp-40) * x -
        0x1.bc9adf6817556p-36) * x - 0x1.5c4a7c2cd4f81p-32) * x + 0x1.29510908e0acep-28) * x + 0x1.7ff9d4d87e536p-25) *
        x - 0x1.1cce300327563p-21) * x - 0x1.232c781936274p-18) * x + 0x1.6ed3b9f0b018ep-15) * x + 0x1.15382ba0b7f9p-12)
        * x - 0x1.1f992590d094bp-9) * x - 0x1.1bb1cbe1a44ffp-7) * x + 0x1.cfae864368d2bp-5) * x + 0x1.ba1deea02949ap-4)
        * x - 0x1.09cdb3655128p-1);
  }
  if (at < 7.0) {
    const double x = at - 5.520078110286311;
    return (x - 0x1.75054cd60a517p-54) * (((((((((((((((0x1.6261ab81bf506p-48 * x - 0x1.07f41d5144813p-43) * x -
        0x1.8348e5c1c7583p-40) * x + 0x1.e2b61d8feb5dp-36) * x + 0x1.1d0010da11a32p-32) * x - 0x1.41d6b840129a5p-28) * x
        - 0x1.2da3709ff2f12p-25) * x + 0x1.32e6d8a30c9f4p-21) * x + 0x1.ad77d718611c2p-19) * x - 0x1.863f48180ab7p-15) *
        x - 0x1.6f641f413d5ddp-13) * x + 0x1.27e31fe9a71a9p-9) * x + 0x1.2f7ffe9024de2p-8) * x - 0x1.b2150cb41e891p-5) *
        x - 0x1.f8f72e7a848bdp-6) * x + 0x1.5c6e60a097823p-2);
  }
  {
    const double x = at - 8.653727912911013;
    return (x + 0x1.51970714c7c25p-52) * (((((((((((0x1.e9c1ecbc2bacp-33 * x + 0x1.005976acabf7ap-27) * x +
        0x1.3f51ce3d01132p-25) * x - 0x1.231b8e618d8aap-21) * x - 0x1.2d06c948a4ac4p-19) * x + 0x1.787e342266315p-15) *
        x + 0x1.d7d09e5cbff94p-14) * x - 0x1.0e0c23b9bdcc9p-9) * x - 0x1.48e59f6ef1824p-9) * x + 0x1.68b987ead23ccp-5) *
        x + 0x1.00f7fe16426adp-6) * x - 0x1.15f79778e120bp-2);
  }
}
)cuh"},
{"__kiln_y0_small", "__KILN_FN", R"cuh(__KILN_FN float __kiln_y0_small(float x) {
  return ((0x1.1640cep-11f * x - 0x1.0751eep-6f) * x + 0x1.6bbc96p-3f) * x - 0x1.2e4d68p-4f;
}
__KILN_FN double __kiln_y0_small(double x) {
  return (((((-0x1.a39c6a7cf8469p-31 * x + 0x1.bce0b988add42p-24) * x - 0x1.3e9976dd1644fp-17) * x +
      0x1.1a6206b622033p-11) * x - 0x1.075b1bbf401a2p-6) * x + 0x1.6bbcb4103427p-3) * x - 0x1.2e4d699cbd01ep-4;
}
)cuh"},
{"__kiln_y0_middle", "__KILN_FN", R"cuh(__KILN_FN float __kiln_y0_middle(float at) {
  if (at < 1.2f) {
    const float x = at - 0.893576979637146f;
    return (x + 0x1.cafa06p-27f) * ((((((((0x1.ec325ep-3f * x - 0x1.ea8286p-3f) * x + 0x1.8c2f2p-3f) * x -
        0x1.9d0348p-3f) * x + 0x1.c0ba8p-3f) * x - 0x1.cf43eep-3f) * x + 0x1.c3af8ep-3f) * x - 0x1.f7e364p-2f) * x +
        0x1.c24372p-1f);
  }
  if (at < 2.0f) {
    const float x = at - 1.625f;
    return ((((((0x1.020ea8p-8f * x - 0x1.9eae8ep-8f) * x + 0x1.52b546p-7f) * x - 0x1.34b99ep-8f) * x + 0x1.f53f5ap-6f)
        * x - 0x1.441da6p-2f) * x + 0x1.53a7a4p-2f) * x + 0x1.b7362ap-2f;
  }
  if (at < 3.0f) {
    const float x = at - 2.5f;
    return (((((-0x1.7636d2p-11f * x - 0x1.568712p-11f) * x + 0x1.0ed0f4p-7f) * x + 0x1.9766fap-5f) * x - 0x1.c2419p-3f)
        * x - 0x1.2ad6f4p-3f) * x + 0x1.fe0628p-2f;
  }
  if (at < 5.4f) {
    const float x = at - 3.9576783180236816f;
    return (x - 0x1.b30ad4p-24f) * (((((((-0x1.70718ap-18f * x + 0x1.a8db5cp-15f) * x + 0x1.9b8dc8p-13f) * x -
        0x1.1e335ep-9f) * x - 0x1.c11f1ep-8f) * x + 0x1.df6d74p-5f) * x + 0x1.a09caep-5f) * x - 0x1.9c3426p-2f);
  }
  {
    const float x = at - 7.086050987243652f;
    return (x - 0x1.39c84p-24f) * ((((((((0x1.5180c2p-21f * x + 0x1.6a101ep-19f) * x - 0x1.82273ap-15f) * x -
        0x1.26f4aap-13f) * x + 0x1.1d36c6p-9f) * x + 0x1.b2f21p-9f) * x - 0x1.8969c4p-5f) * x - 0x1.5aef5cp-6f) * x +
        0x1.334ccap-2f);
  }
}
__KILN_FN double __kiln_y0_middle(double at) {
  if (at < 1.2) {
    const double x = at - 0.8935769662791675;
    return (x - 0x1.ea9d270347f83p-56) * (((((((((((((((((((-0x1.d1765d232bbdp-2 * x + 0x1.e77b68d8ca871p-2) * x -
        0x1.f92d3f0dd34e5p-3) * x + 0x1.b612b0a13e53bp-3) * x - 0x1.ee4e253b8d31bp-3) * x + 0x1.ddb294af57d26p-3) * x -
        0x1.c0f02574d6fa3p-3) * x + 0x1.af3526194fa82p-3) * x - 0x1.a1b3bd95c0977p-3) * x + 0x1.96e425ca48b24p-3) * x -
        0x1.8f7e59d01fd78p-3) * x + 0x1.8c08aefb9120fp-3) * x - 0x1.8d35b396f7ed3p-3) * x + 0x1.9424b9a1f4e9p-3) * x -
        0x1.a396a808661fap-3) * x + 0x1.c068086b6d4c7p-3) * x - 0x1.cf18e6a4afe47p-3) * x + 0x1.c3b1338af4546p-3) * x -
        0x1.f7e38a46d710dp-2) * x + 0x1.c24371844b88ap-1);
  }
  if (at < 2.0) {
    const double x = at - 1.625;
    return ((((((((((((((((0x1.1935c2a11cd59p-16 * x - 0x1.5af1b0b92fa82p-16) * x + 0x1.aaa7cf74ea34cp-16) * x -
        0x1.9d77f09aadafap-15) * x + 0x1.74a27da71fa17p-14) * x - 0x1.44aa3fd58a5dfp-13) * x + 0x1.1ea22569dbfd9p-12) *
        x - 0x1.fedcd3c92332cp-12) * x + 0x1.caf796c035fa4p-11) * x - 0x1.9edf894f476dfp-10) * x + 0x1.7e93670a2eddfp-9)
        * x - 0x1.81356fe31139cp-8) * x + 0x1.599ba98768229p-7) * x - 0x1.371ca706b7854p-8) * x + 0x1.f505223be8c49p-6)
        * x - 0x1.441d73e1b396p-2) * x + 0x1.53a7b3f0dfb76p-2) * x + 0x1.b7362a42dd8ffp-2;
  }
  if (at < 3.0) {
    const double x = at - 2.5;
    return ((((((((((((((0x1.be7fb138f1298p-25 * x - 0x1.283a0ad649cc6p-23) * x + 0x1.558b44e6afeafp-22) * x -
        0x1.ccdb0fa2057cap-21) * x + 0x1.3bfc83abf10dep-19) * x - 0x1.b182d901cbfacp-18) * x + 0x1.1f4445fc081fbp-16) *
        x - 0x1.72eac6a2ae306p-15) * x + 0x1.729c084dd83edp-13) * x - 0x1.6bd70cc4253a3p-11) * x -
        0x1.80d4033349145p-11) * x + 0x1.0ebd002e6853dp-7) * x + 0x1.977cb3a533412p-5) * x - 0x1.c24187d5e176ep-3) * x -
        0x1.2ad720f3af3aap-3) * x + 0x1.fe0628069e15dp-2;
  }
  if (at < 5.4) {
    const double x = at - 3.957678419314858;
    return (x + 0x1.f06ae7804384ep-54) * (((((((((((((((((-0x1.5c1cd29c8f4d9p-42 * x + 0x1.73ac43048989p-39) * x -
        0x1.a055945ac5dc4p-37) * x + 0x1.90c63df06cf31p-35) * x - 0x1.95c234d4eabfdp-33) * x + 0x1.a47a4986665bcp-31) *
        x - 0x1.f6b29028d74dcp-29) * x + 0x1.45373ba031ca5p-26) * x - 0x1.776fe2791cb5p-26) * x - 0x1.3b21aac367dedp-22)
        * x - 0x1.48637185ad69fp-18) * x + 0x1.ab2c200ed0395p-15) * x + 0x1.9982765035b11p-13) * x -
        0x1.1e32bc4f093a5p-9) * x - 0x1.c116fdc596ee2p-8) * x + 0x1.df6d59bf50f7p-5) * x + 0x1.a09c9290367ep-5) * x -
        0x1.9c34256a12a0cp-2);
  }
  {
    const double x = at - 7.086051060301773;
    return (x + 0x1.9774a495f56cfp-54) * ((((((((((((((-0x1.187812d0c107cp-43 * x - 0x1.703bfd8b21c4dp-40) * x +
        0x1.f1b6b994ef73p-36) * x + 0x1.fa70602b8c7a3p-33) * x - 0x1.442ab7e8b08c9p-28) * x - 0x1.0a281bf2e3d96p-25) * x
        + 0x1.34aa76269737ap-21) * x + 0x1.6a9227466f7a5p-19) * x - 0x1.8177e4ffc28fap-15) * x - 0x1.26dd71e3a6414p-13)
        * x + 0x1.1d35e85fe006cp-9) * x + 0x1.b2f14a9552ab2p-9) * x - 0x1.8969c64cbf49cp-5) * x - 0x1.5aef611fc4d5ep-6)
        * x + 0x1.334cca0697a5bp-2);
  }
}
)cuh"},
{"__kiln_hankel_p0", "__KILN_FN", R"cuh(__KILN_FN float __kiln_hankel_p0(float x) {
  return (0x1.9c87f8p-4f * x - 0x1.1fbc7cp-4f) * x + 0x1.fffffep-1f;
}
__KILN_FN double __kiln_hankel_p0(double x) {
  return (((((((((0x1.8e1f927611bccp+28 * x - 0x1.542235479af9bp+25) * x + 0x1.1b9f2052a6194p+21) * x -
      0x1.4c1080d6172a2p+16) * x + 0x1.606bf83dfa56bp+11) * x - 0x1.b41dfd5df2eabp+6) * x + 0x1.848d4e75e612cp+2) * x -
      0x1.251e3a7e24fcep-1) * x + 0x1.cb5ffeb7199f7p-4) * x - 0x1.1fffffffe127dp-4) * x + 0x1.fffffffffffffp-1;
}
)cuh"},
{"__kiln_hankel_q0", "__KILN_FN", R"cuh(__KILN_FN float __kiln_hankel_q0(float x) {
  return (-0x1.84b61cp-3f * x + 0x1.2ae6f8p-4f) * x - 0x1.ffff7ap-4f;
}
__KILN_FN double __kiln_hankel_q0(double x) {
  return (((((((((-0x1.3005b258a5cddp+31 * x + 0x1.092f6057e0e71p+28) * x - 0x1.bdf7863d5fc59p+23) * x +
      0x1.ffcc9640787e6p+18) * x - 0x1.f9050fd7bd375p+13) * x + 0x1.0e859b1ee54d4p+9) * x - 0x1.858a418b8f2ebp+4) * x +
      0x1.ba47a1032264ep+0) * x - 0x1.d11df47e0ce7dp-3) * x + 0x1.2bfffffcba305p-4) * x - 0x1.ffffffffffdcap-4;
}
)cuh"},
{"__kiln_i0_small", "__KILN_FN", R"cuh(__KILN_FN float __kiln_i0_small(float x) {
  return (((((0x1.4ee5cp-31f * x + 0x1.173898p-24f) * x + 0x1.c8e976p-18f) * x + 0x1.c6faeep-12f) * x + 0x1.000112p-6f)
      * x + 0x1.ffffeap-3f) * x + 0x1p+0f;
}
__KILN_FN double __kiln_i0_small(double x) {
  return ((((((((((0x1.a7e3e36dbf3ecp-73 * x + 0x1.510d6fd42bdcep-64) * x + 0x1.0b6a3da157819p-55) * x +
      0x1.52270cae9b77bp-47) * x + 0x1.522a624a9ae7dp-39) * x + 0x1.02e85b4bf30d4p-31) * x + 0x1.2345678fa0525p-24) * x
      + 0x1.c71c71c6e06d7p-18) * x + 0x1.c71c71c71dceap-12) * x + 0x1.fffffffffff82p-7) * x + 0x1.0000000000001p-2) * x
      + 0x1p+0;
}
)cuh"},
{"__kiln_i0_large", "__KILN_FN", R"cuh(__KILN_FN float __kiln_i0_large(float at) {
  if (at < 0.0625f) {
    const float x = at - 0.03125f;
    return ((0x1.2786dep-5f * x + 0x1.fe628ap-6f) * x + 0x1.a7a0d4p-5f) * x + 0x1.9a2444p-2f;
  }
  if (at < 0.125f) {
    const float x = at - 0.09375f;
    return (((0x1.90a8a6p-3f * x + 0x1.033f4ep-4f) * x + 0x1.465434p-5f) * x + 0x1.cb88b8p-5f) * x + 0x1.9d95f4p-2f;
  }
  {
    const float x = at - 0.1875f;
    return ((((-0x1.467378p+1f * x - 0x1.b5e7fp-3f) * x + 0x1.0cc136p-3f) * x + 0x1.211cfcp-4f) * x + 0x1.0e9b8ap-4f) *
        x + 0x1.a36702p-2f;
  }
}
__KILN_FN double __kiln_i0_large(double at) {
  if (at < 0.0625) {
    const double x = at - 0.03125;
    return (((((((((((0x1.869488ce7f21bp+15 * x + 0x1.3b903698314eap+12) * x + 0x1.75f6c3d3c04eep+8) * x +
        0x1.a110aadf3c0c3p+5) * x + 0x1.2944c55693891p+3) * x + 0x1.eaafc47287c89p+0) * x + 0x1.ef6aab753b7cdp-2) * x +
        0x1.3a0893a4ad79cp-3) * x + 0x1.02d40d595100ap-4) * x + 0x1.25cd11c29d17p-5) * x + 0x1.fd45ca44fccap-6) * x +
        0x1.a7a0f52d8b214p-5) * x + 0x1.9a2444cad63c4p-2;
  }
  if (at < 0.125) {
    const double x = at - 0.09375;
    return (((((((((((((0x1.2854266346798p+28 * x - 0x1.63863ff7ee581p+23) * x - 0x1.d8d88900a65fdp+21) * x +
        0x1.812101492fe6p+17) * x + 0x1.40f4fa3bcde49p+15) * x - 0x1.7df7d73c2cc48p+10) * x - 0x1.fe44562378af8p+8) * x
        - 0x1.31b57f62a9874p+4) * x + 0x1.e25445c758f3p+1) * x + 0x1.c6382db4111f9p-1) * x + 0x1.782a33f16d03ep-3) * x +
        0x1.fddc93924c269p-5) * x + 0x1.4669d438394f9p-5) * x + 0x1.cb893ff82efffp-5) * x + 0x1.9d95f3db6c2d7p-2;
  }
  {
    const double x = at - 0.1875;
    return (((((((((((((((0x1.8c8209691961ap+26 * x - 0x1.5edb6757ef298p+23) * x - 0x1.5878f11d57ccp+21) * x +
        0x1.b649c8a5ee332p+19) * x - 0x1.5b9220533442fp+16) * x - 0x1.d91d649f434aap+13) * x + 0x1.b0af53358747p+12) * x
        - 0x1.5e6114fbfb796p+9) * x - 0x1.6e33ae8b277cbp+7) * x + 0x1.ccb939a3efe1ep+5) * x + 0x1.48c5a201c16fep+1) * x
        - 0x1.78206186ec07p+1) * x - 0x1.cbb7da8384934p-3) * x + 0x1.0e5dc4d3d4fbbp-3) * x + 0x1.212b6d1564d8p-4) * x +
        0x1.0e9b1d2f9ebd3p-4) * x + 0x1.a36701c1e0ad8p-2;
  }
}
)cuh"},
{"__kiln_j1_small", "__KILN_FN", R"cuh(__KILN_FN float __kiln_j1_small(float x) {
  return (((0x1.5b7e5ep-21f * x - 0x1.c69ca4p-15f) * x + 0x1.5553ccp-9f) * x - 0x1.fffffap-5f) * x + 0x1p-1f;
}
__KILN_FN double __kiln_j1_small(double x) {
  return ((((((-0x1.47bf4dcfbd76dp-43 * x + 0x1.27bf1b77c50cdp-35) * x - 0x1.845bfaa659698p-28) * x +
      0x1.6c16c040860d8p-21) * x - 0x1.c71c71c47befap-15) * x + 0x1.555555555284dp-9) * x - 0x1.fffffffffffbep-5) * x +
      0x1p-1;
}
)cuh"},
{"__kiln_j1_middle", "__KILN_FN", R"cuh(__KILN_FN float __kiln_j1_middle(float at) {
  if (at < 2.6f) {
    const float x = at - 2.0f;
    return (((((-0x1.897fa8p-12f * x - 0x1.80b0c2p-11f) * x + 0x1.b5b7ccp-7f) * x + 0x1.e1b15cp-7f) * x -
        0x1.99ea6ap-3f) * x - 0x1.081358p-4f) * x + 0x1.27487ap-1f;
  }
  if (at < 5.4f) {
    const float x = at - 3.8317060470581055f;
    return (x + 0x1.4a121ep-24f) * ((((((((-0x1.01d208p-21f * x - 0x1.89ed08p-19f) * x + 0x1.812a74p-15f) * x +
        0x1.6e136p-13f) * x - 0x1.24a7d4p-9f) * x - 0x1.53749ap-8f) * x + 0x1.b5898p-5f) * x + 0x1.ae8a3cp-5f) * x -
        0x1.9c6cf4p-2f);
  }
  {
    const float x = at - 7.015586853027344f;
    return (x + 0x1.8971b6p-23f) * ((((((((0x1.45c646p-21f * x + 0x1.4452ep-19f) * x - 0x1.797662p-15f) * x -
        0x1.075932p-13f) * x + 0x1.13f836p-9f) * x + 0x1.9a4c24p-9f) * x - 0x1.80c80ep-5f) * x - 0x1.5e70fp-6f) * x +
        0x1.33518ap-2f);
  }
}
__KILN_FN double __kiln_j1_middle(double at) {
  if (at < 2.6) {
    const double x = at - 2.0;
    return (((((((((((0x1.c71b5082b4ce8p-32 * x + 0x1.0ad8b7b46e064p-29) * x - 0x1.0419531155f9fp-24) * x -
        0x1.e3d1f991d2ac7p-23) * x + 0x1.93ab8fc2ea482p-18) * x + 0x1.1d8e5bf745beap-16) * x - 0x1.8ed4358dd99f4p-12) *
        x - 0x1.853bc1b9d0073p-11) * x + 0x1.b5b932ca569dap-7) * x + 0x1.e1bc6e745f8d4p-7) * x - 0x1.99ea4944ca5d2p-3) *
        x - 0x1.081365fc429cfp-4) * x + 0x1.27487958371fp-1;
  }
  if (at < 5.4) {
    const double x = at - 3.8317059702075125;
    return (x + 0x1.60155a9d1b256p-53) * (((((((((((((((-0x1.ba3989771082cp-48 * x + 0x1.144b2ebdd3f13p-43) * x +
        0x1.60ba025309081p-40) * x - 0x1.ec619187ee44dp-36) * x - 0x1.03be7b113eb18p-32) * x + 0x1.4569ccda047ap-28) * x
        + 0x1.17069d1e9277dp-25) * x - 0x1.33825d307ad53p-21) * x - 0x1.9799d4e606524p-19) * x + 0x1.83a06e31d8fa2p-15)
        * x + 0x1.6e4c2d537994dp-13) * x - 0x1.24b340995a885p-9) * x - 0x1.537544c332075p-8) * x + 0x1.b589d1da1393dp-5)
        * x + 0x1.ae8a39f51ad0ap-5) * x - 0x1.9c6cf582cbf7fp-2);
  }
  {
    const double x = at - 7.015586669815619;
    return (x + 0x1.b226d9d243827p-54) * ((((((((((((((-0x1.365f6b878d3c4p-43 * x - 0x1.3d0d09fd91a55p-40) * x +
        0x1.ed56af5b6cc21p-36) * x + 0x1.c6463871e67b3p-33) * x - 0x1.4464297b314fap-28) * x - 0x1.d48e1bf0da4c4p-26) *
        x + 0x1.3026e0e327267p-21) * x + 0x1.4255b07ea0ce1p-19) * x - 0x1.796a751e4ff4ap-15) * x -
        0x1.07358bbe468f9p-13) * x + 0x1.13fbc7d695e2dp-9) * x + 0x1.9a4b292e3f0f4p-9) * x - 0x1.80c83bdeee55dp-5) * x -
        0x1.5e70dc60362dap-6) * x + 0x1.33518b3874e8ap-2);
  }
}
)cuh"},
{"__kiln_y1_small", "__KILN_FN", R"cuh(__KILN_FN float __kiln_y1_small(float x) {
  return ((0x1.2e077ap-14f * x - 0x1.836d22p-9f) * x + 0x1.bd39b2p-5f) * x - 0x1.918662p-3f;
}
__KILN_FN double __kiln_y1_small(double x) {
  return (((((-0x1.e486c31286d69p-35 * x + 0x1.32d935d78a3f2p-27) * x - 0x1.0a780021de0adp-20) * x +
      0x1.2c7dbff3dfa13p-14) * x - 0x1.835b978944699p-9) * x + 0x1.bd3975c75b451p-5) * x - 0x1.91866143cbc8ap-3;
}
)cuh"},
{"__kiln_y1_middle", "__KILN_FN", R"cuh(__KILN_FN float __kiln_y1_middle(float at) {
  if (at < 1.0f) {
    const float x = at - 0.75f;
    return (((((((-0x1.564ad6p+2f * x + 0x1.9e25e2p+2f) * x - 0x1.38507ap+2f) * x + 0x1.c4fb82p+1f) * x -
        0x1.514a6ep+1f) * x + 0x1.e62c7ep+0f) * x - 0x1.3bfff6p+0f) * x + 0x1.3f0cacp+0f) * x - 0x1.099fccp+0f;
  }
  if (at < 1.6f) {
    const float x = at - 1.25f;
    return (((((((-0x1.098714p-4f * x + 0x1.c5d43cp-4f) * x - 0x1.0fa2dap-3f) * x + 0x1.4ed04cp-3f) * x -
        0x1.a0ac34p-3f) * x + 0x1.76b034p-3f) * x - 0x1.7b140ep-3f) * x + 0x1.739004p-1f) * x - 0x1.2b31c4p-1f;
  }
  if (at < 3.0f) {
    const float x = at - 2.197141408920288f;
    return (x + 0x1.6401b8p-24f) * ((((((((0x1.a608bep-13f * x - 0x1.3b5fbp-11f) * x + 0x1.238a8ep-10f) * x -
        0x1.50ebbp-9f) * x + 0x1.e5b0f2p-8f) * x - 0x1.3a98fap-8f) * x - 0x1.0d296p-5f) * x - 0x1.e56f6ep-4f) * x +
        0x1.0aa484p-1f);
  }
  if (at < 4.2f) {
    const float x = at - 3.5f;
    return (((((-0x1.d559cep-12f * x - 0x1.1ae16p-16f) * x + 0x1.9485c4p-7f) * x + 0x1.761256p-8f) * x - 0x1.96c1b4p-3f)
        * x + 0x1.263254p-4f) * x + 0x1.a4086ep-2f;
  }
  if (at < 6.8f) {
    const float x = at - 5.429680824279785f;
    return (x - 0x1.d0f606p-23f) * ((((((((-0x1.115aa4p-21f * x - 0x1.7404e2p-19f) * x + 0x1.852194p-15f) * x +
        0x1.333daep-13f) * x - 0x1.1be55cp-9f) * x - 0x1.10a22ap-8f) * x + 0x1.a15d92p-5f) * x + 0x1.00b9e8p-5f) * x -
        0x1.5c7c56p-2f);
  }
  {
    const float x = at - 7.5f;
    return ((((((-0x1.1868f2p-15f * x + 0x1.ec4708p-13f) * x + 0x1.94d5p-10f) * x - 0x1.1249e8p-7f) * x -
        0x1.e1e278p-6f) * x + 0x1.dfcaaap-4f) * x + 0x1.370458p-3f) * x - 0x1.0958fcp-2f;
  }
}
__KILN_FN double __kiln_y1_middle(double at) {
  if (at < 1.0) {
    const double x = at - 0.75;
    return (((((((((((((((((-0x1.decbe066bee4cp+5 * x + 0x1.9692dcff58604p+6) * x - 0x1.699a7ff0aa679p+6) * x +
        0x1.059913c58c2abp+6) * x - 0x1.7c610535105ap+5) * x + 0x1.1cad1afd23d83p+5) * x - 0x1.abbded9cd14e8p+4) * x +
        0x1.40c4e83d681b1p+4) * x - 0x1.e0da6a78c092cp+3) * x + 0x1.685b953e8c531p+3) * x - 0x1.0df9586f6395p+3) * x +
        0x1.944dbc1a7259p+2) * x - 0x1.2e70dde07fa19p+2) * x + 0x1.c3f8917ddb0aep+1) * x - 0x1.518fb90f379cap+1) * x +
        0x1.e635f86ee4e25p+0) * x - 0x1.3bff7587069a6p+0) * x + 0x1.3f0ca40455e68p+0) * x - 0x1.099fcbe60fd83p+0;
  }
  if (at < 1.6) {
    const double x = at - 1.25;
    return ((((((((((((((((0x1.cff881e8c6698p-8 * x - 0x1.f8d2243b8cef6p-7) * x + 0x1.3aebe3a4e6ac1p-6) * x -
        0x1.6f2636ae08246p-6) * x + 0x1.c60d7f6beb88p-6) * x - 0x1.1cd27bc2e20a8p-5) * x + 0x1.63f1bfb3b6d8bp-5) * x -
        0x1.bc2f8e0607ff1p-5) * x + 0x1.15082be4df434p-4) * x - 0x1.59497b9554659p-4) * x + 0x1.ad8d8f07eb3a9p-4) * x -
        0x1.0a87ae3567144p-3) * x + 0x1.4eea9ef150385p-3) * x - 0x1.a0cac8e8ad562p-3) * x + 0x1.76b2476785ff6p-3) * x -
        0x1.7b148186911acp-3) * x + 0x1.73900273b3878p-1) * x - 0x1.2b31c35470a4bp-1;
  }
  if (at < 3.0) {
    const double x = at - 2.197141326031017;
    return (x + 0x1.bd1e50d219bfdp-55) * (((((((((((((((((((-0x1.db49f33f36c2ep-26 * x + 0x1.f46d7e204f2cp-24) * x -
        0x1.02ff0b77036eep-22) * x + 0x1.d6dd873ad0d7cp-22) * x - 0x1.f99f7f720b0c4p-21) * x + 0x1.1dafd19ce1843p-19) *
        x - 0x1.3afbf18c70846p-18) * x + 0x1.588773c868292p-17) * x - 0x1.794a7a461a44cp-16) * x +
        0x1.9d14ed61a49f9p-15) * x - 0x1.c3fb4ee66e6f8p-14) * x + 0x1.eea7d279b5326p-13) * x - 0x1.0b2d8668ef7d5p-11) *
        x + 0x1.17ab4abfdfcdp-10) * x - 0x1.5429dc5d53a2fp-9) * x + 0x1.e671c7d1afc78p-8) * x - 0x1.3a6dec3720eb2p-8) *
        x - 0x1.0d2af4e93282cp-5) * x - 0x1.e56f82217b8ffp-4) * x + 0x1.0aa48442f014bp-1);
  }
  if (at < 4.2) {
    const double x = at - 3.5;
    return ((((((((((((((0x1.d281b207d669ep-31 * x - 0x1.2eaa861841218p-28) * x + 0x1.0550cdce97368p-26) * x -
        0x1.b7900349d98dfp-25) * x + 0x1.82cb9256eedbcp-23) * x - 0x1.6e5935eebdc3ap-21) * x + 0x1.0d4ff123bc87ep-19) *
        x - 0x1.488647bb40304p-20) * x + 0x1.20490e8c8eb84p-15) * x - 0x1.ed701683686edp-12) * x -
        0x1.0e74388638545p-15) * x + 0x1.94d4757514582p-7) * x + 0x1.763615f309091p-8) * x - 0x1.96c23090fdd36p-3) * x +
        0x1.26323c912cfcap-4) * x + 0x1.a4086ec01970fp-2;
  }
  if (at < 6.8) {
    const double x = at - 5.429681040794135;
    return (x - 0x1.dfe7bac228e8cp-52) * ((((((((((((((((0x1.4bf8fa4303b06p-45 * x - 0x1.183bdf059d5dp-42) * x +
        0x1.50029fefd71ap-40) * x - 0x1.2e5114b8ce955p-38) * x + 0x1.345458ddfc0bep-39) * x - 0x1.a82924a6f5615p-32) * x
        + 0x1.80b3f9c5bbaacp-28) * x + 0x1.b62d98202049ap-26) * x - 0x1.255e709fee07ep-21) * x - 0x1.806192090679ep-19)
        * x + 0x1.85b940f1833adp-15) * x + 0x1.337c7e1457ba7p-13) * x - 0x1.1be6db9928b0ep-9) * x -
        0x1.10a329e2c2fcdp-8) * x + 0x1.a15d92dfe3e8dp-5) * x + 0x1.00b9f8571ca26p-5) * x - 0x1.5c7c556f0c19ap-2);
  }
  {
    const double x = at - 7.5;
    return (((((((((((-0x1.2d5f2e26162b6p-32 * x - 0x1.26b49f7edbe0fp-28) * x + 0x1.31c0c4ff132dcp-25) * x +
        0x1.08d5191649b67p-21) * x - 0x1.eae0ecd89d16ep-19) * x - 0x1.318b03249fd74p-15) * x + 0x1.efafc0076e3f2p-13) *
        x + 0x1.9524b4bf48a8bp-10) * x - 0x1.124bbfb547935p-7) * x - 0x1.e1e2f5de1b1bp-6) * x + 0x1.dfcaab7c964b8p-4) *
        x + 0x1.3704580e577e2p-3) * x - 0x1.0958fbf7ff0a3p-2;
  }
}
)cuh"},
{"__kiln_hankel_p1", "__KILN_FN", R"cuh(__KILN_FN float __kiln_hankel_p1(float x) {
  return (-0x1.0a2422p-3f * x + 0x1.dfa276p-4f) * x + 0x1.000002p+0f;
}
__KILN_FN double __kiln_hankel_p1(double x) {
  return (((((((((-0x1.b1a6e173128dp+28 * x + 0x1.7172dc2270b8bp+25) * x - 0x1.33749c780be04p+21) * x +
      0x1.6822a1705fca9p+16) * x - 0x1.80678da4b660ap+11) * x + 0x1.e25998d15b442p+6) * x - 0x1.b8624657da34dp+2) * x +
      0x1.5a69b10f7c6c3p-1) * x - 0x1.274fff6ceb143p-3) * x + 0x1.dfffffffe93f5p-4) * x + 0x1p+0;
}
)cuh"},
{"__kiln_hankel_q1", "__KILN_FN", R"cuh(__KILN_FN float __kiln_hankel_q1(float x) {
  return (0x1.e0059ap-3f * x - 0x1.a2bc24p-4f) * x + 0x1.7fffdap-2f;
}
__KILN_FN double __kiln_hankel_q1(double x) {
  return (((((((((0x1.447c2c4172342p+31 * x - 0x1.1b63ce24dd8e5p+28) * x + 0x1.dd97c95afbdfep+23) * x -
      0x1.1317d1b296c4fp+19) * x + 0x1.115b645444df7p+14) * x - 0x1.2875cfcb10dep+9) * x + 0x1.b366118e48f0fp+4) * x -
      0x1.fe5313e69a142p+0) * x + 0x1.1c3cf9e10890bp-2) * x - 0x1.a3fffffc83c6ep-4) * x + 0x1.7ffffffffff69p-2;
}
)cuh"},
{"__kiln_i1_small", "__KILN_FN", R"cuh(__KILN_FN float __kiln_i1_small(float x) {
  return (((((0x1.757e32p-35f * x + 0x1.779aaap-28f) * x + 0x1.6d16d2p-21f) * x + 0x1.c7089cp-15f) * x + 0x1.555606p-9f)
      * x + 0x1.fffff8p-5f) * x + 0x1p-1f;
}
__KILN_FN double __kiln_i1_small(double x) {
  return (((((((((0x1.23c9527369d1ap-68 * x + 0x1.a53e6235424d9p-60) * x + 0x1.2cd808bd0d917p-51) * x +
      0x1.522710b317775p-43) * x + 0x1.27e5153159fbcp-35) * x + 0x1.845c8906f0281p-28) * x + 0x1.6c16c17277b14p-21) * x
      + 0x1.c71c71c6ef4a2p-15) * x + 0x1.5555555555f17p-9) * x + 0x1.fffffffffffd2p-5) * x + 0x1p-1;
}
)cuh"},
{"__kiln_i1_large", "__KILN_FN", R"cuh(__KILN_FN float __kiln_i1_large(float at) {
  if (at < 0.0625f) {
    const float x = at - 0.03125f;
    return ((-0x1.967558p-5f * x - 0x1.a23afp-5f) * x - 0x1.38a1f8p-3f) * x + 0x1.93ae78p-2f;
  }
  if (at < 0.125f) {
    const float x = at - 0.09375f;
    return (((-0x1.bb79bcp-3f * x - 0x1.53d972p-4f) * x - 0x1.010e4p-4f) * x - 0x1.470fbep-3f) * x + 0x1.89b1aep-2f;
  }
  {
    const float x = at - 0.1875f;
    return ((((0x1.7806f4p+1f * x + 0x1.72355ap-3f) * x - 0x1.629fdep-3f) * x - 0x1.a1b21cp-4f) * x - 0x1.65b07ap-3f) *
        x + 0x1.79b47cp-2f;
  }
}
__KILN_FN double __kiln_i1_large(double at) {
  if (at < 0.0625) {
    const double x = at - 0.03125;
    return (((((((((((-0x1.b1b7949cabc72p+15 * x - 0x1.505f24d1162d6p+12) * x - 0x1.8d484fe808a77p+8) * x -
        0x1.c9f2770f362c1p+5) * x - 0x1.4af2155c0d0e3p+3) * x - 0x1.15ef74213a1dp+1) * x - 0x1.1f8f276770bfp-1) * x -
        0x1.792d36fe5162fp-3) * x - 0x1.472439d26b856p-4) * x - 0x1.947d7ad843644p-5) * x - 0x1.a179cca816a13p-5) * x -
        0x1.38a200a5fb717p-3) * x + 0x1.93ae76b00177p-2;
  }
  if (at < 0.125) {
    const double x = at - 0.09375;
    return (((((((((((((-0x1.4042c6b7fe9fp+28 * x + 0x1.9d718de18d162p+23) * x + 0x1.ead58a89353a4p+21) * x -
        0x1.b822a764fd334p+17) * x - 0x1.4b0904ee373b6p+15) * x + 0x1.cbff0d9a114d6p+10) * x + 0x1.0f9af1b2aea34p+9) * x
        + 0x1.240ca747a0d25p+4) * x - 0x1.167e742d401c5p+2) * x - 0x1.02ea2e8c0dc6dp+0) * x - 0x1.c1904dbc36d9ep-3) * x
        - 0x1.4ee22c1f77213p-4) * x - 0x1.0105211400473p-4) * x - 0x1.470fe5abaa63dp-3) * x + 0x1.89b1add3254e2p-2;
  }
  {
    const double x = at - 0.1875;
    return (((((((((((((((-0x1.92542ec35a5cep+26 * x + 0x1.8fd2151db9686p+23) * x + 0x1.3eab227eeb5cep+21) * x -
        0x1.c7b219ff5671cp+19) * x + 0x1.999ed9c79f787p+16) * x + 0x1.9d9103ca6b973p+13) * x - 0x1.c48250e1df7fep+12) *
        x + 0x1.aa7b1a81e52e3p+9) * x + 0x1.5a8bddda16647p+7) * x - 0x1.00ba7fe3487cap+6) * x - 0x1.76681fa78a334p+0) *
        x + 0x1.a851637a33c39p+1) * x + 0x1.808811121e7f7p-3) * x - 0x1.63f4f0ac725aap-3) * x - 0x1.a1c1aa414823ep-4) *
        x - 0x1.65b054d6fb24ap-3) * x + 0x1.79b47c9608785p-2;
  }
}
)cuh"},
};
inline constexpr Section math_exponential_cuh[] = {
{"__KILN_LN2_HIGH", "__KILN_PICK", R"cuh(#define __KILN_LN2_HIGH __KILN_PICK(0x1.62e4p-1, 0x1.62e42feep-1)
)cuh"},
{"__KILN_LN2_LOW", "__KILN_PICK", R"cuh(#define __KILN_LN2_LOW __KILN_PICK(1.4286068203094173e-6, 1.9082149292705877e-10)
)cuh"},
{"__KILN_EXP_LIMIT", "__KILN_PICK", R"cuh(#define __KILN_EXP_LIMIT __KILN_PICK(170, 1400)
)cuh"},
{"__kiln_exp_split", "__KILN_EXP_LIMIT __KILN_FN __KILN_LN2_HIGH __KILN_SHIFTER __kiln_clamp", R"cuh(template <class T> __KILN_FN T __kiln_exp_split(T& x) {
  x = __kiln_clamp(x, __KILN_EXP_LIMIT);
  const T n = (x * T(1.4426950408889634) + __KILN_SHIFTER) - __KILN_SHIFTER;
  x -= n * __KILN_LN2_HIGH;
  return n;
}
)cuh"},
{"__kiln_exp", "__KILN_FN __KILN_LN2_LOW __kiln_exp_split __kiln_exp_tail __kiln_scale", R"cuh(template <class T> __KILN_FN T __kiln_exp(T x) {
  const T n = __kiln_exp_split(x), r = x - n * __KILN_LN2_LOW;
  if (sizeof(T) == 4) return __kiln_scale((__kiln_exp_tail(r) * r + 1) * r + 1, n);
  return __kiln_scale((__kiln_exp_tail(r) * (r * r) + r) + 1, n);
}
)cuh"},
{"__kiln_exp_parts", "__KILN_EXP_LIMIT __KILN_FN __KILN_LN2_LOW __kiln_Pair __kiln_abs __kiln_exp_split __kiln_exp_tail", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_exp_parts(T x, T low, T& n) {
  low = __kiln_abs(x) < __KILN_EXP_LIMIT ? low : 0;
  n = __kiln_exp_split(x);
  low -= n * __KILN_LN2_LOW;
  const T r = x + low, lead = 1 + x;
  return {lead, __kiln_exp_tail(r) * (r * r) + (((1 - lead) + x) + low)};
}
)cuh"},
{"__kiln_exp_pair", "__KILN_FN __kiln_Pair __kiln_exp_parts __kiln_scale", R"cuh(template <class T> __KILN_FN T __kiln_exp_pair(__kiln_Pair<T> x) {
  T n;
  const T fraction = __kiln_exp_parts(x.high, x.low, n).value();
  return __kiln_scale(fraction, n);
}
)cuh"},
{"__kiln_times_exp", "__KILN_FN __kiln_Pair __kiln_exp_parts __kiln_multiply __kiln_scale __kiln_tidy", R"cuh(template <class T> __KILN_FN T __kiln_times_exp(__kiln_Pair<T> factor, __kiln_Pair<T> x) {
  T n;
  const T fraction = __kiln_multiply(factor, __kiln_tidy(__kiln_exp_parts(x.high, x.low, n))).value();
  return __kiln_scale(fraction, n);
}
)cuh"},
{"__kiln_exp2", "__KILN_FN __KILN_PICK __KILN_SHIFTER __kiln_clamp __kiln_exp2_tail __kiln_fast_exp2_tail __kiln_scale", R"cuh(template <bool fast = false, class T> __KILN_FN T __kiln_exp2(T x) {
  x = __kiln_clamp(x, __KILN_PICK(250, 2000));
  const T n = (x + __KILN_SHIFTER) - __KILN_SHIFTER, r = x - n;
  if constexpr (fast) return __kiln_scale(__kiln_fast_exp2_tail(r) * r + 1, n);
  else return __kiln_scale(__kiln_exp2_tail(r) * r + 1, n);
}
)cuh"},
{"__kiln_fast_exp2", "__KILN_FN __kiln_exp2", R"cuh(__KILN_FN float __kiln_fast_exp2(float x) { return __kiln_exp2<true>(x); }
)cuh"},
{"__expf", "__KILN_FN __kiln_fast_exp2", R"cuh(__KILN_FN float __expf(float x) { return __kiln_fast_exp2(x * 1.44269504f); }
)cuh"},
{"__exp10f", "__KILN_FN __kiln_fast_exp2", R"cuh(__KILN_FN float __exp10f(float x) { return __kiln_fast_exp2(x * 3.32192809f); }
)cuh"},
{"exp expf", "__KILN_FAST __KILN_REAL_1 __expf __kiln_exp __kiln_if auto", R"cuh(__KILN_REAL_1(exp, __KILN_FAST(__expf, __kiln_exp), __kiln_exp)
)cuh"},
{"exp2 exp2f", "__KILN_UNARY __kiln_exp2 __kiln_if auto", R"cuh(__KILN_UNARY(exp2, __kiln_exp2)
)cuh"},
{"__kiln_exp10", "__KILN_FN __KILN_PAIR __kiln_Pair __kiln_exp_pair __kiln_multiply", R"cuh(template <class T> __KILN_FN T __kiln_exp10(T x) {
  return __kiln_exp_pair(__kiln_multiply(__KILN_PAIR(2.302585092994046, -2.1707562233822494e-16), x));
}
)cuh"},
{"exp10 exp10f", "__KILN_FAST __KILN_REAL_1 __exp10f __kiln_exp10 __kiln_if auto", R"cuh(__KILN_REAL_1(exp10, __KILN_FAST(__exp10f, __kiln_exp10), __kiln_exp10)
)cuh"},
{"__kiln_expm1_parts", "__KILN_FN __kiln_Pair __kiln_add __kiln_exp_parts __kiln_power_of_two auto", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_expm1_parts(T x, T& n) {
  const auto power = __kiln_exp_parts(x, T(0), n);
  return __kiln_add(power, -__kiln_power_of_two(n > 100 ? -100 : -n));
}
)cuh"},
{"__kiln_expm1", "__KILN_FN __KILN_PICK __kiln_abs __kiln_expm1_parts __kiln_scale __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_expm1(T x) {
  T n;
  const T fraction = __kiln_expm1_parts(x < -40 ? -40 : x, n).value();
  return __kiln_abs(x) < __KILN_PICK(0x1p-14, 0x1p-30) ? __kiln_with_sign(x * (x / 2) + x, x)
                                                       : __kiln_scale(fraction, n);
}
)cuh"},
{"expm1 expm1f", "__KILN_UNARY __kiln_expm1 __kiln_if auto", R"cuh(__KILN_UNARY(expm1, __kiln_expm1)
)cuh"},
{"__kiln_exp_mean", "__KILN_FN __kiln_add __kiln_exp_parts __kiln_power_of_two __kiln_scale auto", R"cuh(template <class T> __KILN_FN T __kiln_exp_mean(T x, T sign) {
  T n;
  const auto power = __kiln_exp_parts(x, T(0), n);
  const T inverse = sign * __kiln_power_of_two(n > 40 ? -80 : -2 * n) / power.value();
  return __kiln_scale(__kiln_add(power, inverse).value(), n - 1);
}
)cuh"},
{"__kiln_cosh", "__KILN_FN __kiln_abs __kiln_exp_mean", R"cuh(template <class T> __KILN_FN T __kiln_cosh(T x) { return __kiln_exp_mean(__kiln_abs(x), T(1)); }
)cuh"},
{"__kiln_sinh", "__KILN_FN __kiln_abs __kiln_exp_mean __kiln_sinh_tail __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_sinh(T x) {
  const T a = __kiln_abs(x), small = __kiln_sinh_tail(a * a) * (a * a) * a + a, large = __kiln_exp_mean(a, T(-1));
  return __kiln_with_sign(a < 1 ? small : large, x);
}
)cuh"},
{"sinh sinhf", "__KILN_UNARY __kiln_if __kiln_sinh auto", R"cuh(__KILN_UNARY(sinh, __kiln_sinh)
)cuh"},
{"cosh coshf", "__KILN_UNARY __kiln_cosh __kiln_if auto", R"cuh(__KILN_UNARY(cosh, __kiln_cosh)
)cuh"},
{"__tanhf", "__KILN_FN __kiln_abs __kiln_bits __kiln_real __kiln_tanh_tail __kiln_with_sign", R"cuh(__KILN_FN float __tanhf(float x) {
  const float a = __kiln_abs(x) > 10 ? 10 : __kiln_abs(x);
  const float n = __builtin_floorf(a * 2.88539008f), r = a - n * 0.346573590f;
  const float rest = __kiln_tanh_tail(r * r) * (r * r) * r + r;
  const float half_power = __kiln_real<float>(unsigned(__kiln_bits(n + (0x1.8p23f + 126))) << 23);
  const float above = (half_power + 0.5f) * rest + (half_power - 0.5f);
  return __kiln_with_sign(above / (above + (1 - rest)), x);
}
)cuh"},
{"tanhf", "__KILN_FN __tanhf", R"cuh(__KILN_FN float tanhf(float x) { return __tanhf(x); }
)cuh"},
{"tanh", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_abs __kiln_add __kiln_divide __kiln_expm1_parts __kiln_if __kiln_power_of_two __kiln_tidy __kiln_with_sign auto tanhf", R"cuh(__KILN_FN float tanh(float x) { return tanhf(x); }
__KILN_FN double tanh(double x) {
  const double a = __kiln_abs(x) > 20 ? 20 : __kiln_abs(x);
  double n;
  const auto above = __kiln_tidy(__kiln_expm1_parts(2 * a, n));
  const double ratio = __kiln_divide(above, __kiln_add(above, __kiln_power_of_two(1 - n))).value();
  return a < 0x1p-27 ? x : __kiln_with_sign(ratio, x);
}
template <class T, __kiln_if<__is_integral(T)> = 0 __KILN_EMPTY_PACK> __KILN_FN double tanh(T x __KILN_NO_ARGUMENTS) {
  return tanh(double(x));
}
)cuh"},
};
inline constexpr Section math_logarithm_cuh[] = {
{"__kiln_log_split", "__KILN_FN __KILN_INFINITY __KILN_NAN __KILN_SHIFTER __KILN_SMALLEST __kiln_Bits __kiln_bias __kiln_bits __kiln_fraction_bits __kiln_getexp __kiln_getmant __kiln_has_scalef __kiln_real", R"cuh(template <class T> __KILN_FN T __kiln_log_split(T x, T& exponent) {
#ifdef __KILN_CPU__
  if (sizeof(T) == 4 && __kiln_has_scalef()) {
    const float fraction = __kiln_getmant(x);
    exponent = __kiln_getexp(x) - __kiln_getexp(fraction);
    return fraction;
  }
#endif
  constexpr int shift = __kiln_fraction_bits<T>;
  const bool tiny = x < __KILN_SMALLEST;
  const __kiln_Bits<T> bits = __kiln_bits(tiny ? x * T(0x1p54) : x);
  const __kiln_Bits<T> biased = (bits + (__kiln_Bits<T>(1) << (shift - 1))) >> shift;
  const T offset = tiny ? __KILN_SHIFTER + (__kiln_bias<T> + 54) : __KILN_SHIFTER + __kiln_bias<T>;
  const T ordinary = __kiln_real<T>(biased | __kiln_bits(__KILN_SHIFTER)) - offset;
  const T unless_negative = x == 0 ? -__KILN_INFINITY : x < __KILN_INFINITY ? ordinary : x;
  exponent = x < 0 ? __KILN_NAN : unless_negative;
  return __kiln_real<T>(bits - ((biased - __kiln_bias<T>) << shift));
}
)cuh"},
{"__kiln_log_join", "__KILN_FN __KILN_LN2_HIGH __KILN_LN2_LOW __kiln_atanh_tail __kiln_fused __kiln_log_tail", R"cuh(__KILN_FN float __kiln_log_join(float f, float exponent, float small) {
  return __kiln_fused(exponent, 0.693147181f, (__kiln_log_tail(f) * (f * f) + small) + f);
}
__KILN_FN double __kiln_log_join(double f, double exponent, double small) {
  typedef double T;
  const double s = f / (2 + f), tail = s * (__kiln_atanh_tail(s * s) * (s * s) - f);
  return exponent * __KILN_LN2_HIGH + (f + (tail + (exponent * __KILN_LN2_LOW + small)));
}
)cuh"},
{"__kiln_log", "__KILN_FN __kiln_fused __kiln_log_join __kiln_log_split __kiln_log_tail", R"cuh(__KILN_FN float __kiln_log(float x) {
  float exponent;
  const float f = __kiln_log_split(x, exponent) - 1;
  return __kiln_fused(exponent, 0.693147181f, __kiln_log_tail(f) * f * f + f);
}
__KILN_FN double __kiln_log(double x) {
  double exponent;
  const double f = __kiln_log_split(x, exponent) - 1;
  return __kiln_log_join(f, exponent, -0.0);
}
)cuh"},
{"__kiln_log_pair", "__KILN_FN __KILN_INFINITY __KILN_LN2_HIGH __KILN_LN2_LOW __KILN_PAIR __kiln_Pair __kiln_abs __kiln_add __kiln_atanh_far_tail __kiln_fused __kiln_log_split __kiln_multiply __kiln_ordered_sum __kiln_product __kiln_rounded auto", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_log_pair(T x) {
  T exponent, m = __kiln_log_split(x, exponent);
  const bool halve = m > T(1.4142);
  m = halve ? m / 2 : m, exponent = halve ? exponent + 1 : exponent;
  const T f = m - 1, reciprocal = 1 / (m + 1), s = __kiln_rounded(f * reciprocal);
  const T s_low = __kiln_fused(-s, f, f - 2 * s) * reciprocal;
  const auto square = __kiln_product(s, s);
  const auto cube = __kiln_multiply(square, s);
  const auto two_thirds = __KILN_PAIR(0.6666666666666666, 3.700743415417188e-17);
  const T series = __kiln_atanh_far_tail(square.high) * square.high + two_thirds.low;
  const T small = exponent * __KILN_LN2_LOW + s_low * (2 * square.high + 2);
  auto sum = __kiln_ordered_sum(exponent * __KILN_LN2_HIGH, 2 * s);
  if constexpr (sizeof(T) == 4) {
    sum.low += cube.high * two_thirds.high + (cube.high * series + (cube.low * two_thirds.high + small));
  } else {
    sum = __kiln_add(sum, __kiln_multiply(cube, __kiln_ordered_sum(two_thirds.high, series)));
    sum.low += small;
  }
  sum = __kiln_ordered_sum(sum.high, sum.low);
  return {__kiln_abs(exponent) < __KILN_INFINITY ? sum.high : exponent, sum.low};
}
)cuh"},
{"__kiln_log_times", "__KILN_FN __kiln_Pair __kiln_abs __kiln_log_pair __kiln_multiply auto", R"cuh(__KILN_FN double __kiln_log_times(double x, __kiln_Pair<double> factor) {
  const auto natural = __kiln_log_pair(x);
  return __kiln_abs(natural.high) < __builtin_inf() ? __kiln_multiply(natural, factor).value() : natural.high;
}
)cuh"},
{"__log2f", "__KILN_FN __kiln_fast_log2_ratio __kiln_log_split", R"cuh(__KILN_FN float __log2f(float x) {
  float exponent;
  const float f = __kiln_log_split(x, exponent) - 1;
  return __kiln_fast_log2_ratio(f) * f + exponent;
}
)cuh"},
{"__logf", "__KILN_FN __log2f", R"cuh(__KILN_FN float __logf(float x) { return __log2f(x) * 0.693147181f; }
)cuh"},
{"__log10f", "__KILN_FN __log2f", R"cuh(__KILN_FN float __log10f(float x) { return __log2f(x) * 0.301029996f; }
)cuh"},
{"log logf", "__KILN_FAST __KILN_REAL_1 __kiln_if __kiln_log __logf auto", R"cuh(__KILN_REAL_1(log, __KILN_FAST(__logf, __kiln_log), __kiln_log)
)cuh"},
{"__kiln_log2", "__KILN_FN __kiln_fused __kiln_log2_tail __kiln_log_split __kiln_log_times", R"cuh(__KILN_FN float __kiln_log2(float x) {
  float exponent;
  const float f = __kiln_log_split(x, exponent) - 1;
  return __kiln_fused(f, 1.44269502f, (__kiln_log2_tail(f) * f + 1.92596299e-8f) * f) + exponent;
}
__KILN_FN double __kiln_log2(double x) { return __kiln_log_times(x, {1.4426950408889634, 2.0355273740931033e-17}); }
)cuh"},
{"log2 log2f", "__KILN_FAST __KILN_REAL_1 __kiln_if __kiln_log2 __log2f auto", R"cuh(__KILN_REAL_1(log2, __KILN_FAST(__log2f, __kiln_log2), __kiln_log2)
)cuh"},
{"__kiln_log10", "__KILN_FN __kiln_fused __kiln_log10_tail __kiln_log_split __kiln_log_times", R"cuh(__KILN_FN float __kiln_log10(float x) {
  float exponent;
  const float f = __kiln_log_split(x, exponent) - 1;
  const float small = (__kiln_log10_tail(f) * f - 1.01030501e-8f) * f + exponent * 4.60503898e-6f;
  return exponent * 0x1.344p-2f + __kiln_fused(f, 0.434294492f, small);
}
__KILN_FN double __kiln_log10(double x) { return __kiln_log_times(x, {0.4342944819032518, 1.098319650216765e-17}); }
)cuh"},
{"log10 log10f", "__KILN_FAST __KILN_REAL_1 __kiln_if __kiln_log10 __log10f auto", R"cuh(__KILN_REAL_1(log10, __KILN_FAST(__log10f, __kiln_log10), __kiln_log10)
)cuh"},
{"__kiln_log1p", "__KILN_FN __kiln_abs __kiln_log_join __kiln_log_split __kiln_sum auto", R"cuh(template <class T> __KILN_FN T __kiln_log1p(T x, T doublings = 0) {
  const auto sum = __kiln_sum(T(1), x);
  T exponent;
  const T f = __kiln_log_split(sum.high, exponent) - 1;
  const bool near = exponent == 0;
  const T small = __kiln_abs(exponent) < 60 && !near ? sum.low / sum.high : 0;
  return x == 0 ? x : __kiln_log_join(near ? x : f, exponent + doublings, small);
}
)cuh"},
{"log1p log1pf", "__KILN_UNARY __kiln_if __kiln_log1p auto", R"cuh(__KILN_UNARY(log1p, __kiln_log1p)
)cuh"},
{"__kiln_asinh", "__KILN_FN __kiln_abs __kiln_log1p __kiln_sqrt __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_asinh(T x) {
  const T a = __kiln_abs(x), moderate = a + a * a / (1 + __kiln_sqrt(a * a + 1));
  const bool huge = a > T(0x1p30);
  return __kiln_with_sign(__kiln_log1p(huge ? a - 1 : moderate, T(huge)), x);
}
)cuh"},
{"__kiln_acosh", "__KILN_FN __KILN_NAN __kiln_log1p __kiln_rounded __kiln_sqrt", R"cuh(template <class T> __KILN_FN T __kiln_acosh(T x) {
  const T t = __kiln_rounded(x) - 1, moderate = t + __kiln_sqrt(t * t + 2 * t);
  const bool huge = x > T(0x1p30);
  return __kiln_log1p(huge ? t : x < 1 ? __KILN_NAN : moderate, T(huge));
}
)cuh"},
{"__kiln_atanh", "__KILN_FN __kiln_abs __kiln_log1p __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_atanh(T x) {
  const T a = __kiln_abs(x), ratio = 2 * a / (1 - a);
  return __kiln_with_sign(__kiln_log1p(a < T(0.5) ? ratio * a + 2 * a : ratio) / 2, x);
}
)cuh"},
{"asinh asinhf", "__KILN_UNARY __kiln_asinh __kiln_if auto", R"cuh(__KILN_UNARY(asinh, __kiln_asinh)
)cuh"},
{"acosh acoshf", "__KILN_UNARY __kiln_acosh __kiln_if auto", R"cuh(__KILN_UNARY(acosh, __kiln_acosh)
)cuh"},
{"atanh atanhf", "__KILN_UNARY __kiln_atanh __kiln_if auto", R"cuh(__KILN_UNARY(atanh, __kiln_atanh)
)cuh"},
{"__powf", "__KILN_FN __kiln_fast_exp2 __log2f", R"cuh(__KILN_FN float __powf(float x, float y) { return __kiln_fast_exp2(y * __log2f(x)); }
)cuh"},
{"__kiln_pow", "__KILN_FN __KILN_INFINITY __KILN_NAN __kiln_abs __kiln_exp_pair __kiln_log_pair __kiln_multiply __kiln_rounded __kiln_trunc __kiln_with_sign size", R"cuh(template <class T> __KILN_FN T __kiln_pow(T x, T y) {
  const T a = __kiln_abs(x), size = __kiln_exp_pair(__kiln_multiply(__kiln_log_pair(a), y));
  const bool whole = __kiln_trunc(y) == y, odd = whole & (__kiln_trunc(y / 2) != y / 2);
  const bool one = (y == 0) | (x == 1) | ((a == 1) & whole), undefined = (x < 0) & (a < __KILN_INFINITY) & !whole;
  const T unsigned_power = one ? 1 : undefined ? __KILN_NAN : size;
  const T power = odd ? __kiln_with_sign(unsigned_power, x) : unsigned_power;
  return y == 2 ? __kiln_rounded(x * x) : power;
}
)cuh"},
{"__kiln_fast_pow", "__KILN_FN __powf", R"cuh(__KILN_FN float __kiln_fast_pow(float x, float y) { return y == 2 ? x * x : __powf(x, y); }
)cuh"},
{"pow powf", "__KILN_FAST __KILN_REAL_2 __kiln_fast_pow __kiln_if __kiln_pow", R"cuh(__KILN_REAL_2(pow, __KILN_FAST(__kiln_fast_pow, __kiln_pow), __kiln_pow)
)cuh"},
{"pow", "__KILN_FN __kiln_abs __kiln_pow __kiln_with_sign", R"cuh(__KILN_FN float pow(float x, int n) { return __kiln_with_sign(__kiln_pow(__kiln_abs(x), float(n)), n & 1 ? x : 1); }
)cuh"},
};
inline constexpr Section math_trigonometry_cuh[] = {
{"__kiln_Quarters", "__KILN_MEMBER __kiln_Pair __kiln_cos_tail __kiln_ordered_sum __kiln_rounded __kiln_sin_tail auto", R"cuh(template <class T> struct __kiln_Quarters {
  unsigned count;
  __kiln_Pair<T> rest;
  __KILN_MEMBER __kiln_Pair<T> rest_sine() const {
    const T r = rest.high, square = r * r;
    return {r, (__kiln_sin_tail(square) * r - rest.low / 2) * square + rest.low};
  }
  __KILN_MEMBER __kiln_Pair<T> rest_cosine() const {
    const T square = __kiln_rounded(rest.high * rest.high);
    const auto lead = __kiln_ordered_sum(T(1), square / -2);
    return {lead.high, __kiln_cos_tail(square) * (square * square) + (lead.low - rest.high * rest.low)};
  }
};
)cuh"},
{"__kiln_sine", "__KILN_FN __kiln_Quarters size", R"cuh(template <class T> __KILN_FN T __kiln_sine(__kiln_Quarters<T> angle, unsigned more) {
  const T sine = angle.rest_sine().value(), cosine = angle.rest_cosine().value();
  const T size = (angle.count + more) & 1 ? cosine : sine;
  return (angle.count + more) & 2 ? -size : size;
}
)cuh"},
{"__kiln_tangent", "__KILN_FN __kiln_Quarters __kiln_divide __kiln_tidy auto", R"cuh(template <class T> __KILN_FN T __kiln_tangent(__kiln_Quarters<T> angle) {
  const auto sine = __kiln_tidy(angle.rest_sine()), cosine = __kiln_tidy(angle.rest_cosine());
  const bool odd = angle.count & 1;
  return __kiln_divide<T>({odd ? -cosine.high : sine.high, odd ? -cosine.low : sine.low},
                          {odd ? sine.high : cosine.high, odd ? sine.low : cosine.low})
      .value();
}
)cuh"},
{"__KILN_HUGE_ANGLE", "__KILN_PICK", R"cuh(#define __KILN_HUGE_ANGLE __KILN_PICK(0x1p17, 0x1p30)
)cuh"},
{"__kiln_huge_quarters", "__KILN_FN __KILN_PI __kiln_Pair __kiln_Quarters __kiln_abs __kiln_add __kiln_bias __kiln_bits __kiln_fraction_bits __kiln_multiply __kiln_sum __kiln_tidy __kiln_two_over_pi __kiln_with_sign auto for", R"cuh(template <class T> __KILN_FN __kiln_Quarters<T> __kiln_huge_quarters(T x) {
  typedef unsigned long long Wide;
  constexpr int shift = __kiln_fraction_bits<T>, words = sizeof(T) == 4 ? 3 : 6;
  const Wide bits = __kiln_bits(__kiln_abs(x)), digits = (bits & ((1ull << shift) - 1)) | 1ull << shift;
  const unsigned first_bit = unsigned(bits >> shift) - __kiln_bias<T> - shift + 94;
  Wide carry = 0, upper = 0, lower = 0;
#pragma unroll
  for (int word = words - 1; word >= 0; --word) {
    const unsigned index = first_bit / 32 + word;
    const Wide factor = (Wide(__kiln_two_over_pi(index)) << 32 | __kiln_two_over_pi(index + 1)) << first_bit % 32 >> 32;
    const Wide sum = factor * unsigned(digits) + unsigned(carry);
    carry = (carry >> 32) + (sum >> 32) + factor * (digits >> 32);
    lower = lower >> 32 | upper << 32, upper = upper >> 32 | sum << 32;
  }
  const unsigned count = (upper + (1ull << 61)) >> 62;
  const long long rest = upper << 2 | lower >> 62;
  constexpr int cut = sizeof(T) == 4 ? 40 : 32, next = sizeof(T) == 4 ? 16 : 0;
  auto quarters = __kiln_sum(T(rest >> cut << cut), T(rest & ((1ll << cut) - (1ll << next))));
  quarters = __kiln_add(quarters, sizeof(T) == 4 ? T(int(rest & 0xffff)) : T(lower << 2) * T(0x1p-64));
  const auto radians = __kiln_tidy(__kiln_multiply(__kiln_tidy(quarters), __KILN_PI));
  const T scale = __kiln_with_sign(T(0x1p-65), x) + x * 0;
  return {x < 0 ? -count : count, {radians.high * scale, radians.low * scale}};
}
)cuh"},
{"__kiln_huge_sine", "__kiln_huge_quarters __kiln_sine", R"cuh(template <class T> static __attribute__((noinline, cold, const, nodebug)) T __kiln_huge_sine(T x, unsigned more) {
  return __kiln_sine(__kiln_huge_quarters(x), more);
}
)cuh"},
{"__kiln_huge_tangent", "__kiln_huge_quarters __kiln_tangent", R"cuh(template <class T> static __attribute__((noinline, cold, const, nodebug)) T __kiln_huge_tangent(T x) {
  return __kiln_tangent(__kiln_huge_quarters(x));
}
)cuh"},
{"__kiln_less_half_turns", "__KILN_FN __kiln_has_fma", R"cuh(__KILN_FN float __kiln_less_half_turns(float x, float n) {
  if (!__kiln_has_fma()) return (x - n * 0x1.921fb544p1) - n * 0x1.0b4611a626331p-33;
  return __builtin_fmaf(n, -0x1.84698ap-47f, __builtin_fmaf(n, -0x1.4442dp-23f, __builtin_fmaf(n, -0x1.921fb4p1f, x)));
}
)cuh"},
{"__kiln_half_turn_sine", "__KILN_FN __kiln_bits __kiln_real __kiln_wide_sin_tail", R"cuh(__KILN_FN float __kiln_half_turn_sine(float r, float shifted) {
  r = __kiln_real<float>(__kiln_bits(r) ^ unsigned(__kiln_bits(shifted)) << 31);
  return (__kiln_wide_sin_tail(r * r) * (r * r) + 0) * r + r;
}
)cuh"},
{"__kiln_near_sin", "__KILN_FN __kiln_half_turn_sine __kiln_less_half_turns", R"cuh(__KILN_FN float __kiln_near_sin(float x) {
  const float shifted = x * 0.318309886f + 0x1.8p23f;
  return __kiln_half_turn_sine(__kiln_less_half_turns(x, shifted - 0x1.8p23f), shifted);
}
)cuh"},
{"__kiln_near_cos", "__KILN_FN __kiln_half_turn_sine __kiln_less_half_turns", R"cuh(__KILN_FN float __kiln_near_cos(float x) {
  const float shifted = (x * 0.318309886f + 0.5f) + 0x1.8p23f;
  return __kiln_half_turn_sine(__kiln_less_half_turns(x, (shifted - 0x1.8p23f) - 0.5f), shifted);
}
)cuh"},
{"__kiln_tamed", "__KILN_FN __kiln_abs", R"cuh(__KILN_FN float __kiln_tamed(float x) { return __kiln_abs(x) < 0x1p21f ? x : x * 0; }
)cuh"},
{"__sinf", "__KILN_FN __kiln_near_sin __kiln_tamed", R"cuh(__KILN_FN float __sinf(float x) { return __kiln_near_sin(__kiln_tamed(x)); }
)cuh"},
{"__cosf", "__KILN_FN __kiln_near_cos __kiln_tamed", R"cuh(__KILN_FN float __cosf(float x) { return __kiln_near_cos(__kiln_tamed(x)); }
)cuh"},
{"__sincosf", "__KILN_FN __cosf __sinf", R"cuh(__KILN_FN void __sincosf(float x, float* sine, float* cosine) { *sine = __sinf(x), *cosine = __cosf(x); }
)cuh"},
{"__tanf", "__KILN_FN __cosf __sinf", R"cuh(__KILN_FN float __tanf(float x) { return __sinf(x) / __cosf(x); }
)cuh"},
{"__kiln_quarters", "__KILN_FN __kiln_Quarters __kiln_bits __kiln_fused __kiln_product __kiln_sum auto", R"cuh(__KILN_FN __kiln_Quarters<double> __kiln_quarters(double x) {
  const double shifted = x * 0.6366197723675814 + 0x1.8p52, n = shifted - 0x1.8p52;
  const auto second = __kiln_product(n, -6.123233995736766e-17);
  const auto rest = __kiln_sum(__kiln_fused(n, -1.5707963267948966, x), second.high);
  return {unsigned(__kiln_bits(shifted)), {rest.high, rest.low + (n * 1.4973849048591698e-33 + second.low)}};
}
)cuh"},
{"__kiln_sin", "__KILN_FN __KILN_HUGE_ANGLE __kiln_abs __kiln_huge_sine __kiln_near_sin __kiln_quarters __kiln_sine", R"cuh(template <class T> __KILN_FN T __kiln_sin(T x) {
  T sine;
  if constexpr (sizeof(T) == 4) sine = __kiln_near_sin(x);
  else sine = x == 0 ? x : __kiln_sine(__kiln_quarters(x), 0);
  if (__kiln_abs(x) >= __KILN_HUGE_ANGLE) sine = __kiln_huge_sine(x, 0);
  return sine;
}
)cuh"},
{"__kiln_cos", "__KILN_FN __KILN_HUGE_ANGLE __kiln_abs __kiln_huge_sine __kiln_near_cos __kiln_quarters __kiln_sine", R"cuh(template <class T> __KILN_FN T __kiln_cos(T x) {
  T cosine;
  if constexpr (sizeof(T) == 4) cosine = __kiln_near_cos(x);
  else cosine = __kiln_sine(__kiln_quarters(x), 1);
  if (__kiln_abs(x) >= __KILN_HUGE_ANGLE) cosine = __kiln_huge_sine(x, 1);
  return cosine;
}
)cuh"},
{"sin sinf", "__KILN_FAST __KILN_REAL_1 __kiln_if __kiln_sin __sinf auto", R"cuh(__KILN_REAL_1(sin, __KILN_FAST(__sinf, __kiln_sin), __kiln_sin)
)cuh"},
{"cos cosf", "__KILN_FAST __KILN_REAL_1 __cosf __kiln_cos __kiln_if auto", R"cuh(__KILN_REAL_1(cos, __KILN_FAST(__cosf, __kiln_cos), __kiln_cos)
)cuh"},
{"sincosf", "__KILN_FN cosf sinf", R"cuh(__KILN_FN void sincosf(float x, float* sine, float* cosine) { *sine = sinf(x), *cosine = cosf(x); }
)cuh"},
{"sincos", "__KILN_FN cos sin sincosf", R"cuh(__KILN_FN void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
__KILN_FN void sincos(double x, double* sine, double* cosine) { *sine = sin(x), *cosine = cos(x); }
)cuh"},
{"__kiln_tan", "__KILN_FN __KILN_HUGE_ANGLE __kiln_abs __kiln_bits __kiln_huge_tangent __kiln_less_half_turns __kiln_quarters __kiln_tan_tail __kiln_tangent", R"cuh(template <class T> __KILN_FN T __kiln_tan(T x) {
  T tangent;
  if constexpr (sizeof(T) == 4) {
    const float shifted = x * 0.636619772f + 0x1.8p23f, r = __kiln_less_half_turns(x, (shifted - 0x1.8p23f) / 2);
    const float even = __kiln_tan_tail(r * r) * (r * r) * r + r;
    tangent = __kiln_bits(shifted) & 1 ? -1 / even : even;
  } else {
    tangent = __kiln_tangent(__kiln_quarters(x));
  }
  if (__kiln_abs(x) >= __KILN_HUGE_ANGLE) tangent = __kiln_huge_tangent(x);
  return x == 0 ? x : tangent;
}
)cuh"},
{"tan tanf", "__KILN_FAST __KILN_REAL_1 __kiln_if __kiln_tan __tanf auto", R"cuh(__KILN_REAL_1(tan, __KILN_FAST(__tanf, __kiln_tan), __kiln_tan)
)cuh"},
{"__kiln_half_turns", "__KILN_FN __KILN_PI __KILN_SHIFTER __kiln_Pair __kiln_Quarters __kiln_bits __kiln_multiply __kiln_rint __kiln_rounded", R"cuh(template <class T> __KILN_FN __kiln_Quarters<T> __kiln_half_turns(T x) {
  x = __kiln_rounded(x);
  const T within_turn = x - 2 * __kiln_rint(x / 2), shifted = 2 * within_turn + __KILN_SHIFTER;
  return {unsigned(__kiln_bits(shifted)), __kiln_multiply(__KILN_PI, within_turn - (shifted - __KILN_SHIFTER) / 2)};
}
)cuh"},
{"__kiln_sinpi", "__KILN_FN __kiln_half_turns __kiln_sine", R"cuh(template <class T> __KILN_FN T __kiln_sinpi(T x) {
  const T sine = __kiln_sine(__kiln_half_turns(x), 0);
  return sine == 0 ? x * 0 : sine;
}
)cuh"},
{"__kiln_cospi", "__KILN_FN __kiln_half_turns __kiln_sine", R"cuh(template <class T> __KILN_FN T __kiln_cospi(T x) { return __kiln_sine(__kiln_half_turns(x), 1) + 0; }
)cuh"},
{"sinpi sinpif", "__KILN_UNARY __kiln_if __kiln_sinpi auto", R"cuh(__KILN_UNARY(sinpi, __kiln_sinpi)
)cuh"},
{"cospi cospif", "__KILN_UNARY __kiln_cospi __kiln_if auto", R"cuh(__KILN_UNARY(cospi, __kiln_cospi)
)cuh"},
{"sincospif", "__KILN_FN cospi sinpi", R"cuh(__KILN_FN void sincospif(float x, float* sine, float* cosine) { *sine = sinpi(x), *cosine = cospi(x); }
)cuh"},
{"sincospi", "__KILN_FN cospi sincospif sinpi", R"cuh(__KILN_FN void sincospi(float x, float* sine, float* cosine) { sincospif(x, sine, cosine); }
__KILN_FN void sincospi(double x, double* sine, double* cosine) { *sine = sinpi(x), *cosine = cospi(x); }
)cuh"},
};
inline constexpr Section math_bessel_cuh[] = {
{"__kiln_bessel_wave", "__KILN_FN __KILN_INFINITY __kiln_cos __kiln_sin __kiln_sqrt", R"cuh(template <class T> __KILN_FN T __kiln_bessel_wave(T x, T p, T q, int lag) {
  const T sine = __kiln_sin(x), cosine = __kiln_cos(x), sum = sine + cosine, difference = sine - cosine;
  q /= x;
  const T wave = lag == 1 ? p * difference + q * sum : (p * sum - q * difference) * (1 - lag);
  return x == __KILN_INFINITY ? 0 : wave * T(0.5641895835477563) / __kiln_sqrt(x);
}
)cuh"},
{"__kiln_j0", "__KILN_FN __kiln_abs __kiln_bessel_wave __kiln_hankel_p0 __kiln_hankel_q0 __kiln_j0_middle __kiln_j0_small", R"cuh(template <class T> __KILN_FN T __kiln_j0(T x) {
  const T a = __kiln_abs(x), far = 1 / (a * a);
  if (a < T(1.5)) return __kiln_j0_small(a * a);
  return a < 8 ? __kiln_j0_middle(a) : __kiln_bessel_wave(a, __kiln_hankel_p0(far), __kiln_hankel_q0(far), 0);
}
)cuh"},
{"__kiln_j1", "__KILN_FN __kiln_abs __kiln_bessel_wave __kiln_hankel_p1 __kiln_hankel_q1 __kiln_j1_middle __kiln_j1_small", R"cuh(template <class T> __KILN_FN T __kiln_j1(T x) {
  const T a = __kiln_abs(x), far = 1 / (a * a);
  if (a < T(1.5)) return __kiln_j1_small(a * a) * x;
  const T value = a < 8 ? __kiln_j1_middle(a) : __kiln_bessel_wave(a, __kiln_hankel_p1(far), __kiln_hankel_q1(far), 1);
  return x < 0 ? -value : value;
}
)cuh"},
{"__kiln_y0", "__KILN_FN __kiln_bessel_wave __kiln_hankel_p0 __kiln_hankel_q0 __kiln_j0_small __kiln_log __kiln_y0_middle __kiln_y0_small", R"cuh(template <class T> __KILN_FN T __kiln_y0(T x) {
  const T a = x, far = 1 / (a * a);
  if (a < T(0.6)) return T(0.6366197723675814) * __kiln_log(a) * __kiln_j0_small(a * a) + __kiln_y0_small(a * a);
  return a < 8 ? __kiln_y0_middle(a) : __kiln_bessel_wave(a, __kiln_hankel_p0(far), __kiln_hankel_q0(far), 1);
}
)cuh"},
{"__kiln_y1", "__KILN_FN __KILN_INFINITY __kiln_bessel_wave __kiln_hankel_p1 __kiln_hankel_q1 __kiln_j1_small __kiln_log __kiln_y1_middle __kiln_y1_small", R"cuh(template <class T> __KILN_FN T __kiln_y1(T x) {
  const T a = x, far = 1 / (a * a);
  if (a == 0) return -__KILN_INFINITY;
  if (a < T(0.6))
    return (T(0.6366197723675814) * __kiln_log(a) * __kiln_j1_small(a * a) + __kiln_y1_small(a * a)) * a -
           T(0.6366197723675814) / a;
  return a < 8 ? __kiln_y1_middle(a) : __kiln_bessel_wave(a, __kiln_hankel_p1(far), __kiln_hankel_q1(far), 2);
}
)cuh"},
{"j0 j0f", "__KILN_UNARY __kiln_if __kiln_j0 auto", R"cuh(__KILN_UNARY(j0, __kiln_j0)
)cuh"},
{"j1 j1f", "__KILN_UNARY __kiln_if __kiln_j1 auto", R"cuh(__KILN_UNARY(j1, __kiln_j1)
)cuh"},
{"y0 y0f", "__KILN_UNARY __kiln_if __kiln_y0 auto", R"cuh(__KILN_UNARY(y0, __kiln_y0)
)cuh"},
{"y1 y1f", "__KILN_UNARY __kiln_if __kiln_y1 auto", R"cuh(__KILN_UNARY(y1, __kiln_y1)
)cuh"},
{"__kiln_bessel_up", "__KILN_FN __KILN_INFINITY __KILN_NAN __kiln_abs for", R"cuh(template <class T> __KILN_FN T __kiln_bessel_up(int n, T x, T before, T value) {
  for (int k = 1; k < n && __kiln_abs(value) < __KILN_INFINITY; ++k) {
    const T next = T(2) * k / x * value - before;
    before = value, value = next;
  }
  return n < 0 ? __KILN_NAN : n == 0 ? before : value;
}
)cuh"},
{"", "", R"cuh(#ifdef __KILN_LEVEL_ZERO__
)cuh"},
{"__kiln_Recurring", "", R"cuh(typedef float __kiln_Recurring;
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__kiln_Recurring", "", R"cuh(typedef double __kiln_Recurring;
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__KILN_BESSEL_ORDER", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_Recurring __kiln_if", R"cuh(#define __KILN_BESSEL_ORDER(name) \
  __KILN_FN float name##f(int n, float x) { return __kiln_##name(n, __kiln_Recurring(x)); } \
  __KILN_FN double name(int n, double x) { return __kiln_##name(n, x); } \
  __KILN_FN float name(int n, float x) { return name##f(n, x); } \
  template <class T, __kiln_if<__is_integral(T)> = 0 __KILN_EMPTY_PACK> \
  __KILN_FN double name(int n, T x __KILN_NO_ARGUMENTS) { \
    return name(n, double(x)); \
  }
)cuh"},
{"__kiln_jn", "__KILN_FN __kiln_abs __kiln_bessel_up __kiln_j0 __kiln_j1 __kiln_sqrt for", R"cuh(template <class T> __KILN_FN T __kiln_jn(int n, T x) {
  const T zeroth = __kiln_j0(x), first = __kiln_j1(x);
  if (n < 2 || !(__kiln_abs(x) <= n)) return __kiln_bessel_up(n, x, zeroth, first);
  T ratio = 0, product = 1, second_ratio = 0;
  for (long long k = n + 16ll + int(5 * __kiln_sqrt(T(n))); k > 0; --k) {
    const T divisor = T(2) * k - x * ratio;
    second_ratio = ratio;
    ratio = x / (divisor == 0 ? T(0x1p-60) : divisor);
    product *= k <= n && k > 2 ? ratio : 1;
  }
  return product * second_ratio * (__kiln_abs(zeroth) > __kiln_abs(first) ? ratio * zeroth : first);
}
)cuh"},
{"jn jnf", "__KILN_BESSEL_ORDER __kiln_Recurring __kiln_if __kiln_jn", R"cuh(__KILN_BESSEL_ORDER(jn)
)cuh"},
{"__kiln_yn", "__KILN_FN __kiln_bessel_up __kiln_y0 __kiln_y1", R"cuh(template <class T> __KILN_FN T __kiln_yn(int n, T x) { return __kiln_bessel_up(n, x, __kiln_y0(x), __kiln_y1(x)); }
)cuh"},
{"yn ynf", "__KILN_BESSEL_ORDER __kiln_Recurring __kiln_if __kiln_yn", R"cuh(__KILN_BESSEL_ORDER(yn)
)cuh"},
{"__kiln_bessel_i", "__KILN_FN __kiln_abs __kiln_clamp __kiln_i0_large __kiln_i0_small __kiln_i1_large __kiln_i1_small __kiln_sqrt __kiln_times_exp", R"cuh(template <int order, class T> __KILN_FN T __kiln_bessel_i(T x) {
  const T a = __kiln_abs(__kiln_clamp(x, T(1000)));
  if (a < 4) return order == 0 ? __kiln_i0_small(a * a) : __kiln_i1_small(a * a) * x;
  const T scaled = (order == 0 ? __kiln_i0_large(1 / a) : __kiln_i1_large(1 / a)) / __kiln_sqrt(a);
  return __kiln_times_exp<T>({order == 1 && x < 0 ? -scaled : scaled, 0}, {a, 0});
}
)cuh"},
{"cyl_bessel_i0 cyl_bessel_i0f", "__KILN_UNARY __kiln_bessel_i __kiln_if auto", R"cuh(__KILN_UNARY(cyl_bessel_i0, __kiln_bessel_i<0>)
)cuh"},
{"cyl_bessel_i1 cyl_bessel_i1f", "__KILN_UNARY __kiln_bessel_i __kiln_if auto", R"cuh(__KILN_UNARY(cyl_bessel_i1, __kiln_bessel_i<1>)
)cuh"},
};
inline constexpr Section math_exponents_cuh[] = {
{"__kiln_frexp", "__KILN_FN __KILN_INFINITY __KILN_SMALLEST __kiln_Bits __kiln_abs __kiln_bias __kiln_bits __kiln_fraction_bits __kiln_real", R"cuh(template <class T> __KILN_FN T __kiln_frexp(T x, int* exponent) {
  constexpr int shift = __kiln_fraction_bits<T>;
  const bool tiny = __kiln_abs(x) < __KILN_SMALLEST, ordinary = x != 0 && __kiln_abs(x) < __KILN_INFINITY;
  const __kiln_Bits<T> bits = __kiln_bits(tiny ? x * T(0x1p54) : x);
  const int excess = int(bits << 1 >> (shift + 1)) - (__kiln_bias<T> - 1);
  *exponent = ordinary ? excess - (tiny ? 54 : 0) : 0;
  return ordinary ? __kiln_real<T>(bits - (__kiln_Bits<T>(excess) << shift)) : x;
}
)cuh"},
{"frexpf", "__KILN_FN __kiln_frexp", R"cuh(__KILN_FN float frexpf(float x, int* exponent) { return __kiln_frexp(x, exponent); }
)cuh"},
{"frexp", "__KILN_FN __kiln_frexp", R"cuh(__KILN_FN float frexp(float x, int* exponent) { return __kiln_frexp(x, exponent); }
__KILN_FN double frexp(double x, int* exponent) { return __kiln_frexp(x, exponent); }
)cuh"},
{"__kiln_ldexp", "__KILN_FN __kiln_Bits __kiln_bias __kiln_fraction_bits __kiln_real __kiln_rounded for", R"cuh(template <class T, class Integer> __KILN_FN T __kiln_ldexp(T x, Integer exponent) {
  constexpr int most = __kiln_bias<T>, least = 1 - most, step = least + __kiln_fraction_bits<T> + 2;
  int rest = exponent > 3 * most ? 3 * most : exponent < least + 2 * step ? least + 2 * step : int(exponent);
#pragma unroll
  for (int factor = 0; factor < 3; ++factor) {
    const int part = rest > most ? most : rest < least ? step : rest;
    x *= __kiln_real<T>(__kiln_Bits<T>(part + most) << __kiln_fraction_bits<T>);
    rest -= part;
  }
  return __kiln_rounded(x);
}
)cuh"},
{"__KILN_LDEXP", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_if __kiln_ldexp", R"cuh(#define __KILN_LDEXP(name, Integer) \
  __KILN_FN float name##f(float x, Integer exponent) { return __kiln_ldexp(x, exponent); } \
  __KILN_FN float name(float x, Integer exponent) { return __kiln_ldexp(x, exponent); } \
  __KILN_FN double name(double x, Integer exponent) { return __kiln_ldexp(x, exponent); } \
  template <class T, __kiln_if<__is_integral(T)> = 0 __KILN_EMPTY_PACK> \
  __KILN_FN double name(T x, Integer exponent __KILN_NO_ARGUMENTS) { \
    return name(double(x), exponent); \
  }
)cuh"},
{"ldexp ldexpf", "__KILN_LDEXP __kiln_if __kiln_ldexp", R"cuh(__KILN_LDEXP(ldexp, int)
)cuh"},
{"scalbn scalbnf", "__KILN_LDEXP __kiln_if __kiln_ldexp", R"cuh(__KILN_LDEXP(scalbn, int)
)cuh"},
{"scalbln scalblnf", "__KILN_LDEXP __kiln_if __kiln_ldexp", R"cuh(__KILN_LDEXP(scalbln, long)
)cuh"},
{"__kiln_ilogb", "__KILN_FN __kiln_abs __kiln_frexp", R"cuh(template <class T> __KILN_FN int __kiln_ilogb(T x) {
  int exponent;
  const T fraction = __kiln_abs(__kiln_frexp(x, &exponent));
  return fraction > 1 ? __INT_MAX__ : fraction > 0 ? exponent - 1 : -__INT_MAX__ - 1;
}
)cuh"},
{"__kiln_logb", "__KILN_FN __KILN_INFINITY __kiln_abs __kiln_ilogb", R"cuh(template <class T> __KILN_FN T __kiln_logb(T x) {
  return x == 0 ? -__KILN_INFINITY : __kiln_abs(x) < __KILN_INFINITY ? T(__kiln_ilogb(x)) : __kiln_abs(x);
}
)cuh"},
{"ilogb ilogbf", "__KILN_UNARY __kiln_if __kiln_ilogb auto", R"cuh(__KILN_UNARY(ilogb, __kiln_ilogb)
)cuh"},
{"logb logbf", "__KILN_UNARY __kiln_if __kiln_logb auto", R"cuh(__KILN_UNARY(logb, __kiln_logb)
)cuh"},
{"__kiln_next", "__KILN_FN __kiln_Bits __kiln_bits __kiln_is_negative __kiln_real", R"cuh(template <class T> __KILN_FN T __kiln_next(T x, bool up) {
  return __kiln_real<T>(__kiln_Bits<T>(__kiln_bits(x)) + (up != __kiln_is_negative(x) ? 1 : -1));
}
)cuh"},
{"__kiln_nextafter", "__KILN_FN __kiln_next __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_nextafter(T x, T toward) {
  if (x != x || toward != toward) return x + toward;
  return x == toward ? toward : __kiln_next(x == 0 ? __kiln_with_sign(x, toward) : x, toward > x);
}
)cuh"},
{"nextafter nextafterf", "__KILN_BINARY __kiln_if __kiln_nextafter", R"cuh(__KILN_BINARY(nextafter, __kiln_nextafter)
)cuh"},
};
inline constexpr Section math_rounding_cuh[] = {
{"__kiln_Mode __kiln_rd __kiln_rn __kiln_ru __kiln_rz", "", R"cuh(enum __kiln_Mode { __kiln_rn, __kiln_rz, __kiln_ru, __kiln_rd };
)cuh"},
{"__KILN_EACH_MODE", "__kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(#define __KILN_EACH_MODE(define, name, ...) \
  define(name##_rn, __kiln_rn, __VA_ARGS__) define(name##_rz, __kiln_rz, __VA_ARGS__) \
      define(name##_ru, __kiln_ru, __VA_ARGS__) define(name##_rd, __kiln_rd, __VA_ARGS__)
)cuh"},
{"__kiln_must_move", "__KILN_FN __kiln_Mode __kiln_rd __kiln_ru __kiln_rz", R"cuh(__KILN_FN bool __kiln_must_move(__kiln_Mode mode, bool negative, bool above, bool below) {
  return mode == __kiln_ru ? above : mode == __kiln_rd ? below : mode == __kiln_rz && (negative ? above : below);
}
)cuh"},
{"__kiln_redirect", "__KILN_FN __kiln_Mode __kiln_is_negative __kiln_must_move __kiln_next", R"cuh(template <class T> __KILN_FN T __kiln_redirect(__kiln_Mode mode, T nearest, bool above, bool below) {
  return __kiln_must_move(mode, __kiln_is_negative(nearest), above, below) ? __kiln_next(nearest, above) : nearest;
}
)cuh"},
{"__kiln_narrow", "__KILN_FN __kiln_Mode __kiln_redirect", R"cuh(__KILN_FN float __kiln_narrow(__kiln_Mode mode, double x) {
  const float nearest = x;
  return __kiln_redirect(mode, nearest, x > nearest, x < nearest);
}
)cuh"},
{"__kiln_round_scaled", "__KILN_FN __kiln_Mode __kiln_ldexp __kiln_next __kiln_redirect __kiln_rn tie", R"cuh(template <class T> __KILN_FN T __kiln_round_scaled(__kiln_Mode mode, T nearest, T error, int exponent) {
  const T result = __kiln_ldexp(nearest, exponent), lost = nearest - __kiln_ldexp(result, -exponent);
  const T total = lost != 0 ? lost : error;
  if (mode != __kiln_rn) return __kiln_redirect(mode, result, total > 0, total < 0);
  const T other = __kiln_next(result, lost > 0);
  const bool tie = __kiln_ldexp(other, -exponent) - nearest == lost;
  return tie && (lost > 0 ? error > 0 : error < 0) ? other : result;
}
)cuh"},
{"__kiln_emulated_fma", "__KILN_FN __KILN_INFINITY __kiln_Mode __kiln_abs __kiln_fraction_bits __kiln_frexp __kiln_odd_sum __kiln_power_of_two __kiln_product __kiln_round_scaled __kiln_sum auto", R"cuh(template <class T> __KILN_FN T __kiln_emulated_fma(__kiln_Mode mode, T a, T b, T c) {
  int a_exponent, b_exponent, c_exponent;
  const auto product = __kiln_product(__kiln_frexp(a, &a_exponent), __kiln_frexp(b, &b_exponent));
  const T c_fraction = __kiln_frexp(c, &c_exponent);
  constexpr int far = __kiln_fraction_bits<T> + 8;
  const int gap = c == 0 ? 0 : c_exponent - (a_exponent + b_exponent);
  const int kept = gap > far ? far : gap < -2 * far ? -2 * far : gap;
  const auto upper = __kiln_sum(product.high, c_fraction * __kiln_power_of_two(T(kept)));
  const auto sum = __kiln_sum(upper.high, __kiln_odd_sum(upper.low, product.low));
  const T result = __kiln_round_scaled(mode, sum.high, sum.low, a_exponent + b_exponent + (gap > far ? gap - far : 0));
  return product.high != 0 && __kiln_abs(upper.high) < __KILN_INFINITY ? result : product.high + c;
}
)cuh"},
{"__kiln_emulated_product", "__KILN_FN __kiln_Mode __kiln_emulated_fma", R"cuh(template <class T> __KILN_FN T __kiln_emulated_product(__kiln_Mode mode, T a, T b) {
  return __kiln_emulated_fma(mode, a, b, T(-0.0));
}
)cuh"},
{"__kiln_emulated_quotient", "__KILN_FN __kiln_Mode __kiln_frexp __kiln_product __kiln_round_scaled auto", R"cuh(template <class T> __KILN_FN T __kiln_emulated_quotient(__kiln_Mode mode, T a, T b) {
  int a_exponent, b_exponent;
  a = __kiln_frexp(a, &a_exponent), b = __kiln_frexp(b, &b_exponent);
  const auto back = __kiln_product(a / b, b);
  return __kiln_round_scaled(mode, a / b, ((a - back.high) - back.low) * b, a_exponent - b_exponent);
}
)cuh"},
{"__kiln_emulated_root", "__KILN_FN __KILN_PICK __kiln_Mode __kiln_product __kiln_redirect __kiln_sqrt auto", R"cuh(template <class T> __KILN_FN T __kiln_emulated_root(__kiln_Mode mode, T a) {
  const T root = __kiln_sqrt(a), scale = a < 1 ? __KILN_PICK(0x1p32, 0x1p128) : __KILN_PICK(0x1p-32, 0x1p-128);
  const auto back = __kiln_product(root * scale, root * scale);
  const T error = (a * scale * scale - back.high) - back.low;
  return __kiln_redirect(mode, root, error > 0, error < 0);
}
)cuh"},
{"", "", R"cuh(#ifndef __KILN_LEVEL_ZERO__
)cuh"},
{"__kiln_emulated_fma", "__KILN_FN __kiln_Mode __kiln_narrow __kiln_odd_sum", R"cuh(__KILN_FN float __kiln_emulated_fma(__kiln_Mode mode, float a, float b, float c) {
  return __kiln_narrow(mode, __kiln_odd_sum(double(a) * b, double(c)));
}
)cuh"},
{"__kiln_emulated_product", "__KILN_FN __kiln_Mode __kiln_narrow", R"cuh(__KILN_FN float __kiln_emulated_product(__kiln_Mode mode, float a, float b) {
  return __kiln_narrow(mode, double(a) * b);
}
)cuh"},
{"__kiln_emulated_quotient", "__KILN_FN __kiln_Mode __kiln_narrow", R"cuh(__KILN_FN float __kiln_emulated_quotient(__kiln_Mode mode, float a, float b) {
  return __kiln_narrow(mode, double(a) / b);
}
)cuh"},
{"__kiln_emulated_root", "__KILN_FN __kiln_Mode __kiln_narrow", R"cuh(__KILN_FN float __kiln_emulated_root(__kiln_Mode mode, float a) { return __kiln_narrow(mode, __builtin_sqrt(a)); }
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__kiln_fma", "__KILN_FN __kiln_Mode __kiln_emulated_fma __kiln_fused __kiln_has_fma __kiln_rd __kiln_rn __kiln_ru", R"cuh(template <class T> __KILN_FN T __kiln_fma(__kiln_Mode mode, T a, T b, T c) {
  if (mode == __kiln_rn && __kiln_has_fma()) return __kiln_fused(a, b, c);
  return mode == __kiln_rd ? -__kiln_emulated_fma(__kiln_ru, -a, b, -c) : __kiln_emulated_fma(mode, a, b, c);
}
)cuh"},
{"fmaf", "__KILN_FN __kiln_has_fma __kiln_odd_sum", R"cuh(__KILN_FN float fmaf(float a, float b, float c) {
  return __kiln_has_fma() ? __builtin_fmaf(a, b, c) : float(__kiln_odd_sum(double(a) * b, double(c)));
}
)cuh"},
{"fma", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_fma __kiln_if __kiln_rn fmaf", R"cuh(__KILN_FN float fma(float a, float b, float c) { return fmaf(a, b, c); }
__KILN_FN double fma(double a, double b, double c) { return __kiln_fma(__kiln_rn, a, b, c); }
template <class A, class B, class C,
          __kiln_if<__is_arithmetic(A) && __is_arithmetic(B) && __is_arithmetic(C)> = 0 __KILN_EMPTY_PACK>
__KILN_FN double fma(A a, B b, C c __KILN_NO_ARGUMENTS) {
  return fma(double(a), double(b), double(c));
}
)cuh"},
{"__KILN_DIRECTED_1", "__KILN_FN", R"cuh(#define __KILN_DIRECTED_1(name, mode, R, T, operation) \
  __KILN_FN R name(T a) { return operation(mode, a); }
)cuh"},
{"__KILN_DIRECTED_2", "__KILN_FN", R"cuh(#define __KILN_DIRECTED_2(name, mode, T, operation) \
  __KILN_FN T name(T a, T b) { return operation(mode, a, b); }
)cuh"},
{"__KILN_DIRECTED_3", "__KILN_FN __kiln_fma", R"cuh(#define __KILN_DIRECTED_3(name, mode, T) \
  __KILN_FN T name(T a, T b, T c) { return __kiln_fma(mode, a, b, c); }
)cuh"},
{"__fmaf_rd __fmaf_rn __fmaf_ru __fmaf_rz", "__KILN_DIRECTED_3 __KILN_EACH_MODE __kiln_fma __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_3, __fmaf, float)
)cuh"},
{"__fmaf_ieee_rd __fmaf_ieee_rn __fmaf_ieee_ru __fmaf_ieee_rz", "__KILN_DIRECTED_3 __KILN_EACH_MODE __kiln_fma __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_3, __fmaf_ieee, float)
)cuh"},
{"__fma_rd __fma_rn __fma_ru __fma_rz", "__KILN_DIRECTED_3 __KILN_EACH_MODE __kiln_fma __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_3, __fma, double)
)cuh"},
{"__kiln_directed_sum", "__KILN_FN __kiln_Mode __kiln_abs __kiln_ordered_sum __kiln_rd __kiln_redirect __kiln_rn __kiln_rounded __kiln_ru auto", R"cuh(template <class T> __KILN_FN T __kiln_directed_sum(__kiln_Mode mode, T a, T b) {
  if (mode == __kiln_rn) return __kiln_rounded(a) + __kiln_rounded(b);
  const T sign = mode == __kiln_rd ? -1 : 1;
  const bool ordered = __kiln_abs(a) >= __kiln_abs(b);
  const auto sum = __kiln_ordered_sum(sign * (ordered ? a : b), sign * (ordered ? b : a));
  return sign * __kiln_redirect(mode == __kiln_rd ? __kiln_ru : mode, sum.high, sum.low > 0, sum.low < 0);
}
)cuh"},
{"__kiln_directed_difference", "__KILN_FN __kiln_Mode __kiln_directed_sum", R"cuh(template <class T> __KILN_FN T __kiln_directed_difference(__kiln_Mode mode, T a, T b) {
  return __kiln_directed_sum(mode, a, -b);
}
)cuh"},
{"__fadd_rd __fadd_rn __fadd_ru __fadd_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_sum __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __fadd, float, __kiln_directed_sum)
)cuh"},
{"__dadd_rd __dadd_rn __dadd_ru __dadd_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_sum __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __dadd, double, __kiln_directed_sum)
)cuh"},
{"__fsub_rd __fsub_rn __fsub_ru __fsub_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_difference __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __fsub, float, __kiln_directed_difference)
)cuh"},
{"__dsub_rd __dsub_rn __dsub_ru __dsub_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_difference __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __dsub, double, __kiln_directed_difference)
)cuh"},
{"__kiln_directed_product", "__KILN_FN __kiln_Mode __kiln_emulated_product __kiln_rn __kiln_rounded", R"cuh(template <class T> __KILN_FN T __kiln_directed_product(__kiln_Mode mode, T a, T b) {
  return mode == __kiln_rn ? __kiln_rounded(a * b) : __kiln_emulated_product(mode, a, b);
}
)cuh"},
{"__fmul_rd __fmul_rn __fmul_ru __fmul_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_product __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __fmul, float, __kiln_directed_product)
)cuh"},
{"__dmul_rd __dmul_rn __dmul_ru __dmul_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_product __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __dmul, double, __kiln_directed_product)
)cuh"},
{"__kiln_directed_quotient", "__KILN_FN __kiln_Mode __kiln_emulated_quotient __kiln_rn __kiln_rounded", R"cuh(template <class T> __KILN_FN T __kiln_directed_quotient(__kiln_Mode mode, T a, T b) {
  return mode == __kiln_rn ? __kiln_rounded(a / b) : __kiln_emulated_quotient(mode, a, b);
}
)cuh"},
{"__kiln_directed_reciprocal", "__KILN_FN __kiln_Mode __kiln_directed_quotient", R"cuh(template <class T> __KILN_FN T __kiln_directed_reciprocal(__kiln_Mode mode, T a) {
  return __kiln_directed_quotient(mode, T(1), a);
}
)cuh"},
{"__fdiv_rd __fdiv_rn __fdiv_ru __fdiv_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_quotient __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __fdiv, float, __kiln_directed_quotient)
)cuh"},
{"__ddiv_rd __ddiv_rn __ddiv_ru __ddiv_rz", "__KILN_DIRECTED_2 __KILN_EACH_MODE __kiln_directed_quotient __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_2, __ddiv, double, __kiln_directed_quotient)
)cuh"},
{"__frcp_rd __frcp_rn __frcp_ru __frcp_rz", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_directed_reciprocal __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_1, __frcp, float, float, __kiln_directed_reciprocal)
)cuh"},
{"__drcp_rd __drcp_rn __drcp_ru __drcp_rz", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_directed_reciprocal __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_1, __drcp, double, double, __kiln_directed_reciprocal)
)cuh"},
{"__kiln_directed_root", "__KILN_FN __kiln_Mode __kiln_emulated_root __kiln_rn __kiln_sqrt", R"cuh(template <class T> __KILN_FN T __kiln_directed_root(__kiln_Mode mode, T a) {
  return mode == __kiln_rn ? __kiln_sqrt(a) : __kiln_emulated_root(mode, a);
}
)cuh"},
{"__fsqrt_rd __fsqrt_rn __fsqrt_ru __fsqrt_rz", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_directed_root __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_1, __fsqrt, float, float, __kiln_directed_root)
)cuh"},
{"__dsqrt_rd __dsqrt_rn __dsqrt_ru __dsqrt_rz", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_directed_root __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_1, __dsqrt, double, double, __kiln_directed_root)
)cuh"},
{"__frsqrt_rn", "__KILN_FN __kiln_fused __kiln_product auto fmaf", R"cuh(__KILN_FN float __frsqrt_rn(float a) {
  const float scale = a < 1 ? 0x1p24f : 0x1p-24f, x = a * scale * scale, guess = 1 / __builtin_sqrtf(x);
  const auto square = __kiln_product(guess, guess), nearly_one = __kiln_product(x, square.high);
  const float rest = __kiln_fused(-x, square.low, (1 - nearly_one.high) - nearly_one.low);
  const float step = __kiln_fused(rest, 0.375f * rest, rest / 2);
  return guess > 0 && guess < __builtin_inff() ? fmaf(guess, step, guess) * scale : guess;
}
)cuh"},
};
inline constexpr Section math_conversions_cuh[] = {
{"__float_as_int", "__KILN_FN", R"cuh(__KILN_FN int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
)cuh"},
{"__float_as_uint", "__KILN_FN", R"cuh(__KILN_FN unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
)cuh"},
{"__int_as_float", "__KILN_FN", R"cuh(__KILN_FN float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
)cuh"},
{"__uint_as_float", "__KILN_FN", R"cuh(__KILN_FN float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
)cuh"},
{"__double_as_longlong", "__KILN_FN", R"cuh(__KILN_FN long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
)cuh"},
{"__longlong_as_double", "__KILN_FN", R"cuh(__KILN_FN double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
)cuh"},
{"__double2hiint", "__KILN_FN", R"cuh(__KILN_FN int __double2hiint(double x) { return __builtin_bit_cast(long long, x) >> 32; }
)cuh"},
{"__double2loint", "__KILN_FN", R"cuh(__KILN_FN int __double2loint(double x) { return __builtin_bit_cast(long long, x); }
)cuh"},
{"__hiloint2double", "__KILN_FN", R"cuh(__KILN_FN double __hiloint2double(int high, int low) {
  return __builtin_bit_cast(double, static_cast<unsigned long long>(high) << 32 | unsigned(low));
}
)cuh"},
{"__kiln_to_integer", "__KILN_FN __kiln_Mode __kiln_rd __kiln_rint __kiln_rn __kiln_ru", R"cuh(template <class Integer, class T> __KILN_FN Integer __kiln_to_integer(__kiln_Mode mode, T x) {
  constexpr Integer top = Integer(1ull << (8 * sizeof(Integer) - 1)), least = top < 0 ? top : 0, most = ~least;
  if constexpr (sizeof(T) == 4)
    x = mode == __kiln_ru ? __builtin_ceilf(x) : mode == __kiln_rd ? __builtin_floorf(x) : x;
  else x = mode == __kiln_ru ? __builtin_ceil(x) : mode == __kiln_rd ? __builtin_floor(x) : x;
  if (mode == __kiln_rn) x = __kiln_rint(x);
  if (x != x) return sizeof(T) == 8 || sizeof(Integer) == 8 ? top : 0;
#ifdef __KILN_CPU__
  if (sizeof(Integer) >= 4) return Integer(x);
#endif
  return x >= T(most) ? most : x <= T(least) ? least : Integer(x);
}
)cuh"},
{"__kiln_from_integer", "__KILN_FN __kiln_Mode __kiln_redirect", R"cuh(template <class T, class Integer> __KILN_FN T __kiln_from_integer(__kiln_Mode mode, Integer n) {
  constexpr T limit = T(1ull << (8 * sizeof(Integer) - 1)) * (Integer(-1) < 0 ? 1 : 2);
  const T nearest = n;
  const Integer back = nearest < limit ? Integer(nearest) : n;
  return __kiln_redirect(mode, nearest, n > back, n < back || nearest == limit);
}
)cuh"},
{"__KILN_TO_INTEGER", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_to_integer", R"cuh(#define __KILN_TO_INTEGER(name, Integer, T) \
  __KILN_EACH_MODE(__KILN_DIRECTED_1, name, Integer, T, __kiln_to_integer<Integer>)
)cuh"},
{"__KILN_FROM_INTEGER", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_from_integer", R"cuh(#define __KILN_FROM_INTEGER(name, T, Integer) \
  __KILN_EACH_MODE(__KILN_DIRECTED_1, name, T, Integer, __kiln_from_integer<T>)
)cuh"},
{"__float2int_rd __float2int_rn __float2int_ru __float2int_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__float2int, int, float)
)cuh"},
{"__float2uint_rd __float2uint_rn __float2uint_ru __float2uint_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__float2uint, unsigned, float)
)cuh"},
{"__float2ll_rd __float2ll_rn __float2ll_ru __float2ll_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__float2ll, long long, float)
)cuh"},
{"__float2ull_rd __float2ull_rn __float2ull_ru __float2ull_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__float2ull, unsigned long long, float)
)cuh"},
{"__double2int_rd __double2int_rn __double2int_ru __double2int_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__double2int, int, double)
)cuh"},
{"__double2uint_rd __double2uint_rn __double2uint_ru __double2uint_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__double2uint, unsigned, double)
)cuh"},
{"__double2ll_rd __double2ll_rn __double2ll_ru __double2ll_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__double2ll, long long, double)
)cuh"},
{"__double2ull_rd __double2ull_rn __double2ull_ru __double2ull_rz", "__KILN_TO_INTEGER __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer", R"cuh(__KILN_TO_INTEGER(__double2ull, unsigned long long, double)
)cuh"},
{"__int2float_rd __int2float_rn __int2float_ru __int2float_rz", "__KILN_FROM_INTEGER __kiln_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_FROM_INTEGER(__int2float, float, int)
)cuh"},
{"__uint2float_rd __uint2float_rn __uint2float_ru __uint2float_rz", "__KILN_FROM_INTEGER __kiln_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_FROM_INTEGER(__uint2float, float, unsigned)
)cuh"},
{"__ll2float_rd __ll2float_rn __ll2float_ru __ll2float_rz", "__KILN_FROM_INTEGER __kiln_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_FROM_INTEGER(__ll2float, float, long long)
)cuh"},
{"__ull2float_rd __ull2float_rn __ull2float_ru __ull2float_rz", "__KILN_FROM_INTEGER __kiln_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_FROM_INTEGER(__ull2float, float, unsigned long long)
)cuh"},
{"__ll2double_rd __ll2double_rn __ll2double_ru __ll2double_rz", "__KILN_FROM_INTEGER __kiln_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_FROM_INTEGER(__ll2double, double, long long)
)cuh"},
{"__ull2double_rd __ull2double_rn __ull2double_ru __ull2double_rz", "__KILN_FROM_INTEGER __kiln_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_FROM_INTEGER(__ull2double, double, unsigned long long)
)cuh"},
{"__int2double_rn", "__KILN_FN", R"cuh(__KILN_FN double __int2double_rn(int n) { return n; }
)cuh"},
{"__uint2double_rn", "__KILN_FN", R"cuh(__KILN_FN double __uint2double_rn(unsigned n) { return n; }
)cuh"},
{"__double2float_rd __double2float_rn __double2float_ru __double2float_rz", "__KILN_DIRECTED_1 __KILN_EACH_MODE __kiln_narrow __kiln_rd __kiln_rn __kiln_ru __kiln_rz", R"cuh(__KILN_EACH_MODE(__KILN_DIRECTED_1, __double2float, float, double, __kiln_narrow)
)cuh"},
{"__kiln_lrint", "__KILN_FN __kiln_rn __kiln_to_integer", R"cuh(template <class Integer, class T> __KILN_FN Integer __kiln_lrint(T x) {
  return __kiln_to_integer<Integer>(__kiln_rn, x);
}
)cuh"},
{"lrint lrintf", "__KILN_UNARY __kiln_if __kiln_lrint auto", R"cuh(__KILN_UNARY(lrint, __kiln_lrint<long>)
)cuh"},
{"llrint llrintf", "__KILN_UNARY __kiln_if __kiln_lrint auto", R"cuh(__KILN_UNARY(llrint, __kiln_lrint<long long>)
)cuh"},
{"__kiln_lround", "__KILN_FN __kiln_rz __kiln_to_integer round", R"cuh(template <class Integer, class T> __KILN_FN Integer __kiln_lround(T x) {
  return __kiln_to_integer<Integer>(__kiln_rz, round(x));
}
)cuh"},
{"lround lroundf", "__KILN_UNARY __kiln_if __kiln_lround auto", R"cuh(__KILN_UNARY(lround, __kiln_lround<long>)
)cuh"},
{"llround llroundf", "__KILN_UNARY __kiln_if __kiln_lround auto", R"cuh(__KILN_UNARY(llround, __kiln_lround<long long>)
)cuh"},
};
inline constexpr Section math_division_cuh[] = {
{"__kiln_long_division", "__KILN_FN __KILN_INFINITY __KILN_NAN __kiln_abs __kiln_frexp __kiln_fused __kiln_ldexp __kiln_trunc", R"cuh(template <class T> __KILN_FN T __kiln_long_division(T x, T y, unsigned& quotient) {
  const T divisor = __kiln_abs(y);
  T rest = __kiln_abs(x) < __KILN_INFINITY && divisor > 0 ? __kiln_abs(x) : __KILN_NAN;
  quotient = 0;
  while (rest >= divisor) {
    T multiple = divisor;
    int doublings = 0;
    if (rest > divisor * T(0x1p22)) {
      int rest_exponent, divisor_exponent;
      __kiln_frexp(rest, &rest_exponent), __kiln_frexp(divisor, &divisor_exponent);
      doublings = rest_exponent - divisor_exponent - 21;
      multiple = __kiln_ldexp(divisor, doublings);
    }
    const T digits = __kiln_trunc(rest / multiple), left = __kiln_fused(-digits, multiple, rest);
    rest = left < 0 ? left + multiple : left;
    quotient += doublings < 32 ? unsigned(int(digits) - (left < 0)) << doublings : 0;
  }
  return rest;
}
)cuh"},
{"__kiln_fmod", "__KILN_FN __kiln_long_division __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_fmod(T x, T y) {
  unsigned quotient;
  return __kiln_with_sign(__kiln_long_division(x, y, quotient), x);
}
)cuh"},
{"fmod fmodf", "__KILN_BINARY __kiln_fmod __kiln_if", R"cuh(__KILN_BINARY(fmod, __kiln_fmod)
)cuh"},
{"__kiln_remquo", "__KILN_FN __kiln_abs __kiln_is_negative __kiln_long_division", R"cuh(template <class T> __KILN_FN T __kiln_remquo(T x, T y, int* low_bits) {
  unsigned quotient;
  const T rest = __kiln_long_division(x, y, quotient), short_by = __kiln_abs(y) - rest;
  const bool up = rest > short_by || (rest == short_by && (quotient & 1));
  const int bits = (quotient + up) & 7;
  *low_bits = __kiln_is_negative(x) != __kiln_is_negative(y) ? -bits : bits;
  return __kiln_is_negative(x) ? (up ? short_by : -rest) : (up ? -short_by : rest);
}
)cuh"},
{"__kiln_remainder", "__KILN_FN __kiln_remquo", R"cuh(template <class T> __KILN_FN T __kiln_remainder(T x, T y) {
  int low_bits;
  return __kiln_remquo(x, y, &low_bits);
}
)cuh"},
{"remainder remainderf", "__KILN_BINARY __kiln_if __kiln_remainder", R"cuh(__KILN_BINARY(remainder, __kiln_remainder)
)cuh"},
{"remquof", "__KILN_FN __kiln_remquo", R"cuh(__KILN_FN float remquof(float x, float y, int* low_bits) { return __kiln_remquo(x, y, low_bits); }
)cuh"},
{"remquo", "__KILN_FN __kiln_remquo", R"cuh(__KILN_FN float remquo(float x, float y, int* low_bits) { return __kiln_remquo(x, y, low_bits); }
__KILN_FN double remquo(double x, double y, int* low_bits) { return __kiln_remquo(x, y, low_bits); }
)cuh"},
{"__fdividef", "__KILN_FN", R"cuh(__KILN_FN float __fdividef(float x, float y) { return x / (__builtin_fabsf(y) > 0x1p126f ? y * __builtin_inff() : y); }
)cuh"},
{"fdividef", "__KILN_FN", R"cuh(__KILN_FN float fdividef(float x, float y) { return x / y; }
)cuh"},
{"fdivide", "__KILN_FN", R"cuh(__KILN_FN double fdivide(double x, double y) { return x / y; }
)cuh"},
{"__saturatef", "__KILN_FN", R"cuh(__KILN_FN float __saturatef(float x) {
  x = x > 0 ? x : 0;
  return x < 1 ? x : 1;
}
)cuh"},
};
inline constexpr Section math_fitted_special_cuh[] = {
{"__kiln_erf_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_erf_tail(float x) {
  return ((((-0x1.273ce8p-11f * x + 0x1.4245bp-8f) * x - 0x1.b5a302p-6f) * x + 0x1.ce0936p-4f) * x - 0x1.812674p-2f) * x
      + 0x1.06eba2p-3f;
}
__KILN_FN double __kiln_erf_tail(double x) {
  return ((((((((((-0x1.ab14389262d92p-31 * x + 0x1.d6e35940705e9p-27) * x - 0x1.5bfe63270aea1p-23) * x +
      0x1.b97e411684ab3p-20) * x - 0x1.f4ca1ffef2d47p-17) * x + 0x1.f9a2b7505f02dp-14) * x - 0x1.c02db0146db63p-11) * x
      + 0x1.565bccf7e16c9p-8) * x - 0x1.b82ce311ee02fp-6) * x + 0x1.ce2f21a0408dp-4) * x - 0x1.812746b0379b2p-2) * x +
      0x1.06eba8214db68p-3;
}
)cuh"},
{"__kiln_erfc_root", "__KILN_FN", R"cuh(__KILN_FN float __kiln_erfc_root(float x) {
  return ((((((-0x1.4df942p-13f * x + 0x1.e2e12ap-10f) * x - 0x1.97f234p-8f) * x - 0x1.9f7d1ap-9f) * x + 0x1.9e64f8p-5f)
      * x + 0x1.1e4242p-8f) * x - 0x1.a975e4p-2f) * x + 0x1.427128p-1f;
}
)cuh"},
{"__kiln_erfcx_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_erfcx_tail(float x) {
  return ((((((((((0x1.f6ac02p-15f * x + 0x1.4f724p-13f) * x - 0x1.6d49a8p-12f) * x - 0x1.6d3e7p-10f) * x +
      0x1.3c9b08p-10f) * x + 0x1.1ca4eap-7f) * x - 0x1.069ffcp-7f) * x - 0x1.bc184cp-5f) * x + 0x1.4ff8cp-3f) * x -
      0x1.54083ap-3f) * x - 0x1.7bf5dp-4f) * x + 0x1.1ba03ap-2f;
}
__KILN_FN double __kiln_erfcx_tail(double x) {
  return ((((((((((((((((((((((0x1.ed10f5321105dp-31 * x + 0x1.b1faff2b7fd06p-30) * x - 0x1.a16950acd3608p-27) * x -
      0x1.19c196ecc0284p-26) * x + 0x1.c692757eda6e3p-24) * x + 0x1.31e82913295d9p-24) * x - 0x1.b86f891a8916ep-21) * x
      + 0x1.3fe1b8bcb550ep-22) * x + 0x1.7eeb948faecf1p-18) * x - 0x1.78a6210c87e2p-17) * x - 0x1.9951e26f2b586p-16) * x
      + 0x1.3be121e0cff16p-13) * x - 0x1.a1df71ef8ca96p-13) * x - 0x1.8d4aa9ab647a4p-11) * x + 0x1.49c673082579cp-8) * x
      - 0x1.0962386f47573p-6) * x + 0x1.3079edf45d1a3p-5) * x - 0x1.0fb06dfed60b1p-4) * x + 0x1.7fee004e26d1bp-4) * x -
      0x1.9ddb23c3e1d24p-4) * x + 0x1.16ecefcfa4826p-4) * x + 0x1.f7f5df66fc5d6p-7) * x - 0x1.1df1ad154a27fp-3) * x +
      0x1.dd2c8b74febf7p-3;
}
)cuh"},
{"__kiln_erfinv_ratio", "__KILN_FN", R"cuh(__KILN_FN float __kiln_erfinv_ratio(float at) {
  if (at < 1.0f) {
    const float x = at - 0.0f;
    return ((((0x1.763c9ep-15f * x - 0x1.f71896p-14f) * x - 0x1.331682p-9f) * x + 0x1.7a8dcep-7f) * x + 0x1.db29b2p-3f)
        * x + 0x1.c5bf8ap-1f;
  }
  {
    const float x = at - 3.25f;
    return (((((((-0x1.b6e9dep-26f * x + 0x1.79a6f6p-22f) * x - 0x1.10c168p-20f) * x - 0x1.e9a9dap-17f) * x +
        0x1.74b1d8p-13f) * x - 0x1.54b4b2p-11f) * x - 0x1.9c7d62p-8f) * x + 0x1.e8afd4p-3f) * x + 0x1.aeff02p+0f;
  }
}
__KILN_FN double __kiln_erfinv_ratio(double at) {
  {
    const double x = at - 2.5;
    return ((((((((((((((((((((((0x1.f103a6ce4225bp-69 * x - 0x1.c788824ab733bp-65) * x - 0x1.0ea5573f7ce78p-66) * x +
        0x1.3a46f58974ac6p-58) * x - 0x1.a394e0725d231p-56) * x - 0x1.273a835037e22p-53) * x + 0x1.0a4a26059fbb7p-49) *
        x - 0x1.a80bdb4c29b4cp-49) * x - 0x1.553afa85dab3dp-44) * x + 0x1.2dad55476a302p-41) * x +
        0x1.001c0eb8e8468p-40) * x - 0x1.119685dd48a83p-35) * x + 0x1.0707a39d35954p-33) * x + 0x1.f2cbb3e3489b4p-31) *
        x - 0x1.752ff0d0c35a4p-27) * x + 0x1.ccff75bb51db7p-27) * x + 0x1.01037ea3e0279p-21) * x -
        0x1.ca9227cf71a21p-19) * x - 0x1.4f47fe7bf6d2cp-18) * x + 0x1.c9b437ed3abf5p-13) * x - 0x1.4863cdfb5eabdp-10) *
        x - 0x1.11c3c302e0115p-8) * x + 0x1.f91e8993f0d0cp-3) * x + 0x1.805c5cfcedef5p+0;
  }
}
)cuh"},
{"__kiln_erfinv_far", "__KILN_FN", R"cuh(__KILN_FN float __kiln_erfinv_far(float at) {
  if (at < 4.0f) {
    const float x = at - 3.25f;
    return ((((-0x1.a7157ep-13f * x + 0x1.c7ca5p-11f) * x - 0x1.4161bcp-9f) * x + 0x1.30bddcp-8f) * x + 0x1.0168d2p+0f)
        * x + 0x1.8abb76p+1f;
  }
  {
    const float x = at - 6.5f;
    return ((((((((-0x1.3c5024p-29f * x + 0x1.c6ff3ep-26f) * x - 0x1.12a174p-23f) * x + 0x1.18edfp-21f) * x -
        0x1.71c646p-19f) * x + 0x1.8a4756p-17f) * x - 0x1.76f5d6p-17f) * x - 0x1.0be56ap-11f) * x + 0x1.025502p+0f) * x
        + 0x1.97558p+2f;
  }
}
__KILN_FN double __kiln_erfinv_far(double at) {
  if (at < 4.0) {
    const double x = at - 3.25;
    return ((((((((((((((((-0x1.3655c0be170bdp-30 * x - 0x1.72b85c12d085ep-28) * x + 0x1.ba5d0fd576851p-26) * x -
        0x1.7480819c7ad4cp-26) * x - 0x1.9f48c207e8fedp-24) * x + 0x1.ad1a23859bdafp-22) * x - 0x1.4c76f5153af43p-21) *
        x - 0x1.f3c882594b826p-22) * x + 0x1.5510955c208ffp-18) * x - 0x1.cf4eb99637125p-17) * x + 0x1.1e779a22eb32p-16)
        * x + 0x1.9516757e1e4bep-16) * x - 0x1.d19a56e549602p-13) * x + 0x1.c0cddfdc0f036p-11) * x -
        0x1.4096906dd3dc9p-9) * x + 0x1.30e9d719b18c9p-8) * x + 0x1.0168ca8555d94p+0) * x + 0x1.8abb74e751a6bp+1;
  }
  if (at < 7.5) {
    const double x = at - 5.5;
    return ((((((((((((((((((0x1.1fc8fa9d2ea04p-47 * x - 0x1.37bf2c15eab3ep-44) * x + 0x1.eeadb78c95831p-43) * x -
        0x1.401345af653dbp-42) * x + 0x1.592d290fc813ep-44) * x + 0x1.9ebf0fbe41124p-41) * x - 0x1.4effeb1f66561p-37) *
        x + 0x1.463db807b8081p-34) * x - 0x1.fcf5c24a7e599p-32) * x + 0x1.72e628c93bbf1p-29) * x -
        0x1.0582f66d93761p-26) * x + 0x1.65026d99e8114p-24) * x - 0x1.d51ec19df26b3p-22) * x + 0x1.250077de5221fp-19) *
        x - 0x1.52a2176ea511ep-17) * x + 0x1.51689e15e6e9dp-15) * x - 0x1.af0b4fa3d736ap-14) * x -
        0x1.82153188a536fp-12) * x + 0x1.029187060984dp+0) * x + 0x1.56b84edf99769p+2;
  }
  if (at < 14.0) {
    const double x = at - 10.5;
    return ((((((((((((((((-0x1.aebae3954738cp-63 * x + 0x1.80db6efe33355p-59) * x - 0x1.6d07c7b7683c1p-56) * x +
        0x1.9253023c8b602p-53) * x - 0x1.0d954fa1b4736p-49) * x + 0x1.5577c2178232ap-46) * x - 0x1.9c0adf4cfd9d3p-43) *
        x + 0x1.e5b9aaf78327p-40) * x - 0x1.144f6a79f0d9dp-36) * x + 0x1.284fcb5c8a5f4p-33) * x - 0x1.1db696997133cp-30)
        * x + 0x1.ac67eefdebfacp-28) * x - 0x1.c224514b40824p-28) * x - 0x1.7103a22aca4dep-21) * x +
        0x1.21954692b5106p-16) * x - 0x1.529637e2c7974p-12) * x + 0x1.0171313eb210ap+0) * x + 0x1.4c979fb57ab94p+3;
  }
  {
    const double x = at - 20.0;
    return ((((((((((((((((-0x1.0e7f7475522efp-80 * x + 0x1.0199dc36b7659p-75) * x - 0x1.b3136e22ad45dp-72) * x +
        0x1.4dfdd20837c26p-68) * x - 0x1.608ac5f7a5e9cp-64) * x + 0x1.5ae89b5f51616p-60) * x - 0x1.f8d099e2d74b8p-57) *
        x + 0x1.007d93c0c6594p-54) * x + 0x1.050c7888862e5p-48) * x - 0x1.91418dcd56192p-43) * x +
        0x1.a3100d8007a7bp-38) * x - 0x1.7e80366ba5de4p-33) * x + 0x1.47334c85380ddp-28) * x - 0x1.0ebbaea0a0f93p-23) *
        x + 0x1.ba197e54bc7d7p-19) * x - 0x1.6ae5d7523b77p-14) * x + 0x1.009a195883021p+0) * x + 0x1.3ed950ca8ee88p+4;
  }
}
)cuh"},
{"__kiln_stirling_tail", "__KILN_FN", R"cuh(__KILN_FN float __kiln_stirling_tail(float x) {
  return (0x1.9e0782p-11f * x - 0x1.6c1facp-9f) * x + 0x1.555556p-4f;
}
__KILN_FN double __kiln_stirling_tail(double x) {
  return (((((0x1.3162e4e3ca3d5p-8 * x - 0x1.e9ee96c4549f7p-10) * x + 0x1.b8f2066de0571p-11) * x -
      0x1.3812be0016994p-11) * x + 0x1.a01a00d4f1e6cp-11) * x - 0x1.6c16c16c0008p-9) * x + 0x1.5555555555554p-4;
}
)cuh"},
{"__kiln_lgamma_near_1", "__KILN_FN", R"cuh(__KILN_FN float __kiln_lgamma_near_1(float x) {
  return ((((((0x1.1677eap-3f * x - 0x1.43fc1ap-3f) * x + 0x1.5acfa6p-3f) * x - 0x1.a7af1ap-3f) * x + 0x1.15126p-2f) * x
      - 0x1.9a4e96p-2f) * x + 0x1.a51a68p-1f) * x - 0x1.2788dp-1f;
}
__KILN_FN double __kiln_lgamma_near_1(double x) {
  return ((((((((((((((((0x1.233754272ae08p-4 * x - 0x1.378c9c1f89046p-4) * x + 0x1.f159776b85a84p-5) * x -
      0x1.08696a950e0b9p-4) * x + 0x1.2505d8453f774p-4) * x - 0x1.3bac96e36db3cp-4) * x + 0x1.5567341070e2cp-4) * x -
      0x1.7486e2f33e211p-4) * x + 0x1.9a01f3e97caacp-4) * x - 0x1.c8068de4262bap-4) * x + 0x1.010b369ecc849p-3) * x -
      0x1.2703a1af5cf5ep-3) * x + 0x1.5b40cb10101cp-3) * x - 0x1.a8b9c17aebcacp-3) * x + 0x1.151322ac7d8fcp-2) * x -
      0x1.9a4d55beab199p-2) * x + 0x1.a51a6625307d3p-1) * x - 0x1.2788cfc6fb619p-1;
}
)cuh"},
{"__kiln_lgamma_near_2", "__KILN_FN", R"cuh(__KILN_FN float __kiln_lgamma_near_2(float x) {
  return ((((0x1.870f8cp-9f * x - 0x1.eb4a98p-8f) * x + 0x1.511f06p-6f) * x - 0x1.13dd66p-4f) * x + 0x1.4a34dp-2f) * x +
      0x1.b0ee6p-2f;
}
__KILN_FN double __kiln_lgamma_near_2(double x) {
  return (((((((((((-0x1.510f64473cfc7p-17 * x + 0x1.675bad62c57c5p-16) * x - 0x1.784deea982582p-15) * x +
      0x1.a0da9de45509cp-14) * x - 0x1.d3ff3f4b7d84ap-13) * x + 0x1.0b370c3443d1cp-11) * x - 0x1.38ac5a75f4df3p-10) * x
      + 0x1.7add6e41a86b4p-9) * x - 0x1.e404fc22fc7cfp-8) * x + 0x1.51322ac7f3361p-6) * x - 0x1.13e001a55743ep-4) * x +
      0x1.4a34cc4a60f97p-2) * x + 0x1.b0ee6072093cep-2;
}
)cuh"},
};
inline constexpr Section math_error_function_cuh[] = {
{"__kiln_erfcx_pair", "__KILN_FN __KILN_PICK __kiln_Pair __kiln_divide __kiln_erfcx_tail __kiln_ordered_sum __kiln_sum", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_erfcx_pair(T a) {
  const T mapped = 2 * (a / (a + __KILN_PICK(2, 4))) - 1;
  return __kiln_divide(__kiln_ordered_sum(T(1), __kiln_erfcx_tail(mapped)), __kiln_sum(T(1), 2 * a));
}
)cuh"},
{"__kiln_erfc", "__KILN_FN __kiln_abs __kiln_clamp __kiln_erfcx_pair __kiln_product __kiln_times_exp", R"cuh(template <class T> __KILN_FN T __kiln_erfc(T x) {
  const T a = __kiln_abs(__kiln_clamp(x, T(30))), tail = __kiln_times_exp(__kiln_erfcx_pair(a), __kiln_product(a, -a));
  return x < 0 ? 2 - tail : tail;
}
)cuh"},
{"erff", "__KILN_FN __kiln_abs __kiln_erf_tail __kiln_erfc_root __kiln_with_sign", R"cuh(__KILN_FN float erff(float x) {
  const float a = __kiln_abs(x) > 4 ? 4 : __kiln_abs(x), root = __kiln_erfc_root(a - 1), square = root * root;
  const float small = __kiln_erf_tail(a * a) * a + a, large = 1 - square * square;
  return __kiln_with_sign(a < 1 ? small : large, x);
}
)cuh"},
{"erf", "__KILN_EMPTY_PACK __KILN_FN __KILN_NO_ARGUMENTS __kiln_abs __kiln_erf_tail __kiln_erfc __kiln_if __kiln_with_sign erff", R"cuh(__KILN_FN float erf(float x) { return erff(x); }
__KILN_FN double erf(double x) {
  return __kiln_abs(x) < 1 ? __kiln_erf_tail(x * x) * x + x : __kiln_with_sign(1 - __kiln_erfc(__kiln_abs(x)), x);
}
template <class T, __kiln_if<__is_integral(T)> = 0 __KILN_EMPTY_PACK> __KILN_FN double erf(T x __KILN_NO_ARGUMENTS) {
  return erf(double(x));
}
)cuh"},
{"erfc erfcf", "__KILN_UNARY __kiln_erfc __kiln_if auto", R"cuh(__KILN_UNARY(erfc, __kiln_erfc)
)cuh"},
{"__kiln_erfcx", "__KILN_FN __kiln_abs __kiln_erfcx_pair __kiln_exp_pair __kiln_product", R"cuh(template <class T> __KILN_FN T __kiln_erfcx(T x) {
  const T a = __kiln_abs(x), positive = a > T(0x1p30) ? T(0.5641895835477563) / a : __kiln_erfcx_pair(a).value();
  return x < 0 ? 2 * __kiln_exp_pair(__kiln_product(x, x)) - positive : positive;
}
)cuh"},
{"erfcx erfcxf", "__KILN_UNARY __kiln_erfcx __kiln_if auto", R"cuh(__KILN_UNARY(erfcx, __kiln_erfcx)
)cuh"},
{"__kiln_normcdf", "__KILN_FN __kiln_abs __kiln_clamp __kiln_erfcx_pair __kiln_product __kiln_times_exp auto", R"cuh(template <class T> __KILN_FN T __kiln_normcdf(T x) {
  const T a = __kiln_abs(__kiln_clamp(x, T(40)));
  const auto scaled = __kiln_erfcx_pair(a * T(0.7071067811865476));
  const T tail = __kiln_times_exp<T>({scaled.high / 2, scaled.low / 2}, __kiln_product(a, a / -2));
  return x > 0 ? 1 - tail : tail;
}
)cuh"},
{"normcdf normcdff", "__KILN_UNARY __kiln_if __kiln_normcdf auto", R"cuh(__KILN_UNARY(normcdf, __kiln_normcdf)
)cuh"},
{"__kiln_erfinv_from", "__KILN_FN __kiln_erfinv_far __kiln_erfinv_ratio __kiln_log __kiln_sqrt __kiln_with_sign", R"cuh(template <class T> __KILN_FN T __kiln_erfinv_from(T x, T complement) {
  const T w = -__kiln_log(complement);
  if (w < T(6.25)) return x * __kiln_erfinv_ratio(w);
  return __kiln_with_sign(complement == 0 ? w : __kiln_erfinv_far(__kiln_sqrt(w)), x);
}
)cuh"},
{"__kiln_erfinv", "__KILN_FN __kiln_abs __kiln_erfinv_from __kiln_fused", R"cuh(template <class T> __KILN_FN T __kiln_erfinv(T x) {
  return __kiln_erfinv_from(x, __kiln_abs(x) > 1 ? -1 : __kiln_fused(x, -x, T(1)));
}
)cuh"},
{"__kiln_erfcinv", "__KILN_FN __kiln_erfinv_from __kiln_rounded", R"cuh(template <class T> __KILN_FN T __kiln_erfcinv(T x) {
  const T y = __kiln_rounded(x);
  return __kiln_erfinv_from(1 - y, y * (2 - y));
}
)cuh"},
{"__kiln_normcdfinv", "__KILN_FN __kiln_erfcinv", R"cuh(template <class T> __KILN_FN T __kiln_normcdfinv(T p) { return 0 - T(1.4142135623730951) * __kiln_erfcinv(2 * p); }
)cuh"},
{"erfinv erfinvf", "__KILN_UNARY __kiln_erfinv __kiln_if auto", R"cuh(__KILN_UNARY(erfinv, __kiln_erfinv)
)cuh"},
{"erfcinv erfcinvf", "__KILN_UNARY __kiln_erfcinv __kiln_if auto", R"cuh(__KILN_UNARY(erfcinv, __kiln_erfcinv)
)cuh"},
{"normcdfinv normcdfinvf", "__KILN_UNARY __kiln_if __kiln_normcdfinv auto", R"cuh(__KILN_UNARY(normcdfinv, __kiln_normcdfinv)
)cuh"},
};
inline constexpr Section math_gamma_cuh[] = {
{"__kiln_log_gamma", "__KILN_FN __KILN_PAIR __KILN_PI __kiln_Pair __kiln_abs __kiln_add __kiln_divide __kiln_log_pair __kiln_multiply __kiln_product __kiln_sinpi __kiln_stirling_tail __kiln_sum __kiln_tidy __kiln_with_sign auto for", R"cuh(template <class T> __KILN_FN __kiln_Pair<T> __kiln_log_gamma(T x, T& sign) {
  const bool reflected = x <= -1;
  const T a = reflected ? -x : x;
  __kiln_Pair<T> z = {a, 0}, divisor = {1, 0};
  if (a < 8) {
    divisor.high = a;
#pragma unroll
    for (int step = 1; step < 8; ++step) divisor = __kiln_multiply(divisor, __kiln_sum(a, T(step)));
    z = __kiln_sum(a, T(8));
  }
  if (reflected) divisor = __kiln_divide(__kiln_multiply(divisor, __KILN_PI), __kiln_product(a, __kiln_sinpi(x)));
  sign = __kiln_with_sign(T(1), divisor.high);
  const T inverse = 1 / z.high;
  auto log_z = __kiln_add(__kiln_log_pair(z.high), T(-1));
  log_z.low += z.low * inverse;
  auto sum = __kiln_multiply(log_z, __kiln_add(z, T(-0.5)));
  sum = __kiln_add(sum, __KILN_PAIR(0.4189385332046727, 1.6728209650585413e-17));
  sum = __kiln_add(sum, -__kiln_log_pair(__kiln_abs(divisor.high)));
  sum.low -= divisor.low / divisor.high;
  sum = __kiln_tidy(__kiln_add(sum, __kiln_stirling_tail(inverse * inverse) * inverse));
  return reflected ? -sum : sum;
}
)cuh"},
{"__kiln_lgamma", "__KILN_FN __KILN_INFINITY __kiln_abs __kiln_lgamma_near_1 __kiln_lgamma_near_2 __kiln_log_gamma __kiln_rounded", R"cuh(template <class T> __KILN_FN T __kiln_lgamma(T x) {
  x = __kiln_rounded(x);
  if (__kiln_abs(x - 1) < T(0.25)) return __kiln_lgamma_near_1(x - 1) * (x - 1) + 0;
  if (__kiln_abs(x - 2) < T(0.25)) return __kiln_lgamma_near_2(x - 2) * (x - 2);
  T sign;
  const T result = __kiln_log_gamma(x, sign).high;
  return result != result && x == x ? __KILN_INFINITY : result;
}
)cuh"},
{"lgamma lgammaf", "__KILN_UNARY __kiln_if __kiln_lgamma auto", R"cuh(__KILN_UNARY(lgamma, __kiln_lgamma)
)cuh"},
{"__kiln_tgamma", "__KILN_FN __KILN_NAN __kiln_exp_pair __kiln_log_gamma __kiln_trunc size", R"cuh(template <class T> __KILN_FN T __kiln_tgamma(T x) {
  T sign;
  const T size = __kiln_exp_pair(__kiln_log_gamma(x > 200 ? 200 : x, sign));
  return x == 0 ? 1 / x : x < 0 && __kiln_trunc(x) == x ? __KILN_NAN : sign * size;
}
)cuh"},
{"tgamma tgammaf", "__KILN_UNARY __kiln_if __kiln_tgamma auto", R"cuh(__KILN_UNARY(tgamma, __kiln_tgamma)
)cuh"},
};
inline constexpr Section math_half_formats_cuh[] = {
{"__kiln_half_value", "__KILN_FN __kiln_bits __kiln_has_fma __kiln_real size", R"cuh(__KILN_FN float __kiln_half_value(unsigned short bits) {
  if (__kiln_has_fma()) return __builtin_bit_cast(_Float16, bits);
  const float size = __kiln_real<float>((bits & 0x7fff) << 13) * 0x1p112f;
  return __kiln_real<float>(__kiln_bits(size) | (size >= 0x1p16f ? 0x7f800000 : 0) | (bits & 0x8000u) << 16);
}
)cuh"},
{"__kiln_half_nearest", "__KILN_FN __kiln_abs __kiln_bits __kiln_has_fma size", R"cuh(__KILN_FN unsigned short __kiln_half_nearest(float x) {
  if (__kiln_has_fma()) return x != x ? 0x7fff : __builtin_bit_cast(unsigned short, _Float16(x));
  const float size = __kiln_abs(x);
  const unsigned bits = __kiln_bits(size), denormal = __kiln_bits(size + 0.5f) - __kiln_bits(0.5f);
  const unsigned normal = (bits - (112 << 23) + 0xfff + (bits >> 13 & 1)) >> 13, sign = __kiln_bits(x) >> 16 & 0x8000;
  return x != x ? 0x7fff : (size < 0x1p-14f ? denormal : size < 0x1p16f ? normal : 0x7c00) | sign;
}
)cuh"},
{"__kiln_bfloat16_value", "__KILN_FN __kiln_real", R"cuh(__KILN_FN float __kiln_bfloat16_value(unsigned short bits) { return __kiln_real<float>(unsigned(bits) << 16); }
)cuh"},
{"__kiln_bfloat16_nearest", "__KILN_FN __kiln_bits", R"cuh(__KILN_FN unsigned short __kiln_bfloat16_nearest(float x) {
  const unsigned bits = __kiln_bits(x);
  return x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}
)cuh"},
{"__kiln_odd_float", "__KILN_FN __kiln_bits __kiln_narrow __kiln_real __kiln_rz", R"cuh(__KILN_FN float __kiln_odd_float(double x) {
  const float inward = __kiln_narrow(__kiln_rz, x);
  return __kiln_real<float>(__kiln_bits(inward) | (inward != x));
}
)cuh"},
{"__kiln_half_from_integer", "__KILN_FN", R"cuh(template <class Integer> __KILN_FN float __kiln_half_from_integer(Integer n) { return n; }
)cuh"},
{"__kiln_bfloat16_from_integer", "__KILN_FN __kiln_bits __kiln_from_integer __kiln_real __kiln_rz", R"cuh(template <class Integer> __KILN_FN float __kiln_bfloat16_from_integer(Integer n) {
  const float inward = __kiln_from_integer<float>(__kiln_rz, n);
  return __kiln_real<float>(__kiln_bits(inward) | (Integer(inward) != n));
}
)cuh"},
{"__kiln_half_fma", "__KILN_FN __kiln_odd_sum", R"cuh(__KILN_FN float __kiln_half_fma(float a, float b, float c) { return __kiln_odd_sum(a * b, c); }
)cuh"},
{"__kiln_bfloat16_fma", "__KILN_FN __kiln_abs __kiln_fused __kiln_odd_sum", R"cuh(__KILN_FN float __kiln_bfloat16_fma(float a, float b, float c) {
  const bool huge = __kiln_abs(a * b) > 0x1p126f;
  const float product = (huge ? a / 4 : a) * b, sum = __kiln_odd_sum(product, huge ? c / 4 : c);
  return product == 0 || __kiln_abs(product) == __builtin_inff() ? __kiln_fused(a, b, c) : huge ? sum * 4 : sum;
}
)cuh"},
};
inline constexpr Section math_roots_cuh[] = {
{"__kiln_cbrt", "__KILN_FN __KILN_INFINITY __kiln_Bits __kiln_abs __kiln_bias __kiln_bits __kiln_fraction_bits __kiln_fused __kiln_multiply __kiln_product __kiln_real __kiln_with_sign auto for size", R"cuh(template <bool reciprocal, class T> __KILN_FN T __kiln_cbrt(T x) {
  const T size = __kiln_abs(x), scale = size < 1 ? T(0x1p20) : T(0x1p-20);
  const T a = size * (size < 1 ? T(0x1p60) : T(0x1p-60));
  constexpr int dropped = 8 * sizeof(T) - 32;
  constexpr unsigned origin = (__kiln_bias<T> - 0.05) * 4 / 3 * (1 << (__kiln_fraction_bits<T> - dropped));
  T r = __kiln_real<T>(__kiln_Bits<T>(origin - unsigned(__kiln_bits(a) >> dropped) / 3) << dropped);
#pragma unroll
  for (int step = 0; step < 2; ++step) {
    const T error = 1 - a * r * (r * r);
    r += r * error * (error * T(2.0 / 9) + T(1.0 / 3));
  }
  const T guess = reciprocal ? r : a * r * r;
  const auto cube = __kiln_multiply(__kiln_product(guess, guess), guess);
  const T root = reciprocal ? (r - r * T(1.0 / 3) * (__kiln_fused(cube.high, a, T(-1)) + cube.low * a)) * scale
                            : (guess + r * r * T(1.0 / 3) * ((a - cube.high) - cube.low)) / scale;
  return size > 0 && size < __KILN_INFINITY ? __kiln_with_sign(root, x) : reciprocal ? 1 / x : x;
}
)cuh"},
{"cbrt cbrtf", "__KILN_UNARY __kiln_cbrt __kiln_if auto", R"cuh(__KILN_UNARY(cbrt, __kiln_cbrt<false>)
)cuh"},
{"rcbrt rcbrtf", "__KILN_UNARY __kiln_cbrt __kiln_if auto", R"cuh(__KILN_UNARY(rcbrt, __kiln_cbrt<true>)
)cuh"},
{"__kiln_norm", "__KILN_FN __KILN_INFINITY __KILN_PICK __kiln_Pair __kiln_abs __kiln_add __kiln_multiply __kiln_product __kiln_rounded __kiln_sqrt auto for", R"cuh(template <bool reciprocal, class T> __KILN_FN T __kiln_norm(int count, const T* parts) {
  T largest = 0;
  for (int i = 0; i < count; ++i) largest = __kiln_abs(parts[i]) > largest ? __kiln_abs(parts[i]) : largest;
  const T up = __KILN_PICK(0x1p100, 0x1p700), down = __KILN_PICK(0x1p-80, 0x1p-700);
  const bool tiny = largest<__KILN_PICK(0x1p-40, 0x1p-300), huge = largest> __KILN_PICK(0x1p40, 0x1p300);
  const T scale = tiny ? up : huge ? down : 1, unscale = tiny ? 1 / up : huge ? 1 / down : 1;
  T result;
  if (!reciprocal && count == 2) {
    const T a = parts[0] * scale, b = parts[1] * scale;
    result = __kiln_sqrt(a * a + b * b);
  } else {
    __kiln_Pair<T> sum = {0, 0};
    for (int i = 0; i < count; ++i) sum = __kiln_add(sum, __kiln_product(parts[i] * scale, parts[i] * scale));
    result = __kiln_sqrt(sum.value());
    if (reciprocal) {
      const T r = 1 / result;
      const auto one = __kiln_multiply(__kiln_multiply(sum, r), r);
      result = result == 0 ? r : r + r / 2 * ((1 - one.high) - one.low);
    }
  }
  if (largest == __KILN_INFINITY) return reciprocal ? 0 : largest;
  return __kiln_rounded(result * (reciprocal ? scale : unscale));
}
)cuh"},
{"__kiln_length", "__KILN_FN __kiln_norm", R"cuh(template <bool reciprocal, class T, class... Others> __KILN_FN T __kiln_length(T first, Others... others) {
  const T parts[] = {first, others...};
  return __kiln_norm<reciprocal>(1 + sizeof...(others), parts);
}
)cuh"},
{"__KILN_NORMS", "__KILN_FN __kiln_length", R"cuh(#define __KILN_NORMS(T, reciprocal, of_3, of_4) \
  __KILN_FN T of_3(T a, T b, T c) { return __kiln_length<reciprocal>(a, b, c); } \
  __KILN_FN T of_4(T a, T b, T c, T d) { return __kiln_length<reciprocal>(a, b, c, d); }
)cuh"},
{"__kiln_hypot", "__KILN_FN __kiln_norm", R"cuh(template <bool reciprocal, class T> __KILN_FN T __kiln_hypot(T a, T b) {
  const T parts[] = {a, b};
  return __kiln_norm<reciprocal>(2, parts);
}
)cuh"},
{"hypot hypotf", "__KILN_BINARY __kiln_hypot __kiln_if", R"cuh(__KILN_BINARY(hypot, __kiln_hypot<false>)
)cuh"},
{"rhypot rhypotf", "__KILN_BINARY __kiln_hypot __kiln_if", R"cuh(__KILN_BINARY(rhypot, __kiln_hypot<true>)
)cuh"},
{"norm3df norm4df", "__KILN_NORMS __kiln_length", R"cuh(__KILN_NORMS(float, false, norm3df, norm4df)
)cuh"},
{"rnorm3df rnorm4df", "__KILN_NORMS __kiln_length", R"cuh(__KILN_NORMS(float, true, rnorm3df, rnorm4df)
)cuh"},
{"norm3d norm4d", "__KILN_NORMS __kiln_length", R"cuh(__KILN_NORMS(double, false, norm3d, norm4d)
)cuh"},
{"rnorm3d rnorm4d", "__KILN_NORMS __kiln_length", R"cuh(__KILN_NORMS(double, true, rnorm3d, rnorm4d)
)cuh"},
{"normf", "__KILN_FN __kiln_norm", R"cuh(__KILN_FN float normf(int count, const float* parts) { return __kiln_norm<false>(count, parts); }
)cuh"},
{"rnormf", "__KILN_FN __kiln_norm", R"cuh(__KILN_FN float rnormf(int count, const float* parts) { return __kiln_norm<true>(count, parts); }
)cuh"},
{"norm", "__KILN_FN __kiln_norm", R"cuh(__KILN_FN double norm(int count, const double* parts) { return __kiln_norm<false>(count, parts); }
)cuh"},
{"rnorm", "__KILN_FN __kiln_norm", R"cuh(__KILN_FN double rnorm(int count, const double* parts) { return __kiln_norm<true>(count, parts); }
)cuh"},
};
inline constexpr Section math_small_formats_cuh[] = {
{"__kiln_e5m2_value", "__KILN_FN __kiln_half_value", R"cuh(__KILN_FN float __kiln_e5m2_value(unsigned char bits) { return __kiln_half_value(bits << 8); }
)cuh"},
{"__kiln_e4m3_value", "__KILN_FN __kiln_half_value", R"cuh(__KILN_FN float __kiln_e4m3_value(unsigned char bits) {
  return (bits & 0x7f) == 0x7f ? __builtin_nanf("") : 256 * __kiln_half_value((bits & 0x80) << 8 | (bits & 0x7f) << 7);
}
)cuh"},
{"__kiln_fp8_nearest", "__KILN_FN __kiln_abs __kiln_bits __kiln_real size", R"cuh(template <int fraction_bits, int bias>
__KILN_FN unsigned char __kiln_fp8_nearest(float x, unsigned largest, unsigned beyond) {
  constexpr int dropped = 23 - fraction_bits;
  const unsigned bits = __kiln_bits(x) & 0x7fffffff;
  const unsigned pivot = (128 - bias + dropped) << 23;
  const unsigned denormal = __kiln_bits(__kiln_abs(x) + __kiln_real<float>(pivot)) - pivot;
  const unsigned normal = (bits - ((127 - bias) << 23) + (1 << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped;
  const unsigned size = bits < (128 - bias) << 23 ? denormal : normal > largest ? beyond : normal;
  return bits > 0x7f800000 ? 0x7f : size | (__kiln_bits(x) >> 24 & 0x80);
}
)cuh"},
{"__kiln_e4m3_nearest", "__KILN_FN __kiln_fp8_nearest", R"cuh(__KILN_FN unsigned char __kiln_e4m3_nearest(float x, bool saturates = true) {
  return __kiln_fp8_nearest<3, 7>(x, 0x7e, saturates ? 0x7e : 0x7f);
}
)cuh"},
{"__kiln_e5m2_nearest", "__KILN_FN __kiln_fp8_nearest", R"cuh(__KILN_FN unsigned char __kiln_e5m2_nearest(float x, bool saturates = true) {
  return __kiln_fp8_nearest<2, 15>(x, 0x7b, saturates ? 0x7b : 0x7c);
}
)cuh"},
{"__kiln_e8m0_value", "__KILN_FN __kiln_real", R"cuh(__KILN_FN float __kiln_e8m0_value(unsigned char bits) {
  return __kiln_real<float>(bits == 0 ? 1 << 22 : bits == 0xff ? 0x7fffffff : bits << 23);
}
)cuh"},
{"__kiln_e8m0_rounded", "__KILN_FN __kiln_bits size", R"cuh(__KILN_FN unsigned char __kiln_e8m0_rounded(float x, bool upward, bool saturates) {
  const unsigned size = __kiln_bits(x) & 0x7fffffff;
  const unsigned exponent = upward && size > 1 << 22 ? (size + 0x7fffff) >> 23 : size >> 23;
  return size > 0x7f800000 ? 0xff : exponent == 0xff && saturates ? 0xfe : exponent;
}
)cuh"},
{"__kiln_tf32_mask", "", R"cuh(constexpr unsigned __kiln_tf32_mask = ~0x1fffu;
)cuh"},
{"__kiln_Tf32Rounding", "", R"cuh(enum class __kiln_Tf32Rounding { ties_away, ties_even, toward_zero };
)cuh"},
{"__kiln_tf32_rounded", "__KILN_FN __kiln_Tf32Rounding __kiln_bits __kiln_tf32_mask nan", R"cuh(__KILN_FN unsigned __kiln_tf32_rounded(float x, __kiln_Tf32Rounding rounding, bool saturates = false) {
  using Rounding = __kiln_Tf32Rounding;
  const unsigned bits = __kiln_bits(x);
  const unsigned nudge = rounding == Rounding::ties_away   ? 0x1000
                         : rounding == Rounding::ties_even ? 0xfff + (bits >> 13 & 1)
                                                           : 0;
  const unsigned nan = rounding == Rounding::ties_away ? bits : 0x7fffffff;
  const unsigned rounded = ((bits & 0x7fffffff) > 0x7f800000 ? nan : bits + nudge) & __kiln_tf32_mask;
  return saturates && (rounded & 0x7fffffff) >= 0x7f800000 ? rounded - 0x2000 : rounded;
}
)cuh"},
};
inline constexpr Section matrix_builtins_formats_cuh[] = {
{"__kiln_Format", "s4 tf32 u4", R"cuh(enum class __kiln_Format { f16, bf16, tf32, e4m3, e5m2, s8, u8, s4, u4, b1_xor, b1_and, f64 };
)cuh"},
{"__kiln_Element", "__KILN_FN __kiln_Format __kiln_bfloat16_value __kiln_e4m3_value __kiln_e5m2_value __kiln_half_value __kiln_real __kiln_tf32_mask auto s4 tf32 u4", R"cuh(template <__kiln_Format format> struct __kiln_Element {
  using Format = __kiln_Format;
  static constexpr int bits = format == Format::f64    ? 64
                              : format == Format::tf32 ? 32
                              : format <= Format::bf16 ? 16
                              : format <= Format::u8   ? 8
                              : format <= Format::u4   ? 4
                                                       : 1;
  static constexpr int per_word = bits == 64 ? 1 : 32 / bits;
  static constexpr bool is_integer = format >= Format::s8 && format != Format::f64;
  __KILN_FN auto value(unsigned word, int index) {
    const unsigned low = word >> index * bits, high = word << (32 - bits - index * bits);
    if constexpr (format == Format::f16) return __kiln_half_value(low);
    else if constexpr (format == Format::bf16) return __kiln_bfloat16_value(low);
    else if constexpr (format == Format::tf32) return __kiln_real<float>(low & __kiln_tf32_mask);
    else if constexpr (format == Format::e4m3) return __kiln_e4m3_value(low);
    else if constexpr (format == Format::e5m2) return __kiln_e5m2_value(low);
    else if constexpr (format == Format::s8 || format == Format::s4) return int(high) >> (32 - bits);
    else return int(high >> (32 - bits));
  }
};
)cuh"},
{"__kiln_Tiles", "__KILN_FN", R"cuh(template <int lines, int depth, bool paired> struct __kiln_Tiles {
  static constexpr int line_tiles = lines, depth_tiles = depth, count = lines * depth;
  __KILN_FN constexpr int at(int line, int step) {
    return paired && lines > 1 ? (line / 2 * depth + step) * 2 + line % 2 : line * depth + step;
  }
};
)cuh"},
{"__kiln_Choice", "", R"cuh(template <bool first, class First, class Second> struct __kiln_Choice {
  using type = First;
};
template <class First, class Second> struct __kiln_Choice<false, First, Second> {
  using type = Second;
};
)cuh"},
{"__kiln_Either", "__kiln_Choice", R"cuh(template <bool first, class First, class Second>
using __kiln_Either = typename __kiln_Choice<first, First, Second>::type;
)cuh"},
{"__kiln_Unsigned", "__kiln_Either", R"cuh(template <int bytes>
using __kiln_Unsigned = __kiln_Either<(bytes < 4), __kiln_Either<bytes == 1, unsigned char, unsigned short>,
                                      __kiln_Either<bytes == 4, unsigned, unsigned long long>>;
)cuh"},
};
inline constexpr Section matrix_builtins_warp_call_cuh[] = {
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_Vector", "size", R"cuh(template <class T, int size> using __kiln_Vector = T __attribute__((ext_vector_type(size)));
)cuh"},
{"__kiln_WarpRow", "", R"cuh(typedef unsigned __kiln_WarpRow[32];
)cuh"},
{"__kiln_WarpRoutine", "__kiln_WarpRow", R"cuh(typedef void __kiln_WarpRoutine(__kiln_WarpRow* rows, char* address, unsigned number);
)cuh"},
{"__kiln_has_warp_calls", "__KILN_PURE", R"cuh(__KILN_PURE bool __kiln_has_warp_calls();
)cuh"},
{"__kiln_warp_put", "", R"cuh(extern "C" void __kiln_warp_put(unsigned row, unsigned word) noexcept;
)cuh"},
{"__kiln_warp_call", "__kiln_WarpRoutine", R"cuh(extern "C" void __kiln_warp_call(__kiln_WarpRoutine* routine, char* address, unsigned number) noexcept;
)cuh"},
{"__kiln_warp_get", "", R"cuh(extern "C" unsigned __kiln_warp_get(unsigned row) noexcept;
)cuh"},
{"__kiln_put_rows", "__KILN_FN __kiln_warp_put for", R"cuh(template <int count> __KILN_FN void __kiln_put_rows(unsigned first, const void* words) {
#pragma unroll
  for (int i = 0; i < count; ++i) {
    unsigned word;
    __builtin_memcpy(&word, static_cast<const char*>(words) + 4 * i, 4);
    __kiln_warp_put(first + i, word);
  }
}
)cuh"},
{"__kiln_get_rows", "__KILN_FN __kiln_warp_get for", R"cuh(template <int count> __KILN_FN void __kiln_get_rows(void* words) {
#pragma unroll
  for (int i = 0; i < count; ++i) {
    const unsigned word = __kiln_warp_get(i);
    __builtin_memcpy(static_cast<char*>(words) + 4 * i, &word, 4);
  }
}
)cuh"},
{"__kiln_read_vector", "__KILN_FN __kiln_Vector size", R"cuh(template <class T, int size> __KILN_FN __kiln_Vector<T, size> __kiln_read_vector(const void* from) {
  __kiln_Vector<T, size> vector;
  return __builtin_memcpy(&vector, from, sizeof vector), vector;
}
)cuh"},
{"__kiln_write_vector", "__KILN_FN", R"cuh(template <class Vector> __KILN_FN void __kiln_write_vector(void* to, Vector vector) {
  __builtin_memcpy(to, &vector, sizeof vector);
}
)cuh"},
{"__kiln_Picker", "__KILN_FN auto", R"cuh(template <class, int... index> struct __kiln_Picker {
  template <class Order, class Vector> __KILN_FN auto pick(Vector first, Vector second) {
    return __builtin_shufflevector(first, second, Order::source(index)...);
  }
};
)cuh"},
{"__kiln_picked", "__KILN_FN __kiln_Picker auto size", R"cuh(template <class Order, int size, class Vector> __KILN_FN auto __kiln_picked(Vector first, Vector second) {
  return __make_integer_seq<__kiln_Picker, int, size>::template pick<Order>(first, second);
}
)cuh"},
{"__kiln_Interleaving", "__KILN_FN size", R"cuh(template <int size> struct __kiln_Interleaving {
  __KILN_FN constexpr int source(int index) { return index / 2 + index % 2 * size / 2; }
};
)cuh"},
{"__kiln_transposed", "__KILN_FN __kiln_Interleaving __kiln_picked size", R"cuh(template <int rows, class Vector> __KILN_FN Vector __kiln_transposed(Vector matrix) {
  constexpr int size = sizeof matrix / sizeof matrix[0];
  if constexpr (rows == 1) return matrix;
  else return __kiln_transposed<rows / 2>(__kiln_picked<__kiln_Interleaving<size>, size>(matrix, matrix));
}
)cuh"},
{"__kiln_Runs", "__KILN_FN", R"cuh(template <int first, int run, int stride> struct __kiln_Runs {
  __KILN_FN constexpr int source(int index) { return first + index / run * stride + index % run; }
};
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section matrix_builtins_micro_kernel_cuh[] = {
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_Floats", "__kiln_Vector", R"cuh(typedef __kiln_Vector<float, 32> __kiln_Floats;
)cuh"},
{"__kiln_half_values", "__KILN_FN __kiln_Floats __kiln_Vector __kiln_bit_cast __kiln_has_fma size", R"cuh(__KILN_FN __kiln_Floats __kiln_half_values(__kiln_Vector<unsigned short, 32> halves) {
  using Words = __kiln_Vector<unsigned, 32>;
  if (__kiln_has_fma())
    return __builtin_convertvector(__kiln_bit_cast<__kiln_Vector<_Float16, 32>>(halves), __kiln_Floats);
  const Words bits = __builtin_convertvector(halves, Words);
  const __kiln_Floats size = __kiln_bit_cast<__kiln_Floats>((bits & 0x7fff) << 13) * 0x1p112f;
  const Words special = __kiln_bit_cast<Words>(size >= 0x1p16f) & 0x7f800000;
  return __kiln_bit_cast<__kiln_Floats>(__kiln_bit_cast<Words>(size) | special | (bits & 0x8000) << 16);
}
)cuh"},
{"__kiln_values", "__KILN_FN __kiln_Floats __kiln_Format __kiln_Vector __kiln_bit_cast __kiln_half_values __kiln_tf32_mask size tf32", R"cuh(template <__kiln_Format format, class Vector> __KILN_FN __kiln_Floats __kiln_values(Vector bits) {
  using Format = __kiln_Format;
  using Halves = __kiln_Vector<unsigned short, 32>;
  if constexpr (format == Format::f16) {
    return __kiln_half_values(bits);
  } else if constexpr (format == Format::bf16) {
    return __kiln_bit_cast<__kiln_Floats>(__builtin_convertvector(bits, __kiln_Vector<unsigned, 32>) << 16);
  } else if constexpr (format == Format::tf32) {
    return __kiln_bit_cast<__kiln_Floats>(bits & __kiln_tf32_mask);
  } else if constexpr (format == Format::e5m2) {
    return __kiln_half_values(__builtin_convertvector(bits, Halves) << 8);
  } else if constexpr (format == Format::e4m3) {
    const Halves wide = __builtin_convertvector(bits, Halves), size = wide & 0x7f;
    return __kiln_half_values((wide ^ size) << 8 | size << 7 | __kiln_bit_cast<Halves>(size == 0x7f)) * 256.f;
  } else if constexpr (format == Format::s8) {
    return __builtin_convertvector(__kiln_bit_cast<__kiln_Vector<signed char, 32>>(bits), __kiln_Floats);
  } else {
    return __builtin_convertvector(bits, __kiln_Floats);
  }
}
)cuh"},
{"__kiln_FromQuarter", "__KILN_FN", R"cuh(template <int lane> struct __kiln_FromQuarter {
  __KILN_FN constexpr int source(int index) { return index / 4 * 4 + lane; }
};
)cuh"},
{"__kiln_ByStep", "__KILN_FN", R"cuh(struct __kiln_ByStep {
  __KILN_FN constexpr int source(int index) { return (index % 4 * 2 + index / 4 % 2) * 4 + index / 8; }
};
)cuh"},
{"__kiln_MicroKernel", "__KILN_FN __kiln_ByStep __kiln_Element __kiln_Floats __kiln_Format __kiln_FromQuarter __kiln_Runs __kiln_Unsigned __kiln_Vector __kiln_WarpRow __kiln_has_fma __kiln_has_scalef __kiln_picked __kiln_read_vector __kiln_values __kiln_write_vector auto for", R"cuh(template <__kiln_Format format_a, __kiln_Format format_b, class TilesA, class TilesB> struct __kiln_MicroKernel {
  static constexpr int height = TilesA::line_tiles, width = TilesB::line_tiles;
  static constexpr int sums = 2 * height * width, first_a = sums, first_b = first_a + TilesA::count;
  static constexpr bool starts_from_zero = __kiln_Element<format_a>::is_integer;
  static __attribute__((nodebug)) void run(__kiln_WarpRow* rows, char*, unsigned) {
    __kiln_Floats a[height][slabs], b[width][slabs];
    widen<format_a, TilesA, false>(a, rows + first_a);
    widen<format_b, TilesB, true>(b, rows + first_b);
    if (__kiln_has_scalef()) multiply<32>(rows, a, b);
    else multiply<32 / width>(rows, a, b);
  }
private:
  static constexpr int per_word = __kiln_Element<format_a>::per_word, slabs = TilesA::depth_tiles * per_word;
  template <__kiln_Format format, bool by_step, int slab = 0, class Vector>
  __KILN_FN void widen_tile(__kiln_Floats* to, Vector tile) {
    const auto bits = __kiln_picked<__kiln_Runs<4 * slab, 4, 4 * per_word>, 32>(tile, tile);
    to[slab] = __kiln_values<format>(by_step ? __kiln_picked<__kiln_ByStep, 32>(bits, bits) : bits);
    if constexpr (slab + 1 < per_word) widen_tile<format, by_step, slab + 1>(to, tile);
  }
  template <__kiln_Format format, class Tiles, bool by_step>
  __KILN_FN void widen(__kiln_Floats (*to)[slabs], const __kiln_WarpRow* rows) {
#pragma nounroll
    for (int line = 0; line < Tiles::line_tiles; ++line)
#pragma unroll
      for (int step = 0; step < Tiles::depth_tiles; ++step)
        widen_tile<format, by_step>(
            to[line] + step * per_word,
            __kiln_read_vector<__kiln_Unsigned<4 / per_word>, 32 * per_word>(rows[Tiles::at(line, step)]));
  }
  template <int step = 0, class Vector>
  __KILN_FN void add_slab(Vector (&sum)[width][2], Vector a, const __kiln_Floats* b) {
    constexpr int lanes = sizeof a / sizeof(float);
    const Vector left = __kiln_picked<__kiln_FromQuarter<step>, lanes>(a, a);
#pragma unroll
    for (int i = 0; i < 2 * width; ++i) {
      const auto group =
          __kiln_read_vector<float, 4>(reinterpret_cast<const float*>(b + i / 2 * slabs) + 8 * step + i % 2 * 4);
      const Vector right = __kiln_picked<__kiln_Runs<0, 4, 0>, lanes>(group, group);
      Vector& own = sum[i / 2][i % 2];
      own = __kiln_has_fma() ? __builtin_elementwise_fma(left, right, own) : left * right + own;
    }
    if constexpr (step < 3) add_slab<step + 1>(sum, a, b);
  }
  template <int lanes>
  __KILN_FN void multiply(__kiln_WarpRow* rows, __kiln_Floats (*a)[slabs], __kiln_Floats (*b)[slabs]) {
    using Vector = __kiln_Vector<float, lanes>;
#pragma nounroll
    for (int part = 0; part < height * 32 / lanes; ++part) {
      const int line = part / (32 / lanes), lane = part % (32 / lanes) * lanes;
      const auto place = [&](int i) { return rows[(i / 2 * height + line) * 2 + i % 2] + lane; };
      Vector sum[width][2] = {};
#pragma unroll
      for (int i = 0; i < 2 * width && !starts_from_zero; ++i)
        sum[i / 2][i % 2] = __kiln_read_vector<float, lanes>(place(i));
#pragma nounroll
      for (int slab = 0; slab < slabs; ++slab)
        add_slab(sum, __kiln_read_vector<float, lanes>(reinterpret_cast<const float*>(a[line] + slab) + lane),
                 b[0] + slab);
#pragma unroll
      for (int i = 0; i < 2 * width; ++i) __kiln_write_vector(place(i), sum[i / 2][i % 2]);
    }
  }
};
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section matrix_builtins_moves_cuh[] = {
{"", "", R"cuh(#ifdef __KILN_CPU__
)cuh"},
{"__kiln_TileMover", "__KILN_FN __kiln_Runs __kiln_WarpRow __kiln_picked __kiln_read_vector __kiln_transposed __kiln_write_vector auto size", R"cuh(template <class Bits, int per_lane, bool crossed> struct __kiln_TileMover {
  static constexpr int size = 32 * per_lane, runs = crossed ? 4 * per_lane : 8, words = per_lane * sizeof(Bits) / 4;
  template <class Runs> __KILN_FN void load(__kiln_WarpRow* rows, const Runs& run_at) {
    auto tile = read<0, runs>(run_at);
    if constexpr (crossed) tile = __kiln_transposed<runs>(tile);
    if constexpr (words == 1) {
      __kiln_write_vector(rows, tile);
    } else {
      __kiln_write_vector(rows, __kiln_picked<__kiln_Runs<0, 1, 2>, 32>(tile, tile));
      __kiln_write_vector(rows + 1, __kiln_picked<__kiln_Runs<1, 1, 2>, 32>(tile, tile));
    }
  }
  template <class Runs> __KILN_FN void store(const __kiln_WarpRow* rows, const Runs& run_at) {
    write<0, runs>(__kiln_transposed<words*(crossed ? 8 : 1)>(__kiln_read_vector<Bits, size>(rows)), run_at);
  }
private:
  static constexpr int length = size / runs;
  template <int first, int count, class Runs> __KILN_FN auto read(const Runs& run_at) {
    if constexpr (count == 1) return __kiln_read_vector<Bits, length>(run_at(first));
    else
      return __kiln_picked<__kiln_Runs<0, 1, 1>, count * length>(read<first, count / 2>(run_at),
                                                                 read<first + count / 2, count / 2>(run_at));
  }
  template <int run, int count, class Vector, class Runs> __KILN_FN void write(Vector tile, const Runs& run_at) {
    __kiln_write_vector(run_at(run), __kiln_picked<__kiln_Runs<run * length, 1, 1>, length>(tile, tile));
    if constexpr (run + 1 < count) write<run + 1, count>(tile, run_at);
  }
};
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__kiln_StridedMatrix", "__KILN_FN __kiln_TileMover __kiln_WarpRow __kiln_get_rows __kiln_has_warp_calls __kiln_lane __kiln_put_rows __kiln_warp_call __syncwarp auto for move size_t", R"cuh(template <class Bits, int per_lane, class Tiles, bool crossed> struct __kiln_StridedMatrix {
  template <bool stores> __KILN_FN void move(void* registers, const void* matrix, unsigned stride) {
    Bits* const memory = static_cast<Bits*>(const_cast<void*>(matrix));
#ifdef __KILN_CPU__
    if constexpr (sizeof(Bits) <= 4) {
      constexpr int words = Tiles::count * per_lane * sizeof(Bits) / 4;
      if (__kiln_has_warp_calls()) {
        if (stores) __kiln_put_rows<words>(0, registers);
        __kiln_warp_call(routine<stores>, reinterpret_cast<char*>(memory), stride);
        if (!stores) __kiln_get_rows<words>(registers);
        return;
      }
    }
#endif
    __syncwarp();
#pragma unroll
    for (int i = 0; i < Tiles::count * per_lane; ++i) {
      const int line = i / per_lane % Tiles::line_tiles, step = i / per_lane / Tiles::line_tiles;
      Bits* const there = memory + offset(8 * line + __kiln_lane() / 4,
                                          (4 * step + __kiln_lane() % 4) * per_lane + i % per_lane, stride);
      Bits* const own = static_cast<Bits*>(registers) + Tiles::at(line, step) * per_lane + i % per_lane;
      *(stores ? there : own) = *(stores ? own : there);
    }
    __syncwarp();
  }
private:
  __KILN_FN size_t offset(size_t line, size_t step, unsigned stride) {
    return crossed ? step * stride + line : line * stride + step;
  }
#ifdef __KILN_CPU__
  template <bool stores>
  static __attribute__((nodebug)) void routine(__kiln_WarpRow* rows, char* address, unsigned stride) {
    using Mover = __kiln_TileMover<Bits, per_lane, crossed>;
#pragma nounroll
    for (unsigned tile = 0; tile < Tiles::count; ++tile) {
      const unsigned line = tile / Tiles::depth_tiles, step = tile % Tiles::depth_tiles;
      Bits* const corner = reinterpret_cast<Bits*>(address) + offset(8 * line, 4 * per_lane * step, stride);
      const auto run_at = [&](size_t run) { return corner + run * stride; };
      if constexpr (stores) Mover::store(rows + Tiles::at(line, step) * Mover::words, run_at);
      else Mover::load(rows + Tiles::at(line, step) * Mover::words, run_at);
    }
  }
#endif
};
)cuh"},
{"__kiln_SharedTiles", "__KILN_FN __cvta_generic_to_shared __cvta_shared_to_generic __kiln_TileMover __kiln_Unsigned __kiln_WarpRow __kiln_get_rows __kiln_has_warp_calls __kiln_lane __kiln_put_rows __kiln_shared_landmark __kiln_shuffle __kiln_warp_call __kiln_warp_put __syncwarp auto for move size_t", R"cuh(template <int tiles, bool crossed> struct __kiln_SharedTiles {
  template <bool stores> __KILN_FN void move(unsigned* registers, const void* own_run) {
    const unsigned address = __cvta_generic_to_shared(own_run), lane = __kiln_lane();
#ifdef __KILN_CPU__
    if (__kiln_has_warp_calls()) {
      if (stores) __kiln_put_rows<tiles>(0, registers);
      __kiln_warp_put(tiles, address);
      __kiln_warp_call(routine<stores>, __kiln_shared_landmark, 0);
      if (!stores) __kiln_get_rows<tiles>(registers);
      return;
    }
#endif
    using Bits = __kiln_Unsigned<crossed ? 2 : 4>;
    constexpr int per_lane = 4 / sizeof(Bits);
    __syncwarp();
#pragma unroll
    for (int i = 0; i < tiles * per_lane; ++i) {
      const unsigned run = __kiln_shuffle(~0u, address, i / per_lane * 8 + (crossed ? lane % 4 * 2 + i % 2 : lane / 4));
      Bits* const there = static_cast<Bits*>(__cvta_shared_to_generic(run)) + (crossed ? lane / 4 : lane % 4);
      unsigned& word = registers[i / per_lane];
      if (stores) *there = word >> i % per_lane * 16;
      else word = i % per_lane == 0 ? *there : word | unsigned(*there) << 16;
    }
    __syncwarp();
  }
#ifdef __KILN_CPU__
private:
  template <bool stores> static __attribute__((nodebug)) void routine(__kiln_WarpRow* rows, char* landmark, unsigned) {
    using Mover = __kiln_TileMover<unsigned short, 2, crossed>;
#pragma nounroll
    for (int tile = 0; tile < tiles; ++tile) {
      const auto run_at = [&](int run) {
        return landmark + int(rows[tiles][8 * tile + run] - reinterpret_cast<size_t>(landmark));
      };
      if constexpr (stores) Mover::store(rows + tile, run_at);
      else Mover::load(rows + tile, run_at);
    }
  }
#endif
};
)cuh"},
{"__kiln_transpose_tile", "__KILN_FN __kiln_lane __kiln_shuffle", R"cuh(__KILN_FN unsigned __kiln_transpose_tile(unsigned word) {
  const unsigned lane = __kiln_lane(), source = lane % 4 * 8 + lane / 8, shift = lane / 4 % 2 * 16;
  const unsigned low = __kiln_shuffle(~0u, word, source), high = __kiln_shuffle(~0u, word, source + 4);
  return (low >> shift & 0xffff) | high >> shift << 16;
}
)cuh"},
};
inline constexpr Section matrix_builtins_product_cuh[] = {
{"__kiln_add_products", "Sum __KILN_FN __kiln_Element __kiln_Format fma for", R"cuh(template <__kiln_Format format_a, __kiln_Format format_b, class Word, class Sum>
__KILN_FN Sum __kiln_add_products(Word a, Word b, Sum sum) {
  if constexpr (format_a == __kiln_Format::f64) {
    return ::fma(a, b, sum);
  } else if constexpr (__kiln_Element<format_a>::bits == 1) {
    return sum + __builtin_popcount(format_a == __kiln_Format::b1_xor ? a ^ b : a & b);
  } else {
#pragma unroll
    for (int i = 0; i < __kiln_Element<format_a>::per_word; ++i)
      sum += __kiln_Element<format_a>::value(a, i) * __kiln_Element<format_b>::value(b, i);
    return sum;
  }
}
)cuh"},
{"__kiln_product_by_shuffles", "Sum __KILN_FN __kiln_Format __kiln_add_products __kiln_lane __kiln_shuffle_any for", R"cuh(template <__kiln_Format format_a, __kiln_Format format_b, class TilesA, class TilesB, class Word, class Sum>
__KILN_FN void __kiln_product_by_shuffles(Sum* sums, const Word* a, const Word* b) {
  constexpr int height = TilesA::line_tiles, width = TilesB::line_tiles;
  const unsigned lane = __kiln_lane();
#pragma unroll
  for (int step = 0; step < TilesA::depth_tiles; ++step)
#pragma nounroll
    for (int quarter = 0; quarter < 4; ++quarter) {
      Word rows[height];
#pragma unroll
      for (int m = 0; m < height; ++m)
        rows[m] = __kiln_shuffle_any(~0u, a[TilesA::at(m, step)], lane / 4 * 4 + quarter);
#pragma unroll
      for (int i = 0; i < 2 * width; ++i) {
        const Word column = __kiln_shuffle_any(~0u, b[TilesB::at(i / 2, step)], (lane % 4 * 2 + i % 2) * 4 + quarter);
#pragma unroll
        for (int m = 0; m < height; ++m) {
          Sum& sum = sums[(i / 2 * height + m) * 2 + i % 2];
          sum = __kiln_add_products<format_a, format_b>(rows[m], column, sum);
        }
      }
    }
}
)cuh"},
{"__kiln_add_product", "Sum __KILN_FN __kiln_Format __kiln_MicroKernel __kiln_has_warp_calls __kiln_product_by_shuffles __kiln_put_rows __kiln_real __kiln_warp_call __kiln_warp_get for", R"cuh(template <__kiln_Format format_a, __kiln_Format format_b, class TilesA, class TilesB, class Word, class Sum>
__KILN_FN void __kiln_add_product(Sum* sums, const Word* a, const Word* b) {
#ifdef __KILN_CPU__
  if constexpr (format_a <= __kiln_Format::u8) {
    using Kernel = __kiln_MicroKernel<format_a, format_b, TilesA, TilesB>;
    if (__kiln_has_warp_calls()) {
      if (!Kernel::starts_from_zero) __kiln_put_rows<Kernel::sums>(0, sums);
      __kiln_put_rows<TilesA::count>(Kernel::first_a, a);
      __kiln_put_rows<TilesB::count>(Kernel::first_b, b);
      __kiln_warp_call(Kernel::run, nullptr, 0);
#pragma unroll
      for (int i = 0; i < Kernel::sums; ++i) sums[i] = __kiln_real<float>(__kiln_warp_get(i));
      return;
    }
  }
#endif
  __kiln_product_by_shuffles<format_a, format_b, TilesA, TilesB>(sums, a, b);
}
)cuh"},
{"__kiln_sum_at", "__KILN_FN __kiln_half_value", R"cuh(template <class T> __KILN_FN T __kiln_sum_at(const T* sums, int index) { return sums[index]; }
__KILN_FN float __kiln_sum_at(const unsigned* pairs, int index) {
  return __kiln_half_value(pairs[index / 2] >> index % 2 * 16);
}
)cuh"},
{"__kiln_set_sums", "__KILN_FN __kiln_half_nearest pair", R"cuh(template <class T> __KILN_FN void __kiln_set_sums(T* sums, int pair, T low, T high) {
  sums[2 * pair] = low, sums[2 * pair + 1] = high;
}
__KILN_FN void __kiln_set_sums(unsigned* pairs, int pair, float low, float high) {
  pairs[pair] = __kiln_half_nearest(low) | unsigned(__kiln_half_nearest(high)) << 16;
}
)cuh"},
{"__kiln_mma", "__KILN_FN __kiln_Element __kiln_Format __kiln_add_product __kiln_set_sums __kiln_sum_at for", R"cuh(template <__kiln_Format format_a, __kiln_Format format_b, class TilesA, class TilesB, class Result, class Word,
          class Addend>
__KILN_FN void __kiln_mma(Result* d, const Word* a, const Word* b, const Addend* c, bool saturates = false) {
  constexpr int tiles = TilesA::line_tiles * TilesB::line_tiles;
  constexpr bool of_integers = __kiln_Element<format_a>::is_integer;
  decltype(__kiln_sum_at(c, 0)) sums[2 * tiles];
#pragma unroll
  for (int i = 0; i < 2 * tiles; ++i) sums[i] = of_integers ? 0 : __kiln_sum_at(c, i);
  __kiln_add_product<format_a, format_b, TilesA, TilesB>(sums, a, b);
  if constexpr (of_integers) {
#pragma unroll
    for (int i = 0; i < 2 * tiles; ++i) {
      const int wrapped = unsigned(c[i]) + sums[i];
      sums[i] = saturates && (wrapped < c[i]) != (sums[i] < 0) ? 0x7fffffffu + (c[i] < 0) : wrapped;
    }
  }
#pragma unroll
  for (int tile = 0; tile < tiles; ++tile) __kiln_set_sums(d, tile, sums[2 * tile], sums[2 * tile + 1]);
}
)cuh"},
};
inline constexpr Section matrix_builtins_quad_product_cuh[] = {
{"__kiln_quad_element", "__KILN_FN __kiln_half_value __kiln_lane __kiln_shuffle", R"cuh(template <bool crossed> __KILN_FN float __kiln_quad_element(const unsigned* words, unsigned line, unsigned step) {
  const unsigned source = (__kiln_lane() & 12) + line / 4 * 16 + (crossed ? step : line % 4),
                 index = crossed ? line % 4 : step;
  const unsigned low = __kiln_shuffle(~0u, words[0], source), high = __kiln_shuffle(~0u, words[1], source);
  return __kiln_half_value((index < 2 ? low : high) >> index % 2 * 16);
}
)cuh"},
{"__kiln_quad_mma", "__KILN_FN __kiln_lane __kiln_quad_element __kiln_set_sums __kiln_shuffle_any __kiln_sum_at auto for pair", R"cuh(template <bool crossed_a, bool crossed_b, class Result, class Addend>
__KILN_FN void __kiln_quad_mma(Result* d, const unsigned* a, const unsigned* b, const Addend* c) {
  const unsigned lane = __kiln_lane();
  constexpr bool of_floats = __is_same(Result, float);
  float sums[8];
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const unsigned row = lane / 16 * 4 + (of_floats ? (lane & 1) + (i & 2) : lane % 4);
    const unsigned column = of_floats ? (i & 5) + (lane & 2) : i;
    if constexpr (__is_same(Result, Addend)) {
      sums[i] = __kiln_sum_at(c, i);
    } else {
      const auto of_row = [&](int index) {
        return __kiln_shuffle_any(~0u, __kiln_sum_at(c, index), (lane & 28) + row % 4);
      };
      const float left = of_row(i & 5), right = of_row((i & 5) + 2);
      sums[i] = lane & 2 ? right : left;
    }
#pragma nounroll
    for (int step = 0; step < 4; ++step) {
      const float left = __kiln_quad_element<crossed_a>(a, row, step);
      sums[i] += left * __kiln_quad_element<crossed_b>(b, column, step);
    }
  }
#pragma unroll
  for (int pair = 0; pair < 4; ++pair) __kiln_set_sums(d, pair, sums[2 * pair], sums[2 * pair + 1]);
}
)cuh"},
};
inline constexpr Section ptx_helpers_cuh[] = {
{"__kiln_ptx_as", "__KILN_FN size_t", R"cuh(template <class To, class From> __KILN_FN To __kiln_ptx_as(From value) {
  if constexpr (__is_floating_point(To) == __is_floating_point(From)) {
    if constexpr (__is_pointer(To) == __is_pointer(From)) return (To)value;
    else return (To)(size_t)value;
  } else if constexpr (sizeof(To) == 4 && __is_floating_point(To)) {
    return __builtin_bit_cast(float, unsigned(value));
  } else if constexpr (__is_floating_point(To)) {
    return __builtin_bit_cast(double, (unsigned long long)value);
  } else if constexpr (sizeof(To) == 4 || sizeof(From) == 4) {
    return (To) __builtin_bit_cast(unsigned, float(value));
  } else {
    return __builtin_bit_cast(To, value);
  }
}
)cuh"},
{"__kiln_ptx_set", "__KILN_FN __kiln_ptx_as", R"cuh(template <class To, class From> __KILN_FN void __kiln_ptx_set(To& place, From value) {
  place = __kiln_ptx_as<__remove_cv(To)>(value);
}
)cuh"},
{"__kiln_ptx_high", "__KILN_FN __mul64hi __umul64hi", R"cuh(template <class T> __KILN_FN T __kiln_ptx_high(T a, T b) {
  if constexpr (sizeof(T) == 8) return T(-1) < 0 ? __mul64hi(a, b) : __umul64hi(a, b);
  else return 1ull * a * b >> 8 * sizeof(T);
}
)cuh"},
{"__kiln_ptx_add", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_add(T a, decltype(a) b, bool carry, bool& next) {
  const T sum = a + b + carry;
  return next = carry ? sum <= a : sum < a, sum;
}
)cuh"},
{"__kiln_ptx_subtract", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_subtract(T a, T b, bool borrow, bool& next) {
  return next = borrow ? a <= b : a < b, a - b - borrow;
}
)cuh"},
{"__kiln_ptx_dot", "__KILN_FN for", R"cuh(template <class A, class B> __KILN_FN unsigned __kiln_ptx_dot(A a, B b, unsigned sum) {
#pragma unroll
  for (int shift = 0; shift < 32; shift += 8) sum += (A(unsigned(a) << shift) >> 24) * (B(unsigned(b) << shift) >> 24);
  return sum;
}
)cuh"},
{"__kiln_ptx_dot_halves", "__KILN_FN auto byte", R"cuh(template <class A, class B> __KILN_FN unsigned __kiln_ptx_dot_halves(A a, B b, int first, unsigned sum) {
  const auto byte = [&](int index) { return B(unsigned(b) << (24 - first - 8 * index)) >> 24; };
  return sum + (A(unsigned(a) << 16) >> 16) * byte(0) + (a >> 16) * byte(1);
}
)cuh"},
{"__kiln_ptx_logic", "__KILN_FN for", R"cuh(__KILN_FN unsigned __kiln_ptx_logic(unsigned a, unsigned b, unsigned c, unsigned table) {
  unsigned result = 0;
#pragma unroll
  for (int row = 0; row < 8; ++row)
    result |= -(table >> row & 1) & (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}
)cuh"},
{"__kiln_ptx_left", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_left(T a, unsigned bits) { return bits < 8 * sizeof a ? a << bits : 0; }
)cuh"},
{"__kiln_ptx_right", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_right(T a, unsigned bits) {
  return bits < 8 * sizeof a ? a >> bits : -(a < 0);
}
)cuh"},
{"__kiln_ptx_find", "__KILN_FN __clz __clzll", R"cuh(template <class T> __KILN_FN unsigned __kiln_ptx_find(T a, bool as_shift) {
  a = a < 0 ? ~a : a;
  const unsigned zeros = sizeof a == 4 ? __clz(a) : __clzll(a);
  return a == 0 ? ~0u : as_shift ? zeros : 8 * sizeof a - 1 - zeros;
}
)cuh"},
{"__kiln_ptx_extract", "__KILN_FN __kiln_ptx_left __kiln_ptx_right size", R"cuh(template <class T> __KILN_FN T __kiln_ptx_extract(T a, unsigned start, unsigned size) {
  using Bits = __make_unsigned(T);
  const Bits field = __kiln_ptx_right(a, start & 255), above = __kiln_ptx_left(~Bits(), size & 255);
  const bool negative = T(-1) < 0 && (size & 255) != 0 && (__kiln_ptx_right(T(field), (size & 255) - 1) & 1);
  return negative ? field | above : field & ~above;
}
)cuh"},
{"__kiln_ptx_insert", "__KILN_FN __kiln_ptx_left size", R"cuh(template <class T> __KILN_FN T __kiln_ptx_insert(T field, T into, unsigned start, unsigned size) {
  const T mask = __kiln_ptx_left(~__kiln_ptx_left(~T(), size & 255), start & 255);
  return (into & ~mask) | (__kiln_ptx_left(field, start & 255) & mask);
}
)cuh"},
{"__kiln_ptx_permute", "__KILN_FN __byte_perm", R"cuh(__KILN_FN unsigned __kiln_ptx_permute(unsigned low, unsigned high, unsigned selectors) {
  const unsigned bytes = __byte_perm(low, high, selectors);
  const unsigned signed_bytes = 255 * ((selectors >> 3 & 1) | (selectors << 1 & 0x100) | (selectors << 5 & 0x10000) |
                                       (selectors << 9 & 0x1000000));
  return (bytes & ~signed_bytes) | (255 * (bytes >> 7 & 0x01010101) & signed_bytes);
}
__KILN_FN unsigned __kiln_ptx_permute(unsigned low, unsigned high, unsigned choice, unsigned long long selectors) {
  return __byte_perm(low, high, selectors >> 16 * (choice & 3));
}
)cuh"},
{"__kiln_ptx_clamp", "__KILN_FN", R"cuh(template <class To, class From> __KILN_FN To __kiln_ptx_clamp(From value) {
  constexpr To most = ~0ull >> (64 - 8 * sizeof(To) + (To(-1) < 0)), least = ~most;
  if (value < 0) return (long long)value < (long long)least ? least : To(value);
  return (unsigned long long)value > (unsigned long long)most ? most : To(value);
}
)cuh"},
{"__kiln_ptx_lane", "__KILN_FN __kiln_lane", R"cuh(__KILN_FN int __kiln_ptx_lane(char mode, unsigned operand, unsigned control) {
  const int lane = __kiln_lane(), segment = control >> 8 & 31, limit = (lane & segment) | (control & 31 & ~segment);
  const int by = operand & 31;
  if (mode == 'u') return lane - by >= limit ? lane - by : -1;
  const int source = mode == 'd' ? lane + by : mode == 'b' ? lane ^ by : (lane & segment) | (by & ~segment);
  return source <= limit ? source : -1;
}
)cuh"},
{"__kiln_ptx_shuffle", "__KILN_FN __kiln_lane __kiln_shuffle", R"cuh(__KILN_FN unsigned __kiln_ptx_shuffle(unsigned mask, unsigned value, int lane) {
  return __kiln_shuffle(mask, value, lane < 0 ? __kiln_lane() : lane);
}
)cuh"},
{"__kiln_ptx_match_all", "__KILN_FN __match_all_sync", R"cuh(template <class T> __KILN_FN unsigned __kiln_ptx_match_all(unsigned mask, T value) {
  int all_same;
  return __match_all_sync(mask, value, &all_same);
}
)cuh"},
{"__kiln_ptx_exit", "", R"cuh(extern "C" __attribute__((noreturn)) void __kiln_ptx_exit() noexcept;
)cuh"},
{"__kiln_ptx_barrier", "__KILN_FN __kiln_barrier __syncthreads", R"cuh(__KILN_FN void __kiln_ptx_barrier(unsigned) { __syncthreads(); }
)cuh"},
{"__kiln_ptx_load", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_load(T* from, int order) {
  T value;
  return __atomic_load(from, &value, order), value;
}
)cuh"},
{"__kiln_ptx_store", "__KILN_FN", R"cuh(template <class T> __KILN_FN void __kiln_ptx_store(T* to, T value, int order) { __atomic_store(to, &value, order); }
)cuh"},
{"__kiln_ptx_copy", "__KILN_FN for", R"cuh(__KILN_FN void __kiln_ptx_copy(char* to, const char* from, unsigned bytes, unsigned read) {
  if (read == bytes) __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), bytes);
  else
    for (unsigned i = 0; i < bytes; ++i) to[i] = i < read ? from[i] : 0;
}
)cuh"},
{"__kiln_ptx_copy_bulk", "__KILN_FN __kiln_ptx_copy for", R"cuh(__KILN_FN void __kiln_ptx_copy_bulk(char* to, const char* from, unsigned bytes) {
  for (unsigned i = 0; i < bytes; i += 16) __kiln_ptx_copy(to + i, from + i, 16, 16);
}
)cuh"},
};
inline constexpr Section ptx_matrix_cuh[] = {
{"__kiln_ptx_mma", "__KILN_FN __kiln_Element __kiln_Format __kiln_Tiles __kiln_mma", R"cuh(template <__kiln_Format format_a, __kiln_Format format_b, int rows, int depth, class Result, class Word, class Addend>
__KILN_FN void __kiln_ptx_mma(Result* d, const Word* a, const Word* b, const Addend* c, bool saturates) {
  constexpr int steps = depth / __kiln_Element<format_a>::per_word / 4;
  __kiln_mma<format_a, format_b, __kiln_Tiles<rows / 8, steps, true>, __kiln_Tiles<1, steps, false>>(d, a, b, c,
                                                                                                     saturates);
}
)cuh"},
};
inline constexpr Section ptx_reals_cuh[] = {
{"__kiln_ptx_flush", "__KILN_FN", R"cuh(__KILN_FN float __kiln_ptx_flush(float x) { return __builtin_fabsf(x) < 0x1p-126f ? __builtin_copysignf(0, x) : x; }
__KILN_FN double __kiln_ptx_flush(double x) { return __builtin_fabs(x) < 0x1p-1022 ? __builtin_copysign(0, x) : x; }
)cuh"},
{"__kiln_ptx_flush_bits", "__KILN_FN", R"cuh(__KILN_FN unsigned short __kiln_ptx_flush_bits(unsigned short bits, unsigned short exponent_mask) {
  return bits & exponent_mask ? bits : bits & 0x8000;
}
)cuh"},
{"__kiln_ptx_saturate", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_saturate(T x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
)cuh"},
{"__kiln_ptx_rectify", "__KILN_FN", R"cuh(template <class T> __KILN_FN T __kiln_ptx_rectify(T x) { return x <= 0 ? 0 : x; }
)cuh"},
{"__kiln_ptx_directed", "__KILN_FN __kiln_Mode __kiln_must_move auto", R"cuh(template <auto nearest, auto value> __KILN_FN unsigned short __kiln_ptx_directed(__kiln_Mode mode, float x) {
  const unsigned short bits = nearest(x);
  const bool negative = bits >> 15, above = x > value(bits);
  return bits + (!__kiln_must_move(mode, negative, above, x < value(bits)) ? 0 : above != negative ? 1 : -1);
}
)cuh"},
{"__kiln_ptx_add_halves", "__KILN_FN atomicCAS auto for", R"cuh(template <auto nearest, auto value, class Bits> __KILN_FN Bits __kiln_ptx_add_halves(Bits* address, Bits addend) {
  for (Bits old = __atomic_load_n(address, __ATOMIC_RELAXED);;) {
    Bits sum = nearest(value(old) + value(addend));
    if constexpr (sizeof sum == 4) sum |= unsigned(nearest(value(old >> 16) + value(addend >> 16))) << 16;
    const Bits seen = atomicCAS(address, old, sum);
    if (seen == old) return old;
    old = seen;
  }
}
)cuh"},
};
inline constexpr Section texture_descriptor_cuh[] = {
{"cudaSurfaceObject_t cudaTextureObject_t", "", R"cuh(typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
)cuh"},
{"__kiln_Address __kiln_address_border __kiln_address_clamp __kiln_address_mirror __kiln_address_wrap", "", R"cuh(enum __kiln_Address : int { __kiln_address_wrap, __kiln_address_clamp, __kiln_address_mirror, __kiln_address_border };
)cuh"},
{"__kiln_Channel __kiln_channel_float __kiln_channel_signed __kiln_channel_unsigned", "", R"cuh(enum __kiln_Channel : int { __kiln_channel_unsigned, __kiln_channel_signed, __kiln_channel_float };
)cuh"},
{"__kiln_Use __kiln_use_flat __kiln_use_surface __kiln_use_volume", "", R"cuh(enum __kiln_Use : int { __kiln_use_flat, __kiln_use_volume, __kiln_use_surface };
)cuh"},
{"__kiln_Axis", "__kiln_Address size", R"cuh(struct __kiln_Axis {
  int size;
  unsigned pitch;
  __kiln_Address address;
};
)cuh"},
{"__kiln_Texture", "__kiln_Axis __kiln_Channel __kiln_Use", R"cuh(struct __kiln_Texture {
  unsigned char* texels;
  unsigned bytes, layers, layer_pitch;
  __kiln_Axis axes[3];
  int fraction_bits;
  __kiln_Channel kind;
  unsigned channels, channel_bytes;
  unsigned border[4];
  __kiln_Use use;
  unsigned linear, normalized_coordinates, normalized_reads;
};
)cuh"},
{"__kiln_Call", "", R"cuh(struct __kiln_Call {
  const char *file, *function;
  unsigned line;
};
)cuh"},
{"__KILN_CALL", "__kiln_Call", R"cuh(#define __KILN_CALL __kiln_Call __call = {__builtin_FILE(), __builtin_FUNCTION(), __builtin_LINE()}
)cuh"},
{"__kiln_require", "__KILN_FN __kiln_Call __kiln_assert", R"cuh(__KILN_FN void __kiln_require(bool holds, const char* rule, __kiln_Call call) {
  if (!holds) __kiln_assert(rule, call.file, call.line, call.function);
}
)cuh"},
{"__kiln_texture", "__KILN_FN __kiln_Call __kiln_Texture __kiln_Use __kiln_require __kiln_use_surface __kiln_use_volume", R"cuh(__KILN_FN const __kiln_Texture& __kiln_texture(unsigned long long object, __kiln_Use use, __kiln_Call call) {
  const __kiln_Texture* texture = reinterpret_cast<const __kiln_Texture*>(object);
  __kiln_require(texture && texture->use == use,
                 use == __kiln_use_surface  ? "the object is a Surface"
                 : use == __kiln_use_volume ? "the object is a Texture with a depth"
                                            : "the object is a Texture without a depth",
                 call);
  return *texture;
}
)cuh"},
{"__kiln_nearest_index", "__KILN_FN size", R"cuh(__KILN_FN int __kiln_nearest_index(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }
)cuh"},
{"__kiln_nearest_layer", "__KILN_FN", R"cuh(__KILN_FN unsigned __kiln_nearest_layer(unsigned layer, unsigned layers) { return layer < layers ? layer : layers - 1; }
)cuh"},
{"__KILN_UNPACKED", "", R"cuh(#define __KILN_UNPACKED(...) __VA_ARGS__
)cuh"},
};
inline constexpr Section texture_coordinates_cuh[] = {
{"__kiln_position", "__KILN_FN __kiln_Axis __kiln_Texture __kiln_abs __kiln_address_mirror __kiln_address_wrap __kiln_clamp __kiln_trunc size", R"cuh(__KILN_FN int __kiln_position(const __kiln_Texture& texture, const __kiln_Axis& axis, float x) {
  if (!texture.normalized_coordinates)
    return int(__builtin_floorf((__kiln_abs(x) >= 0x1p-126f ? __kiln_clamp(x, 0x1p20f) : 0) * 512));
  const bool repeats = axis.address == __kiln_address_wrap || axis.address == __kiln_address_mirror;
  x = repeats ? x - 2 * __kiln_trunc(x * 0.5f) : __kiln_clamp(x, 2.f);
  x = __kiln_abs(x) >= 0x1p-126f ? x : 0;
  const int one = 1 << texture.fraction_bits, period = axis.address == __kiln_address_mirror ? 2 * one : one;
  const int fixed = int(__builtin_floorf(x * float(one))) & (repeats ? period - 1 : -1);
  const int shift = texture.fraction_bits - 9;
  return (fixed >> shift) * axis.size + int(unsigned(fixed & ((1 << shift) - 1)) * axis.size >> shift);
}
)cuh"},
{"__kiln_Place", "", R"cuh(struct __kiln_Place {
  unsigned offset;
  int is_border;
};
)cuh"},
{"__kiln_sum", "__KILN_FN __kiln_Place", R"cuh(__KILN_FN __kiln_Place __kiln_sum(__kiln_Place a, __kiln_Place b) {
  return {a.offset + b.offset, a.is_border | b.is_border};
}
)cuh"},
{"__kiln_place", "__KILN_FN __kiln_Axis __kiln_Place __kiln_address_border __kiln_address_mirror __kiln_address_wrap __kiln_nearest_index size", R"cuh(__KILN_FN __kiln_Place __kiln_place(const __kiln_Axis& axis, int index) {
  const int size = axis.size;
  if (axis.address == __kiln_address_wrap) index = index < 0 ? size - 1 : index < size ? index : 0;
  if (axis.address == __kiln_address_mirror) index = index < size ? index : 2 * size - 1 - index;
  const int nearest = __kiln_nearest_index(index, size);
  return {nearest * axis.pitch, axis.address == __kiln_address_border ? nearest ^ index : 0};
}
)cuh"},
{"__kiln_Neighbours", "__kiln_Place", R"cuh(struct __kiln_Neighbours {
  __kiln_Place low, high;
  int weight;
};
)cuh"},
{"__kiln_neighbours", "__KILN_FN __kiln_Axis __kiln_Neighbours __kiln_place", R"cuh(__KILN_FN __kiln_Neighbours __kiln_neighbours(const __kiln_Axis& axis, int position) {
  const int from_centre = ((position + 1) >> 1) - 128, low = from_centre >> 8;
  return {__kiln_place(axis, low), __kiln_place(axis, low + 1), from_centre & 255};
}
)cuh"},
{"__kiln_side", "__KILN_FN __kiln_Neighbours __kiln_Place pair", R"cuh(__KILN_FN __kiln_Place __kiln_side(__kiln_Neighbours pair, bool high) {
  return {high ? pair.high.offset : pair.low.offset, high ? pair.high.is_border : pair.low.is_border};
}
)cuh"},
{"__kiln_corner_weight", "__KILN_FN", R"cuh(template <int Dimensions> __KILN_FN int __kiln_corner_weight(int corner, int x, int y, int z) {
  const int plane = Dimensions < 3 ? 256 : corner & 4 ? z : 256 - z;
  const int right = (plane * x + 128) >> 8, column = corner & 1 ? right : plane - right;
  if (Dimensions == 1) return column;
  const int upper = (column * y + 127 + (corner & 1)) >> 8;
  return corner & 2 ? upper : column - upper;
}
)cuh"},
{"__kiln_CubePoint", "", R"cuh(struct __kiln_CubePoint {
  float s, t;
  unsigned face;
};
)cuh"},
{"__kiln_cube_point", "__KILN_FN __kiln_CubePoint __kiln_abs size", R"cuh(__KILN_FN __kiln_CubePoint __kiln_cube_point(float x, float y, float z) {
  const bool on_z = __kiln_abs(z) >= __kiln_abs(x) && __kiln_abs(z) >= __kiln_abs(y);
  const bool on_y = !on_z && __kiln_abs(y) >= __kiln_abs(x);
  const float major = on_z ? z : on_y ? y : x, size = major == 0 ? 1 : __kiln_abs(major);
  const bool is_back = major < 0;
  const float s = on_z ? (is_back ? -x : x) : on_y ? x : (is_back ? z : -z), t = on_y ? (is_back ? -z : z) : -y;
  return {s / size * 0.5f + 0.5f, t / size * 0.5f + 0.5f, (on_z ? 4u : on_y ? 2u : 0u) + is_back};
}
)cuh"},
};
inline constexpr Section texture_texels_cuh[] = {
{"__kiln_Channels", "", R"cuh(template <int Count> struct __kiln_Channels {
  unsigned bits[Count];
};
)cuh"},
{"__kiln_texel_word", "__KILN_FN __kiln_Texture for", R"cuh(__KILN_FN unsigned __kiln_texel_word(const __kiln_Texture& texture, unsigned offset) {
  const unsigned whole = texture.bytes & ~3u;
  if (offset < whole) return reinterpret_cast<const unsigned*>(texture.texels)[offset >> 2];
  unsigned word = 0;
#pragma nounroll
  for (unsigned at = whole; at < texture.bytes; ++at) word |= unsigned(texture.texels[at]) << (at & 3) * 8;
  return word;
}
)cuh"},
{"__kiln_widened", "__KILN_FN __kiln_Texture __kiln_bits __kiln_channel_float __kiln_channel_signed __kiln_half_value", R"cuh(__KILN_FN unsigned __kiln_widened(const __kiln_Texture& texture, unsigned word, unsigned offset) {
  if (texture.channel_bytes == 4) return word;
  const unsigned spare = 32 - 8 * texture.channel_bytes, top = word >> (offset & 3) * 8 << spare;
  if (texture.kind == __kiln_channel_float) return __kiln_bits(__kiln_half_value(top >> 16));
  return texture.kind == __kiln_channel_signed ? unsigned(int(top) >> spare) : top >> spare;
}
)cuh"},
{"__kiln_texel", "__KILN_FN __kiln_Channels __kiln_Place __kiln_Texture __kiln_texel_word __kiln_widened for", R"cuh(template <int Count>
__KILN_FN __kiln_Channels<Count> __kiln_texel(const __kiln_Texture& texture, __kiln_Place place, unsigned first = 0) {
  __kiln_Channels<Count> texel{};
  unsigned word = 0;
#pragma unroll
  for (int index = 0; index < Count; ++index) {
    const unsigned channel = first + index, within = channel * texture.channel_bytes;
    if (channel >= texture.channels) continue;
    if (index == 0 || within % 4 == 0) word = __kiln_texel_word(texture, place.offset + within);
    const unsigned value = __kiln_widened(texture, word, place.offset + within);
    texel.bits[index] = place.is_border ? texture.border[channel] : value;
  }
  return texel;
}
)cuh"},
{"__kiln_normalised", "__KILN_FN __kiln_Texture __kiln_bits __kiln_channel_signed", R"cuh(__KILN_FN unsigned __kiln_normalised(const __kiln_Texture& texture, int value, unsigned bytes) {
  const int most = (1 << (8 * bytes - (texture.kind == __kiln_channel_signed))) - 1;
  return __kiln_bits(float(value < -most ? -most : value) / float(most));
}
)cuh"},
{"__kiln_unfiltered", "__KILN_FN __kiln_Channels __kiln_Place __kiln_Texture __kiln_normalised __kiln_texel for", R"cuh(template <int Count>
__KILN_FN __kiln_Channels<Count> __kiln_unfiltered(const __kiln_Texture& texture, __kiln_Place place) {
  __kiln_Channels<Count> texel = __kiln_texel<Count>(texture, place);
  if (texture.normalized_reads)
#pragma unroll
    for (unsigned& bits : texel.bits) bits = __kiln_normalised(texture, bits, texture.channel_bytes);
  return texel;
}
)cuh"},
{"__kiln_filtered", "__KILN_FN __kiln_Texture __kiln_abs __kiln_bits __kiln_channel_float __kiln_channel_unsigned __kiln_half_nearest __kiln_half_value __kiln_normalised __kiln_real __kiln_with_sign", R"cuh(__KILN_FN unsigned __kiln_filtered(const __kiln_Texture& texture, float sum) {
  if (texture.kind == __kiln_channel_float) {
    if (texture.channel_bytes == 4) return __kiln_bits(__kiln_abs(sum) < 0x1p-126f ? __kiln_with_sign(0, sum) : sum);
    const float nudged = __kiln_real<float>(__kiln_bits(sum) | (__kiln_abs(sum) < 0x1p16f));
    return __kiln_bits(__kiln_half_value(__kiln_half_nearest(nudged)));
  }
  const int exact = int(sum * 256);
  const int wide = texture.channel_bytes == 2                ? (exact + 128) >> 8
                   : texture.kind == __kiln_channel_unsigned ? (exact * 257 + 128) >> 8
                                                             : exact + (((exact & ~15) * 257 + 16384) >> 15);
  return __kiln_normalised(texture, wide, 2);
}
)cuh"},
};
inline constexpr Section texture_sampler_cuh[] = {
{"__kiln_fetch", "__KILN_FN __kiln_Axis __kiln_Channels __kiln_Texture __kiln_unfiltered size", R"cuh(template <int Count> __KILN_FN __kiln_Channels<Count> __kiln_fetch(const __kiln_Texture& texture, int index) {
  const __kiln_Axis& axis = texture.axes[0];
  if (unsigned(index) >= unsigned(axis.size)) return {};
  return __kiln_unfiltered<Count>(texture, {index * axis.pitch, 0});
}
)cuh"},
{"__kiln_interpolate", "__KILN_FN __kiln_Axis __kiln_Channels __kiln_Neighbours __kiln_Place __kiln_Texture __kiln_address_clamp __kiln_corner_weight __kiln_filtered __kiln_fused __kiln_nearest_index __kiln_neighbours __kiln_real __kiln_side __kiln_sum __kiln_texel for size", R"cuh(template <int Count, int Dimensions>
__KILN_FN __kiln_Channels<Count> __kiln_interpolate(const __kiln_Texture& texture, __kiln_Place start,
                                                    const int (&positions)[Dimensions]) {
  __kiln_Neighbours around[3] = {};
#pragma unroll
  for (int index = 0; index < Dimensions; ++index) {
    const __kiln_Axis& axis = texture.axes[index];
    int position = positions[index];
    if (Dimensions == 3 && axis.address == __kiln_address_clamp)
      position = 256 + __kiln_nearest_index(position - 256, axis.size * 512 - 511);
    around[index] = __kiln_neighbours(axis, position);
  }
  float sums[Count];
#pragma unroll
  for (float& sum : sums) sum = -0.f;
#pragma nounroll
  for (int corner = 0; corner < 1 << Dimensions; ++corner) {
    __kiln_Place place = start;
#pragma unroll
    for (int axis = 0; axis < Dimensions; ++axis)
      place = __kiln_sum(place, __kiln_side(around[axis], corner >> axis & 1));
    const __kiln_Channels<Count> texel = __kiln_texel<Count>(texture, place);
    const int weight = __kiln_corner_weight<Dimensions>(corner, around[0].weight, around[1].weight, around[2].weight);
#pragma unroll
    for (int index = 0; index < Count; ++index) {
      const unsigned bits = texel.bits[index];
      const float value = texture.normalized_reads ? float(int(bits)) : __kiln_real<float>(bits);
      sums[index] = weight != 0 ? __kiln_fused(float(weight) * 0x1p-8f, value, sums[index]) : sums[index];
    }
  }
  __kiln_Channels<Count> result;
#pragma unroll
  for (int index = 0; index < Count; ++index) result.bits[index] = __kiln_filtered(texture, sums[index]);
  return result;
}
)cuh"},
{"__kiln_sample", "__KILN_FN __kiln_Channels __kiln_Place __kiln_Texture __kiln_interpolate __kiln_place __kiln_position __kiln_sum __kiln_unfiltered for", R"cuh(template <int Count, int Dimensions>
__KILN_FN __kiln_Channels<Count> __kiln_sample(const __kiln_Texture& texture, const float (&point)[Dimensions],
                                               unsigned layer = 0) {
  int positions[Dimensions];
#pragma unroll
  for (int axis = 0; axis < Dimensions; ++axis)
    positions[axis] = __kiln_position(texture, texture.axes[axis], point[axis]);
  __kiln_Place place{layer * texture.layer_pitch, 0};
  if (texture.linear) return __kiln_interpolate<Count>(texture, place, positions);
#pragma unroll
  for (int axis = 0; axis < Dimensions; ++axis)
    place = __kiln_sum(place, __kiln_place(texture.axes[axis], positions[axis] >> 9));
  return __kiln_unfiltered<Count>(texture, place);
}
)cuh"},
{"__kiln_sample_layer", "__KILN_FN __kiln_Channels __kiln_Texture __kiln_nearest_layer __kiln_sample", R"cuh(template <int Count, int Dimensions>
__KILN_FN __kiln_Channels<Count> __kiln_sample_layer(const __kiln_Texture& texture, const float (&point)[Dimensions],
                                                     int layer) {
  return __kiln_sample<Count>(texture, point, __kiln_nearest_layer(layer, texture.layers));
}
)cuh"},
{"__kiln_sample_cube", "__KILN_FN __kiln_Channels __kiln_CubePoint __kiln_Texture __kiln_cube_point __kiln_nearest_layer __kiln_sample_layer", R"cuh(template <int Count>
__KILN_FN __kiln_Channels<Count> __kiln_sample_cube(const __kiln_Texture& texture, float x, float y, float z,
                                                    int layer = 0) {
  const __kiln_CubePoint point = __kiln_cube_point(x, y, z);
  const unsigned cube = __kiln_nearest_layer(layer, (texture.layers + 5) / 6);
  return __kiln_sample_layer<Count>(texture, {point.s, point.t}, 6 * cube + point.face);
}
)cuh"},
{"__kiln_gather", "__KILN_FN __kiln_Channels __kiln_Neighbours __kiln_Place __kiln_Texture __kiln_filtered __kiln_neighbours __kiln_position __kiln_side __kiln_sum __kiln_texel for static_assert", R"cuh(template <int Count>
__KILN_FN __kiln_Channels<Count> __kiln_gather(const __kiln_Texture& texture, float x, float y, int channel) {
  static_assert(Count == 4, "tex2Dgather returns a vector of four, such as float4");
  const __kiln_Neighbours across = __kiln_neighbours(texture.axes[0], __kiln_position(texture, texture.axes[0], x));
  const __kiln_Neighbours down = __kiln_neighbours(texture.axes[1], __kiln_position(texture, texture.axes[1], y));
  __kiln_Channels<Count> result;
#pragma unroll
  for (int index = 0; index < Count; ++index) {
    const __kiln_Place place = __kiln_sum(__kiln_side(across, index == 1 || index == 2), __kiln_side(down, index < 2));
    const unsigned bits = __kiln_texel<1>(texture, place, channel & 3).bits[0];
    result.bits[index] = texture.normalized_reads ? __kiln_filtered(texture, float(int(bits))) : bits;
  }
  return result;
}
)cuh"},
};
inline constexpr Section texture_surfaces_cuh[] = {
{"cudaBoundaryModeClamp cudaBoundaryModeTrap cudaBoundaryModeZero cudaSurfaceBoundaryMode", "", R"cuh(enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };
)cuh"},
{"__kiln_Unaligned", "", R"cuh(template <class T> struct __attribute__((packed, may_alias)) __kiln_Unaligned {
  T value;
};
)cuh"},
{"__kiln_SurfacePoint", "", R"cuh(struct __kiln_SurfacePoint {
  int x, y, z;
  unsigned layer;
};
)cuh"},
{"__kiln_SurfaceAccess", "__kiln_Unaligned", R"cuh(template <class T> struct __kiln_SurfaceAccess {
  __kiln_Unaligned<T>* address;
  bool happens;
};
)cuh"},
{"__kiln_surface_access", "__KILN_FN __kiln_Axis __kiln_Call __kiln_SurfaceAccess __kiln_SurfacePoint __kiln_Texture __kiln_Unaligned __kiln_nearest_index __kiln_nearest_layer __kiln_require __kiln_texture __kiln_use_surface cudaBoundaryModeClamp cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t size static_assert", R"cuh(template <class T>
__KILN_FN __kiln_SurfaceAccess<T> __kiln_surface_access(cudaSurfaceObject_t object, __kiln_SurfacePoint point,
                                                        cudaSurfaceBoundaryMode mode, __kiln_Call call) {
  constexpr int bytes = sizeof(T);
  static_assert(bytes <= 16 && (bytes & (bytes - 1)) == 0, "a surface is read and written in 1, 2, 4, 8 or 16 bytes");
  const __kiln_Texture& surface = __kiln_texture(object, __kiln_use_surface, call);
  const __kiln_Axis(&axes)[3] = surface.axes;
  __kiln_require(point.x % bytes == 0, "x, which counts bytes, is a multiple of the size of the surface access", call);
  const int row = int(axes[0].size * axes[0].pitch) / bytes;
  const bool is_inside = (unsigned(point.x / bytes) < unsigned(row)) & (unsigned(point.y) < unsigned(axes[1].size)) &
                         (unsigned(point.z) < unsigned(axes[2].size)) & (point.layer < surface.layers);
  __kiln_require(is_inside || mode != cudaBoundaryModeTrap, "the access is inside the surface", call);
  if (mode == cudaBoundaryModeClamp)
    point = {__kiln_nearest_index(point.x / bytes, row) * bytes, __kiln_nearest_index(point.y, axes[1].size),
             __kiln_nearest_index(point.z, axes[2].size), __kiln_nearest_layer(point.layer, surface.layers)};
  const unsigned offset =
      point.x + point.y * axes[1].pitch + point.z * axes[2].pitch + point.layer * surface.layer_pitch;
  return {reinterpret_cast<__kiln_Unaligned<T>*>(surface.texels + offset),
          mode == cudaBoundaryModeTrap || (mode == cudaBoundaryModeClamp ? row != 0 : is_inside)};
}
)cuh"},
{"__kiln_surface_read", "__KILN_FN __kiln_SurfaceAccess", R"cuh(template <class T> __KILN_FN T __kiln_surface_read(__kiln_SurfaceAccess<T> access) {
  T value{};
  if (access.happens) value = access.address->value;
  return value;
}
)cuh"},
{"__KILN_SURFACE_FUNCTIONS", "__KILN_CALL __KILN_FN __KILN_UNPACKED __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(#define __KILN_SURFACE_FUNCTIONS(name, parameters, ...) \
  template <class T> \
  __KILN_FN T name##read(cudaSurfaceObject_t object, __KILN_UNPACKED parameters, \
                         cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap, __KILN_CALL) { \
    return __kiln_surface_read(__kiln_surface_access<T>(object, {__VA_ARGS__}, mode, __call)); \
  } \
  template <class T> \
  __KILN_FN void name##read(T* result, cudaSurfaceObject_t object, __KILN_UNPACKED parameters, \
                            cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap, __KILN_CALL) { \
    *result = __kiln_surface_read(__kiln_surface_access<T>(object, {__VA_ARGS__}, mode, __call)); \
  } \
  template <class T> \
  __KILN_FN void name##write(T value, cudaSurfaceObject_t object, __KILN_UNPACKED parameters, \
                             cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap, __KILN_CALL) { \
    const __kiln_SurfaceAccess<T> access = __kiln_surface_access<T>(object, {__VA_ARGS__}, mode, __call); \
    if (access.happens) access.address->value = value; \
  }
)cuh"},
{"surf1Dread surf1Dwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surf1D, (int x), x, 0, 0, 0)
)cuh"},
{"surf2Dread surf2Dwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surf2D, (int x, int y), x, y, 0, 0)
)cuh"},
{"surf3Dread surf3Dwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surf3D, (int x, int y, int z), x, y, z, 0)
)cuh"},
{"surf1DLayeredread surf1DLayeredwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surf1DLayered, (int x, int layer), x, 0, 0, unsigned(layer))
)cuh"},
{"surf2DLayeredread surf2DLayeredwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surf2DLayered, (int x, int y, int layer), x, y, 0, unsigned(layer))
)cuh"},
{"surfCubemapread surfCubemapwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surfCubemap, (int x, int y, int face), x, y, 0, unsigned(face))
)cuh"},
{"surfCubemapLayeredread surfCubemapLayeredwrite", "__KILN_SURFACE_FUNCTIONS __kiln_Call __kiln_SurfaceAccess __kiln_surface_access __kiln_surface_read cudaBoundaryModeTrap cudaSurfaceBoundaryMode cudaSurfaceObject_t", R"cuh(__KILN_SURFACE_FUNCTIONS(surfCubemapLayered, (int x, int y, int layer_face), x, y, 0, unsigned(layer_face))
)cuh"},
};
inline constexpr Section texture_textures_cuh[] = {
{"__kiln_channel_of", "__kiln_if", R"cuh(template <class T, __kiln_if<__is_arithmetic(T)> = 0> T __kiln_channel_of(T);
template <class T> decltype(T::x) __kiln_channel_of(T);
)cuh"},
{"__kiln_ChannelOf", "__kiln_channel_of", R"cuh(template <class T> using __kiln_ChannelOf = decltype(__kiln_channel_of(T()));
)cuh"},
{"__kiln_channel_count", "__kiln_ChannelOf", R"cuh(template <class T> constexpr int __kiln_channel_count = sizeof(T) / sizeof(__kiln_ChannelOf<T>);
)cuh"},
{"__kiln_texture_result", "__KILN_FN __kiln_ChannelOf __kiln_Channels __kiln_real for static_assert", R"cuh(template <class T, int Count> __KILN_FN T __kiln_texture_result(__kiln_Channels<Count> channels) {
  typedef __kiln_ChannelOf<T> Channel;
  static_assert(sizeof(Channel) <= 4 && Count != 3,
                "a texture is read as char, short, int, their unsigned types or float, or as a vector of 1, 2 or 4");
  Channel values[Count];
#pragma unroll
  for (int index = 0; index < Count; ++index) {
    if constexpr (__is_same(Channel, float)) values[index] = __kiln_real<float>(channels.bits[index]);
    else values[index] = Channel(channels.bits[index]);
  }
  if constexpr (__is_arithmetic(T)) return values[0];
  else if constexpr (Count == 1) return {values[0]};
  else if constexpr (Count == 2) return {values[0], values[1]};
  else return {values[0], values[1], values[2], values[3]};
}
)cuh"},
{"__KILN_TEXTURE_FUNCTION", "__KILN_CALL __KILN_FN __KILN_UNPACKED __kiln_channel_count __kiln_texture __kiln_texture_result cudaTextureObject_t", R"cuh(#define __KILN_TEXTURE_FUNCTION(name, parameters, use, read, ...) \
  template <class T> __KILN_FN T name(cudaTextureObject_t object, __KILN_UNPACKED parameters, __KILN_CALL) { \
    return __kiln_texture_result<T>( \
        read<__kiln_channel_count<T>>(__kiln_texture(object, __kiln_use_##use, __call), __VA_ARGS__)); \
  } \
  template <class T> \
  __KILN_FN void name(T* result, cudaTextureObject_t object, __KILN_UNPACKED parameters, __KILN_CALL) { \
    *result = __kiln_texture_result<T>( \
        read<__kiln_channel_count<T>>(__kiln_texture(object, __kiln_use_##use, __call), __VA_ARGS__)); \
  }
)cuh"},
{"__KILN_TEXTURE_FUNCTIONS", "__KILN_TEXTURE_FUNCTION __KILN_UNPACKED", R"cuh(#define __KILN_TEXTURE_FUNCTIONS(name, parameters, Gradient, ...) \
  __KILN_TEXTURE_FUNCTION(name, parameters, __VA_ARGS__) \
  __KILN_TEXTURE_FUNCTION(name##Lod, (__KILN_UNPACKED parameters, float), __VA_ARGS__) \
  __KILN_TEXTURE_FUNCTION(name##Grad, (__KILN_UNPACKED parameters, Gradient, Gradient), __VA_ARGS__)
)cuh"},
{"__KILN_RESIDENT_FUNCTION", "__KILN_CALL __KILN_FN __KILN_UNPACKED cudaTextureObject_t", R"cuh(#define __KILN_RESIDENT_FUNCTION(name, parameters, ...) \
  template <class T> \
  __KILN_FN T name(cudaTextureObject_t object, __KILN_UNPACKED parameters, bool* is_resident, __KILN_CALL) { \
    *is_resident = true; \
    return name<T>(object, __VA_ARGS__, __call); \
  } \
  template <class T> \
  __KILN_FN void name(T* result, cudaTextureObject_t object, __KILN_UNPACKED parameters, bool* is_resident, \
                      __KILN_CALL) { \
    *is_resident = true; \
    *result = name<T>(object, __VA_ARGS__, __call); \
  }
)cuh"},
{"__KILN_RESIDENT_FUNCTIONS", "__KILN_RESIDENT_FUNCTION __KILN_UNPACKED", R"cuh(#define __KILN_RESIDENT_FUNCTIONS(name, parameters, Gradient, ...) \
  __KILN_RESIDENT_FUNCTION(name, parameters, __VA_ARGS__) \
  __KILN_RESIDENT_FUNCTION(name##Lod, (__KILN_UNPACKED parameters, float level), __VA_ARGS__, level) \
  __KILN_RESIDENT_FUNCTION(name##Grad, (__KILN_UNPACKED parameters, Gradient dx, Gradient dy), __VA_ARGS__, dx, dy)
)cuh"},
{"tex1Dfetch", "__KILN_TEXTURE_FUNCTION __kiln_Call __kiln_channel_count __kiln_fetch __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t", R"cuh(__KILN_TEXTURE_FUNCTION(tex1Dfetch, (int x), flat, __kiln_fetch, x)
)cuh"},
{"tex2Dgather", "__KILN_TEXTURE_FUNCTION __kiln_Call __kiln_channel_count __kiln_gather __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t", R"cuh(__KILN_TEXTURE_FUNCTION(tex2Dgather, (float x, float y, int channel = 0), flat, __kiln_gather, x, y, channel)
)cuh"},
{"tex1D tex1DGrad tex1DLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t", R"cuh(__KILN_TEXTURE_FUNCTIONS(tex1D, (float x), float, flat, __kiln_sample, {x})
)cuh"},
{"tex2D tex2DGrad tex2DLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t float2", R"cuh(__KILN_TEXTURE_FUNCTIONS(tex2D, (float x, float y), float2, flat, __kiln_sample, {x, y})
)cuh"},
{"tex3D tex3DGrad tex3DLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample __kiln_texture __kiln_texture_result __kiln_use_volume cudaTextureObject_t float4", R"cuh(__KILN_TEXTURE_FUNCTIONS(tex3D, (float x, float y, float z), float4, volume, __kiln_sample, {x, y, z})
)cuh"},
{"tex1DLayered tex1DLayeredGrad tex1DLayeredLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample_layer __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t", R"cuh(__KILN_TEXTURE_FUNCTIONS(tex1DLayered, (float x, int layer), float, flat, __kiln_sample_layer, {x}, layer)
)cuh"},
{"tex2DLayered tex2DLayeredGrad tex2DLayeredLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample_layer __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t float2", R"cuh(__KILN_TEXTURE_FUNCTIONS(tex2DLayered, (float x, float y, int layer), float2, flat, __kiln_sample_layer, {x, y}, layer)
)cuh"},
{"texCubemap texCubemapGrad texCubemapLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample_cube __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t float4", R"cuh(__KILN_TEXTURE_FUNCTIONS(texCubemap, (float x, float y, float z), float4, flat, __kiln_sample_cube, x, y, z)
)cuh"},
{"texCubemapLayered texCubemapLayeredGrad texCubemapLayeredLod", "__KILN_TEXTURE_FUNCTIONS __kiln_Call __kiln_channel_count __kiln_sample_cube __kiln_texture __kiln_texture_result __kiln_use_flat cudaTextureObject_t float4", R"cuh(__KILN_TEXTURE_FUNCTIONS(texCubemapLayered, (float x, float y, float z, int layer), float4, flat, __kiln_sample_cube, x, y, z, layer)
)cuh"},
{"tex2D tex2DGrad tex2DLod", "__KILN_RESIDENT_FUNCTIONS __kiln_Call cudaTextureObject_t float2", R"cuh(__KILN_RESIDENT_FUNCTIONS(tex2D, (float x, float y), float2, x, y)
)cuh"},
{"tex3D tex3DGrad tex3DLod", "__KILN_RESIDENT_FUNCTIONS __kiln_Call cudaTextureObject_t float4", R"cuh(__KILN_RESIDENT_FUNCTIONS(tex3D, (float x, float y, float z), float4, x, y, z)
)cuh"},
{"tex2DLayered tex2DLayeredGrad tex2DLayeredLod", "__KILN_RESIDENT_FUNCTIONS __kiln_Call cudaTextureObject_t float2", R"cuh(__KILN_RESIDENT_FUNCTIONS(tex2DLayered, (float x, float y, int layer), float2, x, y, layer)
)cuh"},
{"tex2Dgather", "__KILN_CALL __KILN_FN __kiln_Call cudaTextureObject_t", R"cuh(template <class T>
__KILN_FN T tex2Dgather(cudaTextureObject_t object, float x, float y, bool* is_resident, int channel = 0, __KILN_CALL) {
  *is_resident = true;
  return tex2Dgather<T>(object, x, y, channel, __call);
}
template <class T>
__KILN_FN void tex2Dgather(T* result, cudaTextureObject_t object, float x, float y, bool* is_resident, int channel = 0,
                           __KILN_CALL) {
  *result = tex2Dgather<T>(object, x, y, is_resident, channel, __call);
}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_initializer_list[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_initializer_list
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_initializer_list
namespace cuda::std {
)cuh"},
{"auto for initializer_list", "", R"cuh(using ::std::initializer_list;
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_common_stddef_h[] = {
{"", "offsetof", R"cuh(#ifndef __KILN_INCLUDED_include_common_stddef_h
#define __KILN_INCLUDED_include_common_stddef_h
#ifndef offsetof
#ifdef __KILN_CUDA__
)cuh"},
{"offsetof", "size_t", R"cuh(#define offsetof(type, member) ((::size_t)__INTADDR__(&((type*)0)->member))
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"offsetof", "", R"cuh(#define offsetof(type, member) __builtin_offsetof(type, member)
)cuh"},
{"", "", R"cuh(#endif
#endif
#endif
)cuh"},
};
inline constexpr Section std_cstddef_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"ptrdiff_t", "", R"cuh(using ::ptrdiff_t;
)cuh"},
{"size_t", "", R"cuh(using ::size_t;
)cuh"},
{"nullptr_t", "", R"cuh(typedef decltype(nullptr) nullptr_t;
)cuh"},
{"max_align_t", "", R"cuh(struct alignas(16) max_align_t {
  char __bytes[16];
};
)cuh"},
{"byte", "", R"cuh(enum class byte : unsigned char {};
)cuh"},
{"to_integer", "byte", R"cuh(template <class _Int> constexpr _Int to_integer(byte __b) { return _Int(__b); }
)cuh"},
{"byte", "", R"cuh(constexpr byte operator|(byte __a, byte __b) { return byte(int(__a) | int(__b)); }
constexpr byte operator&(byte __a, byte __b) { return byte(int(__a) & int(__b)); }
constexpr byte operator^(byte __a, byte __b) { return byte(int(__a) ^ int(__b)); }
constexpr byte operator~(byte __a) { return byte(int(__a) ^ 255); }
constexpr byte operator<<(byte __a, int __bits) { return byte(int(__a) << __bits & 255); }
constexpr byte operator>>(byte __a, int __bits) { return byte(int(__a) >> __bits); }
constexpr byte& operator|=(byte& __a, byte __b) { return __a = __a | __b; }
constexpr byte& operator&=(byte& __a, byte __b) { return __a = __a & __b; }
constexpr byte& operator^=(byte& __a, byte __b) { return __a = __a ^ __b; }
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cstddef[] = {
{"", "<stddef.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cstddef
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cstddef
#include <stddef.h>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/cstddef.cuh>", R"cuh(#include <__kiln/std/cstddef.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_c_limits_cuh[] = {
{"", "CHAR_BIT", R"cuh(#ifndef __KILN_INCLUDED_std_c_limits_cuh
#define __KILN_INCLUDED_std_c_limits_cuh
#ifdef __KILN_CUDA__
#pragma nv_diag_suppress 47
#endif
#ifndef CHAR_BIT
)cuh"},
{"CHAR_BIT", "", R"cuh(#define CHAR_BIT 8
)cuh"},
{"SCHAR_MIN", "", R"cuh(#define SCHAR_MIN (-128)
)cuh"},
{"SCHAR_MAX", "", R"cuh(#define SCHAR_MAX 127
)cuh"},
{"UCHAR_MAX", "", R"cuh(#define UCHAR_MAX 255
)cuh"},
{"CHAR_MIN", "SCHAR_MIN", R"cuh(#define CHAR_MIN SCHAR_MIN
)cuh"},
{"CHAR_MAX", "SCHAR_MAX", R"cuh(#define CHAR_MAX SCHAR_MAX
)cuh"},
{"SHRT_MIN", "", R"cuh(#define SHRT_MIN (-32768)
)cuh"},
{"SHRT_MAX", "", R"cuh(#define SHRT_MAX 32767
)cuh"},
{"USHRT_MAX", "", R"cuh(#define USHRT_MAX 65535
)cuh"},
{"INT_MIN", "", R"cuh(#define INT_MIN (-2147483647 - 1)
)cuh"},
{"INT_MAX", "", R"cuh(#define INT_MAX 2147483647
)cuh"},
{"UINT_MAX", "", R"cuh(#define UINT_MAX 4294967295U
)cuh"},
{"LONG_MIN", "", R"cuh(#define LONG_MIN (-9223372036854775807L - 1)
)cuh"},
{"LONG_MAX", "", R"cuh(#define LONG_MAX 9223372036854775807L
)cuh"},
{"ULONG_MAX", "", R"cuh(#define ULONG_MAX 18446744073709551615UL
)cuh"},
{"LLONG_MIN", "", R"cuh(#define LLONG_MIN (-9223372036854775807LL - 1)
)cuh"},
{"LLONG_MAX", "", R"cuh(#define LLONG_MAX 9223372036854775807LL
)cuh"},
{"ULLONG_MAX", "", R"cuh(#define ULLONG_MAX 18446744073709551615ULL
)cuh"},
{"", "", R"cuh(#endif
#endif
)cuh"},
};
inline constexpr Section include_common_limits_h[] = {
{"", "<__kiln/std/c/limits.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_limits_h
#define __KILN_INCLUDED_include_common_limits_h
#include <__kiln/std/c/limits.cuh>
#endif
)cuh"},
};
inline constexpr Section std_c_stdint_cuh[] = {
{"", "<limits.h>", R"cuh(#ifndef __KILN_INCLUDED_std_c_stdint_cuh
#define __KILN_INCLUDED_std_c_stdint_cuh
#include <limits.h>
)cuh"},
{"__KILN_INTEGERS", "uint", R"cuh(#define __KILN_INTEGERS(bits, type) \
  typedef signed type int##bits##_t, int_least##bits##_t, int_fast##bits##_t; \
  typedef unsigned type uint##bits##_t, uint_least##bits##_t, uint_fast##bits##_t;
)cuh"},
{"int8_t int_fast8_t int_least8_t uint8_t uint_fast8_t uint_least8_t", "__KILN_INTEGERS", R"cuh(__KILN_INTEGERS(8, char)
)cuh"},
{"int16_t int_fast16_t int_least16_t uint16_t uint_fast16_t uint_least16_t", "__KILN_INTEGERS", R"cuh(__KILN_INTEGERS(16, short)
)cuh"},
{"int32_t int_fast32_t int_least32_t uint32_t uint_fast32_t uint_least32_t", "__KILN_INTEGERS", R"cuh(__KILN_INTEGERS(32, int)
)cuh"},
{"int64_t int_fast64_t int_least64_t uint64_t uint_fast64_t uint_least64_t", "__KILN_INTEGERS", R"cuh(__KILN_INTEGERS(64, long long)
)cuh"},
{"intmax_t intptr_t", "int64_t", R"cuh(typedef int64_t intptr_t, intmax_t;
)cuh"},
{"uintmax_t uintptr_t", "uint64_t", R"cuh(typedef uint64_t uintptr_t, uintmax_t;
)cuh"},
{"", "INT8_MIN", R"cuh(#ifndef INT8_MIN
)cuh"},
{"INT8_MIN", "SCHAR_MIN", R"cuh(#define INT8_MIN SCHAR_MIN
)cuh"},
{"INT8_MAX", "SCHAR_MAX", R"cuh(#define INT8_MAX SCHAR_MAX
)cuh"},
{"UINT8_MAX", "UCHAR_MAX", R"cuh(#define UINT8_MAX UCHAR_MAX
)cuh"},
{"INT16_MIN", "SHRT_MIN", R"cuh(#define INT16_MIN SHRT_MIN
)cuh"},
{"INT16_MAX", "SHRT_MAX", R"cuh(#define INT16_MAX SHRT_MAX
)cuh"},
{"UINT16_MAX", "USHRT_MAX", R"cuh(#define UINT16_MAX USHRT_MAX
)cuh"},
{"INT32_MIN", "INT_MIN", R"cuh(#define INT32_MIN INT_MIN
)cuh"},
{"INT32_MAX", "INT_MAX", R"cuh(#define INT32_MAX INT_MAX
)cuh"},
{"UINT32_MAX", "UINT_MAX", R"cuh(#define UINT32_MAX UINT_MAX
)cuh"},
{"INT64_MIN", "LLONG_MIN", R"cuh(#define INT64_MIN LLONG_MIN
)cuh"},
{"INT64_MAX", "LLONG_MAX", R"cuh(#define INT64_MAX LLONG_MAX
)cuh"},
{"UINT64_MAX", "ULLONG_MAX", R"cuh(#define UINT64_MAX ULLONG_MAX
)cuh"},
{"INTPTR_MIN", "INT64_MIN", R"cuh(#define INTPTR_MIN INT64_MIN
)cuh"},
{"INTPTR_MAX", "INT64_MAX", R"cuh(#define INTPTR_MAX INT64_MAX
)cuh"},
{"UINTPTR_MAX", "UINT64_MAX", R"cuh(#define UINTPTR_MAX UINT64_MAX
)cuh"},
{"INTMAX_MIN", "INT64_MIN", R"cuh(#define INTMAX_MIN INT64_MIN
)cuh"},
{"INTMAX_MAX", "INT64_MAX", R"cuh(#define INTMAX_MAX INT64_MAX
)cuh"},
{"UINTMAX_MAX", "UINT64_MAX", R"cuh(#define UINTMAX_MAX UINT64_MAX
)cuh"},
{"PTRDIFF_MIN", "INT64_MIN", R"cuh(#define PTRDIFF_MIN INT64_MIN
)cuh"},
{"PTRDIFF_MAX", "INT64_MAX", R"cuh(#define PTRDIFF_MAX INT64_MAX
)cuh"},
{"SIZE_MAX", "UINT64_MAX", R"cuh(#define SIZE_MAX UINT64_MAX
)cuh"},
{"INT8_C", "", R"cuh(#define INT8_C(number) number
)cuh"},
{"UINT8_C", "", R"cuh(#define UINT8_C(number) number
)cuh"},
{"INT16_C", "", R"cuh(#define INT16_C(number) number
)cuh"},
{"UINT16_C", "", R"cuh(#define UINT16_C(number) number
)cuh"},
{"INT32_C", "", R"cuh(#define INT32_C(number) number
)cuh"},
{"UINT32_C", "", R"cuh(#define UINT32_C(number) number##U
)cuh"},
{"INT64_C", "", R"cuh(#define INT64_C(number) number##LL
)cuh"},
{"UINT64_C", "", R"cuh(#define UINT64_C(number) number##ULL
)cuh"},
{"INTMAX_C", "", R"cuh(#define INTMAX_C(number) number##LL
)cuh"},
{"UINTMAX_C", "", R"cuh(#define UINTMAX_C(number) number##ULL
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"PRId32", "", R"cuh(#define PRId32 "d"
)cuh"},
{"PRIu32", "", R"cuh(#define PRIu32 "u"
)cuh"},
{"PRIx32", "", R"cuh(#define PRIx32 "x"
)cuh"},
{"PRId64", "", R"cuh(#define PRId64 "lld"
)cuh"},
{"PRIu64", "", R"cuh(#define PRIu64 "llu"
)cuh"},
{"PRIx64", "", R"cuh(#define PRIx64 "llx"
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_stdint_h[] = {
{"", "<__kiln/std/c/stdint.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_stdint_h
#define __KILN_INCLUDED_include_common_stdint_h
#include <__kiln/std/c/stdint.cuh>
#endif
)cuh"},
};
inline constexpr Section std_cstdint_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"int16_t int32_t int64_t int8_t uint16_t uint32_t uint64_t uint8_t", "", R"cuh(using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t;
)cuh"},
{"int_fast16_t int_fast32_t int_fast64_t int_fast8_t", "", R"cuh(using ::int_fast8_t, ::int_fast16_t, ::int_fast32_t, ::int_fast64_t;
)cuh"},
{"int_least16_t int_least32_t int_least64_t int_least8_t", "", R"cuh(using ::int_least8_t, ::int_least16_t, ::int_least32_t, ::int_least64_t;
)cuh"},
{"intmax_t intptr_t size_t uintmax_t uintptr_t", "", R"cuh(using ::intptr_t, ::uintptr_t, ::intmax_t, ::uintmax_t, ::size_t;
)cuh"},
{"uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t", "", R"cuh(using ::uint_fast8_t, ::uint_fast16_t, ::uint_fast32_t, ::uint_fast64_t;
)cuh"},
{"uint_least16_t uint_least32_t uint_least64_t uint_least8_t", "", R"cuh(using ::uint_least8_t, ::uint_least16_t, ::uint_least32_t, ::uint_least64_t;
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cstdint[] = {
{"", "<stdint.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cstdint
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cstdint
#include <stdint.h>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/cstdint.cuh>", R"cuh(#include <__kiln/std/cstdint.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_type_traits_cuh[] = {
{"__KILN_TRAIT", "bool_constant", R"cuh(#undef __KILN_TRAIT
#define __KILN_TRAIT(name, ...) \
  template <class _Tp> struct name : bool_constant<(__VA_ARGS__)> {}; \
  template <class _Tp> inline constexpr bool name##_v = name<_Tp>::value;
)cuh"},
{"__KILN_RELATION", "bool_constant", R"cuh(#undef __KILN_RELATION
#define __KILN_RELATION(name, ...) \
  template <class _Tp, class _Up> struct name : bool_constant<(__VA_ARGS__)> {}; \
  template <class _Tp, class _Up> inline constexpr bool name##_v = name<_Tp, _Up>::value;
)cuh"},
{"__KILN_VARIADIC", "bool_constant", R"cuh(#undef __KILN_VARIADIC
#define __KILN_VARIADIC(name, ...) \
  template <class _Tp, class... _Args> struct name : bool_constant<(__VA_ARGS__)> {}; \
  template <class _Tp, class... _Args> inline constexpr bool name##_v = name<_Tp, _Args...>::value;
)cuh"},
{"__KILN_TRANSFORM", "", R"cuh(#undef __KILN_TRANSFORM
#define __KILN_TRANSFORM(name, ...) \
  template <class _Tp> struct name { \
    using type = __VA_ARGS__; \
  }; \
  template <class _Tp> using name##_t = typename name<_Tp>::type;
)cuh"},
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"integral_constant", "", R"cuh(template <class _Tp, _Tp _Value> struct integral_constant {
  static constexpr _Tp value = _Value;
  using value_type = _Tp;
  using type = integral_constant;
  constexpr operator _Tp() const noexcept { return _Value; }
  constexpr _Tp operator()() const noexcept { return _Value; }
};
)cuh"},
{"bool_constant", "integral_constant", R"cuh(template <bool _Value> using bool_constant = integral_constant<bool, _Value>;
)cuh"},
{"true_type", "bool_constant", R"cuh(using true_type = bool_constant<true>;
)cuh"},
{"false_type", "bool_constant", R"cuh(using false_type = bool_constant<false>;
)cuh"},
{"void_t", "", R"cuh(template <class...> using void_t = void;
)cuh"},
{"enable_if", "", R"cuh(template <bool, class _Tp = void> struct enable_if {};
template <class _Tp> struct enable_if<true, _Tp> {
  using type = _Tp;
};
)cuh"},
{"enable_if_t", "enable_if", R"cuh(template <bool _If, class _Tp = void> using enable_if_t = typename enable_if<_If, _Tp>::type;
)cuh"},
{"conditional", "", R"cuh(template <bool, class _Tp, class> struct conditional {
  using type = _Tp;
};
template <class _Tp, class _Up> struct conditional<false, _Tp, _Up> {
  using type = _Up;
};
)cuh"},
{"conditional_t", "conditional", R"cuh(template <bool _If, class _Tp, class _Up> using conditional_t = typename conditional<_If, _Tp, _Up>::type;
)cuh"},
{"__declval", "", R"cuh(template <class _Tp> _Tp&& __declval(int);
template <class _Tp> _Tp __declval(long);
)cuh"},
{"declval", "__declval", R"cuh(template <class _Tp> decltype(__declval<_Tp>(0)) declval() noexcept;
)cuh"},
{"type_identity type_identity_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(type_identity, _Tp)
)cuh"},
{"remove_const remove_const_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(remove_const, _Tp)
)cuh"},
{"remove_const", "", R"cuh(template <class _Tp> struct remove_const<const _Tp> {
  using type = _Tp;
};
)cuh"},
{"remove_volatile remove_volatile_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(remove_volatile, _Tp)
)cuh"},
{"remove_volatile", "", R"cuh(template <class _Tp> struct remove_volatile<volatile _Tp> {
  using type = _Tp;
};
)cuh"},
{"remove_reference remove_reference_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(remove_reference, _Tp)
)cuh"},
{"remove_reference", "", R"cuh(template <class _Tp> struct remove_reference<_Tp&> {
  using type = _Tp;
};
template <class _Tp> struct remove_reference<_Tp&&> {
  using type = _Tp;
};
)cuh"},
{"remove_cv remove_cv_t", "__KILN_TRANSFORM remove_const_t remove_volatile_t", R"cuh(__KILN_TRANSFORM(remove_cv, remove_const_t<remove_volatile_t<_Tp>>)
)cuh"},
{"remove_cvref remove_cvref_t", "__KILN_TRANSFORM remove_cv_t remove_reference_t", R"cuh(__KILN_TRANSFORM(remove_cvref, remove_cv_t<remove_reference_t<_Tp>>)
)cuh"},
{"is_same is_same_v", "__KILN_RELATION bool_constant", R"cuh(__KILN_RELATION(is_same, false)
)cuh"},
{"is_same", "true_type", R"cuh(template <class _Tp> struct is_same<_Tp, _Tp> : true_type {};
)cuh"},
{"__one_of", "is_same_v remove_cv_t", R"cuh(template <class _Tp, class... _Types> inline constexpr bool __one_of = (is_same_v<remove_cv_t<_Tp>, _Types> || ...);
)cuh"},
{"is_void is_void_v", "__KILN_TRAIT __one_of bool_constant", R"cuh(__KILN_TRAIT(is_void, __one_of<_Tp, void>)
)cuh"},
{"", "", R"cuh(#if defined __SIZEOF_INT128__ && (!defined __KILN_CUDA__ || defined __CUDACC_RTC_INT128__)
)cuh"},
{"__widest", "", R"cuh(using __widest = __int128;
)cuh"},
{"__widest_unsigned", "", R"cuh(using __widest_unsigned = unsigned __int128;
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__widest", "", R"cuh(using __widest = long long;
)cuh"},
{"__widest_unsigned", "", R"cuh(using __widest_unsigned = unsigned long long;
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"is_integral is_integral_v", "__KILN_TRAIT __one_of __widest __widest_unsigned bool_constant", R"cuh(__KILN_TRAIT(is_integral,
             __one_of<_Tp, bool, char, signed char, unsigned char, wchar_t, char16_t, char32_t, short, unsigned short,
                      int, unsigned, long, unsigned long, long long, unsigned long long, __widest, __widest_unsigned>)
)cuh"},
{"is_floating_point is_floating_point_v", "__KILN_TRAIT __one_of bool_constant", R"cuh(__KILN_TRAIT(is_floating_point, __one_of<_Tp, float, double, long double>)
)cuh"},
{"is_arithmetic is_arithmetic_v", "__KILN_TRAIT bool_constant is_floating_point_v is_integral_v", R"cuh(__KILN_TRAIT(is_arithmetic, is_integral_v<_Tp> || is_floating_point_v<_Tp>)
)cuh"},
{"__has_sign", "is_arithmetic_v", R"cuh(template <class _Tp, bool = is_arithmetic_v<_Tp>> inline constexpr bool __has_sign = false;
template <class _Tp> inline constexpr bool __has_sign<_Tp, true> = _Tp(-1) < _Tp(1);
)cuh"},
{"is_signed is_signed_v", "__KILN_TRAIT __has_sign bool_constant", R"cuh(__KILN_TRAIT(is_signed, __has_sign<_Tp>)
)cuh"},
{"is_unsigned is_unsigned_v", "__KILN_TRAIT __has_sign bool_constant is_arithmetic_v", R"cuh(__KILN_TRAIT(is_unsigned, is_arithmetic_v<_Tp> && !__has_sign<_Tp>)
)cuh"},
{"is_const is_const_v", "__KILN_TRAIT bool_constant is_same_v remove_const_t", R"cuh(__KILN_TRAIT(is_const, !is_same_v<_Tp, remove_const_t<_Tp>>)
)cuh"},
{"is_volatile is_volatile_v", "__KILN_TRAIT bool_constant is_same_v remove_volatile_t", R"cuh(__KILN_TRAIT(is_volatile, !is_same_v<_Tp, remove_volatile_t<_Tp>>)
)cuh"},
{"is_reference is_reference_v", "__KILN_TRAIT bool_constant is_same_v remove_reference_t", R"cuh(__KILN_TRAIT(is_reference, !is_same_v<_Tp, remove_reference_t<_Tp>>)
)cuh"},
{"is_enum is_enum_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_enum, __is_enum(_Tp))
)cuh"},
{"is_lvalue_reference is_lvalue_reference_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_lvalue_reference, false)
)cuh"},
{"is_lvalue_reference", "true_type", R"cuh(template <class _Tp> struct is_lvalue_reference<_Tp&> : true_type {};
)cuh"},
{"is_rvalue_reference is_rvalue_reference_v", "__KILN_TRAIT bool_constant is_lvalue_reference_v is_reference_v", R"cuh(__KILN_TRAIT(is_rvalue_reference, is_reference_v<_Tp> && !is_lvalue_reference_v<_Tp>)
)cuh"},
{"add_const add_const_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(add_const, const _Tp)
)cuh"},
{"add_volatile add_volatile_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(add_volatile, volatile _Tp)
)cuh"},
{"add_cv add_cv_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(add_cv, const volatile _Tp)
)cuh"},
{"add_pointer add_pointer_t", "__KILN_TRANSFORM remove_reference_t", R"cuh(__KILN_TRANSFORM(add_pointer, remove_reference_t<_Tp>*)
)cuh"},
{"__lvalue", "type_identity", R"cuh(template <class _Tp> type_identity<_Tp&> __lvalue(int);
template <class _Tp> type_identity<_Tp> __lvalue(long);
)cuh"},
{"add_lvalue_reference add_lvalue_reference_t", "__KILN_TRANSFORM __lvalue", R"cuh(__KILN_TRANSFORM(add_lvalue_reference, typename decltype(__lvalue<_Tp>(0))::type)
)cuh"},
{"add_rvalue_reference add_rvalue_reference_t", "__KILN_TRANSFORM __declval", R"cuh(__KILN_TRANSFORM(add_rvalue_reference, decltype(__declval<_Tp>(0)))
)cuh"},
{"__pointee", "", R"cuh(template <class _Tp, class> struct __pointee {
  using type = _Tp;
};
template <class _Tp, class _Up> struct __pointee<_Tp, _Up*> {
  using type = _Up;
};
)cuh"},
{"remove_pointer remove_pointer_t", "__KILN_TRANSFORM __pointee remove_cv_t", R"cuh(__KILN_TRANSFORM(remove_pointer, typename __pointee<_Tp, remove_cv_t<_Tp>>::type)
)cuh"},
{"is_pointer is_pointer_v", "__KILN_TRAIT bool_constant is_same_v remove_pointer_t", R"cuh(__KILN_TRAIT(is_pointer, !is_same_v<_Tp, remove_pointer_t<_Tp>>)
)cuh"},
{"remove_extent remove_extent_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(remove_extent, _Tp)
)cuh"},
{"remove_extent", "size_t", R"cuh(template <class _Tp> struct remove_extent<_Tp[]> {
  using type = _Tp;
};
template <class _Tp, size_t _Size> struct remove_extent<_Tp[_Size]> {
  using type = _Tp;
};
)cuh"},
{"is_array is_array_v", "__KILN_TRAIT bool_constant is_same_v remove_extent_t", R"cuh(__KILN_TRAIT(is_array, !is_same_v<_Tp, remove_extent_t<_Tp>>)
)cuh"},
{"remove_all_extents remove_all_extents_t", "__KILN_TRANSFORM", R"cuh(__KILN_TRANSFORM(remove_all_extents, _Tp)
)cuh"},
{"remove_all_extents", "size_t", R"cuh(template <class _Tp> struct remove_all_extents<_Tp[]> : remove_all_extents<_Tp> {};
template <class _Tp, size_t _Size> struct remove_all_extents<_Tp[_Size]> : remove_all_extents<_Tp> {};
)cuh"},
{"rank", "integral_constant size_t", R"cuh(template <class _Tp> struct rank : integral_constant<size_t, 0> {};
template <class _Tp> struct rank<_Tp[]> : integral_constant<size_t, rank<_Tp>::value + 1> {};
template <class _Tp, size_t _Size> struct rank<_Tp[_Size]> : rank<_Tp[]> {};
)cuh"},
{"rank_v", "rank size_t", R"cuh(template <class _Tp> inline constexpr size_t rank_v = rank<_Tp>::value;
)cuh"},
{"extent", "conditional_t integral_constant size_t", R"cuh(template <class _Tp, unsigned = 0> struct extent : integral_constant<size_t, 0> {};
template <class _Tp, size_t _Size, unsigned _Axis>
struct extent<_Tp[_Size], _Axis> : integral_constant<size_t, _Axis == 0 ? _Size : extent<_Tp, _Axis - 1>::value> {};
template <class _Tp, unsigned _Axis>
struct extent<_Tp[], _Axis> : extent<conditional_t<_Axis == 0, int, _Tp>, _Axis - 1> {};
)cuh"},
{"extent_v", "extent size_t", R"cuh(template <class _Tp, unsigned _Axis = 0> inline constexpr size_t extent_v = extent<_Tp, _Axis>::value;
)cuh"},
{"is_function is_function_v", "__KILN_TRAIT add_const_t bool_constant is_const_v is_reference_v", R"cuh(__KILN_TRAIT(is_function, !is_const_v<add_const_t<_Tp>> && !is_reference_v<_Tp>)
)cuh"},
{"__decayed", "conditional_t is_array_v is_function_v remove_cv_t remove_extent_t", R"cuh(template <class _Tp>
using __decayed = conditional_t<is_array_v<_Tp> || is_function_v<_Tp>, remove_extent_t<_Tp>*, remove_cv_t<_Tp>>;
)cuh"},
{"decay decay_t", "__KILN_TRANSFORM __decayed remove_reference_t", R"cuh(__KILN_TRANSFORM(decay, __decayed<remove_reference_t<_Tp>>)
)cuh"},
{"is_null_pointer is_null_pointer_v", "__KILN_TRAIT __one_of bool_constant nullptr_t", R"cuh(__KILN_TRAIT(is_null_pointer, __one_of<_Tp, nullptr_t>)
)cuh"},
{"__points_to_member", "", R"cuh(template <class _Tp> inline constexpr bool __points_to_member = false;
template <class _Tp, class _Up> inline constexpr bool __points_to_member<_Tp _Up::*> = true;
)cuh"},
{"is_member_pointer is_member_pointer_v", "__KILN_TRAIT __points_to_member bool_constant remove_cv_t", R"cuh(__KILN_TRAIT(is_member_pointer, __points_to_member<remove_cv_t<_Tp>>)
)cuh"},
{"is_fundamental is_fundamental_v", "__KILN_TRAIT bool_constant is_arithmetic_v is_null_pointer_v is_void_v", R"cuh(__KILN_TRAIT(is_fundamental, is_arithmetic_v<_Tp> || is_void_v<_Tp> || is_null_pointer_v<_Tp>)
)cuh"},
{"is_compound is_compound_v", "__KILN_TRAIT bool_constant is_fundamental_v", R"cuh(__KILN_TRAIT(is_compound, !is_fundamental_v<_Tp>)
)cuh"},
{"is_scalar is_scalar_v", "__KILN_TRAIT bool_constant is_arithmetic_v is_enum_v is_member_pointer_v is_null_pointer_v is_pointer_v", R"cuh(__KILN_TRAIT(is_scalar, is_arithmetic_v<_Tp> || is_enum_v<_Tp> || is_pointer_v<_Tp> || is_member_pointer_v<_Tp> ||
                            is_null_pointer_v<_Tp>)
)cuh"},
{"is_object is_object_v", "__KILN_TRAIT bool_constant is_function_v is_reference_v is_void_v", R"cuh(__KILN_TRAIT(is_object, !is_function_v<_Tp> && !is_reference_v<_Tp> && !is_void_v<_Tp>)
)cuh"},
{"is_class is_class_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_class, __is_class(_Tp))
)cuh"},
{"is_union is_union_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_union, __is_union(_Tp))
)cuh"},
{"is_empty is_empty_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_empty, __is_empty(_Tp))
)cuh"},
{"is_polymorphic is_polymorphic_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_polymorphic, __is_polymorphic(_Tp))
)cuh"},
{"is_abstract is_abstract_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_abstract, __is_abstract(_Tp))
)cuh"},
{"is_final is_final_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_final, __is_final(_Tp))
)cuh"},
{"is_aggregate is_aggregate_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_aggregate, __is_aggregate(_Tp))
)cuh"},
{"is_pod is_pod_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_pod, __is_pod(_Tp))
)cuh"},
{"is_trivial is_trivial_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_trivial, __is_trivial(_Tp))
)cuh"},
{"is_standard_layout is_standard_layout_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_standard_layout, __is_standard_layout(_Tp))
)cuh"},
{"is_trivially_copyable is_trivially_copyable_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(is_trivially_copyable, __is_trivially_copyable(_Tp))
)cuh"},
{"has_virtual_destructor has_virtual_destructor_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(has_virtual_destructor, __has_virtual_destructor(_Tp))
)cuh"},
{"is_base_of is_base_of_v", "__KILN_RELATION bool_constant", R"cuh(__KILN_RELATION(is_base_of, __is_base_of(_Tp, _Up))
)cuh"},
{"alignment_of", "integral_constant size_t", R"cuh(template <class _Tp> struct alignment_of : integral_constant<size_t, alignof(_Tp)> {};
)cuh"},
{"alignment_of_v", "size_t", R"cuh(template <class _Tp> inline constexpr size_t alignment_of_v = alignof(_Tp);
)cuh"},
{"is_convertible is_convertible_v", "__KILN_RELATION bool_constant", R"cuh(__KILN_RELATION(is_convertible, __is_convertible_to(_Tp, _Up))
)cuh"},
{"is_constructible is_constructible_v", "__KILN_VARIADIC bool_constant", R"cuh(__KILN_VARIADIC(is_constructible, __is_constructible(_Tp, _Args...))
)cuh"},
{"is_assignable is_assignable_v", "__KILN_RELATION bool_constant", R"cuh(__KILN_RELATION(is_assignable, __is_assignable(_Tp, _Up))
)cuh"},
{"__KILN_SPECIAL_MEMBERS", "__KILN_TRAIT add_lvalue_reference_t add_rvalue_reference_t", R"cuh(#undef __KILN_SPECIAL_MEMBERS
#define __KILN_SPECIAL_MEMBERS(is) \
  __KILN_TRAIT(is##_default_constructible, __##is##_constructible(_Tp)) \
  __KILN_TRAIT(is##_copy_constructible, __##is##_constructible(_Tp, add_lvalue_reference_t<const _Tp>)) \
  __KILN_TRAIT(is##_move_constructible, __##is##_constructible(_Tp, add_rvalue_reference_t<_Tp>)) \
  __KILN_TRAIT(is##_copy_assignable, \
               __##is##_assignable(add_lvalue_reference_t<_Tp>, add_lvalue_reference_t<const _Tp>)) \
  __KILN_TRAIT(is##_move_assignable, __##is##_assignable(add_lvalue_reference_t<_Tp>, add_rvalue_reference_t<_Tp>)) \
  __KILN_TRAIT(is##_destructible, __##is##_destructible(_Tp))
)cuh"},
{"is_copy_assignable is_copy_assignable_v is_copy_constructible is_copy_constructible_v is_default_constructible is_default_constructible_v is_destructible is_destructible_v is_move_assignable is_move_assignable_v is_move_constructible is_move_constructible_v", "__KILN_SPECIAL_MEMBERS add_lvalue_reference_t add_rvalue_reference_t bool_constant", R"cuh(__KILN_SPECIAL_MEMBERS(is)
)cuh"},
{"is_trivially_copy_assignable is_trivially_copy_assignable_v is_trivially_copy_constructible is_trivially_copy_constructible_v is_trivially_default_constructible is_trivially_default_constructible_v is_trivially_destructible is_trivially_destructible_v is_trivially_move_assignable is_trivially_move_assignable_v is_trivially_move_constructible is_trivially_move_constructible_v", "__KILN_SPECIAL_MEMBERS add_lvalue_reference_t add_rvalue_reference_t bool_constant", R"cuh(__KILN_SPECIAL_MEMBERS(is_trivially)
)cuh"},
{"is_trivially_constructible is_trivially_constructible_v", "__KILN_VARIADIC bool_constant", R"cuh(__KILN_VARIADIC(is_trivially_constructible, __is_trivially_constructible(_Tp, _Args...))
)cuh"},
{"is_nothrow_copy_assignable is_nothrow_copy_assignable_v is_nothrow_copy_constructible is_nothrow_copy_constructible_v is_nothrow_default_constructible is_nothrow_default_constructible_v is_nothrow_destructible is_nothrow_destructible_v is_nothrow_move_assignable is_nothrow_move_assignable_v is_nothrow_move_constructible is_nothrow_move_constructible_v", "__KILN_SPECIAL_MEMBERS add_lvalue_reference_t add_rvalue_reference_t bool_constant", R"cuh(__KILN_SPECIAL_MEMBERS(is_nothrow)
)cuh"},
{"is_nothrow_constructible is_nothrow_constructible_v", "__KILN_VARIADIC bool_constant", R"cuh(__KILN_VARIADIC(is_nothrow_constructible, __is_nothrow_constructible(_Tp, _Args...))
)cuh"},
{"underlying_type", "", R"cuh(template <class _Tp, bool = __is_enum(_Tp)> struct underlying_type {};
template <class _Tp> struct underlying_type<_Tp, true> {
  using type = __underlying_type(_Tp);
};
)cuh"},
{"underlying_type_t", "underlying_type", R"cuh(template <class _Tp> using underlying_type_t = typename underlying_type<_Tp>::type;
)cuh"},
{"__of_same_size", "__one_of conditional_t is_const_v is_volatile_v", R"cuh(template <class _Tp, class _Char, class _Short, class _Int, class _Long, class _LongLong, class _Widest>
struct __of_same_size {
  using __plain = conditional_t<
      sizeof(_Tp) == 1, _Char,
      conditional_t<
          sizeof(_Tp) == 2, _Short,
          conditional_t<sizeof(_Tp) == 4, _Int,
                        conditional_t<sizeof(_Tp) == 16, _Widest,
                                      conditional_t<__one_of<_Tp, long long, unsigned long long>, _LongLong, _Long>>>>>;
  using __constant = conditional_t<is_const_v<_Tp>, const __plain, __plain>;
  using type = conditional_t<is_volatile_v<_Tp>, volatile __constant, __constant>;
};
)cuh"},
{"make_signed make_signed_t", "__KILN_TRANSFORM __of_same_size __widest", R"cuh(__KILN_TRANSFORM(make_signed, typename __of_same_size<_Tp, signed char, short, int, long, long long, __widest>::type)
)cuh"},
{"make_unsigned make_unsigned_t", "__KILN_TRANSFORM __of_same_size __widest_unsigned", R"cuh(__KILN_TRANSFORM(make_unsigned, typename __of_same_size<_Tp, unsigned char, unsigned short, unsigned, unsigned long,
                                                        unsigned long long, __widest_unsigned>::type)
)cuh"},
{"common_type", "", R"cuh(template <class...> struct common_type {};
)cuh"},
{"common_type_t", "common_type", R"cuh(template <class... _Types> using common_type_t = typename common_type<_Types...>::type;
)cuh"},
{"__either", "decay declval void_t", R"cuh(template <class _Tp, class _Up, class = void> struct __either {};
template <class _Tp, class _Up>
struct __either<_Tp, _Up, void_t<decltype(true ? declval<_Tp>() : declval<_Up>())>>
    : decay<decltype(true ? declval<_Tp>() : declval<_Up>())> {};
)cuh"},
{"common_type", "__either common_type_t decay decay_t", R"cuh(template <class _Tp> struct common_type<_Tp> : decay<_Tp> {};
template <class _Tp, class _Up> struct common_type<_Tp, _Up> : __either<decay_t<_Tp>, decay_t<_Up>> {};
template <class _Tp, class _Up, class _Vp, class... _Rest>
struct common_type<_Tp, _Up, _Vp, _Rest...> : common_type<common_type_t<_Tp, _Up>, _Vp, _Rest...> {};
)cuh"},
{"conjunction", "conditional_t true_type", R"cuh(template <class...> struct conjunction : true_type {};
template <class _Tp, class... _Rest>
struct conjunction<_Tp, _Rest...> : conditional_t<sizeof...(_Rest) && _Tp::value, conjunction<_Rest...>, _Tp> {};
)cuh"},
{"conjunction_v", "conjunction", R"cuh(template <class... _Types> inline constexpr bool conjunction_v = conjunction<_Types...>::value;
)cuh"},
{"disjunction", "conditional_t false_type", R"cuh(template <class...> struct disjunction : false_type {};
template <class _Tp, class... _Rest>
struct disjunction<_Tp, _Rest...> : conditional_t<sizeof...(_Rest) && !_Tp::value, disjunction<_Rest...>, _Tp> {};
)cuh"},
{"disjunction_v", "disjunction", R"cuh(template <class... _Types> inline constexpr bool disjunction_v = disjunction<_Types...>::value;
)cuh"},
{"negation negation_v", "__KILN_TRAIT bool_constant", R"cuh(__KILN_TRAIT(negation, !_Tp::value)
)cuh"},
{"invoke", "auto declval enable_if_t is_function_v", R"cuh(template <class _Fn, class... _Args>
constexpr auto invoke(_Fn&& __f, _Args&&... __args) -> decltype(declval<_Fn>()(declval<_Args>()...)) {
  return static_cast<_Fn&&>(__f)(static_cast<_Args&&>(__args)...);
}
template <class _Member, class _Class, class _Self, class... _Args>
constexpr auto invoke(_Member _Class::* __f, _Self&& __self, _Args&&... __args)
    -> decltype((declval<_Self>().*__f)(declval<_Args>()...)) {
  return (static_cast<_Self&&>(__self).*__f)(static_cast<_Args&&>(__args)...);
}
template <class _Member, class _Class, class _Self, enable_if_t<!is_function_v<_Member>, int> = 0>
constexpr auto invoke(_Member _Class::* __f, _Self&& __self) -> decltype(declval<_Self>().*__f) {
  return static_cast<_Self&&>(__self).*__f;
}
)cuh"},
{"__invoked", "__KILN_STD declval invoke is_convertible_v is_void_v void_t", R"cuh(template <class, class... _Call> struct __invoked {
  template <class> static constexpr bool __gives = false;
};
template <class... _Call> struct __invoked<void_t<decltype(::__KILN_STD::invoke(declval<_Call>()...))>, _Call...> {
  using type = decltype(::__KILN_STD::invoke(declval<_Call>()...));
  template <class _Result> static constexpr bool __gives = is_void_v<_Result> || is_convertible_v<type, _Result>;
};
)cuh"},
{"invoke_result", "__invoked", R"cuh(template <class... _Call> struct invoke_result : __invoked<void, _Call...> {};
)cuh"},
{"invoke_result_t", "invoke_result", R"cuh(template <class... _Call> using invoke_result_t = typename invoke_result<_Call...>::type;
)cuh"},
{"is_invocable_r is_invocable_r_v", "__KILN_VARIADIC bool_constant invoke_result", R"cuh(__KILN_VARIADIC(is_invocable_r, invoke_result<_Args...>::template __gives<_Tp>)
)cuh"},
{"is_invocable is_invocable_v", "__KILN_VARIADIC bool_constant is_invocable_r_v", R"cuh(__KILN_VARIADIC(is_invocable, is_invocable_r_v<void, _Tp, _Args...>)
)cuh"},
{"aligned_storage", "size_t", R"cuh(template <size_t _Size, size_t _Alignment = 16> struct aligned_storage {
  struct alignas(_Alignment) type {
    unsigned char __bytes[_Size];
  };
};
)cuh"},
{"aligned_storage_t", "aligned_storage size_t", R"cuh(template <size_t _Size, size_t _Alignment = 16>
using aligned_storage_t = typename aligned_storage<_Size, _Alignment>::type;
)cuh"},
{"is_constant_evaluated", "", R"cuh(constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_type_traits[] = {
{"", "<cuda/std/cstddef> <cuda/std/cstdint>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_type_traits
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_type_traits
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/type_traits.cuh>", R"cuh(#include <__kiln/std/type_traits.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_utility_cuh[] = {
{"", "", R"cuh(namespace std {
)cuh"},
{"auto tuple_size", "", R"cuh(template <class...> struct tuple_size;
)cuh"},
{"auto tuple_element", "size_t", R"cuh(template <size_t, class...> struct tuple_element;
)cuh"},
{"", "", R"cuh(}
)cuh"},
{"__KILN_ORDERINGS", "", R"cuh(#undef __KILN_ORDERINGS
#define __KILN_ORDERINGS(head, ...) \
  head constexpr bool operator!=(__VA_ARGS__) { return !(__a == __b); } \
  head constexpr bool operator>(__VA_ARGS__) { return __b < __a; } \
  head constexpr bool operator<=(__VA_ARGS__) { return !(__b < __a); } \
  head constexpr bool operator>=(__VA_ARGS__) { return !(__a < __b); }
)cuh"},
{"__KILN_TEMPLATE", "", R"cuh(#define __KILN_TEMPLATE(...) template <__VA_ARGS__>
)cuh"},
{"__KILN_LIST", "", R"cuh(#define __KILN_LIST(...) __VA_ARGS__
)cuh"},
{"__KILN_TUPLE_LIKE", "__KILN_STD integral_constant size_t tuple_element tuple_size", R"cuh(#undef __KILN_TUPLE_LIKE
#define __KILN_TUPLE_LIKE(parameters, Type, count, ...) \
  template <parameters> struct tuple_size<Type> : ::__KILN_STD::integral_constant<size_t, count> {}; \
  template <parameters> struct tuple_size<const Type> : tuple_size<Type> {}; \
  template <size_t _Index, parameters> struct tuple_element<_Index, Type> { \
    using type = __VA_ARGS__; \
  }; \
  template <size_t _Index, parameters> struct tuple_element<_Index, const Type> { \
    using type = const typename tuple_element<_Index, Type>::type; \
  };
)cuh"},
{"", "__KILN_IN_CUDA_STD __KILN_STD", R"cuh(namespace __KILN_STD {
#ifdef __KILN_IN_CUDA_STD
)cuh"},
{"auto forward move tuple_element tuple_size", "", R"cuh(using ::std::forward, ::std::move, ::std::tuple_element, ::std::tuple_size;
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"tuple_size_v", "remove_cv_t size_t tuple_size", R"cuh(template <class _Tp> inline constexpr size_t tuple_size_v = tuple_size<remove_cv_t<_Tp>>::value;
)cuh"},
{"tuple_element_t", "size_t tuple_element", R"cuh(template <size_t _Index, class _Tp> using tuple_element_t = typename tuple_element<_Index, _Tp>::type;
)cuh"},
{"exchange", "", R"cuh(template <class _Tp, class _Up = _Tp> constexpr _Tp exchange(_Tp& __object, _Up&& __value) {
  _Tp __old = static_cast<_Tp&&>(__object);
  __object = static_cast<_Up&&>(__value);
  return __old;
}
)cuh"},
{"swap", "__KILN_STD exchange for size_t", R"cuh(template <class _Tp> constexpr void swap(_Tp& __a, _Tp& __b) {
  __b = ::__KILN_STD::exchange(__a, static_cast<_Tp&&>(__b));
}
template <class _Tp, size_t _Size> constexpr void swap(_Tp (&__a)[_Size], _Tp (&__b)[_Size]) {
  for (size_t __i = 0; __i < _Size; ++__i) swap(__a[__i], __b[__i]);
}
)cuh"},
{"as_const", "", R"cuh(template <class _Tp> constexpr const _Tp& as_const(_Tp& __value) noexcept { return __value; }
)cuh"},
{"to_underlying", "auto underlying_type_t", R"cuh(template <class _Tp> constexpr auto to_underlying(_Tp __value) noexcept { return underlying_type_t<_Tp>(__value); }
)cuh"},
{"integer_sequence", "size size_t", R"cuh(template <class _Tp, _Tp... _Values> struct integer_sequence {
  using value_type = _Tp;
  static constexpr size_t size() noexcept { return sizeof...(_Values); }
};
)cuh"},
{"index_sequence", "integer_sequence size_t", R"cuh(template <size_t... _Values> using index_sequence = integer_sequence<size_t, _Values...>;
)cuh"},
{"", "", R"cuh(#ifdef __KILN_CUDA__
)cuh"},
{"__count_to", "auto conditional_t integer_sequence size_t", R"cuh(template <class _Tp, size_t _Size> struct __count_to {
  template <_Tp... _Half>
  static auto __twice(integer_sequence<_Tp, _Half...>)
      -> conditional_t<_Size % 2, integer_sequence<_Tp, _Half..., _Tp(_Size / 2 + _Half)..., _Tp(_Size - 1)>,
                       integer_sequence<_Tp, _Half..., _Tp(_Size / 2 + _Half)...>>;
  using type = decltype(__twice(typename __count_to<_Tp, _Size / 2>::type()));
};
template <class _Tp> struct __count_to<_Tp, 0> {
  using type = integer_sequence<_Tp>;
};
)cuh"},
{"make_integer_sequence", "__count_to", R"cuh(template <class _Tp, _Tp _Size> using make_integer_sequence = typename __count_to<_Tp, _Size>::type;
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"make_integer_sequence", "integer_sequence", R"cuh(template <class _Tp, _Tp _Size> using make_integer_sequence = __make_integer_seq<integer_sequence, _Tp, _Size>;
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"make_index_sequence", "make_integer_sequence size_t", R"cuh(template <size_t _Size> using make_index_sequence = make_integer_sequence<size_t, _Size>;
)cuh"},
{"index_sequence_for", "make_index_sequence", R"cuh(template <class... _Types> using index_sequence_for = make_index_sequence<sizeof...(_Types)>;
)cuh"},
{"pair", "__KILN_STD enable_if_t is_constructible_v swap", R"cuh(template <class _Tp, class _Up> struct pair {
  using first_type = _Tp;
  using second_type = _Up;
  _Tp first;
  _Up second;
  constexpr pair() : first(), second() {}
  template <class _Xp = _Tp, class _Yp = _Up,
            enable_if_t<is_constructible_v<_Tp, _Xp> && is_constructible_v<_Up, _Yp>, int> = 0>
  constexpr pair(_Xp&& __x, _Yp&& __y) : first(static_cast<_Xp&&>(__x)), second(static_cast<_Yp&&>(__y)) {}
  template <class _Xp, class _Yp>
  constexpr pair(const pair<_Xp, _Yp>& __other) : first(__other.first), second(__other.second) {}
  constexpr void swap(pair& __other) { ::__KILN_STD::swap(*this, __other); }
};
template <class _Tp, class _Up> pair(_Tp, _Up) -> pair<_Tp, _Up>;
)cuh"},
{"make_pair", "pair", R"cuh(template <class _Tp, class _Up> constexpr pair<_Tp, _Up> make_pair(_Tp __x, _Up __y) {
  return {static_cast<_Tp&&>(__x), static_cast<_Up&&>(__y)};
}
)cuh"},
{"pair", "__KILN_ORDERINGS __KILN_TEMPLATE", R"cuh(template <class _Tp, class _Up> constexpr bool operator==(const pair<_Tp, _Up>& __a, const pair<_Tp, _Up>& __b) {
  return __a.first == __b.first && __a.second == __b.second;
}
template <class _Tp, class _Up> constexpr bool operator<(const pair<_Tp, _Up>& __a, const pair<_Tp, _Up>& __b) {
  return __a.first < __b.first || (!(__b.first < __a.first) && __a.second < __b.second);
}
__KILN_ORDERINGS(__KILN_TEMPLATE(class _Tp, class _Up), const pair<_Tp, _Up>& __a, const pair<_Tp, _Up>& __b)
)cuh"},
{"__KILN_PAIR_GET", "conditional_t get pair size_t", R"cuh(#undef __KILN_PAIR_GET
#define __KILN_PAIR_GET(qualifier, reference) \
  template <size_t _Index, class _Tp, class _Up> \
  constexpr qualifier conditional_t<_Index == 0, _Tp, _Up> reference get(qualifier pair<_Tp, _Up> reference __p) { \
    if constexpr (_Index == 0) return static_cast<qualifier _Tp reference>(__p.first); \
    else return static_cast<qualifier _Up reference>(__p.second); \
  }
)cuh"},
{"auto get", "__KILN_PAIR_GET conditional_t pair size_t", R"cuh(__KILN_PAIR_GET(, &)
__KILN_PAIR_GET(const, &)
__KILN_PAIR_GET(, &&)
__KILN_PAIR_GET(const, &&)
)cuh"},
{"", "", R"cuh(}
namespace std {
)cuh"},
{"auto tuple_element tuple_size", "__KILN_LIST __KILN_STD __KILN_TUPLE_LIKE conditional_t integral_constant pair size_t", R"cuh(__KILN_TUPLE_LIKE(__KILN_LIST(class _Tp, class _Up), __KILN_LIST(::__KILN_STD::pair<_Tp, _Up>), 2,
                  ::__KILN_STD::conditional_t<_Index == 0, _Tp, _Up>)
)cuh"},
{"", "__KILN_STD", R"cuh(}
namespace __KILN_STD {}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_utility[] = {
{"", "<cuda/std/initializer_list> <cuda/std/type_traits>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_utility
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_utility
#include <cuda/std/initializer_list>
#include <cuda/std/type_traits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"__KILN_IN_CUDA_STD", "", R"cuh(#define __KILN_IN_CUDA_STD
)cuh"},
{"", "<__kiln/std/utility.cuh>", R"cuh(#include <__kiln/std/utility.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"__KILN_IN_CUDA_STD", "", R"cuh(#undef __KILN_IN_CUDA_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_functional_cuh[] = {
{"__KILN_FUNCTOR", "auto", R"cuh(#undef __KILN_FUNCTOR
#define __KILN_FUNCTOR(name, Result, op) \
  template <class _Tp = void> struct name { \
    constexpr Result operator()(const _Tp& __a, const _Tp& __b) const { return __a op __b; } \
  }; \
  template <> struct name<void> { \
    template <class _Tp, class _Up> constexpr auto operator()(const _Tp& __a, const _Up& __b) const { \
      return __a op __b; \
    } \
  };
)cuh"},
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"plus", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(plus, _Tp, +)
)cuh"},
{"minus", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(minus, _Tp, -)
)cuh"},
{"multiplies", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(multiplies, _Tp, *)
)cuh"},
{"divides", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(divides, _Tp, /)
)cuh"},
{"modulus", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(modulus, _Tp, %)
)cuh"},
{"bit_and", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(bit_and, _Tp, &)
)cuh"},
{"bit_or", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(bit_or, _Tp, |)
)cuh"},
{"bit_xor", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(bit_xor, _Tp, ^)
)cuh"},
{"logical_and", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(logical_and, bool, &&)
)cuh"},
{"logical_or", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(logical_or, bool, ||)
)cuh"},
{"equal_to", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(equal_to, bool, ==)
)cuh"},
{"not_equal_to", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(not_equal_to, bool, !=)
)cuh"},
{"less", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(less, bool, <)
)cuh"},
{"less_equal", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(less_equal, bool, <=)
)cuh"},
{"greater", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(greater, bool, >)
)cuh"},
{"greater_equal", "__KILN_FUNCTOR auto", R"cuh(__KILN_FUNCTOR(greater_equal, bool, >=)
)cuh"},
{"__KILN_UNARY_FUNCTOR", "auto", R"cuh(#undef __KILN_UNARY_FUNCTOR
#define __KILN_UNARY_FUNCTOR(name, Result, op) \
  template <class _Tp = void> struct name { \
    constexpr Result operator()(const _Tp& __a) const { return op __a; } \
  }; \
  template <> struct name<void> { \
    template <class _Tp> constexpr auto operator()(const _Tp& __a) const { return op __a; } \
  };
)cuh"},
{"negate", "__KILN_UNARY_FUNCTOR auto", R"cuh(__KILN_UNARY_FUNCTOR(negate, _Tp, -)
)cuh"},
{"logical_not", "__KILN_UNARY_FUNCTOR auto", R"cuh(__KILN_UNARY_FUNCTOR(logical_not, bool, !)
)cuh"},
{"bit_not", "__KILN_UNARY_FUNCTOR auto", R"cuh(__KILN_UNARY_FUNCTOR(bit_not, _Tp, ~)
)cuh"},
{"identity", "", R"cuh(struct identity {
  template <class _Tp> constexpr _Tp&& operator()(_Tp&& __a) const noexcept { return static_cast<_Tp&&>(__a); }
};
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_functional[] = {
{"", "<cuda/std/utility>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_functional
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_functional
#include <cuda/std/utility>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/functional.cuh>", R"cuh(#include <__kiln/std/functional.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_cccl_cuda_functional[] = {
{"", "<cuda/std/functional>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cuda_functional
#define __KILN_INCLUDED_include_cccl_cuda_functional
#include <cuda/std/functional>
namespace cuda {
)cuh"},
{"__KILN_PICKER", "common_type_t", R"cuh(#define __KILN_PICKER(name, second_wins) \
  template <class T = void> struct name { \
    constexpr T operator()(const T& a, const T& b) const { return second_wins ? b : a; } \
  }; \
  template <> struct name<void> { \
    template <class T, class U> constexpr std::common_type_t<T, U> operator()(const T& a, const U& b) const { \
      return second_wins ? b : a; \
    } \
  };
)cuh"},
{"maximum", "__KILN_PICKER common_type_t", R"cuh(__KILN_PICKER(maximum, a < b)
)cuh"},
{"minimum", "__KILN_PICKER common_type_t", R"cuh(__KILN_PICKER(minimum, !(a < b))
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section std_c_float_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_std_c_float_cuh
#define __KILN_INCLUDED_std_c_float_cuh
#ifdef __KILN_CUDA__
)cuh"},
{"__KILN_FLOAT_INFINITY", "", R"cuh(#define __KILN_FLOAT_INFINITY float(__INFINITY__)
)cuh"},
{"__KILN_FLOAT_NAN", "", R"cuh(#define __KILN_FLOAT_NAN float(__NAN__)
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_FLOAT_INFINITY", "", R"cuh(#define __KILN_FLOAT_INFINITY __builtin_huge_valf()
)cuh"},
{"__KILN_FLOAT_NAN", "", R"cuh(#define __KILN_FLOAT_NAN __builtin_nanf("")
)cuh"},
{"", "FLT_RADIX", R"cuh(#endif
#ifndef FLT_RADIX
)cuh"},
{"FLT_RADIX", "", R"cuh(#define FLT_RADIX 2
)cuh"},
{"FLT_EVAL_METHOD", "", R"cuh(#define FLT_EVAL_METHOD 0
)cuh"},
{"FLT_MANT_DIG", "", R"cuh(#define FLT_MANT_DIG 24
)cuh"},
{"FLT_DIG", "", R"cuh(#define FLT_DIG 6
)cuh"},
{"FLT_DECIMAL_DIG", "", R"cuh(#define FLT_DECIMAL_DIG 9
)cuh"},
{"FLT_MIN_EXP", "", R"cuh(#define FLT_MIN_EXP (-125)
)cuh"},
{"FLT_MAX_EXP", "", R"cuh(#define FLT_MAX_EXP 128
)cuh"},
{"FLT_MIN_10_EXP", "", R"cuh(#define FLT_MIN_10_EXP (-37)
)cuh"},
{"FLT_MAX_10_EXP", "", R"cuh(#define FLT_MAX_10_EXP 38
)cuh"},
{"FLT_EPSILON", "", R"cuh(#define FLT_EPSILON 0x1p-23F
)cuh"},
{"FLT_TRUE_MIN", "", R"cuh(#define FLT_TRUE_MIN 0x1p-149F
)cuh"},
{"FLT_MIN", "", R"cuh(#define FLT_MIN 0x1p-126F
)cuh"},
{"FLT_MAX", "", R"cuh(#define FLT_MAX 0x1.fffffep127F
)cuh"},
{"DBL_MANT_DIG", "", R"cuh(#define DBL_MANT_DIG 53
)cuh"},
{"DBL_DIG", "", R"cuh(#define DBL_DIG 15
)cuh"},
{"DBL_DECIMAL_DIG", "", R"cuh(#define DBL_DECIMAL_DIG 17
)cuh"},
{"DBL_MIN_EXP", "", R"cuh(#define DBL_MIN_EXP (-1021)
)cuh"},
{"DBL_MAX_EXP", "", R"cuh(#define DBL_MAX_EXP 1024
)cuh"},
{"DBL_MIN_10_EXP", "", R"cuh(#define DBL_MIN_10_EXP (-307)
)cuh"},
{"DBL_MAX_10_EXP", "", R"cuh(#define DBL_MAX_10_EXP 308
)cuh"},
{"DBL_EPSILON", "", R"cuh(#define DBL_EPSILON 0x1p-52
)cuh"},
{"DBL_TRUE_MIN", "", R"cuh(#define DBL_TRUE_MIN 0x1p-1074
)cuh"},
{"DBL_MIN", "", R"cuh(#define DBL_MIN 0x1p-1022
)cuh"},
{"DBL_MAX", "", R"cuh(#define DBL_MAX 0x1.fffffffffffffp1023
)cuh"},
{"", "", R"cuh(#endif
#endif
)cuh"},
};
inline constexpr Section include_common_float_h[] = {
{"", "<__kiln/std/c/float.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_float_h
#define __KILN_INCLUDED_include_common_float_h
#include <__kiln/std/c/float.cuh>
#endif
)cuh"},
};
inline constexpr Section std_limits_cuh[] = {
{"__half", "", R"cuh(struct __half;
)cuh"},
{"__nv_bfloat16", "", R"cuh(struct __nv_bfloat16;
)cuh"},
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"float_round_style round_indeterminate round_to_nearest round_toward_infinity round_toward_neg_infinity round_toward_zero", "", R"cuh(enum float_round_style {
  round_indeterminate = -1,
  round_toward_zero,
  round_to_nearest,
  round_toward_infinity,
  round_toward_neg_infinity
};
)cuh"},
{"__integer_limits", "float_round_style is_integral_v is_same_v is_signed is_signed_v is_unsigned_v max min round_toward_zero", R"cuh(template <class _Tp, bool _Integer = is_integral_v<_Tp>> struct __integer_limits {
  static constexpr bool is_specialized = _Integer, is_integer = _Integer, is_exact = _Integer, is_bounded = _Integer;
  static constexpr bool is_signed = is_signed_v<_Tp>, is_modulo = is_unsigned_v<_Tp> && !is_same_v<_Tp, bool>;
  static constexpr bool has_infinity = false, has_quiet_NaN = false, has_signaling_NaN = false, is_iec559 = false;
  static constexpr int radix = 2 * _Integer, digits = !_Integer              ? 0
                                                      : is_same_v<_Tp, bool> ? 1
                                                                             : 8 * sizeof(_Tp) - is_signed;
  static constexpr int digits10 = digits * 3 / 10, max_digits10 = 0;
  static constexpr int min_exponent = 0, max_exponent = 0, min_exponent10 = 0, max_exponent10 = 0;
  static constexpr float_round_style round_style = round_toward_zero;
  static constexpr _Tp(max)() noexcept {
    if constexpr (_Integer) return _Tp(((_Tp(1) << (digits - 1)) - 1) * 2 + 1);
    else return _Tp();
  }
  static constexpr _Tp(min)() noexcept {
    if constexpr (is_signed) return _Tp(-(max)() - 1);
    else return _Tp();
  }
  static constexpr _Tp lowest() noexcept { return (min)(); }
  static constexpr _Tp epsilon() noexcept { return _Tp(); }
  static constexpr _Tp round_error() noexcept { return _Tp(); }
  static constexpr _Tp infinity() noexcept { return _Tp(); }
  static constexpr _Tp quiet_NaN() noexcept { return _Tp(); }
  static constexpr _Tp signaling_NaN() noexcept { return _Tp(); }
  static constexpr _Tp denorm_min() noexcept { return _Tp(); }
};
)cuh"},
{"__two_to", "", R"cuh(constexpr double __two_to(int __exponent) {
  if (__exponent == 0) return 1;
  const double __root = __two_to(__exponent / 2);
  return __root * __root * (__exponent % 2 == 0 ? 1 : __exponent > 0 ? 2 : 0.5);
}
)cuh"},
{"__float_limits", "__KILN_FLOAT_INFINITY __KILN_FLOAT_NAN __longlong_as_double __two_to __uint_as_float float_round_style is_signed max min round_to_nearest", R"cuh(template <class _Tp, class _Wide, int _Digits, int _MaxExponent> struct __float_limits {
  static constexpr bool is_specialized = true, is_signed = true, is_bounded = true;
  static constexpr bool is_integer = false, is_exact = false, is_modulo = false;
  static constexpr bool has_infinity = true, has_quiet_NaN = true, has_signaling_NaN = true, is_iec559 = true;
  static constexpr int radix = 2, digits = _Digits, max_exponent = _MaxExponent, min_exponent = 3 - _MaxExponent;
  static constexpr int digits10 = (digits - 1) * 30103 / 100000, max_digits10 = 2 + digits * 30103 / 100000;
  static constexpr int min_exponent10 = (min_exponent - 1) * 30103 / 100000,
                       max_exponent10 = max_exponent * 30103 / 100000;
  static constexpr float_round_style round_style = round_to_nearest;
  static constexpr _Wide __step = __two_to(1 - digits), __least = __two_to(min_exponent - 1);
  static constexpr _Wide __most = (2 - __step) * __two_to(max_exponent - 1), __tiny = __least * __step;
  static constexpr _Tp(min)() noexcept { return _Tp(+__least); }
  static constexpr _Tp(max)() noexcept { return _Tp(+__most); }
  static constexpr _Tp lowest() noexcept { return _Tp(-__most); }
  static constexpr _Tp epsilon() noexcept { return _Tp(+__step); }
  static constexpr _Tp round_error() noexcept { return _Tp(0.5f); }
  static constexpr _Tp denorm_min() noexcept { return _Tp(+__tiny); }
  static constexpr _Tp infinity() noexcept { return _Tp(__KILN_FLOAT_INFINITY); }
  static constexpr _Tp quiet_NaN() noexcept { return _Tp(__KILN_FLOAT_NAN); }
  static _Tp signaling_NaN() noexcept {
    if constexpr (sizeof(_Tp) == 8) return __longlong_as_double(0x7ff4000000000000);
    else return _Tp(__uint_as_float(0x7fa00000));
  }
};
)cuh"},
{"numeric_limits", "__float_limits __integer_limits", R"cuh(template <class _Tp> struct numeric_limits : __integer_limits<_Tp> {};
template <class _Tp> struct numeric_limits<const _Tp> : numeric_limits<_Tp> {};
template <class _Tp> struct numeric_limits<volatile _Tp> : numeric_limits<_Tp> {};
template <class _Tp> struct numeric_limits<const volatile _Tp> : numeric_limits<_Tp> {};
template <> struct numeric_limits<float> : __float_limits<float, float, 24, 128> {};
template <> struct numeric_limits<double> : __float_limits<double, double, 53, 1024> {};
)cuh"},
{"", "__KILN_IN_CUDA_STD", R"cuh(#ifdef __KILN_IN_CUDA_STD
)cuh"},
{"numeric_limits", "__float_limits __half __nv_bfloat16", R"cuh(template <> struct numeric_limits<__half> : __float_limits<__half, float, 11, 16> {};
template <> struct numeric_limits<__nv_bfloat16> : __float_limits<__nv_bfloat16, float, 8, 128> {};
)cuh"},
{"", "", R"cuh(#endif
}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_limits[] = {
{"", "<cuda/std/type_traits> <float.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_limits
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_limits
#include <float.h>
#include <cuda/std/type_traits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"__KILN_IN_CUDA_STD", "", R"cuh(#define __KILN_IN_CUDA_STD
)cuh"},
{"", "<__kiln/std/limits.cuh>", R"cuh(#include <__kiln/std/limits.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"__KILN_IN_CUDA_STD", "", R"cuh(#undef __KILN_IN_CUDA_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section cub_basics_cuh[] = {
{"", "<cuda/functional> <cuda/std/limits>", R"cuh(#ifndef __KILN_INCLUDED_cub_basics_cuh
#define __KILN_INCLUDED_cub_basics_cuh
#include <cuda/functional>
#include <cuda/std/limits>
)cuh"},
{"CUB_VERSION", "", R"cuh(#define CUB_VERSION 300000
)cuh"},
{"CUB_MAJOR_VERSION", "", R"cuh(#define CUB_MAJOR_VERSION 3
)cuh"},
{"CUB_MINOR_VERSION", "", R"cuh(#define CUB_MINOR_VERSION 0
)cuh"},
{"CUB_PTX_WARP_THREADS", "", R"cuh(#define CUB_PTX_WARP_THREADS 32
)cuh"},
{"", "", R"cuh(namespace cub {
)cuh"},
{"NullType", "", R"cuh(struct NullType {};
)cuh"},
{"Int2Type", "", R"cuh(template <int Value> struct Int2Type {
  enum { VALUE = Value };
};
)cuh"},
{"Uninitialized", "__KILN_MEMBER", R"cuh(template <class T> struct Uninitialized {
  alignas(T) char storage[sizeof(T)];
  __KILN_MEMBER T& Alias() { return reinterpret_cast<T&>(*this); }
};
)cuh"},
{"Sum", "plus", R"cuh(using Sum = ::cuda::std::plus<>;
)cuh"},
{"Max", "maximum", R"cuh(using Max = ::cuda::maximum<>;
)cuh"},
{"Min", "minimum", R"cuh(using Min = ::cuda::minimum<>;
)cuh"},
{"Equality", "equal_to", R"cuh(using Equality = ::cuda::std::equal_to<>;
)cuh"},
{"Inequality", "not_equal_to", R"cuh(using Inequality = ::cuda::std::not_equal_to<>;
)cuh"},
{"Difference", "minus", R"cuh(using Difference = ::cuda::std::minus<>;
)cuh"},
{"KeyValuePair", "__KILN_MEMBER", R"cuh(template <class KeyType, class ValueType> struct KeyValuePair {
  using Key = KeyType;
  using Value = ValueType;
  KeyType key;
  ValueType value;
  KeyValuePair() = default;
  __KILN_MEMBER KeyValuePair(const KeyType& key, const ValueType& value) : key(key), value(value) {}
  __KILN_MEMBER bool operator!=(const KeyValuePair& other) const { return key != other.key || value != other.value; }
};
)cuh"},
{"__KILN_ARG_PICKER", "KeyValuePair __KILN_MEMBER", R"cuh(#define __KILN_ARG_PICKER(name, better) \
  struct name { \
    template <class KeyType, class ValueType> \
    __KILN_MEMBER KeyValuePair<KeyType, ValueType> operator()(KeyValuePair<KeyType, ValueType> a, \
                                                              KeyValuePair<KeyType, ValueType> b) const { \
      return b.value better a.value || (a.value == b.value && b.key < a.key) ? b : a; \
    } \
  };
)cuh"},
{"ArgMax", "KeyValuePair __KILN_ARG_PICKER", R"cuh(__KILN_ARG_PICKER(ArgMax, >)
)cuh"},
{"ArgMin", "KeyValuePair __KILN_ARG_PICKER", R"cuh(__KILN_ARG_PICKER(ArgMin, <)
)cuh"},
{"LaneId", "__KILN_FN __kiln_lane", R"cuh(__KILN_FN unsigned LaneId() { return __kiln_lane(); }
)cuh"},
{"WarpId", "__KILN_FN __kiln_thread_rank", R"cuh(__KILN_FN unsigned WarpId() { return __kiln_thread_rank() / 32; }
)cuh"},
{"RowMajorTid", "__KILN_FN threadIdx", R"cuh(__KILN_FN int RowMajorTid(int x, int y, int z) {
  return (z == 1 ? 0 : threadIdx.z * x * y) + (y == 1 ? 0 : threadIdx.y * x) + threadIdx.x;
}
)cuh"},
{"WarpMask", "__KILN_FN", R"cuh(template <int Lanes> __KILN_FN unsigned WarpMask(unsigned warp) {
  return ~0u >> (32 - Lanes) << (Lanes < 32 && (Lanes & (Lanes - 1)) == 0 ? warp * Lanes : 0);
}
)cuh"},
{"__kiln_logical_warp", "WarpMask __KILN_FN __kiln_lane __kiln_lane_at __kiln_shuffle_any rank static_assert", R"cuh(template <int Lanes> struct __kiln_logical_warp {
  static_assert(Lanes >= 1 && Lanes <= 32, "a logical warp has 1 to 32 threads");
  static constexpr unsigned width = (Lanes & (Lanes - 1)) == 0 ? Lanes : 32;
  __KILN_FN int rank() { return __kiln_lane() % width; }
  __KILN_FN unsigned members() { return WarpMask<Lanes>(__kiln_lane() / width); }
  template <class T> __KILN_FN T at(T value, unsigned rank) {
    return __kiln_shuffle_any(members(), value, __kiln_lane_at(rank, width));
  }
};
)cuh"},
{"ShuffleUp", "__KILN_FN __kiln_lane __kiln_shuffle_any", R"cuh(template <int Lanes, class T> __KILN_FN T ShuffleUp(T value, int offset, int first, unsigned members) {
  return __kiln_shuffle_any(members, value,
                            __kiln_lane() - (int(__kiln_lane() % Lanes) - offset >= first ? offset : 0));
}
)cuh"},
{"ShuffleDown", "__KILN_FN __kiln_lane __kiln_shuffle_any", R"cuh(template <int Lanes, class T> __KILN_FN T ShuffleDown(T value, int offset, int last, unsigned members) {
  return __kiln_shuffle_any(members, value, __kiln_lane() + (int(__kiln_lane() % Lanes) + offset <= last ? offset : 0));
}
)cuh"},
{"ShuffleIndex", "__KILN_FN __kiln_lane_at __kiln_shuffle_any", R"cuh(template <int Lanes, class T> __KILN_FN T ShuffleIndex(T value, int lane, unsigned members) {
  return __kiln_shuffle_any(members, value, __kiln_lane_at(lane, Lanes));
}
)cuh"},
{"ThreadReduce", "__KILN_FN for", R"cuh(template <class T, int Count, class Op> __KILN_FN T ThreadReduce(const T (&items)[Count], Op op) {
  T total = items[0];
#pragma unroll
  for (int i = 1; i < Count; ++i) total = op(total, items[i]);
  return total;
}
)cuh"},
{"__kiln_block_algorithm", "RowMajorTid Uninitialized __KILN_FN __KILN_MEMBER __shared__ rank", R"cuh(template <class Storage, int DimX, int DimY, int DimZ> class __kiln_block_algorithm {
public:
  struct TempStorage : Uninitialized<Storage> {};
  __KILN_MEMBER __kiln_block_algorithm(TempStorage& given) : storage(given.Alias()) {}
  __KILN_MEMBER __kiln_block_algorithm() : storage(own().Alias()) {}
protected:
  Storage& storage;
  static constexpr int threads = DimX * DimY * DimZ, warps = (threads + 31) / 32;
  __KILN_FN int rank() { return RowMajorTid(DimX, DimY, DimZ); }
  __KILN_FN unsigned members() {
    return threads % 32 == 0 || rank() / 32 != warps - 1 ? ~0u : (1u << threads % 32) - 1;
  }
  __KILN_FN TempStorage& own() {
    __shared__ TempStorage shared;
    return shared;
  }
};
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_util_type_cuh[] = {
{"", "<__kiln/cub/basics.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_util_type_cuh
#define __KILN_INCLUDED_include_cccl_cub_util_type_cuh
#include <__kiln/cub/basics.cuh>
#endif
)cuh"},
};
inline constexpr Section cub_exchange_cuh[] = {
{"", "<cub/util_type.cuh>", R"cuh(#ifndef __KILN_INCLUDED_cub_exchange_cuh
#define __KILN_INCLUDED_cub_exchange_cuh
#include <cub/util_type.cuh>
namespace cub {
)cuh"},
{"BlockExchange __KILN_REARRANGE __KILN_SCATTER", "__KILN_FN __KILN_MEMBER __kiln_barrier __kiln_block_algorithm __syncthreads exchange for rank", R"cuh(template <class T, int DimX, int Count, bool = false, int DimY = 1, int DimZ = 1, int = 0>
class BlockExchange : public __kiln_block_algorithm<T[DimX * DimY * DimZ * Count], DimX, DimY, DimZ> {
  using Base = typename BlockExchange::__kiln_block_algorithm;
  using Base::rank, Base::storage, Base::threads;
  __KILN_FN int Blocked(int i) { return rank() * Count + i; }
  __KILN_FN int Striped(int i) { return i * threads + rank(); }
  __KILN_FN int WarpStriped(int i) {
    return rank() / 32 * 32 * Count + i * (threads < 32 ? threads : 32) + rank() % 32;
  }
  template <class Out, class Put, class Take>
  __KILN_MEMBER void exchange(const T (&in)[Count], Out (&out)[Count], Put put, Take take) {
#pragma unroll
    for (int i = 0; i < Count; ++i)
      if (const int place = put(i); place >= 0) storage[place] = in[i];
    __syncthreads();
#pragma unroll
    for (int i = 0; i < Count; ++i) out[i] = storage[take(i)];
  }
public:
  using Base::Base;
#define __KILN_REARRANGE(From, Into) \
  template <class Out> __KILN_MEMBER void From##To##Into(const T(&in)[Count], Out(&out)[Count]) { \
    exchange(in, out, From, Into); \
  } \
  __KILN_MEMBER void From##To##Into(T(&items)[Count]) { exchange(items, items, From, Into); }
  __KILN_REARRANGE(Striped, Blocked)
  __KILN_REARRANGE(Blocked, Striped)
  __KILN_REARRANGE(WarpStriped, Blocked)
  __KILN_REARRANGE(Blocked, WarpStriped)
#define __KILN_SCATTER(name, Into) \
  template <class Out, class Rank> \
  __KILN_MEMBER void name(const T(&in)[Count], Out(&out)[Count], Rank(&ranks)[Count]) { \
    exchange(in, out, [&](int i) { return ranks[i]; }, Into); \
  } \
  template <class Rank> __KILN_MEMBER void name(T(&items)[Count], Rank(&ranks)[Count]) { name(items, items, ranks); }
  __KILN_SCATTER(ScatterToBlocked, Blocked)
  __KILN_SCATTER(ScatterToStriped, Striped)
  __KILN_SCATTER(ScatterToStripedGuarded, Striped)
};
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_block_block_exchange_cuh[] = {
{"", "<__kiln/cub/exchange.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_block_block_exchange_cuh
#define __KILN_INCLUDED_include_cccl_cub_block_block_exchange_cuh
#include <__kiln/cub/exchange.cuh>
#endif
)cuh"},
};
inline constexpr Section cub_transfer_cuh[] = {
{"", "<cub/util_type.cuh>", R"cuh(#ifndef __KILN_INCLUDED_cub_transfer_cuh
#define __KILN_INCLUDED_cub_transfer_cuh
#include <cub/util_type.cuh>
namespace cub {
)cuh"},
{"__kiln_load", "__KILN_FN for", R"cuh(template <class Iterator, class T, int Count, class... Limit>
__KILN_FN void __kiln_load(int first, int stride, Iterator tile, T (&items)[Count], Limit... limit) {
#pragma unroll
  for (int i = 0; i < Count; ++i)
    if (((first + i * stride < int(limit)) && ...)) items[i] = tile[first + i * stride];
}
template <class Iterator, class T, int Count, class Limit, class Filler>
__KILN_FN void __kiln_load(int first, int stride, Iterator tile, T (&items)[Count], Limit limit, Filler filler) {
#pragma unroll
  for (int i = 0; i < Count; ++i) items[i] = filler;
  __kiln_load(first, stride, tile, items, limit);
}
)cuh"},
{"__kiln_store", "__KILN_FN for", R"cuh(template <class Iterator, class T, int Count, class... Limit>
__KILN_FN void __kiln_store(int first, int stride, Iterator tile, T (&items)[Count], Limit... limit) {
#pragma unroll
  for (int i = 0; i < Count; ++i)
    if (((first + i * stride < int(limit)) && ...)) tile[first + i * stride] = items[i];
}
)cuh"},
{"__KILN_TILE", "", R"cuh(#define __KILN_TILE class Iterator, class T, int Count, class... Rest
)cuh"},
{"__KILN_DIRECT", "__KILN_FN __KILN_TILE rank", R"cuh(#define __KILN_DIRECT(Verb, transfer) \
  template <__KILN_TILE> __KILN_FN void Verb##DirectBlocked(int rank, Iterator tile, T(&items)[Count], Rest... rest) { \
    transfer(rank * Count, 1, tile, items, rest...); \
  } \
  template <__KILN_TILE> __KILN_FN void Verb##DirectBlockedVectorized(int rank, Iterator tile, T(&items)[Count]) { \
    transfer(rank * Count, 1, tile, items); \
  } \
  template <int Threads, __KILN_TILE> \
  __KILN_FN void Verb##DirectStriped(int rank, Iterator tile, T(&items)[Count], Rest... rest) { \
    transfer(rank, Threads, tile, items, rest...); \
  } \
  template <__KILN_TILE> \
  __KILN_FN void Verb##DirectWarpStriped(int rank, Iterator tile, T(&items)[Count], Rest... rest) { \
    transfer(rank / 32 * 32 * Count + rank % 32, 32, tile, items, rest...); \
  }
)cuh"},
{"LoadDirectBlocked LoadDirectBlockedVectorized LoadDirectStriped LoadDirectWarpStriped", "__KILN_DIRECT __kiln_load rank", R"cuh(__KILN_DIRECT(Load, __kiln_load)
)cuh"},
{"StoreDirectBlocked StoreDirectBlockedVectorized StoreDirectStriped StoreDirectWarpStriped", "__KILN_DIRECT __kiln_store rank", R"cuh(__KILN_DIRECT(Store, __kiln_store)
)cuh"},
{"__KILN_TRANSFERS", "RowMajorTid __KILN_FN __KILN_MEMBER __kiln_logical_warp __syncthreads __syncwarp rank", R"cuh(#define __KILN_TRANSFERS(Verb, VERB, loads) \
  enum Block##Verb##Algorithm{BLOCK_##VERB##_DIRECT,         BLOCK_##VERB##_STRIPED, \
                              BLOCK_##VERB##_VECTORIZE,      BLOCK_##VERB##_TRANSPOSE, \
                              BLOCK_##VERB##_WARP_TRANSPOSE, BLOCK_##VERB##_WARP_TRANSPOSE_TIMESLICED}; \
  enum Warp##Verb##Algorithm{WARP_##VERB##_DIRECT, WARP_##VERB##_STRIPED, WARP_##VERB##_VECTORIZE, \
                             WARP_##VERB##_TRANSPOSE}; \
  template <class T, int DimX, int Count, Block##Verb##Algorithm How = BLOCK_##VERB##_DIRECT, int DimY = 1, \
            int DimZ = 1, int = 0> \
  struct Block##Verb { \
    struct TempStorage {}; \
    Block##Verb() = default; \
    __KILN_MEMBER Block##Verb(TempStorage&) {} \
    template <class Iterator, class... Rest> __KILN_FN void Verb(Iterator tile, T (&items)[Count], Rest... rest) { \
      if (!loads) __kiln_wait(); \
      if (How == BLOCK_##VERB##_STRIPED) \
        Verb##DirectStriped<DimX * DimY * DimZ>(RowMajorTid(DimX, DimY, DimZ), tile, items, rest...); \
      else Verb##DirectBlocked(RowMajorTid(DimX, DimY, DimZ), tile, items, rest...); \
      if (loads) __kiln_wait(); \
    } \
    __KILN_FN void __kiln_wait() { \
      if (How == BLOCK_##VERB##_WARP_TRANSPOSE) __syncwarp(); \
      else if (How >= BLOCK_##VERB##_TRANSPOSE) __syncthreads(); \
    } \
  }; \
  template <class T, int Count, Warp##Verb##Algorithm How = WARP_##VERB##_DIRECT, int Lanes = 32, int = 0> \
  struct Warp##Verb { \
    struct TempStorage {}; \
    Warp##Verb() = default; \
    __KILN_MEMBER Warp##Verb(TempStorage&) {} \
    template <class Iterator, class... Rest> __KILN_FN void Verb(Iterator tile, T (&items)[Count], Rest... rest) { \
      using Warp = __kiln_logical_warp<Lanes>; \
      if (How == WARP_##VERB##_TRANSPOSE && !loads) __syncwarp(Warp::members()); \
      if (How == WARP_##VERB##_STRIPED) Verb##DirectStriped<Lanes>(Warp::rank(), tile, items, rest...); \
      else Verb##DirectBlocked(Warp::rank(), tile, items, rest...); \
      if (How == WARP_##VERB##_TRANSPOSE && loads) __syncwarp(Warp::members()); \
    } \
  };
)cuh"},
{"BLOCK_LOAD_DIRECT BLOCK_LOAD_STRIPED BLOCK_LOAD_TRANSPOSE BLOCK_LOAD_VECTORIZE BLOCK_LOAD_WARP_TRANSPOSE BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED BlockLoad BlockLoadAlgorithm WARP_LOAD_DIRECT WARP_LOAD_STRIPED WARP_LOAD_TRANSPOSE WARP_LOAD_VECTORIZE WarpLoad WarpLoadAlgorithm", "LoadDirectBlocked LoadDirectStriped RowMajorTid __KILN_TRANSFERS __kiln_barrier __kiln_logical_warp __syncwarp rank", R"cuh(__KILN_TRANSFERS(Load, LOAD, true)
)cuh"},
{"BLOCK_STORE_DIRECT BLOCK_STORE_STRIPED BLOCK_STORE_TRANSPOSE BLOCK_STORE_VECTORIZE BLOCK_STORE_WARP_TRANSPOSE BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED BlockStore BlockStoreAlgorithm WARP_STORE_DIRECT WARP_STORE_STRIPED WARP_STORE_TRANSPOSE WARP_STORE_VECTORIZE WarpStore WarpStoreAlgorithm", "RowMajorTid StoreDirectBlocked StoreDirectStriped __KILN_TRANSFERS __kiln_barrier __kiln_logical_warp __syncwarp rank", R"cuh(__KILN_TRANSFERS(Store, STORE, false)
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_block_block_load_cuh[] = {
{"", "<__kiln/cub/transfer.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_block_block_load_cuh
#define __KILN_INCLUDED_include_cccl_cub_block_block_load_cuh
#include <__kiln/cub/transfer.cuh>
#endif
)cuh"},
};
inline constexpr Section cub_scan_cuh[] = {
{"", "<cub/util_type.cuh>", R"cuh(#ifndef __KILN_INCLUDED_cub_scan_cuh
#define __KILN_INCLUDED_cub_scan_cuh
#include <cub/util_type.cuh>
namespace cub {
)cuh"},
{"__kiln_scan_up", "__KILN_FN __kiln_lane_up __kiln_logical_warp __kiln_shuffle_any for rank", R"cuh(template <int Lanes, class T, class Op> __KILN_FN T __kiln_scan_up(unsigned members, T value, int rank, Op op) {
#pragma unroll
  for (int delta = 1; delta < Lanes; delta *= 2) {
    const T before = __kiln_shuffle_any(members, value, __kiln_lane_up(delta, __kiln_logical_warp<Lanes>::width));
    if (rank >= delta) value = op(before, value);
  }
  return value;
}
)cuh"},
{"__kiln_is_operator", "is_invocable_v", R"cuh(template <class Op, class T> inline constexpr bool __kiln_is_operator = ::cuda::std::is_invocable_v<Op&, T&, T&>;
)cuh"},
{"WarpScan", "Sum __KILN_FN __KILN_MEMBER __kiln_is_operator __kiln_lane_up __kiln_logical_warp __kiln_scan_up __kiln_shuffle_any enable_if_t rank", R"cuh(template <class T, int Lanes = 32, int = 0> class WarpScan {
  using Warp = __kiln_logical_warp<Lanes>;
  template <class Op> using IfOperator = ::cuda::std::enable_if_t<__kiln_is_operator<Op, T>>;
  __KILN_FN T previous(T value) { return __kiln_shuffle_any(Warp::members(), value, __kiln_lane_up(1, Warp::width)); }
public:
  struct TempStorage {};
  __KILN_MEMBER WarpScan(TempStorage&) {}
  __KILN_FN T Broadcast(T value, unsigned lane) { return Warp::at(value, lane); }
  template <class Op, class... Total>
  __KILN_FN IfOperator<Op> InclusiveScan(T value, T& inclusive, Op op, Total&... total) {
    inclusive = __kiln_scan_up<Lanes>(Warp::members(), value, Warp::rank(), op);
    ((total = Broadcast(inclusive, Lanes - 1)), ...);
  }
  template <class Op, class... Total>
  __KILN_FN IfOperator<Op> InclusiveScan(T value, T& inclusive, T initial, Op op, Total&... total) {
    InclusiveScan(value, inclusive, op, total...);
    inclusive = op(initial, inclusive);
  }
  template <class Op, class... Total>
  __KILN_FN IfOperator<Op> ExclusiveScan(T value, T& exclusive, Op op, Total&... total) {
    InclusiveScan(value, value, op, total...);
    exclusive = previous(value);
  }
  template <class Op, class... Total>
  __KILN_FN IfOperator<Op> ExclusiveScan(T value, T& exclusive, T initial, Op op, Total&... total) {
    ExclusiveScan(value, exclusive, op, total...);
    exclusive = Warp::rank() == 0 ? initial : T(op(initial, exclusive));
  }
  template <class... Total> __KILN_FN void InclusiveSum(T value, T& inclusive, Total&... total) {
    InclusiveScan(value, inclusive, Sum(), total...);
  }
  template <class... Total> __KILN_FN void ExclusiveSum(T value, T& exclusive, Total&... total) {
    ExclusiveScan(value, exclusive, T{}, Sum(), total...);
  }
  template <class Op> __KILN_FN void Scan(T value, T& inclusive, T& exclusive, Op op) {
    InclusiveScan(value, inclusive, op);
    exclusive = previous(inclusive);
  }
  template <class Op> __KILN_FN void Scan(T value, T& inclusive, T& exclusive, T initial, Op op) {
    InclusiveScan(value, inclusive, initial, op);
    const T before = previous(inclusive);
    exclusive = Warp::rank() == 0 ? initial : before;
  }
};
)cuh"},
{"BLOCK_SCAN_RAKING BLOCK_SCAN_RAKING_MEMOIZE BLOCK_SCAN_WARP_SCANS BlockScanAlgorithm", "", R"cuh(enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
)cuh"},
{"BlockScan", "BLOCK_SCAN_RAKING BlockScanAlgorithm Sum ThreadReduce __KILN_MEMBER __kiln_barrier __kiln_block_algorithm __kiln_is_operator __kiln_lane __kiln_lane_up __kiln_scan_up __kiln_shuffle_any __syncthreads for is_same_v rank", R"cuh(template <class T, int DimX, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int DimY = 1, int DimZ = 1, int = 0>
class BlockScan : public __kiln_block_algorithm<T[(DimX * DimY * DimZ + 31) / 32 + 1], DimX, DimY, DimZ> {
  using Base = typename BlockScan::__kiln_block_algorithm;
  using Base::members, Base::rank, Base::storage, Base::threads, Base::warps;
  template <bool Inclusive, int Count, class Op, class... Last>
  __KILN_MEMBER void scan(const T (&in)[Count], T (&out)[Count], const T* initial, Op op, Last&... last) {
    constexpr bool calls_back = (!::cuda::std::is_same_v<Last, T> || ...);
    const T within = __kiln_scan_up < threads<32 ? threads : 32>(members(), ThreadReduce(in, op), __kiln_lane(), op);
    T before = __kiln_shuffle_any(members(), within, __kiln_lane_up(1, 32));
    if (__kiln_lane() == 31 || rank() == threads - 1) storage[rank() / 32] = within;
    __syncthreads();
    T total = storage[0], earlier_warps = total;
#pragma unroll
    for (int warp = 1; warp < warps; ++warp) {
      if (rank() / 32 == warp) earlier_warps = total;
      total = op(total, storage[warp]);
    }
    if (rank() >= 32) before = __kiln_lane() == 0 ? earlier_warps : T(op(earlier_warps, before));
    if constexpr (calls_back) {
      if (rank() < 32) {
        const T prefix = (last(total), ...);
        if (rank() == 0) storage[warps] = prefix;
      }
      initial = &storage[warps];
    } else {
      ((last = total), ...);
    }
    __syncthreads();
    if (initial) before = rank() == 0 ? *initial : T(op(*initial, before));
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      const T through = i == 0 && !initial && rank() == 0 ? in[0] : T(op(before, in[i]));
      out[i] = Inclusive ? through : before;
      before = through;
    }
  }
  template <bool Inclusive, int Count, class First, class... Rest>
  __KILN_MEMBER void dispatch(const T (&in)[Count], T (&out)[Count], First&& first, Rest&&... rest) {
    if constexpr (__kiln_is_operator<First, T>) {
      scan<Inclusive>(in, out, nullptr, first, rest...);
    } else {
      const T initial = first;
      scan<Inclusive>(in, out, &initial, rest...);
    }
  }
  template <bool Inclusive, class... Rest> __KILN_MEMBER void dispatch(T in, T& out, Rest&&... rest) {
    T items[1] = {in};
    dispatch<Inclusive>(items, items, rest...);
    out = items[0];
  }
public:
  using Base::Base;
  template <class... Arguments> __KILN_MEMBER void InclusiveScan(Arguments&&... arguments) {
    dispatch<true>(arguments...);
  }
  template <class... Arguments> __KILN_MEMBER void ExclusiveScan(Arguments&&... arguments) {
    dispatch<false>(arguments...);
  }
  template <class In, class Out, class... Last> __KILN_MEMBER void InclusiveSum(In&& in, Out& out, Last&... last) {
    dispatch<true>(in, out, Sum(), last...);
  }
  template <class In, class Out, class... Last> __KILN_MEMBER void ExclusiveSum(In&& in, Out& out, Last&... last) {
    dispatch<false>(in, out, T{}, Sum(), last...);
  }
};
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_block_block_scan_cuh[] = {
{"", "<__kiln/cub/scan.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_block_block_scan_cuh
#define __KILN_INCLUDED_include_cccl_cub_block_block_scan_cuh
#include <__kiln/cub/scan.cuh>
#endif
)cuh"},
};
inline constexpr Section cub_sort_cuh[] = {
{"", "<cub/block/block_exchange.cuh> <cub/block/block_scan.cuh>", R"cuh(#ifndef __KILN_INCLUDED_cub_sort_cuh
#define __KILN_INCLUDED_cub_sort_cuh
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_scan.cuh>
namespace cub {
)cuh"},
{"__kiln_sort_parts", "BLOCK_SCAN_RAKING BlockExchange BlockScan", R"cuh(template <class Key, class Value, int DimX, int Count, int DimY, int DimZ> struct __kiln_sort_parts {
  using Scan = BlockScan<unsigned long long, DimX, BLOCK_SCAN_RAKING, DimY, DimZ>;
  template <class T> using Exchange = BlockExchange<T, DimX, Count, false, DimY, DimZ>;
  union {
    typename Scan::TempStorage scan;
    typename Exchange<Key>::TempStorage keys;
    typename Exchange<Value>::TempStorage values;
  };
};
)cuh"},
{"BlockRadixSort __KILN_SORT", "BLOCK_SCAN_WARP_SCANS BlockScanAlgorithm NullType __KILN_FN __KILN_MEMBER __kiln_barrier __kiln_block_algorithm __kiln_sort_parts __syncthreads begin end exchange for is_integral_v is_signed_v static_assert", R"cuh(template <class Key, int DimX, int Count, class Value = NullType, int = 4, bool = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, int = 0, int DimY = 1, int DimZ = 1, int = 0>
class BlockRadixSort
    : public __kiln_block_algorithm<__kiln_sort_parts<Key, Value, DimX, Count, DimY, DimZ>, DimX, DimY, DimZ> {
  using Base = typename BlockRadixSort::__kiln_block_algorithm;
  using Parts = __kiln_sort_parts<Key, Value, DimX, Count, DimY, DimZ>;
  using Base::storage;
  static constexpr int key_bits = 8 * sizeof(Key);
  static_assert(DimX * DimY * DimZ * Count < 65536, "the tile is too large");
  __KILN_FN unsigned long long ordered(Key key) {
    constexpr unsigned long long sign = 1ull << (key_bits - 1);
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &key, sizeof key);
    if (::cuda::std::is_integral_v<Key>) return ::cuda::std::is_signed_v<Key> ? bits ^ sign : bits;
    return bits > sign ? ~bits : bits | sign;
  }
  template <class T, class Storage>
  __KILN_FN void scatter(Storage& through, T (&items)[Count], int (&ranks)[Count], bool striped) {
    typename Parts::template Exchange<T> exchange(through);
    striped ? exchange.ScatterToStriped(items, ranks) : exchange.ScatterToBlocked(items, ranks);
    __syncthreads();
  }
  template <class... Values>
  __KILN_MEMBER void sort(bool descending, bool striped, int begin, int end, Key (&keys)[Count], Values&... values) {
    for (int bit = begin; bit < end; bit += 2) {
      unsigned long long counts[Count], total;
      int ranks[Count];
#pragma unroll
      for (int i = 0; i < Count; ++i) {
        ranks[i] = 16 * ((descending ? ~ordered(keys[i]) : ordered(keys[i])) >> bit & (bit + 1 < end ? 3 : 1));
        counts[i] = 1ull << ranks[i];
      }
      typename Parts::Scan(storage.scan).ExclusiveSum(counts, counts, total);
#pragma unroll
      for (int i = 0; i < Count; ++i) ranks[i] = (counts[i] + total * 0x0001000100010000) >> ranks[i] & 0xffff;
      scatter(storage.keys, keys, ranks, striped && bit + 2 >= end);
      (scatter(storage.values, values, ranks, striped && bit + 2 >= end), ...);
    }
  }
public:
  using Base::Base;
#define __KILN_SORT(name, ...) \
  __KILN_MEMBER void name(Key(&keys)[Count], int begin = 0, int end = key_bits) { \
    sort(__VA_ARGS__, begin, end, keys); \
  } \
  __KILN_MEMBER void name(Key(&keys)[Count], Value(&values)[Count], int begin = 0, int end = key_bits) { \
    sort(__VA_ARGS__, begin, end, keys, values); \
  }
  __KILN_SORT(Sort, false, false)
  __KILN_SORT(SortDescending, true, false)
  __KILN_SORT(SortBlockedToStriped, false, true)
  __KILN_SORT(SortDescendingBlockedToStriped, true, true)
};
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_block_block_radix_sort_cuh[] = {
{"", "<__kiln/cub/sort.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_block_block_radix_sort_cuh
#define __KILN_INCLUDED_include_cccl_cub_block_block_radix_sort_cuh
#include <__kiln/cub/sort.cuh>
#endif
)cuh"},
};
inline constexpr Section cub_reduce_cuh[] = {
{"", "<cub/util_type.cuh>", R"cuh(#ifndef __KILN_INCLUDED_cub_reduce_cuh
#define __KILN_INCLUDED_cub_reduce_cuh
#include <cub/util_type.cuh>
namespace cub {
)cuh"},
{"__kiln_reduce_down", "__KILN_FN __kiln_lane_down __kiln_shuffle_any for", R"cuh(template <int Lanes, class T, class Op>
__KILN_FN T __kiln_reduce_down(unsigned members, T value, int following, Op op) {
#pragma unroll
  for (int delta = 1; delta < Lanes; delta *= 2) {
    const T next =
        __kiln_shuffle_any(members, value, __kiln_lane_down(Lanes == 32 || delta <= following ? delta : 0, 32));
    if (delta <= following) value = op(value, next);
  }
  return value;
}
)cuh"},
{"WarpReduce", "Max Min Sum ThreadReduce __KILN_FN __KILN_MEMBER __ballot_sync __ffs __kiln_lane __kiln_logical_warp __kiln_reduce_down rank", R"cuh(template <class T, int Lanes = 32, int = 0> class WarpReduce {
  using Warp = __kiln_logical_warp<Lanes>;
  template <class Op> __KILN_FN T segmented(T value, unsigned lasts, Op op) {
    return __kiln_reduce_down<Lanes>(Warp::members(), value,
                                     __ffs(lasts >> __kiln_lane() | 1u << (Lanes - 1 - Warp::rank())) - 1, op);
  }
public:
  struct TempStorage {};
  __KILN_MEMBER WarpReduce(TempStorage&) {}
  template <class Op> __KILN_FN T Reduce(T value, Op op, int valid = Lanes) {
    return __kiln_reduce_down<Lanes>(Warp::members(), value, (valid < Lanes ? valid : Lanes) - 1 - Warp::rank(), op);
  }
  template <int Count, class Op> __KILN_FN T Reduce(const T (&items)[Count], Op op) {
    return Reduce(ThreadReduce(items, op), op);
  }
  __KILN_FN T Sum(T value, int valid = Lanes) { return Reduce(value, cub::Sum(), valid); }
  __KILN_FN T Max(T value, int valid = Lanes) { return Reduce(value, cub::Max(), valid); }
  __KILN_FN T Min(T value, int valid = Lanes) { return Reduce(value, cub::Min(), valid); }
  template <int Count> __KILN_FN T Sum(const T (&items)[Count]) { return Reduce(items, cub::Sum()); }
  template <int Count> __KILN_FN T Max(const T (&items)[Count]) { return Reduce(items, cub::Max()); }
  template <int Count> __KILN_FN T Min(const T (&items)[Count]) { return Reduce(items, cub::Min()); }
  template <class Flag, class Op> __KILN_FN T HeadSegmentedReduce(T value, Flag head, Op op) {
    return segmented(value, __ballot_sync(Warp::members(), bool(head)) >> 1, op);
  }
  template <class Flag, class Op> __KILN_FN T TailSegmentedReduce(T value, Flag tail, Op op) {
    return segmented(value, __ballot_sync(Warp::members(), bool(tail)), op);
  }
  template <class Flag> __KILN_FN T HeadSegmentedSum(T value, Flag head) {
    return HeadSegmentedReduce(value, head, cub::Sum());
  }
  template <class Flag> __KILN_FN T TailSegmentedSum(T value, Flag tail) {
    return TailSegmentedReduce(value, tail, cub::Sum());
  }
};
)cuh"},
{"BLOCK_REDUCE_RAKING BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY BLOCK_REDUCE_WARP_REDUCTIONS BlockReduceAlgorithm", "", R"cuh(enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
)cuh"},
{"BlockReduce", "BLOCK_REDUCE_WARP_REDUCTIONS BlockReduceAlgorithm Sum ThreadReduce __KILN_MEMBER __kiln_barrier __kiln_block_algorithm __kiln_lane __kiln_reduce_down __syncthreads for rank", R"cuh(template <class T, int DimX, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1, int DimZ = 1, int = 0>
class BlockReduce : public __kiln_block_algorithm<T[(DimX * DimY * DimZ + 31) / 32], DimX, DimY, DimZ> {
  using Base = typename BlockReduce::__kiln_block_algorithm;
  using Base::members, Base::rank, Base::storage, Base::threads, Base::warps;
public:
  using Base::Base;
  template <class Op> __KILN_MEMBER T Reduce(T value, Op op, int valid = threads) {
    const int in_block = (valid < threads ? valid : threads) - 1 - rank(), in_warp = 31 - __kiln_lane();
    const bool whole = __builtin_constant_p(valid) && valid >= threads && threads % 32 == 0;
    value = __kiln_reduce_down <
            threads<32 ? threads : 32>(members(), value, whole || in_warp < in_block ? in_warp : in_block, op);
    if (__kiln_lane() == 0) storage[rank() / 32] = value;
    __syncthreads();
    if (rank() == 0) {
#pragma unroll
      for (int warp = 1; warp < warps; ++warp)
        if (warp * 32 < valid) value = op(value, storage[warp]);
    }
    return value;
  }
  template <int Count, class Op> __KILN_MEMBER T Reduce(const T (&items)[Count], Op op) {
    return Reduce(ThreadReduce(items, op), op);
  }
  __KILN_MEMBER T Sum(T value, int valid = threads) { return Reduce(value, cub::Sum(), valid); }
  template <int Count> __KILN_MEMBER T Sum(const T (&items)[Count]) { return Reduce(items, cub::Sum()); }
};
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_block_block_reduce_cuh[] = {
{"", "<__kiln/cub/reduce.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_block_block_reduce_cuh
#define __KILN_INCLUDED_include_cccl_cub_block_block_reduce_cuh
#include <__kiln/cub/reduce.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_block_block_store_cuh[] = {
{"", "<__kiln/cub/transfer.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_block_block_store_cuh
#define __KILN_INCLUDED_include_cccl_cub_block_block_store_cuh
#include <__kiln/cub/transfer.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_config_cuh[] = {
{"", "<__kiln/cub/basics.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_config_cuh
#define __KILN_INCLUDED_include_cccl_cub_config_cuh
#include <__kiln/cub/basics.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_cub_cuh[] = {
{"", "<cub/block/block_exchange.cuh> <cub/block/block_load.cuh> <cub/block/block_radix_sort.cuh> <cub/block/block_reduce.cuh> <cub/block/block_scan.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_cub_cuh
#define __KILN_INCLUDED_include_cccl_cub_cub_cuh
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_thread_thread_operators_cuh[] = {
{"", "<__kiln/cub/basics.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_thread_thread_operators_cuh
#define __KILN_INCLUDED_include_cccl_cub_thread_thread_operators_cuh
#include <__kiln/cub/basics.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_util_ptx_cuh[] = {
{"", "<__kiln/cub/basics.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_util_ptx_cuh
#define __KILN_INCLUDED_include_cccl_cub_util_ptx_cuh
#include <__kiln/cub/basics.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_version_cuh[] = {
{"", "<__kiln/cub/basics.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_version_cuh
#define __KILN_INCLUDED_include_cccl_cub_version_cuh
#include <__kiln/cub/basics.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_warp_warp_load_cuh[] = {
{"", "<__kiln/cub/transfer.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_warp_warp_load_cuh
#define __KILN_INCLUDED_include_cccl_cub_warp_warp_load_cuh
#include <__kiln/cub/transfer.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_warp_warp_reduce_cuh[] = {
{"", "<__kiln/cub/reduce.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_warp_warp_reduce_cuh
#define __KILN_INCLUDED_include_cccl_cub_warp_warp_reduce_cuh
#include <__kiln/cub/reduce.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_warp_warp_scan_cuh[] = {
{"", "<__kiln/cub/scan.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_warp_warp_scan_cuh
#define __KILN_INCLUDED_include_cccl_cub_warp_warp_scan_cuh
#include <__kiln/cub/scan.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cub_warp_warp_store_cuh[] = {
{"", "<__kiln/cub/transfer.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cub_warp_warp_store_cuh
#define __KILN_INCLUDED_include_cccl_cub_warp_warp_store_cuh
#include <__kiln/cub/transfer.cuh>
#endif
)cuh"},
};
inline constexpr Section cuda_atomic_cuh[] = {
{"", "<cuda/std/type_traits>", R"cuh(#ifndef __KILN_INCLUDED_cuda_atomic_cuh
#define __KILN_INCLUDED_cuda_atomic_cuh
#include <cuda/std/type_traits>
namespace cuda {
)cuh"},
{"thread_scope thread_scope_block thread_scope_device thread_scope_system thread_scope_thread", "", R"cuh(enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };
)cuh"},
{"__clang_scope", "__KILN_FN thread_scope thread_scope_block thread_scope_thread", R"cuh(__KILN_FN constexpr int __clang_scope(thread_scope scope) {
  return scope == thread_scope_thread ? thread_scope_block : scope;
}
)cuh"},
{"", "", R"cuh(namespace std {
)cuh"},
{"memory_order memory_order_acq_rel memory_order_acquire memory_order_consume memory_order_relaxed memory_order_release memory_order_seq_cst", "", R"cuh(enum memory_order {
  memory_order_relaxed,
  memory_order_consume,
  memory_order_acquire,
  memory_order_release,
  memory_order_acq_rel,
  memory_order_seq_cst
};
)cuh"},
{"atomic_thread_fence", "__KILN_FN __clang_scope __kiln_scoped_fence memory_order thread_scope thread_scope_system", R"cuh(__KILN_FN void atomic_thread_fence(memory_order order, thread_scope scope = thread_scope_system) {
  __kiln_scoped_fence(order, __clang_scope(scope));
}
)cuh"},
{"atomic_signal_fence", "__KILN_FN memory_order", R"cuh(__KILN_FN void atomic_signal_fence(memory_order order) { __atomic_signal_fence(order); }
)cuh"},
{"", "", R"cuh(}
)cuh"},
{"atomic_signal_fence atomic_thread_fence memory_order memory_order_acq_rel", "", R"cuh(using std::atomic_signal_fence, std::atomic_thread_fence, std::memory_order, std::memory_order_acq_rel;
)cuh"},
{"memory_order_acquire memory_order_consume memory_order_relaxed memory_order_release", "", R"cuh(using std::memory_order_acquire, std::memory_order_consume, std::memory_order_relaxed, std::memory_order_release;
)cuh"},
{"memory_order_seq_cst", "", R"cuh(using std::memory_order_seq_cst;
)cuh"},
{"__KILN_ORDER", "memory_order memory_order_seq_cst", R"cuh(#define __KILN_ORDER memory_order order = memory_order_seq_cst
)cuh"},
{"__KILN_FETCH", "__KILN_MEMBER __KILN_ORDER __KILN_SCOPED __clang_scope", R"cuh(#define __KILN_FETCH(name) \
  __KILN_MEMBER T fetch_##name(Step step, __KILN_ORDER) const { \
    return __KILN_SCOPED(fetch_##name, __clang_scope(Scope), __address(), scaled(step), order); \
  }
)cuh"},
{"__KILN_UPDATE", "__KILN_FETCH __KILN_MEMBER", R"cuh(#define __KILN_UPDATE(name, assignment, op) \
  __KILN_FETCH(name) \
  __KILN_MEMBER T operator assignment(Step step) const { return fetch_##name(step) op step; }
)cuh"},
{"__atomic_operations", "__KILN_FETCH __KILN_MEMBER __KILN_ORDER __KILN_SCOPED __KILN_UPDATE __clang_scope conditional_t exchange is_pointer_v is_same_v max memory_order memory_order_acq_rel memory_order_release memory_order_seq_cst min ptrdiff_t remove_const_t size_t thread_scope wait", R"cuh(template <class T, class Holder, thread_scope Scope> class __atomic_operations {
  using Step = std::conditional_t<std::is_pointer_v<T>, ptrdiff_t, T>;
  static constexpr Step scaled(Step step) {
    if constexpr (std::is_pointer_v<T>) return step * sizeof(*T());
    else return step;
  }
  __KILN_MEMBER T* __address() const {
    if constexpr (std::is_same_v<T, Holder>) return &__held;
    else return __held;
  }
  alignas(sizeof(Holder)) mutable Holder __held;
public:
  using value_type = T;
  static constexpr bool is_always_lock_free = true;
  static constexpr size_t required_alignment = sizeof(T);
  __atomic_operations() = default;
  constexpr explicit __atomic_operations(Holder held) : __held(held) {}
  constexpr bool is_lock_free() const { return true; }
  __KILN_MEMBER T load(__KILN_ORDER) const {
    std::remove_const_t<T> value;
    return __KILN_SCOPED(load, __clang_scope(Scope), __address(), &value, order), value;
  }
  __KILN_MEMBER void store(T value, __KILN_ORDER) const {
    __KILN_SCOPED(store, __clang_scope(Scope), __address(), &value, order);
  }
  __KILN_MEMBER T exchange(T value, __KILN_ORDER) const {
    return __KILN_SCOPED(exchange, __clang_scope(Scope), __address(), &value, &value, order), value;
  }
  __KILN_MEMBER bool compare_exchange_strong(T& expected, T value, __KILN_ORDER, memory_order = {}) const {
    const int failure = order == memory_order_release   ? __ATOMIC_RELAXED
                        : order == memory_order_acq_rel ? __ATOMIC_ACQUIRE
                                                        : order;
    return __KILN_SCOPED(compare_exchange, __clang_scope(Scope), __address(), &expected, &value, false, order, failure);
  }
  __KILN_MEMBER bool compare_exchange_weak(T& expected, T value, __KILN_ORDER, memory_order = {}) const {
    return compare_exchange_strong(expected, value, order);
  }
  __KILN_MEMBER void wait(T old, __KILN_ORDER) const {
    while (load(order) == old) {
    }
  }
  void notify_one() const {}
  void notify_all() const {}
  __KILN_MEMBER operator T() const { return load(); }
  __KILN_UPDATE(add, +=, +)
  __KILN_UPDATE(sub, -=, -)
  __KILN_FETCH(min)
  __KILN_FETCH(max)
  __KILN_MEMBER T fetch_and(T bits, __KILN_ORDER) const {
    return __KILN_SCOPED(fetch_and, __clang_scope(Scope), __address(), bits, order);
  }
  __KILN_MEMBER T fetch_or(T bits, __KILN_ORDER) const {
    return __KILN_SCOPED(fetch_or, __clang_scope(Scope), __address(), bits, order);
  }
  __KILN_MEMBER T fetch_xor(T bits, __KILN_ORDER) const {
    return __KILN_SCOPED(fetch_xor, __clang_scope(Scope), __address(), bits, order);
  }
  __KILN_MEMBER T operator&=(T bits) const { return fetch_and(bits) & bits; }
  __KILN_MEMBER T operator|=(T bits) const { return fetch_or(bits) | bits; }
  __KILN_MEMBER T operator^=(T bits) const { return fetch_xor(bits) ^ bits; }
  __KILN_MEMBER T operator++() const { return *this += 1; }
  __KILN_MEMBER T operator--() const { return *this -= 1; }
  __KILN_MEMBER T operator++(int) const { return fetch_add(1); }
  __KILN_MEMBER T operator--(int) const { return fetch_sub(1); }
};
)cuh"},
{"atomic", "__KILN_MEMBER __atomic_operations delete thread_scope thread_scope_system", R"cuh(template <class T, thread_scope Scope = thread_scope_system> struct atomic : __atomic_operations<T, T, Scope> {
  atomic() = default;
  constexpr atomic(T value) : __atomic_operations<T, T, Scope>(value) {}
  atomic(const atomic&) = delete;
  __KILN_MEMBER T operator=(T value) { return this->store(value), value; }
};
)cuh"},
{"atomic_ref", "__KILN_MEMBER __atomic_operations thread_scope thread_scope_system", R"cuh(template <class T, thread_scope Scope = thread_scope_system> struct atomic_ref : __atomic_operations<T, T*, Scope> {
  constexpr explicit atomic_ref(T& object) : __atomic_operations<T, T*, Scope>(&object) {}
  __KILN_MEMBER T operator=(T value) const { return this->store(value), value; }
};
)cuh"},
{"", "", R"cuh(namespace std {
)cuh"},
{"atomic atomic_ref", "", R"cuh(using cuda::atomic, cuda::atomic_ref;
)cuh"},
{"", "", R"cuh(}
}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cuda_atomic[] = {
{"", "<__kiln/cuda/atomic.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cuda_atomic
#define __KILN_INCLUDED_include_cccl_cuda_atomic
#include <__kiln/cuda/atomic.cuh>
#endif
)cuh"},
};
inline constexpr Section cuda_group_copy_cuh[] = {
{"", "<cuda/__barrier/aligned_size.h> <cuda/barrier>", R"cuh(#ifndef __KILN_INCLUDED_cuda_group_copy_cuh
#define __KILN_INCLUDED_cuda_group_copy_cuh
#if __has_include(<cuda/__barrier/aligned_size.h>)
#include <cuda/__barrier/aligned_size.h>
#elif __has_include(<nv/target>)
#include <cuda/barrier>
#else
namespace cuda {
)cuh"},
{"aligned_size_t", "size_t", R"cuh(template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;
  constexpr explicit aligned_size_t(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }
};
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
{"__kiln_copy_units", "__KILN_FN for rank size_t", R"cuh(template <class Unit>
__KILN_FN void __kiln_copy_units(unsigned rank, unsigned threads, void* to, const void* from, size_t bytes) {
  for (unsigned i = rank; i < bytes / sizeof(Unit); i += threads)
    static_cast<Unit*>(to)[i] = static_cast<const Unit*>(from)[i];
}
)cuh"},
{"__kiln_copy_share", "__KILN_FN __kiln_copy_units rank size_t", R"cuh(__KILN_FN void __kiln_copy_share(unsigned rank, unsigned threads, void* to, const void* from, size_t bytes) {
  if ((reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | bytes) % 4 == 0)
    __kiln_copy_units<unsigned>(rank, threads, to, from, bytes);
  else __kiln_copy_units<char>(rank, threads, to, from, bytes);
}
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section cuda_barrier_cuh[] = {
{"", "<__kiln/cuda/group_copy.cuh> <cuda/atomic>", R"cuh(#ifndef __KILN_INCLUDED_cuda_barrier_cuh
#define __KILN_INCLUDED_cuda_barrier_cuh
#include <cuda/atomic>
#include <__kiln/cuda/group_copy.cuh>
namespace cuda {
)cuh"},
{"barrier", "__KILN_FN __KILN_MEMBER __kiln_Mbarrier __kiln_NoCompletion __kiln_mbarrier_arrive __kiln_mbarrier_fields __kiln_mbarrier_limit __kiln_mbarrier_wait delete max new ptrdiff_t thread_scope wait", R"cuh(template <thread_scope _Scope, class _Completion = __kiln_NoCompletion> class barrier {
public:
  using arrival_token = unsigned long long;
  barrier() = default;
  barrier(const barrier&) = delete;
  barrier& operator=(const barrier&) = delete;
  __KILN_MEMBER constexpr barrier(ptrdiff_t __count, _Completion __on_phase = _Completion())
      : __word(__kiln_mbarrier_fields(__count, __count)), __complete(__on_phase) {}
  friend void init(barrier* __place, ptrdiff_t __count, _Completion __on_phase) {
    new (__place) barrier(__count, __on_phase);
  }
  friend void init(barrier* __place, ptrdiff_t __count) { new (__place) barrier(__count); }
  __KILN_FN constexpr ptrdiff_t(max)() noexcept { return __kiln_mbarrier_limit; }
  __KILN_MEMBER arrival_token arrive(ptrdiff_t __count = 1) {
    return __kiln_mbarrier_arrive(&__word, __count, 0, 0, __complete);
  }
  __KILN_MEMBER void arrive_and_drop() { __kiln_mbarrier_arrive(&__word, 1, 1, 0, __complete); }
  __KILN_MEMBER void wait(arrival_token&& __token) const { __kiln_mbarrier_wait(&__word, __token); }
  __KILN_MEMBER void wait_parity(bool __parity) const { __kiln_mbarrier_wait(&__word, __parity); }
  __KILN_MEMBER void arrive_and_wait() { wait(arrive()); }
private:
  __kiln_Mbarrier __word;
  [[no_unique_address]] _Completion __complete;
};
)cuh"},
{"async_contract_fulfillment", "", R"cuh(enum class async_contract_fulfillment { none, async };
)cuh"},
{"memcpy_async", "__KILN_FN __kiln_copy_share async_contract_fulfillment size thread_rank", R"cuh(template <class _Group, class _Size, class _Waiter>
__KILN_FN async_contract_fulfillment memcpy_async(const _Group& __group, void* __to, const void* __from, _Size __bytes,
                                                  _Waiter&) {
  __kiln_copy_share(__group.thread_rank(), __group.size(), __to, __from, __bytes);
  return async_contract_fulfillment::none;
}
template <class _Size, class _Waiter>
__KILN_FN async_contract_fulfillment memcpy_async(void* __to, const void* __from, _Size __bytes, _Waiter&) {
  __kiln_copy_share(0, 1, __to, __from, __bytes);
  return async_contract_fulfillment::none;
}
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cuda_barrier[] = {
{"", "<__kiln/cuda/barrier.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cuda_barrier
#define __KILN_INCLUDED_include_cccl_cuda_barrier
#include <__kiln/cuda/barrier.cuh>
#endif
)cuh"},
};
inline constexpr Section std_c_math_cuh[] = {
{"", "<float.h> <limits.h> INFINITY", R"cuh(#ifndef __KILN_INCLUDED_std_c_math_cuh
#define __KILN_INCLUDED_std_c_math_cuh
#include <float.h>
#include <limits.h>
#ifndef INFINITY
)cuh"},
{"INFINITY", "__KILN_FLOAT_INFINITY", R"cuh(#define INFINITY __KILN_FLOAT_INFINITY
)cuh"},
{"", "NAN", R"cuh(#endif
#ifndef NAN
)cuh"},
{"NAN", "__KILN_FLOAT_NAN", R"cuh(#define NAN __KILN_FLOAT_NAN
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"HUGE_VAL", "__KILN_FLOAT_INFINITY", R"cuh(#define HUGE_VAL double(__KILN_FLOAT_INFINITY)
)cuh"},
{"HUGE_VALF", "__KILN_FLOAT_INFINITY", R"cuh(#define HUGE_VALF __KILN_FLOAT_INFINITY
)cuh"},
{"", "FP_NAN", R"cuh(#ifndef FP_NAN
)cuh"},
{"FP_NAN", "", R"cuh(#define FP_NAN 0
)cuh"},
{"FP_INFINITE", "", R"cuh(#define FP_INFINITE 1
)cuh"},
{"FP_ZERO", "", R"cuh(#define FP_ZERO 2
)cuh"},
{"FP_SUBNORMAL", "", R"cuh(#define FP_SUBNORMAL 3
)cuh"},
{"FP_NORMAL", "", R"cuh(#define FP_NORMAL 4
)cuh"},
{"", "M_PI", R"cuh(#endif
#ifndef M_PI
)cuh"},
{"M_PI", "", R"cuh(#define M_PI 3.14159265358979323846
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"M_PI_2", "", R"cuh(#define M_PI_2 1.57079632679489661923
)cuh"},
{"M_PI_4", "", R"cuh(#define M_PI_4 0.78539816339744830962
)cuh"},
{"M_1_PI", "", R"cuh(#define M_1_PI 0.31830988618379067154
)cuh"},
{"M_2_PI", "", R"cuh(#define M_2_PI 0.63661977236758134308
)cuh"},
{"M_2_SQRTPI", "", R"cuh(#define M_2_SQRTPI 1.12837916709551257390
)cuh"},
{"M_E", "", R"cuh(#define M_E 2.7182818284590452354
)cuh"},
{"M_LOG2E", "", R"cuh(#define M_LOG2E 1.4426950408889634074
)cuh"},
{"M_LOG10E", "", R"cuh(#define M_LOG10E 0.43429448190325182765
)cuh"},
{"M_LN2", "", R"cuh(#define M_LN2 0.69314718055994530942
)cuh"},
{"M_LN10", "", R"cuh(#define M_LN10 2.30258509299404568402
)cuh"},
{"M_SQRT2", "", R"cuh(#define M_SQRT2 1.41421356237309504880
)cuh"},
{"M_SQRT1_2", "", R"cuh(#define M_SQRT1_2 0.70710678118654752440
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_math_h[] = {
{"", "<__kiln/std/c/math.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_math_h
#define __KILN_INCLUDED_include_common_math_h
#include <__kiln/std/c/math.cuh>
#endif
)cuh"},
};
inline constexpr Section std_cmath_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"float_t", "", R"cuh(typedef float float_t;
)cuh"},
{"double_t", "", R"cuh(typedef double double_t;
)cuh"},
{"abs", "", R"cuh(using ::abs;
)cuh"},
{"acos", "", R"cuh(using ::acos;
)cuh"},
{"acosf", "", R"cuh(using ::acosf;
)cuh"},
{"acosh", "", R"cuh(using ::acosh;
)cuh"},
{"acoshf", "", R"cuh(using ::acoshf;
)cuh"},
{"asin", "", R"cuh(using ::asin;
)cuh"},
{"asinf", "", R"cuh(using ::asinf;
)cuh"},
{"asinh", "", R"cuh(using ::asinh;
)cuh"},
{"asinhf", "", R"cuh(using ::asinhf;
)cuh"},
{"atan", "", R"cuh(using ::atan;
)cuh"},
{"atan2", "", R"cuh(using ::atan2;
)cuh"},
{"atan2f", "", R"cuh(using ::atan2f;
)cuh"},
{"atanf", "", R"cuh(using ::atanf;
)cuh"},
{"atanh", "", R"cuh(using ::atanh;
)cuh"},
{"atanhf", "", R"cuh(using ::atanhf;
)cuh"},
{"cbrt", "", R"cuh(using ::cbrt;
)cuh"},
{"cbrtf", "", R"cuh(using ::cbrtf;
)cuh"},
{"ceil", "", R"cuh(using ::ceil;
)cuh"},
{"ceilf", "", R"cuh(using ::ceilf;
)cuh"},
{"copysign", "", R"cuh(using ::copysign;
)cuh"},
{"copysignf", "", R"cuh(using ::copysignf;
)cuh"},
{"cos", "", R"cuh(using ::cos;
)cuh"},
{"cosf", "", R"cuh(using ::cosf;
)cuh"},
{"cosh", "", R"cuh(using ::cosh;
)cuh"},
{"coshf", "", R"cuh(using ::coshf;
)cuh"},
{"erf", "", R"cuh(using ::erf;
)cuh"},
{"erfc", "", R"cuh(using ::erfc;
)cuh"},
{"erfcf", "", R"cuh(using ::erfcf;
)cuh"},
{"erff", "", R"cuh(using ::erff;
)cuh"},
{"exp", "", R"cuh(using ::exp;
)cuh"},
{"exp2", "", R"cuh(using ::exp2;
)cuh"},
{"exp2f", "", R"cuh(using ::exp2f;
)cuh"},
{"expf", "", R"cuh(using ::expf;
)cuh"},
{"expm1", "", R"cuh(using ::expm1;
)cuh"},
{"expm1f", "", R"cuh(using ::expm1f;
)cuh"},
{"fabs", "", R"cuh(using ::fabs;
)cuh"},
{"fabsf", "", R"cuh(using ::fabsf;
)cuh"},
{"fdim", "", R"cuh(using ::fdim;
)cuh"},
{"fdimf", "", R"cuh(using ::fdimf;
)cuh"},
{"floor", "", R"cuh(using ::floor;
)cuh"},
{"floorf", "", R"cuh(using ::floorf;
)cuh"},
{"fma", "", R"cuh(using ::fma;
)cuh"},
{"fmaf", "", R"cuh(using ::fmaf;
)cuh"},
{"fmax", "", R"cuh(using ::fmax;
)cuh"},
{"fmaxf", "", R"cuh(using ::fmaxf;
)cuh"},
{"fmin", "", R"cuh(using ::fmin;
)cuh"},
{"fminf", "", R"cuh(using ::fminf;
)cuh"},
{"fmod", "", R"cuh(using ::fmod;
)cuh"},
{"fmodf", "", R"cuh(using ::fmodf;
)cuh"},
{"frexp", "", R"cuh(using ::frexp;
)cuh"},
{"frexpf", "", R"cuh(using ::frexpf;
)cuh"},
{"hypot", "", R"cuh(using ::hypot;
)cuh"},
{"hypotf", "", R"cuh(using ::hypotf;
)cuh"},
{"ilogb", "", R"cuh(using ::ilogb;
)cuh"},
{"ilogbf", "", R"cuh(using ::ilogbf;
)cuh"},
{"isfinite", "", R"cuh(using ::isfinite;
)cuh"},
{"isinf", "", R"cuh(using ::isinf;
)cuh"},
{"isnan", "", R"cuh(using ::isnan;
)cuh"},
{"ldexp", "", R"cuh(using ::ldexp;
)cuh"},
{"ldexpf", "", R"cuh(using ::ldexpf;
)cuh"},
{"lgamma", "", R"cuh(using ::lgamma;
)cuh"},
{"lgammaf", "", R"cuh(using ::lgammaf;
)cuh"},
{"llrint", "", R"cuh(using ::llrint;
)cuh"},
{"llrintf", "", R"cuh(using ::llrintf;
)cuh"},
{"llround", "", R"cuh(using ::llround;
)cuh"},
{"llroundf", "", R"cuh(using ::llroundf;
)cuh"},
{"log", "", R"cuh(using ::log;
)cuh"},
{"log10", "", R"cuh(using ::log10;
)cuh"},
{"log10f", "", R"cuh(using ::log10f;
)cuh"},
{"log1p", "", R"cuh(using ::log1p;
)cuh"},
{"log1pf", "", R"cuh(using ::log1pf;
)cuh"},
{"log2", "", R"cuh(using ::log2;
)cuh"},
{"log2f", "", R"cuh(using ::log2f;
)cuh"},
{"logb", "", R"cuh(using ::logb;
)cuh"},
{"logbf", "", R"cuh(using ::logbf;
)cuh"},
{"logf", "", R"cuh(using ::logf;
)cuh"},
{"lrint", "", R"cuh(using ::lrint;
)cuh"},
{"lrintf", "", R"cuh(using ::lrintf;
)cuh"},
{"lround", "", R"cuh(using ::lround;
)cuh"},
{"lroundf", "", R"cuh(using ::lroundf;
)cuh"},
{"modf", "", R"cuh(using ::modf;
)cuh"},
{"modff", "", R"cuh(using ::modff;
)cuh"},
{"nan", "", R"cuh(using ::nan;
)cuh"},
{"nanf", "", R"cuh(using ::nanf;
)cuh"},
{"nearbyint", "", R"cuh(using ::nearbyint;
)cuh"},
{"nearbyintf", "", R"cuh(using ::nearbyintf;
)cuh"},
{"nextafter", "", R"cuh(using ::nextafter;
)cuh"},
{"nextafterf", "", R"cuh(using ::nextafterf;
)cuh"},
{"pow", "", R"cuh(using ::pow;
)cuh"},
{"powf", "", R"cuh(using ::powf;
)cuh"},
{"remainder", "", R"cuh(using ::remainder;
)cuh"},
{"remainderf", "", R"cuh(using ::remainderf;
)cuh"},
{"remquo", "", R"cuh(using ::remquo;
)cuh"},
{"remquof", "", R"cuh(using ::remquof;
)cuh"},
{"rint", "", R"cuh(using ::rint;
)cuh"},
{"rintf", "", R"cuh(using ::rintf;
)cuh"},
{"round", "", R"cuh(using ::round;
)cuh"},
{"roundf", "", R"cuh(using ::roundf;
)cuh"},
{"scalbln", "", R"cuh(using ::scalbln;
)cuh"},
{"scalblnf", "", R"cuh(using ::scalblnf;
)cuh"},
{"scalbn", "", R"cuh(using ::scalbn;
)cuh"},
{"scalbnf", "", R"cuh(using ::scalbnf;
)cuh"},
{"signbit", "", R"cuh(using ::signbit;
)cuh"},
{"sin", "", R"cuh(using ::sin;
)cuh"},
{"sinf", "", R"cuh(using ::sinf;
)cuh"},
{"sinh", "", R"cuh(using ::sinh;
)cuh"},
{"sinhf", "", R"cuh(using ::sinhf;
)cuh"},
{"sqrt", "", R"cuh(using ::sqrt;
)cuh"},
{"sqrtf", "", R"cuh(using ::sqrtf;
)cuh"},
{"tan", "", R"cuh(using ::tan;
)cuh"},
{"tanf", "", R"cuh(using ::tanf;
)cuh"},
{"tanh", "", R"cuh(using ::tanh;
)cuh"},
{"tanhf", "", R"cuh(using ::tanhf;
)cuh"},
{"tgamma", "", R"cuh(using ::tgamma;
)cuh"},
{"tgammaf", "", R"cuh(using ::tgammaf;
)cuh"},
{"trunc", "", R"cuh(using ::trunc;
)cuh"},
{"truncf", "", R"cuh(using ::truncf;
)cuh"},
{"", "", R"cuh(#ifdef __KILN_CUDA__
)cuh"},
{"__KILN_ONE", "", R"cuh(#undef __KILN_ONE
)cuh"},
{"__KILN_TWO", "", R"cuh(#undef __KILN_TWO
)cuh"},
{"__KILN_ONE", "auto enable_if_t is_integral_v", R"cuh(#define __KILN_ONE(name) \
  template <class _Tp, enable_if_t<is_integral_v<_Tp>, int> = 0> auto name(_Tp __x) { return ::name(double(__x)); }
)cuh"},
{"__KILN_TWO", "enable_if_t is_arithmetic_v", R"cuh(#define __KILN_TWO(name) \
  template <class _Tp, class _Up, enable_if_t<is_arithmetic_v<_Tp> && is_arithmetic_v<_Up>, int> = 0> \
  double name(_Tp __x, _Up __y) { \
    return ::name(double(__x), double(__y)); \
  }
)cuh"},
{"acos", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(acos)
)cuh"},
{"acosh", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(acosh)
)cuh"},
{"asin", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(asin)
)cuh"},
{"asinh", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(asinh)
)cuh"},
{"atan", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(atan)
)cuh"},
{"atanh", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(atanh)
)cuh"},
{"cbrt", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(cbrt)
)cuh"},
{"ceil", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(ceil)
)cuh"},
{"cos", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(cos)
)cuh"},
{"cosh", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(cosh)
)cuh"},
{"erf", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(erf)
)cuh"},
{"erfc", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(erfc)
)cuh"},
{"exp", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(exp)
)cuh"},
{"exp2", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(exp2)
)cuh"},
{"expm1", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(expm1)
)cuh"},
{"fabs", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(fabs)
)cuh"},
{"floor", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(floor)
)cuh"},
{"isfinite", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(isfinite)
)cuh"},
{"isinf", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(isinf)
)cuh"},
{"isnan", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(isnan)
)cuh"},
{"lgamma", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(lgamma)
)cuh"},
{"log", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(log)
)cuh"},
{"log10", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(log10)
)cuh"},
{"log1p", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(log1p)
)cuh"},
{"log2", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(log2)
)cuh"},
{"lround", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(lround)
)cuh"},
{"nearbyint", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(nearbyint)
)cuh"},
{"rint", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(rint)
)cuh"},
{"round", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(round)
)cuh"},
{"signbit", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(signbit)
)cuh"},
{"sin", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(sin)
)cuh"},
{"sinh", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(sinh)
)cuh"},
{"sqrt", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(sqrt)
)cuh"},
{"tan", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(tan)
)cuh"},
{"tanh", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(tanh)
)cuh"},
{"tgamma", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(tgamma)
)cuh"},
{"trunc", "__KILN_ONE auto enable_if_t is_integral_v", R"cuh(__KILN_ONE(trunc)
)cuh"},
{"atan2", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(atan2)
)cuh"},
{"copysign", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(copysign)
)cuh"},
{"fdim", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(fdim)
)cuh"},
{"fmax", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(fmax)
)cuh"},
{"fmin", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(fmin)
)cuh"},
{"fmod", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(fmod)
)cuh"},
{"hypot", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(hypot)
)cuh"},
{"pow", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(pow)
)cuh"},
{"remainder", "__KILN_TWO enable_if_t is_arithmetic_v", R"cuh(__KILN_TWO(remainder)
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"hypot", "norm3d norm3df", R"cuh(inline float hypot(float __x, float __y, float __z) { return ::norm3df(__x, __y, __z); }
inline double hypot(double __x, double __y, double __z) { return ::norm3d(__x, __y, __z); }
)cuh"},
{"lerp", "", R"cuh(template <class _Tp> constexpr _Tp lerp(_Tp __a, _Tp __b, _Tp __t) { return __t == 1 ? __b : __a + __t * (__b - __a); }
)cuh"},
{"fpclassify", "FP_INFINITE FP_NAN FP_NORMAL FP_SUBNORMAL FP_ZERO max min numeric_limits", R"cuh(template <class _Tp> constexpr int fpclassify(_Tp __x) {
  const _Tp __size = __x < 0 ? -__x : __x;
  if (__x != __x) return FP_NAN;
  if (__size > (numeric_limits<_Tp>::max)()) return FP_INFINITE;
  return __x == 0 ? FP_ZERO : __size < (numeric_limits<_Tp>::min)() ? FP_SUBNORMAL : FP_NORMAL;
}
)cuh"},
{"isnormal", "FP_NORMAL fpclassify", R"cuh(template <class _Tp> constexpr bool isnormal(_Tp __x) { return fpclassify(__x) == FP_NORMAL; }
)cuh"},
{"isgreater", "", R"cuh(template <class _Tp, class _Up> constexpr bool isgreater(_Tp __x, _Up __y) { return __x > __y; }
)cuh"},
{"isgreaterequal", "", R"cuh(template <class _Tp, class _Up> constexpr bool isgreaterequal(_Tp __x, _Up __y) { return __x >= __y; }
)cuh"},
{"isless", "", R"cuh(template <class _Tp, class _Up> constexpr bool isless(_Tp __x, _Up __y) { return __x < __y; }
)cuh"},
{"islessequal", "", R"cuh(template <class _Tp, class _Up> constexpr bool islessequal(_Tp __x, _Up __y) { return __x <= __y; }
)cuh"},
{"islessgreater", "", R"cuh(template <class _Tp, class _Up> constexpr bool islessgreater(_Tp __x, _Up __y) { return __x < __y || __x > __y; }
)cuh"},
{"isunordered", "", R"cuh(template <class _Tp, class _Up> constexpr bool isunordered(_Tp __x, _Up __y) { return __x != __x || __y != __y; }
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cmath[] = {
{"", "<cuda/std/limits> <math.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cmath
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cmath
#include <math.h>
#include <cuda/std/limits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/cmath.cuh>", R"cuh(#include <__kiln/std/cmath.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_cccl_cuda_cmath[] = {
{"", "<cuda/std/cmath>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cuda_cmath
#define __KILN_INCLUDED_include_cccl_cuda_cmath
#include <cuda/std/cmath>
namespace cuda {
)cuh"},
{"ceil_div", "auto", R"cuh(template <class T, class U> constexpr auto ceil_div(T a, U b) { return a / b + (a % b != 0); }
)cuh"},
{"round_up", "auto ceil_div", R"cuh(template <class T, class U> constexpr auto round_up(T a, U b) { return ceil_div(a, b) * b; }
)cuh"},
{"round_down", "auto", R"cuh(template <class T, class U> constexpr auto round_down(T a, U b) { return a / b * b; }
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section cuda_pipeline_cuh[] = {
{"", "<cuda/barrier>", R"cuh(#ifndef __KILN_INCLUDED_cuda_pipeline_cuh
#define __KILN_INCLUDED_cuda_pipeline_cuh
#include <cuda/barrier>
namespace cuda {
)cuh"},
{"pipeline_role", "", R"cuh(enum class pipeline_role { producer, consumer };
)cuh"},
{"__kiln_PipelineStage", "__kiln_Mbarrier", R"cuh(struct __kiln_PipelineStage {
  __kiln_Mbarrier __filled, __emptied;
};
)cuh"},
{"pipeline_shared_state", "__kiln_PipelineStage thread_scope", R"cuh(template <thread_scope _Scope, unsigned char _Stages> struct pipeline_shared_state {
  __kiln_PipelineStage __stages[_Stages];
  unsigned __producers, __members;
};
)cuh"},
{"pipeline", "__KILN_MEMBER __before __kiln_PipelineStage __kiln_mbarrier_arrive __kiln_mbarrier_leave __kiln_mbarrier_wait for thread_scope thread_scope_thread", R"cuh(template <thread_scope _Scope> class pipeline {
public:
  __KILN_MEMBER pipeline(__kiln_PipelineStage* __all, unsigned __stages, unsigned* __members_left, bool __produces,
                         bool __consumes)
      : __stage(__all), __count(__stages), __members(__members_left), __is_producer(__produces),
        __is_consumer(__consumes) {}
  __KILN_MEMBER pipeline(pipeline&& __other)
      : __stage(__other.__stage), __count(__other.__count), __members(__other.__members), __head(__other.__head),
        __tail(__other.__tail), __is_producer(__other.__is_producer), __is_consumer(__other.__is_consumer) {
    __other.__members = nullptr;
  }
  __KILN_MEMBER ~pipeline() {
    if (__members) quit();
  }
  __KILN_MEMBER bool quit() {
#pragma nounroll
    for (unsigned __i = 0; __i < __count; ++__i) {
      if (__is_producer) __kiln_mbarrier_leave(&__stage[__i].__filled, __head.__parity != (__i < __head.__index));
      if (__is_consumer) __kiln_mbarrier_leave(&__stage[__i].__emptied, __tail.__parity != (__i < __tail.__index));
    }
    unsigned* const __left = __members;
    __members = nullptr;
    return __atomic_fetch_sub(__left, 1, __ATOMIC_ACQ_REL) == 1;
  }
  __KILN_MEMBER void producer_acquire() { __kiln_mbarrier_wait(&__stage[__head.__index].__emptied, !__head.__parity); }
  __KILN_MEMBER void producer_commit() { __kiln_mbarrier_arrive(&__stage[__head.__step(__count)].__filled, 1); }
  __KILN_MEMBER void consumer_wait() { __kiln_mbarrier_wait(&__stage[__tail.__index].__filled, __tail.__parity); }
  __KILN_MEMBER void consumer_release() { __kiln_mbarrier_arrive(&__stage[__tail.__step(__count)].__emptied, 1); }
private:
  struct _Position {
    unsigned __index = 0;
    bool __parity = false;
    __KILN_MEMBER unsigned __step(unsigned __stages) {
      const unsigned __before = __index++;
      if (__index == __stages) __index = 0, __parity = !__parity;
      return __before;
    }
  };
  __kiln_PipelineStage* __stage;
  unsigned __count;
  unsigned* __members;
  _Position __head, __tail;
  bool __is_producer, __is_consumer;
};
template <> class pipeline<thread_scope_thread> {
public:
  __KILN_MEMBER bool quit() { return true; }
  __KILN_MEMBER void producer_acquire() {}
  __KILN_MEMBER void producer_commit() {}
  __KILN_MEMBER void consumer_wait() {}
  __KILN_MEMBER void consumer_release() {}
};
)cuh"},
{"pipeline_consumer_wait_prior", "__KILN_FN pipeline thread_scope_thread", R"cuh(template <unsigned char _Prior> __KILN_FN void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}
)cuh"},
{"pipeline_producer_commit", "__KILN_FN barrier pipeline thread_scope thread_scope_thread", R"cuh(template <thread_scope _Scope, class _Completion>
__KILN_FN void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<_Scope, _Completion>&) {}
)cuh"},
{"__kiln_start_pipeline", "__KILN_FN __kiln_PipelineStage __kiln_mbarrier_fields for pipeline_shared_state size sync thread_rank thread_scope", R"cuh(template <class _Group, thread_scope _Scope, unsigned char _Stages>
__KILN_FN void __kiln_start_pipeline(const _Group& __group, pipeline_shared_state<_Scope, _Stages>* __state,
                                     unsigned __producers, unsigned __consumers) {
  if (__group.thread_rank() == 0) {
    for (__kiln_PipelineStage& __stage : __state->__stages)
      __stage = {__kiln_mbarrier_fields(__producers, __producers), __kiln_mbarrier_fields(__consumers, __consumers)};
    __state->__members = __group.size();
  }
  __group.sync();
}
)cuh"},
{"make_pipeline", "__KILN_FN __kiln_start_pipeline pipeline pipeline_role pipeline_shared_state size size_t sync thread_rank thread_scope thread_scope_thread", R"cuh(__KILN_FN pipeline<thread_scope_thread> make_pipeline() { return {}; }
template <class _Group, thread_scope _Scope, unsigned char _Stages>
__KILN_FN pipeline<_Scope> make_pipeline(const _Group& __group, pipeline_shared_state<_Scope, _Stages>* __state) {
  __kiln_start_pipeline(__group, __state, __group.size(), __group.size());
  return {__state->__stages, _Stages, &__state->__members, true, true};
}
template <class _Group, thread_scope _Scope, unsigned char _Stages>
__KILN_FN pipeline<_Scope> make_pipeline(const _Group& __group, pipeline_shared_state<_Scope, _Stages>* __state,
                                         size_t __producers) {
  __kiln_start_pipeline(__group, __state, __producers, __group.size() - __producers);
  const bool __produces = __group.thread_rank() < __producers;
  return {__state->__stages, _Stages, &__state->__members, __produces, !__produces};
}
template <class _Group, thread_scope _Scope, unsigned char _Stages>
__KILN_FN pipeline<_Scope> make_pipeline(const _Group& __group, pipeline_shared_state<_Scope, _Stages>* __state,
                                         pipeline_role __role) {
  const bool __produces = __role == pipeline_role::producer;
  if (__group.thread_rank() == 0) __state->__producers = 0;
  __group.sync();
  if (__produces) __atomic_fetch_add(&__state->__producers, 1, __ATOMIC_RELAXED);
  __group.sync();
  __kiln_start_pipeline(__group, __state, __state->__producers, __group.size() - __state->__producers);
  return {__state->__stages, _Stages, &__state->__members, __produces, !__produces};
}
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_cuda_pipeline[] = {
{"", "<__kiln/cuda/pipeline.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cuda_pipeline
#define __KILN_INCLUDED_include_cccl_cuda_pipeline
#include <__kiln/cuda/pipeline.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_cuda_std_atomic[] = {
{"", "<__kiln/cuda/atomic.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_cuda_std_atomic
#define __KILN_INCLUDED_include_cccl_cuda_std_atomic
#include <__kiln/cuda/atomic.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cub_cub_cuh[] = {
{"", "<cub/block/block_adjacent_difference.cuh> <cub/block/block_discontinuity.cuh> <cub/block/block_exchange.cuh> <cub/block/block_histogram.cuh> <cub/block/block_load.cuh> <cub/block/block_merge_sort.cuh> <cub/block/block_radix_sort.cuh> <cub/block/block_reduce.cuh> <cub/block/block_scan.cuh> <cub/block/block_shuffle.cuh> <cub/block/block_store.cuh> <cub/iterator/arg_index_input_iterator.cuh> <cub/iterator/cache_modified_input_iterator.cuh> <cub/iterator/cache_modified_output_iterator.cuh> <cub/thread/thread_reduce.cuh> <cub/warp/warp_exchange.cuh> <cub/warp/warp_load.cuh> <cub/warp/warp_merge_sort.cuh> <cub/warp/warp_reduce.cuh> <cub/warp/warp_scan.cuh> <cub/warp/warp_store.cuh> CUB_VERSION", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cub_cub_cuh
#define __KILN_INCLUDED_include_cccl_additions_cub_cub_cuh
#include <cub/block/block_adjacent_difference.cuh>
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_shuffle.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>
#if CUB_VERSION >= 300000
#include <cub/iterator/arg_index_input_iterator.cuh>
#include <cub/iterator/cache_modified_input_iterator.cuh>
#include <cub/iterator/cache_modified_output_iterator.cuh>
#include <cub/thread/thread_reduce.cuh>
#endif
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cub_thread_thread_operators_cuh[] = {
{"", "<cuda/functional> <cuda/std/functional> CUB_VERSION", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cub_thread_thread_operators_cuh
#define __KILN_INCLUDED_include_cccl_additions_cub_thread_thread_operators_cuh
#include_next <cub/thread/thread_operators.cuh>
#if CUB_VERSION >= 300000
#include <cuda/functional>
#include <cuda/std/functional>
namespace cub {
)cuh"},
{"Sum", "plus", R"cuh(using Sum = ::cuda::std::plus<>;
)cuh"},
{"Difference", "minus", R"cuh(using Difference = ::cuda::std::minus<>;
)cuh"},
{"Max", "maximum", R"cuh(using Max = ::cuda::maximum<>;
)cuh"},
{"Min", "minimum", R"cuh(using Min = ::cuda::minimum<>;
)cuh"},
{"Equality", "equal_to", R"cuh(using Equality = ::cuda::std::equal_to<>;
)cuh"},
{"Inequality", "not_equal_to", R"cuh(using Inequality = ::cuda::std::not_equal_to<>;
)cuh"},
{"", "", R"cuh(}
#endif
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cub_util_ptx_cuh[] = {
{"", "CUB_VERSION", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cub_util_ptx_cuh
#define __KILN_INCLUDED_include_cccl_additions_cub_util_ptx_cuh
#include_next <cub/util_ptx.cuh>
#if CUB_VERSION >= 300000
namespace cub {
)cuh"},
{"Int2Type", "", R"cuh(template <int Value> struct Int2Type {
  enum { VALUE = Value };
};
)cuh"},
{"WarpId", "__device__ blockDim threadIdx", R"cuh(__device__ inline unsigned WarpId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / 32;
}
)cuh"},
{"LaneId", "__device__ blockDim threadIdx", R"cuh(__device__ inline unsigned LaneId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) % 32;
}
)cuh"},
{"", "", R"cuh(}
#endif
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cuda_std_algorithm[] = {
{"", "<cuda/std/__algorithm_>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cuda_std_algorithm
#define __KILN_INCLUDED_include_cccl_additions_cuda_std_algorithm
#if __has_include(<cuda/std/__algorithm_>)
#include <cuda/std/__algorithm_>
#else
#include_next <cuda/std/algorithm>
#endif
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cuda_std_cfloat[] = {
{"", "<float.h>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cuda_std_cfloat
#define __KILN_INCLUDED_include_cccl_additions_cuda_std_cfloat
#include <float.h>
#endif
)cuh"},
};
inline constexpr Section include_common_inttypes_h[] = {
{"", "<__kiln/std/c/stdint.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_inttypes_h
#define __KILN_INCLUDED_include_common_inttypes_h
#include <__kiln/std/c/stdint.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cuda_std_cinttypes[] = {
{"", "<cuda/std/cstdint> <inttypes.h>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cuda_std_cinttypes
#define __KILN_INCLUDED_include_cccl_additions_cuda_std_cinttypes
#include <cuda/std/cstdint>
#include <inttypes.h>
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cuda_std_cstdio[] = {
{"", "<cuda/std/cstddef>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_additions_cuda_std_cstdio
#define __KILN_INCLUDED_include_cccl_additions_cuda_std_cstdio
#include <cuda/std/cstddef>
namespace cuda::std {
)cuh"},
{"printf", "", R"cuh(using ::printf;
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_cccl_additions_cuda_std_new[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_cstddef[] = {
{"", "<stddef.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cstddef
#define __KILN_INCLUDED_include_common_cstddef
#include <stddef.h>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/cstddef.cuh>", R"cuh(#include <__kiln/std/cstddef.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_cstdint[] = {
{"", "<stdint.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cstdint
#define __KILN_INCLUDED_include_common_cstdint
#include <stdint.h>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/cstdint.cuh>", R"cuh(#include <__kiln/std/cstdint.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_type_traits[] = {
{"", "<cstddef> <cstdint>", R"cuh(#ifndef __KILN_INCLUDED_include_common_type_traits
#define __KILN_INCLUDED_include_common_type_traits
#include <cstddef>
#include <cstdint>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/type_traits.cuh>", R"cuh(#include <__kiln/std/type_traits.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_cccl_on_clang_cub_thread_thread_store_cuh[] = {
{"", "<cub/version.cuh> <type_traits> CUB_VERSION", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_cub_thread_thread_store_cuh
#define __KILN_INCLUDED_include_cccl_on_clang_cub_thread_thread_store_cuh
#include <cub/version.cuh>
#if CUB_VERSION < 300000
#include <type_traits>
#endif
#include_next <cub/thread/thread_store.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_on_clang_cub_util_device_cuh[] = {
{"", "CUB_VERSION", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_cub_util_device_cuh
#define __KILN_INCLUDED_include_cccl_on_clang_cub_util_device_cuh
#include_next <cub/util_device.cuh>
#if defined(__CUDACC_RTC__) && CUB_VERSION >= 300100
)cuh"},
{"SyncStream", "cudaErrorNotSupported cudaError_t cudaStream_t", R"cuh(CUB_NAMESPACE_BEGIN
inline cudaError_t SyncStream(cudaStream_t) { return cudaErrorNotSupported; }
)cuh"},
{"", "", R"cuh(CUB_NAMESPACE_END
#endif
#endif
)cuh"},
};
inline constexpr Section include_cccl_on_clang_cuda_barrier_barrier_block_scope_h[] = {
{"", "<cuda/std/atomic> <cuda/std/chrono>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_cuda___barrier_barrier_block_scope_h
#define __KILN_INCLUDED_include_cccl_on_clang_cuda___barrier_barrier_block_scope_h
#include <cuda/std/atomic>
#include <cuda/std/chrono>
#pragma push_macro("static_assert")
)cuh"},
{"static_assert", "", R"cuh(#define static_assert(...) static_assert(true)
)cuh"},
{"", "", R"cuh(#include_next <cuda/__barrier/barrier_block_scope.h>
#pragma pop_macro("static_assert")
#endif
)cuh"},
};
inline constexpr Section cuda_as_nvrtc_begin_cuh[] = {
{"", "<stddef.h>", R"cuh(#include <stddef.h>
#ifdef __CUDACC_RTC__
)cuh"},
{"__NV_BUILTIN_INITIALIZER_LIST", "", R"cuh(#define __NV_BUILTIN_INITIALIZER_LIST
)cuh"},
{"_STRING_H_CPLUSPLUS_98_CONFORMANCE_", "", R"cuh(#define _STRING_H_CPLUSPLUS_98_CONFORMANCE_
)cuh"},
{"", "CCCL_DISABLE_CDP", R"cuh(#endif
#ifndef CCCL_DISABLE_CDP
)cuh"},
{"CCCL_DISABLE_CDP", "", R"cuh(#define CCCL_DISABLE_CDP
)cuh"},
{"", "CUB_DISABLE_CDP", R"cuh(#endif
#ifndef CUB_DISABLE_CDP
)cuh"},
{"CUB_DISABLE_CDP", "", R"cuh(#define CUB_DISABLE_CDP
)cuh"},
{"", "CCCL_DISABLE_NVFP6_SUPPORT", R"cuh(#endif
#ifndef CCCL_DISABLE_NVFP6_SUPPORT
)cuh"},
{"CCCL_DISABLE_NVFP6_SUPPORT", "", R"cuh(#define CCCL_DISABLE_NVFP6_SUPPORT
)cuh"},
{"", "", R"cuh(#endif
#pragma push_macro("__clang__")
#pragma push_macro("__CUDA__")
#pragma push_macro("__linux__")
#pragma push_macro("__NVCC__")
)cuh"},
{"__NVCC__", "", R"cuh(#undef __NVCC__
)cuh"},
{"", "", R"cuh(#ifdef __CUDACC_RTC__
)cuh"},
{"__clang__", "", R"cuh(#undef __clang__
)cuh"},
{"__CUDA__", "", R"cuh(#undef __CUDA__
)cuh"},
{"__linux__", "", R"cuh(#undef __linux__
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section cuda_as_nvrtc_end_cuh[] = {
{"", "", R"cuh(#pragma pop_macro("__NVCC__")
#pragma pop_macro("__linux__")
#pragma pop_macro("__CUDA__")
#pragma pop_macro("__clang__")
)cuh"},
};
inline constexpr Section include_cccl_on_clang_cuda_cccl_config[] = {
{"", "<__kiln/cuda/as_nvrtc_begin.cuh> <__kiln/cuda/as_nvrtc_end.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_cuda___cccl_config
#define __KILN_INCLUDED_include_cccl_on_clang_cuda___cccl_config
#include <__kiln/cuda/as_nvrtc_begin.cuh>
#include_next <cuda/__cccl_config>
#include <__kiln/cuda/as_nvrtc_end.cuh>
#endif
)cuh"},
};
inline constexpr Section include_cccl_on_clang_cuda_memory_address_space_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_cuda___memory_address_space_h
#define __KILN_INCLUDED_include_cccl_on_clang_cuda___memory_address_space_h
)cuh"},
{"__kiln_never", "__KILN_FN", R"cuh(__KILN_FN unsigned __kiln_never() { return 0; }
)cuh"},
{"__isConstant", "__kiln_never", R"cuh(#define __isConstant(pointer) __kiln_never()
)cuh"},
{"__isGridConstant", "__kiln_never", R"cuh(#define __isGridConstant(pointer) __kiln_never()
)cuh"},
{"", "", R"cuh(#include_next <cuda/__memory/address_space.h>
)cuh"},
{"__isConstant", "", R"cuh(#undef __isConstant
)cuh"},
{"__isGridConstant", "", R"cuh(#undef __isGridConstant
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_cccl_on_clang_cuda_std_detail_config[] = {
{"", "<__kiln/cuda/as_nvrtc_begin.cuh> <__kiln/cuda/as_nvrtc_end.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_cuda_std_detail___config
#define __KILN_INCLUDED_include_cccl_on_clang_cuda_std_detail___config
#include <__kiln/cuda/as_nvrtc_begin.cuh>
#include_next <cuda/std/detail/__config>
#include <__kiln/cuda/as_nvrtc_end.cuh>
#endif
)cuh"},
};
inline constexpr Section include_common_initializer_list[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_utility[] = {
{"", "<initializer_list> <type_traits>", R"cuh(#ifndef __KILN_INCLUDED_include_common_utility
#define __KILN_INCLUDED_include_common_utility
#include <initializer_list>
#include <type_traits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/utility.cuh>", R"cuh(#include <__kiln/std/utility.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_iterator_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"input_iterator_tag", "", R"cuh(struct input_iterator_tag {};
)cuh"},
{"output_iterator_tag", "", R"cuh(struct output_iterator_tag {};
)cuh"},
{"forward_iterator_tag", "input_iterator_tag", R"cuh(struct forward_iterator_tag : input_iterator_tag {};
)cuh"},
{"bidirectional_iterator_tag", "forward_iterator_tag", R"cuh(struct bidirectional_iterator_tag : forward_iterator_tag {};
)cuh"},
{"random_access_iterator_tag", "bidirectional_iterator_tag", R"cuh(struct random_access_iterator_tag : bidirectional_iterator_tag {};
)cuh"},
{"__iterator_members", "void_t", R"cuh(template <class _It, class = void> struct __iterator_members {};
template <class _It> struct __iterator_members<_It, void_t<typename _It::iterator_category>> {
  using difference_type = typename _It::difference_type;
  using value_type = typename _It::value_type;
  using pointer = typename _It::pointer;
  using reference = typename _It::reference;
  using iterator_category = typename _It::iterator_category;
};
)cuh"},
{"iterator_traits", "__iterator_members ptrdiff_t random_access_iterator_tag remove_cv_t", R"cuh(template <class _It> struct iterator_traits : __iterator_members<_It> {};
template <class _Tp> struct iterator_traits<_Tp*> {
  using difference_type = ptrdiff_t;
  using value_type = remove_cv_t<_Tp>;
  using pointer = _Tp*;
  using reference = _Tp&;
  using iterator_category = random_access_iterator_tag;
};
)cuh"},
{"begin", "size_t", R"cuh(template <class _Tp, size_t _Size> constexpr _Tp* begin(_Tp (&__array)[_Size]) noexcept { return __array; }
)cuh"},
{"end", "size_t", R"cuh(template <class _Tp, size_t _Size> constexpr _Tp* end(_Tp (&__array)[_Size]) noexcept { return __array + _Size; }
)cuh"},
{"data", "size_t", R"cuh(template <class _Tp, size_t _Size> constexpr _Tp* data(_Tp (&__array)[_Size]) noexcept { return __array; }
)cuh"},
{"size", "size_t", R"cuh(template <class _Tp, size_t _Size> constexpr size_t size(_Tp (&)[_Size]) noexcept { return _Size; }
)cuh"},
{"begin", "auto", R"cuh(template <class _Range> constexpr auto begin(_Range& __range) -> decltype(__range.begin()) { return __range.begin(); }
)cuh"},
{"end", "auto", R"cuh(template <class _Range> constexpr auto end(_Range& __range) -> decltype(__range.end()) { return __range.end(); }
)cuh"},
{"data", "auto", R"cuh(template <class _Range> constexpr auto data(_Range& __range) -> decltype(__range.data()) { return __range.data(); }
)cuh"},
{"size", "auto", R"cuh(template <class _Range> constexpr auto size(const _Range& __range) -> decltype(__range.size()) {
  return __range.size();
}
)cuh"},
{"distance", "ptrdiff_t", R"cuh(template <class _It> constexpr ptrdiff_t distance(_It __first, _It __last) { return __last - __first; }
)cuh"},
{"reverse_iterator", "auto ptrdiff_t", R"cuh(template <class _It> class reverse_iterator {
  _It __after;
public:
  constexpr explicit reverse_iterator(_It __base = {}) : __after(__base) {}
  constexpr _It base() const { return __after; }
  constexpr decltype(auto) operator*() const { return *(__after - 1); }
  constexpr _It operator->() const { return __after - 1; }
  constexpr decltype(auto) operator[](ptrdiff_t __i) const { return *(__after - 1 - __i); }
  constexpr reverse_iterator& operator++() { return --__after, *this; }
  constexpr reverse_iterator& operator--() { return ++__after, *this; }
  constexpr reverse_iterator operator++(int) { return reverse_iterator(__after--); }
  constexpr reverse_iterator operator+(ptrdiff_t __i) const { return reverse_iterator(__after - __i); }
  constexpr ptrdiff_t operator-(reverse_iterator __other) const { return __other.__after - __after; }
  constexpr bool operator==(reverse_iterator __other) const { return __after == __other.__after; }
  constexpr bool operator!=(reverse_iterator __other) const { return __after != __other.__after; }
};
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_iterator[] = {
{"", "<utility>", R"cuh(#ifndef __KILN_INCLUDED_include_common_iterator
#define __KILN_INCLUDED_include_common_iterator
#include <utility>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/iterator.cuh>", R"cuh(#include <__kiln/std/iterator.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_cccl_on_clang_thrust_detail_config_h[] = {
{"", "<iterator> <type_traits>", R"cuh(#ifndef __KILN_INCLUDED_include_cccl_on_clang_thrust_detail_config_h
#define __KILN_INCLUDED_include_cccl_on_clang_thrust_detail_config_h
#include_next <thrust/detail/config.h>
#if THRUST_VERSION < 300000
#include <iterator>
#include <type_traits>
#endif
#endif
)cuh"},
};
inline constexpr Section include_common_functional[] = {
{"", "<utility>", R"cuh(#ifndef __KILN_INCLUDED_include_common_functional
#define __KILN_INCLUDED_include_common_functional
#include <utility>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/functional.cuh>", R"cuh(#include <__kiln/std/functional.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_algorithm_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"min_element", "for less", R"cuh(template <class _It, class _Less = less<>> constexpr _It min_element(_It __at, _It __end, _Less __less = {}) {
  _It __best = __at;
  for (; __at != __end; ++__at)
    if (__less(*__at, *__best)) __best = __at;
  return __best;
}
)cuh"},
{"max_element", "__KILN_STD auto less min_element", R"cuh(template <class _It, class _Less = less<>> constexpr _It max_element(_It __at, _It __end, _Less __less = {}) {
  return ::__KILN_STD::min_element(__at, __end, [&](const auto& __a, const auto& __b) { return __less(__b, __a); });
}
)cuh"},
{"min", "__KILN_STD begin end initializer_list less min_element", R"cuh(template <class _Tp, class _Less = less<>>
constexpr const _Tp&(min)(const _Tp& __a, const _Tp& __b, _Less __less = {}) {
  return __less(__b, __a) ? __b : __a;
}
template <class _Tp, class _Less = less<>> constexpr _Tp(min)(initializer_list<_Tp> __list, _Less __less = {}) {
  return *::__KILN_STD::min_element(__list.begin(), __list.end(), __less);
}
)cuh"},
{"max", "__KILN_STD begin end initializer_list less max_element", R"cuh(template <class _Tp, class _Less = less<>>
constexpr const _Tp&(max)(const _Tp& __a, const _Tp& __b, _Less __less = {}) {
  return __less(__a, __b) ? __b : __a;
}
template <class _Tp, class _Less = less<>> constexpr _Tp(max)(initializer_list<_Tp> __list, _Less __less = {}) {
  return *::__KILN_STD::max_element(__list.begin(), __list.end(), __less);
}
)cuh"},
{"minmax", "pair", R"cuh(template <class _Tp> constexpr pair<const _Tp&, const _Tp&> minmax(const _Tp& __a, const _Tp& __b) {
  return {__b < __a ? __b : __a, __b < __a ? __a : __b};
}
)cuh"},
{"clamp", "less", R"cuh(template <class _Tp, class _Less = less<>>
constexpr const _Tp& clamp(const _Tp& __value, const _Tp& __low, const _Tp& __high, _Less __less = {}) {
  return __less(__value, __low) ? __low : __less(__high, __value) ? __high : __value;
}
)cuh"},
{"fill", "for", R"cuh(template <class _It, class _Tp> constexpr void fill(_It __at, _It __end, const _Tp& __value) {
  for (; __at != __end; ++__at) *__at = __value;
}
)cuh"},
{"fill_n", "__KILN_STD fill ptrdiff_t", R"cuh(template <class _It, class _Tp> constexpr _It fill_n(_It __at, ptrdiff_t __count, const _Tp& __value) {
  return ::__KILN_STD::fill(__at, __at + __count, __value), __at + __count;
}
)cuh"},
{"transform", "for", R"cuh(template <class _It, class _Out, class _Fn> constexpr _Out transform(_It __at, _It __end, _Out __out, _Fn __f) {
  for (; __at != __end; ++__at, ++__out) *__out = __f(*__at);
  return __out;
}
)cuh"},
{"copy", "__KILN_STD identity transform", R"cuh(template <class _It, class _Out> constexpr _Out copy(_It __at, _It __end, _Out __out) {
  return ::__KILN_STD::transform(__at, __end, __out, identity());
}
)cuh"},
{"copy_n", "__KILN_STD copy ptrdiff_t", R"cuh(template <class _It, class _Out> constexpr _Out copy_n(_It __at, ptrdiff_t __count, _Out __out) {
  return ::__KILN_STD::copy(__at, __at + __count, __out);
}
)cuh"},
{"for_each", "for", R"cuh(template <class _It, class _Fn> constexpr _Fn for_each(_It __at, _It __end, _Fn __f) {
  for (; __at != __end; ++__at) __f(*__at);
  return __f;
}
)cuh"},
{"reverse", "__KILN_STD swap", R"cuh(template <class _It> constexpr void reverse(_It __at, _It __end) {
  while (__at != __end && __at != --__end) ::__KILN_STD::swap(*__at++, *__end);
}
)cuh"},
{"find_if", "", R"cuh(template <class _It, class _Test> constexpr _It find_if(_It __at, _It __end, _Test __test) {
  while (__at != __end && !__test(*__at)) ++__at;
  return __at;
}
)cuh"},
{"find", "__KILN_STD auto find_if", R"cuh(template <class _It, class _Tp> constexpr _It find(_It __at, _It __end, const _Tp& __value) {
  return ::__KILN_STD::find_if(__at, __end, [&](const auto& __x) { return __x == __value; });
}
)cuh"},
{"count_if", "for ptrdiff_t", R"cuh(template <class _It, class _Test> constexpr ptrdiff_t count_if(_It __at, _It __end, _Test __test) {
  ptrdiff_t __count = 0;
  for (; __at != __end; ++__at) __count += bool(__test(*__at));
  return __count;
}
)cuh"},
{"any_of", "__KILN_STD find_if", R"cuh(template <class _It, class _Test> constexpr bool any_of(_It __at, _It __end, _Test __test) {
  return ::__KILN_STD::find_if(__at, __end, __test) != __end;
}
)cuh"},
{"none_of", "__KILN_STD any_of", R"cuh(template <class _It, class _Test> constexpr bool none_of(_It __at, _It __end, _Test __test) {
  return !::__KILN_STD::any_of(__at, __end, __test);
}
)cuh"},
{"all_of", "__KILN_STD auto none_of", R"cuh(template <class _It, class _Test> constexpr bool all_of(_It __at, _It __end, _Test __test) {
  return ::__KILN_STD::none_of(__at, __end, [&](const auto& __x) { return !__test(__x); });
}
)cuh"},
{"partition_point", "", R"cuh(template <class _It, class _Test> constexpr _It partition_point(_It __at, _It __end, _Test __test) {
  while (__at != __end) {
    const _It __middle = __at + (__end - __at) / 2;
    if (__test(*__middle)) __at = __middle + 1;
    else __end = __middle;
  }
  return __at;
}
)cuh"},
{"lower_bound", "__KILN_STD auto less partition_point", R"cuh(template <class _It, class _Tp, class _Less = less<>>
constexpr _It lower_bound(_It __at, _It __end, const _Tp& __value, _Less __less = {}) {
  return ::__KILN_STD::partition_point(__at, __end, [&](const auto& __x) { return __less(__x, __value); });
}
)cuh"},
{"upper_bound", "__KILN_STD auto less partition_point", R"cuh(template <class _It, class _Tp, class _Less = less<>>
constexpr _It upper_bound(_It __at, _It __end, const _Tp& __value, _Less __less = {}) {
  return ::__KILN_STD::partition_point(__at, __end, [&](const auto& __x) { return !__less(__value, __x); });
}
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_algorithm[] = {
{"", "<functional>", R"cuh(#ifndef __KILN_INCLUDED_include_common_algorithm
#define __KILN_INCLUDED_include_common_algorithm
#include <functional>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/algorithm.cuh>", R"cuh(#include <__kiln/std/algorithm.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_limits[] = {
{"", "<float.h> <type_traits>", R"cuh(#ifndef __KILN_INCLUDED_include_common_limits
#define __KILN_INCLUDED_include_common_limits
#include <float.h>
#include <type_traits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/limits.cuh>", R"cuh(#include <__kiln/std/limits.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_array_cuh[] = {
{"__KILN_ARRAY_ACCESS", "__KILN_STD __trap auto begin data end reverse_iterator size_t", R"cuh(#undef __KILN_ARRAY_ACCESS
#define __KILN_ARRAY_ACCESS(qualifier) \
  constexpr qualifier _Tp& operator[](size_t __i) qualifier noexcept { return __items[__i]; } \
  constexpr qualifier _Tp& at(size_t __i) qualifier { return __i < _Size ? void() : __trap(), __items[__i]; } \
  constexpr qualifier _Tp& front() qualifier noexcept { return __items[0]; } \
  constexpr qualifier _Tp& back() qualifier noexcept { return __items[_Size - 1]; } \
  constexpr qualifier _Tp* data() qualifier noexcept { return __items; } \
  constexpr qualifier _Tp* begin() qualifier noexcept { return __items; } \
  constexpr qualifier _Tp* end() qualifier noexcept { return __items + _Size; } \
  constexpr auto rbegin() qualifier noexcept { return ::__KILN_STD::reverse_iterator<qualifier _Tp*>(end()); } \
  constexpr auto rend() qualifier noexcept { return ::__KILN_STD::reverse_iterator<qualifier _Tp*>(begin()); }
)cuh"},
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"array", "__KILN_ARRAY_ACCESS __KILN_ORDERINGS __KILN_STD __equal __trap auto begin data end fill for ptrdiff_t reverse_iterator size size_t swap", R"cuh(template <class _Tp, size_t _Size> struct array {
  using value_type = _Tp;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  typedef _Tp &reference, *pointer, *iterator;
  typedef const _Tp &const_reference, *const_pointer, *const_iterator;
  _Tp __items[_Size ? _Size : 1];
  __KILN_ARRAY_ACCESS()
  __KILN_ARRAY_ACCESS(const)
  constexpr const _Tp* cbegin() const noexcept { return begin(); }
  constexpr const _Tp* cend() const noexcept { return end(); }
  constexpr size_t size() const noexcept { return _Size; }
  constexpr size_t max_size() const noexcept { return _Size; }
  constexpr bool empty() const noexcept { return _Size == 0; }
  constexpr void fill(const _Tp& __value) { ::__KILN_STD::fill(begin(), end(), __value); }
  constexpr void swap(array& __other) { ::__KILN_STD::swap(__items, __other.__items); }
  friend constexpr bool operator==(const array& __a, const array& __b) {
    bool __equal = true;
    for (size_t __i = 0; __i != _Size; ++__i) __equal &= __a[__i] == __b[__i];
    return __equal;
  }
  friend constexpr bool operator<(const array& __a, const array& __b) {
    for (size_t __i = 0; __i != _Size; ++__i)
      if (__a[__i] < __b[__i] || __b[__i] < __a[__i]) return __a[__i] < __b[__i];
    return false;
  }
  __KILN_ORDERINGS(friend, const array& __a, const array& __b)
};
template <class _Tp, class... _Rest> array(_Tp, _Rest...) -> array<_Tp, 1 + sizeof...(_Rest)>;
)cuh"},
{"__KILN_ARRAY_GET", "array get size_t static_assert", R"cuh(#undef __KILN_ARRAY_GET
#define __KILN_ARRAY_GET(qualifier, reference) \
  template <size_t _Index, class _Tp, size_t _Size> \
  constexpr qualifier _Tp reference get(qualifier array<_Tp, _Size> reference __array) noexcept { \
    static_assert(_Index < _Size, "the index is past the end of the array"); \
    return static_cast<qualifier _Tp reference>(__array[_Index]); \
  }
)cuh"},
{"auto get", "__KILN_ARRAY_GET array size_t static_assert", R"cuh(__KILN_ARRAY_GET(, &)
__KILN_ARRAY_GET(const, &)
__KILN_ARRAY_GET(, &&)
__KILN_ARRAY_GET(const, &&)
)cuh"},
{"to_array", "__KILN_STD array begin copy_n size_t", R"cuh(template <class _Tp, size_t _Size> constexpr array<_Tp, _Size> to_array(const _Tp (&__items)[_Size]) {
  array<_Tp, _Size> __result{};
  ::__KILN_STD::copy_n(__items, _Size, __result.begin());
  return __result;
}
)cuh"},
{"", "", R"cuh(}
namespace std {
)cuh"},
{"auto tuple_element tuple_size", "__KILN_LIST __KILN_STD __KILN_TUPLE_LIKE array integral_constant size_t", R"cuh(__KILN_TUPLE_LIKE(__KILN_LIST(class _Tp, size_t _Size), __KILN_LIST(::__KILN_STD::array<_Tp, _Size>), _Size, _Tp)
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_array[] = {
{"", "<algorithm> <iterator> <limits>", R"cuh(#ifndef __KILN_INCLUDED_include_common_array
#define __KILN_INCLUDED_include_common_array
#include <algorithm>
#include <iterator>
#include <limits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/array.cuh>", R"cuh(#include <__kiln/std/array.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_assert_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_common_assert_h
#define __KILN_INCLUDED_include_common_assert_h
#ifdef NDEBUG
)cuh"},
{"assert", "", R"cuh(#undef assert
#define assert(...) static_cast<void>(0)
)cuh"},
{"", "", R"cuh(#endif
#endif
)cuh"},
};
inline constexpr Section std_bit_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"endian", "", R"cuh(enum class endian { little, big, native = little };
)cuh"},
{"bit_cast", "memcpy static_assert", R"cuh(template <class _To, class _From> constexpr _To bit_cast(const _From& __from) noexcept {
  static_assert(sizeof(_To) == sizeof(_From), "bit_cast needs types of one size");
#ifdef __KILN_CUDA__
  _To __to{};
  memcpy(&__to, &__from, sizeof __to);
  return __to;
#else
  return __builtin_bit_cast(_To, __from);
#endif
}
)cuh"},
{"popcount", "__popcll", R"cuh(template <class _Tp> constexpr int popcount(_Tp __x) noexcept {
  if constexpr (sizeof __x > 8) return popcount((unsigned long long)__x) + popcount((unsigned long long)(__x >> 64));
#ifdef __KILN_CUDA__
  if (!__builtin_is_constant_evaluated()) return __popcll(__x);
  return __x ? 1 + popcount(_Tp(__x & (__x - 1))) : 0;
#else
  return __builtin_popcountll(__x);
#endif
}
)cuh"},
{"bit_width", "__clzll", R"cuh(template <class _Tp> constexpr int bit_width(_Tp __x) noexcept {
  if constexpr (sizeof __x > 8)
    return __x >> 64 ? 64 + bit_width((unsigned long long)(__x >> 64)) : bit_width((unsigned long long)__x);
#ifdef __KILN_CUDA__
  if (!__builtin_is_constant_evaluated()) return 64 - __clzll(__x);
  return __x ? 1 + bit_width(_Tp(__x >> 1)) : 0;
#else
  return !__x ? 0 : sizeof __x == 8 ? 64 - __builtin_clzll(__x) : 32 - __builtin_clz(__x);
#endif
}
)cuh"},
{"countl_zero", "bit_width", R"cuh(template <class _Tp> constexpr int countl_zero(_Tp __x) noexcept { return 8 * sizeof __x - bit_width(__x); }
)cuh"},
{"countl_one", "countl_zero", R"cuh(template <class _Tp> constexpr int countl_one(_Tp __x) noexcept { return countl_zero(_Tp(~__x)); }
)cuh"},
{"countr_zero", "popcount", R"cuh(template <class _Tp> constexpr int countr_zero(_Tp __x) noexcept { return popcount(_Tp(~__x & (__x - 1))); }
)cuh"},
{"countr_one", "countr_zero", R"cuh(template <class _Tp> constexpr int countr_one(_Tp __x) noexcept { return countr_zero(_Tp(~__x)); }
)cuh"},
{"has_single_bit", "", R"cuh(template <class _Tp> constexpr bool has_single_bit(_Tp __x) noexcept { return __x && !(__x & (__x - 1)); }
)cuh"},
{"bit_floor", "bit_width", R"cuh(template <class _Tp> constexpr _Tp bit_floor(_Tp __x) noexcept { return __x ? _Tp(1) << (bit_width(__x) - 1) : 0; }
)cuh"},
{"bit_ceil", "bit_width", R"cuh(template <class _Tp> constexpr _Tp bit_ceil(_Tp __x) noexcept {
  return __x > 1 ? _Tp(1) << bit_width(_Tp(__x - 1)) : 1;
}
)cuh"},
{"rotl", "", R"cuh(template <class _Tp> constexpr _Tp rotl(_Tp __x, int __bits) noexcept {
  return _Tp(__x << unsigned(__bits) % (8 * sizeof __x) | __x >> (0u - __bits) % (8 * sizeof __x));
}
)cuh"},
{"rotr", "rotl", R"cuh(template <class _Tp> constexpr _Tp rotr(_Tp __x, int __bits) noexcept { return rotl(__x, int(0u - __bits)); }
)cuh"},
{"byteswap", "__widest_unsigned conditional_t for", R"cuh(template <class _Tp> constexpr _Tp byteswap(_Tp __x) noexcept {
  conditional_t<(sizeof __x > 8), __widest_unsigned, unsigned long long> __swapped = 0;
  for (unsigned __i = 0; __i < sizeof __x; ++__i) __swapped = __swapped << 8 | (__x >> 8 * __i & 255);
  return _Tp(__swapped);
}
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_bit[] = {
{"", "<limits>", R"cuh(#ifndef __KILN_INCLUDED_include_common_bit
#define __KILN_INCLUDED_include_common_bit
#include <limits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/bit.cuh>", R"cuh(#include <__kiln/std/bit.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_cassert[] = {
{"", "<assert.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cassert
#define __KILN_INCLUDED_include_common_cassert
#include <assert.h>
#endif
)cuh"},
};
inline constexpr Section include_common_cfloat[] = {
{"", "<float.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cfloat
#define __KILN_INCLUDED_include_common_cfloat
#include <float.h>
#endif
)cuh"},
};
inline constexpr Section include_common_cinttypes[] = {
{"", "<cstdint>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cinttypes
#define __KILN_INCLUDED_include_common_cinttypes
#include <cstdint>
#endif
)cuh"},
};
inline constexpr Section include_common_climits[] = {
{"", "<limits.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_climits
#define __KILN_INCLUDED_include_common_climits
#include <limits.h>
#endif
)cuh"},
};
inline constexpr Section include_common_cmath[] = {
{"", "<limits> <math.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cmath
#define __KILN_INCLUDED_include_common_cmath
#include <math.h>
#include <limits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/cmath.cuh>", R"cuh(#include <__kiln/std/cmath.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_tuple_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"__slot", "size_t", R"cuh(template <size_t, class _Tp> struct __slot {
  _Tp __value;
};
)cuh"},
{"__type_at", "__slot size_t type_identity", R"cuh(template <size_t _Index, class _Tp> type_identity<_Tp> __type_at(const __slot<_Index, _Tp>&);
)cuh"},
{"__index_of", "__slot integral_constant size_t", R"cuh(template <class _Tp, size_t _Index> integral_constant<size_t, _Index> __index_of(const __slot<_Index, _Tp>&);
)cuh"},
{"__slots", "__slot false_type index_sequence size_t true_type", R"cuh(template <class, class...> struct __slots;
template <size_t... _Index, class... _Types>
struct __slots<index_sequence<_Index...>, _Types...> : __slot<_Index, _Types>... {
  constexpr __slots() : __slot<_Index, _Types>()... {}
  template <class... _Args>
  constexpr __slots(true_type, _Args&&... __args)
      : __slot<_Index, _Types>{static_cast<_Types>(static_cast<_Args&&>(__args))}... {}
  template <class... _Others>
  constexpr __slots(false_type, const __slots<index_sequence<_Index...>, _Others...>& __other)
      : __slots(true_type(), static_cast<const __slot<_Index, _Others>&>(__other).__value...) {}
  template <class... _Others> constexpr void __assign(const __slots<index_sequence<_Index...>, _Others...>& __other) {
    ((void)(__slot<_Index, _Types>::__value = static_cast<const __slot<_Index, _Others>&>(__other).__value), ...);
  }
};
)cuh"},
{"tuple", "__slots enable_if_t false_type index_sequence_for is_constructible_v is_same_v pair remove_cvref_t remove_reference_t size_t swap true_type", R"cuh(template <class... _Types> class tuple : public __slots<index_sequence_for<_Types...>, _Types...> {
  using __base = __slots<index_sequence_for<_Types...>, _Types...>;
  template <class... _Args> static constexpr bool __takes() {
    if constexpr (sizeof...(_Args) != sizeof...(_Types) || (is_same_v<remove_cvref_t<_Args>, tuple> && ...))
      return false;
    else return (is_constructible_v<_Types, _Args> && ...);
  }
public:
  constexpr tuple() {}
  tuple(const tuple&) = default;
  template <size_t _Count = sizeof...(_Types), enable_if_t<_Count != 0, int> = 0>
  constexpr tuple(const _Types&... __values) : __base(true_type(), __values...) {}
  template <class... _Args, enable_if_t<__takes<_Args...>(), int> = 0>
  constexpr tuple(_Args&&... __args) : __base(true_type(), static_cast<_Args&&>(__args)...) {}
  template <class... _Others, enable_if_t<__takes<const _Others&...>(), int> = 0>
  constexpr tuple(const tuple<_Others...>& __other) : __base(false_type(), __other) {}
  template <class _Tp, class _Up, enable_if_t<__takes<const _Tp&, const _Up&>(), int> = 0>
  constexpr tuple(const pair<_Tp, _Up>& __pair) : __base(true_type(), __pair.first, __pair.second) {}
  constexpr tuple& operator=(const tuple& __other) { return this->__assign(__other), *this; }
  template <class... _Others> constexpr tuple& operator=(const tuple<_Others...>& __other) {
    return this->__assign(__other), *this;
  }
  template <class _Tp, class _Up> constexpr tuple& operator=(const pair<_Tp, _Up>& __pair) {
    return *this = tuple<_Tp, _Up>(__pair);
  }
  constexpr void swap(tuple& __other) {
    const tuple<remove_reference_t<_Types>...> __old = *this;
    *this = __other;
    __other = __old;
  }
};
template <class... _Types> tuple(_Types...) -> tuple<_Types...>;
template <class _Tp, class _Up> tuple(pair<_Tp, _Up>) -> tuple<_Tp, _Up>;
)cuh"},
{"", "", R"cuh(}
namespace std {
)cuh"},
{"auto tuple_element tuple_size", "__KILN_STD __KILN_TUPLE_LIKE __type_at declval integral_constant size_t tuple", R"cuh(__KILN_TUPLE_LIKE(
    class... _Types, ::__KILN_STD::tuple<_Types...>, sizeof...(_Types),
    typename decltype(::__KILN_STD::__type_at<_Index>(::__KILN_STD::declval<::__KILN_STD::tuple<_Types...>>()))::type)
)cuh"},
{"", "__KILN_STD", R"cuh(}
namespace __KILN_STD {
)cuh"},
{"__KILN_TUPLE_GET", "__index_of __slot get size_t tuple tuple_element_t", R"cuh(#undef __KILN_TUPLE_GET
#define __KILN_TUPLE_GET(qualifier, reference) \
  template <size_t _Index, class... _Types, class _Tp = tuple_element_t<_Index, tuple<_Types...>>> \
  constexpr qualifier _Tp reference get(qualifier tuple<_Types...> reference __tuple) noexcept { \
    return static_cast<qualifier _Tp reference>(static_cast<qualifier __slot<_Index, _Tp>&>(__tuple).__value); \
  } \
  template <class _Tp, class... _Types> \
  constexpr qualifier _Tp reference get(qualifier tuple<_Types...> reference __tuple) noexcept { \
    return static_cast<qualifier _Tp reference>(get<decltype(__index_of<_Tp>(__tuple))::value>(__tuple)); \
  }
)cuh"},
{"auto get", "__KILN_TUPLE_GET __index_of __slot size_t tuple tuple_element_t", R"cuh(__KILN_TUPLE_GET(, &)
__KILN_TUPLE_GET(const, &)
__KILN_TUPLE_GET(, &&)
__KILN_TUPLE_GET(const, &&)
)cuh"},
{"swap", "tuple", R"cuh(template <class... _Types> constexpr void swap(tuple<_Types...>& __a, tuple<_Types...>& __b) { __a.swap(__b); }
)cuh"},
{"make_tuple", "tuple", R"cuh(template <class... _Types> constexpr tuple<_Types...> make_tuple(_Types... __values) {
  return {static_cast<_Types&&>(__values)...};
}
)cuh"},
{"tie", "tuple", R"cuh(template <class... _Types> constexpr tuple<_Types&...> tie(_Types&... __values) noexcept { return {__values...}; }
)cuh"},
{"forward_as_tuple", "tuple", R"cuh(template <class... _Types> constexpr tuple<_Types&&...> forward_as_tuple(_Types&&... __values) noexcept {
  return {static_cast<_Types&&>(__values)...};
}
)cuh"},
{"__ignored", "", R"cuh(struct __ignored {
  template <class _Tp> constexpr const __ignored& operator=(const _Tp&) const { return *this; }
};
)cuh"},
{"ignore", "__ignored", R"cuh(static constexpr __ignored ignore{};
)cuh"},
{"__equal", "get index_sequence size_t", R"cuh(template <class _Ap, class _Bp, size_t... _Index>
constexpr bool __equal(const _Ap& __a, const _Bp& __b, index_sequence<_Index...>) {
  return ((get<_Index>(__a) == get<_Index>(__b)) && ...);
}
)cuh"},
{"__before", "get index_sequence size_t", R"cuh(template <class _Ap, class _Bp, size_t... _Index>
constexpr bool __before(const _Ap& __a, const _Bp& __b, index_sequence<_Index...>) {
  bool __less = false;
  (void)(((__less = get<_Index>(__a) < get<_Index>(__b)) || get<_Index>(__b) < get<_Index>(__a)) || ...);
  return __less;
}
)cuh"},
{"tuple", "__KILN_ORDERINGS __KILN_STD __KILN_TEMPLATE __before __equal index_sequence_for", R"cuh(template <class... _Types, class... _Others>
constexpr bool operator==(const tuple<_Types...>& __a, const tuple<_Others...>& __b) {
  return ::__KILN_STD::__equal(__a, __b, index_sequence_for<_Types...>());
}
template <class... _Types, class... _Others>
constexpr bool operator<(const tuple<_Types...>& __a, const tuple<_Others...>& __b) {
  return ::__KILN_STD::__before(__a, __b, index_sequence_for<_Types...>());
}
__KILN_ORDERINGS(__KILN_TEMPLATE(class... _Types, class... _Others), const tuple<_Types...>& __a,
                 const tuple<_Others...>& __b)
)cuh"},
{"__indices", "make_index_sequence remove_reference_t tuple_size_v", R"cuh(template <class _Tuple> using __indices = make_index_sequence<tuple_size_v<remove_reference_t<_Tuple>>>;
)cuh"},
{"__apply", "__KILN_STD auto get index_sequence invoke size_t", R"cuh(template <class _Fn, class _Tuple, size_t... _Index>
constexpr decltype(auto) __apply(_Fn&& __f, _Tuple&& __tuple, index_sequence<_Index...>) {
  return ::__KILN_STD::invoke(static_cast<_Fn&&>(__f), get<_Index>(static_cast<_Tuple&&>(__tuple))...);
}
)cuh"},
{"apply", "__KILN_STD __apply __indices auto", R"cuh(template <class _Fn, class _Tuple> constexpr decltype(auto) apply(_Fn&& __f, _Tuple&& __tuple) {
  return ::__KILN_STD::__apply(static_cast<_Fn&&>(__f), static_cast<_Tuple&&>(__tuple), __indices<_Tuple>());
}
)cuh"},
{"make_from_tuple", "__KILN_STD apply auto", R"cuh(template <class _Tp, class _Tuple> constexpr _Tp make_from_tuple(const _Tuple& __tuple) {
  return ::__KILN_STD::apply([](const auto&... __values) { return _Tp(__values...); }, __tuple);
}
)cuh"},
{"__join", "get index_sequence size_t tuple tuple_element_t", R"cuh(template <class _Ap, class _Bp, size_t... _Index, size_t... _Other>
constexpr tuple<tuple_element_t<_Index, _Ap>..., tuple_element_t<_Other, _Bp>...>
__join(const _Ap& __a, const _Bp& __b, index_sequence<_Index...>, index_sequence<_Other...>) {
  return {get<_Index>(__a)..., get<_Other>(__b)...};
}
)cuh"},
{"__joined", "__KILN_STD __indices __join auto", R"cuh(template <class _Tuple> struct __joined {
  _Tuple __tuple;
};
template <class _Ap, class _Bp> constexpr auto operator+(const __joined<_Ap>& __a, const __joined<_Bp>& __b) {
  auto __both = ::__KILN_STD::__join(__a.__tuple, __b.__tuple, __indices<_Ap>(), __indices<_Bp>());
  return __joined<decltype(__both)>{__both};
}
)cuh"},
{"tuple_cat", "__joined auto tuple", R"cuh(template <class... _Tuples> constexpr auto tuple_cat(const _Tuples&... __tuples) {
  return (__joined<tuple<>>{} + ... + __joined<_Tuples>{__tuples}).__tuple;
}
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_tuple[] = {
{"", "<utility>", R"cuh(#ifndef __KILN_INCLUDED_include_common_tuple
#define __KILN_INCLUDED_include_common_tuple
#include <utility>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/tuple.cuh>", R"cuh(#include <__kiln/std/tuple.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_complex_cuh[] = {
{"", "__KILN_IN_CUDA_STD __KILN_STD", R"cuh(namespace __KILN_STD {
#ifdef __KILN_IN_CUDA_STD
)cuh"},
{"__complex_alignment", "size_t", R"cuh(template <class _Tp> constexpr size_t __complex_alignment = 2 * sizeof(_Tp);
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__complex_alignment", "size_t", R"cuh(template <class _Tp> constexpr size_t __complex_alignment = sizeof(_Tp);
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__KILN_COMPOUND complex", "__complex_alignment enable_if_t imag real", R"cuh(template <class _Tp> class alignas(__complex_alignment<_Tp>) complex {
  _Tp __re, __im;
public:
  using value_type = _Tp;
  constexpr complex(const _Tp& __x = _Tp(), const _Tp& __y = _Tp()) : __re(__x), __im(__y) {}
  template <class _Up, enable_if_t<sizeof(_Up) <= sizeof(_Tp), int> = 0>
  constexpr complex(const complex<_Up>& __z) : __re(__z.real()), __im(__z.imag()) {}
  template <class _Up, enable_if_t<(sizeof(_Up) > sizeof(_Tp)), int> = 0>
  constexpr explicit complex(const complex<_Up>& __z) : __re(__z.real()), __im(__z.imag()) {}
  constexpr _Tp real() const { return __re; }
  constexpr _Tp imag() const { return __im; }
  constexpr void real(_Tp __x) { __re = __x; }
  constexpr void imag(_Tp __x) { __im = __x; }
  friend constexpr complex operator+(complex __z) { return __z; }
  friend constexpr complex operator-(complex __z) { return {-__z.__re, -__z.__im}; }
  friend constexpr complex operator+(complex __a, complex __b) { return {__a.__re + __b.__re, __a.__im + __b.__im}; }
  friend constexpr complex operator+(complex __a, _Tp __b) { return {__a.__re + __b, __a.__im}; }
  friend constexpr complex operator+(_Tp __a, complex __b) { return __b + __a; }
  friend constexpr complex operator-(complex __a, complex __b) { return __a + -__b; }
  friend constexpr complex operator-(complex __a, _Tp __b) { return __a + -__b; }
  friend constexpr complex operator-(_Tp __a, complex __b) { return -__b + __a; }
  friend constexpr complex operator*(complex __a, complex __b) {
    return {__a.__re * __b.__re - __a.__im * __b.__im, __a.__re * __b.__im + __a.__im * __b.__re};
  }
  friend constexpr complex operator*(complex __a, _Tp __b) { return {__a.__re * __b, __a.__im * __b}; }
  friend constexpr complex operator*(_Tp __a, complex __b) { return __b * __a; }
  friend constexpr complex operator/(complex __a, _Tp __b) { return {__a.__re / __b, __a.__im / __b}; }
  friend constexpr complex operator/(complex __a, complex __b) {
    const _Tp __x = __b.__re < _Tp() ? -__b.__re : __b.__re, __y = __b.__im < _Tp() ? -__b.__im : __b.__im;
    const _Tp __scale = __x < __y ? __y : __x;
    if (__scale == _Tp()) return __a / __scale;
    const complex __unit = complex(__b.__re, -__b.__im) / __scale;
    return __a * __unit / (__b * __unit).__re;
  }
  friend constexpr complex operator/(_Tp __a, complex __b) { return complex(__a) / __b; }
  friend constexpr bool operator==(complex __a, complex __b) { return __a.__re == __b.__re && __a.__im == __b.__im; }
  friend constexpr bool operator!=(complex __a, complex __b) { return !(__a == __b); }
#undef __KILN_COMPOUND
#define __KILN_COMPOUND(assignment, op) \
  constexpr complex& operator assignment(const _Tp& __x) { return *this = *this op __x; } \
  template <class _Up> constexpr complex& operator assignment(const complex<_Up>& __z) { \
    return *this = *this op complex(__z); \
  }
  __KILN_COMPOUND(+=, +)
  __KILN_COMPOUND(-=, -)
  __KILN_COMPOUND(*=, *)
  __KILN_COMPOUND(/=, /)
};
)cuh"},
{"real", "complex", R"cuh(template <class _Tp> constexpr _Tp real(const complex<_Tp>& __z) { return __z.real(); }
)cuh"},
{"imag", "complex", R"cuh(template <class _Tp> constexpr _Tp imag(const complex<_Tp>& __z) { return __z.imag(); }
)cuh"},
{"conj", "complex imag real", R"cuh(template <class _Tp> constexpr complex<_Tp> conj(const complex<_Tp>& __z) { return {__z.real(), -__z.imag()}; }
)cuh"},
{"__times_i", "complex imag real", R"cuh(template <class _Tp> constexpr complex<_Tp> __times_i(const complex<_Tp>& __z) { return {-__z.imag(), __z.real()}; }
)cuh"},
{"norm", "complex imag real", R"cuh(template <class _Tp> constexpr _Tp norm(const complex<_Tp>& __z) {
  return __z.real() * __z.real() + __z.imag() * __z.imag();
}
)cuh"},
{"abs", "complex hypot imag real", R"cuh(template <class _Tp> _Tp abs(const complex<_Tp>& __z) { return ::hypot(__z.real(), __z.imag()); }
)cuh"},
{"arg", "atan2 complex imag real", R"cuh(template <class _Tp> _Tp arg(const complex<_Tp>& __z) { return ::atan2(__z.imag(), __z.real()); }
)cuh"},
{"proj", "INFINITY complex copysign imag isinf real", R"cuh(template <class _Tp> complex<_Tp> proj(const complex<_Tp>& __z) {
  return ::isinf(__z.real()) || ::isinf(__z.imag()) ? complex<_Tp>(INFINITY, ::copysign(_Tp(), __z.imag())) : __z;
}
)cuh"},
{"polar", "complex cos sin", R"cuh(template <class _Tp> complex<_Tp> polar(const _Tp& __radius, const _Tp& __angle = _Tp()) {
  return {__radius * ::cos(__angle), __radius * ::sin(__angle)};
}
)cuh"},
{"exp", "complex imag polar real", R"cuh(template <class _Tp> complex<_Tp> exp(const complex<_Tp>& __z) { return polar(::exp(__z.real()), __z.imag()); }
)cuh"},
{"log", "abs arg complex", R"cuh(template <class _Tp> complex<_Tp> log(const complex<_Tp>& __z) { return {::log(abs(__z)), arg(__z)}; }
)cuh"},
{"log10", "M_LOG10E complex log", R"cuh(template <class _Tp> complex<_Tp> log10(const complex<_Tp>& __z) { return log(__z) * _Tp(M_LOG10E); }
)cuh"},
{"pow", "common_type_t complex conditional_t enable_if_t exp is_arithmetic_v is_integral_v log", R"cuh(template <class _Tp> complex<_Tp> pow(const complex<_Tp>& __z, const complex<_Tp>& __power) {
  return __z == _Tp() ? complex<_Tp>(__power == _Tp()) : exp(__power * log(__z));
}
template <class _Tp, class _Up, class _Wide = common_type_t<_Tp, conditional_t<is_integral_v<_Up>, double, _Up>>,
          enable_if_t<is_arithmetic_v<_Up>, int> = 0>
complex<_Wide> pow(const complex<_Tp>& __z, const _Up& __power) {
  return pow(complex<_Wide>(__z), complex<_Wide>(__power));
}
template <class _Tp> complex<_Tp> pow(const _Tp& __x, const complex<_Tp>& __power) {
  return pow(complex<_Tp>(__x), __power);
}
)cuh"},
{"sqrt", "abs complex copysign fabs imag real", R"cuh(template <class _Tp> complex<_Tp> sqrt(const complex<_Tp>& __z) {
  const _Tp __large = ::sqrt(abs(__z) / 2 + ::fabs(__z.real()) / 2);
  const _Tp __small = __large == 0 ? 0 : ::fabs(__z.imag()) / (2 * __large);
  return {__z.real() < 0 ? __small : __large, ::copysign(__z.real() < 0 ? __large : __small, __z.imag())};
}
)cuh"},
{"sinh", "complex cos cosh imag real sin", R"cuh(template <class _Tp> complex<_Tp> sinh(const complex<_Tp>& __z) {
  return {::sinh(__z.real()) * ::cos(__z.imag()), ::cosh(__z.real()) * ::sin(__z.imag())};
}
)cuh"},
{"cosh", "complex cos imag real sin sinh", R"cuh(template <class _Tp> complex<_Tp> cosh(const complex<_Tp>& __z) {
  return {::cosh(__z.real()) * ::cos(__z.imag()), ::sinh(__z.real()) * ::sin(__z.imag())};
}
)cuh"},
{"tanh", "complex imag real tan", R"cuh(template <class _Tp> complex<_Tp> tanh(const complex<_Tp>& __z) {
  const _Tp __x = ::tanh(__z.real()), __y = ::tan(__z.imag());
  return complex<_Tp>(__x, __y) / complex<_Tp>(1, __x * __y);
}
)cuh"},
{"sin", "__times_i complex sinh", R"cuh(template <class _Tp> complex<_Tp> sin(const complex<_Tp>& __z) { return -__times_i(sinh(__times_i(__z))); }
)cuh"},
{"cos", "__times_i complex cosh", R"cuh(template <class _Tp> complex<_Tp> cos(const complex<_Tp>& __z) { return cosh(__times_i(__z)); }
)cuh"},
{"tan", "__times_i complex tanh", R"cuh(template <class _Tp> complex<_Tp> tan(const complex<_Tp>& __z) { return -__times_i(tanh(__times_i(__z))); }
)cuh"},
{"asin", "asinh atan2 complex conj imag real sqrt", R"cuh(template <class _Tp> complex<_Tp> asin(const complex<_Tp>& __z) {
  const complex<_Tp> __a = sqrt(_Tp(1) - __z), __b = sqrt(_Tp(1) + __z);
  return {::atan2(__z.real(), (__a * __b).real()), ::asinh((conj(__a) * __b).imag())};
}
)cuh"},
{"acos", "asinh atan2 complex conj imag real sqrt", R"cuh(template <class _Tp> complex<_Tp> acos(const complex<_Tp>& __z) {
  const complex<_Tp> __a = sqrt(_Tp(1) - __z), __b = sqrt(_Tp(1) + __z);
  return {2 * ::atan2(__a.real(), __b.real()), ::asinh((conj(__b) * __a).imag())};
}
)cuh"},
{"asinh", "__times_i asin complex", R"cuh(template <class _Tp> complex<_Tp> asinh(const complex<_Tp>& __z) { return -__times_i(asin(__times_i(__z))); }
)cuh"},
{"acosh", "acos complex copysign fabs imag real", R"cuh(template <class _Tp> complex<_Tp> acosh(const complex<_Tp>& __z) {
  const complex<_Tp> __angle = acos(__z);
  return {::fabs(__angle.imag()), ::copysign(__angle.real(), __z.imag())};
}
)cuh"},
{"atanh", "complex log", R"cuh(template <class _Tp> complex<_Tp> atanh(const complex<_Tp>& __z) {
  return (log(_Tp(1) + __z) - log(_Tp(1) - __z)) / _Tp(2);
}
)cuh"},
{"atan", "__times_i atanh complex", R"cuh(template <class _Tp> complex<_Tp> atan(const complex<_Tp>& __z) { return -__times_i(atanh(__times_i(__z))); }
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_complex[] = {
{"", "<cmath> <tuple>", R"cuh(#ifndef __KILN_INCLUDED_include_common_complex
#define __KILN_INCLUDED_include_common_complex
#include <cmath>
#include <tuple>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/complex.cuh>", R"cuh(#include <__kiln/std/complex.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_cstdio_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"printf", "", R"cuh(using ::printf;
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_cstdio[] = {
{"", "<cstddef>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cstdio
#define __KILN_INCLUDED_include_common_cstdio
#include <cstddef>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/cstdio.cuh>", R"cuh(#include <__kiln/std/cstdio.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_stdlib_h[] = {
{"", "<stddef.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_stdlib_h
#define __KILN_INCLUDED_include_common_stdlib_h
#include <stddef.h>
)cuh"},
{"ushort", "", R"cuh(typedef unsigned short ushort;
)cuh"},
{"uint", "", R"cuh(typedef unsigned uint;
)cuh"},
{"ulong", "", R"cuh(typedef unsigned long ulong;
)cuh"},
{"ssize_t", "", R"cuh(typedef long ssize_t;
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_cstdlib_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"abs", "", R"cuh(using ::abs;
)cuh"},
{"free", "", R"cuh(using ::free;
)cuh"},
{"labs", "", R"cuh(using ::labs;
)cuh"},
{"llabs", "", R"cuh(using ::llabs;
)cuh"},
{"malloc", "", R"cuh(using ::malloc;
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_cstdlib[] = {
{"", "<cstddef> <stdlib.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cstdlib
#define __KILN_INCLUDED_include_common_cstdlib
#include <stdlib.h>
#include <cstddef>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/cstdlib.cuh>", R"cuh(#include <__kiln/std/cstdlib.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_c_string_cuh[] = {
{"", "<stddef.h>", R"cuh(#ifndef __KILN_INCLUDED_std_c_string_cuh
#define __KILN_INCLUDED_std_c_string_cuh
#include <stddef.h>
)cuh"},
{"memcmp", "auto for size_t", R"cuh(inline int memcmp(const void* __a, const void* __b, size_t __bytes) {
  const auto *__x = static_cast<const unsigned char*>(__a), *__y = static_cast<const unsigned char*>(__b);
  for (size_t __i = 0; __i < __bytes; ++__i)
    if (__x[__i] != __y[__i]) return __x[__i] - __y[__i];
  return 0;
}
)cuh"},
{"memmove", "for size_t", R"cuh(inline void* memmove(void* __to, const void* __from, size_t __bytes) {
  for (size_t __step = 0; __step < __bytes; ++__step) {
    const size_t __i = __to < __from ? __step : __bytes - 1 - __step;
    static_cast<char*>(__to)[__i] = static_cast<const char*>(__from)[__i];
  }
  return __to;
}
)cuh"},
{"strlen", "size_t", R"cuh(inline size_t strlen(const char* __text) {
  size_t __size = 0;
  while (__text[__size]) ++__size;
  return __size;
}
)cuh"},
{"strncmp", "for size_t", R"cuh(inline int strncmp(const char* __a, const char* __b, size_t __limit) {
  for (size_t __i = 0; __i < __limit; ++__i)
    if (__a[__i] != __b[__i] || !__a[__i]) return (unsigned char)__a[__i] - (unsigned char)__b[__i];
  return 0;
}
)cuh"},
{"strcmp", "size_t strncmp", R"cuh(inline int strcmp(const char* __a, const char* __b) { return strncmp(__a, __b, ~size_t(0)); }
)cuh"},
{"strncpy", "for size_t", R"cuh(inline char* strncpy(char* __to, const char* __from, size_t __size) {
  for (size_t __i = 0; __i < __size; ++__i) __from += (__to[__i] = *__from) != 0;
  return __to;
}
)cuh"},
{"strcpy", "strlen strncpy", R"cuh(inline char* strcpy(char* __to, const char* __from) { return strncpy(__to, __from, strlen(__from) + 1); }
)cuh"},
{"strcat", "strcpy strlen", R"cuh(inline char* strcat(char* __to, const char* __from) { return strcpy(__to + strlen(__to), __from), __to; }
)cuh"},
{"strchr", "for", R"cuh(inline char* strchr(const char* __text, int __wanted) {
  for (; *__text != char(__wanted); ++__text)
    if (!*__text) return nullptr;
  return const_cast<char*>(__text);
}
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_string_h[] = {
{"", "<__kiln/std/c/string.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_string_h
#define __KILN_INCLUDED_include_common_string_h
#include <__kiln/std/c/string.cuh>
#endif
)cuh"},
};
inline constexpr Section std_cstring_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"memcmp", "", R"cuh(using ::memcmp;
)cuh"},
{"memcpy", "", R"cuh(using ::memcpy;
)cuh"},
{"memmove", "", R"cuh(using ::memmove;
)cuh"},
{"memset", "", R"cuh(using ::memset;
)cuh"},
{"strcat", "", R"cuh(using ::strcat;
)cuh"},
{"strchr", "", R"cuh(using ::strchr;
)cuh"},
{"strcmp", "", R"cuh(using ::strcmp;
)cuh"},
{"strcpy", "", R"cuh(using ::strcpy;
)cuh"},
{"strlen", "", R"cuh(using ::strlen;
)cuh"},
{"strncmp", "", R"cuh(using ::strncmp;
)cuh"},
{"strncpy", "", R"cuh(using ::strncpy;
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_cstring[] = {
{"", "<cstddef> <string.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cstring
#define __KILN_INCLUDED_include_common_cstring
#include <string.h>
#include <cstddef>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/cstring.cuh>", R"cuh(#include <__kiln/std/cstring.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_ctime_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"clock", "", R"cuh(using ::clock;
)cuh"},
{"clock_t", "", R"cuh(using ::clock_t;
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_ctime[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_common_ctime
#define __KILN_INCLUDED_include_common_ctime
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/ctime.cuh>", R"cuh(#include <__kiln/std/ctime.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section cuda_runtime_cuh[] = {
{"", "<assert.h> <math.h> <stdint.h> <stdlib.h> <string.h> CUDA_VERSION", R"cuh(#ifndef __KILN_INCLUDED_cuda_runtime_cuh
#define __KILN_INCLUDED_cuda_runtime_cuh
#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifndef CUDA_VERSION
)cuh"},
{"CUDA_VERSION", "__CUDACC_VER_MAJOR__ __CUDACC_VER_MINOR__", R"cuh(#define CUDA_VERSION (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)
)cuh"},
{"", "", R"cuh(#endif
#endif
)cuh"},
};
inline constexpr Section include_common_cuda_h[] = {
{"", "<__kiln/cuda/runtime.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cuda_h
#define __KILN_INCLUDED_include_common_cuda_h
#include <__kiln/cuda/runtime.cuh>
#endif
)cuh"},
};
inline constexpr Section include_common_cuda_runtime_h[] = {
{"", "<__kiln/cuda/runtime.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cuda_runtime_h
#define __KILN_INCLUDED_include_common_cuda_runtime_h
#include <__kiln/cuda/runtime.cuh>
#endif
)cuh"},
};
inline constexpr Section include_common_cuda_runtime_api_h[] = {
{"", "<__kiln/cuda/runtime.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_cuda_runtime_api_h
#define __KILN_INCLUDED_include_common_cuda_runtime_api_h
#include <__kiln/cuda/runtime.cuh>
#endif
)cuh"},
};
inline constexpr Section include_common_device_atomic_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_device_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_device_launch_parameters_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_memory_h[] = {
{"", "<__kiln/std/c/string.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_common_memory_h
#define __KILN_INCLUDED_include_common_memory_h
#include <__kiln/std/c/string.cuh>
#endif
)cuh"},
};
inline constexpr Section include_common_new[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section std_numbers_cuh[] = {
{"__KILN_NUMBER", "", R"cuh(#undef __KILN_NUMBER
#define __KILN_NUMBER(name, digits) \
  template <class _Tp> inline constexpr _Tp name##_v = _Tp(digits); \
  inline constexpr double name = digits;
)cuh"},
{"", "__KILN_STD", R"cuh(namespace __KILN_STD::numbers {
)cuh"},
{"e e_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(e, 2.718281828459045235)
)cuh"},
{"log2e log2e_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(log2e, 1.442695040888963407)
)cuh"},
{"log10e log10e_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(log10e, 0.434294481903251828)
)cuh"},
{"pi pi_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(pi, 3.141592653589793238)
)cuh"},
{"inv_pi inv_pi_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(inv_pi, 0.318309886183790672)
)cuh"},
{"inv_sqrtpi inv_sqrtpi_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(inv_sqrtpi, 0.564189583547756287)
)cuh"},
{"ln2 ln2_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(ln2, 0.693147180559945309)
)cuh"},
{"ln10 ln10_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(ln10, 2.302585092994045684)
)cuh"},
{"sqrt2 sqrt2_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(sqrt2, 1.414213562373095049)
)cuh"},
{"sqrt3 sqrt3_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(sqrt3, 1.732050807568877294)
)cuh"},
{"inv_sqrt3 inv_sqrt3_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(inv_sqrt3, 0.577350269189625765)
)cuh"},
{"egamma egamma_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(egamma, 0.577215664901532861)
)cuh"},
{"phi phi_v", "__KILN_NUMBER", R"cuh(__KILN_NUMBER(phi, 1.618033988749894848)
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_numbers[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_common_numbers
#define __KILN_INCLUDED_include_common_numbers
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/numbers.cuh>", R"cuh(#include <__kiln/std/numbers.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_numeric_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"accumulate", "for plus", R"cuh(template <class _It, class _Tp, class _Op = plus<>>
constexpr _Tp accumulate(_It __at, _It __end, _Tp __sum, _Op __op = {}) {
  for (; __at != __end; ++__at) __sum = __op(__sum, *__at);
  return __sum;
}
)cuh"},
{"inner_product", "for", R"cuh(template <class _It, class _Other, class _Tp>
constexpr _Tp inner_product(_It __at, _It __end, _Other __other, _Tp __sum) {
  for (; __at != __end; ++__at, ++__other) __sum = __sum + *__at * *__other;
  return __sum;
}
)cuh"},
{"iota", "for", R"cuh(template <class _It, class _Tp> constexpr void iota(_It __at, _It __end, _Tp __next) {
  for (; __at != __end; ++__at, ++__next) *__at = __next;
}
)cuh"},
{"gcd", "__KILN_STD common_type_t exchange", R"cuh(template <class _Tp, class _Up> constexpr common_type_t<_Tp, _Up> gcd(_Tp __x, _Up __y) {
  common_type_t<_Tp, _Up> __a = __x > 0 ? __x : -__x, __b = __y > 0 ? __y : -__y;
  while (__b != 0) __a = ::__KILN_STD::exchange(__b, __a % __b);
  return __a;
}
)cuh"},
{"lcm", "__KILN_STD common_type_t gcd", R"cuh(template <class _Tp, class _Up> constexpr common_type_t<_Tp, _Up> lcm(_Tp __x, _Up __y) {
  return __x && __y ? (__x > 0 ? __x : -__x) / ::__KILN_STD::gcd(__x, __y) * (__y > 0 ? __y : -__y) : 0;
}
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_numeric[] = {
{"", "<functional>", R"cuh(#ifndef __KILN_INCLUDED_include_common_numeric
#define __KILN_INCLUDED_include_common_numeric
#include <functional>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/numeric.cuh>", R"cuh(#include <__kiln/std/numeric.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section std_span_cuh[] = {
{"", "__KILN_STD", R"cuh(namespace __KILN_STD {
)cuh"},
{"dynamic_extent", "size_t", R"cuh(inline constexpr size_t dynamic_extent = ~size_t(0);
)cuh"},
{"span", "__KILN_STD array begin data declval dynamic_extent enable_if_t end extent is_convertible_v is_integral_v remove_cv_t size size_t", R"cuh(template <class _Tp, size_t _Extent = dynamic_extent> class span {
  _Tp* __first = nullptr;
  size_t __count = 0;
public:
  using element_type = _Tp;
  using value_type = remove_cv_t<_Tp>;
  using size_type = size_t;
  typedef _Tp &reference, *pointer, *iterator;
  static constexpr size_t extent = _Extent;
  span() = default;
  template <class _Int, enable_if_t<is_integral_v<_Int>, int> = 0>
  constexpr span(_Tp* __begin, _Int __size) : __first(__begin), __count(__size) {}
  constexpr span(_Tp* __begin, _Tp* __end) : __first(__begin), __count(__end - __begin) {}
  template <class _Range, class = enable_if_t<is_convertible_v<decltype(::__KILN_STD::data(declval<_Range&>())), _Tp*>>>
  constexpr span(_Range&& __range) : __first(::__KILN_STD::data(__range)), __count(::__KILN_STD::size(__range)) {}
  constexpr size_t size() const noexcept { return _Extent == dynamic_extent ? __count : _Extent; }
  constexpr size_t size_bytes() const noexcept { return size() * sizeof(_Tp); }
  constexpr bool empty() const noexcept { return size() == 0; }
  constexpr _Tp* data() const noexcept { return __first; }
  constexpr _Tp* begin() const noexcept { return __first; }
  constexpr _Tp* end() const noexcept { return __first + size(); }
  constexpr _Tp& operator[](size_t __i) const { return __first[__i]; }
  constexpr _Tp& front() const { return *__first; }
  constexpr _Tp& back() const { return end()[-1]; }
  constexpr span<_Tp> first(size_t __size) const { return {__first, __size}; }
  constexpr span<_Tp> last(size_t __size) const { return {end() - __size, __size}; }
  constexpr span<_Tp> subspan(size_t __offset, size_t __size = dynamic_extent) const {
    return {__first + __offset, __size == dynamic_extent ? size() - __offset : __size};
  }
  template <size_t _Size> constexpr span<_Tp, _Size> first() const { return first(_Size); }
  template <size_t _Size> constexpr span<_Tp, _Size> last() const { return last(_Size); }
};
template <class _Tp, class _End> span(_Tp*, _End) -> span<_Tp>;
template <class _Tp, size_t _Size> span(_Tp (&)[_Size]) -> span<_Tp, _Size>;
template <class _Tp, size_t _Size> span(array<_Tp, _Size>&) -> span<_Tp, _Size>;
template <class _Tp, size_t _Size> span(const array<_Tp, _Size>&) -> span<const _Tp, _Size>;
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section include_common_span[] = {
{"", "<array>", R"cuh(#ifndef __KILN_INCLUDED_include_common_span
#define __KILN_INCLUDED_include_common_span
#include <array>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD std
)cuh"},
{"", "<__kiln/std/span.cuh>", R"cuh(#include <__kiln/std/span.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_common_stdalign_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_stdbool_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_stdio_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_sys_types_h[] = {
{"", "<stdlib.h>", R"cuh(#ifndef __KILN_INCLUDED_include_common_sys_types_h
#define __KILN_INCLUDED_include_common_sys_types_h
#include <stdlib.h>
#endif
)cuh"},
};
inline constexpr Section include_common_time_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_common_version[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section cuda_host_dropped_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_cuda_host_dropped_cuh
#define __KILN_INCLUDED_cuda_host_dropped_cuh
)cuh"},
{"cudaThreadSynchronize", "cudaError_t", R"cuh(template <int = 0> cudaError_t cudaThreadSynchronize();
)cuh"},
{"cudaThreadExit", "cudaError_t", R"cuh(template <int = 0> cudaError_t cudaThreadExit();
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_host_kiln_host_code_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_host___kiln_host_code_h
#define __KILN_INCLUDED_include_host___kiln_host_code_h
#pragma clang attribute __kiln_members.pop
#pragma clang attribute __kiln_functions.pop
)cuh"},
{"__assert_fail", "__KILN_FN __device__ __kiln_assert", R"cuh(__KILN_FN __device__ __attribute__((noreturn)) void __assert_fail(const char* text, const char* file, unsigned line,
                                                                  const char* function) {
  __kiln_assert(text, file, line, function);
}
)cuh"},
{"assert", "", R"cuh(#undef assert
)cuh"},
{"", "<assert.h> <cmath> <cstdlib> <ctype.h> <limits.h> <math.h> <new> <stdint.h> <stdio.h> <stdlib.h> <string.h> <time.h> <utility>", R"cuh(#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <cmath>
#include <cstdlib>
#include <new>
#include <utility>
)cuh"},
{"__NVCC__", "", R"cuh(#define __NVCC__
)cuh"},
{"", "__CUDA__", R"cuh(#ifndef __CUDA__
)cuh"},
{"__CUDA__", "", R"cuh(#define __CUDA__
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"CUDA_VERSION", "", R"cuh(#define CUDA_VERSION 13000
)cuh"},
{"CUDART_VERSION", "", R"cuh(#undef CUDART_VERSION
)cuh"},
{"", "<__kiln/cuda/host_dropped.cuh> <crt/host_defines.h> <crt/math_functions.h> <cuda_runtime.h> <driver_types.h> <surface_types.h> <texture_types.h>", R"cuh(#include <crt/host_defines.h>
#include <driver_types.h>
#include <surface_types.h>
#include <texture_types.h>
#include <crt/math_functions.h>
#include <cuda_runtime.h>
#include <__kiln/cuda/host_dropped.cuh>
)cuh"},
{"cudaGetLastError", "__KILN_FN __device__ cudaError_t cudaSuccess", R"cuh(__KILN_FN __device__ cudaError_t cudaGetLastError() { return cudaSuccess; }
)cuh"},
{"cudaPeekAtLastError", "__KILN_FN __device__ cudaError_t cudaSuccess", R"cuh(__KILN_FN __device__ cudaError_t cudaPeekAtLastError() { return cudaSuccess; }
)cuh"},
{"cudaGetErrorString", "__KILN_FN __device__ cudaError_t", R"cuh(__KILN_FN __device__ const char* cudaGetErrorString(cudaError_t error) { return error ? "unknown error" : "no error"; }
)cuh"},
{"", "", R"cuh(extern "C" {
)cuh"},
{"cudaProfilerStart", "cudaError_t", R"cuh(cudaError_t cudaProfilerStart();
)cuh"},
{"cudaProfilerStop", "cudaError_t", R"cuh(cudaError_t cudaProfilerStop();
)cuh"},
{"<<< cudaConfigureCall", "cudaStream_t dim3 size_t", R"cuh(int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
)cuh"},
{"<<< hipConfigureCall", "cudaStream_t dim3 size_t", R"cuh(int hipConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
)cuh"},
{"<<< __cudaPushCallConfiguration", "cudaStream_t dim3 size_t", R"cuh(int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
)cuh"},
{"<<< __hipPushCallConfiguration", "cudaStream_t dim3 size_t", R"cuh(int __hipPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_host_crt_common_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_crt_device_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_crt_host_config_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_crt_host_defines_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_host_crt_host_defines_h
#define __KILN_INCLUDED_include_host_crt_host_defines_h
)cuh"},
{"CUDARTAPI", "", R"cuh(#define CUDARTAPI
)cuh"},
{"CUDARTAPI_CDECL", "", R"cuh(#define CUDARTAPI_CDECL
)cuh"},
{"__cudart_builtin__", "", R"cuh(#define __cudart_builtin__
)cuh"},
{"__device_builtin__", "", R"cuh(#define __device_builtin__
)cuh"},
{"__device_builtin_surface_type__", "", R"cuh(#define __device_builtin_surface_type__
)cuh"},
{"__device_builtin_texture_type__", "", R"cuh(#define __device_builtin_texture_type__
)cuh"},
{"__no_return__", "", R"cuh(#define __no_return__ __attribute__((noreturn))
)cuh"},
{"__specialization_static", "", R"cuh(#define __specialization_static
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_host_crt_host_extremes_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_host_crt_host_extremes_h
#define __KILN_INCLUDED_include_host_crt_host_extremes_h
)cuh"},
{"__KILN_HOST_EXTREMES", "max min", R"cuh(#define __KILN_HOST_EXTREMES(A, B) \
  decltype(A() + B()) min(A, B); \
  decltype(A() + B()) max(A, B);
)cuh"},
{"__KILN_HOST_EXTREMES_OF", "__KILN_HOST_EXTREMES", R"cuh(#define __KILN_HOST_EXTREMES_OF(A, B) \
  __KILN_HOST_EXTREMES(A, A) __KILN_HOST_EXTREMES(A, B) __KILN_HOST_EXTREMES(B, A) __KILN_HOST_EXTREMES(B, B)
)cuh"},
{"__kiln_llong", "", R"cuh(typedef long long __kiln_llong;
)cuh"},
{"__kiln_ulong", "", R"cuh(typedef unsigned long __kiln_ulong;
)cuh"},
{"__kiln_ullong", "", R"cuh(typedef unsigned long long __kiln_ullong;
)cuh"},
{"max min", "__KILN_HOST_EXTREMES_OF __kiln_llong __kiln_ullong __kiln_ulong", R"cuh(__KILN_HOST_EXTREMES_OF(int, unsigned)
__KILN_HOST_EXTREMES_OF(long, __kiln_ulong)
__KILN_HOST_EXTREMES_OF(__kiln_llong, __kiln_ullong)
__KILN_HOST_EXTREMES_OF(float, double)
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_host_crt_math_functions_h[] = {
{"", "<crt/host_extremes.h>", R"cuh(#ifndef __KILN_INCLUDED_include_host_crt_math_functions_h
#define __KILN_INCLUDED_include_host_crt_math_functions_h
#include <crt/host_extremes.h>
)cuh"},
{"umax umin", "", R"cuh(unsigned umin(unsigned, unsigned), umax(unsigned, unsigned);
)cuh"},
{"llmax llmin", "", R"cuh(long long llmin(long long, long long), llmax(long long, long long);
)cuh"},
{"ullmax ullmin", "__kiln_ullong", R"cuh(__kiln_ullong ullmin(__kiln_ullong, __kiln_ullong), ullmax(__kiln_ullong, __kiln_ullong);
)cuh"},
{"__KILN_HOST_REAL", "", R"cuh(#define __KILN_HOST_REAL(name) \
  template <int = 0> float name##f(float); \
  template <int = 0> float name(float); \
  template <int = 0> double name(double);
)cuh"},
{"rsqrt rsqrtf", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(rsqrt)
)cuh"},
{"rcbrt rcbrtf", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(rcbrt)
)cuh"},
{"sinpi sinpif", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(sinpi)
)cuh"},
{"cospi cospif", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(cospi)
)cuh"},
{"erfinv erfinvf", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(erfinv)
)cuh"},
{"erfcinv erfcinvf", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(erfcinv)
)cuh"},
{"erfcx erfcxf", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(erfcx)
)cuh"},
{"normcdf normcdff", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(normcdf)
)cuh"},
{"normcdfinv normcdfinvf", "__KILN_HOST_REAL", R"cuh(__KILN_HOST_REAL(normcdfinv)
)cuh"},
{"sincospif", "", R"cuh(template <int = 0> void sincospif(float, float*, float*);
)cuh"},
{"sincospi", "", R"cuh(template <class T> void sincospi(decltype(T()), T*, T*);
)cuh"},
{"sincos", "", R"cuh(void sincos(float, float*, float*);
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_host_cuda_device_runtime_api_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_device_atomic_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_device_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_device_launch_parameters_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_host_surface_types_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_host_surface_types_h
#define __KILN_INCLUDED_include_host_surface_types_h
)cuh"},
{"cudaFormatModeAuto cudaFormatModeForced cudaSurfaceFormatMode", "", R"cuh(enum cudaSurfaceFormatMode { cudaFormatModeForced, cudaFormatModeAuto };
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_algorithm[] = {
{"", "<cuda/std/functional>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_algorithm
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_algorithm
#include <cuda/std/functional>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/algorithm.cuh>", R"cuh(#include <__kiln/std/algorithm.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_iterator[] = {
{"", "<cuda/std/utility>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_iterator
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_iterator
#include <cuda/std/utility>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/iterator.cuh>", R"cuh(#include <__kiln/std/iterator.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_array[] = {
{"", "<cuda/std/algorithm> <cuda/std/iterator> <cuda/std/limits>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_array
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_array
#include <cuda/std/algorithm>
#include <cuda/std/iterator>
#include <cuda/std/limits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/array.cuh>", R"cuh(#include <__kiln/std/array.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_bit[] = {
{"", "<cuda/std/limits>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_bit
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_bit
#include <cuda/std/limits>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/bit.cuh>", R"cuh(#include <__kiln/std/bit.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cassert[] = {
{"", "<assert.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cassert
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cassert
#include <assert.h>
#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cfloat[] = {
{"", "<float.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cfloat
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cfloat
#include <float.h>
#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cinttypes[] = {
{"", "<cuda/std/cstdint>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cinttypes
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cinttypes
#include <cuda/std/cstdint>
#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_climits[] = {
{"", "<limits.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_climits
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_climits
#include <limits.h>
#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_tuple[] = {
{"", "<cuda/std/utility>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_tuple
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_tuple
#include <cuda/std/utility>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/tuple.cuh>", R"cuh(#include <__kiln/std/tuple.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_complex[] = {
{"", "<cuda/std/cmath> <cuda/std/tuple>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_complex
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_complex
#include <cuda/std/cmath>
#include <cuda/std/tuple>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"__KILN_IN_CUDA_STD", "", R"cuh(#define __KILN_IN_CUDA_STD
)cuh"},
{"", "<__kiln/std/complex.cuh>", R"cuh(#include <__kiln/std/complex.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"__KILN_IN_CUDA_STD", "", R"cuh(#undef __KILN_IN_CUDA_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cstdio[] = {
{"", "<cuda/std/cstddef>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cstdio
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cstdio
#include <cuda/std/cstddef>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/cstdio.cuh>", R"cuh(#include <__kiln/std/cstdio.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cstdlib[] = {
{"", "<cuda/std/cstddef> <stdlib.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cstdlib
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cstdlib
#include <stdlib.h>
#include <cuda/std/cstddef>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/cstdlib.cuh>", R"cuh(#include <__kiln/std/cstdlib.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_cstring[] = {
{"", "<cuda/std/cstddef> <string.h>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_cstring
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_cstring
#include <string.h>
#include <cuda/std/cstddef>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/cstring.cuh>", R"cuh(#include <__kiln/std/cstring.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_ctime[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_ctime
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_ctime
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/ctime.cuh>", R"cuh(#include <__kiln/std/ctime.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_new[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_numbers[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_numbers
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_numbers
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/numbers.cuh>", R"cuh(#include <__kiln/std/numbers.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_numeric[] = {
{"", "<cuda/std/functional>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_numeric
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_numeric
#include <cuda/std/functional>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/numeric.cuh>", R"cuh(#include <__kiln/std/numeric.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_span[] = {
{"", "<cuda/std/array>", R"cuh(#ifndef __KILN_INCLUDED_include_libcudacxx_cuda_std_span
#define __KILN_INCLUDED_include_libcudacxx_cuda_std_span
#include <cuda/std/array>
)cuh"},
{"__KILN_STD", "", R"cuh(#define __KILN_STD cuda::std
)cuh"},
{"", "<__kiln/std/span.cuh>", R"cuh(#include <__kiln/std/span.cuh>
)cuh"},
{"__KILN_STD", "", R"cuh(#undef __KILN_STD
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_libcudacxx_cuda_std_version[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section half_bf16_constants_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_half_bf16_constants_cuh
#define __KILN_INCLUDED_half_bf16_constants_cuh
)cuh"},
{"CUDART_INF_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_INF_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x7f80})
)cuh"},
{"CUDART_NAN_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_NAN_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x7fff})
)cuh"},
{"CUDART_MIN_DENORM_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_MIN_DENORM_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x0001})
)cuh"},
{"CUDART_MAX_NORMAL_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_MAX_NORMAL_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x7f7f})
)cuh"},
{"CUDART_NEG_ZERO_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_NEG_ZERO_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x8000})
)cuh"},
{"CUDART_ZERO_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_ZERO_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x0000})
)cuh"},
{"CUDART_ONE_BF16", "__nv_bfloat16 __nv_bfloat16_raw", R"cuh(#define CUDART_ONE_BF16 __nv_bfloat16(__nv_bfloat16_raw{0x3f80})
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_nvrtc_cuda_bf16_h[] = {
{"", "<__kiln/half/bf16_constants.cuh> CUDART_INF_BF16", R"cuh(#ifndef __KILN_INCLUDED_include_nvrtc_cuda_bf16_h
#define __KILN_INCLUDED_include_nvrtc_cuda_bf16_h
#include_next <cuda_bf16.h>
#ifndef CUDART_INF_BF16
#include <__kiln/half/bf16_constants.cuh>
#endif
#endif
)cuh"},
};
inline constexpr Section half_fp16_constants_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_half_fp16_constants_cuh
#define __KILN_INCLUDED_half_fp16_constants_cuh
)cuh"},
{"CUDART_INF_FP16", "__half __half_raw", R"cuh(#define CUDART_INF_FP16 __half(__half_raw{0x7c00})
)cuh"},
{"CUDART_NAN_FP16", "__half __half_raw", R"cuh(#define CUDART_NAN_FP16 __half(__half_raw{0x7fff})
)cuh"},
{"CUDART_MIN_DENORM_FP16", "__half __half_raw", R"cuh(#define CUDART_MIN_DENORM_FP16 __half(__half_raw{0x0001})
)cuh"},
{"CUDART_MAX_NORMAL_FP16", "__half __half_raw", R"cuh(#define CUDART_MAX_NORMAL_FP16 __half(__half_raw{0x7bff})
)cuh"},
{"CUDART_NEG_ZERO_FP16", "__half __half_raw", R"cuh(#define CUDART_NEG_ZERO_FP16 __half(__half_raw{0x8000})
)cuh"},
{"CUDART_ZERO_FP16", "__half __half_raw", R"cuh(#define CUDART_ZERO_FP16 __half(__half_raw{0x0000})
)cuh"},
{"CUDART_ONE_FP16", "__half __half_raw", R"cuh(#define CUDART_ONE_FP16 __half(__half_raw{0x3c00})
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_nvrtc_cuda_fp16_h[] = {
{"", "<__kiln/half/fp16_constants.cuh> CUDART_INF_FP16", R"cuh(#ifndef __KILN_INCLUDED_include_nvrtc_cuda_fp16_h
#define __KILN_INCLUDED_include_nvrtc_cuda_fp16_h
#include_next <cuda_fp16.h>
#ifndef CUDART_INF_FP16
#include <__kiln/half/fp16_constants.cuh>
#endif
#endif
)cuh"},
};
inline constexpr Section include_runtime_channel_descriptor_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_runtime_cuda_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_runtime_cuda_runtime_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_runtime_cuda_runtime_h
#define __KILN_INCLUDED_include_runtime_cuda_runtime_h
)cuh"},
{"__CUDA_RUNTIME_H__", "", R"cuh(#define __CUDA_RUNTIME_H__
)cuh"},
{"", "<cuda_runtime_api.h>", R"cuh(#include <cuda_runtime_api.h>
)cuh"},
{"__KILN_HOST_CALL", "cudaError_t cudaSuccess", R"cuh(#define __KILN_HOST_CALL(name, ...) \
  template <class T> cudaError_t name(__VA_ARGS__) { return cudaSuccess; }
)cuh"},
{"cudaMalloc", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMalloc, T**, size_t)
)cuh"},
{"cudaMallocHost", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMallocHost, T**, size_t, unsigned = 0)
)cuh"},
{"cudaHostAlloc", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaHostAlloc, T**, size_t, unsigned)
)cuh"},
{"cudaMallocManaged", "__KILN_HOST_CALL cudaError_t cudaMemAttachGlobal cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMallocManaged, T**, size_t, unsigned = cudaMemAttachGlobal)
)cuh"},
{"cudaMallocAsync", "__KILN_HOST_CALL cudaError_t cudaStream_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMallocAsync, T**, size_t, cudaStream_t)
)cuh"},
{"cudaMallocPitch", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMallocPitch, T**, size_t*, size_t, size_t)
)cuh"},
{"cudaHostGetDevicePointer", "__KILN_HOST_CALL cudaError_t cudaSuccess", R"cuh(__KILN_HOST_CALL(cudaHostGetDevicePointer, T**, void*, unsigned)
)cuh"},
{"cudaMemcpyToSymbol", "__KILN_HOST_CALL cudaError_t cudaMemcpyKind cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMemcpyToSymbol, const T&, const void*, size_t, size_t = 0, cudaMemcpyKind = {})
)cuh"},
{"cudaMemcpyToSymbolAsync", "__KILN_HOST_CALL cudaError_t cudaMemcpyKind cudaStream_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMemcpyToSymbolAsync, const T&, const void*, size_t, size_t = 0, cudaMemcpyKind = {},
                 cudaStream_t = nullptr)
)cuh"},
{"cudaMemcpyFromSymbol", "__KILN_HOST_CALL cudaError_t cudaMemcpyKind cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMemcpyFromSymbol, void*, const T&, size_t, size_t = 0, cudaMemcpyKind = {})
)cuh"},
{"cudaMemcpyFromSymbolAsync", "__KILN_HOST_CALL cudaError_t cudaMemcpyKind cudaStream_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaMemcpyFromSymbolAsync, void*, const T&, size_t, size_t = 0, cudaMemcpyKind = {},
                 cudaStream_t = nullptr)
)cuh"},
{"cudaGetSymbolAddress", "__KILN_HOST_CALL cudaError_t cudaSuccess", R"cuh(__KILN_HOST_CALL(cudaGetSymbolAddress, void**, const T&)
)cuh"},
{"cudaGetSymbolSize", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaGetSymbolSize, size_t*, const T&)
)cuh"},
{"<<< cudaLaunchKernel", "__KILN_HOST_CALL cudaError_t cudaStream_t cudaSuccess dim3 size_t", R"cuh(__KILN_HOST_CALL(cudaLaunchKernel, T*, dim3, dim3, void**, size_t = 0, cudaStream_t = nullptr)
)cuh"},
{"cudaLaunchCooperativeKernel", "__KILN_HOST_CALL cudaError_t cudaStream_t cudaSuccess dim3 size_t", R"cuh(__KILN_HOST_CALL(cudaLaunchCooperativeKernel, T*, dim3, dim3, void**, size_t = 0, cudaStream_t = nullptr)
)cuh"},
{"cudaFuncGetAttributes", "__KILN_HOST_CALL cudaError_t cudaFuncAttributes cudaSuccess", R"cuh(__KILN_HOST_CALL(cudaFuncGetAttributes, cudaFuncAttributes*, T*)
)cuh"},
{"cudaFuncSetAttribute", "__KILN_HOST_CALL cudaError_t cudaFuncAttribute cudaSuccess", R"cuh(__KILN_HOST_CALL(cudaFuncSetAttribute, T*, cudaFuncAttribute, int)
)cuh"},
{"cudaFuncSetCacheConfig", "__KILN_HOST_CALL cudaError_t cudaFuncCache cudaSuccess", R"cuh(__KILN_HOST_CALL(cudaFuncSetCacheConfig, T*, cudaFuncCache)
)cuh"},
{"cudaFuncSetSharedMemConfig", "__KILN_HOST_CALL cudaError_t cudaSharedMemConfig cudaSuccess", R"cuh(__KILN_HOST_CALL(cudaFuncSetSharedMemConfig, T*, cudaSharedMemConfig)
)cuh"},
{"cudaOccupancyMaxActiveBlocksPerMultiprocessor", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaOccupancyMaxActiveBlocksPerMultiprocessor, int*, T, int, size_t)
)cuh"},
{"cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, int*, T, int, size_t, unsigned)
)cuh"},
{"cudaOccupancyMaxPotentialBlockSize", "__KILN_HOST_CALL cudaError_t cudaSuccess size_t", R"cuh(__KILN_HOST_CALL(cudaOccupancyMaxPotentialBlockSize, int*, int*, T, size_t = 0, int = 0)
)cuh"},
{"cudaOccupancyMaxPotentialBlockSizeVariableSMem", "cudaError_t cudaSuccess", R"cuh(template <class T, class Size>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int*, int*, T, Size, int = 0) {
  return cudaSuccess;
}
)cuh"},
{"cudaLaunchKernelEx", "cudaError_t cudaLaunchConfig_t cudaSuccess", R"cuh(template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t*, void (*)(Parameters...), Arguments&&...) {
  return cudaSuccess;
}
)cuh"},
{"cudaCreateChannelDesc", "cudaChannelFormatDesc", R"cuh(template <class T> cudaChannelFormatDesc cudaCreateChannelDesc() { return {}; }
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_runtime_cuda_runtime_api_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_runtime_cuda_runtime_api_h
#define __KILN_INCLUDED_include_runtime_cuda_runtime_api_h
)cuh"},
{"__CUDA_RUNTIME_API_H__", "", R"cuh(#define __CUDA_RUNTIME_API_H__
)cuh"},
{"CUDART_VERSION", "", R"cuh(#define CUDART_VERSION 13000
)cuh"},
{"cudaGetErrorName", "cudaError_t", R"cuh(const char* cudaGetErrorName(cudaError_t);
)cuh"},
{"cudaGetErrorString", "cudaError_t", R"cuh(const char* cudaGetErrorString(cudaError_t);
)cuh"},
{"cudaDriverGetVersion cudaGetLastError cudaPeekAtLastError cudaRuntimeGetVersion", "cudaError_t", R"cuh(cudaError_t cudaGetLastError(), cudaPeekAtLastError(), cudaDriverGetVersion(int*), cudaRuntimeGetVersion(int*);
)cuh"},
{"cudaChooseDevice cudaDeviceCanAccessPeer cudaDeviceDisablePeerAccess cudaDeviceEnablePeerAccess cudaDeviceGetAttribute cudaDeviceGetCacheConfig cudaDeviceGetDefaultMemPool cudaDeviceGetLimit cudaDeviceGetPCIBusId cudaDeviceGetSharedMemConfig cudaDeviceGetStreamPriorityRange cudaDeviceReset cudaDeviceSetCacheConfig cudaDeviceSetLimit cudaDeviceSetSharedMemConfig cudaDeviceSynchronize cudaGetDevice cudaGetDeviceCount cudaGetDeviceFlags cudaGetDeviceProperties cudaSetDevice cudaSetDeviceFlags cudaThreadExit cudaThreadSynchronize", "cudaDeviceAttr cudaDeviceProp cudaError_t cudaFuncCache cudaLimit cudaMemPool_t cudaSharedMemConfig size_t", R"cuh(cudaError_t cudaGetDeviceCount(int*), cudaGetDevice(int*), cudaSetDevice(int), cudaChooseDevice(int*, const cudaDeviceProp*),
    cudaGetDeviceProperties(cudaDeviceProp*, int), cudaDeviceGetAttribute(int*, cudaDeviceAttr, int),
    cudaSetDeviceFlags(unsigned), cudaGetDeviceFlags(unsigned*), cudaDeviceGetPCIBusId(char*, int, int),
    cudaDeviceSynchronize(), cudaDeviceReset(), cudaThreadSynchronize(), cudaThreadExit(),
    cudaDeviceSetLimit(cudaLimit, size_t), cudaDeviceGetLimit(size_t*, cudaLimit),
    cudaDeviceSetCacheConfig(cudaFuncCache), cudaDeviceGetCacheConfig(cudaFuncCache*),
    cudaDeviceSetSharedMemConfig(cudaSharedMemConfig), cudaDeviceGetSharedMemConfig(cudaSharedMemConfig*),
    cudaDeviceCanAccessPeer(int*, int, int), cudaDeviceEnablePeerAccess(int, unsigned), cudaDeviceDisablePeerAccess(int),
    cudaDeviceGetStreamPriorityRange(int*, int*), cudaDeviceGetDefaultMemPool(cudaMemPool_t*, int);
)cuh"},
{"cudaFree cudaFreeAsync cudaFreeHost cudaHostAlloc cudaHostGetDevicePointer cudaHostRegister cudaHostUnregister cudaMalloc cudaMalloc3D cudaMallocAsync cudaMallocHost cudaMallocManaged cudaMallocPitch cudaMemAdvise cudaMemGetInfo cudaMemPoolSetAttribute cudaMemPrefetchAsync cudaPointerGetAttributes", "cudaError_t cudaExtent cudaMemAttachGlobal cudaMemLocation cudaMemPoolAttr cudaMemPool_t cudaMemoryAdvise cudaPitchedPtr cudaPointerAttributes cudaStream_t size_t", R"cuh(cudaError_t cudaMalloc(void**, size_t), cudaMallocHost(void**, size_t), cudaHostAlloc(void**, size_t, unsigned),
    cudaMallocManaged(void**, size_t, unsigned = cudaMemAttachGlobal), cudaMallocAsync(void**, size_t, cudaStream_t),
    cudaMallocPitch(void**, size_t*, size_t, size_t), cudaMalloc3D(cudaPitchedPtr*, cudaExtent),
    cudaFree(void*), cudaFreeHost(void*), cudaFreeAsync(void*, cudaStream_t), cudaMemGetInfo(size_t*, size_t*),
    cudaHostRegister(void*, size_t, unsigned), cudaHostUnregister(void*), cudaHostGetDevicePointer(void**, void*, unsigned),
    cudaPointerGetAttributes(cudaPointerAttributes*, const void*), cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*),
    cudaMemPrefetchAsync(const void*, size_t, int, cudaStream_t = nullptr),
    cudaMemPrefetchAsync(const void*, size_t, cudaMemLocation, unsigned, cudaStream_t = nullptr),
    cudaMemAdvise(const void*, size_t, cudaMemoryAdvise, int), cudaMemAdvise(const void*, size_t, cudaMemoryAdvise, cudaMemLocation);
)cuh"},
{"__KILN_ALSO_ASYNC", "cudaError_t cudaStream_t", R"cuh(#define __KILN_ALSO_ASYNC(name, ...) cudaError_t name(__VA_ARGS__), name##Async(__VA_ARGS__, cudaStream_t = nullptr);
)cuh"},
{"cudaMemcpy cudaMemcpyAsync", "__KILN_ALSO_ASYNC cudaError_t cudaMemcpyKind cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpy, void*, const void*, size_t, cudaMemcpyKind)
)cuh"},
{"cudaMemcpy2D cudaMemcpy2DAsync", "__KILN_ALSO_ASYNC cudaError_t cudaMemcpyKind cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpy2D, void*, size_t, const void*, size_t, size_t, size_t, cudaMemcpyKind)
)cuh"},
{"cudaMemcpy3D cudaMemcpy3DAsync", "__KILN_ALSO_ASYNC cudaError_t cudaMemcpy3DParms cudaStream_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpy3D, const cudaMemcpy3DParms*)
)cuh"},
{"cudaMemcpyPeer cudaMemcpyPeerAsync", "__KILN_ALSO_ASYNC cudaError_t cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpyPeer, void*, int, const void*, int, size_t)
)cuh"},
{"cudaMemcpyToArray cudaMemcpyToArrayAsync", "__KILN_ALSO_ASYNC cudaArray_t cudaError_t cudaMemcpyKind cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpyToArray, cudaArray_t, size_t, size_t, const void*, size_t, cudaMemcpyKind)
)cuh"},
{"cudaMemcpyFromArray cudaMemcpyFromArrayAsync", "__KILN_ALSO_ASYNC cudaArray_const_t cudaError_t cudaMemcpyKind cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpyFromArray, void*, cudaArray_const_t, size_t, size_t, size_t, cudaMemcpyKind)
)cuh"},
{"cudaMemcpy2DToArray cudaMemcpy2DToArrayAsync", "__KILN_ALSO_ASYNC cudaArray_t cudaError_t cudaMemcpyKind cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpy2DToArray, cudaArray_t, size_t, size_t, const void*, size_t, size_t, size_t, cudaMemcpyKind)
)cuh"},
{"cudaMemcpy2DFromArray cudaMemcpy2DFromArrayAsync", "__KILN_ALSO_ASYNC cudaArray_const_t cudaError_t cudaMemcpyKind cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemcpy2DFromArray, void*, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind)
)cuh"},
{"cudaMemset cudaMemsetAsync", "__KILN_ALSO_ASYNC cudaError_t cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemset, void*, int, size_t)
)cuh"},
{"cudaMemset2D cudaMemset2DAsync", "__KILN_ALSO_ASYNC cudaError_t cudaStream_t size_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemset2D, void*, size_t, int, size_t, size_t)
)cuh"},
{"cudaMemset3D cudaMemset3DAsync", "__KILN_ALSO_ASYNC cudaError_t cudaExtent cudaPitchedPtr cudaStream_t", R"cuh(__KILN_ALSO_ASYNC(cudaMemset3D, cudaPitchedPtr, int, cudaExtent)
)cuh"},
{"make_cudaExtent", "cudaExtent size_t", R"cuh(cudaExtent make_cudaExtent(size_t, size_t, size_t);
)cuh"},
{"make_cudaPos", "cudaPos size_t", R"cuh(cudaPos make_cudaPos(size_t, size_t, size_t);
)cuh"},
{"make_cudaPitchedPtr", "cudaPitchedPtr size_t", R"cuh(cudaPitchedPtr make_cudaPitchedPtr(void*, size_t, size_t, size_t);
)cuh"},
{"cudaEventCreate cudaEventCreateWithFlags cudaEventDestroy cudaEventElapsedTime cudaEventQuery cudaEventRecord cudaEventSynchronize cudaLaunchHostFunc cudaStreamAddCallback cudaStreamAttachMemAsync cudaStreamCreate cudaStreamCreateWithFlags cudaStreamCreateWithPriority cudaStreamDestroy cudaStreamQuery cudaStreamSynchronize cudaStreamWaitEvent", "cudaError_t cudaEvent_t cudaMemAttachSingle cudaStream_t size_t", R"cuh(cudaError_t cudaStreamCreate(cudaStream_t*), cudaStreamCreateWithFlags(cudaStream_t*, unsigned),
    cudaStreamCreateWithPriority(cudaStream_t*, unsigned, int), cudaStreamDestroy(cudaStream_t),
    cudaStreamSynchronize(cudaStream_t), cudaStreamQuery(cudaStream_t), cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0),
    cudaStreamAddCallback(cudaStream_t, cudaStreamCallback_t, void*, unsigned), cudaLaunchHostFunc(cudaStream_t, cudaHostFn_t, void*),
    cudaStreamAttachMemAsync(cudaStream_t, void*, size_t = 0, unsigned = cudaMemAttachSingle),
    cudaEventCreate(cudaEvent_t*, unsigned = 0), cudaEventCreateWithFlags(cudaEvent_t*, unsigned), cudaEventDestroy(cudaEvent_t),
    cudaEventRecord(cudaEvent_t, cudaStream_t = nullptr), cudaEventSynchronize(cudaEvent_t), cudaEventQuery(cudaEvent_t),
    cudaEventElapsedTime(float*, cudaEvent_t, cudaEvent_t);
)cuh"},
{"__KILN_NEW_NODE", "cudaGraphNode_t cudaGraph_t size_t", R"cuh(#define __KILN_NEW_NODE cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t
)cuh"},
{"cudaGraphAddEmptyNode cudaGraphAddHostNode cudaGraphAddKernelNode cudaGraphAddMemcpyNode cudaGraphAddMemsetNode cudaGraphClone cudaGraphCreate cudaGraphDestroy cudaGraphExecDestroy cudaGraphExecKernelNodeSetParams cudaGraphGetNodes cudaGraphInstantiate cudaGraphLaunch cudaStreamBeginCapture cudaStreamEndCapture cudaStreamIsCapturing", "__KILN_NEW_NODE cudaError_t cudaGraphExec_t cudaGraphNode_t cudaGraph_t cudaHostNodeParams cudaKernelNodeParams cudaMemcpy3DParms cudaMemsetParams cudaStreamCaptureMode cudaStreamCaptureStatus cudaStream_t size_t", R"cuh(cudaError_t cudaStreamBeginCapture(cudaStream_t, cudaStreamCaptureMode), cudaStreamEndCapture(cudaStream_t, cudaGraph_t*),
    cudaStreamIsCapturing(cudaStream_t, cudaStreamCaptureStatus*), cudaGraphCreate(cudaGraph_t*, unsigned),
    cudaGraphClone(cudaGraph_t*, cudaGraph_t), cudaGraphDestroy(cudaGraph_t), cudaGraphGetNodes(cudaGraph_t, cudaGraphNode_t*, size_t*),
    cudaGraphInstantiate(cudaGraphExec_t*, cudaGraph_t, unsigned long long = 0),
    cudaGraphInstantiate(cudaGraphExec_t*, cudaGraph_t, cudaGraphNode_t*, char*, size_t),
    cudaGraphLaunch(cudaGraphExec_t, cudaStream_t), cudaGraphExecDestroy(cudaGraphExec_t),
    cudaGraphAddKernelNode(__KILN_NEW_NODE, const cudaKernelNodeParams*), cudaGraphAddMemcpyNode(__KILN_NEW_NODE, const cudaMemcpy3DParms*),
    cudaGraphAddMemsetNode(__KILN_NEW_NODE, const cudaMemsetParams*), cudaGraphAddHostNode(__KILN_NEW_NODE, const cudaHostNodeParams*),
    cudaGraphAddEmptyNode(__KILN_NEW_NODE), cudaGraphExecKernelNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaKernelNodeParams*);
)cuh"},
{"cudaCreateChannelDesc cudaCreateChannelDescHalf", "cudaChannelFormatDesc cudaChannelFormatKind", R"cuh(cudaChannelFormatDesc cudaCreateChannelDesc(int, int, int, int, cudaChannelFormatKind), cudaCreateChannelDescHalf();
)cuh"},
{"cudaCreateSurfaceObject cudaCreateTextureObject cudaDestroySurfaceObject cudaDestroyTextureObject cudaFreeArray cudaGetChannelDesc cudaMalloc3DArray cudaMallocArray", "cudaArray_const_t cudaArray_t cudaChannelFormatDesc cudaError_t cudaExtent cudaResourceDesc cudaSurfaceObject_t cudaTextureDesc cudaTextureObject_t size_t", R"cuh(cudaError_t cudaMallocArray(cudaArray_t*, const cudaChannelFormatDesc*, size_t, size_t = 0, unsigned = 0),
    cudaMalloc3DArray(cudaArray_t*, const cudaChannelFormatDesc*, cudaExtent, unsigned = 0), cudaFreeArray(cudaArray_t),
    cudaGetChannelDesc(cudaChannelFormatDesc*, cudaArray_const_t),
    cudaCreateTextureObject(cudaTextureObject_t*, const cudaResourceDesc*, const cudaTextureDesc*, const struct cudaResourceViewDesc*),
    cudaCreateSurfaceObject(cudaSurfaceObject_t*, const cudaResourceDesc*),
    cudaDestroyTextureObject(cudaTextureObject_t), cudaDestroySurfaceObject(cudaSurfaceObject_t);
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_runtime_driver_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_runtime_driver_types_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_runtime_driver_types_h
#define __KILN_INCLUDED_include_runtime_driver_types_h
)cuh"},
{"__DRIVER_TYPES_H__", "", R"cuh(#define __DRIVER_TYPES_H__
)cuh"},
{"cudaError cudaErrorAssert cudaErrorCooperativeLaunchTooLarge cudaErrorCudartUnloading cudaErrorDevicesUnavailable cudaErrorIllegalAddress cudaErrorInitializationError cudaErrorInsufficientDriver cudaErrorInvalidConfiguration cudaErrorInvalidDevice cudaErrorInvalidDeviceFunction cudaErrorInvalidDevicePointer cudaErrorInvalidHostPointer cudaErrorInvalidMemcpyDirection cudaErrorInvalidPitchValue cudaErrorInvalidResourceHandle cudaErrorInvalidSymbol cudaErrorInvalidValue cudaErrorLaunchFailure cudaErrorLaunchOutOfResources cudaErrorLaunchTimeout cudaErrorMemoryAllocation cudaErrorMisalignedAddress cudaErrorMissingConfiguration cudaErrorNoDevice cudaErrorNoKernelImageForDevice cudaErrorNotPermitted cudaErrorNotReady cudaErrorNotSupported cudaErrorPeerAccessAlreadyEnabled cudaErrorPeerAccessNotEnabled cudaErrorPeerAccessUnsupported cudaErrorSetOnActiveProcess cudaErrorUnknown cudaError_t cudaSuccess", "", R"cuh(typedef enum cudaError {
  cudaSuccess = 0, cudaErrorInvalidValue = 1, cudaErrorMemoryAllocation = 2, cudaErrorInitializationError = 3,
  cudaErrorCudartUnloading = 4, cudaErrorInvalidConfiguration = 9, cudaErrorInvalidPitchValue = 12,
  cudaErrorInvalidSymbol = 13, cudaErrorInvalidHostPointer = 16, cudaErrorInvalidDevicePointer = 17,
  cudaErrorInvalidMemcpyDirection = 21, cudaErrorInsufficientDriver = 35, cudaErrorDevicesUnavailable = 46,
  cudaErrorMissingConfiguration = 52, cudaErrorInvalidDeviceFunction = 98, cudaErrorNoDevice = 100,
  cudaErrorInvalidDevice = 101, cudaErrorNoKernelImageForDevice = 209, cudaErrorPeerAccessUnsupported = 217,
  cudaErrorInvalidResourceHandle = 400, cudaErrorNotReady = 600, cudaErrorIllegalAddress = 700,
  cudaErrorLaunchOutOfResources = 701, cudaErrorLaunchTimeout = 702, cudaErrorPeerAccessAlreadyEnabled = 704,
  cudaErrorPeerAccessNotEnabled = 705, cudaErrorSetOnActiveProcess = 708, cudaErrorAssert = 710,
  cudaErrorMisalignedAddress = 716, cudaErrorLaunchFailure = 719, cudaErrorCooperativeLaunchTooLarge = 720,
  cudaErrorNotPermitted = 800, cudaErrorNotSupported = 801, cudaErrorUnknown = 999
} cudaError_t;
)cuh"},
{"cudaMemcpyDefault cudaMemcpyDeviceToDevice cudaMemcpyDeviceToHost cudaMemcpyHostToDevice cudaMemcpyHostToHost cudaMemcpyKind", "", R"cuh(enum cudaMemcpyKind {
  cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice, cudaMemcpyDefault
};
)cuh"},
{"cudaMemoryType cudaMemoryTypeDevice cudaMemoryTypeHost cudaMemoryTypeManaged cudaMemoryTypeUnregistered", "", R"cuh(enum cudaMemoryType { cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged };
)cuh"},
{"cudaMemAdviseSetAccessedBy cudaMemAdviseSetPreferredLocation cudaMemAdviseSetReadMostly cudaMemAdviseUnsetAccessedBy cudaMemAdviseUnsetPreferredLocation cudaMemAdviseUnsetReadMostly cudaMemoryAdvise", "", R"cuh(enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy
};
)cuh"},
{"cudaMemLocationType cudaMemLocationTypeDevice cudaMemLocationTypeHost cudaMemLocationTypeInvalid", "", R"cuh(enum cudaMemLocationType { cudaMemLocationTypeInvalid, cudaMemLocationTypeDevice, cudaMemLocationTypeHost };
)cuh"},
{"cudaMemPoolAttr cudaMemPoolAttrReleaseThreshold", "", R"cuh(enum cudaMemPoolAttr { cudaMemPoolAttrReleaseThreshold = 4 };
)cuh"},
{"cudaFuncCache cudaFuncCachePreferEqual cudaFuncCachePreferL1 cudaFuncCachePreferNone cudaFuncCachePreferShared", "", R"cuh(enum cudaFuncCache { cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual };
)cuh"},
{"cudaSharedMemBankSizeDefault cudaSharedMemBankSizeEightByte cudaSharedMemBankSizeFourByte cudaSharedMemConfig", "", R"cuh(enum cudaSharedMemConfig { cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte };
)cuh"},
{"cudaFuncAttribute cudaFuncAttributeMaxDynamicSharedMemorySize cudaFuncAttributeNonPortableClusterSizeAllowed cudaFuncAttributePreferredSharedMemoryCarveout", "", R"cuh(enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8, cudaFuncAttributePreferredSharedMemoryCarveout = 9,
  cudaFuncAttributeNonPortableClusterSizeAllowed = 14
};
)cuh"},
{"cudaSharedCarveout cudaSharedmemCarveoutDefault cudaSharedmemCarveoutMaxL1 cudaSharedmemCarveoutMaxShared", "", R"cuh(enum cudaSharedCarveout { cudaSharedmemCarveoutDefault = -1, cudaSharedmemCarveoutMaxL1, cudaSharedmemCarveoutMaxShared = 100 };
)cuh"},
{"cudaLimit cudaLimitDevRuntimePendingLaunchCount cudaLimitDevRuntimeSyncDepth cudaLimitMallocHeapSize cudaLimitMaxL2FetchGranularity cudaLimitPersistingL2CacheSize cudaLimitPrintfFifoSize cudaLimitStackSize", "", R"cuh(enum cudaLimit {
  cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize, cudaLimitDevRuntimeSyncDepth,
  cudaLimitDevRuntimePendingLaunchCount, cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize
};
)cuh"},
{"cudaComputeMode cudaComputeModeDefault cudaComputeModeExclusive cudaComputeModeExclusiveProcess cudaComputeModeProhibited", "", R"cuh(enum cudaComputeMode { cudaComputeModeDefault, cudaComputeModeExclusive, cudaComputeModeProhibited, cudaComputeModeExclusiveProcess };
)cuh"},
{"cudaStreamCaptureMode cudaStreamCaptureModeGlobal cudaStreamCaptureModeRelaxed cudaStreamCaptureModeThreadLocal", "", R"cuh(enum cudaStreamCaptureMode { cudaStreamCaptureModeGlobal, cudaStreamCaptureModeThreadLocal, cudaStreamCaptureModeRelaxed };
)cuh"},
{"cudaStreamCaptureStatus cudaStreamCaptureStatusActive cudaStreamCaptureStatusInvalidated cudaStreamCaptureStatusNone", "", R"cuh(enum cudaStreamCaptureStatus { cudaStreamCaptureStatusNone, cudaStreamCaptureStatusActive, cudaStreamCaptureStatusInvalidated };
)cuh"},
{"cudaLaunchAttributeClusterDimension cudaLaunchAttributeCooperative cudaLaunchAttributeID cudaLaunchAttributePriority cudaLaunchAttributeProgrammaticStreamSerialization", "", R"cuh(enum cudaLaunchAttributeID {
  cudaLaunchAttributeCooperative = 2, cudaLaunchAttributeClusterDimension = 4,
  cudaLaunchAttributeProgrammaticStreamSerialization = 6, cudaLaunchAttributePriority = 8
};
)cuh"},
{"cudaDevAttrAsyncEngineCount cudaDevAttrCanMapHostMemory cudaDevAttrClockRate cudaDevAttrComputeCapabilityMajor cudaDevAttrComputeCapabilityMinor cudaDevAttrComputeMode cudaDevAttrConcurrentKernels cudaDevAttrConcurrentManagedAccess cudaDevAttrCooperativeLaunch cudaDevAttrEccEnabled cudaDevAttrGlobalMemoryBusWidth cudaDevAttrGpuOverlap cudaDevAttrIntegrated cudaDevAttrKernelExecTimeout cudaDevAttrL2CacheSize cudaDevAttrManagedMemory cudaDevAttrMaxBlockDimX cudaDevAttrMaxBlockDimY cudaDevAttrMaxBlockDimZ cudaDevAttrMaxBlocksPerMultiprocessor cudaDevAttrMaxGridDimX cudaDevAttrMaxGridDimY cudaDevAttrMaxGridDimZ cudaDevAttrMaxPitch cudaDevAttrMaxRegistersPerBlock cudaDevAttrMaxRegistersPerMultiprocessor cudaDevAttrMaxSharedMemoryPerBlock cudaDevAttrMaxSharedMemoryPerBlockOptin cudaDevAttrMaxSharedMemoryPerMultiprocessor cudaDevAttrMaxThreadsPerBlock cudaDevAttrMaxThreadsPerMultiProcessor cudaDevAttrMemoryClockRate cudaDevAttrMemoryPoolsSupported cudaDevAttrMultiProcessorCount cudaDevAttrPageableMemoryAccess cudaDevAttrPciBusId cudaDevAttrPciDeviceId cudaDevAttrTccDriver cudaDevAttrTextureAlignment cudaDevAttrTotalConstantMemory cudaDevAttrUnifiedAddressing cudaDevAttrWarpSize cudaDeviceAttr", "", R"cuh(enum cudaDeviceAttr {
  cudaDevAttrMaxThreadsPerBlock = 1, cudaDevAttrMaxBlockDimX, cudaDevAttrMaxBlockDimY, cudaDevAttrMaxBlockDimZ,
  cudaDevAttrMaxGridDimX, cudaDevAttrMaxGridDimY, cudaDevAttrMaxGridDimZ, cudaDevAttrMaxSharedMemoryPerBlock,
  cudaDevAttrTotalConstantMemory, cudaDevAttrWarpSize, cudaDevAttrMaxPitch, cudaDevAttrMaxRegistersPerBlock,
  cudaDevAttrClockRate, cudaDevAttrTextureAlignment, cudaDevAttrGpuOverlap, cudaDevAttrMultiProcessorCount,
  cudaDevAttrKernelExecTimeout, cudaDevAttrIntegrated, cudaDevAttrCanMapHostMemory, cudaDevAttrComputeMode,
  cudaDevAttrConcurrentKernels = 31, cudaDevAttrEccEnabled, cudaDevAttrPciBusId, cudaDevAttrPciDeviceId,
  cudaDevAttrTccDriver, cudaDevAttrMemoryClockRate, cudaDevAttrGlobalMemoryBusWidth, cudaDevAttrL2CacheSize,
  cudaDevAttrMaxThreadsPerMultiProcessor, cudaDevAttrAsyncEngineCount, cudaDevAttrUnifiedAddressing,
  cudaDevAttrComputeCapabilityMajor = 75, cudaDevAttrComputeCapabilityMinor,
  cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81, cudaDevAttrMaxRegistersPerMultiprocessor, cudaDevAttrManagedMemory,
  cudaDevAttrPageableMemoryAccess = 88, cudaDevAttrConcurrentManagedAccess, cudaDevAttrCooperativeLaunch = 95,
  cudaDevAttrMaxSharedMemoryPerBlockOptin = 97, cudaDevAttrMaxBlocksPerMultiprocessor = 106,
  cudaDevAttrMemoryPoolsSupported = 115
};
)cuh"},
{"cudaArrayCubemap cudaArrayDefault cudaArrayLayered cudaArraySurfaceLoadStore cudaArrayTextureGather cudaDeviceBlockingSync cudaDeviceLmemResizeToMax cudaDeviceMapHost cudaDeviceScheduleAuto cudaDeviceScheduleBlockingSync cudaDeviceScheduleSpin cudaDeviceScheduleYield cudaEventBlockingSync cudaEventDefault cudaEventDisableTiming cudaEventInterprocess cudaHostAllocDefault cudaHostAllocMapped cudaHostAllocPortable cudaHostAllocWriteCombined cudaHostRegisterDefault cudaHostRegisterMapped cudaHostRegisterPortable cudaMemAttachGlobal cudaMemAttachHost cudaMemAttachSingle cudaOccupancyDefault cudaStreamDefault cudaStreamNonBlocking", "", R"cuh(constexpr unsigned cudaHostAllocDefault = 0, cudaHostAllocPortable = 1, cudaHostAllocMapped = 2, cudaHostAllocWriteCombined = 4,
    cudaHostRegisterDefault = 0, cudaHostRegisterPortable = 1, cudaHostRegisterMapped = 2,
    cudaMemAttachGlobal = 1, cudaMemAttachHost = 2, cudaMemAttachSingle = 4,
    cudaStreamDefault = 0, cudaStreamNonBlocking = 1,
    cudaEventDefault = 0, cudaEventBlockingSync = 1, cudaEventDisableTiming = 2, cudaEventInterprocess = 4,
    cudaDeviceScheduleAuto = 0, cudaDeviceScheduleSpin = 1, cudaDeviceScheduleYield = 2, cudaDeviceScheduleBlockingSync = 4,
    cudaDeviceBlockingSync = 4, cudaDeviceMapHost = 8, cudaDeviceLmemResizeToMax = 16,
    cudaArrayDefault = 0, cudaArrayLayered = 1, cudaArraySurfaceLoadStore = 2, cudaArrayCubemap = 4, cudaArrayTextureGather = 8,
    cudaOccupancyDefault = 0;
)cuh"},
{"cudaCpuDeviceId", "", R"cuh(constexpr int cudaCpuDeviceId = -1;
)cuh"},
{"cudaStreamLegacy", "cudaStream_t", R"cuh(#define cudaStreamLegacy ((cudaStream_t)1)
)cuh"},
{"cudaStreamPerThread", "cudaStream_t", R"cuh(#define cudaStreamPerThread ((cudaStream_t)2)
)cuh"},
{"CUDART_CB", "", R"cuh(#define CUDART_CB
)cuh"},
{"cudaStream_t", "", R"cuh(typedef struct CUstream_st* cudaStream_t;
)cuh"},
{"cudaEvent_t", "", R"cuh(typedef struct CUevent_st* cudaEvent_t;
)cuh"},
{"cudaGraph_t", "", R"cuh(typedef struct CUgraph_st* cudaGraph_t;
)cuh"},
{"cudaGraphExec_t", "", R"cuh(typedef struct CUgraphExec_st* cudaGraphExec_t;
)cuh"},
{"cudaGraphNode_t", "", R"cuh(typedef struct CUgraphNode_st* cudaGraphNode_t;
)cuh"},
{"cudaMemPool_t", "", R"cuh(typedef struct CUmemPoolHandle_st* cudaMemPool_t;
)cuh"},
{"cudaArray_t", "", R"cuh(typedef struct cudaArray* cudaArray_t;
)cuh"},
{"cudaArray_const_t", "", R"cuh(typedef const cudaArray* cudaArray_const_t;
)cuh"},
{"cudaMipmappedArray_t", "", R"cuh(typedef struct cudaMipmappedArray* cudaMipmappedArray_t;
)cuh"},
{"", "cudaError_t cudaStream_t", R"cuh(typedef void (*cudaHostFn_t)(void*);
typedef void (*cudaStreamCallback_t)(cudaStream_t, cudaError_t, void*);
)cuh"},
{"cudaExtent", "size_t", R"cuh(struct cudaExtent {
  size_t width, height, depth;
};
)cuh"},
{"cudaPos", "size_t", R"cuh(struct cudaPos {
  size_t x, y, z;
};
)cuh"},
{"cudaPitchedPtr", "size_t", R"cuh(struct cudaPitchedPtr {
  void* ptr;
  size_t pitch, xsize, ysize;
};
)cuh"},
{"cudaMemcpy3DParms", "cudaArray_t cudaExtent cudaMemcpyKind cudaPitchedPtr cudaPos extent", R"cuh(struct cudaMemcpy3DParms {
  cudaArray_t srcArray;
  cudaPos srcPos;
  cudaPitchedPtr srcPtr;
  cudaArray_t dstArray;
  cudaPos dstPos;
  cudaPitchedPtr dstPtr;
  cudaExtent extent;
  cudaMemcpyKind kind;
};
)cuh"},
{"cudaMemLocation", "cudaMemLocationType", R"cuh(struct cudaMemLocation {
  cudaMemLocationType type;
  int id;
};
)cuh"},
{"cudaPointerAttributes", "cudaMemoryType", R"cuh(struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void *devicePointer, *hostPointer;
};
)cuh"},
{"cudaFuncAttributes", "size_t", R"cuh(struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes,
      preferredShmemCarveout;
};
)cuh"},
{"cudaKernelNodeParams", "blockDim dim3 gridDim", R"cuh(struct cudaKernelNodeParams {
  void* func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};
)cuh"},
{"cudaMemsetParams", "size_t", R"cuh(struct cudaMemsetParams {
  void* dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};
)cuh"},
{"cudaHostNodeParams", "", R"cuh(struct cudaHostNodeParams {
  cudaHostFn_t fn;
  void* userData;
};
)cuh"},
{"cudaLaunchAttribute", "cudaLaunchAttributeID uint3", R"cuh(struct cudaLaunchAttribute {
  cudaLaunchAttributeID id;
  union {
    int cooperative, programmaticStreamSerializationAllowed, priority;
    uint3 clusterDim;
  } val;
};
)cuh"},
{"cudaLaunchConfig_t", "blockDim cudaLaunchAttribute cudaStream_t dim3 gridDim size_t", R"cuh(struct cudaLaunchConfig_t {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute* attrs;
  unsigned numAttrs;
};
)cuh"},
{"CUuuid_st cudaUUID_t", "", R"cuh(typedef struct CUuuid_st {
  char bytes[16];
} cudaUUID_t;
)cuh"},
{"cudaDeviceProp", "cudaUUID_t size_t warpSize", R"cuh(struct cudaDeviceProp {
  char name[256];
  cudaUUID_t uuid;
  size_t totalGlobalMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, memPitch, totalConstMem,
      textureAlignment, texturePitchAlignment, surfaceAlignment, reservedSharedMemPerBlock;
  int major, minor, multiProcessorCount, warpSize, regsPerBlock, regsPerMultiprocessor, maxThreadsPerBlock,
      maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3], maxTexture1D,
      maxTexture1DLinear, maxTexture2D[2], maxTexture3D[3], maxTexture1DLayered[2], maxTexture2DLayered[3], clockRate,
      memoryClockRate, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize, deviceOverlap,
      asyncEngineCount, concurrentKernels, kernelExecTimeoutEnabled, integrated, canMapHostMemory, computeMode,
      ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, unifiedAddressing, managedMemory,
      concurrentManagedAccess, pageableMemoryAccess, streamPrioritiesSupported, globalL1CacheSupported,
      localL1CacheSupported, isMultiGpuBoard, computePreemptionSupported, cooperativeLaunch, memoryPoolsSupported,
      clusterLaunch;
};
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_runtime_texture_types_h[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_include_runtime_texture_types_h
#define __KILN_INCLUDED_include_runtime_texture_types_h
)cuh"},
{"cudaChannelFormatKind cudaChannelFormatKindFloat cudaChannelFormatKindNone cudaChannelFormatKindSigned cudaChannelFormatKindUnsigned", "", R"cuh(enum cudaChannelFormatKind {
  cudaChannelFormatKindSigned,
  cudaChannelFormatKindUnsigned,
  cudaChannelFormatKindFloat,
  cudaChannelFormatKindNone
};
)cuh"},
{"cudaResourceType cudaResourceTypeArray cudaResourceTypeLinear cudaResourceTypeMipmappedArray cudaResourceTypePitch2D", "", R"cuh(enum cudaResourceType {
  cudaResourceTypeArray,
  cudaResourceTypeMipmappedArray,
  cudaResourceTypeLinear,
  cudaResourceTypePitch2D
};
)cuh"},
{"cudaAddressModeBorder cudaAddressModeClamp cudaAddressModeMirror cudaAddressModeWrap cudaTextureAddressMode", "", R"cuh(enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
)cuh"},
{"cudaFilterModeLinear cudaFilterModePoint cudaTextureFilterMode", "", R"cuh(enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
)cuh"},
{"cudaReadModeElementType cudaReadModeNormalizedFloat cudaTextureReadMode", "", R"cuh(enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
)cuh"},
{"cudaChannelFormatDesc", "cudaChannelFormatKind", R"cuh(struct cudaChannelFormatDesc {
  int x, y, z, w;
  cudaChannelFormatKind f;
};
)cuh"},
{"cudaResourceDesc", "array cudaArray_t cudaChannelFormatDesc cudaMipmappedArray_t cudaResourceType size_t", R"cuh(struct cudaResourceDesc {
  cudaResourceType resType;
  union {
    struct {
      cudaArray_t array;
    } array;
    struct {
      cudaMipmappedArray_t mipmap;
    } mipmap;
    struct {
      void* devPtr;
      cudaChannelFormatDesc desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void* devPtr;
      cudaChannelFormatDesc desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
};
)cuh"},
{"cudaTextureDesc", "cudaTextureAddressMode cudaTextureFilterMode cudaTextureReadMode", R"cuh(struct cudaTextureDesc {
  cudaTextureAddressMode addressMode[3];
  cudaTextureFilterMode filterMode;
  cudaTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_toolkit_builtin_types_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section groups_cluster_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_groups_cluster_cuh
#define __KILN_INCLUDED_groups_cluster_cuh
namespace cooperative_groups {
#ifdef __KILN_CPU__
)cuh"},
{"cluster_group", "__KILN_FN __clusterDim __clusterRelativeBlockIdx __clusterRelativeBlockRank __clusterSizeInBlocks __cluster_barrier_arrive __cluster_barrier_wait __cluster_map_shared_rank __cluster_query_shared_rank __kiln_block_threads __kiln_thread_rank blockDim dim3 rank size sync threadIdx thread_rank", R"cuh(struct cluster_group {
  struct arrival_token {};
  __KILN_FN arrival_token barrier_arrive() { return __cluster_barrier_arrive(), arrival_token{}; }
  __KILN_FN void barrier_wait(arrival_token&& = {}) { __cluster_barrier_wait(); }
  __KILN_FN void sync() { barrier_wait(barrier_arrive()); }
  __KILN_FN unsigned num_blocks() { return __clusterSizeInBlocks(); }
  __KILN_FN unsigned block_rank() { return __clusterRelativeBlockRank(); }
  __KILN_FN dim3 dim_blocks() { return __clusterDim(); }
  __KILN_FN dim3 block_index() { return __clusterRelativeBlockIdx(); }
  __KILN_FN unsigned num_threads() { return num_blocks() * __kiln_block_threads(); }
  __KILN_FN unsigned size() { return num_threads(); }
  __KILN_FN unsigned thread_rank() { return block_rank() * __kiln_block_threads() + __kiln_thread_rank(); }
  __KILN_FN dim3 dim_threads() {
    return {dim_blocks().x * blockDim.x, dim_blocks().y * blockDim.y, dim_blocks().z * blockDim.z};
  }
  __KILN_FN dim3 thread_index() {
    return {block_index().x * blockDim.x + threadIdx.x, block_index().y * blockDim.y + threadIdx.y,
            block_index().z * blockDim.z + threadIdx.z};
  }
  __KILN_FN unsigned query_shared_rank(const void* pointer) { return __cluster_query_shared_rank(pointer); }
  template <class T> __KILN_FN T* map_shared_rank(T* pointer, int rank) {
    return static_cast<T*>(__cluster_map_shared_rank((const void*)pointer, rank));
  }
};
)cuh"},
{"this_cluster", "__KILN_FN cluster_group", R"cuh(__KILN_FN cluster_group this_cluster() { return {}; }
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"cluster_group", "__KILN_NO_CLUSTERS", R"cuh(struct __KILN_NO_CLUSTERS cluster_group {};
)cuh"},
{"this_cluster", "__KILN_NO_CLUSTERS", R"cuh(template <class T = int> __KILN_NO_CLUSTERS T this_cluster();
)cuh"},
{"", "", R"cuh(#endif
}
#endif
)cuh"},
};
inline constexpr Section groups_tiles_cuh[] = {
{"", "", R"cuh(namespace cooperative_groups {
)cuh"},
{"__KILN_TILE_SHUFFLE __kiln_lane_tile", "__KILN_FN __KILN_MEMBER __kiln_lane __kiln_lane_at __kiln_lane_down __kiln_lane_up __kiln_lane_xor __kiln_partition __kiln_shuffle_any __kiln_votes for sync thread_rank", R"cuh(template <unsigned Size> class __kiln_lane_tile : public __kiln_partition, public __kiln_votes<__kiln_lane_tile<Size>> {
  __KILN_FN unsigned first_lane() { return __kiln_lane() & -Size; }
public:
  using __kiln_votes<__kiln_lane_tile>::sync;
  __KILN_MEMBER __kiln_lane_tile(unsigned part, unsigned parts) : __kiln_partition(__members(), part, parts) {}
  __KILN_FN unsigned __members() { return Size == 32 ? ~0u : ~0u >> (32 - Size) << first_lane(); }
  __KILN_FN unsigned __by_rank(unsigned lanes) { return Size == 32 ? lanes : lanes >> first_lane(); }
  __KILN_FN unsigned thread_rank() { return __kiln_lane() % Size; }
#define __KILN_TILE_SHUFFLE(name, source) \
  template <class T> __KILN_FN T name(T value, unsigned operand) { \
    return __kiln_shuffle_any(__members(), value, source(operand, Size)); \
  }
  __KILN_TILE_SHUFFLE(shfl, __kiln_lane_at)
  __KILN_TILE_SHUFFLE(shfl_xor, __kiln_lane_xor)
  __KILN_TILE_SHUFFLE(shfl_up, __kiln_lane_up)
  __KILN_TILE_SHUFFLE(shfl_down, __kiln_lane_down)
  template <class T, class Op> __KILN_FN T __reduce(T value, Op op) {
#pragma unroll
    for (unsigned bit = Size / 2; bit != 0; bit /= 2) value = op(value, shfl_xor(value, bit));
    return value;
  }
  template <class T, class Op> __KILN_FN T __scan(T value, Op op) {
#pragma unroll
    for (unsigned delta = 1; delta < Size; delta *= 2) {
      const T before = shfl_up(value, delta);
      if (thread_rank() >= delta) value = op(before, value);
    }
    return value;
  }
};
)cuh"},
{"__kiln_warp_tile", "__KILN_FN __KILN_MEMBER __align__ __kiln_lane __kiln_lane_tile __kiln_partition __kiln_thread_rank __shared__ exchange for rank round sync thread_rank", R"cuh(template <unsigned Size> class __kiln_warp_tile : public __kiln_partition {
  using Warp = __kiln_lane_tile<32>;
  static constexpr unsigned warps = Size / 32;
  __KILN_FN unsigned* arrivals() {
    __shared__ unsigned counters[1024 / Size];
    return &counters[__kiln_thread_rank() / Size];
  }
  template <class T, class Read> __KILN_FN T exchange(T value, bool writes, Read read) {
    __shared__ __align__(alignof(T)) char slots[32 * sizeof(T)];
    T* const mine = reinterpret_cast<T*>(slots) + __kiln_thread_rank() / Size * warps;
    if (writes) mine[thread_rank() / 32] = value;
    sync();
    value = read(mine);
    sync();
    return value;
  }
  template <class T, class Op> __KILN_FN T fold(const T* values, unsigned count, Op op) {
    T total = values[0];
    for (unsigned warp = 1; warp < count; ++warp) total = op(total, values[warp]);
    return total;
  }
public:
  __KILN_MEMBER __kiln_warp_tile(unsigned part, unsigned parts) : __kiln_partition(0, part, parts) {}
  template <class Parent> __KILN_FN void __prepare(const Parent& parent) {
    parent.sync();
    if (thread_rank() == 0) *arrivals() = 0;
    parent.sync();
  }
  __KILN_FN unsigned thread_rank() { return __kiln_thread_rank() % Size; }
  __KILN_FN void sync() {
    const unsigned round = __atomic_fetch_add(arrivals(), 1, __ATOMIC_ACQ_REL) / Size;
    while (__atomic_load_n(arrivals(), __ATOMIC_ACQUIRE) / Size == round) {
    }
  }
  template <class T> __KILN_FN T shfl(T value, unsigned rank) {
    return exchange(value, thread_rank() == rank, [=](const T* values) { return values[rank / 32]; });
  }
  __KILN_FN int any(int predicate) {
    return __reduce(int(predicate != 0), [](int a, int b) { return a | b; });
  }
  __KILN_FN int all(int predicate) { return !any(!predicate); }
  template <class T, class Op> __KILN_FN T __reduce(T value, Op op) {
    return exchange(Warp::__reduce(value, op), __kiln_lane() == 0,
                    [&](const T* totals) { return fold(totals, warps, op); });
  }
  template <class T, class Op> __KILN_FN T __scan(T value, Op op) {
    value = Warp::__scan(value, op);
    return exchange(value, __kiln_lane() == 31, [&](const T* totals) {
      return thread_rank() < 32 ? value : T(op(fold(totals, thread_rank() / 32, op), value));
    });
  }
  template <class T> __KILN_FN T __previous(T value) {
    const T within = Warp::shfl_up(value, 1);
    return exchange(value, __kiln_lane() == 31, [&](const T* lasts) {
      return __kiln_lane() != 0 || thread_rank() == 0 ? within : lasts[thread_rank() / 32 - 1];
    });
  }
};
)cuh"},
{"__kiln_tile_kind", "__kiln_lane_tile __kiln_warp_tile", R"cuh(template <unsigned Size, bool = Size <= 32> struct __kiln_tile_kind {
  typedef __kiln_lane_tile<Size> type;
};
template <unsigned Size> struct __kiln_tile_kind<Size, false> {
  typedef __kiln_warp_tile<Size> type;
};
)cuh"},
{"thread_block_tile", "__KILN_MEMBER __kiln_tile_kind size static_assert", R"cuh(template <unsigned Size, class Parent = void> class thread_block_tile : public __kiln_tile_kind<Size>::type {
  static_assert(Size != 0 && Size <= 1024 && (Size & (Size - 1)) == 0,
                "the size of a tile must be a power of two, up to 1024");
  typedef typename __kiln_tile_kind<Size>::type Base;
public:
  __KILN_MEMBER thread_block_tile(unsigned part, unsigned parts) : Base(part, parts) {}
  template <class Other> __KILN_MEMBER thread_block_tile(const thread_block_tile<Size, Other>& other) : Base(other) {}
  static constexpr unsigned num_threads() { return Size; }
  static constexpr unsigned size() { return Size; }
};
)cuh"},
{"tiled_partition", "__KILN_FN __kiln_warp_tile thread_block_tile thread_rank", R"cuh(template <unsigned Size, class Parent> __KILN_FN thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  if constexpr (Size > 32) __kiln_warp_tile<Size>::__prepare(parent);
  return {unsigned(parent.thread_rank()) / Size, (unsigned(parent.num_threads()) + Size - 1) / Size};
}
)cuh"},
{"this_thread", "__KILN_FN this_thread_block thread_block_tile tiled_partition", R"cuh(__KILN_FN thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }
)cuh"},
{"tiled_partition", "__KILN_FN __kiln_nth_bit __popc coalesced_group rank size thread_group thread_rank umin", R"cuh(__KILN_FN coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  const unsigned rank = parent.thread_rank(), threads = parent.num_threads();
  const unsigned members = parent.__members() ? parent.__members() : ~0u >> (32 - umin(threads - (rank & -32), 32));
  const unsigned first = rank % 32 & -size, last = umin(first + size, __popc(members)) - 1;
  const unsigned lanes = members & ~0u << __kiln_nth_bit(members, first) & ~0u >> (31 - __kiln_nth_bit(members, last));
  return coalesced_group(lanes, rank / size, (threads + size - 1) / size);
}
)cuh"},
{"", "", R"cuh(}
)cuh"},
};
inline constexpr Section groups_groups_cuh[] = {
{"", "<__kiln/groups/cluster.cuh> <stdint.h>", R"cuh(#ifndef __KILN_INCLUDED_groups_groups_cuh
#define __KILN_INCLUDED_groups_groups_cuh
#include <__kiln/groups/cluster.cuh>
#include <stdint.h>
namespace cooperative_groups {
)cuh"},
{"thread_group", "__KILN_MEMBER __kiln_barrier __kiln_block_threads __kiln_lane __kiln_thread_rank __popc __syncthreads __syncwarp size sync thread_rank", R"cuh(class thread_group {
protected:
  unsigned __lanes;
  __KILN_MEMBER explicit thread_group(unsigned lanes) : __lanes(lanes) {}
public:
  __KILN_MEMBER unsigned __members() const { return __lanes; }
  __KILN_MEMBER unsigned long long num_threads() const { return __lanes ? __popc(__lanes) : __kiln_block_threads(); }
  __KILN_MEMBER unsigned long long size() const { return num_threads(); }
  __KILN_MEMBER unsigned long long thread_rank() const {
    return __lanes ? __popc(__lanes & ((1u << __kiln_lane()) - 1)) : __kiln_thread_rank();
  }
  __KILN_MEMBER void sync() const { __lanes ? __syncwarp(__lanes) : __syncthreads(); }
};
)cuh"},
{"thread_block", "__KILN_FN __KILN_MEMBER __kiln_barrier __kiln_block_threads __kiln_thread_rank __syncthreads blockDim blockIdx dim3 size sync threadIdx thread_group thread_rank", R"cuh(class thread_block : public thread_group {
public:
  struct arrival_token {};
  __KILN_MEMBER thread_block() : thread_group(0) {}
  __KILN_FN void sync() { __syncthreads(); }
  __KILN_FN arrival_token barrier_arrive() { return {}; }
  __KILN_FN void barrier_wait(arrival_token&&) { __syncthreads(); }
  __KILN_FN unsigned num_threads() { return __kiln_block_threads(); }
  __KILN_FN unsigned size() { return num_threads(); }
  __KILN_FN unsigned thread_rank() { return __kiln_thread_rank(); }
  __KILN_FN dim3 group_index() { return blockIdx; }
  __KILN_FN dim3 thread_index() { return threadIdx; }
  __KILN_FN dim3 dim_threads() { return blockDim; }
  __KILN_FN dim3 group_dim() { return blockDim; }
};
)cuh"},
{"block_tile_memory", "", R"cuh(template <unsigned MaxThreads = 1024> struct block_tile_memory {};
)cuh"},
{"this_thread_block", "__KILN_FN block_tile_memory thread_block", R"cuh(__KILN_FN thread_block this_thread_block() { return {}; }
template <unsigned MaxThreads> __KILN_FN thread_block this_thread_block(block_tile_memory<MaxThreads>&) { return {}; }
)cuh"},
{"sync", "__KILN_FN", R"cuh(template <class Group> __KILN_FN void sync(const Group& group) { group.sync(); }
)cuh"},
{"synchronize", "__KILN_FN sync", R"cuh(template <class Group> __KILN_FN void synchronize(const Group& group) { group.sync(); }
)cuh"},
{"thread_rank", "__KILN_FN auto", R"cuh(template <class Group> __KILN_FN auto thread_rank(const Group& group) { return group.thread_rank(); }
)cuh"},
{"group_size", "__KILN_FN auto", R"cuh(template <class Group> __KILN_FN auto group_size(const Group& group) { return group.num_threads(); }
)cuh"},
{"grid_group", "__KILN_FN __clusterGridDimInClusters __clusterIdx __clusterSizeInBlocks __kiln_block_threads __kiln_grid_arrive __kiln_grid_wait __kiln_is_cooperative __kiln_thread_rank blockDim blockIdx dim3 gridDim size sync threadIdx thread_rank", R"cuh(struct grid_group {
  typedef unsigned arrival_token;
  __KILN_FN arrival_token barrier_arrive() { return __kiln_grid_arrive(), 0; }
  __KILN_FN void barrier_wait(arrival_token&&) { __kiln_grid_wait(); }
  __KILN_FN void sync() { barrier_wait(barrier_arrive()); }
  __KILN_FN bool is_valid() { return __kiln_is_cooperative(); }
#ifdef __KILN_CPU__
  __KILN_FN dim3 dim_clusters() { return __clusterGridDimInClusters(); }
  __KILN_FN dim3 cluster_index() { return __clusterIdx(); }
  __KILN_FN unsigned long long num_clusters() { return num_blocks() / __clusterSizeInBlocks(); }
  __KILN_FN unsigned long long cluster_rank() {
    return (1ull * cluster_index().z * dim_clusters().y + cluster_index().y) * dim_clusters().x + cluster_index().x;
  }
#endif
  __KILN_FN unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
  __KILN_FN unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  __KILN_FN unsigned long long num_threads() { return num_blocks() * __kiln_block_threads(); }
  __KILN_FN unsigned long long size() { return num_threads(); }
  __KILN_FN unsigned long long thread_rank() { return block_rank() * __kiln_block_threads() + __kiln_thread_rank(); }
  __KILN_FN dim3 block_index() { return blockIdx; }
  __KILN_FN dim3 dim_blocks() { return gridDim; }
  __KILN_FN dim3 group_dim() { return gridDim; }
  __KILN_FN dim3 dim_threads() { return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z}; }
  __KILN_FN dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
};
)cuh"},
{"this_grid", "__KILN_FN grid_group", R"cuh(__KILN_FN grid_group this_grid() { return {}; }
)cuh"},
{"__kiln_partition", "__KILN_MEMBER thread_group", R"cuh(class __kiln_partition : public thread_group {
  unsigned __part, __parts;
public:
  __KILN_MEMBER __kiln_partition(unsigned lanes, unsigned part, unsigned parts)
      : thread_group(lanes), __part(part), __parts(parts) {}
  __KILN_MEMBER unsigned meta_group_rank() const { return __part; }
  __KILN_MEMBER unsigned meta_group_size() const { return __parts; }
};
)cuh"},
{"__kiln_votes", "__KILN_MEMBER __all_sync __any_sync __ballot_sync __match_all_sync __match_any_sync __syncwarp sync", R"cuh(template <class Group> class __kiln_votes {
  __KILN_MEMBER const Group& self() const { return static_cast<const Group&>(*this); }
public:
  __KILN_MEMBER void sync() const { __syncwarp(self().__members()); }
  __KILN_MEMBER int any(int predicate) const { return __any_sync(self().__members(), predicate); }
  __KILN_MEMBER int all(int predicate) const { return __all_sync(self().__members(), predicate); }
  __KILN_MEMBER unsigned ballot(int predicate) const {
    return self().__by_rank(__ballot_sync(self().__members(), predicate));
  }
  template <class T> __KILN_MEMBER unsigned match_any(T value) const {
    return self().__by_rank(__match_any_sync(self().__members(), value));
  }
  template <class T> __KILN_MEMBER unsigned match_all(T value, int& all_same) const {
    return self().__by_rank(__match_all_sync(self().__members(), value, &all_same));
  }
};
)cuh"},
{"coalesced_group", "__KILN_MEMBER __kiln_lane __kiln_nth_bit __kiln_partition __kiln_reduce_lanes __kiln_scan_lanes __kiln_shuffle_any __kiln_votes __popc for rank size sync thread_rank", R"cuh(class coalesced_group : public __kiln_partition, public __kiln_votes<coalesced_group> {
  template <class T> __KILN_MEMBER T from_rank(T value, unsigned rank) const {
    return __kiln_shuffle_any(__lanes, value, __kiln_nth_bit(__lanes, rank < size() ? rank : thread_rank()));
  }
public:
  using __kiln_votes::sync;
  __KILN_MEMBER explicit coalesced_group(unsigned lanes, unsigned part = 0, unsigned parts = 1)
      : __kiln_partition(lanes, part, parts) {}
  __KILN_MEMBER unsigned num_threads() const { return __popc(__lanes); }
  __KILN_MEMBER unsigned size() const { return num_threads(); }
  __KILN_MEMBER unsigned thread_rank() const { return __popc(__lanes & ((1u << __kiln_lane()) - 1)); }
  template <class T> __KILN_MEMBER T shfl(T value, unsigned rank) const { return from_rank(value, rank % 32); }
  template <class T> __KILN_MEMBER T shfl_up(T value, unsigned delta) const {
    return from_rank(value, thread_rank() - delta);
  }
  template <class T> __KILN_MEMBER T shfl_down(T value, unsigned delta) const {
    return from_rank(value, thread_rank() + delta);
  }
  __KILN_MEMBER unsigned __by_rank(unsigned lanes) const {
    unsigned ranks = 0;
    for (int lane = 31; lane >= 0; --lane) ranks = __lanes >> lane & 1 ? ranks << 1 | (lanes >> lane & 1) : ranks;
    return ranks;
  }
  template <class T, class Op> __KILN_MEMBER T __scan(T value, Op op) const {
    return __kiln_scan_lanes(__lanes, value, op);
  }
  template <class T, class Op> __KILN_MEMBER T __reduce(T value, Op op) const {
    return __kiln_reduce_lanes(__lanes, value, op);
  }
};
)cuh"},
{"coalesced_threads", "__KILN_FN __activemask coalesced_group", R"cuh(__KILN_FN coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
)cuh"},
{"labeled_partition", "__KILN_FN __ballot_sync __ffs __kiln_lane __match_any_sync __popc binary_partition coalesced_group size_t", R"cuh(template <class Group, class Label> __KILN_FN coalesced_group labeled_partition(const Group& group, Label label) {
  const unsigned lanes = __match_any_sync(group.__members(), label);
  const unsigned firsts = __ballot_sync(group.__members(), __ffs(lanes) - 1 == __kiln_lane());
  return coalesced_group(lanes, __popc(firsts & ((lanes & -lanes) - 1)), __popc(firsts));
}
template <class Group, class Label> __KILN_FN coalesced_group labeled_partition(const Group& group, Label* label) {
  return labeled_partition(group, reinterpret_cast<size_t>(label));
}
template <class Group> __KILN_FN coalesced_group labeled_partition(const Group& group, bool label) {
  return binary_partition(group, label);
}
)cuh"},
{"binary_partition", "__KILN_FN __ballot_sync coalesced_group", R"cuh(template <class Group> __KILN_FN coalesced_group binary_partition(const Group& group, bool predicate) {
  const unsigned ayes = __ballot_sync(group.__members(), predicate), noes = group.__members() & ~ayes;
  return ayes && noes ? coalesced_group(predicate ? ayes : noes, predicate, 2) : coalesced_group(group.__members());
}
)cuh"},
{"", "<__kiln/groups/tiles.cuh>", R"cuh(}
#include <__kiln/groups/tiles.cuh>
namespace cooperative_groups {
)cuh"},
{"invoke_one", "__KILN_FN thread_rank", R"cuh(template <class Group, class Function, class... Arguments>
__KILN_FN void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}
)cuh"},
{"invoke_one_broadcast", "__KILN_FN auto thread_rank", R"cuh(template <class Group, class Function, class... Arguments>
__KILN_FN auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) {
  decltype(function(static_cast<Arguments&&>(arguments)...)) result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cooperative_groups_h[] = {
{"", "<__kiln/groups/groups.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cooperative_groups_h
#define __KILN_INCLUDED_include_toolkit_cooperative_groups_h
#include <__kiln/groups/groups.cuh>
#endif
)cuh"},
};
inline constexpr Section groups_memcpy_async_cuh[] = {
{"", "<__kiln/cuda/group_copy.cuh> <cooperative_groups.h>", R"cuh(#ifndef __KILN_INCLUDED_groups_memcpy_async_cuh
#define __KILN_INCLUDED_groups_memcpy_async_cuh
#include <cooperative_groups.h>
#include <__kiln/cuda/group_copy.cuh>
namespace cooperative_groups {
)cuh"},
{"memcpy_async", "__KILN_FN __kiln_copy_share size size_t thread_rank", R"cuh(template <class Group, class T> __KILN_FN void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
  __kiln_copy_share(group.thread_rank(), group.size(), to, from, bytes);
}
template <class Group, class T>
__KILN_FN void memcpy_async(const Group& group, T* to, size_t room, const T* from, size_t count) {
  memcpy_async(group, to, from, (room < count ? room : count) * sizeof(T));
}
)cuh"},
{"wait", "__KILN_FN sync", R"cuh(template <class Group> __KILN_FN void wait(const Group& group) { group.sync(); }
)cuh"},
{"wait_prior", "__KILN_FN sync", R"cuh(template <unsigned Stage, class Group> __KILN_FN void wait_prior(const Group& group) { group.sync(); }
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cooperative_groups_memcpy_async_h[] = {
{"", "<__kiln/groups/memcpy_async.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cooperative_groups_memcpy_async_h
#define __KILN_INCLUDED_include_toolkit_cooperative_groups_memcpy_async_h
#include <__kiln/groups/memcpy_async.cuh>
#endif
)cuh"},
};
inline constexpr Section groups_collectives_cuh[] = {
{"", "<cooperative_groups.h>", R"cuh(#ifndef __KILN_INCLUDED_groups_collectives_cuh
#define __KILN_INCLUDED_groups_collectives_cuh
#include <cooperative_groups.h>
namespace cooperative_groups {
)cuh"},
{"__KILN_GROUP_OPERATOR", "__KILN_FN __KILN_MEMBER atomic", R"cuh(#define __KILN_GROUP_OPERATOR(name, result, fetch) \
  template <class T> struct name { \
    __KILN_MEMBER T operator()(T a, T b) const { return result; } \
    template <class Atomic> __KILN_FN T __update(Atomic& atomic, T value) { return atomic.fetch(value, {}); } \
  };
)cuh"},
{"plus", "__KILN_GROUP_OPERATOR atomic", R"cuh(__KILN_GROUP_OPERATOR(plus, a + b, fetch_add)
)cuh"},
{"less", "__KILN_GROUP_OPERATOR atomic", R"cuh(__KILN_GROUP_OPERATOR(less, b < a ? b : a, fetch_min)
)cuh"},
{"greater", "__KILN_GROUP_OPERATOR atomic", R"cuh(__KILN_GROUP_OPERATOR(greater, a < b ? b : a, fetch_max)
)cuh"},
{"bit_and", "__KILN_GROUP_OPERATOR atomic", R"cuh(__KILN_GROUP_OPERATOR(bit_and, a& b, fetch_and)
)cuh"},
{"bit_or", "__KILN_GROUP_OPERATOR atomic", R"cuh(__KILN_GROUP_OPERATOR(bit_or, a | b, fetch_or)
)cuh"},
{"bit_xor", "__KILN_GROUP_OPERATOR atomic", R"cuh(__KILN_GROUP_OPERATOR(bit_xor, a ^ b, fetch_xor)
)cuh"},
{"reduce", "__KILN_FN", R"cuh(template <class Group, class T, class Op> __KILN_FN T reduce(const Group& group, T value, Op op) {
  return group.__reduce(value, op);
}
)cuh"},
{"inclusive_scan", "__KILN_FN plus", R"cuh(template <class Group, class T, class Op = plus<T>>
__KILN_FN T inclusive_scan(const Group& group, T value, Op op = {}) {
  return group.__scan(value, op);
}
)cuh"},
{"__kiln_previous", "__KILN_FN auto", R"cuh(template <class Group, class T>
__KILN_FN auto __kiln_previous(const Group& group, T value) -> decltype(group.shfl_up(value, 1)) {
  return group.shfl_up(value, 1);
}
template <class Group, class T>
__KILN_FN auto __kiln_previous(const Group& group, T value) -> decltype(group.__previous(value)) {
  return group.__previous(value);
}
)cuh"},
{"exclusive_scan", "__KILN_FN __kiln_previous plus thread_rank", R"cuh(template <class Group, class T, class Op = plus<T>>
__KILN_FN T exclusive_scan(const Group& group, T value, Op op = {}) {
  const T before = __kiln_previous(group, group.__scan(value, op));
  return group.thread_rank() == 0 ? T{} : before;
}
)cuh"},
{"__kiln_update", "__KILN_FN atomic auto", R"cuh(template <class Atomic, class T, class Op>
__KILN_FN auto __kiln_update(Atomic& atomic, T value, Op op, int) -> decltype(op.__update(atomic, value)) {
  return op.__update(atomic, value);
}
template <class Atomic, class T, class Op> __KILN_FN T __kiln_update(Atomic& atomic, T value, Op op, long) {
  T old = atomic.load({});
  while (!atomic.compare_exchange_weak(old, op(old, value), {})) {
  }
  return old;
}
)cuh"},
{"reduce_update_async", "__KILN_FN __kiln_update atomic thread_rank", R"cuh(template <class Group, class Atomic, class T, class Op>
__KILN_FN void reduce_update_async(const Group& group, Atomic&& atomic, T value, Op op) {
  value = group.__reduce(value, op);
  if (group.thread_rank() == 0) __kiln_update(atomic, value, op, 0);
}
)cuh"},
{"reduce_store_async", "__KILN_FN atomic thread_rank", R"cuh(template <class Group, class Atomic, class T, class Op, class = typename Atomic::value_type>
__KILN_FN void reduce_store_async(const Group& group, const Atomic& atomic, T value, Op op) {
  value = group.__reduce(value, op);
  if (group.thread_rank() == 0) atomic.store(value, {});
}
template <class Group, class T, class Op> __KILN_FN void reduce_store_async(const Group& group, T* to, T value, Op op) {
  value = group.__reduce(value, op);
  if (group.thread_rank() == 0) *to = value;
}
)cuh"},
{"__kiln_claim", "__KILN_FN __kiln_update atomic size thread_rank", R"cuh(template <class Group, class Atomic, class T, class Op>
__KILN_FN T __kiln_claim(const Group& group, Atomic& atomic, T scanned, Op op) {
  if (group.thread_rank() == group.size() - 1) scanned = __kiln_update(atomic, scanned, op, 0);
  return group.shfl(scanned, group.size() - 1);
}
)cuh"},
{"inclusive_scan_update", "__KILN_FN __kiln_claim atomic plus", R"cuh(template <class Group, class Atomic, class T, class Op = plus<T>>
__KILN_FN T inclusive_scan_update(const Group& group, Atomic&& atomic, T value, Op op = {}) {
  value = group.__scan(value, op);
  return op(__kiln_claim(group, atomic, value, op), value);
}
)cuh"},
{"exclusive_scan_update", "__KILN_FN __kiln_claim __kiln_previous atomic plus thread_rank", R"cuh(template <class Group, class Atomic, class T, class Op = plus<T>>
__KILN_FN T exclusive_scan_update(const Group& group, Atomic&& atomic, T value, Op op = {}) {
  value = group.__scan(value, op);
  const T old = __kiln_claim(group, atomic, value, op), before = __kiln_previous(group, value);
  return group.thread_rank() == 0 ? old : T(op(old, before));
}
)cuh"},
{"", "", R"cuh(}
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cooperative_groups_reduce_h[] = {
{"", "<__kiln/groups/collectives.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cooperative_groups_reduce_h
#define __KILN_INCLUDED_include_toolkit_cooperative_groups_reduce_h
#include <__kiln/groups/collectives.cuh>
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cooperative_groups_scan_h[] = {
{"", "<__kiln/groups/collectives.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cooperative_groups_scan_h
#define __KILN_INCLUDED_include_toolkit_cooperative_groups_scan_h
#include <__kiln/groups/collectives.cuh>
#endif
)cuh"},
};
inline constexpr Section cuda_cu_complex_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_cuda_cu_complex_cuh
#define __KILN_INCLUDED_cuda_cu_complex_cuh
)cuh"},
{"CU_COMPLEX_H_", "", R"cuh(#define CU_COMPLEX_H_
)cuh"},
{"cuComplex cuFloatComplex", "float2", R"cuh(typedef float2 cuFloatComplex, cuComplex;
)cuh"},
{"cuDoubleComplex", "double2", R"cuh(typedef double2 cuDoubleComplex;
)cuh"},
{"__KILN_COMPLEX", "__KILN_FN __kiln_abs cuCadd cuCdiv cuCfma cuCimag cuCmul cuConj cuCreal cuCsub", R"cuh(#define __KILN_COMPLEX(C, T, f) \
  __KILN_FN C make_##C(T __x, T __y) { return {__x, __y}; } \
  __KILN_FN T cuCreal##f(C __a) { return __a.x; } \
  __KILN_FN T cuCimag##f(C __a) { return __a.y; } \
  __KILN_FN C cuConj##f(C __a) { return {__a.x, -__a.y}; } \
  __KILN_FN C cuCadd##f(C __a, C __b) { return {__a.x + __b.x, __a.y + __b.y}; } \
  __KILN_FN C cuCsub##f(C __a, C __b) { return {__a.x - __b.x, __a.y - __b.y}; } \
  __KILN_FN C cuCmul##f(C __a, C __b) { return {__a.x * __b.x - __a.y * __b.y, __a.x * __b.y + __a.y * __b.x}; } \
  __KILN_FN C cuCfma##f(C __a, C __b, C __c) { \
    return {(__a.x * __b.x + __c.x) - __a.y * __b.y, (__b.x * __a.y + __c.y) + __a.x * __b.y}; \
  } \
  __KILN_FN C cuCdiv##f(C __a, C __b) { \
    const T __scale = 1 / (__kiln_abs(__b.x) + __kiln_abs(__b.y)); \
    __b = {__b.x * __scale, __b.y * -__scale}; \
    const C __product = cuCmul##f({__a.x * __scale, __a.y * __scale}, __b); \
    const T __inverse = 1 / (__b.x * __b.x + __b.y * __b.y); \
    return {__product.x * __inverse, __product.y * __inverse}; \
  }
)cuh"},
{"cuCaddf cuCdivf cuCfmaf cuCimagf cuCmulf cuConjf cuCrealf cuCsubf make_cuFloatComplex", "__KILN_COMPLEX __kiln_abs cuFloatComplex", R"cuh(__KILN_COMPLEX(cuFloatComplex, float, f)
)cuh"},
{"cuCadd cuCdiv cuCfma cuCimag cuCmul cuConj cuCreal cuCsub make_cuDoubleComplex", "__KILN_COMPLEX __kiln_abs cuDoubleComplex", R"cuh(__KILN_COMPLEX(cuDoubleComplex, double, )
)cuh"},
{"make_cuComplex", "__KILN_FN cuComplex", R"cuh(__KILN_FN cuComplex make_cuComplex(float __x, float __y) { return {__x, __y}; }
)cuh"},
{"cuComplexFloatToDouble", "__KILN_FN cuDoubleComplex cuFloatComplex", R"cuh(__KILN_FN cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex __a) { return {__a.x, __a.y}; }
)cuh"},
{"cuComplexDoubleToFloat", "__KILN_FN cuDoubleComplex cuFloatComplex", R"cuh(__KILN_FN cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex __a) { return {float(__a.x), float(__a.y)}; }
)cuh"},
{"cuCabsf", "__KILN_FN cuFloatComplex hypotf", R"cuh(__KILN_FN float cuCabsf(cuFloatComplex __a) { return hypotf(__a.x, __a.y); }
)cuh"},
{"cuCabs", "__KILN_FN cuDoubleComplex hypot", R"cuh(__KILN_FN double cuCabs(cuDoubleComplex __a) { return hypot(__a.x, __a.y); }
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuComplex_h[] = {
{"", "<__kiln/cuda/cu_complex.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuComplex_h
#define __KILN_INCLUDED_include_toolkit_cuComplex_h
#include <__kiln/cuda/cu_complex.cuh>
#endif
)cuh"},
};
inline constexpr Section cuda_mbarrier_primitives_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_cuda_mbarrier_primitives_cuh
#define __KILN_INCLUDED_cuda_mbarrier_primitives_cuh
)cuh"},
{"__mbarrier_t __mbarrier_token_t", "", R"cuh(typedef unsigned long __mbarrier_t, __mbarrier_token_t;
)cuh"},
{"__kiln_word_of", "__KILN_FN __kiln_Mbarrier __mbarrier_t", R"cuh(__KILN_FN __kiln_Mbarrier* __kiln_word_of(__mbarrier_t* __barrier) {
  return reinterpret_cast<__kiln_Mbarrier*>(__barrier);
}
)cuh"},
{"__mbarrier_maximum_count", "__KILN_FN __kiln_mbarrier_limit", R"cuh(__KILN_FN unsigned __mbarrier_maximum_count() { return __kiln_mbarrier_limit; }
)cuh"},
{"__mbarrier_init", "__KILN_FN __kiln_mbarrier_fields __kiln_word_of __mbarrier_t", R"cuh(__KILN_FN void __mbarrier_init(__mbarrier_t* __barrier, unsigned __count) {
  *__kiln_word_of(__barrier) = __kiln_mbarrier_fields(__count, __count);
}
)cuh"},
{"__mbarrier_inval", "__KILN_FN __mbarrier_t", R"cuh(__KILN_FN void __mbarrier_inval(__mbarrier_t*) {}
)cuh"},
{"__mbarrier_arrive", "__KILN_FN __kiln_mbarrier_arrive __kiln_word_of __mbarrier_t __mbarrier_token_t", R"cuh(__KILN_FN __mbarrier_token_t __mbarrier_arrive(__mbarrier_t* __barrier) {
  return __kiln_mbarrier_arrive(__kiln_word_of(__barrier), 1);
}
)cuh"},
{"__mbarrier_arrive_and_drop", "__KILN_FN __kiln_mbarrier_arrive __kiln_word_of __mbarrier_t __mbarrier_token_t", R"cuh(__KILN_FN __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t* __barrier) {
  return __kiln_mbarrier_arrive(__kiln_word_of(__barrier), 1, 1);
}
)cuh"},
{"__mbarrier_token_pending_count", "__KILN_FN __kiln_mbarrier_pending __mbarrier_token_t", R"cuh(__KILN_FN unsigned __mbarrier_token_pending_count(__mbarrier_token_t __token) {
  return __kiln_mbarrier_pending(__token);
}
)cuh"},
{"__mbarrier_test_wait", "__KILN_FN __kiln_mbarrier_has_passed __kiln_word_of __mbarrier_t __mbarrier_token_t", R"cuh(__KILN_FN bool __mbarrier_test_wait(__mbarrier_t* __barrier, __mbarrier_token_t __token) {
  return __kiln_mbarrier_has_passed(__kiln_word_of(__barrier), __token);
}
)cuh"},
{"__mbarrier_test_wait_parity", "__KILN_FN __mbarrier_t __mbarrier_test_wait", R"cuh(__KILN_FN bool __mbarrier_test_wait_parity(__mbarrier_t* __barrier, bool __parity) {
  return __mbarrier_test_wait(__barrier, __parity);
}
)cuh"},
{"__mbarrier_try_wait", "__KILN_FN __mbarrier_t __mbarrier_test_wait __mbarrier_token_t", R"cuh(__KILN_FN bool __mbarrier_try_wait(__mbarrier_t* __barrier, __mbarrier_token_t __token, unsigned) {
  return __mbarrier_test_wait(__barrier, __token);
}
)cuh"},
{"__mbarrier_try_wait_parity", "__KILN_FN __mbarrier_t __mbarrier_test_wait", R"cuh(__KILN_FN bool __mbarrier_try_wait_parity(__mbarrier_t* __barrier, bool __parity, unsigned) {
  return __mbarrier_test_wait(__barrier, __parity);
}
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_awbarrier_primitives_h[] = {
{"", "<__kiln/cuda/mbarrier_primitives.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuda_awbarrier_primitives_h
#define __KILN_INCLUDED_include_toolkit_cuda_awbarrier_primitives_h
#include <__kiln/cuda/mbarrier_primitives.cuh>
#endif
)cuh"},
};
inline constexpr Section half_types_cuh[] = {
{"__half_raw __nv_bfloat16_raw", "__KILN_HALF_RAW __align__", R"cuh(struct __align__(2) __KILN_HALF_RAW {
  unsigned short x;
};
)cuh"},
{"__half2_raw __nv_bfloat162_raw", "__KILN_HALF2_RAW __align__", R"cuh(struct __align__(4) __KILN_HALF2_RAW {
  unsigned short x, y;
};
)cuh"},
{"__half __nv_bfloat16", "__KILN_OTHER_HALF", R"cuh(struct __KILN_OTHER_HALF;
)cuh"},
{"__KILN_BOTH_WAYS __KILN_TO __half __nv_bfloat16", "__KILN_FN __KILN_HALF __KILN_HALF_RAW __KILN_MEMBER __KILN_NAMED __KILN_OTHER_HALF __KILN_WITH_HALF_CONVERSIONS __align__ __half_raw __kiln_bfloat16_from_integer __kiln_bfloat16_nearest __kiln_bfloat16_value __kiln_half_from_integer __kiln_half_nearest __kiln_half_value __kiln_if __kiln_odd_float __kiln_rz __kiln_to_integer __nv_bfloat16_raw", R"cuh(struct __align__(2) __KILN_HALF {
  unsigned short __x;
  __KILN_HALF() = default;
  __KILN_MEMBER constexpr __KILN_HALF(const __KILN_HALF_RAW& __raw) : __x(__raw.x) {}
  __KILN_MEMBER __KILN_HALF& operator=(const __KILN_HALF_RAW& __raw) { return __x = __raw.x, *this; }
  __KILN_MEMBER volatile __KILN_HALF& operator=(const __KILN_HALF_RAW& __raw) volatile { return __x = __raw.x, *this; }
  __KILN_MEMBER volatile __KILN_HALF& operator=(const volatile __KILN_HALF_RAW& __raw) volatile {
    return __x = __raw.x, *this;
  }
  __KILN_MEMBER operator __KILN_HALF_RAW() const { return {__x}; }
  __KILN_MEMBER operator __KILN_HALF_RAW() const volatile { return {__x}; }
  __KILN_MEMBER float __value() const { return __KILN_NAMED(__kiln_, _value)(__x); }
  __KILN_FN __KILN_HALF __nearest(float __exact) { return __KILN_HALF_RAW{__KILN_NAMED(__kiln_, _nearest)(__exact)}; }
#ifdef __KILN_WITH_HALF_CONVERSIONS
  __KILN_MEMBER __KILN_HALF(float __number) : __KILN_HALF(__nearest(__number)) {}
  __KILN_MEMBER __KILN_HALF(double __number) : __KILN_HALF(__nearest(__kiln_odd_float(__number))) {}
  template <class _Tp, __kiln_if<__is_same(_Tp, __KILN_OTHER_HALF)> = 0>
  __KILN_MEMBER explicit __KILN_HALF(_Tp __other) : __KILN_HALF(__nearest(__other.__value())) {}
  __KILN_MEMBER operator float() const { return __value(); }
  __KILN_MEMBER constexpr operator bool() const { return (__x & 0x7fff) != 0; }
#define __KILN_TO(Integer) \
  __KILN_MEMBER operator Integer() const { return __kiln_to_integer<Integer>(__kiln_rz, __value()); }
#define __KILN_BOTH_WAYS(Integer) \
  __KILN_TO(Integer) \
  __KILN_MEMBER __KILN_HALF(Integer __number) \
      : __KILN_HALF(__nearest(__KILN_NAMED(__kiln_, _from_integer)(__number))) {}
  __KILN_TO(char)
  __KILN_TO(signed char)
  __KILN_TO(unsigned char)
  __KILN_BOTH_WAYS(short)
  __KILN_BOTH_WAYS(int)
  __KILN_BOTH_WAYS(long)
  __KILN_BOTH_WAYS(long long)
  __KILN_BOTH_WAYS(unsigned short)
  __KILN_BOTH_WAYS(unsigned)
  __KILN_BOTH_WAYS(unsigned long)
  __KILN_BOTH_WAYS(unsigned long long)
#undef __KILN_BOTH_WAYS
#endif
};
)cuh"},
{"__half2 __nv_bfloat162", "__KILN_HALF __KILN_HALF2 __KILN_HALF2_RAW __KILN_HALF_RAW __KILN_MEMBER __align__ __half __half2_raw __half_raw __nv_bfloat16 __nv_bfloat162_raw __nv_bfloat16_raw", R"cuh(struct __align__(4) __KILN_HALF2 {
  __KILN_HALF x, y;
  __KILN_HALF2() = default;
  __KILN_MEMBER constexpr __KILN_HALF2(const __KILN_HALF& __low, const __KILN_HALF& __high) : x(__low), y(__high) {}
  __KILN_MEMBER __KILN_HALF2(const __KILN_HALF2_RAW& __raw)
      : x(__KILN_HALF_RAW{__raw.x}), y(__KILN_HALF_RAW{__raw.y}) {}
  __KILN_MEMBER operator __KILN_HALF2_RAW() const { return {x.__x, y.__x}; }
};
)cuh"},
{"__hneg", "__KILN_FN __KILN_HALF __half __nv_bfloat16", R"cuh(__KILN_FN __KILN_HALF __hneg(__KILN_HALF __a) { return __KILN_HALF::__nearest(-__a.__value()); }
)cuh"},
{"__hneg2", "__KILN_FN __KILN_HALF2 __half2 __hneg __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __hneg2(__KILN_HALF2 __a) { return {__hneg(__a.x), __hneg(__a.y)}; }
)cuh"},
{"__KILN_HALF_ARITHMETIC", "__KILN_FN __KILN_HALF __KILN_HALF2", R"cuh(#define __KILN_HALF_ARITHMETIC(one, two, op) \
  __KILN_FN __KILN_HALF one(__KILN_HALF __a, __KILN_HALF __b) { \
    return __KILN_HALF::__nearest(__a.__value() op __b.__value()); \
  } \
  __KILN_FN __KILN_HALF2 two(__KILN_HALF2 __a, __KILN_HALF2 __b) { return {one(__a.x, __b.x), one(__a.y, __b.y)}; }
)cuh"},
{"__hadd __hadd2", "__KILN_HALF_ARITHMETIC __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_ARITHMETIC(__hadd, __hadd2, +)
)cuh"},
{"__hsub __hsub2", "__KILN_HALF_ARITHMETIC __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_ARITHMETIC(__hsub, __hsub2, -)
)cuh"},
{"__hmul __hmul2", "__KILN_HALF_ARITHMETIC __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_ARITHMETIC(__hmul, __hmul2, *)
)cuh"},
{"__h2div __hdiv", "__KILN_HALF_ARITHMETIC __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_ARITHMETIC(__hdiv, __h2div, /)
)cuh"},
{"__KILN_OPERATOR", "__KILN_FN", R"cuh(#define __KILN_OPERATOR(T, op, function) \
  __KILN_FN T operator op(const T& __a, const T& __b) { return function(__a, __b); } \
  __KILN_FN T& operator op## = (T & __a, const T& __b) { return __a = function(__a, __b); }
)cuh"},
{"__KILN_STEP", "__KILN_FN __before", R"cuh(#define __KILN_STEP(T, op, ...) \
  __KILN_FN T& operator op##op(T& __a) { return __a op## = T{__VA_ARGS__}; } \
  __KILN_FN T operator op##op(T& __a, int) { \
    const T __before = __a; \
    return op##op __a, __before; \
  }
)cuh"},
{"__KILN_OPERATORS", "__KILN_FN __KILN_OPERATOR __KILN_RELATION __KILN_STEP negate", R"cuh(#define __KILN_OPERATORS(T, add, subtract, multiply, divide, negate, ...) \
  __KILN_OPERATOR(T, +, add) \
  __KILN_OPERATOR(T, -, subtract) \
  __KILN_OPERATOR(T, *, multiply) \
  __KILN_OPERATOR(T, /, divide) \
  __KILN_STEP(T, +, __VA_ARGS__) \
  __KILN_STEP(T, -, __VA_ARGS__) \
  __KILN_FN T operator+(const T& __a) { return __a; } \
  __KILN_FN T operator-(const T& __a) { return negate(__a); } \
  __KILN_RELATION(==) \
  __KILN_RELATION(!=) \
  __KILN_RELATION(<) \
  __KILN_RELATION(<=) \
  __KILN_RELATION(>) \
  __KILN_RELATION(>=)
)cuh"},
{"", "__KILN_WITH_HALF_OPERATORS", R"cuh(#ifdef __KILN_WITH_HALF_OPERATORS
)cuh"},
{"__KILN_RELATION", "__KILN_FN __KILN_HALF", R"cuh(#define __KILN_RELATION(op) \
  __KILN_FN bool operator op(const __KILN_HALF& __a, const __KILN_HALF& __b) { return __a.__value() op __b.__value(); }
)cuh"},
{"__half __nv_bfloat16", "__KILN_HALF __KILN_OPERATORS __before __hadd __hdiv __hmul __hneg __hsub", R"cuh(__KILN_OPERATORS(__KILN_HALF, __hadd, __hsub, __hmul, __hdiv, __hneg, __KILN_HALF::__nearest(1))
)cuh"},
{"__KILN_RELATION", "", R"cuh(#undef __KILN_RELATION
)cuh"},
{"", "__KILN_WITH_HALF2_OPERATORS", R"cuh(#endif
#ifdef __KILN_WITH_HALF2_OPERATORS
)cuh"},
{"__KILN_RELATION", "__KILN_FN __KILN_HALF2", R"cuh(#define __KILN_RELATION(op) \
  __KILN_FN bool operator op(const __KILN_HALF2& __a, const __KILN_HALF2& __b) { \
    return __a.x.__value() op __b.x.__value() && __a.y.__value() op __b.y.__value(); \
  }
)cuh"},
{"__half __half2 __nv_bfloat16", "__KILN_HALF __KILN_HALF2 __KILN_OPERATORS __before __h2div __hadd2 __hmul2 __hneg2 __hsub2 __nv_bfloat162", R"cuh(__KILN_OPERATORS(__KILN_HALF2, __hadd2, __hsub2, __hmul2, __h2div, __hneg2, __KILN_HALF::__nearest(1),
                 __KILN_HALF::__nearest(1))
)cuh"},
{"__KILN_RELATION", "", R"cuh(#undef __KILN_RELATION
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section half_conversions_cuh[] = {
{"__bfloat16_as_short __half_as_short", "__KILN_FN __KILN_HALF __KILN_NAMED __half __nv_bfloat16", R"cuh(__KILN_FN short __KILN_NAMED(__, _as_short)(__KILN_HALF __a) { return __a.__x; }
)cuh"},
{"__bfloat16_as_ushort __half_as_ushort", "__KILN_FN __KILN_HALF __KILN_NAMED __half __nv_bfloat16", R"cuh(__KILN_FN unsigned short __KILN_NAMED(__, _as_ushort)(__KILN_HALF __a) { return __a.__x; }
)cuh"},
{"__ushort_as_bfloat16 __ushort_as_half", "__KILN_FN __KILN_HALF __KILN_HALF_RAW __KILN_NAMED __half __half_raw __nv_bfloat16 __nv_bfloat16_raw", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__ushort_as_, )(unsigned short __bits) { return __KILN_HALF_RAW{__bits}; }
)cuh"},
{"__short_as_bfloat16 __short_as_half", "__KILN_FN __KILN_HALF __KILN_NAMED __half __nv_bfloat16 __ushort_as_bfloat16 __ushort_as_half", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__short_as_, )(short __bits) { return __KILN_NAMED(__ushort_as_, )(__bits); }
)cuh"},
{"__bfloat162float __half2float", "__KILN_FN __KILN_HALF __KILN_NAMED __half __nv_bfloat16", R"cuh(__KILN_FN float __KILN_NAMED(__, 2float)(__KILN_HALF __a) { return __a.__value(); }
)cuh"},
{"__low2float", "__KILN_FN __KILN_HALF2 __half2 __nv_bfloat162", R"cuh(__KILN_FN float __low2float(__KILN_HALF2 __a) { return __a.x.__value(); }
)cuh"},
{"__high2float", "__KILN_FN __KILN_HALF2 __half2 __nv_bfloat162", R"cuh(__KILN_FN float __high2float(__KILN_HALF2 __a) { return __a.y.__value(); }
)cuh"},
{"__bfloat1622float2 __half22float2", "__KILN_FN __KILN_HALF2 __KILN_NAMED __half2 __nv_bfloat162 float2", R"cuh(__KILN_FN float2 __KILN_NAMED(__, 22float2)(__KILN_HALF2 __a) { return {__a.x.__value(), __a.y.__value()}; }
)cuh"},
{"__float2bfloat16 __float2half", "__KILN_FN __KILN_HALF __KILN_NAMED __half __nv_bfloat16", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__float2, )(float __a) { return __KILN_HALF::__nearest(__a); }
)cuh"},
{"__double2bfloat16 __double2half", "__KILN_FN __KILN_HALF __KILN_NAMED __half __kiln_odd_float __nv_bfloat16", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__double2, )(double __a) { return __KILN_HALF::__nearest(__kiln_odd_float(__a)); }
)cuh"},
{"__floats2bfloat162_rn __floats2half2_rn", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_NAMED __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__floats2, 2_rn)(float __a, float __b) {
  return {__KILN_HALF::__nearest(__a), __KILN_HALF::__nearest(__b)};
}
)cuh"},
{"__float2bfloat162_rn __float2half2_rn", "__KILN_FN __KILN_HALF2 __KILN_NAMED __floats2bfloat162_rn __floats2half2_rn __half2 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__float2, 2_rn)(float __a) { return __KILN_NAMED(__floats2, 2_rn)(__a, __a); }
)cuh"},
{"__float22bfloat162_rn __float22half2_rn", "__KILN_FN __KILN_HALF2 __KILN_NAMED __floats2bfloat162_rn __floats2half2_rn __half2 __nv_bfloat162 float2", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__float22, 2_rn)(float2 __a) { return __KILN_NAMED(__floats2, 2_rn)(__a.x, __a.y); }
)cuh"},
{"__kiln_bfloat16_directed __kiln_half_directed", "__KILN_FN __KILN_HALF __KILN_NAMED __half __kiln_Mode __kiln_must_move __nv_bfloat16", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__kiln_, _directed)(__kiln_Mode __mode, float __a) {
  __KILN_HALF __result = __KILN_HALF::__nearest(__a);
  const bool __negative = __result.__x >> 15, __above = __a > __result.__value();
  if (__kiln_must_move(__mode, __negative, __above, __a < __result.__value()))
    __result.__x += __above != __negative ? 1 : -1;
  return __result;
}
)cuh"},
{"__KILN_HALF_FROM_FLOAT", "__KILN_DIRECTED_1 __KILN_EACH_MODE __KILN_HALF __KILN_NAMED", R"cuh(#define __KILN_HALF_FROM_FLOAT(name) \
  __KILN_EACH_MODE(__KILN_DIRECTED_1, name, __KILN_HALF, float, __KILN_NAMED(__kiln_, _directed))
)cuh"},
{"__float2bfloat16_rd __float2bfloat16_rn __float2bfloat16_ru __float2bfloat16_rz __float2half_rd __float2half_rn __float2half_ru __float2half_rz", "__KILN_HALF_FROM_FLOAT __KILN_NAMED __half __kiln_bfloat16_directed __kiln_half_directed __kiln_rd __kiln_rn __kiln_ru __kiln_rz __nv_bfloat16", R"cuh(__KILN_HALF_FROM_FLOAT(__KILN_NAMED(__float2, ))
)cuh"},
{"__KILN_HALF_TO", "__KILN_FN __KILN_HALF __kiln_to_integer", R"cuh(#define __KILN_HALF_TO(name, mode, Integer) \
  __KILN_FN Integer name(__KILN_HALF __a) { return __kiln_to_integer<Integer>(mode, __a.__value()); }
)cuh"},
{"__KILN_HALF_FROM", "__KILN_FN __KILN_HALF __KILN_NAMED", R"cuh(#define __KILN_HALF_FROM(name, mode, Integer) \
  __KILN_FN __KILN_HALF name(Integer __n) { \
    return __KILN_NAMED(__kiln_, _directed)(mode, __KILN_NAMED(__kiln_, _from_integer)(__n)); \
  }
)cuh"},
{"__KILN_HALF_INTEGER", "__KILN_EACH_MODE __KILN_HALF_FROM __KILN_HALF_TO", R"cuh(#define __KILN_HALF_INTEGER(to, from, Integer) \
  __KILN_EACH_MODE(__KILN_HALF_TO, to, Integer) \
  __KILN_EACH_MODE(__KILN_HALF_FROM, from, Integer)
)cuh"},
{"__bfloat162char_rz __half2char_rz", "__KILN_FN __KILN_HALF __KILN_NAMED __half __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_FN signed char __KILN_NAMED(__, 2char_rz)(__KILN_HALF __a) {
  return __kiln_to_integer<signed char>(__kiln_rz, __a.__value());
}
)cuh"},
{"__bfloat162uchar_rz __half2uchar_rz", "__KILN_FN __KILN_HALF __KILN_NAMED __half __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_FN unsigned char __KILN_NAMED(__, 2uchar_rz)(__KILN_HALF __a) {
  return __kiln_to_integer<unsigned char>(__kiln_rz, __a.__value());
}
)cuh"},
{"__bfloat162short_rd __bfloat162short_rn __bfloat162short_ru __bfloat162short_rz __half2short_rd __half2short_rn __half2short_ru __half2short_rz __short2bfloat16_rd __short2bfloat16_rn __short2bfloat16_ru __short2bfloat16_rz __short2half_rd __short2half_rn __short2half_ru __short2half_rz", "__KILN_HALF_INTEGER __KILN_NAMED __half __kiln_bfloat16_directed __kiln_bfloat16_from_integer __kiln_half_directed __kiln_half_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_HALF_INTEGER(__KILN_NAMED(__, 2short), __KILN_NAMED(__short2, ), short)
)cuh"},
{"__bfloat162ushort_rd __bfloat162ushort_rn __bfloat162ushort_ru __bfloat162ushort_rz __half2ushort_rd __half2ushort_rn __half2ushort_ru __half2ushort_rz __ushort2bfloat16_rd __ushort2bfloat16_rn __ushort2bfloat16_ru __ushort2bfloat16_rz __ushort2half_rd __ushort2half_rn __ushort2half_ru __ushort2half_rz", "__KILN_HALF_INTEGER __KILN_NAMED __half __kiln_bfloat16_directed __kiln_bfloat16_from_integer __kiln_half_directed __kiln_half_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_HALF_INTEGER(__KILN_NAMED(__, 2ushort), __KILN_NAMED(__ushort2, ), unsigned short)
)cuh"},
{"__bfloat162int_rd __bfloat162int_rn __bfloat162int_ru __bfloat162int_rz __half2int_rd __half2int_rn __half2int_ru __half2int_rz __int2bfloat16_rd __int2bfloat16_rn __int2bfloat16_ru __int2bfloat16_rz __int2half_rd __int2half_rn __int2half_ru __int2half_rz", "__KILN_HALF_INTEGER __KILN_NAMED __half __kiln_bfloat16_directed __kiln_bfloat16_from_integer __kiln_half_directed __kiln_half_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_HALF_INTEGER(__KILN_NAMED(__, 2int), __KILN_NAMED(__int2, ), int)
)cuh"},
{"__bfloat162uint_rd __bfloat162uint_rn __bfloat162uint_ru __bfloat162uint_rz __half2uint_rd __half2uint_rn __half2uint_ru __half2uint_rz __uint2bfloat16_rd __uint2bfloat16_rn __uint2bfloat16_ru __uint2bfloat16_rz __uint2half_rd __uint2half_rn __uint2half_ru __uint2half_rz", "__KILN_HALF_INTEGER __KILN_NAMED __half __kiln_bfloat16_directed __kiln_bfloat16_from_integer __kiln_half_directed __kiln_half_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_HALF_INTEGER(__KILN_NAMED(__, 2uint), __KILN_NAMED(__uint2, ), unsigned)
)cuh"},
{"__bfloat162ll_rd __bfloat162ll_rn __bfloat162ll_ru __bfloat162ll_rz __half2ll_rd __half2ll_rn __half2ll_ru __half2ll_rz __ll2bfloat16_rd __ll2bfloat16_rn __ll2bfloat16_ru __ll2bfloat16_rz __ll2half_rd __ll2half_rn __ll2half_ru __ll2half_rz", "__KILN_HALF_INTEGER __KILN_NAMED __half __kiln_bfloat16_directed __kiln_bfloat16_from_integer __kiln_half_directed __kiln_half_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_HALF_INTEGER(__KILN_NAMED(__, 2ll), __KILN_NAMED(__ll2, ), long long)
)cuh"},
{"__bfloat162ull_rd __bfloat162ull_rn __bfloat162ull_ru __bfloat162ull_rz __half2ull_rd __half2ull_rn __half2ull_ru __half2ull_rz __ull2bfloat16_rd __ull2bfloat16_rn __ull2bfloat16_ru __ull2bfloat16_rz __ull2half_rd __ull2half_rn __ull2half_ru __ull2half_rz", "__KILN_HALF_INTEGER __KILN_NAMED __half __kiln_bfloat16_directed __kiln_bfloat16_from_integer __kiln_half_directed __kiln_half_from_integer __kiln_rd __kiln_rn __kiln_ru __kiln_rz __kiln_to_integer __nv_bfloat16", R"cuh(__KILN_HALF_INTEGER(__KILN_NAMED(__, 2ull), __KILN_NAMED(__ull2, ), unsigned long long)
)cuh"},
{"make_bfloat162 make_half2", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_NAMED __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(make_, 2)(__KILN_HALF __low, __KILN_HALF __high) { return {__low, __high}; }
)cuh"},
{"__halves2bfloat162 __halves2half2", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_NAMED __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__halves2, 2)(__KILN_HALF __low, __KILN_HALF __high) { return {__low, __high}; }
)cuh"},
{"__bfloat162bfloat162 __half2half2", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_HALF_TO_PAIR __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_HALF_TO_PAIR(__KILN_HALF __a) { return {__a, __a}; }
)cuh"},
{"__low2bfloat16 __low2half", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_NAMED __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__low2, )(__KILN_HALF2 __a) { return __a.x; }
)cuh"},
{"__high2bfloat16 __high2half", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_NAMED __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF __KILN_NAMED(__high2, )(__KILN_HALF2 __a) { return __a.y; }
)cuh"},
{"__low2bfloat162 __low2half2", "__KILN_FN __KILN_HALF2 __KILN_NAMED __half2 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__low2, 2)(__KILN_HALF2 __a) { return {__a.x, __a.x}; }
)cuh"},
{"__high2bfloat162 __high2half2", "__KILN_FN __KILN_HALF2 __KILN_NAMED __half2 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__high2, 2)(__KILN_HALF2 __a) { return {__a.y, __a.y}; }
)cuh"},
{"__lows2bfloat162 __lows2half2", "__KILN_FN __KILN_HALF2 __KILN_NAMED __half2 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__lows2, 2)(__KILN_HALF2 __a, __KILN_HALF2 __b) { return {__a.x, __b.x}; }
)cuh"},
{"__highs2bfloat162 __highs2half2", "__KILN_FN __KILN_HALF2 __KILN_NAMED __half2 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __KILN_NAMED(__highs2, 2)(__KILN_HALF2 __a, __KILN_HALF2 __b) { return {__a.y, __b.y}; }
)cuh"},
{"__lowhigh2highlow", "__KILN_FN __KILN_HALF2 __half2 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __lowhigh2highlow(__KILN_HALF2 __a) { return {__a.y, __a.x}; }
)cuh"},
};
inline constexpr Section half_functions_cuh[] = {
{"__KILN_HALF_1", "__KILN_FN __KILN_HALF __KILN_HALF2", R"cuh(#define __KILN_HALF_1(one, two, result) \
  __KILN_FN __KILN_HALF one(__KILN_HALF __a) { \
    const float __p = __a.__value(); \
    return __KILN_HALF::__nearest(result); \
  } \
  __KILN_FN __KILN_HALF2 two(__KILN_HALF2 __a) { return {one(__a.x), one(__a.y)}; }
)cuh"},
{"__KILN_HALF_2", "__KILN_FN __KILN_HALF __KILN_HALF2", R"cuh(#define __KILN_HALF_2(one, two, result) \
  __KILN_FN __KILN_HALF one(__KILN_HALF __a, __KILN_HALF __b) { \
    const float __p = __a.__value(), __q = __b.__value(); \
    return __KILN_HALF::__nearest(result); \
  } \
  __KILN_FN __KILN_HALF2 two(__KILN_HALF2 __a, __KILN_HALF2 __b) { return {one(__a.x, __b.x), one(__a.y, __b.y)}; }
)cuh"},
{"__KILN_HALF_3", "__KILN_FN __KILN_HALF __KILN_HALF2 __KILN_NAMED", R"cuh(#define __KILN_HALF_3(one, two, result) \
  __KILN_FN __KILN_HALF one(__KILN_HALF __a, __KILN_HALF __b, __KILN_HALF __c) { \
    const float __r = __KILN_NAMED(__kiln_, _fma)(__a.__value(), __b.__value(), __c.__value()); \
    return __KILN_HALF::__nearest(result); \
  } \
  __KILN_FN __KILN_HALF2 two(__KILN_HALF2 __a, __KILN_HALF2 __b, __KILN_HALF2 __c) { \
    return {one(__a.x, __b.x, __c.x), one(__a.y, __b.y, __c.y)}; \
  }
)cuh"},
{"__habs __habs2", "__KILN_HALF_1 __half __half2 __kiln_abs __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(__habs, __habs2, __kiln_abs(__p))
)cuh"},
{"__hadd2_rn __hadd_rn", "__KILN_HALF_2 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hadd_rn, __hadd2_rn, __p + __q)
)cuh"},
{"__hsub2_rn __hsub_rn", "__KILN_HALF_2 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hsub_rn, __hsub2_rn, __p - __q)
)cuh"},
{"__hmul2_rn __hmul_rn", "__KILN_HALF_2 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hmul_rn, __hmul2_rn, __p* __q)
)cuh"},
{"__hadd2_sat __hadd_sat", "__KILN_HALF_2 __half __half2 __nv_bfloat16 __nv_bfloat162 __saturatef", R"cuh(__KILN_HALF_2(__hadd_sat, __hadd2_sat, __saturatef(__p + __q))
)cuh"},
{"__hsub2_sat __hsub_sat", "__KILN_HALF_2 __half __half2 __nv_bfloat16 __nv_bfloat162 __saturatef", R"cuh(__KILN_HALF_2(__hsub_sat, __hsub2_sat, __saturatef(__p - __q))
)cuh"},
{"__hmul2_sat __hmul_sat", "__KILN_HALF_2 __half __half2 __nv_bfloat16 __nv_bfloat162 __saturatef", R"cuh(__KILN_HALF_2(__hmul_sat, __hmul2_sat, __saturatef(__p* __q))
)cuh"},
{"__hfma __hfma2", "__KILN_HALF_3 __half __half2 __kiln_bfloat16_fma __kiln_half_fma __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_3(__hfma, __hfma2, __r)
)cuh"},
{"__hfma2_sat __hfma_sat", "__KILN_HALF_3 __half __half2 __kiln_bfloat16_fma __kiln_half_fma __nv_bfloat16 __nv_bfloat162 __saturatef", R"cuh(__KILN_HALF_3(__hfma_sat, __hfma2_sat, __saturatef(__r))
)cuh"},
{"__hfma2_relu __hfma_relu", "__KILN_HALF_3 __half __half2 __kiln_bfloat16_fma __kiln_half_fma __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_3(__hfma_relu, __hfma2_relu, __r <= 0 ? 0 : __r)
)cuh"},
{"__hcmadd", "__KILN_FN __KILN_HALF2 __half2 __hfma __hneg __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __hcmadd(__KILN_HALF2 __a, __KILN_HALF2 __b, __KILN_HALF2 __c) {
  return {__hfma(__hneg(__a.y), __b.y, __hfma(__a.x, __b.x, __c.x)), __hfma(__a.y, __b.x, __hfma(__a.x, __b.y, __c.y))};
}
)cuh"},
{"__hmin __hmin2", "__KILN_HALF_2 __half __half2 __kiln_min __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hmin, __hmin2, __kiln_min(__p, __q))
)cuh"},
{"__hmax __hmax2", "__KILN_HALF_2 __half __half2 __kiln_max __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hmax, __hmax2, __kiln_max(__p, __q))
)cuh"},
{"__hmin2_nan __hmin_nan", "__KILN_HALF_2 __half __half2 __kiln_min __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hmin_nan, __hmin2_nan, __builtin_isunordered(__p, __q) ? __p + __q : __kiln_min(__p, __q))
)cuh"},
{"__hmax2_nan __hmax_nan", "__KILN_HALF_2 __half __half2 __kiln_max __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_2(__hmax_nan, __hmax2_nan, __builtin_isunordered(__p, __q) ? __p + __q : __kiln_max(__p, __q))
)cuh"},
{"__hisnan", "__KILN_FN __KILN_HALF __half __nv_bfloat16", R"cuh(__KILN_FN bool __hisnan(__KILN_HALF __a) { return __a.__value() != __a.__value(); }
)cuh"},
{"__hisnan2", "__KILN_FN __KILN_HALF __KILN_HALF2 __half __half2 __hisnan __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_FN __KILN_HALF2 __hisnan2(__KILN_HALF2 __a) {
  return {__KILN_HALF::__nearest(__hisnan(__a.x)), __KILN_HALF::__nearest(__hisnan(__a.y))};
}
)cuh"},
{"__hisinf", "__KILN_FN __KILN_HALF __half __nv_bfloat16", R"cuh(__KILN_FN int __hisinf(__KILN_HALF __a) {
  return (__a.__value() == __builtin_inff()) - (__a.__value() == -__builtin_inff());
}
)cuh"},
{"__KILN_HALF_TEST", "__KILN_FN __KILN_HALF __KILN_HALF2", R"cuh(#define __KILN_HALF_TEST(name, holds) \
  __KILN_FN bool name(__KILN_HALF __a, __KILN_HALF __b) { \
    const float __p = __a.__value(), __q = __b.__value(); \
    return holds; \
  } \
  __KILN_FN unsigned name##2_mask(__KILN_HALF2 __a, __KILN_HALF2 __b) { \
    return (name(__a.x, __b.x) ? 0xffffu : 0) | (name(__a.y, __b.y) ? 0xffff0000u : 0); \
  } \
  __KILN_FN __KILN_HALF2 name##2(__KILN_HALF2 __a, __KILN_HALF2 __b) { \
    const __KILN_HALF __yes = __KILN_HALF::__nearest(1), __no = __KILN_HALF::__nearest(0); \
    return {name(__a.x, __b.x) ? __yes : __no, name(__a.y, __b.y) ? __yes : __no}; \
  }
)cuh"},
{"__KILN_HALF_COMPARE", "__KILN_FN __KILN_HALF2 __KILN_HALF_TEST", R"cuh(#define __KILN_HALF_COMPARE(name, holds) \
  __KILN_HALF_TEST(__h##name, holds) \
  __KILN_HALF_TEST(__h##name##u, (holds) | __builtin_isunordered(__p, __q)) \
  __KILN_FN bool __hb##name##2(__KILN_HALF2 __a, __KILN_HALF2 __b) { return __h##name##2_mask(__a, __b) == ~0u; } \
  __KILN_FN bool __hb##name##u2(__KILN_HALF2 __a, __KILN_HALF2 __b) { return __h##name##u2_mask(__a, __b) == ~0u; }
)cuh"},
{"__hbeq2 __hbequ2 __heq __heq2 __heq2_mask __hequ __hequ2 __hequ2_mask", "__KILN_HALF_COMPARE __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_COMPARE(eq, __p == __q)
)cuh"},
{"__hbne2 __hbneu2 __hne __hne2 __hne2_mask __hneu __hneu2 __hneu2_mask", "__KILN_HALF_COMPARE __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_COMPARE(ne, __builtin_islessgreater(__p, __q))
)cuh"},
{"__hblt2 __hbltu2 __hlt __hlt2 __hlt2_mask __hltu __hltu2 __hltu2_mask", "__KILN_HALF_COMPARE __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_COMPARE(lt, __p < __q)
)cuh"},
{"__hble2 __hbleu2 __hle __hle2 __hle2_mask __hleu __hleu2 __hleu2_mask", "__KILN_HALF_COMPARE __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_COMPARE(le, __p <= __q)
)cuh"},
{"__hbgt2 __hbgtu2 __hgt __hgt2 __hgt2_mask __hgtu __hgtu2 __hgtu2_mask", "__KILN_HALF_COMPARE __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_COMPARE(gt, __p > __q)
)cuh"},
{"__hbge2 __hbgeu2 __hge __hge2 __hge2_mask __hgeu __hgeu2 __hgeu2_mask", "__KILN_HALF_COMPARE __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_COMPARE(ge, __p >= __q)
)cuh"},
{"h2ceil hceil", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hceil, h2ceil, __builtin_ceilf(__p))
)cuh"},
{"h2floor hfloor", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hfloor, h2floor, __builtin_floorf(__p))
)cuh"},
{"h2rint hrint", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hrint, h2rint, __builtin_rintf(__p))
)cuh"},
{"h2trunc htrunc", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(htrunc, h2trunc, __builtin_truncf(__p))
)cuh"},
{"h2rcp hrcp", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hrcp, h2rcp, 1 / __p)
)cuh"},
{"h2sqrt hsqrt", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hsqrt, h2sqrt, __builtin_sqrtf(__p))
)cuh"},
{"h2rsqrt hrsqrt", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hrsqrt, h2rsqrt, 1 / __builtin_sqrtf(__p))
)cuh"},
{"h2exp hexp", "__KILN_HALF_1 __half __half2 __kiln_exp __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hexp, h2exp, __kiln_exp(__p))
)cuh"},
{"h2exp2 hexp2", "__KILN_HALF_1 __half __half2 __kiln_exp2 __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hexp2, h2exp2, __kiln_exp2(__p))
)cuh"},
{"h2exp10 hexp10", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162 exp10f", R"cuh(__KILN_HALF_1(hexp10, h2exp10, exp10f(__p))
)cuh"},
{"h2log hlog", "__KILN_HALF_1 __half __half2 __kiln_log __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hlog, h2log, __kiln_log(__p))
)cuh"},
{"h2log2 hlog2", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162 log2f", R"cuh(__KILN_HALF_1(hlog2, h2log2, log2f(__p))
)cuh"},
{"h2log10 hlog10", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162 log10f", R"cuh(__KILN_HALF_1(hlog10, h2log10, log10f(__p))
)cuh"},
{"h2sin hsin", "__KILN_HALF_1 __half __half2 __kiln_sin __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hsin, h2sin, __kiln_sin(__p))
)cuh"},
{"h2cos hcos", "__KILN_HALF_1 __half __half2 __kiln_cos __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_HALF_1(hcos, h2cos, __kiln_cos(__p))
)cuh"},
{"h2tanh htanh", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162 tanhf", R"cuh(__KILN_HALF_1(htanh, h2tanh, tanhf(__p))
)cuh"},
{"h2tanh_approx htanh_approx", "__KILN_HALF_1 __half __half2 __nv_bfloat16 __nv_bfloat162 tanhf", R"cuh(__KILN_HALF_1(htanh_approx, h2tanh_approx, tanhf(__p))
)cuh"},
{"__shfl_sync", "__KILN_HALF __KILN_HALF2 __KILN_SHUFFLE __half __half2 __kiln_lane_at __kiln_shuffle_any __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_SHUFFLE(__shfl_sync, __KILN_HALF, int, __kiln_lane_at)
__KILN_SHUFFLE(__shfl_sync, __KILN_HALF2, int, __kiln_lane_at)
)cuh"},
{"__shfl_up_sync", "__KILN_HALF __KILN_HALF2 __KILN_SHUFFLE __half __half2 __kiln_lane_up __kiln_shuffle_any __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_SHUFFLE(__shfl_up_sync, __KILN_HALF, unsigned, __kiln_lane_up)
__KILN_SHUFFLE(__shfl_up_sync, __KILN_HALF2, unsigned, __kiln_lane_up)
)cuh"},
{"__shfl_down_sync", "__KILN_HALF __KILN_HALF2 __KILN_SHUFFLE __half __half2 __kiln_lane_down __kiln_shuffle_any __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_SHUFFLE(__shfl_down_sync, __KILN_HALF, unsigned, __kiln_lane_down)
__KILN_SHUFFLE(__shfl_down_sync, __KILN_HALF2, unsigned, __kiln_lane_down)
)cuh"},
{"__shfl_xor_sync", "__KILN_HALF __KILN_HALF2 __KILN_SHUFFLE __half __half2 __kiln_lane_xor __kiln_shuffle_any __nv_bfloat16 __nv_bfloat162", R"cuh(__KILN_SHUFFLE(__shfl_xor_sync, __KILN_HALF, int, __kiln_lane_xor)
__KILN_SHUFFLE(__shfl_xor_sync, __KILN_HALF2, int, __kiln_lane_xor)
)cuh"},
{"__KILN_HALF_ATOMIC", "__KILN_FN __KILN_SCOPED __kiln_device_scope atomicAdd atomicCAS for", R"cuh(#define __KILN_HALF_ATOMIC(T, Bits, add) \
  __KILN_FN T atomicAdd(T* __address, T __value) { \
    Bits* const __bits = reinterpret_cast<Bits*>(__address); \
    for (Bits __old = __KILN_SCOPED(load_n, __kiln_device_scope, __bits, __ATOMIC_RELAXED);;) { \
      const T __sum = add(__builtin_bit_cast(T, __old), __value); \
      const Bits __seen = atomicCAS(__bits, __old, __builtin_bit_cast(Bits, __sum)); \
      if (__seen == __old) return __builtin_bit_cast(T, __old); \
      __old = __seen; \
    } \
  }
)cuh"},
{"atomicAdd", "__KILN_HALF __KILN_HALF2 __KILN_HALF_ATOMIC __hadd __hadd2 __half __half2 __nv_bfloat16 __nv_bfloat162 atomicCAS for", R"cuh(__KILN_HALF_ATOMIC(__KILN_HALF, unsigned short, __hadd)
__KILN_HALF_ATOMIC(__KILN_HALF2, unsigned, __hadd2)
)cuh"},
};
inline constexpr Section half_body_cuh[] = {
{"", "<__kiln/half/conversions.cuh> <__kiln/half/functions.cuh> <__kiln/half/types.cuh>", R"cuh(#include <__kiln/half/types.cuh>
#include <__kiln/half/conversions.cuh>
#include <__kiln/half/functions.cuh>
)cuh"},
{"__KILN_HALF", "", R"cuh(#undef __KILN_HALF
)cuh"},
{"__KILN_HALF2", "", R"cuh(#undef __KILN_HALF2
)cuh"},
{"__KILN_HALF_RAW", "", R"cuh(#undef __KILN_HALF_RAW
)cuh"},
{"__KILN_HALF2_RAW", "", R"cuh(#undef __KILN_HALF2_RAW
)cuh"},
{"__KILN_OTHER_HALF", "", R"cuh(#undef __KILN_OTHER_HALF
)cuh"},
{"__KILN_NAMED", "", R"cuh(#undef __KILN_NAMED
)cuh"},
{"__KILN_HALF_TO_PAIR", "", R"cuh(#undef __KILN_HALF_TO_PAIR
)cuh"},
{"__KILN_WITH_HALF_CONVERSIONS", "", R"cuh(#undef __KILN_WITH_HALF_CONVERSIONS
)cuh"},
{"__KILN_WITH_HALF_OPERATORS", "", R"cuh(#undef __KILN_WITH_HALF_OPERATORS
)cuh"},
{"__KILN_WITH_HALF2_OPERATORS", "", R"cuh(#undef __KILN_WITH_HALF2_OPERATORS
)cuh"},
};
inline constexpr Section half_fp16_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_half_fp16_cuh
#define __KILN_INCLUDED_half_fp16_cuh
)cuh"},
{"__CUDA_FP16_H__", "", R"cuh(#define __CUDA_FP16_H__
)cuh"},
{"__CUDA_FP16_TYPES_EXIST__", "", R"cuh(#define __CUDA_FP16_TYPES_EXIST__
)cuh"},
{"__KILN_HALF", "__half", R"cuh(#define __KILN_HALF __half
)cuh"},
{"__KILN_HALF2", "__half2", R"cuh(#define __KILN_HALF2 __half2
)cuh"},
{"__KILN_HALF_RAW", "__half_raw", R"cuh(#define __KILN_HALF_RAW __half_raw
)cuh"},
{"__KILN_HALF2_RAW", "__half2_raw", R"cuh(#define __KILN_HALF2_RAW __half2_raw
)cuh"},
{"__KILN_OTHER_HALF", "__nv_bfloat16", R"cuh(#define __KILN_OTHER_HALF __nv_bfloat16
)cuh"},
{"__KILN_NAMED", "half", R"cuh(#define __KILN_NAMED(prefix, suffix) prefix##half##suffix
)cuh"},
{"__KILN_HALF_TO_PAIR", "__half2half2", R"cuh(#define __KILN_HALF_TO_PAIR __half2half2
)cuh"},
{"", "", R"cuh(#ifndef __CUDA_NO_HALF_CONVERSIONS__
)cuh"},
{"__KILN_WITH_HALF_CONVERSIONS", "", R"cuh(#define __KILN_WITH_HALF_CONVERSIONS
)cuh"},
{"", "", R"cuh(#endif
#ifndef __CUDA_NO_HALF_OPERATORS__
)cuh"},
{"__KILN_WITH_HALF_OPERATORS", "", R"cuh(#define __KILN_WITH_HALF_OPERATORS
)cuh"},
{"", "", R"cuh(#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
)cuh"},
{"__KILN_WITH_HALF2_OPERATORS", "", R"cuh(#define __KILN_WITH_HALF2_OPERATORS
)cuh"},
{"", "<__kiln/half/body.cuh> <__kiln/half/fp16_constants.cuh>", R"cuh(#endif
#include <__kiln/half/body.cuh>
#include <__kiln/half/fp16_constants.cuh>
#ifndef CUDA_NO_HALF
)cuh"},
{"__nv_half half nv_half", "__half", R"cuh(typedef __half half, nv_half, __nv_half;
)cuh"},
{"__nv_half2 half2 nv_half2", "__half2", R"cuh(typedef __half2 half2, nv_half2, __nv_half2;
)cuh"},
{"__nv_half_raw", "__half_raw", R"cuh(typedef __half_raw __nv_half_raw;
)cuh"},
{"__nv_half2_raw", "__half2_raw", R"cuh(typedef __half2_raw __nv_half2_raw;
)cuh"},
{"", "", R"cuh(#endif
#endif
)cuh"},
};
inline constexpr Section half_bf16_cuh[] = {
{"", "<__kiln/half/fp16.cuh>", R"cuh(#ifndef __KILN_INCLUDED_half_bf16_cuh
#define __KILN_INCLUDED_half_bf16_cuh
#include <__kiln/half/fp16.cuh>
)cuh"},
{"__CUDA_BF16_H__", "", R"cuh(#define __CUDA_BF16_H__
)cuh"},
{"__CUDA_BF16_TYPES_EXIST__", "", R"cuh(#define __CUDA_BF16_TYPES_EXIST__
)cuh"},
{"__KILN_HALF", "__nv_bfloat16", R"cuh(#define __KILN_HALF __nv_bfloat16
)cuh"},
{"__KILN_HALF2", "__nv_bfloat162", R"cuh(#define __KILN_HALF2 __nv_bfloat162
)cuh"},
{"__KILN_HALF_RAW", "__nv_bfloat16_raw", R"cuh(#define __KILN_HALF_RAW __nv_bfloat16_raw
)cuh"},
{"__KILN_HALF2_RAW", "__nv_bfloat162_raw", R"cuh(#define __KILN_HALF2_RAW __nv_bfloat162_raw
)cuh"},
{"__KILN_OTHER_HALF", "__half", R"cuh(#define __KILN_OTHER_HALF __half
)cuh"},
{"__KILN_NAMED", "", R"cuh(#define __KILN_NAMED(prefix, suffix) prefix##bfloat16##suffix
)cuh"},
{"__KILN_HALF_TO_PAIR", "__bfloat162bfloat162", R"cuh(#define __KILN_HALF_TO_PAIR __bfloat162bfloat162
)cuh"},
{"", "", R"cuh(#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
)cuh"},
{"__KILN_WITH_HALF_CONVERSIONS", "", R"cuh(#define __KILN_WITH_HALF_CONVERSIONS
)cuh"},
{"", "", R"cuh(#endif
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
)cuh"},
{"__KILN_WITH_HALF_OPERATORS", "", R"cuh(#define __KILN_WITH_HALF_OPERATORS
)cuh"},
{"", "", R"cuh(#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
)cuh"},
{"__KILN_WITH_HALF2_OPERATORS", "", R"cuh(#define __KILN_WITH_HALF2_OPERATORS
)cuh"},
{"", "<__kiln/half/bf16_constants.cuh> <__kiln/half/body.cuh>", R"cuh(#endif
#include <__kiln/half/body.cuh>
#include <__kiln/half/bf16_constants.cuh>
#ifndef CUDA_NO_BFLOAT16
)cuh"},
{"nv_bfloat16", "__nv_bfloat16", R"cuh(typedef __nv_bfloat16 nv_bfloat16;
)cuh"},
{"nv_bfloat162", "__nv_bfloat162", R"cuh(typedef __nv_bfloat162 nv_bfloat162;
)cuh"},
{"", "", R"cuh(#endif
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_bf16_h[] = {
{"", "<__kiln/half/bf16.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuda_bf16_h
#define __KILN_INCLUDED_include_toolkit_cuda_bf16_h
#include <__kiln/half/bf16.cuh>
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_fp16_h[] = {
{"", "<__kiln/half/fp16.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuda_fp16_h
#define __KILN_INCLUDED_include_toolkit_cuda_fp16_h
#include <__kiln/half/fp16.cuh>
#endif
)cuh"},
};
inline constexpr Section half_fp8_cuh[] = {
{"", "<cuda_bf16.h> <cuda_fp16.h>", R"cuh(#ifndef __KILN_INCLUDED_half_fp8_cuh
#define __KILN_INCLUDED_half_fp8_cuh
#include <cuda_bf16.h>
#include <cuda_fp16.h>
)cuh"},
{"__CUDA_FP8_H__", "", R"cuh(#define __CUDA_FP8_H__
)cuh"},
{"__CUDA_FP8_TYPES_EXIST__", "", R"cuh(#define __CUDA_FP8_TYPES_EXIST__
)cuh"},
{"__nv_fp8_storage_t", "", R"cuh(typedef unsigned char __nv_fp8_storage_t;
)cuh"},
{"__nv_fp8x2_storage_t", "", R"cuh(typedef unsigned short __nv_fp8x2_storage_t;
)cuh"},
{"__nv_fp8x4_storage_t", "", R"cuh(typedef unsigned __nv_fp8x4_storage_t;
)cuh"},
{"__NV_NOSAT __NV_SATFINITE __nv_saturation_t", "", R"cuh(enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
)cuh"},
{"__NV_E4M3 __NV_E5M2 __nv_fp8_interpretation_t", "", R"cuh(enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };
)cuh"},
{"__kiln_fp8_input", "__KILN_FN __half_raw __kiln_bfloat16_value __kiln_half_value __nv_bfloat16_raw", R"cuh(__KILN_FN float __kiln_fp8_input(float __x) { return __x; }
__KILN_FN double __kiln_fp8_input(double __x) { return __x; }
__KILN_FN float __kiln_fp8_input(__half_raw __x) { return __kiln_half_value(__x.x); }
__KILN_FN float __kiln_fp8_input(__nv_bfloat16_raw __x) { return __kiln_bfloat16_value(__x.x); }
)cuh"},
{"__kiln_to_fp8", "__KILN_FN __NV_E4M3 __NV_SATFINITE __kiln_bits __kiln_e4m3_nearest __kiln_e5m2_nearest __kiln_e8m0_rounded __kiln_odd_float __nv_fp8_interpretation_t __nv_fp8_storage_t __nv_saturation_t cudaRoundMode cudaRoundPosInf", R"cuh(__KILN_FN __nv_fp8_storage_t __kiln_to_fp8(float __x, __nv_saturation_t __limit, __nv_fp8_interpretation_t __format) {
  const bool __saturates = __limit == __NV_SATFINITE;
  return __format == __NV_E4M3 ? __kiln_e4m3_nearest(__x, __saturates) : __kiln_e5m2_nearest(__x, __saturates);
}
__KILN_FN __nv_fp8_storage_t __kiln_to_fp8(float __x, __nv_saturation_t __limit, cudaRoundMode __mode) {
  return __kiln_e8m0_rounded(__x, __mode == cudaRoundPosInf, __limit == __NV_SATFINITE);
}
__KILN_FN __nv_fp8_storage_t __kiln_to_fp8(double __x, __nv_saturation_t __limit, __nv_fp8_interpretation_t __format) {
  if (__x == __x) return __kiln_to_fp8(__kiln_odd_float(__x), __limit, __format);
  return (__kiln_bits(__x) >> 56 & 0x80) | 0x7e | (__format == __NV_E4M3 || (__kiln_bits(__x) >> 50 & 1));
}
__KILN_FN __nv_fp8_storage_t __kiln_to_fp8(double __x, __nv_saturation_t __limit, cudaRoundMode __mode) {
  return __kiln_to_fp8(__kiln_odd_float(__x), __limit, __mode);
}
)cuh"},
{"__KILN_TO_FP8", "__KILN_FN __kiln_fp8_input __kiln_to_fp8 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t", R"cuh(#define __KILN_TO_FP8(one, two, One, Two, How) \
  __KILN_FN __nv_fp8_storage_t one(One __x, __nv_saturation_t __limit, How __how) { \
    return __kiln_to_fp8(__kiln_fp8_input(__x), __limit, __how); \
  } \
  __KILN_FN __nv_fp8x2_storage_t two(Two __x, __nv_saturation_t __limit, How __how) { \
    return one(One{__x.x}, __limit, __how) | one(One{__x.y}, __limit, __how) << 8; \
  }
)cuh"},
{"__nv_cvt_float2_to_fp8x2 __nv_cvt_float_to_fp8", "__KILN_TO_FP8 __kiln_fp8_input __kiln_to_fp8 __nv_fp8_interpretation_t __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t float2", R"cuh(__KILN_TO_FP8(__nv_cvt_float_to_fp8, __nv_cvt_float2_to_fp8x2, float, float2, __nv_fp8_interpretation_t)
)cuh"},
{"__nv_cvt_double2_to_fp8x2 __nv_cvt_double_to_fp8", "__KILN_TO_FP8 __kiln_fp8_input __kiln_to_fp8 __nv_fp8_interpretation_t __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t double2", R"cuh(__KILN_TO_FP8(__nv_cvt_double_to_fp8, __nv_cvt_double2_to_fp8x2, double, double2, __nv_fp8_interpretation_t)
)cuh"},
{"__nv_cvt_halfraw2_to_fp8x2 __nv_cvt_halfraw_to_fp8", "__KILN_TO_FP8 __half2_raw __half_raw __kiln_fp8_input __kiln_to_fp8 __nv_fp8_interpretation_t __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t", R"cuh(__KILN_TO_FP8(__nv_cvt_halfraw_to_fp8, __nv_cvt_halfraw2_to_fp8x2, __half_raw, __half2_raw, __nv_fp8_interpretation_t)
)cuh"},
{"__nv_cvt_bfloat16raw2_to_fp8x2 __nv_cvt_bfloat16raw_to_fp8", "__KILN_TO_FP8 __kiln_fp8_input __kiln_to_fp8 __nv_bfloat162_raw __nv_bfloat16_raw __nv_fp8_interpretation_t __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t", R"cuh(__KILN_TO_FP8(__nv_cvt_bfloat16raw_to_fp8, __nv_cvt_bfloat16raw2_to_fp8x2, __nv_bfloat16_raw, __nv_bfloat162_raw,
              __nv_fp8_interpretation_t)
)cuh"},
{"__nv_cvt_float2_to_e8m0x2 __nv_cvt_float_to_e8m0", "__KILN_TO_FP8 __kiln_fp8_input __kiln_to_fp8 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t cudaRoundMode float2", R"cuh(__KILN_TO_FP8(__nv_cvt_float_to_e8m0, __nv_cvt_float2_to_e8m0x2, float, float2, cudaRoundMode)
)cuh"},
{"__nv_cvt_double2_to_e8m0x2 __nv_cvt_double_to_e8m0", "__KILN_TO_FP8 __kiln_fp8_input __kiln_to_fp8 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t cudaRoundMode double2", R"cuh(__KILN_TO_FP8(__nv_cvt_double_to_e8m0, __nv_cvt_double2_to_e8m0x2, double, double2, cudaRoundMode)
)cuh"},
{"__nv_cvt_bfloat162raw_to_e8m0x2 __nv_cvt_bfloat16raw_to_e8m0", "__KILN_TO_FP8 __kiln_fp8_input __kiln_to_fp8 __nv_bfloat162_raw __nv_bfloat16_raw __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_saturation_t cudaRoundMode", R"cuh(__KILN_TO_FP8(__nv_cvt_bfloat16raw_to_e8m0, __nv_cvt_bfloat162raw_to_e8m0x2, __nv_bfloat16_raw, __nv_bfloat162_raw,
              cudaRoundMode)
)cuh"},
{"__nv_cvt_fp8_to_halfraw", "__KILN_FN __NV_E4M3 __half_raw __kiln_e4m3_value __kiln_e5m2_value __kiln_half_nearest __nv_fp8_interpretation_t __nv_fp8_storage_t", R"cuh(__KILN_FN __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t __x, __nv_fp8_interpretation_t __format) {
  return {__kiln_half_nearest(__format == __NV_E4M3 ? __kiln_e4m3_value(__x) : __kiln_e5m2_value(__x))};
}
)cuh"},
{"__nv_cvt_fp8x2_to_halfraw2", "__KILN_FN __half2_raw __nv_cvt_fp8_to_halfraw __nv_fp8_interpretation_t __nv_fp8x2_storage_t", R"cuh(__KILN_FN __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t __x, __nv_fp8_interpretation_t __format) {
  return {__nv_cvt_fp8_to_halfraw(__x, __format).x, __nv_cvt_fp8_to_halfraw(__x >> 8, __format).x};
}
)cuh"},
{"__nv_cvt_e8m0_to_bf16raw", "__KILN_FN __kiln_bits __kiln_e8m0_value __nv_bfloat16_raw __nv_fp8_storage_t", R"cuh(__KILN_FN __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t __x) {
  return {static_cast<unsigned short>(__kiln_bits(__kiln_e8m0_value(__x)) >> 16)};
}
)cuh"},
{"__nv_cvt_e8m0x2_to_bf162raw", "__KILN_FN __nv_bfloat162_raw __nv_cvt_e8m0_to_bf16raw __nv_fp8x2_storage_t", R"cuh(__KILN_FN __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t __x) {
  return {__nv_cvt_e8m0_to_bf16raw(__x).x, __nv_cvt_e8m0_to_bf16raw(__x >> 8).x};
}
)cuh"},
{"", "", R"cuh(#ifdef __CUDA_NO_FP8_CONVERSIONS__
)cuh"},
{"__KILN_FP8_FROM", "", R"cuh(#define __KILN_FP8_FROM(...)
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_FP8_FROM", "__KILN_MEMBER", R"cuh(#define __KILN_FP8_FROM(...) __KILN_MEMBER explicit __VA_ARGS__
)cuh"},
{"", "", R"cuh(#endif
#if defined(__CUDA_NO_FP8_CONVERSIONS__) || defined(__CUDA_NO_FP8_CONVERSION_OPERATORS__)
)cuh"},
{"__KILN_FP8_TO", "", R"cuh(#define __KILN_FP8_TO(T, ...)
)cuh"},
{"", "", R"cuh(#else
)cuh"},
{"__KILN_FP8_TO", "__KILN_MEMBER", R"cuh(#define __KILN_FP8_TO(T, ...) \
  __KILN_MEMBER explicit operator T() const { return __VA_ARGS__; }
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
{"__KILN_FP8_TO_INTEGER", "__KILN_FP8_TO __kiln_rz __kiln_to_integer", R"cuh(#define __KILN_FP8_TO_INTEGER(T) __KILN_FP8_TO(T, __kiln_to_integer<T>(__kiln_rz, __at(0)))
)cuh"},
{"__KILN_FP8_INTEGER", "__KILN_FP8_FROM __KILN_FP8_TO_INTEGER __kiln_bfloat16_from_integer", R"cuh(#define __KILN_FP8_INTEGER(Name, T) \
  __KILN_FP8_FROM(Name(T __n) : __x(__of(__kiln_bfloat16_from_integer(__n))){}) \
  __KILN_FP8_TO_INTEGER(T)
)cuh"},
{"__KILN_FP8_STORAGE", "__KILN_FN __KILN_MEMBER __NV_SATFINITE __kiln_fp8_input __kiln_to_fp8", R"cuh(#define __KILN_FP8_STORAGE(Name, Storage, format, how) \
  Storage __x; \
  Name() = default; \
  __KILN_MEMBER float __at(int __index) const { return __kiln_##format##_value(__x >> 8 * __index); } \
  template <class _Tp, class... _Rest> __KILN_FN unsigned __of(_Tp __first, _Rest... __rest) { \
    const unsigned __low = __kiln_to_fp8(__kiln_fp8_input(__first), __NV_SATFINITE, how); \
    if constexpr (sizeof...(_Rest) == 0) return __low; \
    else return __low | __of(__rest...) << 8; \
  }
)cuh"},
{"__KILN_FP8_TYPES", "__KILN_FP8_FROM __KILN_FP8_INTEGER __KILN_FP8_STORAGE __KILN_FP8_TO __KILN_FP8_TO_INTEGER __bfloat1622float2 __float2bfloat16 __float2half __floats2bfloat162_rn __floats2half2_rn __half __half2 __half22float2 __nv_bfloat16 __nv_bfloat162 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_fp8x4_storage_t double2 double4 float2 float4", R"cuh(#define __KILN_FP8_TYPES(One, Two, Four, format, how) \
  struct One { \
    __KILN_FP8_STORAGE(One, __nv_fp8_storage_t, format, how) \
    __KILN_FP8_FROM(One(float __a) : __x(__of(__a)){}) \
    __KILN_FP8_FROM(One(double __a) : __x(__of(__a)){}) \
    __KILN_FP8_FROM(One(__half __a) : __x(__of(__a.__value())){}) \
    __KILN_FP8_FROM(One(__nv_bfloat16 __a) : __x(__of(__a.__value())){}) \
    __KILN_FP8_TO(float, __at(0)) \
    __KILN_FP8_TO(double, __at(0)) \
    __KILN_FP8_TO(bool, __at(0) != 0) \
    __KILN_FP8_TO(__half, __float2half(__at(0))) \
    __KILN_FP8_TO(__nv_bfloat16, __float2bfloat16(__at(0))) \
    __KILN_FP8_TO_INTEGER(char) \
    __KILN_FP8_TO_INTEGER(signed char) \
    __KILN_FP8_TO_INTEGER(unsigned char) \
    __KILN_FP8_INTEGER(One, short) \
    __KILN_FP8_INTEGER(One, int) \
    __KILN_FP8_INTEGER(One, long) \
    __KILN_FP8_INTEGER(One, long long) \
    __KILN_FP8_INTEGER(One, unsigned short) \
    __KILN_FP8_INTEGER(One, unsigned) \
    __KILN_FP8_INTEGER(One, unsigned long) \
    __KILN_FP8_INTEGER(One, unsigned long long) \
  }; \
  struct Two { \
    __KILN_FP8_STORAGE(Two, __nv_fp8x2_storage_t, format, how) \
    __KILN_FP8_FROM(Two(float2 __a) : __x(__of(__a.x, __a.y)){}) \
    __KILN_FP8_FROM(Two(double2 __a) : __x(__of(__a.x, __a.y)){}) \
    __KILN_FP8_FROM(Two(__half2 __a) : Two(__half22float2(__a)){}) \
    __KILN_FP8_FROM(Two(__nv_bfloat162 __a) : Two(__bfloat1622float2(__a)){}) \
    __KILN_FP8_TO(float2, {__at(0), __at(1)}) \
    __KILN_FP8_TO(__half2, __floats2half2_rn(__at(0), __at(1))) \
    __KILN_FP8_TO(__nv_bfloat162, __floats2bfloat162_rn(__at(0), __at(1))) \
  }; \
  struct Four { \
    __KILN_FP8_STORAGE(Four, __nv_fp8x4_storage_t, format, how) \
    __KILN_FP8_FROM(Four(float4 __a) : __x(__of(__a.x, __a.y, __a.z, __a.w)){}) \
    __KILN_FP8_FROM(Four(double4 __a) : __x(__of(__a.x, __a.y, __a.z, __a.w)){}) \
    __KILN_FP8_FROM(Four(__half2 __a, __half2 __b) : __x(Two(__a).__x | unsigned(Two(__b).__x) << 16){}) \
    __KILN_FP8_FROM(Four(__nv_bfloat162 __a, __nv_bfloat162 __b) : __x(Two(__a).__x | unsigned(Two(__b).__x) << 16){}) \
    __KILN_FP8_TO(float4, {__at(0), __at(1), __at(2), __at(3)}) \
  };
)cuh"},
{"__nv_fp8_e4m3 __nv_fp8x2_e4m3 __nv_fp8x4_e4m3", "__KILN_FP8_TYPES __NV_E4M3 __NV_SATFINITE __bfloat1622float2 __float2bfloat16 __float2half __floats2bfloat162_rn __floats2half2_rn __half __half2 __half22float2 __kiln_bfloat16_from_integer __kiln_e4m3_value __kiln_fp8_input __kiln_rz __kiln_to_fp8 __kiln_to_integer __nv_bfloat16 __nv_bfloat162 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_fp8x4_storage_t double2 double4 float2 float4", R"cuh(__KILN_FP8_TYPES(__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, e4m3, __NV_E4M3)
)cuh"},
{"__nv_fp8_e5m2 __nv_fp8x2_e5m2 __nv_fp8x4_e5m2", "__KILN_FP8_TYPES __NV_E5M2 __NV_SATFINITE __bfloat1622float2 __float2bfloat16 __float2half __floats2bfloat162_rn __floats2half2_rn __half __half2 __half22float2 __kiln_bfloat16_from_integer __kiln_e5m2_value __kiln_fp8_input __kiln_rz __kiln_to_fp8 __kiln_to_integer __nv_bfloat16 __nv_bfloat162 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_fp8x4_storage_t double2 double4 float2 float4", R"cuh(__KILN_FP8_TYPES(__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, e5m2, __NV_E5M2)
)cuh"},
{"__nv_fp8_e8m0 __nv_fp8x2_e8m0 __nv_fp8x4_e8m0", "__KILN_FP8_TYPES __NV_SATFINITE __bfloat1622float2 __float2bfloat16 __float2half __floats2bfloat162_rn __floats2half2_rn __half __half2 __half22float2 __kiln_bfloat16_from_integer __kiln_e8m0_value __kiln_fp8_input __kiln_rz __kiln_to_fp8 __kiln_to_integer __nv_bfloat16 __nv_bfloat162 __nv_fp8_storage_t __nv_fp8x2_storage_t __nv_fp8x4_storage_t cudaRoundPosInf double2 double4 float2 float4", R"cuh(__KILN_FP8_TYPES(__nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0, e8m0, cudaRoundPosInf)
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_fp8_h[] = {
{"", "<__kiln/half/fp8.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuda_fp8_h
#define __KILN_INCLUDED_include_toolkit_cuda_fp8_h
#include <__kiln/half/fp8.cuh>
#endif
)cuh"},
};
inline constexpr Section cuda_pipeline_primitives_cuh[] = {
{"", "<__kiln/cuda/mbarrier_primitives.cuh>", R"cuh(#ifndef __KILN_INCLUDED_cuda_pipeline_primitives_cuh
#define __KILN_INCLUDED_cuda_pipeline_primitives_cuh
#include <__kiln/cuda/mbarrier_primitives.cuh>
)cuh"},
{"__pipeline_memcpy_async", "__KILN_FN size_t", R"cuh(__KILN_FN void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
  to = __builtin_assume_aligned(to, 4);
  __builtin_memcpy(to, __builtin_assume_aligned(from, 4), bytes - zeros);
  __builtin_memset(static_cast<char*>(to) + bytes - zeros, 0, zeros);
}
)cuh"},
{"__pipeline_commit", "__KILN_FN", R"cuh(__KILN_FN void __pipeline_commit() {}
)cuh"},
{"__pipeline_wait_prior", "__KILN_FN size_t", R"cuh(__KILN_FN void __pipeline_wait_prior(size_t) {}
)cuh"},
{"__pipeline_arrive_on", "__KILN_FN __mbarrier_t", R"cuh(__KILN_FN void __pipeline_arrive_on(__mbarrier_t*) {}
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_pipeline_h[] = {
{"", "<__kiln/cuda/pipeline_primitives.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuda_pipeline_h
#define __KILN_INCLUDED_include_toolkit_cuda_pipeline_h
#include <__kiln/cuda/pipeline_primitives.cuh>
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_pipeline_primitives_h[] = {
{"", "<__kiln/cuda/pipeline_primitives.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_cuda_pipeline_primitives_h
#define __KILN_INCLUDED_include_toolkit_cuda_pipeline_primitives_h
#include <__kiln/cuda/pipeline_primitives.cuh>
#endif
)cuh"},
};
inline constexpr Section include_toolkit_cuda_profiler_api_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_device_types_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_host_defines_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section cuda_math_constants_cuh[] = {
{"", "", R"cuh(#ifndef __KILN_INCLUDED_cuda_math_constants_cuh
#define __KILN_INCLUDED_cuda_math_constants_cuh
)cuh"},
{"CUDART_INF_F", "", R"cuh(#define CUDART_INF_F __builtin_inff()
)cuh"},
{"CUDART_NAN_F", "", R"cuh(#define CUDART_NAN_F __builtin_nanf("0x3fffff")
)cuh"},
{"CUDART_NEG_ZERO_F", "", R"cuh(#define CUDART_NEG_ZERO_F (-0.0f)
)cuh"},
{"CUDART_MIN_DENORM_F", "", R"cuh(#define CUDART_MIN_DENORM_F 0x1p-149f
)cuh"},
{"CUDART_MAX_NORMAL_F", "", R"cuh(#define CUDART_MAX_NORMAL_F 0x1.fffffep127f
)cuh"},
{"CUDART_NORM_HUGE_F", "", R"cuh(#define CUDART_NORM_HUGE_F 0x1.fffffep127f
)cuh"},
{"CUDART_ZERO_F", "", R"cuh(#define CUDART_ZERO_F 0.0f
)cuh"},
{"CUDART_ONE_F", "", R"cuh(#define CUDART_ONE_F 1.0f
)cuh"},
{"CUDART_THIRD_F", "", R"cuh(#define CUDART_THIRD_F 0.33333334f
)cuh"},
{"CUDART_SQRT_HALF_F", "", R"cuh(#define CUDART_SQRT_HALF_F 0.70710677f
)cuh"},
{"CUDART_SQRT_TWO_F", "", R"cuh(#define CUDART_SQRT_TWO_F 1.4142135f
)cuh"},
{"CUDART_PI_F", "", R"cuh(#define CUDART_PI_F 3.1415927f
)cuh"},
{"CUDART_PIO2_F", "", R"cuh(#define CUDART_PIO2_F 1.5707964f
)cuh"},
{"CUDART_PIO4_F", "", R"cuh(#define CUDART_PIO4_F 0.7853982f
)cuh"},
{"CUDART_3PIO4_F", "", R"cuh(#define CUDART_3PIO4_F 2.3561945f
)cuh"},
{"CUDART_2_OVER_PI_F", "", R"cuh(#define CUDART_2_OVER_PI_F 0.63661975f
)cuh"},
{"CUDART_SQRT_2_OVER_PI_F", "", R"cuh(#define CUDART_SQRT_2_OVER_PI_F 0.7978846f
)cuh"},
{"CUDART_L2E_F", "", R"cuh(#define CUDART_L2E_F 1.442695f
)cuh"},
{"CUDART_L2T_F", "", R"cuh(#define CUDART_L2T_F 3.321928f
)cuh"},
{"CUDART_LG2_F", "", R"cuh(#define CUDART_LG2_F 0.30103f
)cuh"},
{"CUDART_LGE_F", "", R"cuh(#define CUDART_LGE_F 0.4342945f
)cuh"},
{"CUDART_LN2_F", "", R"cuh(#define CUDART_LN2_F 0.6931472f
)cuh"},
{"CUDART_LNT_F", "", R"cuh(#define CUDART_LNT_F 2.3025851f
)cuh"},
{"CUDART_LNPI_F", "", R"cuh(#define CUDART_LNPI_F 1.1447299f
)cuh"},
{"CUDART_SQRT_HALF_HI_F", "CUDART_SQRT_HALF_F", R"cuh(#define CUDART_SQRT_HALF_HI_F CUDART_SQRT_HALF_F
)cuh"},
{"CUDART_SQRT_HALF_LO_F", "", R"cuh(#define CUDART_SQRT_HALF_LO_F 1.21016175e-08f
)cuh"},
{"CUDART_TWO_TO_M126_F", "", R"cuh(#define CUDART_TWO_TO_M126_F 0x1p-126f
)cuh"},
{"CUDART_TWO_TO_23_F", "", R"cuh(#define CUDART_TWO_TO_23_F 0x1p23f
)cuh"},
{"CUDART_TWO_TO_24_F", "", R"cuh(#define CUDART_TWO_TO_24_F 0x1p24f
)cuh"},
{"CUDART_TWO_TO_31_F", "", R"cuh(#define CUDART_TWO_TO_31_F 0x1p31f
)cuh"},
{"CUDART_TWO_TO_32_F", "", R"cuh(#define CUDART_TWO_TO_32_F 0x1p32f
)cuh"},
{"CUDART_TWO_TO_126_F", "", R"cuh(#define CUDART_TWO_TO_126_F 0x1p126f
)cuh"},
{"CUDART_REMQUO_BITS_F", "", R"cuh(#define CUDART_REMQUO_BITS_F 3u
)cuh"},
{"CUDART_REMQUO_MASK_F", "", R"cuh(#define CUDART_REMQUO_MASK_F 7u
)cuh"},
{"CUDART_TRIG_PLOSS_F", "", R"cuh(#define CUDART_TRIG_PLOSS_F 105615.0f
)cuh"},
{"CUDART_INF", "", R"cuh(#define CUDART_INF __builtin_inf()
)cuh"},
{"CUDART_NAN", "", R"cuh(#define CUDART_NAN (-__builtin_nan(""))
)cuh"},
{"CUDART_NEG_ZERO", "", R"cuh(#define CUDART_NEG_ZERO (-0.0)
)cuh"},
{"CUDART_MIN_DENORM", "", R"cuh(#define CUDART_MIN_DENORM 0x1p-1074
)cuh"},
{"CUDART_ZERO", "", R"cuh(#define CUDART_ZERO 0.0
)cuh"},
{"CUDART_ONE", "", R"cuh(#define CUDART_ONE 1.0
)cuh"},
{"CUDART_THIRD", "", R"cuh(#define CUDART_THIRD 0.3333333333333333
)cuh"},
{"CUDART_TWOTHIRD", "", R"cuh(#define CUDART_TWOTHIRD 0.6666666666666666
)cuh"},
{"CUDART_SQRT_TWO", "", R"cuh(#define CUDART_SQRT_TWO 1.4142135623730951
)cuh"},
{"CUDART_3PIO4", "", R"cuh(#define CUDART_3PIO4 2.356194490192345
)cuh"},
{"CUDART_2_OVER_PI", "", R"cuh(#define CUDART_2_OVER_PI 0.6366197723675814
)cuh"},
{"CUDART_SQRT_2OPI", "", R"cuh(#define CUDART_SQRT_2OPI 0.7978845608028654
)cuh"},
{"CUDART_L2T", "", R"cuh(#define CUDART_L2T 3.321928094887362
)cuh"},
{"CUDART_LNPI", "", R"cuh(#define CUDART_LNPI 1.1447298858494002
)cuh"},
{"CUDART_LN2_X_1024", "", R"cuh(#define CUDART_LN2_X_1024 709.782712893384
)cuh"},
{"CUDART_LN2_X_1025", "", R"cuh(#define CUDART_LN2_X_1025 710.475860073944
)cuh"},
{"CUDART_LN2_X_1075", "", R"cuh(#define CUDART_LN2_X_1075 745.1332191019412
)cuh"},
{"CUDART_LG2_X_1024", "", R"cuh(#define CUDART_LG2_X_1024 308.25471555991675
)cuh"},
{"CUDART_LG2_X_1075", "", R"cuh(#define CUDART_LG2_X_1075 323.60724533877976
)cuh"},
{"CUDART_SQRT_HALF", "", R"cuh(#define CUDART_SQRT_HALF 0.7071067811865476
)cuh"},
{"CUDART_SQRT_HALF_HI", "CUDART_SQRT_HALF", R"cuh(#define CUDART_SQRT_HALF_HI CUDART_SQRT_HALF
)cuh"},
{"CUDART_SQRT_HALF_LO", "", R"cuh(#define CUDART_SQRT_HALF_LO (-4.833646656726457e-17)
)cuh"},
{"CUDART_PI", "", R"cuh(#define CUDART_PI 3.141592653589793
)cuh"},
{"CUDART_PI_HI", "CUDART_PI", R"cuh(#define CUDART_PI_HI CUDART_PI
)cuh"},
{"CUDART_PI_LO", "", R"cuh(#define CUDART_PI_LO 1.2246467991473532e-16
)cuh"},
{"CUDART_PIO2", "", R"cuh(#define CUDART_PIO2 1.5707963267948966
)cuh"},
{"CUDART_PIO2_HI", "CUDART_PIO2", R"cuh(#define CUDART_PIO2_HI CUDART_PIO2
)cuh"},
{"CUDART_PIO2_LO", "", R"cuh(#define CUDART_PIO2_LO 6.123233995736766e-17
)cuh"},
{"CUDART_PIO4", "", R"cuh(#define CUDART_PIO4 0.7853981633974483
)cuh"},
{"CUDART_PIO4_HI", "CUDART_PIO4", R"cuh(#define CUDART_PIO4_HI CUDART_PIO4
)cuh"},
{"CUDART_PIO4_LO", "", R"cuh(#define CUDART_PIO4_LO 3.061616997868383e-17
)cuh"},
{"CUDART_SQRT_2PI", "", R"cuh(#define CUDART_SQRT_2PI 2.5066282746310007
)cuh"},
{"CUDART_SQRT_2PI_HI", "CUDART_SQRT_2PI", R"cuh(#define CUDART_SQRT_2PI_HI CUDART_SQRT_2PI
)cuh"},
{"CUDART_SQRT_2PI_LO", "", R"cuh(#define CUDART_SQRT_2PI_LO (-1.8328579980459167e-16)
)cuh"},
{"CUDART_SQRT_PIO2", "", R"cuh(#define CUDART_SQRT_PIO2 1.2533141373155003
)cuh"},
{"CUDART_SQRT_PIO2_HI", "CUDART_SQRT_PIO2", R"cuh(#define CUDART_SQRT_PIO2_HI CUDART_SQRT_PIO2
)cuh"},
{"CUDART_SQRT_PIO2_LO", "", R"cuh(#define CUDART_SQRT_PIO2_LO (-9.164289990229583e-17)
)cuh"},
{"CUDART_L2E", "", R"cuh(#define CUDART_L2E 1.4426950408889634
)cuh"},
{"CUDART_L2E_HI", "CUDART_L2E", R"cuh(#define CUDART_L2E_HI CUDART_L2E
)cuh"},
{"CUDART_L2E_LO", "", R"cuh(#define CUDART_L2E_LO 2.0355273740931033e-17
)cuh"},
{"CUDART_LG2", "", R"cuh(#define CUDART_LG2 0.3010299956639812
)cuh"},
{"CUDART_LG2_HI", "CUDART_LG2", R"cuh(#define CUDART_LG2_HI CUDART_LG2
)cuh"},
{"CUDART_LG2_LO", "", R"cuh(#define CUDART_LG2_LO (-2.8037281277851704e-18)
)cuh"},
{"CUDART_LGE", "", R"cuh(#define CUDART_LGE 0.4342944819032518
)cuh"},
{"CUDART_LGE_HI", "CUDART_LGE", R"cuh(#define CUDART_LGE_HI CUDART_LGE
)cuh"},
{"CUDART_LGE_LO", "", R"cuh(#define CUDART_LGE_LO 1.098319650216765e-17
)cuh"},
{"CUDART_LN2", "", R"cuh(#define CUDART_LN2 0.6931471805599453
)cuh"},
{"CUDART_LN2_HI", "CUDART_LN2", R"cuh(#define CUDART_LN2_HI CUDART_LN2
)cuh"},
{"CUDART_LN2_LO", "", R"cuh(#define CUDART_LN2_LO 2.3190468138462996e-17
)cuh"},
{"CUDART_LNT", "", R"cuh(#define CUDART_LNT 2.302585092994046
)cuh"},
{"CUDART_LNT_HI", "CUDART_LNT", R"cuh(#define CUDART_LNT_HI CUDART_LNT
)cuh"},
{"CUDART_LNT_LO", "", R"cuh(#define CUDART_LNT_LO (-2.1707562233822494e-16)
)cuh"},
{"CUDART_TWO_TO_M1022", "", R"cuh(#define CUDART_TWO_TO_M1022 0x1p-1022
)cuh"},
{"CUDART_TWO_TO_M54", "", R"cuh(#define CUDART_TWO_TO_M54 0x1p-54
)cuh"},
{"CUDART_TWO_TO_23", "", R"cuh(#define CUDART_TWO_TO_23 0x1p23
)cuh"},
{"CUDART_TWO_TO_52", "", R"cuh(#define CUDART_TWO_TO_52 0x1p52
)cuh"},
{"CUDART_TWO_TO_53", "", R"cuh(#define CUDART_TWO_TO_53 0x1p53
)cuh"},
{"CUDART_TWO_TO_54", "", R"cuh(#define CUDART_TWO_TO_54 0x1p54
)cuh"},
{"CUDART_TRIG_PLOSS", "", R"cuh(#define CUDART_TRIG_PLOSS 0x1p31
)cuh"},
{"CUDART_DBL2INT_CVT", "", R"cuh(#define CUDART_DBL2INT_CVT 0x1.8p52
)cuh"},
{"", "", R"cuh(#endif
)cuh"},
};
inline constexpr Section include_toolkit_math_constants_h[] = {
{"", "<__kiln/cuda/math_constants.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_math_constants_h
#define __KILN_INCLUDED_include_toolkit_math_constants_h
#include <__kiln/cuda/math_constants.cuh>
#endif
)cuh"},
};
inline constexpr Section include_toolkit_math_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section matrix_fragments_cuh[] = {
{"", "<cuda_bf16.h> <cuda_fp16.h>", R"cuh(#ifndef __KILN_INCLUDED_matrix_fragments_cuh
#define __KILN_INCLUDED_matrix_fragments_cuh
#include <cuda_bf16.h>
#include <cuda_fp16.h>
namespace nvcuda {
namespace wmma {
)cuh"},
{"matrix_a", "", R"cuh(struct matrix_a;
)cuh"},
{"matrix_b", "", R"cuh(struct matrix_b;
)cuh"},
{"accumulator", "", R"cuh(struct accumulator;
)cuh"},
{"row_major", "", R"cuh(struct row_major;
)cuh"},
{"col_major", "", R"cuh(struct col_major;
)cuh"},
{"layout_t mem_col_major mem_row_major", "", R"cuh(enum layout_t { mem_row_major, mem_col_major };
)cuh"},
{"", "", R"cuh(namespace precision {
)cuh"},
{"tf32", "", R"cuh(struct tf32;
)cuh"},
{"", "", R"cuh(}
namespace experimental {
namespace precision {
)cuh"},
{"s4", "", R"cuh(struct s4;
)cuh"},
{"u4", "", R"cuh(struct u4;
)cuh"},
{"b1", "", R"cuh(struct b1;
)cuh"},
{"", "", R"cuh(}
)cuh"},
{"bmmaBitOp bmmaBitOpAND bmmaBitOpXOR", "", R"cuh(enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
)cuh"},
{"bmmaAccumulateOp bmmaAccumulateOpPOPC", "", R"cuh(enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
)cuh"},
{"", "", R"cuh(}
)cuh"},
{"__kiln_Stores", "__kiln_Format", R"cuh(template <class _Element, class _Stored, __kiln_Format _Format, class _Sum> struct __kiln_Stores {
  using element_type = _Element;
  using storage_element_type = _Stored;
  using fill_argument_type = _Stored;
  using __sum = _Sum;
  static constexpr __kiln_Format __format = _Format;
};
)cuh"},
{"helper_traits", "__kiln_Format __kiln_Stores tf32", R"cuh(template <class _Tp> struct helper_traits : __kiln_Stores<_Tp, _Tp, __kiln_Format::tf32, void> {};
)cuh"},
{"__KILN_OPERAND", "__kiln_Format __kiln_Stores helper_traits", R"cuh(#define __KILN_OPERAND(element, stored, format, sum) \
  template <> struct helper_traits<element> : __kiln_Stores<element, stored, __kiln_Format::format, sum> {};
)cuh"},
{"helper_traits", "__KILN_OPERAND __half __kiln_Format __kiln_Stores __nv_bfloat16 b1 s4 tf32 u4", R"cuh(__KILN_OPERAND(__half, __half, f16, float)
__KILN_OPERAND(__nv_bfloat16, __nv_bfloat16, bf16, float)
__KILN_OPERAND(precision::tf32, float, tf32, float)
__KILN_OPERAND(signed char, signed char, s8, int)
__KILN_OPERAND(unsigned char, unsigned char, u8, int)
__KILN_OPERAND(experimental::precision::s4, int, s4, int)
__KILN_OPERAND(experimental::precision::u4, unsigned, u4, int)
__KILN_OPERAND(experimental::precision::b1, unsigned, b1_xor, int)
__KILN_OPERAND(double, double, f64, double)
)cuh"},
{"__kiln_FragmentShape", "__KILN_FN __half __kiln_Element __kiln_StridedMatrix __kiln_Tiles __kiln_Unsigned accumulator col_major helper_traits matrix_b move row_major static_assert", R"cuh(template <class _Use, int __m, int __n, int __k, class _Tp, class _Layout> struct __kiln_FragmentShape {
  using _Stored = typename helper_traits<_Tp>::storage_element_type;
  static constexpr bool __is_sum = __is_same(_Use, accumulator), __is_b = __is_same(_Use, matrix_b),
                        __flipped = __n > __m;
  static constexpr int __bits = __kiln_Element<helper_traits<_Tp>::__format>::bits;
  static constexpr int __packing = __bits < 8 ? 32 / __bits : 1;
  static constexpr int __per_lane = __is_sum ? 2 : sizeof(_Stored) < 4 ? 4 / sizeof(_Stored) : 1;
  static constexpr bool __lines_are_columns = __is_b || (__is_sum && __flipped);
  static constexpr int __depth = !__is_sum ? __k / __packing : __flipped ? __m : __n;
  using _Tiles = __kiln_Tiles<(__lines_are_columns ? __n : __m) / 8, __depth / __per_lane / 4, !__is_b || __flipped>;
  static constexpr int __distinct = _Tiles::count * __per_lane;
  static constexpr int __stored = __is_same(_Tp, __half) && !__is_sum ? 16 : __distinct;
  static constexpr bool __is_large = __k == 16 && __m * __n == 256 && (__m == 8 || __m == 16 || __m == 32);
  static constexpr bool __is_tf32 = __m == 16 && __n == 16 && __k == 8, __is_small = __m == 8 && __n == 8;
  static constexpr bool __has_shape = __is_same(_Tp, double) ? __is_small && __k == 4
                                      : !__is_sum            ? (__bits < 8     ? __is_small && __k * __bits == 128
                                                                : __bits == 32 ? __is_tf32
                                                                               : __is_large)
                                      : __is_same(_Tp, int)  ? __is_large || (__is_small && (__k == 32 || __k == 128))
                                                             : __is_large || (__is_tf32 && __is_same(_Tp, float));
  static_assert(__is_sum
                    ? __is_same(_Tp, __half) || __is_same(_Tp, float) || __is_same(_Tp, int) || __is_same(_Tp, double)
                    : !__is_same(typename helper_traits<_Tp>::__sum, void),
                "wmma has no such fragment of this element type: an operand of floats is precision::tf32");
  static_assert(__has_shape, "wmma has no fragment of this shape for this element type");
  static_assert(__is_sum                        ? __is_same(_Layout, void)
                : __is_same(_Layout, row_major) ? __bits >= 8 || !__is_b
                                                : __is_same(_Layout, col_major) && (__bits >= 8 || __is_b),
                "an operand needs row_major or col_major, and an accumulator neither; below 8 bits, A is row_major and "
                "B col_major");
  template <bool __stores, bool __by_columns>
  __KILN_FN void __move(const _Stored* __own, const void* __memory, unsigned __stride) {
    __kiln_StridedMatrix<__kiln_Unsigned<sizeof(_Stored)>, __per_lane, _Tiles,
                         __by_columns != __lines_are_columns>::template move<__stores>(const_cast<_Stored*>(__own),
                                                                                       __memory, __stride / __packing);
  }
};
)cuh"},
{"__frag_base", "helper_traits", R"cuh(template <class _Tp, int __size, int __stored = __size> struct alignas(8) __frag_base {
  enum { num_elements = __size };
  enum { num_storage_elements = __stored };
  using element_type = _Tp;
  using storage_element_type = typename helper_traits<_Tp>::storage_element_type;
  storage_element_type x[__stored];
};
)cuh"},
{"__kiln_FragmentBase", "__frag_base", R"cuh(template <class _Shape, class _Tp>
using __kiln_FragmentBase = __frag_base<_Tp, _Shape::__stored * _Shape::__packing, _Shape::__stored>;
)cuh"},
{"fragment", "__kiln_FragmentBase __kiln_FragmentShape", R"cuh(template <class _Use, int __m, int __n, int __k, class _Tp, class _Layout = void>
class fragment : public __kiln_FragmentBase<__kiln_FragmentShape<_Use, __m, __n, __k, _Tp, _Layout>, _Tp> {
public:
  using _Shape = __kiln_FragmentShape<_Use, __m, __n, __k, _Tp, _Layout>;
};
)cuh"},
{"", "", R"cuh(}
}
#endif
)cuh"},
};
inline constexpr Section matrix_wmma_cuh[] = {
{"", "<__kiln/matrix/fragments.cuh>", R"cuh(#ifndef __KILN_INCLUDED_matrix_wmma_cuh
#define __KILN_INCLUDED_matrix_wmma_cuh
#include <__kiln/matrix/fragments.cuh>
)cuh"},
{"__CUDA_MMA_H__", "", R"cuh(#define __CUDA_MMA_H__
)cuh"},
{"", "", R"cuh(namespace nvcuda {
namespace wmma {
)cuh"},
{"__float_to_tf32", "__KILN_FN __kiln_Tf32Rounding __kiln_real __kiln_tf32_rounded", R"cuh(__KILN_FN float __float_to_tf32(float __x) {
  return __kiln_real<float>(__kiln_tf32_rounded(__x, __kiln_Tf32Rounding::ties_away));
}
)cuh"},
{"fill_fragment", "__KILN_FN __frag_base auto for helper_traits", R"cuh(template <class _Tp, int __size, int __stored>
__KILN_FN void fill_fragment(__frag_base<_Tp, __size, __stored>& __into,
                             const typename helper_traits<_Tp>::fill_argument_type& __value) {
  auto __word = __value;
  if constexpr (__size != __stored) __word = __size == 8 ? (__value & 15) * 0x11111111u : -(__value & 1);
#pragma unroll
  for (int __i = 0; __i < __stored; ++__i) __into.x[__i] = __word;
}
)cuh"},
{"__kiln_Source", "__kiln_Either __kiln_Element helper_traits", R"cuh(template <class _Tp>
using __kiln_Source = const __kiln_Either<(__kiln_Element<helper_traits<_Tp>::__format>::bits < 8), void,
                                          typename helper_traits<_Tp>::storage_element_type>*;
)cuh"},
{"load_matrix_sync", "__KILN_FN __kiln_FragmentShape __kiln_Source accumulator col_major for fragment layout_t mem_col_major static_assert", R"cuh(template <class _Use, int __m, int __n, int __k, class _Tp, class _Layout>
__KILN_FN void load_matrix_sync(fragment<_Use, __m, __n, __k, _Tp, _Layout>& __into, __kiln_Source<_Tp> __from,
                                unsigned __stride) {
  using _Shape = __kiln_FragmentShape<_Use, __m, __n, __k, _Tp, _Layout>;
  static_assert(!_Shape::__is_sum, "loading an accumulator takes a layout: mem_row_major or mem_col_major");
  _Shape::template __move<false, __is_same(_Layout, col_major)>(__into.x, __from, __stride);
  constexpr int __bytes = _Shape::__distinct * sizeof __into.x[0];
#pragma unroll
  for (int __i = _Shape::__distinct; __i < _Shape::__stored; __i += _Shape::__distinct)
    __builtin_memcpy(__into.x + __i, __into.x, __bytes);
}
template <int __m, int __n, int __k, class _Tp>
__KILN_FN void load_matrix_sync(fragment<accumulator, __m, __n, __k, _Tp>& __into, __kiln_Source<_Tp> __from,
                                unsigned __stride, layout_t __layout) {
  using _Shape = __kiln_FragmentShape<accumulator, __m, __n, __k, _Tp, void>;
  if (__layout == mem_col_major) _Shape::template __move<false, true>(__into.x, __from, __stride);
  else _Shape::template __move<false, false>(__into.x, __from, __stride);
}
)cuh"},
{"store_matrix_sync", "__KILN_FN __kiln_FragmentShape accumulator fragment helper_traits layout_t mem_col_major", R"cuh(template <int __m, int __n, int __k, class _Tp>
__KILN_FN void store_matrix_sync(typename helper_traits<_Tp>::storage_element_type* __to,
                                 const fragment<accumulator, __m, __n, __k, _Tp>& __from, unsigned __stride,
                                 layout_t __layout) {
  using _Shape = __kiln_FragmentShape<accumulator, __m, __n, __k, _Tp, void>;
  if (__layout == mem_col_major) _Shape::template __move<true, true>(__from.x, __to, __stride);
  else _Shape::template __move<true, false>(__from.x, __to, __stride);
}
)cuh"},
{"__kiln_Registers", "__KILN_MEMBER __kiln_Either for size_t", R"cuh(template <class _Fragment, class _Stored = typename _Fragment::storage_element_type> struct __kiln_Registers {
  using _Word =
      __kiln_Either<sizeof(_Stored) == 8 || (sizeof(_Stored) == 4 && _Fragment::_Shape::__is_sum), _Stored, unsigned>;
  _Word __words[_Fragment::_Shape::__distinct * sizeof(_Stored) / sizeof(_Word)];
  __kiln_Registers() = default;
  __KILN_MEMBER __kiln_Registers(const _Fragment& __from) {
#pragma unroll
    for (size_t __i = 0; __i < sizeof __words / sizeof(_Word); ++__i)
      __builtin_memcpy(__words + __i, reinterpret_cast<const char*>(__from.x) + __i * sizeof(_Word), sizeof(_Word));
  }
};
)cuh"},
{"__kiln_multiply", "__KILN_FN __half __kiln_Format __kiln_Registers __kiln_mma helper_traits static_assert", R"cuh(template <__kiln_Format __format, class _Dp, class _Ap, class _Bp, class _Cp>
__KILN_FN void __kiln_multiply(_Dp& __d, const _Ap& __a, const _Bp& __b, const _Cp& __c, bool __saturates) {
  using _Sum = typename helper_traits<typename _Ap::element_type>::__sum;
  constexpr bool __of_halves = __format == __kiln_Format::f16;
  static_assert(
      (__is_same(typename _Cp::element_type, _Sum) || (__of_halves && __is_same(typename _Cp::element_type, __half))) &&
          (__is_same(typename _Dp::element_type, _Sum) ||
           (__of_halves && __is_same(typename _Dp::element_type, __half))),
      "the accumulators' element type does not go with that of the operands");
  using _TilesA = typename _Ap::_Shape::_Tiles;
  using _TilesB = typename _Bp::_Shape::_Tiles;
  const __kiln_Registers<_Ap> __left(__a);
  const __kiln_Registers<_Bp> __right(__b);
  const __kiln_Registers<_Cp> __addend(__c);
  __kiln_Registers<_Dp> __result;
  if constexpr (_Ap::_Shape::__flipped)
    __kiln_mma<__format, __format, _TilesB, _TilesA>(__result.__words, __right.__words, __left.__words,
                                                     __addend.__words, __saturates);
  else
    __kiln_mma<__format, __format, _TilesA, _TilesB>(__result.__words, __left.__words, __right.__words,
                                                     __addend.__words, __saturates);
  __builtin_memcpy(static_cast<void*>(__d.x), __result.__words, sizeof __d.x);
}
)cuh"},
{"mma_sync", "__KILN_FN __kiln_multiply accumulator fragment helper_traits matrix_a matrix_b static_assert", R"cuh(template <int __m, int __n, int __k, class _Result, class _Tp, class _LayoutA, class _LayoutB, class _Addend>
__KILN_FN void mma_sync(fragment<accumulator, __m, __n, __k, _Result>& __d,
                        const fragment<matrix_a, __m, __n, __k, _Tp, _LayoutA>& __a,
                        const fragment<matrix_b, __m, __n, __k, _Tp, _LayoutB>& __b,
                        const fragment<accumulator, __m, __n, __k, _Addend>& __c, bool __saturates = false) {
  static_assert(__k != 128, "single bits are multiplied by bmma_sync");
  __kiln_multiply<helper_traits<_Tp>::__format>(__d, __a, __b, __c, __saturates);
}
)cuh"},
{"bmma_sync", "__KILN_FN __kiln_Format __kiln_multiply accumulator b1 bmmaAccumulateOp bmmaAccumulateOpPOPC bmmaBitOp bmmaBitOpAND bmmaBitOpXOR col_major fragment matrix_a matrix_b row_major", R"cuh(template <int __k>
__KILN_FN void bmma_sync(fragment<accumulator, 8, 8, __k, int>& __d,
                         const fragment<matrix_a, 8, 8, __k, experimental::precision::b1, row_major>& __a,
                         const fragment<matrix_b, 8, 8, __k, experimental::precision::b1, col_major>& __b,
                         const fragment<accumulator, 8, 8, __k, int>& __c,
                         experimental::bmmaBitOp __operation = experimental::bmmaBitOpXOR,
                         experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  if (__operation == experimental::bmmaBitOpAND) __kiln_multiply<__kiln_Format::b1_and>(__d, __a, __b, __c, false);
  else __kiln_multiply<__kiln_Format::b1_xor>(__d, __a, __b, __c, false);
}
)cuh"},
{"", "", R"cuh(}
}
#endif
)cuh"},
};
inline constexpr Section include_toolkit_mma_h[] = {
{"", "<__kiln/matrix/wmma.cuh>", R"cuh(#ifndef __KILN_INCLUDED_include_toolkit_mma_h
#define __KILN_INCLUDED_include_toolkit_mma_h
#include <__kiln/matrix/wmma.cuh>
#endif
)cuh"},
};
inline constexpr Section include_toolkit_sm_20_atomic_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_sm_20_intrinsics_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_sm_30_intrinsics_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_sm_32_intrinsics_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_sm_35_intrinsics_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_sm_60_atomic_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_sm_61_intrinsics_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_vector_functions_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section include_toolkit_vector_types_h[] = {
{"", "", R"cuh()cuh"},
};
inline constexpr Section gpu_amd_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
struct __kiln_FaultRecord {
  unsigned filled, line;
  unsigned block[3], thread[3];
  char text[512], file[512], function[512];
};
__KILN_SERVICE __kiln_FaultRecord* __kiln_fault_record();
__KILN_SERVICE unsigned* __kiln_fault_lock();
__KILN_SERVICE void __kiln_end_thread();
__KILN_SERVICE void __kiln_copy_text(volatile char* to, const char* from) {
  unsigned length = 0;
#pragma nounroll
  for (; length < 511 && from[length] != 0; ++length) to[length] = from[length];
  to[length] = 0;
}
__KILN_SERVICE void __kiln_assert(const char* text, const char* file, unsigned line, const char* function) {
  if (__atomic_exchange_n(__kiln_fault_lock(), 1U, __ATOMIC_ACQUIRE) == 0) {
    volatile __kiln_FaultRecord* record = __kiln_fault_record();
    if (record->filled == 0) {
      record->line = line;
      record->block[0] = __kiln_block_index_x();
      record->block[1] = __kiln_block_index_y();
      record->block[2] = __kiln_block_index_z();
      record->thread[0] = __kiln_thread_index_x();
      record->thread[1] = __kiln_thread_index_y();
      record->thread[2] = __kiln_thread_index_z();
      if (line != 0) {
        __kiln_copy_text(record->text, text);
        __kiln_copy_text(record->file, file);
        __kiln_copy_text(record->function, function);
      }
      __atomic_thread_fence(__ATOMIC_SEQ_CST);
      record->filled = 1;
    }
    __atomic_exchange_n(__kiln_fault_lock(), 0U, __ATOMIC_RELEASE);
  }
  __kiln_end_thread();
}
__KILN_SERVICE void __kiln_trap() { __kiln_assert(nullptr, nullptr, 0, nullptr); }
enum : unsigned {
  __kiln_ready,
  __kiln_at_shuffle,
  __kiln_at_ballot,
  __kiln_at_sync_warp,
  __kiln_at_barrier,
  __kiln_finished,
};
struct __kiln_Lane {
  unsigned state, place;
  unsigned mask, value, source;
  unsigned alive;
  unsigned iterations;
};
__KILN_SERVICE void __kiln_lane_start(__kiln_Lane* lane, unsigned place) {
  *lane = {__kiln_ready, place, 0, 0, 0, ~0U, 0};
}
__KILN_SERVICE void __kiln_lane_finish(__kiln_Lane* lane) { lane->state = __kiln_finished; }
__KILN_SERVICE unsigned __kiln_lane_result(__kiln_Lane* lane) { return lane->value; }
__KILN_SERVICE unsigned __kiln_lane_place(__kiln_Lane* lane) {
  __kiln_sync_warp(~0U);
  return lane->state == __kiln_ready ? lane->place : 0;
}
__KILN_SERVICE bool __kiln_lane_wait(__kiln_Lane* lane, unsigned state, unsigned place, unsigned mask, unsigned value,
                                     unsigned source) {
  *lane = {state, place, mask, value, source, lane->alive, lane->iterations};
  return false;
}
__KILN_SERVICE bool __kiln_misses_lanes(__kiln_Lane* lane, unsigned mask) {
  return __kiln_ballot(~0U, (mask & lane->alive & ~__kiln_active_mask()) != 0) != 0;
}
__KILN_SERVICE bool __kiln_lane_shuffle(__kiln_Lane* lane, unsigned place, unsigned mask, unsigned value,
                                        unsigned source) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_shuffle, place, mask, value, source);
  lane->value = __kiln_shuffle(mask, value, source);
  return true;
}
__KILN_SERVICE bool __kiln_lane_ballot(__kiln_Lane* lane, unsigned place, unsigned mask, unsigned predicate) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_ballot, place, mask, predicate, 0);
  lane->value = __kiln_ballot(mask, predicate);
  return true;
}
__KILN_SERVICE bool __kiln_lane_sync_warp(__kiln_Lane* lane, unsigned place, unsigned mask) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_sync_warp, place, mask, 0, 0);
  __kiln_sync_warp(mask);
  return true;
}
__KILN_SERVICE bool __kiln_lane_barrier_count(__kiln_Lane* lane, unsigned place, unsigned predicate) {
  return __kiln_lane_wait(lane, __kiln_at_barrier, place, 0, predicate, 0);
}
__KILN_SERVICE bool __kiln_lane_barrier(__kiln_Lane* lane, unsigned place) {
  return __kiln_lane_barrier_count(lane, place, 0);
}
__KILN_SERVICE bool __kiln_lane_yield(__kiln_Lane* lane, unsigned place, unsigned period) {
  return ++lane->iterations % period != 0 || __kiln_lane_wait(lane, __kiln_ready, place, 0, 0, 0);
}
__KILN_SERVICE unsigned __kiln_peers(__kiln_Lane* lane, bool waits) {
  unsigned peers = 0;
  for (unsigned left = __kiln_ballot(~0U, waits); left != 0;) {
    const unsigned first = __builtin_ctz(left);
    const unsigned state = __kiln_shuffle(~0U, lane->state, first), mask = __kiln_shuffle(~0U, lane->mask, first);
    const bool is_same = state == lane->state && mask == lane->mask;
    const unsigned group = __kiln_ballot(~0U, is_same);
    if (is_same) peers = group;
    left &= ~group;
  }
  return peers;
}
__KILN_SERVICE bool __kiln_schedule_warp(__kiln_Lane* lane) {
  const bool waits = lane->state != __kiln_ready && lane->state < __kiln_at_barrier;
  lane->alive = __kiln_ballot(~0U, lane->state != __kiln_finished);
  const unsigned peers = __kiln_peers(lane, waits);
  const bool is_complete = waits && (lane->mask & lane->alive & ~peers) == 0;
  const bool is_stuck = __kiln_ballot(~0U, is_complete || lane->state == __kiln_ready) == 0;
  const unsigned shuffled = __kiln_shuffle(~0U, lane->value, lane->source);
  const unsigned votes = __kiln_ballot(peers & lane->mask, lane->value);
  if (is_complete || (waits && is_stuck)) {
    lane->value = lane->state == __kiln_at_ballot ? votes : shuffled;
    lane->state = __kiln_ready;
  }
  return __kiln_any_in_wave(lane->state == __kiln_ready);
}
__KILN_SERVICE bool __kiln_schedule_block(__kiln_Lane* lane, unsigned counts) {
  const bool waits = lane->state == __kiln_at_barrier;
  if (counts != 0) lane->value = __kiln_barrier_count(waits && lane->value != 0);
  if (waits) lane->state = __kiln_ready;
  return __kiln_barrier_unless_done(waits);
}
#define __KILN_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis() { return __builtin_amdgcn_workitem_id_##axis(); } \
  __KILN_SERVICE unsigned __kiln_block_index_##axis() { return __builtin_amdgcn_workgroup_id_##axis(); } \
  __KILN_SERVICE unsigned __kiln_block_size_##axis() { return __builtin_amdgcn_workgroup_size_##axis(); }
__KILN_AXIS(x)
__KILN_AXIS(y)
__KILN_AXIS(z)
typedef const __attribute__((address_space(4))) unsigned* __kiln_Words;
__KILN_SERVICE unsigned __kiln_grid_size_x() { return ((__kiln_Words)__builtin_amdgcn_implicitarg_ptr())[0]; }
__KILN_SERVICE unsigned __kiln_grid_size_y() { return ((__kiln_Words)__builtin_amdgcn_implicitarg_ptr())[1]; }
__KILN_SERVICE unsigned __kiln_grid_size_z() { return ((__kiln_Words)__builtin_amdgcn_implicitarg_ptr())[2]; }
__KILN_SERVICE unsigned __kiln_dynamic_shared_bytes() {
  return ((__kiln_Words)__builtin_amdgcn_dispatch_ptr())[7] - __builtin_amdgcn_groupstaticsize();
}
__KILN_SERVICE unsigned __kiln_thread_rank() {
  return (__kiln_thread_index_z() * __kiln_block_size_y() + __kiln_thread_index_y()) * __kiln_block_size_x() +
         __kiln_thread_index_x();
}
#if defined(__GFX8__) || defined(__GFX9__)
__KILN_SERVICE unsigned __kiln_wave_lane() { return __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0)); }
__KILN_SERVICE unsigned __kiln_warp_start() { return __kiln_wave_lane() & 32; }
__KILN_SERVICE unsigned __kiln_vote(bool vote) { return __builtin_amdgcn_ballot_w64(vote) >> __kiln_warp_start(); }
__KILN_SERVICE bool __kiln_any_in_wave(bool vote) { return __builtin_amdgcn_ballot_w64(vote) != 0; }
#else
__KILN_SERVICE unsigned __kiln_wave_lane() { return __builtin_amdgcn_mbcnt_lo(~0U, 0); }
__KILN_SERVICE unsigned __kiln_warp_start() { return 0; }
__KILN_SERVICE unsigned __kiln_vote(bool vote) { return __builtin_amdgcn_ballot_w32(vote); }
__KILN_SERVICE bool __kiln_any_in_wave(bool vote) { return __kiln_vote(vote) != 0; }
#endif
__KILN_SERVICE unsigned __kiln_lane() { return __kiln_wave_lane() & 31; }
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate) { return __kiln_vote(predicate != 0) & mask; }
__KILN_SERVICE unsigned __kiln_active_mask() { return __kiln_vote(true); }
__KILN_SERVICE unsigned __kiln_shuffle(unsigned, unsigned value, unsigned source_lane) {
  return __builtin_amdgcn_ds_bpermute((__kiln_warp_start() + source_lane) * 4, value);
}
__KILN_SERVICE void __kiln_sync_warp(unsigned) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
__KILN_SERVICE void __kiln_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work) {
  if (!__kiln_any_in_wave(has_work)) return false;
  __kiln_barrier();
  return true;
}
extern "C" __attribute__((device)) int __ockl_grid_is_valid();
extern "C" __attribute__((device)) void __ockl_grid_sync();
__KILN_SERVICE bool __kiln_is_cooperative() { return __ockl_grid_is_valid() != 0; }
__KILN_SERVICE void __kiln_grid_barrier() { __ockl_grid_sync(); }
__KILN_SERVICE float __kiln_rsqrt(float x) {
  const bool tiny = x < 0x1p-126f;
  return __builtin_amdgcn_rsqf(tiny ? x * 0x1p24f : x) * (tiny ? 0x1p12f : 1.0f);
}
__KILN_SERVICE float __kiln_rounded_f32(float x) {
  __asm__("" : "+v"(x));
  return x;
}
__KILN_SERVICE double __kiln_rounded_f64(double x) {
  __asm__("" : "+v"(x));
  return x;
}
typedef const __attribute__((address_space(0))) void* __kiln_Flat;
__KILN_SERVICE bool __kiln_is_shared(const void* address) { return __builtin_amdgcn_is_shared((__kiln_Flat)address); }
__KILN_SERVICE bool __kiln_is_local(const void* address) { return __builtin_amdgcn_is_private((__kiln_Flat)address); }
__KILN_SERVICE bool __kiln_is_constant(const void*) { return false; }
__KILN_SERVICE unsigned long long __kiln_clock() { return __builtin_readcyclecounter(); }
__KILN_SERVICE void __kiln_sleep(unsigned nanoseconds) {
  for (unsigned slept = 0; slept < nanoseconds && slept < 1000000; slept += 32) __builtin_amdgcn_s_sleep(1);
}
extern "C" __attribute__((device)) unsigned long __ockl_dm_alloc(unsigned long bytes);
extern "C" __attribute__((device)) void __ockl_dm_dealloc(unsigned long address);
__KILN_SERVICE void* __kiln_malloc(unsigned long bytes) { return (void*)__ockl_dm_alloc(bytes); }
__KILN_SERVICE void __kiln_free(void* address) { __ockl_dm_dealloc((unsigned long)address); }
__attribute__((device)) __kiln_FaultRecord* __kiln_fault_address;
static __attribute__((device)) unsigned __kiln_fault_locked;
__KILN_SERVICE __kiln_FaultRecord* __kiln_fault_record() { return __kiln_fault_address; }
__KILN_SERVICE unsigned* __kiln_fault_lock() { return &__kiln_fault_locked; }
__KILN_SERVICE void __kiln_end_thread() { __builtin_amdgcn_endpgm(); }
)cuh"},
};
inline constexpr Section gpu_faults_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
struct __kiln_FaultRecord {
  unsigned filled, line;
  unsigned block[3], thread[3];
  char text[512], file[512], function[512];
};
__KILN_SERVICE __kiln_FaultRecord* __kiln_fault_record();
__KILN_SERVICE unsigned* __kiln_fault_lock();
__KILN_SERVICE void __kiln_end_thread();
__KILN_SERVICE void __kiln_copy_text(volatile char* to, const char* from) {
  unsigned length = 0;
#pragma nounroll
  for (; length < 511 && from[length] != 0; ++length) to[length] = from[length];
  to[length] = 0;
}
__KILN_SERVICE void __kiln_assert(const char* text, const char* file, unsigned line, const char* function) {
  if (__atomic_exchange_n(__kiln_fault_lock(), 1U, __ATOMIC_ACQUIRE) == 0) {
    volatile __kiln_FaultRecord* record = __kiln_fault_record();
    if (record->filled == 0) {
      record->line = line;
      record->block[0] = __kiln_block_index_x();
      record->block[1] = __kiln_block_index_y();
      record->block[2] = __kiln_block_index_z();
      record->thread[0] = __kiln_thread_index_x();
      record->thread[1] = __kiln_thread_index_y();
      record->thread[2] = __kiln_thread_index_z();
      if (line != 0) {
        __kiln_copy_text(record->text, text);
        __kiln_copy_text(record->file, file);
        __kiln_copy_text(record->function, function);
      }
      __atomic_thread_fence(__ATOMIC_SEQ_CST);
      record->filled = 1;
    }
    __atomic_exchange_n(__kiln_fault_lock(), 0U, __ATOMIC_RELEASE);
  }
  __kiln_end_thread();
}
__KILN_SERVICE void __kiln_trap() { __kiln_assert(nullptr, nullptr, 0, nullptr); }
)cuh"},
};
inline constexpr Section gpu_intel_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
struct __kiln_FaultRecord {
  unsigned filled, line;
  unsigned block[3], thread[3];
  char text[512], file[512], function[512];
};
__KILN_SERVICE __kiln_FaultRecord* __kiln_fault_record();
__KILN_SERVICE unsigned* __kiln_fault_lock();
__KILN_SERVICE void __kiln_end_thread();
__KILN_SERVICE void __kiln_copy_text(volatile char* to, const char* from) {
  unsigned length = 0;
#pragma nounroll
  for (; length < 511 && from[length] != 0; ++length) to[length] = from[length];
  to[length] = 0;
}
__KILN_SERVICE void __kiln_assert(const char* text, const char* file, unsigned line, const char* function) {
  if (__atomic_exchange_n(__kiln_fault_lock(), 1U, __ATOMIC_ACQUIRE) == 0) {
    volatile __kiln_FaultRecord* record = __kiln_fault_record();
    if (record->filled == 0) {
      record->line = line;
      record->block[0] = __kiln_block_index_x();
      record->block[1] = __kiln_block_index_y();
      record->block[2] = __kiln_block_index_z();
      record->thread[0] = __kiln_thread_index_x();
      record->thread[1] = __kiln_thread_index_y();
      record->thread[2] = __kiln_thread_index_z();
      if (line != 0) {
        __kiln_copy_text(record->text, text);
        __kiln_copy_text(record->file, file);
        __kiln_copy_text(record->function, function);
      }
      __atomic_thread_fence(__ATOMIC_SEQ_CST);
      record->filled = 1;
    }
    __atomic_exchange_n(__kiln_fault_lock(), 0U, __ATOMIC_RELEASE);
  }
  __kiln_end_thread();
}
__KILN_SERVICE void __kiln_trap() { __kiln_assert(nullptr, nullptr, 0, nullptr); }
extern "C" __attribute__((device, const)) unsigned* __kiln_hidden_workspace();
constexpr unsigned __kiln_header_bytes = 256, __kiln_workspace_bytes = 8 << 20;
struct __kiln_Heap {
  unsigned fault_lock, used;
  unsigned long lists[24];
};
struct __kiln_Chunk {
  unsigned size_class, next, unused[2];
};
__KILN_SERVICE __kiln_Heap* __kiln_heap() { return (__kiln_Heap*)__kiln_hidden_workspace(); }
__KILN_SERVICE __kiln_Chunk* __kiln_chunk(unsigned offset) { return (__kiln_Chunk*)((char*)__kiln_heap() + offset); }
__KILN_SERVICE bool __kiln_set_head(unsigned long* list, unsigned long* head, unsigned first) {
  return __atomic_compare_exchange_n(list, head, ((*head >> 32) + 1) << 32 | first, false, __ATOMIC_ACQ_REL,
                                     __ATOMIC_ACQUIRE);
}
__KILN_SERVICE void* __kiln_malloc(unsigned long bytes) {
  if (bytes >= __kiln_workspace_bytes) return nullptr;
  const unsigned size_class = bytes <= 16 ? 4 : 32 - __builtin_clz(bytes - 1), size = 16 + (1U << size_class);
  unsigned long* list = &__kiln_heap()->lists[size_class];
  for (unsigned long head = __atomic_load_n(list, __ATOMIC_ACQUIRE); unsigned(head) != 0;) {
    __kiln_Chunk* chunk = __kiln_chunk(head);
    if (__kiln_set_head(list, &head, __atomic_load_n(&chunk->next, __ATOMIC_RELAXED))) return chunk + 1;
  }
  unsigned* top = &__kiln_heap()->used;
  for (unsigned used = __atomic_load_n(top, __ATOMIC_RELAXED);
       __kiln_header_bytes + used + size <= __kiln_workspace_bytes;) {
    if (!__atomic_compare_exchange_n(top, &used, used + size, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) continue;
    __kiln_Chunk* chunk = __kiln_chunk(__kiln_header_bytes + used);
    chunk->size_class = size_class;
    return chunk + 1;
  }
  return nullptr;
}
__KILN_SERVICE void __kiln_free(void* address) {
  if (address == nullptr) return;
  __kiln_Chunk* chunk = (__kiln_Chunk*)address - 1;
  unsigned long* list = &__kiln_heap()->lists[chunk->size_class];
  unsigned long head = __atomic_load_n(list, __ATOMIC_RELAXED);
  do __atomic_store_n(&chunk->next, unsigned(head), __ATOMIC_RELAXED);
  while (!__kiln_set_head(list, &head, (char*)chunk - (char*)__kiln_heap()));
}
template <class Narrow>
__attribute__((device)) Narrow __kiln_narrow_swap(Narrow* address, Narrow expected, Narrow value) {
  const unsigned offset = (unsigned long)address & 3, shift = 8 * offset;
  unsigned* word = (unsigned*)((char*)address - offset);
  unsigned old = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (Narrow(old >> shift) == expected &&
         !__atomic_compare_exchange_n(word, &old, old ^ unsigned(expected ^ value) << shift, false, __ATOMIC_RELAXED,
                                      __ATOMIC_RELAXED)) {
  }
  return old >> shift;
}
#define __KILN_NARROW_SWAP(T, bits) \
  __KILN_SERVICE T __kiln_swap_i##bits(T* address, T expected, T value) { \
    return __kiln_narrow_swap(address, expected, value); \
  }
__KILN_NARROW_SWAP(unsigned char, 8)
__KILN_NARROW_SWAP(unsigned short, 16)
__KILN_SERVICE double __kiln_add_f64(unsigned long* address, double value) {
  unsigned long old = __atomic_load_n(address, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(address, &old,
                                      __builtin_bit_cast(unsigned long, __builtin_bit_cast(double, old) + value), false,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return __builtin_bit_cast(double, old);
}
__KILN_SERVICE unsigned short __kiln_bswap_i16(unsigned short x) { return x << 8 | x >> 8; }
__KILN_SERVICE unsigned __kiln_bswap_i32(unsigned x) {
  return unsigned(__kiln_bswap_i16(x)) << 16 | __kiln_bswap_i16(x >> 16);
}
__KILN_SERVICE unsigned long __kiln_bswap_i64(unsigned long x) {
  return (unsigned long)__kiln_bswap_i32(x) << 32 | __kiln_bswap_i32(x >> 32);
}
__KILN_SERVICE unsigned __kiln_bitreverse_i32(unsigned x) {
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  return __kiln_bswap_i32((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}
__KILN_SERVICE unsigned long __kiln_bitreverse_i64(unsigned long x) {
  return (unsigned long)__kiln_bitreverse_i32(x) << 32 | __kiln_bitreverse_i32(x >> 32);
}
enum : unsigned {
  __kiln_ready,
  __kiln_at_shuffle,
  __kiln_at_ballot,
  __kiln_at_sync_warp,
  __kiln_at_barrier,
  __kiln_finished,
};
struct __kiln_Lane {
  unsigned state, place;
  unsigned mask, value, source;
  unsigned alive;
  unsigned iterations;
};
__KILN_SERVICE void __kiln_lane_start(__kiln_Lane* lane, unsigned place) {
  *lane = {__kiln_ready, place, 0, 0, 0, ~0U, 0};
}
__KILN_SERVICE void __kiln_lane_finish(__kiln_Lane* lane) { lane->state = __kiln_finished; }
__KILN_SERVICE unsigned __kiln_lane_result(__kiln_Lane* lane) { return lane->value; }
__KILN_SERVICE unsigned __kiln_lane_place(__kiln_Lane* lane) {
  __kiln_sync_warp(~0U);
  return lane->state == __kiln_ready ? lane->place : 0;
}
__KILN_SERVICE bool __kiln_lane_wait(__kiln_Lane* lane, unsigned state, unsigned place, unsigned mask, unsigned value,
                                     unsigned source) {
  *lane = {state, place, mask, value, source, lane->alive, lane->iterations};
  return false;
}
__KILN_SERVICE bool __kiln_misses_lanes(__kiln_Lane* lane, unsigned mask) {
  return __kiln_ballot(~0U, (mask & lane->alive & ~__kiln_active_mask()) != 0) != 0;
}
__KILN_SERVICE bool __kiln_lane_shuffle(__kiln_Lane* lane, unsigned place, unsigned mask, unsigned value,
                                        unsigned source) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_shuffle, place, mask, value, source);
  lane->value = __kiln_shuffle(mask, value, source);
  return true;
}
__KILN_SERVICE bool __kiln_lane_ballot(__kiln_Lane* lane, unsigned place, unsigned mask, unsigned predicate) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_ballot, place, mask, predicate, 0);
  lane->value = __kiln_ballot(mask, predicate);
  return true;
}
__KILN_SERVICE bool __kiln_lane_sync_warp(__kiln_Lane* lane, unsigned place, unsigned mask) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_sync_warp, place, mask, 0, 0);
  __kiln_sync_warp(mask);
  return true;
}
__KILN_SERVICE bool __kiln_lane_barrier_count(__kiln_Lane* lane, unsigned place, unsigned predicate) {
  return __kiln_lane_wait(lane, __kiln_at_barrier, place, 0, predicate, 0);
}
__KILN_SERVICE bool __kiln_lane_barrier(__kiln_Lane* lane, unsigned place) {
  return __kiln_lane_barrier_count(lane, place, 0);
}
__KILN_SERVICE bool __kiln_lane_yield(__kiln_Lane* lane, unsigned place, unsigned period) {
  return ++lane->iterations % period != 0 || __kiln_lane_wait(lane, __kiln_ready, place, 0, 0, 0);
}
__KILN_SERVICE unsigned __kiln_peers(__kiln_Lane* lane, bool waits) {
  unsigned peers = 0;
  for (unsigned left = __kiln_ballot(~0U, waits); left != 0;) {
    const unsigned first = __builtin_ctz(left);
    const unsigned state = __kiln_shuffle(~0U, lane->state, first), mask = __kiln_shuffle(~0U, lane->mask, first);
    const bool is_same = state == lane->state && mask == lane->mask;
    const unsigned group = __kiln_ballot(~0U, is_same);
    if (is_same) peers = group;
    left &= ~group;
  }
  return peers;
}
__KILN_SERVICE bool __kiln_schedule_warp(__kiln_Lane* lane) {
  const bool waits = lane->state != __kiln_ready && lane->state < __kiln_at_barrier;
  lane->alive = __kiln_ballot(~0U, lane->state != __kiln_finished);
  const unsigned peers = __kiln_peers(lane, waits);
  const bool is_complete = waits && (lane->mask & lane->alive & ~peers) == 0;
  const bool is_stuck = __kiln_ballot(~0U, is_complete || lane->state == __kiln_ready) == 0;
  const unsigned shuffled = __kiln_shuffle(~0U, lane->value, lane->source);
  const unsigned votes = __kiln_ballot(peers & lane->mask, lane->value);
  if (is_complete || (waits && is_stuck)) {
    lane->value = lane->state == __kiln_at_ballot ? votes : shuffled;
    lane->state = __kiln_ready;
  }
  return __kiln_any_in_wave(lane->state == __kiln_ready);
}
__KILN_SERVICE bool __kiln_schedule_block(__kiln_Lane* lane, unsigned counts) {
  const bool waits = lane->state == __kiln_at_barrier;
  if (counts != 0) lane->value = __kiln_barrier_count(waits && lane->value != 0);
  if (waits) lane->state = __kiln_ready;
  return __kiln_barrier_unless_done(waits);
}
#define __KILN_QUERY __attribute__((device, const))
__KILN_QUERY unsigned long __spirv_BuiltInLocalInvocationId(int axis);
__KILN_QUERY unsigned long __spirv_BuiltInWorkgroupId(int axis);
__KILN_QUERY unsigned long __spirv_BuiltInNumWorkgroups(int axis);
typedef unsigned __kiln_Ballot __attribute__((ext_vector_type(4)));
__attribute__((device)) __kiln_Ballot __spirv_GroupNonUniformBallot(int scope, bool vote);
__attribute__((device)) unsigned __spirv_GroupNonUniformShuffle(int scope, unsigned value, unsigned lane);
__attribute__((device)) bool __spirv_GroupAny(int scope, bool vote);
__attribute__((device)) void __spirv_ControlBarrier(int scope, int memory_scope, int semantics);
__attribute__((device)) void __spirv_MemoryBarrier(int memory_scope, int semantics);
__attribute__((device)) unsigned long clock_read_device();
__KILN_QUERY float __spirv_ocl_rsqrt(float);
enum { __kiln_system = 0, __kiln_device = 1, __kiln_block = 2, __kiln_warp = 3, __kiln_all_memory = 0x310 };
extern "C" __KILN_QUERY unsigned long __kiln_hidden_shape();
extern "C" __KILN_QUERY void* __kiln_hidden_fault_record();
__KILN_SERVICE unsigned __kiln_thread_rank() { return __spirv_BuiltInLocalInvocationId(0); }
#define __KILN_AXIS(axis, number) \
  __KILN_SERVICE unsigned __kiln_block_index_##axis() { return __spirv_BuiltInWorkgroupId(number); } \
  __KILN_SERVICE unsigned __kiln_grid_size_##axis() { return __spirv_BuiltInNumWorkgroups(number); } \
  __KILN_SERVICE unsigned __kiln_block_size_##axis() { return __kiln_hidden_shape() >> 11 * number & 2047; }
__KILN_AXIS(x, 0)
__KILN_AXIS(y, 1)
__KILN_AXIS(z, 2)
__KILN_SERVICE unsigned __kiln_dynamic_shared_bytes() { return __kiln_hidden_shape() >> 33; }
__KILN_SERVICE unsigned __kiln_quotient(unsigned number, unsigned divisor) {
  return (float(number) + 0.5f) * (1.0f / float(divisor));
}
__KILN_SERVICE unsigned __kiln_row() { return __kiln_quotient(__kiln_thread_rank(), __kiln_block_size_x()); }
__KILN_SERVICE unsigned __kiln_thread_index_x() { return __kiln_thread_rank() - __kiln_row() * __kiln_block_size_x(); }
__KILN_SERVICE unsigned __kiln_thread_index_z() { return __kiln_quotient(__kiln_row(), __kiln_block_size_y()); }
__KILN_SERVICE unsigned __kiln_thread_index_y() {
  return __kiln_row() - __kiln_thread_index_z() * __kiln_block_size_y();
}
__KILN_SERVICE unsigned __kiln_lane() { return __kiln_thread_rank() & 31; }
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate) {
  return (__spirv_GroupNonUniformBallot(__kiln_warp, (predicate | __kiln_thread_rank() >> 10) != 0).x & mask);
}
__KILN_SERVICE unsigned __kiln_active_mask() { return __kiln_ballot(~0U, 1); }
__KILN_SERVICE bool __kiln_any_in_wave(bool vote) { return __kiln_ballot(~0U, vote) != 0; }
__KILN_SERVICE unsigned __kiln_shuffle(unsigned, unsigned value, unsigned source_lane) {
  return __spirv_GroupNonUniformShuffle(__kiln_warp, value, source_lane);
}
__KILN_SERVICE void __kiln_sync_warp(unsigned) { __spirv_MemoryBarrier(__kiln_warp, __kiln_all_memory); }
__KILN_SERVICE void __kiln_barrier() { __spirv_ControlBarrier(__kiln_block, __kiln_block, __kiln_all_memory); }
__KILN_SERVICE void __kiln_grid_barrier() { __spirv_ControlBarrier(__kiln_device, __kiln_device, __kiln_all_memory); }
__KILN_SERVICE bool __kiln_is_cooperative() {
  if (__kiln_block_size_x() > 1024) __kiln_grid_barrier();
  return true;
}
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work) {
  __kiln_barrier();
  return __spirv_GroupAny(__kiln_block, has_work);
}
__KILN_SERVICE void __kiln_fence() { __spirv_MemoryBarrier(__kiln_device, __kiln_all_memory); }
__KILN_SERVICE void __kiln_system_fence() { __spirv_MemoryBarrier(__kiln_system, __kiln_all_memory); }
__KILN_SERVICE float __kiln_rsqrt(float x) { return __spirv_ocl_rsqrt(x); }
__KILN_SERVICE float __kiln_rounded_f32(float x) { return x; }
__KILN_SERVICE double __kiln_rounded_f64(double x) { return x; }
__attribute__((device)) __attribute__((address_space(3))) void* __spirv_GenericCastToPtrExplicit_ToLocal(const void*,
                                                                                                         int);
__attribute__((device)) __attribute__((address_space(1))) void* __spirv_GenericCastToPtrExplicit_ToGlobal(const void*,
                                                                                                          int);
__KILN_SERVICE bool __kiln_is_shared(const void* address) {
  return (unsigned long)__spirv_GenericCastToPtrExplicit_ToLocal(address, 4) != 0;
}
__KILN_SERVICE bool __kiln_is_local(const void* address) {
  return !__kiln_is_shared(address) && (unsigned long)__spirv_GenericCastToPtrExplicit_ToGlobal(address, 5) == 0;
}
__KILN_SERVICE bool __kiln_is_constant(const void*) { return false; }
__KILN_SERVICE unsigned long long __kiln_clock() { return clock_read_device(); }
__KILN_SERVICE void __kiln_sleep(unsigned) {}
__KILN_SERVICE __kiln_FaultRecord* __kiln_fault_record() { return (__kiln_FaultRecord*)__kiln_hidden_fault_record(); }
__KILN_SERVICE unsigned* __kiln_fault_lock() { return __kiln_hidden_workspace(); }
__KILN_SERVICE void __kiln_end_thread() {}
)cuh"},
};
inline constexpr Section gpu_intel_heap_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
extern "C" __attribute__((device, const)) unsigned* __kiln_hidden_workspace();
constexpr unsigned __kiln_header_bytes = 256, __kiln_workspace_bytes = 8 << 20;
struct __kiln_Heap {
  unsigned fault_lock, used;
  unsigned long lists[24];
};
struct __kiln_Chunk {
  unsigned size_class, next, unused[2];
};
__KILN_SERVICE __kiln_Heap* __kiln_heap() { return (__kiln_Heap*)__kiln_hidden_workspace(); }
__KILN_SERVICE __kiln_Chunk* __kiln_chunk(unsigned offset) { return (__kiln_Chunk*)((char*)__kiln_heap() + offset); }
__KILN_SERVICE bool __kiln_set_head(unsigned long* list, unsigned long* head, unsigned first) {
  return __atomic_compare_exchange_n(list, head, ((*head >> 32) + 1) << 32 | first, false, __ATOMIC_ACQ_REL,
                                     __ATOMIC_ACQUIRE);
}
__KILN_SERVICE void* __kiln_malloc(unsigned long bytes) {
  if (bytes >= __kiln_workspace_bytes) return nullptr;
  const unsigned size_class = bytes <= 16 ? 4 : 32 - __builtin_clz(bytes - 1), size = 16 + (1U << size_class);
  unsigned long* list = &__kiln_heap()->lists[size_class];
  for (unsigned long head = __atomic_load_n(list, __ATOMIC_ACQUIRE); unsigned(head) != 0;) {
    __kiln_Chunk* chunk = __kiln_chunk(head);
    if (__kiln_set_head(list, &head, __atomic_load_n(&chunk->next, __ATOMIC_RELAXED))) return chunk + 1;
  }
  unsigned* top = &__kiln_heap()->used;
  for (unsigned used = __atomic_load_n(top, __ATOMIC_RELAXED);
       __kiln_header_bytes + used + size <= __kiln_workspace_bytes;) {
    if (!__atomic_compare_exchange_n(top, &used, used + size, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) continue;
    __kiln_Chunk* chunk = __kiln_chunk(__kiln_header_bytes + used);
    chunk->size_class = size_class;
    return chunk + 1;
  }
  return nullptr;
}
__KILN_SERVICE void __kiln_free(void* address) {
  if (address == nullptr) return;
  __kiln_Chunk* chunk = (__kiln_Chunk*)address - 1;
  unsigned long* list = &__kiln_heap()->lists[chunk->size_class];
  unsigned long head = __atomic_load_n(list, __ATOMIC_RELAXED);
  do __atomic_store_n(&chunk->next, unsigned(head), __ATOMIC_RELAXED);
  while (!__kiln_set_head(list, &head, (char*)chunk - (char*)__kiln_heap()));
}
)cuh"},
};
inline constexpr Section gpu_intel_substitutes_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
template <class Narrow>
__attribute__((device)) Narrow __kiln_narrow_swap(Narrow* address, Narrow expected, Narrow value) {
  const unsigned offset = (unsigned long)address & 3, shift = 8 * offset;
  unsigned* word = (unsigned*)((char*)address - offset);
  unsigned old = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (Narrow(old >> shift) == expected &&
         !__atomic_compare_exchange_n(word, &old, old ^ unsigned(expected ^ value) << shift, false, __ATOMIC_RELAXED,
                                      __ATOMIC_RELAXED)) {
  }
  return old >> shift;
}
#define __KILN_NARROW_SWAP(T, bits) \
  __KILN_SERVICE T __kiln_swap_i##bits(T* address, T expected, T value) { \
    return __kiln_narrow_swap(address, expected, value); \
  }
__KILN_NARROW_SWAP(unsigned char, 8)
__KILN_NARROW_SWAP(unsigned short, 16)
__KILN_SERVICE double __kiln_add_f64(unsigned long* address, double value) {
  unsigned long old = __atomic_load_n(address, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(address, &old,
                                      __builtin_bit_cast(unsigned long, __builtin_bit_cast(double, old) + value), false,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return __builtin_bit_cast(double, old);
}
__KILN_SERVICE unsigned short __kiln_bswap_i16(unsigned short x) { return x << 8 | x >> 8; }
__KILN_SERVICE unsigned __kiln_bswap_i32(unsigned x) {
  return unsigned(__kiln_bswap_i16(x)) << 16 | __kiln_bswap_i16(x >> 16);
}
__KILN_SERVICE unsigned long __kiln_bswap_i64(unsigned long x) {
  return (unsigned long)__kiln_bswap_i32(x) << 32 | __kiln_bswap_i32(x >> 32);
}
__KILN_SERVICE unsigned __kiln_bitreverse_i32(unsigned x) {
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  return __kiln_bswap_i32((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}
__KILN_SERVICE unsigned long __kiln_bitreverse_i64(unsigned long x) {
  return (unsigned long)__kiln_bitreverse_i32(x) << 32 | __kiln_bitreverse_i32(x >> 32);
}
)cuh"},
};
inline constexpr Section gpu_scheduler_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
enum : unsigned {
  __kiln_ready,
  __kiln_at_shuffle,
  __kiln_at_ballot,
  __kiln_at_sync_warp,
  __kiln_at_barrier,
  __kiln_finished,
};
struct __kiln_Lane {
  unsigned state, place;
  unsigned mask, value, source;
  unsigned alive;
  unsigned iterations;
};
__KILN_SERVICE void __kiln_lane_start(__kiln_Lane* lane, unsigned place) {
  *lane = {__kiln_ready, place, 0, 0, 0, ~0U, 0};
}
__KILN_SERVICE void __kiln_lane_finish(__kiln_Lane* lane) { lane->state = __kiln_finished; }
__KILN_SERVICE unsigned __kiln_lane_result(__kiln_Lane* lane) { return lane->value; }
__KILN_SERVICE unsigned __kiln_lane_place(__kiln_Lane* lane) {
  __kiln_sync_warp(~0U);
  return lane->state == __kiln_ready ? lane->place : 0;
}
__KILN_SERVICE bool __kiln_lane_wait(__kiln_Lane* lane, unsigned state, unsigned place, unsigned mask, unsigned value,
                                     unsigned source) {
  *lane = {state, place, mask, value, source, lane->alive, lane->iterations};
  return false;
}
__KILN_SERVICE bool __kiln_misses_lanes(__kiln_Lane* lane, unsigned mask) {
  return __kiln_ballot(~0U, (mask & lane->alive & ~__kiln_active_mask()) != 0) != 0;
}
__KILN_SERVICE bool __kiln_lane_shuffle(__kiln_Lane* lane, unsigned place, unsigned mask, unsigned value,
                                        unsigned source) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_shuffle, place, mask, value, source);
  lane->value = __kiln_shuffle(mask, value, source);
  return true;
}
__KILN_SERVICE bool __kiln_lane_ballot(__kiln_Lane* lane, unsigned place, unsigned mask, unsigned predicate) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_ballot, place, mask, predicate, 0);
  lane->value = __kiln_ballot(mask, predicate);
  return true;
}
__KILN_SERVICE bool __kiln_lane_sync_warp(__kiln_Lane* lane, unsigned place, unsigned mask) {
  if (__kiln_misses_lanes(lane, mask)) return __kiln_lane_wait(lane, __kiln_at_sync_warp, place, mask, 0, 0);
  __kiln_sync_warp(mask);
  return true;
}
__KILN_SERVICE bool __kiln_lane_barrier_count(__kiln_Lane* lane, unsigned place, unsigned predicate) {
  return __kiln_lane_wait(lane, __kiln_at_barrier, place, 0, predicate, 0);
}
__KILN_SERVICE bool __kiln_lane_barrier(__kiln_Lane* lane, unsigned place) {
  return __kiln_lane_barrier_count(lane, place, 0);
}
__KILN_SERVICE bool __kiln_lane_yield(__kiln_Lane* lane, unsigned place, unsigned period) {
  return ++lane->iterations % period != 0 || __kiln_lane_wait(lane, __kiln_ready, place, 0, 0, 0);
}
__KILN_SERVICE unsigned __kiln_peers(__kiln_Lane* lane, bool waits) {
  unsigned peers = 0;
  for (unsigned left = __kiln_ballot(~0U, waits); left != 0;) {
    const unsigned first = __builtin_ctz(left);
    const unsigned state = __kiln_shuffle(~0U, lane->state, first), mask = __kiln_shuffle(~0U, lane->mask, first);
    const bool is_same = state == lane->state && mask == lane->mask;
    const unsigned group = __kiln_ballot(~0U, is_same);
    if (is_same) peers = group;
    left &= ~group;
  }
  return peers;
}
__KILN_SERVICE bool __kiln_schedule_warp(__kiln_Lane* lane) {
  const bool waits = lane->state != __kiln_ready && lane->state < __kiln_at_barrier;
  lane->alive = __kiln_ballot(~0U, lane->state != __kiln_finished);
  const unsigned peers = __kiln_peers(lane, waits);
  const bool is_complete = waits && (lane->mask & lane->alive & ~peers) == 0;
  const bool is_stuck = __kiln_ballot(~0U, is_complete || lane->state == __kiln_ready) == 0;
  const unsigned shuffled = __kiln_shuffle(~0U, lane->value, lane->source);
  const unsigned votes = __kiln_ballot(peers & lane->mask, lane->value);
  if (is_complete || (waits && is_stuck)) {
    lane->value = lane->state == __kiln_at_ballot ? votes : shuffled;
    lane->state = __kiln_ready;
  }
  return __kiln_any_in_wave(lane->state == __kiln_ready);
}
__KILN_SERVICE bool __kiln_schedule_block(__kiln_Lane* lane, unsigned counts) {
  const bool waits = lane->state == __kiln_at_barrier;
  if (counts != 0) lane->value = __kiln_barrier_count(waits && lane->value != 0);
  if (waits) lane->state = __kiln_ready;
  return __kiln_barrier_unless_done(waits);
}
)cuh"},
};
inline constexpr Section gpu_services_cuh[] = {
{"", "", R"cuh(#define __KILN_SERVICE extern "C" __attribute__((device, always_inline))
__KILN_SERVICE void __kiln_barrier();
__KILN_SERVICE void __kiln_sync_warp(unsigned mask);
__KILN_SERVICE unsigned __kiln_active_mask();
__KILN_SERVICE unsigned __kiln_ballot(unsigned mask, unsigned predicate);
__KILN_SERVICE unsigned __kiln_shuffle(unsigned mask, unsigned value, unsigned source_lane);
__KILN_SERVICE bool __kiln_any_in_wave(bool vote);
__KILN_SERVICE bool __kiln_barrier_unless_done(bool has_work);
#define __KILN_DECLARE_AXIS(axis) \
  __KILN_SERVICE unsigned __kiln_thread_index_##axis(); \
  __KILN_SERVICE unsigned __kiln_block_index_##axis();
__KILN_DECLARE_AXIS(x)
__KILN_DECLARE_AXIS(y)
__KILN_DECLARE_AXIS(z)
__KILN_SERVICE unsigned __kiln_barrier_count(unsigned predicate) {
  static __attribute__((shared)) unsigned count __asm__("__kiln_count");
  __kiln_barrier();
  __atomic_store_n(&count, 0U, __ATOMIC_RELAXED);
  __kiln_barrier();
  if (predicate != 0) __atomic_fetch_add(&count, 1U, __ATOMIC_RELAXED);
  __kiln_barrier();
  return count;
}
)cuh"},
};
inline constexpr Section nvidia_whole_file_cuh[] = {
{"", "", R"cuh(#include <__clang_cuda_runtime_wrapper.h>
#include <assert.h>
#include <stdio.h>
template <int = 0> cudaError_t cudaThreadSynchronize();
template <int = 0> cudaError_t cudaThreadExit();
#define __KILN_HOST_EXTREMES(A, B) \
  decltype(A() + B()) min(A, B); \
  decltype(A() + B()) max(A, B);
#define __KILN_HOST_EXTREMES_OF(A, B) \
  __KILN_HOST_EXTREMES(A, A) __KILN_HOST_EXTREMES(A, B) __KILN_HOST_EXTREMES(B, A) __KILN_HOST_EXTREMES(B, B)
typedef long long __kiln_llong;
typedef unsigned long __kiln_ulong;
typedef unsigned long long __kiln_ullong;
__KILN_HOST_EXTREMES_OF(int, unsigned)
__KILN_HOST_EXTREMES_OF(long, __kiln_ulong)
__KILN_HOST_EXTREMES_OF(__kiln_llong, __kiln_ullong)
__KILN_HOST_EXTREMES_OF(float, double)
#undef __managed__
#define __managed__ __device__
#define __KILN_PREFERRED static inline __device__ __attribute__((enable_if(true, "")))
namespace __kiln_heap {
static inline __device__ void* allocate(size_t bytes) { return ::malloc(bytes); }
static inline __device__ void release(void* pointer) { ::free(pointer); }
}
__KILN_PREFERRED void* malloc(size_t bytes) { return __kiln_heap::allocate(bytes); }
__KILN_PREFERRED void free(void* pointer) { __kiln_heap::release(pointer); }
)cuh"},
};

// Each built-in comes after those that it needs.
inline constexpr File files[] = {
{Role::built_in, "__kiln/builtins/language.cuh", builtins_language_cuh, 49},
{Role::built_in, "__kiln/builtins/address_spaces.cuh", builtins_address_spaces_cuh, 21},
{Role::built_in, "__kiln/builtins/scopes.cuh", builtins_scopes_cuh, 9},
{Role::built_in, "__kiln/builtins/vectors.cuh", builtins_vectors_cuh, 64},
{Role::built_in, "__kiln/builtins/atomics.cuh", builtins_atomics_cuh, 29},
{Role::built_in, "__kiln/builtins/services.cuh", builtins_services_cuh, 24},
{Role::built_in, "__kiln/builtins/threads.cuh", builtins_threads_cuh, 19},
{Role::built_in, "__kiln/builtins/grid.cuh", builtins_grid_cuh, 38},
{Role::built_in, "__kiln/builtins/integers.cuh", builtins_integers_cuh, 49},
{Role::built_in, "__kiln/builtins/mbarrier.cuh", builtins_mbarrier_cuh, 11},
{Role::built_in, "__kiln/builtins/memory.cuh", builtins_memory_cuh, 14},
{Role::built_in, "__kiln/builtins/ordered_atomics.cuh", builtins_ordered_atomics_cuh, 32},
{Role::built_in, "__kiln/math/reals.cuh", math_reals_cuh, 52},
{Role::built_in, "__kiln/math/basic.cuh", math_basic_cuh, 33},
{Role::built_in, "__kiln/builtins/packed.cuh", builtins_packed_cuh, 46},
{Role::built_in, "__kiln/builtins/runtime_types.cuh", builtins_runtime_types_cuh, 12},
{Role::built_in, "__kiln/builtins/unsupported.cuh", builtins_unsupported_cuh, 15},
{Role::built_in, "__kiln/builtins/warp.cuh", builtins_warp_cuh, 34},
{Role::built_in, "__kiln/math/fitted/elementary.cuh", math_fitted_elementary_cuh, 18},
{Role::built_in, "__kiln/math/pairs.cuh", math_pairs_cuh, 11},
{Role::built_in, "__kiln/math/arcs.cuh", math_arcs_cuh, 11},
{Role::built_in, "__kiln/math/fitted/bessel.cuh", math_fitted_bessel_cuh, 16},
{Role::built_in, "__kiln/math/exponential.cuh", math_exponential_cuh, 27},
{Role::built_in, "__kiln/math/logarithm.cuh", math_logarithm_cuh, 26},
{Role::built_in, "__kiln/math/trigonometry.cuh", math_trigonometry_cuh, 32},
{Role::built_in, "__kiln/math/bessel.cuh", math_bessel_cuh, 23},
{Role::built_in, "__kiln/math/exponents.cuh", math_exponents_cuh, 15},
{Role::built_in, "__kiln/math/rounding.cuh", math_rounding_cuh, 44},
{Role::built_in, "__kiln/math/conversions.cuh", math_conversions_cuh, 36},
{Role::built_in, "__kiln/math/division.cuh", math_division_cuh, 12},
{Role::built_in, "__kiln/math/fitted/special.cuh", math_fitted_special_cuh, 8},
{Role::built_in, "__kiln/math/error_function.cuh", math_error_function_cuh, 16},
{Role::built_in, "__kiln/math/gamma.cuh", math_gamma_cuh, 5},
{Role::built_in, "__kiln/math/half_formats.cuh", math_half_formats_cuh, 9},
{Role::built_in, "__kiln/math/roots.cuh", math_roots_cuh, 17},
{Role::built_in, "__kiln/math/small_formats.cuh", math_small_formats_cuh, 10},
{Role::built_in, "__kiln/matrix/builtins/formats.cuh", matrix_builtins_formats_cuh, 6},
{Role::built_in, "__kiln/matrix/builtins/warp_call.cuh", matrix_builtins_warp_call_cuh, 18},
{Role::built_in, "__kiln/matrix/builtins/micro_kernel.cuh", matrix_builtins_micro_kernel_cuh, 8},
{Role::built_in, "__kiln/matrix/builtins/moves.cuh", matrix_builtins_moves_cuh, 6},
{Role::built_in, "__kiln/matrix/builtins/product.cuh", matrix_builtins_product_cuh, 6},
{Role::built_in, "__kiln/matrix/builtins/quad_product.cuh", matrix_builtins_quad_product_cuh, 2},
{Role::built_in, "__kiln/ptx/helpers.cuh", ptx_helpers_cuh, 24},
{Role::built_in, "__kiln/ptx/matrix.cuh", ptx_matrix_cuh, 1},
{Role::built_in, "__kiln/ptx/reals.cuh", ptx_reals_cuh, 6},
{Role::built_in, "__kiln/texture/descriptor.cuh", texture_descriptor_cuh, 13},
{Role::built_in, "__kiln/texture/coordinates.cuh", texture_coordinates_cuh, 10},
{Role::built_in, "__kiln/texture/texels.cuh", texture_texels_cuh, 7},
{Role::built_in, "__kiln/texture/sampler.cuh", texture_sampler_cuh, 6},
{Role::built_in, "__kiln/texture/surfaces.cuh", texture_surfaces_cuh, 14},
{Role::built_in, "__kiln/texture/textures.cuh", texture_textures_cuh, 21},
{Role::libcudacxx, "cuda/std/initializer_list", include_libcudacxx_cuda_std_initializer_list, 3},
{Role::common, "stddef.h", include_common_stddef_h, 5},
{Role::part, "__kiln/std/cstddef.cuh", std_cstddef_cuh, 9},
{Role::libcudacxx, "cuda/std/cstddef", include_libcudacxx_cuda_std_cstddef, 5},
{Role::part, "__kiln/std/c/limits.cuh", std_c_limits_cuh, 20},
{Role::common, "limits.h", include_common_limits_h, 1},
{Role::part, "__kiln/std/c/stdint.cuh", std_c_stdint_cuh, 48},
{Role::common, "stdint.h", include_common_stdint_h, 1},
{Role::part, "__kiln/std/cstdint.cuh", std_cstdint_cuh, 8},
{Role::libcudacxx, "cuda/std/cstdint", include_libcudacxx_cuda_std_cstdint, 5},
{Role::part, "__kiln/std/type_traits.cuh", std_type_traits_cuh, 126},
{Role::libcudacxx, "cuda/std/type_traits", include_libcudacxx_cuda_std_type_traits, 5},
{Role::part, "__kiln/std/utility.cuh", std_utility_cuh, 35},
{Role::libcudacxx, "cuda/std/utility", include_libcudacxx_cuda_std_utility, 7},
{Role::part, "__kiln/std/functional.cuh", std_functional_cuh, 24},
{Role::libcudacxx, "cuda/std/functional", include_libcudacxx_cuda_std_functional, 5},
{Role::cccl, "cuda/functional", include_cccl_cuda_functional, 5},
{Role::part, "__kiln/std/c/float.cuh", std_c_float_cuh, 32},
{Role::common, "float.h", include_common_float_h, 1},
{Role::part, "__kiln/std/limits.cuh", std_limits_cuh, 11},
{Role::libcudacxx, "cuda/std/limits", include_libcudacxx_cuda_std_limits, 7},
{Role::part, "__kiln/cub/basics.cuh", cub_basics_cuh, 30},
{Role::cccl, "cub/util_type.cuh", include_cccl_cub_util_type_cuh, 1},
{Role::part, "__kiln/cub/exchange.cuh", cub_exchange_cuh, 3},
{Role::cccl, "cub/block/block_exchange.cuh", include_cccl_cub_block_block_exchange_cuh, 1},
{Role::part, "__kiln/cub/transfer.cuh", cub_transfer_cuh, 11},
{Role::cccl, "cub/block/block_load.cuh", include_cccl_cub_block_block_load_cuh, 1},
{Role::part, "__kiln/cub/scan.cuh", cub_scan_cuh, 7},
{Role::cccl, "cub/block/block_scan.cuh", include_cccl_cub_block_block_scan_cuh, 1},
{Role::part, "__kiln/cub/sort.cuh", cub_sort_cuh, 4},
{Role::cccl, "cub/block/block_radix_sort.cuh", include_cccl_cub_block_block_radix_sort_cuh, 1},
{Role::part, "__kiln/cub/reduce.cuh", cub_reduce_cuh, 6},
{Role::cccl, "cub/block/block_reduce.cuh", include_cccl_cub_block_block_reduce_cuh, 1},
{Role::cccl, "cub/block/block_store.cuh", include_cccl_cub_block_block_store_cuh, 1},
{Role::cccl, "cub/config.cuh", include_cccl_cub_config_cuh, 1},
{Role::cccl, "cub/cub.cuh", include_cccl_cub_cub_cuh, 1},
{Role::cccl, "cub/thread/thread_operators.cuh", include_cccl_cub_thread_thread_operators_cuh, 1},
{Role::cccl, "cub/util_ptx.cuh", include_cccl_cub_util_ptx_cuh, 1},
{Role::cccl, "cub/version.cuh", include_cccl_cub_version_cuh, 1},
{Role::cccl, "cub/warp/warp_load.cuh", include_cccl_cub_warp_warp_load_cuh, 1},
{Role::cccl, "cub/warp/warp_reduce.cuh", include_cccl_cub_warp_warp_reduce_cuh, 1},
{Role::cccl, "cub/warp/warp_scan.cuh", include_cccl_cub_warp_warp_scan_cuh, 1},
{Role::cccl, "cub/warp/warp_store.cuh", include_cccl_cub_warp_warp_store_cuh, 1},
{Role::part, "__kiln/cuda/atomic.cuh", cuda_atomic_cuh, 20},
{Role::cccl, "cuda/atomic", include_cccl_cuda_atomic, 1},
{Role::part, "__kiln/cuda/group_copy.cuh", cuda_group_copy_cuh, 6},
{Role::part, "__kiln/cuda/barrier.cuh", cuda_barrier_cuh, 5},
{Role::cccl, "cuda/barrier", include_cccl_cuda_barrier, 1},
{Role::part, "__kiln/std/c/math.cuh", std_c_math_cuh, 29},
{Role::common, "math.h", include_common_math_h, 1},
{Role::part, "__kiln/std/cmath.cuh", std_cmath_cuh, 183},
{Role::libcudacxx, "cuda/std/cmath", include_libcudacxx_cuda_std_cmath, 5},
{Role::cccl, "cuda/cmath", include_cccl_cuda_cmath, 5},
{Role::part, "__kiln/cuda/pipeline.cuh", cuda_pipeline_cuh, 10},
{Role::cccl, "cuda/pipeline", include_cccl_cuda_pipeline, 1},
{Role::cccl, "cuda/std/atomic", include_cccl_cuda_std_atomic, 1},
{Role::cccl_additions, "cub/cub.cuh", include_cccl_additions_cub_cub_cuh, 1},
{Role::cccl_additions, "cub/thread/thread_operators.cuh", include_cccl_additions_cub_thread_thread_operators_cuh, 8},
{Role::cccl_additions, "cub/util_ptx.cuh", include_cccl_additions_cub_util_ptx_cuh, 5},
{Role::cccl_additions, "cuda/std/algorithm", include_cccl_additions_cuda_std_algorithm, 1},
{Role::cccl_additions, "cuda/std/cfloat", include_cccl_additions_cuda_std_cfloat, 1},
{Role::common, "inttypes.h", include_common_inttypes_h, 1},
{Role::cccl_additions, "cuda/std/cinttypes", include_cccl_additions_cuda_std_cinttypes, 1},
{Role::cccl_additions, "cuda/std/cstdio", include_cccl_additions_cuda_std_cstdio, 3},
{Role::cccl_additions, "cuda/std/new", include_cccl_additions_cuda_std_new, 0},
{Role::common, "cstddef", include_common_cstddef, 5},
{Role::common, "cstdint", include_common_cstdint, 5},
{Role::common, "type_traits", include_common_type_traits, 5},
{Role::cccl_on_clang, "cub/thread/thread_store.cuh", include_cccl_on_clang_cub_thread_thread_store_cuh, 1},
{Role::cccl_on_clang, "cub/util_device.cuh", include_cccl_on_clang_cub_util_device_cuh, 3},
{Role::cccl_on_clang, "cuda/__barrier/barrier_block_scope.h", include_cccl_on_clang_cuda_barrier_barrier_block_scope_h, 3},
{Role::part, "__kiln/cuda/as_nvrtc_begin.cuh", cuda_as_nvrtc_begin_cuh, 16},
{Role::part, "__kiln/cuda/as_nvrtc_end.cuh", cuda_as_nvrtc_end_cuh, 1},
{Role::cccl_on_clang, "cuda/__cccl_config", include_cccl_on_clang_cuda_cccl_config, 1},
{Role::cccl_on_clang, "cuda/__memory/address_space.h", include_cccl_on_clang_cuda_memory_address_space_h, 8},
{Role::cccl_on_clang, "cuda/std/detail/__config", include_cccl_on_clang_cuda_std_detail_config, 1},
{Role::common, "initializer_list", include_common_initializer_list, 0},
{Role::common, "utility", include_common_utility, 5},
{Role::part, "__kiln/std/iterator.cuh", std_iterator_cuh, 19},
{Role::common, "iterator", include_common_iterator, 5},
{Role::cccl_on_clang, "thrust/detail/config.h", include_cccl_on_clang_thrust_detail_config_h, 1},
{Role::common, "functional", include_common_functional, 5},
{Role::part, "__kiln/std/algorithm.cuh", std_algorithm_cuh, 24},
{Role::common, "algorithm", include_common_algorithm, 5},
{Role::common, "limits", include_common_limits, 5},
{Role::part, "__kiln/std/array.cuh", std_array_cuh, 9},
{Role::common, "array", include_common_array, 5},
{Role::common, "assert.h", include_common_assert_h, 3},
{Role::part, "__kiln/std/bit.cuh", std_bit_cuh, 16},
{Role::common, "bit", include_common_bit, 5},
{Role::common, "cassert", include_common_cassert, 1},
{Role::common, "cfloat", include_common_cfloat, 1},
{Role::common, "cinttypes", include_common_cinttypes, 1},
{Role::common, "climits", include_common_climits, 1},
{Role::common, "cmath", include_common_cmath, 5},
{Role::part, "__kiln/std/tuple.cuh", std_tuple_cuh, 28},
{Role::common, "tuple", include_common_tuple, 5},
{Role::part, "__kiln/std/complex.cuh", std_complex_cuh, 33},
{Role::common, "complex", include_common_complex, 5},
{Role::part, "__kiln/std/cstdio.cuh", std_cstdio_cuh, 3},
{Role::common, "cstdio", include_common_cstdio, 5},
{Role::common, "stdlib.h", include_common_stdlib_h, 6},
{Role::part, "__kiln/std/cstdlib.cuh", std_cstdlib_cuh, 7},
{Role::common, "cstdlib", include_common_cstdlib, 5},
{Role::part, "__kiln/std/c/string.cuh", std_c_string_cuh, 11},
{Role::common, "string.h", include_common_string_h, 1},
{Role::part, "__kiln/std/cstring.cuh", std_cstring_cuh, 13},
{Role::common, "cstring", include_common_cstring, 5},
{Role::part, "__kiln/std/ctime.cuh", std_ctime_cuh, 4},
{Role::common, "ctime", include_common_ctime, 5},
{Role::part, "__kiln/cuda/runtime.cuh", cuda_runtime_cuh, 3},
{Role::common, "cuda.h", include_common_cuda_h, 1},
{Role::common, "cuda_runtime.h", include_common_cuda_runtime_h, 1},
{Role::common, "cuda_runtime_api.h", include_common_cuda_runtime_api_h, 1},
{Role::common, "device_atomic_functions.h", include_common_device_atomic_functions_h, 0},
{Role::common, "device_functions.h", include_common_device_functions_h, 0},
{Role::common, "device_launch_parameters.h", include_common_device_launch_parameters_h, 0},
{Role::common, "memory.h", include_common_memory_h, 1},
{Role::common, "new", include_common_new, 0},
{Role::part, "__kiln/std/numbers.cuh", std_numbers_cuh, 16},
{Role::common, "numbers", include_common_numbers, 5},
{Role::part, "__kiln/std/numeric.cuh", std_numeric_cuh, 7},
{Role::common, "numeric", include_common_numeric, 5},
{Role::part, "__kiln/std/span.cuh", std_span_cuh, 4},
{Role::common, "span", include_common_span, 5},
{Role::common, "stdalign.h", include_common_stdalign_h, 0},
{Role::common, "stdbool.h", include_common_stdbool_h, 0},
{Role::common, "stdio.h", include_common_stdio_h, 0},
{Role::common, "sys/types.h", include_common_sys_types_h, 1},
{Role::common, "time.h", include_common_time_h, 0},
{Role::common, "version", include_common_version, 0},
{Role::part, "__kiln/cuda/host_dropped.cuh", cuda_host_dropped_cuh, 4},
{Role::host, "__kiln_host_code.h", include_host_kiln_host_code_h, 22},
{Role::host, "crt/common_functions.h", include_host_crt_common_functions_h, 0},
{Role::host, "crt/device_functions.h", include_host_crt_device_functions_h, 0},
{Role::host, "crt/host_config.h", include_host_crt_host_config_h, 0},
{Role::host, "crt/host_defines.h", include_host_crt_host_defines_h, 10},
{Role::host, "crt/host_extremes.h", include_host_crt_host_extremes_h, 8},
{Role::host, "crt/math_functions.h", include_host_crt_math_functions_h, 18},
{Role::host, "cuda_device_runtime_api.h", include_host_cuda_device_runtime_api_h, 0},
{Role::host, "device_atomic_functions.h", include_host_device_atomic_functions_h, 0},
{Role::host, "device_functions.h", include_host_device_functions_h, 0},
{Role::host, "device_launch_parameters.h", include_host_device_launch_parameters_h, 0},
{Role::host, "surface_types.h", include_host_surface_types_h, 3},
{Role::libcudacxx, "cuda/std/algorithm", include_libcudacxx_cuda_std_algorithm, 5},
{Role::libcudacxx, "cuda/std/iterator", include_libcudacxx_cuda_std_iterator, 5},
{Role::libcudacxx, "cuda/std/array", include_libcudacxx_cuda_std_array, 5},
{Role::libcudacxx, "cuda/std/bit", include_libcudacxx_cuda_std_bit, 5},
{Role::libcudacxx, "cuda/std/cassert", include_libcudacxx_cuda_std_cassert, 1},
{Role::libcudacxx, "cuda/std/cfloat", include_libcudacxx_cuda_std_cfloat, 1},
{Role::libcudacxx, "cuda/std/cinttypes", include_libcudacxx_cuda_std_cinttypes, 1},
{Role::libcudacxx, "cuda/std/climits", include_libcudacxx_cuda_std_climits, 1},
{Role::libcudacxx, "cuda/std/tuple", include_libcudacxx_cuda_std_tuple, 5},
{Role::libcudacxx, "cuda/std/complex", include_libcudacxx_cuda_std_complex, 7},
{Role::libcudacxx, "cuda/std/cstdio", include_libcudacxx_cuda_std_cstdio, 5},
{Role::libcudacxx, "cuda/std/cstdlib", include_libcudacxx_cuda_std_cstdlib, 5},
{Role::libcudacxx, "cuda/std/cstring", include_libcudacxx_cuda_std_cstring, 5},
{Role::libcudacxx, "cuda/std/ctime", include_libcudacxx_cuda_std_ctime, 5},
{Role::libcudacxx, "cuda/std/new", include_libcudacxx_cuda_std_new, 0},
{Role::libcudacxx, "cuda/std/numbers", include_libcudacxx_cuda_std_numbers, 5},
{Role::libcudacxx, "cuda/std/numeric", include_libcudacxx_cuda_std_numeric, 5},
{Role::libcudacxx, "cuda/std/span", include_libcudacxx_cuda_std_span, 5},
{Role::libcudacxx, "cuda/std/version", include_libcudacxx_cuda_std_version, 0},
{Role::part, "__kiln/half/bf16_constants.cuh", half_bf16_constants_cuh, 9},
{Role::nvrtc, "cuda_bf16.h", include_nvrtc_cuda_bf16_h, 1},
{Role::part, "__kiln/half/fp16_constants.cuh", half_fp16_constants_cuh, 9},
{Role::nvrtc, "cuda_fp16.h", include_nvrtc_cuda_fp16_h, 1},
{Role::runtime, "channel_descriptor.h", include_runtime_channel_descriptor_h, 0},
{Role::runtime, "cuda.h", include_runtime_cuda_h, 0},
{Role::runtime, "cuda_runtime.h", include_runtime_cuda_runtime_h, 30},
{Role::runtime, "cuda_runtime_api.h", include_runtime_cuda_runtime_api_h, 29},
{Role::runtime, "driver_functions.h", include_runtime_driver_functions_h, 0},
{Role::runtime, "driver_types.h", include_runtime_driver_types_h, 48},
{Role::runtime, "texture_types.h", include_runtime_texture_types_h, 10},
{Role::toolkit, "builtin_types.h", include_toolkit_builtin_types_h, 0},
{Role::part, "__kiln/groups/cluster.cuh", groups_cluster_cuh, 7},
{Role::part, "__kiln/groups/tiles.cuh", groups_tiles_cuh, 9},
{Role::part, "__kiln/groups/groups.cuh", groups_groups_cuh, 21},
{Role::toolkit, "cooperative_groups.h", include_toolkit_cooperative_groups_h, 1},
{Role::part, "__kiln/groups/memcpy_async.cuh", groups_memcpy_async_cuh, 5},
{Role::toolkit, "cooperative_groups/memcpy_async.h", include_toolkit_cooperative_groups_memcpy_async_h, 1},
{Role::part, "__kiln/groups/collectives.cuh", groups_collectives_cuh, 19},
{Role::toolkit, "cooperative_groups/reduce.h", include_toolkit_cooperative_groups_reduce_h, 1},
{Role::toolkit, "cooperative_groups/scan.h", include_toolkit_cooperative_groups_scan_h, 1},
{Role::part, "__kiln/cuda/cu_complex.cuh", cuda_cu_complex_cuh, 13},
{Role::toolkit, "cuComplex.h", include_toolkit_cuComplex_h, 1},
{Role::part, "__kiln/cuda/mbarrier_primitives.cuh", cuda_mbarrier_primitives_cuh, 14},
{Role::toolkit, "cuda_awbarrier_primitives.h", include_toolkit_cuda_awbarrier_primitives_h, 1},
{Role::part, "__kiln/half/types.cuh", half_types_cuh, 24},
{Role::part, "__kiln/half/conversions.cuh", half_conversions_cuh, 37},
{Role::part, "__kiln/half/functions.cuh", half_functions_cuh, 52},
{Role::part, "__kiln/half/body.cuh", half_body_cuh, 11},
{Role::part, "__kiln/half/fp16.cuh", half_fp16_cuh, 22},
{Role::part, "__kiln/half/bf16.cuh", half_bf16_cuh, 20},
{Role::toolkit, "cuda_bf16.h", include_toolkit_cuda_bf16_h, 1},
{Role::toolkit, "cuda_fp16.h", include_toolkit_cuda_fp16_h, 1},
{Role::part, "__kiln/half/fp8.cuh", half_fp8_cuh, 39},
{Role::toolkit, "cuda_fp8.h", include_toolkit_cuda_fp8_h, 1},
{Role::part, "__kiln/cuda/pipeline_primitives.cuh", cuda_pipeline_primitives_cuh, 6},
{Role::toolkit, "cuda_pipeline.h", include_toolkit_cuda_pipeline_h, 1},
{Role::toolkit, "cuda_pipeline_primitives.h", include_toolkit_cuda_pipeline_primitives_h, 1},
{Role::toolkit, "cuda_profiler_api.h", include_toolkit_cuda_profiler_api_h, 0},
{Role::toolkit, "device_types.h", include_toolkit_device_types_h, 0},
{Role::toolkit, "host_defines.h", include_toolkit_host_defines_h, 0},
{Role::part, "__kiln/cuda/math_constants.cuh", cuda_math_constants_cuh, 97},
{Role::toolkit, "math_constants.h", include_toolkit_math_constants_h, 1},
{Role::toolkit, "math_functions.h", include_toolkit_math_functions_h, 0},
{Role::part, "__kiln/matrix/fragments.cuh", matrix_fragments_cuh, 26},
{Role::part, "__kiln/matrix/wmma.cuh", matrix_wmma_cuh, 13},
{Role::toolkit, "mma.h", include_toolkit_mma_h, 1},
{Role::toolkit, "sm_20_atomic_functions.h", include_toolkit_sm_20_atomic_functions_h, 0},
{Role::toolkit, "sm_20_intrinsics.h", include_toolkit_sm_20_intrinsics_h, 0},
{Role::toolkit, "sm_30_intrinsics.h", include_toolkit_sm_30_intrinsics_h, 0},
{Role::toolkit, "sm_32_intrinsics.h", include_toolkit_sm_32_intrinsics_h, 0},
{Role::toolkit, "sm_35_intrinsics.h", include_toolkit_sm_35_intrinsics_h, 0},
{Role::toolkit, "sm_60_atomic_functions.h", include_toolkit_sm_60_atomic_functions_h, 0},
{Role::toolkit, "sm_61_intrinsics.h", include_toolkit_sm_61_intrinsics_h, 0},
{Role::toolkit, "vector_functions.h", include_toolkit_vector_functions_h, 0},
{Role::toolkit, "vector_types.h", include_toolkit_vector_types_h, 0},
{Role::unit, "gpu/amd.cuh", gpu_amd_cuh, 1},
{Role::unit, "gpu/faults.cuh", gpu_faults_cuh, 1},
{Role::unit, "gpu/intel.cuh", gpu_intel_cuh, 1},
{Role::unit, "gpu/intel_heap.cuh", gpu_intel_heap_cuh, 1},
{Role::unit, "gpu/intel_substitutes.cuh", gpu_intel_substitutes_cuh, 1},
{Role::unit, "gpu/scheduler.cuh", gpu_scheduler_cuh, 1},
{Role::unit, "gpu/services.cuh", gpu_services_cuh, 1},
{Role::unit, "nvidia/whole_file.cuh", nvidia_whole_file_cuh, 1},
};

} // namespace kiln::inline KILN_ABI::detail::device_library::generated
// NOLINTEND
