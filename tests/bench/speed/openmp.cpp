// Runs the OpenMP loops, each compiled by g++ into a library, and records the data for the other runners.
#include "runner.hpp"

#include <dlfcn.h>
#include <omp.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <memory>

namespace {

using namespace speed;

class OpenMp {
public:
  static constexpr const char* extension = ".cpp";
  static constexpr const char* probe = R"(
    extern "C" void run(const unsigned* in, unsigned* out, int n) {
      #pragma omp parallel for
      for (int i = 0; i < n; ++i) out[i] = in[i] + SALT;
    })";
  static constexpr const char* empty = R"(
    extern "C" void run(const unsigned*, unsigned*, int) {
      #pragma omp parallel
      asm volatile("");
    })";

  OpenMp() {
    if (!mkdtemp(scratch.data())) conformance::detail::fail(scratch, "cannot be created");
  }
  OpenMp(const OpenMp&) = delete;
  ~OpenMp() { fs::remove_all(scratch); }

  std::string name() const { return "g++ " __VERSION__ ", " + std::to_string(omp_get_max_threads()) + " threads"; }

  Job load(const Workload& w, const std::string& source, const Bytes& input) const {
    const auto run = reinterpret_cast<void (*)(const void*, void*, int)>(dlsym(library(w, source), "run"));
    if (!run) throw std::runtime_error("defines no extern \"C\" run");
    const std::size_t size = w.output_bytes();
    const auto in = allocate(input.size()), out = allocate(size);
    std::memcpy(in.get(), input.data(), input.size());
    return {
        .clear = [=] { std::memset(out.get(), 0, size); },
        .launch = [=, n = int(w.n)] { run(in.get(), out.get(), n); },
        .output = [=] { return Bytes(out.get(), out.get() + size); },
    };
  }

  Bytes record(const Workload& w, const std::string& source, Bytes& input) const {
    if (const auto prepare = reinterpret_cast<void (*)(void*, int)>(dlsym(library(w, source), "prepare")))
      prepare(input.data(), int(w.n));
    const Job job = load(w, source, input);
    job.clear();
    job.launch();
    return job.output();
  }

private:
  static std::shared_ptr<std::byte> allocate(std::size_t size) {
    constexpr std::align_val_t line{64};
    return {static_cast<std::byte*>(operator new(size, line)), [](std::byte* p) { operator delete(p, line); }};
  }

  void* library(const Workload& w, const std::string& source) const {
    const std::string text = scratch + "/" + w.name + ".cpp", binary = scratch + "/" + w.name + ".so";
    if (!fs::exists(binary)) {
      write_bytes(text, std::as_bytes(std::span(source)));
      const char* command[] = {"g++",     "-std=c++20", "-O3", "-march=native", "-ffast-math", "-fopenmp", "-fPIC",
                               "-shared", text.c_str(), "-o",  binary.c_str(),  nullptr};
      pid_t child;
      int status;
      if (posix_spawnp(&child, command[0], nullptr, nullptr, const_cast<char**>(command), environ) != 0 ||
          waitpid(child, &status, 0) != child || status != 0)
        throw std::runtime_error("does not compile");
    }
    void* handle = dlopen(binary.c_str(), RTLD_NOW);
    if (!handle) throw std::runtime_error(dlerror());
    return handle;
  }

  std::string scratch = (fs::temp_directory_path() / "kiln-speed-XXXXXX").string();
};

} // namespace

int main(int argc, char** argv) { return speed::main<OpenMp>(argc, argv); }
