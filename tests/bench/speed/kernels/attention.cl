#define WIDTH 32
#define TILE 64

__kernel void run(__global const float* in, __global float* out, int n) {
  __local float key_tile[TILE * WIDTH];
  __local float value_tile[TILE * WIDTH];
  __global const float* queries = in + get_group_id(1) * 3 * n * WIDTH;
  __global const float* keys = queries + n * WIDTH;
  __global const float* values = keys + n * WIDTH;
  int token = get_global_id(0);
  float query[WIDTH], result[WIDTH];
  for (int d = 0; d < WIDTH; ++d) {
    query[d] = queries[token * WIDTH + d] * 0.17677669f;
    result[d] = 0.0f;
  }
  float largest = -1e30f, total = 0.0f;
  for (int start = 0; start < n; start += TILE) {
    for (int i = get_local_id(0); i < TILE * WIDTH; i += get_local_size(0)) {
      key_tile[i] = keys[start * WIDTH + i];
      value_tile[i] = values[start * WIDTH + i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < TILE; ++j) {
      float score = 0.0f;
      for (int d = 0; d < WIDTH; ++d) score += query[d] * key_tile[j * WIDTH + d];
      float next = fmax(largest, score);
      float keep = exp(largest - next), weight = exp(score - next);
      total = total * keep + weight;
      for (int d = 0; d < WIDTH; ++d) result[d] = result[d] * keep + weight * value_tile[j * WIDTH + d];
      largest = next;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  for (int d = 0; d < WIDTH; ++d) out[(get_group_id(1) * n + token) * WIDTH + d] = result[d] / total;
}
