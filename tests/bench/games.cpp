// The three games and the record checks, each beside a plain way to get the same answer.

#include "workload.hpp"

#include <exodds/chinchirorin.hpp>
#include <exodds/deck.hpp>
#include <exodds/sutda.hpp>
#include <exodds/testing.hpp>

#include <random>
#include <sstream>

namespace bench {
namespace {

using namespace exodds;
namespace cc = chinchirorin;

rational pot_with_a_cheat(std::size_t seats) {
  std::vector<cc::dice> table(seats, cc::fair_dice());
  table.front() = cc::shigoro_dice();
  return cc::pot(cc::ceelo_pot, table).front();
}

rational sutda_table(int players) {
  sutda::rules in_force = sutda::specials;
  in_force.players = players;
  return sutda::calculator(in_force).table().overall.win;
}

/// Walks every set of five opponents' hands for each of the 190 pairs, with hands looked up in a table.
class sutda_walk {
public:
  rational chance_to_win() {
    const auto pairs = sutda::all_pairs();
    for (const sutda::cards pair : pairs.outcomes())
      hands_.at(index(*pair.begin())).at(index(*++pair.begin())) = {
          classify(pair), 1U << static_cast<unsigned>(special_of(sutda::specials, pair))};
    for (const sutda::cards pair : pairs.outcomes()) {
      mine_ = hands_.at(index(*pair.begin())).at(index(*++pair.begin()));
      walk((sutda::all_cards - pair).bits(), 5, {sutda::hand::mangtong, 0});
    }
    return {wins_, deals_};
  }

private:
  struct summary {
    sutda::hand top;
    unsigned specials;
  };
  static std::size_t index(sutda::card one) { return static_cast<std::size_t>(one.index()); }

  [[nodiscard]] bool wins(summary others) const {
    using sutda::hand;
    const hand top = std::max(mine_.top, others.top);
    const unsigned applying = (top == hand::gwang_ttaeng ? 2U : 0U) | (top <= hand::ttaeng10 ? 4U : 0U) |
                              (top >= hand::ttaeng1 && top <= hand::ttaeng9 ? 8U : 0U) |
                              (top <= hand::alli ? 16U : 0U);
    const unsigned present = applying & (mine_.specials | others.specials);
    return present == 0 ? mine_.top > others.top : (present & (0U - present) & mine_.specials & 10U) != 0;
  }

  void walk(std::uint32_t left, int seats, summary others) {
    if (seats == 0) {
      ++deals_;
      wins_ += wins(others) ? 1U : 0U;
      return;
    }
    for (int spare = std::popcount(left) - 2 * seats; spare >= 0; --spare) {
      const auto& with_lowest = hands_[static_cast<std::size_t>(std::countr_zero(left))];
      left &= left - 1;
      for (std::uint32_t rest = left; rest != 0; rest &= rest - 1) {
        const summary dealt = with_lowest[static_cast<std::size_t>(std::countr_zero(rest))];
        walk(left ^ (rest & (0U - rest)), seats - 1,
             {std::max(others.top, dealt.top), others.specials | dealt.specials});
      }
    }
  }

