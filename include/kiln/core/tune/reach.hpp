// Finds the buffers and surfaces that a kernel can reach through the addresses and objects inside its arguments, and
// inside the memory that those lead to. As in a conservative garbage collector, a word whose type is not known counts
// as an address if it looks like one.
#pragma once

#include <kiln/core/implementation/copies.hpp>
#include <kiln/core/launch/lookup.hpp>
#include <kiln/core/texture/layout.hpp>
#include <kiln/core/tune/memory_index.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <sys/mman.h>
#include <unistd.h>

namespace kiln::inline KILN_ABI::detail {

// An argument of a tuned launch.
struct TunedArgument {
  const Storage* buffer = nullptr; // if it is one
  const void* value = nullptr;
  std::optional<std::size_t> size{}; // of the value, unless it is known to be the parameter's
};

// A buffer, or the texels of a surface.
struct KernelMemory {
  TextureRef handle; // a buffer has only the storage
  ElementType element;
  std::size_t parameter; // that leads to it
};

inline Bytes read_storage(const StreamRef& stream, const Storage& storage) {
  Bytes bytes(storage.bytes);
  queue_copy(stream, storage, host_storage(stream, bytes), 1);
  stream->runtime->synchronize();
  return bytes;
}

[[noreturn]] inline void refuse_tuning(const KernelRecord& kernel, std::size_t parameter, std::string_view why) {
  throw LaunchError(concat("cannot tune ", kernel_title(kernel), ": ", parameter_title(kernel, parameter), why));
}

class Reach {
public:
  // Throws LaunchError for an address that is in no buffer, as the kernel may write there.
  Reach(const StreamRef& stream, const KernelRecord& kernel, std::span<const TunedArgument> arguments)
      : stream_(stream), kernel_(kernel), index_(stream->device) {
    for (; parameter_ < arguments.size(); ++parameter_) {
      start_at(arguments[parameter_], kernel.parameters[parameter_]);
      while (!unscanned_.empty()) {
        const KernelMemory memory = found_[unscanned_.take_back()];
        if (!memory.handle.texels) scan(memory.handle.storage, memory.element);
      }
    }
  }

  const std::vector<KernelMemory>& found() const { return found_; }

private:
  using Word = std::uint64_t;

  // Addresses are also kept in 64-bit integers, and in arrays of bytes.
  static bool may_be_address(const Field& field) {
    const bool is_integer = field.kind == TypeKind::signed_integer || field.kind == TypeKind::unsigned_integer;
    if (is_integer) return field.size == 1 || field.size >= sizeof(Word);
    return field.kind == TypeKind::pointer || field.kind == TypeKind::aggregate || field.kind == TypeKind::unknown;
  }

  static bool may_hold_addresses(const ElementType& element) {
    std::size_t described = 0;
    for (const Field& field : element.fields) described += std::size_t{field.size} * field.count;
    return element.fields.empty() || described + sizeof(Word) <= element.size || any_of(element.fields, may_be_address);
  }

  // Null where nothing is known.
  static const Field* field_at(const ElementType& element, std::size_t offset) {
    return first_where(element.fields, [&](const Field& field) {
      return offset % element.size - field.offset < std::size_t{field.size} * field.count;
    });
  }

  // The drivers reserve the addresses of device memory in the process too. Numbers are rarely as high as its heaps.
  static bool looks_like_address(Word word) {
    const auto page = static_cast<Word>(::getpagesize());
    unsigned char resident = 0;
    return word >= Word{1} << 45 && ::mincore(reinterpret_cast<void*>(word / page * page), 1, &resident) == 0;
  }

