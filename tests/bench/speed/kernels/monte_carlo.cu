// The payoff of an Asian option on each of 65536 simulated paths of 64 steps.
// grid 512 1 1
// block 128 1 1
// n 64
// input u32 65536
// output f32 65536 2e-3
// outliers 0
__device__ float next_uniform(unsigned* state) {
  *state ^= *state << 13;
  *state ^= *state >> 17;
  *state ^= *state << 5;
  return ((*state >> 9) + 0.5f) * (1.0f / 8388608.0f);
}

extern "C" __global__ void run(const unsigned* seeds, float* out, int n) {
  int path = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned state = seeds[path] * 2654435761u | 1;
  float drift = 0.01f / n, spread = 0.2f * sqrtf(1.0f / n);
  float price = 100.0f, total = 0.0f;
  for (int step = 0; step < n; ++step) {
    float radius = sqrtf(-2.0f * logf(next_uniform(&state)));
    float normal = radius * cosf(6.2831853f * next_uniform(&state));
    price *= expf(drift + spread * normal);
    total += price;
  }
  out[path] = fmaxf(total / n - 100.0f, 0.0f);
}
