#pragma once

// Recursive descent over dice notation, as one site reads it. From loosest to tightest: a comparison, sums,
// products, signs, dice.

#include <exodds/dice/detail/notation/groups.hpp>
#include <exodds/dice/detail/notation/modifier_parser.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::dice::detail::notation {

class parser {
public:
  static constexpr std::size_t most_members = 100;

  parser(scanner& in, reading& how) : in_(&in), how_(&how) {}

  expression parse() && {
    for (const std::string_view chat_command : {"/roll", "/r", "!roll", "!r"})
      if (in_->take(chat_command)) break;
    expression whole = parse_comparison();
    if (!in_->at_end()) in_->refuse_unexpected("an operator, or a modifier such as kh3");
    return whole;
  }

private:
  expression parse_comparison() {
    const nesting_level level(depth_, deepest_brackets, "brackets");
    expression left = parse_sum();
    const std::size_t offset = in_->offset();
    const std::size_t at_sign = in_->position();
    const bool touches = !in_->is_after_gap() && !in_->is_after(')');
    const std::optional<relation> kind = in_->take_relation();
    if (!kind) return left;
    expression right = parse_sum();
    if (const std::size_t mark = in_->position(); in_->take_relation())
      in_->refuse_at(mark, "a comparison cannot follow another without brackets");
    if (could_mean_each_die(left, right)) {
      const bool is_strict = kind == relation::less || kind == relation::greater; // sites disagree on those
      if (touches && !is_strict && !how_->chose(dialect::avrae) && !how_->chose(dialect::foundry))
        in_->refuse_at(at_sign,
                       "this may count the dice that pass, or compare their total; write 8d10cs>=8 for "
                       "the first, and 8d10 >= 8 for the second");
      add_once(how_->notes, "The comparison is of the total. To count the dice that pass, write 'cs' before "
                            "it, as in 8d10cs>=8.");
    }
    return {comparison{*kind, pair_of(std::move(left), std::move(right))}, offset};
  }

  /// Players of dice pools write `8d10>=8` for the successes.
  static bool could_mean_each_die(const expression& left, const expression& right) {
    const auto* term = std::get_if<dice_term>(&left.form);
    const auto* target = std::get_if<constant>(&right.form);
    if (term == nullptr || target == nullptr || !term->faces.empty()) return false;
    const auto is_one_result = [](const modifier& one) {
      return is<select_ends>(one) || is<count_dice>(one);
    };
    return whole_constant(term->operands.front()) != 1 &&
           target->value <= whole_constant(term->operands.back()).value_or(0) &&
           std::none_of(term->modifiers.begin(), term->modifiers.end(), is_one_result);
  }

  expression parse_sum() {
    return parse_chain(&parser::parse_product, {{"+", operation::add}, {"-", operation::subtract}});
  }

  expression parse_product() {
    return parse_chain(
        &parser::parse_signed,
        {{"*", operation::multiply}, {"//", operation::divide_down}, {"/", operation::divide}});
  }

  using sign = std::pair<std::string_view, operation>;

  expression parse_chain(expression (parser::*parse_part)(), std::initializer_list<sign> signs) {
    arithmetic chain;
    for (;;) {
      chain.operands.push_back((this->*parse_part)());
      const sign* found =
          std::find_if(signs.begin(), signs.end(), [&](const sign& one) { return in_->take(one.first); });
      if (found == signs.end()) break;
      chain.operations.push_back(found->second);
    }
    if (chain.operations.empty()) return std::move(chain.operands.front());
    const std::size_t offset = chain.operands.front().offset;
    return {std::move(chain), offset};
  }

  expression parse_signed() {
    const std::size_t offset = in_->offset();
    bool is_negative = false;
    while (in_->at("+") || in_->at("-")) is_negative = is_negative != (!in_->take("+") && in_->take("-"));
    expression operand = parse_operand();
    if (!is_negative) return operand;
    return {arithmetic{pair_of({constant{0}, offset}, std::move(operand)), {operation::subtract}}, offset};
  }

  expression parse_operand() {
    const std::size_t offset = in_->offset();
    if (in_->take("d")) return parse_dice({constant{1}, offset});
    if (in_->take("{")) {
      how_->found_on({.roll20 = true, .foundry = true});
      return parse_group(parse_list("}"), offset);
    }
    expression operand = parse_number_or_call();
    operand.offset = offset;
    return in_->take("d") ? parse_dice(std::move(operand)) : operand;
  }

