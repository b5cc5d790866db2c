// How a compile's time and memory grow with the kernel: ./dev bench scaling [TARGET...]
// Ten times the lines, or the barriers, should cost about ten times as much at most.
#include <kiln/kiln.hpp>

#include <algorithm>
#include <cstdio>
#include <optional>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

std::string kernel_of(int steps, std::string (*step)(const std::string& number)) {
  std::string source = "__global__ void grown(const float* in, float* out, int n) {\n"
                       "  __shared__ float tile[2][256];\n"
                       "  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;\n"
                       "  float a = in[i], b = 1, c = 0;\n";
  for (int number = 1; number <= steps; ++number) source += step(std::to_string(number));
  return source + "  out[i] = a + b + c;\n}\n";
}

// Five lines each: arithmetic, a load, a divergent branch, a store and a loop.
std::string of_lines(int lines) {
  return kernel_of(lines / 5, [](const std::string& k) {
    return "  a = a * b + " + k + ".f;\n  b += in[i + " + k + " * n];\n  if (a > b) c += sqrtf(a); else b -= c;\n" +
           "  out[i + " + k + " * n] = b;\n  for (int j = 0; j < (t + " + k + ") % 3; ++j) c = c * a + b;\n";
  });
}

std::string of_barriers(int barriers) {
  return kernel_of(barriers, [](const std::string& k) {
    return "  tile[" + k + " % 2][t] = a + b;\n  __syncthreads();\n  b = tile[" + k + " % 2][(t + " + k +
           ") % 256];\n  if (t < n) a = a * b + c;\n  c += b;\n";
  });
}

struct Cost {
  double seconds, mebibytes;
};

// In a child process, so that each has a peak of memory of its own. That is kiln's or the compiler's, if it is larger.
std::optional<Cost> measure(const std::string& target, const std::string& source) {
  static auto* const seconds =
      static_cast<double*>(::mmap(nullptr, sizeof(double), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  std::fflush(nullptr);
  const pid_t child = ::fork();
  if (child == 0) try {
      const auto compile = [&](const std::string& text) {
        return kiln::Program(kiln::Target<>(target), text).compile();
      };
      compile(of_lines(5)); // loads the compiler
      const auto start = std::chrono::steady_clock::now();
      std::fputs(compile(source).log().c_str(), stderr);
      *seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      std::exit(0);
    } catch (const kiln::Error& error) {
      std::fprintf(stderr, "%s: %s\n", target.c_str(), error.what());
      std::exit(1);
    }
  int status = 1;
  rusage usage{};
  if (child < 0 || ::wait4(child, &status, 0, &usage) < 0 || status != 0) return std::nullopt;
  return Cost{*seconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

bool compare(const std::string& target, const char* what, std::string (*source_of)(int), int usual) {
  const std::optional<Cost> small = measure(target, source_of(usual));
  const std::optional<Cost> large = small ? measure(target, source_of(10 * usual)) : std::nullopt;
  if (!large) return false;
  std::printf("%-20s %3d to %4d %-8s  %6.2f to %6.2f s (%4.1fx)  %4.0f to %4.0f MiB (%.1fx)\n", target.c_str(), usual,
              10 * usual, what, small->seconds, large->seconds, large->seconds / small->seconds, small->mebibytes,
              large->mebibytes, large->mebibytes / small->mebibytes);
  return true;
}

} // namespace

int main(int argc, char** argv) try {
  ::setenv("KILN_CACHE_SIZE", "0", 1);
  std::vector<std::string> targets(argv + 1, argv + argc);
  if (targets.empty()) targets = {"cpu:native", "cuda:sm_90"};
  bool measured = true;
  for (const std::string& target : targets)
    measured = compare(target, "lines", of_lines, 200) && compare(target, "barriers", of_barriers, 10) && measured;
  return measured ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
