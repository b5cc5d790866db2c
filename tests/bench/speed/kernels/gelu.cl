float gelu(float x) { return 0.5f * x * (1.0f + tanh(0.79788456f * (x + 0.044715f * x * x * x))); }

__kernel void run(__global const float* in, __global float* out, int n) {
  __global const float4* rows = (__global const float4*)in;
  __global float4* results = (__global float4*)out;
  int i = get_global_id(0);
  if (i >= n) return;
  float4 v = rows[i], bias = rows[n + i % 256];
  v.x = gelu(v.x + bias.x);
  v.y = gelu(v.y + bias.y);
  v.z = gelu(v.z + bias.z);
  v.w = gelu(v.w + bias.w);
  results[i] = v;
}
