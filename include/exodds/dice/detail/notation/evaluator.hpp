#pragma once

// The distribution of an expression, with each explosion cut off at one depth. Its parts are independent, so
// each node is worked out from the distributions of its operands. Values are `int` wherever no fraction can
// arise.

#include <exodds/core/combine.hpp>
#include <exodds/counting/division.hpp>
#include <exodds/counting/extremes.hpp>
#include <exodds/counting/long_sums.hpp>
#include <exodds/dice/detail/notation/fresh_die.hpp>
#include <exodds/dice/dialect.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::dice::detail::notation {

/// A plain term's total, or that number if it is less.
using ceilings = std::map<const dice_term*, int>;

template <class = on_demand>
class evaluator {
public:
  /// `offset` is kept at the part being worked on, for an error.
  evaluator(int depth, std::size_t& offset, const work_meter& meter)
      : depth_(depth), offset_(&offset), meter_(&meter) {}

  totals whole(const expression& node, const char* what) {
    if (!has_fraction(node)) return value_of<int>(node);
    const auto as_whole = [&](const rational& value) {
      *offset_ = node.offset;
      if (value.denominator() != 1)
        throw bad_input(
            concat(what, " can be ", value, ", but must be whole; round it with floor, ceil or round"));
      return narrow<int>(value.numerator());
    };
    return exact(node).transform(as_whole, *meter_);
  }

  distribution<rational> exact(const expression& node) { return value_of<rational>(node); }

  notation::ceilings ceilings;
  /// If it is set, the chance that the depth stops no explosion is multiplied into it.
  std::optional<rational> within_depth;

private:
  template <class T>
  distribution<T> value_of(const expression& node) {
    *offset_ = node.offset;
    if constexpr (std::same_as<T, rational>)
      if (!has_fraction(node)) return as_fractions(value_of<int>(node), *meter_);
    if (const auto* plain = std::get_if<constant>(&node.form)) return certain(number_as<T>(plain->value));
    if (const auto* chain = std::get_if<arithmetic>(&node.form)) return value_of_chain<T>(*chain);
    if constexpr (std::same_as<T, int>) {
      if (const auto* term = std::get_if<dice_term>(&node.form)) return value_of_dice(*term, node.offset);
      if (const auto* members = std::get_if<group>(&node.form)) return value_of_group(*members, node.offset);
      if (const auto* test = std::get_if<comparison>(&node.form))
        return std::any_of(test->sides.begin(), test->sides.end(), has_fraction)
                   ? value_of_test<rational>(*test)
                   : value_of_test<int>(*test);
    }
    return value_of_call<T>(std::get<function_call>(node.form));
  }

  template <class T>
  static T number_as(const rational& value) {
    if constexpr (std::same_as<T, rational>)
      return value;
    else
      return narrow<int>(value.numerator());
  }

  template <class T>
  totals value_of_test(const comparison& test) {
    const distribution<T> left = value_of<T>(test.sides.front());
    return compare<int>(left, test.kind, value_of<T>(test.sides.back()), *meter_);
  }

  template <class T>
  distribution<T> value_of_chain(const arithmetic& chain) {
    if constexpr (std::same_as<T, int>)
      if (chain.operations.size() > 1 && chain.operations.front() <= operation::subtract)
        return value_of_sum(chain);
    distribution<T> left = value_of<T>(chain.operands.front());
    for (std::size_t i = 0; i < chain.operations.size(); ++i) {
      const distribution<T> right = value_of<T>(chain.operands[i + 1]);
      *offset_ = chain.operands[i + 1].offset;
      left = combined(left, chain.operations[i], right);
    }
    return left;
  }

  totals value_of_sum(const arithmetic& chain) {
    std::vector<totals> parts;
    const auto add = [&](const totals& part, bool is_subtracted) {
      parts.push_back(is_subtracted ? subtract(certain(0), part, *meter_) : part);
    };
    std::map<std::pair<int, bool>, std::int64_t> plain_dice; // by their sides and sign
    for (std::size_t i = 0; i < chain.operands.size(); ++i) {
      const bool is_subtracted = i != 0 && chain.operations[i - 1] == operation::subtract;
      const auto* term = std::get_if<dice_term>(&chain.operands[i].form);
      const bool is_plain = term != nullptr && term->faces.empty() && term->modifiers.empty();
      const int count = is_plain ? whole_constant(term->operands.front()).value_or(0) : 0;
      const int sides = is_plain ? whole_constant(term->operands.back()).value_or(0) : 0;
      if (count > 0 && sides > 0)
        plain_dice[{sides, is_subtracted}] += count;
      else
        add(value_of<int>(chain.operands[i]), is_subtracted);
    }
    *offset_ = chain.operands.front().offset;
    for (const auto& [kind, count] : plain_dice)
      add(sum(die(kind.first, *meter_), count, *meter_), kind.second);
    return parts.size() == 1 ? parts.front() : sum_of_all(parts, *meter_);
  }

  totals combined(const totals& left, operation sign, const totals& right) {
    if (sign == operation::add) return sum(left, right, *meter_);
    if (sign == operation::subtract) return subtract(left, right, *meter_);
    if (sign == operation::multiply) return multiply(left, right, *meter_);
    require_divisor(right.probability(0));
    return divide(left, right, rounding::down, *meter_);
  }

