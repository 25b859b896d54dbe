#pragma once

// Why a game was lost, as far as counts of cards say.

#include <exodds/play/detail/game.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace exodds::deck::detail {

/// Whether so many copies lie face down that fewer than `wanted` are left.
inline bool is_prized(const game_layout& rules, const table& real, const block_list& kinds, int wanted) {
  int copies = 0, face_down = 0;
  for (const std::size_t kind : kinds) copies += rules.copies[kind];
  for (std::size_t row = hand_row; row < rules.zones.size(); ++row)
    if (rules.is_hidden[row]) face_down += cards_in(real[row], kinds);
  return face_down != 0 && copies - face_down < wanted;
}

/// A cause for each milestone that is not met. `counter.count(zone, kinds)` is as the question counts.
template <class Counter>
std::vector<std::string> shortages(const game_layout& rules, const table& real,
                                   const std::vector<milestone>& parts, const Counter& counter) {
  std::vector<std::string> causes;
  for (const milestone& part : parts) {
    if (counter.count(part.counted.zone, part.counted.kinds) >= part.wanted) continue;
    const bool asks_for_hidden = part.counted.zone < rules.zones.size() && rules.is_hidden[part.counted.zone];
    if (!asks_for_hidden && is_prized(rules, real, part.counted.kinds, part.wanted))
      causes.push_back(part.group + " was prized");
    else
      causes.push_back(concat(part.wanted == 1 ? "no " : "too few ", part.group,
                              part.zone == "cast" ? " " : " in ", part.zone));
  }
  return causes;
}

} // namespace exodds::deck::detail
