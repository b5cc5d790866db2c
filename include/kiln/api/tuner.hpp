// kiln::tune: finds the fastest macro values and launch shape for a kernel, and remembers them.
#pragma once

#include <kiln/api/module.hpp>
#include <kiln/api/space.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::inline KILN_ABI {
namespace detail {

class TunerState;
using PlacedTuner = Placed<TunerState>;
using ShapeFunction = std::function<Launch(const Choice&)>;

PlacedTuner make_tuner(DeviceState& device, std::string_view source, std::string_view name, Space&& space,
                       Options&& options, const HostSignature& signature);
PlacedTuner place_tuner(const PlacedTuner& tuner, const StreamRef& stream);
std::optional<Choice> tuner_best(const PlacedTuner& tuner, std::string_view key);
std::vector<Trial> tuner_trials(const PlacedTuner& tuner, std::string_view key);
void run_tuner(const PlacedTuner& tuner, std::string_view key, const ShapeFunction& shape, void** values,
               std::span<const ArgumentOrigin> origins);
void run_tuner(const PlacedTuner& tuner, std::string_view key, const ShapeFunction& shape,
               std::span<const Argument> arguments);

// Converts a tuner's arguments as a Kernel of that signature does.
template <class Signature, class B> struct TunedCall {
  template <class... Arguments>
  static void run(const PlacedTuner& tuner, std::string_view key, const ShapeFunction& shape,
                  const Arguments&... arguments) {
    if constexpr (sizeof...(Arguments) == 1 &&
                  (std::is_convertible_v<const Arguments&, std::span<const Argument>> && ...))
      run_tuner(tuner, key, shape, std::span<const Argument>(arguments...));
    else run_tuner(tuner, key, shape, std::vector<Argument>{Argument(arguments)...});
  }
};

template <class B, class... Parameters> struct TunedCall<void(Parameters...), B> {
  static void run(const PlacedTuner& tuner, std::string_view key, const ShapeFunction& shape,
                  Arg<Parameters, B>... arguments) {
    void* values[] = {static_cast<void*>(std::addressof(arguments.value))..., nullptr};
    const ArgumentOrigin origins[] = {arguments.origin..., {}};
    run_tuner(tuner, key, shape, values, {origins, sizeof...(Parameters)});
  }
};

} // namespace detail

template <class Signature = Dynamic, class B = Auto> class Tuner {
public:
  Tuner() = default;
  template <Erases<B> C> Tuner(const Tuner<Signature, C>& other) : state_(detail::Access::state(other)) {}

  explicit operator bool() const { return state_.work != nullptr; }

  // Runs the best candidate for `key`, which names the problem's size. The first call for a key searches, unless the
  // cache knows. Either way the buffers end as if the kernel had run once. `shape` turns a Choice into a Launch. Memory
  // that the kernel may write must be passed as a Buffer, or be in one that an address in the arguments leads to.
  template <class Shape, class... Arguments>
  void operator()(std::string_view key, Shape shape, Arguments&&... arguments) const {
    detail::TunedCall<Signature, B>::run(state_, key, std::ref(shape), std::forward<Arguments>(arguments)...);
  }

  [[nodiscard]] Tuner on(const Stream<B>& stream) const {
    return {detail::Access(), detail::place_tuner(state_, detail::Access::state(stream))};
  }
  template <detail::Clashes<B> C> void on(const Stream<C>&) const KILN_REFUSED("back ends cannot be mixed");

  // Nothing if neither this process nor the cache has searched for that key.
  std::optional<Choice> best(std::string_view key) const { return detail::tuner_best(state_, key); }
  // Those that this process ran, in that order.
  std::vector<Trial> trials(std::string_view key) const { return detail::tuner_trials(state_, key); }

private:
  friend detail::Access;
  Tuner(detail::Access, detail::PlacedTuner state) : state_(std::move(state)) {}

  detail::PlacedTuner state_;
};

// Compiles nothing yet.
//     auto gemm = tune<void(int, const float*, float*)>(device, source, "gemm", {{{"TILE", {8, 16, 32}}}});
//     gemm("n=1024", [&](const Choice& c) { return cover({n, n}, {c["TILE"], c["TILE"]}); }, n, a, b);
template <class Signature = Dynamic, class B>
Tuner<Signature, B> tune(const Device<B>& device, std::string_view source, std::string_view name, Space space,
                         Options options = {}) {
  return detail::Access::make<Tuner<Signature, B>>(
      detail::make_tuner(*detail::Access::state(device), source, name, std::move(space), std::move(options),
                         detail::Access::signature<Kernel<Signature, B>>()));
}

} // namespace kiln::inline KILN_ABI
