#pragma once

#include <exodds/core/distribution.hpp>
#include <exodds/deck/detail/blocks.hpp>
#include <exodds/deck/detail/bound_test.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Runs a program over a table of states, merging equal ones after every move.
/// It is a template only so that it is not compiled for those who ask no question.
template <class Cards>
class engine {
public:
  engine(const Cards& cards, const budget& limits)
      : deck_(&cards), usage_(limits, "the question",
                              "name fewer cards or groups (a group counts once), or use fewer steps"),
        deals_(usage_), blocks_(cards) {}
  engine(const engine&) = delete;
  engine& operator=(const engine&) = delete;

  /// The states after the program, with all that `at_end` reads revealed.
  state_table run(program& compiled, const std::vector<reading>& at_end) {
    const outlook last = compiled.look_ahead(at_end);
    state_table states({1, compiled.zones(), compiled.bottom_layers()}, 1, usage_);
    position start(states.shape());
    start[deck_row][0] = static_cast<cell>(deck_->size());
    states[start.stored()][0] = 1;
    for (const action& one : compiled.actions()) {
      states = blocks_.split(std::move(states), one.needs, one.before, deals_);
      states = blocks_.merge(perform(one, std::move(states)), one.after, deals_);
    }
    states = blocks_.split(std::move(states), last.classes, last, deals_);
    for (const reading& read : at_end) states = reveal(std::move(states), read, last);
    return states;
  }

  [[nodiscard]] const partition& blocks() const { return blocks_.of_cards(); }
  meter& usage() { return usage_; }

private:
  using kind = step_node::kind;

  state_table perform(const action& one, state_table states) {
    if (states.size() == 0) return states;
    const kind form = one.source->form;
    if (form == kind::draw_until) return draw_until(one, std::move(states));
    for (const card_order& order : one.orders)
      states = reveal(std::move(states), {order, one.from}, one.before);
    if (form == kind::branch) return branch(one, std::move(states));
    if (form == kind::look) return look(one, states);
    return show_hand(move(one, states), one.after);
  }

