// A __device__ function as a host callable.
#pragma once

#include <kiln/doctest/caller_source.hpp>
#include <kiln/doctest/fixture.hpp>

#include <functional>
#include <span>
#include <tuple>
#include <type_traits>

namespace kiln::inline KILN_ABI::detail {

template <class T>
inline constexpr bool is_written_back = std::is_lvalue_reference_v<T> && !std::is_const_v<std::remove_reference_t<T>>;

template <class Signature> struct DeviceCall;

template <class Result, class... Parameters> struct DeviceCall<Result(Parameters...)> {
  static_assert(!std::is_reference_v<Result>, "a __device__ function's result cannot be a reference on the host");

  template <class T>
  using Passed = std::conditional_t<is_written_back<T>, std::remove_reference_t<T>*, std::remove_cvref_t<T>>;
  using Signature =
      std::conditional_t<std::is_void_v<Result>, void(Passed<Parameters>...), void(Passed<Parameters>..., Result*)>;

  template <class T> static CallShape::Value describe() {
    if constexpr (std::is_void_v<T>) return {"void", 0, false};
    else return {device_spelling<T>(), sizeof(T), is_written_back<T>};
  }
  static CallShape shape() { return {describe<Result>(), {describe<Parameters>()...}}; }

  Result operator()(Parameters... arguments) const {
    const std::tuple sent{send<Parameters>(arguments)...};
    const auto launch = [&](const auto&... result) {
      std::apply(
          [&](const auto&... values) {
            kernel({1, 1}, values..., result...);
            device.synchronize();
            (fetch<Parameters>(values, arguments), ...);
          },
          sent);
    };
    if constexpr (std::is_void_v<Result>) {
      launch();
    } else {
      const auto result = device.allocate<std::remove_const_t<Result>>(1);
      launch(result);
      return result.download().front();
    }
  }

  template <class T> auto send(const std::remove_reference_t<T>& value) const {
    if constexpr (is_written_back<T>) return device.upload(std::span(&value, 1));
    else return value;
  }
  template <class T, class Sent> static void fetch([[maybe_unused]] const Sent& sent, [[maybe_unused]] T& value) {
    if constexpr (is_written_back<T>) sent.download({&value, 1});
  }

  Device<> device;
  Kernel<Signature> kernel;
  std::shared_ptr<const void> subcase; // a fixture that is only a temporary must stay open while this is called
};

} // namespace kiln::inline KILN_ABI::detail

namespace kiln::test::inline KILN_ABI {

// One thread runs it, and has finished when the call returns. A parameter that is a non-const reference is copied to
// the device and back; a pointer is passed as it is.
template <class Signature>
std::function<Signature> function(const Fixture& fixture, std::string source, std::string_view name,
                                  const std::source_location& where = std::source_location::current()) {
  using Call = detail::DeviceCall<Signature>;
  Options options = fixture.options;
  options.written_at = detail::place_of(where);
  options.headers["kiln_call.h"] = detail::caller_source(name, Call::shape());
  source += "\n#include <kiln_call.h>\n";
  return Call{fixture.device,
              jit<typename Call::Signature>(fixture.device, std::move(source), "kiln_call", std::move(options)),
              fixture.subcase};
}

} // namespace kiln::test::inline KILN_ABI
