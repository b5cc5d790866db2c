// An LLVM context, which owns its modules, and what can be done to a whole module.
#pragma once

#include <kiln/ir/llvm/fatal.hpp>
#include <kiln/ir/llvm/ir.hpp>
#include <kiln/ir/llvm/library.hpp>
#include <kiln/support/assertion.hpp>
#include <kiln/support/bytes.hpp>
#include <kiln/support/settings.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace kiln::inline KILN_ABI::detail::llvm {

// These two free what LLVM returned.
inline std::string take_message(char* message) {
  std::string text = message != nullptr ? message : "";
  api.DisposeMessage(message);
  return text;
}

inline std::string take_message(ErrorRef error) {
  char* message = api.GetErrorMessage(error);
  std::string text = message;
  api.DisposeErrorMessage(message);
  return text;
}

inline Bytes take_buffer(MemoryBufferRef buffer) {
  Bytes bytes = copy_bytes(view_bytes({api.GetBufferStart(buffer), api.GetBufferSize(buffer)}));
  api.DisposeMemoryBuffer(buffer);
  return bytes;
}

inline bool is_bitcode(ByteView image) {
  return view_text(image).starts_with("BC\xC0\xDE") || view_text(image).starts_with("\xDE\xC0\x17\x0B");
}

// Use one only inside run_on_large_stack. LLVM prints nothing while it has a handler for diagnostics.
class Context {
public:
  Context() {
    load();
    module_api.InstallFatalErrorHandler(on_fatal_error); // each time, as another copy of kiln may have set its own
    handle_ = api.ContextCreate();
    api.ContextSetDiagnosticHandler(handle_, note, &errors_);
  }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() { api.ContextDispose(handle_); }

  ContextRef get() const { return handle_; }

  // Throws FormatError.
  ModuleRef parse(ByteView bitcode) {
    MemoryBufferRef buffer = api.CreateMemoryBufferWithMemoryRange(view_text(bitcode).data(), bitcode.size(), "", 0);
    ModuleRef module = nullptr;
    api.ParseBitcodeInContext2(handle_, buffer, &module);
    api.DisposeMemoryBuffer(buffer);
    if (module != nullptr) return module;
    throw FormatError(concat("the LLVM bitcode is damaged, or too new for libLLVM ", version_of(load()).text(), ": ",
                             trim(take_errors())));
  }

  // The errors that LLVM has reported since the last call.
  std::string take_errors() { return std::exchange(errors_, {}); }

private:
  static void note(DiagnosticInfoRef diagnostic, void* errors) {
    constexpr unsigned error_severity = 0;
    if (api.GetDiagInfoSeverity(diagnostic) == error_severity)
      *static_cast<std::string*>(errors) += take_message(api.GetDiagInfoDescription(diagnostic)) + '\n';
  }

  ContextRef handle_ = nullptr;
  std::string errors_;
};

inline Bytes bitcode_of(ModuleRef module) { return take_buffer(api.WriteBitcodeToMemoryBuffer(module)); }
inline std::string text_of(ModuleRef module) { return take_message(api.PrintModuleToString(module)); }

// What the verifier finds wrong; empty if nothing.
inline std::string defects_of(ModuleRef module) {
  constexpr unsigned return_status = 2;
  char* message = nullptr;
  api.VerifyModule(module, return_status, &message);
  return take_message(message);
}

// Whether KILN_VERIFY_IR asks for the verifier after every pass.
inline bool verifies_each_pass() { return setting("VERIFY_IR").value_or("0") != "0"; }

inline void verify(ModuleRef module, std::string_view stage) {
  if (const std::string defects = defects_of(module); !defects.empty())
    report_bug(concat("the IR is invalid at the stage '", stage, "':\n", defects));
}

// `passes` is written as for `opt -passes=`. The loop and SLP vectorisers stay off. Throws CompileError.
inline void run_passes(ModuleRef module, const std::string& passes, TargetMachineRef machine = nullptr) {
  struct PassOptions {
    PassBuilderOptionsRef handle = api.CreatePassBuilderOptions();
    ~PassOptions() { api.DisposePassBuilderOptions(handle); }
  } const options;
  api.PassBuilderOptionsSetLoopVectorization(options.handle, 0);
  api.PassBuilderOptionsSetLoopInterleaving(options.handle, 0);
  api.PassBuilderOptionsSetSLPVectorization(options.handle, 0);
  api.PassBuilderOptionsSetVerifyEach(options.handle, verifies_each_pass() ? 1 : 0);
  ErrorRef error = api.RunPasses(module, passes.c_str(), machine, options.handle);
  if (error != nullptr)
    throw CompileError(
        concat("libLLVM ", version_of(load()).text(), " cannot run kiln's passes: ", take_message(error)));
}

} // namespace kiln::inline KILN_ABI::detail::llvm
