// The product of two 768 x 768 matrices, straight from global memory.
// grid 48 48 1
// block 16 16 1
// n 768
// input f32 1179648
// output f32 589824 2e-4
// outliers 0
extern "C" __global__ void run(const float* in, float* c, int n) {
  const float* a = in;
  const float* b = in + n * n;
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= n || column >= n) return;
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
