__kernel void run(__global const float* in, __global float* c, int n) {
  __global const float* a = in;
  __global const float* b = in + n * n;
  int column = get_global_id(0);
  int row = get_global_id(1);
  if (row >= n || column >= n) return;
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
