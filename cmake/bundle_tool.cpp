// The program behind kiln_add_bundle(): compiles kernels for several targets, and writes the bundle as C++ source.
//
//   kiln_bundle_tool NAME.cpp KEY VALUE...     the keys are those of kiln_add_bundle(), and OPTION for its switches
#include <kiln/kiln.hpp>

#include <fstream>
#include <iostream>
#include <set>

namespace {

namespace fs = std::filesystem;

struct Request {
  std::vector<fs::path> sources;
  std::vector<std::string> targets;
  kiln::Options options;
};

void add_argument(Request& request, const std::string& key, const std::string& value) {
  kiln::Options& options = request.options;
  const std::size_t equals = value.find('=');
  if (key == "SOURCES") request.sources.push_back(fs::absolute(value));
  else if (key == "TARGETS") request.targets.push_back(value);
  else if (key == "DEFINES")
    options.defines[value.substr(0, equals)] = equals == std::string::npos ? "1" : value.substr(equals + 1);
  else if (key == "INCLUDE_PATHS") options.include_paths.push_back(fs::absolute(value));
  else if (key == "INSTANTIATE") options.instantiate.push_back(value);
  else if (key == "FLAGS") options.flags.push_back(value);
  else if (key == "OPTION" && value == "FAST_MATH") options.fast_math = true;
  else if (key == "OPTION" && value == "LTO") options.lto = true;
  else if (key == "OPTION" && value == "DEBUG") options.debug = true;
  else throw std::invalid_argument("unknown argument " + key + ' ' + value);
}

// Templates are instantiated in the first source.
kiln::Object<> build(const Request& request, const kiln::Target<>& target) {
  if (request.sources.size() == 1)
    return kiln::Program<>::from_file(target, request.sources[0], request.options).compile();
  kiln::Options rest = request.options;
  rest.instantiate.clear();
  kiln::Linker linker(target, rest);
  for (const fs::path& source : request.sources)
    linker.add(kiln::Program<>::from_file(target, source, &source == request.sources.data() ? request.options : rest));
  return linker.link();
}

// Follows every #include, whatever the conditions around it: a file too many costs only a rebuild.
void collect_inputs(const fs::path& path, const kiln::Options& options, std::set<fs::path>& inputs) {
  if (!fs::is_regular_file(path) || !inputs.insert(fs::canonical(path)).second) return;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const std::size_t open = line.find_first_of("\"<", line.find("include", line.find('#')));
    if (open == std::string::npos) continue;
    const std::string name = line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
    collect_inputs(path.parent_path() / name, options, inputs);
    for (const fs::path& folder : options.include_paths) collect_inputs(folder / name, options, inputs);
  }
}

std::string escaped_for_make(const fs::path& path) {
  std::string text;
  for (const char letter : path.string()) {
    if (letter == ' ' || letter == '#') text += '\\';
    if (letter == '$') text += '$';
    text += letter;
  }
  return text;
}

std::string dependency_rule(const Request& request, const fs::path& output) {
  std::set<fs::path> inputs;
  for (const fs::path& source : request.sources) collect_inputs(source, request.options, inputs);
  std::string rule = escaped_for_make(output) + ':';
  for (const fs::path& input : inputs) rule += ' ' + escaped_for_make(input);
  return rule + '\n';
}

std::string as_source(const std::string& name, std::span<const std::byte> bytes) {
  std::string text = "// Made by kiln_add_bundle().\n#include <cstddef>\n#include <span>\n\n"
                     "std::span<const std::byte> " +
                     name + "_bytes() {\n  static const unsigned char bytes[] = {";
  for (std::size_t index = 0; index < bytes.size(); ++index)
    text += (index % 24 == 0 ? "\n" : "") + std::to_string(std::to_integer<int>(bytes[index])) + ',';
  return text + "};\n  return std::as_bytes(std::span(bytes));\n}\n";
}

void write(const fs::path& path, const std::string& text) {
  if (!(std::ofstream(path) << text << std::flush)) throw std::runtime_error("cannot write " + path.string());
}

} // namespace

int main(int argc, char** argv) try {
  if (argc < 2 || argc % 2 != 0) throw std::invalid_argument("usage: kiln_bundle_tool NAME.cpp KEY VALUE...");
  const fs::path output = argv[1];
  Request request;
  for (int index = 2; index < argc; index += 2) add_argument(request, argv[index], argv[index + 1]);

  kiln::Bundle bundle;
  for (const std::string& target : request.targets) {
    const kiln::Object<> object = build(request, kiln::Target<>(target));
    std::cerr << object.log();
    bundle.add(object);
  }
  write(fs::path(output).replace_extension(".d"), dependency_rule(request, output));
  write(output, as_source(output.stem(), bundle.bytes()));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
