// Sources and options as users really give them, for each target.
#include "common/targets.hpp"

namespace sources_test {

using kiln::test::for_each_target;
using namespace std::string_literals;

constexpr std::string_view clean =
    "#define TWO \\\n  2\n// caf\xc3\xa9 \xf0\x9f\x94\xa5\n__global__ void k(int* out) { *out = TWO + __LINE__; }\n";

std::string with_line_ends(std::string_view ending) {
  std::string text;
  for (const char letter : clean) text += letter == '\n' ? std::string(ending) : std::string(1, letter);
  return text;
}

std::string as_utf16(bool big_endian) {
  std::string bytes;
  for (const char16_t unit :
       std::u16string_view(u"\uFEFF#define TWO \\\r\n  2\r\n// caf\u00e9 \U0001F525\r\n__global__ void k(int* out) { "
                           u"*out = TWO + __LINE__; }"))
    for (const bool high : {big_endian, !big_endian}) bytes += static_cast<char>(high ? unit >> 8 : unit & 0xff);
  return bytes;
}

TEST_CASE("sources: however an editor saved it, the object is the same") {
  for_each_target([](const kiln::Target<>& target) {
    const auto expected = kiln::Program(target, std::string(clean), {.name = "k.cu"}).compile().bytes();
    const auto folder = kiln::test::scratch_folder() / "mes données (2)";
    for (const std::string& saved : {"\xef\xbb\xbf" + with_line_ends("\r\n"), with_line_ends("\r"), as_utf16(false),
                                     as_utf16(true), std::string(clean.substr(0, clean.size() - 1))}) {
      kiln::test::write_text(folder / "k.cu", saved);
      CHECK(kiln::Program<>::from_file(target, folder / "k.cu").compile().bytes() == expected);
    }
    CHECK_NOTHROW(kiln::Program(target, "// caf\xe9, in Latin-1\n__global__ void k() {}").compile());
  });
}

TEST_CASE("sources: an error has the name and line of the user's text") {
  for_each_target([](const kiln::Target<>& target) {
    const kiln::Program program(
        target, "\xef\xbb\xbf#include \"part.h\"\r\n\r\n__global__ void k() { missing(); }\r\n",
        {.name = "my café.cu", .defines = {{"A", "1"}}, .headers = {{"part.h", "\nint broken = ;"}}});
    CHECK_THROWS_SAYING(program.compile(), kiln::CompileError, "my café.cu:3", "missing", "part.h:2");
    try {
      program.compile_async().get();
      FAIL("nothing was thrown");
    } catch (const kiln::CompileError& error) {
      CHECK(error.log().find("my café.cu:3") != std::string::npos);
    }
  });
}

TEST_CASE("sources: warnings are in the object's log") {
  for_each_target([](const kiln::Target<>& target) {
    const auto object =
        kiln::Program(target, "#define A 1\n#define A 2\n__global__ void k() {}", {.name = "w.cu"}).compile();
    CHECK_MESSAGE(object.log().find("w.cu:2") != std::string::npos, object.log());
  });
}

TEST_CASE("sources: headers in memory come before files, and a file's folder before the include paths") {
  for_each_target([](const kiln::Target<>& target) {
    const auto root = kiln::test::scratch_folder();
    for (const char* wrong : {"src/memory.h", "include/memory.h", "include/beside.h"})
      kiln::test::write_text(root / wrong, "#error wrong one");
    kiln::test::write_text(root / "src/beside.h", "\xef\xbb\xbf#define BESIDE 1\r\n");
    kiln::test::write_text(root / "include/lib/far.h", "#define FAR 2");
    kiln::test::write_text(
        root / "src/k.cu",
        "#include \"memory.h\"\n#include \"beside.h\"\n#include <lib/far.h>\n"
        "static_assert(MEMORY + BESIDE + FAR + SUM(1, 2) + sizeof(TEXT) == 15);\n__global__ void k() {}");
    const kiln::Options options{.defines = {{"SUM(a, b)", "(a + b)"}, {"TEXT", "\"a 'b'\""}},
                                .headers = {{"memory.h", "#define MEMORY 3"}},
                                .include_paths = {root / "include"}};
    CHECK_NOTHROW(kiln::Program<>::from_file(target, root / "src/k.cu", options).compile());
    CHECK_THROWS_SAYING(kiln::Program<>::from_file(target, root / "none.cu"), kiln::Error, "none.cu", "No such file");
  });
}

TEST_CASE("sources: what could pass for an option or cut the source short is refused by name") {
  for_each_target([](const kiln::Target<>& target) {
    const auto compile = [&](const kiln::Options& options, const std::string& source = "__global__ void k() {}") {
      return kiln::Program(target, source, options).compile();
    };
    using E = kiln::CompileError;
    CHECK_THROWS_SAYING(compile({}, "// a\n//\0 b"s), E, "kernel.cu:2", "NUL", "offset 7");
    CHECK_THROWS_SAYING(compile({.headers = {{"h.h", "\0"s}}}), E, "h.h", "NUL");
    for (const char* name : {"-o/x", "a\"b", "a\nb"}) CHECK_THROWS_SAYING(compile({.name = name}), E, "Options::name");
    for (const char* name : {"-E", "A B", "A=1", "", "F(", "1A"})
      CHECK_THROWS_SAYING(compile({.defines = {{name, "1"}}}), E, "Options::defines");
    for (const char* value : {"1\n#error", "1 \\"})
      CHECK_THROWS_SAYING(compile({.defines = {{"A", value}}}), E, "Options::defines", "'A'");
    for (const char* name : {"-k", "k<1>; int x", "k<1>\n", "k) (", ""})
      CHECK_THROWS_SAYING(compile({.instantiate = {name}}), E, "Options::instantiate");
    CHECK_THROWS_SAYING(compile({}, std::string((64U << 20) + 1, ' ')), E, "64 MiB");
    CHECK_THROWS_AS(compile({.flags = {"-o", "elsewhere"}}), E);
    CHECK_NOTHROW(compile({.name = "it's $(a) `b` \\ %s.cu", .defines = {{"FLAG", "-o x"}}}));
    if (!target.name().starts_with("cpu:")) CHECK_THROWS_SAYING(compile({.checked = true}), E, "checked", "CPU");
  });
}

TEST_CASE("sources: the standard headers need no option") {
  for_each_target([](const kiln::Target<>& target) {
    const kiln::Program program(target, R"(#include <cstdint>
      #include <limits>
      #include <type_traits>
      static_assert(std::is_signed_v<std::int8_t> && std::numeric_limits<std::uint64_t>::max() == ~0ULL);)");
    CHECK(program.compile().log() == "");
  });
}

TEST_CASE("sources: one with no kernel compiles") {
  for_each_target([](const kiln::Target<>& target) { CHECK(kiln::Program(target, "").compile().defined().empty()); });
}

} // namespace sources_test
