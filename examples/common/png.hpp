// Writes a PNG file, uncompressed, so that the examples need no library.
#pragma once

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>

namespace png {

struct Pixel {
  unsigned char red, green, blue;
};

inline std::string big_endian(std::size_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

inline std::string chunk(const char* type, const std::string& data) {
  const std::string body = type + data;
  std::uint32_t crc = ~0u;
  for (const char byte : body) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xedb88320u;
  }
  return big_endian(data.size()) + body + big_endian(~crc);
}

// A zlib stream of stored blocks.
inline std::string stored(const std::string& data) {
  constexpr std::size_t block = 0xffff;
  std::string stream = "\x78\x01";
  for (std::size_t start = 0; start < data.size(); start += block) {
    const std::size_t size = std::min(block, data.size() - start);
    stream += static_cast<char>(start + size == data.size());
    for (const std::size_t word : {size, ~size}) stream += {static_cast<char>(word), static_cast<char>(word >> 8)};
    stream.append(data, start, size);
  }
  std::size_t sum = 1, sum_of_sums = 0;
  for (const char byte : data) {
    sum = (sum + static_cast<unsigned char>(byte)) % 65521;
    sum_of_sums = (sum_of_sums + sum) % 65521;
  }
  return stream + big_endian(sum_of_sums << 16 | sum);
}

inline void write(const std::string& path, std::span<const Pixel> pixels, std::size_t width) {
  std::string rows;
  for (std::size_t start = 0; start < pixels.size(); start += width) {
    rows += '\0'; // no filter
    rows.append(reinterpret_cast<const char*>(&pixels[start]), width * sizeof(Pixel));
  }
  const std::string eight_bit_colour = {8, 2, 0, 0, 0};
  std::ofstream file(path, std::ios::binary);
  file << "\x89PNG\r\n\x1a\n"
       << chunk("IHDR", big_endian(width) + big_endian(pixels.size() / width) + eight_bit_colour)
       << chunk("IDAT", stored(rows)) << chunk("IEND", "") << std::flush;
  if (!file) throw std::runtime_error("cannot write " + path);
}

} // namespace png
