#pragma once

// What the rest of a program can still tell apart, and which zones it can still read.
//
// The method is reachability: from one instruction, and with some `once` tags spent, visit every instruction
// that can still run. Two kinds stay in one class unless one of those names one and not the other, or prefers
// a third kind between them. Invariant: swapping cards within a class changes no later chance, move or score.
// Cost: the instructions times the kinds, once for each place and set of tags.

#include <exodds/core/budget.hpp>
#include <exodds/deck/detail/machine/compiler.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

struct relevance {
  partition stand_in;        ///< For each kind, the first of its class.
  std::vector<bool> is_read; ///< For each row. The deck's row stands for all of its layers.
  bool merges = false;       ///< Some class has several kinds.
  bool has_decision = false;
  bool deals_face_down = false;

  /// Counts each card as the first kind of its class.
  void merge(cell_row row) const {
    for (std::size_t kind = 0; kind < stand_in.size(); ++kind)
      if (stand_in[kind] != kind) transfer(row[kind], row[stand_in[kind]], row[kind]);
  }

  /// Merges the kinds in the rows that can be read, and empties the others.
  void forget(table& now, bool may_merge = true) const {
    for (std::size_t row = 0; row < is_read.size(); ++row) {
      if (!is_read[row])
        clear(now[row]);
      else if (merges && may_merge)
        merge(now[row]);
    }
  }
};

class relevance_search {
public:
  relevance_search(const program& rules, const table& from, const work_meter& meter)
      : rules_(&rules), meter_(&meter), start_(from.next), tags_used_(from.tags_used),
        classes_(rules.copies.size()), found_{{}, std::vector<bool>(rules.zones.size())} {}

  relevance run() && {
    std::vector<bool> is_visited(rules_->code.size());
    for (pending_ = {start_}; !pending_.empty();) {
      address_ = pending_.back();
      pending_.pop_back();
      if (is_visited[address_]) continue;
      is_visited[address_] = true;
      meter_->spend(50);
      std::visit([&](const auto& op) { this->note(op); }, rules_->code[address_]);
    }
    for (partition before; before != classes_;) {
      before = classes_;
      for (const block_list* order : orders_) split_into_runs(*order);
    }
    std::map<std::size_t, std::size_t> first_of_class;
    for (std::size_t kind = 0; kind < classes_.size(); ++kind)
      found_.stand_in.push_back(first_of_class.try_emplace(classes_[kind], kind).first->second);
    found_.merges = first_of_class.size() < classes_.size();
    return std::move(found_);
  }

private:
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

  void split_into_runs(const block_list& order) { refine(runs_in(order, classes_)); }

  void go_on() { pending_.push_back(address_ + 1); }

  void note(const deal_op& op) {
    read(op.from);
    if (op.fills) read(op.to);
    found_.deals_face_down = found_.deals_face_down || rules_->hides(op.to);
    go_on();
  }
  void note(const search_op& op) {
    read(op.from);
    go_on();
  }
  void note(const uncover_op& op) {
    read(op.row);
    go_on();
  }
  void note(const put_op& op) {
    read(op.from);
    go_on();
  }
  void note(const redraw_op& op) {
    read(deck_row);
    read(op.keep);
    go_on();
  }
  void note(const flip_op& op) {
    pending_.push_back(op.tails_target);
    go_on();
  }
  void note(const jump_op& op) { pending_.push_back(op.target); }
  void note(const score_op& op) { read(op.asked); }

  void note(const take_op& op) {
    read(op.from, op.order);
    if (op.cards < most_cards) orders_.push_back(&op.order);
    go_on();
  }

  void note(const policy_op& op) {
    for (const block_list& order : op.orders) {
      read(op.from, order);
      orders_.push_back(&order);
    }
    go_on();
  }

  void note(const branch_op& op) {
    read(op.test);
    pending_.push_back(op.otherwise);
    go_on();
  }

  void note(const choose_op& op) {
    found_.has_decision = true;
    read(op.from, op.kinds);
    go_on();
  }

  void note(const either_op& op) {
    found_.has_decision = true;
    pending_.insert(pending_.end(), op.targets.begin(), op.targets.end());
  }

  void note(const play_op& op) {
    // Effects follow their `play`, so one that is not ahead of the start is the one that the tags belong to.
    const std::uint64_t spent = address_ <= start_ ? tags_used_ : 0;
    for (const play_option& option : op.options) {
      if ((option.tag & spent) != 0) continue;
      found_.has_decision = true;
      if (option.is_card) read(hand_row, option.kinds);
      read(option.test);
      pending_.push_back(option.target);
    }
    pending_.push_back(op.exit);
  }

  const program* rules_;
  const work_meter* meter_;
  std::size_t start_, address_ = 0;
  std::uint64_t tags_used_;
  partition classes_;
  relevance found_;
  std::vector<std::size_t> pending_;
  std::vector<const block_list*> orders_;
};

/// Remembers each search.
class relevance_cache {
public:
  relevance_cache(const program& rules, const work_meter& meter) : rules_(&rules), meter_(&meter) {}

  const relevance& at(const table& now) {
    const std::pair key{now.next, now.tags_used};
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    meter_->store(known_.size(), 200 + 8 * now.blocks());
    return known_[key] = relevance_search(*rules_, now, *meter_).run();
  }

private:
  const program* rules_;
  const work_meter* meter_;
  std::map<std::pair<std::size_t, std::uint64_t>, relevance> known_;
};

/// A program in which each name is a kind of its own.
inline program compile_by_name(const decklist& cards, const step_list& played, const goal& asked,
                               const work_meter& meter) {
  return compiler(cards, played, all_cards(cards), meter).finish(asked);
}

/// A kind for each class of names that the program tells apart.
inline partition kinds_in(const program& by_name, const work_meter& meter) {
  const partition stand_in = relevance_search(by_name, by_name.empty_table(), meter).run().stand_in;
  return refined(stand_in, stand_in);
}

} // namespace exodds::deck::detail
