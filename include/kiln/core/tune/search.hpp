// One search of a Space. It goes in batches: each is compiled in parallel, then checked, and then timed while nothing
// else of kiln's runs.
#pragma once

#include <kiln/core/tune/outputs.hpp>
#include <kiln/core/tune/problem.hpp>
#include <kiln/core/tune/search_order.hpp>
#include <kiln/core/tune/timing.hpp>

#include <algorithm>
#include <exception>
#include <functional>
#include <future>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kiln::inline KILN_ABI::detail {

// One call of a Tuner.
struct TunedLaunch {
  const ShapeFunction& shape;
  std::function<void(const PlacedKernel&, const Launch&)> launch;
  std::function<std::vector<TunedArgument>()> arguments;
};

class Search {
public:
  Search(const TuningProblem& problem, const TunedLaunch& call, const StreamRef& stream)
      : problem_(problem), call_(call), stream_(stream), order_(problem.space),
        outputs_(stream, problem.space.tolerance) {}

  // Leaves the buffers as they were, also when it throws. Nothing if every grid is empty, so that there is no work.
  std::optional<Winner> run() {
    stream_->runtime->synchronize(); // a fault of earlier work is no candidate's
    try {
      while (has_time() && run_batch()) {
      }
      play_off();
    } catch (...) {
      outputs_.restore_all();
      throw;
    }
    outputs_.restore_all();
    if (const Candidate* winner = best()) return Winner{winner->trial.choice, winner->object};
    for (const Candidate& candidate : candidates_)
      if (candidate.failure) std::rethrow_exception(candidate.failure);
    return std::nullopt;
  }

  std::vector<Trial> trials() const {
    std::vector<Trial> all;
    for (const Candidate& candidate : candidates_) all.push_back(candidate.trial);
    return all;
  }

private:
  struct Candidate {
    Trial trial{};
    Launch shape{1, 1};
    std::future<ObjectRef> compiled{};
    ObjectRef object{};
    PlacedKernel kernel{};
    std::exception_ptr failure{};
    bool is_timed = false;

    bool is_usable() const { return trial.dropped.empty(); }
  };

  // Some of the budget is kept for the play-off. It is overrun rather than give up after a few that fail.
  Seconds time_left() const { return 0.9 * Seconds(problem_.space.budget) - watch_.elapsed(); }
  bool has_time() const { return time_left() > Seconds(0) || (!best() && candidates_.size() < 64); }

  const Candidate* best() const {
    const Candidate* fastest = nullptr;
    for (const Candidate& candidate : candidates_)
      if (candidate.is_usable() && candidate.is_timed && (!fastest || candidate.trial.time < fastest->trial.time))
        fastest = &candidate;
    return fastest;
  }

  // What fails drops the candidate. A GPU that has faulted cannot go on, and the restore throws that again.
  template <class Step> void attempt(Candidate& candidate, const Step& step) {
    if (!candidate.is_usable()) return;
    const auto drop = [&](const Error& error) {
      candidate.trial.dropped = error.what();
      candidate.failure = std::current_exception();
      outputs_.restore_all();
      stream_->runtime->synchronize();
    };
    try {
      step();
    } catch (const CompileError& error) {
      drop(error);
    } catch (const LinkError& error) {
      drop(error);
    } catch (const LaunchError& error) {
      drop(error);
    } catch (const KernelFault& error) {
      drop(error);
    }
  }

  // No more than the time that is left allows, going by the last batch.
  std::size_t batch_size() const {
    const double widest = std::max(usable_cores(), 4U);
    if (!best()) return static_cast<std::size_t>(time_left() > Seconds(1) ? widest : 1);
    return static_cast<std::size_t>(std::clamp(time_left() / time_per_candidate_, 1.0, widest));
  }

  // False if there was none left.
  bool run_batch() {
    const Stopwatch watch;
    std::vector<Candidate*> batch;
    const Candidate* const leader = best();
    for (const std::size_t size = batch_size(); batch.size() < size;) {
      const std::optional<Choice> choice = order_.next(leader ? &leader->trial.choice : nullptr);
      if (!choice) break;
      batch.push_back(&candidates_.emplace_back(Candidate{{*choice}}));
      attempt(*batch.back(), [&] { start_compile(*batch.back(), leader != nullptr); });
    }
    if (batch.empty()) return false;
    for (Candidate* candidate : batch) attempt(*candidate, [&] { load(*candidate); });
    for (const Candidate* candidate : batch)
      if (candidate->is_usable()) outputs_.save(candidate->kernel.work->record, call_.arguments());
    for (Candidate* candidate : batch) attempt(*candidate, [&] { check(*candidate); });
    wait_for_variants();
    for (Candidate* candidate : batch) {
      attempt(*candidate, [&] { measure(*candidate); });
      if (problem_.space.progress) problem_.space.progress(++done_, order_.total());
    }
    outputs_.restore();
    unload_slow_ones();
    time_per_candidate_ = watch.elapsed() / static_cast<double>(batch.size());
    return true;
  }

