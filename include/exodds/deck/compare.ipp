#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/compare.hpp>
#include <exodds/deck/detail/rater.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

/// A card may be in a group if no list that has the card has the group.
inline decklist with_unstated_groups_in_doubt(decklist cards, const std::vector<decklist>& lists) {
  for (const std::string& group : std::vector(cards.groups())) {
    std::vector<doubt> unsure = cards.doubts(group);
    for (std::size_t position = 0; position < cards.cards().size(); ++position) {
      const auto says = [&](const decklist& list) {
        return list.has_name(group) && list.has_name(cards.cards()[position].name);
      };
      if (std::none_of(lists.begin(), lists.end(), says)) unsure.push_back({position, group});
    }
    cards = std::move(cards).with_doubts(group, std::move(unsure));
  }
  return cards;
}

} // namespace detail

EXODDS_INLINE ratings rate_each(const std::vector<trial>& trials, const method_setup& chosen,
                                const budget& limits) {
  workload work;
  for (const trial& tried : trials) {
    const workload own = workload_of(tried, std::ssize(trials));
    work = {.points = (std::max)(work.points, own.points),
            .is_beyond_exact = work.is_beyond_exact || own.is_beyond_exact,
            .estimates = own.estimates};
  }
  return detail::with_rater(chosen, work, limits, [&](const detail::rater& judge) {
    ratings found{{}, judge.games()};
    for (const trial& tried : trials) found.each.push_back(judge.rate(tried, {tried.cards.counts()}).front());
    return found;
  });
}

EXODDS_INLINE rating rate(const trial& tried, const method_setup& chosen, const budget& limits) {
  return rate_each({tried}, chosen, limits).each.front();
}

EXODDS_INLINE ratings compare(const trial& tried, const deck_counts& decks, const method_setup& chosen,
                              const budget& limits) {
  if (decks.empty()) throw bad_input("there is no deck to play");
  return detail::with_rater(chosen, detail::shared_workload(tried, decks, decks.size()), limits,
                            [&](const detail::rater& judge) {
                              return ratings{judge.rate(tried, decks), judge.games()};
                            });
}

EXODDS_INLINE ratings compare(trial tried, const std::vector<decklist>& lists, const method_setup& chosen,
                              const budget& limits) {
  std::vector<decklist> all{tried.cards};
  all.insert(all.end(), lists.begin(), lists.end());
  const lined_up_decks same_names = line_up(all);
  tried.cards = detail::with_unstated_groups_in_doubt(same_names.cards, all);
  return compare(tried, deck_counts(same_names.counts.begin() + 1, same_names.counts.end()), chosen, limits);
}

} // namespace exodds::deck