  std::array<std::array<summary, 20>, 20> hands_{};
  summary mine_{};
  std::uint64_t deals_ = 0, wins_ = 0;
};

rational first_turn() {
  using namespace deck;
  const scenario start(decklist(60, {{"basic", 12}, {"target", 4}, {"searcher", 4}}), pokemon({.turn = 1}));
  return start.chance(has("target") || (has("searcher") && has("target", "deck")));
}

deck::decklist tournament_deck() {
  return deck::parse_list(
             "4 Ralts\n3 Kirlia\n3 Gardevoir ex\n2 Munkidori\n1 Drifloon\n1 Scream Tail\n1 Radiant "
             "Greninja\n1 Manaphy\n"
             "4 Iono\n3 Arven\n2 Boss's Orders\n4 Nest Ball\n3 Ultra Ball\n3 Rare Candy\n3 Pokégear 3.0\n2 "
             "Earthen Vessel\n"
             "2 Counter Catcher\n2 Night Stretcher\n1 Super Rod\n2 Bravery Charm\n2 Artazon\n1 Unfair Stamp\n"
             "8 Psychic Energy\n2 Darkness Energy")
      .main_deck
      .with_group("basic", {"Munkidori", "Drifloon", "Scream Tail", "Radiant Greninja", "Manaphy", "Ralts"})
      .with_group("ball", {"Nest Ball", "Ultra Ball"})
      .with_group("energy", {"Psychic Energy", "Darkness Energy"});
}

/// Eight groups, the mulligan, prizes, a search, a look and a new hand.
rational heavy_turn() {
  const deck::steps turn = deck::parse_steps(R"(
    move 1 basic from hand to active
    if ball and not Ralts { move 1 ball from hand to discard; move 1 Ralts from deck to hand }
    move all Ralts from hand to bench
    if "Pokégear 3.0" and not Iono { move 1 "Pokégear 3.0" from hand to discard; look 7 take Iono }
    if Iono { move 1 Iono from hand to discard; move all from hand to bottom; draw 6 })");
  return deck::scenario(tournament_deck(), deck::pokemon({.turn = 1}))
      .then(turn)
      .chance(deck::parse_condition(R"(Ralts in bench and "Rare Candy" and "Gardevoir ex" and energy)"));
}

/// The same turn played a million times.
rational heavy_turn_simulated() {
  enum kind : char { other, basic, ralts, ball, gear, iono, candy, gardevoir, energy };
  std::vector<kind> list;
  for (const auto& [card, copies] : {std::pair{basic, 6},
                                     {ralts, 4},
                                     {ball, 7},
                                     {gear, 3},
                                     {iono, 4},
                                     {candy, 3},
                                     {gardevoir, 3},
                                     {energy, 10},
                                     {other, 20}})
    list.insert(list.end(), static_cast<std::size_t>(copies), card);
  const auto holds = [](const std::vector<kind>& zone, kind card) {
    return std::find(zone.begin(), zone.end(), card) != zone.end();
  };
  const auto take = [](std::vector<kind>& zone, kind card) {
    const auto found = std::find(zone.begin(), zone.end(), card);
    return found != zone.end() && (zone.erase(found), true);
  };
  std::mt19937_64 random(1);
  std::vector<kind> hand, pile;
  int hits = 0;
  constexpr int games = 1'000'000;
  for (int game = 0; game < games; ++game) {
    do {
      std::shuffle(list.begin(), list.end(), random);
      hand.assign(list.begin(), list.begin() + 7);
    } while (!holds(hand, basic) && !holds(hand, ralts));
    hand.push_back(list[13]);
    pile.assign(list.begin() + 14, list.end());
    if (!take(hand, basic)) take(hand, ralts);
    if (!holds(hand, ralts) && take(hand, ball)) {
      if (take(pile, ralts)) hand.push_back(ralts);
      std::shuffle(pile.begin(), pile.end(), random);
    }
    const bool benched = std::erase(hand, ralts) != 0;
    if (!holds(hand, iono) && take(hand, gear)) {
      if (std::count(pile.begin(), pile.begin() + 7, iono) != 0 && take(pile, iono)) hand.push_back(iono);
      std::shuffle(pile.begin(), pile.end(), random);
    }
    if (take(hand, iono)) hand.assign(pile.begin(), pile.begin() + 6);
    hits += benched && holds(hand, candy) && holds(hand, gardevoir) && holds(hand, energy) ? 1 : 0;
  }
  return {hits, games};
}

/// Writes a log, reads it, and does what the check command does for one player.
rational check_log(int throws) {
  std::minstd_rand random(1);
  std::stringstream log;
  log << "player,dice\n";
  for (int row = 0; row < throws; ++row)
    log << "A," << random() % 6 + 1 << random() % 6 + 1 << random() % 6 + 1 << '\n';
  testing::record_reader table(log, {{"player", "dice"}});
  testing::likelihood_ratio<bool> evidence(coin({1, 8}), coin({17, 80}), {1, 100});
  const std::size_t dice = table.column("dice");
  std::int64_t high = 0, shigoro = 0;
  table.for_each_row([&] {
    const cc::roll thrown = cc::parse_roll(table.text(dice));
    const bool is_high = std::min({thrown.first, thrown.second, thrown.third}) >= 4;
    evidence.observe(is_high);
    high += is_high ? 1 : 0;
    shigoro += classify(thrown) == cc::hand::shigoro ? 1 : 0;
  });
  const auto checks =
      testing::check_counts({{{throws, {1, 8}}, high}, {{throws, {1, 36}}, shigoro}}, testing::tail::greater);
  return evidence.value() < 1 ? checks.front().p_value : 0;
}

} // namespace

std::vector<workload> game_workloads() {
  return {{"pokemon_first_turn", first_turn},
          {"pot_10_seats", [] { return pot_with_a_cheat(10); }},
          {"pot_20_seats", [] { return pot_with_a_cheat(20); }},
          {"sutda_6_seats", [] { return sutda_table(6); }},
          {"sutda_10_seats", [] { return sutda_table(10); }},
          {"sutda_6_seats_enumerated", [] { return sutda_walk().chance_to_win(); }},
          {"deck_heavy", heavy_turn},
          {"deck_heavy_simulated", heavy_turn_simulated},
          {"log_10000", [] { return check_log(10'000); }},
          {"log_100000", [] { return check_log(100'000); }}};
}

} // namespace bench
