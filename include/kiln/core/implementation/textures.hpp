// Defines how textures and surfaces are made, read and written.
#pragma once

#include <kiln/core/implementation/copies.hpp>
#include <kiln/core/texture/descriptor.hpp>

#include <memory>
#include <string_view>

namespace kiln::inline KILN_ABI::detail {

// What the Allocation of a TextureRef keeps. Each part is released after the work that is queued when it goes.
struct TextureParts {
  TexelStore texels;
  TextureObject object;
};

inline const Allocation& require(const TextureRef& texture) {
  return require(texture.storage.allocation, "Texture or Surface");
}

inline TextureObject software_object(DeviceState& device, const TexelStore& texels, const Sampler* sampler) {
  check_addressable(texels.bytes_at_data());
  const TextureDescriptor descriptor = describe_texture(texels, sampler);
  const Storage storage = allocate_storage(device, 1, sizeof descriptor, Memory::device);
  upload_storage(storage, &descriptor, 1, sizeof descriptor);
  return {reinterpret_cast<std::uintptr_t>(storage.data), storage.allocation};
}

// Without a sampler, it is a surface.
inline TextureRef make_texture(DeviceState& device, const TexelStore& texels, const Sampler* sampler) {
  device.unnamed_stream("making a Texture or Surface");
  TextureUnits* const units = device.runtime->texture_units();
  const auto parts =
      std::make_shared<TextureParts>(TextureParts{texels, !units    ? software_object(device, texels, sampler)
                                                          : sampler ? units->texture(texels, *sampler)
                                                                    : units->surface(texels)});
  Storage storage = storage_of(device, Memory::device, parts, texels.bytes_at_data());
  storage.data = texels.data;
  TextureRef texture{std::move(storage), &parts->texels, parts->object.value};
  live_memory().add(sampler ? LiveMemory::Kind::texture : LiveMemory::Kind::surface, texture);
  return texture;
}

KILN_API TextureRef create_texels(DeviceState& device, TexelFormat format, const Extent& extent,
                                  const Sampler* sampler) {
  check_extent(extent, limit_of_array(extent, sampler == nullptr));
  TexelStore texels{{format, extent}};
  const Sampler settled = sampler ? settled_sampler(*sampler, texels.layout) : Sampler();
  if (TextureUnits* const units = device.runtime->texture_units()) {
    texels.array = units->array(texels.layout, sampler == nullptr);
  } else {
    check_addressable(texels.layout.count() * format.bytes());
    const Storage storage = allocate_storage(device, texels.layout.count(), format.bytes(), Memory::device);
    texels.memory = storage.allocation;
    texels.data = storage.data;
    texels.pitch = texels.layout.row_bytes();
  }
  return make_texture(device, texels, sampler ? &settled : nullptr);
}

inline void check_owner(const DeviceState& device, const Allocation& memory, std::string_view what) {
  if (memory.device != device)
    refuse_texture(
        concat("its ", what, " is on the device ", memory.device.selector(), ", not on ", device.selector()));
}

KILN_API TextureRef texture_over_surface(DeviceState& device, const TextureRef& surface, const Sampler& sampler) {
  check_owner(device, require(surface), "Surface");
  const Sampler settled = settled_sampler(sampler, surface.texels->layout);
  return make_texture(device, *surface.texels, &settled);
}

KILN_API TextureRef texture_over_buffer(DeviceState& device, const Storage& buffer, bool read_only, TexelFormat format,
                                        const Extent* extent, std::size_t pitch, const Sampler& sampler) {
  const Allocation& memory = require(buffer);
  check_owner(device, memory, "Buffer");
  const std::size_t available = buffer.bytes / format.bytes();
  const TexelLayout layout{format, extent ? *extent : Extent{available}};
  if (pitch == 0) pitch = layout.extent.width;
  if (extent) {
    if (extent->height == 0 || extent->cubemap)
      refuse_texture("one over a Buffer has a width and a height, or no Extent at all for tex1Dfetch");
    check_extent(*extent, {"one over a Buffer", {131072, 65000}});
    check_pitch(layout, pitch, available);
  } else {
    check_extent(layout.extent, {"one over a Buffer", {std::size_t{1} << 28}});
    check_fetch_sampler(sampler);
  }
  check_buffer_start(buffer.data,
                     static_cast<std::size_t>(buffer.data - static_cast<const std::byte*>(memory.memory.get())));
  const Sampler settled = settled_sampler(sampler, layout);
  return make_texture(device, {layout, nullptr, buffer.allocation, buffer.data, pitch * format.bytes(), read_only},
                      &settled);
}

KILN_API Extent texture_extent(const TextureRef& texture) {
  return texture.storage.allocation ? texture.texels->layout.extent : Extent();
}
KILN_API std::size_t texture_size(const TextureRef& texture) {
  return texture.storage.allocation ? texture.texels->layout.count() : 0;
}

inline void copy_texel_rows(RuntimeStream& stream, const RowCopy& rows) {
  if (rows.to_pitch == rows.from_pitch) stream.copy(rows.to, rows.from, rows.bytes * rows.count);
  else stream.copy_rows(rows);
}

inline void write_texels(RuntimeStream& stream, const TexelStore& to, const void* from) {
  if (to.read_only) throw Error("a Texture over a Buffer of const elements cannot be written");
  if (to.array) return to.array->write(stream, from);
  const std::size_t row = to.layout.row_bytes(), count = to.layout.rows() * to.layout.planes();
  copy_texel_rows(stream, {to.data, static_cast<const std::byte*>(from), to.pitch, row, row, count});
}

inline void read_texels(RuntimeStream& stream, const TexelStore& from, void* to) {
  if (from.array) return from.array->read(stream, to);
  const std::size_t row = from.layout.row_bytes(), count = from.layout.rows() * from.layout.planes();
  copy_texel_rows(stream, {static_cast<std::byte*>(to), from.data, row, from.pitch, row, count});
}

KILN_API void upload_texels(const TextureRef& to, const void* from, std::size_t count) {
  constexpr std::string_view work = "the upload of a Texture or Surface";
  DeviceState& device = require(to).device;
  check_same_size(work, count, texture_size(to));
  run_in_order(device, work, [&](RuntimeStream& stream) { write_texels(stream, *to.texels, from); });
}

KILN_API void download_texels(const TextureRef& from, void* to, std::size_t count) {
  constexpr std::string_view work = "the download of a Texture or Surface";
  DeviceState& device = require(from).device;
  check_same_size(work, texture_size(from), count);
  run_in_order(device, work, [&](RuntimeStream& stream) { read_texels(stream, *from.texels, to); });
}

// Checks a copy between the two, in either direction, and returns the number of texels that the buffer holds.
inline std::size_t check_texel_copy(const StreamState& stream, const TextureRef& texture, const Storage& buffer) {
  if (const DeviceState& owner = require(texture).device; owner != stream.device)
    throw LaunchError(
        concat("a stream of ", stream.device.selector(), " cannot copy the texels of ", owner.selector()));
  if (const Allocation& memory = require(buffer); !can_reach(stream, memory))
    throw LaunchError(concat("texels of ", stream.device.selector(), " cannot be copied to or from the memory of ",
                             memory.device.selector(), ": go through a Buffer of their own device"));
  const auto whole = [](const Storage& storage) { return Box{storage.data, storage.bytes, 1, 1, 0, 0}; };
  if (buffer.allocation->device == stream.device && overlap(whole(texture.storage), whole(buffer)))
    throw Error("Stream::copy needs texels and a buffer that do not overlap");
  return buffer.bytes / texture.texels->layout.format.bytes();
}

KILN_API void queue_copy(const StreamRef& stream, const Storage& from, const TextureRef& to) {
  const StreamState& state = require(stream);
  check_same_size("Stream::copy", check_texel_copy(state, to, from), texture_size(to));
  write_texels(*state.runtime, *to.texels, from.data);
  keep_while_queued(state, from.allocation);
  keep_while_queued(state, to.storage.allocation);
}

KILN_API void queue_copy(const StreamRef& stream, const TextureRef& from, const Storage& to) {
  const StreamState& state = require(stream);
  check_same_size("Stream::copy", texture_size(from), check_texel_copy(state, from, to));
  read_texels(*state.runtime, *from.texels, to.data);
  keep_while_queued(state, from.storage.allocation);
  keep_while_queued(state, to.allocation);
}

} // namespace kiln::inline KILN_ABI::detail
