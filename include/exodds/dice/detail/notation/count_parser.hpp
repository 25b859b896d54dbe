#pragma once

// The modifiers that count dice, such as `cs>=8`, and the comparisons that may mean one.

#include <exodds/dice/detail/notation/modifier_reader.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::dice::detail::notation {

/// Reads one modifier.
class count_parser : modifier_reader {
public:
  count_parser(scanner& in, reading& how, modified_term& term) : modifier_reader(in, how, term) {}

  bool take() {
    return take_successes() || take_parity() || take_failures() || take_matches() || take_bare_comparison();
  }

private:
  bool take_successes() {
    const bool is_success = in_->take("cs");
    if (!is_success && !in_->take("cf")) return take_call();
    if (in_->is_after_gap() && (in_->at("<") || in_->at(">") || in_->at("="))) refuse_spaced_condition();
    const bool is_roll20s_form = !in_->at("<=") && !in_->at(">=");
    const condition counted =
        take_condition().value_or(is_success ? condition{} : condition{relation::equal, 1});
    const std::string written = in_->since(start_);
    if (how_->chose(dialect::roll20)) {
      add_once(how_->warnings, concat("on roll20 ", written, " only colours the roll, so it was skipped"));
      return true;
    }
    // Nobody marks the criticals of a pool, but one die is as likely an attack roll.
    const bool may_mark =
        !how_->is_chosen && term_->is_one_die() && (is_roll20s_form || term_->sides() == 20);
    how_->found_on({.roll20 = may_mark, .foundry = true});
    if (may_mark && how_->is(dialect::roll20)) {
      how_->decide(written + " only marks a critical", replacing(start_, ""));
      return true;
    }
    if (may_mark) {
      const std::string whole = in_->text_since(term_->start),
                        die = whole.substr(0, whole.size() - in_->text_since(start_).size());
      const bool is_plain = counted.target && !in_->at("f") && !in_->at("df") && !in_->at("c");
      how_->decide(written + " gives 1 if the die passes, and otherwise 0",
                   is_plain ? replacing_condition(term_->start, concat('(', die, ' ', text_of(counted), ')'))
                            : std::nullopt);
    }
    how_->note_other(written + " counts dice. In the roll20 dialect it only colours the roll.");
    counts_failures_ = !is_success;
    add_count(counted);
    return true;
  }

  /// `3dcc1` calls heads on Foundry's coins.
  bool take_call() {
    if (!in_->at("c0") && !in_->at("c1")) return false;
    in_->take("c");
    how_->found_on({.foundry = true});
    add_count({relation::equal, in_->take_whole()});
    return true;
  }

  bool take_parity() {
    const bool is_odd = in_->take("odd");
    if (!is_odd && !in_->take("even")) return false;
    how_->found_on({.foundry = true});
    add_count({relation::equal, is_odd ? 1 : 0, true});
    return true;
  }

  void add_count(const condition& counted) {
    term_->expect_some_face(counted, start_);
    add(count_dice{{counted}});
    // Foundry's bare `df` or `sf` is for the dice that the count before it called failures.
    const std::size_t mark = in_->position();
    if (in_->at_words() || !(in_->take("df") || in_->take("sf"))) return;
    how_->found_on({.foundry = true});
    const failure_worth worth =
        in_->text_since(mark) == "df" ? failure_worth::minus_one : failure_worth::minus_face;
    const std::optional<condition> own = take_condition();
    if (own) term_->expect_some_face(*own, mark);
    count_dice& count = *term_->modifiers.find<count_dice>();
    count.failure = worth;
    if (counts_failures_) count.failures.push_back(counted);
    if (own || !counts_failures_) count.failures.push_back(own.value_or(opposite_of(counted)));
  }

  static condition opposite_of(condition one) {
    constexpr std::array opposites{relation::not_equal, relation::equal,   relation::at_least,
                                   relation::greater,   relation::at_most, relation::less};
    one.kind = opposites.at(static_cast<std::size_t>(one.kind));
    return one;
  }

