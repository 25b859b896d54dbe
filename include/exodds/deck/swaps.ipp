#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/rater.hpp>
#include <exodds/deck/games.hpp>
#include <exodds/deck/swaps.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck {

namespace detail {

inline trial with_blank_card(trial tried) {
  if (tried.cards.has_name(blank_card)) return tried;
  std::vector<card> entries = tried.cards.cards();
  entries.push_back({std::string(blank_card), 0});
  tried.cards = decklist(entries, tried.cards.folding()).with_groups_of(tried.cards);
  if (auto* turns = std::get_if<turn_setup>(&tried.played))
    turns->facts.push_back({.name = entries.back().name, .is_blank = true});
  return tried;
}

/// Those that a hand is drawn again for, such as Basic Pokémon. With none of one, the game could never start.
inline std::vector<std::string> groups_to_start(const trial& tried) {
  const auto* turns = std::get_if<turn_setup>(&tried.played);
  const steps opening =
      turns == nullptr ? std::get<steps>(tried.played)
                       : turns->opening.value_or(turns->game == card_game::pokemon ? pokemon() : steps{});
  std::vector<std::string> groups;
  for (const step& one : opening) {
    const auto* redraw = std::get_if<draw_until_step>(&one.node()->form);
    const auto* range = redraw == nullptr ? nullptr : std::get_if<range_condition>(&redraw->test->form);
    if (range != nullptr && range->is_at_least_one() && tried.cards.has_name(range->counted.group))
      groups.push_back(range->counted.group);
  }
  return groups;
}

struct changed_decks {
  std::vector<card_swap> changes;
  deck_counts decks;
};

/// The deck as it is, and then each card's count changed by that much at the filler's cost.
inline changed_decks changed_by(int change, const trial& tried, const std::string& game,
                                const std::string& filler) {
  const decklist& cards = tried.cards;
  const std::vector<std::size_t> spare = cards.members(filler);
  const std::vector<std::string> needed = groups_to_start(tried);
  std::vector<card_swap> changes(1);
  deck_counts decks{cards.counts()};
  for (std::size_t position = 0; position < cards.cards().size(); ++position) {
    const card& listed = cards.cards()[position];
    if (listed.copies == 0 || spare == std::vector{position}) continue;
    if (change > 0 && copy_limit(cards, listed.name, game) == listed.copies) continue;
    const decklist swapped = cards.with_copies({listed.name, listed.copies + change}, filler);
    if (std::any_of(needed.begin(), needed.end(),
                    [&](const std::string& group) { return swapped.copies(group) == 0; }))
      continue;
    changes.push_back({listed, {}});
    decks.push_back(swapped.counts());
  }
  return {std::move(changes), std::move(decks)};
}

inline std::vector<card_swap> rate_changes(const trial& tried, const rater& judge, changed_decks all,
                                           const std::string& task) {
  const std::vector<rating> rated = judge.rate(tried, all.decks, task);
  for (std::size_t i = 0; i < rated.size(); ++i) all.changes[i].rated = rated[i];
  return std::move(all.changes);
}

/// Those, and the deck with one more of each card, before it is known what will make room.
inline deck_counts with_one_more_of_each(const decklist& cards, deck_counts decks) {
  for (std::size_t position = 0; position < cards.cards().size(); ++position)
    if (cards.cards()[position].copies != 0) ++decks.emplace_back(cards.counts())[position];
  return decks;
}

inline std::string least_missed(const std::vector<card_swap>& fewer) {
  if (fewer.empty()) throw bad_input("the deck has no card to take out");
  const auto harm = [](const card_swap& one) {
    return (std::max)(one.rated.difference, -one.rated.difference);
  };
  return std::min_element(fewer.begin(), fewer.end(),
                          [&](const card_swap& a, const card_swap& b) { return harm(a) < harm(b); })
      ->listed.name;
}

} // namespace detail

EXODDS_INLINE swap_report swaps(const trial& tried, const swap_setup& setup, const method_setup& chosen,
                                const budget& limits) {
  constexpr std::size_t most_names = 200;
  const trial widened = detail::with_blank_card(tried);
  const decklist& cards = widened.cards;
  const std::size_t names = cards.cards().size() - 1;
  if (names > most_names)
    throw too_large(
        text::concat("the deck has ", names, " names, past the limit of ", most_names, " for swaps"));
  const bool has_filler = setup.filler || (cards.has_name("other") && cards.copies("other") > 0);
  const std::string put_in = has_filler ? setup.filler.value_or("other") : std::string(blank_card);
  return detail::with_rater(
      chosen, detail::shared_workload(widened, {}, 2 * names + 1), limits, [&](const detail::rater& settled) {
        const detail::changed_decks cut = detail::changed_by(-1, widened, setup.game, put_in);
        const detail::rater judge =
            settled.practised_on(widened, detail::with_one_more_of_each(cards, cut.decks));
        const std::vector<card_swap> fewer = detail::rate_changes(widened, judge, cut, "1 of 2, one fewer");
        swap_report report{fewer.front().rated, {}, {fewer.begin() + 1, fewer.end()}, put_in, put_in,
                           judge.games()};
        if (!has_filler) report.taken_out = detail::least_missed(report.one_fewer);
        const std::vector<card_swap> more = detail::rate_changes(
            widened, judge, detail::changed_by(1, widened, setup.game, report.taken_out), "2 of 2, one more");
        report.one_more.assign(more.begin() + 1, more.end());
        for (std::vector<card_swap>* changes : {&report.one_more, &report.one_fewer})
          std::stable_sort(changes->begin(), changes->end(), [](const card_swap& a, const card_swap& b) {
            return a.rated.difference > b.rated.difference;
          });
        return report;
      });
}

} // namespace exodds::deck
