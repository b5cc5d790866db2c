__kernel void run(__global const unsigned* in, __global unsigned* out, int n) {
  __local unsigned sums[256];
  int tid = get_local_id(0);
  int i = get_global_id(0);
  sums[tid] = i < n ? in[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int offset = 1; offset < get_local_size(0); offset *= 2) {
    unsigned earlier = tid >= offset ? sums[tid - offset] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[tid] += earlier;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i < n) out[i] = sums[tid];
}
