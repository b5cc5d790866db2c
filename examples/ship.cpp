// Compile here, run there.
//   ship make FILE   compiles for NVIDIA GPUs and for CPUs, and needs no GPU
//   ship run FILE    runs the best code for the best device, and needs no compiler
//   ship             does both
#include <kiln/kiln.hpp>

#include <iostream>

namespace {

constexpr const char* source = R"(
  __global__ void squares(int* out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }
)";

#ifdef __x86_64__
constexpr const char* cpu_target = "cpu:x86-64-v2";
#else
constexpr const char* cpu_target = "cpu:native";
#endif

// Machine code for two generations of GPU, and PTX for all others.
kiln::Bundle make() {
  kiln::Bundle bundle;
  for (const char* target : {"cuda:sm_80", "cuda:sm_90", "cuda:compute_75", cpu_target}) try {
      bundle.add(kiln::Program<>(kiln::Target<>(target), source).compile());
      std::cout << "compiled for " << target << '\n';
    } catch (const kiln::Unavailable& error) {
      std::cout << "left out " << target << ": " << error.what() << '\n';
    }
  return bundle;
}

int run(const kiln::Bundle& bundle) {
  const kiln::Device device;
  const auto out = device.allocate<int>(10);
  kiln::Module<>(device, bundle).kernel<void(int*)>("squares")({1, out.size()}, out);
  const int last = out.download().back();
  std::cout << "on " << device.name() << ", 9 squared is " << last << '\n';
  return last == 81 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) try {
  const std::string_view verb = argc == 3 ? argv[1] : "";
  if (argc == 1) return run(kiln::Bundle::from_bytes(make().bytes()));
  if (verb == "run") return run(kiln::Bundle::load(argv[2]));
  if (verb != "make") throw kiln::Error("usage: ship [make FILE | run FILE]");
  make().save(argv[2]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
