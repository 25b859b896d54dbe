#pragma once

#include <exodds/play/detail/estimate/view.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What a plan is told of the cards in a view, such as "a second Rare Candy is in hand".
class table_facts {
public:
  table_facts(const game_layout& rules, const relevance& from_start) : rules_(&rules) {
    for (std::size_t row = hand_row; row < rules.zones.size(); ++row)
      if (from_start.is_read[row] && !rules.is_hidden[row] && row != rules.searched_row())
        rows_.push_back(row);
    numbering_ = {std::vector(rules.zones.size(), table_numbering::unread), tags_at};
    for (std::size_t i = 0; i < rows_.size(); ++i) numbering_.row_at[rows_[i]] = rows_at + i * most_counted;
    // With many kinds, what is left of each is more noise than help.
    constexpr std::size_t few_kinds = 12, few_of_a_goal = 3;
    std::set<std::size_t> watched;
    for (std::size_t kind = 0; rules.copies.size() <= few_kinds && kind < rules.copies.size(); ++kind)
      watched.insert(kind);
    for (const milestone& part : rules.milestones)
      if (part.counted.kinds.size() <= few_of_a_goal)
        watched.insert(part.counted.kinds.begin(), part.counted.kinds.end());
    for (const std::size_t kind : watched)
      watched_.emplace_back(kind, (std::min)(rules.copies[kind], scarce));
  }

  [[nodiscard]] fact_counts counts() const {
    return {rows_at + rows_.size() * most_counted, tags_at + rules_->tags};
  }

  [[nodiscard]] const table_numbering& numbering() const { return numbering_; }

  /// Whether it tells how many of that kind are left in the deck.
  [[nodiscard]] bool watches(std::size_t kind) const {
    return std::any_of(watched_.begin(), watched_.end(), [&](const auto& one) { return one.first == kind; });
  }

  void describe(const table& now, const deck_memory& seen, const fact_writer& facts) const {
    facts.add_tags(now.tags_used);
    facts.add_value<largest_hand + 1>(hand_size_at, cards_in(now[hand_row]));
    facts.add_if(seen.knows_deck, knows_deck_at);
    facts.add_if(cards_in(now[under_row]) != 0, has_cards_under_at);
    facts.add_count<most_counted>(picked_at, now.picked);
    for (std::size_t depth = 0; depth < seen.top.size(); ++depth)
      if (seen.top[depth] != deck_memory::unknown) facts.add(top_at + depth, seen.top[depth]);

    const std::span<const cell> deck = now[deck_row], searched = now[rules_->searched_row()];
    for (const auto& [kind, plenty] : watched_) {
      const int left = deck[kind] + searched[kind];
      facts.add_count<1>(left_at + static_cast<std::size_t>(left), kind, left < plenty ? 1 : 0);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::span<const cell> row = now[rows_[i]];
      if (i != 0 && std::accumulate(row.begin(), row.end(), cell{0}, std::bit_or<cell>()) == 0) continue;
      for_each_held(row, [&](std::size_t kind) {
        facts.add_count<most_counted>(rows_at + i * most_counted, kind, row[kind]);
      });
    }
  }

private:
  static constexpr int scarce = 3, largest_hand = 15;
  static constexpr std::size_t most_counted = table_numbering::most_counted;
  // The aspects of a card.
  static constexpr std::size_t top_at = 0, left_at = deck_memory::tops_remembered, rows_at = left_at + scarce;
  // The plain facts.
  static constexpr std::size_t knows_deck_at = 0, has_cards_under_at = 1, picked_at = 2,
                               hand_size_at = picked_at + most_counted,
                               tags_at = hand_size_at + largest_hand + 1;

  const game_layout* rules_;
  table_numbering numbering_;
  std::vector<std::size_t> rows_;                    // face up, and read by something
  std::vector<std::pair<std::size_t, int>> watched_; // kinds, and how few left in the deck are worth telling
};

} // namespace exodds::deck::detail
