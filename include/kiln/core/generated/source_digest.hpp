// A digest of kiln's device code, front end, passes and toolchains, so that a change to them empties the cache.
// Written by `./dev generate`. Do not edit.
#pragma once

#define KILN_SOURCE_DIGEST \
  "3a72e1cf6044c6cf7a0f13b68a0453fd" \
  ""
