// Lays out a user's source, headers and defines, and the dialect, as the files and arguments of one run of clang.
#pragma once

#include <kiln/backends/common/clang_options.hpp>
#include <kiln/dialect/dialect.hpp>
#include <kiln/llvm/clang.hpp>
#include <kiln/llvm/refusal.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace kiln::inline KILN_ABI::detail::clang {

// What a back end asks of the front end.
struct Request {
  std::string_view source;
  const Options& options;
  dialect::Flavour flavour = dialect::Flavour::cpu;
  std::vector<std::string> target_arguments{}; // for -cc1: the triple, `-x cuda` or `-x hip`, the back end's macro
  std::string own_prelude{};                   // goes in front of the dialect's
  bool line_tables = false;
};

// No real folder has this name.
inline constexpr std::string_view memory_root = "/<memory>/";

inline std::string memory_path(std::string_view name) { return concat(memory_root, name); }
inline std::string line_directive(std::string_view name) { return concat("#line 1 ", llvm::quoted(name), '\n'); }

inline std::string built_in_text(std::string_view name, std::string_view text) {
  return concat("#pragma clang system_header\n", line_directive(concat(llvm::built_in_prefix, name)), text);
}

// They go after the prelude, which they must not change.
inline std::string define_directives(const Options& options) {
  std::string text = line_directive("Options::defines");
  for (const auto& [name, value] : options.defines) text += concat("#define ", name, ' ', value, '\n');
  const std::vector<std::string>& flags = options.flags;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (!flags[index].starts_with("-D") && !flags[index].starts_with("-U")) continue;
    const bool defined = flags[index][1] == 'D';
    std::string macro = flags[index].size() == 2 ? flags[++index] : flags[index].substr(2);
    if (const std::size_t equals = macro.find('='); equals != std::string::npos) macro[equals] = ' ';
    else if (defined) macro += " 1";
    text += concat(defined ? "#define " : "#undef ", macro, '\n');
  }
  return text;
}

class Input {
public:
  explicit Input(const Request& request)
      : request_(request), options_(request.options), folders_(header_folders(options_)),
        source_(dialect::without_inline_ptx(request.source)) {
    for (const auto& [name, text] : options_.headers) headers_[name] = dialect::without_inline_ptx(text);
  }

  const std::vector<std::filesystem::path>& folders() const { return folders_; }

  // `everything`: all of the dialect, not just what the texts mention.
  llvm::ClangJob job(bool everything) const {
    everything = everything || !options_.flags.empty(); // a flag may define or include anything
    llvm::ClangJob job = job_for(concat(define_directives(options_), line_directive(options_.name), source_,
                                        instantiation_text(options_.instantiate)));
    const std::string prelude =
        dialect::prelude(request_.flavour, mentioning_text(), headers_, options_.defines, everything);
    job.files.push_back({{memory_path("prelude.h")}, built_in_text("prelude.h", request_.own_prelude + prelude)});
    job.arguments.insert(job.arguments.begin(), {"-include", memory_path("prelude.h"), "-I" + memory_path("user"),
                                                 "-I" + memory_path("dialect")});
    for (const auto& [name, text] : headers_)
      job.files.push_back({paths_of("user/", name), line_directive(name) + text});
    for (const dialect::Header* header : dialect::included_headers(request_.flavour, source_, headers_, everything))
      if (!headers_.contains(header->name))
        job.files.push_back({{memory_path("dialect/" + header->name)}, built_in_text(header->name, header->text)});
    return job;
  }

  // For a text that needs nothing else, such as the preprocessor's output.
  llvm::ClangJob job_for(std::string text) const {
    llvm::ClangJob job{.arguments = arguments(), .has_relative_paths = !options_.flags.empty()};
    job.files.push_back({{memory_path("source")}, std::move(text)});
    job.files.push_back({{memory_path("unchecked")}, "fun:*\nsrc:*\n"});
    return job;
  }

private:
  std::string mentioning_text() const {
    return concat(source_, '\n', join(options_.instantiate, "\n"), '\n', request_.own_prelude);
  }

  // Also in each real folder, where a file's own #include "..." looks first.
  std::vector<std::string> paths_of(std::string_view folder, const std::string& name) const {
    if (name.starts_with('/')) return {name};
    std::vector<std::string> paths = {memory_path(concat(folder, name))};
    for (const std::filesystem::path& real : folders_) paths.push_back(real / name);
    return paths;
  }

  std::vector<std::string> arguments() const {
    // Kernels pun types and shuffle values that they never set, and NVIDIA's compilers let them.
    constexpr std::string_view language =
        "-aux-triple x86_64-pc-linux-gnu -fcuda-is-device -fgpu-rdc -cuid=kiln -std=c++17 -fdeclspec -fno-rtti "
        "-fno-threadsafe-statics -relaxed-aliasing -no-enable-noundef-analysis -fno-strict-return -ffp-contract=off "
        "-nostdsysteminc -nobuiltininc -D__KILN__ -D__CUDACC__ -D__CUDACC_RTC__ "
        "-Wno-error=c++11-narrowing -Wno-register -Wno-unknown-cuda-version -ferror-limit 20 "
        "-O2 -disable-llvm-passes -disable-free -discard-value-names -emit-llvm-bc -o - -fdebug-compilation-dir=.";
    std::vector<std::string> all;
    for (const std::string_view word : split(language, ' ')) all.emplace_back(word);
    // For the functions' type labels alone: the list turns every check off.
    all.insert(all.end(), {"-fsanitize=cfi-icall", "-fsanitize-ignorelist=" + memory_path("unchecked")});
    all.insert(all.end(), request_.target_arguments.begin(), request_.target_arguments.end());
    if (options_.fast_math) all.emplace_back("-D__KILN_FAST_MATH__");
    if (request_.line_tables) all.insert(all.end(), {"-debug-info-kind=line-tables-only", "-dwarf-version=4"});
    for (std::size_t index = 0; index < options_.include_paths.size(); ++index)
      all.push_back("-I" + folders_[index].native());
    for (const std::filesystem::path& folder : folders_)
      for (const char* map : {"-fdebug-prefix-map=", "-fmacro-prefix-map="})
        all.push_back(concat(map, (folder / "").native(), '='));
    add_flags(all);
    all.push_back(memory_path("source"));
    return all;
  }

  void add_flags(std::vector<std::string>& all) const {
    const std::vector<std::string>& flags = options_.flags;
    for (std::size_t index = 0; index < flags.size(); ++index) {
      if (flags[index] == "-D" || flags[index] == "-U") ++index;
      else if (!flags[index].starts_with("-D") && !flags[index].starts_with("-U") && flags[index] != "-Xclang")
        all.push_back(flags[index]);
    }
  }

  const Request& request_;
  const Options& options_;
  std::vector<std::filesystem::path> folders_;
  std::string source_;
  dialect::NamedTexts headers_;
};

} // namespace kiln::inline KILN_ABI::detail::clang
