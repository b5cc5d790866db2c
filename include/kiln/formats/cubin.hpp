// Reads what NVIDIA adds to ELF in a cubin: its architecture, kernel parameters and function prototypes.
#pragma once

#include <kiln/formats/elf.hpp>
#include <kiln/support/lean/list.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::inline KILN_ABI::detail::cubin {

inline bool is_kernel(const elf::SymbolEntry& symbol) { return (symbol.other & 0x10) != 0; }
inline bool is_shared(const elf::SymbolEntry& symbol) { return (symbol.other & 0xe0) == 0x40; }

inline bool is_variable(const elf::SymbolEntry& symbol) {
  constexpr auto relocatable_object = elf::SymbolType{13};
  return symbol.type == elf::SymbolType::object || symbol.type == relocatable_object;
}

// Calls visit(attribute, value) for each record of an .nv.info or .nv.compat section, if there is one.
template <class Visit> void for_each_attribute(const elf::Section* section, Visit visit) {
  const ImageView records(section ? section->data : ByteView(), "cubin");
  constexpr std::uint8_t sized = 4; // the other forms hold their value in place of a size
  for (std::uint64_t at = 0; at < records.size(); at += 4) {
    const auto attribute = records.read<std::uint8_t>(at + 1);
    if (records.read<std::uint8_t>(at) != sized) {
      visit(attribute, records.part(at + 2, 2, "an attribute"));
    } else {
      const ImageView value = records.part(at + 4, records.read<std::uint16_t>(at + 2), "an attribute");
      visit(attribute, value);
      at += value.size();
    }
  }
}

// "sm_90" or "sm_90a".
inline std::string architecture(const elf::File& file) {
  if (file.abi_version() < 8) return concat("sm_", file.flags() & 0xff, file.flags() & 0x800 ? "a" : "");
  bool specific = (file.flags() & 0x8) != 0;
  for_each_attribute(file.section(".nv.compat"), [&](std::uint8_t attribute, const ImageView& value) {
    constexpr std::uint8_t is_specific = 9;
    if (attribute == is_specific) specific = value.read<std::uint8_t>(0) != 0;
  });
  return concat("sm_", file.flags() >> 8 & 0xff, specific ? "a" : "");
}

inline List<std::uint32_t> parameter_sizes(const elf::File& file, std::string_view kernel) {
  List<std::uint32_t> sizes;
  const elf::Section* section = file.section(concat(".nv.info.", kernel));
  for_each_attribute(section, [&](std::uint8_t attribute, const ImageView& value) {
    constexpr std::uint8_t parameter = 0x17, parameter_of_large_list = 0x45;
    if (attribute != parameter && attribute != parameter_of_large_list) return;
    const std::size_t index = value.read<std::uint16_t>(4);
    if (index >= section->data.size()) value.fail("a kernel lacks some of its parameters");
    if (index >= sizes.size()) sizes.resize(index + 1);
    sizes[index] = attribute == parameter ? value.read<std::uint32_t>(8) >> 18 : value.read<std::uint16_t>(8);
  });
  return sizes;
}

// The type of each symbol, by its index and as ptx::Types spells it. Known only for functions of scalars.
inline std::vector<std::string> function_types(const elf::File& file, std::size_t symbol_count) {
  std::vector<std::string> types(symbol_count);
  const elf::Section *section = file.section(".nv.prototype"), *strings = file.section(".strtab");
  if (!section || !strings) return types;
  const ImageView table(section->data, "cubin");
  for (std::uint64_t at = 0; at < table.size(); at += 8) {
    const auto symbol = table.read<std::uint32_t>(at);
    // "#vil" returns nothing, and takes 32 and 64 bits.
    const std::string_view code = ImageView(strings->data, "cubin").text_at(table.read<std::uint32_t>(at + 4));
    if (symbol >= symbol_count || code.size() < 2 || code[0] != '#' || code.find_first_not_of("vil", 1) != code.npos)
      continue;
    const auto spell = [](char letter) { return letter == 'v' ? "void" : letter == 'i' ? "?32" : "?64"; };
    std::vector<std::string> parameters;
    for (const char letter : code.substr(2))
      if (letter != 'v') parameters.emplace_back(spell(letter));
    types[symbol] = concat(spell(code[1]), '(', join(parameters, ", "), ')');
  }
  return types;
}

// The most private memory that a function or a kernel needs, in bytes.
inline std::uint64_t largest_frame(const elf::File& file) {
  std::uint32_t largest = 0;
  for_each_attribute(file.section(".nv.info"), [&](std::uint8_t attribute, const ImageView& value) {
    constexpr std::uint8_t frame_size = 0x11, stack_size = 0x12;
    constexpr std::uint32_t unknown = 0xffffffff; // with recursion
    if ((attribute == frame_size || attribute == stack_size) && value.read<std::uint32_t>(4) != unknown)
      largest = std::max(largest, value.read<std::uint32_t>(4));
  });
  return largest;
}

} // namespace kiln::inline KILN_ABI::detail::cubin
