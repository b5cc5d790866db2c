// kiln inside plug-ins, and beside another LLVM or another allocator.
#include "core/caching.hpp"

#include <kiln/ir/llvm/installation.hpp>
#include <kiln/support/os/folders.hpp>
#include <kiln/support/os/library_paths.hpp>

#include <future>

#include <dlfcn.h>

namespace caching::libraries_test {

class Plugin {
public:
  Plugin(const fs::path& path, int scope) : handle_(dlopen(path.c_str(), RTLD_NOW | scope)) { REQUIRE(handle_); }
  ~Plugin() { dlclose(handle_); }
  Plugin(const Plugin&) = delete;
  Plugin& operator=(const Plugin&) = delete;

  int doubles(int number) const { return reinterpret_cast<int (*)(int)>(dlsym(handle_, "plugin_doubles"))(number); }

private:
  void* handle_;
};

fs::path copy_of_plugin() {
  fs::path copy = scratch_folder() / "plugin.so";
  fs::copy_file(PLUGIN_PATH, copy);
  return copy;
}

TEST_CASE("a plug-in with kiln in it is loaded and unloaded again and again, also by threads that then end") {
  run_in_fresh_process([] {
    for (int round = 1; round <= 4; ++round) {
      CHECK(Plugin(PLUGIN_PATH, RTLD_LOCAL).doubles(round) == 2 * round);
      CHECK(std::async(std::launch::async, [] { return Plugin(PLUGIN_PATH, RTLD_LOCAL).doubles(5); }).get() == 10);
    }
    CHECK(run_in_fork([] { return gives_its_number(5000) ? 0 : 1; }) == 0);
  });
}

TEST_CASE("two shared libraries and the program each hold kiln, and use it at once") {
  for (const int scope : {RTLD_LOCAL, RTLD_GLOBAL})
    run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [&] {
      const Plugin first(copy_of_plugin(), scope), second(copy_of_plugin(), scope);
      auto one = std::async(std::launch::async, [&] { return first.doubles(11); });
      auto other = std::async(std::launch::async, [&] { return second.doubles(12); });
      CHECK(gives_its_number(5001));
      CHECK(one.get() == 22);
      CHECK(other.get() == 24);
    });
}

TEST_CASE("the host may have loaded another LLVM") {
  auto others = kiln::detail::expand_wildcards("/usr/lib", "llvm-*/lib/libLLVM-[0-9][0-9].so");
  const std::string own = "libLLVM-" + std::to_string(kiln::detail::llvm::locate_clang().major) + ".so";
  std::erase_if(others, [&](const fs::path& library) { return library.filename() == own; });
  if (others.empty()) SKIP("no other libLLVM is installed");
  for (const fs::path& other : others)
    run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [&] {
      void* const library = dlopen(other.c_str(), RTLD_NOW | RTLD_GLOBAL);
      REQUIRE(library);
      void* const create = dlsym(library, "LLVMContextCreate");
      CHECK(gives_its_number(5002));
      CHECK(dlsym(RTLD_DEFAULT, "LLVMContextCreate") == create);
    });
}

void check_with_allocator(const fs::path& library) {
  if (kiln::detail::has_sanitizer()) SKIP("the sanitizer has an allocator of its own");
  for (const char* workers : {"", "0"})
    run_in_fresh_process({{"LD_PRELOAD", library}, {"KILN_WORKERS", workers}, {"KILN_CACHE_SIZE", "0"}},
                         [] { CHECK(gives_its_number(5003)); });
}

TEST_CASE("the host may replace operator new") { check_with_allocator(OWN_NEW_PATH); }

TEST_CASE("the host may replace malloc") {
  const auto jemalloc = kiln::detail::ldconfig_paths("libjemalloc.so.2");
  if (jemalloc.empty()) SKIP("jemalloc is not installed");
  check_with_allocator(jemalloc.front());
}

} // namespace caching::libraries_test
