#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/deck/detail/estimate/game.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <variant>

namespace exodds::deck::detail {

/// Refuses a `play` that does not end in some random games in which the player never stops by choice. The
/// solver could miss such a loop, when its bounds settle the answer before it goes round.
inline void look_for_endless_loops(const program& rules, const work_meter& meter) {
  const auto may_loop = [](const instruction& op) {
    const auto* playing = std::get_if<play_op>(&op);
    return playing != nullptr && std::any_of(playing->options.begin(), playing->options.end(),
                                             [](const play_option& one) { return one.tag == 0; });
  };
  if (std::none_of(rules.code.begin(), rules.code.end(), may_loop)) return;
  constexpr std::uint64_t games = 32;
  const deck_slots slots(rules.copies);
  game played(rules);
  played.stops_when_won = false;
  move_list moves;
  for (std::uint64_t number = 0; number < games; ++number) {
    random_stream random(0, number);
    played.start(slots, {1, number});
    for (played.run(moves); !moves.empty(); played.run(moves)) {
      const std::size_t first = moves.front().is_stop() ? 1 : 0;
      played.make(moves[first + random.below(moves.size() - first)]);
      meter.spend(played.take_work() + 10 * moves.size());
    }
    meter.spend(played.take_work());
  }
}

} // namespace exodds::deck::detail
