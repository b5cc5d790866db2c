// Halts, when the process exits, a thread that is still inside NVIDIA's compiler. The compiler's own exit handler
// unmaps the memory that such a thread works in, which would turn a clean exit into a crash.
#pragma once

#include <kiln/support/config.hpp>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <dlfcn.h>
#include <poll.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

namespace kiln::inline KILN_ABI::detail::cuda {

class Runaway {
public:
  // Called by the thread itself, before it enters the compiler.
  static long enrol() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, halt_signal);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    return ::syscall(SYS_gettid);
  }

  // The compilers work on one source at a time, so the first to overrun is the one that is running.
  static void halt_at_exit(long thread) {
    // Handlers run in reverse order, and the compiler has registered its own by now.
    if (long none = 0; thread_.compare_exchange_strong(none, thread) && !has_handler_.exchange(true)) std::atexit(halt);
  }
  static void has_ended(long thread) { thread_.compare_exchange_strong(thread, 0); }

private:
  static constexpr int halt_signal = SIGURG; // ignored by default, so a late one does no harm

  static void wait_for_verdict(int, siginfo_t*, void* context) {
    if (::syscall(SYS_gettid) != thread_) return;
    const auto& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
#if defined(__x86_64__)
    paused_at_ = reinterpret_cast<void*>(machine.gregs[REG_RIP]);
#else
    paused_at_ = reinterpret_cast<void*>(machine.pc);
#endif
    while (paused_at_) ::poll(nullptr, 0, 1);
  }

  // A thread halted inside malloc would keep its lock, so it is let go until it is caught in the compiler's own code.
  static void halt() {
    if (thread_ == 0) return;
    struct sigaction action{};
    action.sa_sigaction = wait_for_verdict;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    ::sigaction(halt_signal, &action, nullptr);
    for (int attempt = 0; attempt < 1000; ++attempt, ::poll(nullptr, 0, 2)) {
      if (void* const address = paused_at_) {
        if (Dl_info binary{}; dladdr(address, &binary) && std::strstr(binary.dli_fname, "libnv")) return;
        paused_at_ = nullptr;
      } else if (::syscall(SYS_tgkill, ::getpid(), thread_.load(), halt_signal) != 0) {
        return;
      }
    }
  }

  static inline constinit std::atomic<long> thread_{0};
  static inline constinit std::atomic<void*> paused_at_{nullptr};
  static inline constinit std::atomic<bool> has_handler_{false};
};

} // namespace kiln::inline KILN_ABI::detail::cuda
