#pragma once

// Dice notation, such as `4d6kh3 + 2`.

#include <exodds/dice/detail/notation/agreement.hpp>
#include <exodds/dice/detail/notation/evaluator.hpp>
#include <exodds/dice/dialect.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::dice {

inline constexpr int usual_depth = 9;

struct notation_options {
  /// With none, a text that sites read differently throws `needs_dialect`.
  std::optional<dice::dialect> dialect = std::nullopt;
  std::optional<int> depth = std::nullopt; ///< The most extra rolls of one exploding die.
};

struct evaluation {
  distribution<int> totals;
  bool is_comparison = false; ///< The total is then 1 where it holds, and otherwise 0.
  /// For dice that explode without end: the chance that the depth stops some die from rolling on.
  std::optional<rational> depth_reached = std::nullopt;
  std::vector<std::string> notes = {};    ///< How the text was read.
  std::vector<std::string> warnings = {}; ///< Where that may not be what was meant.
};

/// An expression's distribution, and all that should be said beside it. The default depth is `usual_depth`.
inline evaluation evaluate(std::string_view expression, const notation_options& options = {},
                           const budget& limits = {}) {
  namespace notation = detail::notation;
  constexpr std::size_t most_bytes = 10'000;
  if (expression.size() > most_bytes)
    throw too_large(text::concat("the expression is longer than the limit of ", most_bytes, " bytes"));
  const int depth = options.depth.value_or(usual_depth);
  detail::require_not_negative("the depth", depth);
  notation::parsed read = options.dialect ? notation::parse_as(expression, {*options.dialect, true})
                                          : notation::parse_agreed(expression);
  const work_meter meter(limits, "the expression", "use fewer or smaller dice");
  notation::evaluator evaluator(depth, meter);
  try {
    evaluation result{evaluator.whole(read.tree),
                      std::holds_alternative<notation::comparison>(read.tree.form)};
    if (evaluator.open_ended_terms != 0) result.depth_reached = 1 - evaluator.within_depth;
    for (const std::string& decision : read.how.decisions)
      result.notes.push_back(text::concat("On ", to_string(read.how.site), ' ', decision, '.'));
    result.notes.insert(result.notes.end(), read.how.notes.begin(), read.how.notes.end());
    if (evaluator.rounded_down)
      result.notes.emplace_back("Each '/' rounds down. Inside floor, ceil or round it is exact.");
    result.warnings = std::move(read.how.warnings);
    return result;
  } catch (error& problem) {
    problem.locate(detail::place_in(expression, evaluator.offset));
    throw;
  }
}

/// The distribution alone. Nothing is cut off unasked, so dice that explode without end need a depth.
inline distribution<int> distribution_of(std::string_view expression, const notation_options& options = {},
                                         const budget& limits = {}) {
  const evaluation result = evaluate(expression, options, limits);
  if (result.depth_reached && !options.depth)
    throw bad_input(text::quote(expression) +
                    " can explode without end, so give a depth, such as {.depth = 9}");
  return result.totals;
}

} // namespace exodds::dice
