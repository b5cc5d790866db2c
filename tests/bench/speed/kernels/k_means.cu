// The nearest of 32 centres, which follow the points, to each of 524288 points of 16 floats. Rounding flips a few ties.
// grid 2048 1 1
// block 256 1 1
// n 524288
// input f32 8389120
// output u32 524288 0
// outliers 20
#define FEATURES 16
#define CENTRES 32

extern "C" __global__ void run(const float* points, unsigned* out, int n) {
  const float* centres = points + n * FEATURES;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float least = 1e30f;
  int nearest = 0;
  for (int c = 0; c < CENTRES; ++c) {
    float distance = 0.0f;
    for (int f = 0; f < FEATURES; ++f) {
      float difference = points[i * FEATURES + f] - centres[c * FEATURES + f];
      distance += difference * difference;
    }
    if (distance < least) {
      least = distance;
      nearest = c;
    }
  }
  out[i] = nearest;
}
