#pragma once

// What follows dice or a group, such as `kh3` or `ro<2`. Most of what sites disagree on is here.

#include <exodds/dice/detail/notation/modifier_list.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::dice::detail::notation {

class modifier_parser {
public:
  static constexpr std::size_t most_modifiers = 20;

  /// `sides` are the die's, if they are a plain number.
  modifier_parser(scanner& in, reading& how, std::optional<int> sides)
      : in_(&in), how_(&how), sides_(sides), modifiers_(in, how) {}

  std::vector<modifier> parse() && {
    for (std::size_t found = 0;; ++found) {
      start_ = in_->position();
      if (!(take_reroll() || take_explosion() || take_clamp() || take_count() || take_selection())) break;
      if (found == most_modifiers)
        in_->refuse_at<too_large>(start_,
                                  concat("these dice pass the limit of ", most_modifiers, " modifiers"));
    }
    return std::move(modifiers_).take();
  }

private:
  bool take_reroll() {
    bool is_once = true;
    if (in_->take("rr")) {
      how_->found_on({.foundry = true, .avrae = true});
      is_once = false;
    } else if (in_->take("ro")) {
      how_->found_on({.roll20 = true, .avrae = true});
    } else if (in_->take("r")) {
      if (how_->is(dialect::avrae))
        in_->refuse_at(start_,
                       "avrae has no 'r'; write 'ro' to reroll once, or 'rr' for as often as it takes");
      is_once = how_->is(dialect::foundry);
      how_->decide(is_once ? "'r' rerolls once" : "'r' rerolls as often as it takes");
    } else {
      return false;
    }
    add(reroll_dice{{take_condition().value_or(condition{relation::equal, 1})}, is_once});
    refuse_foundry_cap();
    return true;
  }

  bool take_explosion() {
    explode_dice explosion;
    const bool is_apart = in_->is_after_gap();
    const bool may_mean_times = in_->at("x") && (is_apart || !how_->chose(dialect::foundry));
    if (in_->take("x")) {
      how_->found_on({.foundry = true});
      explosion.is_once = in_->take("o");
    } else if (in_->take("e")) {
      how_->found_on({.avrae = true});
    } else if (!in_->at("!=") && in_->take("!")) {
      how_->found_on({.roll20 = true});
      if (in_->take("!")) explosion.adds = extra_roll::same_die;
      if (in_->take("p")) explosion.adds = extra_roll::same_die_less_one;
    } else if (in_->at("!=")) {
      how_->found_on({.roll20 = true, .avrae = true});
      how_->decide(how_->is(dialect::roll20) ? "'!=' explodes on the number after it"
                                             : "'!=' compares the total");
      if (!how_->is(dialect::roll20)) return false;
      in_->take("!");
    } else {
      return false;
    }
    const bool is_bare = in_->at_digit();
    // In `3d6! >= 15` the comparison is of the total.
    const bool has_condition = is_bare || !in_->is_after_gap();
    explosion.when = {(has_condition ? take_condition() : std::nullopt).value_or(condition{})};
    // `2d6x6` names the top face, but `2d10x10` is as likely a sum of gold.
    const bool is_top_face =
        !is_apart && explosion.when.front().target == sides_ && sides_ != 10 && sides_ != 100;
    if (may_mean_times && is_bare && !explosion.is_once && !is_top_face)
      in_->refuse_at(
          start_, concat(in_->since(start_),
                         " may multiply, or explode the dice on that face; write '*', or '!' and the face"));
    add(std::move(explosion));
    refuse_foundry_cap();
    return true;
  }

  /// On Foundry, the 2 of `r2<3` is the most dice to reroll.
  void refuse_foundry_cap() {
    const std::string written = in_->since(start_);
    const bool is_capped =
        written.find_first_of("<=>") == std::string::npos && (in_->at("<") || in_->at(">") || in_->at("="));
    if (is_capped && how_->is(dialect::foundry) && how_->is_native && !in_->is_after_gap())
      how_->refuse_unsupported(
          concat("cap on the number of dice, as in ", written, " with a condition after it,"));
  }

  bool take_clamp() {
    const bool is_least = in_->take("mi");
    if (!is_least && !in_->take("ma")) return false;
    const bool is_long = in_->take(is_least ? "n" : "x");
    how_->found_on({.foundry = is_long, .avrae = !is_long});
    const int bound = in_->take_whole(true);
    add(is_least ? clamp_dice{.least = bound} : clamp_dice{.most = bound});
    return true;
  }

