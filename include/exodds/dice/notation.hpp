#pragma once

// Dice notation, such as `4d6kh3 + 2`.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/proven_distribution.hpp>
#include <exodds/dice/dialect.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::dice {

/// A depth that suits most exploding dice, for a caller that wants a plain distribution of them.
inline constexpr int usual_depth = 9;

struct notation_options {
  /// With none, a text that sites read differently throws `needs_dialect`.
  std::optional<dice::dialect> dialect = std::nullopt;
  std::optional<int> depth =
      std::nullopt; ///< The most extra rolls of one exploding die. With none there is no limit.
  std::map<std::string, int> values = {}; ///< The number that each name stands for.
  EXODDS_PRINTS_FIELDS(notation_options, dialect, depth, values)
};

struct evaluation {
  distribution<int> totals;
  bool is_comparison = false; ///< The total is then 1 where it holds, and otherwise 0.
  /// With a depth, for dice that explode without end: the chance that it stops some die from rolling on.
  std::optional<rational> depth_reached = std::nullopt;
  std::vector<std::string> notes = {};    ///< How the text was read.
  std::vector<std::string> warnings = {}; ///< Where that may not be what was meant.
  EXODDS_PRINTS_FIELDS(evaluation, totals, is_comparison, depth_reached, notes, warnings)
};

/// An expression's exact distribution, and all that should be said beside it. It refuses totals that are not
/// whole, or that have no end.
evaluation evaluate(std::string_view expression, const notation_options& options = {},
                    const budget& limits = {});

/// The distribution alone.
distribution<int> distribution_of(std::string_view expression, const notation_options& options = {},
                                  const budget& limits = {});

/// The members are as for an `evaluation`.
struct proof {
  proven_distribution totals;
  bool is_comparison = false;
  std::optional<rational> depth_reached = std::nullopt;
  std::vector<std::string> notes = {};
  std::vector<std::string> warnings = {};
  EXODDS_PRINTS_FIELDS(proof, totals, is_comparison, depth_reached, notes, warnings)
};

/// The same for any expression. A figure is exact where finitely many rolls settle it, and otherwise lies
/// between proven bounds.
proof prove(std::string_view expression, const notation_options& options = {}, const budget& limits = {});

/// The total is 1, 0 or -1 as the first roll wins, draws or loses.
proof prove_versus(std::string_view first, std::string_view second, const notation_options& options = {},
                   const budget& limits = {});

/// Whether the name stands somewhere in the expression, outside its labels and its comment.
bool mentions(std::string_view expression, const std::string& name);

} // namespace exodds::dice

#ifndef EXODDS_COMPILED
#include <exodds/dice/notation.ipp>
#endif
