// What all of kiln's tests share: skipping, paths, the environment and child processes. main.cpp defines it.
#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sys/types.h>

// Prints the reason, has the case counted as skipped, and returns from the enclosing function.
#define SKIP(reason) return ::kiln::test::note_skip(reason)

// The expression must throw an `Exception` whose what() holds each of the pieces of text.
#define CHECK_THROWS_SAYING(expression, Exception, ...)                                                                \
  ::kiln::test::check_says(::kiln::test::message_of<Exception>([&] { static_cast<void>(expression); }), {__VA_ARGS__}, \
                           __FILE__, __LINE__)

namespace kiln::test {

void note_skip(std::string_view reason);

// A file of the checkout: source_path("tests/conformance").
std::filesystem::path source_path(const std::filesystem::path& relative = {});

// Where a test package is installed, if it is: $KILN_DEPS/name, or else .deps/name in the checkout.
std::filesystem::path dependency_path(const std::filesystem::path& name);

// A new empty folder, which goes when the run ends.
std::filesystem::path scratch_folder();

// Makes the file's folder too.
void write_text(const std::filesystem::path& path, std::string_view text);
std::string read_text(const std::filesystem::path& path);

// The items of a variable that has commas between them. None if it is unset.
std::vector<std::string> listed_in(const char* variable);

// Sets a variable, or unsets it, until the end of the scope.
class ScopedEnvironment {
public:
  ScopedEnvironment(std::string name, const std::optional<std::string>& value) : name_(std::move(name)) {
    if (const char* old = std::getenv(name_.c_str())) old_ = old;
    set(value);
  }
  ~ScopedEnvironment() { set(old_); }
  ScopedEnvironment(const ScopedEnvironment&) = delete;
  ScopedEnvironment& operator=(const ScopedEnvironment&) = delete;

private:
  void set(const std::optional<std::string>& value) const {
    if (value) ::setenv(name_.c_str(), value->c_str(), 1);
    else ::unsetenv(name_.c_str());
  }

  std::string name_;
  std::optional<std::string> old_;
};

using Environment = std::map<std::string, std::string>; // an empty value unsets the variable

// Runs `body` in a new process of this program, with these variables, and returns all that it printed. A failure,
// a crash or a skip there is one here. The child gets to `body` by running this test case from its start, passing
// over earlier calls of this function: hand it paths through the variables, and keep checks on what the children did
// after the last call, or under `if (!in_child_process())`.
std::string run_in_fresh_process(const Environment& variables, const std::function<void()>& body);
inline std::string run_in_fresh_process(const std::function<void()>& body) { return run_in_fresh_process({}, body); }
bool in_child_process();

// Runs `body` in a fork of this process. A child that hangs is ended after a minute.
pid_t start_fork(const std::function<int()>& body);
// Waits, and returns the body's result, 128 + the signal that ended it, or 99 if it threw.
int status_of_fork(pid_t child);
inline int run_in_fork(const std::function<int()>& body) { return status_of_fork(start_fork(body)); }

template <class Exception, class Function> std::optional<std::string> message_of(const Function& function) {
  try {
    function();
  } catch (const Exception& error) {
    return error.what();
  }
  return std::nullopt;
}

void check_says(const std::optional<std::string>& message, std::initializer_list<std::string_view> pieces,
                const char* file, int line);

} // namespace kiln::test
