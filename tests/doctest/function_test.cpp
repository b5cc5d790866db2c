// test::function.
#include "common/targets.hpp"

#include <kiln/doctest.hpp>

namespace function_test {

using kiln::test::each_device;
using kiln::test::function;

TEST_CASE("function: calls a __device__ function, an overload, a template or a built-in") {
  const auto f = each_device();
  const char* source = R"(
    namespace maths { __device__ int add(int a, int b) { return a + b; } }
    __device__ int kind(int) { return 1; }
    __device__ int kind(float) { return 2; }
    template <class T> __device__ T twice(T x) { return x + x; }
    __device__ bool yes() noexcept { return true; })";
  CHECK(function<int(int, int)>(f, source, "maths::add")(2, 3) == 5);
  CHECK(function<int(float)>(f, source, "kind")(0) == 2);
  CHECK(function<double(double)>(f, source, "twice")(1.25) == 2.5);
  CHECK(function<long(long)>(f, source, "twice<long long>")(1L << 40) == 1L << 41);
  CHECK(function<bool()>(f, source, "yes")());
  CHECK(function<float(float)>(f, "", "sqrtf")(9) == 3);
}

TEST_CASE("function: takes structs, references and pointers") {
  struct Pair {
    int first;
    float second;
  };
  const auto f = each_device();
  const char* source = R"(
    struct P { int a; float b; };
    __device__ P scale(const P& p, int& calls) { ++calls; return {2 * p.a, 2 * p.b}; }
    __device__ void store(int* out, int value) { *out = value; })";
  int calls = 6;
  const Pair scaled = function<Pair(const Pair&, int&)>(f, source, "scale")({3, 0.5F}, calls);
  CHECK((scaled.first == 6 && scaled.second == 1 && calls == 7));
  const auto out = f.device.allocate<int>(1, kiln::Memory::managed);
  function<void(int*, int)>(f, source, "store")(out.data(), 42);
  CHECK(*out.data() == 42);
}

TEST_CASE("function: a wrong Signature or name is refused") {
  const auto f = each_device();
  const char* source = "__device__ float half_of(float x) { return x / 2; }";
  CHECK_THROWS_SAYING(function<float(double)>(f, source, "half_of"), kiln::LaunchError, "parameter 1", "float",
                      "double");
  CHECK_THROWS_AS(function<int(float)>(f, source, "half_of"), kiln::LaunchError);
  CHECK_THROWS_SAYING(function<float()>(f, source, "half_of"), kiln::CompileError, "number of parameters");
  CHECK_THROWS_SAYING(function<float(float)>(f, source, "third_of"), kiln::CompileError, "third_of");
}

TEST_CASE("function: a fault has the line of this file") {
  NEED_CLANG();
  const kiln::test::Fixture f{kiln::Device<>("cpu"), {}};
  const std::string place = kiln::detail::concat(__FILE__, ':', __LINE__ + 3);
  const char* source = R"(
    __device__ int inverse(int x) {
      assert(x != 0);
      return 100 / x;
    })";
  const auto inverse = function<int(int)>(f, source, "inverse");
  CHECK_THROWS_SAYING(inverse(0), kiln::KernelFault, place);
  CHECK(inverse(4) == 25);
}

} // namespace function_test