  bool take_failures() {
    const failure_worth worth = in_->take("df")   ? failure_worth::minus_one
                                : in_->take("sf") ? failure_worth::minus_face
                                                  : failure_worth::one_less;
    const bool is_roll20s = worth == failure_worth::one_less;
    if (is_roll20s && !in_->take("f")) return false;
    how_->found_on({.roll20 = is_roll20s, .foundry = !is_roll20s});
    count_dice* count = term_->modifiers.find<count_dice>();
    if (count == nullptr && is_roll20s)
      in_->refuse_at(start_,
                     concat("failures are taken from successes, so count those first, as in ",
                            how_->chose(dialect::roll20) ? "7d10>7f1, with any '!' after that" : "cs>=7f1"));
    if (count != nullptr && !count->failures.empty() && count->failure != worth)
      how_->refuse_unsupported("mix of two sorts of failure");
    const condition failed = require_condition();
    term_->expect_some_face(failed, start_);
    if (count == nullptr) {
      add(count_dice{{}, {failed}, worth});
    } else {
      count->failures.push_back(failed);
      count->failure = worth;
    }
    return true;
  }

  /// Roll20's `m` only marks the dice that match, and `mt` counts the matches.
  bool take_matches() {
    if (!in_->take("m")) return false;
    how_->found_on({.roll20 = true});
    const bool is_counted = in_->take("t");
    const int least = in_->at_whole() ? in_->take_whole() : 2;
    const std::optional<condition> which = take_condition();
    if (!is_counted) return true;
    if (least < 1) in_->refuse_at(start_, "a match takes at least 1 die");
    const std::vector<modifier>& before = term_->modifiers.all();
    if (!std::all_of(before.begin(), before.end(), is<explode_dice>))
      in_->refuse_at(start_, "matches among dice that were rerolled, dropped or counted are not supported");
    if (which) term_->expect_some_face(*which, start_);
    add(count_matches{least, {which.value_or(any_face)}});
    return true;
  }

  /// Counts dice, or else is left to be a comparison of totals.
  bool take_bare_comparison() {
    const std::optional<relation> kind = in_->is_after_gap() ? std::nullopt : in_->take_relation();
    if (!kind) return false;
    const bool has_number = kind != relation::not_equal && in_->at_whole();
    const int target = has_number ? in_->take_whole(true) : 0;
    const std::size_t end = in_->position();
    const bool counts = has_number && !at_more_of_a_number() && means_count(*kind, target, end);
    in_->back_to(start_);
    if (!counts) return false;
    how_->found_on({.roll20 = true});
    const condition counted = require_condition();
    const bool is_plain = !term_->is_one_die() || !in_->at_end();
    const std::string plainer = is_plain ? "cs" + text_of(counted) : ' ' + text_of(counted);
    how_->decide(in_->since(start_) + " counts dice", replacing_condition(start_, plainer));
    term_->expect_some_face(counted, start_);
    add(count_dice{{counted}});
    return true;
  }

  /// Whether the number just taken was a count of dice, or had a point.
  bool at_more_of_a_number() {
    const std::size_t mark = in_->position();
    const bool is_so = in_->at(".") || (!in_->at_words() && in_->take("d") && !in_->at("h") && !in_->at("l"));
    in_->back_to(mark);
    return is_so;
  }

  /// For a comparison that touches the dice, and has been read up to `end`.
  bool means_count(relation kind, int target, std::size_t end) {
    if (!in_->at_words() && (is_letter(in_->next()) || (in_->at("!") && !in_->at("!=")))) return true;
    if (term_->modifiers.find<count_dice>() != nullptr || how_->chose(dialect::avrae)) return false;
    const bool is_strict = kind == relation::less || kind == relation::greater; // sites disagree on those
    const bool is_one_die = term_->is_one_die();
    if (how_->chose(dialect::roll20)) return is_strict || !is_one_die || !(in_->at_end() || in_->at_words());
    if (!term_->faces().contains(target) || (is_one_die && !is_strict)) return false;
    const std::string written = in_->text_since(start_);
    const edit of_total{start_, end, ' ' + written};
    if (!is_strict || how_->is(dialect::foundry))
      in_->refuse_at(start_, concat("this may count the dice that pass, or compare their total; write ",
                                    in_->rewritten({{start_, end, "cs" + written}}), " for the first, and ",
                                    in_->rewritten({of_total}), " for the second"));
    if (how_->is(dialect::avrae)) how_->decide(quote(written) + " compares the total", of_total);
    return how_->is(dialect::roll20);
  }

  bool counts_failures_ = false;
};

} // namespace exodds::dice::detail::notation
