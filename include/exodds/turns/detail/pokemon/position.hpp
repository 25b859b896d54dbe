#pragma once

// A position of Pokémon, and what the rules say of it: what is where, what things cost, and what is allowed.

#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/turns/detail/pokemon/rule_book.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace exodds::deck::detail::ptcg {

/// The Energy on one Pokémon.
struct supply {
  std::array<energy, most_energy_kinds> each;
  std::size_t size = 0;
  int units = 0;

  [[nodiscard]] std::span<const energy> all() const { return {each.data(), size}; }
};

class position : public step_game {
public:
  using change = rule_step::change;

  explicit position(const rule_book& book) : step_game(book.code), book_(&book) {}

  friend bool operator==(const position&, const position&) = default;

  [[nodiscard]] const rule_book& book() const { return *book_; }
  [[nodiscard]] const card_kind& kind_at(slot one) const { return book_->kinds[mine.at[one].top()]; }
  [[nodiscard]] scope in_effect() const { return {this, mine.self, mine.target}; }

  [[nodiscard]] bool is_at(slot one, spot where, const scope& seen) const {
    if (!mine.has(one)) return false;
    if (where == spot::bench || where == spot::active) return (one == active_spot) == (where == spot::active);
    if (where == spot::self || where == spot::others) return (one == seen.self) == (where == spot::self);
    return where != spot::target || one == seen.target;
  }

  [[nodiscard]] bool is_selected(slot one, const selector& whom, const scope& seen) const {
    return is_at(one, whom.where, seen) && whom.kinds[mine.at[one].top()];
  }

  /// In `board`, `bench`, `active` and `others` a Pokémon is its top card. In `this` and `that` it has its
  /// attached cards too.
  [[nodiscard]] int cards_of(slot one, spot where, const block_list& kinds) const {
    const in_play& counted = mine.at[one];
    const auto copies = [&](std::uint8_t kind) {
      return kind != no_card && std::find(kinds.begin(), kinds.end(), kind) != kinds.end() ? 1 : 0;
    };
    if (where == spot::beneath)
      return copies(counted.line[1]) + copies(counted.line[2]) + copies(counted.line[3]);
    int found = where == spot::attached ? 0 : copies(counted.top());
    if (where != spot::attached && where != spot::self && where != spot::target) return found;
    for (std::size_t i = 0; i < book_->energy_kinds.size(); ++i)
      if (counted.attached[i] != 0)
        found += counted.attached[i] * copies(static_cast<std::uint8_t>(book_->energy_kinds[i]));
    return found + copies(counted.tool);
  }

  [[nodiscard]] int read(const gauge& asked, const block_list& kinds, const scope& seen) const {
    const auto sum = [&](const auto& of_one) {
      int all = 0;
      for (slot one = 0; one < mine.size; ++one) all += is_at(one, asked.where, seen) ? of_one(one) : 0;
      return all;
    };
    switch (asked.what) {
    case measure::cards: return sum([&](slot one) { return cards_of(one, asked.where, kinds); });
    case measure::self: return is_at(seen.self, asked.where, seen) ? 1 : 0;
    case measure::target: return is_at(seen.target, asked.where, seen) ? 1 : 0;
    case measure::damage: return sum([&](slot one) { return int{mine.at[one].damage}; });
    case measure::hp_left: return sum([&](slot one) { return (std::max)(hp_left(one), 0); });
    case measure::turn: return mine.turn;
    case measure::first_turn: return mine.turn == 1 ? 1 : 0;
    case measure::going_second: return book_->goes_second ? 1 : 0;
    case measure::done: return mine.is_done ? 1 : 0;
    case measure::prizes_left: return mine.prizes_left;
    case measure::opponent_prizes: return mine.opponent_prizes;
    case measure::prizes_given: return all_prizes - mine.opponent_prizes;
    case measure::opponent_acts:
    case measure::opponent_bench: break;
    }
    return 0;
  }

