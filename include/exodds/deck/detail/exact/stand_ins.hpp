#pragma once

#include <exodds/deck/detail/exact/outlook.hpp>
#include <exodds/deck/detail/tree/rows.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Blocks that one zone need not tell apart, though another must: a card that is only ever played from the
/// hand is a blank in the deck once nothing more is drawn. In each zone, one block stands for all its class.
class stand_ins {
public:
  stand_ins(const outlook& ahead, const partition& block_of, std::size_t blocks)
      : ahead_(&ahead), by_zone_(ahead.zones_read.size()) {
    // A block that a later step will split must keep its own count, for the split to be dealt from.
    std::vector<std::size_t> card_of(blocks, no_card);
    std::vector<bool> will_split(blocks);
    for (std::size_t card = 0; card < block_of.size(); ++card) {
      std::size_t& first = card_of[block_of[card]];
      if (first == no_card) first = card;
      if (ahead.classes[first] != ahead.classes[card]) will_split[block_of[card]] = true;
    }
    for (std::size_t block = 0; block < blocks; ++block)
      if (will_split[block]) card_of[block] = no_card;
    for (std::size_t zone = deck_row; zone < by_zone_.size(); ++zone)
      if (ahead.zones_read[zone]) by_zone_[zone] = pairs_in(ahead.classes_in(zone), card_of);
    by_zone_[pool_row] = pairs_in(ahead.classes, card_of);
  }

  [[nodiscard]] const outlook& ahead() const { return *ahead_; }

  /// For `pool_row`, it merges only what no zone tells apart.
  void merge(cell_row row, std::size_t zone) const {
    for (const auto& [block, stand_in] : by_zone_[zone]) transfer(row[block], row[stand_in], row[block]);
  }

private:
  using pair_list = std::vector<std::pair<std::size_t, std::size_t>>;
  static constexpr std::size_t no_card = SIZE_MAX;

  static pair_list pairs_in(const partition& classes, const std::vector<std::size_t>& card_of) {
    pair_list pairs;
    std::vector<std::size_t> first_block(classes.size(), no_card);
    for (std::size_t block = 0; block < card_of.size(); ++block) {
      if (card_of[block] == no_card) continue;
      std::size_t& first = first_block[classes[card_of[block]]];
      if (first == no_card)
        first = block;
      else
        pairs.emplace_back(block, first);
    }
    return pairs;
  }

  const outlook* ahead_;
  std::vector<pair_list> by_zone_;
};

} // namespace exodds::deck::detail
