// Kernels and variables are found by the name as written, on each device.
#include "common/test.hpp"

#include <kiln/doctest.hpp>

namespace names_test {

using kiln::test::each_device;
using Ints = std::vector<int>;

constexpr const char* kernels = R"(
  extern "C" __global__ void plain(int* out) { *out = 1; }
  namespace blas { __global__ void inner(int* out) { *out = 2; } }
  static __global__ void hidden(int* out) { *out = 3; }
  namespace { __global__ void nameless(int* out) { *out = 4; } }
  __global__ void overloaded(int* out) { *out = 5; }
  __global__ void overloaded(int* out, float) { *out = 6; }
  namespace blas { template <class T, unsigned N = 7> __global__ void scale(int* out) { *out = sizeof(T) * N; } }
  template __global__ void blas::scale<const unsigned long, 3>(int*);
  using Real = double;
)";

int result_of(const kiln::Device<>& device, const kiln::Kernel<void(int*)>& kernel) {
  const auto out = device.upload({0});
  kernel({1, 1}, out);
  return out.download()[0];
}

kiln::Module<> module_of_kernels(kiln::test::Fixture f) {
  f.options.instantiate = {"blas::scale<float, 4>", "blas::scale<Real>"};
  const auto object = kiln::Program(f.device.target(), kernels, f.options).compile();
  return {f.device, kiln::Object<>::from_bytes(object.bytes())};
}

TEST_CASE("names: namespaces, templates, statics and overloads, whatever the spacing") {
  const auto f = each_device();
  const kiln::Module<> module = module_of_kernels(f);
  const std::pair<const char*, int> expected[] = {{"plain", 1},
                                                  {"blas::inner", 2},
                                                  {" ::blas :: inner ", 2},
                                                  {"_ZN4blas5innerEPi", 2},
                                                  {"hidden", 3},
                                                  {"nameless", 4},
                                                  {"overloaded", 5},
                                                  {"blas::scale<float,4>", 16},
                                                  {"blas::scale< float , 4u >", 16},
                                                  {"blas::scale<Real>", 56},
                                                  {"blas::scale<double, 7>", 56},
                                                  {"blas::scale<const std::size_t, 3>", 24}};
  for (const auto& [name, value] : expected)
    CHECK_MESSAGE(result_of(f.device, module.kernel<void(int*)>(name)) == value, std::string(name));
  CHECK(module.kernel("overloaded(int *, float)").info().parameters.size() == 2);
}

TEST_CASE("names: an unknown or ambiguous one lists those that exist") {
  const auto f = each_device();
  const kiln::Module<> module = module_of_kernels(f);
  CHECK_THROWS_SAYING(module.kernel("inner"), kiln::LaunchError, "'inner'", "blas::inner", "plain");
  CHECK_THROWS_SAYING(module.kernel("blas::scale<int, 1>"), kiln::LaunchError, "Options::instantiate",
                      "blas::scale<float, 4u>");
  CHECK_THROWS_SAYING(module.kernel("overloaded"), kiln::LaunchError, "ambiguous", "overloaded(int*, float)");
  for (const char* name : {"", "-o", "plain\"\n", ">>(", "::"}) CHECK_THROWS_AS(module.kernel(name), kiln::LaunchError);
}

TEST_CASE("names: jit instantiates a template") {
  const auto f = each_device();
  const auto kernel = kiln::jit<void(int*)>(f.device, kernels, "blas::scale<short, 1 + 2>", f.options);
  CHECK(result_of(f.device, kernel) == 6);
  CHECK(result_of(f.device, kernel.module().kernel<void(int*)>("plain")) == 1);
  CHECK_THROWS_SAYING(kiln::jit(f.device, kernels, "blas::scale<Missing>", f.options), kiln::CompileError, "Missing");
}

constexpr const char* variables = R"(
  __device__ int counter = 10;
  __constant__ int weights[3] = {1, 2, 3};
  namespace state { __device__ double unused[2]; }
  static __device__ int secret = 5;
  __global__ void count() { counter += weights[2] + secret++; }
)";

TEST_CASE("globals: the host reads and writes them, and each module has its own") {
  const auto f = each_device();
  const auto object = kiln::Program(f.device.target(), variables, f.options).compile();
  const kiln::Module first(f.device, object), second(f.device, object);
  CHECK(first.global<const int>("weights").download() == Ints{1, 2, 3});
  first.global<int>("weights").fill(100);
  first.kernel<void()>("count")({1, 1});
  second.kernel<void()>("count")({1, 1});
  CHECK(first.global<int>("counter").download() == Ints{115});
  CHECK(second.global<int>("counter").download() == Ints{18});
  CHECK(second.global<int>("secret").download() == Ints{6});
  CHECK(first.global<double>("state::unused").download() == std::vector{0.0, 0.0});

  const auto outlives = kiln::Module(f.device, object).global<int>("counter");
  CHECK(outlives.download() == Ints{10});
  CHECK_THROWS_SAYING(first.global<int>("count"), kiln::LaunchError, "'count'", "counter", "weights");
  CHECK_THROWS_SAYING(first.global<double>("weights"), kiln::LaunchError, "weights", "12 bytes");
}

} // namespace names_test
