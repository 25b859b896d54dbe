#pragma once

#include <exodds/deck/detail/position.hpp>

#include <algorithm>
#include <vector>

namespace exodds::deck::detail {

/// The blocks that hold some cards, each once, in the cards' order.
inline block_list blocks_of(const card_order& cards, const partition& blocks) {
  block_list found;
  for (const std::size_t card : cards)
    if (std::find(found.begin(), found.end(), blocks[card]) == found.end()) found.push_back(blocks[card]);
  return found;
}

/// A condition in terms of the present blocks, none of which it may cut through.
class bound_test {
public:
  bound_test(const compiled_test& source, const partition& blocks) : source_(&source) {
    for (const reading& read : source.readings) blocks_.push_back(blocks_of(read.cards, blocks));
  }

  [[nodiscard]] bool holds(const position& now) const { return holds(source_->root, now); }

private:
  [[nodiscard]] int count(std::size_t read, const position& now) const {
    return now.count(source_->readings[read].zone, blocks_[read]);
  }

  [[nodiscard]] bool holds(const test_node& node, const position& now) const {
    using kind = condition_node::kind;
    const auto part_holds = [&](const test_node& part) { return holds(part, now); };
    switch (node.source->form) {
    case kind::all: return std::all_of(node.parts.begin(), node.parts.end(), part_holds);
    case kind::any: return std::any_of(node.parts.begin(), node.parts.end(), part_holds);
    case kind::negation: return !part_holds(node.parts.front());
    case kind::each: return has_a_card_for_each(node.readings, now[hand_row]);
    case kind::range: {
      const int cards = count(node.readings.front(), now);
      return node.source->low <= cards && cards <= node.source->high;
    }
    default: break;
    }
    std::vector<int> counts;
    for (const std::size_t read : node.readings) counts.push_back(count(read, now));
    return node.source->test(counts);
  }

  /// Bipartite matching: a role that finds every suitable card taken asks an earlier role to move.
  [[nodiscard]] bool has_a_card_for_each(const std::vector<std::size_t>& roles,
                                         std::span<const cell> hand) const {
    std::vector<std::size_t> filled_from(roles.size(), SIZE_MAX);
    std::vector<bool> tried;
    const auto place = [&](const auto& self, std::size_t role) -> bool {
      for (const std::size_t block : blocks_[roles[role]]) {
        if (tried[block]) continue;
        tried[block] = true;
        bool room = std::count(filled_from.begin(), filled_from.end(), block) < hand[block];
        for (std::size_t other = 0; !room && other < roles.size(); ++other)
          room = filled_from[other] == block && self(self, other);
        if (!room) continue;
        filled_from[role] = block;
        return true;
      }
      return false;
    };
    for (std::size_t role = 0; role < roles.size(); ++role) {
      tried.assign(hand.size(), false);
      if (!place(place, role)) return false;
    }
    return true;
  }

  const compiled_test* source_;
  std::vector<block_list> blocks_;
};

} // namespace exodds::deck::detail
