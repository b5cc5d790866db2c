# What the packaging tests share. Each runs in an empty folder outside the checkout, with a space in its name.
# shellcheck shell=bash
set -euo pipefail

checkout=$KILN_SOURCE_DIR
here=$checkout/tests/package
warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
scratch=$(mktemp -d -t 'kiln package.XXXXXX')
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$checkout/examples/saxpy.cpp" .

fail() { echo "FAILED: $*" >&2; exit 1; }
skip() { echo "SKIPPED: $*"; exit 77; }

configure_kiln() { cmake -S "$checkout" -B kiln_build -DKILN_BUILD_TESTS=OFF; }

# Into ./prefix, by way of another folder: an installed tree may be moved.
install_kiln() {
  configure_kiln
  cmake --install kiln_build --prefix "$scratch/staging" >/dev/null
  mv staging prefix
  rm -r kiln_build
}

# consume [CMAKE OPTIONS]: builds and runs the first example in a project of its own.
consume() {
  cp "$here/consumer/CMakeLists.txt" .
  cmake -S . -B build -DCMAKE_CXX_FLAGS="${warnings[*]}" "$@"
  cmake --build build
  build/saxpy
}
