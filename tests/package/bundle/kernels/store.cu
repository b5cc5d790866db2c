__device__ int add_offset(int value);

template <class T, int N> __global__ void store(T* result) { *result = add_offset(N + EXTRA); }
