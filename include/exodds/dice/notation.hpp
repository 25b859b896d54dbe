#pragma once

// Dice notation, such as `4d6kh3 + 2`.

#include <exodds/core/distribution.hpp>
#include <exodds/dice/dialect.hpp>

#include <optional>
#include <string>
#include <string_view>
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
evaluation evaluate(std::string_view expression, const notation_options& options = {},
                    const budget& limits = {});

/// The distribution alone. Nothing is cut off unasked, so dice that explode without end need a depth.
distribution<int> distribution_of(std::string_view expression, const notation_options& options = {},
                                  const budget& limits = {});

} // namespace exodds::dice

#ifndef EXODDS_COMPILED
#include <exodds/dice/notation.ipp>
#endif
