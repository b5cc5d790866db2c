// What one thread needs to run blocks: a stack, shared memory, the frame of Lanes, and fibers.
#pragma once

#include <kiln/runtimes/cpu/checked/checker.hpp>
#include <kiln/runtimes/cpu/faults/bad_access.hpp>
#include <kiln/runtimes/cpu/fibers/scheduler.hpp>
#include <kiln/runtimes/cpu/fibers/spin_watch.hpp>
#include <kiln/runtimes/cpu/run/float_mode.hpp>
#include <kiln/runtimes/cpu/run/grid.hpp>
#include <kiln/support/lean/unique.hpp>
#include <kiln/support/round_up.hpp>

#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <optional>
#include <utility>

namespace kiln::inline KILN_ABI::detail::cpu {

// Kernels run on the worker's own stack, so that the size of the caller's does not matter, and a fault or a block
// that has to wait can leave them by switching back.
class Worker {
public:
  static Worker& of(const spmd::ThreadState& thread) { return *static_cast<Worker*>(thread.block->worker); }
  static Fiber& fiber_of(const spmd::ThreadState& thread) { return *static_cast<Fiber*>(thread.fiber); }

  Grid& grid() const { return *grid_; }
  FiberScheduler& fibers() const { return *fibers_; }
  checked::Checker* checker() const { return active_checker_; } // null unless the kernel is checked
  SpinWatch& spins() { return spins_; }
  CanaryCache& canaries() { return canaries_; }
  unsigned fiber_count() const { return fibers_ ? fibers_->stacks().count() : 0; }
  std::span<std::byte> shared_memory() const { return {state_.shared, shared_bytes_}; }

  bool is_private(const spmd::ThreadState& thread, const void* address) const {
    const auto holds = [&](std::span<std::byte> memory) {
      return address_of(address) - address_of(memory.data()) < memory.size();
    };
    return holds(stack_of(thread)) || (code_->executor == spmd::Executor::lanes && holds({state_.frame, frame_bytes_}));
  }

  // Room for the arguments of a launch that this worker's thread makes.
  std::byte* argument_space(std::size_t bytes) {
    arguments_.reserve(bytes, "a kernel's arguments");
    return arguments_.data();
  }

  // In a cluster, call it for each block.
  void join(Grid& grid, Cluster* cluster = nullptr, std::size_t rank = 0) {
    grid_ = &grid;
    code_ = nullptr;
    cluster_shared_ = cluster ? cluster->shared_memory(rank) : nullptr;
    seats_ = {{{grid.barrier}, {cluster ? &cluster->barrier : nullptr}}};
    awaited_.reset();
  }

  // Throws what a helper threw, CaughtSignal or OutOfMemory. Only a kernel that waits may stop unfinished.
  BlockStatus run(const spmd::KernelDescriptor& code, Run blocks) {
    if (code_ != &code) prepare(code);
    blocks_ = blocks;
    return enter(main_);
  }

  // These are for a block that has stopped unfinished.
  Run take_later_blocks() { return {blocks_.first + 1, std::exchange(blocks_.end, blocks_.first + 1)}; }
  BlockStatus resume() { return enter(paused_ ? paused_->context : main_); }
  std::optional<spmd::BlockGroup> awaited() const { return awaited_; }
  bool is_held_at_barrier() { return awaited_ && seat(*awaited_).must_wait(); }
  Finding describe_wait(std::string text) const {
    return paused_ && !awaited_ ? fibers_->describe_spin(std::move(text), *paused_) : Finding{"", text};
  }
  void abandon() {
    main_.abandon();
    fibers_.reset();
  }

  // For a thread that polls memory: lets the block's other threads run, and now and then other blocks. Lanes sees to
  // the other threads itself. `frames` is the lowest address of the thread's state, with its registers saved.
  void yield(const spmd::ThreadState& thread, const void* polled, const std::byte* frames) {
    auto* fiber = static_cast<Fiber*>(thread.fiber);
    if (spins_.wants_sample()) {
      const std::span<std::byte> stack = stack_of(thread);
      const unsigned active = fiber ? fibers_->active_threads() : 1;
      if (const BlockStatus status = spins_.sample({frames, stack.data() + stack.size()}, polled, active);
          status != BlockStatus::running)
        pause(fiber, status);
    }
    if (fiber) fibers_->yield(*fiber, spins_.stalled());
  }

  BarrierSeat& seat(spmd::BlockGroup group) { return seats_[group == spmd::BlockGroup::grid ? 0 : 1]; }

