#pragma once

#include <exodds/sutda/detail/verdict_counter.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace exodds::sutda {

/// How a deal ends for one seat. The first four add up to 1.
struct seat_odds {
  rational win, draw, redeal, lose;
  rational equity;                  ///< 1 for a win, 1/k for a k-way draw, 1/n for a redeal among n.
  std::map<int, rational> draws_of; ///< The chance of a k-way draw, for each k that can occur.
  friend bool operator==(const seat_odds&, const seat_odds&) = default;
};

/// What is known of one opponent.
struct opponent {
  cards shown = {};
  /// Whole hands and how likely each is, relative to the others. Empty means any hand.
  std::vector<std::pair<cards, rational>> range = {};
};

/// What a seat knows in mid-hand.
struct knowledge {
  cards held = {};                      ///< From none to all of its cards.
  cards dead = {};                      ///< Out of play.
  std::vector<opponent> opponents = {}; ///< Those not listed may hold anything.
};

/// A table's habits that are code, not data.
struct customs {
  policy play = nullptr; ///< For three cards. Without specials the default is `play_plain`.
  std::function<int(cards)> ranking =
      nullptr; ///< In place of the plain hands; the greater wins. No specials.
};

struct hand_odds {
  hand played;
  rational dealt;
  seat_odds given;         ///< Conditional on playing this hand.
  rational dealt_and_wins; ///< Joint: `dealt` times `given.win`.
};

struct cards_odds {
  cards held;
  seat_odds given;
};

struct odds_table {
  std::vector<cards_odds> by_cards; ///< The 190 pairs, or the 1,140 sets of three.
  std::vector<hand_odds> by_hand;   ///< Strongest first.
  seat_odds overall;
};

/// Exact odds under fixed rules. It keeps its tables between queries, so give each thread its own.
/// A plain budget holds for each query, and a `work_meter` for all of them together.
class calculator {
public:
  explicit calculator(const rules& in_force = basic, const customs& habits = {}, budget limits = {})
      : rules_(in_force), counter_(in_force, values_for(in_force, habits)), limits_(std::move(limits)) {}

  seat_odds odds(const knowledge& known = {}) {
    const work_meter meter = start_query();
    const detail::known_seats seats = seats_of(known);
    detail::verdict_weights all;
    for (const detail::dealt_hand& mine : hands_with(known.held, known))
      all += counter_.count(mine.value, all_cards - known.dead - mine.dealt, seats, meter);
    return odds_from(all);
  }

  /// The odds of playing each two of the three cards held, the best equity first.
  std::vector<cards_odds> choices(const knowledge& known) {
    const work_meter meter = start_query();
    const detail::known_seats seats = seats_of(known);
    std::vector<cards_odds> options;
    for (const cards pair : detail::pairs_of(known.held))
      options.push_back({pair, odds_from(counter_.count(counter_.values().value_of(pair),
                                                        all_cards - known.dead - known.held, seats, meter))});
    std::stable_sort(options.begin(), options.end(), [](const cards_odds& a, const cards_odds& b) {
      return a.given.equity > b.given.equity;
    });
    return options;
  }

  odds_table table() {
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

  /// The hand that one seat plays. Seats are not independent, so `versus` refuses this distribution.
  [[nodiscard]] distribution<hand> hands() const {
    std::vector<hand> played;
    for (const detail::dealt_hand& one : counter_.values().all()) played.push_back(classify(one.played));
    return uniform(played);
  }

private:
  static detail::hand_values values_for(const rules& in_force, const customs& habits) {
    validate(in_force);
    if (has_specials(in_force) && habits.ranking)
      throw bad_input("a ranking of your own cannot be combined with special hands");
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

  work_meter start_query() {
    counter_.keep_within(limits_);
    return work_meter(limits_, "the Sutda odds", "give fewer ranges");
  }

  /// Throws if a card is named twice.
  static cards known_cards(const knowledge& known) {
    cards named = known.held + known.dead;
    for (const opponent& other : known.opponents) named = named + other.shown;
    return named;
  }

  [[nodiscard]] std::vector<detail::dealt_hand> hands_with(cards part, const knowledge& known) const {
    const cards usable = all_cards - known_cards(known) + part;
    std::vector<detail::dealt_hand> found;
    for (const detail::dealt_hand& one : counter_.values().all())
      if (one.dealt.contains(part) && usable.contains(one.dealt)) found.push_back(one);
    return found;
  }

  [[nodiscard]] detail::known_seats seats_of(const knowledge& known) const {
    known_cards(known);
    detail::require_part_of_hand(rules_, known.held);
    if (known.opponents.size() >= static_cast<std::size_t>(rules_.players))
      throw bad_input(detail::concat(known.opponents.size(), " opponents are described, but players is ",
                                     rules_.players));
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

  [[nodiscard]] seat_odds odds_from(const detail::verdict_weights& weights) const {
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
    return chances;
  }

  rules rules_;
  detail::verdict_counter counter_;
  budget limits_;
};

} // namespace exodds::sutda
