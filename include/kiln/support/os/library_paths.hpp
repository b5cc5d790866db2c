// The places where a shared library may be, found without loading anything.
#pragma once

#include <kiln/support/lean/list.hpp>
#include <kiln/support/os/files.hpp>
#include <kiln/support/os/folders.hpp>

#include <cstring>
#include <filesystem>
#include <string>
#include <vector>

#include <dlfcn.h>
#include <link.h>

namespace kiln::inline KILN_ABI::detail {

// The copy that the process has loaded under this name, if any.
inline std::filesystem::path loaded_library_path(const std::string& file_name) {
  struct Query {
    std::string suffix;
    const char* found;
  } query{"/" + file_name, ""};
  // A library loaded through its full version, libx.so.1.2.3, also answers to libx.so.1.
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* argument) {
        Query& self = *static_cast<Query*>(argument);
        const char* at = library->dlpi_name ? std::strstr(library->dlpi_name, self.suffix.c_str()) : nullptr;
        if (!at || (at[self.suffix.size()] != '\0' && at[self.suffix.size()] != '.')) return 0;
        self.found = library->dlpi_name;
        return 1;
      },
      &query);
  return query.found;
}

// Where the system loader looks: the program's run paths, LD_LIBRARY_PATH and the default folders.
inline std::vector<std::filesystem::path> loader_folders() {
  std::vector<std::filesystem::path> folders;
  void* program = dlopen(nullptr, RTLD_LAZY);
  Dl_serinfo size{};
  if (!program || dlinfo(program, RTLD_DI_SERINFOSIZE, &size) != 0) return folders;
  List<std::uint64_t> storage(size.dls_size / sizeof(std::uint64_t) + sizeof size); // nvcc fails on one of Dl_serinfo
  auto* const information = static_cast<Dl_serinfo*>(std::memcpy(storage.data(), &size, sizeof size));
  if (dlinfo(program, RTLD_DI_SERINFO, information) != 0) return folders;
  const Dl_serpath* entries = information->dls_serpath;
  for (unsigned i = 0; i < size.dls_cnt; ++i) folders.emplace_back(entries[i].dls_name);
  return folders;
}

// The files of this name that ldconfig knows. Each version of its cache holds the full paths as C strings.
inline std::vector<std::filesystem::path> ldconfig_paths(const std::string& file_name) {
  const FileDescriptor file(::open("/etc/ld.so.cache", O_RDONLY | O_CLOEXEC));
  Bytes bytes;
  if (!file || !file.read_all(bytes, max_object_bytes)) return {};
  const std::string_view cache = view_text(bytes);
  const std::string ending = concat('/', file_name, '\0');
  std::vector<std::filesystem::path> paths;
  for (std::size_t at = cache.find(ending); at != std::string_view::npos; at = cache.find(ending, at + 1)) {
    const std::size_t start = cache.rfind('\0', at) + 1;
    paths.emplace_back(cache.substr(start, at + ending.size() - 1 - start));
  }
  return paths;
}

// False for the 32-bit twin that many systems install under the same name.
inline bool may_be_own_kind_of_library(const std::filesystem::path& path) {
  const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  unsigned char identity[EI_NIDENT]{};
  return file && ::read(file.get(), identity, sizeof identity) >= 0 && identity[EI_CLASS] != ELFCLASS32;
}

// The sanitizers that replace malloc end the process when they see RTLD_DEEPBIND.
inline bool has_sanitizer() { return dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes") != nullptr; }

// Whether the process uses another definition of a symbol than this library's, whether or not that is loaded yet.
inline bool is_interposed(const char* library, const char* symbol) {
  void* const handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
  const void *own = handle ? dlsym(handle, symbol) : nullptr, *used = dlsym(RTLD_DEFAULT, symbol);
  if (handle) dlclose(handle);
  return used && used != own;
}

// As jemalloc, the sanitizers and many engines do. A library that is opened with RTLD_DEEPBIND would pass their
// allocator by, and free to one heap what the standard libraries have taken from the other.
inline bool replaces_allocator() {
  return is_interposed("libc.so.6", "malloc") || is_interposed("libstdc++.so.6", "_Znwm");
}

// The library folders of NVIDIA's and AMD's Python wheels in one site-packages folder.
inline std::vector<std::filesystem::path> wheel_folders(const std::filesystem::path& site_packages) {
  std::vector<std::filesystem::path> folders;
  for (const char* pattern : {"nvidia/*/lib", "_rocm_sdk_*/lib"})
    for (auto& folder : expand_wildcards(site_packages, pattern)) folders.push_back(std::move(folder));
  return folders;
}

} // namespace kiln::inline KILN_ABI::detail
