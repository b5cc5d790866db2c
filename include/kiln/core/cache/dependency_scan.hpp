// Works out a finished compile's dependencies. Compilers tell only what they read, so the search for each header is
// walked again here, to find the places where a new file would shadow it.
#pragma once

#include <kiln/core/cache/dependencies.hpp>
#include <kiln/support/lean/list.hpp>
#include <kiln/support/lean/map.hpp>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

class DependencyScan {
public:
  using Paths = std::vector<std::filesystem::path>;

  // Make it before the compiler starts.
  DependencyScan() = default;

  // `texts`: the source and the headers in memory.
  void add(const Paths& files_read, const Paths& folders_searched, const List<std::string_view>& texts = {}) {
    folders_.clear();
    for (const std::filesystem::path& folder : folders_searched) folders_.push_back(without_last_slash(folder));
    for (const std::filesystem::path& file : files_read) add_file(std::filesystem::absolute(file));
    for (const std::string_view text : texts) add_includes(text, {});
  }

  // Nothing if a file changed while the compiler ran, as it may have read either version.
  std::optional<List<Dependency>> finish() {
    if (unsettled_) return std::nullopt;
    List<Dependency> all;
    all.reserve(found_.size());
    for (auto& [path, dependency] : found_) all.push_back(std::move(dependency));
    return all;
  }

private:
  using Clock = std::chrono::system_clock;

  static std::string without_last_slash(const std::filesystem::path& folder) {
    std::string text = std::filesystem::absolute(folder.empty() ? "." : folder);
    while (text.ends_with('/')) text.pop_back();
    return text;
  }

  static std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

  void add_file(const std::string& path) {
    Bytes content;
    struct stat status{};
    const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file || !file.read_all(content, max_object_bytes) || ::fstat(file.get(), &status) != 0) unsettled_ = true;
    const auto age = start_.time_since_epoch() - std::chrono::seconds(status.st_ctim.tv_sec) -
                     std::chrono::nanoseconds(status.st_ctim.tv_nsec);
    if (age.count() < 0) unsettled_ = true;
    // A file system's clock is coarse: a young file could change again and keep its stamp.
    const bool trust_stamp = age > std::chrono::seconds(2);
    found_[path] = {path, Dependency::Need::content, trust_stamp ? change_stamp(status) : "", hash(content)};
    add_includes(view_text(content), folder_of(path));

    // For an #include whose name a macro gives.
    for (const std::string& folder : folders_)
      if (path.starts_with(folder + '/')) search(std::string_view(path).substr(folder.size() + 1));
  }

  // Every #include and __has_include, whatever the conditions around it.
  void add_includes(std::string_view text, const std::string& own_folder) {
    constexpr std::string_view word = "include";
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at)) {
      at += word.size();
      const std::size_t open = text.find_first_not_of(" \t(", at);
      if (open == std::string_view::npos || (text[open] != '"' && text[open] != '<')) continue;
      const std::size_t close = text.find_first_of("\">\n", open + 1);
      if (close == std::string_view::npos || text[close] == '\n' || close == open + 1) continue;
      const std::string_view name = text.substr(open + 1, close - open - 1);
      if (name.starts_with('/')) probe("", name.substr(1));
      else if (text[open] != '"' || own_folder.empty() || !probe(own_folder, name)) search(name);
    }
  }

  // Every folder, as their order depends on the flag that named each, and on the kind of #include.
  void search(std::string_view name) {
    if (!searched_.insert(std::string(name)).second) return;
    for (const std::string& folder : folders_) probe(folder, name);
  }

  // Notes whether the file exists. Of one that does not, the first missing folder stands for all below it.
  bool probe(const std::string& folder, std::string_view name) {
    std::string path = concat(folder, '/', name);
    if (exists(path)) {
      found_.emplace(path, Dependency{path, Dependency::Need::present});
      return is_file(path);
    }
    while (path.size() > folder.size() && !exists(folder_of(path) + '/')) path = folder_of(path);
    if (!exists(path)) found_.emplace(path, Dependency{path, Dependency::Need::absent});
    return false;
  }

  static bool exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

  Clock::time_point start_ = Clock::now();
  std::vector<std::string> folders_;
  Set<std::string> searched_;
  Map<std::string, Dependency> found_;
  bool unsettled_ = false;
};

} // namespace kiln::inline KILN_ABI::detail
