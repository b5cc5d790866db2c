#define FEATURES 16
#define CENTRES 32

__kernel void run(__global const float* points, __global unsigned* out, int n) {
  __global const float* centres = points + n * FEATURES;
  int i = get_global_id(0);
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
