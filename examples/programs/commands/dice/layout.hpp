#pragma once

// The options that say how an answer is laid out.

#include "outcome_names.hpp"

#include <optional>
#include <string>
#include <vector>

namespace commands::dice {

namespace report = exodds::report;
using exodds::chance_kind;
using exodds::proven;
using exodds::rational;

struct curve {
  std::string name;
  exodds::proven_distribution totals;
  /// If all that is asked is the chance of some outcomes, as of 1 for a comparison.
  std::optional<outcome_range> asked = std::nullopt;
  rational cut = 0; ///< At most the chance that AnyDice's depth has cut it short.
};

/// As a heading.
std::string name_of(chance_kind shown);

inline report::cell chance(const proven& value) { return report::cell(value, report::style::chance); }

inline report::cell outcome_cell(const rational& outcome) {
  return {outcome, outcome.denominator() == 1 ? report::style::count : report::style::number};
}

class layout {
public:
  explicit layout(const arguments& options);

  const arguments* given;
  chance_kind shown;
  bool must_be_exact, wants_summary, is_transposed;
  std::vector<named_range> labels; ///< For some outcomes.

  [[nodiscard]] std::optional<std::string> label_of(const rational& outcome) const;
  /// Whether a word gathers outcomes, so that its chance is in no single row.
  [[nodiscard]] bool names_a_range() const;
  /// Named outcomes are often only codes, whose mean says nothing.
  [[nodiscard]] bool wants_words_for_means() const { return !labels.empty() && !wants_summary; }
  /// Spends what it takes to sum and reduce each word's chance.
  void charge_for_words(const exodds::proven_distribution& totals) const;
  [[nodiscard]] bool lists_outcomes() const { return !wants_summary || is_transposed; }
  /// With more curves than a chart has colours, their means say more.
  [[nodiscard]] bool leads_with_summary(std::size_t curves) const { return wants_summary || curves > 8; }

  /// A deviation is seldom a fraction, so `--exact` has the variance in its place.
  [[nodiscard]] std::string spread_name() const { return must_be_exact ? "variance" : "deviation"; }
  [[nodiscard]] report::cell spread_of(const exodds::proven_distribution& totals) const;

  /// Adds the options to the assumptions. It notes any figure that is not exact, or refuses it.
  void finish(answer& result) const;
};

} // namespace commands::dice
