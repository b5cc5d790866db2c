// Starts clang and hands it files: through memory where the system allows, and ahead of time where it can.
#pragma once

#include <kiln/llvm/installation.hpp>
#include <kiln/support/process.hpp>

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pthread.h>

namespace kiln::inline KILN_ABI::detail::llvm {

// One run of clang, with the files that it shares with us.
class ClangChild {
public:
  // Memory files need a descriptor each, and /proc. Without those, a temporary folder serves.
  ClangChild(std::filesystem::path program, std::size_t file_count) : program_(std::move(program)) {
    constexpr std::size_t most_in_memory = 128;
    if (file_count <= most_in_memory && ::access("/proc/self/fd", R_OK) == 0)
      while (files_.size() < file_count && (files_.empty() || files_.back()))
        files_.push_back(ChildDescriptor::memory_file());
    if (!files_.empty() && files_.back()) return;
    files_.clear();
    folder_.emplace();
  }

  const std::filesystem::path& program() const { return program_; }
  bool in_memory() const { return !folder_; }
  bool waiting() { return process_ && process_->running(); }

  // Returns the path by which clang reaches the file.
  std::string add_file(ByteView content) {
    const std::size_t index = used_++;
    if (folder_) {
      write_file_atomically(folder_->path() / concat(index), content);
      return folder_->path() / concat(index);
    }
    if (!fits_file_size_limit(content.size()) ||
        !FileDescriptor(::fcntl(files_.at(index).get(), F_DUPFD_CLOEXEC, 3)).write_all(content))
      throw Error("cannot pass the source to clang: " + errno_text());
    return concat("/proc/self/fd/", index + 3);
  }

  // What clang left in the file that was added first.
  std::string first_file() const {
    return read_text_file(folder_ ? folder_->path() / "0"
                                  : std::filesystem::path(concat("/proc/self/fd/", files_[0].get())));
  }

  // clang loads its libraries, which takes longer than most compiles, and then waits to read its arguments.
  void start_ahead() { spawn({"@/proc/self/fd/0"}); }

  void start(const std::vector<std::string>& arguments, Deadline deadline) {
    std::string input;
    if (process_) input = response_file(arguments);
    else spawn(arguments);
    // Should the host be killed, a compile that never ends still does.
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(deadline - std::chrono::steady_clock::now()).count();
    process_->limit(RLIMIT_CPU, static_cast<rlim_t>(std::max<long long>(seconds, 0) + 5));
    process_->send(std::move(input));
  }

  Outcome finish(Deadline deadline) { return process_->finish(deadline); }

private:
  void spawn(const std::vector<std::string>& arguments) {
    Command command{program_, arguments};
    for (const ChildDescriptor& file : files_) command.descriptors.push_back(file.get());
    process_.emplace(command);
    process_->limit(RLIMIT_STACK, rlim_t{1} << 30); // for very long expressions
    process_->limit(RLIMIT_CORE, 0);
  }

  static std::string response_file(const std::vector<std::string>& arguments) {
    std::string text;
    for (const std::string& argument : arguments) {
      text += '"';
      for (const char letter : argument) {
        if (letter == '"' || letter == '\\') text += '\\';
        text += letter;
      }
      text += "\"\n";
    }
    return text;
  }

  std::filesystem::path program_;
  std::vector<ChildDescriptor> files_;
  std::optional<TemporaryFolder> folder_;
  std::size_t used_ = 0;
  std::optional<Process> process_;
};

// Keeps one clang started ahead of time, for a second after each compile: long enough for a run of compiles, and
// short enough that a host which waits for all its children is not kept waiting.
class ClangStandby {
public:
  static constexpr std::size_t file_count = 12;

  // Null if none is ready.
  std::unique_ptr<ClangChild> take(const std::filesystem::path& program) {
    std::unique_ptr<ClangChild> child;
    if (const std::lock_guard lock(mutex_); child_ && child_->program() == program) child = std::move(child_);
    return child && child->waiting() ? std::move(child) : nullptr;
  }

  void prepare(const std::filesystem::path& program) {
    if (const std::lock_guard lock(mutex_); child_) return;
    if (!is_machine_code(program)) return; // a wrapper script may look at its arguments, or at the moment of its run
    try {
      auto child = std::make_unique<ClangChild>(program, file_count);
      if (!child->in_memory()) return;
      child->start_ahead();
      const std::lock_guard lock(mutex_);
      if (child_ || !(watched_ = watched_ || start_watcher())) return;
      child_ = std::move(child);
      expiry_ = deadline_after(std::chrono::seconds(1));
    } catch (const Error&) { // ignored: the next compile starts its own, and says what is wrong
    }
  }

private:
  static bool is_machine_code(const std::filesystem::path& program) {
    const FileDescriptor file(::open(program.c_str(), O_RDONLY | O_CLOEXEC));
    char magic[4] = {};
    return file && ::read(file.get(), magic, sizeof magic) == sizeof magic && std::string_view(magic, 4) == "\177ELF";
  }

  bool start_watcher() {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before); // the host's signals are not for this thread
    pthread_t thread{};
    const bool started = pthread_create(&thread, nullptr, watch, this) == 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (started) pthread_detach(thread);
    return started;
  }

  static void* watch(void* standby) {
    ClangStandby& self = *static_cast<ClangStandby*>(standby);
    for (std::unique_ptr<ClangChild> expired;; ::poll(nullptr, 0, 250)) {
      const std::lock_guard lock(self.mutex_);
      if (std::chrono::steady_clock::now() < self.expiry_) continue;
      expired = std::move(self.child_);
      self.watched_ = false;
      return nullptr;
    }
  }

  ForkSafeMutex mutex_;
  std::unique_ptr<ClangChild> child_;
  Deadline expiry_{};
  bool watched_ = false;
};

} // namespace kiln::inline KILN_ABI::detail::llvm
