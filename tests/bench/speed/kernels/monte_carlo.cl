float next_uniform(unsigned* state) {
  *state ^= *state << 13;
  *state ^= *state >> 17;
  *state ^= *state << 5;
  return ((*state >> 9) + 0.5f) * (1.0f / 8388608.0f);
}

__kernel void run(__global const unsigned* seeds, __global float* out, int n) {
  int path = get_global_id(0);
  unsigned state = seeds[path] * 2654435761u | 1;
  float drift = 0.01f / n, spread = 0.2f * sqrt(1.0f / n);
  float price = 100.0f, total = 0.0f;
  for (int step = 0; step < n; ++step) {
    float radius = sqrt(-2.0f * log(next_uniform(&state)));
    float normal = radius * cos(6.2831853f * next_uniform(&state));
    price *= exp(drift + spread * normal);
    total += price;
  }
  out[path] = fmax(total / n - 100.0f, 0.0f);
}
