// Objects and bundles travel: as bytes, as files and as the vendor's own images.
#include "common/targets.hpp"

#include <kiln/support/bytes.hpp>

namespace objects_test {

using kiln::test::each_device;
using kiln::test::for_each_target;
using Part = kiln::Object<kiln::Auto, kiln::Relocatable>;

constexpr const char* source = "extern \"C\" __global__ void answer(int* out) { *out = 42; }";

#ifdef __x86_64__
constexpr const char* foreign_cpu = "cpu:aarch64";
#else
constexpr const char* foreign_cpu = "cpu:x86-64-v2";
#endif

int answer_of(const kiln::Device<>& device, const kiln::Module<>& module) {
  const auto out = device.upload({0});
  module.kernel<void(int*)>("answer")({1, 1}, out);
  return out.download()[0];
}

TEST_CASE("objects: the bytes are the same wherever they are made, and hold no path") {
  for_each_target([](const kiln::Target<>& target) {
    const auto root = kiln::test::scratch_folder();
    const auto make = [&]<class Policy>(const char* place, Policy) {
      kiln::test::write_text(root / place / "include/wave.h",
                             "#define A 1\n#define A 2\n"
                             "__device__ float wave(float x) { assert(x > 0); return sinf(x) + sizeof(__FILE__); }");
      kiln::test::write_text(root / place / "k.cu", "#include <wave.h>\nstatic __device__ int calls;\n"
                                                    "__global__ void k(float* x) { *x = wave(*x) + ++calls; }");
      const kiln::Options options{.include_paths = {root / place / "include"}, .debug = true};
      return kiln::Program<>::from_file(target, root / place / "k.cu", options).template compile<Policy>().bytes();
    };
    const auto check = [&](auto policy) {
      const std::vector<std::byte> bytes = make("here", policy);
      CHECK(bytes == make("somewhere else", policy));
      for (const std::string& path :
           {root.string(), std::filesystem::current_path().string() + '/', std::string("/usr/"), std::string("/tmp/")})
        CHECK_MESSAGE(!kiln::detail::contains(kiln::detail::view_text(bytes), path), path);
    };
    check(kiln::FullyLinked());
    check(kiln::Relocatable());
  });
}

TEST_CASE("objects: a saved one comes back whole, but not as another kind") {
  for_each_target([](const kiln::Target<>& target) {
    const kiln::Program program(target, source);
    const auto object = program.compile();
    const auto file = kiln::test::scratch_folder() / "answer.kiln";
    object.save(file);
    CHECK(kiln::Object<>::load(file).bytes() == object.bytes());
    CHECK(kiln::Object<>::load(file).target() == target);
    using E = kiln::FormatError;
    CHECK_THROWS_SAYING(Part::load(file), E, "answer.kiln", "FullyLinked");
    CHECK_THROWS_SAYING(kiln::Object<>::from_bytes(program.compile<kiln::Relocatable>().bytes()), E, "Relocatable");
    CHECK_THROWS_SAYING(kiln::Bundle::load(file), E, "an Object, not a Bundle");
    CHECK_THROWS_SAYING(kiln::Object<>::from_bytes(object.native()), E, "from_native");
    CHECK_THROWS_SAYING(kiln::Object<>::from_native(target, object.bytes()), E, "from_bytes");
    if (target.name().starts_with("cpu:"))
      CHECK_THROWS_SAYING(kiln::Object<kiln::Cuda>::load(file), E, "another target", target.name());
    else CHECK_THROWS_SAYING(kiln::Object<kiln::Cpu>::load(file), E, "another target", target.name());
  });
}

TEST_CASE("objects: a native image comes back in, and what is none is refused") {
  for_each_target([](const kiln::Target<>& target) {
    const kiln::Program program(target, source);
    const auto linked = program.compile();
    const auto relocatable = program.compile<kiln::Relocatable>();
    const Part part = Part::from_native(target, relocatable.native(), "foreign");
    REQUIRE(part.defined().size() == 1);
    CHECK(doctest::toString(part.defined()[0]) == "answer in foreign");
    for (const auto& object :
         {kiln::Linker(target).add(part).link(), kiln::Object<>::from_native(target, linked.native())}) {
      CHECK(object.defined().size() == 1);
      if (const auto device = kiln::test::device_for(target)) CHECK(answer_of(*device, {*device, object}) == 42);
    }
    for (const char* text : {"", "not code"}) CHECK_THROWS_AS(Part::from_native(target, text), kiln::FormatError);
    CHECK_THROWS_AS(kiln::Object<>::from_native(target, linked.native().first(linked.native().size() / 2)),
                    kiln::FormatError);
  });
}

TEST_CASE("bundles: each device picks its own target") {
  NEED_CLANG();
  const auto f = each_device();
  kiln::Bundle bundle;
  CHECK_THROWS_SAYING(kiln::Module(f.device, bundle), kiln::FormatError, "empty");
  const auto foreign = kiln::Program(kiln::Target<>(foreign_cpu), source).compile();
  bundle.add(foreign);
  CHECK_THROWS_SAYING(kiln::Module(f.device, bundle), kiln::FormatError, foreign_cpu, f.device.target().name());
  CHECK_THROWS_SAYING(kiln::Module(f.device, foreign), kiln::FormatError, "another target", foreign_cpu);
  const auto own = kiln::Program(f.device.target(), source, f.options).compile();
  const auto loaded = kiln::Bundle::from_bytes(bundle.add(own).add(own).bytes());
  CHECK(loaded.targets() == std::vector{foreign.target(), f.device.target()});
  CHECK(answer_of(f.device, {f.device, loaded}) == 42);
}

} // namespace objects_test
