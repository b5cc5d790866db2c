// A sparse matrix of 524288 rows with 1 to 24 entries each, in CSR form, times a vector, with a thread for a row.
// grid 2048 1 1
// block 256 1 1
// n 524288
// input u32 14680065
// output f32 524288 1e-5
// outliers 0
extern "C" __global__ void run(const unsigned* in, float* y, int n) {
  const int* starts = (const int*)in;
  const int* columns = starts + n + 1;
  const float* values = (const float*)(columns + 13 * n);
  const float* x = values + 13 * n;
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0.0f;
  for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
  y[row] = sum;
}
