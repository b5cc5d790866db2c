# The checks of ./dev lint.
# shellcheck shell=bash

each_source() { find include tests examples cmake -type f -name '*.[ch]pp' -print0 | xargs -0 "$@"; }

check_format() { each_source "$CLANG_FORMAT" --dry-run --Werror; }

check_layers() { python3 tools/headers.py layers; }

check_headers() { python3 tools/headers.py alone "$BUILD/headers" "$JOBS" "$CXX" "$CLANGXX"; }

# Everything that CMake compiles, which includes every header.
check_tidy() {
  need_test_packages
  configure tidy -DCMAKE_CXX_COMPILER="$CLANGXX" -DCMAKE_CXX_COMPILER_LAUNCHER= -DKILN_FUZZ_SECONDS=1
  python3 tools/tidy.py "$CLANG_TIDY" "$BUILD/tidy" "$JOBS"
}
