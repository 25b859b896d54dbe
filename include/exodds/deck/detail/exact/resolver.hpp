#pragma once

#include <exodds/deck/detail/exact/outlook.hpp>
#include <exodds/deck/parts.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// Turns names into cards and rows. It meets the steps in order, so a pile must be filled before it is read.
class resolver {
public:
  explicit resolver(const decklist& cards) : deck_(&cards) {}

  [[nodiscard]] const decklist& cards() const { return *deck_; }
  [[nodiscard]] std::size_t zones() const { return zone_names_.size(); }

  [[nodiscard]] std::size_t zone_read(std::string_view name) const {
    const std::string key = fold(name);
    if (key == "bottom") return bottom_row;
    const auto named = zone_names_.begin() + deck_row;
    const auto found = std::find(named, zone_names_.end(), key);
    if (found != zone_names_.end()) return static_cast<std::size_t>(found - zone_names_.begin());
    const std::vector<std::string> known(named, zone_names_.end());
    throw bad_input(concat("no step before this fills the pile; ", unknown_name("zone", name, known).what()));
  }

  std::size_t zone_filled(std::string_view name) {
    const std::string key = fold(name);
    if (key != "bottom" && std::find(zone_names_.begin(), zone_names_.end(), key) == zone_names_.end())
      zone_names_.push_back(key);
    return zone_read(name);
  }

  [[nodiscard]] reading read(const count& counted) const {
    return {deck_->members(counted.group), zone_read(counted.zone)};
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
