// The softmax of each of 8192 rows of 1024 floats, with a block for a row.
// grid 8192 1 1
// block 256 1 1
// n 1024
// input f32 8388608
// output f32 8388608 1e-7
// outliers 0
extern "C" __global__ void run(const float* in, float* out, int n) {
  __shared__ float partial[256];
  int tid = threadIdx.x;
  const float* x = in + blockIdx.x * n;
  float* y = out + blockIdx.x * n;
  float largest = -1e30f;
  for (int i = tid; i < n; i += blockDim.x) largest = fmaxf(largest, x[i]);
  partial[tid] = largest;
  __syncthreads();
  for (int stride = blockDim.x / 2; stride > 0; stride >>= 1) {
    if (tid < stride) partial[tid] = fmaxf(partial[tid], partial[tid + stride]);
    __syncthreads();
  }
  largest = partial[0];
  __syncthreads();
  float sum = 0.0f;
  for (int i = tid; i < n; i += blockDim.x) {
    float e = expf(x[i] - largest);
    y[i] = e;
    sum += e;
  }
  partial[tid] = sum;
  __syncthreads();
  for (int stride = blockDim.x / 2; stride > 0; stride >>= 1) {
    if (tid < stride) partial[tid] += partial[tid + stride];
    __syncthreads();
  }
  float scale = 1.0f / partial[0];
  for (int i = tid; i < n; i += blockDim.x) y[i] *= scale;
}
