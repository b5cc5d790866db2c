// Runs a kernel from the bundle that the build embedded.
#include "shipped_kernels.hpp"

#include <iostream>

int main() {
  const kiln::Device device;
  const kiln::Bundle bundle = shipped_kernels();
  const auto result = device.allocate<int>(1);
  kiln::Module(device, bundle).kernel<void(int*)>("store<int, 3>")({1, 1}, result);
  std::cout << bundle.targets().size() << " targets: " << result.download()[0] << '\n';
}
