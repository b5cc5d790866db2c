// A 5 x 5 filter over a 2048 x 2048 image whose edges are clamped. The weights follow the image.
// grid 128 128 1
// block 16 16 1
// n 2048
// input f32 4194329
// output f32 4194304 1e-5
// outliers 0
#define RADIUS 2

extern "C" __global__ void run(const float* in, float* out, int n) {
  const float* weights = in + n * n;
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= n || y >= n) return;
  float sum = 0.0f;
  for (int dy = -RADIUS; dy <= RADIUS; ++dy)
    for (int dx = -RADIUS; dx <= RADIUS; ++dx) {
      int row = min(max(y + dy, 0), n - 1);
      int column = min(max(x + dx, 0), n - 1);
      sum += in[row * n + column] * weights[(dy + RADIUS) * (2 * RADIUS + 1) + dx + RADIUS];
    }
  out[y * n + x] = sum;
}
