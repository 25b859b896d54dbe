#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/compare.hpp>
#include <exodds/deck/detail/rater.hpp>

#include <algorithm>
#include <iterator>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE ratings rate_each(const std::vector<trial>& trials, const method_setup& chosen,
                                const budget& limits) {
  workload work;
  for (const trial& tried : trials) {
    const workload own = workload_of(tried, std::ssize(trials));
    work = {(std::max)(work.points, own.points), work.is_beyond_exact || own.is_beyond_exact};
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

} // namespace exodds::deck
