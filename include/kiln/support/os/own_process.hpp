// What may be done only in a process of kiln's own, as it would disturb a host's other threads.
#pragma once

#include <kiln/support/os/library_paths.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace kiln::inline KILN_ABI::detail {

// Set once in a worker, before it starts a thread.
inline constinit bool is_own_process = false;

// While one lives, the next mapping of at least `bytes` ends at `address`, also if a library makes it. Linux takes the
// highest gap that fits, so every large gap above the address is reserved. That costs no memory.
//
// It does nothing in a host, under a sanitizer or `ulimit -v`, or where mappings are placed in another way.
class MappingCeiling {
public:
  MappingCeiling(std::uintptr_t address, std::size_t bytes) {
    rlimit limit{};
    if (!is_own_process || has_sanitizer() || ::getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY)
      return;
    constexpr std::size_t most_reserved = 512, largest = std::size_t{1} << 46;
    reserved_.reserve(most_reserved);
    const std::size_t smallest = std::bit_floor(bytes / 2);
    // Small mappings go between these two.
    for (const std::uintptr_t post : {address, address + smallest})
      reserve(post, static_cast<std::size_t>(::getpagesize()));
    for (std::size_t size = largest; size >= smallest && reserved_.size() + 1 < most_reserved;) {
      const std::uintptr_t start = reserve(0, size);
      if (start > address) continue;
      if (start != 0) release_last();
      size /= 2;
    }
    const std::uintptr_t trial = reserve(0, bytes);
    if (trial != 0) release_last();
    holds_ = trial < address && trial + 4 * bytes > address;
    if (!holds_) release_all();
  }
  ~MappingCeiling() { release_all(); }
  MappingCeiling(const MappingCeiling&) = delete;
  MappingCeiling& operator=(const MappingCeiling&) = delete;

  bool holds() const { return holds_; }

private:
  // Returns where, or 0.
  std::uintptr_t reserve(std::uintptr_t hint, std::size_t size) {
    void* const start =
        ::mmap(reinterpret_cast<void*>(hint), size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) return 0;
    reserved_.emplace_back(static_cast<std::byte*>(start), size);
    return reinterpret_cast<std::uintptr_t>(start);
  }

  void release_last() {
    ::munmap(reserved_.back().data(), reserved_.back().size());
    reserved_.pop_back();
  }

  void release_all() {
    while (!reserved_.empty()) release_last();
  }

  std::vector<std::span<std::byte>> reserved_;
  bool holds_ = false;
};

} // namespace kiln::inline KILN_ABI::detail
