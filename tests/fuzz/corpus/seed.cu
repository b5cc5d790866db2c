// The source of the NVIDIA seeds, which the tests of the readers also use:
//   nvcc -arch=sm_90 -rdc=true -cubin seed.cu -o elf/seed.cubin
//   nvcc -arch=sm_90 -rdc=true -ptx seed.cu -o ptx/seed.ptx
//   nvcc -arch=sm_90 -rdc=true -fatbin --compress-mode=speed seed.cu -o fatbin/seed.fatbin
struct Pair {
  double a, b;
};
extern __device__ int outside;
__constant__ float table[3] = {1, 2, 3};
__device__ float scale(float, long);
__device__ int add(int a, int b) { return a + b + outside; }
extern "C" __global__ void run(float* out, char index, Pair pair) { *out = scale(table[index] + pair.b, 2); }
