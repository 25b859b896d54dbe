#pragma once

// Recursive descent over dice notation, as one site reads it. From loosest to tightest: a comparison, sums,
// products, signs, a power, dice.

#include <exodds/dice/detail/notation/groups.hpp>
#include <exodds/dice/detail/notation/modifier_parser.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::dice::detail::notation {

class parser {
public:
  static constexpr std::size_t most_members = 100;

  parser(scanner& in, reading& how) : in_(&in), how_(&how) {}

  expression parse() && {
    expression whole = parse_comparison();
    if (in_->at_words())
      skip_words();
    else if (!in_->at_end())
      in_->refuse_unexpected(in_->at("x") ? "'*' to multiply" : "an operator, or a modifier such as kh3");
    if (!how_->chose(dialect::avrae) || !has_fraction(whole)) return whole;
    function_call cut{function::truncate, {}};
    cut.arguments.push_back(std::move(whole));
    return {std::move(cut)};
  }

private:
  void skip_words() {
    const std::string words = in_->rewritten({}, in_->position());
    if (const std::optional<std::string> doubt = doubt_about(words, how_->is_chosen))
      throw bad_input(*doubt + "; write it as notation, or put '#' before a comment");
    how_->notes.emplace_back("The words after the roll were taken for a comment.");
  }

  expression parse_comparison() {
    const nesting_level level(depth_, deepest_brackets, "brackets");
    expression left = parse_sum();
    const std::size_t offset = in_->offset();
    const std::optional<relation> kind = in_->take_relation();
    if (!kind) return left;
    expression right = parse_sum();
    if (const std::size_t mark = in_->position(); in_->take_relation())
      in_->refuse_at(mark, "a comparison cannot follow another without brackets");
    return {comparison{kind, pair_of(std::move(left), std::move(right))}, offset};
  }

  std::optional<operation> take_sum_sign() {
    return in_->take("+")   ? std::optional(operation::add)
           : in_->take("-") ? std::optional(operation::subtract)
                            : std::nullopt;
  }

  [[nodiscard]] bool keeps_fractions() const { return how_->is_chosen || roundings_ > 0; }

  std::optional<operation> take_product_sign() {
    if (in_->take("*")) return operation::multiply;
    if (in_->take("//")) return operation::divide_down;
    if (in_->take("%"))
      return !how_->is_chosen              ? operation::either_remainder
             : how_->chose(dialect::avrae) ? operation::modulo
                                           : operation::remainder;
    if (!in_->take("/")) return std::nullopt;
    if (keeps_fractions()) return operation::divide;
    add_once(how_->notes,
             "Each '/' rounds down. Inside floor, ceil or round, or with a dialect, it is exact.");
    return operation::divide_down;
  }

  expression parse_sum() { return parse_chain(&parser::parse_product, &parser::take_sum_sign); }
  expression parse_product() { return parse_chain(&parser::parse_signed, &parser::take_product_sign); }

  expression parse_chain(expression (parser::*parse_part)(),
                         std::optional<operation> (parser::*take_sign)()) {
    expression first = (this->*parse_part)();
    std::optional<operation> sign = (this->*take_sign)();
    if (!sign) return first;
    const std::size_t offset = first.offset;
    arithmetic chain;
    chain.operands.push_back(std::move(first));
    for (; sign; sign = (this->*take_sign)()) {
      chain.operations.push_back(*sign);
      chain.operands.push_back((this->*parse_part)());
    }
    return {std::move(chain), offset};
  }

  expression parse_signed() {
    const std::size_t offset = in_->offset();
    bool is_negative = false;
    while (const std::optional<operation> sign = take_sum_sign())
      is_negative = is_negative != (sign == operation::subtract);
    expression operand = parse_operand();
    if (const std::size_t mark = in_->position(); in_->take("**")) {
      operand = {arithmetic{pair_of(std::move(operand), parse_operand()), {operation::raise}}, offset};
      if (is_negative || in_->at("**"))
        in_->refuse_at(mark, "put brackets around this power or its base, to show what comes first");
    }
    if (!is_negative) return operand;
    if (const auto* plain = std::get_if<constant>(&operand.form)) return {constant{-plain->value}, offset};
    return {arithmetic{pair_of({constant{0}, offset}, std::move(operand)), {operation::subtract}}, offset};
  }

