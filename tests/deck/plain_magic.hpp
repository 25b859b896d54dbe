#pragma once

// Magic with a few cards, by brute force: every tap for mana is a move, and the mana lies in a pool.

#include "invented_magic.hpp"
#include "support.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <functional>
#include <map>
#include <numeric>
#include <string>
#include <vector>

namespace plain_magic {

enum kind : std::size_t {
  plains,
  forest,
  gate,
  check,
  filter,
  bounce,
  wilds,
  cradle,
  hall,
  ring,
  signet,
  elf,
  lens,
  ritual,
  growth,
  peek,
  beast,
  charm,
  kinds
};

/// A symbol is `W`, `G`, `C`, `H` for either of the first two, `T` for `{2/W}`, or `1`.
inline std::string in_braces(const std::string& symbols) {
  std::string written;
  for (const char one : symbols)
    written += one == 'H' ? "{G/W}" : one == 'T' ? "{2/W}" : std::string{'{', one, '}'};
  return written;
}

inline std::vector<deck::card_facts> facts(const std::string& beast_cost, const std::string& charm_cost) {
  using invented::land, invented::spell;
  return {
      {"Plains", {"land", "permanent"}},
      {"Forest", {"land", "permanent"}},
      land("Gate", "This land enters tapped.\n{T}: Add {G} or {W}."),
      land("Check", "This land enters tapped unless you control a Forest or a Plains.\n{T}: Add {G} or {W}."),
      land("Filter", "{T}: Add {C}.\n{G/W}, {T}: Add {G}{G}, {G}{W}, or {W}{W}."),
      land("Bounce", "This land enters tapped.\nWhen this land enters, return a land you control to its "
                     "owner's hand.\n{T}: Add {G}{W}."),
      land("Wilds", "{T}, Sacrifice this land: Search your library for a basic land card, put it onto the "
                    "battlefield tapped, then shuffle."),
      land("Cradle", "{T}: Add {G} for each creature you control."),
      land("Hall",
           "{T}: Add {C}.\n{T}: Add one mana of any color. Spend this mana only to cast a creature spell."),
      spell("Ring", "artifact", "{1}", "{T}: Add {C}{C}."),
      spell("Signet", "artifact", "{2}", "{1}, {T}: Add {G}{W}."),
      spell("Elf", "creature", "{G}", "{T}: Add {G}."),
      spell("Lens", "artifact", "{1}", "Creature spells you cast cost {1} less to cast."),
      spell("Ritual", "instant", "{G}", "Add {G}{G}{G}."),
      spell("Growth", "sorcery", "{1}{G}",
            "Search your library for a basic land card, put that card onto the battlefield tapped, then "
            "shuffle."),
      spell("Peek", "instant", "{W}", "Draw a card."),
      spell("Beast", "creature", in_braces(beast_cost)),
      spell("Charm", "enchantment", in_braces(charm_cost))};
}

using pile = std::array<int, kinds>;

struct position {
  pile deck{}, hand{}, ready{}, tapped{}; ///< A creature that must wait counts as tapped.
  std::string pool = {};                  ///< Sorted. Mana in lower case is only for creatures.
  int turn = 1;
  bool has_played_land = false;

  friend std::strong_ordering operator<=>(const position&, const position&) = default;

  [[nodiscard]] int on_board(kind one) const { return ready[one] + tapped[one]; }
};

class game {
public:
  game(int turns, const std::string& beast_cost, const std::string& charm_cost,
       std::function<bool(const position&)> goal)
      : turns_(turns), goal_(std::move(goal)), costs_{{ring, "1"}, {signet, "11"},      {elf, "G"},
                                                      {lens, "1"}, {ritual, "G"},       {growth, "1G"},
                                                      {peek, "W"}, {beast, beast_cost}, {charm, charm_cost}} {
  }

  exact after_drawing(const position& now, int cards) {
    const int left = std::accumulate(now.deck.begin(), now.deck.end(), 0);
    if (cards == 0 || left == 0) return value(now);
    exact sum = 0;
    for (std::size_t one = 0; one < kinds; ++one) {
      position next = now;
      if (next.deck[one]-- == 0) continue;
      ++next.hand[one];
      sum += after_drawing(next, cards - 1) * now.deck[one];
    }
    return sum / left;
  }

private:
  using visitor = std::function<void(const position&)>;

  static position with_mana(position now, const std::string& mana) {
    now.pool += mana;
    std::sort(now.pool.begin(), now.pool.end());
    return now;
  }

