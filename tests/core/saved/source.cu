// What the files in this folder were compiled from, with "sample::sum<float>" in Options::instantiate.
// They stand for files that users have saved: never make them again. A new format version adds its own.
__device__ int offset = 10;

#ifdef RELOCATABLE
__device__ float scaled(float x, int n);
#else
__device__ float scaled(float x, int n) { return x * n; }
#endif

namespace sample {
template <class T> __global__ void sum(T* values, int factor) {
  __shared__ T of_warp[2];
  T x = scaled(values[threadIdx.x], factor);
  for (int step = 16; step > 0; step /= 2) x += __shfl_down_sync(~0u, x, step);
  if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = x;
  __syncthreads();
  assert(factor > 0);
  if (threadIdx.x == 0) values[0] = of_warp[0] + of_warp[1] + offset;
}
} // namespace sample