  // Pauses the whole block, which is resumed when the barrier that it has arrived at is open.
  void await(const spmd::ThreadState& thread, spmd::BlockGroup group) {
    awaited_ = group;
    if (is_held_at_barrier()) pause(static_cast<Fiber*>(thread.fiber), BlockStatus::preempted);
    awaited_.reset();
  }

  // For a block that has finished. As on a GPU, its cluster goes on without it, and a grid does not.
  void leave_barriers() {
    seat(spmd::BlockGroup::grid).arrival.reset();
    if (const BarrierSeat& own = seat(spmd::BlockGroup::cluster); own.barrier) own.barrier->leave(own.arrival);
  }

  // Gives back what only an unusual kernel needs.
  void leave() {
    constexpr std::size_t most_kept = std::size_t{32} << 20;
    if (frame_.size() > most_kept) frame_ = {};
    if (fibers_ && (fibers_->stacks().usable_bytes() - recursion_bytes) * fibers_->stacks().count() > most_kept)
      fibers_.reset();
  }

  // Runs a helper for generated code, which has no unwind tables: an exception ends the block here.
  template <class Helper> auto shield(const spmd::ThreadState& thread, const Helper& helper) noexcept {
    try {
      return helper();
    } catch (...) {
      failure_ = std::current_exception();
    }
    (thread.fiber ? fiber_of(thread).context : main_).switch_to(caller_);
    __builtin_unreachable();
  }

private:
  static constexpr std::size_t main_stack_bytes = std::size_t{16} << 20;
  static constexpr std::size_t recursion_bytes = std::size_t{512} << 10; // of a fiber, beyond its private data

  std::span<std::byte> stack_of(const spmd::ThreadState& thread) const {
    return thread.fiber ? fibers_->stacks()[thread.rank] : stack_[0];
  }

  static std::byte* scratch(Mapping& memory, std::size_t bytes, std::string_view purpose) {
    constexpr std::size_t margin = round_up(spmd::scratch_margin, std::size_t{64} << 10); // pages of any size
    memory.reserve(bytes + 2 * margin, purpose);
    // A masked load that reaches into a page which was never touched takes hundreds of cycles.
    memory.data()[margin - 1] = memory.data()[margin + bytes + 63] = std::byte{};
    return memory.data() + margin;
  }

  void prepare(const spmd::KernelDescriptor& code) {
    state_ = grid_->shape;
    state_.worker = this;
    state_.stack_limit = stack_.limit(0);
    const std::size_t threads = volume(state_.block_size);
    shared_bytes_ = shared_bytes_of(code, state_);
    state_.shared = cluster_shared_ ? cluster_shared_ : scratch(shared_, shared_bytes_, "shared memory");
    active_checker_ = grid_->shadow ? prepare_checker(shared_bytes_) : nullptr;
    frame_bytes_ = round_up(threads, spmd::frame_granule) * code.frame_bytes_per_thread;
    if (code.executor == spmd::Executor::lanes) state_.frame = scratch(frame_, frame_bytes_, "a block's private data");
    if (needs_fibers(code)) prepare_fibers(static_cast<unsigned>(threads), code.private_bytes + recursion_bytes);
    if (!main_.started()) main_.start(stack_[0], run_main, this);
    code_ = &code;
  }

  checked::Checker* prepare_checker(std::size_t shared_bytes) {
    if (!checker_ || checker_->worn_out()) checker_ = new_unique<checked::Checker>();
    checker_->prepare(*grid_->shadow, state_, shared_bytes);
    return checker_.get();
  }

  void prepare_fibers(unsigned threads, std::size_t stack_bytes) {
    constexpr std::size_t stack_granule = std::size_t{16} << 10;
    if (fibers_) {
      threads = std::max(threads, fibers_->stacks().count());
      stack_bytes = std::max(stack_bytes, fibers_->stacks().usable_bytes());
    }
    if (!fibers_ || threads > fibers_->stacks().count() || stack_bytes > fibers_->stacks().usable_bytes())
      fibers_ = new_unique<FiberScheduler>(threads, round_up(stack_bytes, stack_granule), run_fiber);
    fibers_->prepare(state_, active_checker_);
  }

