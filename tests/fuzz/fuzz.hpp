// What every fuzzer of a reader checks: any bytes are either read or refused with a FormatError.
#pragma once

#include <kiln/support/bytes.hpp>
#include <kiln/support/error.hpp>

#include <cstddef>
#include <cstdint>

void read_all_of(kiln::detail::ByteView image);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) { // NOLINT(misc-definitions-in-headers)
  try {
    read_all_of(std::as_bytes(std::span(data, size)));
  } catch (const kiln::FormatError&) { // ignored: the right answer to damage
  }
  return 0;
}
