// Sorts each 512 of 1M keys with a bitonic network in shared memory.
// grid 2048 1 1
// block 512 1 1
// n 1048576
// input u32 1048576
// output u32 1048576 0
// outliers 0
extern "C" __global__ void run(const unsigned* in, unsigned* out, int n) {
  __shared__ unsigned keys[512];
  unsigned tid = threadIdx.x;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  keys[tid] = i < n ? in[i] : 0xffffffffu;
  __syncthreads();
  for (unsigned size = 2; size <= blockDim.x; size *= 2)
    for (unsigned stride = size / 2; stride > 0; stride /= 2) {
      unsigned partner = tid ^ stride;
      if (partner > tid) {
        unsigned mine = keys[tid], theirs = keys[partner];
        if ((mine > theirs) == ((tid & size) == 0)) {
          keys[tid] = theirs;
          keys[partner] = mine;
        }
      }
      __syncthreads();
    }
  if (i < n) out[i] = keys[tid];
}
