// Replaces operator new and not malloc, as an engine that counts its memory does. free() cannot take its blocks.
#include <cstddef>
#include <cstdlib>
#include <new>

constexpr std::size_t header_bytes = 16;

void* operator new(std::size_t bytes) {
  auto* const block = static_cast<std::byte*>(std::calloc(1, header_bytes + bytes));
  if (!block) throw std::bad_alloc();
  return block + header_bytes;
}

void operator delete(void* memory) noexcept {
  if (memory) std::free(static_cast<std::byte*>(memory) - header_bytes);
}

void operator delete(void* memory, std::size_t) noexcept { operator delete(memory); }
