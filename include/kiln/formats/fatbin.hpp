// Reads NVIDIA's two containers: the fatbin, with one program in several forms, and the wrapper of LTO-IR.
#pragma once

#include <kiln/formats/image_view.hpp>
#include <kiln/support/lean/list.hpp>

#include <cstdint>
#include <string>

namespace kiln::inline KILN_ABI::detail::fatbin {

enum class Kind : std::uint16_t { ptx = 1, cubin = 2, lto_ir = 8 };
enum class Compression { none, lz4, zstd };

struct Entry {
  Kind kind = Kind::ptx;
  std::string architecture{}; // "sm_90a", whatever the kind
  Compression compression = Compression::none;
  ByteView data{};
  std::uint64_t expanded_size = 0; // if it is compressed
  ByteView with_header{};
};

inline constexpr std::string_view magic = "\x50\xed\x55\xba";

inline bool is_fatbin(ByteView image) { return view_text(image).starts_with(magic); }
inline bool is_lto_ir(ByteView image) { return view_text(image).starts_with("\xed\x43\x4e\x7f"); }

inline Entry read_entry(const ImageView& header, const ImageView& payload) {
  const auto flags = header.read<std::uint64_t>(40);
  Entry entry{.kind = Kind{header.read<std::uint16_t>(0)},
              .architecture = concat("sm_", header.read<std::uint32_t>(28),
                                     flags & 0x100000   ? "a"
                                     : flags & 0x200000 ? "f"
                                                        : ""),
              .compression = flags & 0x8000   ? Compression::zstd
                             : flags & 0x2000 ? Compression::lz4
                                              : Compression::none,
              .data = payload.bytes(),
              .expanded_size = header.read<std::uint64_t>(56)};
  if (entry.compression == Compression::none) return entry;
  entry.data = payload.part(0, header.read<std::uint32_t>(16), "a compressed entry").bytes();
  if (entry.expanded_size > std::uint64_t{2} << 30) header.fail("an entry claims to be larger than 2 GiB");
  return entry;
}

// The views point into the image.
inline List<Entry> read(ByteView image) {
  if (!is_fatbin(image)) throw FormatError("the bytes are not a fatbin");
  const ImageView file(image, "fatbin");
  if (const auto version = file.read<std::uint16_t>(4); version != 1)
    throw FormatError(concat("the fatbin is too new: its format has version ", version, ", and kiln reads version 1"));
  const ImageView body = file.part(file.read<std::uint16_t>(6), file.read<std::uint64_t>(8), "its content");
  if (contains(view_text(image).substr(file.read<std::uint16_t>(6) + body.size()), magic))
    throw FormatError("the image holds the fatbins of several sources: give each source's object file on its own");
  List<Entry> entries;
  for (std::uint64_t at = 0; at < body.size();) {
    const ImageView header = body.part(at, body.read<std::uint32_t>(at + 4), "an entry's header");
    const ImageView payload = body.part(at + header.size(), header.read<std::uint64_t>(8), "an entry");
    entries.push_back(read_entry(header, payload));
    entries.back().with_header = body.part(at, header.size() + payload.size(), "an entry").bytes();
    at += header.size() + payload.size();
  }
  return entries;
}

// A fatbin that holds just this entry.
inline Bytes alone(const Entry& entry) {
  Bytes image = copy_bytes(view_bytes(std::string_view("\x50\xed\x55\xba\x01\x00\x10\x00", 8)));
  for (int shift = 0; shift < 64; shift += 8)
    image.push_back(static_cast<std::byte>(entry.with_header.size() >> shift));
  image.insert(image.end(), entry.with_header.begin(), entry.with_header.end());
  return image;
}

// Expands one LZ4 block: runs of literal bytes, each followed by a repeat of earlier output.
inline Bytes expand_lz4(const Entry& entry) {
  const ImageView input(entry.data, "fatbin");
  Bytes output;
  std::uint64_t at = 0;
  const auto length = [&](unsigned nibble, unsigned least) {
    std::uint64_t total = nibble + least;
    for (bool more = nibble == 15; more; more = input.read<std::uint8_t>(at++) == 255)
      total += input.read<std::uint8_t>(at);
    if (total > entry.expanded_size - output.size()) input.fail("an entry expands beyond its stated size");
    return total;
  };
  while (at < input.size()) {
    const unsigned token = input.read<std::uint8_t>(at++);
    const std::uint64_t count = length(token >> 4, 0);
    const ByteView literals = input.part(at, count, "a compressed run").bytes();
    output.insert(output.end(), literals.begin(), literals.end());
    at += count;
    if (at == input.size()) break;
    const std::size_t distance = input.read<std::uint16_t>(at);
    at += 2;
    if (distance == 0 || distance > output.size()) input.fail("a compressed entry refers to bytes before its start");
    for (std::uint64_t left = length(token & 15, 4); left > 0; --left)
      output.push_back(output[output.size() - distance]);
  }
  if (output.size() != entry.expanded_size) input.fail("an entry expands to less than its stated size");
  return output;
}

// "sm_90", or empty if the wrapper does not say.
inline std::string lto_ir_architecture(ByteView image) {
  const ImageView file(image, "LTO-IR");
  constexpr std::uint16_t architecture_tag = 1; // the first of the wrapper's fields, in tenths
  const std::uint64_t fields = file.read<std::uint16_t>(12);
  if (file.read<std::uint16_t>(fields) != architecture_tag) return {};
  return concat("sm_", file.read<std::uint16_t>(fields + 2) / 10);
}

} // namespace kiln::inline KILN_ABI::detail::fatbin