  expression parse_operand() {
    const std::size_t offset = in_->offset(), start = in_->position();
    if (in_->take("d")) return parse_dice({constant{1}, offset}, start);
    if (in_->take("{")) {
      how_->found_on({.roll20 = true, .foundry = true});
      return parse_group(parse_list("}"), start, offset);
    }
    expression operand = parse_number_or_call();
    operand.offset = offset;
    return !in_->at_words() && in_->take("d") ? parse_dice(std::move(operand), start) : operand;
  }

  expression parse_number_or_call() {
    const std::size_t offset = in_->offset(), mark = in_->position();
    if (in_->at_digit() || in_->at(".")) return parse_number();
    if (in_->at("(-") && in_->at_whole()) return {constant{in_->take_whole(true)}, offset};
    if (in_->take("(")) return parse_brackets(mark, offset);
    constexpr std::array<std::string_view, 6> names{"min", "max", "abs", "floor", "ceil", "round"};
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (!in_->take(names[i])) continue;
      in_->require("(", "'('");
      const auto name = static_cast<function>(i);
      roundings_ += rounds(name) ? 1 : 0;
      function_call call{name, parse_list(")")};
      roundings_ -= rounds(name) ? 1 : 0;
      if (name != function::min && name != function::max && call.arguments.size() != 1)
        in_->refuse_at(mark, concat(quote(names[i]), " takes one value, but has ", call.arguments.size()));
      return {std::move(call), offset};
    }
    in_->refuse_unexpected("dice, a number, a bracket, or min, max, abs, floor, ceil or round");
  }

  /// From just after the bracket. On Avrae it may hold a set, and a set's modifiers reach into it.
  expression parse_brackets(std::size_t start, std::size_t offset) {
    const bool is_empty = in_->take(")");
    std::vector<expression> inside = is_empty ? std::vector<expression>() : parse_list(")");
    if (is_empty) inside.push_back({constant{0}, offset});
    const bool is_set = is_empty || inside.size() > 1 || in_->text_since(in_->position() - 2).ends_with(",)");
    const bool is_picked_from = !in_->at_words() && (in_->at("k") || in_->at("p"));
    if (!is_set && !is_picked_from) return std::move(inside.front());
    how_->found_on({.avrae = true});
    if (!is_picked_from) return grouped(std::move(inside), {}, offset, *how_);
    auto* set = std::get_if<arithmetic>(&inside.front().form);
    if (!is_set && set != nullptr && set->is_set) return parse_group(std::move(set->operands), start, offset);
    auto* term = std::get_if<dice_term>(&inside.front().form);
    auto* members = std::get_if<group>(&inside.front().form);
    std::vector<modifier>* earlier = term != nullptr      ? &term->modifiers
                                     : members != nullptr ? &members->modifiers
                                                          : nullptr;
    const bool is_one_total =
        !is_set && (earlier == nullptr || std::any_of(earlier->begin(), earlier->end(), is_count));
    if (is_one_total && !how_->chose(dialect::avrae))
      throw bad_input("these brackets hold one total, so there is nothing to pick from; put this on the "
                      "dice, as in 2d20kh1 + 5, or list several totals, as in {1d6, 1d8}kh1");
    if (is_set || is_one_total) return parse_group(std::move(inside), start, offset);
    for (modifier& one : parse_group_modifiers(start)) earlier->push_back(std::move(one));
    return std::move(inside.front());
  }

  expression parse_number() {
    const std::size_t offset = in_->offset(), mark = in_->position();
    std::string digits = in_->take_digits();
    if (!in_->take(".")) return {constant{parse_integer(digits)}, offset};
    if (!in_->at_digit()) in_->refuse_unexpected("a digit");
    const rational value = parse_rational(digits + '.' + in_->take_digits());
    if (value.denominator() != 1 && !keeps_fractions())
      in_->refuse_at(mark, "a decimal must be inside floor, ceil or round, or have a dialect, to say how the "
                           "total is rounded");
    return {constant{value}, offset};
  }

  std::vector<expression> parse_list(std::string_view closing) {
    std::vector<expression> items;
    do {
      if (items.size() == most_members)
        throw too_large(concat("this list passes the limit of ", most_members, " members"));
      items.push_back(parse_comparison());
    } while (in_->take(",") && !in_->at(closing));
    in_->require(closing, concat("an operator or '", closing, '\''));
    return items;
  }

  std::vector<modifier> parse_group_modifiers(std::size_t start) {
    const std::size_t mark = in_->position();
    modifiers_read read = parse_modifiers(*in_, *how_, nullptr, start);
    const auto needs_faces = [](const modifier& one) {
      const auto* count = std::get_if<count_dice>(&one);
      return is<reroll_dice>(one) || is<reroll_ends>(one) || is<explode_dice>(one) ||
             (count != nullptr && !count->successes.empty() && !count->successes.front().target);
    };
    if (read.margin.target != 0 || std::any_of(read.modifiers.begin(), read.modifiers.end(), needs_faces))
      in_->refuse_at(mark, "a group has no faces to reroll, explode or call its top one, and no margin; put "
                           "that on the dice inside");
    return std::move(read.modifiers);
  }

  expression parse_group(std::vector<expression> members, std::size_t start, std::size_t offset) {
    std::vector<modifier> modifiers = parse_group_modifiers(start);
    return grouped(std::move(members), std::move(modifiers), offset, *how_);
  }

  /// From just after the `d`.
  expression parse_dice(expression count, std::size_t start) {
    const std::size_t offset = count.offset;
    dice_term term;
    term.operands.reserve(2);
    term.operands.push_back(std::move(count));
    parse_faces(term);
    auto [modifiers, wanted] = parse_modifiers(*in_, *how_, &term, start);
    term.modifiers = std::move(modifiers);
    const auto has = [&](auto test) {
      return std::any_of(term.modifiers.begin(), term.modifiers.end(), test);
    };
    term.rerolls_extra_dice = has(is<reroll_dice>) && has(is<explode_dice>) && how_->is(dialect::roll20);
    if (term.rerolls_extra_dice) how_->decide("the dice that explosions add are rerolled too");
    expression dice{std::move(term), offset};
    if (wanted.target == 0) return dice;
    expression target{constant{wanted.target}, offset};
    return {arithmetic{wanted.is_from_target ? pair_of(std::move(target), std::move(dice))
                                             : pair_of(std::move(dice), std::move(target)),
                       {operation::subtract}},
            offset};
  }

  void parse_faces(dice_term& term) {
    const std::size_t offset = in_->offset();
    if (in_->at_whole()) {
      const int sides = in_->take_whole(true);
      if (sides == 66)
        add_once(how_->notes, "'d66' is 1 to 66. For two d6 that are read as digits, write d6*10+d6.");
      term.operands.push_back({constant{sides}, offset});
    } else if (in_->take("%")) {
      how_->note_other("'d%' is 1 to 100. In the avrae dialect it is the tens die, 0 to 90.");
      if (how_->chose(dialect::avrae))
        term.faces = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
      else
        term.operands.push_back({constant{100}, offset});
    } else if (in_->take("f")) {
      term.faces = {-1, 0, 1};
    } else if (in_->take("c")) {
      how_->found_on({.foundry = true});
      term.faces = {0, 1};
    } else if (in_->take("{")) {
      do term.faces.push_back(in_->take_whole(true));
      while (in_->take(","));
      in_->require("}", "',' or '}'");
    } else {
      in_->require("(", "the sides of the die: a number, %, F, or faces in braces");
      term.operands.push_back(parse_comparison());
      in_->require(")", "an operator or ')'");
    }
  }

  scanner* in_;
  reading* how_;
  int depth_ = 0, roundings_ = 0; // that are open
};

} // namespace exodds::dice::detail::notation
