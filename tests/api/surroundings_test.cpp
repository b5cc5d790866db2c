// What lies around a compile, for each target: headers that change, the locale, and the end of the process.
#include "common/targets.hpp"

#include <kiln/support/bytes.hpp>

#include <cstdio>
#include <locale>

namespace surroundings_test {

namespace fs = std::filesystem;
using namespace kiln::test;

TEST_CASE("surroundings: the cache notices a header that changes, appears or shadows another") {
  for_each_target([](const kiln::Target<>& target) {
    const fs::path first = scratch_folder(), second = scratch_folder();
    const std::string source = "#include <outer.h>\n#if __has_include(<extra.h>)\n#include <extra.h>\n#endif\n"
                               "extern \"C\" __global__ void NAME() {}";
    const auto name = [&] {
      return kiln::Program(target, source, {.include_paths = {first, second}}).compile().defined().at(0).name;
    };
    write_text(second / "outer.h", "#include <inner.h>");
    write_text(second / "inner.h", "#define NAME one");
    CHECK(name() == "one");

    // Neither the size nor the time of the last write tells.
    const auto written = fs::last_write_time(second / "inner.h");
    write_text(second / "inner.h", "#define NAME two");
    fs::last_write_time(second / "inner.h", written);
    CHECK(name() == "two");

    write_text(first / "inner.h", "#define NAME shadow");
    CHECK(name() == "shadow");
    write_text(first / "extra.h", "#undef NAME\n#define NAME extra");
    CHECK(name() == "extra");
    fs::remove_all(first);
    CHECK(name() == "two");
  });
}

struct German : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
  char do_thousands_sep() const override { return '.'; }
  std::string do_grouping() const override { return "\1"; }
};

TEST_CASE("surroundings: a locale that groups digits and has a decimal comma changes no object") {
  for_each_target([](const kiln::Target<>& target) {
    const auto print_digest = [&] {
      const std::string source = "__global__ void run(float* p) { __shared__ float a[4096]; a[threadIdx.x] = 1.5f; "
                                 "__syncthreads(); *p = a[1234]; }";
      const auto bytes = kiln::Program(target, source).compile().bytes();
      std::printf("%zu\n", std::hash<std::string_view>()(kiln::detail::view_text(bytes)));
    };
    if (!in_child_process()) kiln::Program(target, "").compile(); // skips a target that has no compiler
    const std::string plain = run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, print_digest);
    const std::string german = run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [&] {
      std::locale::global(std::locale(std::locale(), new German));
      print_digest();
    });
    CHECK(german == plain);
  });
}

TEST_CASE("surroundings: the process may exit while compiles are queued") {
  for_each_target([](const kiln::Target<>& target) {
    if (!in_child_process()) kiln::Program(target, "").compile();
    run_in_fresh_process({{"KILN_CACHE_SIZE", "0"}}, [&] {
      static std::vector<std::future<kiln::Object<>>> objects;
      for (int number = 0; number < 20; ++number)
        objects.push_back(
            kiln::Program(target, "__global__ void k" + std::to_string(number) + "() {}").compile_async());
      CHECK(objects.front().get().defined().size() == 1);
    });
  });
}

} // namespace surroundings_test
