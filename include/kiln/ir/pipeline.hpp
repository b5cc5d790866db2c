// The passes from a lowered module to one that is ready for code generation, with an entry for each kernel.
#pragma once

#include <kiln/ir/checked/instrument.hpp>
#include <kiln/ir/lowering/descriptor.hpp>
#include <kiln/ir/lowering/fiber_entry.hpp>
#include <kiln/ir/lowering/lower.hpp>
#include <kiln/ir/lowering/optimise.hpp>
#include <kiln/ir/lowering/processor_queries.hpp>
#include <kiln/ir/lowering/scalar_calls.hpp>
#include <kiln/ir/lowering/shared_layout.hpp>
#include <kiln/ir/vectorise/emit/entry.hpp>
#include <kiln/ir/vectorise/passes.hpp>
#include <kiln/support/kernel_limits.hpp>
#include <kiln/support/lean/callback.hpp>
#include <kiln/support/lean/list.hpp>

#include <algorithm>
#include <span>
#include <string>

namespace kiln::inline KILN_ABI::detail::spmd {

// A kernel that Lanes was asked for, and that runs on Fibers.
struct Fallback {
  std::string kernel, line, reason;
};

class Pipeline {
public:
  // Told the name of each stage that the module has been through. It may throw.
  using Observer = Callback<void(std::string_view stage)>;
  // How a mangled name is shown to the user.
  using Demangler = std::string (*)(std::string_view);

  Pipeline(llvm::ModuleRef module, const lanes::Config& config, Executor executor, Demangler demangle)
      : module_(module), config_(config), executor_(executor), demangle_(demangle), binder_(module, config.unit) {}

  // Throws CompileError.
  List<Fallback> run(const Observer& after) {
    using namespace llvm;
    answer_processor_queries(module_, config_.unit, executor_);
    settle_flushing(module_, config_, executor_ == Executor::checked);
    if (executor_ == Executor::checked) {
      checked::instrument(module_);
      after("instrumented");
    }
    optimise(module_, config_);
    after("optimised");
    constexpr std::uint64_t red_zone = 64;
    const SharedLayout shared(module_, executor_ == Executor::checked ? red_zone : 0);
    const ScalarCalls calls(module_, binder_);
    after("scalar");

    const CallGraph graph(module_);
    for (Value kernel : kernels(module_))
      entries_.push_back({kernel, nullptr, describe(kernel, shared.use_of(kernel), graph)});
    if (executor_ == Executor::lanes) run_each(lanes::scalar_passes, after);
    for (Entry& entry : entries_) emit(entry);
    export_entries();
    after("entries");
    run_each(lanes::vector_passes, after);
    return std::move(fallbacks_);
  }

private:
  using Value = llvm::Value;

  struct Entry {
    Value kernel, function;
    KernelDescriptor descriptor;
  };

  KernelDescriptor describe(Value kernel, const SharedUse& shared, const llvm::CallGraph& graph) const {
    using namespace llvm;
    const Builder build(module_);
    std::uint64_t private_bytes = 0;
    for (Value function : graph.reachable_from(kernel)) private_bytes += frame_bytes(function, build);
    const auto within = [&](const KernelLimit& limit, std::uint64_t bytes) {
      if (bytes > limit.bytes)
        refuse_at(text_attribute(kernel, line_mark),
                  concat("the kernel ", demangle_(name_of(kernel)), limit.complaint(bytes)));
      return static_cast<std::uint32_t>(bytes);
    };
    const unsigned bound = max_threads_of(kernel);
    return {.version = descriptor_version,
            .executor = executor_,
            .entry = nullptr,
            .max_threads = bound != 0 ? std::min(bound, max_block_threads) : max_block_threads,
            .static_shared_bytes = within(shared_limit, shared.static_bytes),
            .dynamic_shared_offset = static_cast<std::uint32_t>(shared.dynamic_offset),
            .private_bytes = within(private_limit, private_bytes),
            .frame_bytes_per_thread = 0,
            .waits = 0,
            .cluster_size = cluster_size_of(kernel),
            .flushes_subnormals = flushes_subnormals(kernel) ? 1U : 0U};
  }

  void run_each(std::span<const lanes::Pass> passes, const Observer& after) const {
    for (const lanes::Pass& pass : passes) {
      pass.run(module_, config_);
      after(pass.name);
    }
  }

  void emit(Entry& entry) {
    using namespace llvm;
    if (const std::string_view reason = text_attribute(entry.kernel, lanes::fallback_mark); !reason.empty()) {
      fallbacks_.push_back({demangle_(name_of(entry.kernel)), std::string(text_attribute(entry.kernel, line_mark)),
                            std::string(reason)});
      entry.descriptor.executor = Executor::fibers;
    }
    if (entry.descriptor.executor != Executor::lanes) {
      entry.function = make_fiber_entry(entry.kernel, binder_);
      return;
    }
    const lanes::Result result = lanes::vectorise(entry.kernel, config_);
    entry.function = result.entry;
    entry.descriptor.frame_bytes_per_thread = result.frame_bytes_per_thread;
  }

  static bool switches_threads(Value function) {
    const std::string_view name = llvm::name_of(function);
    return name == yield_helper || name == await_helper || waits(primitive_of_helper(name));
  }

  // Each entry takes its kernel's name, which is what debuggers and profilers show.
  void export_entries() {
    using namespace llvm;
    const ValueSet waiting = CallGraph(module_).leading_to(module_, switches_threads);
    for (auto& [kernel, function, descriptor] : entries_) {
      descriptor.waits = waiting.contains(function) ? 1 : 0;
      export_descriptor(name_of(kernel), descriptor, function);
      rename(function, "");
      api.SetLinkage(function, Linkage::Internal);
      replace_global(kernel, function);
    }
    run_passes(module_, "globaldce");
  }

  llvm::ModuleRef module_;
  const lanes::Config& config_;
  Executor executor_;
  Demangler demangle_;
  ThreadBinder binder_;
  List<Entry> entries_;
  List<Fallback> fallbacks_;
};

} // namespace kiln::inline KILN_ABI::detail::spmd
