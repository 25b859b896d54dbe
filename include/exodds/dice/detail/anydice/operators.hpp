#pragma once

// AnyDice's operators on every kind of value. With dice on either side, a sequence is summed and the result
// is a die.

#include <exodds/core/combine.hpp>
#include <exodds/dice/detail/anydice/selection.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::dice::detail::anydice {

/// A number is a sequence of one.
inline std::span<const number> items_of(const value& plain) {
  if (const number* one = as_number(plain)) return {one, 1};
  return *as_sequence(plain);
}

BOOST_NOINLINE inline void warn_of_zero_divisor(workspace& space) {
  space.warn([] { return "a division by zero gives 0, as in AnyDice"; });
}

/// Two sequences compare like words in a dictionary. A sequence and a number give a count of items.
inline number compare_plain(workspace& space, const value& a, relation wanted, const value& b) {
  const std::span<const number> left = items_of(a), right = items_of(b);
  space.meter.spend(left.size() + right.size());
  if (as_sequence(a) != nullptr && as_sequence(b) != nullptr) {
    const auto [mine, theirs] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
    const bool is_prefix = mine == left.end() || theirs == right.end();
    return holds(wanted, is_prefix ? left.size() <=> right.size() : *mine <=> *theirs) ? 1 : 0;
  }
  // Counted with no branch, since the order of a roll's dice cannot be predicted.
  number less = 0, greater = 0;
  for (const number y : right) {
    for (const number x : left) {
      less += static_cast<number>(x < y);
      greater += static_cast<number>(x > y);
    }
  }
  const auto if_wanted = [&](std::strong_ordering order, number count) {
    return holds(wanted, order) ? count : 0;
  };
  return if_wanted(std::strong_ordering::less, less) + if_wanted(std::strong_ordering::greater, greater) +
         if_wanted(std::strong_ordering::equal, std::ssize(left) * std::ssize(right) - less - greater);
}

inline outcomes calculate_dice(workspace& space, const infix& with, const outcomes& a, const outcomes& b) {
  const work_meter& meter = space.meter;
  if (with.sign > operation::subtract || with.sign < operation::compare)
    meter.spend(cost(a.size()) * b.size() * 15);
  switch (with.sign) {
  case operation::add: return sum(a, b, meter);
  case operation::subtract: return subtract(a, b, meter);
  case operation::compare: return compare<number>(a, with.compared, b, meter);
  case operation::multiply: return in_lowest_terms(multiply(a, b, meter), meter);
  default: break;
  }
  if (with.sign == operation::divide && b.weight(0) != 0) warn_of_zero_divisor(space);
  return in_lowest_terms(combine(
                             a, b, [&](number x, number y) { return calculate(with, x, y); }, meter),
                         meter);
}

inline value arithmetic(workspace& space, const infix& with, const value& a, const value& b) {
  if (as_dice(a) == nullptr && as_dice(b) == nullptr) {
    if (with.sign == operation::compare) return compare_plain(space, a, with.compared, b);
    const number right = space.sum_of(b);
    if (with.sign == operation::divide && right == 0) warn_of_zero_divisor(space);
    return calculate(with, space.sum_of(a), right);
  }
  // One die with no faces counts as 0 in a sum, and leaves nothing of anything else.
  const bool is_additive =
      with.sign == operation::add || with.sign == operation::subtract || with.sign == operation::either;
  if (is_additive ? is_faceless(a) && is_faceless(b) : is_faceless(a) || is_faceless(b))
    return space.faceless();
  return space.make_dice(calculate_dice(space, with, space.outcomes_of(a), space.outcomes_of(b)));
}

inline number digit_at(const workspace& space, number whole, number position) {
  const std::string digits = digits_of(whole);
  if (position < 1 || position > std::ssize(digits)) return 0;
  const number digit = digits[static_cast<std::size_t>(
                           space.is_highest_first ? position - 1 : std::ssize(digits) - position)] -
                       '0';
  return whole < 0 ? -digit : digit;
}

BOOST_NOINLINE inline value pick_dice(workspace& space, std::span<const number> positions,
                                      const dice_set& dice) {
  std::vector<int> from_top;
  for (const number position : positions)
    if (position >= 1 && position <= dice.count)
      from_top.push_back(narrow<int>(space.is_highest_first ? position : dice.count + 1 - position));
  if (!dice.die) return dice.count != 0 && from_top.empty() ? space.plain_dice(1, 0) : space.faceless();
  return space.make_dice(joint_roll({&dice}, space).at(std::move(from_top)));
}

