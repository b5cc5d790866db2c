// The headers of the C library, under their C++ names.
#pragma once

#include <kiln/support/config.hpp>

#include <string_view>

namespace kiln::inline KILN_ABI::detail::dialect {

inline constexpr std::string_view c_wrappers_source = R"cuda(
//= $/cstddef
#include <stddef.h>
namespace $std {
using ::ptrdiff_t;
using ::size_t;
typedef decltype(nullptr) nullptr_t;
//@ max_align_t
struct alignas(16) max_align_t { char __bytes[16]; };
//@ byte to_integer
enum class byte : unsigned char {};
template <class _Int> constexpr _Int to_integer(byte __b) { return _Int(__b); }
constexpr byte operator|(byte __a, byte __b) { return byte(int(__a) | int(__b)); }
constexpr byte operator&(byte __a, byte __b) { return byte(int(__a) & int(__b)); }
constexpr byte operator^(byte __a, byte __b) { return byte(int(__a) ^ int(__b)); }
constexpr byte operator~(byte __a) { return byte(int(__a) ^ 255); }
constexpr byte operator<<(byte __a, int __bits) { return byte(int(__a) << __bits & 255); }
constexpr byte operator>>(byte __a, int __bits) { return byte(int(__a) >> __bits); }
constexpr byte& operator|=(byte& __a, byte __b) { return __a = __a | __b; }
constexpr byte& operator&=(byte& __a, byte __b) { return __a = __a & __b; }
constexpr byte& operator^=(byte& __a, byte __b) { return __a = __a ^ __b; }
//@
}
//= $/cstdint $/cinttypes
#include <stdint.h>
namespace $std {
using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t;
using ::int_least8_t, ::int_least16_t, ::int_least32_t, ::int_least64_t;
using ::uint_least8_t, ::uint_least16_t, ::uint_least32_t, ::uint_least64_t;
using ::int_fast8_t, ::int_fast16_t, ::int_fast32_t, ::int_fast64_t;
using ::uint_fast8_t, ::uint_fast16_t, ::uint_fast32_t, ::uint_fast64_t;
using ::intptr_t, ::uintptr_t, ::intmax_t, ::uintmax_t, ::size_t;
}
//= $/climits
#include <limits.h>
//= $/cfloat
#include <float.h>
//= $/cassert
#include <assert.h>
//= $/cstdio
#include <$/cstddef>
namespace $std {
$using printf
}
//= $/ctime
namespace $std {
$using clock clock_t
}
//= $/cstdlib
#include <stdlib.h>
#include <$/cstddef>
namespace $std {
$using abs labs llabs malloc free
}
//= $/cstring
#include <string.h>
#include <$/cstddef>
namespace $std {
$using memcpy memset memcmp memmove strlen strcmp strncmp strcpy strncpy strcat strchr
}
//= $/cmath
#include <math.h>
#include <$/limits>
namespace $std {
typedef float float_t;
typedef double double_t;
$using abs isfinite isinf isnan signbit
$using acos acosf acosh acoshf asin asinf asinh asinhf atan atanf atan2 atan2f atanh atanhf cbrt cbrtf ceil ceilf
$using copysign copysignf cos cosf cosh coshf erf erff erfc erfcf exp expf exp2 exp2f expm1 expm1f fabs fabsf
$using fdim fdimf floor floorf fma fmaf fmax fmaxf fmin fminf fmod fmodf frexp frexpf hypot hypotf ilogb ilogbf
$using ldexp ldexpf lgamma lgammaf llrint llrintf llround llroundf log logf log10 log10f log1p log1pf log2 log2f
$using logb logbf lrint lrintf lround lroundf modf modff nan nanf nearbyint nearbyintf nextafter nextafterf pow powf
$using remainder remainderf remquo remquof rint rintf round roundf scalbln scalblnf scalbn scalbnf sin sinf
$using sinh sinhf sqrt sqrtf tan tanf tanh tanhf tgamma tgammaf trunc truncf
//@ hypot
inline float hypot(float __x, float __y, float __z) { return ::norm3df(__x, __y, __z); }
inline double hypot(double __x, double __y, double __z) { return ::norm3d(__x, __y, __z); }
//@ lerp
template <class _Tp> constexpr _Tp lerp(_Tp __a, _Tp __b, _Tp __t) { return __t == 1 ? __b : __a + __t * (__b - __a); }
//@ fpclassify isnormal
template <class _Tp> constexpr int fpclassify(_Tp __x) {
  const _Tp __size = __x < 0 ? -__x : __x;
  if (__x != __x) return FP_NAN;
  if (__size > (numeric_limits<_Tp>::max)()) return FP_INFINITE;
  return __x == 0 ? FP_ZERO : __size < (numeric_limits<_Tp>::min)() ? FP_SUBNORMAL : FP_NORMAL;
}
template <class _Tp> constexpr bool isnormal(_Tp __x) { return fpclassify(__x) == FP_NORMAL; }
//@ isgreater isgreaterequal isless islessequal islessgreater isunordered
template <class _Tp, class _Up> constexpr bool isgreater(_Tp __x, _Up __y) { return __x > __y; }
template <class _Tp, class _Up> constexpr bool isgreaterequal(_Tp __x, _Up __y) { return __x >= __y; }
template <class _Tp, class _Up> constexpr bool isless(_Tp __x, _Up __y) { return __x < __y; }
template <class _Tp, class _Up> constexpr bool islessequal(_Tp __x, _Up __y) { return __x <= __y; }
template <class _Tp, class _Up> constexpr bool islessgreater(_Tp __x, _Up __y) { return __x < __y || __x > __y; }
template <class _Tp, class _Up> constexpr bool isunordered(_Tp __x, _Up __y) { return __x != __x || __y != __y; }
//@
}
)cuda";

} // namespace kiln::inline KILN_ABI::detail::dialect
