#pragma once

// Ratings as tables, which differ between exact answers and estimates.

#include "method.hpp"

#include <exodds/report/tables.hpp>

namespace commands::deck {

namespace report = exodds::report;
using exodds::rational;

inline constexpr const char* same_shuffles =
    "Every deck was played on the same shuffles. A difference is within the noise if its interval holds 0; "
    "that counts how far plans differ, as well as the shuffles.";

struct rating_layout {
  bool is_estimate;

  [[nodiscard]] std::string measure(const lib::question& question) const;
  /// A table whose columns are `first`, and then those of `value_cells`.
  [[nodiscard]] report::table table(const std::string& id, const std::string& title,
                                    const std::vector<std::string>& first,
                                    const lib::question& question) const;
  [[nodiscard]] std::vector<std::string> difference_columns() const;
  /// Says so if it is an estimate.
  [[nodiscard]] std::string chart_title(const std::string& title) const;
};

std::vector<report::cell> value_cells(const lib::rating& rated, const lib::question& question);
std::vector<report::cell> difference_cells(const lib::rating& rated, const lib::question& question);
report::change change_of(const lib::rating& rated);

/// By the method that the options choose.
lib::ratings rate_decks(const arguments& given, const setup& asked, const lib::question& question,
                        const lib::deck_counts& decks);
lib::ratings rate_trials(const arguments& given, const std::vector<lib::trial>& trials);

} // namespace commands::deck
