#pragma once

// Conditions with their names resolved: one `compile` for each form.

#include <exodds/deck/detail/tree/rows.hpp>

#include <exodds/deck/detail/tree/condition_forms.hpp>
#include <exodds/deck/detail/tree/matching.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// A `Position` has `count(zone, block)`, `count(zone, blocks)` and `blocks()`. `Names` give each zone its
/// number.
template <class Position, class Names = resolver>
class compiled_test {
public:
  compiled_test(condition_ptr source, const Names& names)
      : source_(std::move(source)), holds_(compile(source_, names)) {}

  [[nodiscard]] const std::vector<reading>& readings() const { return readings_; }

  /// A test of positions. No reading may cut through a block.
  [[nodiscard]] auto bind(const partition& block_of) const {
    std::vector<block_list> blocks;
    for (const reading& read : readings_) blocks.push_back(blocks_of(read.cards, block_of));
    return [this, blocks = std::move(blocks)](const Position& now) {
      return holds_({now, readings_, blocks});
    };
  }

private:
  /// A test's readings in one position.
  struct test_view {
    const Position& now;
    const std::vector<reading>& readings;
    const std::vector<block_list>& blocks; ///< For each reading.

    [[nodiscard]] int count(std::size_t read) const { return now.count(readings[read].zone, blocks[read]); }
  };

  using predicate = std::function<bool(const test_view&)>;

  predicate compile(const condition_ptr& source, const Names& names) {
    return std::visit([&](const auto& form) { return this->compile(form, names); }, source->form);
  }

  /// Returns the number of the first; the rest follow it.
  std::size_t add_readings(const std::vector<count>& counts, const Names& names) {
    for (const count& counted : counts) readings_.push_back(names.read(counted));
    return readings_.size() - counts.size();
  }

  predicate compile(const range_condition& form, const Names& names) {
    return [read = add_readings({form.counted}, names), low = form.low,
            high = form.high](const test_view& view) {
      const int cards = view.count(read);
      return low <= cards && cards <= high;
    };
  }

  /// Only a game's own rules can judge these.
  template <class Form>
  requires std::same_as<Form, attack_condition> || std::same_as<Form, payment_condition>
      predicate compile(const Form& form, const Names& names) {
    readings_.push_back(names.read(form));
    return [read = readings_.size() - 1](const test_view& view) { return view.count(read) != 0; };
  }

  predicate compile(const and_condition& form, const Names& names) {
    std::vector<predicate> parts;
    for (const condition_ptr& part : form.parts) parts.push_back(compile(part, names));
    return [parts = std::move(parts)](const test_view& view) {
      return std::all_of(parts.begin(), parts.end(), [&](const predicate& part) { return part(view); });
    };
  }

  predicate compile(const or_condition& form, const Names& names) {
    std::vector<predicate> parts;
    // "a or b or c" asks only about their union, so those cards need not be told apart.
    std::map<std::size_t, std::size_t> union_by_zone;
    for (const condition_ptr& part : form.parts) {
      const auto* range = std::get_if<range_condition>(&part->form);
      if (range != nullptr && range->is_at_least_one()) {
        const reading read = names.read(range->counted);
        if (const auto [found, is_first] = union_by_zone.try_emplace(read.zone, readings_.size());
            !is_first) {
          card_order& cards = readings_[found->second].cards;
          cards.insert(cards.end(), read.cards.begin(), read.cards.end());
          continue;
        }
      }
      parts.push_back(compile(part, names));
    }
    return [parts = std::move(parts)](const test_view& view) {
      return std::any_of(parts.begin(), parts.end(), [&](const predicate& part) { return part(view); });
    };
  }

  predicate compile(const not_condition& form, const Names& names) {
    return std::not_fn(compile(form.parts.front(), names));
  }

  predicate compile(const each_condition& form, const Names& names) {
    return [first = add_readings(form.counts, names), roles = form.counts.size()](const test_view& view) {
      const auto copies = [&](std::size_t block) { return view.now.count(view.readings[first].zone, block); };
      return has_a_card_for_each(std::span(view.blocks).subspan(first, roles), view.now.blocks(), copies);
    };
  }

  predicate compile(const sum_condition& form, const Names& names) {
    return [first = add_readings(form.counts, names), &form](const test_view& view) {
      std::int64_t sum = 0;
      for (std::size_t i = 0; i < form.counts.size(); ++i)
        sum += std::int64_t{form.factors[i]} * view.count(first + i);
      return form.contains(sum);
    };
  }

  predicate compile(const callable_condition& form, const Names& names) {
    return [first = add_readings(form.counts, names), &form](const test_view& view) {
      std::vector<int> counts;
      for (std::size_t i = 0; i < form.counts.size(); ++i) counts.push_back(view.count(first + i));
      return form.test(counts);
    };
  }

  condition_ptr source_; // the predicate refers into it
  std::vector<reading> readings_;
  predicate holds_;
};

} // namespace exodds::deck::detail
