# The checks of ./dev lint.
# shellcheck shell=bash

each_source() { find include tests examples cmake -type f -name '*.[ch]pp' -print0 | xargs -0 "$@"; }

check_format() { each_source "$CLANG_FORMAT" --dry-run --Werror; }

# Includes point one way. Each row is a folder of include/kiln, and those that it may use besides itself and support.
check_layers() {
  local folder allowed status=0
  while read -r folder allowed; do
    if grep -rnP "^#include <kiln/(?!($folder|support${allowed:+|${allowed// /|}})/)" "include/kiln/$folder"; then
      say "$folder may include only: support $allowed"
      status=1
    fi
  done <<'END'
support
formats
llvm
dialect
spmd llvm
core formats
backends/cpu core formats dialect llvm spmd
backends/cuda core formats dialect
backends/hip core formats dialect
backends/level_zero core formats dialect llvm spmd
END
  return $status
}

# Each header alone, under both compilers. The standard headers are precompiled, since they are most of the time.
check_headers() {
  local compiler standard=$BUILD/headers/standard.hpp
  local flags=(-std=c++20 -Iinclude -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
  mkdir -p "$BUILD/headers"
  grep -rhE '^#include <[a-z_]+>$' include/kiln/{core,support} | sort -u >"$standard"
  "$CXX" "${flags[@]}" -x c++-header "$standard" -o "$standard.gch"
  "$CLANGXX" "${flags[@]}" -fpch-instantiate-templates -x c++-header "$standard" -o "$standard.pch"
  for compiler in "$CXX -include $(printf %q "$standard")" "$CLANGXX -include-pch $(printf %q "$standard.pch")"; do
    find include -name '*.hpp' -printf '%P\n' |
      xargs -P "$JOBS" -I{} bash -c "$compiler ${flags[*]} -fsyntax-only -x c++ - <<<'#include <{}>'"
  done
}

# Everything that CMake compiles, which includes every header.
check_tidy() {
  need_test_packages
  configure tidy -DCMAKE_CXX_COMPILER="$CLANGXX" -DCMAKE_CXX_COMPILER_LAUNCHER= -DKILN_FUZZ_SECONDS=1
  python3 tools/tidy.py "$CLANG_TIDY" "$BUILD/tidy" "$JOBS"
}
