// Finds and opens a vendor's shared library at run time.
#pragma once

#include <kiln/support/lean/callback.hpp>
#include <kiln/support/log.hpp>
#include <kiln/support/os/folders.hpp>
#include <kiln/support/os/library_paths.hpp>

#include <filesystem>
#include <string>
#include <type_traits>
#include <vector>

#include <dlfcn.h>

namespace kiln::inline KILN_ABI::detail {

// Never closed: vendors' libraries leave threads and exit handlers behind.
class Library {
public:
  Library() = default;
  Library(void* handle, std::filesystem::path path) : handle_(handle), path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }
  void* handle() const { return handle_; }

  // Null if the library has no such symbol.
  void* find(const char* name) const { return handle_ ? dlsym(handle_, name) : nullptr; }

  void* require(const char* name) const {
    if (void* symbol = find(name)) return symbol;
    throw Unavailable(concat(path_.native(), " has no ", name, ": it is too old, or not the library that kiln needs"));
  }

  // Throws Unavailable if the library has no such function.
  template <class Function> KILN_NO_CALL void bind(Function*& pointer, const char* name) const {
    pointer = reinterpret_cast<Function*>(require(name));
  }

  template <class Function> KILN_NO_CALL bool bind_optional(Function*& pointer, const char* name) const {
    pointer = reinterpret_cast<Function*>(find(name));
    return pointer != nullptr;
  }

private:
  void* handle_ = nullptr;
  std::filesystem::path path_;
};

struct LibrarySearch {
  std::string what{};                           // for messages: "NVRTC"
  std::string setting{};                        // "LIBNVRTC": names the one file to use
  std::vector<std::string> file_names{};        // best first
  std::vector<std::string> root_variables{};    // "CUDA_HOME": folders with a lib or lib64 in them
  std::vector<std::filesystem::path> folders{}; // the usual install folders, searched last; may hold a *
  std::string cure{};                           // "install ..."
  bool reuse_loaded = true;                     // prefer the copy that the process already has
  bool private_symbols = false;                 // keep it apart from another version in the process
  // Returns why the library will not do, or nothing if it will. It may throw an Error to the same end.
  Callback<std::string(const Library&)> accept{};
};

// The files that locate_library() has named, by their setting. The cache's keys describe these, so a worker process
// tries them first, although it has not loaded what the host has. It is told in variables that start with the prefix.
struct LocatedLibraries : SettingStore {
  static constexpr const char* prefix = "KILN_WORKER_";
};

// One walk through the places of a search, in order, which ends at the first file that will do.
class LibraryFinder {
public:
  LibraryFinder(const LibrarySearch& search, bool load) : search_(search), load_(load) {}

  Library find() {
    const std::string variable = "KILN_" + search_.setting;
    if (const auto given = setting(search_.setting)) {
      if (!try_given(*given))
        throw Unavailable(concat(search_.what, " is unavailable: ", variable, " is ", *given, ", which ",
                                 refusals_.empty() ? "is not a readable file" : "is no good:", refusals_,
                                 "\nCorrect or unset ", variable, ". ", search_.cure));
    } else if (!try_loaded() && !try_beside_binary() && !try_roots() && !try_system() && !try_usual_folders()) {
      throw Unavailable(concat(search_.what, " was not found. kiln looked for ", join(search_.file_names, ", "), " in ",
                               join(looked_in_, ", "), '.', refusals_, '\n', search_.cure,
                               search_.setting.empty() ? "" : concat(" (", variable, " names a file to use.)")));
    }
    fixed_setting(search_.setting); // only now: after a failure, configure() may still supply the cure
    return found_;
  }

private:
  using Path = std::filesystem::path;

  bool try_given(const Path& given) {
    std::error_code ignored;
    return try_file(std::filesystem::absolute(given, ignored));
  }

