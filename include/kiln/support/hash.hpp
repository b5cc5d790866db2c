// BLAKE2b with a 256-bit result (RFC 7693), for cache keys and checksums. `b2sum -l 256` gives the same.
#pragma once

#include <kiln/support/bytes.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace kiln::inline KILN_ABI::detail {

static_assert(std::endian::native == std::endian::little, "kiln supports little-endian hosts only");

using Digest = std::array<std::byte, 32>;

inline std::string hex(ByteView bytes) {
  std::string text;
  text.reserve(2 * bytes.size());
  for (const std::byte byte : bytes)
    for (const int shift : {4, 0}) text += "0123456789abcdef"[static_cast<unsigned>(byte) >> shift & 15U];
  return text;
}

class Hasher {
public:
  Hasher() {
    std::memcpy(state_, initial, sizeof state_);
    state_[0] ^= 0x01010000U | sizeof(Digest);
  }

  // Appends the bytes as they are.
  Hasher& update(ByteView bytes) {
    while (!bytes.empty()) {
      if (filled_ == sizeof block_) compress(false);
      const std::size_t count = std::min(bytes.size(), sizeof block_ - filled_);
      std::memcpy(reinterpret_cast<std::byte*>(block_) + filled_, bytes.data(), count);
      filled_ += count;
      bytes = bytes.subspan(count);
    }
    return *this;
  }
  Hasher& update(std::string_view text) { return update(view_bytes(text)); }

  // Appends one field of a key, with its length, so that "ab", "c" differs from "a", "bc".
  Hasher& add(std::uint64_t number) { return update(std::as_bytes(std::span(&number, 1))); }
  Hasher& add(ByteView bytes) { return add(bytes.size()).update(bytes); }
  Hasher& add(std::string_view text) { return add(view_bytes(text)); }

  Digest digest() const {
    Hasher last = *this;
    std::memset(reinterpret_cast<std::byte*>(last.block_) + filled_, 0, sizeof block_ - filled_);
    last.compress(true);
    Digest result;
    std::memcpy(result.data(), last.state_, result.size());
    return result;
  }
  std::string hex() const { return detail::hex(digest()); }

private:
  using Word = std::uint64_t;

  static constexpr Word initial[8] = {0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
                                      0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179};
  // For each round, the order in which it takes the block's words: one hexadecimal digit each.
  static constexpr Word schedule[12] = {0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8,
                                        0x905724afe1bc683d, 0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a,
                                        0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0, 0x0123456789abcdef, 0xea489fd61c02b753};

  [[gnu::always_inline]] void mix(Word& a, Word& b, Word& c, Word& d, Word words) const {
    a += b + block_[words >> 4 & 15], d ^= a, d = d >> 32 | d << 32;
    c += d, b ^= c, b = b >> 24 | b << 40;
    a += b + block_[words & 15], d ^= a, d = d >> 16 | d << 48;
    c += d, b ^= c, b = b >> 63 | b << 1;
  }

  void compress(bool last) {
    length_ += filled_;
    filled_ = 0;
    Word v[16];
    std::memcpy(v, state_, sizeof state_);
    std::memcpy(v + 8, initial, sizeof initial);
    v[12] ^= length_;
    if (last) v[14] = ~v[14];
    for (const Word order : schedule) {
      mix(v[0], v[4], v[8], v[12], order >> 56);
      mix(v[1], v[5], v[9], v[13], order >> 48);
      mix(v[2], v[6], v[10], v[14], order >> 40);
      mix(v[3], v[7], v[11], v[15], order >> 32);
      mix(v[0], v[5], v[10], v[15], order >> 24);
      mix(v[1], v[6], v[11], v[12], order >> 16);
      mix(v[2], v[7], v[8], v[13], order >> 8);
      mix(v[3], v[4], v[9], v[14], order);
    }
    for (int i = 0; i < 8; ++i) state_[i] ^= v[i] ^ v[i + 8];
  }

  Word state_[8], block_[16]{}, length_ = 0;
  std::size_t filled_ = 0;
};

inline Digest hash(ByteView bytes) { return Hasher().update(bytes).digest(); }

} // namespace kiln::inline KILN_ABI::detail