  expression parse_number_or_call() {
    const std::size_t offset = in_->offset();
    if (in_->at_digit() || in_->at(".")) return parse_number();
    if (in_->take("(")) {
      std::vector<expression> inside = parse_list(")");
      if (inside.size() == 1) return std::move(inside.front());
      how_->found_on({.avrae = true});
      return parse_group(std::move(inside), offset);
    }
    constexpr std::array<std::string_view, 6> names{"min", "max", "abs", "floor", "ceil", "round"};
    const std::size_t mark = in_->position();
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (!in_->take(names[i])) continue;
      in_->require("(", "'('");
      function_call call{static_cast<function>(i), parse_list(")")};
      if (call.name != function::min && call.name != function::max && call.arguments.size() != 1)
        in_->refuse_at(mark, concat(quote(names[i]), " takes one value, but has ", call.arguments.size()));
      return {std::move(call), offset};
    }
    in_->refuse_unexpected("dice, a number, a bracket, or min, max, abs, floor, ceil or round");
  }

  expression parse_number() {
    const std::size_t offset = in_->offset();
    std::string digits = in_->take_digits();
    if (in_->take(".")) {
      if (!in_->at_digit()) in_->refuse_unexpected("a digit");
      digits += '.' + in_->take_digits();
    }
    return {constant{parse_rational(digits)}, offset};
  }

  std::vector<expression> parse_list(std::string_view closing) {
    std::vector<expression> items;
    do {
      if (items.size() == most_members)
        throw too_large(concat("this list passes the limit of ", most_members, " members"));
      items.push_back(parse_comparison());
    } while (in_->take(","));
    in_->require(closing, concat("an operator or '", closing, '\''));
    return items;
  }

  expression parse_group(std::vector<expression> members, std::size_t offset) {
    const std::size_t mark = in_->position();
    std::vector<modifier> modifiers = modifier_parser(*in_, *how_, std::nullopt).parse();
    for (const modifier& one : modifiers) {
      const auto* count = std::get_if<count_dice>(&one);
      if (is<reroll_dice>(one) || is<explode_dice>(one) ||
          (count != nullptr && !count->successes.front().target))
        in_->refuse_at(
            mark, "a group has no faces to reroll, explode or call its top one; put that on the dice inside");
    }
    return grouped(std::move(members), std::move(modifiers), offset, *how_);
  }

  /// From just after the `d`.
  expression parse_dice(expression count) {
    const std::size_t offset = count.offset;
    dice_term term;
    term.operands.push_back(std::move(count));
    parse_faces(term);
    const std::optional<int> sides = term.faces.empty() ? whole_constant(term.operands.back()) : std::nullopt;
    term.modifiers = modifier_parser(*in_, *how_, sides).parse();
    const auto has = [&](auto test) {
      return std::any_of(term.modifiers.begin(), term.modifiers.end(), test);
    };
    term.rerolls_extra_dice = how_->is(dialect::roll20) && has(is<reroll_dice>) && has(is<explode_dice>);
    if (term.rerolls_extra_dice) how_->decide("the dice that explosions add are rerolled too");
    return {std::move(term), offset};
  }

  void parse_faces(dice_term& term) {
    const std::size_t offset = in_->offset();
    if (in_->take("%")) {
      how_->note_other("'d%' is 1 to 100. In the avrae dialect it is the tens die, 0 to 90.");
      if (how_->chose(dialect::avrae))
        term.faces = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
      else
        term.operands.push_back({constant{100}, offset});
    } else if (in_->take("f")) {
      term.faces = {-1, 0, 1};
    } else if (in_->take("{")) {
      do term.faces.push_back(in_->take_whole(true));
      while (in_->take(","));
      in_->require("}", "',' or '}'");
    } else if (in_->take("(")) {
      term.operands.push_back(parse_comparison());
      in_->require(")", "an operator or ')'");
    } else {
      if (!in_->at_digit())
        in_->refuse_unexpected("the sides of the die: a number, %, F, or faces in braces");
      term.operands.push_back({constant{in_->take_whole()}, offset});
    }
  }

  static std::vector<expression> pair_of(expression first, expression second) {
    std::vector<expression> both;
    both.push_back(std::move(first));
    both.push_back(std::move(second));
    return both;
  }

  scanner* in_;
  reading* how_;
  int depth_ = 0;
};

} // namespace exodds::dice::detail::notation
