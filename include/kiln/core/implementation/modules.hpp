// Defines how code is loaded, and how its kernels and variables are found.
#pragma once

#include <kiln/api/module.hpp>
#include <kiln/core/implementation/buffers.hpp>
#include <kiln/core/implementation/programs.hpp>
#include <kiln/core/launch/checks.hpp>
#include <kiln/core/variants/compiler.hpp>
#include <kiln/support/lean/map.hpp>
#include <kiln/support/lean/search.hpp>
#include <kiln/support/lean/shared.hpp>

#include <limits>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

inline std::optional<int> preference_for(const DeviceState& device, const TargetName& target) {
  if (device.properties.info.checked && target == device_target(device)) return std::numeric_limits<int>::max();
  return target.backend == device.backend.name ? device.runtime->preference(target.arch) : std::nullopt;
}

inline std::string device_title(const DeviceState& device) {
  return concat(device.selector(), " (", device.properties.name, ", target ", device_target(device).text(), ')');
}

// The checked device runs nothing unchecked, so it links such an object again.
inline ObjectRef with_checks(const DeviceState& device, const ObjectRef& object) {
  const Options options{.name = object->units.front().name, .checked = true};
  const TargetName target = device_target(device);
  const BuildKey key = key_with_compiler(start_key("checks", target, true, options).add(object->units.front().image),
                                         device.backend, target.arch, options);
  return build_cached(device.backend, target, options, key, true, [&](Build& build) { build.add(*object); });
}

KILN_API SharedModule load_object(DeviceState& device, const ObjectRef& object) {
  const TargetName& target = data_of(object).target;
  if (!preference_for(device, target))
    throw FormatError(
        concat("the object is for another target, ", target.text(), ", which ", device_title(device), " cannot run"));
  if (device.properties.info.checked && !object->units.front().checked)
    return load_object(device, with_checks(device, object));
  ModuleState module{device, object, {object, object->units.data()}, nullptr};
  module.runtime = device.runtime->load(target.arch, module.image);
  module.check_record = find_check_record(*module.image, *module.runtime);
  module.variants = std::make_unique<LazyVariantTable[]>(module.image->kernels.size());
  return new_shared<const ModuleState>(std::move(module));
}

KILN_API SharedModule load_bundle(DeviceState& device, const ObjectList& bundle) {
  Map<std::pair<int, std::size_t>, ObjectRef> best_first; // and then in the bundle's order
  std::vector<std::string> targets;
  for (const ObjectRef& object : bundle) {
    targets.push_back(object->target.text());
    if (const auto preference = preference_for(device, object->target))
      best_first[{-*preference, targets.size()}] = object;
  }
  std::string refusals;
  for (const auto& [rank, object] : best_first) {
    try {
      SharedModule module = load_object(device, object);
      log(concat("loaded ", object->target.text(), " from a bundle on ", device.selector()));
      return module;
    } catch (const FormatError& error) { // such as PTX that is newer than the driver
      refusals += concat("\n  ", object->target.text(), ": ", error.what());
    }
  }
  throw FormatError(concat("the bundle has no target that ", device_title(device), " can run. It ",
                           targets.empty() ? "is empty" : "has ", join(targets, ", "), refusals));
}

// Two lookups may get one RuntimeKernel, which another thread is launching.
inline void describe_once(RuntimeKernel& kernel, const KernelRecord& record, const ModuleState& module) {
  struct Declaring : ForkSafeMutex {};
  const std::lock_guard<ForkSafeMutex> lock(leaked<Declaring>());
  if (kernel.variants) return;
  kernel.declared_parameters = module.image->checked ? with_bounds(record.parameters) : record.parameters;
  kernel.variants = new_shared<const VariantCompiler>(module.device.backend, module.object);
}

KILN_API PlacedKernel find_kernel(const SharedModule& module, std::string_view name, const HostSignature& signature) {
  const ModuleState& state = require(module, "Module");
  const auto types = signature.types ? std::optional(std::span(signature.types, signature.count)) : std::nullopt;
  const KernelRecord& record = choose_kernel(*state.image, name, types);
  std::shared_ptr<RuntimeKernel> kernel = state.runtime->kernel(record);
  describe_once(*kernel, record, state);
  const LaunchLimits limits(state.device.properties, kernel->resources());
  LazyVariantTable& variants = state.variants[static_cast<std::size_t>(&record - state.image->kernels.data())];
  return {new_shared<const KernelState>(KernelState{module, record, std::move(kernel), limits, variants})};
}

KILN_API Storage find_global(const SharedModule& module, std::string_view name, const HostType& pointer,
                             std::size_t element_size, std::size_t alignment) {
  const ModuleState& state = require(module, "Module");
  const SymbolRecord& variable = choose_variable(*state.image, name);
  const std::span<std::byte> memory = state.runtime->global(variable);
  Storage storage = buffer_of(state.device, Memory::device, {module, memory.data()}, memory.size());
  try {
    viewed_as(storage, element_size, alignment);
    if (pointer.element && !elements_agree(*pointer.element, variable.element))
      throw Error(concat("its elements are ", describe_element(variable.element), ", not ",
                         describe_element(*pointer.element),
                         ". Where that is meant, use global<std::byte>(...).as<U>()"));
    return storage;
  } catch (const Error& error) {
    throw LaunchError(concat("wrong type for the variable ", name, ": ", error.what()));
  }
}

} // namespace kiln::inline KILN_ABI::detail
