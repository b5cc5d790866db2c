__kernel void run(__global const float* in, __global float* out, int n) {
  __local float sums[128];
  __local float squares[128];
  int tid = get_local_id(0);
  __global const float* x = in + get_group_id(0) * n;
  __global const float* gain = in + get_num_groups(0) * n;
  __global const float* bias = gain + n;
  float sum = 0.0f, square = 0.0f;
  for (int i = tid; i < n; i += get_local_size(0)) {
    sum += x[i];
    square += x[i] * x[i];
  }
  sums[tid] = sum;
  squares[tid] = square;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int stride = get_local_size(0) / 2; stride > 0; stride >>= 1) {
    if (tid < stride) {
      sums[tid] += sums[tid + stride];
      squares[tid] += squares[tid + stride];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  float mean = sums[0] / n;
  float scale = rsqrt(squares[0] / n - mean * mean + 1e-5f);
  for (int i = tid; i < n; i += get_local_size(0)) out[get_group_id(0) * n + i] = (x[i] - mean) * scale * gain[i] + bias[i];
}
