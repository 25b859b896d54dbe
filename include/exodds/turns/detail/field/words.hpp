#pragma once

// The zones and counts that steps can name in Magic and Yu-Gi-Oh, beside the piles.

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/parts.hpp>
#include <exodds/turns/detail/field/board.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

/// Where in play. `self` and `target` are the zones `this` and `that`.
enum class spot { board, untapped, tapped, self, target, others, enchanted };

inline std::optional<spot> spot_named(std::string_view zone) {
  constexpr std::array<std::pair<std::string_view, spot>, 10> names{{{"board", spot::board},
                                                                     {"battlefield", spot::board},
                                                                     {"untapped", spot::untapped},
                                                                     {"face-up", spot::untapped},
                                                                     {"tapped", spot::tapped},
                                                                     {"set", spot::tapped},
                                                                     {"this", spot::self},
                                                                     {"that", spot::target},
                                                                     {"others", spot::others},
                                                                     {"enchanted", spot::enchanted}}};
  const std::string key = fold(zone);
  for (const auto& [name, where] : names)
    if (name == key) return where;
  return std::nullopt;
}

/// Those from `self` to `draws` stand in place of a group.
enum class measure {
  cards,
  self,
  counters,
  energy,
  extra_deck,
  turn,
  opponents,
  opponent_acts,
  targets,
  done,
  moves,
  draws,
  payment
};

/// A card or a group of the same name comes first.
inline measure measure_of(const decklist& cards, const std::string& group) {
  constexpr std::array<std::string_view, 11> names{"this", "counters",  "energy",        "extra-deck",
                                                   "turn", "opponents", "opponent-acts", "targets",
                                                   "done", "moves",     "draws"};
  const auto found = std::find(names.begin(), names.end(), fold(group));
  return found == names.end() || cards.has_name(group) ? measure::cards
                                                       : static_cast<measure>(found - names.begin() + 1);
}

inline bool is_gauge(const decklist& cards, const std::string& group) {
  return measure_of(cards, group) != measure::cards;
}

/// A zone with the way that a card goes there, such as "board, tapped".
struct destination {
  std::string zone;
  fate end = fate::stays;
  bool is_tapped = false, is_negated = false, is_kept = false;
  bool is_late = false;                          ///< The card that is played goes there after its effect.
  bool is_cost = false;                          ///< So it is not sent there by an effect.
  bool is_own_way = false;                       ///< A summon that the monster's own limits allow.
  bool is_imprinted = false;                     ///< `this` takes its colours, and a counter.
  bool are_alike = false, are_different = false; ///< In their names.

  /// A pile may have a comma in its name, so only a usual zone is followed by ways.
  explicit destination(const std::string& written) : zone(written) {
    const std::vector<std::string_view> words = split_nonempty(written, ",");
    const std::set<std::string> usual{"board", "hand", "deck", "discard", "exile", "banished", "adventure"};
    if (words.size() < 2 || !usual.contains(fold(words[0]))) return;
    zone = words[0];
    const std::vector<std::string> names{"tapped",     "set",       "negated",         "kept",
                                         "afterwards", "as a cost", "in its own way",  "imprinted",
                                         "alike",      "different", "until discarded", "until banished"};
    const std::array flags{&is_tapped, &is_tapped,  &is_negated,   &is_kept,   &is_late,
                           &is_cost,   &is_own_way, &is_imprinted, &are_alike, &are_different};
    for (std::size_t i = 1; i < words.size(); ++i) {
      const std::size_t way = find_name("way to go there", words[i], names);
      if (way < flags.size())
        *flags.at(way) = true;
      else
        end = way == flags.size() ? fate::discarded : fate::banished;
    }
  }

  [[nodiscard]] bool is_in_play() const { return spot_named(zone) == spot::board; }
};

} // namespace exodds::deck::detail::field
