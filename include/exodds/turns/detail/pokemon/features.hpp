#pragma once

// What a plan is told of the board, and how near a lost game came to its goal.

#include <exodds/turns/detail/pokemon/position.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace exodds::deck::detail::ptcg {

/// The Energy that a Pokémon lacks for the cheapest attack that is aimed at, were it the attacker now.
inline int shortfall_for(const position& now, slot one, const aim& wanted, const supply& held) {
  int least = wanted.costs.empty() ? 0 : most_cards;
  for (const energy_cost& cost : wanted.costs) least = (std::min)(least, now.shortfall(one, cost, held));
  return least;
}

/// Out of 1000.
inline int progress_towards(const position& now, const aim& wanted) {
  std::array<int, largest_bench + 1> each{};
  for (slot one = 0; one < now.mine.size; ++one) {
    const int stages = now.mine.has(one) ? wanted.stages_to_go[now.mine.at[one].top()] : -1;
    if (stages < 0) continue;
    const int missing = shortfall_for(now, one, wanted, now.energy_on(one));
    // Each thing that is still to do halves what the Pokémon has earned, or nearly.
    each[one] = 1000;
    const int to_do =
        (std::min)(stages, 1) + stages + missing + (wanted.must_be_active && one != active_spot ? 1 : 0);
    for (int thing = 0; thing < to_do; ++thing) each[one] = each[one] * 2 / 3;
  }
  std::sort(each.rbegin(), each.rend());
  int sum = 0;
  for (std::size_t i = 0; i < each.size() && static_cast<int>(i) < wanted.wanted; ++i) sum += each[i];
  return sum / wanted.wanted;
}

/// Numbers the facts of a board, such as "a second Dreepy may evolve".
class board_features {
public:
  static std::size_t size(const rule_book& book) {
    return (book.kinds.size() + 1) * for_each_kind + (std::min)(book.aims.size(), most_aims) * for_each_aim +
           most_listed;
  }

  board_features(const position& now, std::uint32_t first, std::uint32_t* facts)
      : now_(&now), first_(first), next_(facts) {}

  std::uint32_t* list() && {
    const board& mine = now_->mine;
    for (slot one = 0; one < mine.size; ++one) {
      if (!mine.has(one)) continue;
      const supply held = now_->energy_on(one);
      list_cards(one, held);
      for (std::size_t i = 0; i < (std::min)(now_->book().aims.size(), most_aims); ++i)
        list_aim(one, i, held);
      if (one == active_spot) list_active(held);
    }
    const int room = now_->bench_limit() - mine.benched();
    if (room < 3) add_general(bench_room + (std::max)(room, 0));
    if (mine.stage != turn_stage::playing || mine.are_attacks_forbidden) add_general(turn_is_over);
    if (mine.could_attack != 0) add_general(could_attack);
    if (mine.opponent_prizes < all_prizes) add_general(is_behind);
    return next_;
  }

private:
  // The facts of one kind, and where each sort of them starts.
  static constexpr int in_play_at = 0, ready_at = 3, unused_at = 5, active_at = 7, target_at = 8,
                       energy_at = 9, active_energy_at = 12, for_each_kind = 15;
  // Those of the whole board, which take the place of one more kind.
  static constexpr int bench_room = 0, retreat_at = 3, turn_is_over = 7, could_attack = 8, is_behind = 9,
                       attack_ready = 10, active_energy = 11;
  static constexpr std::size_t most_aims = 3, for_each_aim = 3 * 4 * 2 * 2 + 3 * 4 + 3;
  static constexpr std::size_t most_listed =
      400; ///< A fact may be listed more than once, so the list needs this much more room.

  void add(std::size_t fact) { *next_++ = first_ + static_cast<std::uint32_t>(fact); }
  void add(std::size_t kind, int fact) { add(kind * for_each_kind + static_cast<std::size_t>(fact)); }
  void add_general(int fact) { add(now_->book().kinds.size(), fact); }

  void list_cards(slot one, const supply& held) {
    const board& mine = now_->mine;
    const in_play& pokemon = mine.at[one];
    const card_kind& card = now_->kind_at(one);
    int before = 0, ready_before = 0, unused_before = 0;
    for (slot other = 0; other < one; ++other) {
      if (mine.at[other].top() != pokemon.top()) continue;
      ++before;
      ready_before += mine.at[other].is_new ? 0 : 1;
      unused_before += mine.at[other].used == 0 ? 1 : 0;
    }
    if (before < 3) add(pokemon.top(), in_play_at + before);
    if (card.is_base && !pokemon.is_new && ready_before < 2) add(pokemon.top(), ready_at + ready_before);
    if (card.has_action && pokemon.used == 0 && unused_before < 2)
      add(pokemon.top(), unused_at + unused_before);
    if (pokemon.tool != no_card) add(pokemon.tool, one == active_spot ? active_at : in_play_at);
    for (std::size_t i = 0; held.size != 0 && i < now_->book().energy_kinds.size(); ++i)
      if (pokemon.attached[i] != 0)
        add(now_->book().energy_kinds[i],
            (one == active_spot ? active_energy_at : energy_at) + (std::min)(pokemon.attached[i] - 1, 2));
    if (!now_->book().minds_places) return;
    if (one == active_spot) add(pokemon.top(), active_at);
    if (one == mine.target) add(pokemon.top(), target_at);
    for (int units = 0; units < (std::min)(held.units, 3); ++units)
      add(pokemon.top(), (one == active_spot ? active_energy_at : energy_at) + units);
  }

  void list_aim(slot one, std::size_t index, const supply& held) {
    const aim& wanted = now_->book().aims[index];
    const int stages = wanted.stages_to_go[now_->mine.at[one].top()];
    if (stages < 0 || (wanted.costs.empty() && !wanted.must_be_active)) return;
    const std::size_t first = (now_->book().kinds.size() + 1) * for_each_kind + index * for_each_aim;
    const auto to_go = static_cast<std::size_t>((std::min)(stages, 2));
    const auto missing = static_cast<std::size_t>((std::min)(shortfall_for(*now_, one, wanted, held), 3));
    const std::size_t state = ((to_go * 4 + missing) * 2 + (one == active_spot ? 1U : 0U)) * 2 +
                              (stages > 0 && now_->mine.at[one].is_new ? 1U : 0U);
    // A second Pokémon in the same state is only a spare.
    const bool is_spare = (seen_states_[index] >> state & 1U) != 0;
    seen_states_[index] |= std::uint64_t{1} << state;
    if (!is_spare) add(first + state);
    if (one == now_->mine.target) add(first + 48 + to_go * 4 + missing);
    if (is_spare) add(first + 60 + to_go);
  }

  void list_active(const supply& held) {
    if (!now_->book().minds_places) return;
    const std::optional<int> cost = now_->retreat_cost();
    add_general(retreat_at + (cost ? std::clamp(*cost - held.units, 0, 3) : 3));
    if (held.units > 0) add_general(active_energy);
    if (now_->attacks_in_reach() != 0) add_general(attack_ready);
  }

  const position* now_;
  std::uint32_t first_;
  std::uint32_t* next_;
  std::array<std::uint64_t, most_aims> seen_states_{};
};

} // namespace exodds::deck::detail::ptcg
