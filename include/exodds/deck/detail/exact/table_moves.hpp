#pragma once

#include <exodds/deck/detail/exact/blocks.hpp>
#include <exodds/deck/detail/tree/compiled_test.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

using position_test = compiled_test<position>;

/// What the steps of one question share, and the moves that they are built from.
class table_moves {
public:
  table_moves(const decklist& cards, const work_meter& meter)
      : meter_(&meter), blocks_(cards), deals_(blocks_.of_cards(), meter) {}
  table_moves(const table_moves&) = delete;
  table_moves& operator=(const table_moves&) = delete;

  [[nodiscard]] const work_meter& meter() const { return *meter_; }
  [[nodiscard]] const partition& blocks() const { return blocks_.of_cards(); }
  dealer& deals() { return deals_; }

  state_table split(state_table states, const partition& needs, const outlook& ahead) {
    return blocks_.split(std::move(states), needs, ahead, deals_);
  }
  state_table merge(state_table states, const outlook& ahead) {
    return blocks_.merge(std::move(states), ahead, deals_);
  }

  /// Decides where the pool's cards of these blocks are, in the states where it matters to this reading.
  state_table reveal(state_table states, const reading& read, const outlook& ahead) {
    if (read.zone == hand_row) return states;
    const layout shape = states.shape();
    for (const std::size_t block : blocks_of(read.cards, blocks())) {
      const auto prepare = [&](position& now, pick& request) {
        if (!now.has_unseen(read.zone)) return;
        int elsewhere = cards_in(now[pool_row]);
        for (std::size_t row = 0; row < shape.rows(); ++row) {
          request.heaps.push_back(now.unseen(row));
          elsewhere -= now.unseen(row);
        }
        request.heaps.push_back(elsewhere);
        request.cards = std::exchange(now[pool_row][block], cell{0});
      };
      states = deals_.deal(states, shape, ahead, prepare,
                           [&](const position& now, const std::vector<int>& taken, position& next) {
                             next = now;
                             for (std::size_t row = 0; row + 1 < taken.size(); ++row)
                               transfer(next.unseen(row), next[row][block], taken[row]);
                           });
    }
    return states;
  }

  /// The hand never keeps unseen cards: they are drawn from the pool as soon as they arrive.
  state_table show_hand(state_table states, const outlook& ahead) {
    const layout shape = states.shape();
    bool pending = false;
    for (std::size_t i = 0; i < states.size(); ++i)
      pending = pending || states.state(i)[(hand_row + 1) * shape.columns() - 1] != 0;
    if (!pending) return states;
    const auto prepare = [](position& now, pick& request) {
      request.heaps.assign(now[pool_row].begin(), now[pool_row].end());
      request.cards = std::exchange(now.unseen(hand_row), cell{0});
    };
    return deals_.deal(states, shape, ahead, prepare,
                       [](const position& now, const std::vector<int>& taken, position& next) {
                         next = now;
                         for (std::size_t block = 0; block < taken.size(); ++block)
                           transfer(next[pool_row][block], next[hand_row][block], taken[block]);
                       });
  }

  /// `carry(position)` picks up the cards that are certain, and returns how many more to take at random.
  template <class Carry>
  state_table move(const state_table& states, std::size_t from, std::size_t to, const outlook& ahead,
                   Carry carry) {
    std::size_t source = from;
    const auto prepare = [&](position& now, pick& request) {
      request.cards = carry(now);
      if (from == deck_row) source = now.uppermost();
      request.heaps.assign(now[source].begin(), now[source].end());
    };
    const auto apply = [&](const position& now, const std::vector<int>& taken, position& next) {
      next = now;
      for (std::size_t column = 0; column < taken.size(); ++column)
        transfer(next[source][column], next.in_transit()[column], taken[column]);
      next.put_down(to);
    };
    return show_hand(deals_.deal(states, states.shape(), ahead, prepare, apply), ahead);
  }

  /// The states in which the test holds. The others go to `failing`, if it is given.
  state_table select(state_table states, const position_test& test, const outlook& ahead,
                     std::optional<state_table>* failing = nullptr) {
    for (const reading& read : test.readings()) states = reveal(std::move(states), read, ahead);
    const auto holds = test.bind(blocks());
    state_table passing(states.shape(), states.total(), *meter_);
    if (failing != nullptr) *failing = passing;
    position now(states.shape());
    for (std::size_t i = 0; i < states.size(); ++i) {
      now.load(states.state(i));
      meter_->spend(20 + 10 * test.readings().size());
      if (holds(now))
        passing.add(states.state(i), states.weight(i));
      else if (failing != nullptr)
        (*failing)->add(states.state(i), states.weight(i));
    }
    return passing;
  }

  /// The same states, with each chance multiplied by `part`.
  [[nodiscard]] state_table share(const state_table& states, const rational& part) const {
    state_table scaled(states.shape(), states.total() * part.denominator(), *meter_);
    for (std::size_t i = 0; part != 0 && i < states.size(); ++i)
      scaled.add(states.state(i), states.weight(i), part.numerator());
    return scaled;
  }

  /// The states of both tables, over a common total.
  [[nodiscard]] state_table join(const state_table& a, const state_table& b, const outlook& ahead) const {
    state_table joined(a.shape(), common_multiple(a.total(), b.total()), *meter_);
    for (const state_table* side : {&a, &b}) add_tidied(*side, ahead, joined);
    return joined;
  }

  /// On the way into a branch, which may observe less than the other does.
  [[nodiscard]] state_table tidied(const state_table& states, const outlook& ahead) const {
    state_table fewer(states.shape(), states.total(), *meter_);
    add_tidied(states, ahead, fewer);
    return fewer;
  }

private:
  void add_tidied(const state_table& states, const outlook& ahead, state_table& all) const {
    const stand_ins alike = deals_.alike_in(ahead, states.shape());
    const integer scale = exact_quotient(all.total(), states.total());
    position now(states.shape());
    for (std::size_t i = 0; i < states.size(); ++i) {
      now.load(states.state(i));
      now.tidy(alike);
      all.add(now.stored(), states.weight(i), scale);
    }
  }

  const work_meter* meter_;
  block_map blocks_;
  dealer deals_;
};

} // namespace exodds::deck::detail