  bool take_count() {
    const bool is_success = in_->take("cs");
    if (is_success || in_->take("cf")) {
      const condition counted =
          take_condition().value_or(is_success ? condition{} : condition{relation::equal, 1});
      if (how_->chose(dialect::roll20)) {
        add_once(how_->warnings,
                 concat("on roll20 ", in_->since(start_), " only colours the roll, so it was skipped"));
        return true;
      }
      how_->found_on({.foundry = true});
      how_->note_other(
          concat(in_->since(start_), " counts dice. In the roll20 dialect it only colours the roll."));
      add(count_dice{{counted}});
      return true;
    }
    const bool is_foundrys = in_->take("df");
    if (!is_foundrys && !in_->take("f")) return take_bare_comparison();
    how_->found_on({.roll20 = !is_foundrys, .foundry = is_foundrys});
    count_dice* count = modifiers_.find<count_dice>();
    if (count == nullptr)
      in_->refuse_at(start_, "failures are taken from successes, so count those first, as in cs>=7f1");
    count->failures.push_back(require_condition());
    count->failure_cancels_success = is_foundrys;
    return true;
  }

  /// Counts dice, or else is left to be a comparison of totals.
  bool take_bare_comparison() {
    const std::optional<relation> kind = in_->take_relation();
    const bool has_number =
        kind && kind != relation::not_equal && !in_->take_digits().empty() && !at_dice() && !in_->at(".");
    const bool has_modifier = is_letter(in_->next()) || in_->at("!");
    const bool is_strict = kind == relation::less || kind == relation::greater;
    const std::string written = in_->since(start_);
    in_->back_to(start_);
    if (!has_number) return false;
    if (!has_modifier && !is_strict) return false;
    if (!has_modifier && how_->is(dialect::foundry))
      in_->refuse_at(
          start_,
          concat(
              "foundry has no bare ", written,
              " after dice; put 'cs' before it to count dice, or the dice in brackets to compare the total"));
    if (!has_modifier && how_->is(dialect::avrae)) {
      how_->decide(written + " compares the total");
      return false;
    }
    how_->found_on({.roll20 = true});
    how_->decide(written + " counts dice");
    add(count_dice{{require_condition()}});
    return true;
  }

  /// Whether the number just taken was a count of dice.
  bool at_dice() { return in_->take("d") && !in_->at("h") && !in_->at("l"); }

  bool take_selection() {
    const bool is_after_gap = in_->is_after_gap();
    const char letter = in_->next();
    if (!(in_->take("k") || in_->take("d") || in_->take("p"))) return false;
    const bool keeps = letter == 'k';
    how_->found_on({.roll20 = letter != 'p', .foundry = letter != 'p', .avrae = letter != 'd'});
    const bool is_high = in_->take("h"), is_low = !is_high && in_->take("l"), has_end = is_high || is_low;
    if (!has_end && letter == 'd' && (is_after_gap || in_->at("%") || in_->at("{") || in_->at("(")))
      in_->refuse_at(start_, "expected an operator between the dice; to drop the lowest, write 'dl'");
    const bool at_own_comparison = (in_->at("<") || in_->at(">")) && !in_->is_after_gap();
    if (!has_end && (letter == 'p' || (keeps && (how_->chose(dialect::avrae) || at_own_comparison)))) {
      how_->found_on({.avrae = true});
      add(select_faces{keeps, {require_condition()}});
      return true;
    }
    const bool has_count = in_->at_digit();
    const int count = has_count ? in_->take_whole() : 1;
    if (!has_end && keeps && has_count)
      how_->note_other(concat(in_->since(start_),
                              " keeps the highest. In the avrae dialect it keeps the dice that show ", count,
                              '.'));
    add(is_high || (keeps && !is_low) ? select_ends{keeps, count, 0} : select_ends{keeps, 0, count});
    return true;
  }

  condition require_condition() {
    if (const std::optional<condition> found = take_condition()) return *found;
    in_->refuse_unexpected("a condition, such as 1 or <=2");
  }

  std::optional<condition> take_condition() {
    const std::size_t mark = in_->position();
    if (in_->at_digit()) return condition{relation::equal, in_->take_whole()};
    const std::optional<relation> kind = in_->at("!=") ? std::nullopt : in_->take_relation();
    if (!kind) return std::nullopt;
    const int target = in_->take_whole(true);
    const bool is_less = kind == relation::less;
    if (!is_less && kind != relation::greater) return condition{*kind, target};
    if (!how_->is(dialect::roll20)) {
      how_->decide(concat(in_->since(mark), is_less ? " means less than " : " means more than ", target));
      return condition{*kind, target};
    }
    how_->decide(concat(in_->since(mark), " means ", target, is_less ? " or less" : " or more"));
    return condition{is_less ? relation::at_most : relation::at_least, target};
  }

  void add(modifier next) { modifiers_.add(std::move(next), start_); }

  scanner* in_;
  reading* how_;
  std::optional<int> sides_;
  std::size_t start_ = 0; // of the modifier being read
  modifier_list modifiers_;
};

} // namespace exodds::dice::detail::notation
