// Symbol resolution for each target, with and without link-time optimisation. It needs no device.
#include "common/targets.hpp"

namespace linking_test {

using Names = std::vector<std::string>;
using Part = kiln::Object<kiln::Auto, kiln::Relocatable>;

struct Tools {
  kiln::Target<> target;
  bool lto;

  Part part(const std::string& name, const std::string& source, const Names& instantiate = {}) const {
    return kiln::Program(target, source, {.name = name, .instantiate = instantiate, .lto = lto})
        .compile<kiln::Relocatable>();
  }

  template <class Policy = kiln::FullyLinked>
  kiln::Object<kiln::Auto, Policy> link(const std::vector<Part>& parts) const {
    kiln::Linker<kiln::Auto, Policy> linker(target, {.lto = lto});
    for (const Part& one : parts) linker.add(one);
    return linker.link();
  }

  // Runs `k(int*)`, where this machine has a device for the target.
  void check_result(const kiln::Object<>& object, int expected, const char* kernel = "k") const {
    CHECK(object.undefined().empty());
    CHECK_FALSE(object.native().empty());
    if (const auto device = kiln::test::device_for(target)) {
      const auto out = device->upload({0});
      kiln::Module(*device, object).kernel<void(int*)>(kernel)({1, 64}, out);
      CHECK(out.download()[0] == expected);
    }
  }
};

void for_each_way(const std::function<void(const Tools&)>& body) {
  kiln::test::for_each_target([&](const kiln::Target<>& target) {
    for (const bool lto : {false, true}) {
      CAPTURE(lto);
      body({target, lto});
    }
  });
}

kiln::LinkError failure_of(const std::function<void()>& link) {
  try {
    link();
  } catch (const kiln::LinkError& error) {
    return error;
  }
  return kiln::LinkError("it linked");
}

// "name in origin, origin"
Names told(const std::vector<kiln::Symbol>& symbols) {
  Names all;
  for (const kiln::Symbol& symbol : symbols) all.emplace_back(doctest::toString(symbol).c_str());
  std::sort(all.begin(), all.end());
  return all;
}

#define CHECK_SYMBOLS(symbols, expected) CHECK(kiln::detail::join(told(symbols), "; ") == std::string(expected))

TEST_CASE("linking: functions, variables, barriers and shared memory cross objects") {
  for_each_way([](const Tools& tools) {
    const Part library = tools.part("library", R"(
      __device__ int bias = 1000;
      __device__ int block_sum(int value) {
        __shared__ int sums[2];
        for (int step = 16; step > 0; step /= 2) value += __shfl_xor_sync(~0U, value, step);
        if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = value;
        __syncthreads();
        return sums[0] + sums[1];
      })");
    const Part user = tools.part("user", R"(
      extern __device__ int bias;
      __device__ int block_sum(int);
      __global__ void k(int* out) {
        const int sum = block_sum(threadIdx.x);
        if (threadIdx.x == 63) *out = sum + bias;
      })");
    CHECK_SYMBOLS(user.undefined(), "bias in user; block_sum(int) in user");
    const auto object = tools.link({user, library});
    CHECK(object.log().empty());
    CHECK(told(object.defined()).size() == 3);
    tools.check_result(object, 3016);
  });
}

TEST_CASE("linking: an undefined symbol is found even in code that nothing calls") {
  for_each_way([](const Tools& tools) {
    const char* source = R"(
      __device__ int absent(int);
      extern __device__ int nowhere;
      __device__ int only_declared();
      __device__ int only_for_dead_code();
      inline __device__ int dead_code() { return only_for_dead_code(); }
      __device__ int unused(int x) { return absent(x); }
      __global__ void k(int* out) { *out = nowhere; })";
    const auto compile = [&] { kiln::Program(tools.target, source, {.name = "a", .lto = tools.lto}).compile(); };
    for (const kiln::LinkError& error :
         {failure_of(compile), failure_of([&] { tools.link({tools.part("a", source)}); })}) {
      CHECK_SYMBOLS(error.undefined(), "absent(int) in a; nowhere in a");
      CHECK(kiln::detail::contains(error.what(), "undefined function absent(int), needed by a"));
    }
  });
}

TEST_CASE("linking: a function of the host program is no definition") {
  for_each_way([](const Tools& tools) {
    const Part part =
        tools.part("a", "extern \"C\" __device__ int getpid();\n__global__ void k(int* out) { *out = getpid(); }");
    CHECK_SYMBOLS(failure_of([&] { tools.link({part}); }).undefined(), "getpid in a");
  });
}

TEST_CASE("linking: one error lists every undefined, duplicate and mismatched symbol") {
  for_each_way([](const Tools& tools) {
    const Part a = tools.part("a", R"(
      __device__ int twice() { return 1; }
      __device__ int twice_too = 1;
      __device__ int result(int);
      extern "C" __device__ int parameters(int);
      __device__ int other_overload(int);
      extern __device__ int table[4];
      __global__ void k(int* out) { *out = result(1) + parameters(2) + other_overload(3) + table[*out]; })");
    const Part b = tools.part("b", R"(
      __device__ int twice() { return 2; }
      __device__ int twice_too = 2;
      __device__ float result(int x) { return x / 2.f; }
      extern "C" __device__ int parameters(int x, int y) { return x + y; }
      __device__ int other_overload(float) { return 0; }
      __device__ int table[8];)");
    const kiln::LinkError error = failure_of([&] { tools.link({a, b}); });
    CHECK_SYMBOLS(error.undefined(), "other_overload(int) in a");
    CHECK_SYMBOLS(error.duplicates(), "twice() in a, b; twice_too in a, b");
    CHECK_SYMBOLS(error.mismatches(), "parameters in b, a; result(int) in b, a; table in b, a");
    CHECK_MESSAGE(kiln::detail::contains(error.what(), "b defines other_overload(float)"), error.what());

    const kiln::LinkError partial = failure_of([&] { tools.link<kiln::Relocatable>({a, b}); });
    CHECK((partial.undefined().empty() && partial.duplicates().size() == 2 && partial.mismatches().size() == 3));
  });
}

