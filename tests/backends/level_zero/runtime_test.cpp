// What is special to the Level Zero runtime. targets.cmake also runs the tests of every back end on it.
#include "common/test.hpp"

#include <kiln/kiln.hpp>

#include <dlfcn.h>

namespace runtime_test {

using kiln::LevelZero;

constexpr const char* fill_source = "__global__ void fill(int* out, int value) { out[threadIdx.x] = value; }";

const char* test_driver() { return std::getenv("ZE_ENABLE_ALT_DRIVERS"); }

std::string on_the_driver(const std::function<void()>& body) {
  if (test_driver()) return kiln::test::run_in_fresh_process(body);
  kiln::test::note_skip("the test driver is not built");
  return {};
}

template <class Function> Function* of_the_driver(const char* name) {
  return reinterpret_cast<Function*>(dlsym(dlopen(test_driver(), RTLD_NOW), name));
}

TEST_CASE("level_zero: the loader alone says that there is no GPU") {
  if (!test_driver()) SKIP("the loader is not installed");
  kiln::test::run_in_fresh_process({{"ZE_ENABLE_ALT_DRIVERS", "/dev/null"}}, [] {
    CHECK_THROWS_SAYING(kiln::Device<LevelZero>(), kiln::Unavailable, "libze_loader", "no Intel GPU");
  });
}

TEST_CASE("level_zero: printf, globals that hold addresses, and pointers inside structs work") {
  const std::string printed = on_the_driver([] {
    struct View {
      const int* data;
      int index;
    };
    const kiln::Device<LevelZero> device;
    const auto values = device.upload({5, 6, 7});
    kiln::jit<void(View)>(device, R"(
      struct View { const int* data; int index; };
      __device__ int table[] = {10, 20};
      __device__ int* second = &table[1];
      __global__ void say(View view) { printf("%s %d %lld %.1f\n", "sum", view.data[view.index] + *second, 1LL << 40, 0.5f); })",
                          "say")({1, 1}, View{values.data(), 2});
    device.synchronize();
  });
  if (test_driver()) CHECK(printed == "sum 27 1099511627776 0.5\n");
}

TEST_CASE("level_zero: the last handle gives back the driver's own") {
  on_the_driver([] {
    const kiln::Device<LevelZero> device(1);
    const auto count = of_the_driver<std::size_t()>("test_driver_live_handles");
    const std::size_t before = count();
    {
      const auto fill = kiln::jit<void(int*, int)>(device, fill_source, "fill").on(device.create_stream());
      fill({1, 4}, device.allocate<int>(4), 1);
      CHECK(count() > before);
    }
    device.synchronize();
    CHECK(count() == before);
  });
}

TEST_CASE("level_zero: a lost device is a KernelFault, and destructors stay quiet") {
  on_the_driver([] {
    const kiln::Device<LevelZero> device;
    const auto out = device.allocate<int>(4);
    kiln::jit<void(int*, int)>(device, fill_source, "fill")({1, 4}, out, 1);
    device.synchronize();
    of_the_driver<void()>("test_driver_lose_device")();
    CHECK_THROWS_SAYING(out.download(), kiln::KernelFault, "lost");
  });
}

TEST_CASE("level_zero: another loader in the process's global scope is left alone") {
  on_the_driver([] {
    const auto copy = kiln::test::scratch_folder() / "libapplication.so";
    std::filesystem::copy(std::getenv("KILN_LIBZE"), copy);
    REQUIRE(dlopen(copy.c_str(), RTLD_NOW | RTLD_GLOBAL) != nullptr);
    const kiln::Device<LevelZero> device;
    CHECK(device.upload({1, 2}).download() == std::vector{1, 2});
  });
}

TEST_CASE("level_zero: a forked child throws") {
  on_the_driver([] {
    const kiln::Device<LevelZero> device;
    const auto try_it = [&] { return kiln::test::message_of<kiln::Error>([&] { device.allocate<int>(1); }) ? 0 : 1; };
    CHECK(kiln::test::run_in_fork(try_it) == 0);
  });
}

} // namespace runtime_test
