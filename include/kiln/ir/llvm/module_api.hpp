// The functions of libLLVM's C API for what surrounds the passes: whole symbols, metadata and fatal errors.
#pragma once

#include <kiln/ir/llvm/types.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

// clang-format off
#define KILN_LLVM_MODULE_FUNCTIONS(X) \
  X(InstallFatalErrorHandler, void(FatalErrorHandler)) \
  X(DILocationGetLine, unsigned(MetadataRef)) \
  X(DILocationGetScope, MetadataRef(MetadataRef)) \
  X(DILocationGetInlinedAt, MetadataRef(MetadataRef)) \
  X(DIScopeGetFile, MetadataRef(MetadataRef)) \
  X(DIFileGetFilename, const char*(MetadataRef, unsigned*)) \
  X(GEPSetNoWrapFlags, void(Value, unsigned)) \
  X(GlobalCopyAllMetadata, MetadataEntry*(Value, std::size_t*)) \
  X(ValueMetadataEntriesGetKind, unsigned(MetadataEntry*, unsigned)) \
  X(ValueMetadataEntriesGetMetadata, MetadataRef(MetadataEntry*, unsigned)) \
  X(DisposeValueMetadataEntries, void(MetadataEntry*)) \
  X(GlobalSetMetadata, void(Value, unsigned, MetadataRef)) \
  X(ReplaceMDNodeOperandWith, void(Value, unsigned, MetadataRef)) \
  X(GlobalEraseMetadata, void(Value, unsigned)) \
  X(IsExternallyInitialized, Bool(Value)) \
  X(GetUnnamedAddress, unsigned(Value)) \
  X(GetModuleInlineAsm, const char*(ModuleRef, std::size_t*)) \
  X(CreateConstantRangeAttribute, AttributeRef(ContextRef, unsigned, unsigned, const std::uint64_t*, const std::uint64_t*))
// clang-format on

namespace kiln::inline KILN_ABI::detail::llvm {

using FatalErrorHandler = void (*)(const char*);
using MetadataEntry = struct OpaqueMetadataEntry;

struct ModuleApi {
#define KILN_LLVM_MEMBER(name, ...) std::add_pointer_t<__VA_ARGS__> name = nullptr;
  KILN_LLVM_MODULE_FUNCTIONS(KILN_LLVM_MEMBER)
#undef KILN_LLVM_MEMBER
};

// Filled with `api`, by library.hpp.
inline constinit ModuleApi module_api;

} // namespace kiln::inline KILN_ABI::detail::llvm
