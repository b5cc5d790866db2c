// Finds the buffers that hold an address, and the texture that an object stands for, among those alive when it was
// made.
#pragma once

#include <kiln/core/launch/live_memory.hpp>
#include <kiln/core/launch/state.hpp>
#include <kiln/support/lean/map.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

class MemoryIndex {
public:
  explicit MemoryIndex(const DeviceState& device) {
    for (const LiveMemory::Item& item : live_memory().all()) {
      if (item.kind == LiveMemory::Kind::buffer) buffers_.push_back({item.handle.storage});
      else if (item.handle.storage.allocation->device == device) objects_.emplace(item.handle.object, item);
    }
    std::sort(buffers_.begin(), buffers_.end(), [](const Entry& a, const Entry& b) { return a.begin() < b.begin(); });
    std::uintptr_t furthest = 0;
    for (Entry& entry : buffers_) entry.furthest = furthest = std::max(furthest, entry.end());
  }

  // Null if there is none.
  const LiveMemory::Item* texture(unsigned long long object) const {
    const auto found = objects_.find(object);
    return found != objects_.end() ? &found->second : nullptr;
  }

  // There may be several, as wrapped memory may overlap. Where none holds the address, it may be the end of one.
  List<const Storage*> buffers(std::uintptr_t address) const {
    if (buffers_.empty() || address < buffers_.front().begin() || address > buffers_.back().furthest) return {};
    List<const Storage*> found = holding(address);
    return found.empty() ? holding(address - 1) : found;
  }

private:
  struct Entry {
    Storage storage;
    std::uintptr_t furthest = 0; // the last end of this and all before it

    std::uintptr_t begin() const { return reinterpret_cast<std::uintptr_t>(storage.data); }
    std::uintptr_t end() const { return begin() + storage.bytes; }
  };

  List<const Storage*> holding(std::uintptr_t address) const {
    List<const Storage*> found;
    auto at = std::partition_point(buffers_.begin(), buffers_.end(),
                                   [&](const Entry& entry) { return entry.begin() <= address; });
    while (at != buffers_.begin() && (--at)->furthest > address)
      if (at->end() > address) found.push_back(&at->storage);
    return found;
  }

  std::vector<Entry> buffers_;
  Map<unsigned long long, LiveMemory::Item> objects_;
};

} // namespace kiln::inline KILN_ABI::detail
