// kiln after the vendors' own headers, whose macros and global names must not disturb it. CUDA's and HIP's runtime
// headers clash with each other, so a build has one of them.
#ifdef WITH_HIP
#include <amd_comgr/amd_comgr.h>
#include <hip/hip_runtime.h>
#include <hip/hiprtc.h>
#else
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#endif
#include <cuda.h>
#include <level_zero/ze_api.h>
#include <llvm-c/Core.h>
#include <llvm-c/LLJIT.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <nvJitLink.h>
#include <nvrtc.h>

#include <elf.h>

#include "saxpy.cpp" // NOLINT(bugprone-suspicious-include)
