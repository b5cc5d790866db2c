// Fuzzes the reader of objects and bundles. The bytes are also sealed, to get past the checksum.
#include "fuzz/fuzz.hpp"

#include <kiln/core/container/records.hpp>

#include <cstdlib>

using namespace kiln::detail;

void read_all_of(ByteView image) {
  const ByteView payload = image.subspan(std::min(image.size(), container_header_bytes));
  const auto attempt = [](const auto& read) {
    try {
      read();
    } catch (const kiln::FormatError&) { // ignored: the right answer to damage
    }
  };
  attempt([&] { unpack_object(image); });
  attempt([&] { unpack_bundle(seal(Content::bundle, payload)); });
  const Bytes sealed = seal(Content::object, payload);
  if (pack_object(unpack_object(sealed)) != sealed) std::abort();
}
