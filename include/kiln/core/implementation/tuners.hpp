// Defines what Tuner declares.
#pragma once

#include <kiln/core/implementation/kernels.hpp>
#include <kiln/core/tune/search.hpp>

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

class TunerState {
public:
  struct Tuned {
    Choice choice;
    std::shared_ptr<const KernelState> kernel;
  };

  explicit TunerState(TuningProblem problem) : problem_(std::move(problem)) {}

  DeviceState& device() const { return problem_.device; }

  // From this process or from the cache. Null if neither has searched. It lives as long as this does.
  const Tuned* known(std::string_view key) const {
    if (const Tuned* tuned = in_memory(key)) return tuned;
    const std::optional<Winner> stored = stored_winner(problem_, key);
    if (!stored) return nullptr;
    log(concat("tuning ", title(key), ": the cache has ", stored->choice.text()));
    return &keep(key, *stored);
  }

  // Null if there is no work. Of the threads and processes that ask at once, one searches.
  const Tuned* search(std::string_view key, const TunedLaunch& call, const StreamRef& stream) const {
    outside_capture(*stream, "a Tuner's search for a new key");
    const Digest digest = problem_.digest(key);
    const SingleFlight flight(digest, std::chrono::milliseconds::max());
    const DiskCache::Lock lock(DiskCache(), digest);
    if (const Tuned* tuned = known(key)) return tuned;
    Search search(problem_, call, stream);
    std::optional<Winner> winner;
    try {
      winner = search.run();
    } catch (...) {
      keep_trials(key, search);
      throw;
    }
    keep_trials(key, search);
    if (!winner) return nullptr;
    log(concat("tuning ", title(key), ": ", winner->choice.text(), " is the best of ", search.trials().size()));
    store_winner(problem_, key, *winner);
    return &keep(key, *winner);
  }

  std::vector<Trial> trials(std::string_view key) const {
    const std::lock_guard lock(mutex_);
    const auto found = trials_.find(key);
    return found != trials_.end() ? found->second : std::vector<Trial>();
  }

private:
  std::string title(std::string_view key) const { return concat(problem_.name, " for ", shown(key)); }

  const Tuned* in_memory(std::string_view key) const {
    const std::lock_guard lock(mutex_);
    const auto found = by_key_.find(key);
    return found != by_key_.end() ? found->second : nullptr;
  }

  // The module is a new one, whose variables no trial has touched. Keys with the same winner share it.
  const Tuned& keep(std::string_view key, const Winner& winner) const {
    Tuned loaded{winner.choice, problem_.load(winner.object)};
    const std::lock_guard lock(mutex_);
    const Tuned& kept = by_choice_.try_emplace(winner.choice.text(), std::move(loaded)).first->second;
    return *by_key_.try_emplace(std::string(key), &kept).first->second;
  }

  void keep_trials(std::string_view key, const Search& search) const {
    const std::lock_guard lock(mutex_);
    trials_[std::string(key)] = search.trials();
  }

  TuningProblem problem_;
  mutable ForkSafeMutex mutex_;
  mutable std::map<std::string, Tuned> by_choice_;
  mutable std::map<std::string, const Tuned*, std::less<>> by_key_;
  mutable std::map<std::string, std::vector<Trial>, std::less<>> trials_;
};

KILN_API PlacedTuner make_tuner(DeviceState& device, std::string_view source, std::string_view name, Space&& space,
                                Options&& options, const HostSignature& signature) {
  check_source_size(source.size());
  check_space(space);
  for (const auto& [macro, values] : space.parameters) {
    if (!is_macro_name(macro) || contains(macro, "("))
      throw Error(concat("the Space's parameter ", shown(macro), " is not the name of a macro"));
    if (options.defines.contains(macro))
      throw Error(concat(shown(macro), " is both a parameter of the Space and in Options::defines"));
  }
  Options fixed =
      program_for(device.backend, device_target(device), {}, std::move(options))->options; // with whole paths
  return {new_shared<const TunerState>(
      TuningProblem{device, std::string(source), std::string(name), std::move(space), std::move(fixed), signature})};
}

KILN_API PlacedTuner place_tuner(const PlacedTuner& tuner, const StreamRef& stream) {
  return placed_on(tuner, require(tuner.work, "Tuner").device(), stream);
}

KILN_API std::optional<Choice> tuner_best(const PlacedTuner& tuner, std::string_view key) {
  const TunerState::Tuned* tuned = require(tuner.work, "Tuner").known(key);
  return tuned ? std::optional(tuned->choice) : std::nullopt;
}

KILN_API std::vector<Trial> tuner_trials(const PlacedTuner& tuner, std::string_view key) {
  return require(tuner.work, "Tuner").trials(key);
}

inline void run_tuned(const PlacedTuner& tuner, std::string_view key, const TunedLaunch& call) {
  const TunerState& state = require(tuner.work, "Tuner");
  stream_of(tuner, state.device(), "a Tuner's launch");
  const TunerState::Tuned* tuned = state.known(key);
  if (!tuned) tuned = state.search(key, call, tuner.stream ? tuner.stream : state.device().default_stream);
  if (tuned) call.launch({tuned->kernel, tuner.stream}, call.shape(tuned->choice));
}

KILN_API void run_tuner(const PlacedTuner& tuner, std::string_view key, const ShapeFunction& shape, void** values,
                        std::span<const ArgumentOrigin> origins) {
  const auto launch = [&](const PlacedKernel& kernel, const Launch& chosen) {
    launch_kernel(kernel, chosen, values, origins.data());
  };
  const auto arguments = [&] {
    std::vector<TunedArgument> all(origins.size());
    for (std::size_t index = 0; index < all.size(); ++index)
      all[index] = {origins[index].is_texture ? nullptr : origins[index].buffer, values[index]};
    return all;
  };
  run_tuned(tuner, key, {shape, std::ref(launch), std::ref(arguments)});
}

KILN_API void run_tuner(const PlacedTuner& tuner, std::string_view key, const ShapeFunction& shape,
                        std::span<const Argument> arguments) {
  const auto launch = [&](const PlacedKernel& kernel, const Launch& chosen) {
    launch_dynamic(kernel, chosen, arguments);
  };
  const auto describe = [&] {
    std::vector<TunedArgument> all;
    all.reserve(arguments.size());
    for (const Argument& argument : arguments) {
      const ArgumentValue& value = Access::state(argument);
      all.push_back({value.is_buffer && !value.is_texture ? &value.buffer : nullptr, value.data(), value.type.size});
    }
    return all;
  };
  run_tuned(tuner, key, {shape, std::ref(launch), std::ref(describe)});
}

} // namespace kiln::inline KILN_ABI::detail
