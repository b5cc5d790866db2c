// A digest of kiln's device code, front end, passes and toolchains, so that a change to them empties the cache.
// Written by `./dev generate`. Do not edit.
#pragma once

#define KILN_SOURCE_DIGEST \
  "54ab81e4c053d3cc543dfb1b1b22ea8b" \
  ""