  /// `less` generic mana need not be paid.
  static void pay(const position& now, const std::string& cost, bool is_creature, int less,
                  const visitor& visit) {
    if (cost.empty()) return visit(now);
    const std::string rest = cost.substr(1);
    if (cost[0] == '1' && less > 0) return pay(now, rest, is_creature, less - 1, visit);
    if (cost[0] == 'T') {
      pay(now, "11" + rest, is_creature, less, visit);
      return pay(now, "W" + rest, is_creature, less, visit);
    }
    const std::string fitting = cost[0] == '1'   ? "WGCwg"
                                : cost[0] == 'H' ? "WGwg"
                                : cost[0] == 'W' ? "Ww"
                                : cost[0] == 'G' ? "Gg"
                                                 : "C";
    for (const char mana : fitting) {
      position next = now;
      if (next.pool.find(mana) == std::string::npos || (mana >= 'a' && !is_creature)) continue;
      next.pool.erase(next.pool.find(mana), 1);
      pay(next, rest, is_creature, less, visit);
    }
  }

  static void find_a_basic(const position& now, const visitor& visit) {
    visit(now);
    for (const kind basic : {plains, forest}) {
      position next = now;
      ++next.tapped[basic];
      if (next.deck[basic]-- != 0) visit(next);
    }
  }

  static void tap(position now, std::size_t one, const visitor& visit) {
    // Each is a cost and what it makes.
    using ways = std::vector<std::pair<std::string, std::string>>;
    const std::map<std::size_t, ways> abilities{
        {plains, {{"", "W"}}},
        {forest, {{"", "G"}}},
        {gate, {{"", "G"}, {"", "W"}}},
        {check, {{"", "G"}, {"", "W"}}},
        {filter, {{"", "C"}, {"H", "GG"}, {"H", "GW"}, {"H", "WW"}}},
        {bounce, {{"", "GW"}}},
        {cradle, {{"", std::string(static_cast<std::size_t>(now.on_board(elf) + now.on_board(beast)), 'G')}}},
        {hall, {{"", "C"}, {"", "w"}, {"", "g"}}},
        {ring, {{"", "CC"}}},
        {signet, {{"1", "GW"}}},
        {elf, {{"", "G"}}}};
    --now.ready[one];
    if (one == wilds) return find_a_basic(now, visit);
    ++now.tapped[one];
    for (const auto& way : abilities.contains(one) ? abilities.at(one) : ways())
      pay(now, way.first, false, 0, [&](const position& paid) { visit(with_mana(paid, way.second)); });
  }

  static void play_land(position now, std::size_t one, const visitor& visit) {
    const bool is_tapped =
        one == gate || one == bounce || (one == check && now.on_board(plains) + now.on_board(forest) == 0);
    ++(is_tapped ? now.tapped : now.ready)[one];
    now.has_played_land = true;
    if (one != bounce) return visit(now);
    for (std::size_t back = 0; back < ring; ++back) {
      for (const bool is_ready : {false, true}) {
        position next = now;
        ++next.hand[back];
        if ((is_ready ? next.ready : next.tapped)[back]-- != 0) visit(next);
      }
    }
  }

  exact after_casting(position now, std::size_t one) {
    if (one == peek) return after_drawing(now, 1);
    if (one == ritual) return value(with_mana(now, "GGG"));
    if (one != growth) {
      ++(one == elf || one == beast ? now.tapped : now.ready)[one];
      return value(now);
    }
    exact best = 0;
    find_a_basic(now, [&](const position& next) { best = (std::max)(best, value(next)); });
    return best;
  }

  exact after_passing(position now) {
    if (now.turn++ == turns_) return 0;
    for (std::size_t one = 0; one < kinds; ++one) now.ready[one] += std::exchange(now.tapped[one], 0);
    now.pool.clear();
    now.has_played_land = false;
    return after_drawing(now, 1);
  }

  exact value(const position& now) {
    if (goal_(now)) return 1;
    if (const auto found = known_.find(now); found != known_.end()) return found->second;
    exact best = after_passing(now);
    const visitor consider = [&](const position& next) {
      if (best != 1) best = (std::max)(best, value(next));
    };
    for (std::size_t one = 0; one < kinds && best != 1; ++one) {
      if (now.ready[one] != 0) tap(now, one, consider);
      position next = now;
      if (next.hand[one]-- == 0) continue;
      if (one < ring && !now.has_played_land) play_land(next, one, consider);
      const bool is_creature = one == elf || one == beast;
      if (one >= ring)
        pay(next, costs_.at(one), is_creature, is_creature ? now.on_board(lens) : 0,
            [&](const position& paid) { best = (std::max)(best, after_casting(paid, one)); });
    }
    return known_[now] = best;
  }

  int turns_;
  std::function<bool(const position&)> goal_;
  std::map<std::size_t, std::string> costs_;
  std::map<position, exact> known_;
};

} // namespace plain_magic
