// Turns a 4096 x 4096 picture of three bytes a pixel into one of one byte.
// grid 256 256 1
// block 16 16 1
// n 4096
// input u32 12582912
// output u32 4194304 0
// outliers 0
extern "C" __global__ void run(const unsigned* in, unsigned* out, int n) {
  const unsigned char* rgb = (const unsigned char*)in;
  unsigned char* gray = (unsigned char*)out;
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < n && y < n) {
    int i = y * n + x;
    gray[i] = (77 * rgb[3 * i] + 150 * rgb[3 * i + 1] + 29 * rgb[3 * i + 2]) >> 8;
  }
}
