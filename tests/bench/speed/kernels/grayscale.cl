__kernel void run(__global const unsigned* in, __global unsigned* out, int n) {
  __global const unsigned char* rgb = (__global const unsigned char*)in;
  __global unsigned char* gray = (__global unsigned char*)out;
  int x = get_global_id(0);
  int y = get_global_id(1);
  if (x < n && y < n) {
    int i = y * n + x;
    gray[i] = (77 * rgb[3 * i] + 150 * rgb[3 * i + 1] + 29 * rgb[3 * i + 2]) >> 8;
  }
}
