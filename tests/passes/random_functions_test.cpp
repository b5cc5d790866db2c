// Random functions give in a kernel what they give when the host's compiler builds them. Unlike Fibers, that judge
// shares none of kiln's passes. Even seeds are state machines, and odd ones irregular code.
//
//   KILN_RANDOM_SEEDS=0-9999    the seeds of the case "random functions on demand"
//   KILN_TEST_CPU_MODES=Fibers  the modes that share them out, separated by commas
#include "conformance/cpu_modes.hpp"
#include "random_kernels/irregular_code.hpp"
#include "random_kernels/seeds.hpp"
#include "random_kernels/state_machines.hpp"

#include <kiln/cpu.hpp>

#include <memory>

#include <dlfcn.h>

namespace random_functions {
namespace {

using conformance::CpuMode;
using random_kernels::fill;
using random_kernels::IrregularCode;
using random_kernels::Seeds;
using Function = unsigned(const unsigned*, unsigned char*, unsigned, unsigned, unsigned);
using Bytes = std::vector<unsigned char>;
constexpr unsigned blocks = 2;

std::string function_text(std::uint64_t seed) {
  return fill(
      "unsigned f$0(const unsigned* in, unsigned char* out, unsigned i, unsigned x, unsigned u) {\n$1}\n",
      {std::to_string(seed), seed % 2 == 0 ? random_kernels::StateMachine(seed).body() : IrregularCode(seed).body()});
}

// A barrier changes how threads are dealt out to gangs.
std::string kernel_text(std::uint64_t seed) {
  return fill("__global__ void k$0(const unsigned* in, unsigned char* out, unsigned* results) {\n"
              "  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x; $1\n"
              "  results[i] = f$0(in, out, i, in[i], in[blockIdx.y + $0 % 256]);\n}\n",
              {std::to_string(seed), seed % 5 == 0 ? "__syncthreads();" : ""});
}

std::shared_ptr<void> build_for_host(const std::string& functions) {
  const std::filesystem::path folder = kiln::test::scratch_folder();
  kiln::test::write_text(folder / "host.cpp", "extern \"C\" {\n" + functions + "}\n");
  const std::string command =
      fill("cd '$0' && '$1' -w -shared -fPIC -nostdlib host.cpp -o host.so", {folder, KILN_HOST_COMPILER});
  REQUIRE(std::system(command.c_str()) == 0);
  void* library = ::dlopen((folder / "host.so").c_str(), RTLD_NOW);
  REQUIRE(library != nullptr);
  return {library, ::dlclose};
}

void compare_with_host(const kiln::Object<kiln::Cpu>& object, void* host, Seeds seeds, const std::string& mode) {
  const kiln::Device<kiln::Cpu> device;
  const kiln::Module loaded(device, object);
  std::mt19937 engine(static_cast<unsigned>(seeds.first));
  std::vector<unsigned> words(IrregularCode::in_bytes / 4);
  for (unsigned& word : words) word = static_cast<unsigned>(engine());
  const auto in = device.upload(words);
  for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
    const unsigned threads = std::array{77u, 128u, 64u}[seed % 3];
    auto* reference = reinterpret_cast<Function*>(::dlsym(host, ("f" + std::to_string(seed)).c_str()));
    std::vector<unsigned> expected(std::size_t{blocks} * threads);
    Bytes written(IrregularCode::out_bytes);
    const auto results = device.upload(expected);
    const auto out = device.upload(written);
    for (unsigned at = 0; at < expected.size(); ++at)
      expected[at] = reference(words.data(), written.data(), at, words[at], words[seed % 256]);
    loaded.kernel<void(const unsigned*, unsigned char*, unsigned*)>("k" + std::to_string(seed))({blocks, threads}, in,
                                                                                                out, results);
    CHECK_MESSAGE((results.download() == expected && out.download() == written), mode, ", seed ", seed, " of ",
                  seeds.first, "-", seeds.last, ":\n", function_text(seed));
  }
}

// One compile takes them all, since starting a compiler costs more than one of these does.
void check_batch(Seeds seeds, const CpuMode& mode) {
  std::string functions, kernels;
  for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
    functions += function_text(seed);
    kernels += kernel_text(seed);
  }
  const std::shared_ptr<void> host = build_for_host(functions);
  const conformance::ScopedMode settings(mode);
  const auto object = kiln::Program(kiln::Target<kiln::Cpu>(mode.target), functions + kernels).compile();
  CHECK_FALSE(conformance::falls_back(object.log()));
  compare_with_host(object, host.get(), seeds, mode.name);
  if (std::string_view(mode.specialise) == "never") return;
  // The general code was compiled too, but the variants ran in its place.
  const kiln::test::ScopedEnvironment general("KILN_CPU_SPECIALISE", "never");
  compare_with_host(object, host.get(), seeds, fill("the general code of $0", {mode.name}));
}

// The batches go through the modes in turn.
void check_seeds(std::uint64_t first, std::uint64_t last) {
  constexpr std::uint64_t batch = 20;
  const kiln::test::ScopedEnvironment no_disk_cache("KILN_CACHE_SIZE", "0");
  const auto& lanes = conformance::lanes_modes;
  std::vector<CpuMode> modes{lanes[0], lanes[1], conformance::fibers, lanes[3], conformance::narrowest_lanes};
  std::erase_if(modes,
                [](const CpuMode& mode) { return !conformance::is_chosen(mode) || !conformance::can_run(mode); });
  if (modes.empty()) SKIP("KILN_TEST_CPU_MODES names none of this test's modes that the processor can run");
  for (; first <= last; first += batch)
    check_batch({first, std::min(first + batch - 1, last)}, modes[first / batch % modes.size()]);
}

TEST_SUITE("slow") {
  TEST_CASE("random functions 0 to 99") { check_seeds(0, 99); }

  TEST_CASE("random functions on demand") {
    const auto seeds = random_kernels::requested_seeds();
    if (!seeds) SKIP(random_kernels::no_seeds);
    check_seeds(seeds->first, seeds->last);
  }
}

} // namespace
} // namespace random_functions
