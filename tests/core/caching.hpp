// What the cache's tests share: kernels that tell which source they came from, and a cache folder of a test's own.
#pragma once

#include "common/test.hpp"

#include <kiln/kiln.hpp>

#include <string>
#include <vector>

namespace caching {
namespace fs = std::filesystem;
using namespace kiln::test;

inline std::string storing(const std::string& value) { return "__global__ void run(int* p) { *p = " + value + "; }"; }

inline int result_of(const std::string& source, const kiln::Options& options = {}) {
  const kiln::Device<> device("cpu");
  const auto result = device.upload({0});
  kiln::jit<void(int*)>(device, source, "run", options)({1, 1}, result);
  return result.download()[0];
}

inline bool gives_its_number(int number) { return result_of(storing(std::to_string(number))) == number; }

enum class Served { compiled, memory, disk };

// How the one request that `ask` makes was answered.
template <class Ask> Served served(const Ask& ask) {
  const kiln::Statistics before = kiln::statistics();
  ask();
  const kiln::Statistics after = kiln::statistics();
  CHECK(after.compiles + after.memory_hits + after.disk_hits ==
        before.compiles + before.memory_hits + before.disk_hits + 1);
  return after.compiles != before.compiles     ? Served::compiled
         : after.disk_hits != before.disk_hits ? Served::disk
                                               : Served::memory;
}

inline Served served_number(int number) {
  return served([&] { CHECK(gives_its_number(number)); });
}

// A new, empty disk cache until the end of the scope. A child of run_in_fresh_process has its parent's.
class OwnCache {
public:
  const fs::path& folder() const { return folder_; }

  std::vector<fs::path> entries() const {
    std::vector<fs::path> found;
    for (const auto& file : fs::directory_iterator(folder_))
      if (file.path().extension() == ".entry") found.push_back(file.path());
    return found;
  }

private:
  static fs::path choose() {
    const char* inherited = in_child_process() ? std::getenv("KILN_CACHE_DIR") : nullptr;
    return inherited != nullptr ? fs::path(inherited) : scratch_folder() / "cache";
  }

  fs::path folder_ = choose();
  ScopedEnvironment chosen_{"KILN_CACHE_DIR", folder_};
  ScopedEnvironment no_extra_entries_{"KILN_CPU_SPECIALISE", "never"};
};

} // namespace caching
