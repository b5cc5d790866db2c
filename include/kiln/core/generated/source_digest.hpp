// A digest of kiln's device code, front end, passes and toolchains, so that a change to them empties the cache.
// Written by `./dev generate`. Do not edit.
#pragma once

#define KILN_SOURCE_DIGEST \
  "5411995913f10bb873718b9821cab734" \
  ""
