// A kernel on a stream and on memory that belong to the CUDA runtime. Link it with -lcudart.
#include <kiln/cuda.hpp>

#include <cuda_runtime_api.h>

#include <iostream>

namespace {

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

} // namespace

int main() try {
  const kiln::Device<kiln::Cuda> gpu(0); // the runtime's device 0: they share its primary context

  std::vector<float> values(1000, 2.f);
  const std::size_t bytes = values.size() * sizeof(float);
  cudaStream_t stream = nullptr;
  void* memory = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  check(cudaMalloc(&memory, bytes));
  check(cudaMemcpyAsync(memory, values.data(), bytes, cudaMemcpyHostToDevice, stream));

  // kiln frees the memory after the last view of it, and the last work on it, have gone.
  const auto data = gpu.wrap(static_cast<float*>(memory), values.size(), std::shared_ptr<void>(memory, cudaFree));
  const auto cube = kiln::jit<void(float*, int)>(gpu, R"(
    __global__ void cube(float* x, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) x[i] = x[i] * x[i] * x[i];
    })",
                                                 "cube");
  cube.on(gpu.borrow(stream))(kiln::cover(data.size()), data, data.size());

  check(cudaMemcpyAsync(values.data(), memory, bytes, cudaMemcpyDeviceToHost, stream));
  check(cudaStreamSynchronize(stream));
  check(cudaStreamDestroy(stream));
  std::cout << "2 cubed is " << values.back() << '\n';
  return values.back() == 8.f ? 0 : 1;
} catch (const kiln::Unavailable& error) {
  std::cout << "SKIPPED: " << error.what() << '\n';
  return 77;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
