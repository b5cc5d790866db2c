// The hash against digests from another implementation of BLAKE2b.
#include "common/test.hpp"

#include <kiln/support/hash.hpp>

using namespace kiln::detail;

TEST_CASE("hash: equals BLAKE2b-256, however the input is cut") {
  const std::pair<std::size_t, const char*> known[] = {
      {0, "0e5751c026e543b2e8ab2eb06099daa1d1e5df47778f7787faab45cdf12fe3a8"},
      {3, "3d8c3d594928271f44aad7a04b177154806867bcf918e1549c0bc16f9da2b09b"},
      {128, "c3582f71ebb2be66fa5dd750f80baae97554f3b015663c8be377cfcb2488c1d1"},
      {129, "f7f3c46ba2564ff4c4c162da1f5b605f9f1c4aa6a20652a9f9a337c1a2f5b9c9"},
      {1000, "b372d0608f720c8c3dd41e9c8eecb10143b41abe520b616607e754bf79c08331"},
  };
  for (const auto& [size, expected] : known) {
    Bytes bytes(size);
    for (std::size_t i = 0; i < size; ++i) bytes[i] = static_cast<std::byte>(i % 251);
    CHECK(hex(hash(bytes)) == expected);
    CHECK(Hasher().update(ByteView(bytes).first(size / 3)).update(ByteView(bytes).subspan(size / 3)).hex() == expected);
  }
}

TEST_CASE("hash: fields do not run into each other") {
  CHECK(Hasher().add("ab").add("c").hex() != Hasher().add("a").add("bc").hex());
}
