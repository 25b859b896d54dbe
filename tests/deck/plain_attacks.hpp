#pragma once

// Retreating, Energy and attacks for a few cards, played by trying everything. It shares no code with the
// library, pays costs by trying every order of the Energy, and leaves out no move.

#include "invented_cards.hpp"
#include "plain_draws.hpp"
#include "support.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <functional>

namespace plain_attacks {

enum card : std::size_t { pup, hound, moth, fire, water, prism, twin, jet, kite, swap, shunt, blank, kinds };

inline const std::array<std::string, kinds> names{"Pup",          "Hound", "Moth",  "Fire Energy",
                                                  "Water Energy", "Prism", "Twin",  "Jet",
                                                  "Kite",         "Swap",  "Shunt", "Blank"};

inline std::vector<deck::card_facts> facts() {
  using namespace invented;
  const std::string attached = "As long as this card is attached to a Pokémon, it provides ";
  return {pokemon("Pup", {"basic"}, 1,
                  {{"Howl", "C",
                    "Search your deck for a Basic Fire Energy card and attach it to 1 of your Benched "
                    "Pokémon. Then, shuffle your deck."}}),
          pokemon("Hound", {"stage1"}, 2, {{"Steam", "RW"}, {"Maul", "RCC"}}, "", {"Pup"}),
          pokemon("Moth", {"basic"}, 2, {{"Dust", "", "Draw a card."}, {"Flare", "RR"}},
                  "Once during your turn, you may attach a Basic Fire Energy card from your discard pile to "
                  "this Pokémon."),
          invented::card("Prism", "special-energy",
                         attached + "every type of Energy but provides only 1 Energy at a time. If the "
                                    "Pokémon this card is attached to has any other Special Energy attached, "
                                    "this card provides Colorless Energy instead."),
          invented::card("Twin", "special-energy", attached + "ColorlessColorless Energy."),
          invented::card("Jet", "special-energy",
                         attached + "Colorless Energy. When you attach this card from your hand to 1 of your "
                                    "Benched Pokémon, switch that Pokémon with your Active Pokémon."),
          invented::card("Kite", "tool",
                         "The Retreat Cost of the Pokémon this card is attached to is Colorless less."),
          invented::card("Swap", "item", "Switch your Active Pokémon with 1 of your Benched Pokémon."),
          invented::card("Shunt", "item",
                         "Move a Basic Energy from 1 of your Pokémon to another of your Pokémon."),
          {"Blank"}};
}

using pile = std::array<int, kinds>;

struct in_play {
  card top;
  pile energy = {};
  bool has_kite = false, is_new = true, has_used_ability = false;
  std::strong_ordering operator<=>(const in_play&) const = default;

  /// A letter for each Energy that it has; `*` is of every type.
  [[nodiscard]] std::string units() const {
    const auto times = [](int count, char letter) {
      return std::string(static_cast<std::size_t>(count), letter);
    };
    const bool is_prism_alone = energy[prism] + energy[twin] + energy[jet] == 1;
    return times(energy[fire], 'R') + times(energy[water], 'W') +
           times(energy[prism], is_prism_alone ? '*' : 'C') + times(2 * energy[twin] + energy[jet], 'C');
  }

  [[nodiscard]] bool pays(const std::string& cost) const {
    std::string held = units();
    if (held.size() < cost.size()) return false;
    std::sort(held.begin(), held.end());
    const auto fits = [](char wanted, char given) {
      return wanted == 'C' || given == '*' || given == wanted;
    };
    while (!std::equal(cost.begin(), cost.end(), held.begin(), fits))
      if (!std::next_permutation(held.begin(), held.end())) return false;
    return true;
  }
};

struct position {
  pile deck{}, hand{};
  std::vector<in_play> board = {}; ///< The Active is first.
  int fire_discarded = 0, turn = 0;
  bool has_attached = false, has_retreated = false;
  std::strong_ordering operator<=>(const position&) const = default;

  [[nodiscard]] bool can_attack(card attacker, const std::string& cost) const {
    return board[0].top == attacker && board[0].pays(cost);
  }
};

/// It is given the position before the last turn's attack, and after it.
using goal = std::function<bool(const position&, const position&)>;

class game {
public:
  game(int turns, bool second, goal wanted) : turns_(turns), second_(second), goal_(std::move(wanted)) {}

