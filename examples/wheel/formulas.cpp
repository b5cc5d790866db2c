// A C interface over kiln, for Python's ctypes. Each function returns null, or the message of what went wrong.
#include <kiln/kiln.hpp>

namespace {

std::string source_for(const std::string& formula) {
  return R"(
    __global__ void apply(float* values, size_t count) {
      size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
      if (i >= count) return;
      float x = values[i];
      values[i] = )" +
         formula + ";\n}";
}

// No exception may reach the caller, which is C.
template <class Work> const char* error_of(const Work& work) try {
  work();
  return nullptr;
} catch (const std::exception& error) {
  thread_local std::string message;
  message = error.what();
  return message.c_str();
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

const char* formulas_apply(const char* formula, float* values, std::size_t count) {
  return error_of([&] {
    const kiln::Device device;
    const auto buffer = device.upload(std::span(values, count));
    kiln::jit<void(float*, std::size_t)>(device, source_for(formula), "apply")(kiln::cover(count), buffer, count);
    buffer.download({values, count});
  });
}

const char* formulas_compile(const char* formula, const char* target, std::size_t* size) {
  return error_of([&] { *size = kiln::Program(kiln::Target<>(target), source_for(formula)).compile().bytes().size(); });
}

const char* formulas_report(const char** text) {
  return error_of([&] {
    thread_local std::string report;
    report = kiln::report();
    *text = report.c_str();
  });
}
}
#pragma GCC visibility pop
