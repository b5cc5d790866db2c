__kernel void run(__global const unsigned* in, __global float* y, int n) {
  __global const int* starts = (__global const int*)in;
  __global const int* columns = starts + n + 1;
  __global const float* values = (__global const float*)(columns + 13 * n);
  __global const float* x = values + 13 * n;
  int row = get_global_id(0);
  if (row >= n) return;
  float sum = 0.0f;
  for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
  y[row] = sum;
}
