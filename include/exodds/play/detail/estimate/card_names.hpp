#pragma once

#include <exodds/play/detail/estimate/random_stream.hpp>
#include <exodds/play/detail/game.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// Gives the cards of one game their real names. The game knows only their kinds, so it watches its table
/// change.
class card_names {
public:
  struct moved_card {
    std::size_t kind, name, to;
  };

  /// `counts` are the copies of each name, all in the deck.
  card_names(const game_layout& rules, const std::vector<int>& counts, random_stream random)
      : rules_(&rules), piles_(rules.copies.size(), std::vector<block_list>(in_play() + 1)) {
    for (std::size_t name = 0; name < counts.size(); ++name) {
      block_list& deck = piles_[rules.kind_of[name]][deck_row];
      deck.insert(deck.end(), static_cast<std::size_t>(counts[name]), name);
    }
    for (std::vector<block_list>& of_kind : piles_) random.shuffle(std::span(of_kind[deck_row]));
  }

  /// Returns what has moved since the last call. Of like cards, the last to arrive is the first to leave.
  std::vector<moved_card> follow(const table& now) {
    std::vector<moved_card> moved;
    for (std::size_t kind = 0; kind < piles_.size(); ++kind) {
      std::vector<block_list>& piles = piles_[kind];
      const std::vector<std::size_t> sizes = sizes_in(now, kind);
      block_list loose;
      for (std::size_t pile = 0; pile < piles.size(); ++pile)
        for (; piles[pile].size() > sizes[pile]; piles[pile].pop_back()) loose.push_back(piles[pile].back());
      for (std::size_t pile = 0; pile < piles.size(); ++pile)
        for (; piles[pile].size() < sizes[pile] && !loose.empty(); loose.pop_back())
          moved.push_back({kind, piles[pile].emplace_back(loose.back()), pile});
    }
    return moved;
  }

  /// Of a kind, latest first.
  [[nodiscard]] block_list names_in_play(std::size_t kind) const {
    return {piles_[kind].back().rbegin(), piles_[kind].back().rend()};
  }

private:
  /// The pile after the table's rows.
  [[nodiscard]] std::size_t in_play() const { return rules_->zones.size(); }

  /// All hidden cards count as the deck.
  [[nodiscard]] std::vector<std::size_t> sizes_in(const table& now, std::size_t kind) const {
    std::vector<std::size_t> sizes(in_play() + 1);
    std::size_t copies = 0, on_table = 0;
    for (const block_list& pile : piles_[kind]) copies += pile.size();
    for (std::size_t row = 0; row < in_play(); ++row) {
      if (rules_->holds_marks[row]) continue;
      sizes[rules_->is_hidden[row] || row == rules_->searched_row() ? deck_row : row] += now[row][kind];
      on_table += now[row][kind];
    }
    sizes.back() = copies - (std::min)(copies, on_table);
    return sizes;
  }

  const game_layout* rules_;
  std::vector<std::vector<block_list>> piles_; // for each kind
};

} // namespace exodds::deck::detail
