// flush-subnormals: makes the kernels that were compiled with fast_math or -ftz take subnormal floats for zero.
//
// Input: inlined code, in which only the kernels that are to flush have clang's attribute for it. Output: a kernel
// keeps the attribute if the processor's flush mode serves it. That mode also flushes doubles, which a GPU never does.
// So a kernel whose doubles may be subnormal loses the attribute, and each of its operations on floats flushes by
// itself.
#pragma once

#include <kiln/ir/analysis/effects.hpp>
#include <kiln/ir/llvm/call_graph.hpp>
#include <kiln/ir/llvm/constants.hpp>
#include <kiln/ir/llvm/kernels.hpp>
#include <kiln/support/lean/search.hpp>

#include <cmath>
#include <string_view>

namespace kiln::inline KILN_ABI::detail::spmd {

inline constexpr std::string_view flush_mark = "denormal-fp-math-f32";

inline bool flushes_subnormals(llvm::Value function) {
  return llvm::text_attribute(function, flush_mark).starts_with("preserve-sign");
}

// Whether it looks at the magnitude of its operands, and does more than pass their bits on.
inline bool does_real_arithmetic(llvm::Value instruction) {
  using enum llvm::Opcode;
  const llvm::Opcode op = llvm::opcode(instruction);
  if (op != Call) return is_among(op, List<llvm::Opcode>{FAdd, FSub, FMul, FDiv, FRem, FCmp, FPExt, FPTrunc});
  const std::string_view name = analysis::intrinsic_name(instruction);
  return is_arithmetic_primitive(primitive_of(instruction)) ||
         (!name.empty() && name != "llvm.fabs" && name != "llvm.copysign" && name != "llvm.is.fpclass");
}

inline bool is_real(llvm::Value value, llvm::TypeClass wanted) {
  return llvm::class_of(llvm::element_of(llvm::type_of(value))) == wanted;
}

inline bool computes_with(llvm::Value instruction, llvm::TypeClass wanted) {
  return does_real_arithmetic(instruction) &&
         any_of(analysis::inputs(instruction), [&](llvm::Value input) { return is_real(input, wanted); });
}

inline bool computes_with_floats(llvm::Value function) {
  return any_of(llvm::instructions(function),
                [](llvm::Value instruction) { return computes_with(instruction, llvm::TypeClass::Float); });
}

// Call it before inlining. The processor's mode cannot serve a kernel that is linked from units which flush and units
// which do not. Returns the functions of the former, whose operations must then flush by themselves.
inline llvm::Values choose_flushing_kernels(llvm::ModuleRef module) {
  using namespace llvm;
  if (!any_of(functions(module), flushes_subnormals)) return {};
  const CallGraph graph(module);
  const ValueSet exact = graph.leading_to(
      module, [](Value function) { return !flushes_subnormals(function) && computes_with_floats(function); });
  Values mixed;
  for (Value kernel : kernels(module))
    if (!flushes_subnormals(kernel) || exact.contains(kernel)) mixed.append(graph.reachable_from(kernel));
  mixed.erase_if([](Value function) { return !flushes_subnormals(function); });
  for (Value function : functions(module))
    if (!is_kernel(function) || exact.contains(function)) remove_text_attribute(function, flush_mark);
  return mixed;
}

class SubnormalFlusher {
public:
  explicit SubnormalFlusher(llvm::ModuleRef module) : build_(module) {}

  static bool has_tiny_doubles(llvm::Value function) {
    return any_of(llvm::instructions(function), [](Value instruction) {
      int budget = most_terms;
      return computes_with(instruction, llvm::TypeClass::Double) &&
             llvm::opcode(instruction) != llvm::Opcode::FPTrunc && !is_moderate(instruction, budget);
    });
  }

