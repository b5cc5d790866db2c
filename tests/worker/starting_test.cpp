// Workers start in every kind of program without running any of it again, or else the compile stays in the host.
#include "common/test.hpp"
#include "worker/mock.hpp"

#include <sched.h>
#include <sys/mount.h>

namespace starting_test {

namespace fs = std::filesystem;
using namespace kiln::test;
using kiln::detail::contains;

struct Run {
  std::string trace, log;
};

Run run(const fs::path& program, const std::vector<std::string>& arguments = {}) {
  const fs::path trace = scratch_folder() / "trace";
  write_text(trace, "");
  const ScopedEnvironment tracing("TRACE", trace), logging("KILN_LOG", "1");
  const auto outcome = kiln::detail::Process({program, arguments}).finish(kiln::detail::Deadline::max());
  CHECK_MESSAGE(outcome.exit_code + outcome.signal == 0, outcome.errors);
  return {read_text(trace), outcome.errors};
}

fs::path copy_of(const fs::path& file, const char* folder = "plain") {
  fs::path copy = scratch_folder() / folder / file.filename();
  fs::create_directories(copy.parent_path());
  fs::copy_file(file, copy);
  return copy;
}

Run run_in_python(const fs::path& plugin, const std::string& meanwhile = "pass") {
  return run(PYTHON_PATH, {"-c",
                           "import ctypes, os, sys; open(os.environ['TRACE'], 'a').write('script '); "
                           "plugin = ctypes.CDLL(sys.argv[1]); " +
                               meanwhile + "; plugin.compile_once()",
                           plugin});
}

TEST_CASE("a worker runs neither the program's constructors nor main") {
  CHECK(run(HOST_PATH).trace == "constructor main in-worker ");
}

TEST_CASE("a program whose file has been deleted still has workers") {
  CHECK(run(copy_of(HOST_PATH), {"delete"}).trace == "constructor main in-worker ");
}

TEST_CASE("a statically linked program has workers") {
#ifdef STATIC_HOST_PATH
  CHECK(run(STATIC_HOST_PATH).trace == "constructor main in-worker ");
#else
  SKIP("sanitizers cannot be linked statically");
#endif
}

TEST_CASE("a Python plug-in has workers, whatever its path, unless its file has gone") {
  if (kiln::detail::has_sanitizer()) SKIP("Python has no sanitizer's runtime");
  CHECK(run_in_python(PLUGIN_PATH).trace == "script constructor in-worker ");
  CHECK(run_in_python(copy_of(PLUGIN_PATH, "a b:c")).trace == "script constructor in-worker ");
  const Run replaced = run_in_python(copy_of(PLUGIN_PATH), "os.remove(sys.argv[1]); open(sys.argv[1], 'w')");
  CHECK(replaced.trace == "script constructor in-host ");
  CHECK(contains(replaced.log, "compiling in this process"));
}

TEST_CASE("a setgid or setuid program compiles in its own process, and says so") {
  for (const fs::perms bit : {fs::perms::set_gid, fs::perms::set_uid}) {
    const fs::path program = copy_of(HOST_PATH);
    fs::permissions(program, bit, fs::perm_options::add);
    const Run result = run(program);
    CHECK(result.trace == "constructor main in-host ");
    CHECK(contains(result.log, "setuid"));
  }
}

TEST_CASE("without /proc a compile stays in the host, and says so") {
  if (kiln::detail::has_sanitizer()) SKIP("the sanitizers need /proc");
  constexpr int not_allowed = 77;
  const int status = run_in_fork([] {
    if ((::unshare(CLONE_NEWNS) != 0 && ::unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) ||
        ::mount("none", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
        ::mount("none", "/proc", "tmpfs", 0, nullptr) != 0)
      return not_allowed;
    std::string said;
    kiln::detail::leaked<kiln::detail::LogSink>().set([&](std::string_view line) { said += line; });
    return mock::compiler_id() == ::getpid() && contains(said, "/proc/self/exe") ? 0 : 1;
  });
  if (status == not_allowed) SKIP("this process may not have a mount namespace of its own");
  CHECK(status == 0);
}

TEST_CASE("KILN_WORKERS=0 keeps compiles in the host, with their errors, timeout and rounding mode") {
  run_in_fresh_process({{"KILN_WORKERS", "0"}}, [] {
    CHECK(mock::compiler_id() == ::getpid());
    CHECK_THROWS_SAYING(mock::run("error"), kiln::CompileError, "message");
    CHECK_THROWS_SAYING(mock::run("sleep", {.timeout = std::chrono::milliseconds(0)}), kiln::CompileError, "timed out");
    std::fesetround(FE_UPWARD);
    CHECK(mock::run("rounding") == std::to_string(FE_TONEAREST));
  });
  const ScopedEnvironment wrong("KILN_WORKERS", "many");
  CHECK_THROWS_SAYING(mock::run("pid"), kiln::Error, "KILN_WORKERS", "many");
}

} // namespace starting_test
