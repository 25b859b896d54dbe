#pragma once

#include "setup.hpp"

namespace commands::deck {

inline bool asks_a_chance(const lib::question& question) {
  return std::holds_alternative<lib::condition>(question.asked);
}

/// As `--exact`, `--estimate`, `--games` and `--play` say.
lib::method_setup chosen_method(const arguments& given);

/// The command's budget. Where the answer must be exact, a refusal advises an estimate.
exodds::work_meter limits_for(const arguments& given, const lib::method_setup& chosen);

inline bool is_still_improving(const lib::rating& rated) {
  return rated.sampled && rated.sampled->value.is_still_improving;
}

/// Says how the answer was estimated, if it was.
answer with_method(answer result, const setup& asked, const std::optional<lib::sampling>& sampled,
                   bool was_cut_short);
answer with_method(answer result, const setup& asked, const lib::ratings& found);

/// The cells under `estimate_columns`.
std::vector<exodds::report::cell> estimate_cells(const exodds::deck::estimate& sampled, bool is_chance);
inline const std::vector<std::string> estimate_columns{"estimate", "low", "high", "games"};

} // namespace commands::deck
