#pragma once

// The other forms of step in the exact engine, and compiling steps to actions.

#include <exodds/deck/detail/exact/action.hpp>
#include <exodds/deck/detail/exact/moves.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>

#include <algorithm>
#include <concepts>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// The shuffle afterwards erases all but which card was taken, and that has a closed form: the ways to miss
/// every better card, less the ways to miss this one too.
template <>
class effect_of<look_step> final : public effect {
public:
  effect_of(const look_step& form, resolver& names)
      : cards_(form.cards), wanted_{names.in_order({form.group}), deck_row} {}

  void look_back(action& self, outlook& ahead) const override {
    ahead.note_reading(wanted_, self.needs);
    ahead.note_flow(wanted_, hand_row);
    ahead.note_order(wanted_, self.needs);
  }

  state_table run(const action& self, table_moves& moves, state_table states) const override {
    states = moves.reveal(std::move(states), wanted_, self.before);
    const block_list order = blocks_of(wanted_.cards, moves.blocks());
    dealer& deals = moves.deals();
    position next(states.shape());
    const auto ways_in_all = [&](position& now) -> const integer& {
      const int cards = now.carry_whole_layers(cards_);
      return deals.choose(cards_in(now[now.uppermost()]), cards);
    };
    const auto branch = [&](position& now, const auto& emit) {
      const int cards = now.carry_whole_layers(cards_);
      const cell_row layer = now[now.uppermost()];
      int others = cards_in(layer);
      integer ways_to_miss = deals.choose(others, cards);
      const auto finish = [&](std::optional<std::size_t> taken, const integer& ways) {
        if (ways == 0) return;
        next = now;
        next.put_down(deck_row);
        if (taken) transfer(next[deck_row][*taken], next[hand_row][*taken], 1);
        emit(next, ways);
      };
      for (const std::size_t block : order) {
        others -= layer[block];
        const bool cannot_miss = now.in_transit()[block] != 0 || ways_to_miss == 0;
        const integer ways_to_miss_this = cannot_miss ? integer() : deals.choose(others, cards);
        finish(block, ways_to_miss - ways_to_miss_this);
        ways_to_miss = ways_to_miss_this;
      }
      finish(std::nullopt, ways_to_miss);
    };
    return deals.expand(states, states.shape(), self.after, ways_in_all, branch);
  }

private:
  int cards_;
  reading wanted_;
};

/// Redrawing until a test holds is one draw, conditioned on the test.
template <>
class effect_of<draw_until_step> final : public effect {
public:
  effect_of(const draw_until_step& form, resolver& names)
      : form_(&form), keep_(form.test, names), whole_deck_{all_cards(names.cards()), deck_row} {
    names.require_opening(form.cards);
  }

  void look_back(action& self, outlook& ahead) const override {
    ahead.note_zone(deck_row);
    for (const reading& read : keep_.readings()) ahead.note_reading(read, self.needs);
    ahead.note_flow(deck_row, hand_row);
  }

  state_table run(const action& self, table_moves& moves, state_table states) const override {
    // The chance of a keep depends on what the deck really holds, so it is all revealed first.
    states = moves.reveal(std::move(states), whole_deck_, self.before);
    for (const reading& read : keep_.readings()) states = moves.reveal(std::move(states), read, self.before);
    const auto keeps = keep_.bind(moves.blocks());
    position next(states.shape());
    const auto each_kept = [&](position& now, bool is_first_pass, const auto& emit) {
      now.shuffle();
      const pick request{{now[deck_row].begin(), now[deck_row].end()},
                         (std::min)(form_->cards, cards_in(now[deck_row]))};
      if (is_first_pass) moves.deals().plan(request, now.shape());
      moves.deals().for_each_way(request, [&](const std::vector<int>& taken, const integer& ways) {
        moves.meter().spend(100);
        next = now;
        for (std::size_t block = 0; block < taken.size(); ++block)
          transfer(next[deck_row][block], next[hand_row][block], taken[block]);
        if (keeps(next)) emit(next, ways);
      });
    };
    const auto ways_in_all = [&](position& now) {
      integer kept;
      each_kept(now, true, [&](position& /*kept*/, const integer& ways) { kept += ways; });
      if (kept == 0)
        throw impossible(concat("redrawing until ", quote(form_->test->write()), " may never end"));
      return kept;
    };
    return moves.deals().expand(states, states.shape(), self.after, ways_in_all,
                                [&](position& now, const auto& emit) { each_kept(now, false, emit); });
  }

private:
  const draw_until_step* form_;
  position_test keep_;
  reading whole_deck_;
};

inline void look_back_through_both(action& self, outlook& ahead) {
  const outlook otherwise = look_back(self.alternatives[1], ahead, self.needs);
  ahead = look_back(self.alternatives[0], ahead, self.needs);
  ahead.note_alternative(otherwise);
}

inline state_table run_both(const action& self, table_moves& moves, state_table yes, state_table no) {
  const auto run = [&](const action_list& branch, state_table& states) {
    if (!branch.empty()) states = moves.tidied(states, branch.front().before);
    for (const action& inner : branch) states = inner.run(moves, std::move(states));
  };
  run(self.alternatives[0], yes);
  run(self.alternatives[1], no);
  return moves.join(yes, no, self.after);
}

template <>
class effect_of<flip_step> final : public effect {
public:
  effect_of(const flip_step& form, resolver& /*names*/) : heads_(form.heads) {}

  void look_back(action& self, outlook& ahead) const override { look_back_through_both(self, ahead); }

  state_table run(const action& self, table_moves& moves, state_table states) const override {
    return run_both(self, moves, moves.share(states, heads_), moves.share(states, 1 - heads_));
  }

private:
  rational heads_;
};

template <>
class effect_of<if_step> final : public effect {
public:
  effect_of(const if_step& form, resolver& names) : test_(form.test, names) {}

  void look_back(action& self, outlook& ahead) const override {
    look_back_through_both(self, ahead);
    for (const reading& read : test_.readings()) ahead.note_reading(read, self.needs);
  }

  state_table run(const action& self, table_moves& moves, state_table states) const override {
    std::optional<state_table> no;
    state_table yes = moves.select(std::move(states), test_, self.before, &no);
    return run_both(self, moves, std::move(yes), std::move(*no));
  }

private:
  position_test test_;
};

/// The steps must have no choice, and must outlive the actions.
inline action_list compile(const step_list& block, resolver& names) {
  action_list actions;
  const auto add = [&]<class Form>(const Form& form) {
    if constexpr (std::same_as<Form, repeat_step>) {
      const action_list once = compile(form.blocks[0], names);
      for (int i = 0; i < form.times; ++i) actions.insert(actions.end(), once.begin(), once.end());
    } else if constexpr (!choice_form<Form> && !std::same_as<Form, declaration_step>) {
      action next{std::make_shared<const effect_of<Form>>(form, names)};
      if constexpr (requires { form.blocks; })
        for (const step_list& inner : form.blocks) next.alternatives.push_back(compile(inner, names));
      actions.push_back(std::move(next));
    }
  };
  for (const step_ptr& one : block) std::visit(add, one->form);
  return actions;
}

} // namespace exodds::deck::detail
