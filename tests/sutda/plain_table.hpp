#pragma once

// Sutda by card names and every deal, written from the rules' wording and sharing nothing with the library.

#include "support.hpp"

#include <exodds/sutda.hpp>

#include <set>

using namespace exodds::sutda::literals;

namespace plain {

struct seat_hand {
  int rank;
  std::string special;
  exact bonus = 0;
};

inline seat_hand read_hand(const sutda::rules& in_force, sutda::cards held) {
  const std::string name = to_string(held);
  const int a = std::stoi(name);
  const int b = std::stoi(name.substr(name.find(' ')));
  const std::map<std::pair<int, int>, int> named{{{1, 2}, 25},  {{1, 4}, 24},  {{1, 9}, 23},
                                                 {{1, 10}, 22}, {{4, 10}, 21}, {{4, 6}, 20}};
  seat_hand made{a == b ? 100 + a : named.contains({a, b}) ? named.at({a, b}) : (a + b) % 10, ""};
  if (name == "3G 8G") made.rank = 300;
  if (name == "1G 3G" || name == "1G 8G") made.rank = in_force.rank_gwang && b == 8 ? 201 : 200;
  if (in_force.gusa && a == 4 && b == 9) made.special = "gusa";
  if (in_force.mung_gusa && name == "4Y 9Y") made.special = "mung";
  if (in_force.ttaengjabi && (name == "3G 7Y" || (in_force.any_ttaengjabi && a == 3 && b == 7)))
    made.special = "jabi";
  if (in_force.amhaeng_eosa && (name == "4Y 7Y" || (in_force.any_amhaeng_eosa && a == 4 && b == 7)))
    made.special = "eosa";
  if (!in_force.bonus.empty()) made.bonus = to_exact(in_force.bonus[classify(held)]);
  return made;
}

/// None for a redeal.
inline std::set<std::size_t> winners(const sutda::rules& in_force, const std::vector<seat_hand>& seats) {
  int top = 0;
  for (const seat_hand& seat : seats) top = std::max(top, seat.rank);
  const auto holding = [&](std::string_view special) {
    std::set<std::size_t> found;
    for (std::size_t i = 0; i < seats.size(); ++i)
      if (special.empty() ? seats[i].rank == top : seats[i].special == special) found.insert(i);
    return found;
  };
  if ((top == 200 || top == 201) && !holding("eosa").empty()) return holding("eosa");
  if (top <= 100 + in_force.mung_gusa_limit && !holding("mung").empty()) return {};
  if (top >= 101 && top <= 109 && !holding("jabi").empty()) return holding("jabi");
  if (top <= 25 && !holding("gusa").empty()) return {};
  return holding("");
}

struct deal_totals {
  std::map<int, std::int64_t> by_result; ///< -1 for a redeal, 0 for a loss, else the number of winners.
  exact bonus_won, bonus_paid;
};

/// For the first seat.
inline deal_totals every_deal(const sutda::rules& in_force, const sutda::policy& play,
                              const sutda::knowledge& known) {
  struct option {
    std::uint32_t bits;
    seat_hand hand;
    std::int64_t weight;
  };
  std::vector<sutda::opponent> seats = known.opponents;
  seats.insert(seats.begin(), {known.held});
  seats.resize(static_cast<std::size_t>(in_force.players));
  std::vector<std::vector<option>> options(seats.size());
  for (std::uint32_t bits = 0; bits < 1U << 20U; ++bits) {
    if ((bits & known.dead.bits()) != 0 || std::popcount(bits) != in_force.cards_dealt) continue;
    const auto dealt = sutda::cards::from_bits(bits);
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      std::int64_t weight = seats[seat].range.empty() ? 1 : 0;
      for (const auto& [held, share] : seats[seat].range)
        weight += held == dealt ? narrow<int>((share * 2).numerator()) : 0;
      if (weight != 0 && dealt.contains(seats[seat].shown))
        options[seat].push_back(
            {bits, read_hand(in_force, dealt.size() == 2 ? dealt : play(in_force, dealt)), weight});
    }
  }
  deal_totals results;
  std::vector<seat_hand> table(seats.size());
  const auto deal_from = [&](const auto& self, std::size_t seat, std::uint32_t used,
                             std::int64_t weight) -> void {
    if (seat == seats.size()) {
      const std::set<std::size_t> won = winners(in_force, table);
      results.by_result[won.empty() ? -1 : won.contains(0) ? static_cast<int>(won.size()) : 0] += weight;
      if (won.size() != 1 || table[*won.begin()].bonus == 0) return;
      if (won.contains(0))
        results.bonus_won += table[0].bonus * weight * (in_force.players - 1);
      else
        results.bonus_paid += table[*won.begin()].bonus * weight;
      return;
    }
    for (const option& one : options[seat]) {
      if ((one.bits & used) != 0) continue;
      table[seat] = one.hand;
      self(self, seat + 1, used | one.bits, weight * one.weight);
    }
  };
  deal_from(deal_from, 0, 0, 1);
  return results;
}

inline sutda::rules random_rules(seeded& random) {
  const auto often = [&] { return !random.one_in(4); };
  return {2,       2,       often(),         often(), often(), often(), random.between(9, 10),
          often(), often(), random.one_in(2)};
}

inline sutda::bonus_table random_bonus(seeded& random) {
  sutda::bonus_table table;
  small_rational amount = 1;
  for (const sutda::hand held : sutda::all_hands) {
    if (random.one_in(3)) amount = {random.between(0, 4) * random.between(1, 99), 2};
    table = table.with(held, amount);
  }
  return table;
}

/// The cards of the special hands tend to come first, so that those meet often.
inline std::vector<sutda::card> lively_deck(seeded& random) {
  std::vector<sutda::card> first, rest;
  for (const sutda::card one : sutda::all_cards)
    ("1G 3G 3T 4Y 4T 7Y 7T 8G 9Y 9T"_cards.contains({one}) != random.one_in(5) ? first : rest).push_back(one);
  random.shuffle(first);
  random.shuffle(rest);
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

} // namespace plain