  void start_compile(Candidate& candidate, bool is_optional) const {
    candidate.shape = call_.shape(candidate.trial.choice);
    if (is_empty(candidate.shape.grid)) {
      candidate.trial.dropped = "its grid is empty";
      return;
    }
    using std::chrono::milliseconds;
    const auto timeout = std::chrono::ceil<milliseconds>(std::max({time_left(), 10 * time_per_candidate_, Seconds(2)}));
    const auto promise = std::make_shared<std::promise<ObjectRef>>();
    candidate.compiled = promise->get_future();
    compile_in_background(problem_.program(candidate.trial.choice, is_optional ? timeout : milliseconds::max()), true,
                          [promise](ObjectRef object, const std::exception_ptr& failure) {
                            if (failure) promise->set_exception(failure);
                            else promise->set_value(std::move(object));
                          });
  }

  void load(Candidate& candidate) const {
    candidate.object = candidate.compiled.get();
    candidate.kernel = {problem_.load(candidate.object), stream_};
  }

  // Every run starts from the user's data, as a kernel may not be fit to run on its own output.
  Seconds run_once(const Candidate& candidate) const {
    outputs_.restore();
    return time_once(*stream_->runtime, [&] { call_.launch(candidate.kernel, candidate.shape); });
  }

  void check(Candidate& candidate) {
    run_once(candidate);
    candidate.trial.dropped = outputs_.disagreement();
    if (candidate.is_usable()) warm_up(Seconds(0.002), [&] { run_once(candidate); });
  }

  // The least time counts, as noise only adds. One that is far behind gets few runs.
  void measure(Candidate& candidate) const {
    constexpr int least_runs = 3, most_runs = 30;
    const Candidate* const leader = best();
    Seconds& time = candidate.trial.time = run_once(candidate);
    const Stopwatch watch;
    for (int runs = 1; runs < most_runs; ++runs) {
      const bool is_behind = leader && time > (runs < least_runs ? 4 : 1.5) * leader->trial.time;
      if (is_behind || (runs >= least_runs && watch.elapsed() > Seconds(0.02))) break;
      time = std::min(time, run_once(candidate));
    }
    candidate.is_timed = true;
  }

  // The few that are close to the best, the best first.
  std::vector<Candidate*> finalists() {
    std::vector<Candidate*> close;
    const Candidate* const leader = best();
    for (Candidate& candidate : candidates_)
      if (candidate.is_usable() && candidate.kernel.work && candidate.trial.time <= 1.25 * leader->trial.time)
        close.push_back(&candidate);
    std::sort(close.begin(), close.end(),
              [](const Candidate* a, const Candidate* b) { return a->trial.time < b->trial.time; });
    close.resize(std::min<std::size_t>(close.size(), 6));
    return close;
  }

  void unload_slow_ones() {
    const std::vector<Candidate*> kept = finalists();
    for (Candidate& candidate : candidates_)
      if (!is_among(&candidate, kept)) candidate.kernel = {};
  }

  // Times the finalists again in turns, so that a slow moment of the machine cannot have decided.
  void play_off() {
    constexpr int most_rounds = 30;
    const std::vector<Candidate*> close = finalists();
    const Stopwatch watch;
    for (int round = 0; close.size() > 1 && round < most_rounds && watch.elapsed() < 0.1 * problem_.space.budget;
         ++round)
      for (Candidate* candidate : close)
        attempt(*candidate, [&] { candidate->trial.time = std::min(candidate->trial.time, run_once(*candidate)); });
  }

  const TuningProblem& problem_;
  const TunedLaunch& call_;
  StreamRef stream_;
  Stopwatch watch_;
  SearchOrder order_;
  Outputs outputs_;
  std::list<Candidate> candidates_;
  Seconds time_per_candidate_{0};
  int done_ = 0;
};

} // namespace kiln::inline KILN_ABI::detail