  /// The hand is a Pup, a Moth and `opening` other cards.
  exact value(const pile& deck, int opening) {
    return mean_of_draws(position{deck, {1, 0, 1}}, opening, [&](const position& now) {
      const auto start = [&](card basic) {
        return next_turn({now.deck, without(now, basic).hand, {{basic}}});
      };
      return std::max<exact>(start(pup), start(moth));
    });
  }

private:
  using values = std::vector<exact>;

  static position without(position now, std::size_t played) {
    --now.hand[played];
    return now;
  }

  static position switched(position now, std::size_t place) {
    std::swap(now.board[0], now.board[place]);
    return now;
  }

  exact next_turn(position now) {
    if (now.deck == pile{}) return 0;
    ++now.turn;
    now.has_attached = now.has_retreated = false;
    for (in_play& one : now.board) one = {one.top, one.energy, one.has_kite, now.turn == 1};
    return mean_of_draws(now, 1, [&](const position& after) { return best(after); });
  }

  exact end_turn(const position& before, const position& after) {
    return after.turn < turns_ ? next_turn(after) : exact(goal_(before, after) ? 1 : 0);
  }

  void list_attacks(const position& now, values& found) {
    if (now.turn == 1 && !second_) return;
    if (now.can_attack(moth, ""))
      found.push_back(mean_of_draws(now, 1, [&](const position& after) { return end_turn(now, after); }));
    for (std::size_t place = 1; place < now.board.size() && now.can_attack(pup, "C") && now.deck[fire] > 0;
         ++place) {
      position after = now;
      --after.deck[fire];
      ++after.board[place].energy[fire];
      found.push_back(end_turn(now, after));
    }
  }

  void list_payments(const position& now, int owed, std::size_t place, values& found) {
    if (owed <= 0) return found.push_back(best(switched(now, place)));
    for (const card kind : {fire, water, prism, twin, jet}) {
      position paid = now;
      paid.fire_discarded += kind == fire ? 1 : 0;
      if (paid.board[0].energy[kind]-- > 0) list_payments(paid, owed - (kind == twin ? 2 : 1), place, found);
    }
  }

  void list_energy(const position& now, std::size_t place, values& found) {
    for (const card kind : {fire, water, prism, twin, jet}) {
      position next = without(now, kind);
      ++next.board[place].energy[kind];
      if (now.hand[kind] > 0 && !std::exchange(next.has_attached, true))
        found.push_back(best(kind == jet ? switched(next, place) : next));
    }
    for (std::size_t other = 0; other < now.board.size() && now.hand[shunt] > 0; ++other) {
      for (const card kind : {fire, water}) {
        position next = without(now, shunt);
        ++next.board[other].energy[kind];
        if (other != place && next.board[place].energy[kind]-- > 0) found.push_back(best(next));
      }
    }
    position next = now;
    ++next.board[place].energy[fire];
    if (now.board[place].top == moth && next.fire_discarded-- > 0 &&
        !std::exchange(next.board[place].has_used_ability, true))
      found.push_back(best(next));
  }

  void list_uses_of(const position& now, std::size_t place, values& found) {
    const in_play& one = now.board[place];
    position next = without(now, hound);
    next.board[place] = {hound, one.energy, one.has_kite};
    if (one.top == pup && !one.is_new && now.hand[hound] > 0) found.push_back(best(next));
    next = without(now, kite);
    if (now.hand[kite] > 0 && !std::exchange(next.board[place].has_kite, true)) found.push_back(best(next));
    if (place == 0) return;
    if (now.hand[swap] > 0) found.push_back(best(switched(without(now, swap), place)));
    next = now;
    if (!std::exchange(next.has_retreated, true))
      list_payments(next, (now.board[0].top == pup ? 1 : 2) - (now.board[0].has_kite ? 1 : 0), place, found);
  }

  exact best(position now) {
    std::sort(now.board.begin() + 1, now.board.end());
    if (const auto found = known_.find(now); found != known_.end()) return found->second;
    values found{end_turn(now, now)};
    list_attacks(now, found);
    for (const card basic : {pup, moth}) {
      position next = without(now, basic);
      next.board.push_back({basic});
      if (now.hand[basic] > 0) found.push_back(best(next));
    }
    for (std::size_t place = 0; place < now.board.size(); ++place) {
      list_energy(now, place, found);
      list_uses_of(now, place, found);
    }
    return known_[now] = *std::max_element(found.begin(), found.end());
  }

  int turns_;
  bool second_;
  goal goal_;
  std::map<position, exact> known_;
};

} // namespace plain_attacks
