// Fuzzes the readers of fatbins and of the wrapper of LTO-IR.
#include "fuzz/fuzz.hpp"

#include <kiln/formats/fatbin.hpp>

using namespace kiln::detail;

void read_all_of(ByteView image) {
  if (fatbin::is_lto_ir(image)) fatbin::lto_ir_architecture(image);
  for (const fatbin::Entry& entry : fatbin::read(image))
    if (entry.compression == fatbin::Compression::lz4) fatbin::expand_lz4(entry);
}
