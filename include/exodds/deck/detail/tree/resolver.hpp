#pragma once

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/tree/condition_forms.hpp>
#include <exodds/deck/needs_turns.hpp>
#include <exodds/play/detail/rows.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Positions in the deck list, in order of preference.
using card_order = std::vector<std::size_t>;

/// Each position in the list. As a partition, it tells every name apart.
inline card_order all_cards(const decklist& cards) {
  card_order all(cards.cards().size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  return all;
}

/// The coarsest partition that tells apart whatever either of these does. Labels count up from 0.
inline partition refined(const partition& a, const partition& b) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> labels;
  partition both(a.size());
  for (std::size_t i = 0; i < a.size(); ++i)
    both[i] = labels.try_emplace({a[i], b[i]}, labels.size()).first->second;
  return both;
}

/// An order of preference matters only where neighbours in it are of different classes. This labels each run
/// of one class, from 1, and gives 0 to cards outside the order.
inline partition runs_in(const card_order& order, const partition& classes) {
  partition runs(classes.size());
  std::size_t run = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i == 0 || classes[order[i]] != classes[order[i - 1]]) ++run;
    runs[order[i]] = run;
  }
  return runs;
}

/// A count of some cards in one zone.
struct reading {
  card_order cards;
  std::size_t zone;
};

[[noreturn]] inline void refuse_without_turns(const std::string& written, std::string_view game = "Pokémon") {
  throw needs_turns(concat(quote(written), " has a meaning only in whole turns of ", game));
}

/// Turns names into cards and rows. It meets the steps in order, so a pile must be filled before it is read.
class resolver {
public:
  explicit resolver(const decklist& cards) : deck_(&cards) {}

  [[nodiscard]] const decklist& cards() const { return *deck_; }
  [[nodiscard]] std::size_t zones() const { return zone_names_.size(); }

  [[nodiscard]] const std::string& zone_name(std::size_t row) const { return zone_names_[row]; }

  [[nodiscard]] std::size_t zone_read(std::string_view name) const {
    if (name == top_of_deck)
      throw bad_input("cards on top of deck are part of 'deck', and cannot be named apart");
    const std::string key = fold(name);
    if (key == "bottom") return bottom_row;
    const auto named = zone_names_.begin() + deck_row;
    const auto found = std::find(named, zone_names_.end(), key);
    if (found != zone_names_.end()) return static_cast<std::size_t>(found - zone_names_.begin());
    if (key == "library") return deck_row;
    if (key == "top")
      throw bad_input("no step before this fills the pile 'top'; to fill it, and not the top of the deck, "
                      "put it in quotes");
    if (key == "cast") refuse_without_turns("cast", "Magic");
    if (key == "board" || key == "active" || key == "bench" || key == "attached" || key == "battlefield")
      throw needs_turns(concat("no step before this fills the pile ", quote(name),
                               ", and only whole turns put cards in play"));
    const std::vector<std::string> known(named, zone_names_.end());
    throw bad_input(concat("no step before this fills the pile; ", unknown_name("zone", name, known).what()));
  }

  std::size_t zone_filled(std::string_view name) {
    if (name == top_of_deck) return top_row;
    const std::string key = fold(name);
    if (key != "bottom" && std::find(zone_names_.begin(), zone_names_.end(), key) == zone_names_.end())
      zone_names_.push_back(key);
    return zone_read(name);
  }

  [[nodiscard]] reading read(const count& counted) const {
    return {deck_->members(counted.group), zone_read(counted.zone)};
  }

  [[noreturn]] static reading read(const attack_condition& asked) { refuse_without_turns(asked.write()); }
  [[noreturn]] static reading read(const payment_condition& asked) {
    refuse_without_turns(asked.write(), "Magic");
  }

  /// The cards of each group in turn, each once.
  [[nodiscard]] card_order in_order(const std::vector<std::string>& groups) const {
    card_order order;
    std::vector<bool> seen(deck_->cards().size());
    for (const std::string& group : groups) {
      for (const std::size_t card : deck_->members(group)) {
        if (!seen[card]) order.push_back(card);
        seen[card] = true;
      }
    }
    return order;
  }

  void require_opening(int cards) const {
    if (cards > deck_->size())
      throw bad_input(concat("the opening draw is ", cards, " cards, but the deck has ", deck_->size()));
  }

private:
  const decklist* deck_;
  std::vector<std::string> zone_names_{"", "deck", "hand"}; // by row
};

} // namespace exodds::deck::detail
