#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/method.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE workload workload_of(const trial& tried, std::int64_t estimates) {
  constexpr std::ptrdiff_t most_effects_for_exact = 5;
  const auto* turns = std::get_if<turn_setup>(&tried.played);
  if (turns == nullptr) return {.points = estimates, .estimates = estimates};
  const std::vector<card_use> uses = play_turns(tried.cards, *turns, tried.asked).uses;
  const auto has_effect = [](const card_use& use) {
    return use.played == card_use::kind::built_in || use.played == card_use::kind::own;
  };
  // Whole turns take several times the work of a game that only draws.
  return {.points = 2 * estimates * (std::max)(turns->turn - 1, 1),
          .is_beyond_exact =
              turns->turn > 0 && std::count_if(uses.begin(), uses.end(), has_effect) > most_effects_for_exact,
          .estimates = estimates};
}

namespace detail {

inline constexpr std::uint64_t budgets_for_practice = 3;

EXODDS_INLINE sampling sampling_for(const method_setup& chosen, const workload& work, const budget& usual) {
  return {chosen.games.value_or(work.usual_games),
          chosen.seed,
          chosen.threads,
          chosen.practice,
          (cost(usual.work) * budgets_for_practice * work.practices * chosen.practice).value(),
          chosen.on_practice,
          chosen.shared};
}

EXODDS_INLINE budget budget_for(const sampling& games, const workload& work, const budget& usual) {
  const cost for_games =
      std::clamp<std::uint64_t>((cost(games.games) * work.points / 100'000).value(), 1, 20);
  const std::uint64_t times =
      (for_games + cost(budgets_for_practice) * work.practices * games.practice * work.estimates).value();
  budget larger{(cost(usual.work) * times).value(), usual.outcomes, usual.bytes};
  if (usual.progress)
    larger.progress = [&usual, times](std::uint64_t done) { return usual.progress(done / times); };
  return larger;
}

} // namespace detail

} // namespace exodds::deck
