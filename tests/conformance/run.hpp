// Finds the conformance cases, and runs one on a device.
#pragma once

#include "common/test.hpp"
#include "conformance/case.hpp"

#include <kiln/kiln.hpp>

namespace conformance {

// Each case's folder and name, sorted: "simt/shuffle_widths".
inline std::vector<std::string> case_names() {
  const std::filesystem::path root = kiln::test::source_path("tests/conformance");
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root))
    if (entry.path().extension() == ".cu") names.push_back(entry.path().lexically_relative(root).replace_extension());
  std::sort(names.begin(), names.end());
  return names;
}

inline Case case_named(const std::string& name) {
  return load_case(kiln::test::source_path("tests/conformance") / (name + ".cu"));
}

// SPIR-V has neither recursion nor function pointers.
inline bool needs_real_calls(const Case& c) {
  return c.name == "divergent_recursion" || c.name == "virtual_calls_function_pointers_lambdas";
}

inline kiln::Object<> compile(const Case& c, const kiln::Target<>& target, kiln::Options options = {}) {
  options.name = c.path.filename();
  return kiln::Program(target, c.source, std::move(options)).compile();
}

// Says what is wrong with the output, or nothing if it is as recorded.
inline std::optional<std::string> run(const Case& c, const kiln::Device<>& device, const kiln::Object<>& object) {
  const auto in = device.upload(make_input(c)), out = device.upload(Bytes(c.output_bytes()));
  const kiln::Launch launch{{c.grid[0], c.grid[1], c.grid[2]}, {c.block[0], c.block[1], c.block[2]}, c.shared_bytes};
  kiln::Module(device, object).kernel("run")(launch, {in, out});
  return check_output(c, out.download());
}

} // namespace conformance
