#pragma once

#include <exodds/turns/detail/pokemon/aims.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// What a plan is told of the board, such as "a second Dreepy may evolve".
class board_facts {
  // The aspects of a card.
  static constexpr std::size_t in_play_at = 0, ready_at = 3, unused_at = 5, active_at = 7, target_at = 8,
                               energy_at = 9, active_energy_at = 12, aspects = 15;
  // The plain facts, and those of one aim.
  static constexpr std::size_t bench_room = 0, retreat_at = 3, turn_is_over = 7, could_attack = 8,
                               is_behind = 9, attack_ready = 10, active_energy = 11, aims_at = 12;
  static constexpr std::size_t state_at = 0, target_state_at = 48, spare_at = 60, for_each_aim = 63;

public:
  static constexpr fact_counts counts{aspects, aims_at + most_aims* for_each_aim};

  board_facts(const position& now, const fact_writer& facts) : now_(&now), facts_(facts) {}

  void describe() && {
    const board& mine = now_->mine;
    for (slot one = 0; one < mine.size; ++one) {
      if (!mine.has(one)) continue;
      const supply held = now_->energy_on(one);
      describe_cards(one, held);
      for (std::size_t i = 0; i < (std::min)(now_->book().aims.size(), most_aims); ++i)
        describe_aim(one, i, held);
      if (one == active_spot) describe_active(held);
    }
    const int room = now_->bench_limit() - mine.benched();
    if (room < 3) facts_.add_value<3>(bench_room, room);
    facts_.add_if(mine.stage != turn_stage::playing || mine.are_attacks_forbidden, turn_is_over);
    facts_.add_if(mine.could_attack != 0, could_attack);
    facts_.add_if(mine.opponent_prizes < all_prizes, is_behind);
  }

  // What a move changes.

  void add_pokemon(std::size_t kind) const {
    if (const std::size_t others = copies_of(kind); others < 3) facts_.add(in_play_at + others, kind);
  }

  void remove_pokemon(slot one) const {
    const std::size_t kind = now_->mine.at[one].top(), others = copies_of(kind) - 1;
    if (others < 3) facts_.undo(in_play_at + others, kind);
    if (now_->kind_at(one).is_base && !now_->mine.at[one].is_new && others < 2)
      facts_.undo(ready_at + others, kind);
  }

  void make_active(std::size_t kind) const {
    if (!now_->book().minds_places) return;
    if (now_->mine.has(active_spot)) facts_.undo(active_at, now_->mine.at[active_spot].top());
    facts_.add(active_at, kind);
  }

  void add_energy(slot one, int units_before) const {
    if (units_before < 3)
      facts_.add((one == active_spot ? active_energy_at : energy_at) + static_cast<std::size_t>(units_before),
                 now_->mine.at[one].top());
  }

private:
  [[nodiscard]] std::size_t copies_of(std::size_t kind) const {
    std::size_t found = 0;
    for (slot one = 0; one < now_->mine.size; ++one) found += now_->mine.at[one].top() == kind ? 1U : 0U;
    return found;
  }

  void describe_cards(slot one, const supply& held) {
    const board& mine = now_->mine;
    const in_play& pokemon = mine.at[one];
    const card_kind& card = now_->kind_at(one);
    std::size_t before = 0, ready_before = 0, unused_before = 0;
    for (slot other = 0; other < one; ++other) {
      if (mine.at[other].top() != pokemon.top()) continue;
      ++before;
      ready_before += mine.at[other].is_new ? 0U : 1U;
      unused_before += mine.at[other].used == 0 ? 1U : 0U;
    }
    if (before < 3) facts_.add(in_play_at + before, pokemon.top());
    if (card.is_base && !pokemon.is_new && ready_before < 2)
      facts_.add(ready_at + ready_before, pokemon.top());
    if (card.has_action && pokemon.used == 0 && unused_before < 2)
      facts_.add(unused_at + unused_before, pokemon.top());
    if (pokemon.tool != no_card) facts_.add(one == active_spot ? active_at : in_play_at, pokemon.tool);
    const std::size_t energy = one == active_spot ? active_energy_at : energy_at;
    for (std::size_t i = 0; held.size != 0 && i < now_->book().energy_kinds.size(); ++i)
      facts_.add_count<3>(energy, now_->book().energy_kinds[i], pokemon.attached[i]);
    if (!now_->book().minds_places) return;
    if (one == active_spot) facts_.add(active_at, pokemon.top());
    if (one == mine.target) facts_.add(target_at, pokemon.top());
    facts_.add_count<3>(energy, pokemon.top(), held.units);
  }

  void describe_aim(slot one, std::size_t index, const supply& held) {
    const aim& wanted = now_->book().aims[index];
    const int stages = wanted.stages_to_go[now_->mine.at[one].top()];
    if (stages < 0) return;
    const std::size_t first = aims_at + index * for_each_aim;
    const auto to_go = static_cast<std::size_t>((std::min)(stages, 2));
    const auto missing = static_cast<std::size_t>((std::min)(shortfall_for(*now_, one, wanted, held), 3));
    const std::size_t state =
        ((to_go * 4 + missing) * 2 + (one == active_spot && wanted.must_be_active ? 1U : 0U)) * 2 +
        (stages > 0 && now_->mine.at[one].is_new ? 1U : 0U);
    // A second Pokémon in the same state is only a spare.
    const bool is_spare = (seen_states_[index] >> state & 1U) != 0;
    seen_states_[index] |= std::uint64_t{1} << state;
    facts_.add(first + (is_spare ? spare_at + to_go : state_at + state));
    facts_.add_if(one == now_->mine.target, first + target_state_at + to_go * 4 + missing);
  }

  void describe_active(const supply& held) {
    if (!now_->book().minds_places) return;
    const std::optional<int> cost = now_->retreat_cost();
    facts_.add_value<4>(retreat_at, cost ? *cost - held.units : 3);
    facts_.add_if(held.units > 0, active_energy);
    facts_.add_if(now_->attacks_in_reach() != 0, attack_ready);
  }

  const position* now_;
  fact_writer facts_;
  std::array<std::uint64_t, most_aims> seen_states_{};
};

} // namespace exodds::deck::detail::ptcg