  distribution<rational> combined(const distribution<rational>& left, operation sign,
                                  const distribution<rational>& right) {
    if (sign > operation::multiply && sign != operation::raise)
      require_divisor(right.probability(rational()));
    if (sign == operation::either_remainder && (left.lowest() < 0 || right.lowest() < 0))
      throw needs_dialect("sites differ on '%' of a negative number. Choose a dialect");
    // A fraction's own size is no part of what `combine` counts.
    const cost pair_work = 600 + gcd_work(left.highest().numerator()) + gcd_work(left.lowest().denominator());
    meter_->spend(pair_work * left.size() * right.size());
    return combine(
        left, right, [&](const rational& a, const rational& b) { return calculated(a, sign, b); }, *meter_);
  }

  [[nodiscard]] rational calculated(const rational& a, operation sign, const rational& b) const {
    switch (sign) {
    case operation::add: return a + b;
    case operation::subtract: return a - b;
    case operation::multiply: return a * b;
    case operation::divide: return a / b;
    case operation::divide_down: return floor_of(a / b);
    case operation::raise: return raised(a, b);
    default: return a - b * rounded(sign == operation::modulo ? function::floor : function::truncate, a / b);
    }
  }

  static rational raised(const rational& base, const rational& exponent) {
    constexpr std::uint64_t most_bits = 1024;
    if (exponent.denominator() != 1)
      throw bad_input(concat("the power ", exponent, " is not whole, so its value is no fraction"));
    if (exponent < 0) {
      require_divisor(base == 0 ? 1 : 0);
      return 1 / raised(base, -exponent);
    }
    const auto times = narrow<std::uint64_t>(exponent.numerator());
    if ((cost((std::max)(bit_length(base.numerator()), bit_length(base.denominator())) -
              (base == 0 ? 0 : 1)) *
         times)
            .value() > most_bits)
      throw too_large(concat("this power passes the limit of ", most_bits, " bits"));
    return {power(base.numerator(), times), power(base.denominator(), times)};
  }

  static void require_divisor(const rational& chance_of_zero) {
    if (chance_of_zero != 0)
      throw bad_input(chance_of_zero == 1
                          ? "this divides by zero"
                          : concat("this divides by zero, with probability ", chance_of_zero));
  }

  template <class T>
  distribution<T> value_of_call(const function_call& call) {
    if constexpr (std::same_as<T, int>) {
      const auto round = [&](const rational& value) {
        return narrow<int>(rounded(call.name, value).numerator());
      };
      if (rounds(call.name)) return exact(call.arguments.front()).transform(round, *meter_);
    }
    std::vector<distribution<T>> values;
    for (const expression& argument : call.arguments) values.push_back(value_of<T>(argument));
    if (call.name == function::abs)
      return values.front().transform(
          [](const T& value) { return value < 0 ? number_as<T>(-rational(value)) : value; }, *meter_);
    return call.name == function::min ? lowest_of(values, *meter_) : highest_of(values, *meter_);
  }

  totals value_of_group(const group& members, std::size_t place) {
    dice_list dice;
    for (std::size_t i = 0; i < members.members.size(); ++i) {
      const totals member = whole(members.members[i], "a member of this group");
      dice.push_back({member, members.copies[i]});
    }
    *offset_ = place;
    return modified_dice(certain(0), 0, 0, *meter_).total(std::move(dice), members.modifiers);
  }

  totals value_of_dice(const dice_term& term, std::size_t place) {
    const bool is_open_ended = explodes_endlessly(term);
    if (is_open_ended && std::any_of(term.operands.begin(), term.operands.end(), is_endless))
      throw too_large(
          "these dice explode, and so does their number or their size; the limit is one of the two");
    const totals counts = whole(term.operands.front(), "the number of dice");
    const totals sides = term.faces.empty() ? whole(term.operands.back(), "the number of sides") : certain(0);
    *offset_ = place;
    if (counts.lowest() < 0)
      throw bad_input(concat("the number of dice can be ", counts.lowest(), ", but cannot be negative"));
    if (counts.highest() == 0) return counts;
    rational term_within_depth;
    const auto roll = [&](int size) {
      const fresh_die fresh(term, size, *meter_);
      const modified_dice dice(fresh.faces, fresh.top_face, depth_, *meter_);
      const auto total_ranked = [&](int count) { return dice.total({{fresh.faces, count}}, fresh.steps); };
      totals total = dice.ranks(fresh.steps) ? counts.and_then(total_ranked, *meter_)
                                             : total_of(term, dice.worth(fresh.faces, fresh.steps), counts);
      for (std::size_t i = 0; is_open_ended && within_depth && i < counts.size(); ++i) {
        const int count = counts.outcomes()[i];
        term_within_depth += sides.probability(size) * counts.probability(count) *
                             dice.chance_within_depth(count, fresh.steps);
      }
      return total;
    };
    totals total = sides.size() == 1 ? roll(sides.lowest()) : sides.and_then(roll, *meter_);
    if (is_open_ended && within_depth) *within_depth *= term_within_depth;
    return total;
  }

  [[nodiscard]] totals total_of(const dice_term& term, const totals& worth, const totals& counts) const {
    if (counts.size() != 1) return sum_of_random_count(worth, counts, *meter_);
    const auto ceiling = ceilings.find(&term);
    return ceiling != ceilings.end() && worth.lowest() >= 0
               ? sum_up_to(worth, counts.lowest(), ceiling->second, *meter_)
               : sum(worth, counts.lowest(), *meter_);
  }

  int depth_;
  std::size_t* offset_;
  const work_meter* meter_;
};

} // namespace exodds::dice::detail::notation