TEST_CASE("linking: inline, template, weak and static definitions do not clash, nor do the built-ins") {
  for_each_way([](const Tools& tools) {
    const std::string common = R"(
      inline __device__ __noinline__ int shared_inline() { return __popc(threadIdx.x | 63) + (sinf(threadIdx.x) > 2); }
      template <int N> __device__ __noinline__ int shared_template() { return N; }
      template <int N> __global__ void fill(int* out) { *out = N; }
    )";
    const Part a = tools.part("a", common + R"(
      static __device__ int own_variable = 100;
      static __device__ __noinline__ int own() { return own_variable; }
      __device__ __attribute__((weak)) int hook() { return -1; }
      __device__ int from_b();
      __global__ void k(int* out) { *out = shared_inline() + shared_template<10>() + own() + hook() + from_b(); })",
                              {"fill<5>"});
    const Part b = tools.part("b", common + R"(
      static __device__ int own_variable = 1000;
      static __device__ __noinline__ int own() { return own_variable; }
      __device__ int hook() { return 10000; }
      __device__ int from_b() { return shared_inline() + shared_template<10>() + own(); })",
                              {"fill<2 + 3>"});
    const auto object = tools.link({a, b});
    tools.check_result(object, 11132);
    tools.check_result(object, 5, "fill<2+3>");
  });
}

TEST_CASE("linking: a weak definition gives way also if it is in a header, or inline") {
  for_each_way([](const Tools& tools) {
    const kiln::Options options{.headers = {{"hook.h", "__device__ __attribute__((weak)) int hook() { return -1; }"}},
                                .lto = tools.lto};
    const kiln::Program user(tools.target, R"(#include "hook.h"
      inline __device__ __attribute__((weak)) int other() { return 2; }
      __global__ void k(int* out) { *out = hook() + other(); })",
                             options);
    const Part strong = tools.part("strong", "__device__ int hook() { return 40; }");
    tools.check_result(tools.link({user.compile<kiln::Relocatable>(), strong}), 42);
  });
}

TEST_CASE("linking: a partial link is saved, and finished later") {
  for_each_way([](const Tools& tools) {
    const Part top = tools.part("top", "__device__ int middle();\n__global__ void k(int* out) { *out = middle(); }");
    const Part middle =
        tools.part("middle", "__device__ int bottom();\n__device__ int middle() { return bottom() + 1; }");
    const auto file = kiln::test::scratch_folder() / "partial.kiln";
    tools.link<kiln::Relocatable>({top, middle}).save(file);

    const Part partial = Part::load(file);
    CHECK_SYMBOLS(partial.defined(), "k(int*) in top; middle() in middle");
    CHECK_SYMBOLS(failure_of([&] { tools.link({partial}); }).undefined(), "bottom() in middle");
    CHECK_THROWS_SAYING(partial.native(), kiln::Error, "2 units");
    const kiln::Program bottom(tools.target, "__device__ int bottom() { return 41; }");
    tools.check_result(kiln::Linker(tools.target, {.lto = tools.lto}).add(partial).add(bottom).link(), 42);
  });
}

TEST_CASE("linking: objects with and without lto link with each other") {
  for_each_way([](const Tools& tools) {
    const Part caller =
        tools.part("caller", "__device__ int callee();\n__global__ void k(int* out) { *out = callee(); }");
    const Part callee = Tools{tools.target, !tools.lto}.part("callee", "__device__ int callee() { return 7; }");
    tools.check_result(tools.link({caller, callee}), 7);
    const Part with_kernel = Tools{tools.target, !tools.lto}.part(
        "callee", "__device__ int callee() { return 8; }\n__global__ void other(int* out) { *out = 0; }");
    tools.check_result(tools.link({caller, with_kernel}), 8);
  });
}

TEST_CASE("linking: nothing, or code for another target, does not link") {
  NEED_CLANG();
  kiln::test::for_each_target([](const kiln::Target<>& target) {
    const kiln::Target<> other("cpu:x86-64-v2");
    const kiln::Program program(other, "__global__ void k() {}", {.name = "other.cu"});
    kiln::Linker linker(target);
    CHECK_THROWS_SAYING(linker.link(), kiln::LinkError, "nothing");
    if (target.name().starts_with("cpu:")) return;
    CHECK_THROWS_SAYING(linker.add(program), kiln::LinkError, "other.cu", "cpu:x86-64-v2", target.name());
    CHECK_THROWS_SAYING(linker.add(program.compile<kiln::Relocatable>()), kiln::LinkError, "other.cu");
  });
}

TEST_CASE("linking: objects may have been compiled with different options") {
  for_each_way([](const Tools& tools) {
    const Part plain = tools.part("plain.cu", "__device__ float f(float); __global__ void k(int* p) { *p = f(3); }");
    const Part other = kiln::Program(tools.target, "__device__ float f(float x) { return x * x; }",
                                     {.fast_math = true, .debug = true, .lto = tools.lto, .flags = {"-std=c++20"}})
                           .compile<kiln::Relocatable>();
    tools.check_result(tools.link({plain, other}), 9);
    tools.check_result(tools.link({other, plain}), 9);
  });
}

} // namespace linking_test
