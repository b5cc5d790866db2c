// The buffers and textures that the application has handles to, for finding what a bare address or object belongs to.
#pragma once

#include <kiln/api/texture.hpp>
#include <kiln/support/lean/list.hpp>
#include <kiln/support/os/fork.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>

namespace kiln::inline KILN_ABI::detail {

class LiveMemory {
public:
  enum class Kind : std::uint8_t { buffer, texture, surface };

  struct Item {
    Kind kind;
    TextureRef handle; // a buffer has only the storage
  };

  // It keeps nothing alive. Those that have gone are dropped whenever the list has doubled.
  void add(Kind kind, const TextureRef& handle) {
    const std::lock_guard lock(mutex_);
    if (entries_.size() >= next_sweep_) {
      entries_.erase_if([](const Entry& entry) { return entry.owner.expired(); });
      next_sweep_ = 2 * entries_.size() + 64;
    }
    entries_.push_back({handle.storage.allocation,
                        {kind, {{{}, handle.storage.data, handle.storage.bytes}, handle.texels, handle.object}}});
  }

  List<Item> all() {
    List<Item> items;
    const std::lock_guard lock(mutex_);
    for (const Entry& entry : entries_) {
      Item item = entry.item;
      item.handle.storage.allocation = entry.owner.lock();
      if (item.handle.storage.allocation) items.push_back(std::move(item));
    }
    return items;
  }

private:
  struct Entry {
    std::weak_ptr<const Allocation> owner;
    Item item;
  };

  ForkSafeMutex mutex_;
  List<Entry> entries_;
  std::size_t next_sweep_ = 0;
};

inline LiveMemory& live_memory() { return leaked<LiveMemory>(); }

} // namespace kiln::inline KILN_ABI::detail
