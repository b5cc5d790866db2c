// The running sums within each 256 of 8M integers, by doubling steps in shared memory.
// grid 32768 1 1
// block 256 1 1
// n 8388608
// input u32 8388608
// output u32 8388608 0
// outliers 0
extern "C" __global__ void run(const unsigned* in, unsigned* out, int n) {
  __shared__ unsigned sums[256];
  int tid = threadIdx.x;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  sums[tid] = i < n ? in[i] : 0;
  __syncthreads();
  for (int offset = 1; offset < blockDim.x; offset *= 2) {
    unsigned earlier = tid >= offset ? sums[tid - offset] : 0;
    __syncthreads();
    sums[tid] += earlier;
    __syncthreads();
  }
  if (i < n) out[i] = sums[tid];
}
