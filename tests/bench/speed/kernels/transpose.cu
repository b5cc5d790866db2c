// Transposes a 4000 x 4000 matrix through padded 32 x 32 tiles of shared memory.
// grid 125 125 1
// block 32 8 1
// n 4000
// input f32 16000000
// output f32 16000000 0
// outliers 0
#define TILE 32
#define ROWS 8

extern "C" __global__ void run(const float* in, float* out, int n) {
  __shared__ float tile[TILE][TILE + 1];
  int x = blockIdx.x * TILE + threadIdx.x;
  int y = blockIdx.y * TILE + threadIdx.y;
  for (int j = 0; j < TILE; j += ROWS) tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * n + x];
  __syncthreads();
  x = blockIdx.y * TILE + threadIdx.x;
  y = blockIdx.x * TILE + threadIdx.y;
  for (int j = 0; j < TILE; j += ROWS) out[(y + j) * n + x] = tile[threadIdx.x][threadIdx.y + j];
}
