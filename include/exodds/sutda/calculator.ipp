#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/calculator.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace exodds::sutda {

EXODDS_INLINE distribution<cards> all_pairs() { return uniform(detail::every_pair()); }

EXODDS_INLINE calculator::calculator(const rules& in_force, const customs& habits, budget limits)
    : rules_(in_force), counter_(in_force, values_for(in_force, habits)), limits_(std::move(limits)) {}

EXODDS_INLINE seat_odds calculator::odds(const knowledge& known) {
  const work_meter meter = start_query();
  const detail::known_seats seats = seats_of(known);
  detail::verdict_weights all;
  for (const detail::dealt_hand& mine : hands_with(known.held, known))
    all += counter_.count(mine.value, all_cards - known.dead - mine.dealt, seats, meter);
  return odds_from(all);
}

EXODDS_INLINE std::vector<cards_odds> calculator::choices(const knowledge& known) {
  const work_meter meter = start_query();
  const detail::known_seats seats = seats_of(known);
  std::vector<cards_odds> options;
  for (const cards pair : detail::pairs_of(known.held))
    options.push_back({pair, odds_from(counter_.count(counter_.values().value_of(pair),
                                                      all_cards - known.dead - known.held, seats, meter))});
  const auto merit = [](const seat_odds& given) {
    return std::pair(given.equity, given.bonus_won - given.bonus_paid);
  };
  std::stable_sort(options.begin(), options.end(),
                   [&](const cards_odds& a, const cards_odds& b) { return merit(a.given) > merit(b.given); });
  return options;
}

EXODDS_INLINE odds_table calculator::table() {
  const work_meter meter = start_query();
  odds_table rows;
  std::map<hand, detail::verdict_weights, std::greater<>> by_hand;
  detail::verdict_weights overall;
  for (const detail::dealt_hand& mine : counter_.values().all()) {
    const detail::verdict_weights weights = counter_.count(mine.value, all_cards - mine.dealt, {}, meter);
    rows.by_cards.push_back({mine.dealt, odds_from(weights)});
    by_hand[classify(mine.played)] += weights;
    overall += weights;
  }
  for (const auto& [played, weights] : by_hand)
    rows.by_hand.push_back(
        {played, {weights.all, overall.all}, odds_from(weights), {weights.takes[0], overall.all}});
  rows.overall = odds_from(overall);
  return rows;
}

EXODDS_INLINE distribution<hand> calculator::hands() const {
  std::vector<hand> played;
  for (const detail::dealt_hand& one : counter_.values().all()) played.push_back(classify(one.played));
  return uniform(played);
}

EXODDS_INLINE detail::hand_values calculator::values_for(const rules& in_force, const customs& habits) {
  validate(in_force);
  if (has_specials(in_force) && habits.ranking)
    throw bad_input("a ranking of your own cannot be combined with special hands");
  if (!in_force.bonus.empty() && habits.ranking)
    throw bad_input("a ranking of your own cannot be combined with a bonus, which goes by the plain hands");
  if (has_specials(in_force) && in_force.cards_dealt == 3 && !habits.play)
    throw bad_input(
        "with three cards and special hands, name a policy for what to play: plain or special-first");
  const policy best_ranked = [&](const rules& /*unused*/, cards dealt) {
    const std::array<cards, 3> pairs = detail::pairs_of(dealt);
    return *std::max_element(pairs.begin(), pairs.end(),
                             [&](cards a, cards b) { return habits.ranking(a) < habits.ranking(b); });
  };
  return {in_force,
          habits.play      ? habits.play
          : habits.ranking ? best_ranked
                           : policy(play_plain),
          habits.ranking};
}

EXODDS_INLINE work_meter calculator::start_query() {
  counter_.keep_within(limits_);
  return work_meter(limits_, "the Sutda odds", "give fewer ranges");
}

EXODDS_INLINE cards calculator::known_cards(const knowledge& known) {
  cards named = known.held + known.dead;
  for (const opponent& other : known.opponents) named = named + other.shown;
  return named;
}

EXODDS_INLINE std::vector<detail::dealt_hand> calculator::hands_with(cards part,
                                                                     const knowledge& known) const {
  const cards usable = all_cards - known_cards(known) + part;
  std::vector<detail::dealt_hand> found;
  for (const detail::dealt_hand& one : counter_.values().all())
    if (one.dealt.contains(part) && usable.contains(one.dealt)) found.push_back(one);
  return found;
}

EXODDS_INLINE detail::known_seats calculator::seats_of(const knowledge& known) const {
  known_cards(known);
  detail::require_part_of_hand(rules_, known.held);
  if (known.opponents.size() >= static_cast<std::size_t>(rules_.players))
    throw bad_input(
        detail::concat(known.opponents.size(), " opponents are described, but players is ", rules_.players));
  if (known.dead.size() + rules_.players * rules_.cards_dealt > all_cards.size())
    throw bad_input(detail::concat("with ", known.dead.size(), " dead, too few cards are left for ",
                                   rules_.players, " players"));
  detail::known_seats seats;
  for (const opponent& other : known.opponents) {
    detail::require_part_of_hand(rules_, other.shown);
    for (const auto& item : other.range) detail::require_whole_hand(rules_, item.first);
    if (other.range.empty() && other.shown.size() == 0) continue;
    const distribution<cards> range = other.range.empty() ? certain(cards{}) : weighted(other.range);
    std::vector<detail::weighted_option>& options = seats.emplace_back();
    for (const detail::dealt_hand& one : hands_with(other.shown, known)) {
      integer weight = other.range.empty() ? 1 : range.weight(one.dealt);
      if (weight != 0) options.push_back({one.dealt.bits(), one.value, std::move(weight)});
    }
  }
  return seats;
}

EXODDS_INLINE seat_odds calculator::odds_from(const detail::verdict_weights& weights) const {
  if (weights.all == 0)
    throw impossible("the opponents' ranges can never be dealt together with the known cards");
  seat_odds chances;
  chances.win = {weights.takes[0], weights.all};
  chances.redeal = {weights.redeal, weights.all};
  chances.equity = chances.win + chances.redeal / rules_.players;
  for (std::size_t others = 1; others < weights.takes.size(); ++others) {
    if (weights.takes[others] == 0) continue;
    const rational chance{weights.takes[others], weights.all};
    chances.draws_of[static_cast<int>(others) + 1] = chance;
    chances.draw += chance;
    chances.equity += chance / (others + 1);
  }
  chances.lose = 1 - chances.win - chances.draw - chances.redeal;
  chances.bonus_won = weights.bonus_won / weights.all;
  chances.bonus_paid = weights.bonus_paid / weights.all;
  return chances;
}

} // namespace exodds::sutda
