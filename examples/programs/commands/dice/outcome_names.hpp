#pragma once

// The words that `--names` gives to outcomes.

#include "../arguments.hpp"

#include <optional>
#include <string>
#include <vector>

namespace commands::dice {

/// An end that is missing has no limit.
struct outcome_range {
  std::optional<exodds::rational> least, most;

  static outcome_range only(const exodds::rational& outcome) { return {outcome, outcome}; }

  [[nodiscard]] bool is_single() const { return least && least == most; }
  [[nodiscard]] bool has(const exodds::rational& outcome) const {
    return (!least || *least <= outcome) && (!most || outcome <= *most);
  }
  [[nodiscard]] exodds::proven chance_in(const exodds::proven_distribution& totals) const;
};

struct named_range {
  outcome_range outcomes;
  std::string word;
};

/// Reads `..6=miss;7..9=weak;10=strong`. The ranges come back in ascending order.
std::vector<named_range> parse_outcome_names(const std::string& all);

} // namespace commands::dice
