#include "ratings.hpp"

#include <algorithm>
#include <numeric>

namespace commands::deck {

std::string rating_layout::measure(const lib::question& question) const {
  return is_estimate ? "estimate" : asks_a_chance(question) ? "probability" : "mean";
}

report::table rating_layout::table(const std::string& id, const std::string& title,
                                   const std::vector<std::string>& first,
                                   const lib::question& question) const {
  if (is_estimate)
    return {"estimate",
            concat("An estimate: ", text::fold(title.substr(0, 1)), title.substr(1)),
            joined(first, estimate_columns),
            {},
            "estimate"};
  return {id, title, joined(first, {measure(question)})};
}

std::vector<std::string> rating_layout::difference_columns() const {
  if (is_estimate) return {"difference", "difference low", "difference high", "verdict"};
  return {"difference"};
}

std::string rating_layout::chart_title(const std::string& title) const {
  return (is_estimate ? "An estimate: " : "") + title;
}

std::vector<report::cell> value_cells(const lib::rating& rated, const lib::question& question) {
  if (rated.sampled) return estimate_cells(rated.sampled->value, asks_a_chance(question));
  return {asks_a_chance(question) ? report::chance(rated.value) : report::cell(rated.value)};
}

std::vector<report::cell> difference_cells(const lib::rating& rated, const lib::question& question) {
  const bool is_chance = asks_a_chance(question);
  if (!rated.sampled) return {{rated.difference, is_chance ? report::style::percent : report::style::number}};
  std::vector<report::cell> cells = estimate_cells(rated.sampled->difference, is_chance);
  const report::change change = change_of(rated);
  cells.back() = change.low == change.high ? "the same"
                 : rated.is_within_noise() ? "within the noise"
                 : change.value > 0        ? "better"
                                           : "worse";
  return cells;
}

report::change change_of(const lib::rating& rated) {
  if (!rated.sampled) return {rated.difference};
  return {rated.difference, lib::in_millionths(rated.sampled->difference.low),
          lib::in_millionths(rated.sampled->difference.high)};
}

lib::ratings rate_decks(const arguments& given, const setup& asked, const lib::question& question,
                        const lib::deck_counts& decks) {
  const lib::method_setup chosen = chosen_method(given);
  return lib::compare(asked.trial_of(question, asked.turns().first), decks, chosen,
                      limits_for(given, chosen));
}

lib::ratings rate_trials(const arguments& given, const std::vector<lib::trial>& trials) {
  lib::method_setup chosen = chosen_method(given);
  chosen.on_practice = nullptr; // a figure would not say which trial it is of
  return rate_each(trials, chosen, limits_for(given, chosen));
}

} // namespace commands::deck