  void flush_each_operation(llvm::Value function) {
    using namespace llvm;
    if (!done_.insert(function).second) return;
    Values operations = instructions(function);
    operations.erase_if([](Value instruction) { return !does_real_arithmetic(instruction); });
    for (Value operation : operations)
      if (is_real(operation, TypeClass::Float)) flush_result(operation);
    for (Value operation : operations) {
      build_.before(operation);
      const Values inputs = analysis::inputs(operation);
      for (unsigned at = 0; at < inputs.size(); ++at)
        if (ValueSet seen; is_real(inputs[at], TypeClass::Float) && !is_flushed(inputs[at], seen))
          api.SetOperand(operation, at, flushed(inputs[at]));
    }
  }

private:
  using Value = llvm::Value;

  // Each term is zero, or within 2^-160 to 2^160. Arithmetic on so few of them stays far above the subnormal doubles.
  static constexpr int most_terms = 5;

  static bool is_moderate(Value value, int& budget) {
    using namespace llvm;
    const Opcode op = opcode(value);
    if (api.GetValueKind(value) == ValueKind::ConstantFP) {
      Bool inexact = 0;
      const double number = api.ConstRealGetDouble(value, &inexact);
      return --budget >= 0 && (number == 0 || !std::isfinite(number) || std::abs(std::ilogb(number)) <= 160);
    }
    if (op == Opcode::FPExt || op == Opcode::SIToFP || op == Opcode::UIToFP) return --budget >= 0;
    const std::string_view name = analysis::intrinsic_name(value);
    const bool combines =
        op == Opcode::Call ? name == "llvm.fma" || name == "llvm.fmuladd" || name == "llvm.sqrt" || name == "llvm.fabs"
                           : op == Opcode::FNeg || does_real_arithmetic(value);
    return combines && all_of(analysis::inputs(value), [&](Value input) { return is_moderate(input, budget); });
  }

  bool is_flushed(Value value, llvm::ValueSet& seen) const {
    using namespace llvm;
    const Opcode op = opcode(value);
    if (results_.contains(value) || op == Opcode::SIToFP || op == Opcode::UIToFP || !seen.insert(value).second)
      return true;
    if (op != Opcode::PHI && op != Opcode::Select && op != Opcode::FNeg) return false;
    return all_of(operands(value),
                  [&](Value input) { return !is_real(input, TypeClass::Float) || is_flushed(input, seen); });
  }

  // In integers, which have no slow path for subnormals.
  Value flushed(Value real) {
    using namespace llvm;
    Type type = shaped_like(type_of(real), build_.integer(32));
    Value bits = build_.cast(Opcode::BitCast, real, type);
    Value is_normal = build_.nonzero(build_.both(bits, splat(type, 0x7f800000)));
    Value result = build_.cast(
        Opcode::BitCast, build_.select(is_normal, bits, build_.both(bits, splat(type, INT32_MIN))), type_of(real));
    results_.insert(result);
    return result;
  }

  void flush_result(Value operation) {
    using namespace llvm;
    const Values readers = users(operation);
    build_.before(api.GetNextInstruction(operation));
    Value result = flushed(operation);
    for (Value reader : readers)
      for (unsigned at = 0; at < static_cast<unsigned>(api.GetNumOperands(reader)); ++at)
        if (operand(reader, at) == operation) api.SetOperand(reader, at, result);
  }

  llvm::Builder build_;
  llvm::ValueSet done_, results_;
};

inline void flush_subnormals(llvm::ModuleRef module) {
  using namespace llvm;
  if (!any_of(kernels(module), flushes_subnormals)) return;
  const CallGraph graph(module);
  SubnormalFlusher flusher(module);
  for (Value kernel : kernels(module)) {
    const auto reached = graph.reachable_from(kernel);
    if (!flushes_subnormals(kernel) || !any_of(reached, SubnormalFlusher::has_tiny_doubles)) continue;
    remove_text_attribute(kernel, flush_mark);
    for (Value function : reached) flusher.flush_each_operation(function);
  }
}

} // namespace kiln::inline KILN_ABI::detail::spmd
