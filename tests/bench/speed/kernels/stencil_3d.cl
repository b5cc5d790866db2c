__kernel void run(__global const unsigned* in, __global unsigned* out, int n) {
  __global const double* u = (__global const double*)in;
  __global double* next = (__global double*)out;
  int x = get_global_id(0);
  int y = get_global_id(1);
  int z = get_global_id(2);
  if (x < 1 || y < 1 || z < 1 || x >= n - 1 || y >= n - 1 || z >= n - 1) return;
  size_t plane = (size_t)n * n, i = z * plane + y * n + x;
  next[i] = 0.25 * u[i] + 0.125 * (u[i - 1] + u[i + 1] + u[i - n] + u[i + n] + u[i - plane] + u[i + plane]);
}
