__kernel void run(__global const float* in, __global float* out, int n) {
  __local float partial[256];
  int tid = get_local_id(0);
  __global const float* x = in + get_group_id(0) * n;
  __global float* y = out + get_group_id(0) * n;
  float largest = -1e30f;
  for (int i = tid; i < n; i += get_local_size(0)) largest = fmax(largest, x[i]);
  partial[tid] = largest;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int stride = get_local_size(0) / 2; stride > 0; stride >>= 1) {
    if (tid < stride) partial[tid] = fmax(partial[tid], partial[tid + stride]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  largest = partial[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0.0f;
  for (int i = tid; i < n; i += get_local_size(0)) {
    float e = exp(x[i] - largest);
    y[i] = e;
    sum += e;
  }
  partial[tid] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int stride = get_local_size(0) / 2; stride > 0; stride >>= 1) {
    if (tid < stride) partial[tid] += partial[tid + stride];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  float scale = 1.0f / partial[0];
  for (int i = tid; i < n; i += get_local_size(0)) y[i] *= scale;
}
