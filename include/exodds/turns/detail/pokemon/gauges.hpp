#pragma once

// What a count in an effect or a question can measure, beside the cards in a pile.

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/parts.hpp>
#include <exodds/turns/detail/turn_book.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::deck::detail::ptcg {

/// Where in play. `self` and `target` are the zones `this` and `that`.
enum class spot { board, bench, active, self, target, others, attached, beneath };
inline constexpr std::array<std::string_view, 8> spot_names{"board", "bench",  "active",   "this",
                                                            "that",  "others", "attached", "beneath"};

/// All but the first stand in place of a group.
enum class measure {
  cards,
  self,
  target,
  damage,
  hp_left,
  turn,
  first_turn,
  going_second,
  done,
  prizes_left,
  opponent_prizes,
  prizes_given,
  opponent_acts,
  opponent_bench
};
inline constexpr std::array<std::string_view, 14> measure_names{"",
                                                                "this",
                                                                "that",
                                                                "damage",
                                                                "hp-left",
                                                                "turn",
                                                                "first-turn",
                                                                "going-second",
                                                                "done",
                                                                "prizes-left",
                                                                "opponent-prizes",
                                                                "prizes-given",
                                                                "opponent-acts",
                                                                "opponent-bench"};

template <class Named, std::size_t Size>
std::optional<Named> named_in(const std::array<std::string_view, Size>& names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), fold(name));
  return found == names.end() ? std::nullopt : std::optional(static_cast<Named>(found - names.begin()));
}

inline std::optional<spot> spot_named(std::string_view zone) { return named_in<spot>(spot_names, zone); }

/// A card or a group of the same name comes first.
inline measure measure_of(const decklist& cards, const std::string& group) {
  return cards.has_name(group) ? measure::cards
                               : named_in<measure>(measure_names, group).value_or(measure::cards);
}

inline bool is_gauge(const decklist& cards, const std::string& group) {
  return measure_of(cards, group) != measure::cards;
}

/// The zones of the question's attacks follow those of the gauges.
struct gauge {
  static constexpr std::size_t first_attack = 2 * first_gauge;
  measure what;
  spot where;

  static gauge of(std::size_t zone) {
    return {static_cast<measure>((zone - first_gauge) / spot_names.size()),
            static_cast<spot>((zone - first_gauge) % spot_names.size())};
  }
  [[nodiscard]] std::size_t zone() const {
    return first_gauge + static_cast<std::size_t>(what) * spot_names.size() + static_cast<std::size_t>(where);
  }
};

} // namespace exodds::deck::detail::ptcg
