#pragma once

// The choice between an exact answer and an estimate.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/trial.hpp>
#include <exodds/play/estimate.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace exodds::deck {

/// `exact_if_quick` tries for a tenth of the budget, and then estimates.
enum class method { exact, exact_if_quick, estimate };
EXODDS_PRINTS_ENUMERATORS(method, exact, exact_if_quick, estimate)

struct method_setup {
  method how = method::exact_if_quick;
  std::optional<std::uint64_t> games =
      std::nullopt; ///< The default is 100,000, or fewer each for many decks.
  std::uint64_t seed = sampling{}.seed;
  unsigned threads = sampling{}.threads;
  /// Told now and then what is being done, how many parts of it are done, and how many there are.
  std::function<void(const std::string&, std::uint64_t, std::uint64_t)> progress = nullptr;
  std::uint64_t practice = sampling{}.practice;
  std::function<void(const estimate&)> on_practice = nullptr; ///< As for `sampling`,
  relay* shared = nullptr;                                    ///< and so is this.
  EXODDS_PRINTS_FIELDS(method_setup, how, games, seed, threads, practice)
};

/// What an answer takes.
struct workload {
  std::int64_t points = 1;      ///< Each is the work of one estimate of a game that only draws.
  bool is_beyond_exact = false; ///< So that to try would be time lost.
  std::uint64_t usual_games = sampling{}.games;
  std::int64_t estimates = 1; ///< That each practise for themselves,
  std::int64_t practices = 1; ///< and how many times the usual practice each may take.
  EXODDS_PRINTS_FIELDS(workload, points, is_beyond_exact, usual_games, estimates, practices)
};

/// For that many estimates of one trial.
workload workload_of(const trial& tried, std::int64_t estimates = 1);

namespace detail {

/// Its practice gets budgets of its own, so that the plan does not depend on the number of games.
sampling sampling_for(const method_setup& chosen, const workload& work, const budget& usual);
/// Whoever asks for more games expects a longer wait, so each 100,000 get the usual work, up to twenty times.
budget budget_for(const sampling& games, const workload& work, const budget& usual);

} // namespace detail

/// Returns `exactly(budget)` or `roughly(sampling, budget)`, as the method says.
template <std::invocable<const budget&> Exactly, std::invocable<const sampling&, const budget&> Roughly>
auto by_method(const method_setup& chosen, const workload& work, Exactly exactly, Roughly roughly,
               const budget& limits = {}) {
  if (chosen.how == method::exact) return exactly(work_meter(limits));
  if (chosen.how == method::exact_if_quick && !work.is_beyond_exact) {
    budget about_a_second = limits;
    about_a_second.work /= 10;
    about_a_second.bytes /= 4;
    try {
      return exactly(work_meter(about_a_second));
    } catch (const too_large&) {
      // It is too slow to be exact, so the estimate follows.
    }
  }
  const sampling games = detail::sampling_for(chosen, work, limits);
  return roughly(games, work_meter(detail::budget_for(games, work, limits)));
}

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/method.ipp>
#endif
