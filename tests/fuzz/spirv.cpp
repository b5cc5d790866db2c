// Fuzzes the reader of SPIR-V.
#include "fuzz/fuzz.hpp"

#include <kiln/formats/spirv.hpp>

void read_all_of(kiln::detail::ByteView image) { kiln::detail::spirv::read(image); }
