#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/dice/detail/notation/agreement.hpp>
#include <exodds/dice/detail/notation/evaluator.hpp>
#include <exodds/dice/notation.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace exodds::dice {

EXODDS_INLINE evaluation evaluate(std::string_view expression, const notation_options& options,
                                  const budget& limits) {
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

EXODDS_INLINE distribution<int> distribution_of(std::string_view expression, const notation_options& options,
                                                const budget& limits) {
  const evaluation result = evaluate(expression, options, limits);
  if (result.depth_reached && !options.depth)
    throw bad_input(text::quote(expression) +
                    " can explode without end, so give a depth, such as {.depth = 9}");
  return result.totals;
}

} // namespace exodds::dice
