// The dot product of two vectors of 16M floats, by a grid-stride loop, as one partial sum for each block.
// grid 128 1 1
// block 256 1 1
// n 16777216
// input f32 33554432
// output f32 128 2e-3
// outliers 0
extern "C" __global__ void run(const float* in, float* out, int n) {
  __shared__ float partial[256];
  const float* x = in;
  const float* y = in + n;
  int tid = threadIdx.x;
  float sum = 0.0f;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) sum += x[i] * y[i];
  partial[tid] = sum;
  __syncthreads();
  for (int stride = blockDim.x / 2; stride > 0; stride >>= 1) {
    if (tid < stride) partial[tid] += partial[tid + stride];
    __syncthreads();
  }
  if (tid == 0) out[blockIdx.x] = partial[0];
}
