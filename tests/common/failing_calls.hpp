// Makes system calls of this process and its children fail, for good, as on a system that is out of order.
#pragma once

#include "common/test.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <stdexcept>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace kiln::test {

// If `flags` are given, the call fails only when its third argument has one of them.
inline void fail_system_call(std::uint32_t call, std::uint32_t error, std::uint32_t flags = 0) {
  sock_filter program[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
      BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, flags, 0, flags != 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  const sock_fprog filter{std::size(program), program};
  if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
    throw std::runtime_error("seccomp takes no filter");
}

inline bool can_fail_system_calls() { return ::prctl(PR_GET_SECCOMP) >= 0; }

inline void fail_to_lock_files() { fail_system_call(SYS_flock, ENOLCK); }

inline void fail_to_rename_files() {
#ifdef SYS_rename
  fail_system_call(SYS_rename, ENOSPC);
#endif
  fail_system_call(SYS_renameat, ENOSPC);
  fail_system_call(SYS_renameat2, ENOSPC);
}

inline void fail_to_create_files() {
#ifdef SYS_mkdir
  fail_system_call(SYS_mkdir, EROFS);
#endif
  fail_system_call(SYS_mkdirat, EROFS);
  fail_system_call(SYS_openat, EROFS, O_EXCL | (O_TMPFILE & ~O_DIRECTORY));
}

} // namespace kiln::test
