// Links a generated kernel with a function that a user supplies as PTX. Linking needs no GPU.
#include <kiln/cuda.hpp>

#include <iostream>

namespace {

using Part = kiln::Object<kiln::Cuda, kiln::Relocatable>;

// float transform(float x) { return x * x + 1; }, as nvcc, Numba or a person might write it.
constexpr std::string_view users_ptx = R"(
  .version 7.0
  .target sm_75
  .address_size 64
  .visible .func (.param .f32 result) transform(.param .f32 x) {
    .reg .f32 value;
    ld.param.f32 value, [x];
    fma.rn.f32 value, value, value, 1.0;
    st.param.f32 [result], value;
    ret;
  })";

kiln::Object<kiln::Cuda> link_kernel(const kiln::Target<kiln::Cuda>& target, const std::string& function) {
  const std::string source = "extern \"C\" __device__ float " + function + "(float);\n" +
                             "__global__ void apply(float* data) { data[threadIdx.x] = " + function +
                             "(data[threadIdx.x]); }";
  kiln::Linker<kiln::Cuda> linker(target);
  linker.add(kiln::Program<kiln::Cuda>(target, source, {.name = "generated.cu"}));
  linker.add(Part::from_native(target, users_ptx, "user.ptx"));
  return linker.link();
}

} // namespace

int main() try {
  try {
    link_kernel(kiln::Target<kiln::Cuda>("sm_90"), "transfrom");
    return 1;
  } catch (const kiln::LinkError& error) {
    std::cout << "A misspelt name is caught:\n" << error.what() << '\n';
  }

  const kiln::Device<kiln::Cuda> gpu;
  const kiln::Module<kiln::Cuda> module(gpu, link_kernel(gpu.target(), "transform"));
  const auto data = gpu.upload(std::vector{1.f, 2.f, 3.f});
  module.kernel<void(float*)>("apply")({1, data.size()}, data);
  std::cout << "transform(3) = " << data.download()[2] << '\n';
  return data.download() == std::vector{2.f, 5.f, 10.f} ? 0 : 1;
} catch (const kiln::Unavailable& error) {
  std::cout << "SKIPPED: " << error.what() << '\n';
  return 77;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
