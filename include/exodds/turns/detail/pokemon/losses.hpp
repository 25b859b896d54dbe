#pragma once

// Why a game of Pokémon did not meet its goal, in a player's words.

#include <exodds/turns/detail/pokemon/aims.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// For an aim with too few of its Pokémon in play.
inline std::string why_not_in_play(const position& now, const aim& wanted) {
  block_list goals, basics;
  for (std::size_t kind = 0; kind < wanted.stages_to_go.size(); ++kind) {
    if (wanted.stages_to_go[kind] == 0) goals.push_back(kind);
    if (wanted.stages_to_go[kind] >= 0 && now.book().kinds[kind].is == role::basic) basics.push_back(kind);
  }
  if (const auto why = why_out_of_reach(now.layout(), now.cards, goals, wanted.wanted))
    return wanted.name + *why;
  const bool is_in_hand = cards_in(now.cards[hand_row], goals) != 0;
  if (std::includes(basics.begin(), basics.end(), goals.begin(), goals.end()))
    return wanted.name + (is_in_hand ? " was not put in play" : " was not found");
  if (basics.empty()) return wanted.name + " was not put in play"; // only an effect can do that
  int in_time = 0;
  for (slot one = 0; one < now.mine.size; ++one)
    if (now.mine.has(one) && wanted.stages_to_go[now.mine.at[one].top()] >= 0)
      in_time += !now.mine.at[one].is_new || now.mine.at[one].line[1] != no_card ? 1 : 0;
  if (in_time < wanted.wanted) {
    const auto why = why_out_of_reach(now.layout(), now.cards, basics, wanted.wanted);
    return why ? concat("the Basic of ", wanted.name, *why)
               : "no Basic in time to evolve into " + wanted.name;
  }
  return is_in_hand ? "no way to evolve into " + wanted.name : wanted.name + " was not found";
}

/// Empty, if the aim is met. It is judged by the Pokémon that came nearest.
inline std::string why_missed(const position& now, const aim& wanted, bool is_attack) {
  int in_play = 0;
  std::tuple<int, bool, bool> nearest{most_cards, true,
                                      true}; // the Energy that it lacks, in type alone, and on the Bench
  for (slot one = 0; one < now.mine.size; ++one) {
    if (!now.mine.has(one) || wanted.stages_to_go[now.mine.at[one].top()] != 0) continue;
    ++in_play;
    const supply held = now.energy_on(one);
    const supply of_any_type{{energy{every_type, held.units}}, 1, held.units};
    nearest = (std::min)(nearest, {shortfall_for(now, one, wanted, held),
                                   shortfall_for(now, one, wanted, of_any_type) == 0, one != active_spot});
  }
  if (in_play < wanted.wanted) return why_not_in_play(now, wanted);
  const auto [missing, has_enough, is_benched] = nearest;
  if (missing != 0) return (has_enough ? "the wrong Energy on " : "too little Energy on ") + wanted.name;
  if (is_benched && wanted.must_be_active) return wanted.name + " did not reach the Active Spot";
  return is_attack ? wanted.name + " was not allowed to attack" : "";
}

inline bool is_too_early(const position& now, const attack_goal& asked) {
  const rule_book& book = now.book();
  for (std::size_t kind = 0; kind < asked.attacks.size(); ++kind)
    for (const std::size_t which : asked.attacks[kind])
      if (book.kinds[kind].attacks[which].is_for_any_turn) return false;
  return book.last_turn == 1 && !book.goes_second && book.rules_of(rule_step::change::attacks_early).empty();
}

inline std::vector<std::string> causes_of_loss(const position& now) {
  if (now.mine.is_lost) return {"the game was lost, or a card that is not understood was in play"};
  const rule_book& book = now.book();
  std::vector<std::string> causes =
      shortages(now.layout(), now.cards, book.other_milestones, now.in_effect());
  for (std::size_t i = 0; i < book.aims.size(); ++i) {
    const bool is_attack = i < book.attack_goals.size();
    if (is_attack && (now.mine.could_attack >> i & 1U) != 0) continue;
    if (is_attack && is_too_early(now, book.attack_goals[i]))
      causes.emplace_back("the first player may not attack on turn 1");
    else if (std::string cause = why_missed(now, book.aims[i], is_attack); !cause.empty())
      causes.push_back(std::move(cause));
  }
  return causes;
}

} // namespace exodds::deck::detail::ptcg
