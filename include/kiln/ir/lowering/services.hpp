// Hands printf, assert, traps, the heap and the clock to the runtime's helpers, and maps NVVM's plainest intrinsics.
#pragma once

#include <kiln/ir/llvm/constants.hpp>
#include <kiln/ir/llvm/refusal.hpp>
#include <kiln/ir/lowering/declarations.hpp>

#include <string_view>
#include <utility>

namespace kiln::inline KILN_ABI::detail::spmd {

struct Service {
  std::string_view name, helper;
  std::string_view type; // as LLVM prints it
};

inline constexpr Service services[] = {{"vprintf", "printf", "i32 (ptr, ptr)"},
                                       {"__kiln_assert", "assert", "void (ptr, ptr, i32, ptr)"},
                                       {"__kiln_malloc", "malloc", "ptr (i64)"},
                                       {"__kiln_free", "free", "void (ptr)"},
                                       {"__kiln_clock", "clock", "i64 ()"},
                                       {"__kiln_sleep", "sleep", "void (i32)"},
                                       {"__kiln_arrive", "arrive", "void (i32)"},
                                       {"__kiln_await", "await", "void (i32)"},
                                       {"__kiln_is_private", "is_private", "i32 (ptr)"}};

// Null if there is none of that name.
inline const Service* find_service(std::string_view name) {
  for (const Service& service : services)
    if (service.name == name) return &service;
  return nullptr;
}

// So that bitcode made with clang's own CUDA headers can name its threads.
inline Primitive primitive_for_intrinsic(std::string_view name) {
  using enum Primitive;
  constexpr std::string_view registers = "llvm.nvvm.read.ptx.sreg.";
  if (name == "llvm.nvvm.barrier0" || name == "llvm.nvvm.barrier.cta.sync.aligned.all") return barrier;
  if (!name.starts_with(registers)) return none;
  name.remove_prefix(registers.size());
  if (name == "laneid") return lane;
  if (name.back() < 'x' || name.back() > 'z') return none;
  for (const auto& [stem, first] : {std::pair{"tid.", thread_index_x},
                                    {"ctaid.", block_index_x},
                                    {"ntid.", block_size_x},
                                    {"nctaid.", grid_size_x}})
    if (name.substr(0, name.size() - 1) == stem)
      return static_cast<Primitive>(static_cast<int>(first) + name.back() - 'x');
  return none;
}

inline bool is_trap(std::string_view name) {
  return name == "llvm.trap" || name == "llvm.debugtrap" || name == "llvm.ubsantrap";
}

inline llvm::Value emit_trap(const llvm::SourceLine& place, const llvm::Builder& build) {
  using namespace llvm;
  Value thread = emit_primitive(Primitive::thread, build), null = api.ConstNull(build.pointer());
  if (place.line == 0)
    return emit_helper("fault", build.no_value(), {thread, build.i32(static_cast<int>(Fault::trap))}, build);
  return emit_helper("assert", build.no_value(),
                     {thread, null, add_text(build.module(), place.file), build.i32(place.line), null}, build);
}

inline void define_as_trap(llvm::Value function) {
  const llvm::Builder build(llvm::api.GetGlobalParent(function));
  build.at_end(build.new_block(function));
  emit_trap({}, build);
  llvm::api.BuildUnreachable(build.get());
}

inline void lower_calls_to(llvm::Value declaration, const llvm::Builder& build) {
  using namespace llvm;
  const std::string_view name = name_of(declaration);
  const Service* service = find_service(name);
  const Primitive primitive = primitive_for_intrinsic(name);
  if (service == nullptr && primitive == Primitive::none && !is_trap(name)) return;
  for (Value call : users(declaration)) {
    build.before(call);
    if (primitive != Primitive::none) replace_instruction(call, emit_primitive(primitive, build));
    else if (service == nullptr) replace_instruction(call, emit_trap(user_line(call), build));
    else {
      Values arguments = call_arguments(call);
      arguments.insert(arguments.begin(), emit_primitive(Primitive::thread, build));
      replace_instruction(call, emit_helper(service->helper, type_of(call), arguments, build));
    }
  }
}

inline void lower_services(llvm::ModuleRef module) {
  using namespace llvm;
  const Builder build(module);
  for (Value function : functions(module)) {
    if (is_defined(function)) continue;
    const std::string_view name = name_of(function);
    if (name == "__cxa_pure_virtual" || name == "__cxa_deleted_virtual") define_as_trap(function);
    else if (const Primitive which = primitive_named(name); which != Primitive::none)
      describe_primitive(function, which);
    else if (name.starts_with("__kiln_rounded_")) make_pure(function);
    else lower_calls_to(function, build);
  }
}

} // namespace kiln::inline KILN_ABI::detail::spmd