  BlockStatus enter(Context& context) {
    status_ = BlockStatus::finished;
    {
      const FaultTrap trap(recovery_);
      const KernelFloatMode mode(code_->flushes_subnormals != 0);
      caller_.switch_to(context);
    }
    if (!failure_ && recovery_.signal.number == 0) return status_;
    abandon();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    throw CaughtSignal{std::exchange(recovery_.signal, {}),
                       code_->executor != spmd::Executor::lanes ? std::optional(state_.block_index) : std::nullopt};
  }

  void pause(Fiber* fiber, BlockStatus status) {
    status_ = status;
    paused_ = fiber;
    if (fiber) fiber->wait = Wait::yield;
    (fiber ? fiber->context : main_).switch_to(caller_);
  }

  static void recover(void* argument) {
    Worker& self = *static_cast<Worker*>(argument);
    Context::abandon_frames_at(self.recovery_.signal.stack);
    self.faulted_.switch_to(self.caller_);
  }

  [[noreturn]] static void run_main(void* argument) {
    for (Worker& self = *static_cast<Worker*>(argument);; self.main_.switch_to(self.caller_)) {
      if (self.code_->executor == spmd::Executor::lanes) self.run_lanes();
      else self.shield({}, [&] { self.run_threads(); });
    }
  }

  [[noreturn]] static void run_fiber(void* argument) {
    for (Fiber& fiber = *static_cast<Fiber*>(argument);;) {
      Worker& self = of(fiber.thread);
      self.call<spmd::FiberEntry>(&fiber.thread);
      self.shield(fiber.thread, [&] { self.fibers_->exit(fiber); });
    }
  }

  // Clang's check of indirect calls reads a signature in front of the callee, which generated code lacks.
  template <class Entry, class... Arguments>
#ifdef __clang__
  __attribute__((no_sanitize("function", "cfi-icall")))
#endif
  void call(Arguments... arguments) const {
    reinterpret_cast<Entry>(code_->entry)(arguments...);
  }

  // A block that may wait runs alone, so that those after it can be given to another worker.
  void run_lanes() {
    for (std::uint64_t count = 1; blocks_.first < blocks_.end; blocks_.first += count) {
      state_.block_index = index_in(state_.grid_size, blocks_.first);
      if (code_->waits != 0) spins_.begin_block(64, shared_memory(), {state_.frame, frame_bytes_});
      else count = std::min<std::uint64_t>(blocks_.size(), state_.grid_size[0] - state_.block_index[0]);
      call<spmd::LanesEntry>(&state_, static_cast<std::uint32_t>(count));
    }
  }

  void run_threads() {
    for (; blocks_.first < blocks_.end && !grid_->failed; ++blocks_.first) {
      state_.block_index = index_in(state_.grid_size, blocks_.first);
      if (active_checker_) active_checker_->begin_block(blocks_.first, cluster_shared_ != nullptr);
      spins_.begin_block(256 + 16 * volume(state_.block_size), shared_memory());
      if (needs_fibers(*code_)) fibers_->run_block(main_);
      else run_threads_in_order();
      if (active_checker_) active_checker_->end_block();
    }
  }

  void run_threads_in_order() {
    spmd::ThreadState thread{&state_, {}, 0, state_.stack_limit, nullptr};
    const auto [width, height, depth] = state_.block_size;
    for (std::uint32_t z = 0; z < depth; ++z)
      for (std::uint32_t y = 0; y < height; ++y)
        for (std::uint32_t x = 0; x < width; ++x, ++thread.rank) {
          thread.thread_index = {x, y, z};
          call<spmd::FiberEntry>(&thread);
        }
  }

  alignas(cache_line_pair) spmd::BlockState state_{};
  checked::Checker* active_checker_ = nullptr;
  Grid* grid_ = nullptr;
  const spmd::KernelDescriptor* code_ = nullptr;
  Run blocks_;
  std::size_t shared_bytes_ = 0, frame_bytes_ = 0;
  BlockStatus status_ = BlockStatus::finished;
  Fiber* paused_ = nullptr;
  std::byte* cluster_shared_ = nullptr;
  std::array<BarrierSeat, 2> seats_{};
  std::optional<spmd::BlockGroup> awaited_;
  std::exception_ptr failure_;
  Recovery recovery_{recover, this};
  Stacks stack_{1, main_stack_bytes};
  Context caller_, main_, faulted_;
  Mapping arguments_, shared_, frame_;
  Unique<FiberScheduler> fibers_;
  Unique<checked::Checker> checker_;
  CanaryCache canaries_;
  SpinWatch spins_;
};

} // namespace kiln::inline KILN_ABI::detail::cpu
