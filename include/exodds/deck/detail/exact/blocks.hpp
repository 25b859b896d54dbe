#pragma once

#include <exodds/deck/detail/exact/dealer.hpp>

#include <map>
#include <vector>

namespace exodds::deck::detail {

/// Which cards the states tell apart. A block is split only when a step first needs it: until then its cards
/// are interchangeable, so the split is one more random pick. Blocks merge once nothing later separates them.
class block_map {
public:
  explicit block_map(const decklist& cards) : deck_(&cards), block_of_(cards.cards().size()) {}

  [[nodiscard]] const partition& of_cards() const { return block_of_; }

  state_table split(state_table states, const partition& needs, const outlook& ahead, dealer& deals) {
    for (std::size_t card = 0; card < block_of_.size(); ++card) {
      const std::size_t block = block_of_[card];
      const auto first =
          static_cast<std::size_t>(std::find(block_of_.begin(), block_of_.end(), block) - block_of_.begin());
      if (needs[card] == needs[first]) continue;
      const int whole = copies_in(block);
      const std::size_t new_block = states.shape().blocks;
      for (std::size_t other = card; other < block_of_.size(); ++other)
        if (block_of_[other] == block && needs[other] == needs[card]) block_of_[other] = new_block;
      states = split_off(states, block, whole, copies_in(new_block), ahead, deals);
    }
    return states;
  }

  state_table merge(state_table states, const outlook& ahead, dealer& deals) {
    const std::size_t blocks = states.shape().blocks;
    // A block that a later step will cut through gets a label of its own.
    std::vector<std::size_t> labels(blocks, SIZE_MAX);
    for (std::size_t card = 0; card < block_of_.size(); ++card) {
      std::size_t& label = labels[block_of_[card]];
      label = label == SIZE_MAX || label == ahead.classes[card] ? ahead.classes[card]
                                                                : block_of_.size() + block_of_[card];
    }
    std::vector<std::size_t> renamed = refined(labels, labels);
    layout shape = states.shape();
    shape.blocks = *std::max_element(renamed.begin(), renamed.end()) + 1;
    if (shape.blocks == blocks) return states;
    for (std::size_t& block : block_of_) block = renamed[block];
    renamed.push_back(shape.blocks);
    return deals.deal(
        states, shape, ahead, [](position& /*now*/, pick& /*request*/) {},
        [&](const position& now, const std::vector<int>& /*taken*/, position& next) {
          next.load({});
          for (std::size_t row = 0; row < shape.rows(); ++row)
            for (std::size_t column = 0; column <= blocks; ++column)
              next[row][renamed[column]] = static_cast<cell>(next[row][renamed[column]] + now[row][column]);
        });
  }

private:
  [[nodiscard]] int copies_in(std::size_t block) const {
    int copies = 0;
    for (std::size_t card = 0; card < block_of_.size(); ++card)
      copies += block_of_[card] == block ? deck_->cards()[card].copies : 0;
    return copies;
  }

  static state_table split_off(const state_table& states, std::size_t block, int whole, int part,
                               const outlook& ahead, dealer& deals) {
    layout shape = states.shape();
    const std::size_t new_block = shape.blocks++;
    const auto prepare = [&](position& now, pick& request) {
      int elsewhere = whole;
      for (std::size_t row = 0; row < shape.rows(); ++row) {
        request.heaps.push_back(now[row][block]);
        elsewhere -= now[row][block];
      }
      request.heaps.push_back(elsewhere);
      request.cards = part;
    };
    return deals.deal(states, shape, ahead, prepare,
                      [&](const position& now, const std::vector<int>& taken, position& next) {
                        for (std::size_t row = 0; row < shape.rows(); ++row) {
                          std::copy_n(now[row].begin(), new_block, next[row].begin());
                          next[row][new_block] = 0;
                          next.unseen(row) = now[row].back();
                          transfer(next[row][block], next[row][new_block], taken[row]);
                        }
                      });
  }

  const decklist* deck_;
  partition block_of_;
};

} // namespace exodds::deck::detail
