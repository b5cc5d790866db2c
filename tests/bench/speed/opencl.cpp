// Runs the OpenCL twins on the CPU device of the first platform, which OCL_ICD_VENDORS selects.
#include "runner.hpp"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <memory>
#include <source_location>

namespace {

using namespace speed;

void check(cl_int status, std::source_location where = std::source_location::current()) {
  if (status != CL_SUCCESS)
    throw std::runtime_error("OpenCL error " + std::to_string(status) + " at line " + std::to_string(where.line()));
}

// Calls a clCreate function, whose last parameter is its status, and owns the result.
template <class Release, class Create, class... Arguments>
auto make(Release release, Create create, Arguments... arguments) {
  cl_int status;
  const auto handle = create(arguments..., &status);
  check(status);
  return std::shared_ptr<std::remove_pointer_t<decltype(handle)>>(handle, release);
}

class OpenCl {
public:
  static constexpr const char* extension = ".cl";
  static constexpr const char* probe = R"(
    __kernel void run(__global const unsigned* in, __global unsigned* out, int n) {
      int i = get_global_id(0);
      if (i < n) out[i] = in[i] + SALT;
    })";
  static constexpr const char* empty =
      "__kernel void run(__global const unsigned* in, __global unsigned* out, int n) {}";

  OpenCl() {
    cl_platform_id platform;
    check(clGetPlatformIDs(1, &platform, nullptr));
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr));
    context = make(clReleaseContext, clCreateContext, nullptr, 1u, &device, nullptr, nullptr);
    queue = make(clReleaseCommandQueue, clCreateCommandQueue, context.get(), device, 0u);
  }

  std::string name() const { return text(CL_DRIVER_VERSION) + " on " + text(CL_DEVICE_NAME); }

  Job load(const Workload& w, const std::string& source, const Bytes& input) const {
    const auto kernel = make(clReleaseKernel, clCreateKernel, build(source).get(), "run");
    const std::size_t size = w.output_bytes();
    const auto in = buffer(input.size()), out = buffer(size);
    check(clEnqueueWriteBuffer(queue.get(), in.get(), CL_TRUE, 0, input.size(), input.data(), 0, nullptr, nullptr));
    const cl_mem buffers[] = {in.get(), out.get()};
    check(clSetKernelArg(kernel.get(), 0, sizeof(cl_mem), &buffers[0]));
    check(clSetKernelArg(kernel.get(), 1, sizeof(cl_mem), &buffers[1]));
    check(clSetKernelArg(kernel.get(), 2, sizeof w.n, &w.n));

    std::array<std::size_t, 3> global, local;
    cl_uint dimensions = 1;
    for (cl_uint d = 0; d < 3; ++d) {
      local[d] = w.block[d];
      global[d] = local[d] * w.grid[d];
      if (global[d] > 1) dimensions = d + 1;
    }
    return {
        .clear =
            [=, this] {
              const cl_uint zero = 0;
              check(clEnqueueFillBuffer(queue.get(), out.get(), &zero, sizeof zero, 0, size, 0, nullptr, nullptr));
              check(clFinish(queue.get()));
            },
        .launch =
            [=, this, keep_alive = in] {
              check(clEnqueueNDRangeKernel(queue.get(), kernel.get(), dimensions, nullptr, global.data(), local.data(),
                                           0, nullptr, nullptr));
              check(clFinish(queue.get()));
            },
        .output =
            [=, this] {
              Bytes bytes(size);
              check(clEnqueueReadBuffer(queue.get(), out.get(), CL_TRUE, 0, size, bytes.data(), 0, nullptr, nullptr));
              return bytes;
            },
    };
  }

private:
  std::string text(cl_device_info key) const {
    char value[1024];
    check(clGetDeviceInfo(device, key, sizeof value, value, nullptr));
    return value;
  }

  std::shared_ptr<_cl_mem> buffer(std::size_t size) const {
    return make(clReleaseMemObject, clCreateBuffer, context.get(), CL_MEM_READ_WRITE, size, nullptr);
  }

  std::shared_ptr<_cl_program> build(const std::string& source) const {
    const char* characters = source.c_str();
    const auto program = make(clReleaseProgram, clCreateProgramWithSource, context.get(), 1u, &characters, nullptr);
    // CUDA rounds division and square roots correctly by default; OpenCL has to be asked.
    if (clBuildProgram(program.get(), 1, &device, "-cl-fp32-correctly-rounded-divide-sqrt", nullptr, nullptr)) {
      std::string log(1 << 16, '\0');
      clGetProgramBuildInfo(program.get(), device, CL_PROGRAM_BUILD_LOG, log.size(), log.data(), nullptr);
      throw std::runtime_error(std::string("does not compile: ") + log.c_str());
    }
    return program;
  }

  cl_device_id device;
  std::shared_ptr<_cl_context> context;
  std::shared_ptr<_cl_command_queue> queue;
};

} // namespace

int main(int argc, char** argv) { return speed::main<OpenCl>(argc, argv); }
