#pragma once

#include "commands.hpp"

#include <exodds/deck.hpp>

namespace commands::deck {

using exact_method = std::function<answer(const exodds::budget&)>;
using rough_method = std::function<answer(const exodds::deck::sampling&, const exodds::budget&)>;

/// Answers exactly or by an estimate, as `--exact`, `--estimate` and `--games` say. `points` is how many
/// estimates the answer needs.
answer answer_by_method(const arguments& given, std::int64_t points, const exact_method& exactly,
                        const rough_method& roughly);

/// An estimate's figures are whole millionths.
exodds::rational in_millionths(double figure);

/// The cells under `estimate_columns`.
std::vector<exodds::report::cell> estimate_cells(const exodds::deck::estimate& sampled, bool is_chance);
inline const std::vector<std::string> estimate_columns{"estimate", "low", "high", "games"};

template <class Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

} // namespace commands::deck