  void start_at(const TunedArgument& argument, const ParameterType& parameter) {
    if (argument.buffer) return scan(*argument.buffer, parameter.element);
    if (argument.size.value_or(parameter.size) != parameter.size) return;
    const ByteView value(static_cast<const std::byte*>(argument.value), parameter.size);
    if (parameter.kind == TypeKind::aggregate) return scan(value, 0, parameter.element, true);
    if (parameter.kind != TypeKind::pointer) return scan(value, 0, run_of(parameter.kind, parameter.size), true);
    // The kernel only reads through a bare pointer, but it may read addresses.
    const Word address = word_at(value, 0);
    if (address == 0 || !may_hold_addresses(parameter.element) || follow(address, parameter.element)) return;
    if (any_of(parameter.element.fields, [](const Field& field) { return field.kind == TypeKind::pointer; })) refuse();
  }

  static Word word_at(ByteView bytes, std::size_t offset) {
    Word word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
  }

  void scan(const Storage& storage, const ElementType& element) {
    if (!storage.allocation || storage.bytes < sizeof(Word) || !may_hold_addresses(element)) return;
    scan(read_storage(stream_, storage), -reinterpret_cast<std::uintptr_t>(storage.data) % sizeof(Word), element,
         false);
  }

  // Among the many words of a buffer, some number would look like an address by chance.
  void scan(ByteView bytes, std::size_t first, const ElementType& element, bool is_argument) {
    for (std::size_t offset = first; offset + sizeof(Word) <= bytes.size(); offset += sizeof(Word)) {
      const Word word = word_at(bytes, offset);
      const Field* field = word != 0 ? field_at(element, offset) : nullptr;
      if (word == 0 || (field && !may_be_address(*field))) continue;
      if (field && field->kind == TypeKind::pointer) {
        const bool to_scalars = field->pointee_kind != TypeKind::unknown;
        if (!follow(word, to_scalars ? run_of(field->pointee_kind, field->pointee_size) : ElementType())) refuse();
      } else if (const LiveMemory::Item* texture = index_.texture(word)) {
        if (texture->kind == LiveMemory::Kind::surface) add(texture->handle, element_of(*texture->handle.texels));
      } else if (!follow(word, {}) && is_argument && looks_like_address(word)) {
        refuse();
      }
    }
  }

  static ElementType element_of(const TexelStore& texels) {
    const TexelFormat format = texels.layout.format;
    return run_of(format.kind == ChannelKind::floating ? TypeKind::floating : TypeKind::unsigned_integer,
                  static_cast<std::uint32_t>(format.channel_bytes), static_cast<std::uint32_t>(format.channels));
  }

  // False if no buffer is there.
  bool follow(Word address, const ElementType& element) {
    const List<const Storage*> buffers = index_.buffers(address);
    for (const Storage* buffer : buffers) {
      const bool is_in_step = element.size != 0 && (address - reinterpret_cast<Word>(buffer->data)) % element.size == 0;
      add({*buffer}, is_in_step ? element : ElementType());
    }
    return !buffers.empty();
  }

  static bool are_alike(const ElementType& a, const ElementType& b) {
    return a.size == b.size && std::ranges::equal(a.fields, b.fields, {}, &Field::kind, &Field::kind);
  }

  // Memory that is reached as two types has none, and so may hold addresses after all.
  void add(const TextureRef& handle, const ElementType& element) {
    const auto [place, is_new] = places_.emplace(handle.storage.allocation.get(), found_.size());
    if (is_new) found_.push_back({handle, element, parameter_});
    else if (ElementType& known = found_[place->second].element; known.size != 0 && !are_alike(known, element))
      known = {};
    else return;
    unscanned_.push_back(place->second);
  }

  [[noreturn]] void refuse() const {
    refuse_tuning(kernel_, parameter_,
                  ", which leads to an address that is in no Buffer. kiln must put such memory back after each trial: "
                  "keep a Buffer of it from Device::wrap, or set the pointer to null if the kernel does not use it");
  }

  const StreamRef& stream_;
  const KernelRecord& kernel_;
  MemoryIndex index_;
  std::size_t parameter_ = 0;
  std::vector<KernelMemory> found_;
  Map<const Allocation*, std::size_t> places_; // in found_
  List<std::size_t> unscanned_;
};

} // namespace kiln::inline KILN_ABI::detail
