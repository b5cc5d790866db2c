// The memory that a kernel may write during a search: puts it back before each run, and checks what a run leaves.
#pragma once

#include <kiln/core/implementation/textures.hpp>
#include <kiln/core/tune/agreement.hpp>
#include <kiln/core/tune/reach.hpp>

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

class Outputs {
public:
  Outputs(StreamRef stream, std::optional<double> tolerance) : stream_(std::move(stream)), tolerance_(tolerance) {}

  // Saves all that this kernel may write, unless that has been done. It must be as the user gave it. Throws LaunchError
  // for memory that cannot be saved.
  void save(const KernelRecord& kernel, std::span<const TunedArgument> arguments) {
    if (arguments.size() != kernel.parameters.size()) return; // the launch says so
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const ParameterType& parameter = kernel.parameters[index];
      const Storage* buffer = arguments[index].buffer;
      if (!buffer && parameter.written && parameter.kind == TypeKind::pointer && is_set(arguments[index].value))
        refuse_tuning(kernel, index,
                      ", through which it may write. Pass a Buffer, so that kiln can put the memory back after each "
                      "trial: Device::wrap makes one of a pointer");
      const bool is_read_only = !pointee_spelling(parameter.spelling).empty() && !points_to_mutable(parameter);
      if (buffer && buffer->allocation && !is_read_only) save({{*buffer}, parameter.element, index}, true);
    }
    if (std::exchange(has_followed_addresses_, true)) return;
    const Reach reach(stream_, kernel, arguments);
    if (!reach.found().empty()) stream_->device.runtime->synchronize(); // other streams may use other parts of it
    for (const KernelMemory& memory : reach.found()) save(memory, false);
  }

  // For the end of a search, and after a run that went wrong.
  void restore_all() {
    notice_writes();
    restore();
  }

  void restore() const {
    for (const Saved& saved : saved_) {
      if (!saved.is_written) continue;
      if (saved.memory.handle.texels) queue_copy(stream_, saved.copy, saved.memory.handle);
      else queue_copy(stream_, saved.copy, saved.memory.handle.storage, 1);
    }
  }

  // Call it after a run. The first one to get here sets what is expected. Empty if it agrees.
  std::string disagreement() {
    notice_writes();
    for (Saved& saved : saved_) {
      if (!saved.is_written) continue;
      // What the first candidate did not write must stay as it was.
      if (!saved.expected) {
        const Bytes before = read_storage(stream_, saved.copy);
        saved.expected.emplace(saved.memory.element, before, has_reference_ ? before : read(saved.memory), tolerance_);
      }
      if (!has_reference_) continue;
      if (const std::string difference = saved.expected->difference(read(saved.memory)); !difference.empty())
        return concat("it does not agree with the first candidate: ", saved.is_argument ? "in" : "through",
                      " parameter ", saved.memory.parameter + 1, ", ", difference);
    }
    has_reference_ = true;
    return {};
  }

private:
  struct Saved {
    KernelMemory memory;
    Storage copy;
    bool is_argument, is_written;
    std::optional<ExpectedOutput> expected{};
  };

  static bool is_set(const void* pointer_value) { return FixedValue{.size = sizeof(void*)}.read(pointer_value) != 0; }

  static std::size_t bytes_of(const TextureRef& handle) {
    return handle.texels ? handle.texels->layout.count() * handle.texels->layout.format.bytes() : handle.storage.bytes;
  }

  void save(const KernelMemory& memory, bool is_argument) {
    const Storage& storage = memory.handle.storage;
    const auto is_same = [&](const Saved& saved) {
      const Storage& other = saved.memory.handle.storage;
      return other.allocation == storage.allocation && other.data == storage.data && other.bytes == storage.bytes;
    };
    if (any_of(saved_, is_same)) return;
    const Storage copy = allocate_storage(stream_->device, bytes_of(memory.handle), 1, Memory::device);
    copy_out(memory.handle, copy);
    saved_.push_back({memory, copy, is_argument, is_argument});
  }

  // Memory that is only within the kernel's reach may be read-only, so it is left alone until a run has changed it.
  void notice_writes() {
    for (Saved& saved : saved_)
      saved.is_written = saved.is_written || read(saved.memory) != read_storage(stream_, saved.copy);
  }

  void copy_out(const TextureRef& from, const Storage& to) const {
    if (from.texels) queue_copy(stream_, from, to);
    else queue_copy(stream_, from.storage, to, 1);
  }

  Bytes read(const KernelMemory& memory) const {
    Bytes bytes(bytes_of(memory.handle));
    copy_out(memory.handle, host_storage(stream_, bytes));
    stream_->runtime->synchronize();
    return bytes;
  }

  StreamRef stream_;
  std::optional<double> tolerance_;
  std::vector<Saved> saved_;
  bool has_followed_addresses_ = false, has_reference_ = false;
};

} // namespace kiln::inline KILN_ABI::detail
