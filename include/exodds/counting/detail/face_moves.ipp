#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/face_moves.hpp>

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace exodds::detail {

EXODDS_LAZY face_moves::face_moves(const draw_plan& plan, std::size_t face, const work_meter& meter)
    : plan_(&plan), face_(face), meter_(&meter), ranges_(plan.cells()),
      ways_by_key_(plan.is_deal() ? plan.keys() : 0) {
  moves_.reserve(64);
  limbs_.reserve(64);
}

EXODDS_LAZY bool face_moves::serves(std::size_t face) const {
  if (plan_->is_deal()) return false;
  for (std::size_t s = 0; s < plan_->sources_.size(); ++s) {
    const source& from = plan_->sources_[s];
    if (from.weights[face] != from.weights[face_] || plan_->is_last(s, face) != plan_->is_last(s, face_) ||
        from.absent_at(face) != from.absent_at(face_) ||
        from.absent_at(face + 1) != from.absent_at(face_ + 1))
      return false;
  }
  return true;
}

EXODDS_LAZY face_moves::range face_moves::store_ways(const integer& ways) {
  meter_->spend(40 + 4 * limb_count(ways));
  const auto begin = static_cast<std::uint32_t>(limbs_.size());
  for (const limb digit : limbs_of(ways)) limbs_.push_back(digit);
  return {begin, static_cast<std::uint32_t>(limbs_.size())};
}

EXODDS_LAZY void face_moves::record(const move& complete, range ways) {
  assert(complete.cell < plan_->cells());
  moves_.push_back({complete.cell, complete.key, ways.begin, ways.end - ways.begin});
  if (moves_.size() % 16 != 0 && ways.end - ways.begin < 64) return; // too little to ask the budget for
  meter_->store(moves_.size(), 0);
  meter_->allocate(limbs_.size() < INT32_MAX ? cost(bytes()) : cost(UINT64_MAX));
}

template <class Number>
void face_moves::add_rolls(std::size_t s, move partial, Number ways) {
  if (s == plan_->sources_.size()) return record(partial, store_ways(ways));
  const source& from = plan_->sources_[s];
  const int used = plan_->used(partial.cell, s);
  const bool joins = from.joins();
  const int absent = from.absent_at(face_);
  const int most = from.weights[face_].is_zero() ? 0 : from.size - used - (joins ? absent : 0);
  const int least = plan_->is_last(s, face_) ? most : joins ? 0 : from.absent_at(face_ + 1) - used;
  for (int count = 0;; ++count) {
    if (count >= least) add_rolls(s + 1, partial, ways);
    if (count == most) return;
    if constexpr (std::same_as<Number, limb>)
      ways *= limbs_of(from.weights[face_])[0];
    else if (from.weights[face_] != 1)
      ways *= from.weights[face_];
    if (joins || used != absent) {
      ways *= static_cast<limb>(joins ? most - count : used - absent + count + 1);
      ways /= static_cast<limb>(count) + 1;
    }
    partial.cell += plan_->cell_steps_[s];
    partial.key += plan_->key_steps_[from.hand];
  }
}

EXODDS_LAZY void face_moves::add_rolls(std::uint32_t cell) {
  // No move has more ways than the whole roll, though on the way they are multiplied by a count.
  if (bit_length(plan_->total()) + bit_length(plan_->cells()) <= limb_bits)
    add_rolls(0, {cell, 0, 0, 0}, limb{1});
  else
    add_rolls(0, {cell, 0, 0, 0}, integer(1));
}

EXODDS_LAZY void face_moves::add_deals(std::uint32_t cell) {
  std::int64_t lacking = 0;
  for (std::size_t s = 0; s < plan_->sources_.size(); ++s)
    lacking += plan_->sources_[s].size - plan_->used(cell, s);
  add_deals(0, {cell, 0, 0, 0}, plan_->copies_[face_], lacking - plan_->cards_from_[face_ + 1]);
}

EXODDS_LAZY void face_moves::add_deals(std::size_t s, move partial, std::int64_t copies,
                                       std::int64_t at_least) {
  if (s == plan_->sources_.size()) {
    if (at_least <= 0) record(partial, deal_ways(partial.key));
    return;
  }
  const std::int64_t most =
      (std::min)(copies, std::int64_t{plan_->sources_[s].size - plan_->used(partial.cell, s)});
  meter_->spend(4 * most + 4);
  for (std::int64_t count = 0; count <= most; ++count) {
    add_deals(s + 1, partial, copies - count, at_least - count);
    partial.cell += plan_->cell_steps_[s];
    partial.key += plan_->key_steps_[s];
  }
}

EXODDS_LAZY face_moves::range face_moves::deal_ways(std::uint32_t key) {
  if (ways_by_key_[key].end != 0) return ways_by_key_[key];
  integer ways = 1;
  std::int64_t copies = plan_->copies_[face_];
  for (std::size_t hand = 0; hand < plan_->sources_.size(); ++hand) {
    const int count = plan_->count_in(key, hand);
    if (count != 0) ways *= choose(copies, count, *meter_);
    copies -= count;
  }
  return ways_by_key_[key] = store_ways(ways);
}

} // namespace exodds::detail
