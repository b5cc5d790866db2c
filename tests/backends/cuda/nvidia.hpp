// What the tests of the NVIDIA back end share.
#pragma once

#include "common/test.hpp"

#include <kiln/cuda.hpp>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#define NEED_NVRTC()                                                                                                   \
  if (const std::string why_not = ::nvidia::why_no_compiler(); !why_not.empty()) SKIP(why_not)
#define NEED_GPU()                                                                                                     \
  if (const std::string why_not = ::nvidia::why_no_gpu(); !why_not.empty()) SKIP(why_not)
#define NEED_NVCC()                                                                                                    \
  NEED_NVRTC();                                                                                                        \
  if (::nvidia::nvcc().empty()) SKIP("nvcc is not installed")

namespace nvidia {

using namespace kiln;
using namespace kiln::test;
namespace fs = std::filesystem;
using Part = Object<Cuda, Relocatable>;

inline constexpr const char* saxpy = R"(__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
})";

inline Object<Cuda> whole(const std::string& source, const Options& options = {}, const char* arch = "sm_90") {
  return Program<Cuda>(Target<Cuda>(arch), source, options).compile();
}

inline Part part(const std::string& source, const Options& options = {}, const char* arch = "sm_90") {
  return Program<Cuda>(Target<Cuda>(arch), source, options).compile<Relocatable>();
}

inline Object<Cuda> linked(const std::vector<Part>& parts, const char* arch = "sm_90", const Options& options = {}) {
  Linker<Cuda> linker(Target<Cuda>(arch), options);
  for (const Part& each : parts) linker.add(each);
  return linker.link();
}

template <class Policy> std::string text_of(const Object<Cuda, Policy>& object) {
  return {reinterpret_cast<const char*>(object.native().data()), object.native().size()};
}

inline std::string ptx_of(const std::string& source, const Options& options = {}) {
  return text_of(whole(source, options, "compute_90"));
}

inline bool has(std::string_view text, std::string_view piece) { return text.find(piece) != std::string_view::npos; }

// Sorted, with commas between them.
inline std::string names(const std::vector<Symbol>& symbols) {
  std::vector<std::string> sorted;
  sorted.reserve(symbols.size());
  for (const Symbol& symbol : symbols) sorted.push_back(symbol.name);
  std::sort(sorted.begin(), sorted.end());
  std::string text;
  for (const std::string& name : sorted) text += (text.empty() ? "" : ", ") + name;
  return text;
}

// What a link finds wrong: "undefined; duplicates; mismatches".
template <class Link> std::string faults_of(const Link& link) {
  try {
    link();
  } catch (const LinkError& error) {
    return names(error.undefined()) + "; " + names(error.duplicates()) + "; " + names(error.mismatches());
  }
  return "none";
}

inline std::string why_no_compiler() {
  return message_of<Unavailable>([] { part("", {}, "compute_80"); }).value_or("");
}

inline std::string why_no_gpu() {
  const std::string why_not = message_of<Unavailable>([] { return Device<Cuda>(); }).value_or("");
  const char* wanted = std::getenv("KILN_TEST_DEVICES");
  if (wanted && has(wanted, "cuda")) REQUIRE_MESSAGE(why_not.empty(), why_not);
  return why_not.empty() ? "" : "there is no usable NVIDIA GPU";
}

inline fs::path toolkit_root() {
  const char* given = std::getenv("CUDA_HOME");
  return given ? given : "/usr/local/cuda";
}

inline fs::path nvcc() { return fs::exists(toolkit_root() / "bin/nvcc") ? toolkit_root() / "bin/nvcc" : fs::path(); }

inline std::string made_by_nvcc(const std::string& source, const std::string& flags) {
  const fs::path folder = scratch_folder();
  write_text(folder / "in.cu", source);
  const std::string command = "cd '" + folder.string() + "' && '" + nvcc().string() + "' -w in.cu -o out " + flags;
  REQUIRE(std::system(command.c_str()) == 0); // NOLINT(bugprone-command-processor)
  return read_text(folder / "out");
}

// float twice(float), as a person writes it.
inline constexpr const char* twice_ptx = R"(.version 7.0
.target sm_75
.address_size 64
.visible .func (.param .f32 result) twice(.param .f32 x) {
  .reg .f32 value;
  ld.param.f32 value, [x];
  add.f32 value, value, value;
  st.param.f32 [result], value;
  ret;
})";

// A kernel, sine(float*), that leaves its work to the function `name` of libdevice.
inline std::string ptx_that_calls(const std::string& name) {
  return ".version 7.0\n.target sm_75\n.address_size 64\n.extern .func (.param .b32 r) " + name + R"((.param .b32 a);
.visible .entry sine(.param .u64 data) {
  .reg .f32 value;
  .reg .u64 address;
  ld.param.u64 address, [data];
  ld.f32 value, [address];
  { .param .b32 in; .param .b32 out; st.param.f32 [in], value; call.uni (out), )" +
         name + ", (in); ld.param.f32 value, [out]; }\n  st.f32 [address], value;\n  ret;\n}\n";
}

} // namespace nvidia
