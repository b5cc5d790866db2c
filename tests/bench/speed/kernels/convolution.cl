#define RADIUS 2

__kernel void run(__global const float* in, __global float* out, int n) {
  __global const float* weights = in + n * n;
  int x = get_global_id(0);
  int y = get_global_id(1);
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
