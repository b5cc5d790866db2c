// Attention with an online softmax for 16 heads of 512 tokens by 32 floats, with a thread for a query.
// grid 8 16 1
// block 64 1 1
// n 512
// input f32 786432
// output f32 262144 1e-5
// outliers 0
#define WIDTH 32
#define TILE 64

extern "C" __global__ void run(const float* in, float* out, int n) {
  __shared__ float key_tile[TILE * WIDTH];
  __shared__ float value_tile[TILE * WIDTH];
  const float* queries = in + blockIdx.y * 3 * n * WIDTH;
  const float* keys = queries + n * WIDTH;
  const float* values = keys + n * WIDTH;
  int token = blockIdx.x * blockDim.x + threadIdx.x;
  float query[WIDTH], result[WIDTH];
  for (int d = 0; d < WIDTH; ++d) {
    query[d] = queries[token * WIDTH + d] * 0.17677669f;
    result[d] = 0.0f;
  }
  float largest = -1e30f, total = 0.0f;
  for (int start = 0; start < n; start += TILE) {
    for (int i = threadIdx.x; i < TILE * WIDTH; i += blockDim.x) {
      key_tile[i] = keys[start * WIDTH + i];
      value_tile[i] = values[start * WIDTH + i];
    }
    __syncthreads();
    for (int j = 0; j < TILE; ++j) {
      float score = 0.0f;
      for (int d = 0; d < WIDTH; ++d) score += query[d] * key_tile[j * WIDTH + d];
      float next = fmaxf(largest, score);
      float keep = expf(largest - next), weight = expf(score - next);
      total = total * keep + weight;
      for (int d = 0; d < WIDTH; ++d) result[d] = result[d] * keep + weight * value_tile[j * WIDTH + d];
      largest = next;
    }
    __syncthreads();
  }
  for (int d = 0; d < WIDTH; ++d) out[(blockIdx.y * n + token) * WIDTH + d] = result[d] / total;
}