  bool try_loaded() {
    if (!search_.reuse_loaded) return false;
    looked_in_.emplace_back("the process");
    if (const auto hosts = environment(LocatedLibraries::prefix + search_.setting); hosts && try_file(*hosts))
      return true;
    for (const std::string& name : search_.file_names)
      if (const Path path = loaded_library_path(name); !path.empty() && try_file(path)) return true;
    return false;
  }

  bool try_beside_binary() {
    Path folder = binary_folder();
    if (try_folder(folder) || try_folder(folder / "lib") || try_folder(folder.parent_path() / "lib")) return true;
    constexpr int deepest_python_package = 4;
    for (int depth = 0; depth < deepest_python_package; ++depth, folder = folder.parent_path())
      if (try_folders(wheel_folders(folder))) return true;
    return false;
  }

  bool try_roots() {
    for (const std::string& variable : search_.root_variables) {
      const auto root = environment(variable);
      if (!root) looked_in_.push_back(concat('$', variable, " (not set)"));
      else if (try_folder(*root + "/lib64") || try_folder(*root + "/lib") ||
               try_folders(expand_wildcards(*root, "targets/*/lib")))
        return true;
    }
    return false;
  }

  bool try_system() {
    if (try_folders(loader_folders())) return true; // NOLINT(readability-simplify-boolean-expr)
    looked_in_.emplace_back("ldconfig's cache");
    for (const std::string& name : search_.file_names)
      for (const Path& path : ldconfig_paths(name))
        if (try_file(path)) return true;
    return false;
  }

  bool try_usual_folders() {
    for (const Path& folder : search_.folders)
      if (contains(folder.native(), "*") ? try_folders(expand_wildcards({}, folder.native())) : try_folder(folder))
        return true;
    for (const char* variable : {"VIRTUAL_ENV", "CONDA_PREFIX"})
      if (const auto root = environment(variable))
        for (const Path& site_packages : expand_wildcards(*root, "lib/python3*/site-packages"))
          if (try_folders(wheel_folders(site_packages))) return true;
    return false;
  }

  bool try_folders(const std::vector<Path>& folders) {
    for (const Path& folder : folders)
      if (try_folder(folder)) return true;
    return false;
  }

  bool try_folder(const Path& folder) {
    looked_in_.push_back(folder);
    for (const std::string& name : search_.file_names)
      if (try_file(folder / name)) return true;
    return false;
  }

  bool try_file(const Path& path) {
    if (!may_be_own_kind_of_library(path)) return false;
    found_ = Library(nullptr, path);
    if (!load_) return true;
    const std::string refusal = load(path);
    if (refusal.empty()) log(concat("found ", search_.what, " at ", path.native()));
    else if (!contains(refusals_, path.native() + ": ")) refusals_ += concat("\n  ", path.native(), ": ", refusal);
    return refusal.empty();
  }

  std::string load(const Path& path) {
    const bool deep = search_.private_symbols && !replaces_allocator();
    void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL | (deep ? RTLD_DEEPBIND : 0));
    if (!handle) {
      const char* cause = dlerror();
      return cause ? cause : "it cannot be loaded";
    }
    found_ = Library(handle, path);
    try {
      return search_.accept ? search_.accept(found_) : "";
    } catch (const Error& error) {
      return error.what();
    }
  }

  const LibrarySearch& search_;
  bool load_;
  Library found_;
  std::vector<std::string> looked_in_;
  std::string refusals_;
};

// Throws Unavailable, which says where it looked. Each call searches anew: keep the result.
inline Library open_library(const LibrarySearch& search) { return LibraryFinder(search, true).find(); }

// The first file that open_library() would try. Loads nothing, and so does not ask `accept`.
inline std::filesystem::path locate_library(const LibrarySearch& search) {
  std::filesystem::path path = LibraryFinder(search, false).find().path();
  if (search.reuse_loaded) leaked<LocatedLibraries>().set({{search.setting, path}});
  return path;
}

} // namespace kiln::inline KILN_ABI::detail
