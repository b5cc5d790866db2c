// Layer normalisation of 16384 rows of 768 floats, with a block for a row. Gains and biases follow the rows.
// grid 16384 1 1
// block 128 1 1
// n 768
// input f32 12584448
// output f32 12582912 2e-5
// outliers 0
extern "C" __global__ void run(const float* in, float* out, int n) {
  __shared__ float sums[128];
  __shared__ float squares[128];
  int tid = threadIdx.x;
  const float* x = in + blockIdx.x * n;
  const float* gain = in + gridDim.x * n;
  const float* bias = gain + n;
  float sum = 0.0f, square = 0.0f;
  for (int i = tid; i < n; i += blockDim.x) {
    sum += x[i];
    square += x[i] * x[i];
  }
  sums[tid] = sum;
  squares[tid] = square;
  __syncthreads();
  for (int stride = blockDim.x / 2; stride > 0; stride >>= 1) {
    if (tid < stride) {
      sums[tid] += sums[tid + stride];
      squares[tid] += squares[tid + stride];
    }
    __syncthreads();
  }
  float mean = sums[0] / n;
  float scale = rsqrtf(squares[0] / n - mean * mean + 1e-5f);
  for (int i = tid; i < n; i += blockDim.x) out[blockIdx.x * n + i] = (x[i] - mean) * scale * gain[i] + bias[i];
}
