// Compares kiln's own declarations of a C API with the vendor's, at compile time.
#pragma once

#include <cstddef>
#include <type_traits>

namespace kiln::test::abi {

template <class Ours, class Theirs> constexpr bool same();

template <class Ours, class Theirs> struct Functions : std::false_type {};
template <class R, class... Ours, bool N, class S, class... Theirs, bool M>
  requires(sizeof...(Ours) == sizeof...(Theirs))
struct Functions<R(Ours...) noexcept(N), S(Theirs...) noexcept(M)>
    : std::bool_constant<same<R, S>() && (same<Ours, Theirs>() && ...)> {};

template <class T>
concept Integer = std::is_integral_v<T> || std::is_enum_v<T>;
// Nothing is known of what it holds: void, or a handle's undefined struct.
template <class T>
concept Opaque = !std::is_function_v<T> && !requires { sizeof(T); };

// Whether the two are passed and laid out alike. An enumeration matches any integer of its size, and a pointer to
// something opaque any pointer to data. Structs match by size and alignment: check each with KILN_SAME_MEMBER too.
template <class Ours, class Theirs> constexpr bool same() {
  using A = std::remove_cv_t<Ours>;
  using B = std::remove_cv_t<Theirs>;
  if constexpr (std::is_same_v<A, B>) return true;
  else if constexpr (std::is_function_v<A> || std::is_function_v<B>) return Functions<A, B>::value;
  else if constexpr (std::is_pointer_v<A> && std::is_pointer_v<B>) {
    using P = std::remove_pointer_t<A>;
    using Q = std::remove_pointer_t<B>;
    if constexpr (Opaque<P> || Opaque<Q>) return !std::is_function_v<P> && !std::is_function_v<Q>;
    else return same<P, Q>();
  } else if constexpr (Opaque<A> || Opaque<B>) return false; // NOLINT(bugprone-branch-clone)
  else if constexpr (std::is_integral_v<A> && std::is_integral_v<B>)
    return sizeof(A) == sizeof(B) && std::is_signed_v<A> == std::is_signed_v<B>;
  else if constexpr (Integer<A> && Integer<B>) return sizeof(A) == sizeof(B);
  else if constexpr (std::is_scalar_v<A> || std::is_scalar_v<B>) return false;
  else return sizeof(A) == sizeof(B) && alignof(A) == alignof(B);
}

static_assert(same<int(unsigned*, void*), int(unsigned*, char*) noexcept>());
static_assert(!same<int(unsigned*), int(unsigned long*)>() && !same<int(int), int(int, int)>());
static_assert(!same<void(float), void(int)>() && !same<void(), int()>() && !same<int, unsigned>());

} // namespace kiln::test::abi

// The rest of the arguments are our function type.
#define KILN_SAME_FUNCTION(theirs, ...)                                                                                \
  static_assert(::kiln::test::abi::same<__VA_ARGS__, decltype(theirs)>(), #theirs " has another prototype")
#define KILN_SAME_TYPE(Ours, Theirs)                                                                                   \
  static_assert(::kiln::test::abi::same<Ours, Theirs>(), #Theirs " has another layout")
#define KILN_SAME_VALUE(ours, theirs)                                                                                  \
  static_assert(static_cast<long long>(ours) == static_cast<long long>(theirs), #theirs " has another value")
#define KILN_SAME_MEMBER(Ours, ours, Theirs, theirs)                                                                   \
  static_assert(offsetof(Ours, ours) == offsetof(Theirs, theirs) &&                                                    \
                    ::kiln::test::abi::same<decltype(Ours::ours), decltype(Theirs::theirs)>(),                         \
                #Theirs "::" #theirs " has another place or type")
