// A small function linked in with lto, against the same code in one source, on each device: ./dev bench lto
#include <kiln/kiln.hpp>

#include "bench/ratio.hpp"

namespace {

constexpr const char* function = "__device__ float step(float x, float c) { return x * x * 0.25f + c; }\n";
constexpr const char* kernel = R"(
  __device__ float step(float x, float c);
  __global__ void iterate(float* data, int steps) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float x = 0, c = data[i];
    for (int n = 0; n < steps; ++n) x = step(x, c);
    data[i] = x * 0.5f;
  })";

void compare_on(const kiln::Device<>& device) {
  const kiln::Target<> target = device.target();
  const std::size_t count = device.info().backend == "cpu" ? 1 << 16 : 1 << 23;
  const auto data = device.upload(std::vector<float>(count, 0.5f));
  const auto runner = [&](const kiln::Object<>& object) {
    return [&, iterate = kiln::Module<>(device, object).kernel<void(float*, int)>("iterate")] {
      iterate(kiln::cover(count), data, 1000);
      device.synchronize();
    };
  };
  const auto linked = [&](bool lto) {
    kiln::Linker<> linker(target, {.lto = lto});
    return linker.add(kiln::Program<>(target, kernel, {.lto = lto}))
        .add(kiln::Program<>(target, function, {.lto = lto}))
        .link();
  };
  const auto one_source = runner(kiln::Program<>(target, std::string(function) + kernel).compile());
  std::printf("%s\n", device.name().c_str());
  bench::compare("linked with lto", "one source", 1.05, 51, 1, runner(linked(true)), one_source);
  bench::compare("linked without", "one source", 0, 51, 1, runner(linked(false)), one_source);
}

} // namespace

int main() try {
  for (const kiln::Device<>& device : kiln::devices()) compare_on(device);
  return bench::missed ? 1 : 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
