// Everything that kiln throws.
#pragma once

#include <kiln/support/config.hpp>
#include <kiln/support/lean/shared.hpp>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace kiln::inline KILN_ABI {

struct Symbol {
  enum class Kind { kernel, function, variable };
  std::string name; // demangled: "scale<float>(float*, int)"
  std::string mangled;
  Kind kind = Kind::function;
  std::vector<std::string> origins; // Options::name of each object that defines it, or else needs it
};

struct Error : std::runtime_error {
  using runtime_error::runtime_error;
};

// A library, tool or device is missing. Says what, where kiln looked, and the cure.
struct Unavailable : Error {
  using Error::Error;
};

class CompileError : public Error {
public:
  explicit CompileError(const std::string& message) : CompileError(message, message) {}
  CompileError(const std::string& message, std::string log)
      : Error(message), log_(detail::new_shared<const std::string>(std::move(log))) {}

  // The compiler's whole output. Its lines are those of the user's text.
  const std::string& log() const { return *log_; }

private:
  std::shared_ptr<const std::string> log_; // shared, so that copying the exception cannot throw
};

class LinkError : public Error {
public:
  explicit LinkError(const std::string& message, std::vector<Symbol> undefined = {},
                     std::vector<Symbol> duplicates = {}, std::vector<Symbol> mismatches = {})
      : Error(message), faults_(detail::new_shared<const Faults>(
                            Faults{std::move(undefined), std::move(duplicates), std::move(mismatches)})) {}

  const std::vector<Symbol>& undefined() const { return faults_->undefined; }
  const std::vector<Symbol>& duplicates() const { return faults_->duplicates; }
  // Declared with another type or size than defined.
  const std::vector<Symbol>& mismatches() const { return faults_->mismatches; }

private:
  struct Faults {
    std::vector<Symbol> undefined, duplicates, mismatches;
  };
  std::shared_ptr<const Faults> faults_;
};

// Unknown kernel, wrong arguments or shape: nothing ran.
struct LaunchError : Error {
  using Error::Error;
};

// The kernel itself failed: assert, trap, or a finding of Options::checked. Thrown by the launch, or else by
// the next call that waits for it. The CPU stays usable afterwards.
struct KernelFault : Error {
  using Error::Error;
};

// Bytes that are damaged, too new, or for another target.
struct FormatError : Error {
  using Error::Error;
};

struct OutOfMemory : Error {
  using Error::Error;
};

} // namespace kiln::inline KILN_ABI
