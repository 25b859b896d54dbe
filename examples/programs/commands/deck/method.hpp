#pragma once

#include "setup.hpp"

#include <exodds/deck.hpp>

namespace commands::deck {

using exact_method = std::function<answer(const exodds::budget&)>;
using rough_method = std::function<answer(const exodds::deck::sampling&, const exodds::budget&)>;

struct workload {
  std::int64_t points; ///< How many estimates the answer needs.
  bool has_choices;
  bool is_beyond_exact; ///< So that trying for a second would be a second lost.
  std::uint64_t usual_games = 100'000;
};

workload workload_of(const setup& asked, const lib::question& question, std::int64_t points);

inline bool asks_a_chance(const lib::question& question) {
  return std::holds_alternative<lib::condition>(question.asked);
}

/// Answers exactly or by an estimate, as `--exact`, `--estimate`, `--games` and `--play` say.
answer answer_by_method(const arguments& given, const workload& work, const exact_method& exactly,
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
