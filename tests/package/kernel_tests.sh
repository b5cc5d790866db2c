#!/usr/bin/env bash
# examples/testing builds against an installed kiln, and CTest has its cases one by one.
source "$(dirname "$0")/common.sh"

install_kiln
cp "$checkout"/examples/testing/* .
cmake -S . -B build -DCMAKE_PREFIX_PATH="$scratch/prefix"
cmake --build build
ctest --test-dir build --output-on-failure | tee log
grep -q '0 tests failed out of 3' log || fail "CTest does not have the three cases"
