#include "method.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

namespace commands::deck {
namespace {

enum class method { exact, exact_if_quick, estimate };

/// What is typed wins over what is saved.
method chosen_method(const arguments& given) {
  const bool may_estimate = given.has("--games") || given.is_on("--estimate");
  if (given.is_on("--exact") && may_estimate) {
    const bool typed_estimate =
        given.is_typed("--games") || (given.is_typed("--estimate") && given.is_on("--estimate"));
    if (given.is_typed("--exact") == typed_estimate)
      throw exodds::bad_input("--exact cannot go with --estimate or --games");
    if (!typed_estimate) return method::exact;
  }
  const bool is_implied = given.is_on("--play") && !given.is_on("--exact") && !given.has("--estimate");
  if (!may_estimate && !is_implied && given.is_typed("--seed"))
    throw exodds::bad_input("--seed needs --estimate or --games");
  return given.has("--games")         ? method::estimate
         : may_estimate || is_implied ? method::exact_if_quick
                                      : method::exact;
}

exodds::deck::sampling chosen_sampling(const arguments& given, std::uint64_t usual_games) {
  const std::string cores = concat(std::clamp(std::thread::hardware_concurrency(), 1U, 64U));
  return {given.whole<std::uint64_t>("--games", concat(usual_games), 1, 1'000'000'000),
          given.whole<std::uint64_t>("--seed", "1"), given.whole<unsigned>("--threads", cores, 1, 1024)};
}

answer exactly_or_advice(const arguments& given, const exact_method& exactly) {
  try {
    return exactly(exodds::work_meter(given.limits(), "the exact answer",
                                      "give --estimate, name fewer cards or groups (a group counts once)"));
  } catch (const exodds::too_large& problem) {
    if (!std::string_view(problem.what()).ends_with("ask for an estimate")) throw;
    throw exodds::too_large(concat(problem.what(), " with --estimate"));
  }
}

/// Whoever asks for more games expects a longer wait, so each 100,000 get the usual work, up to twenty times.
exodds::work_meter budget_for_games(const arguments& given, std::uint64_t games, std::int64_t points) {
  const auto times = static_cast<std::uint64_t>(
      std::clamp<std::int64_t>(static_cast<std::int64_t>(games) * points / 100'000, 1, 20));
  const exodds::budget& usual = given.limits();
  exodds::budget larger{usual.work * times, usual.outcomes, usual.bytes};
  if (usual.progress)
    larger.progress = [&usual, times](std::uint64_t done) { return usual.progress(done / times); };
  return exodds::work_meter(std::move(larger));
}

} // namespace

workload workload_of(const setup& asked, const lib::question& question, std::int64_t points) {
  constexpr std::ptrdiff_t most_effects_for_exact = 5;
  if (!asked.plays_turns()) return {points, asked.has_choices(), false};
  const std::vector<lib::card_use> uses = asked.played_turns(question).uses;
  const auto has_effect = [](const lib::card_use& use) {
    return use.played == lib::card_use::kind::built_in || use.played == lib::card_use::kind::own;
  };
  // Whole turns take several times the work of a game that only draws.
  return {4 * points * std::max(asked.turns().last - 1, 1), true,
          asked.turns().last > 0 &&
              std::count_if(uses.begin(), uses.end(), has_effect) > most_effects_for_exact};
}

answer answer_by_method(const arguments& given, const workload& work, const exact_method& exactly,
                        const rough_method& roughly) {
  const method chosen = chosen_method(given);
  const exodds::deck::sampling sampled = chosen_sampling(given, work.usual_games);
  if (chosen == method::exact) return exactly_or_advice(given, exactly);
  if (chosen == method::exact_if_quick && !work.is_beyond_exact) {
    exodds::budget about_a_second = given.limits();
    about_a_second.work /= 10;
    about_a_second.bytes /= 4;
    try {
      return exactly(about_a_second);
    } catch (const exodds::too_large&) {
      // It is too slow to be exact, so the estimate follows.
    }
  }
  answer result = roughly(sampled, budget_for_games(given, sampled.games, work.points));
  exodds::report::document& page = result.document;
  page.assumptions.insert(page.assumptions.end(),
                          {{"games", concat(sampled.games)}, {"seed", concat(sampled.seed)}});
  if (work.has_choices)
    page.notes.emplace_back(
        "The games followed a plan that sees only what a player would, so the best play may do better.");
  page.notes.emplace_back(
      "This is an estimate from shuffled games, not an exact answer. Low and high bound a 99% interval.");
  return result;
}

exodds::rational in_millionths(double figure) { return {std::llround(figure * 1e6), 1'000'000}; }

std::vector<exodds::report::cell> estimate_cells(const exodds::deck::estimate& sampled, bool is_chance) {
  using exodds::report::style;
  const style shown_as = is_chance ? style::estimated_chance : style::estimated_number;
  return {{in_millionths(sampled.value), shown_as},
          {in_millionths(sampled.low), shown_as},
          {in_millionths(sampled.high), shown_as},
          sampled.games};
}

} // namespace commands::deck
