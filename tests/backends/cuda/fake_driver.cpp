// A stand-in for libcuda.so.1 that runs no code, and aborts when it is called against the real one's rules.
// FAKE_CAPABILITY is its GPU. A launch of 13 blocks faults.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <unistd.h>

namespace {

enum : int { success = 0, illegal_address = 700 };

struct Stream {
  bool destroyed = false;
};

int primary_context = 0;
thread_local void* contexts[8]; // a stack, whose bottom is no context
thread_local int depth = 0;
std::atomic<int> fault{success}, owner{0};

void require(bool condition, const char* rule) {
  if (condition) return;
  std::fprintf(stderr, "the fake driver was called %s\n", rule);
  std::abort();
}

int enter(const Stream* stream = nullptr) {
  require(owner == ::getpid(), "after fork(), or after it had shut down");
  require(contexts[depth] == &primary_context, "without its context");
  require(!stream || !stream->destroyed, "with a destroyed stream");
  return fault;
}

template <class T> int give(T* result, T value) {
  *result = value;
  return success;
}

} // namespace

#define SUCCEEDS(name)                                                                                                 \
  int name() { return enter(); }
#define GIVES_HANDLE(name)                                                                                             \
  int name(void** handle) { return give<void*>(handle, &primary_context) + enter(); }

extern "C" {

int cuInit() {
  owner = ::getpid();
  return std::atexit([] { owner = 0; });
}
int cuDriverGetVersion(int* version) { return give(version, 13000); }
int cuGetErrorName(int, const char** name) { return give(name, "CUDA_ERROR_FAKE"); }
int cuGetErrorString(int, const char** text) { return give(text, "a fake error"); }
int cuDeviceGetCount(int* count) { return give(count, 1); }
int cuDeviceGet(int* device) { return give(device, 0); }
int cuDeviceGetName(char* name) { return give(name, 'F'); }
int cuDeviceTotalMem_v2(std::size_t* bytes) { return give<std::size_t>(bytes, 1 << 30); }
int cuDeviceGetAttribute(int* value, int which) {
  const char* given = std::getenv("FAKE_CAPABILITY");
  const auto capability = static_cast<int>(std::strtol(given ? given : "90", nullptr, 10));
  return give(value, which == 75 ? capability / 10 : which == 76 ? capability % 10 : 1024);
}

int cuDevicePrimaryCtxRetain(void** context) { return give<void*>(context, &primary_context); }
int cuCtxGetCurrent(void** context) { return give(context, contexts[depth]); }
int cuCtxPushCurrent_v2(void* context) {
  contexts[++depth] = context;
  return success;
}
int cuCtxPopCurrent_v2() {
  --depth;
  return success;
}

int cuMemAlloc_v2(void** address, std::size_t bytes) {
  return give(address, std::aligned_alloc(256, (bytes + 255) / 256 * 256)) + enter();
}
int cuMemAllocManaged(void** address, std::size_t bytes) { return cuMemAlloc_v2(address, bytes); }
int cuMemHostAlloc(void** address, std::size_t bytes) { return cuMemAlloc_v2(address, bytes); }
int cuMemFree_v2(void* address) {
  std::free(address);
  return enter();
}
int cuMemFreeHost(void* address) { return cuMemFree_v2(address); }
int cuMemcpyAsync(void* to, const void* from, std::size_t bytes, Stream* stream) {
  std::memcpy(to, from, bytes);
  return enter(stream);
}

int cuStreamCreate(Stream** stream) {
  static Stream streams[64];
  static std::atomic<int> count{0};
  return give(stream, &streams[count++]) + enter();
}
int cuStreamDestroy_v2(Stream* stream) { return give(&stream->destroyed, true); }
int cuStreamIsCapturing(Stream* stream, int* status) { return give(status, 0) + enter(stream); }
int cuEventRecord(void*, Stream* stream) { return enter(stream); }

int cuFuncGetAttribute(int* value, int which) { return give(value, which == 0 ? 1024 : 0) + enter(); }
int cuLaunchKernel(void*, unsigned blocks, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Stream* stream) {
  const int status = enter(stream);
  if (blocks == 13) fault = illegal_address;
  return status;
}

// clang-format off
GIVES_HANDLE(cuEventCreate) GIVES_HANDLE(cuModuleLoadDataEx) GIVES_HANDLE(cuModuleGetFunction)
GIVES_HANDLE(cuModuleGetGlobal_v2) GIVES_HANDLE(cuGraphInstantiateWithFlags)
SUCCEEDS(cuMemsetD8Async) SUCCEEDS(cuMemsetD16Async) SUCCEEDS(cuMemsetD32Async) SUCCEEDS(cuStreamWaitEvent)
SUCCEEDS(cuStreamBeginCapture_v2) SUCCEEDS(cuStreamEndCapture) SUCCEEDS(cuThreadExchangeStreamCaptureMode)
SUCCEEDS(cuGraphLaunch) SUCCEEDS(cuGraphDestroy) SUCCEEDS(cuGraphExecDestroy) SUCCEEDS(cuEventDestroy_v2)
SUCCEEDS(cuEventQuery) SUCCEEDS(cuEventSynchronize) SUCCEEDS(cuEventElapsedTime) SUCCEEDS(cuModuleUnload)
SUCCEEDS(cuFuncSetAttribute)
// clang-format on
}
