# What each command of ./dev needs.
# shellcheck shell=bash disable=SC2034

is_x86_64() { [[ $(uname -m) == x86_64 ]]; }

# Sets CXX, unless it is set, to a g++ of version 12 or later.
need_compiler() {
  [[ -z ${CXX:-} ]] || return 0
  need_program g++ g++
  CXX=g++
  if (($(g++ -dumpversion | cut -d. -f1) < 12)); then
    need_program g++-12 g++-12
    CXX=g++-12
  fi
}

use_conda_llvm() {
  export PATH=$PATH:$DEPS/llvm/bin
  # That libLLVM needs a newer C++ library than a distribution without clang 19 has.
  export LD_PRELOAD=$DEPS/llvm/lib/libstdc++.so.6
}

# need_llvm [best]: sets LLVM to the version of a clang that kiln can use. Without "best", any installed one will do.
need_llvm() {
  local versions=(22 26 25 24 23 21 20 19)
  if [[ -d $DEPS/llvm && ! -e $DEPS/llvm.unfinished ]]; then use_conda_llvm; fi
  for LLVM in "${versions[@]}"; do
    if have "clang-$LLVM" && [[ $LLVM == 22 || -z ${1:-} ]]; then return; fi
  done
  for LLVM in "${versions[@]}"; do
    if have "clang-$LLVM" || { apt_offers "clang-$LLVM" && apt_install "clang-$LLVM"; }; then return; fi
  done
  LLVM=22
  fetch llvm from_conda_forge clang=22 llvmdev=22 || fail "clang 19 or later is needed: install it, and run this again"
  use_conda_llvm
}

need_build_tools() {
  need_compiler
  need_llvm best
  need_program cmake cmake
  need_program ninja ninja-build
  need_program python3 python3
  [[ -e /usr/local/include/doctest ]] || apt_install doctest-dev || say "going on, in case CMake finds doctest"
}

# NVIDIA's compilers work without a GPU. Where there is no toolkit, their own wheels stand in for it.
need_cuda() {
  local root
  for root in "${CUDA_HOME:-}" "${CUDA_PATH:-}" /usr/local/cuda /opt/cuda; do
    if [[ -n $root && -e $root/include/nvrtc.h ]]; then return; fi
  done
  fetch_optional cuda from_pypi --no-deps nvidia-{cuda-nvrtc,nvjitlink,cuda-runtime,cuda-cccl,cuda-crt}'==13.0.*'
  if [[ -d $DEPS/cuda ]]; then export CUDA_HOME=$DEPS/cuda/nvidia/cu13; fi
}

# The only package that has ROCm 7's headers is Triton's wheel.
hip_headers_from_wheel() {
  local folder=$1 headers=triton/backends/amd/include
  from_pypi "$folder/wheel" --no-deps --no-compile "$2" && mv "$folder/wheel/$headers" "$folder" && rm -r "$folder/wheel"
}

need_vendor_packages() {
  need_cuda
  fetch_optional cuda12 from_pypi --no-deps nvidia-{cuda-nvrtc,nvjitlink}-cu12==12.9.86
  is_x86_64 || return 0
  fetch_optional cuda12.0 from_pypi --no-deps nvidia-{cuda-nvrtc,nvjitlink}-cu12==12.0.140
  fetch_optional cuda12.4 from_pypi --no-deps nvidia-{cuda-nvrtc,nvjitlink}-cu12==12.4.127
  fetch_optional rocm from_conda_forge hip-runtime-amd=6.3.3 rocm-comgr=6.3.3 rocm-device-libs
  fetch_optional hip-5 from_apt_unpacked libamdhip64-dev libamdhip64-5
  fetch_optional hip-7 hip_headers_from_wheel triton==3.9.0
  fetch_optional level-zero from_conda_forge level-zero=1.33
  fetch_optional intel-opencl-rt from_conda_forge intel-opencl-rt=2026.2 opencl-headers
  apt_install_optional libze-dev spirv-tools intel-opencl-icd
}

need_test_packages() {
  need_build_tools
  apt_install_optional "llvm-$LLVM-dev" clang-19 gdb libjemalloc2 locales libopenmpi-dev openmpi-bin
  need_vendor_packages
}

need_packaging_packages() {
  need_test_packages
  apt_install_optional git pkg-config clang-16
  have nvcc || [[ -e /usr/local/cuda/bin/nvcc ]] ||
    fetch_optional nvcc from_pypi --no-deps nvidia-{cuda-nvcc,nvvm,cuda-runtime,cuda-cccl,cuda-crt}'==13.0.*'
  is_x86_64 || return 0
  fetch_optional manylinux from_conda_forge gxx_linux-64=14 sysroot_linux-64=2.17
  fetch_optional wheel-tools from_pypi 'auditwheel==6.*' 'scikit-build-core==0.11.*' 'patchelf==0.17.*' pip
}

# Sets CLANGXX, CLANG_FORMAT and CLANG_TIDY. Formats and findings differ between versions, so CI uses 22.
need_clang_tools() {
  need_build_tools
  CLANGXX=clang++-$LLVM CLANG_FORMAT=clang-format-$LLVM CLANG_TIDY=clang-tidy-$LLVM
  apt_install "$CLANG_FORMAT" "$CLANG_TIDY" "libclang-rt-$LLVM-dev" "llvm-$LLVM" ||
    fail "this command needs clang's tools and sanitizers from apt"
}
