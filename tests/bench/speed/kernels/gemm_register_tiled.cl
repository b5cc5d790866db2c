#define TILE 64
#define DEPTH 16
#define OWN 4

__kernel void run(__global const float* in, __global float* c, int n) {
  __local float a_tile[DEPTH][TILE];
  __local float b_tile[DEPTH][TILE];
  __global const float* a = in + get_group_id(1) * TILE * n;
  __global const float* b = in + n * n + get_group_id(0) * TILE;
  int tx = get_local_id(0), ty = get_local_id(1), tid = ty * 16 + tx;
  float sum[OWN][OWN] = {{0.0f}};
  for (int start = 0; start < n; start += DEPTH) {
    for (int i = tid; i < TILE * DEPTH; i += 256) {
      a_tile[i % DEPTH][i / DEPTH] = a[i / DEPTH * n + start + i % DEPTH];
      b_tile[i / TILE][i % TILE] = b[(start + i / TILE) * n + i % TILE];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < DEPTH; ++k) {
      float a_part[OWN], b_part[OWN];
      for (int i = 0; i < OWN; ++i) a_part[i] = a_tile[k][ty * OWN + i];
      for (int j = 0; j < OWN; ++j) b_part[j] = b_tile[k][tx * OWN + j];
      for (int i = 0; i < OWN; ++i)
        for (int j = 0; j < OWN; ++j) sum[i][j] += a_part[i] * b_part[j];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  int row = get_group_id(1) * TILE + ty * OWN, column = get_group_id(0) * TILE + tx * OWN;
  for (int i = 0; i < OWN; ++i)
    for (int j = 0; j < OWN; ++j) c[(row + i) * n + column + j] = sum[i][j];
}
