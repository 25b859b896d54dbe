#pragma once

// Which instructions can still run, by a forward data-flow analysis.
//
// The fact that flows is the set of kinds that may be in hand: a card's effect is reached only if the card
// can be. Paths that have spent different `once` tags are kept apart, so a Supporter that only another
// Supporter could draw stays out of reach. Invariant: the result holds every instruction that some play could
// run. Cost: the instructions, times the sets of tags that are followed, times the rounds to a fixed point.

#include <exodds/core/budget.hpp>
#include <exodds/deck/detail/machine/instructions.hpp>
#include <exodds/play/detail/relevance.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

struct reach {
  std::vector<bool> runs;         ///< For each instruction. An option is played if its target runs.
  std::vector<kind_set> arrivals; ///< For each row, the kinds that can be moved to it.
  std::vector<bool> is_source;    ///< For each row, whether cards can leave it.
};

class reach_search {
public:
  reach_search(const program& rules, const work_meter& meter)
      : rules_(&rules), meter_(&meter), found_{std::vector<bool>(rules.code.size()),
                                               std::vector<kind_set>(rules.zones.size()),
                                               std::vector<bool>(rules.zones.size())} {}

  reach run(const table& from, kind_set in_hand) && {
    tags_ = from.tags_used;
    hand_ = in_hand;
    for (go_to(from.next); !pending_.empty();) {
      const auto [place, hand] = *pending_.begin();
      pending_.erase(pending_.begin());
      std::tie(address_, tags_) = place;
      hand_ = hand;
      found_.runs[address_] = true;
      meter_->spend(200);
      std::visit([&](const auto& op) { this->follow(op); }, rules_->code[address_]);
    }
    return std::move(found_);
  }

private:
  using point = std::pair<std::size_t, std::uint64_t>; // an instruction, and the tags spent
  static constexpr int most_tags_followed = 3;

  void go_to(std::size_t address) {
    const auto [known, is_new] = hands_.try_emplace({address, tags_}, hand_);
    if (!is_new && (known->second | hand_) == known->second) return;
    pending_[known->first] = known->second |= hand_;
  }

  void move(std::size_t from, std::size_t to, kind_set kinds) {
    const kind_set moved = from == hand_row ? kinds & hand_ : kinds;
    found_.is_source[from] = true;
    found_.arrivals[to == top_row ? deck_row : to] |= moved;
    if (to == hand_row) hand_ |= moved;
  }

  void move_and_go_on(std::size_t from, std::size_t to, kind_set kinds = every_kind) {
    move(from, to, kinds);
    go_to(address_ + 1);
  }

  void follow(const deal_op& op) { move_and_go_on(op.from, op.to); }
  void follow(const search_op& op) { move_and_go_on(op.from, op.to); }
  void follow(const put_op& op) { move_and_go_on(op.from, op.to); }
  void follow(const policy_op& op) { move_and_go_on(op.from, op.to); }
  void follow(const redraw_op& /*op*/) { move_and_go_on(deck_row, hand_row); }
  void follow(const take_op& op) { move_and_go_on(op.from, op.to, set_of(op.order)); }
  void follow(const choose_op& op) { move_and_go_on(op.from, op.to, set_of(op.kinds)); }
  void follow(const uncover_op& /*op*/) { go_to(address_ + 1); }
  void follow(const jump_op& op) { go_to(op.target); }
  void follow(const score_op& /*op*/) {}

  void follow(const flip_op& op) {
    go_to(address_ + 1);
    go_to(op.tails_target);
  }

  void follow(const branch_op& op) {
    go_to(address_ + 1);
    go_to(op.otherwise);
  }

  void follow(const rule_op& op) {
    for (const auto& [from, to, kinds] : op.flows) move(from, to, set_of(kinds));
    if (op.frees_tags) tags_ = 0;
    go_to(address_ + 1);
    for (const std::size_t target : op.targets) go_to(target);
  }

  void follow(const either_op& op) {
    for (const std::size_t target : op.targets) go_to(target);
  }

  void follow(const play_op& op) {
    const std::uint64_t spent = tags_;
    for (const play_option& option : op.options) {
      if ((option.tag & spent) != 0 || (option.is_card && (set_of(option.kinds) & hand_) == 0)) continue;
      if (std::popcount(followed_) < most_tags_followed) followed_ |= option.tag;
      if (option.is_card) move(hand_row, option.to, set_of(option.kinds));
      tags_ = spent | (option.tag & followed_);
      go_to(option.target);
    }
    tags_ = 0;
    go_to(op.exit);
  }

  const program* rules_;
  const work_meter* meter_;
  reach found_;
  std::map<point, kind_set> hands_, pending_;
  std::uint64_t followed_ = 0;
  std::size_t address_ = 0;
  std::uint64_t tags_ = 0;
  kind_set hand_ = 0;
};

} // namespace exodds::deck::detail
