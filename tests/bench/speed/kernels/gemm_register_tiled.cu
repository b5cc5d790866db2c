// The product of two 1024 x 1024 matrices, in 64 x 64 tiles, of which each thread keeps 4 x 4 in registers.
// grid 16 16 1
// block 16 16 1
// n 1024
// input f32 2097152
// output f32 1048576 2e-4
// outliers 0
#define TILE 64
#define DEPTH 16
#define OWN 4

extern "C" __global__ void run(const float* in, float* c, int n) {
  __shared__ float a_tile[DEPTH][TILE];
  __shared__ float b_tile[DEPTH][TILE];
  const float* a = in + blockIdx.y * TILE * n;
  const float* b = in + n * n + blockIdx.x * TILE;
  int tx = threadIdx.x, ty = threadIdx.y, tid = ty * 16 + tx;
  float sum[OWN][OWN] = {{0.0f}};
  for (int start = 0; start < n; start += DEPTH) {
    for (int i = tid; i < TILE * DEPTH; i += 256) {
      a_tile[i % DEPTH][i / DEPTH] = a[i / DEPTH * n + start + i % DEPTH];
      b_tile[i / TILE][i % TILE] = b[(start + i / TILE) * n + i % TILE];
    }
    __syncthreads();
    for (int k = 0; k < DEPTH; ++k) {
      float a_part[OWN], b_part[OWN];
      for (int i = 0; i < OWN; ++i) a_part[i] = a_tile[k][ty * OWN + i];
      for (int j = 0; j < OWN; ++j) b_part[j] = b_tile[k][tx * OWN + j];
      for (int i = 0; i < OWN; ++i)
        for (int j = 0; j < OWN; ++j) sum[i][j] += a_part[i] * b_part[j];
    }
    __syncthreads();
  }
  int row = blockIdx.y * TILE + ty * OWN, column = blockIdx.x * TILE + tx * OWN;
  for (int i = 0; i < OWN; ++i)
    for (int j = 0; j < OWN; ++j) c[(row + i) * n + column + j] = sum[i][j];
}
