#pragma once

// What the rest of a program can still tell apart, and which zones it can still read.
//
// Two kinds stay in one class unless an instruction that can still run (`reach.hpp`) names one and not the
// other, or prefers a third kind between them. Invariant: swapping cards within a class changes no later
// chance, move or score. Cost: the instructions times the kinds, once for each place, set of tags and set of
// playable cards in hand.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/interner.hpp>
#include <exodds/deck/detail/machine/compiler.hpp>
#include <exodds/deck/detail/machine/reach.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

class relevance_search {
public:
  relevance_search(const program& rules, const work_meter& meter)
      : rules_(&rules), meter_(&meter), classes_(rules.copies.size()), is_playable_(rules.copies.size()) {}

  /// `in_hand` holds at least the kinds that are in hand now.
  relevance run(const table& from, kind_set in_hand) && {
    reach reached = reach_search(*rules_, *meter_).run(from, in_hand);
    runs_ = std::move(reached.runs);
    found_.arrivals = std::move(reached.arrivals);
    found_.is_source = std::move(reached.is_source);
    found_.is_read.resize(rules_->zones.size());
    for (std::size_t address = 0; address < rules_->code.size(); ++address) {
      // Effects follow their `play`, so one that is not ahead is the one that the spent tags belong to.
      tags_used_ = address <= from.next ? from.tags_used : 0;
      if (runs_[address]) std::visit([&](const auto& op) { this->note(op); }, rules_->code[address]);
    }
    for (partition before; before != classes_;) {
      before = classes_;
      for (const block_list* order : orders_) refine(runs_in(*order, classes_));
    }
    choose_stand_ins();
    return std::move(found_);
  }

private:
  /// A card that is out of reach can share a class with blanks, which must not turn into it and be played.
  void choose_stand_ins() {
    std::map<std::size_t, std::size_t> by_class;
    for (std::size_t kind = 0; kind < classes_.size(); ++kind)
      if (!by_class.try_emplace(classes_[kind], kind).second && !is_playable_[kind])
        by_class[classes_[kind]] = kind;
    for (const std::size_t label : classes_) found_.stand_in.push_back(by_class[label]);
    for (std::size_t kind = 0; kind < classes_.size(); ++kind)
      if (found_.stand_in[kind] != kind) found_.merged.push_back(kind);
  }

  void refine(const partition& labels) {
    meter_->spend(100 * classes_.size());
    classes_ = refined(classes_, labels);
  }

  void read(std::size_t zone) {
    const bool is_deck = zone == deck_row || zone == under_row || zone == bottom_row;
    found_.is_read[is_deck ? deck_row : zone] = true;
    if (is_deck) found_.is_read[under_row] = true;
  }

  void read(std::size_t zone, const block_list& kinds) {
    read(zone);
    partition inside(classes_.size());
    for (const std::size_t kind : kinds) inside[kind] = 1;
    refine(inside);
  }

  void read(const table_test& test) {
    for (const tally& counted : test.tallies) read(counted.zone, counted.kinds);
  }

  void note(const search_op& op) { read(op.from); }
  void note(const uncover_op& op) { read(op.row); }
  void note(const put_op& op) { read(op.from); }
  void note(const branch_op& op) { read(op.test); }
  void note(const score_op& op) { read(op.asked); }

  void note(const flip_op& /*op*/) {}
  void note(const jump_op& /*op*/) {}

  void note(const rule_op& op) {
    found_.has_decision = found_.has_decision || op.is_decision;
    for (const tally& counted : op.reads) read(counted.zone, counted.kinds);
    for (const rule_op::flow& moved : op.flows) read(moved.from, moved.kinds);
  }

  void note(const either_op& /*op*/) { found_.has_decision = true; }

  void note(const deal_op& op) {
    read(op.from);
    if (op.fills) read(op.to);
    found_.deals_face_down = found_.deals_face_down || rules_->hides(op.to);
  }

  void note(const redraw_op& op) {
    read(deck_row);
    read(op.keep);
  }

  void note(const take_op& op) {
    read(op.from, op.order);
    if (op.cards < most_cards) orders_.push_back(&op.order);
  }

  void note(const policy_op& op) {
    for (const block_list& order : op.orders) {
      read(op.from, order);
      orders_.push_back(&order);
    }
  }

  void note(const choose_op& op) {
    found_.has_decision = true;
    read(op.from, op.kinds);
  }

  void note(const play_op& op) {
    for (const play_option& option : op.options) {
      if ((option.tag & tags_used_) != 0) continue;
      for (const std::size_t kind : option.kinds) is_playable_[kind] = true;
      if (!runs_[option.target]) continue;
      found_.has_decision = true;
      if (option.is_card) read(hand_row, option.kinds);
      read(option.test);
    }
  }

  const program* rules_;
  const work_meter* meter_;
  std::uint64_t tags_used_ = 0;
  partition classes_;
  std::vector<bool> runs_, is_playable_;
  std::vector<const block_list*> orders_;
  relevance found_;
};

/// Remembers each search.
class relevance_cache {
public:
  relevance_cache(const program& rules, const work_meter& meter) : rules_(&rules), meter_(&meter) {
    for (const instruction& op : rules.code)
      if (const auto* playing = std::get_if<play_op>(&op))
        for (const play_option& option : playing->options) playable_ |= set_of(option.kinds);
  }

  /// For this very hand.
  const relevance& at(const table& now) {
    kind_set in_hand = 0;
    for (std::size_t kind = 0; kind < now.blocks(); ++kind)
      in_hand |= now[hand_row][kind] != 0 ? set_of(kind) : 0;
    return at(now, in_hand | ~playable_);
  }

  /// Whatever the hand. Its classes are the ones to name in a guide.
  const relevance& for_any_hand(const table& now) { return at(now, every_kind); }

private:
  const relevance& at(const table& now, kind_set in_hand) {
    const std::uint32_t number = keys_.intern({now.next, now.tags_used, in_hand});
    if (number < known_.size()) return *known_[number];
    meter_->store(known_.size(), 400 + 16 * now.blocks() + rules_->code.size() / 8);
    return *known_.emplace_back(
        std::make_unique<relevance>(relevance_search(*rules_, *meter_).run(now, in_hand)));
  }

  const program* rules_;
  const work_meter* meter_;
  kind_set playable_ = 0;
  interner<std::array<std::uint64_t, 3>> keys_;
  std::vector<std::unique_ptr<relevance>> known_; // so that references last
};

/// A program in which each name is a kind of its own.
inline program compile_by_name(const decklist& cards, const step_list& played, const goal& asked,
                               const work_meter& meter) {
  return compiler(cards, played, all_cards(cards), meter).finish(asked);
}

/// A kind for each class of names that the program tells apart.
inline partition kinds_in(const program& by_name, const work_meter& meter) {
  const partition stand_in = relevance_search(by_name, meter).run(by_name.empty_table(), every_kind).stand_in;
  return refined(stand_in, stand_in);
}

} // namespace exodds::deck::detail
