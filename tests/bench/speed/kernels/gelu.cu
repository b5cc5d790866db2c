// Adds a bias to 8192 rows of 1024 floats and applies GELU, four floats to a thread. The bias follows the rows.
// grid 8192 1 1
// block 256 1 1
// n 2097152
// input f32 8389632
// output f32 8388608 1e-5
// outliers 0
__device__ float gelu(float x) { return 0.5f * x * (1.0f + tanhf(0.79788456f * (x + 0.044715f * x * x * x))); }

extern "C" __global__ void run(const float* in, float* out, int n) {
  const float4* rows = (const float4*)in;
  float4* results = (float4*)out;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float4 v = rows[i], bias = rows[n + i % 256];
  v.x = gelu(v.x + bias.x);
  v.y = gelu(v.y + bias.y);
  v.z = gelu(v.z + bias.z);
  v.w = gelu(v.w + bias.w);
  results[i] = v;
}
