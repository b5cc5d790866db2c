// What the three runners share: reading a workload, timing it and judging its output. See README.md.
//
// A runner is `speed::main<Engine>`, where an Engine has:
//   extension      of its source files
//   probe, empty   sources: `out[i] = in[i] + SALT` for unsigned i below n, and one that does nothing
//   name()         what it is, with its version
//   load(workload, source, input)    compiles, allocates and returns a Job
//   record(workload, source, input)  the reference engine only: shapes the input, returns the output
#pragma once

#include "../../conformance/case.hpp"

#include <chrono>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <random>
#include <set>

namespace speed {

namespace fs = std::filesystem;
using conformance::Bytes;
using conformance::Type;

struct Workload : conformance::Case {
  unsigned n = 0;        // the kernel's third argument
  unsigned outliers = 0; // how many elements may be beyond the tolerance
};

struct Job {
  std::function<void()> clear;  // zeroes the output, and waits
  std::function<void()> launch; // launches, and waits
  std::function<Bytes()> output;
};

inline Workload load_workload(const fs::path& path) {
  Workload w;
  w.path = path;
  w.name = path.stem().string();
  std::istringstream lines(conformance::detail::read_file(path));
  std::string line;
  std::getline(lines, line); // the description
  const auto field = [&](const std::string& key, auto&... values) {
    if (!std::getline(lines, line) || !conformance::detail::parse(line, "// " + key + " ", values...))
      conformance::detail::fail(path, "missing or malformed '// " + key + "' line");
  };
  field("grid", w.grid[0], w.grid[1], w.grid[2]);
  field("block", w.block[0], w.block[1], w.block[2]);
  field("n", w.n);
  field("input", w.input_type, w.input_count);
  field("output", w.output_type, w.output_count, w.tolerance);
  field("outliers", w.outliers);
  return w;
}

inline Bytes read_bytes(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) conformance::detail::fail(path, "cannot be read; the OpenMP runner writes it");
  Bytes bytes(fs::file_size(path));
  file.read(reinterpret_cast<char*>(bytes.data()), std::streamsize(bytes.size()));
  return bytes;
}

inline void write_bytes(const fs::path& path, std::span<const std::byte> bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!file.write(reinterpret_cast<const char*>(bytes.data()), std::streamsize(bytes.size())).flush())
    conformance::detail::fail(path, "cannot be written");
}

// Says what is wrong with `got`, or nothing if it passes.
inline std::optional<std::string> fault(const Workload& w, const Bytes& got, const Bytes& want) {
  using conformance::detail::word_at;
  if (got.size() != w.output_bytes() || want.size() != w.output_bytes()) return "wrong output size";
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < w.output_count; ++i)
    wrong += !conformance::detail::matches(w, word_at(got, i), word_at(want, i));
  if (wrong <= w.outliers) return std::nullopt;
  return std::to_string(wrong) + " wrong values: " + *conformance::first_difference(w, got, want);
}

inline void verify(const Workload& w, const Job& job, const Bytes& want) {
  if (const auto message = fault(w, job.output(), want)) throw std::runtime_error(*message);
}

class Stopwatch {
public:
  double ms() const { return std::chrono::duration<double, std::milli>(Clock::now() - start).count(); }

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start = Clock::now();
};

inline void report(const std::string& key, double ms) { std::cout << "ms " << key << ' ' << ms << '\n' << std::flush; }

// The least time of a warm launch: of five or more in 0.15 s, or of as many as start within 0.4 s.
inline double best_launch(const Job& job) {
  job.clear();
  job.launch();
  double best = HUGE_VAL;
  const Stopwatch total;
  for (int count = 0; total.ms() < (count < 5 ? 400 : 150); ++count) {
    job.clear();
    const Stopwatch one;
    job.launch();
    best = std::min(best, one.ms());
  }
  return best;
}

template <class Engine> void measure_workload(Engine& engine, const fs::path& path, const fs::path& data) {
  const Workload w = load_workload(path);
  const std::string source = conformance::detail::read_file(fs::path(path).replace_extension(Engine::extension));
  const fs::path input = data / (w.name + ".input"), expected = data / (w.name + ".expected");
  if constexpr (requires { &Engine::record; }) {
    if (!fs::exists(expected)) {
      Bytes in = conformance::make_input(w);
      const Bytes out = engine.record(w, source, in);
      if (!fault(w, Bytes(out.size()), out)) throw std::runtime_error("doing nothing would pass");
      write_bytes(input, in);
      write_bytes(expected, out);
    }
  }
  const Job job = engine.load(w, source, read_bytes(input));
  const double ms = best_launch(job);
  verify(w, job, read_bytes(expected));
  report(w.name, ms);
}

inline Workload small_workload(const std::string& name, unsigned blocks) {
  Workload w;
  w.name = name;
  w.grid = {blocks, 1, 1};
  w.block = {256, 1, 1};
  w.n = w.input_count = w.output_count = blocks * 256;
  return w;
}

// The time on `watch` once a source that was never seen before has given its first result.
template <class Engine> double first_result(Engine& engine, const Stopwatch& watch) {
  const unsigned salt = std::random_device{}() | 1;
  const Workload w = small_workload("probe" + std::to_string(salt), 1);
  const Job job =
      engine.load(w, "#define SALT " + std::to_string(salt) + "u\n" + Engine::probe, Bytes(w.output_bytes()));
  job.launch();
  const double ms = watch.ms();
  Bytes want;
  for (unsigned i = 0; i < w.n; ++i) conformance::detail::append(want, salt);
  verify(w, job, want);
  return ms;
}

template <class Engine> void measure_overheads(Engine& engine, const Stopwatch& since_opening) {
  report("first_source", first_result(engine, since_opening));
  report("second_source", first_result(engine, Stopwatch{}));

  const Workload w = small_workload("empty", 64);
  const Job job = engine.load(w, Engine::empty, Bytes(w.output_bytes()));
  constexpr int batch = 100;
  const auto launch_batch = [&] {
    for (int i = 0; i < batch; ++i) job.launch();
  };
  report("empty_launch", best_launch({[] {}, launch_batch, {}}) / batch);
}

template <class Engine> int main(int argc, char** argv) try {
  if (argc != 3 && argc != 4) {
    std::cerr << "usage: " << argv[0] << " WORKLOAD_FOLDER DATA_FOLDER [WORKLOAD | overheads]\n";
    return 2;
  }
  const fs::path folder = argv[1], data = argv[2];
  const std::string only = argc == 4 ? argv[3] : "";
  std::set<fs::path> paths;
  for (const auto& entry : fs::directory_iterator(folder))
    if (entry.path().extension() == ".cu" && (only.empty() || entry.path().stem() == only)) paths.insert(entry.path());
  if (paths.empty() && only != "overheads") conformance::detail::fail(folder / only, "no workload");
  fs::create_directories(data);
  setenv("KILN_CACHE_SIZE", "0", 1);
  setenv("POCL_KERNEL_CACHE", "0", 1);

  int failures = 0;
  const auto attempt = [&](const std::string& name, const auto& measure) {
    try {
      measure();
    } catch (const std::exception& error) {
      std::cout << "FAIL " << name << ' ' << error.what() << '\n' << std::flush;
      ++failures;
    }
  };
  const Stopwatch since_opening;
  Engine engine;
  if (only.empty() || only == "overheads") attempt("overheads", [&] { measure_overheads(engine, since_opening); });
  for (const fs::path& path : paths) attempt(path.stem().string(), [&] { measure_workload(engine, path, data); });
  std::cout << "engine " << engine.name() << '\n' << std::flush;
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

} // namespace speed