  /// The sum of the rules of one sort that are in force for a Pokémon, and for the card that it is to evolve
  /// into or has attached.
  [[nodiscard]] int amount(change what, slot one, std::size_t into = no_card) const {
    int total = 0;
    for (const standing_rule& rule : book_->rules_of(what)) {
      if (into != no_card && !rule.into[into]) continue;
      for (const std::size_t kind : rule.holders) {
        if (book_->kinds[kind].is == role::stadium) {
          total += cards[book_->stadium_row][kind] != 0 ? amount(rule, {this, nobody, one}) : 0;
          continue;
        }
        for (slot holder = 0; holder < mine.size; ++holder)
          if (const int copies = copies_in_force(holder, kind, what); copies != 0)
            total += copies * amount(rule, {this, holder, one});
      }
    }
    return total;
  }

  [[nodiscard]] bool has_abilities(slot one) const { return amount(change::no_abilities, one) == 0; }
  [[nodiscard]] bool has_working_tool(slot one) const {
    return mine.at[one].tool != no_card && amount(change::no_tools, one) == 0;
  }

  /// Whether it, or a card attached to it, is one of those and has its effect.
  [[nodiscard]] bool holds_one_of(slot one, const kind_mask& holders) const {
    for (std::size_t i = 0; i < book_->energy_kinds.size(); ++i)
      if (mine.at[one].attached[i] != 0 && holders[book_->energy_kinds[i]]) return true;
    return (holders[mine.at[one].top()] && has_abilities(one)) ||
           (holders[mine.at[one].tool] && has_working_tool(one));
  }

  [[nodiscard]] int hp_left(slot one) const {
    constexpr int least_printed = 30;
    return (std::max)(kind_at(one).hp, least_printed) + amount(change::hp_more, one) -
           amount(change::hp_less, one) - 10 * mine.at[one].damage;
  }

  [[nodiscard]] int bench_limit() const {
    const slot any = mine.has(active_spot) ? active_spot : 1;
    const int changed = book_->rules_of(change::bench).empty() ? 0 : amount(change::bench, any);
    return changed == 0 ? usual_bench : (std::min)(changed, largest_bench);
  }

  /// Of one card of that kind on that Pokémon. The last of its rules that applies decides.
  [[nodiscard]] energy energy_of(slot one, std::size_t kind) const {
    const card_kind& card = book_->kinds[kind];
    energy given{card.types, card.types != 0 ? 1 : 0};
    for (const standing_rule& rule : book_->rules_of(change::provides))
      if (std::find(rule.holders.begin(), rule.holders.end(), kind) != rule.holders.end() &&
          rule.applies.holds({this, one, one}))
        given = {rule.types, rule.amount};
    return amount(change::doubles, one, kind) != 0 ? energy{given.types, 2 * given.units} : given;
  }

  [[nodiscard]] supply energy_on(slot one) const {
    supply held;
    if (mine.at[one].attached == in_play().attached) return held;
    for (std::size_t i = 0; i < book_->energy_kinds.size(); ++i) {
      if (mine.at[one].attached[i] == 0) continue;
      const energy each = energy_of(one, book_->energy_kinds[i]);
      held.each[held.size++] = {each.types, each.units * mine.at[one].attached[i]};
      held.units += each.units * mine.at[one].attached[i];
    }
    return held;
  }

  /// Nothing, if it cannot retreat.
  [[nodiscard]] std::optional<int> retreat_cost() const {
    constexpr int dearest = 5; // as printed
    if (amount(change::cannot_retreat, active_spot) != 0) return std::nullopt;
    const int printed = kind_at(active_spot).retreat.value_or(dearest);
    const int cost = (std::max)(
        printed + amount(change::retreat_more, active_spot) - amount(change::retreat_less, active_spot), 0);
    return kind_at(active_spot).retreat || cost == 0 ? std::optional(cost) : std::nullopt;
  }

