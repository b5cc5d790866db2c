// A seven-point stencil in double precision inside a 192 x 192 x 192 cube. Every sum is exact.
// grid 6 48 48
// block 32 4 4
// n 192
// input u32 14155776
// output u32 14155776 0
// outliers 0
extern "C" __global__ void run(const unsigned* in, unsigned* out, int n) {
  const double* u = (const double*)in;
  double* next = (double*)out;
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x < 1 || y < 1 || z < 1 || x >= n - 1 || y >= n - 1 || z >= n - 1) return;
  size_t plane = (size_t)n * n, i = z * plane + y * n + x;
  next[i] = 0.25 * u[i] + 0.125 * (u[i - 1] + u[i + 1] + u[i - n] + u[i + n] + u[i - plane] + u[i + plane]);
}
