// Graphs for back ends that have none of their own: a list of operations, queued again at each launch.
#pragma once

#include <kiln/core/runtime.hpp>
#include <kiln/support/lean/list.hpp>
#include <kiln/support/lean/shared.hpp>
#include <kiln/support/round_up.hpp>

#include <cstring>
#include <memory>
#include <mutex>

namespace kiln::inline KILN_ABI::detail {

class RecordedGraph final : public RuntimeGraph, public RuntimeStream {
public:
  void launch(RuntimeStream& stream) override {
    for (Operation& operation : operations_) {
      if (operation.kernel) stream.launch(*operation.kernel, operation.shape, operation.arguments.data());
      else if (operation.from) stream.copy(operation.to, operation.from, operation.count);
      else stream.fill(operation.to, operation.values, operation.count);
    }
  }

private:
  struct Operation {
    RuntimeKernel* kernel = nullptr;
    Launch shape{1, 1};
    Bytes values{};          // a launch's arguments, or a fill's pattern
    List<void*> arguments{}; // into `values`
    void* to = nullptr;
    const void* from = nullptr;
    std::size_t count = 0;
  };

  void launch(RuntimeKernel& kernel, const Launch& shape, void** arguments) override {
    const auto slot_size = [](const ParameterType& parameter) {
      constexpr std::size_t unit = alignof(std::max_align_t);
      return round_up(parameter.size, unit);
    };
    Operation operation{&kernel, shape};
    std::size_t total = 0;
    for (const ParameterType& parameter : kernel.declared_parameters) total += slot_size(parameter);
    operation.values.resize(total);
    std::byte* slot = operation.values.data();
    for (const ParameterType& parameter : kernel.declared_parameters) {
      operation.arguments.push_back(std::memcpy(slot, *arguments++, parameter.size));
      slot += slot_size(parameter);
    }
    add(std::move(operation));
  }
  void copy(void* to, const void* from, std::size_t bytes) override { add({.to = to, .from = from, .count = bytes}); }
  void fill(void* to, ByteView pattern, std::size_t count) override {
    add({.values = copy_bytes(pattern), .to = to, .count = count});
  }

  std::shared_ptr<RuntimeEvent> record() override { refuse(); }
  void wait(const std::shared_ptr<RuntimeEvent>&) override { refuse(); }
  void synchronize() override { refuse(); }
  void* native() override { return nullptr; }

  [[noreturn]] static void refuse() { throw LaunchError("only launches, copies and fills can be captured"); }

  void add(Operation operation) {
    const std::lock_guard lock(mutex_);
    operations_.push_back(std::move(operation));
  }

  std::mutex mutex_; // while recording
  List<Operation> operations_;
};

// A whole implementation of RuntimeDevice::capture.
inline std::shared_ptr<RuntimeGraph> record_graph(const RuntimeDevice::Recorder& record) {
  const auto graph = new_shared<RecordedGraph>();
  record(graph);
  return graph;
}

} // namespace kiln::inline KILN_ABI::detail
