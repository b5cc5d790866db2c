// NVRTC runs inside the process: its stack, signals, time limit and locks must not become the application's trouble.
#include "backends/cuda/nvidia.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include <sys/resource.h>

namespace nvidia::process_test {

using namespace std::chrono_literals;

constexpr const char* slow_source = "#include <cooperative_groups.h>\n#include <cuda/std/complex>\n";

TEST_CASE("a template that NVRTC never finishes is left behind at the timeout" * doctest::test_suite("slow")) {
  if (!in_child_process()) NEED_NVRTC();
  const std::string printed = run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [] {
    static const std::shared_ptr<void> global(nullptr, [](void*) { std::printf("destroyed\n"); });
    const std::string bomb =
        "template <int N, class T> struct Tree { static const int size = Tree<N - 1, T*>::size + Tree<N - 1, Tree<0, "
        "T>>::size; };\n"
        "template <class T> struct Tree<0, T> { static const int size = 1; };\n__device__ int n = Tree<40, int>::size;";
    whole("__global__ void load_nvrtc() {}");
    CHECK_THROWS_SAYING(whole(bomb, {.timeout = 1s}), CompileError, "timed out");
    CHECK_THROWS_SAYING(whole(saxpy, {.timeout = 100ms}), CompileError, "still at work on an earlier source");
  });
  CHECK(has(printed, "destroyed"));
}

TEST_CASE("the application keeps its signal handlers and stack limit while NVRTC works" * doctest::test_suite("slow")) {
  if (!in_child_process()) NEED_NVRTC();
  run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [] {
    static std::atomic<int> caught = 0;
    struct sigaction action{};
    action.sa_sigaction = [](int, siginfo_t*, void*) { ++caught; };
    action.sa_flags = SA_SIGINFO;
    ::sigaction(SIGTERM, &action, nullptr);
    rlimit before{}, during{};
    ::getrlimit(RLIMIT_STACK, &before);
    auto object = Program<Cuda>(Target<Cuda>("sm_90"), slow_source).compile_async();
    int ours = 0, looks = 0;
    for (; object.wait_for(5ms) != std::future_status::ready; ++looks) {
      struct sigaction now{};
      ::sigaction(SIGTERM, nullptr, &now);
      ours += now.sa_sigaction == action.sa_sigaction;
      ::getrlimit(RLIMIT_STACK, &during);
      REQUIRE(during.rlim_cur == before.rlim_cur);
    }
    object.get();
    CHECK(2 * ours > looks);
    ::sigaction(SIGTERM, nullptr, &action);
    CHECK((action.sa_flags & SA_SIGINFO) != 0);
    std::raise(SIGTERM);
    CHECK(caught == 1);
  });
}

TEST_CASE("a forked child compiles for NVIDIA, or throws if the fork came in mid-compile" *
          doctest::test_suite("slow")) {
  NEED_NVRTC();
  const auto compile_in_child = [](int number) {
    return run_in_fork([&] {
      return message_of<Unavailable>([&] { whole(saxpy + std::string(" // ") + std::to_string(number)); }) ? 1 : 0;
    });
  };
  CHECK(compile_in_child(1) == 0);
  auto busy = Program<Cuda>(Target<Cuda>("sm_80"), slow_source).compile_async();
  std::this_thread::sleep_for(400ms);
  CHECK(compile_in_child(2) <= 1);
  busy.get();
}

TEST_CASE("many threads compile for NVIDIA at once") {
  NEED_NVRTC();
  std::vector<std::future<Object<Cuda>>> objects;
  objects.reserve(8);
  for (int i = 0; i < 8; ++i)
    objects.push_back(std::async(std::launch::async, [i] {
      return whole("__global__ void k(int* p) { *p = V; }", {.defines = {{"V", std::to_string(9000 + i)}}},
                   "compute_80");
    }));
  for (std::size_t i = 0; i < objects.size(); ++i) CHECK(has(text_of(objects[i].get()), std::to_string(9000 + i)));
}

} // namespace nvidia::process_test
