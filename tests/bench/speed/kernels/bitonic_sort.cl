__kernel void run(__global const unsigned* in, __global unsigned* out, int n) {
  __local unsigned keys[512];
  unsigned tid = get_local_id(0);
  int i = get_global_id(0);
  keys[tid] = i < n ? in[i] : 0xffffffffu;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned size = 2; size <= get_local_size(0); size *= 2)
    for (unsigned stride = size / 2; stride > 0; stride /= 2) {
      unsigned partner = tid ^ stride;
      if (partner > tid) {
        unsigned mine = keys[tid], theirs = keys[partner];
        if ((mine > theirs) == ((tid & size) == 0)) {
          keys[tid] = theirs;
          keys[partner] = mine;
        }
      }
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  if (i < n) out[i] = keys[tid];
}
