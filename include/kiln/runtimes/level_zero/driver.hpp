// Opens and starts the shared Level Zero loader, lists its GPUs, and turns its status codes into kiln's errors.
#pragma once

#include <kiln/core/driver_guard.hpp>
#include <kiln/runtimes/level_zero/api.hpp>
#include <kiln/support/lean/list.hpp>
#include <kiln/support/os/folders.hpp>
#include <kiln/support/os/library.hpp>

#include <charconv>
#include <string>
#include <string_view>

namespace kiln::inline KILN_ABI::detail::level_zero {

inline std::string status_text(Status status) {
  switch (status) {
    case Status::device_lost: return "the device was lost";
    case Status::out_of_host_memory: return "out of host memory";
    case Status::out_of_device_memory: return "out of device memory";
    case Status::build_failure: return "the driver's compiler failed";
    case Status::uninitialized: return "no driver is initialised";
    case Status::unsupported_feature: return "the driver does not support it";
    default: break;
  }
  char digits[8];
  return "ze_result_t 0x" + std::string(digits, std::to_chars(digits, digits + 8, std::uint32_t(status), 16).ptr);
}

// `Otherwise` is thrown for a status that says nothing more specific.
template <class Otherwise = Error> void check(Status status, std::string_view action) {
  if (status == Status::success) return;
  const std::string message = concat("Level Zero could not ", action, ": ", status_text(status));
  if (status == Status::device_lost) throw KernelFault(message);
  if (status == Status::out_of_host_memory || status == Status::out_of_device_memory) throw OutOfMemory(message);
  throw Otherwise(message);
}

// Level Zero's way to return a list: one call for the count, and one for the items.
template <class Item, class Function, class... Owner> List<Item> list_of(Function function, Owner... owner) {
  std::uint32_t count = 0;
  check<Unavailable>(function(owner..., &count, nullptr), "list the devices");
  List<Item> items(count);
  if (count != 0) check<Unavailable>(function(owner..., &count, items.data()), "list the devices");
  items.resize(count);
  return items;
}

class Driver : public Api {
public:
  struct Place {
    ContextHandle context; // shared by the GPUs of one vendor driver
    DeviceHandle device;
  };

private:
  // Before `guard`, which must be made after the loader has started.
  Library library_ = open();
  List<Place> places_ = start();

public:
  const DriverGuard guard{"Level Zero"};

  static bool hardware_present() {
    for (const auto& vendor : expand_wildcards("/sys/class/drm", "renderD*/device/vendor"))
      if (is_intel(vendor)) return true;
    return false;
  }

  int device_count() const { return static_cast<int>(places_.size()); }
  const Place& place(int ordinal) const { return places_[static_cast<std::size_t>(ordinal)]; }

  std::string description() const {
    return concat(library_name(), " has ", places_.size(), places_.size() == 1 ? " device" : " devices");
  }

private:
  static bool is_intel(const std::filesystem::path& vendor_file) {
    try {
      return read_text_file(vendor_file).starts_with("0x8086");
    } catch (const Error&) {
      return false;
    }
  }

  // A program may export a statically linked loader of its own. Bound deeply, the shared one keeps to its own code.
  Library open() {
    return open_library({.what = "The Level Zero loader",
                         .setting = "LIBZE",
                         .file_names = {"libze_loader.so.1"},
                         .root_variables = {"CONDA_PREFIX"},
                         .folders = {"/usr/local/lib"},
                         .cure = "Install it (Debian and Ubuntu: libze1; conda-forge: level-zero).",
                         .private_symbols = dlsym(RTLD_DEFAULT, "zeInit") != nullptr,
                         .accept = [this](const Library& library) {
#define KILN_ZE_BIND(name, ...) library.bind(name, "ze" #name);
                           KILN_ZE_FUNCTIONS(KILN_ZE_BIND)
#undef KILN_ZE_BIND
                           return std::string();
                         }});
  }

  // zeInit and zeDriverGet are the pair that every loader has.
  List<Place> start() const {
    if (has_sanitizer() && !environment("DisableDeepBind"))
      throw Unavailable("Intel's GPU driver is not started under a sanitizer, which would end the process at the "
                        "driver's RTLD_DEEPBIND. To use it, set NEOReadDebugKeys=1 and DisableDeepBind=1.");
    List<Place> places;
    const Status status = Init(init_gpu_only);
    if (status == Status::success)
      for (DriverHandle driver : list_of<DriverHandle>(DriverGet)) add_gpus(driver, places);
    if (!places.empty()) return places;
    throw Unavailable(concat(library_name(), " finds no Intel GPU",
                             status == Status::success ? "" : concat(" (", status_text(status), ')'), ". ",
                             hardware_present() ? "Install Intel's GPU driver (libze-intel-gpu1), and join the group "
                                                  "that owns /dev/dri/renderD* (render)."
                                                : "Install one, and Intel's GPU driver (libze-intel-gpu1)."));
  }

  void add_gpus(DriverHandle driver, List<Place>& places) const {
    ContextHandle context = nullptr;
    for (DeviceHandle device : list_of<DeviceHandle>(DeviceGet, driver)) {
      GeneralProperties properties;
      check<Unavailable>(DeviceGetProperties(device, &properties), "describe a device");
      if (properties.type != device_type_gpu) continue;
      if (!context) context = context_of(driver);
      places.push_back({context, device});
    }
  }

  // Recent drivers have a default context, through which kiln shares memory and command lists with other libraries.
  ContextHandle context_of(DriverHandle driver) const {
    ContextHandle (*default_context)(DriverHandle) = nullptr;
    ContextHandle context =
        library_.bind_optional(default_context, "zeDriverGetDefaultContext") ? default_context(driver) : nullptr;
    const ContextDescription description;
    if (!context) check<Unavailable>(ContextCreate(driver, &description, &context), "create a context");
    return context;
  }

  std::string library_name() const {
    std::error_code ignored; // the file's full name holds its version
    return "The Level Zero loader at " + std::filesystem::weakly_canonical(library_.path(), ignored).native();
  }
};

} // namespace kiln::inline KILN_ABI::detail::level_zero
