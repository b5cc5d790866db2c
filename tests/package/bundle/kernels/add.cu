#include "offset.h"

__device__ int add_offset(int value) { return value + offset; }
