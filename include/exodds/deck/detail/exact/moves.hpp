#pragma once

// The forms of step that move cards from one zone to another, in the exact engine.

#include <exodds/deck/detail/exact/action.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

class moving_effect : public effect {
public:
  moving_effect(const route& path, resolver& names)
      : from_(names.zone_read(path.from)), to_(names.zone_filled(path.to)) {}

  [[nodiscard]] bool puts_cards_in(std::size_t zone) const override { return to_ == zone; }

  void look_back(action& self, outlook& ahead) const override {
    note_cards(self, ahead);
    for (auto order = orders_.rbegin(); order != orders_.rend(); ++order)
      ahead.note_order({*order, from_}, self.needs);
  }

  state_table run(const action& self, table_moves& moves, state_table states) const override {
    std::vector<block_list> orders;
    for (const card_order& order : orders_) {
      states = moves.reveal(std::move(states), {order, from_}, self.before);
      orders.push_back(blocks_of(order, moves.blocks()));
    }
    return moves.move(states, from_, to_, self.after, [&](position& now) { return carry(now, orders); });
  }

protected:
  /// Picks up the cards that are certain, and returns how many more to take at random.
  virtual int carry(position& now, const std::vector<block_list>& orders) const = 0;

  void note_cards(action& self, outlook& ahead) const {
    ahead.note_zone(from_);
    ahead.sees_bottom = ahead.sees_bottom || to_ == deck_row;
    if (takes_any_card_) ahead.note_flow(from_, to_);
    for (const card_order& order : orders_) {
      ahead.note_reading({order, from_}, self.needs);
      ahead.note_flow({order, from_}, to_);
    }
  }

  void shuffle_if_searched(position& now) const {
    if (from_ == deck_row) now.shuffle();
  }

  std::size_t from_, to_;
  std::vector<card_order> orders_; // the cards that it looks for
  bool takes_any_card_ = false;
};

template <>
class effect_of<draw_step> final : public moving_effect {
public:
  effect_of(const draw_step& form, resolver& names) : moving_effect(form.path, names), cards_(form.cards) {
    if (form.is_opening) names.require_opening(cards_);
  }

  void look_back(action& /*self*/, outlook& ahead) const override {
    ahead.zones_read[deck_row] = true;
    ahead.note_flow(deck_row, to_);
    ahead.draws += cards_;
  }

private:
  int carry(position& now, const std::vector<block_list>& /*orders*/) const override {
    if (to_ != hand_row) now.hide_deck();
    return now.carry_whole_layers(cards_);
  }

  int cards_;
};

template <>
class effect_of<draw_up_to_step> final : public moving_effect {
public:
  effect_of(const draw_up_to_step& form, resolver& names)
      : moving_effect({"deck", "hand"}, names), cards_(form.cards) {}

  void look_back(action& /*self*/, outlook& ahead) const override {
    ahead.zones_read[deck_row] = ahead.zones_read[hand_row] = true;
    ahead.note_flow(deck_row, hand_row);
    ahead.draws += cards_;
  }

private:
  int carry(position& now, const std::vector<block_list>& /*orders*/) const override {
    return now.carry_whole_layers((std::max)(0, cards_ - cards_in(now[hand_row])));
  }

  int cards_;
};

template <>
class effect_of<move_step> final : public moving_effect {
public:
  effect_of(const move_step& form, resolver& names)
      : moving_effect(form.path, names), cards_(form.cards), then_at_random_(form.wanted.then_at_random) {
    takes_any_card_ = then_at_random_;
    if (!form.wanted.groups.empty()) orders_.push_back(names.in_order(form.wanted.groups));
  }

private:
  int carry(position& now, const std::vector<block_list>& orders) const override {
    shuffle_if_searched(now);
    const int short_by =
        orders.empty() ? cards_ : transfer_preferred(now[from_], now.in_transit(), orders.front(), cards_);
    return then_at_random_ ? (std::min)(short_by, cards_in(now[from_])) : 0;
  }

  int cards_;
  bool then_at_random_;
};

template <>
class effect_of<move_all_step> final : public moving_effect {
public:
  effect_of(const move_all_step& form, resolver& names) : moving_effect(form.path, names) {
    takes_any_card_ = !form.group;
    if (form.group) orders_.push_back(names.in_order({*form.group}));
  }

  /// All go, so their order does not matter.
  void look_back(action& self, outlook& ahead) const override { note_cards(self, ahead); }

private:
  int carry(position& now, const std::vector<block_list>& orders) const override {
    shuffle_if_searched(now);
    if (orders.empty())
      transfer_all(now[from_], now.in_transit());
    else
      transfer_preferred(now[from_], now.in_transit(), orders.front(), most_cards);
    return 0;
  }
};

template <>
class effect_of<move_chosen_step> final : public moving_effect {
public:
  effect_of(const move_chosen_step& form, resolver& names)
      : moving_effect(form.path, names), policy_(&form.policy) {
    for (const std::string& group : form.among.groups) orders_.push_back(names.in_order({group}));
  }

private:
  int carry(position& now, const std::vector<block_list>& orders) const override {
    shuffle_if_searched(now);
    transfer_chosen(now[from_], now.in_transit(), orders, *policy_);
    return 0;
  }

  const move_policy* policy_;
};

template <>
class effect_of<shuffle_step> final : public moving_effect {
public:
  effect_of(const shuffle_step& /*form*/, resolver& names) : moving_effect({"deck", "hand"}, names) {}

private:
  int carry(position& now, const std::vector<block_list>& /*orders*/) const override {
    now.shuffle();
    return 0;
  }
};

} // namespace exodds::deck::detail
