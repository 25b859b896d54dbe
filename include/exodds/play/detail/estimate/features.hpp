#pragma once

#include <exodds/play/detail/estimate/view.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

using feature_list = std::vector<std::uint32_t>;

/// Numbers the facts that a plan judges a view by, such as "a second Rare Candy is in hand".
class feature_map {
public:
  /// `own` is how many the game numbers by itself.
  feature_map(const game_layout& rules, const relevance& from_start, std::size_t own)
      : rules_(&rules), size_(rules.places) {
    for (std::size_t row = hand_row; row < rules.zones.size(); ++row)
      if (from_start.is_read[row] && !rules.is_hidden[row] && row != rules.searched_row())
        rows_.emplace_back(row, !rules.holds_marks[row]);
    const std::size_t kinds = rules.copies.size();
    tags_ = reserve(rules.tags);
    picked_ = reserve(most_counted);
    hand_size_ = reserve(largest_hand + 1);
    flags_ = reserve(2);
    top_ = reserve(deck_memory::tops_remembered * kinds);
    scarce_ = reserve(2 * kinds);
    counts_ = reserve((rows_.size() + 1) * kinds * most_counted);
    own_ = reserve(own);
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The view's features, in `room`, which must have `size()` places. The first is the game's place.
  template <playable Game>
  std::span<const std::uint32_t> list(const view<Game>& seen, feature_list& room) const {
    std::uint32_t* const rest = list(seen.game.cards, seen.memory, room.data());
    return {room.data(), seen.game.list_features(static_cast<std::uint32_t>(own_), rest)};
  }

private:
  static constexpr std::size_t most_counted = 8, largest_hand = 15;

  std::uint32_t* list(const table& now, const deck_memory& seen, std::uint32_t* next) const {
    const std::size_t kinds = now.blocks();
    const auto add = [&](std::size_t fact) { *next++ = static_cast<std::uint32_t>(fact); };
    // "At least one", "at least two" and so on, so that what is learned of one count carries over to the
    // next. All are written and only some kept, which is quicker than a loop of uncertain length.
    const auto add_count = [&](std::size_t first, int count) {
      std::iota(next, next + most_counted, static_cast<std::uint32_t>(first));
      next += (std::min)(count, int{most_counted});
    };
    add(now.next);
    for (std::uint64_t tags = now.tags_used; tags != 0; tags &= tags - 1)
      add(tags_ + static_cast<std::size_t>(std::countr_zero(tags)));
    add(hand_size_ + (std::min)(static_cast<std::size_t>(cards_in(now[hand_row])), largest_hand));
    if (seen.knows_deck) add(flags_);
    if (cards_in(now[under_row]) != 0) add(flags_ + 1);
    for (std::size_t depth = 0; depth < seen.top.size(); ++depth)
      if (seen.top[depth] != deck_memory::unknown) add(top_ + depth * kinds + seen.top[depth]);
    add_count(picked_, now.picked);
    const std::span<const cell> deck = now[deck_row], searched = now[rules_->searched_row()];
    for (std::size_t kind = 0; kind < kinds; ++kind) {
      const int copies = rules_->copies[kind];
      const int in_deck = deck[kind] + searched[kind];
      if (in_deck == copies) continue;
      if (in_deck < 2) add(scarce_ + 2 * kind + static_cast<std::size_t>(in_deck));
      std::size_t first = counts_ + kind * (rows_.size() + 1) * most_counted;
      int out_of_reach = copies - in_deck;
      for (const auto& [row, holds_cards] : rows_) {
        if (const int count = now[row][kind]; count != 0) {
          add_count(first, count);
          out_of_reach -= holds_cards ? count : 0;
        }
        first += most_counted;
      }
      // One copy more or less of a plentiful card changes little.
      add_count(first, copies <= 4 ? out_of_reach : out_of_reach * 4 / copies);
    }
    return next;
  }

  std::size_t reserve(std::size_t facts) { return std::exchange(size_, size_ + facts); }

  const game_layout* rules_;
  std::vector<std::pair<std::size_t, bool>> rows_; // face up and read by something, and whether of cards
  std::size_t size_;
  std::size_t tags_, picked_, hand_size_, flags_, top_, scarce_, counts_,
      own_; // where each sort of fact starts
};

} // namespace exodds::deck::detail