  /// Decides where the pool's cards of these blocks are, in the states where it matters to this reading.
  state_table reveal(state_table states, const reading& read, const outlook& ahead) {
    if (read.zone == hand_row) return states;
    const layout shape = states.shape();
    for (const std::size_t block : blocks_of(read.cards, blocks())) {
      const auto prepare = [&](position& now, pick& made) {
        if (!now.has_unseen(read.zone)) return;
        int elsewhere = cards_in(now[pool_row]);
        for (std::size_t row = 0; row < shape.rows(); ++row)
          elsewhere -= made.heaps.emplace_back(now.unseen(row));
        made.heaps.push_back(elsewhere);
        made.cards = std::exchange(now[pool_row][block], cell{0});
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
    const auto prepare = [](position& now, pick& made) {
      made.heaps.assign(now[pool_row].begin(), now[pool_row].end());
      made.cards = std::exchange(now.unseen(hand_row), cell{0});
    };
    return deals_.deal(states, shape, ahead, prepare,
                       [](const position& now, const std::vector<int>& taken, position& next) {
                         next = now;
                         for (std::size_t block = 0; block < taken.size(); ++block)
                           transfer(next[pool_row][block], next[hand_row][block], taken[block]);
                       });
  }

  static void carry_chosen(const action& one, const std::vector<block_list>& orders, position& now) {
    std::vector<int> counts;
    counts.reserve(orders.size());
    for (const block_list& order : orders) counts.push_back(now.count(one.from, order));
    const std::vector<int> chosen = one.source->policy(counts);
    bool fits = chosen.size() == orders.size();
    for (std::size_t i = 0; fits && i < orders.size(); ++i)
      fits = chosen[i] >= 0 && now.carry_preferred(one.from, orders[i], chosen[i]) == 0;
    if (!fits)
      throw bad_input(concat("the policy chose to move ", chosen, " from a zone that holds ", counts));
  }

  /// Does the certain part of a move, and returns how many more cards to take at random.
  static int carry(const action& one, const std::vector<block_list>& orders, position& now) {
    const step_node& source = *one.source;
    if (source.form == kind::draw) {
      if (one.to != hand_row) now.hide_deck();
      return now.carry_whole_layers(source.count);
    }
    if (one.from == deck_row) now.shuffle();
    if (source.form == kind::move_chosen) carry_chosen(one, orders, now);
    if (source.form == kind::move_all && orders.empty()) transfer_all(now[one.from], now.carried());
    if (source.form == kind::move_all && !orders.empty())
      now.carry_preferred(one.from, orders.front(), most_cards);
    if (source.form != kind::move) return 0;
    const int short_by =
        orders.empty() ? source.count : now.carry_preferred(one.from, orders.front(), source.count);
    return source.wanted.then_at_random ? (std::min)(short_by, cards_in(now[one.from])) : 0;
  }

  state_table move(const action& one, const state_table& states) {
    std::vector<block_list> orders;
    for (const card_order& order : one.orders) orders.push_back(blocks_of(order, blocks()));
    const auto prepare = [&](position& now, pick& made) {
      made.cards = carry(one, orders, now);
      made.heaps.assign(now[one.from].begin(), now[one.from].end());
    };
    return deals_.deal(states, states.shape(), one.after, prepare,
                       [&](const position& now, const std::vector<int>& taken, position& next) {
                         next = now;
                         for (std::size_t column = 0; column < taken.size(); ++column)
                           transfer(next[one.from][column], next.carried()[column], taken[column]);
                         next.put_down(one.to);
                       });
  }

  /// The shuffle afterwards erases all but which card was taken, and that has a closed form.
  state_table look(const action& one, const state_table& states) {
    const block_list order = blocks_of(one.orders.front(), blocks());
    position next(states.shape());
    const auto ways_in_all = [&](position& now) -> const integer& {
      const int cards = now.carry_whole_layers(one.source->count);
      return deals_.choose(cards_in(now[deck_row]), cards);
    };
    return deals_.expand(
        states, states.shape(), one.after, ways_in_all, [&](position& now, const auto& emit) {
          const int cards = now.carry_whole_layers(one.source->count);
          int others = cards_in(now[deck_row]);
          integer ways_to_miss = deals_.choose(others, cards);
          const auto finish = [&](std::optional<std::size_t> taken, const integer& ways) {
            if (ways == 0) return;
            next = now;
            next.put_down(deck_row);
            if (taken) transfer(next[deck_row][*taken], next[hand_row][*taken], 1);
            emit(next, ways);
          };
          for (const std::size_t block : order) {
            others -= now[deck_row][block];
            const integer still =
                now.carried()[block] != 0 || ways_to_miss == 0 ? integer() : deals_.choose(others, cards);
            finish(block, std::exchange(ways_to_miss, still) - still);
          }
          finish(std::nullopt, ways_to_miss);
        });
  }

  /// The chance of a keep depends on what the deck really holds, so it is all revealed first.
  state_table draw_until(const action& one, state_table states) {
    states = reveal(std::move(states), {deck_->members("any"), deck_row}, one.before);
    for (const reading& read : one.test->readings) states = reveal(std::move(states), read, one.before);
    const bound_test keep(*one.test, blocks());
    position next(states.shape());
    const auto each_kept = [&](position& now, bool first_pass, const auto& emit) {
      now.shuffle();
      const pick made{{now[deck_row].begin(), now[deck_row].end()},
                      (std::min)(one.source->count, cards_in(now[deck_row]))};
      if (first_pass) deals_.plan(made, now.shape());
      deals_.for_each_way(made, [&](const std::vector<int>& taken, const integer& ways) {
        usage_.spend(100);
        next = now;
        for (std::size_t block = 0; block < taken.size(); ++block)
          transfer(next[deck_row][block], next[hand_row][block], taken[block]);
        if (keep.holds(next)) emit(next, ways);
      });
    };
    const auto ways_in_all = [&](position& now) {
      integer kept;
      each_kept(now, true, [&](position& /*kept*/, const integer& ways) { kept += ways; });
      if (kept == 0)
        throw impossible(concat("redrawing until ", quote(show(one.source->test)), " may never end"));
      return kept;
    };
    return deals_.expand(states, states.shape(), one.after, ways_in_all,
                         [&](position& now, const auto& emit) { each_kept(now, false, emit); });
  }

  state_table branch(const action& one, state_table states) {
    for (const reading& read : one.test->readings) states = reveal(std::move(states), read, one.before);
    const bound_test test(*one.test, blocks());
    state_table yes(states.shape(), states.total(), usage_);
    state_table no = yes;
    position now(states.shape());
    for (std::size_t i = 0; i < states.size(); ++i) {
      now.load(states.state(i));
      usage_.spend(100 + 10 * one.test->readings.size());
      add((test.holds(now) ? yes : no)[states.state(i)], states.weight(i));
    }
    for (const action& inner : one.body) yes = perform(inner, std::move(yes));
    for (const action& inner : one.otherwise) no = perform(inner, std::move(no));

    state_table joined(states.shape(), common_multiple(yes.total(), no.total()), usage_);
    for (const state_table* side : {&yes, &no}) {
      const integer scale = exact_quotient(joined.total(), side->total());
      for (std::size_t i = 0; i < side->size(); ++i) {
        now.load(side->state(i));
        now.tidy(one.after);
        add_product(joined[now.stored()], side->weight(i), scale);
      }
    }
    return joined;
  }

  const Cards* deck_;
  meter usage_;
  dealer deals_;
  block_map<Cards> blocks_;
};

} // namespace exodds::deck::detail