/// `@`. A position that is not there counts as 0.
inline value pick(workspace& space, const value& where, const value& from) {
  if (as_dice(where) != nullptr)
    throw bad_input(concat("a position must be a number or a sequence, but this is ", describe(where),
                           "; a function with an ':n' parameter can take each roll in turn"));
  const std::span<const number> positions = items_of(where);
  const std::vector<number>* items = as_sequence(from);
  space.meter.spend(positions.size() * (items != nullptr ? 2 : 30));
  if (const dice_set* dice = as_dice(from)) return pick_dice(space, positions, *dice);
  number sum = 0;
  for (const number position : positions) {
    if (items == nullptr)
      sum = plus(sum, digit_at(space, *as_number(from), position));
    else if (position >= 1 && position <= std::ssize(*items))
      sum = plus(sum, (*items)[static_cast<std::size_t>(position - 1)]);
  }
  return sum;
}

inline outcomes negated(const outcomes& die, const work_meter& meter) {
  return die.transform([](number face) { return negated(face); }, meter);
}

inline outcomes total_of_random_count(const outcomes& die, const outcomes& counts, const work_meter& meter) {
  if (counts.lowest() >= 0) return sum_of_random_count(die, counts, meter);
  const auto total = [&](number count) {
    return count < 0 ? sum(negated(die, meter), negated(count), meter) : sum(die, count, meter);
  };
  return counts.and_then(total, meter);
}

/// `d`. No dice are one die that shows 0, and a negative count turns the faces negative.
inline value roll(workspace& space, const value& how_many, const value& faces) {
  const number* sides = as_number(faces);
  if (as_dice(how_many) != nullptr) {
    const std::optional<outcomes> die =
        space.faces_of(sides != nullptr ? space.plain_dice(1, *sides) : faces);
    if (!die || is_faceless(how_many)) return space.make_dice(std::nullopt, 1);
    return space.make_dice(
        in_lowest_terms(total_of_random_count(*die, space.outcomes_of(how_many), space.meter), space.meter));
  }
  const number count = space.sum_of(how_many);
  if (count == 1 && as_dice(faces) != nullptr) return faces;
  if (sides != nullptr && count != 0)
    return count < 0 ? space.plain_dice(negated(count), negated(*sides)) : space.plain_dice(count, *sides);
  if (is_faceless(faces) || (as_sequence(faces) != nullptr && as_sequence(faces)->empty()))
    return space.faceless();
  if (count == 0) return space.plain_dice(1, 0);
  const outcomes die = *space.faces_of(faces);
  return count < 0 ? space.make_dice(negated(die, space.meter), negated(count)) : space.make_dice(die, count);
}

inline value roll_in_doubt(workspace& space, const value& how_many, const value& faces) {
  value made = roll(space, how_many, faces);
  if (made == faces) return made;
  const outcomes counts = space.outcomes_of(how_many);
  const auto most = static_cast<std::uint64_t>((std::max)(counts.highest(), negated(counts.lowest())));
  return space.made_from(
      space.in_doubt(made, is_in_doubt(faces) ? as_dice(faces)->doubt.times(most) : doubt()), {&how_many, 1});
}

BOOST_NOINLINE inline value apply_infix(workspace& space, const infix& with, const value& a, const value& b) {
  const bool is_doubted = is_in_doubt(a) || is_in_doubt(b);
  if (with.sign == operation::roll) return is_doubted ? roll_in_doubt(space, a, b) : roll(space, a, b);
  value made = with.sign == operation::pick ? pick(space, a, b) : arithmetic(space, with, a, b);
  return is_doubted ? space.made_from(made, std::array{a, b}) : made;
}

/// A sum of many terms, in the order that is quickest.
inline value add_all(workspace& space, const infix& with, std::span<const value> terms) {
  const auto is_dice = [](const value& one) { return as_dice(one) != nullptr; };
  if (std::none_of(terms.begin(), terms.end(), is_dice) ||
      std::any_of(terms.begin(), terms.end(), is_faceless)) {
    value all = terms.front();
    for (const value& term : terms.subspan(1)) all = apply_infix(space, with, all, term);
    return all;
  }
  std::vector<outcomes> each;
  for (const value& term : terms) each.push_back(space.outcomes_of(term));
  return space.made_from(space.make_dice(sum_of_all(each, space.meter)), terms);
}

BOOST_NOINLINE inline value apply_prefix(workspace& space, prefix sign, const value& operand) {
  const dice_set* dice = as_dice(operand);
  switch (sign) {
  case prefix::die: return roll(space, number{1}, operand);
  case prefix::length:
    if (dice != nullptr) return dice->count;
    return as_number(operand) != nullptr ? number{std::ssize(digits_of(*as_number(operand)))}
                                         : number{std::ssize(*as_sequence(operand))};
  case prefix::negate:
    if (dice == nullptr) return negated(space.sum_of(operand));
    return dice->die ? space.make_dice(negated(*dice->die, space.meter), dice->count) : operand;
  default:
    if (dice == nullptr) return number{space.sum_of(operand) == 0 ? 1 : 0};
    return arithmetic(space, {operation::compare, relation::equal}, operand, number{0});
  }
}

} // namespace exodds::dice::detail::anydice