  [[nodiscard]] int shortfall(slot one, const energy_cost& cost, const supply& held) const {
    const int missing =
        cost.shortfall(held.all(), amount(change::attack_more, one) - amount(change::attack_less, one));
    return (std::max)(missing - amount(change::attack_any_less, one), 0);
  }

  /// For the Active.
  [[nodiscard]] bool may_use(const attack& chosen) const {
    const bool is_too_early = mine.turn == 1 && !book_->goes_second && !chosen.is_for_any_turn &&
                              amount(change::attacks_early, active_spot) == 0;
    return !is_too_early && !mine.are_attacks_forbidden &&
           shortfall(active_spot, chosen.cost, energy_on(active_spot)) == 0 &&
           amount(change::cannot_attack, active_spot) == 0 &&
           chosen.allowed.holds({this, active_spot, nobody});
  }

  /// A bit for each `can attack` of the question that holds now.
  [[nodiscard]] std::uint8_t attacks_in_reach() const {
    unsigned found = 0;
    for (std::size_t i = 0; mine.turn == book_->last_turn && mine.turn > 0 && mine.has(active_spot) &&
                            i < book_->attack_goals.size();
         ++i)
      for (const std::size_t which : book_->attack_goals[i].attacks[mine.at[active_spot].top()])
        found |= may_use(kind_at(active_spot).attacks[which]) ? 1U << i : 0U;
    return static_cast<std::uint8_t>(found);
  }

  [[nodiscard]] bool is_old_enough(slot one) const { return mine.turn > 1 && !mine.at[one].is_new; }

  [[nodiscard]] bool may_evolve_from_hand(slot one, std::size_t kind) const {
    if (mine.at[one].line.back() != no_card) return false;
    if (!book_->kinds[kind].bases[mine.at[one].top()] && amount(change::evolves_into, one, kind) == 0)
      return false;
    if (is_old_enough(one) || amount(change::evolves_early, one, kind) != 0) return true;
    return mine.turn > 1 ? amount(change::evolves_when_new, one, kind) != 0
                         : !mine.at[one].is_new && amount(change::evolves_on_first_turn, one, kind) != 0;
  }

  board mine;

private:
  [[nodiscard]] int amount(const standing_rule& rule, const scope& seen) const {
    if (!is_selected(seen.target, rule.whom, seen) || !rule.applies.holds(seen)) return 0;
    return rule.per ? rule.amount * seen.count(rule.per->zone, rule.per->kinds) : rule.amount;
  }

  /// A rule that silences cards is not itself silenced, and neither is one that is no Ability.
  [[nodiscard]] int copies_in_force(slot holder, std::size_t kind, change what) const {
    const in_play& one = mine.at[holder];
    if (one.top() == kind)
      return what == change::no_abilities || what == change::cannot_retreat ||
                     what == change::ends_the_turn || has_abilities(holder)
                 ? 1
                 : 0;
    if (one.tool == kind)
      return what == change::no_tools || what == change::no_abilities || has_working_tool(holder) ? 1 : 0;
    const std::uint8_t index = book_->kinds[kind].energy_index;
    return index == no_card ? 0 : one.attached[index];
  }

  const rule_book* book_;
};

inline int scope::count(std::size_t zone, const block_list& kinds) const {
  if (!is_gauge_zone(zone)) return now->cards.count(zone, kinds);
  if (zone < gauge::first_attack) return now->read(gauge::of(zone), kinds, *this);
  // While the last turn goes on, it is as if the player stopped now.
  const unsigned found =
      now->mine.stage == turn_stage::playing ? now->attacks_in_reach() : now->mine.could_attack;
  return static_cast<int>(found >> (zone - gauge::first_attack) & 1U);
}

inline std::size_t scope::blocks() const { return now->cards.blocks(); }

} // namespace exodds::deck::detail::ptcg
