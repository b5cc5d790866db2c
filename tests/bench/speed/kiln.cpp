// Runs the CUDA kernels with kiln on the CPU, with default options.
#include "runner.hpp"

#include <kiln/cpu.hpp>

namespace {

using namespace speed;

class Kiln {
public:
  static constexpr const char* extension = ".cu";
  static constexpr const char* probe = R"(
    extern "C" __global__ void run(const unsigned* in, unsigned* out, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) out[i] = in[i] + SALT;
    })";
  static constexpr const char* empty = R"(extern "C" __global__ void run(const unsigned*, unsigned*, int) {})";

  std::string name() const { return device.name(); }

  Job load(const Workload& w, const std::string& source, const Bytes& input) const {
    if (w.input_type == Type::f32)
      return w.output_type == Type::f32 ? typed<float, float>(w, source, input)
                                        : typed<float, unsigned>(w, source, input);
    return w.output_type == Type::f32 ? typed<unsigned, float>(w, source, input)
                                      : typed<unsigned, unsigned>(w, source, input);
  }

private:
  template <class In, class Out> Job typed(const Workload& w, const std::string& source, const Bytes& input) const {
    const auto kernel = kiln::jit<void(const In*, Out*, int)>(device, source, "run");
    std::vector<In> values(input.size() / sizeof(In));
    std::memcpy(values.data(), input.data(), input.size());
    auto in = device.upload(values);
    auto out = device.allocate<Out>(w.output_count);
    const kiln::Launch shape{{w.grid[0], w.grid[1], w.grid[2]}, {w.block[0], w.block[1], w.block[2]}};
    const int n = int(w.n);
    return {
        .clear =
            [=, this] {
              out.fill(Out{});
              device.synchronize();
            },
        .launch =
            [=, this] {
              kernel(shape, in, out, n);
              device.synchronize();
            },
        .output =
            [=] {
              const std::vector<Out> result = out.download();
              const auto bytes = std::as_bytes(std::span(result));
              return Bytes(bytes.begin(), bytes.end());
            },
    };
  }

  kiln::Device<kiln::Cpu> device;
};

} // namespace

int main(int argc, char** argv) { return speed::main<Kiln>(argc, argv); }
