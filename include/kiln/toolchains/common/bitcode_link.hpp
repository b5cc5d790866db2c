// Reads units that are LLVM bitcode, and joins them into one module.
#pragma once

#include <kiln/core/unit.hpp>
#include <kiln/frontend/clang/invocation.hpp>
#include <kiln/ir/llvm/context.hpp>
#include <kiln/ir/llvm/kernels.hpp>
#include <kiln/support/deadline.hpp>
#include <kiln/support/lean/map.hpp>

#include <span>
#include <string>

namespace kiln::inline KILN_ABI::detail::bitcode {

// LLVM's reader can crash on damaged bytes, so clang tries them first, where there is one. Throws FormatError.
inline void screen(ByteView image, std::string_view name) {
  try {
    llvm::locate_clang();
  } catch (const Unavailable&) {
    return;
  }
  const std::string path = "/<memory>/input";
  llvm::ClangJob job{.arguments = {"-x", "ir", "-triple", "nvptx64-nvidia-cuda", "-w", "-disable-llvm-passes",
                                   "-emit-llvm-bc", "-o", "-", path},
                     .deadline = deadline_after(std::chrono::minutes(1))};
  job.files.push_back({{path}, std::string(view_text(image))});
  const Outcome outcome = llvm::ClangRun(std::move(job)).finish().outcome;
  if (outcome.exit_code == 0 && outcome.signal == 0 && llvm::is_bitcode(outcome.output)) return;
  throw FormatError(concat(name, " is damaged, cut short (truncated) or too new LLVM bitcode: ",
                           outcome.errors.substr(0, outcome.errors.find('\n'))));
}

// Another compiler's bitcode, checked and with its kernels marked. `triple` is how its target must start.
// Throws FormatError.
inline llvm::ModuleRef read_foreign(llvm::Context& context, ByteView image, std::string_view triple,
                                    std::string_view name) {
  screen(image, name);
  llvm::ModuleRef module = context.parse(image);
  if (const std::string_view target = llvm::api.GetTarget(module); !target.starts_with(triple))
    throw FormatError(concat(name, " is LLVM bitcode for the wrong target, '", target, "': compile it for ", triple));
  if (const std::string defects = llvm::defects_of(module); !defects.empty())
    throw FormatError(concat(name, " is damaged LLVM bitcode: ", trim(defects)));
  llvm::mark_kernels(module);
  return module;
}

// LLVM's linker drops an inline or static definition that nothing has asked for yet, though a later unit or the host
// may. A static one that is kept gets a name of its own: the first keeps the one that it has.
inline void keep_definitions(llvm::ModuleRef module, const Unit& unit, Map<std::string, unsigned>& names_taken) {
  using namespace llvm;
  Map<std::string, Binding> bindings;
  for (const SymbolRecord& record : unit.symbols) bindings[record.mangled] = record.binding;
  for (Value symbol : symbols(module)) {
    if (api.GetValueKind(symbol) != ValueKind::GlobalAlias) api.SetComdat(symbol, nullptr);
    const std::string name(name_of(symbol));
    const auto found = bindings.find(name);
    if (found == bindings.end()) continue;
    if (found->second == Binding::weak && api.GetLinkage(symbol) == Linkage::LinkOnceODR)
      api.SetLinkage(symbol, Linkage::WeakODR);
    if (found->second != Binding::local) continue;
    if (const unsigned earlier = names_taken[name]++) rename(symbol, concat(name, '.', earlier));
    api.SetLinkage(symbol, Linkage::External);
  }
}

// LLVM's linker refuses modules that differ in this flag, which only NVIDIA's code generator reads. Each function has
// its own mark for flushing subnormals.
inline void clear_flush_flag(llvm::ModuleRef module) {
  using namespace llvm;
  for (Value flag : named_nodes(module, "llvm.module.flags"))
    if (const Values fields = node_operands(flag); metadata_text(fields[1]) == "nvvm-reflect-ftz")
      module_api.ReplaceMDNodeOperandWith(flag, 2, api.ValueAsMetadata(api.ConstNull(type_of(fields[0]))));
}

// A unit with neither `debug` nor `checked` keeps its line tables too: strip them when no error can need them.
// Throws LinkError or FormatError.
inline llvm::ModuleRef link(llvm::Context& context, std::span<const Unit> units) {
  Map<std::string, unsigned> names_taken;
  for (const Unit& unit : units)
    for (const SymbolRecord& record : unit.symbols)
      if (record.binding != Binding::local) names_taken[record.mangled] = 1;
  llvm::ModuleRef whole = nullptr;
  for (const Unit& unit : units) {
    llvm::ModuleRef module = context.parse(unit.image);
    llvm::mark_kernels(module);
    keep_definitions(module, unit, names_taken);
    clear_flush_flag(module);
    if (whole == nullptr) whole = module;
    else if (llvm::api.LinkModules2(whole, module) != 0)
      throw LinkError(concat("cannot link ", unit.name, ": ", trim(context.take_errors())));
  }
  return whole != nullptr ? whole : llvm::api.ModuleCreateWithNameInContext("", context.get());
}

} // namespace kiln::inline KILN_ABI::detail::bitcode
