// all_close(): compares buffers and ranges element by element, and says which elements differ.
#pragma once

#include <kiln/doctest/printing.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <ranges>
#include <string>
#include <vector>

namespace kiln::test::inline KILN_ABI {

// An element passes if it is equal, or within any one of these. NaN equals NaN.
struct Tolerance {
  double absolute = 0;
  double relative = 0;    // of the expected value's magnitude
  std::uint64_t ulps = 0; // steps between neighbouring values of the actual element's type
};

// For CHECK(...), which prints the text if it is false.
struct Comparison {
  std::size_t differences = 0;
  std::string text{};

  explicit operator bool() const { return differences == 0; }
};

} // namespace kiln::test::inline KILN_ABI

template <> struct doctest::StringMaker<kiln::test::Comparison> {
  static String convert(const kiln::test::Comparison& comparison) { return comparison.text.c_str(); }
};

namespace kiln::inline KILN_ABI::detail {

template <class T>
concept Number = std::is_arithmetic_v<T> || ShortFloat<T>;

// Holds every 64-bit integer too.
template <Number T> long double widened(T value) {
  if constexpr (ShortFloat<T>) return static_cast<float>(value);
  else return static_cast<long double>(value);
}

// The place of a value among all those of its type, where both zeros have the same.
template <Number T> long double rank_of(long double value) {
  const auto from_bits = [](auto bits) {
    const std::uint64_t sign = std::uint64_t{1} << (8 * sizeof bits - 1);
    return static_cast<long double>(bits & (sign - 1)) * (bits & sign ? -1 : 1);
  };
  if constexpr (ShortFloat<T>) return from_bits(T(static_cast<float>(value)).bits);
  else if constexpr (std::same_as<T, float>) return from_bits(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
  else if constexpr (std::is_floating_point_v<T>)
    return from_bits(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
  else return value;
}

template <class Actual, class Expected>
bool is_close(const Actual& actual, const Expected& expected, [[maybe_unused]] const test::Tolerance& tolerance) {
  if constexpr (Number<Actual> && Number<Expected>) {
    const long double a = widened(actual), e = widened(expected), error = std::fabs(a - e);
    if (a == e || (std::isnan(a) && std::isnan(e))) return true;
    if (!std::isfinite(a) || !std::isfinite(e)) return false;
    return error <= tolerance.absolute || error <= tolerance.relative * std::fabs(e) ||
           std::fabs(rank_of<Actual>(a) - rank_of<Actual>(e)) <= static_cast<long double>(tolerance.ulps);
  } else {
    return actual == expected;
  }
}

template <class T, class B> auto elements_of(const Buffer<T, B>& buffer) { return buffer.download(); }

template <std::ranges::input_range R> auto elements_of(R&& range) {
  std::vector<std::ranges::range_value_t<R>> elements;
  for (auto&& element : range) elements.push_back(element);
  return elements;
}

template <class T>
concept HasElements = requires(T&& source) { elements_of(source); };

} // namespace kiln::inline KILN_ABI::detail

namespace kiln::test::inline KILN_ABI {

// Each side is a Buffer or a range. An expected number is rounded to the actual one's type, if that is floating.
// Elements that are not numbers are compared with ==.
template <detail::HasElements Actual, detail::HasElements Expected>
Comparison all_close(Actual&& actual, Expected&& expected, const Tolerance& tolerance = {}) {
  using detail::concat;
  const auto got = detail::elements_of(actual);
  const auto wanted = detail::elements_of(expected);
  if (got.size() != wanted.size())
    return {1, concat("the sizes differ: ", got.size(), " elements, expected ", wanted.size())};
  constexpr std::size_t most_shown = 8;
  Comparison result;
  for (std::size_t index = 0; index < got.size(); ++index) {
    const typename decltype(got)::value_type& a = got[index];
    const typename decltype(wanted)::value_type& e = wanted[index];
    if (!detail::is_close(a, e, tolerance) && ++result.differences <= most_shown)
      result.text += concat("\n    [", index, "] is ", detail::value_text(a), ", expected ", detail::value_text(e));
  }
  result.text = concat(result.differences, " of ", got.size(), " elements differ", result.text,
                       result.differences > most_shown ? "\n    ..." : "");
  return result;
}

template <detail::HasElements Actual, class T>
Comparison all_close(Actual&& actual, std::initializer_list<T> expected, const Tolerance& tolerance = {}) {
  return all_close(std::forward<Actual>(actual), std::span(expected.begin(), expected.size()), tolerance);
}

} // namespace kiln::test::inline KILN_ABI
