// Defines how buffers are made, viewed, read and written.
#pragma once

#include <kiln/api/device.hpp>
#include <kiln/core/launch/live_memory.hpp>
#include <kiln/core/launch/state.hpp>
#include <kiln/support/lean/shared.hpp>

#include <cstdint>

namespace kiln::inline KILN_ABI::detail {

inline Storage storage_of(DeviceState& device, Memory kind, std::shared_ptr<void> memory, std::size_t bytes) {
  auto* const data = static_cast<std::byte*>(memory.get());
  return {new_shared<const Allocation>(Allocation{device, kind, std::move(memory)}), data, bytes};
}

// For memory whose address the application may hand to a kernel.
inline Storage buffer_of(DeviceState& device, Memory kind, std::shared_ptr<void> memory, std::size_t bytes) {
  Storage storage = storage_of(device, kind, std::move(memory), bytes);
  if (bytes != 0) live_memory().add(LiveMemory::Kind::buffer, {storage});
  return storage;
}

inline bool fits_address_space(std::size_t count, std::size_t element_size) {
  return count <= static_cast<std::size_t>(PTRDIFF_MAX) / element_size;
}

KILN_API Storage allocate_storage(DeviceState& device, std::size_t count, std::size_t element_size, Memory kind) {
  if (!fits_address_space(count, element_size))
    throw OutOfMemory(concat("cannot allocate ", count, " elements of ", element_size, " bytes on ", device.selector(),
                             ": that is more than can be addressed"));
  const std::size_t bytes = count * element_size;
  if (device.properties.info.checked && kind == Memory::device && bytes != 0)
    return buffer_of(device, kind, device.runtime->allocate_checked(bytes), bytes);
  return buffer_of(device, kind, bytes == 0 ? nullptr : device.runtime->allocate(bytes, kind), bytes);
}

KILN_API Storage wrap_storage(DeviceState& device, const void* data, std::size_t count, std::size_t element_size,
                              std::shared_ptr<const void> owner) {
  if (!fits_address_space(count, element_size) || (!data && count != 0))
    throw Error(concat("cannot wrap ", count, " elements",
                       data ? ": that is more than can be addressed" : " at a null pointer"));
  const std::size_t bytes = count * element_size;
  return buffer_of(device, Memory::device, device.runtime->wrap(const_cast<void*>(data), bytes, std::move(owner)),
                   bytes);
}

KILN_API Storage slice_storage(const Storage& storage, std::size_t element_size, std::size_t offset,
                               std::size_t count) {
  require(storage);
  const std::size_t size = storage.bytes / element_size;
  if (offset <= size && count == std::dynamic_extent) count = size - offset;
  if (offset > size || count > size - offset)
    throw Error(concat("a subspan", count == std::dynamic_extent ? "" : concat(" of ", count, " elements"), " from ",
                       offset, " is out of range: the buffer has ", size));
  return {storage.allocation, storage.data + offset * element_size, count * element_size};
}

KILN_API const Storage& viewed_as(const Storage& storage, std::size_t element_size, std::size_t alignment) {
  require(storage);
  if (storage.bytes % element_size != 0)
    throw Error(concat("a buffer of ", storage.bytes, " bytes cannot be viewed as elements of size ", element_size));
  if (reinterpret_cast<std::uintptr_t>(storage.data) % alignment != 0)
    throw Error(
        concat("the buffer's start does not have the alignment of ", alignment, " bytes that its elements need"));
  return storage; // NOLINT(bugprone-return-const-ref-from-parameter): a handle holds it
}

inline void check_same_size(std::string_view work, std::size_t from_count, std::size_t to_count) {
  if (from_count != to_count)
    throw Error(concat(work, " needs equal sizes: it has ", from_count, " elements to go into ", to_count));
}

// Queues between two waits: for all earlier work on the device, and for this.
template <class Queue> void run_in_order(DeviceState& device, std::string_view work, const Queue& queue) {
  RuntimeStream& stream = *device.unnamed_stream(work).runtime;
  device.runtime->synchronize();
  queue(stream);
  stream.synchronize();
}

template <class Queue> void run_in_order(const Storage& storage, std::string_view work, const Queue& queue) {
  run_in_order(require(storage).device, work, [&](RuntimeStream& stream) {
    if (storage.bytes != 0) queue(stream);
  });
}

KILN_API void download_storage(const Storage& from, void* to, std::size_t count, std::size_t element_size) {
  require(from);
  check_same_size("Buffer::download", from.bytes / element_size, count);
  run_in_order(from, "Buffer::download", [&](RuntimeStream& stream) { stream.copy(to, from.data, from.bytes); });
}

KILN_API void upload_storage(const Storage& to, const void* from, std::size_t count, std::size_t element_size) {
  require(to);
  check_same_size("Buffer::upload", count, to.bytes / element_size);
  run_in_order(to, "Buffer::upload", [&](RuntimeStream& stream) { stream.copy(to.data, from, to.bytes); });
}

KILN_API void fill_storage(const Storage& storage, ByteView pattern) {
  run_in_order(storage, "Buffer::fill",
               [&](RuntimeStream& stream) { stream.fill(storage.data, pattern, storage.bytes / pattern.size()); });
}

} // namespace kiln::inline KILN_ABI::detail
